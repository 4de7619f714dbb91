//! What the fuzz targets check of Mr Is.

use super::rules::Game;
use super::settings::Config;
use crate::host::midend::fuzz;
use crate::settings::Settings;

pub use super::editor::PROGRAM as EDITOR;
pub use super::editor::fuzz::{configure as configure_editor, editor};
pub use super::garden::fuzz::gardens;

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Game>(bytes);
}

pub fn configure(settings: &Settings) {
    Config::new(settings);
}
