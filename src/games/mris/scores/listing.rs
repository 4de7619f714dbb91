//! What `-scores` prints, in the layout of release 4.

use super::{GARDEN, SCORE, heading, playing_time};
use crate::scores::{Category, Entry, ShownNames, Table, Tables};

pub fn listing(tables: &Tables) -> String {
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
            let heading = super::heading(Table::Personal, &tables.holder(category)).english();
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
