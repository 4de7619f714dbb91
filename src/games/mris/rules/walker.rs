//! A figure's place in the tunnels, and its steps along them.

use super::geometry::{Direction, Directions, Facing, PITCH, Position, STEP};
use super::ground::Ground;
use crate::games::mris::garden::Coord;

/// The offsets that the fast gait stops at, in either direction.
const FAST_OFFSETS: [i32; 9] = [0, 5, 10, 14, 18, 22, 26, 31, 36];
/// The fast gait is off the 4 px grid that holes are on, so a walker may be this far out of line.
const HOLE_SLACK: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Nine frames a cell.
    Normal,
    /// Eight frames a cell.
    Fast,
}

/// A walker belongs to the last cell that it was exactly centred on. Its offset from there is on
/// one axis, except in a hole and in the gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub cell: Coord,
    pub offset: Position,
    pub facing: Facing,
}

impl Walker {
    /// Centred, facing right.
    pub fn at(cell: Coord) -> Self {
        Self {
            cell,
            offset: Position::default(),
            facing: Facing::Right,
        }
    }

    pub fn position(&self) -> Position {
        self.cell.position() + self.offset
    }

    pub fn heading(&self) -> Direction {
        self.facing.heading()
    }

    pub fn is_centred(&self) -> bool {
        self.offset == Position::default()
    }

    pub(super) fn is_in_hole(&self) -> bool {
        self.offset.x != 0 && self.offset.y != 0
    }

    /// The way that leads on from its own cell, if it is between centres.
    pub fn outward(&self) -> Option<Direction> {
        Directions::towards(self.offset).first()
    }

    /// At a centre, any side with some reach. Between centres, either way until the tunnel ends,
    /// and through any hole that it is in line with.
    pub fn exits(&self, ground: &Ground) -> Directions {
        let Some(outward) = self.outward() else {
            return ground.exits(self.cell);
        };
        if self.is_in_hole() {
            return Directions::VERTICAL;
        }
        let holes = Directions::VERTICAL.filter(|way| self.hole(ground, way).is_some());
        let exits = holes.with(outward.opposite());
        if self.offset.along(outward) < ground.reach(self.cell, outward) {
            exits.with(outward)
        } else {
            exits
        }
    }

    /// Every way but back.
    pub fn onward(&self) -> Directions {
        Directions::ALL.without(self.heading().opposite())
    }

    /// The x of a hole that leads that way from here.
    fn hole(&self, ground: &Ground, way: Direction) -> Option<i32> {
        if self.offset.x == 0 || self.offset.y != 0 {
            return None;
        }
        let here = self.position();
        let y = here.y - if way == Direction::Up { PITCH } else { 0 };
        let mut holes = ground.holes().iter();
        let hole = holes.find(|hole| hole.y == y && (hole.x - here.x).abs() <= HOLE_SLACK)?;
        Some(hole.x)
    }

    pub fn face(&mut self, way: Direction) {
        self.facing = self.facing.turned(way);
    }

    /// One step along ground that is already dug. `way` must be one of its exits.
    pub fn walk(&mut self, ground: &Ground, way: Direction, gait: Gait) {
        if let Some(x) = self.hole(ground, way).filter(|_| way.is_vertical()) {
            self.line_up(ground, Position::new(x, self.position().y));
        }
        let through_hole = way.is_vertical() && self.offset.x != 0;
        let limit = if through_hole {
            PITCH
        } else {
            ground.reach(self.cell, way)
        };
        self.advance(way, self.next_offset(way, gait).min(limit));
        if through_hole && self.offset.y == 0 {
            self.line_up(ground, self.position());
        }
    }

    /// At either end of a hole, belongs to whichever cell's tunnel passes there.
    fn line_up(&mut self, ground: &Ground, position: Position) {
        self.cell = ground.corridor_at(position).unwrap_or(self.cell);
        self.offset = position - self.cell.position();
    }

    /// One step, digging if need be. Says whether it has arrived at a new cell. At the edge of the
    /// board it only turns.
    pub fn dig(&mut self, ground: &mut Ground, way: Direction) -> bool {
        if self.is_at_edge(way) {
            self.face(way);
            return false;
        }
        let offset = self.next_offset(way, Gait::Normal);
        ground.dig(self.cell, way, offset);
        self.advance(way, offset);
        offset == PITCH
    }

    pub fn is_at_edge(&self, way: Direction) -> bool {
        self.offset.along(way) == 0 && self.cell.neighbour(way).is_none()
    }

    /// Where a step that way would end, were the tunnel long enough.
    pub(super) fn next_position(&self, way: Direction) -> Position {
        let distance = self.next_offset(way, Gait::Normal) - self.offset.along(way);
        self.position().moved(way, distance)
    }

    fn next_offset(&self, way: Direction, gait: Gait) -> i32 {
        let along = self.offset.along(way);
        match gait {
            Gait::Normal => (along.div_euclid(STEP) + 1) * STEP,
            Gait::Fast => {
                let stops = FAST_OFFSETS.map(|stop| if along < 0 { stop - PITCH } else { stop });
                (stops.into_iter().find(|&stop| stop > along)).unwrap_or(PITCH)
            }
        }
    }

    fn advance(&mut self, way: Direction, offset: i32) {
        self.face(way);
        self.offset = self.offset.moved(way, offset - self.offset.along(way));
        if let Some(next) = self.cell.neighbour(way).filter(|_| offset == PITCH) {
            self.cell = next;
            self.offset = self.offset.moved(way, -PITCH);
        }
    }
}
