//! A garden as it was written, and the checks and repairs that make it playable.

use serde::{Deserialize, Serialize};

use super::cell::{APPLE_SETS, COLUMNS, Cell, Coord, Feature, Links, ROWS};
use super::{Fault, Fill, Garden, MAX_APPLES, Plan, Scheme};
use crate::base::Message;
use crate::games::mris::words;

/// The columns of the top row under the gate, where the letter monster comes and goes.
pub const GATE: std::ops::RangeInclusive<usize> = 4..=7;
pub const USUAL_DEN: Coord = Coord::new(5, 6);
pub const USUAL_PLAYER: Coord = Coord::new(5, 12);
const USUAL_CHERRY: Coord = Coord::new(5, 0);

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
    /// The game uses the last player, and makes no complaint.
    SparePlayer,
}

/// One place where a plan has a flaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub flaw: Flaw,
    /// The cell that the repair changes, if it changes one.
    pub cell: Option<Coord>,
}

impl Flaw {
    /// One of each kind.
    pub const ALL: [Self; 13] = [
        Self::InconsistentApples,
        Self::NoPlayer,
        Self::NoDen,
        Self::TooFewAppleSpots,
        Self::NoCherries,
        Self::InconsistentPaths(USUAL_DEN),
        Self::BadCharacter(USUAL_DEN),
        Self::RequiredPaths,
        Self::BadApplePosition(USUAL_DEN),
        Self::TooManyApples,
        Self::BadColour,
        Self::BadFill,
        Self::SparePlayer,
    ];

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

    pub fn words(self) -> Message {
        match self {
            Self::InconsistentApples => words::INCONSISTENT_APPLES,
            Self::NoPlayer => words::NO_PLAYER,
            Self::NoDen => words::NO_DEN,
            Self::TooFewAppleSpots => words::TOO_FEW_APPLE_SPOTS,
            Self::NoCherries => words::NO_CHERRIES,
            Self::InconsistentPaths(_) => words::INCONSISTENT_PATHS,
            Self::BadCharacter(_) => words::BAD_CHARACTER,
            Self::RequiredPaths => words::REQUIRED_PATHS,
            Self::BadApplePosition(_) => words::BAD_APPLE_POSITION,
            Self::TooManyApples => words::TOO_MANY_APPLES,
            Self::BadColour => words::BAD_COLOUR,
            Self::BadFill => words::BAD_FILL,
            Self::SparePlayer => words::SPARE_PLAYER,
        }
    }

    /// As a report has it.
    pub fn fault(self) -> Fault {
        match self.is_repaired() {
            true => Fault::within(words::FIXED, self.words()),
            false => Fault::new(self.words()),
        }
    }
}

impl RawGarden {
    /// The plan as written, and what it has that no plan can hold. Short rows end in plain hedge.
    pub fn read(&self) -> (Plan, Vec<Flaw>) {
        let [fill, colour, apples] = [self.fill, self.colour, self.apples].map(|it| it as usize);
        let mut plan = Plan::solid(
            Fill::ALL[fill % Fill::ALL.len()],
            Scheme::ALL[colour % Scheme::ALL.len()],
            apples.min(MAX_APPLES),
        );
        let mut bad_character = None;
        for (row, text) in self.rows.iter().enumerate() {
            for (column, symbol) in text.chars().take(COLUMNS).enumerate() {
                let coord = Coord::new(column, row);
                let cell = Cell::from_char(symbol).unwrap_or_else(|| {
                    bad_character.get_or_insert(Flaw::BadCharacter(coord));
                    Cell::AppleSpot { sets: 0 }
                });
                plan.set(coord, cell);
            }
        }
        let flaws = [
            bad_character,
            (apples > MAX_APPLES).then_some(Flaw::TooManyApples),
            (colour >= Scheme::ALL.len()).then_some(Flaw::BadColour),
            (fill >= Fill::ALL.len()).then_some(Flaw::BadFill),
        ];
        (plan, flaws.into_iter().flatten().collect())
    }

    /// The playable garden nearest to this, and the first of each flaw that the game reports.
    pub fn repair(&self) -> (Garden, Vec<Flaw>) {
        let (plan, mut flaws) = self.read();
        let (garden, findings) = plan.repaired();
        flaws.extend(findings.into_iter().map(|it| it.flaw));
        flaws.retain(|&flaw| flaw != Flaw::SparePlayer);
        flaws.sort();
        flaws.dedup_by_key(|flaw| flaw.words());
        (garden, flaws)
    }
}

