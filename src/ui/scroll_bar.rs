//! The geometry and picture of a scroll bar. Whoever scrolls keeps the offset.

use super::Theme;
use crate::gfx::{Point, Rect, Scene};

const SHORTEST_THUMB: i32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

/// `whole`, `shown` and `offset` are in any one unit.
#[derive(Clone, Copy, Debug)]
pub struct ScrollBar {
    pub area: Rect,
    pub axis: Axis,
    pub whole: i32,
    pub shown: i32,
    pub offset: i32,
}

impl ScrollBar {
    pub const THICKNESS: i32 = 12;

    /// A bar down the right of `area`, if not all of `whole` is shown.
    pub(super) fn beside(area: Rect, whole: usize, shown: usize, offset: usize) -> Option<Self> {
        (whole > shown).then(|| Self {
            area: Rect {
                x: area.right() - Self::THICKNESS,
                width: Self::THICKNESS,
                ..area
            },
            axis: Axis::Down,
            whole: whole as i32,
            shown: shown as i32,
            offset: offset as i32,
        })
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        let (start, length) = (self.thumb_start(), self.thumb_length());
        let thumb = match self.axis {
            Axis::Across => Rect {
                x: self.area.x + start,
                width: length,
                ..self.area
            },
            Axis::Down => Rect {
                y: self.area.y + start,
                height: length,
                ..self.area
            },
        };
        theme.scroll_bar(scene, self.area, thumb);
    }

    /// Where along the thumb a press takes hold. A press beside it takes it by the middle.
    pub fn grip(&self, at: Point) -> i32 {
        let along = self.along(at) - self.thumb_start();
        let length = self.thumb_length();
        if (0..length).contains(&along) {
            along
        } else {
            length / 2
        }
    }

    /// The offset when the thumb, held at `grip`, is dragged to `at`.
    pub fn dragged(&self, grip: i32, at: Point) -> i32 {
        let (travel, hidden) = (self.travel().max(1), self.hidden());
        ((self.along(at) - grip).clamp(0, travel) * hidden + travel / 2) / travel
    }

    fn along(&self, at: Point) -> i32 {
        match self.axis {
            Axis::Across => at.x - self.area.x,
            Axis::Down => at.y - self.area.y,
        }
    }

    fn length(&self) -> i32 {
        self.along(Point::new(self.area.right(), self.area.bottom()))
    }

    fn hidden(&self) -> i32 {
        (self.whole - self.shown).max(0)
    }

    fn travel(&self) -> i32 {
        self.length() - self.thumb_length()
    }

    fn thumb_length(&self) -> i32 {
        (self.length() * self.shown / self.whole.max(1))
            .max(SHORTEST_THUMB)
            .min(self.length())
    }

    fn thumb_start(&self) -> i32 {
        self.travel() * self.offset / self.hidden().max(1)
    }
}
