//! The cheapest way from every cell to something worth having.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::games::mris::garden::Coord;
use crate::games::mris::rules::{DenPicture, Direction, Directions, Field, Grid, Walker};

const CELL_COST: u32 = 2;
const APPLE_COST: u32 = 30;
const UNDER_APPLE_COST: u32 = 4;
/// For a monster's own cell. Each cell next to it costs half as much.
const MONSTER_COST: u32 = 12;
/// A prize is worth a detour of this cost, and the diamond any.
const PRIZE_WORTH: u32 = 8;
const DIAMOND_WORTH: u32 = 100;

/// For each cell, the cost of entering it and going on to a goal.
pub struct Route(Grid<u32>);

impl Route {
    pub fn plan(field: &Field) -> Self {
        let entry_costs = entry_costs(field);
        let mut costs = Grid::filled(u32::MAX);
        let mut queue: BinaryHeap<_> = goals(field)
            .map(|(coord, worth)| Reverse((DIAMOND_WORTH - worth + entry_costs[coord], coord)))
            .collect();
        for &Reverse((cost, coord)) in &queue {
            costs[coord] = costs[coord].min(cost);
        }
        while let Some(Reverse((cost, coord))) = queue.pop() {
            for next in neighbours(coord) {
                if cost + entry_costs[next] < costs[next] {
                    costs[next] = cost + entry_costs[next];
                    queue.push(Reverse((costs[next], next)));
                }
            }
        }
        Self(costs)
    }

    /// The ways that `walker` can set off in, best first. Straight on wins a tie, which makes for
    /// runs of cherries.
    pub fn ways(&self, walker: &Walker) -> Vec<Direction> {
        let outward = walker.outward();
        let possible = outward.map_or(Directions::ALL, |way| Directions::ALL.except(way.across()));
        let mut ways: Vec<_> = (possible.iter().filter(|&way| !walker.is_at_edge(way))).collect();
        ways.sort_by_key(|&way| {
            let target = match walker.cell.neighbour(way) {
                Some(next) if outward != Some(way.opposite()) => next,
                _ => walker.cell,
            };
            let turning_back = way == walker.heading().opposite();
            let cost = self.0[target].saturating_add(CELL_COST * u32::from(turning_back));
            (cost, way != walker.heading())
        });
        ways
    }
}

fn neighbours(coord: Coord) -> impl Iterator<Item = Coord> {
    (Direction::ALL.into_iter()).filter_map(move |way| coord.neighbour(way))
}

/// Each goal, and how much more than a cherry it is worth.
fn goals(field: &Field) -> impl Iterator<Item = (Coord, u32)> {
    let cherries = Coord::all().filter(|&coord| field.ground.has_cherry(coord));
    let prizes = (field.dens()).filter(|(_, picture)| matches!(picture, DenPicture::Prize(_)));
    let diamond = field.diamond.map(|it| Coord::nearest(it.position()));
    (cherries.map(|coord| (coord, 0)))
        .chain(prizes.map(|(coord, _)| (coord, PRIZE_WORTH)))
        .chain(diamond.map(|coord| (coord, DIAMOND_WORTH)))
}

fn entry_costs(field: &Field) -> Grid<u32> {
    let mut entry_costs = Grid::filled(CELL_COST);
    for apple in &field.apples {
        entry_costs[apple.cell()] += APPLE_COST;
        if let Some(below) = apple.cell().below() {
            entry_costs[below] += UNDER_APPLE_COST;
        }
    }
    for monster in &field.monsters {
        let coord = Coord::nearest(monster.position());
        entry_costs[coord] += MONSTER_COST;
        neighbours(coord).for_each(|next| entry_costs[next] += MONSTER_COST / 2);
    }
    entry_costs
}
