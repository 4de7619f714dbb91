//! What the fuzz targets check of X-Wins.

use std::path::Path;

use super::rules::Match;
use super::settings::{Config, TABLE, engine_options};
use super::words;
use crate::host::midend::fuzz;
use crate::settings::{self, Catalog, Settings};

pub fn catalog(bytes: &[u8], scratch: &Path) {
    let catalog = settings::fuzz::catalog(&TABLE, bytes, scratch, words::load);
    for &message in words::ALL {
        words::plain(&catalog.format(message, &[("name", &"{name}")]));
    }
}

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Match>(bytes);
}

pub fn configure(settings: &Settings) {
    engine_options(settings);
    if let Ok(config) = Config::new(settings, &Catalog::default()) {
        fuzz::play_at_random::<Match>(&config.setup, 0, &[]);
    }
}
