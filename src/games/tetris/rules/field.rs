//! The blocks that have landed, and where a piece can go among them.

use super::shape::{Cell, Kind, SIDE, Shape, Side};

pub const COLUMNS: i8 = 10;
pub const ROWS: i8 = 23;
/// A block that stays in this row ends the game.
pub const DEADLY_ROW: i8 = 1;
/// The highest of the guideline's twenty visible rows.
pub const SKYLINE: i8 = ROWS - 20;
/// The rows that a guideline field has above row 0.
const HEADROOM: i8 = 3;
const SPAWN_COLUMN: i8 = (COLUMNS - SIDE) / 2;

const DOWN: Cell = Cell::new(0, 1);

/// A piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    pub shape: Shape,
    /// The top left of its matrix, which may be outside the field.
    pub corner: Cell,
}

impl Piece {
    pub fn spawned(kind: Kind, shape: Shape) -> Self {
        let row = if shape.extent().0.row == 0 { 0 } else { -1 };
        Self {
            kind,
            shape,
            corner: Cell::new(SPAWN_COLUMN, row),
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.shape.cells().map(move |cell| cell + self.corner)
    }

    pub fn moved(self, by: Cell) -> Self {
        let corner = self.corner + by;
        Self { corner, ..self }
    }

    pub fn turned(self, side: Side) -> Self {
        let shape = self.shape.turned(side.sign().cast_unsigned());
        Self { shape, ..self }
    }

    /// Moved just enough to be within the walls, floor and ceiling.
    fn pushed_inside(self) -> Self {
        let (least, most) = self.shape.extent();
        let corner = Cell::new(
            (self.corner.column).clamp(-least.column, COLUMNS - 1 - most.column),
            (self.corner.row).clamp(-least.row, ROWS - 1 - most.row),
        );
        Self { corner, ..self }
    }

    /// The places to try for a piece that has just turned to `side`, best first. They follow from
    /// its size alone, so they suit any tile set.
    pub fn kicks(self, side: Side) -> impl Iterator<Item = Self> {
        const NEAR: [(i8, i8); 8] = [
            (0, 0),
            (1, 0),
            (-1, 0),
            (0, 1),
            (1, 1),
            (-1, 1),
            (0, -1),
            (0, -2),
        ];
        const FAR: [(i8, i8); 2] = [(2, 0), (-2, 0)];
        let (least, most) = self.shape.extent();
        // Only a long piece needs two steps, and a short one would jump through blocks.
        let is_wide = most.column - least.column == SIDE - 1;
        let is_tall = most.row - least.row == SIDE - 1;
        let near = NEAR
            .into_iter()
            .filter(move |&(_, row)| row > -2 || is_tall);
        let far = FAR.into_iter().filter(move |_| is_wide);
        let inside = self.pushed_inside();
        (near.chain(far))
            .map(move |(column, row)| inside.moved(Cell::new(column * side.sign(), row)))
    }
}

type Row = [Option<Kind>; COLUMNS as usize];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    rows: [Row; (HEADROOM + ROWS) as usize],
    /// The highest row that a piece may enter.
    ceiling: i8,
}

fn index(row: i8) -> usize {
    (row + HEADROOM) as usize
}

impl Field {
    pub fn with_headroom() -> Self {
        Self {
            ceiling: -HEADROOM,
            ..Self::default()
        }
    }

    /// Every landed block, in reading order.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Kind)> {
        (-HEADROOM..).zip(&self.rows).flat_map(|(row, blocks)| {
            (0..COLUMNS)
                .zip(blocks)
                .filter_map(move |(column, kind)| Some((Cell::new(column, row), (*kind)?)))
        })
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        (0..COLUMNS).contains(&cell.column)
            && (self.ceiling..ROWS).contains(&cell.row)
            && self.rows[index(cell.row)][cell.column as usize].is_none()
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().all(|cell| self.is_free(cell))
    }

    /// The piece one row lower, if it can descend.
    pub fn lowered(&self, piece: Piece) -> Option<Piece> {
        Some(piece.moved(DOWN)).filter(|&lower| self.fits(lower))
    }

    /// Where the piece would come to rest.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        while let Some(lower) = self.lowered(piece) {
            piece = lower;
        }
        piece
    }

    /// Adds a piece that [`fits`](Self::fits).
    pub fn place(&mut self, piece: Piece) {
        for cell in piece.cells() {
            self.rows[index(cell.row)][cell.column as usize] = Some(piece.kind);
        }
    }

    /// Removes the full rows, and gives their numbers. As in the original, the top row is
    /// not tested.
    pub fn clear_full_rows(&mut self) -> Vec<i8> {
        let mut cleared = Vec::new();
        for row in self.ceiling + 1..ROWS {
            if self.rows[index(row)].iter().all(Option::is_some) {
                cleared.push(row);
                self.rows[index(row)] = Row::default();
                self.rows[..=index(row)].rotate_right(1);
            }
        }
        cleared
    }

    pub fn is_topped_out(&self) -> bool {
        self.rows[index(DEADLY_ROW)].iter().any(Option::is_some)
    }
}
