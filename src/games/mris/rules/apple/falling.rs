//! A falling apple: its way down, and what it lands on.

use super::{Stage, Victim, opening_below};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, PITCH, Position, STEP};
use crate::games::mris::rules::monster::{Monster, State};
use crate::games::mris::rules::{Event, Pose};

const ACCELERATION: i32 = 2;
const TOP_SPEED: i32 = 6;
const DRIFT: i32 = 2;
const MAX_SAFE_DROP: i32 = 41;
/// The same, when it is another apple that stops it.
const MAX_SAFE_DROP_ON_APPLE: i32 = 42;
/// It halts rather than come this close above another apple.
const APPLE_CLEARANCE: i32 = 25;
/// A figure further to the side than this is missed.
const SQUASH_WIDTH: i32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// The cell that it is dropping into, or through.
    into: Coord,
    speed: i32,
    dropped: i32,
    /// It has been hit by another apple, and will split on landing.
    bruised: bool,
}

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
    /// The first frame of a fall is motionless.
    pub(super) fn start_fall(&mut self, index: usize, into: Coord) {
        self.apples[index].enter(Stage::Falling(Fall {
            into,
            speed: 0,
            dropped: 0,
            bruised: false,
        }));
        self.events.push(Event::AppleFalls);
        self.spread_panic(into);
        for monster in 0..self.monsters.len() {
            let shove = (index, self.monsters[monster].id);
            if self.shoves.contains(&shove) && self.monsters[monster].is_alive() {
                self.squash(index, monster);
            }
        }
    }

    pub(super) fn fall(&mut self, index: usize, mut fall: Fall) {
        let from = self.apples[index].position;
        fall.speed = (fall.speed + ACCELERATION).min(TOP_SPEED);
        if self.hits_apple(index, fall) {
            return;
        }
        let y = from.y + fall.speed;
        let floor = self.break_through(Position::new(from.x, y), &mut fall);
        let x = self.drift(from, &mut fall);
        let apple = &mut self.apples[index];
        apple.position = Position::new(x, floor.map_or(y, |floor| floor.max(from.y)));
        fall.dropped += apple.position.y - from.y;
        apple.stage = Stage::Falling(fall);
        self.flatten(index);

        let apple = &mut self.apples[index];
        if floor.is_none() || apple.stage == Stage::Gone {
            return;
        }
        let loaded = apple.carries_gnome || !apple.victims.is_empty();
        let on_bottom_row = apple.cell().below().is_none();
        if fall.bruised || fall.dropped > MAX_SAFE_DROP || loaded || on_bottom_row {
            self.split(index);
        } else {
            apple.enter(Stage::Resting);
            self.events.push(Event::AppleLands);
        }
    }

    /// Its next x: towards the centre of its cell while the tunnel there is too narrow for it.
    fn drift(&self, from: Position, fall: &mut Fall) -> i32 {
        let nearest = Coord::new(Coord::nearest(from).column, fall.into.row);
        if self.ground.is_open(nearest) {
            fall.into = nearest;
        }
        let offset = from - fall.into.position();
        let side = Direction::of_x(offset.x);
        let room = match self.ground.is_open(fall.into) {
            true if offset.y > 0 => 0,
            true => self.ground.reach(fall.into, side),
            false => PITCH,
        };
        from.moved(side, -(offset.x.abs() - room).clamp(0, DRIFT)).x
    }

    /// Follows the apple into the cells that a move `to` reaches, smashing thin floors. Gives the
    /// level of the floor if the move would pass one that holds.
    fn break_through(&mut self, to: Position, fall: &mut Fall) -> Option<i32> {
        while to.y > fall.into.position().y {
            let cell = Coord::new(Coord::nearest(to).column, fall.into.row);
            if let Some(next) = opening_below(&self.ground, cell, to.x - cell.position().x) {
                if self.ground.linked(cell, Direction::Down).is_none() {
                    self.smash_floor(cell, next, to.x);
                    self.spread_panic(next);
                }
                fall.into = next;
                continue;
            }
            let stub = self.ground.reach(cell, Direction::Down);
            let floor = cell.position().y + stub;
            if to.y <= floor {
                break;
            }
            let is_thin = |&below: &Coord| {
                stub > 0 && stub + self.ground.reach_into(below, Direction::Down) >= PITCH
            };
            let Some(below) = cell.below().filter(is_thin) else {
                return Some(floor);
            };
            self.ground.open(below);
            self.spread_panic(below);
        }
        None
    }

    fn smash_floor(&mut self, cell: Coord, next: Coord, x: i32) {
        let dx = (x - cell.position().x) / STEP * STEP;
        let above = cell.position().moved(Direction::Right, dx);
        let in_corridor = |position| self.ground.corridor_at(position).is_some();
        if dx != 0 && in_corridor(above) && in_corridor(above.moved(Direction::Down, PITCH)) {
            self.ground.make_hole(above);
        } else if self.ground.is_open(cell) && next.column == cell.column {
            self.ground.link(cell, Direction::Down);
        }
    }

    /// Halts it if its next move would take it too close to an apple below. Says whether it did.
    fn hits_apple(&mut self, index: usize, fall: Fall) -> bool {
        let upper = &self.apples[index];
        let Some(hit) = self.apples.iter().position(|lower| {
            let offset = lower.position - upper.position;
            let buried = lower.stage == Stage::Resting && !self.ground.is_open(lower.cell());
            (1..=APPLE_CLEARANCE + fall.speed).contains(&offset.y)
                && offset.x.abs() <= 31
                && lower.stage != Stage::Gone
                && !buried
        }) else {
            return false;
        };
        if !upper.is_ghost() {
            match &mut self.apples[hit].stage {
                Stage::Resting | Stage::Rocking => self.split(hit),
                Stage::Falling(lower) => lower.bruised = true,
                _ => {}
            }
        }
        if fall.dropped > MAX_SAFE_DROP_ON_APPLE && !self.apples[hit].is_ghost() {
            self.split(index);
        } else {
            self.apples[index].stage = Stage::Falling(Fall {
                speed: 0,
                dropped: 0,
                ..fall
            });
        }
        true
    }

    fn flatten(&mut self, index: usize) {
        let apple = &mut self.apples[index];
        let position = apple.position;
        let exposed = matches!(self.gnome.pose, Pose::Walking | Pose::Pushing);
        if exposed && !apple.is_ghost() && lands_on(position, self.gnome.position()) {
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
                Collision::Squash => self.squash(index, monster),
                Collision::Swallow => return self.swallow(monster, index),
            }
        }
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
