//! The ball: its throw, its bounces, its kill, and its way back to the gnome's hand.

use super::Event;
use super::apple::Apple;
use super::field::Field;
use super::geometry::{Direction, Directions, Position, SIZE, STEP};
use super::ground::Ground;
use super::monster::{Kind, State};
use super::paths::Distances;
use super::walker::Walker;
use crate::games::mris::garden::Coord;

/// The ball starts this far ahead of the gnome's centre, and this far towards his feet.
const LAUNCH: (i32, i32) = (18, 2);
const STEPS_PER_FRAME: usize = 2;
/// The gnome cannot catch the ball on the launch frame or the next.
const FIRST_CATCH: u32 = 2;
pub const BURST_FRAMES: u32 = 27;
pub const GATHER_FRAMES: u32 = 26;
/// The waits after the first, second and any later kill.
const WAITS: [u32; 3] = [40, 94, 148];
/// The danger in the ball's own cell.
const MAX_DANGER: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ball {
    Held,
    Flying(Flight),
    /// It burst at `centre`, `age` frames ago, and stays away for `wait` frames plus one.
    Burst {
        centre: Position,
        age: u32,
        wait: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    pub centre: Position,
    /// The next step: 4 px on each axis.
    velocity: Position,
    age: u32,
    cell: Coord,
}

/// The 16 pieces of a burst ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fragments {
    pub centre: Position,
    /// From 1 to 27.
    pub spread: u32,
}

impl Fragments {
    /// The centre of each piece. Many lie outside the window.
    pub fn centres(self) -> impl Iterator<Item = Position> {
        const WAYS: [(i32, i32); 8] = [
            (1, 0),
            (1, 1),
            (0, 1),
            (-1, 1),
            (-1, 0),
            (-1, -1),
            (0, -1),
            (1, -1),
        ];
        [16, 32].into_iter().flat_map(move |pace| {
            let distance = pace * self.spread as i32;
            WAYS.map(|(x, y)| self.centre + Position::new(x * distance, y * distance))
        })
    }
}

impl Ball {
    pub fn is_held(&self) -> bool {
        matches!(self, Self::Held)
    }

    /// The centre of the whole ball, while it flies.
    pub fn centre(&self) -> Option<Position> {
        match self {
            Self::Flying(flight) => Some(flight.centre),
            _ => None,
        }
    }

    /// The pieces, while they fly apart or gather on a gnome at `gnome`.
    pub fn fragments(&self, gnome: Position) -> Option<Fragments> {
        let Self::Burst { centre, age, wait } = *self else {
            return None;
        };
        let (centre, spread) = match time_away(wait) - age {
            _ if age < BURST_FRAMES => (centre, age + 1),
            left if left <= GATHER_FRAMES => (gnome.centre(), left),
            _ => return None,
        };
        Some(Fragments { centre, spread })
    }

    /// Bursts a flying ball. Says whether there was one.
    pub fn burst(&mut self, wait: u32) -> bool {
        let centre = self.centre();
        if let Some(centre) = centre {
            let age = 0;
            *self = Self::Burst { centre, age, wait };
        }
        centre.is_some()
    }

    /// One frame of a burst ball's absence. Says whether it is back in hand.
    pub fn recover(&mut self) -> bool {
        if let Self::Burst { age, wait, .. } = self {
            *age += 1;
            if *age >= time_away(*wait) {
                *self = Self::Held;
            }
        }
        self.is_held()
    }

    /// Drops whatever is left of a burst ball's wait.
    pub(super) fn hurry(&mut self) {
        if let Self::Burst { age, wait, .. } = self {
            *wait = (*wait).min(age.saturating_sub(BURST_FRAMES));
        }
    }
}

fn time_away(wait: u32) -> u32 {
    BURST_FRAMES + wait + 1 + GATHER_FRAMES
}

impl Flight {
    /// `None` if the thrower is hard against thick hedge or the edge of the board.
    pub fn launch(thrower: &Walker, ground: &Ground) -> Option<Self> {
        let (ahead, feet) = (thrower.heading(), thrower.facing.feet());
        let middle = thrower.position().centre();
        let centre = middle.moved(ahead, LAUNCH.0).moved(feet, LAUNCH.1);
        let has_room = ground.is_dug(centre) || ground.is_dug(centre.moved(ahead, STEP));
        has_room.then(|| Self {
            centre,
            velocity: Position::default().moved(ahead, STEP).moved(feet, STEP),
            age: 0,
            cell: cell_of(centre),
        })
    }

    /// One frame's flight. Says whether it is still whole, not pinched.
    pub fn fly(&mut self, ground: &Ground, apples: &[Apple], rng: &mut crate::base::Rng) -> bool {
        for step in 0..STEPS_PER_FRAME {
            let centre = self.centre;
            let blocked = |by: Position| {
                !ground.is_dug(centre + by)
                    || apples.iter().any(|apple| deflects(apple, centre, by))
            };
            let walled = |way| blocked(Position::default().moved(way, STEP));
            let pinched = |way: Direction| walled(way) && walled(way.opposite());
            let leaving_thin_wall = self.age <= 1 && step == 0 && !ground.is_dug(centre);
            if !leaving_thin_wall && (pinched(Direction::Left) || pinched(Direction::Up)) {
                return false;
            }
            if blocked(self.velocity) {
                let ahead = Directions::towards(self.velocity);
                let mut flips = ahead.filter(walled);
                if flips.is_empty() {
                    flips = ahead.pick(rng).into_iter().collect();
                }
                for way in flips.iter() {
                    self.velocity = self.velocity.moved(way, -2 * STEP);
                }
            }
            self.centre = centre + self.velocity;
        }
        true
    }
}

