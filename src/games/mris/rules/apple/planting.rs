//! Where a garden's apples start.

use super::Apple;
use crate::base::Rng;
use crate::games::mris::garden::{APPLE_SETS, Garden, MAX_APPLES, Site};
use crate::games::mris::rules::geometry::Direction;

/// One of the garden's four sets, or none if `random`; then random apples up to its count.
pub fn plant(garden: &Garden, random: bool, rng: &mut Rng) -> Vec<Apple> {
    let mut sites = Vec::new();
    if !random {
        sites.extend(garden.apple_set(rng.below(APPLE_SETS)).take(MAX_APPLES));
    }
    let mut free: Vec<Site> = (garden.apple_sites().filter(|site| !sites.contains(site))).collect();
    let mut apart = free.clone();
    while sites.len() < garden.apple_count() {
        let Some(&site) = rng.pick(if apart.is_empty() { &free } else { &apart }) else {
            break;
        };
        sites.push(site);
        free.retain(|&other| other != site);
        let beside = Direction::ALL.map(|way| site.neighbour(way));
        apart.retain(|&other| other != site && !beside.contains(&Some(other)));
    }
    let apples = sites.into_iter().map(|site| Apple::at(site.position()));
    apples.collect()
}
