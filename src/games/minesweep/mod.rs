//! Minesweeper, after Ashley Roll's xminesweep.

mod app;
mod art;
mod commands;
mod dialogs;
#[cfg(feature = "internals")]
pub mod fuzz;
mod game_id;
pub mod guess;
mod presets;
pub mod rules;
mod scores;
mod settings;
mod showcase;
mod sounds;
mod statistics;
mod view;
mod words;

use crate::host::{Program, Replayer, midend};

pub static PROGRAM: Program = Program {
    names: &["xminesweep"],
    title: "XMinesweep",
    icon: || art::icon(false),
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    scores: Some(&scores::SPEC),
    start: midend::start::<app::App>,
    replayer: Some(Replayer::of::<app::App>()),
    checkers: &[],
};
