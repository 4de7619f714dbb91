//! What a falling apple does to the figures under it.

use super::Victim;
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Position};
use crate::games::mris::rules::monster::{Monster, State};
use crate::games::mris::rules::{Event, Pose};

/// A figure further to the side than this is missed.
const SQUASH_WIDTH: i32 = 28;

/// What a falling apple does to a monster.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Collision {
    Miss,
    Squash,
    Swallow,
}

fn lands_on(apple: Position, figure: Position) -> bool {
    let offset = figure - apple;
    offset.x.abs() <= SQUASH_WIDTH && (4..=20).contains(&offset.y)
}

fn collision(apple: Position, loaded: bool, monster: &Monster) -> Collision {
    let offset = apple - monster.position();
    let heading = monster.walker.heading();
    let under = lands_on(apple, monster.position());
    let can_swallow = monster.kind.eats_apples() && !monster.is_eating() && !loaded;
    let (height, ahead) = (-offset.y, offset.along(heading));
    match heading {
        Direction::Up if can_swallow && under && offset.x.abs() <= 8 => Collision::Swallow,
        Direction::Up if can_swallow => Collision::Miss,
        Direction::Left | Direction::Right if can_swallow => {
            if offset.x.abs() > SQUASH_WIDTH || !(-16..=20).contains(&height) {
                Collision::Miss
            } else if ahead - height < 16 {
                Collision::Squash
            } else if ahead <= 8 {
                Collision::Swallow
            } else {
                Collision::Miss
            }
        }
        _ if under => Collision::Squash,
        _ => Collision::Miss,
    }
}

impl Field {
    /// Squashes whoever is under it, unless one swallows it. Says whether it has a new victim.
    pub(in super::super) fn squash_figures(&mut self, index: usize) -> bool {
        let apple = &mut self.apples[index];
        let position = apple.position;
        let exposed = matches!(self.gnome.pose, Pose::Walking | Pose::Pushing);
        let mut squashed =
            exposed && !apple.is_ghost() && lands_on(position, self.gnome.position());
        if squashed {
            apple.carries_gnome = true;
            self.events.push(Event::GnomeSquashed);
        }
        if apple.carries_gnome {
            self.gnome.pose = Pose::Squashed(position);
        }
        for monster in 0..self.monsters.len() {
            if !self.monsters[monster].is_alive() {
                continue;
            }
            let loaded = !self.apples[index].victims.is_empty();
            match collision(position, loaded, &self.monsters[monster]) {
                Collision::Miss => {}
                Collision::Squash => {
                    self.squash(index, monster);
                    squashed = true;
                }
                Collision::Swallow => {
                    self.swallow(monster, index);
                    break;
                }
            }
        }
        squashed
    }

    /// An apple that falls as it is pushed takes the monsters that it shoved. Says whether any.
    pub(in super::super) fn squash_shoved(&mut self, index: usize) -> bool {
        for monster in 0..self.monsters.len() {
            let shove = (index, self.monsters[monster].id);
            if self.shoves.contains(&shove) && self.monsters[monster].is_alive() {
                self.squash(index, monster);
            }
        }
        !self.apples[index].victims.is_empty()
    }

    fn squash(&mut self, apple: usize, monster: usize) {
        let Monster { kind, walker, .. } = self.monsters[monster];
        let facing = walker.facing;
        self.monsters[monster].state = State::Gone;
        self.apples[apple].victims.push(Victim { kind, facing });
        self.events.push(Event::MonsterSquashed(kind));
        self.after_kill(kind);
    }
}
