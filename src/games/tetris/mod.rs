//! WBTRIS, after the Amiga game by Ralf Pieper and Dirk Böhmer.

mod app;
mod art;
mod commands;
mod dialogs;
#[cfg(feature = "internals")]
pub mod fuzz;
mod rules;
mod scores;
mod settings;
mod showcase;
mod sounds;
mod tiles;
mod view;
mod words;

use crate::host::{Checker, Program, Replayer, midend};

pub static PROGRAM: Program = Program {
    names: &["wbtris"],
    title: "WBTRIS",
    icon: art::icon,
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    scores: Some(&scores::SPEC),
    start: midend::start::<app::App>,
    replayer: Some(Replayer::of::<app::App>()),
    checkers: &[Checker {
        extension: "dat",
        check: tiles::check,
        check_named: None,
    }],
};
