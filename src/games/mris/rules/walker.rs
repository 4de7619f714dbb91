//! A figure's place in the tunnels, and its steps along them.

use super::geometry::{Direction, Directions, Facing, PITCH, Position, STEP};
use super::ground::Ground;
use crate::games::mris::garden::Coord;

/// The offsets that the fast gait stops at, in either direction. Between centres none is on the
/// 4 px grid, so a fast walker is never in line with a hole.
const FAST_OFFSETS: [i32; 9] = [0, 5, 10, 14, 18, 22, 26, 31, 36];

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
        let holes = Directions::VERTICAL.filter(|way| self.is_in_line_with_hole(ground, way));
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

    fn is_in_line_with_hole(&self, ground: &Ground, way: Direction) -> bool {
        self.holes(ground, way).any(|x| x == self.position().x)
    }

    /// The x of each hole that leads that way from the corridor, if it is between two centres there.
    pub(super) fn holes(&self, ground: &Ground, way: Direction) -> impl Iterator<Item = i32> {
        let in_corridor = self.offset.x != 0 && self.offset.y == 0 && way.is_vertical();
        let y = self.position().y - if way == Direction::Up { PITCH } else { 0 };
        let holes = ground.holes().iter();
        holes.filter_map(move |hole| (in_corridor && hole.y == y).then_some(hole.x))
    }

    pub fn face(&mut self, way: Direction) {
        self.facing = self.facing.turned(way);
    }

    /// One step along ground that is already dug. `way` must be one of its exits.
    pub fn walk(&mut self, ground: &Ground, way: Direction, gait: Gait) {
        if self.is_in_line_with_hole(ground, way) {
            self.line_up(ground, self.position());
        }
        let through_hole = way.is_vertical() && self.offset.x != 0;
        // The fast gait can overrun the end of a stub, but not as far as the closed cell.
        let leads_on = through_hole || ground.linked(self.cell, way).is_some();
        let limit = if leads_on { PITCH } else { PITCH - STEP };
        self.advance(way, self.next_offset(way, gait).min(limit));
        if through_hole && self.offset.y == 0 {
            self.line_up(ground, self.position());
        }
    }

    /// At either end of a hole, belongs to whichever cell's tunnel passes there.
    pub(super) fn line_up(&mut self, ground: &Ground, position: Position) {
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

    pub(super) fn next_offset(&self, way: Direction, gait: Gait) -> i32 {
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
