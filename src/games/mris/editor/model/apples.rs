//! Choosing the four sets of apples.

use crate::base::Rng;
use crate::games::mris::garden::{APPLE_SETS, Cell, Coord, Plan};
use crate::games::mris::rules::Direction;

/// Whether an apple here would fall as soon as play began.
pub fn is_unstable(plan: &Plan, coord: Coord) -> bool {
    coord
        .below()
        .is_some_and(|below| plan.cell(below).is_path())
}

/// Makes plain hedge of each unstable space, unless a set has an apple there.
pub fn bar_unstable_spaces(plan: &mut Plan) {
    for coord in Coord::all() {
        if plan.cell(coord) == (Cell::AppleSpot { sets: 0 }) && is_unstable(plan, coord) {
            plan.set(coord, Cell::Hedge);
        }
    }
}

/// Gives each set as many apples as the garden's count, and keeps those that it has. Sets that
/// are all complete already are dealt afresh. Where spaces are short, plain hedge becomes space,
/// and failing that the count comes down.
pub fn fill_sets(plan: &mut Plan, rng: &mut Rng) {
    let mut coords: Vec<_> = Coord::all().filter(|it| it.below().is_some()).collect();
    rng.shuffle(&mut coords);
    coords.sort_by_key(|&coord| is_unstable(plan, coord));
    let is_complete = |set| plan.apple_set(set).count() == plan.apples;
    let keeps_apples = !(0..APPLE_SETS).all(is_complete);
    let kept = |set| {
        let members = (coords.iter().copied()).filter(|&it| plan.cell(it).is_in_set(set));
        members.filter(|_| keeps_apples).take(plan.apples).collect()
    };
    let mut sets: [Vec<Coord>; APPLE_SETS] = std::array::from_fn(kept);

    let mut spaces = coords.clone();
    spaces.retain(|&it| matches!(plan.cell(it), Cell::AppleSpot { .. }));
    let hedge = coords
        .into_iter()
        .filter(|&it| plan.cell(it) == Cell::Hedge);
    spaces.extend(hedge.take(plan.apples.saturating_sub(spaces.len())));
    plan.apples = plan.apples.min(spaces.len());

    for set in 0..APPLE_SETS {
        while sets[set].len() < plan.apples {
            let drawback = |coord: &Coord| {
                let mut beside = Direction::ALL
                    .into_iter()
                    .flat_map(|way| coord.neighbour(way));
                let is_crowded = beside.any(|it| sets[set].contains(&it));
                let uses = sets.iter().filter(|it| it.contains(coord)).count();
                (is_unstable(plan, *coord), is_crowded, uses)
            };
            let free = spaces.iter().copied().filter(|it| !sets[set].contains(it));
            let best = free.min_by_key(drawback);
            sets[set].extend(best);
        }
    }
    for coord in plan.apple_spots().chain(spaces).collect::<Vec<_>>() {
        let bits = (0..)
            .zip(&sets)
            .map(|(bit, set)| u8::from(set.contains(&coord)) << bit);
        let spot = Cell::AppleSpot { sets: bits.sum() };
        plan.set(coord, coord.below().map_or(Cell::Hedge, |_| spot));
    }
}
