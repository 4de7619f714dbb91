//! The ball is thrown before the monsters move, and bounces off whichever pixels are undug.

use crate::games::mris::garden::Coord;
use crate::games::mris::rules::Event;
use crate::games::mris::rules::apple::Apple;
use crate::games::mris::rules::ball::{Ball, Danger, Flight};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions, Position, SIZE, STEP};

/// Says whether there was room to throw.
pub fn throw(field: &mut Field) -> bool {
    let thrower = field.gnome.walker;
    let mut flight = Flight::leaving(&thrower, thrower.cell);
    let beyond = flight.centre.moved(thrower.heading(), STEP);
    if !field.ground.is_dug(flight.centre) && !field.ground.is_dug(beyond) {
        return false;
    }
    flight.cell = cell_of(flight.centre);
    field.ball = Ball::Flying(flight);
    spread_danger(
        field,
        thrower.cell.neighbour(thrower.heading()),
        thrower.cell,
    );
    field.events.push(Event::BallThrown);
    true
}

/// None spreads from a closed cell, or from the gnome's.
fn spread_danger(field: &mut Field, from: Option<Coord>, left: Coord) {
    match from.filter(|&from| field.ground.is_open(from) && from != field.gnome.walker.cell) {
        Some(from) => field.spread_danger(from, left),
        None => field.danger = Danger::none(),
    }
}

fn cell_of(centre: Position) -> Coord {
    Coord::nearest(centre - Position::default().centre())
}

/// A pinched ball still hits, and even a dead gnome catches.
pub fn move_ball(field: &mut Field) {
    let Ball::Flying(mut flight) = field.ball.clone() else {
        return field.move_ball();
    };
    let start = flight.centre;
    // It may start in a thin wall, which does not pinch it on its first step.
    let is_leaving_wall = flight.age == 1 && !field.ground.is_dug(start);
    let is_whole = flight.age == 0
        || step(field, &mut flight, is_leaving_wall) && step(field, &mut flight, false);
    flight.swept = (start.min(flight.centre), start.max(flight.centre));
    let cell = cell_of(flight.centre);
    if cell != flight.cell && field.ground.is_open(cell) {
        spread_danger(field, Some(cell), flight.cell);
        flight.cell = cell;
    }
    field.end_flight_frame(flight, true);
    if !is_whole {
        field.burst_ball();
    }
}

/// Says whether it is still whole.
fn step(field: &mut Field, flight: &mut Flight, is_leaving_wall: bool) -> bool {
    let centre = flight.centre;
    let blocked = |by: Position| {
        !field.ground.is_dug(centre + by)
            || field.apples.iter().any(|apple| deflects(apple, centre, by))
    };
    let walls = Directions::ALL.filter(|way| blocked(Position::default().moved(way, STEP)));
    let pinched = |way: Direction| walls.contains(way) && walls.contains(way.opposite());
    if !is_leaving_wall && (pinched(Direction::Left) || pinched(Direction::Up)) {
        return false;
    }
    if blocked(flight.velocity) {
        flight.bounce(
            walls.and(Directions::towards(flight.velocity)),
            &mut field.rng,
        );
    }
    flight.centre = centre + flight.velocity;
    true
}

/// Whether `apple` stops a ball at `centre` from moving `by`.
fn deflects(apple: &Apple, centre: Position, by: Position) -> bool {
    let inside = |pixel: Position| {
        let offset = pixel - apple.position;
        (0..SIZE).contains(&offset.x) && (0..SIZE).contains(&offset.y)
    };
    if !apple.stops_ball() || !inside(centre + by) {
        return false;
    }
    // Heading down and left, only the sideways part counts.
    let down_left = by.x < 0 && by.y > 0;
    if !inside(centre) {
        return !(down_left && centre.y < apple.position.y);
    }
    let to_middle = apple.position.centre() - centre;
    by.x * to_middle.x > 0 || by.y * to_middle.y > 0 && !down_left
}
