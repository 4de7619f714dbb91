//! `xarcade check` for rule sets and sheets.

use std::path::Path;

use super::cfg;
use super::data_files::Content;
use super::rules::{Robot, RuleSet};
use super::sheet::Sheet;
use crate::base::{Result, report};
use crate::host::{CheckOutput, Checker};
use crate::settings::DataFile;

pub const CHECKERS: &[Checker] = &[
    Checker {
        extension: "cfg",
        check: check_rules,
        check_named: None,
    },
    Checker {
        extension: "png",
        check: check_sheet,
        check_named: None,
    },
];

fn check_rules(path: &Path) -> Result<CheckOutput> {
    let rules = RuleSet::load(&DataFile::OnDisk(path.to_owned()), report::warn)?;
    let [slow, fast] = Robot::ALL.map(|robot| rules.figures().robots_on(1, robot));
    Ok(CheckOutput {
        summary: format!("1 game, with {slow}+{fast} robots on level 1"),
        canonical: Some(cfg::print(&rules)),
        is_faulty: false,
    })
}

fn check_sheet(path: &Path) -> Result<CheckOutput> {
    let sheet = Sheet::load(&DataFile::OnDisk(path.to_owned()), report::warn)?;
    let (side, [red, green, blue]) = (sheet.original_side, sheet.arena.bytes());
    Ok(CheckOutput {
        summary: format!("14 frames of {side} x {side}, arena #{red:02X}{green:02X}{blue:02X}"),
        canonical: None,
        is_faulty: false,
    })
}
