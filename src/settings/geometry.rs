//! `-geometry`, in the syntax of `XParseGeometry`.

use super::value::Value;
use crate::gfx::Size;

/// How far a window's outer edge is from the screen's. A negative distance is off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offset {
    /// `+n`: from the left or the top.
    Near(i16),
    /// `-n`: from the right or the bottom.
    Far(i16),
}

impl Offset {
    /// The window's coordinate, given the screen's extent and its own, borders included.
    pub fn position(self, screen: i32, window: i32) -> i32 {
        match self {
            Self::Near(distance) => distance.into(),
            Self::Far(distance) => screen - window - i32::from(distance),
        }
    }
}

/// Any part may be left out. Sizes are in screen pixels, from 1 to 32767.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    pub width: Option<u16>,
    pub height: Option<u16>,
    pub x: Option<Offset>,
    pub y: Option<Offset>,
}

impl Value for Geometry {
    fn expected() -> String {
        "a geometry, such as 640x480 or 640x480+10-20".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let text = text.strip_prefix('=').unwrap_or(text);
        let (size, mut offsets) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let mut geometry = Self::default();
        let width = match size.split_once(['x', 'X']) {
            Some((width, height)) => {
                geometry.height = Some(extent(height)?);
                width
            }
            None => size,
        };
        if !width.is_empty() {
            geometry.width = Some(extent(width)?);
        }
        for offset in [&mut geometry.x, &mut geometry.y] {
            if !offsets.is_empty() {
                *offset = Some(take_offset(&mut offsets)?);
            }
        }
        offsets.is_empty().then_some(geometry)
    }

    fn show(&self) -> String {
        let offset = |offset| match offset {
            Offset::Near(distance) => format!("+{distance}"),
            Offset::Far(distance) => format!("-{distance}"),
        };
        let parts = [
            self.width.map(|width| width.to_string()),
            self.height.map(|height| format!("x{height}")),
            self.x.map(offset),
            self.y.map(offset),
        ];
        parts.into_iter().flatten().collect()
    }
}

fn extent(digits: &str) -> Option<u16> {
    let extent: i16 = digits.parse().ok()?;
    (extent > 0).then_some(extent.unsigned_abs())
}

/// The first sign chooses the edge. The number may have a sign of its own.
fn take_offset(text: &mut &str) -> Option<Offset> {
    let (edge, rest) = text.split_at_checked(1)?;
    let next_sign = rest.match_indices(['+', '-']).find(|(at, _)| *at > 0);
    let (number, rest) = rest.split_at(next_sign.map_or(rest.len(), |(at, _)| at));
    *text = rest;
    let distance = number.parse().ok()?;
    Some(match edge {
        "+" => Offset::Near(distance),
        _ => Offset::Far(distance),
    })
}

/// A window's size as the player left it, written `900x700 for 440x520`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub window: Size,
    /// The size of the picture that it held. The window does not suit another.
    pub picture: Size,
}

impl Value for WindowSize {
    fn expected() -> String {
        "the sizes of the window and its picture, such as 900x700 for 440x520".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        let size = |text| {
            let Geometry { width, height, .. } = Geometry::parse(text)?;
            Some(Size::new(width?.into(), height?.into()))
        };
        let (window, picture) = text.split_once(" for ")?;
        Some(Self {
            window: size(window)?,
            picture: size(picture)?,
        })
    }

    fn show(&self) -> String {
        let [window, picture] =
            [self.window, self.picture].map(|it| format!("{}x{}", it.width, it.height));
        format!("{window} for {picture}")
    }
}
