//! Gnome Robots II.

mod app;
mod art;
mod cfg;
mod check;
mod data_files;
mod dialogs;
#[cfg(feature = "internals")]
pub mod fuzz;
mod game_types;
mod key_set;
mod keys;
mod rules;
mod scores;
mod settings;
mod sheet;
mod showcase;
mod sounds;
mod themes;
mod view;
mod words;

use crate::host::{Program, Replayer, midend};

pub static PROGRAM: Program = Program {
    names: &["gnobots2"],
    title: "Robots II",
    icon: art::icon,
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    scores: Some(&scores::SPEC),
    start: midend::start::<app::App>,
    replayer: Some(Replayer::of::<app::App>()),
    checkers: check::CHECKERS,
};
