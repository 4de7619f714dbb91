//! The ball: its throw, its kill, and its way back to the gnome's hand.

mod danger;
mod flight;
mod obstacles;

pub(super) use danger::Danger;
pub use flight::Flight;

use super::Event;
use super::controls::Controls;
use super::field::Field;
use super::geometry::Position;
use super::monster::{Kind, State};
use crate::games::mris::garden::Coord;

/// The gnome cannot catch the ball on the launch frame or the next.
pub const FIRST_CATCH: u32 = 2;
pub const BURST_FRAMES: u32 = 27;
pub const GATHER_FRAMES: u32 = 26;
/// The waits after the first, second and any later kill.
const WAITS: [u32; 3] = [40, 94, 148];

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

impl Field {
    /// The ball's stage of a frame of play.
    pub(super) fn throw_or_move_ball(&mut self, controls: &mut Controls) {
        if self.ball.is_held() && controls.is_throw_pending() {
            self.throw_ball();
        }
        self.move_ball();
        controls.end_ball_stage(self.ball.is_held());
    }

    fn throw_ball(&mut self) {
        let thrower = self.gnome.walker;
        let Some(flight) = Flight::launch(&thrower, &self.ground) else {
            return;
        };
        self.ball = Ball::Flying(flight);
        self.events.push(Event::BallThrown);
        // As in the original, a closed cell ahead leaves the last flight's danger in force.
        let ahead = thrower.cell.neighbour(thrower.heading());
        if let Some(ahead) = ahead.filter(|&ahead| self.ground.is_open(ahead)) {
            self.spread_danger(ahead, thrower.cell);
        }
    }

    pub(super) fn spread_danger(&mut self, from: Coord, left: Coord) {
        self.danger = Danger::around(from, [left, self.gnome.walker.cell], &self.ground);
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
    }

    fn fly_ball(&mut self, mut flight: Flight) {
        let began_in = flight.cell;
        // It does not move on the frame of its launch.
        if flight.age > 0 && !flight.fly(&self.ground, &self.apples, &mut self.rng) {
            self.ball = Ball::Flying(flight);
            return self.burst_ball();
        }
        if flight.cell != began_in {
            self.spread_danger(flight.cell, began_in);
        }
        self.end_flight_frame(flight, self.gnome.is_alive());
    }

    /// The gnome catches it, or it kills one monster, or it flies on.
    pub(super) fn end_flight_frame(&mut self, flight: Flight, can_catch: bool) {
        let age = flight.age.saturating_add(1);
        self.ball = Ball::Flying(Flight { age, ..flight });
        let mut monsters = self.monsters.iter();
        if can_catch && flight.age >= FIRST_CATCH && flight.touches(self.gnome.position()) {
            self.ball = Ball::Held;
            self.events.push(Event::BallCaught);
        } else if let Some(hit) =
            monsters.position(|it| it.is_alive() && flight.touches(it.position()))
        {
            self.shoot(hit);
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
