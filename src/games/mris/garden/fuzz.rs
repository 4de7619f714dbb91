//! What the fuzz targets check of garden files.

use std::fs;
use std::path::Path;

use super::parse::{Item, Items};
use super::{Loaded, canonical};
use crate::games::mris::rules::{Action, Direction, Directions, Game, Setup};
use crate::host::midend::fuzz;
use crate::settings::fuzz::leaves_folder;

/// Playing costs far more than reading, so only one input in so many is played.
const PLAYED_ONE_IN: u32 = 8;

/// Whatever gardens are salvaged print in a form that reads back the same, and can be played.
pub fn gardens(bytes: &[u8], scratch: &Path) {
    if Items::new(&fuzz::text(bytes)).any(includes_outside_folder) {
        return;
    }
    let file = scratch.join("input.gdn");
    fs::write(&file, bytes).expect("a usable scratch folder");
    let Loaded { gardens, .. } = Loaded::open(&file, &[]);
    let again = Loaded::parse("canonical", &canonical(&gardens));
    assert_eq!(again.gardens, gardens);

    let checksum = crc32fast::hash(bytes);
    if !checksum.is_multiple_of(PLAYED_ONE_IN) {
        return;
    }
    let mut actions = vec![Action::Frame; 40];
    actions.extend([true, false].map(Action::Throw));
    actions.extend(Direction::ALL.map(|it| Action::Keys(Directions::default().with(it))));
    if let Some(setup) = Setup::new(gardens) {
        fuzz::play_at_random::<Game>(&setup, checksum.into(), &actions);
    }
}

fn includes_outside_folder(item: Item) -> bool {
    matches!(item, Item::Include { name, .. } if leaves_folder(&name))
}
