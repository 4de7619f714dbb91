//! The three tables, kept in the files of release 4 and listed in its layout.

mod format;
mod legacy_files;
mod lock_file;
mod owners;
#[cfg(test)]
mod tests;

use super::words;
use crate::base::Phrase;
use crate::scores::{
    self, Category, Column, Entry, Name, Score, ShownNames, Spec, Table, Tables, Ties,
};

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
    listing: Some(listing),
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

fn listing(tables: &Tables) -> String {
    let heading = |table| heading(table, tables.player_name()).english();
    let names = tables.shown_names();
    let [all_time, mut today, personal] =
        [Table::AllTime, Table::Today, Table::Personal].map(|table| {
            section(
                &heading(table),
                &tables.table(&Category::MAIN, table),
                table,
                &names,
            )
        });
    if today.is_empty() && !all_time.is_empty() {
        today = "Everyone's busy today.\n".into();
    }
    let mut text = [all_time, today, personal].concat();
    for (category, entries) in tables.personal_tables() {
        if *category != Category::MAIN {
            let heading = self::heading(Table::Personal, &tables.holder(category)).english();
            let title = format!("{heading} ({})", tables.title(category));
            text += &section(&title, &entries, Table::Personal, &names);
        }
    }
    if text.is_empty() {
        text = "Nobody ever plays with me.\n".into();
    }
    text
}

/// An empty table is left out with its heading.
fn section(heading: &str, entries: &[&Entry], table: Table, names: &ShownNames) -> String {
    let row = |entry: &&Entry| {
        let (score, garden, time) = (entry.value(SCORE), entry.value(GARDEN), playing_time(entry));
        format!(
            "{score:>9} {garden:>3} {time:>7} {}\n",
            names.of(entry, table)
        )
    };
    match entries {
        [] => String::new(),
        _ => format!("{heading}\n{}", entries.iter().map(row).collect::<String>()),
    }
}
