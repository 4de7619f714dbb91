//! A falling apple: its way down, and what stops it.

use super::{Apple, Stage};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::Event;
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, PITCH, STEP};
use crate::games::mris::rules::monster::Kind;

pub const ACCELERATION: i32 = 2;
pub const TOP_SPEED: i32 = 6;
pub const DRIFT: i32 = 2;
/// A little more than one row.
pub const MAX_SAFE_DROP: i32 = 42;
/// It halts rather than come this close above another apple.
pub const APPLE_CLEARANCE: i32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fall {
    /// Of its next move.
    speed: i32,
    drop: i32,
}

impl Fall {
    /// Makes sure that it splits when it stops.
    fn force_split(&mut self) {
        self.drop = MAX_SAFE_DROP + 1;
    }
}

impl Field {
    /// The first turn of a fall is motionless.
    pub(super) fn start_fall(&mut self, index: usize, lean: Option<Direction>) {
        let apple = &mut self.apples[index];
        apple.pass(lean);
        if !self.ground.is_open(apple.cell) || apple.offset().y > 0 {
            apple.pass(Some(Direction::Down));
        }
        let cell = apple.cell;
        self.events.push(Event::AppleFalls);
        self.spread_panic(cell);
        let (speed, drop) = (ACCELERATION, 0);
        let mut fall = Fall { speed, drop };
        if self.squash_shoved(index) {
            fall.force_split();
        }
        self.apples[index].enter(Stage::Falling(fall));
    }

    pub(super) fn fall(&mut self, index: usize, mut fall: Fall, was_pushed: bool) {
        if !was_pushed {
            self.drift(index);
        }
        let stops = if self.hits_apple(index, fall.speed) {
            if fall.drop <= MAX_SAFE_DROP {
                fall = Fall::default();
            }
            fall.drop > MAX_SAFE_DROP
        } else {
            self.apples[index].position.y += fall.speed;
            fall.drop += fall.speed;
            fall.speed = (fall.speed + ACCELERATION).min(TOP_SPEED);
            self.meets_floor(index)
        };
        if self.squash_figures(index) {
            fall.force_split();
        }
        let apple = &mut self.apples[index];
        match apple.stage {
            Stage::Gone => {}
            _ if !stops => apple.stage = Stage::Falling(fall),
            _ if fall.drop > MAX_SAFE_DROP || apple.cell.below().is_none() => self.split(index),
            _ => {
                apple.enter(Stage::Resting);
                self.events.push(Event::AppleLands);
            }
        }
    }

    /// Moves it towards the centre of its cell while the tunnel there is too narrow for it.
    fn drift(&mut self, index: usize) {
        let apple = &self.apples[index];
        let side = apple.side();
        let way = side.opposite();
        let gap = if way == Direction::Right {
            32..=33
        } else {
            33..=34
        };
        let is_hindered = self.living_monsters().any(|monster| {
            let offset = monster.position() - apple.position;
            matches!(monster.kind, Kind::Muncher | Kind::Letter(_))
                && offset.y.abs() <= 27
                && gap.contains(&offset.along(way))
        });
        if apple.offset().along(side) > self.ground.reach(apple.cell, side) && !is_hindered {
            self.apples[index].position = apple.position.moved(way, DRIFT);
        }
    }

    /// Says whether a move at `speed` would take it too close to an apple below. Unless either is a
    /// ghost, a whole lower one then splits, at once or when it lands.
    fn hits_apple(&mut self, index: usize, speed: i32) -> bool {
        let upper = &self.apples[index];
        let is_hit = |lower: &Apple| {
            let is_buried = lower.stage == Stage::Resting && !self.ground.is_open(lower.cell);
            (1..=APPLE_CLEARANCE).contains(&(lower.top() - upper.position.y - speed))
                && (lower.position.x - upper.position.x).abs() <= 31
                && !is_buried
        };
        let Some((hit, lower)) = self.present_apples().find(|(_, lower)| is_hit(lower)) else {
            return false;
        };
        if !upper.is_ghost() && !lower.is_ghost() {
            match &mut self.apples[hit].stage {
                Stage::Resting | Stage::Rocking => self.split(hit),
                Stage::Falling(fall) => fall.force_split(),
                _ => {}
            }
        }
        true
    }

    /// Follows it down through whatever gives way. Says whether it has landed instead.
    fn meets_floor(&mut self, index: usize) -> bool {
        let apple = &self.apples[index];
        let (cell, depth) = (apple.cell, apple.offset().y);
        let reach = self.ground.reach(cell, Direction::Down);
        let is_open_below = self.ground.is_open_beside(cell, Direction::Down);
        if depth <= reach {
            if (1..=TOP_SPEED).contains(&depth) {
                self.try_for_hole(index);
            }
            if depth > 0 && is_open_below {
                self.apples[index].pass(Some(Direction::Down));
            }
            return false;
        }
        let below = match cell.below() {
            // One that was pushed into a closed column sinks on through the hedge.
            Some(below) if !self.ground.is_open(cell) => below,
            Some(below) if is_open_below => {
                if !self.try_for_hole(index) {
                    self.ground.link(cell, Direction::Down);
                }
                below
            }
            Some(below) if reach + self.ground.reach_into(below, Direction::Down) >= PITCH => {
                self.ground.open(below);
                below
            }
            _ => {
                self.apples[index].position.y -= depth - reach;
                return true;
            }
        };
        self.apples[index].cell = below;
        self.spread_panic(below);
        false
    }

    /// Opens a hole under an apple that is off centre, if both corridors are long enough for one.
    fn try_for_hole(&mut self, index: usize) -> bool {
        let apple = &self.apples[index];
        let (cell, side) = (apple.cell, apple.side());
        let reach = |cell: Coord| self.ground.reach(cell, side);
        let room = reach(cell).min(cell.below().map_or(0, reach)) - STEP;
        let offset = (apple.offset().along(side) / STEP * STEP).min(room);
        if offset > 0 {
            (self.ground).replace_hole(cell.position().moved(side, offset));
        }
        offset > 0
    }
}
