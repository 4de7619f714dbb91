//! Shortest paths through the tunnels, in links. Apples and their holes are ignored.

use super::geometry::{Direction, Directions, Grid};
use super::ground::Ground;
use super::walker::Walker;
use crate::games::mris::garden::{COLUMNS, Coord, ROWS};

/// How far each cell is from the nearest of some goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    links: Grid<Option<u8>>,
    longest: u8,
}

impl Distances {
    pub fn to(ground: &Ground, goals: impl IntoIterator<Item = Coord>) -> Self {
        Self::avoiding(ground, goals, |_| false)
    }

    /// No path starts in, ends in or crosses a cell that is `barred`.
    pub fn avoiding(
        ground: &Ground,
        goals: impl IntoIterator<Item = Coord>,
        barred: impl Fn(Coord) -> bool,
    ) -> Self {
        let mut links = Grid::filled(None);
        let mut queue = Vec::with_capacity(COLUMNS * ROWS);
        let mut visit = |queue: &mut Vec<_>, coord: Coord, distance: u8| {
            if links[coord].is_none() && !barred(coord) {
                links[coord] = Some(distance);
                queue.push((coord, distance));
            }
        };
        for goal in goals {
            visit(&mut queue, goal, 0);
        }
        let mut done = 0;
        while let Some(&(coord, distance)) = queue.get(done) {
            done += 1;
            for way in Direction::ALL {
                if let Some(next) = ground.linked(coord, way) {
                    visit(&mut queue, next, distance + 1);
                }
            }
        }
        let longest = queue.last().map_or(0, |&(_, distance)| distance);
        Self { links, longest }
    }

    /// `None` if no path leads there.
    pub fn from(&self, coord: Coord) -> Option<u8> {
        self.links[coord]
    }

    /// The distance of the farthest cell that has one.
    pub fn longest(&self) -> u8 {
        self.longest
    }

    /// The ways that take `walker` nearer. Between two cells, that is towards the nearer of them.
    pub fn shortening(&self, ground: &Ground, walker: &Walker) -> Directions {
        let Some(here) = self.from(walker.cell) else {
            return Directions::NONE;
        };
        let nearer = |way| {
            let there = ground.linked(walker.cell, way).and_then(|to| self.from(to));
            there.is_some_and(|there| there < here)
        };
        match walker.outward() {
            None => Directions::ALL.filter(nearer),
            Some(_) if walker.is_in_hole() => walker.heading().into(),
            Some(way) if nearer(way) => way.into(),
            Some(way) => way.opposite().into(),
        }
    }
}
