//! A garden as it was written, and the checks and repairs that make it playable.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::cell::{APPLE_SETS, COLUMNS, Cell, Coord, Feature, Links, ROWS};
use super::{Fill, Garden, MAX_APPLES, Scheme};

/// The columns of the top row under the gate, where the letter monster comes and goes.
const GATE: std::ops::RangeInclusive<usize> = 4..=7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RawGarden {
    pub fill: u32,
    pub colour: u32,
    pub apples: u32,
    pub rows: [String; ROWS],
}

/// Something wrong with a garden that is kept all the same. The order is that of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    InconsistentApples,
    NoPlayer,
    NoDen,
    TooFewAppleSpots,
    NoCherries,
    InconsistentPaths(Coord),
    BadCharacter(Coord),
    RequiredPaths,
    BadApplePosition(Coord),
    TooManyApples,
    BadColour,
    BadFill,
}

impl Flaw {
    pub fn is_repaired(self) -> bool {
        !matches!(self, Self::InconsistentApples | Self::TooFewAppleSpots)
    }

    /// The first cell at fault, where there is one.
    pub fn coord(self) -> Option<Coord> {
        match self {
            Self::InconsistentPaths(coord)
            | Self::BadCharacter(coord)
            | Self::BadApplePosition(coord) => Some(coord),
            _ => None,
        }
    }
}

impl Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::InconsistentApples => "Inconsistent apples",
            Self::NoPlayer => "No player",
            Self::NoDen => "No den",
            Self::TooFewAppleSpots => "Too few apple locations",
            Self::NoCherries => "No cherries",
            Self::InconsistentPaths(_) => "Inconsistent paths",
            Self::BadCharacter(_) => "Bad character",
            Self::RequiredPaths => "Required paths missing",
            Self::BadApplePosition(_) => "Bad apple position",
            Self::TooManyApples => "Too many apples",
            Self::BadColour => "Bad background colour",
            Self::BadFill => "Bad fill pattern",
        })?;
        if self.is_repaired() {
            out.write_str(" (fixed)")?;
        }
        Ok(())
    }
}

impl RawGarden {
    /// The playable garden nearest to this, and what was wrong. Short rows end in plain hedge.
    pub fn repair(&self) -> (Garden, Vec<Flaw>) {
        let mut garden = Garden {
            fill: Fill::ALL[self.fill as usize % Fill::ALL.len()],
            scheme: Scheme::ALL[self.colour as usize % Scheme::ALL.len()],
            apples: MAX_APPLES.min(self.apples as usize),
            cells: [[Cell::Hedge; COLUMNS]; ROWS],
        };
        // Each step works on what the one before it left.
        let steps = [
            garden.read_cells(&self.rows),
            (self.fill as usize >= Fill::ALL.len()).then_some(Flaw::BadFill),
            (self.colour as usize >= Scheme::ALL.len()).then_some(Flaw::BadColour),
            (self.apples as usize > MAX_APPLES).then_some(Flaw::TooManyApples),
            garden.clear_bottom_row(),
            garden.open_gate(),
            garden.repair_links(),
            garden.add_if_missing(Feature::Den, Coord::new(5, 6), Flaw::NoDen),
            garden.add_if_missing(Feature::Player, Coord::new(5, 12), Flaw::NoPlayer),
            garden.add_if_missing(Feature::Cherry, Coord::new(5, 0), Flaw::NoCherries),
            (garden.apple_spots().count() < garden.apples).then_some(Flaw::TooFewAppleSpots),
            (0..APPLE_SETS)
                .any(|set| garden.apple_set(set).count() != garden.apples)
                .then_some(Flaw::InconsistentApples),
        ];
        let mut flaws: Vec<_> = steps.into_iter().flatten().collect();
        flaws.sort();
        (garden, flaws)
    }
}

impl Garden {
    fn set(&mut self, coord: Coord, cell: Cell) {
        self.cells[coord.row][coord.column] = cell;
    }

