//! Walking into apples: sideways they are pushed, up or down they block.

use std::ops::RangeInclusive;

use super::{Apple, Stage};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Position, SIZE};
use crate::games::mris::rules::monster::Kind;
use crate::games::mris::rules::walker::Walker;

/// How far ahead an apple is in the way.
const AHEAD: RangeInclusive<i32> = 16..=35;
/// How far below a figure, or above it, an apple is level with it.
const LEVEL: RangeInclusive<i32> = -28..=27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pusher {
    /// The gnome or a muncher.
    Digger,
    /// A normal monster, which leaves falling apples alone.
    Normal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Clear,
    Pushed,
    Blocked,
}

/// What a push will do, if nothing stops any part of it.
#[derive(Default)]
struct Push {
    /// Apples, and the x that each goes to.
    moves: Vec<(usize, i32)>,
    /// Apples, and the monsters that they shove.
    shoves: Vec<(usize, usize)>,
}

impl Field {
    /// Deals with the apples in the way of a step that `walker` is about to take.
    pub(in crate::games::mris::rules) fn clear_way(
        &mut self,
        walker: &Walker,
        way: Direction,
        pusher: Pusher,
    ) -> Way {
        let from = walker.position();
        if way.is_vertical() {
            let blocks = |apple: &Apple| {
                let offset = apple.position - from;
                AHEAD.contains(&offset.along(way))
                    && offset.x.abs() < SIZE
                    && !apple.is_ghost()
                    && apple.stage != Stage::Gone
            };
            let blocked = self.apples.iter().any(blocks);
            return if blocked { Way::Blocked } else { Way::Clear };
        }
        let mut push = Push::default();
        let to = walker.next_position(way);
        if !self.plan_push(from, to, way, pusher, &mut push) {
            return Way::Blocked;
        }
        for &(apple, x) in &push.moves {
            self.apples[apple].pushed_to = Some(x);
        }
        for &(apple, monster) in &push.shoves {
            self.monsters[monster].shoved = Some(way);
            self.shoves.push((apple, self.monsters[monster].id));
        }
        if push.moves.is_empty() {
            Way::Clear
        } else {
            Way::Pushed
        }
    }

    /// Adds the apples that something moving `from` one place `to` another pushes, and those that
    /// they push in turn. Says whether all of them can move.
    fn plan_push(
        &self,
        from: Position,
        to: Position,
        way: Direction,
        pusher: Pusher,
        push: &mut Push,
    ) -> bool {
        self.apples.iter().enumerate().all(|(index, apple)| {
            let offset = apple.position - from;
            if !AHEAD.contains(&offset.along(way))
                || !LEVEL.contains(&offset.y)
                || apple.stage == Stage::Gone
                || pusher == Pusher::Normal && apple.is_falling()
                || push.moves.iter().any(|&(moved, _)| moved == index)
            {
                return true;
            }
            let distance = SIZE - (apple.position - to).along(way);
            let place = apple.position.moved(way, distance.max(0));
            push.moves.push((index, place.x));
            apple.pushed_to.is_none()
                && is_on_board(place)
                && self.plan_shoves(index, place, way, push)
                && self.plan_push(apple.position, place, way, pusher, push)
        })
    }

    /// Adds the monsters that an apple shoves on its way to `place`. Says whether all give way.
    fn plan_shoves(&self, apple: usize, place: Position, way: Direction, push: &mut Push) -> bool {
        let from = self.apples[apple].position;
        let in_the_way = |figure: Position| {
            (figure - from).along(way) > 0
                && (figure - place).along(way) < SIZE
                && LEVEL.contains(&(place.y - figure.y))
        };
        if in_the_way(self.gnome.position()) {
            return false;
        }
        self.monsters.iter().enumerate().all(|(index, monster)| {
            let shovable = monster.kind == Kind::Normal || monster.is_eating();
            if !monster.is_alive() || !in_the_way(monster.position()) {
                true
            } else if shovable {
                push.shoves.push((apple, index));
                let exits = monster.walker.exits(&self.ground);
                !exits.without(way.opposite()).is_empty()
            } else {
                monster.kind != Kind::Muncher
            }
        })
    }
}

fn is_on_board(apple: Position) -> bool {
    let cell = Coord::nearest(apple);
    let dx = apple.x - cell.position().x;
    dx == 0 || cell.neighbour(Direction::of_x(dx)).is_some()
}
