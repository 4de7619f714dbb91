//! Which of the eight directions round the ball are blocked, by hedge and by apples.

use super::flight::{BORDER, Flight};
use crate::games::mris::rules::apple::Apple;
use crate::games::mris::rules::geometry::{Direction, Directions, SIZE, STEP};
use crate::games::mris::rules::ground::Ground;

/// The ball swings this far either side of a tunnel's axis.
const SWING: i32 = 14;
/// The ball passes a corner when all four tunnels round it reach this far.
const CORNER_REACH: i32 = 8;

const U: u8 = 1 << 0;
const D: u8 = 1 << 1;
const L: u8 = 1 << 2;
const R: u8 = 1 << 3;
const UL: u8 = 1 << 4;
const UR: u8 = 1 << 5;
const DL: u8 = 1 << 6;
const DR: u8 = 1 << 7;

/// What an apple blocks. The rows and columns place the ball's centre: just before the apple, in
/// its first half, in its second, and just beyond it.
#[rustfmt::skip]
const BY_APPLE: [[u8; 4]; 4] = [
    [DR,               D | DR,               D | DR,               0],
    [R | UR | DR,      D | R | UR | DR,      D | L | UL | DL | DR, L | DL],
    [R | UR | DR | UL, U | R | UR | DR | UL, U | L | UL | DL | UR, L | DL],
    [UR | UL,          U | UR | UL,          U | UR | UL,          0],
];

/// The original's slip, kept: these diagonals are blocked only if something else has already blocked
/// one of certain directions. So in open ground the ball can enter an apple from above or the right.
fn by_apple_after(blocked: u8, row: usize, column: usize) -> u8 {
    let (diagonal, after) = match (row, column) {
        (0, _) | (1, 0 | 1) => (DL, L | R | UR),
        (1, 3) => (UL, U | D | DR),
        (2, 3) => (UL, L | R | UR | U | D | DR),
        (3, 3) => (UL, L | R | UR),
        _ => return 0,
    };
    if blocked & after == 0 { 0 } else { diagonal }
}

fn straight(way: Direction) -> u8 {
    [U, D, L, R][way as usize]
}

/// A direction and the diagonals on either side of it.
fn fan(way: Direction) -> u8 {
    straight(way) | [UL | UR, DL | DR, UL | DL, UR | DR][way as usize]
}

fn diagonal(one: Direction, other: Direction) -> u8 {
    fan(one) & fan(other)
}

#[derive(Clone, Copy)]
pub(super) struct Blocked(u8);

impl Blocked {
    pub fn around(ball: &Flight, ground: &Ground, apples: &[Apple]) -> Self {
        let by_hedge = by_hedge(ball, ground) & !freed_by_holes(ball, ground);
        let solid = apples.iter().filter(|apple| apple.stops_ball());
        Self(solid.fold(by_hedge, |blocked, apple| {
            let offset = ball.centre - apple.position;
            let place = band(offset.y).zip(band(offset.x));
            place.map_or(blocked, |(row, column)| {
                blocked | BY_APPLE[row][column] | by_apple_after(blocked, row, column)
            })
        }))
    }

    pub fn stops(self, way: Direction) -> bool {
        self.0 & straight(way) != 0
    }

    /// `ways` has one direction on each axis.
    pub fn stops_diagonal(self, ways: Directions) -> bool {
        ways.iter().map(fan).fold(self.0, |all, fan| all & fan) != 0
    }

    pub fn pinches(self) -> bool {
        [U | D, L | R].into_iter().any(|both| self.0 & both == both)
    }
}

/// The row or column of [`BY_APPLE`] for an offset from an apple's position.
fn band(offset: i32) -> Option<usize> {
    let is_near = (-STEP..SIZE + STEP).contains(&offset);
    is_near.then(|| (offset.div_euclid(SIZE / 2) + 1) as usize)
}

/// Roughly, the directions in which the point 4 px away is undug.
fn by_hedge(ball: &Flight, ground: &Ground) -> u8 {
    let (cell, offset) = (ball.cell, ball.offset());
    let leads_round = |first, second| {
        let onward = (cell.neighbour(first)).map_or(0, |next| ground.reach(next, second));
        ground.reach(cell, first).min(onward) >= CORNER_REACH
    };
    let mut blocked = 0;
    for way in Direction::ALL {
        let along = offset.along(way);
        if along >= ground.reach(cell, way) + SWING {
            blocked |= fan(way);
        }
        let grazed = way.across().filter(|side| offset.along(side) == SWING);
        for side in grazed.iter() {
            blocked |= match along {
                _ if along > BORDER => fan(side),
                BORDER => straight(side) | diagonal(way, side),
                SWING if !leads_round(way, side) || !leads_round(side, way) => diagonal(way, side),
                _ => 0,
            };
        }
    }
    blocked
}

fn freed_by_holes(ball: &Flight, ground: &Ground) -> u8 {
    let way = Direction::of_y(ball.offset().y);
    if ball.offset().along(way) < SWING {
        return 0;
    }
    let holes = holes_in_reach(ball, way, ground).iter();
    holes.fold(0, |freed, side| {
        freed | fan(way) | straight(side.opposite())
    })
}

/// The sides of its cell on which the ball is in line with a hole that leads `way`.
pub(super) fn holes_in_reach(ball: &Flight, way: Direction, ground: &Ground) -> Directions {
    let upper = match way {
        Direction::Up => ball.cell.neighbour(way),
        Direction::Down => Some(ball.cell),
        Direction::Left | Direction::Right => None,
    };
    Directions::SIDEWAYS.filter(|side| {
        let hole = upper.and_then(|upper| ground.hole_beside(upper, side));
        hole.is_some_and(|hole| (hole.centre() - ball.centre).along(side) < SIZE / 2)
    })
}
