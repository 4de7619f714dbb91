//! An apple belongs to the nearest cell, and a fall follows the cell that it is dropping into.

use super::eater::losing_call;
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::apple::falling::{
    self, ACCELERATION, APPLE_CLEARANCE, DRIFT, MAX_SAFE_DROP, TOP_SPEED,
};
use crate::games::mris::rules::apple::{Apple, OVERHANG, Stage, holds_up};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, GAP, PITCH, Position, STEP};
use crate::games::mris::rules::ground::Ground;
use crate::games::mris::rules::monster::normal::PANIC_MOVES;
use crate::games::mris::rules::{Event, Pose};

/// It means something only while its apple is falling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// The cell that it is dropping into, or through.
    into: Coord,
    speed: i32,
    dropped: i32,
    /// It has been hit by another apple, and will split on landing.
    bruised: bool,
}

impl Fall {
    fn new(into: Coord) -> Self {
        Self {
            into,
            speed: 0,
            dropped: 0,
            bruised: false,
        }
    }
}

fn cell_of(apple: &Apple) -> Coord {
    Apple::at(apple.position).cell
}

/// For the diamond, which stops above a cell that has an apple.
pub fn update_cells(field: &mut Field) {
    for apple in &mut field.apples {
        apple.cell = cell_of(apple);
    }
}

/// Ends the frame's movement. Says whether every apple has stayed at rest where it was.
pub fn move_apples(field: &mut Field, falls: &mut Vec<Fall>) -> bool {
    falls.resize(field.apples.len(), Fall::new(Coord::new(0, 0)));
    let mut still = 0;
    for index in 0..falls.len() {
        field.apples[index].begin_turn();
        losing_call(field, |field| match field.apples[index].stage {
            Stage::Resting | Stage::Rocking => {
                still += usize::from(rest_or_rock(field, index, falls))
            }
            Stage::Falling(_) => fall(field, index, falls),
            _ => field.rot(index),
        });
    }
    let mut apples = field.apples.iter();
    falls.retain(|_| apples.next().is_some_and(|it| it.stage != Stage::Gone));
    field.remove_the_gone();
    still == field.apples.len() && field.apples.iter().all(|it| it.stage == Stage::Resting)
}

/// Says whether it stays where it is.
fn rest_or_rock(field: &mut Field, index: usize, falls: &mut [Fall]) -> bool {
    let (position, cell) = (field.apples[index].position, cell_of(&field.apples[index]));
    let Some(below) = cell.below() else {
        split(field, index);
        return false;
    };
    let offset = position - cell.position();
    let rising = field.ground.reach_into(below, Direction::Down);
    let opening = opening_below(&field.ground, cell, offset.x)
        .or(below.below().filter(|_| offset.y + rising >= PITCH + GAP));
    let over_shaft = field.ground.reach(cell, Direction::Down) > offset.y;
    let gnome_stands = !matches!(field.gnome.pose, Pose::Squashed(_));
    let is_held = offset.y == 0 && opening.is_none() && !over_shaft
        || gnome_stands && holds_up(field.gnome.position(), position)
        || field.is_held_by_monster(position);
    match opening {
        _ if is_held => field.apples[index].enter(Stage::Resting),
        _ if over_shaft => falls[index] = start_fall(field, index, cell),
        Some(opening) => {
            if field.rock(index) {
                let into = if opening.row > below.row {
                    opening
                } else {
                    cell
                };
                falls[index] = start_fall(field, index, into);
            }
        }
        None => {
            field.apples[index].enter(Stage::Resting);
            field.apples[index].position.y += 1;
        }
    }
    is_held
}

/// The open cell in the next row that takes an apple `dx` off the centre of `cell`.
fn opening_below(ground: &Ground, cell: Coord, dx: i32) -> Option<Coord> {
    let below = cell.below()?;
    if ground.is_open(below) {
        return Some(below);
    }
    [Direction::Left, Direction::Right]
        .into_iter()
        .filter_map(|side| {
            let reach = ground.reach_into(below, side);
            let diagonal = below.neighbour(side).filter(|&it| ground.is_open(it))?;
            Some((reach + Position::new(dx, 0).along(side), diagonal))
        })
        .filter(|&(overhang, _)| overhang > OVERHANG)
        .max()
        .map(|(_, diagonal)| diagonal)
}

fn split(field: &mut Field, index: usize) {
    field.split(index);
    field.apples[index].ghost = 0;
}

/// It renews a panic that has already begun.
fn spread_panic(field: &mut Field, cell: Coord) {
    for monster in field.normals_under(cell) {
        monster.panic = PANIC_MOVES;
    }
}

