//! Mr Is, after Nathan Sidwell's xmris.

mod app;
mod art;
mod autoplay;
#[cfg(feature = "internals")]
pub mod bench;
mod demo;
mod dialogs;
pub mod editor;
#[cfg(feature = "internals")]
pub mod fuzz;
mod garden;
mod keys;
mod rules;
mod scores;
mod settings;
mod showcase;
mod sounds;
mod tuning;
mod view;
mod words;

use crate::host::{Checker, Program, Replayer, midend};
use art::{Art, Gender, Palette, Variant};

pub static PROGRAM: Program = Program {
    names: &["xmris", "xmsit"],
    title: "Mr Is",
    icon: || {
        let variant = Variant::new(Gender::Mris, false);
        Art::new(variant, Palette::defaults(variant), false).icon()
    },
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    scores: Some(&scores::SPEC),
    start: midend::start::<app::App>,
    replayer: Some(Replayer::of::<app::App>()),
    checkers: &[Checker {
        extension: "gdn",
        check: garden::check,
        check_named: Some(garden::check_named),
    }],
};
