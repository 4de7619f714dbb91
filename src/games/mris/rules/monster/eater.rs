//! The monsters that eat apples: the letter monster and its drones.

use super::{Kind, State};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::extra::{GATE_COLUMNS, Letter, LetterState, TOP_OF_GATE};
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
    pub(super) fn chew(&mut self, index: usize, frames_left: u8) {
        let monster = &mut self.monsters[index];
        monster.state = match frames_left {
            0 | 1 => State::Active,
            _ => State::Eating(frames_left - 1),
        };
        if monster.shoved.is_some() {
            let exits = monster.yield_to_shove(monster.walker.exits(&self.ground));
            if let Some(way) = exits.pick(&mut self.rng) {
                monster.walker.walk(&self.ground, way, Gait::Normal);
            }
        }
    }

    pub(super) fn move_drone(&mut self, index: usize) {
        let walker = self.monsters[index].walker;
        self.roam(index, walker.onward(), self.towards_gnome(&walker));
    }

    pub(super) fn move_letter_monster(&mut self, index: usize, letter: Letter) {
        match self.extra.state {
            LetterState::Entering => self.enter_garden(index, letter),
            LetterState::Stepping => {
                self.extra.state = LetterState::Roaming;
                let onward = self.monsters[index].walker.onward();
                self.roam(index, onward, Directions::ALL);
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

    fn enter_garden(&mut self, index: usize, letter: Letter) {
        let walker = &mut self.monsters[index].walker;
        walker.face(Direction::Down);
        walker.offset.y = (walker.offset.y + STEP).min(0);
        if walker.offset.y == 0 {
            walker.offset.x = letter.gate_x() - walker.cell.position().x;
            self.extra.state = if walker.is_centred() {
                LetterState::Roaming
            } else {
                LetterState::Stepping
            };
        }
    }

    fn stalk(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        if monster.walker.is_centred() {
            monster.gait = self.gait;
        }
        let walker = monster.walker;
        let own = self.distance_to_gnome(&self.monsters[index]);
        let retreats = self.ball.is_held()
            && if self.freeze.is_some() {
                let mut group = self.living_monsters().filter(|it| it.kind == Kind::Drone);
                group.any(|drone| self.distance_to_gnome(drone) > own)
            } else {
                self.is_nearest_monster(index)
            };
        let approach = self.towards_gnome(&walker);
        let liked = if retreats {
            Directions::ALL.except(approach)
        } else {
            approach
        };
        let allowed = if self.ball_changed_hands {
            Directions::ALL
        } else {
            walker.onward()
        };
        self.roam(index, allowed, liked);
    }

    fn head_home(&mut self, index: usize, letter: Letter) {
        let monster = &mut self.monsters[index];
        monster.gait = Gait::Normal;
        let walker = monster.walker;
        let to_gate_x = letter.gate_x() - walker.position().x;
        let under_gate = walker.cell.row == 0
            && walker.offset.y == 0
            && GATE_COLUMNS.contains(&walker.cell.column);
        if under_gate && to_gate_x == 0 {
            monster.walker = letter.in_gate(walker.position().y);
            self.extra.state = LetterState::Climbing;
            return self.climb_home(index);
        }
        let homeward = if under_gate {
            Direction::of_x(to_gate_x).into()
        } else {
            let gate = GATE_COLUMNS.map(|column| Coord::new(column, 0));
            Distances::to(&self.ground, gate).shortening(&self.ground, &walker)
        };
        if homeward.is_empty() {
            self.roam(index, walker.onward(), Directions::ALL);
        } else {
            self.roam(index, Directions::ALL, homeward);
        }
    }

    fn climb_home(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        monster.walker.face(Direction::Up);
        monster.walker.offset.y -= STEP;
        if monster.position().y < TOP_OF_GATE {
            monster.state = State::Gone;
            self.extra.go_home();
        }
    }

    /// One step. In order it prefers ways from the ball, `allowed` ways, a near apple, `liked` ways.
    fn roam(&mut self, index: usize, allowed: Directions, liked: Directions) {
        let walker = self.monsters[index].walker;
        let exits = self.avoid_ball(&walker, walker.exits(&self.ground));
        let choices = exits
            .preferring(allowed)
            .preferring(self.towards_apple(&walker).and(walker.onward()))
            .preferring(liked);
        let monster = &mut self.monsters[index];
        monster.shoved = None;
        if let Some(way) = choices.pick(&mut self.rng) {
            monster.walker.walk(&self.ground, way, monster.gait);
        }
        let walker = monster.walker;
        let sideways = if walker.heading().is_vertical() {
            SIDE_BITE
        } else {
            BITE
        };
        if let Some(apple) = self.apple_within(&walker, Position::new(sideways, BITE)) {
            self.swallow(index, apple);
        }
    }

    fn towards_apple(&self, walker: &Walker) -> Directions {
        let apple = self.apple_within(walker, Position::new(APPLE_SEEK_RANGE, APPLE_SEEK_RANGE));
        apple.map_or(Directions::NONE, |apple| {
            Directions::towards(self.apples[apple].position - walker.position())
        })
    }

    fn apple_within(&self, walker: &Walker, range: Position) -> Option<usize> {
        self.apples.iter().position(|apple| {
            let offset = apple.position - walker.position();
            apple.is_resting_or_rocking() && offset.x.abs() <= range.x && offset.y.abs() <= range.y
        })
    }
}
