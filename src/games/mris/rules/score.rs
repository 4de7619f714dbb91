//! Points: their scaling for slow running, and the pop-ups that show them.

use super::field::Field;
use super::geometry::Position;

/// The frame ratio of a game that runs at full speed.
pub const FULL_SPEED: u32 = 1024;
const POP_UP_FRAMES: u32 = 55;
const MAX_POP_UPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PopUp {
    pub points: u32,
    pub centre: Position,
    pub(super) age: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Score {
    pub points: u32,
    /// False in a game begun beyond the first garden.
    counts: bool,
    /// The real length of a frame, in 1024ths of what it should be.
    pub ratio: u32,
}

impl Score {
    pub fn new(counts: bool) -> Self {
        Self {
            points: 0,
            counts,
            ratio: FULL_SPEED,
        }
    }

    /// Divides by the square root of the ratio, and rounds down to a multiple of 5.
    pub fn scaled(&self, points: u32) -> u32 {
        let factor = (FULL_SPEED.pow(3) / self.ratio).isqrt();
        points / 5 * factor / FULL_SPEED * 5
    }
}

impl Field {
    /// Scores with no pop-up.
    pub(super) fn add_points(&mut self, points: u32) {
        if self.score.counts {
            let points = self.score.scaled(points);
            self.score.points = self.score.points.saturating_add(points);
        }
    }

    /// Scores, with a pop-up centred on the figure at `position`.
    pub(super) fn award(&mut self, points: u32, position: Position) {
        self.add_points(points);
        if self.pop_ups.len() == MAX_POP_UPS {
            self.pop_ups.remove(0);
        }
        self.pop_ups.push(PopUp {
            points: self.score.scaled(points),
            centre: position.centre(),
            age: 0,
        });
    }

    pub(super) fn age_pop_ups(&mut self) {
        self.pop_ups.retain_mut(|pop_up| {
            pop_up.age += 1;
            pop_up.age < POP_UP_FRAMES
        });
    }
}
