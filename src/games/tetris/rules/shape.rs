//! The seven pieces of a tile set, each a 4 x 4 matrix.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The side of a piece's matrix.
pub const SIDE: i8 = 4;
/// The number of pieces in a tile set.
pub const KINDS: usize = 7;

/// A place in the field or in a matrix, or the distance between two. Rows count downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub column: i8,
    pub row: i8,
}

impl Cell {
    pub const fn new(column: i8, row: i8) -> Self {
        Self { column, row }
    }
}

impl std::ops::Add for Cell {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.column + other.column, self.row + other.row)
    }
}

/// Which of a set's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(u8);

impl Kind {
    pub const ALL: [Self; KINDS] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
    ];
    /// In the standard set.
    pub const O: Self = Self(0);
    pub const I: Self = Self(1);
    pub const T: Self = Self(2);
}

/// A value for each kind of piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerKind<T>(pub [T; KINDS]);

impl<T> Index<Kind> for PerKind<T> {
    type Output = T;
    fn index(&self, kind: Kind) -> &T {
        &self.0[usize::from(kind.0)]
    }
}

impl<T> IndexMut<Kind> for PerKind<T> {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        &mut self.0[usize::from(kind.0)]
    }
}

pub type TileSet = PerKind<Shape>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// One column this way, or a quarter turn: clockwise for the right.
    pub fn sign(self) -> i8 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

/// A matrix with at least one cell, since an empty piece would never land. The top left cell is
/// the highest bit. It is written as four groups of digits: `0000 0110 0110 0000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape(u16);

impl Shape {
    pub const STANDARD: TileSet = PerKind([
        Self(0b0000_0110_0110_0000),
        Self(0b0100_0100_0100_0100),
        Self(0b0000_0010_0110_0010),
        Self(0b0000_1110_0010_0000),
        Self(0b0000_0010_1110_0000),
        Self(0b0100_0110_0010_0000),
        Self(0b0000_0010_0110_0100),
    ]);

    /// The same pieces as they appear under the guideline, in the top left of their matrices.
    pub(super) const GUIDELINE: TileSet = PerKind([
        Self(0b1100_1100_0000_0000),
        Self(0b0000_1111_0000_0000),
        Self(0b0100_1110_0000_0000),
        Self(0b1000_1110_0000_0000),
        Self(0b0010_1110_0000_0000),
        Self(0b0110_1100_0000_0000),
        Self(0b1100_0110_0000_0000),
    ]);

    pub fn from_bits(bits: u16) -> Option<Self> {
        (bits != 0).then_some(Self(bits))
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn bit(cell: Cell) -> u16 {
        0x8000 >> (cell.row * SIDE + cell.column)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..SIDE * SIDE)
            .map(|index| Cell::new(index % SIDE, index / SIDE))
            .filter(move |&cell| self.0 & Self::bit(cell) != 0)
    }

    /// The top left and bottom right corners of the box that just holds the cells.
    pub fn extent(self) -> (Cell, Cell) {
        let nothing = (Cell::new(SIDE, SIDE), Cell::default());
        self.cells().fold(nothing, |(least, most), cell| {
            (
                Cell::new(least.column.min(cell.column), least.row.min(cell.row)),
                Cell::new(most.column.max(cell.column), most.row.max(cell.row)),
            )
        })
    }

    /// The whole matrix turned clockwise about its centre.
    pub fn turned(self, quarters: u8) -> Self {
        self.turned_within(SIDE, quarters)
    }

    /// Likewise, for a shape that keeps to a smaller square at the matrix's top left.
    pub(super) fn turned_within(self, side: i8, quarters: u8) -> Self {
        (0..quarters % 4).fold(self, |shape, _| {
            let turn = |cell: Cell| Self::bit(Cell::new(side - 1 - cell.row, cell.column));
            Self(shape.cells().map(turn).sum())
        })
    }

    /// Each row as digits, top first.
    pub fn rows(self) -> [String; SIDE as usize] {
        [12, 8, 4, 0].map(|shift| format!("{:04b}", (self.0 >> shift) & 0xf))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.rows().join(" "))
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.to_string()
    }
}

impl TryFrom<String> for Shape {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bits = u16::from_str_radix(&text.replace(' ', ""), 2).ok();
        (bits.and_then(Self::from_bits))
            .filter(|shape| shape.to_string() == text)
            .ok_or("a piece is four groups of four binary digits, not all 0")
    }
}
