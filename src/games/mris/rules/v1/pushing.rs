//! A push moves every apple in its way, and each of those shoves monsters.

use crate::games::mris::rules::apple::pushing::{AHEAD, LEVEL, Push, is_off_board};
use crate::games::mris::rules::apple::{Apple, Passage, Pusher, Stage};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Position, SIZE};
use crate::games::mris::rules::monster::Kind;
use crate::games::mris::rules::walker::{Gait, Walker};

use super::walker::exits;

/// Deals with the apples in the way of a step. The edge of the board blocks it too.
pub fn clear_way(field: &mut Field, walker: &Walker, way: Direction, pusher: Pusher) -> Passage {
    let from = walker.position();
    let blocks = |apple: &Apple| {
        let offset = apple.position - from;
        let is_solid = !apple.is_ghost() && apple.stage != Stage::Gone;
        AHEAD.contains(&offset.along(way)) && offset.x.abs() < SIZE && is_solid
    };
    let mut push = Push::default();
    let is_clear = if walker.is_at_edge(way) {
        false
    } else if way.is_vertical() {
        !field.apples.iter().any(blocks)
    } else {
        let step = walker.next_offset(way, Gait::Normal) - walker.offset.along(way);
        plan_push(field, from, from.moved(way, step), way, pusher, &mut push)
    };
    if is_clear {
        field.carry_out(&push, way)
    } else {
        Passage::Blocked
    }
}

/// Adds the apples that something moving `from` one place `to` another pushes, and those that
/// they push in turn. Says whether all of them can move.
fn plan_push(
    field: &Field,
    from: Position,
    to: Position,
    way: Direction,
    pusher: Pusher,
    push: &mut Push,
) -> bool {
    field.apples.iter().enumerate().all(|(index, apple)| {
        let offset = apple.position - from;
        if !AHEAD.contains(&offset.along(way))
            || !LEVEL.contains(&offset.y)
            || apple.stage == Stage::Gone
            || pusher == Pusher::Normal && apple.is_falling()
            || push.includes(index)
        {
            return true;
        }
        let distance = SIZE - (apple.position - to).along(way);
        let place = apple.position.moved(way, distance.max(0));
        push.moves.push((index, place.x));
        apple.pushed_to.is_none()
            && !is_off_board(place, way)
            && plan_shoves(field, index, place, way, push)
            && plan_push(field, apple.position, place, way, pusher, push)
    })
}

/// Adds the monsters that an apple shoves on its way to `place`. Says whether all give way.
fn plan_shoves(
    field: &Field,
    apple: usize,
    place: Position,
    way: Direction,
    push: &mut Push,
) -> bool {
    let from = field.apples[apple].position;
    let in_the_way = |figure: Position| {
        (figure - from).along(way) > 0
            && (figure - place).along(way) < SIZE
            && LEVEL.contains(&(place.y - figure.y))
    };
    if in_the_way(field.gnome.position()) {
        return false;
    }
    field.monsters.iter().enumerate().all(|(index, monster)| {
        let shovable = monster.kind == Kind::Normal || monster.is_eating();
        if !monster.is_alive() || !in_the_way(monster.position()) {
            true
        } else if shovable {
            push.shoves.push((apple, index));
            let exits = exits(&monster.walker, &field.ground);
            !exits.without(way.opposite()).is_empty()
        } else {
            monster.kind != Kind::Muncher
        }
    })
}