fn start_fall(field: &mut Field, index: usize, into: Coord) -> Fall {
    field.apples[index].enter(Stage::Falling(falling::Fall::default()));
    field.events.push(Event::AppleFalls);
    spread_panic(field, into);
    field.squash_shoved(index);
    Fall::new(into)
}

fn fall(field: &mut Field, index: usize, falls: &mut [Fall]) {
    let from = field.apples[index].position;
    falls[index].speed = (falls[index].speed + ACCELERATION).min(TOP_SPEED);
    if hits_apple(field, index, falls) {
        return;
    }
    let fall = &mut falls[index];
    let y = from.y + fall.speed;
    let floor = break_through(field, Position::new(from.x, y), fall);
    let to = Position::new(
        drift(&field.ground, from, fall),
        floor.map_or(y, |floor| floor.max(from.y)),
    );
    field.apples[index].position = to;
    fall.dropped += to.y - from.y;
    field.squash_figures(index);

    let apple = &mut field.apples[index];
    if floor.is_none() || apple.stage == Stage::Gone {
        return;
    }
    let loaded = apple.carries_gnome || !apple.victims.is_empty();
    let on_bottom_row = cell_of(apple).below().is_none();
    if fall.bruised || fall.dropped >= MAX_SAFE_DROP || loaded || on_bottom_row {
        split(field, index);
    } else {
        apple.enter(Stage::Resting);
        field.events.push(Event::AppleLands);
    }
}

/// Its next x: towards the centre of its cell while the tunnel there is too narrow for it.
fn drift(ground: &Ground, from: Position, fall: &mut Fall) -> i32 {
    let nearest = Coord::new(Coord::nearest(from).column, fall.into.row);
    if ground.is_open(nearest) {
        fall.into = nearest;
    }
    let offset = from - fall.into.position();
    let side = Direction::of_x(offset.x);
    let room = match ground.is_open(fall.into) {
        true if offset.y > 0 => 0,
        true => ground.reach(fall.into, side),
        false => PITCH,
    };
    from.moved(side, -(offset.x.abs() - room).clamp(0, DRIFT)).x
}

/// Follows the apple into the cells that a move `to` reaches, smashing thin floors. Gives the
/// level of the floor if the move would pass one that holds.
fn break_through(field: &mut Field, to: Position, fall: &mut Fall) -> Option<i32> {
    while to.y > fall.into.position().y {
        let cell = Coord::new(Coord::nearest(to).column, fall.into.row);
        if let Some(next) = opening_below(&field.ground, cell, to.x - cell.position().x) {
            if field.ground.linked(cell, Direction::Down).is_none() {
                smash_floor(field, cell, next, to.x);
                spread_panic(field, next);
            }
            fall.into = next;
            continue;
        }
        let stub = field.ground.reach(cell, Direction::Down);
        let floor = cell.position().y + stub;
        if to.y <= floor {
            break;
        }
        let is_thin = |&below: &Coord| {
            stub > 0 && stub + field.ground.reach_into(below, Direction::Down) >= PITCH
        };
        let Some(below) = cell.below().filter(is_thin) else {
            return Some(floor);
        };
        field.ground.open(below);
        spread_panic(field, below);
    }
    None
}

fn smash_floor(field: &mut Field, cell: Coord, next: Coord, x: i32) {
    let dx = (x - cell.position().x) / STEP * STEP;
    let above = cell.position().moved(Direction::Right, dx);
    let in_corridor = |position| field.ground.corridor_at(position).is_some();
    if dx != 0 && in_corridor(above) && in_corridor(above.moved(Direction::Down, PITCH)) {
        field.ground.make_hole(above);
    } else if field.ground.is_open(cell) && next.column == cell.column {
        field.ground.link(cell, Direction::Down);
    }
}

/// Halts it if its next move would take it too close to an apple below. Says whether it did.
fn hits_apple(field: &mut Field, index: usize, falls: &mut [Fall]) -> bool {
    let upper = &field.apples[index];
    let Some(hit) = field.apples.iter().position(|lower| {
        let offset = lower.position - upper.position;
        let buried = lower.stage == Stage::Resting && !field.ground.is_open(cell_of(lower));
        (1..=APPLE_CLEARANCE + falls[index].speed).contains(&offset.y)
            && offset.x.abs() <= 31
            && lower.stage != Stage::Gone
            && !buried
    }) else {
        return false;
    };
    match field.apples[hit].stage {
        _ if upper.is_ghost() => {}
        Stage::Resting | Stage::Rocking => split(field, hit),
        Stage::Falling(_) => falls[hit].bruised = true,
        _ => {}
    }
    if falls[index].dropped > MAX_SAFE_DROP && !field.apples[hit].is_ghost() {
        split(field, index);
    } else {
        (falls[index].speed, falls[index].dropped) = (0, 0);
    }
    true
}
