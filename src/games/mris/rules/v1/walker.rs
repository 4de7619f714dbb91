//! A fast walker takes a hole that it is nearly in line with, and never overruns a stub.

use crate::games::mris::rules::geometry::{Direction, Directions, Position};
use crate::games::mris::rules::ground::Ground;
use crate::games::mris::rules::monster::Monster;
use crate::games::mris::rules::walker::{Gait, Walker};

const HOLE_SLACK: i32 = 2;

fn near_hole(walker: &Walker, ground: &Ground, way: Direction) -> Option<i32> {
    let mut holes = walker.holes(ground, way);
    holes.find(|x| (x - walker.position().x).abs() <= HOLE_SLACK)
}

pub fn exits(walker: &Walker, ground: &Ground) -> Directions {
    let exits = walker.exits(ground);
    Directions::ALL.filter(|way| exits.contains(way) || near_hole(walker, ground, way).is_some())
}

/// Its exits, less those that a shove forbids. It goes down rather than up, wherever it is.
pub fn exits_after_shove(monster: &mut Monster, ground: &Ground) -> Directions {
    let exits = exits(&monster.walker, ground);
    monster.shoved.take().map_or(exits, |shove| {
        let forbidden = |way| way == Direction::Up && exits.contains(Direction::Down);
        exits.filter(|way| way != shove.opposite() && !forbidden(way))
    })
}

pub fn walk(walker: &mut Walker, ground: &Ground, way: Direction, gait: Gait) {
    if let Some(x) = near_hole(walker, ground, way) {
        walker.line_up(ground, Position::new(x, walker.position().y));
    }
    let through_hole = way.is_vertical() && walker.offset.x != 0;
    walker.walk(ground, way, gait);
    let overrun = walker.offset.along(way) - ground.reach(walker.cell, way);
    if !through_hole && overrun > 0 {
        walker.offset = walker.offset.moved(way, -overrun);
    }
}
