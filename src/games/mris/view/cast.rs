//! Which sprite shows each thing that the rules know of.

use crate::games::mris::art::{self, AppleLook, Figure, Sparkle, Step, Victim, Walker, Weight};
use crate::games::mris::rules::{
    self, Apple, Direction, Extra, FRAMES_PER_PICTURE, Facing, Kind, Letter, Prize, Side, Stage,
};

impl From<Facing> for art::Facing {
    fn from(facing: Facing) -> Self {
        match facing {
            Facing::Left => Self::Left,
            Facing::Right => Self::Right,
            Facing::Up(Side::Left) => Self::UpFeetLeft,
            Facing::Up(Side::Right) => Self::UpFeetRight,
            Facing::Down(Side::Left) => Self::DownFeetLeft,
            Facing::Down(Side::Right) => Self::DownFeetRight,
        }
    }
}

pub fn step(picture: usize) -> Step {
    Step::nth(picture as u32)
}

/// The way that a figure looks when it is upright.
pub fn side(facing: Facing) -> art::Side {
    match facing {
        Facing::Left | Facing::Up(Side::Left) | Facing::Down(Side::Right) => art::Side::Left,
        _ => art::Side::Right,
    }
}

pub fn gnome(pose: rules::Pose, facing: Facing, step: Step, ball: bool) -> Figure {
    let pose = match pose {
        rules::Pose::Pushing if !Direction::is_vertical(facing.heading()) => {
            art::Pose::Push(side(facing))
        }
        rules::Pose::Cheering => art::Pose::Cheer,
        rules::Pose::Squashed(_) => return Figure::Squashed(Victim::Gnome, side(facing)),
        _ => art::Pose::Walk(facing.into()),
    };
    Figure::Gnome { pose, step, ball }
}

/// The gnome with his ball, after walking for `frames`.
pub fn gnome_walking(facing: Facing, frames: u32) -> Figure {
    gnome(
        rules::Pose::Walking,
        facing,
        Step::nth(frames / FRAMES_PER_PICTURE),
        true,
    )
}

/// A monster after walking for `frames`.
pub fn walker(kind: Walker, facing: Facing, frames: u32) -> Figure {
    Figure::Monster(kind, facing.into(), Step::nth(frames / FRAMES_PER_PICTURE))
}

pub fn monster(kind: Kind, facing: Facing, step: Step) -> Figure {
    let walker = match kind {
        Kind::Normal => Walker::Normal,
        Kind::Muncher => Walker::Muncher,
        Kind::Drone => Walker::Drone,
        Kind::Letter(_) => return Figure::LetterMonster(step),
    };
    Figure::Monster(walker, facing.into(), step)
}

pub fn victim(victim: rules::Victim) -> Figure {
    let kind = match victim.kind {
        Kind::Normal => Victim::Normal,
        Kind::Muncher => Victim::Muncher,
        Kind::Drone => Victim::Drone,
        Kind::Letter(_) => Victim::LetterMonster,
    };
    Figure::Squashed(kind, side(victim.facing))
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

pub fn prize(prize: Prize) -> Figure {
    Figure::Prize(art::Prize::ALL[prize as usize])
}

pub fn extra_letter(letter: Letter, extra: &Extra) -> Figure {
    let weight = if extra.is_won(letter) {
        Weight::Bold
    } else {
        Weight::Faint
    };
    Figure::Extra(art::ExtraLetter::ALL[letter as usize], weight)
}
