//! Where the parts of the stage lie. The stage is all that is between the controls.

use crate::games::connect::engine::Geometry;
use crate::games::connect::rules::Cell;
use crate::gfx::{Point, Rect, Size};

const MAX_CELL_SIDE: i32 = 64;
/// Any smaller, and the emblems on the stones are lost.
const MIN_CELL_SIDE: i32 = 14;
const MARGIN: i32 = 14;
const LANE_GAP: i32 = 4;
/// The board's edge, beside and under the cells.
pub const FRAME: i32 = 8;
/// The board's top edge, which carries the columns' numbers.
const RAIL: i32 = 22;
/// The board's foot, which carries the analysis.
const PLINTH: i32 = 26;
const SCOREBOARD: i32 = 46;
/// Room for two names and the tally.
const MIN_WIDTH: i32 = 440;
/// Room in the panel for a few moves, and a review.
const MIN_HEIGHT: i32 = 470;
const PANEL_WIDTH: i32 = 250;

/// From the top: the lane in which a stone waits, the board, its plinth and the scoreboard. The
/// panel is to the right of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub geometry: Geometry,
    /// The side of a cell.
    pub side: i32,
    pub stage: Rect,
    /// The part of the stage that is left of the panel.
    pub left: Rect,
    /// The cells.
    pub grid: Rect,
}

impl Layout {
    /// The largest cells with which the stage fits in `room`.
    pub fn new(geometry: Geometry, room: Size) -> Self {
        let (columns, rows) = (geometry.width() as i32, geometry.height() as i32);
        let around = Size::new(
            2 * (MARGIN + FRAME),
            2 * LANE_GAP + RAIL + FRAME + PLINTH + SCOREBOARD,
        );
        let across = (room.width - around.width - PANEL_WIDTH - MARGIN) / columns;
        let down = (room.height - around.height) / (rows + 1);
        let side = across.min(down).clamp(MIN_CELL_SIDE, MAX_CELL_SIDE);
        let width = MIN_WIDTH.max(columns * side + around.width);
        let size = Size::new(width, (rows + 1) * side + around.height);
        let stage = Size::new(width + PANEL_WIDTH + MARGIN, size.height.max(MIN_HEIGHT)).rect();
        let left = size.at(Point::new(0, (stage.height - size.height) / 2));
        let top = left.y + 2 * LANE_GAP + side + RAIL;
        let corner = Point::new((width - columns * side) / 2, top);
        Self {
            geometry,
            side,
            stage,
            left,
            grid: Size::new(columns * side, rows * side).at(corner),
        }
    }

    pub fn cell(&self, Cell { column, row }: Cell) -> Rect {
        let top = self.grid.bottom() - (row as i32 + 1) * self.side;
        Rect::new(
            self.grid.x + column as i32 * self.side,
            top,
            self.side,
            self.side,
        )
    }

    /// The top left of a stone that waits over a column.
    pub fn lane(&self, column: usize) -> Point {
        Point::new(self.rail(column).x, self.left.y + LANE_GAP)
    }

    pub fn rail(&self, column: usize) -> Rect {
        let left = self.cell(Cell { column, row: 0 }).x;
        Rect::new(left, self.grid.y - RAIL, self.side, RAIL)
    }

    /// The grid with its frame and rail.
    pub fn board(&self) -> Rect {
        let framed = self.grid.inset(-FRAME);
        Rect::new(
            framed.x,
            self.grid.y - RAIL,
            framed.width,
            RAIL + self.grid.height + FRAME,
        )
    }

    pub fn plinth(&self) -> Rect {
        let board = self.board();
        Rect::new(
            board.x - FRAME,
            board.bottom() - 2,
            board.width + 2 * FRAME,
            PLINTH + 2,
        )
    }

    /// In the lane, which is free once the game is over.
    pub fn banner(&self) -> Rect {
        let Rect { x, width, .. } = self.left.inset(MARGIN);
        Rect::new(x, self.left.y + LANE_GAP, width, self.side)
    }

    pub fn scoreboard(&self) -> Rect {
        let Rect { x, width, .. } = self.left.inset(MARGIN);
        Rect::new(x, self.left.bottom() - SCOREBOARD, width, SCOREBOARD)
    }

    pub fn panel(&self) -> Rect {
        Rect {
            x: self.left.right(),
            width: PANEL_WIDTH,
            ..self.stage.inset(MARGIN)
        }
    }

    /// A column reaches from the top of the lane to the foot of the board.
    pub fn column_at(&self, point: Point) -> Option<usize> {
        let is_within = (self.grid.x..self.grid.right()).contains(&point.x)
            && (self.stage.y..self.plinth().bottom()).contains(&point.y);
        is_within.then(|| ((point.x - self.grid.x) / self.side) as usize)
    }
}
