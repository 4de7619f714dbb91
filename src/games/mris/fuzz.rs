//! What the fuzz targets check of Mr Is.

use super::rules::Game;
use super::settings::Config;
use crate::host::midend::fuzz;
use crate::settings::Settings;

pub use super::editor::fuzz::editor;
pub use super::garden::fuzz::gardens;

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Game>(bytes);
}

pub fn configure(settings: &Settings) {
    Config::new(settings);
}
