//! X-Wins, after Mario Dannebauer's Amiga game.

mod app;
mod art;
mod dialogs;
pub mod engine;
mod keys;
mod rules;
mod settings;
mod showcase;
pub mod solve;
mod sounds;
mod thinker;
mod view;
mod words;

use crate::base::Result;
use crate::host::{Game, Launch, Program, Replayer};

pub static PROGRAM: Program = Program {
    names: &["xwins"],
    title: "X-Wins",
    icon: art::icon,
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    start,
    replayer: Replayer::of::<rules::Match>(),
    checkers: &[],
    scores: None,
};

fn start(launch: Launch) -> Result<Box<dyn Game>> {
    Ok(Box::new(app::App::new(launch)?))
}
