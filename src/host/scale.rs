//! Chooses the zoom, and where the picture sits in its window.

use crate::gfx::{Point, Size};
use crate::settings::Scale;
use crate::x11::Placement;

const PLAIN_DPI: i32 = 96;
/// Each this many rows of screen are worth a step of zoom: 1080 gets 1 and 2160 gets 2.
const ROWS_PER_STEP: i32 = 900;

/// A picture's whole size and the least that it can be cut to, before scaling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub whole: Size,
    pub least: Size,
}

impl Extent {
    pub fn fixed(size: Size) -> Self {
        Self {
            whole: size,
            least: size,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Zoom {
    setting: Scale,
    /// What suits the screen.
    preferred: i32,
}

impl Zoom {
    pub fn new(setting: Scale, dpi: Option<u16>, screen: Size) -> Self {
        let by_dpi = dpi.map(|dpi| (i32::from(dpi) + PLAIN_DPI / 2) / PLAIN_DPI);
        Self {
            setting,
            preferred: by_dpi
                .unwrap_or(screen.height / ROWS_PER_STEP)
                .clamp(1, Scale::MAX.into()),
        }
    }

    /// The zoom of a dialog, which is its game's unless that would not fit.
    pub fn at_most(scale: i32) -> Self {
        Self {
            setting: Scale::Auto,
            preferred: scale,
        }
    }

    /// The smallest scale that this zoom ever gives.
    pub fn least(self) -> i32 {
        match self.setting {
            Scale::Auto => 1,
            Scale::Fixed(scale) => scale.into(),
        }
    }

    /// The size to ask for a window, at the scale that it has already if it exists.
    pub fn window_size(self, extent: Extent, screen: Size, scale: Option<i32>) -> Size {
        // Room for a title bar and a panel.
        let room = Size::new(screen.width * 19 / 20, screen.height * 9 / 10);
        let scale = match self.setting {
            Scale::Auto => scale
                .unwrap_or(self.preferred)
                .min(times_fitting(extent.least, room)),
            Scale::Fixed(scale) => scale.into(),
        };
        visible_part(extent, room, scale) * scale
    }

    pub fn place(self, extent: Extent, window: Size) -> Placement {
        let scale = match self.setting {
            // A picture that scrolls does so before it shrinks below what suits the screen.
            Scale::Auto => times_fitting(extent.whole, window)
                .max(times_fitting(extent.least, window).min(self.preferred)),
            Scale::Fixed(scale) => scale.into(),
        };
        let size = visible_part(extent, window, scale);
        Placement {
            size,
            scale,
            origin: window.rect().centred(size * scale).corner(),
        }
    }
}

fn visible_part(extent: Extent, room: Size, scale: i32) -> Size {
    Size::new(room.width / scale, room.height / scale)
        .min(extent.whole)
        .max(extent.least)
}

fn times_fitting(size: Size, room: Size) -> i32 {
    (room.width / size.width.max(1))
        .min(room.height / size.height.max(1))
        .clamp(1, Scale::MAX.into())
}

/// The picture's pixel under one of the window's.
pub fn unscaled(point: Point, placement: Placement) -> Point {
    let Point { x, y } = point - placement.origin;
    Point::new(x.div_euclid(placement.scale), y.div_euclid(placement.scale))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: Size = Size::new(434, 537);

    #[test]
    fn auto_starts_from_the_dpi_or_the_screen_and_never_overflows_it() {
        let first = |dpi, height| {
            let screen = Size::new(4000, height);
            Zoom::new(Scale::Auto, dpi, screen).window_size(Extent::fixed(PICTURE), screen, None)
        };
        assert_eq!(first(None, 1080), PICTURE);
        assert_eq!(first(None, 2160), PICTURE * 2);
        assert_eq!(first(Some(96), 2160), PICTURE);
        assert_eq!(first(Some(192), 1440), PICTURE * 2);
        assert_eq!(first(Some(192), 1080), PICTURE);
    }

    #[test]
    fn any_window_gets_the_largest_whole_scale_centred() {
        let placement = Zoom::at_most(1).place(Extent::fixed(PICTURE), Size::new(1000, 1100));
        assert_eq!(
            placement,
            Placement {
                size: PICTURE,
                scale: 2,
                origin: Point::new(66, 13)
            }
        );
        assert_eq!(unscaled(Point::new(65, 16), placement), Point::new(-1, 1));
    }

    #[test]
    fn a_large_field_scrolls_at_the_preferred_scale() {
        let extent = Extent {
            whole: Size::new(4200, 300),
            least: Size::new(200, 100),
        };
        let placement = Zoom::at_most(2).place(extent, Size::new(1001, 800));
        assert_eq!((placement.size, placement.scale), (Size::new(500, 300), 2));
    }
}
