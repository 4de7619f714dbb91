//! What the store needs from a file format.

use super::{DateOrder, Entry, FormatError};

/// Turns bytes into entries and back. The store does the locking, copying and writing.
///
/// The store pads a file with line feeds, so a reader must ignore those at the end, and read a file
/// of line feeds as an empty table. `write` must return at most 4096 bytes, since a kill can cut a
/// longer write short.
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
