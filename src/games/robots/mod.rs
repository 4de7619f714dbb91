//! Gnome Robots II.

mod art;
mod cfg;
mod game_types;
mod keys;
mod play;
mod rules;
mod settings;
mod sheet;
mod shelf;
mod sounds;
mod themes;
mod view;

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
