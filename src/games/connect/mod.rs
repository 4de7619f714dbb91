//! X-Wins, after Mario Dannebauer's Amiga game.

mod app;
mod art;
mod dialogs;
pub mod engine;
#[cfg(feature = "internals")]
pub mod fuzz;
mod keys;
mod remote;
mod review;
mod rules;
mod searcher;
mod settings;
mod showcase;
pub mod solve;
mod sounds;
mod view;
mod words;

use crate::host::{Program, Replayer, midend};

pub static PROGRAM: Program = Program {
    names: &["xwins"],
    title: "X-Wins",
    icon: art::icon,
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    start: midend::start::<app::App>,
    replayer: Some(Replayer::of::<app::App>()),
    checkers: &[],
    scores: None,
};
