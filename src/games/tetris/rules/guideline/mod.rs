//! The rules of marathon, sprint and ultra, which are those of most falling-block games today.

mod points;
mod srs;
#[cfg(test)]
mod tests;

use super::{
    Action, COLUMNS, Cell, Descent, Event, Falling, Kind, LOCK_DELAY, MAX_LOCK_RESETS, Piece,
    SKYLINE, Side, TICK, Tetris,
};
pub use points::{Clear, Spin, Streaks};
use srs::Facing;

const TICK_MICROS: u32 = TICK.as_micros() as u32;
const SOFT_DROP_SPEED: u32 = 20;
/// The points for each row.
const SOFT_DROP: u32 = 1;
const HARD_DROP: u32 = 2;

/// What the guideline needs to know of the piece in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    facing: Facing,
    /// If its last movement was a turn, which of the places it took.
    kick: Option<usize>,
    /// How far it has come towards the next row, in microseconds of free fall.
    fallen: u32,
}

/// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
fn micros_per_row(level: u32) -> u32 {
    let thousandths = u64::from(800 - 7 * (level - 1));
    let nanos = (1..level).fold(1_000_000_000, |nanos, _| nanos * thousandths / 1000);
    (nanos / 1000) as u32
}

/// The microseconds of free fall that a tick is worth.
fn speed(descent: Descent) -> u32 {
    match descent {
        Descent::Pulled => SOFT_DROP_SPEED * TICK_MICROS,
        Descent::Free | Descent::Dropped => TICK_MICROS,
    }
}

impl Tetris {
    pub(super) fn apply_guideline(
        &mut self,
        action: Action,
        mut falling: Falling,
        events: &mut Vec<Event>,
    ) -> Option<Falling> {
        match action {
            Action::Tick => {
                self.fall(&mut falling);
                if falling.rested >= LOCK_DELAY && self.is_resting(falling.piece) {
                    return self.lock_and_score(falling, events);
                }
            }
            Action::Shift(side) => {
                if let Some(to) = self.shifted(falling.piece, side) {
                    falling = self.steered(falling, to);
                    falling.motion.kick = None;
                }
            }
            Action::Turn(side) => self.turn_and_kick(&mut falling, side, events),
            // It starts with a step, so that the key shows at once.
            Action::PullDown if falling.descent == Descent::Free => {
                (falling.descent, falling.motion.fallen) = (Descent::Pulled, 0);
                self.descend(&mut falling, SOFT_DROP);
            }
            Action::PullDown => {}
            Action::LetGo => falling.descent = Descent::Free,
            Action::Drop => {
                while self.descend(&mut falling, HARD_DROP) {}
                return self.lock_and_score(falling, events);
            }
            Action::Hold => falling = self.hold(falling, events),
        }
        (!self.is_complete()).then_some(falling)
    }

    /// With its lowest blocks just above the visible field, and then a row lower if it can be. A
    /// soft drop goes on for as long as its key is down.
    pub(super) fn spawned_above(&self, kind: Kind, descent: Descent) -> Option<Falling> {
        let piece = Piece {
            kind,
            shape: self.shape_of(kind),
            corner: Cell::new((COLUMNS - srs::box_side(kind)) / 2, SKYLINE - 2),
        };
        self.field.fits(piece).then(|| Falling {
            descent,
            ..Falling::new(self.field.lowered(piece).unwrap_or(piece))
        })
    }

    pub(super) fn ticks_to_fall(&self, falling: Falling) -> u32 {
        (micros_per_row(self.tally.level) - falling.motion.fallen).div_ceil(speed(falling.descent))
    }

    fn fall(&mut self, falling: &mut Falling) {
        let is_resting = self.is_resting(falling.piece);
        // Once no move restarts the delay, it runs in the air too, or kicks could put off a lock
        // for ever.
        if is_resting || falling.lock_resets == MAX_LOCK_RESETS {
            falling.rested += 1;
        }
        let (row, points) = (
            micros_per_row(self.tally.level),
            SOFT_DROP * u32::from(falling.descent == Descent::Pulled),
        );
        let mut fallen = falling.motion.fallen + speed(falling.descent);
        while fallen >= row && self.descend(falling, points) {
            fallen -= row;
        }
        falling.motion.fallen = match self.is_resting(falling.piece) {
            true => 0,
            false => fallen,
        };
    }

    /// One row down, for so many points. False if there is no room.
    fn descend(&mut self, falling: &mut Falling, points: u32) -> bool {
        let Some(lower) = self.field.lowered(falling.piece) else {
            return false;
        };
        (falling.piece, falling.motion.kick) = (lower, None);
        falling.note_depth();
        self.award(points);
        true
    }

    fn turn_and_kick(&self, falling: &mut Falling, side: Side, events: &mut Vec<Event>) {
        let facing = falling.motion.facing;
        let places = srs::places(falling.piece, facing, side);
        if let Some(kick) = places.iter().position(|&place| self.field.fits(place)) {
            *falling = self.steered(*falling, places[kick]);
            (falling.motion.facing, falling.motion.kick) = (facing.turned(side), Some(kick));
            falling.note_depth();
            events.push(Event::Turned);
        }
    }

    fn spin(&self, Falling { piece, motion, .. }: Falling) -> Option<Spin> {
        let kick = motion.kick.filter(|_| piece.kind == Kind::T)?;
        let filled = (motion.facing.corners()).map(|it| !self.field.is_free(piece.corner + it));
        let is_full = filled[0] && filled[1] || kick == srs::LAST_KICK;
        let count = filled.into_iter().filter(|&it| it).count();
        (count >= 3).then_some(if is_full { Spin::Full } else { Spin::Mini })
    }

    fn lock_and_score(&mut self, falling: Falling, events: &mut Vec<Event>) -> Option<Falling> {
        let (spin, level) = (self.spin(falling), self.tally.level);
        let rows = self.settle(falling, events);
        let is_empty = self.field.blocks().next().is_none();
        let clear = self.streaks.count(rows, spin, is_empty);
        self.award(clear.points() * level);
        if clear.is_special() {
            self.recent.clear = Some((self.ticks, clear));
        }
        if self.is_complete() || falling.piece.cells().all(|cell| cell.row < SKYLINE) {
            return None;
        }
        let next = self.randomizer.next_piece();
        self.spawned_above(next, falling.descent)
    }
}
