//! Where things go in the main window. The sizes of the window and its cells are the original's.

use crate::games::tetris::art::Brick;
use crate::games::tetris::rules::{COLUMNS, ROWS, SIDE, Style};
use crate::gfx::{Point, Rect, Size};

/// The thickness of a panel's edge.
pub const RIM: i32 = 2;
const MARGIN: i32 = 7;
const MIN_LACE_SCREEN: i32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub name: &'static str,
    pub brick: Brick,
    window: Size,
    /// The next piece, or in a modern game the one on hold.
    pub corner_box: Rect,
    pub displays: Rect,
    pub buttons: Rect,
    pub logo: Rect,
}

impl Layout {
    pub const LACE: Self = Self {
        name: "lace",
        brick: Brick::Lace,
        window: Size::new(337, 387),
        corner_box: Rect::new(MARGIN, MARGIN, 132, 76),
        displays: Rect::new(MARGIN, 89, 132, 82),
        buttons: Rect::new(MARGIN, 177, 132, 123),
        logo: Rect::new(MARGIN, 304, 132, 77),
    };
    pub const NOLACE: Self = Self {
        name: "nolace",
        brick: Brick::Nolace,
        window: Size::new(447, 203),
        corner_box: Rect::new(MARGIN, MARGIN, 132, 42),
        displays: Rect::new(MARGIN, 52, 132, 78),
        buttons: Rect::new(146, MARGIN, 123, 123),
        logo: Rect::new(MARGIN, 134, 262, 62),
    };

    pub fn choose(use_lace: Option<bool>, screen: Size) -> Self {
        if use_lace.unwrap_or(screen.height >= MIN_LACE_SCREEN) {
            Self::LACE
        } else {
            Self::NOLACE
        }
    }

    /// A modern game has a further column, for its three previews.
    pub fn size(&self, style: Style) -> Size {
        match style {
            Style::Original => self.window,
            Style::Modern => Size::new(self.queue().right() + MARGIN, self.window.height),
        }
    }

    /// The cells alone, without the rim.
    pub fn field(&self) -> Rect {
        let cell = self.brick.size();
        let size = Size::new(
            cell.width * i32::from(COLUMNS),
            cell.height * i32::from(ROWS),
        );
        size.at(Point::new(
            self.window.width - MARGIN - RIM - size.width,
            MARGIN + RIM,
        ))
    }

    /// The room for one piece in the queue.
    pub fn queue_slot(&self) -> Size {
        let matrix = self.brick.size() * i32::from(SIDE);
        Size::new(matrix.width + 2 * MARGIN, matrix.height + MARGIN)
    }

    pub fn queue(&self) -> Rect {
        let slot = self.queue_slot();
        let height = slot.height * Style::Modern.previews() as i32 + 3 * MARGIN;
        Rect::new(self.window.width, MARGIN, slot.width, height)
    }
}
