//! Gardens: the plans that play starts from, and the files that hold them.

mod cell;
mod fault;
mod files;
#[cfg(feature = "internals")]
pub mod fuzz;
mod load;
mod parse;
mod plan;
mod repair;
mod sets;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use cell::{APPLE_SETS, COLUMNS, Cell, Coord, Feature, Links, ROWS};
pub use fault::Fault;
pub use files::{canonical, check, check_named, load, own_folder, search_path};
use load::Loaded;
pub use load::{MAX_BYTES, MAX_GARDENS, STOCK, SUFFIX, Source, default_gardens, find};
pub use parse::{Item, Items, Piece};
pub use plan::Plan;
pub use repair::{Finding, Flaw, GATE, RawGarden, USUAL_DEN, USUAL_PLAYER};
pub use sets::{DEFAULT_SET, GardenSet};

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
pub struct Garden(Plan);

impl Deref for Garden {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        &self.0
    }
}

impl Garden {
    pub fn fill(&self) -> Fill {
        self.0.fill
    }

    pub fn scheme(&self) -> Scheme {
        self.0.scheme
    }

    /// How many apples to place: at most [`MAX_APPLES`].
    pub fn apple_count(&self) -> usize {
        self.0.apples
    }

    pub fn player(&self) -> Coord {
        let mut players = self.coords_with(Feature::Player);
        players.next().expect("every garden has a player")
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
        self.0.fmt(out)
    }
}

/// The gardens of the file at this index of [`STOCK`], which is parsed once.
fn built_in(index: usize) -> &'static [Garden] {
    static SETS: [OnceLock<Vec<Garden>>; STOCK.len()] = [const { OnceLock::new() }; STOCK.len()];
    let (name, text) = STOCK[index];
    SETS[index].get_or_init(|| Loaded::parse(name, text).gardens)
}

/// Whether these are one of the built-in sets, whatever file they came from.
pub fn is_stock(gardens: &[Garden]) -> bool {
    (0..STOCK.len()).any(|index| built_in(index) == gardens)
}

/// The built-in set of this name, which must be faultless.
#[cfg(test)]
pub fn stock(name: &str) -> Vec<Garden> {
    let loaded = Loaded::search(name, &[]);
    assert_eq!(loaded.faults, [""; 0]);
    loaded.gardens
}
