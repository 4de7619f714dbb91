//! What the store needs from a file format.

use super::{DateOrder, Entry, FormatError};

/// Turns bytes into entries and back. The store does the locking, copying and writing.
///
/// The store makes room by adding line feeds to a file's end, so a reader must pass over those,
/// and take a file of nothing else for an empty table. What `write` returns must not exceed
/// 4096 bytes, the most that one `write` call is sure to finish.
pub trait Format: Sync {
    /// Salvages what it can from a damaged file.
    fn read(&self, bytes: &[u8]) -> Result<Contents, FormatError>;

    /// `entries` are the all-time table and then today's, or the personal table; each best first.
    fn write(&self, entries: &[Entry], order: Option<DateOrder>) -> Vec<u8>;

    /// Brings a new entry within what the format can hold.
    fn fit(&self, _entry: &mut Entry) {}

    fn has_dates(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub entries: Vec<Entry>,
    pub order: Option<DateOrder>,
    /// The first fault: its line, counted from 1, and its cause.
    pub damage: Option<(usize, &'static str)>,
}

impl Contents {
    pub fn damaged(&mut self, line: usize, cause: &'static str) {
        self.damage.get_or_insert((line, cause));
    }
}
