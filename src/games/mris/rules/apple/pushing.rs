//! Walking into apples: sideways they are pushed, up or down they block.

use std::ops::RangeInclusive;

use super::Apple;
use crate::games::mris::garden::{COLUMNS, Coord};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions, Position, SIZE, STEP};
use crate::games::mris::rules::monster::{Kind, Monster};
use crate::games::mris::rules::walker::Walker;

/// An apple nearer than this is no longer in the way.
const NEAREST: i32 = SIZE / 2;
/// How far ahead of a walker an apple is in the way.
pub const AHEAD: RangeInclusive<i32> = NEAREST..=SIZE - 1 + STEP;
/// How far above a pusher, or below it, something is level with it.
pub const LEVEL: RangeInclusive<i32> = -28..=27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pusher {
    /// The gnome or a muncher.
    Digger,
    /// A normal monster, which leaves falling apples alone.
    Normal,
}

/// What the apples do to a walker's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Clear,
    Pushed,
    Blocked,
}

/// What a sideways step will move.
#[derive(Default)]
pub struct Push {
    /// The chain of apples, nearest first, and the x that each goes to.
    pub moves: Vec<(usize, i32)>,
    /// Apples, and the monsters that they shove.
    pub shoves: Vec<(usize, usize)>,
}

impl Push {
    pub fn includes(&self, apple: usize) -> bool {
        self.moves.iter().any(|&(moved, _)| moved == apple)
    }
}

impl Field {
    /// Deals with the apples in the way of a step that `walker` is about to take.
    pub(in super::super) fn clear_way(
        &mut self,
        walker: &Walker,
        way: Direction,
        pusher: Pusher,
    ) -> Passage {
        let from = walker.position();
        let push = if way.is_vertical() {
            (!self.is_shaft_blocked(from, way)).then(Push::default)
        } else {
            self.plan_push(from, way, pusher)
        };
        push.map_or(Passage::Blocked, |push| self.carry_out(&push, way))
    }

    fn is_shaft_blocked(&self, from: Position, way: Direction) -> bool {
        self.present_apples().any(|(_, apple)| {
            let ahead = match way {
                Direction::Down => apple.top() - from.y,
                _ => from.y - apple.position.y,
            };
            let aside = apple.pushed_position().x - from.x;
            AHEAD.contains(&ahead) && aside.abs() < SIZE && !apple.is_ghost()
        })
    }

    /// Builds the chain of apples that each push the next. `None` if the walker is blocked.
    fn plan_push(&self, walker: Position, way: Direction, pusher: Pusher) -> Option<Push> {
        let mut push = Push::default();
        // The walker and then each apple in turn, and how far it moves.
        let (mut from, mut shift) = (walker, STEP);
        while let Some((index, apple)) =
            self.apple_ahead(from, way, NEAREST..=SIZE - 1 + shift, LEVEL, &push)
        {
            if apple.pushed_to.is_some() || is_off_board(apple.position.moved(way, shift), way) {
                return None;
            }
            if apple.is_falling() && (pusher == Pusher::Normal || self.overhangs(apple, way)) {
                break;
            }
            let needed = SIZE + shift - (apple.position - from).along(way);
            (from, shift) = (apple.position, needed + needed % 2);
            push.moves.push((index, from.moved(way, shift).x));
            if apple.is_falling() {
                break;
            }
            let depth = apple.offset().y;
            let (ahead, below) = (SIZE..=SIZE - 1 + shift, SIZE - depth..=SIZE - 1);
            if depth > 0 && self.apple_ahead(from, way, ahead, below, &push).is_some() {
                return None;
            }
        }
        if let Some(&(last, _)) = push.moves.last() {
            let shoved = self.plan_shoves(&self.apples[last], way, shift)?;
            push.shoves = shoved.into_iter().map(|monster| (last, monster)).collect();
        }
        Some(push)
    }

    /// The first apple outside the chain that is so far `ahead` of a place, and so far `below` it.
    fn apple_ahead(
        &self,
        from: Position,
        way: Direction,
        ahead: RangeInclusive<i32>,
        below: RangeInclusive<i32>,
        push: &Push,
    ) -> Option<(usize, &Apple)> {
        self.present_apples().find(|&(index, apple)| {
            let offset = apple.pushed_position() - from;
            ahead.contains(&offset.along(way)) && below.contains(&offset.y) && !push.includes(index)
        })
    }

    /// Whether a falling apple is already over hedge on the side that it would be pushed to.
    fn overhangs(&self, apple: &Apple, way: Direction) -> bool {
        // The original's slip, kept: an apple still above its cell is judged by the one below that.
        let cell = match apple.offset().y {
            1.. => Some(apple.cell),
            _ => apple.cell.below(),
        };
        let reach = cell.map_or(0, |cell| self.ground.reach(cell, way));
        let is_open_beyond = cell.is_some_and(|cell| self.ground.is_open_beside(cell, way));
        apple.offset().along(way) > reach && !is_open_beyond
    }

    /// The monsters that the last apple of a chain shoves. `None` if a figure will not give way.
    fn plan_shoves(&self, apple: &Apple, way: Direction, shift: i32) -> Option<Vec<usize>> {
        let ahead = |figure: Position| (figure - apple.position).along(way);
        let is_met = |figure: Position| {
            (0..SIZE + shift).contains(&ahead(figure))
                && LEVEL.contains(&(figure.y - apple.position.y))
        };
        if self.gnome.is_alive() && is_met(self.gnome.position()) {
            return None;
        }
        let mut shoved = Vec::new();
        for (index, monster) in self.monsters.iter().enumerate() {
            if !monster.is_alive() || !is_met(monster.position()) {
                continue;
            }
            let is_shovable = monster.kind == Kind::Normal || monster.is_eating();
            let gives_way = if monster.kind == Kind::Muncher {
                monster.walker.heading().is_vertical() && ahead(monster.position()) >= NEAREST
            } else if is_shovable && apple.is_resting_or_rocking() {
                shoved.push(index);
                self.has_room(monster, way, shift)
            } else {
                true
            };
            if !gives_way {
                return None;
            }
        }
        Some(shoved)
    }

    fn has_room(&self, monster: &Monster, way: Direction, shift: i32) -> bool {
        let (cell, offset) = (monster.walker.cell, monster.walker.offset.along(way));
        let shafts = self.ground.exits(cell).and(Directions::VERTICAL);
        self.ground.reach(cell, way) >= offset + shift || offset <= 0 && !shafts.is_empty()
    }

    /// The apples move when their turns come, and the monsters when theirs do.
    pub(in super::super) fn carry_out(&mut self, push: &Push, way: Direction) -> Passage {
        for &(apple, x) in &push.moves {
            self.apples[apple].pushed_to = Some(x);
        }
        for &(apple, monster) in &push.shoves {
            self.monsters[monster].shoved = Some(way);
            self.shoves.push((apple, self.monsters[monster].id));
        }
        if push.moves.is_empty() {
            Passage::Clear
        } else {
            Passage::Pushed
        }
    }
}

/// Whether an apple is past the centre of the outermost column that way.
pub fn is_off_board(apple: Position, way: Direction) -> bool {
    let column = if way == Direction::Left {
        0
    } else {
        COLUMNS - 1
    };
    (apple - Coord::new(column, 0).position()).along(way) > 0
}
