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
mod keys;
mod play;
mod rules;
mod scores;
mod settings;
mod sheet;
mod showcase;
mod sounds;
mod themes;
mod view;

use crate::host::{Program, Replayer};

pub static PROGRAM: Program = Program {
    names: &["gnobots2"],
    title: "Robots II",
    icon: art::icon,
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    scores: Some(&scores::SPEC),
    start: |launch| Ok(Box::new(app::App::new(launch)?)),
    replayer: Replayer::of::<rules::Robots>(),
    checkers: check::CHECKERS,
};

/// The former names in `data_files`, until `app` and `scores` use the new ones.
mod shelf {
    pub use super::data_files::{Collection as Shelf, Content, title};
}
