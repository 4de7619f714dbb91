//! What is remembered of each garden that has been won.

use super::prize::Prize;

/// The history screen has room for this many gardens.
const LINES: usize = 11;

/// When several hold at once, the first of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Diamond,
    Extra,
    Monsters,
    Cherries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub garden: u32,
    pub ending: Ending,
    /// The garden's prize, if it was taken.
    pub prize: Option<Prize>,
    pub seconds: u32,
}

/// The latest gardens, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History(Vec<Record>);

impl History {
    pub fn add(&mut self, record: Record) {
        self.0.insert(0, record);
        self.0.truncate(LINES);
    }

    pub fn records(&self) -> &[Record] {
        &self.0
    }
}
