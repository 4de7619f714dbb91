//! A garden as it is drawn, which may not yet be playable.

use std::fmt::{self, Display};

use super::{COLUMNS, Cell, Coord, Feature, Fill, ROWS, Scheme};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub fill: Fill,
    pub scheme: Scheme,
    /// How many to place: at most [`MAX_APPLES`](super::MAX_APPLES).
    pub apples: usize,
    cells: [[Cell; COLUMNS]; ROWS],
}

impl Plan {
    /// Unbroken hedge, where no apple may go.
    pub fn solid(fill: Fill, scheme: Scheme, apples: usize) -> Self {
        Self {
            fill,
            scheme,
            apples,
            cells: [[Cell::Hedge; COLUMNS]; ROWS],
        }
    }

    pub fn cell(&self, coord: Coord) -> Cell {
        self.cells[coord.row][coord.column]
    }

    pub fn set(&mut self, coord: Coord, cell: Cell) {
        self.cells[coord.row][coord.column] = cell;
    }

    /// In reading order, as are the other lists.
    pub fn dens(&self) -> impl Iterator<Item = Coord> {
        self.coords_with(Feature::Den)
    }

    /// Those on paths and those in the hedge.
    pub fn cherries(&self) -> impl Iterator<Item = Coord> {
        self.coords_with(Feature::Cherry)
    }

    /// Everywhere that an apple may go, whether or not a set uses it.
    pub fn apple_spots(&self) -> impl Iterator<Item = Coord> {
        Coord::all().filter(|&coord| matches!(self.cell(coord), Cell::AppleSpot { .. }))
    }

    /// The apples of one of the [`APPLE_SETS`](super::APPLE_SETS) sets, counted from 0.
    pub fn apple_set(&self, set: usize) -> impl Iterator<Item = Coord> {
        Coord::all().filter(move |&coord| self.cell(coord).is_in_set(set))
    }

    pub fn coords_with(&self, feature: Feature) -> impl Iterator<Item = Coord> {
        Coord::all().filter(move |&coord| self.cell(coord).holds(feature))
    }

    pub(super) fn rows(&self) -> [String; ROWS] {
        self.cells
            .map(|row| row.into_iter().map(Cell::to_char).collect())
    }
}

/// As a file holds it.
impl Display for Plan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (fill, colour) = (self.fill as u8, self.scheme as u8);
        writeln!(out, "{{\n  {fill}, {colour}, {},\n  {{", self.apples)?;
        for row in self.rows() {
            writeln!(out, "    \"{row}\",")?;
        }
        writeln!(out, "  }}\n}},")
    }
}
