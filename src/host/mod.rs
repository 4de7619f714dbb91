//! The frame loop (clock, input, windows, zoom, sound), and the midend that games run on.

mod app;
mod child;
mod clock;
mod frame_loop;
mod language;
#[cfg(test)]
pub mod language_tests;
pub mod midend;
mod program;
mod showcase;
mod signals;
mod sizing;
mod sound;
mod start;
mod waker;
mod windows;
mod words;

pub use app::{App, Context, DEFAULT_TICK, Pace, Request, Tick};
pub use child::{Child, Exit};
pub use language::domains_of;
pub use program::{CheckOutput, Checker, Launch, Program, Replayer};
pub use showcase::{Cap, Card, Control, Showcase, Standing};
pub use sizing::ZoomChange;
#[cfg(test)]
pub use sound::testing as sound_testing;
pub use sound::{Note, Tune, Volume, VolumeChange, Wave};
pub use start::run;
pub use waker::Waker;

pub use crate::ui::Dialog;
pub use crate::x11::{Cursor, WantedColour};
