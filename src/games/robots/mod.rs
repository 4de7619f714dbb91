//! Gnome Robots II.

mod app;
mod art;
mod cfg;
mod check;
mod dialogs;
mod game_types;
mod keys;
mod play;
mod rules;
mod scores;
mod settings;
mod sheet;
mod shelf;
mod showcase;
mod sounds;
mod themes;
mod view;

use crate::base::Result;
use crate::host::{Game, Launch, Program, Replayer};

pub static PROGRAM: Program = Program {
    names: &["gnobots2"],
    title: "Robots II",
    icon: art::icon,
    showcase: &showcase::SHOWCASE,
    table: &settings::TABLE,
    scores: Some(&scores::SPEC),
    start,
    replayer: Replayer::of::<rules::Robots>(),
    checkers: check::CHECKERS,
};

fn start(launch: Launch) -> Result<Box<dyn Game>> {
    let waker = launch.waker;
    let app = app::App::new(&launch.settings, launch.look, &launch.session, move || {
        waker.wake()
    })?;
    Ok(Box::new(app))
}

/// One of GNOME's own files, where the samples are at hand.
#[cfg(test)]
fn sample(name: &str) -> Option<crate::settings::DataFile> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples/robots");
    if !folder.is_dir() {
        crate::base::report::warn(format!("skipped: there is no sample {name}"));
        return None;
    }
    Some(crate::settings::DataFile::OnDisk(folder.join(name)))
}
