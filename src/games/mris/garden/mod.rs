//! Gardens: the plans that play starts from, and the files that hold them.

mod cell;
mod files;
#[cfg(feature = "internals")]
pub mod fuzz;
mod load;
mod parse;
mod repair;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

pub use cell::{APPLE_SETS, COLUMNS, Cell, Coord, Feature, ROWS};
pub use files::{canonical, check, load};
pub use load::default_gardens;
use load::{Loaded, STOCK};
use repair::RawGarden;

pub const MAX_APPLES: usize = 12;

/// The hedge's pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Brick,
    Stripes,
    Hatch,
    Zigzag,
}

impl Fill {
    /// In the order of their numbers in a file.
    pub const ALL: [Self; 4] = [Self::Brick, Self::Stripes, Self::Hatch, Self::Zigzag];
}

/// The hedge's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Red,
    Green,
    Blue,
}

impl Scheme {
    /// In the order of their numbers in a file.
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// The scheme after `laps` passes through a set of gardens.
    pub fn after_laps(self, laps: usize) -> Self {
        Self::ALL[(self as usize + laps % Self::ALL.len()) % Self::ALL.len()]
    }
}

/// A playable plan. It has one player, a den, a cherry, the path under the gate, links that join
/// only paths, and no apple spot on the bottom row. Its paths need not be connected, and its apple
/// sets may be larger or smaller than its apple count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RawGarden", into = "RawGarden")]
pub struct Garden {
    fill: Fill,
    scheme: Scheme,
    apples: usize,
    cells: [[Cell; COLUMNS]; ROWS],
}

impl Garden {
    pub fn fill(&self) -> Fill {
        self.fill
    }

    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// How many apples to place: at most [`MAX_APPLES`].
    pub fn apple_count(&self) -> usize {
        self.apples
    }

    pub fn cell(&self, coord: Coord) -> Cell {
        self.cells[coord.row][coord.column]
    }

    pub fn player(&self) -> Coord {
        let mut players = self.coords_with(Feature::Player);
        players.next().expect("every garden has a player")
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

    /// The apples of one of the [`APPLE_SETS`] sets, counted from 0.
    pub fn apple_set(&self, set: usize) -> impl Iterator<Item = Coord> {
        Coord::all().filter(
            move |&coord| matches!(self.cell(coord), Cell::AppleSpot { sets } if sets >> set & 1 != 0),
        )
    }

    fn coords_with(&self, feature: Feature) -> impl Iterator<Item = Coord> {
        Coord::all().filter(move |&coord| self.cell(coord).holds(feature))
    }

    fn rows(&self) -> [String; ROWS] {
        self.cells
            .map(|row| row.into_iter().map(Cell::to_char).collect())
    }

    /// A green brick garden from rows in the notation of a file, repaired like any other. Missing
    /// rows and cells are plain hedge.
    #[cfg(test)]
    pub fn from_rows(apples: u32, rows: &[&str]) -> Self {
        let raw = RawGarden {
            fill: 0,
            colour: 1,
            apples,
            rows: std::array::from_fn(|row| rows.get(row).copied().unwrap_or("").to_owned()),
        };
        raw.repair().0
    }
}

/// The canonical form, which reads back as the same garden.
impl Display for Garden {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (fill, colour) = (self.fill as u8, self.scheme as u8);
        writeln!(out, "{{\n  {fill}, {colour}, {},\n  {{", self.apples)?;
        for row in self.rows() {
            writeln!(out, "    \"{row}\",")?;
        }
        writeln!(out, "  }}\n}},")
    }
}

/// Whether these are one of the built-in sets, whatever file they came from.
pub fn is_stock(gardens: &[Garden]) -> bool {
    let mut sets = STOCK.iter().map(|(name, text)| Loaded::parse(name, text));
    sets.any(|set| set.gardens == gardens)
}

/// The built-in set of this name, which must be faultless.
#[cfg(test)]
pub fn stock(name: &str) -> Vec<Garden> {
    let loaded = Loaded::search(name, &[]);
    assert_eq!(loaded.faults, [""; 0]);
    loaded.gardens
}
