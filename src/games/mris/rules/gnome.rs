//! The gnome: how held keys become steps, and what he picks up.

use super::Event;
use super::apple::{Pusher, Way};
use super::field::Field;
use super::geometry::{Direction, Directions, PITCH, Position, STEP};
use super::ground::Ground;
use super::walker::Walker;
use crate::games::mris::garden::Coord;

/// Walking figures change picture this often.
pub const FRAMES_PER_PICTURE: u32 = 6;
const FRAMES_PER_CELL: u32 = (PITCH / STEP) as u32;
/// From rest within this of a centre, a cross key takes him to that centre.
const NEAR_A_CENTRE: i32 = 8;
pub const CHERRIES_IN_A_RUN: u8 = 8;
const CHERRY_POINTS: u32 = 50;
const RUN_POINTS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    /// Also standing, when the picture does not change.
    Walking,
    Pushing,
    /// He has won the garden.
    Cheering,
    /// A monster has him.
    Caught,
    /// He lies under an apple whose position is this.
    Squashed(Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Resting,
    Moving,
    /// Moving, but standing for the frame that follows a push.
    Straining,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gnome {
    pub walker: Walker,
    pub pose: Pose,
    motion: Motion,
    /// The turn to take at the next centre.
    turn: Option<Direction>,
    /// The keys that he last acted on. `None` makes him look again.
    obeyed: Option<Directions>,
    frames_moved: u32,
    /// The frame of the last cherry, and its place in the run.
    run: Option<(u32, u8)>,
}

impl Gnome {
    pub fn at(cell: Coord) -> Self {
        Self {
            walker: Walker::at(cell),
            pose: Pose::Walking,
            motion: Motion::Resting,
            turn: None,
            obeyed: None,
            frames_moved: 0,
            run: None,
        }
    }

    pub fn position(&self) -> Position {
        match self.pose {
            Pose::Squashed(apple) => apple,
            _ => self.walker.position(),
        }
    }

    /// Which of a pose's two pictures shows.
    pub fn picture(&self) -> usize {
        (self.frames_moved / FRAMES_PER_PICTURE % 2) as usize
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.pose, Pose::Caught | Pose::Squashed(_))
    }

    /// Whether there is a shaft under him, so that he needs a seat to pause or cheer on.
    pub fn needs_seat(&self, ground: &Ground) -> bool {
        let Walker { cell, offset, .. } = self.walker;
        let nearest = Coord::nearest(self.walker.position());
        if offset.x == 0 {
            offset.y < ground.reach(cell, Direction::Down)
        } else {
            ground.reach(nearest, Direction::Down) > 0
        }
    }

    pub(super) fn animate(&mut self) {
        self.frames_moved = self.frames_moved.wrapping_add(1);
    }

    /// Decides this frame's step. Turning round, or turning from rest, takes the frame instead.
    fn steer(&mut self, keys: Directions) -> Option<Direction> {
        let heading = self.walker.heading();
        let was_moving = self.motion == Motion::Moving;
        let way = if self.obeyed.replace(keys) == Some(keys) {
            was_moving.then(|| self.carry_on())
        } else {
            self.interpret(keys)
        };
        self.motion = way.map_or(Motion::Resting, |_| Motion::Moving);
        let way = way?;
        self.walker.face(way);
        (way == heading || was_moving && way != heading.opposite()).then_some(way)
    }

    fn carry_on(&mut self) -> Direction {
        let centred = self.walker.is_centred();
        (self.turn.take_if(|_| centred)).unwrap_or(self.walker.heading())
    }

    fn interpret(&mut self, held: Directions) -> Option<Direction> {
        let walker = self.walker;
        let heading = walker.heading();
        let moving = self.motion == Motion::Moving;
        let keys = held.filter(|key| !held.contains(key.opposite()) && !walker.is_at_edge(key));
        let cross = keys.and(heading.across()).first();
        self.turn = cross.filter(|_| !walker.is_centred());
        if keys.is_empty() {
            let finishing = moving && walker.offset.along(heading) == PITCH - STEP;
            if finishing {
                self.obeyed = None;
            }
            return finishing.then_some(heading);
        }
        let (Some(outward), Some(_)) = (walker.outward(), cross) else {
            return cross.or(keys.first());
        };
        Some(match walker.offset.length() {
            _ if moving => heading,
            offset if offset <= NEAR_A_CENTRE => outward.opposite(),
            offset if offset >= PITCH - NEAR_A_CENTRE => outward,
            _ => heading,
        })
    }

    fn stop(&mut self) {
        self.motion = Motion::Resting;
        self.obeyed = None;
    }

    /// Counts a cherry taken on `frame`, and gives its place in the run, from 1.
    fn count_cherry(&mut self, frame: u32) -> u8 {
        let place = match self.run {
            Some((last, place)) if frame.wrapping_sub(last) == FRAMES_PER_CELL => {
                place % CHERRIES_IN_A_RUN + 1
            }
            _ => 1,
        };
        self.run = Some((frame, place));
        place
    }
}

impl Field {
    pub(super) fn move_gnome(&mut self, keys: Directions) {
        if self.gnome.motion == Motion::Straining {
            self.gnome.motion = Motion::Moving;
            return self.gnome.animate();
        }
        let Some(way) = self.gnome.steer(keys) else {
            self.gnome.pose = Pose::Walking;
            return;
        };
        let walker = self.gnome.walker;
        if walker.is_at_edge(way) {
            return self.gnome.stop();
        }
        match self.clear_way(&walker, way, Pusher::Digger) {
            Way::Blocked => return self.gnome.stop(),
            Way::Clear => self.gnome.pose = Pose::Walking,
            Way::Pushed => {
                self.gnome.pose = Pose::Pushing;
                self.gnome.motion = Motion::Straining;
            }
        }
        self.gnome.animate();
        if self.gnome.walker.dig(&mut self.ground, way) {
            self.pick_cherry();
            self.pick_prize();
        }
    }

    fn pick_cherry(&mut self) {
        if !self.ground.take_cherry(self.gnome.walker.cell) {
            return;
        }
        let place = self.gnome.count_cherry(self.frame);
        self.events.push(Event::Cherry { place });
        self.add_points(CHERRY_POINTS);
        if place == CHERRIES_IN_A_RUN {
            self.award(RUN_POINTS, self.gnome.position());
        }
    }
}
