//! Game types: the five stock rule sets, and where others are found.

use super::cfg;
use super::rules::RuleSet;
use super::shelf::{Content, Named};
use crate::base::Result;
use crate::settings::{DataFile, DataKind, StockFile};

pub type GameType = Named<RuleSet>;

const STOCK: &[StockFile] = &[
    StockFile {
        path: "robot-configs/classic_robots.cfg",
        bytes: include_bytes!("../../../robot-configs/classic_robots.cfg"),
    },
    StockFile {
        path: "robot-configs/robots_with_safe_teleport.cfg",
        bytes: include_bytes!("../../../robot-configs/robots_with_safe_teleport.cfg"),
    },
    StockFile {
        path: "robot-configs/robots2.cfg",
        bytes: include_bytes!("../../../robot-configs/robots2.cfg"),
    },
    StockFile {
        path: "robot-configs/robots2_easy.cfg",
        bytes: include_bytes!("../../../robot-configs/robots2_easy.cfg"),
    },
    StockFile {
        path: "robot-configs/nightmare.cfg",
        bytes: include_bytes!("../../../robot-configs/nightmare.cfg"),
    },
];

impl Content for RuleSet {
    const KIND: &'static DataKind = &DataKind {
        folders: &["xarcade/robot-configs", "gnobots2"],
        suffix: ".cfg",
        stock: STOCK,
    };

    fn load(file: &DataFile) -> Result<Self> {
        cfg::parse(&file.text(cfg::MOST_BYTES)?, file.path())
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