impl Plan {
    /// The playable garden nearest to this, and all that is wrong, in the order of a report.
    pub fn repaired(&self) -> (Garden, Vec<Finding>) {
        let mut repair = Repair {
            plan: self.clone(),
            findings: Vec::new(),
        };
        // Each step works on what the one before it left.
        repair.drop_spare_players();
        repair.clear_bottom_row();
        repair.open_gate();
        repair.relink();
        repair.add_if_missing(Feature::Den, USUAL_DEN, Flaw::NoDen);
        repair.add_if_missing(Feature::Player, USUAL_PLAYER, Flaw::NoPlayer);
        repair.add_if_missing(Feature::Cherry, USUAL_CHERRY, Flaw::NoCherries);
        repair.count_apples();
        repair.findings.sort();
        (Garden(repair.plan), repair.findings)
    }
}

struct Repair {
    plan: Plan,
    findings: Vec<Finding>,
}

impl Repair {
    /// Notes the flaw, unless the cell is already as it should be.
    fn correct(&mut self, coord: Coord, right: Cell, flaw: Flaw) {
        if self.plan.cell(coord) != right {
            self.plan.set(coord, right);
            let cell = Some(coord);
            self.findings.push(Finding { flaw, cell });
        }
    }

    fn drop_spare_players(&mut self) {
        let mut players: Vec<_> = self.plan.coords_with(Feature::Player).collect();
        players.pop();
        for coord in players {
            let path = Cell::Path(Feature::Nothing, self.plan.cell(coord).links());
            self.correct(coord, path, Flaw::SparePlayer);
        }
    }

    /// An apple on the bottom row would split at once.
    fn clear_bottom_row(&mut self) {
        for coord in (0..COLUMNS).map(|column| Coord::new(column, ROWS - 1)) {
            if matches!(self.plan.cell(coord), Cell::AppleSpot { .. }) {
                self.correct(coord, Cell::Hedge, Flaw::BadApplePosition(coord));
            }
        }
    }

    fn open_gate(&mut self) {
        for coord in GATE.map(|column| Coord::new(column, 0)) {
            let (feature, mut links) = match self.plan.cell(coord) {
                Cell::Path(feature, links) => (feature, links),
                _ => (Feature::Nothing, Links::default()),
            };
            links.right |= coord.column < *GATE.end();
            self.correct(coord, Cell::Path(feature, links), Flaw::RequiredPaths);
        }
    }

    fn relink(&mut self) {
        for coord in Coord::all() {
            let Cell::Path(feature, links) = self.plan.cell(coord) else {
                continue;
            };
            let is_path = |next: Option<Coord>| next.is_some_and(|it| self.plan.cell(it).is_path());
            let possible = Links {
                down: is_path(coord.below()),
                right: is_path(coord.to_the_right()),
            };
            if links.down && !possible.down || links.right && !possible.right {
                let relinked = Cell::Path(feature, possible);
                self.correct(coord, relinked, Flaw::InconsistentPaths(coord));
            }
        }
    }

    /// Adds a missing feature at `usual`, or just after it where that would displace the player
    /// or the only den.
    fn add_if_missing(&mut self, feature: Feature, usual: Coord, flaw: Flaw) {
        let plan = &self.plan;
        if plan.coords_with(feature).next().is_some() {
            return;
        }
        let needed = |coord| {
            let sole = |feature| plan.coords_with(feature).eq([coord]);
            sole(Feature::Player) || sole(Feature::Den)
        };
        let mut onward = (usual.column..COLUMNS).map(|column| Coord::new(column, usual.row));
        let coord = onward.find(|&coord| !needed(coord)).unwrap_or(usual);
        self.correct(coord, Cell::Path(feature, plan.cell(coord).links()), flaw);
    }

    fn count_apples(&mut self) {
        let plan = &self.plan;
        let is_uneven = |set| plan.apple_set(set).count() != plan.apples;
        let flaws = [
            (plan.apple_spots().count() < plan.apples).then_some(Flaw::TooFewAppleSpots),
            ((0..APPLE_SETS).any(is_uneven)).then_some(Flaw::InconsistentApples),
        ];
        let flaws = flaws.into_iter().flatten();
        (self.findings).extend(flaws.map(|flaw| Finding { flaw, cell: None }));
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
            Some(flaw) => Err(format!("a garden is faulty: {}", flaw.fault())),
            None => Ok(garden),
        }
    }
}
