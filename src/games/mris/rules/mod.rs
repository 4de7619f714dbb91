//! The rules of Mr Is. Units are pixels of the unscaled window, and frames.
//!
//! [`Game`] holds the phase and the lives, and its [`Field`] everything in the garden. Each part of
//! a frame is a method of `Field`, in the file of the thing that it moves. [`Ground`], [`Walker`],
//! [`Distances`], [`Flight`] and [`Extra`] also work alone, for the demonstration screens.
//! The procedures that version 1 had instead are in `v1`.

mod apple;
mod ball;
mod controls;
mod den;
mod diamond;
mod extra;
mod field;
mod game;
mod geometry;
mod gnome;
mod ground;
mod history;
mod interlude;
mod monster;
mod paths;
mod prize;
mod score;
mod setup;
mod steering;
#[cfg(test)]
mod tests;
mod trace;
mod v1;
mod walker;

use serde::{Deserialize, Serialize};

pub use apple::{Apple, Stage, Victim};
pub use ball::{BURST_FRAMES, Ball, FIRST_CATCH, Flight, Fragments, GATHER_FRAMES};
pub use den::DenPicture;
pub use diamond::Diamond;
pub use extra::{Extra, Letter};
pub use field::Field;
pub use game::{FRAME_PERIOD, Game, Phase, REVEAL_PERIOD, REVEAL_STEPS, revealed, spin_picture};
pub use geometry::{Direction, Directions, Facing, GAP, Grid, PITCH, Position, SIZE, STEP, Side};
pub use gnome::{CHERRIES_IN_A_RUN, FRAMES_PER_PICTURE, Pose};
pub use ground::Ground;
pub use history::Ending;
pub use interlude::{
    Actor, DiamondScene, ExtraLifeScene, HistoryLine, Interlude, spare_life_position,
};
pub use monster::Kind;
pub use paths::Distances;
pub use prize::{FadeTarget, Prize};
pub use score::{FULL_SPEED, PopUp};
pub use setup::{Gender, Setup};
pub use walker::{Gait, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// One step of whatever phase the game is in.
    Frame,
    /// The direction keys now held.
    Keys(Directions),
    /// The throw key goes down or comes up. A press also skips the reveal, a settled wind-down,
    /// the spin or an interlude.
    Throw(bool),
    /// The measured length of a frame, in 1024ths of what it should be. It scales later awards.
    Ratio(u32),
    /// Gives up the game, which ends after the spin.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The gnome takes a cherry, whose place in its run is from 1 to [`CHERRIES_IN_A_RUN`].
    Cherry {
        place: u8,
    },
    /// A muncher takes one.
    CherryEaten,
    BallThrown,
    BallCaught,
    /// It bursts without hitting anything.
    BallBurst,
    /// Its pieces have gathered in the gnome's hand.
    BallReturned,
    AppleRocks,
    AppleFalls,
    /// It lands whole.
    AppleLands,
    AppleSplits,
    AppleEaten,
    MonsterReleased,
    MonsterShot(Kind),
    MonsterSquashed(Kind),
    LetterMonsterOut,
    LetterWon(Letter),
    PrizeTaken(Prize),
    Thaw,
    DiamondAppears,
    DiamondTaken,
    GnomeCaught,
    GnomeSquashed,
    /// The death spin begins.
    Spin,
    /// Play stops with the gnome alive.
    GardenWon(Ending),
    /// An interlude begins.
    Interlude(Interlude),
    /// The life is added, as its interlude ends.
    ExtraLife,
    /// The reveal of any garden but the game's first begins.
    GardenBegins,
    GameOver,
}
