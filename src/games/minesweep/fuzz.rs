//! What the fuzz targets check of Minesweep.

use super::rules::Minefield;
use super::settings::setup;
use crate::host::midend::fuzz;
use crate::settings::Settings;

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Minefield>(bytes);
}

pub fn configure(settings: &Settings) {
    drop(setup(settings));
}
