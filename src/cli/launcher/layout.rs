//! A grid whose first cell is the banner and whose others are the cards.

use crate::gfx::{Point, Rect, Size};
use crate::host::Card;

pub const COLUMNS: usize = 3;
pub const CELL: Size = Size::new(Card::PICTURE.width, 282);
/// With it, the window fits a screen of 800 x 600.
const GAP: i32 = 12;

/// Beside a card's text.
pub const PADDING: i32 = 12;
pub const TEXT_WIDTH: i32 = CELL.width - 2 * PADDING;
pub const SUMMARY_LINES: usize = 2;
pub const LINE: i32 = 14;
pub const CONTROL_PITCH: i32 = 19;

// From a card's top.
pub const TITLE_TOP: i32 = Card::PICTURE.height + 7;
pub const SUMMARY_TOP: i32 = TITLE_TOP + 19;
pub const CONTROLS_TOP: i32 = SUMMARY_TOP + SUMMARY_LINES as i32 * LINE + 4;
const FOOT_TOP: i32 = CONTROLS_TOP + 3 * CONTROL_PITCH + 3;

fn cell(index: usize) -> Rect {
    let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
    CELL.at(Point::new(
        GAP + column * (CELL.width + GAP),
        GAP + row * (CELL.height + GAP),
    ))
}

pub fn banner() -> Rect {
    cell(0)
}

pub fn card(index: usize) -> Rect {
    cell(index + 1)
}

/// The strip with the player's best, which leads to the scores.
pub fn foot(index: usize) -> Rect {
    let card = card(index);
    Rect::new(
        card.x,
        card.y + FOOT_TOP,
        card.width,
        card.height - FOOT_TOP,
    )
}

pub fn window(cards: usize) -> Size {
    Size::new(cell(COLUMNS - 1).right() + GAP, cell(cards).bottom() + GAP)
}
