//! The one frame loop, and what it offers a game: clock, input, scale, sound and recording.

mod game;
mod recording;
mod session;
mod sound;
mod tune;
mod waker;

pub use game::{Cursor, Dialog, Game, Host, KeyHelp, Pace, Request, Tick};
pub use recording::Recording;
pub use session::{Outcomes, Session, SessionOptions, replay};
pub use tune::{Note, Tune, Wave};
pub use waker::Waker;
