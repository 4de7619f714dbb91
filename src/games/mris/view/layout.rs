//! Where things are in the window.

use crate::games::mris::garden::Coord;
use crate::games::mris::rules::{Position, SIZE};
use crate::gfx::{Point, Rect, Size};

pub const WINDOW: Size = Size::new(434, 537);
/// A figure's box, which is as wide as a tunnel.
pub const BOX: Size = Size::new(SIZE, SIZE);
/// Between the two border lines.
pub const HEDGE: Rect = Rect::new(0, 33, WINDOW.width, 470);
/// Below the garden: the spare lives, or a line of text.
pub const FOOT: Rect = Rect::new(0, 504, WINDOW.width, SIZE);
/// Inside its side lines.
pub const EXTRA_BOX: Rect = Rect::new(147, 0, 140, SIZE);
/// The gap in the hedge under the box. It starts above the hedge, so its top is not rounded.
pub const GATE: Rect = Rect::new(EXTRA_BOX.x, 0, EXTRA_BOX.width, 40);

impl From<Position> for Point {
    fn from(Position { x, y }: Position) -> Self {
        Self::new(x, y)
    }
}

pub fn cell(column: usize, row: usize) -> Rect {
    BOX.at(Coord::new(column, row).position().into())
}

/// The cells of one row from column `first` to `last`.
pub fn cells(first: usize, last: usize, row: usize) -> Rect {
    cell(first, row).union(cell(last, row))
}
