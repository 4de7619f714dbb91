//! How much monsters fear each cell while the ball flies.

use crate::games::mris::garden::Coord;
use crate::games::mris::rules::geometry::{Directions, Grid};
use crate::games::mris::rules::ground::Ground;
use crate::games::mris::rules::paths::Distances;
use crate::games::mris::rules::walker::Walker;

/// In the ball's own cell. It falls by one with each link.
const MAX_DANGER: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Danger(Grid<u8>);

impl Danger {
    pub fn none() -> Self {
        Self(Grid::filled(0))
    }

    /// It does not spread into the `safe` cells, though it spreads from one that the ball is in.
    pub fn around(ball: Coord, safe: [Coord; 2], ground: &Ground) -> Self {
        let distances = Distances::avoiding(ground, [ball], |it| it != ball && safe.contains(&it));
        let mut danger = Self::none();
        for coord in Coord::all().filter(|coord| !safe.contains(coord)) {
            let links = distances.from(coord).unwrap_or(MAX_DANGER);
            danger.0[coord] = MAX_DANGER.saturating_sub(links);
        }
        danger
    }

    /// The ways to less danger. Between centres only the way on from its own cell can be one.
    pub fn safer(&self, walker: &Walker) -> Directions {
        let here = self.0[walker.cell];
        let ways = walker.outward().map_or(Directions::ALL, Directions::from);
        ways.filter(|way| (walker.cell.neighbour(way)).is_some_and(|next| self.0[next] < here))
    }
}
