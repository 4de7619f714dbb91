//! Where a garden's apples start.

use super::Apple;
use crate::base::Rng;
use crate::games::mris::garden::{APPLE_SETS, Coord, Garden, MAX_APPLES};
use crate::games::mris::rules::geometry::Direction;

/// One of the garden's four sets, or none if `random`; then random apples up to its count.
pub fn plant(garden: &Garden, random: bool, rng: &mut Rng) -> Vec<Apple> {
    let mut coords = Vec::new();
    if !random {
        coords.extend(garden.apple_set(rng.below(APPLE_SETS)).take(MAX_APPLES));
    }
    let mut free: Vec<Coord> =
        (garden.apple_spots().filter(|coord| !coords.contains(coord))).collect();
    let mut apart = free.clone();
    while coords.len() < garden.apple_count() {
        let Some(&coord) = rng.pick(if apart.is_empty() { &free } else { &apart }) else {
            break;
        };
        coords.push(coord);
        free.retain(|&other| other != coord);
        let beside = Direction::ALL.map(|way| coord.neighbour(way));
        apart.retain(|&other| other != coord && !beside.contains(&Some(other)));
    }
    let apples = coords.into_iter().map(|coord| Apple::at(coord.position()));
    apples.collect()
}
