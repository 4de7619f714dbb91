//! xmred, the garden editor.

mod app;
mod captions;
mod commands;
mod computer_trial;
#[cfg(feature = "internals")]
pub mod fuzz;
mod model;
mod recovery;
mod settings;
mod source;
mod state;
mod trial;
mod view;
mod words;

pub use words::CAPTION;

use crate::gfx::Xpm;
use crate::host::{Program, Showcase};
use crate::settings::stock_files;

pub static PROGRAM: Program = Program {
    names: &["xmred"],
    title: "Mr Is Garden Editor",
    icon: || Xpm::built_in(include_str!("icon.xpm")).picture(false),
    showcase: &Showcase {
        summary: words::SUMMARY,
        genre: "ArcadeGame",
        // Its resources are in the game's app-defaults file, since they share a class.
        files: &[stock_files!["man/xmred.6"]],
        card: None,
    },
    table: &settings::TABLE,
    scores: None,
    start: |launch| Ok(Box::new(app::Editor::new(launch)?)),
    replayer: None,
    checkers: &[],
};
