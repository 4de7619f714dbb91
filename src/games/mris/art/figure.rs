//! The name of every sprite.

use super::Gender;
use crate::games::mris::rules::{Facing, Letter, Prize, Side};
use crate::gfx::Point;

/// Declares a plain enum with `ALL`, in the order of the frames on its sheet.
macro_rules! listed {
    ($(#[$doc:meta])* $name:ident: $($variant:ident),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($variant),+
        }

        impl $name {
            pub const ALL: [Self; [$(Self::$variant),+].len()] = [$(Self::$variant),+];
        }
    };
}

listed! {
    /// Which of a pair of pictures.
    Step: First, Second
}
listed! {
    /// The monsters that turn to face the way they walk.
    Breed: Normal, Muncher, Drone
}
listed!(Casualty: Gnome, Normal, Muncher, LetterMonster, Drone);
listed!(AppleLook: Whole, Tilted, Split, FaintWhole, FaintTilted, Decayed, Rotten);
listed! {
    /// Where the diamond catches the light.
    Sparkle: TopLeft, TopRight, Below
}
listed!(TitleLetter: M, R, I, S, T);
listed! {
    /// A letter is bold once won or in place. Until then it is faint, or in the title an outline.
    Weight: Bold, Faint
}

impl Step {
    /// The picture to show after `count` changes.
    pub fn nth(count: u32) -> Self {
        Self::ALL[count as usize % Self::ALL.len()]
    }
}

impl TitleLetter {
    pub fn word(gender: Gender) -> [Self; 4] {
        match gender {
            Gender::Mris => [Self::M, Self::R, Self::I, Self::S],
            Gender::Msit => [Self::M, Self::S, Self::I, Self::T],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Walk(Facing),
    Push(Side),
    Rest(Side),
    Cheer,
}

/// A sprite. Each is 32 x 32 unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Gnome {
        stance: Stance,
        step: Step,
        ball: bool,
    },
    /// The death spin, which repeats after [`Figure::SPIN_PICTURES`].
    Spin(u8),
    Monster(Breed, Facing, Step),
    Den,
    /// Its chest is blank, to take a [`Figure::Extra`].
    LetterMonster(Step),
    /// The mouth is open in the first step.
    Eating(Step),
    /// 32 x 8.
    Squashed(Casualty, Side),
    /// 7 x 7; also a fragment of the burst ball.
    Ball,
    Cherries,
    /// Decayed is 48 x 24 and rotten 48 x 16.
    Apple(AppleLook),
    Diamond(Option<(Sparkle, Step)>),
    Prize(Prize),
    /// 32 x 8.
    Seat,
    Title(TitleLetter, Weight),
    /// 16 x 16.
    Extra(Letter, Weight),
    /// The last decimal digit of the number, 8 x 16.
    Digit(u8),
}

impl Figure {
    pub const SPIN_PICTURES: u8 = 8;

    /// Where the sprite's corner goes, from that of the 32 x 32 box it belongs to: a squashed
    /// figure lies on the floor, a letter on its monster's chest, the seat under the gnome.
    pub fn offset(self) -> Point {
        match self {
            Self::Squashed(..) => Point::new(0, 24),
            Self::Apple(AppleLook::Decayed) => Point::new(-8, 8),
            Self::Apple(AppleLook::Rotten) => Point::new(-8, 16),
            Self::Seat => Point::new(0, 31),
            Self::Extra(..) => Point::new(8, 10),
            Self::Ball => Point::new(13, 13),
            Self::Digit(_) => Point::new(12, 8),
            _ => Point::ORIGIN,
        }
    }

    /// Every sprite, with those that can turn facing one way: the sheet that `-sprites` shows.
    pub fn all(facing: Facing) -> Vec<Self> {
        let side = facing.side();
        let mut all = Vec::new();
        for ball in [true, false] {
            for stance in [
                Stance::Walk(facing),
                Stance::Push(side),
                Stance::Rest(side),
                Stance::Cheer,
            ] {
                all.extend(Step::ALL.map(|step| Self::Gnome { stance, step, ball }));
            }
        }
        all.extend((0..Self::SPIN_PICTURES).map(Self::Spin));
        all.push(Self::Den);
        for breed in Breed::ALL {
            all.extend(Step::ALL.map(|step| Self::Monster(breed, facing, step)));
        }
        all.extend(Step::ALL.map(Self::LetterMonster));
        all.extend(Step::ALL.map(Self::Eating));
        all.extend(Casualty::ALL.map(|casualty| Self::Squashed(casualty, side)));
        all.extend([Self::Seat, Self::Ball, Self::Cherries]);
        all.extend(AppleLook::ALL.map(Self::Apple));
        all.push(Self::Diamond(None));
        for sparkle in Sparkle::ALL {
            all.extend(Step::ALL.map(|step| Self::Diamond(Some((sparkle, step)))));
        }
        all.extend(Prize::ALL.map(Self::Prize));
        for weight in Weight::ALL {
            all.extend(TitleLetter::ALL.map(|letter| Self::Title(letter, weight)));
            all.extend(Letter::ALL.map(|letter| Self::Extra(letter, weight)));
        }
        all.extend((0..10).map(Self::Digit));
        all
    }
}
