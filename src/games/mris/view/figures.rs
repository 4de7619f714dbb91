//! Which sprite shows each thing that the rules know of.

use crate::games::mris::art::{AppleLook, Breed, Casualty, Figure, Sparkle, Stance, Step, Weight};
use crate::games::mris::rules::{
    Apple, Extra, FRAMES_PER_PICTURE, Facing, Kind, Letter, Pose, Stage, Victim,
};

pub fn step(picture: usize) -> Step {
    Step::nth(picture as u32)
}

pub fn gnome(pose: Pose, facing: Facing, step: Step, ball: bool) -> Figure {
    let stance = match pose {
        Pose::Pushing if !facing.heading().is_vertical() => Stance::Push(facing.side()),
        Pose::Cheering => Stance::Cheer,
        Pose::Squashed(_) => return Figure::Squashed(Casualty::Gnome, facing.side()),
        _ => Stance::Walk(facing),
    };
    Figure::Gnome { stance, step, ball }
}

/// The gnome with his ball, after walking for `frames`.
pub fn gnome_walking(facing: Facing, frames: u32) -> Figure {
    gnome(
        Pose::Walking,
        facing,
        Step::nth(frames / FRAMES_PER_PICTURE),
        true,
    )
}

/// A monster after walking for `frames`.
pub fn walker(breed: Breed, facing: Facing, frames: u32) -> Figure {
    Figure::Monster(breed, facing, Step::nth(frames / FRAMES_PER_PICTURE))
}

pub fn monster(kind: Kind, facing: Facing, step: Step) -> Figure {
    let breed = match kind {
        Kind::Normal => Breed::Normal,
        Kind::Muncher => Breed::Muncher,
        Kind::Drone => Breed::Drone,
        Kind::Letter(_) => return Figure::LetterMonster(step),
    };
    Figure::Monster(breed, facing, step)
}

pub fn victim(victim: Victim) -> Figure {
    let kind = match victim.kind {
        Kind::Normal => Casualty::Normal,
        Kind::Muncher => Casualty::Muncher,
        Kind::Drone => Casualty::Drone,
        Kind::Letter(_) => Casualty::LetterMonster,
    };
    Figure::Squashed(kind, victim.facing.side())
}

pub fn apple(apple: &Apple) -> Figure {
    Figure::Apple(match (apple.stage, apple.is_ghost(), apple.is_tilted()) {
        (Stage::Split, ..) => AppleLook::Split,
        (Stage::Decayed, ..) => AppleLook::Decayed,
        (Stage::Rotten | Stage::Gone, ..) => AppleLook::Rotten,
        (_, false, false) => AppleLook::Whole,
        (_, false, true) => AppleLook::Tilted,
        (_, true, false) => AppleLook::FaintWhole,
        (_, true, true) => AppleLook::FaintTilted,
    })
}

pub fn diamond(sparkle: usize, frame: u32) -> Figure {
    Figure::Diamond(Some((Sparkle::ALL[sparkle], Step::nth(frame))))
}

pub fn extra_letter(letter: Letter, extra: &Extra) -> Figure {
    let weight = if extra.is_won(letter) {
        Weight::Bold
    } else {
        Weight::Faint
    };
    Figure::Extra(letter, weight)
}