fn cell_of(centre: Position) -> Coord {
    Coord::nearest(centre - Position::default().centre())
}

/// Whether `apple` stops a ball at `centre` from moving `by`.
fn deflects(apple: &Apple, centre: Position, by: Position) -> bool {
    let inside = |pixel: Position| {
        let offset = pixel - apple.position;
        (0..SIZE).contains(&offset.x) && (0..SIZE).contains(&offset.y)
    };
    if !apple.stops_ball() || !inside(centre + by) {
        return false;
    }
    // The original's slip, kept: heading down and left, only the sideways part counts.
    let down_left = by.x < 0 && by.y > 0;
    if !inside(centre) {
        return !(down_left && centre.y < apple.position.y);
    }
    let to_middle = apple.position.centre() - centre;
    by.x * to_middle.x > 0 || by.y * to_middle.y > 0 && !down_left
}

/// Whether the rectangle from `from` to `to` meets the square of a figure, edges included.
fn sweeps(from: Position, to: Position, figure: Position) -> bool {
    let meets = |a: i32, b: i32, start: i32| a.max(b) >= start && a.min(b) <= start + SIZE;
    meets(from.x, to.x, figure.x) && meets(from.y, to.y, figure.y)
}

/// How much monsters fear each cell while the ball flies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Danger(Distances);

impl Danger {
    fn at(&self, coord: Coord) -> u8 {
        (self.0.from(coord)).map_or(0, |links| MAX_DANGER.saturating_sub(links))
    }

    /// The ways to less danger. Between centres only the way on from its own cell can be one.
    pub fn safer(&self, walker: &Walker) -> Directions {
        let here = self.at(walker.cell);
        let ways = walker.outward().map_or(Directions::ALL, Directions::from);
        ways.filter(|way| (walker.cell.neighbour(way)).is_some_and(|next| self.at(next) < here))
    }
}

impl Field {
    /// Says whether there was a ball to throw and room to throw it.
    pub(super) fn throw_ball(&mut self) -> bool {
        let thrower = self.gnome.walker;
        let flight = Flight::launch(&thrower, &self.ground);
        let Some(flight) = flight.filter(|_| self.ball.is_held()) else {
            return false;
        };
        self.ball = Ball::Flying(flight);
        let ahead = thrower.cell.neighbour(thrower.heading());
        self.spread_danger(ahead, thrower.cell);
        self.events.push(Event::BallThrown);
        true
    }

    fn spread_danger(&mut self, from: Option<Coord>, left: Coord) {
        let from = from.filter(|&coord| self.ground.is_open(coord));
        let barred = |coord| coord == left || coord == self.gnome.walker.cell;
        self.danger = Some(Danger(Distances::avoiding(&self.ground, from, barred)));
    }

    pub(super) fn move_ball(&mut self) {
        match &self.ball {
            Ball::Held => {}
            Ball::Flying(flight) => self.fly_ball(flight.clone()),
            Ball::Burst { .. } => {
                if self.ball.recover() {
                    self.events.push(Event::BallReturned);
                }
            }
        }
        if self.ball.centre().is_none() {
            self.danger = None;
        }
    }

    fn fly_ball(&mut self, mut flight: Flight) {
        let (from, age) = (flight.centre, flight.age);
        let whole = age == 0 || flight.fly(&self.ground, &self.apples, &mut self.rng);
        let (to, cell) = (flight.centre, cell_of(flight.centre));
        if cell != flight.cell && self.ground.is_open(cell) {
            self.spread_danger(Some(cell), flight.cell);
            flight.cell = cell;
        }
        flight.age = age.saturating_add(1);
        self.ball = Ball::Flying(flight);

        let mut monsters = self.monsters.iter();
        if age >= FIRST_CATCH && sweeps(from, to, self.gnome.position()) {
            self.ball = Ball::Held;
            self.events.push(Event::BallCaught);
        } else if let Some(hit) =
            monsters.position(|m| m.is_alive() && sweeps(from, to, m.position()))
        {
            self.shoot(hit);
        } else if !whole {
            self.burst_ball();
        }
    }

    /// Bursts a flying ball, which returns with no wait.
    pub(super) fn burst_ball(&mut self) {
        if self.ball.burst(0) {
            self.events.push(Event::BallBurst);
        }
    }

    fn shoot(&mut self, index: usize) {
        if self.is_nearest_monster(index) {
            self.difficulty += 1;
        }
        let monster = &mut self.monsters[index];
        monster.state = State::Shot;
        let kind = monster.kind;
        let counted = !matches!(kind, Kind::Letter(_)) && self.freeze.is_none();
        let earlier_kills = if counted { self.kills } else { 0 };
        self.kills += usize::from(counted);
        self.ball.burst(WAITS[earlier_kills.min(WAITS.len() - 1)]);
        self.events.push(Event::MonsterShot(kind));
    }
}
