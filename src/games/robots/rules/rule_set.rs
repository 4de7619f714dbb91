//! The figures that tell one game type from another.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::arena::Robot;
use super::grid::CELLS;

/// Half the arena. A level that would hold more robots starts the count again.
pub const MAX_ROBOTS: u64 = CELLS as u64 / 2;

/// How many robots of one type there are, and what they are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breed {
    pub initial: u32,
    pub increment: u32,
    pub maximum: u32,
    pub score: u32,
    pub score_waiting: u32,
    pub score_splatted: u32,
}

/// The contents of a `.cfg` file, not yet known to be playable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub type1: Breed,
    pub type2: Breed,
    /// Waiting credits that earn a safe teleport; 0 for never.
    pub num_robots_per_safe: u32,
    /// Points from crashes that earn a safe teleport; 0 for never.
    pub safe_score_boundary: u32,
    pub initial_safe_teleports: u32,
    pub free_safe_teleports: u32,
    pub max_safe_teleports: u32,
    pub moveable_heaps: bool,
}

impl Figures {
    pub fn breed(&self, robot: Robot) -> &Breed {
        match robot {
            Robot::Slow => &self.type1,
            Robot::Fast => &self.type2,
        }
    }

    pub fn robots_on(&self, level: u32, robot: Robot) -> u64 {
        let breed = self.breed(robot);
        let added = u64::from(breed.increment) * u64::from(level.saturating_sub(1));
        (u64::from(breed.initial) + added).min(breed.maximum.into())
    }

    pub fn total_on(&self, level: u32) -> u64 {
        self.robots_on(level, Robot::Slow) + self.robots_on(level, Robot::Fast)
    }
}

/// Figures whose first level has at least one robot, and no more than [`MAX_ROBOTS`]. Counts never
/// fall from one level to the next, so no later level is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Figures")]
pub struct RuleSet(Figures);

impl RuleSet {
    pub fn figures(&self) -> &Figures {
        &self.0
    }
}

impl TryFrom<Figures> for RuleSet {
    type Error = Unplayable;

    fn try_from(figures: Figures) -> Result<Self, Unplayable> {
        match figures.total_on(1) {
            0 => Err(Unplayable::NoRobots),
            1..=MAX_ROBOTS => Ok(Self(figures)),
            total => Err(Unplayable::TooManyRobots(total)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    NoRobots,
    TooManyRobots(u64),
}

impl Display for Unplayable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoRobots => out.write_str(
                "level 1 has no robots: one type needs both initial_type and maximum_type above 0",
            ),
            Self::TooManyRobots(total) => write!(
                out,
                "level 1 has {total} robots, and the limit is {MAX_ROBOTS}, half the arena"
            ),
        }
    }
}