    /// Of several players the last is kept, without complaint.
    fn read_cells(&mut self, rows: &[String; ROWS]) -> Option<Flaw> {
        let (mut flaw, mut player) = (None, None);
        for (row, text) in rows.iter().enumerate() {
            for (column, symbol) in text.chars().take(COLUMNS).enumerate() {
                let coord = Coord::new(column, row);
                let cell = Cell::from_char(symbol).unwrap_or_else(|| {
                    flaw.get_or_insert(Flaw::BadCharacter(coord));
                    Cell::AppleSpot { sets: 0 }
                });
                self.set(coord, cell);
                if cell.holds(Feature::Player)
                    && let Some(old) = player.replace(coord)
                {
                    self.set(old, Cell::Path(Feature::Nothing, self.cell(old).links()));
                }
            }
        }
        flaw
    }

    /// An apple on the bottom row would split at once.
    fn clear_bottom_row(&mut self) -> Option<Flaw> {
        let mut flaw = None;
        for (column, cell) in self.cells[ROWS - 1].iter_mut().enumerate() {
            if matches!(cell, Cell::AppleSpot { .. }) {
                *cell = Cell::Hedge;
                flaw.get_or_insert(Flaw::BadApplePosition(Coord::new(column, ROWS - 1)));
            }
        }
        flaw
    }

    fn open_gate(&mut self) -> Option<Flaw> {
        let before = self.cells[0];
        for column in GATE {
            let (feature, mut links) = match before[column] {
                Cell::Path(feature, links) => (feature, links),
                _ => (Feature::Nothing, Links::default()),
            };
            links.right |= column < *GATE.end();
            self.cells[0][column] = Cell::Path(feature, links);
        }
        (self.cells[0] != before).then_some(Flaw::RequiredPaths)
    }

    fn repair_links(&mut self) -> Option<Flaw> {
        let mut flaw = None;
        for coord in Coord::all() {
            let Cell::Path(feature, links) = self.cell(coord) else {
                continue;
            };
            let is_path = |next: Option<Coord>| next.is_some_and(|next| self.cell(next).is_path());
            let possible = Links {
                down: is_path(coord.below()),
                right: is_path(coord.to_the_right()),
            };
            if links.down && !possible.down || links.right && !possible.right {
                self.set(coord, Cell::Path(feature, possible));
                flaw.get_or_insert(Flaw::InconsistentPaths(coord));
            }
        }
        flaw
    }

    /// Adds a missing feature at `usual`, or just after it where that would displace the player
    /// or the only den.
    fn add_if_missing(&mut self, feature: Feature, usual: Coord, flaw: Flaw) -> Option<Flaw> {
        if self.coords_with(feature).next().is_some() {
            return None;
        }
        let needed = |coord| {
            let sole = |feature| self.coords_with(feature).eq([coord]);
            sole(Feature::Player) || sole(Feature::Den)
        };
        let mut onward = (usual.column..COLUMNS).map(|column| Coord::new(column, usual.row));
        let coord = onward.find(|&coord| !needed(coord)).unwrap_or(usual);
        self.set(coord, Cell::Path(feature, self.cell(coord).links()));
        Some(flaw)
    }
}

impl From<Garden> for RawGarden {
    fn from(garden: Garden) -> Self {
        Self {
            fill: garden.fill as u32,
            colour: garden.scheme as u32,
            apples: garden.apples as u32,
            rows: garden.rows(),
        }
    }
}

/// A stored garden was repaired before it was stored, so one that needs repair is refused.
impl TryFrom<RawGarden> for Garden {
    type Error = String;

    fn try_from(raw: RawGarden) -> Result<Self, String> {
        if raw.rows.iter().any(|row| row.chars().count() != COLUMNS) {
            return Err(format!("a garden's row must have {COLUMNS} cells"));
        }
        let (garden, flaws) = raw.repair();
        match flaws.into_iter().find(|flaw| flaw.is_repaired()) {
            Some(flaw) => Err(format!("a garden is faulty: {flaw}")),
            None => Ok(garden),
        }
    }
}
