//! The two parts of a window: controls along its edges, which follow the screen's resolution, and
//! the field, which takes the rest. Each has its own units.

use super::{Point, Rect, Size, Transform};

/// What a program needs of its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The whole field, in its own units.
    pub field: Size,
    /// For a field that can scroll, the least part of it that is any use.
    pub min_part: Option<Size>,
    /// The side of the field's cells, which the zoom keeps to a whole number of pixels.
    pub cell: Option<i32>,
    /// The height of the controls above the field, in their units.
    pub top: i32,
    pub bottom: i32,
    /// The width of the controls beside the field.
    pub left: i32,
    pub right: i32,
    /// The least window that the controls work in.
    pub min_size: Size,
}

impl Layout {
    /// A picture that is zoomed as a whole.
    pub fn picture(field: Size) -> Self {
        Self {
            field,
            ..Self::default()
        }
    }
}

/// Where the parts of a [`Layout`] lie in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// In pixels.
    pub window: Size,
    pub controls: Transform,
    pub field: Transform,
    /// In the field's units: all of it, or for one that can scroll, all the room that it has.
    pub visible: Size,
}

impl Placement {
    /// All controls, at a zoom of one.
    pub fn plain(window: Size) -> Self {
        Self {
            window,
            ..Self::default()
        }
    }

    /// The window, in the controls' units. The last of them may be cut.
    pub fn size(&self) -> Size {
        let Size { width, height } = self.window;
        let last = self.controls.unit_at(Point::new(width - 1, height - 1));
        Size::new(last.x + 1, last.y + 1)
    }

    /// A part of the field, in the controls' units.
    pub fn over_field(&self, area: Rect) -> Rect {
        let area = self.field.rect(area);
        let size = self.controls.zoom.units_in(area.size());
        size.at(self.controls.unit_at(area.corner()))
    }
}
