//! A flying ball: where it starts, the cell that it belongs to, and its bounces.

use super::obstacles::{Blocked, holes_in_reach};
use crate::base::Rng;
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::apple::Apple;
use crate::games::mris::rules::geometry::{Direction, Directions, PITCH, Position, SIZE, STEP};
use crate::games::mris::rules::ground::Ground;
use crate::games::mris::rules::walker::Walker;

/// The ball starts this far ahead of the gnome's centre, and this far towards his feet.
const LAUNCH: (i32, i32) = (18, 2);
/// At this offset it may pass to the next cell.
pub(super) const BORDER: i32 = PITCH / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    pub centre: Position,
    /// The next step: 4 px on each axis.
    pub(in super::super) velocity: Position,
    /// Frames since its launch.
    pub(in super::super) age: u32,
    /// The cell that it belongs to, which need not be the nearest.
    pub(in super::super) cell: Coord,
    /// The top left and bottom right corners of what it has swept in this frame.
    pub(in super::super) swept: (Position, Position),
}

impl Flight {
    /// `None` if the thrower is hard against thick hedge or the edge of the board.
    pub fn launch(thrower: &Walker, ground: &Ground) -> Option<Self> {
        let (own, way) = (thrower.cell, thrower.heading());
        let offset = thrower.offset.along(way);
        let cell = match own.neighbour(way) {
            _ if offset < 0 => own,
            Some(ahead) if ground.is_open(ahead) => ahead,
            Some(ahead) if offset + ground.reach_into(ahead, way) >= PITCH => {
                ahead.neighbour(way)?
            }
            _ if offset == ground.reach(own, way) => return None,
            _ => own,
        };
        Some(Self::leaving(thrower, cell))
    }

    pub(in super::super) fn leaving(thrower: &Walker, cell: Coord) -> Self {
        let (ahead, feet) = (thrower.heading(), thrower.facing.feet());
        let middle = thrower.position().centre();
        let centre = middle.moved(ahead, LAUNCH.0).moved(feet, LAUNCH.1);
        Self {
            centre,
            velocity: Position::default().moved(ahead, STEP).moved(feet, STEP),
            age: 0,
            cell,
            swept: (centre, centre),
        }
    }

    /// One frame's flight, which is two steps. Says whether it is still whole, not pinched.
    pub fn fly(&mut self, ground: &Ground, apples: &[Apple], rng: &mut Rng) -> bool {
        let start = self.centre;
        let survives_first = self.step(ground, apples, rng);
        let midway = self.centre;
        let is_whole = survives_first && self.step(ground, apples, rng);
        // As in the original, the midway point stretches it up and left, but never down or right.
        let end = self.centre;
        self.swept = (start.min(end).min(midway), start.max(end));
        is_whole
    }

    /// Whether this frame's flight has met the square of a figure, edges included.
    pub fn touches(&self, figure: Position) -> bool {
        let (near, far) = (self.swept.0 - figure, self.swept.1 - figure);
        near.x <= SIZE && near.y <= SIZE && far.x >= 0 && far.y >= 0
    }

    /// From the middle of its cell.
    pub(super) fn offset(&self) -> Position {
        self.centre - self.cell.position().centre()
    }

    fn step(&mut self, ground: &Ground, apples: &[Apple], rng: &mut Rng) -> bool {
        self.change_cell(Direction::of_y(self.offset().y), ground);
        self.change_cell(Direction::of_x(self.offset().x), ground);
        let blocked = Blocked::around(self, ground, apples);
        if blocked.pinches() {
            return false;
        }
        let ahead = Directions::towards(self.velocity);
        if blocked.stops_diagonal(ahead) {
            self.bounce(ahead.filter(|way| blocked.stops(way)), rng);
        }
        self.centre = self.centre + self.velocity;
        true
    }

    fn change_cell(&mut self, way: Direction, ground: &Ground) {
        if self.offset().along(way) >= BORDER
            && let Some(next) = self.cell.neighbour(way)
            && (ground.reach_into(self.cell, way) > 0
                || !holes_in_reach(self, way, ground).is_empty())
        {
            self.cell = next;
        }
    }

    /// Turns back from each of `walls`. At a bare corner there is none, and one axis flips at random.
    pub(in super::super) fn bounce(&mut self, mut walls: Directions, rng: &mut Rng) {
        if walls.is_empty() {
            let ahead = Directions::towards(self.velocity);
            walls = ahead.pick(rng).into_iter().collect();
        }
        for way in walls.iter() {
            self.velocity = self.velocity.moved(way, -2 * STEP);
        }
    }
}
