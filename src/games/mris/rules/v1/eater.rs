//! The letter monster keeps to the 4 px grid and turns round to go home. The oldest drone moves first.

use super::walker::{exits, exits_after_shove, walk};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::extra::{Letter, LetterState, TOP_OF_GATE};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions, Position, STEP};
use crate::games::mris::rules::monster::eater::is_under_gate;
use crate::games::mris::rules::monster::{Kind, Monster, State};
use crate::games::mris::rules::walker::Gait;

/// Runs part of a frame. If the letter monster goes home in it, any call that is due is lost.
pub fn losing_call<T>(field: &mut Field, part: impl FnOnce(&mut Field) -> T) -> T {
    let was_out = field.extra.occupied().is_none();
    let result = part(field);
    if was_out && field.extra.occupied().is_some() {
        field.take_call();
    }
    result
}

/// An eater's apple is exactly where it was, but never above the top row.
pub fn remove_shot_monsters(field: &mut Field) {
    let is_shot = |it: &&Monster| it.state == State::Shot && it.kind.eats_apples();
    let spot = field.monsters.iter().find(is_shot).map(Monster::position);
    let apple = field.apples.len();
    losing_call(field, Field::remove_shot_monsters);
    if let Some(Position { x, y }) = spot {
        field.apples[apple].position = Position::new(x, y.max(Coord::new(0, 0).position().y));
    }
}

pub fn chew(field: &mut Field, index: usize) {
    let monster = &mut field.monsters[index];
    monster.digest();
    if monster.shoved.is_some()
        && let Some(way) = exits_after_shove(monster, &field.ground).pick(&mut field.rng)
    {
        walk(&mut monster.walker, &field.ground, way, Gait::Normal);
    }
}

pub fn move_drone(field: &mut Field, index: usize) {
    let walker = field.monsters[index].walker;
    roam(field, index, walker.onward(), field.towards_gnome(&walker));
}

pub fn move_letter_monster(field: &mut Field, index: usize, letter: Letter) {
    let walker = field.monsters[index].walker;
    match field.extra.state {
        LetterState::Entering => {
            field.descend(index);
            if field.extra.state != LetterState::Entering {
                field.monsters[index].walker.offset.x = gate_x(letter) - walker.cell.position().x;
            }
        }
        LetterState::Stepping => {
            field.extra.state = LetterState::Roaming;
            roam(field, index, walker.onward(), Directions::ALL);
        }
        LetterState::Homing => head_home(field, index, letter),
        LetterState::Climbing => climb_home(field, index),
        LetterState::Roaming | LetterState::AtHome => {
            if spawn_drones(field, index) {
                return;
            }
            if walker.is_centred() {
                field.monsters[index].gait = field.gait;
            }
            roam(
                field,
                index,
                field.ways_allowed(&walker),
                field.stalking_ways(index),
            );
        }
    }
}

fn spawn_drones(field: &mut Field, parent: usize) -> bool {
    let stands = field.spawn_drones(parent);
    let drones = field
        .monsters
        .iter()
        .filter(|it| it.kind == Kind::Drone)
        .count();
    field.monsters[parent + 1..][..drones].sort_by_key(|drone| drone.id);
    stands
}

/// The x under a slot on the walkers' grid.
fn gate_x(letter: Letter) -> i32 {
    let first = Letter::E.slot().x;
    first + (letter.slot().x - first) / STEP * STEP
}

fn head_home(field: &mut Field, index: usize, letter: Letter) {
    let monster = &mut field.monsters[index];
    monster.gait = Gait::Normal;
    let walker = monster.walker;
    if is_under_gate(&walker) && walker.position().x == gate_x(letter) {
        monster.walker = letter.in_gate(walker.position().y);
        field.extra.state = LetterState::Climbing;
        return climb_home(field, index);
    }
    match field.towards_gate_x(&walker, gate_x(letter)) {
        Directions::NONE => roam(field, index, walker.onward(), Directions::ALL),
        homeward => roam(field, index, Directions::ALL, homeward),
    }
}

fn climb_home(field: &mut Field, index: usize) {
    let monster = &mut field.monsters[index];
    monster.walker.face(Direction::Up);
    monster.walker.offset.y -= STEP;
    if monster.position().y < TOP_OF_GATE {
        monster.state = State::Gone;
        losing_call(field, |field| field.extra.go_home());
    }
}

/// One step. In order it prefers ways from the ball, `allowed` ways, a near apple, `liked` ways.
fn roam(field: &mut Field, index: usize, allowed: Directions, liked: Directions) {
    let walker = field.monsters[index].walker;
    let choices = (field.avoid_ball(&walker, exits(&walker, &field.ground)))
        .preferring(allowed)
        .preferring(field.towards_apple(&walker))
        .preferring(liked);
    let monster = &mut field.monsters[index];
    monster.shoved = None;
    if let Some(way) = choices.pick(&mut field.rng) {
        walk(&mut monster.walker, &field.ground, way, monster.gait);
    }
    field.bite(index);
}
