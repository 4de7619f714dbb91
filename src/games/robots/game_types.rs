//! Game types: the five stock rule sets, and where others are found.

use super::cfg;
use super::data_files::{Content, Named};
use super::rules::RuleSet;
use super::words;
use crate::base::{Failure, Message, Result};
use crate::settings::{DataFile, DataKind, StockFile, stock_files};

pub type GameType = Named<RuleSet>;

const STOCK: &[StockFile] = stock_files![
    "robot-configs/classic_robots.cfg",
    "robot-configs/robots_with_safe_teleport.cfg",
    "robot-configs/robots2.cfg",
    "robot-configs/robots2_easy.cfg",
    "robot-configs/nightmare.cfg",
];

/// A line about each stock game, in the same order.
pub const SUMMARIES: [Message; STOCK.len()] = [
    words::ABOUT_CLASSIC,
    words::ABOUT_SAFE_TELEPORT,
    words::ABOUT_ROBOTS2,
    words::ABOUT_ROBOTS2_EASY,
    words::ABOUT_NIGHTMARE,
];

impl Content for RuleSet {
    const KIND: &'static DataKind = &DataKind {
        folders: &["xarcade/robot-configs", "gnobots2"],
        suffix: ".cfg",
        stock: STOCK,
    };
    const GNOME_FOLDER: &'static str = "gnome-robots/games";

    fn load(file: &DataFile, warn: impl FnMut(Failure)) -> Result<Self> {
        cfg::parse(&file.text(cfg::MAX_BYTES)?, file.path(), warn)
    }
}

pub fn stock_games() -> impl Iterator<Item = GameType> {
    STOCK
        .iter()
        .filter_map(|file| GameType::stock(&DataFile::BuiltIn(file).name()))
}

#[cfg(test)]
pub fn stock_rules(name: &str) -> RuleSet {
    GameType::stock(name).unwrap().content
}
