//! Themes: our own sheets, and where others are found.

use super::data_files::{Content, Named};
use super::sheet::{self, Sheet};
use crate::base::{Failure, Result};
use crate::settings::{DataFile, DataKind, StockFile, stock_files};

pub type Theme = Named<Sheet>;

pub const STOCK: &[StockFile] = stock_files![
    "themes/robots.png",
    "themes/garden.png",
    "themes/haunted.png",
    "themes/reef.png",
];

impl Content for Sheet {
    const KIND: &'static DataKind = &DataKind {
        folders: &["xarcade/themes", "pixmaps/gnobots2"],
        suffix: ".png",
        stock: STOCK,
    };
    const GNOME_FOLDER: &'static str = "gnome-robots/themes";
    /// The original keeps its three bubbles among its sheets.
    const IGNORED_NAMES: &'static [&'static str] = &["yahoo", "aieee", "splat"];

    fn load(file: &DataFile, _: impl FnMut(Failure)) -> Result<Self> {
        Self::decode(&file.bytes(sheet::MAX_BYTES)?, file.path())
    }
}
