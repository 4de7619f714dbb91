//! The one frame loop, and what it offers a game: clock, input, scale, sound and recording.

mod clock;
mod frame_loop;
#[cfg(feature = "internals")]
pub mod fuzz;
mod game;
mod key_help;
mod program;
mod recording;
mod scale;
mod session;
mod showcase;
mod signals;
mod sound;
mod start;
#[cfg(test)]
pub mod testing;
mod tune;
mod waker;
mod windows;

pub use game::{Context, Game, KeyHelp, Pace, Request, Tick};
pub use program::{CheckOutput, Checker, Launch, Program, Replayer};
pub use recording::Recording;
pub use session::{Outcomes, Session, SessionOptions, replay};
pub use showcase::{Cap, Card, Control, Showcase, Standing};
pub use start::play;
pub use tune::{Note, Tune, Wave};
pub use waker::Waker;

pub use crate::ui::Dialog;
pub use crate::x11::{Cursor, WantedColour};
