//! The monsters that eat apples: the letter monster and its drones.

use super::{Kind, State};
use crate::games::mris::garden::{Coord, GATE};
use crate::games::mris::rules::extra::{Letter, LetterState};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions, Position, STEP};
use crate::games::mris::rules::paths::Distances;
use crate::games::mris::rules::walker::{Gait, Walker};

/// They steer to an apple that is this near on both axes.
const APPLE_SEEK_RANGE: i32 = 28;
const BITE: i32 = 4;
/// The bite's reach to the side, while they move up or down.
const SIDE_BITE: i32 = 12;

impl Field {
    pub(super) fn chew(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        monster.digest();
        if monster.shoved.is_some() {
            let exits = monster.yield_to_shove(monster.walker.exits(&self.ground));
            self.walk_eater(index, exits);
        }
    }

    pub(super) fn move_drone(&mut self, index: usize) {
        let walker = self.monsters[index].walker;
        let exits = self.eater_exits(&walker, walker.onward());
        self.walk_eater(index, exits.preferring(self.towards_gnome(&walker)));
        self.bite(index);
    }

    pub(super) fn move_letter_monster(&mut self, index: usize, letter: Letter) {
        match self.extra.state {
            LetterState::Entering => self.descend(index),
            LetterState::Stepping => {
                self.extra.state = LetterState::Roaming;
                self.stalk(index);
            }
            LetterState::Homing => self.head_home(index, letter),
            LetterState::Climbing => self.climb_home(index),
            LetterState::Roaming | LetterState::AtHome => {
                if !self.spawn_drones(index) {
                    self.stalk(index);
                }
            }
        }
    }

    /// Down through the gate, at the x of its slot.
    pub(in super::super) fn descend(&mut self, index: usize) {
        let walker = &mut self.monsters[index].walker;
        walker.face(Direction::Down);
        walker.offset.y = (walker.offset.y + STEP).min(0);
        if walker.is_centred() {
            self.extra.state = LetterState::Roaming;
        } else if walker.offset.y == 0 {
            self.extra.state = LetterState::Stepping;
        }
    }

    fn stalk(&mut self, index: usize) {
        let walker = self.monsters[index].walker;
        if walker.is_centred() {
            self.monsters[index].gait = self.gait;
        }
        let exits = self.eater_exits(&walker, self.ways_allowed(&walker));
        self.walk_eater(index, exits.preferring(self.stalking_ways(index)));
        self.bite(index);
    }

    /// The letter monster turns back by choice only on the frame after the ball changes hands.
    pub(in super::super) fn ways_allowed(&self, walker: &Walker) -> Directions {
        if self.ball_changed_hands {
            Directions::ALL
        } else {
            walker.onward()
        }
    }

    /// The ways in which the letter monster approaches the gnome, or retreats if it should.
    pub(in super::super) fn stalking_ways(&self, index: usize) -> Directions {
        let approach = self.towards_gnome(&self.monsters[index].walker);
        if self.retreats(index) {
            Directions::ALL.except(approach)
        } else {
            approach
        }
    }

    fn retreats(&self, index: usize) -> bool {
        let own = self.distance_to_gnome(&self.monsters[index]);
        self.ball.is_held()
            && if self.freeze.is_some() {
                let mut group = self.living_monsters().filter(|it| it.kind == Kind::Drone);
                group.any(|drone| self.distance_to_gnome(drone) > own)
            } else {
                self.is_nearest_monster(index)
            }
    }

    /// The way home ranks below its other preferences, so it never turns round for it, and the
    /// gnome can drive it away.
    fn head_home(&mut self, index: usize, letter: Letter) {
        let (walker, slot) = (self.monsters[index].walker, letter.slot().x);
        let is_under_gate = is_under_gate(&walker);
        let to_slot = slot - walker.position().x;
        if is_under_gate && to_slot == 0 {
            self.extra.state = LetterState::Climbing;
            return self.climb_home(index);
        }
        if walker.is_centred() {
            self.monsters[index].gait = Gait::Normal;
        }
        let mut exits = self.eater_exits(&walker, self.ways_allowed(&walker));
        if self.retreats(index) {
            exits = exits.preferring(self.stalking_ways(index));
        }
        self.walk_eater(index, exits.preferring(self.towards_gate_x(&walker, slot)));

        // Three of the slots are off the walkers' grid, so a step past one is cut short.
        let walker = &mut self.monsters[index].walker;
        let overshoot = (walker.position().x - slot) * to_slot.signum();
        if is_under_gate && (1..STEP).contains(&overshoot) {
            walker.offset.x += slot - walker.position().x;
        }
        self.bite(index);
    }

    /// Along the shortest path to the cells under the gate, and in those towards `x`.
    pub(in super::super) fn towards_gate_x(&self, walker: &Walker, x: i32) -> Directions {
        if is_under_gate(walker) {
            return Direction::of_x(x - walker.position().x).into();
        }
        let gate = GATE.map(|column| Coord::new(column, 0));
        Distances::to(&self.ground, gate).shortening(&self.ground, walker)
    }

    fn climb_home(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        if monster.position().y > 0 {
            monster.walker.face(Direction::Up);
            monster.walker.offset.y -= STEP;
        } else {
            monster.state = State::Gone;
            self.extra.go_home();
        }
    }

    /// Its exits, narrowed in turn to a near apple, away from the ball, and to those `allowed`.
    fn eater_exits(&self, walker: &Walker, allowed: Directions) -> Directions {
        let exits = (walker.exits(&self.ground)).preferring(self.towards_apple(walker));
        self.avoid_ball(walker, exits).preferring(allowed)
    }

    fn walk_eater(&mut self, index: usize, choices: Directions) {
        let monster = &mut self.monsters[index];
        monster.shoved = None;
        if let Some(way) = choices.pick(&mut self.rng) {
            monster.walker.walk(&self.ground, way, monster.gait);
        }
    }

    /// Swallows an apple that its step has brought it to.
    pub(in super::super) fn bite(&mut self, index: usize) {
        let walker = self.monsters[index].walker;
        let sideways = if walker.heading().is_vertical() {
            SIDE_BITE
        } else {
            BITE
        };
        if let Some(apple) = self.apple_within(&walker, Position::new(sideways, BITE)) {
            self.swallow(index, apple);
        }
    }

    /// It never turns back for one.
    pub(in super::super) fn towards_apple(&self, walker: &Walker) -> Directions {
        let apple = self.apple_within(walker, Position::new(APPLE_SEEK_RANGE, APPLE_SEEK_RANGE));
        apple.map_or(Directions::NONE, |apple| {
            Directions::towards(self.apples[apple].position - walker.position())
                .and(walker.onward())
        })
    }

    fn apple_within(&self, walker: &Walker, range: Position) -> Option<usize> {
        self.apples.iter().position(|apple| {
            let offset = apple.position - walker.position();
            apple.is_resting_or_rocking() && offset.x.abs() <= range.x && offset.y.abs() <= range.y
        })
    }
}

pub fn is_under_gate(walker: &Walker) -> bool {
    walker.cell.row == 0 && walker.offset.y == 0 && GATE.contains(&walker.cell.column)
}
