//! The tile sets that Options offers.

use std::path::{Path, PathBuf};

use crate::base::report;
use crate::games::tetris::rules::Shape;
use crate::games::tetris::settings::Options;
use crate::games::tetris::tiles;
use crate::settings::{DataFile, Settings};

/// A longer name is cut, so that it cannot widen the dialog.
const MAX_LETTERS: usize = 28;
const STANDARD: &str = "standard.dat";

pub struct TileSets {
    /// Each as `-tilefile` would take it.
    files: Vec<PathBuf>,
    pub selected: usize,
    /// Why the selected set cannot be played.
    pub fault: Option<String>,
}

impl TileSets {
    /// Those that can be found by name, and the one in use wherever it lies.
    pub fn new(options: &Options, settings: &Settings) -> Self {
        let name = |file: &DataFile| match file {
            DataFile::OnDisk(path) => Some(tiles::short_name(path)),
            DataFile::BuiltIn(_) => file.path().file_name().map(PathBuf::from),
        };
        let mut files = Vec::from_iter(tiles::list(settings).iter().filter_map(name));
        let current = options.tile_file.as_deref().unwrap_or(Path::new(STANDARD));
        let is_current = |it: &PathBuf| it == current || it.with_extension("") == current;
        let selected = files.iter().position(is_current).unwrap_or_else(|| {
            files.push(current.to_owned());
            files.len() - 1
        });
        Self {
            files,
            selected,
            fault: None,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.files.iter().map(|file| {
            let name = report::printable(&file.file_stem().unwrap_or_default().to_string_lossy());
            name.chars().take(MAX_LETTERS).collect()
        })
    }

    /// The options take the set only if it can be read.
    pub fn select(&mut self, index: usize, options: &mut Options, settings: &Settings) {
        let file = &self.files[index];
        (self.selected, self.fault) = (index, None);
        match tiles::find(file, settings) {
            Ok(tiles) => {
                let is_default = file == Path::new(STANDARD) && tiles == Shape::STANDARD;
                (options.tile_file, options.tiles) = ((!is_default).then(|| file.clone()), tiles);
            }
            Err(failure) => self.fault = Some(report::printable(&failure.to_string())),
        }
    }
}
