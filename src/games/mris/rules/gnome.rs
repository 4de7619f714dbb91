//! The gnome: his steps, and what he picks up.

use super::Event;
use super::apple::{Passage, Pusher};
use super::field::Field;
use super::geometry::{Direction, Directions, PITCH, Position, STEP};
use super::ground::Ground;
use super::steering::Steering;
use super::walker::Walker;
use crate::games::mris::garden::Coord;

/// Walking figures change picture this often.
pub const FRAMES_PER_PICTURE: u32 = 6;
const FRAMES_PER_CELL: u32 = (PITCH / STEP) as u32;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gnome {
    pub walker: Walker,
    pub pose: Pose,
    steering: Steering,
    /// He stands for the frame after a push.
    pub(super) has_pushed: bool,
    frames_moved: u32,
    /// The frame of the last cherry, and its place in the run.
    run: Option<(u32, u8)>,
}

impl Gnome {
    pub fn at(cell: Coord) -> Self {
        Self {
            walker: Walker::at(cell),
            pose: Pose::Walking,
            steering: Steering::default(),
            has_pushed: false,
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
        let gnome = &mut self.gnome;
        let has_pushed = std::mem::take(&mut gnome.has_pushed);
        if !gnome.steering.steer(keys, &mut gnome.walker) {
            gnome.pose = Pose::Walking;
        } else if has_pushed {
            gnome.animate();
        } else {
            let (walker, way) = (gnome.walker, gnome.walker.heading());
            match self.clear_way(&walker, way, Pusher::Digger) {
                Passage::Blocked => self.gnome.steering.bar(way),
                cleared => self.step_gnome(cleared == Passage::Pushed),
            }
        }
        self.gnome.steering.end_frame(&mut self.gnome.walker);
    }

    /// One step the way that he faces, once the apples there have been dealt with.
    pub(super) fn step_gnome(&mut self, pushes: bool) {
        let gnome = &mut self.gnome;
        gnome.has_pushed = pushes;
        gnome.pose = if pushes { Pose::Pushing } else { Pose::Walking };
        gnome.animate();
        if gnome.walker.dig(&mut self.ground, gnome.walker.heading()) {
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
