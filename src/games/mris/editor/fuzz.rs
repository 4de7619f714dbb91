//! What the fuzz targets check of the editor's files.

use super::model::{Item, Reading, as_the_game_reads};
use super::recovery::Work;
use super::settings::warn_of_unused;
use crate::host::midend::fuzz;
use crate::settings::Settings;

pub fn configure(settings: &Settings) {
    warn_of_unused(settings);
}

/// The input is taken both as a garden file and as unsaved work.
pub fn editor(bytes: &[u8]) {
    open_and_save(&fuzz::text(bytes));
    if let Ok(Some(work)) = Work::parse(bytes) {
        open_and_save(&work.text);
        let written = serde_json::to_vec(&work).expect("work that was read can be written");
        assert_eq!(Work::parse(&written).ok().flatten(), Some(work));
    }
}

fn open_and_save(text: &str) {
    let items = Reading::of(text).items;
    let saved = Item::print_all(&items);
    assert_eq!(as_the_game_reads(&saved), as_the_game_reads(text));
    for item in items {
        assert_eq!(item.with_text(&item.text()), item);
        if let Item::Unreadable(unreadable) = item {
            unreadable.salvaged().map(|plan| plan.repaired());
        }
    }
}
