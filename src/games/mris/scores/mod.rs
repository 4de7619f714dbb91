//! The three tables, kept in the files of release 4.

mod format;
mod legacy_files;
mod listing;
mod lock_file;
mod owners;
#[cfg(test)]
mod tests;

use super::words;
use crate::base::Phrase;
use crate::scores::{self, Category, Column, Entry, Name, Score, Spec, Table, Ties};

/// The columns of an entry, for [`Entry::value`].
pub const SCORE: usize = 0;
pub const GARDEN: usize = 1;
pub const SECONDS: usize = 2;

pub static SPEC: Spec = Spec {
    name: "xmris",
    columns: &[
        Column::count("score", scores::words::SCORE),
        Column::count("garden", words::GARDEN_COLUMN),
        Column::seconds("seconds", scores::words::TIME),
    ],
    ties: Ties::NewerFirst,
    length: 11,
    tables: &[Table::AllTime, Table::Today, Table::Personal],
    threshold: 10_000,
    layout: &legacy_files::LegacyFiles,
    listing: Some(listing::listing),
    ..Spec::USUAL
};

/// A finished game. `category` is [`Category::MAIN`] on the stock gardens, `garden` is the one
/// reached, counted from 1, and `seconds` leaves out pauses.
pub fn score(category: Category, points: u64, garden: u64, seconds: u64) -> Score {
    Score::new(category, [points, garden, seconds])
}

pub fn heading(table: Table, player: &Name) -> Phrase {
    let message = match table {
        Table::AllTime => words::ALL_TIME_TABLE,
        Table::Today => words::TODAY_TABLE,
        Table::Personal if player.bytes().ends_with(b"s") => words::PERSONAL_TABLE_S,
        Table::Personal => words::PERSONAL_TABLE,
    };
    message.with("name", player)
}

/// An entry's playing time, as `12'34"`.
pub fn playing_time(entry: &Entry) -> String {
    minutes_and_seconds(entry.value(SECONDS))
}

pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}'{:02}\"", seconds / 60, seconds % 60)
}
