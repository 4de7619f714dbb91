//! Where each figure is on the XPM sheets, and how it is turned.
//!
//! A sheet's frames stand side by side and face right.

use super::Gender;
use super::figure::{AppleLook, Breed, Figure, Stance, Step, TitleLetter};
use crate::games::mris::rules::{Facing, Letter, Side};
use crate::gfx::Picture;

pub const HEDGES: &str = include_str!("hedges.xpm");

/// The side of a cell, and the width of most frames.
const CELL: i32 = 32;
/// The gnome's frames without the ball, which come before the same ones with it.
const GNOME_FRAMES: u8 = 8;

/// The sheets that differ between the genders.
pub struct Cast {
    gnome: &'static str,
    spin: &'static str,
    normal: &'static str,
    muncher: &'static str,
    drone: &'static str,
    letter_monster: &'static str,
    eating: &'static str,
    squashed: &'static str,
    pub icon: &'static str,
}

macro_rules! cast {
    ($folder:literal) => {
        Cast {
            gnome: include_str!(concat!($folder, "/gnome.xpm")),
            spin: include_str!(concat!($folder, "/spin.xpm")),
            normal: include_str!(concat!($folder, "/normal.xpm")),
            muncher: include_str!(concat!($folder, "/muncher.xpm")),
            drone: include_str!(concat!($folder, "/drone.xpm")),
            letter_monster: include_str!(concat!($folder, "/letter-monster.xpm")),
            eating: include_str!(concat!($folder, "/eating.xpm")),
            squashed: include_str!(concat!($folder, "/squashed.xpm")),
            icon: include_str!(concat!($folder, "/icon.xpm")),
        }
    };
}

impl Cast {
    pub fn of(gender: Gender) -> &'static Self {
        match gender {
            Gender::Mris => &cast!("mris"),
            Gender::Msit => &cast!("msit"),
        }
    }
}

/// One frame of a sheet.
pub struct Frame {
    pub sheet: &'static str,
    pub index: u8,
    pub width: i32,
}

impl Frame {
    fn cell(sheet: &'static str, index: u8) -> Self {
        Self::new(sheet, index, CELL)
    }

    fn new(sheet: &'static str, index: u8, width: i32) -> Self {
        Self {
            sheet,
            index,
            width,
        }
    }

    pub fn of(figure: Figure, gender: Gender) -> Self {
        let cast = Cast::of(gender);
        match figure {
            Figure::Gnome { stance, step, ball } => {
                let pair = match stance {
                    Stance::Walk(_) => 0,
                    Stance::Push(_) => 1,
                    Stance::Rest(_) => 2,
                    Stance::Cheer => 3,
                };
                Self::cell(
                    cast.gnome,
                    u8::from(ball) * GNOME_FRAMES + in_pair(pair, step),
                )
            }
            Figure::Spin(picture) => match gender {
                Gender::Mris => Self::cell(cast.spin, 0),
                Gender::Msit => Self::cell(cast.spin, picture % 2),
            },
            Figure::Monster(Breed::Normal, _, step) => Self::cell(cast.normal, step as u8),
            Figure::Monster(Breed::Muncher, _, step) => Self::cell(cast.muncher, step as u8),
            Figure::Monster(Breed::Drone, _, step) => Self::cell(cast.drone, step as u8),
            Figure::Den => Self::cell(cast.normal, 2),
            Figure::LetterMonster(step) => Self::cell(cast.letter_monster, step as u8),
            Figure::Eating(step) => Self::cell(cast.eating, step as u8),
            Figure::Squashed(victim, _) => Self::cell(cast.squashed, victim as u8),
            Figure::Ball => Self::new(include_str!("shared/ball.xpm"), 0, 7),
            Figure::Cherries => Self::cell(include_str!("shared/cherries.xpm"), 0),
            Figure::Apple(AppleLook::Decayed) => {
                Self::new(include_str!("shared/apple-decayed.xpm"), 0, 48)
            }
            Figure::Apple(AppleLook::Rotten) => {
                Self::new(include_str!("shared/apple-rotten.xpm"), 0, 48)
            }
            Figure::Apple(look) => Self::cell(include_str!("shared/apple.xpm"), look as u8),
            Figure::Diamond(sparkle) => {
                let index = sparkle.map_or(0, |(place, step)| 1 + in_pair(place as u8, step));
                Self::cell(include_str!("shared/diamond.xpm"), index)
            }
            Figure::Prize(prize) => Self::cell(include_str!("shared/prizes.xpm"), prize as u8),
            Figure::Seat => Self::cell(include_str!("shared/seat.xpm"), 0),
            Figure::Title(letter, weight) => {
                let index = weight as u8 * TitleLetter::ALL.len() as u8 + letter as u8;
                Self::cell(include_str!("shared/title.xpm"), index)
            }
            Figure::Extra(letter, weight) => {
                let index = weight as u8 * Letter::ALL.len() as u8 + letter as u8;
                Self::new(include_str!("shared/extra.xpm"), index, 16)
            }
            Figure::Digit(number) => Self::new(include_str!("shared/digits.xpm"), number % 10, 8),
        }
    }
}

fn in_pair(pair: u8, step: Step) -> u8 {
    2 * pair + step as u8
}

/// Turns a figure's frame the way the figure faces. No frame that turns has lettering on it.
pub fn oriented(figure: Figure, frame: Picture) -> Picture {
    let facing = match figure {
        Figure::Gnome {
            stance: Stance::Walk(facing),
            ..
        }
        | Figure::Monster(_, facing, _) => facing,
        Figure::Gnome {
            stance: Stance::Push(side) | Stance::Rest(side),
            ..
        }
        | Figure::Squashed(_, side) => side.into(),
        Figure::Spin(picture) => return frame.turned(picture / 2),
        _ => Facing::Right,
    };
    match facing {
        Facing::Right => frame,
        Facing::Down(Side::Left) => frame.turned(1),
        Facing::Up(Side::Right) => frame.turned(3),
        Facing::Left => frame.mirrored(),
        Facing::Up(Side::Left) => frame.mirrored().turned(1),
        Facing::Down(Side::Right) => frame.mirrored().turned(3),
    }
}
