//! A frame as one line of text, for `xarcade replay --trace`.

use super::apple::{Apple, Stage};
use super::ball::Ball;
use super::field::Field;
use super::geometry::{Direction, Position};
use super::gnome::{Gnome, Pose};
use super::monster::{Kind, Monster};

/// `gnome | ball | apples | monsters`
pub(super) fn line(field: &Field) -> String {
    let apples: Vec<_> = field.apples.iter().map(apple).collect();
    let monsters: Vec<_> = field.monsters.iter().map(monster).collect();
    let parts = [
        gnome(&field.gnome),
        ball(&field.ball),
        apples.join(" "),
        monsters.join(" "),
    ];
    parts.join(" | ").trim_end().to_owned()
}

fn point(Position { x, y }: Position) -> String {
    format!("{x},{y}")
}

fn gnome(gnome: &Gnome) -> String {
    let heading = match gnome.walker.heading() {
        Direction::Up => 'U',
        Direction::Down => 'D',
        Direction::Left => 'L',
        Direction::Right => 'R',
    };
    match gnome.pose {
        Pose::Squashed(_) => "flat".to_owned(),
        _ => format!("{},{heading}", point(gnome.position())),
    }
}

fn ball(ball: &Ball) -> String {
    match ball {
        Ball::Held => "held".to_owned(),
        Ball::Flying(flight) => point(flight.centre),
        Ball::Burst { .. } => "away".to_owned(),
    }
}

fn apple(apple: &Apple) -> String {
    let stage = match apple.stage {
        Stage::Resting => 'r',
        Stage::Rocking => 'k',
        Stage::Falling(_) => 'f',
        Stage::Split => 's',
        Stage::Decayed => 'd',
        Stage::Rotten | Stage::Gone => 'o',
    };
    format!("{},{stage}", point(apple.position))
}

fn monster(monster: &Monster) -> String {
    let kind = match monster.kind {
        Kind::Normal => 'n',
        Kind::Muncher => 'm',
        Kind::Letter(_) => 'l',
        Kind::Drone => 'd',
    };
    format!("{kind}{}", point(monster.position()))
}
