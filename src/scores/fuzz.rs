//! What the fuzz targets check of dates and score files.

use std::path::Path;

use super::clock::HOUR;
use super::commands::listing;
use super::dates::{self, Cutoff, Ordered};
use super::file::FileLocation;
use super::lock::Access;
use super::native::Native;
use super::player::Player;
use super::recordings::archive::{Archive, INDEX_BYTES, Label};
use super::{Category, Clock, Contents, DateOrder, Format, Score, Spec, Tables};

const CLOCK: Clock = Clock {
    now: 837_990_000,
    zone: |_| HOUR,
};
/// The most that [`Format::write`] may give.
const ONE_WRITE: usize = 4096;

/// The stored order changes the meaning only of a date that is ambiguous without it, and the day
/// that is then assumed means the same when it is written in full.
pub fn dates(bytes: &[u8], _scratch: &Path) {
    let text = String::from_utf8_lossy(bytes);
    let unordered = dates::parse(&text, None, CLOCK);
    for order in ["DMY", "DYM", "MDY", "MYD", "YDM", "YMD"].map(DateOrder::parse) {
        match dates::parse(&text, order, CLOCK) {
            Ok((cutoff, Ordered::Assumed(day))) => {
                assert!(unordered.is_err());
                let sign = if matches!(cutoff, Cutoff::After(_)) {
                    "+"
                } else {
                    ""
                };
                let in_full = dates::parse(&format!("{sign}{day}"), None, CLOCK);
                assert_eq!(in_full, Ok((cutoff, Ordered::Regardless)));
            }
            ordered => assert_eq!(ordered.ok(), unordered.clone().ok()),
        }
    }
}

pub fn native(spec: &'static Spec, bytes: &[u8]) {
    if let Ok(contents) = Native.read(bytes) {
        assert_survives_writing(&Native, &contents);
        assert_can_be_listed(spec, contents);
    }
}

pub fn original(spec: &'static Spec, format: &dyn Format, bytes: &[u8]) {
    if let Ok(mut contents) = format.read(bytes) {
        assert_can_be_listed(spec, contents.clone());
        contents.entries.truncate(spec.length);
        assert!(assert_survives_writing(format, &contents) <= ONE_WRITE);
    }
}

/// Whatever was salvaged is sound once it is rewritten. Gives the length of the new file.
fn assert_survives_writing(format: &dyn Format, contents: &Contents) -> usize {
    let written = format.write(&contents.entries, contents.order);
    let again = format.read(&written).expect("what was written can be read");
    assert_eq!((&again.entries, again.damage), (&contents.entries, None));
    written.len()
}

/// Any entries can be ranked, added to and listed, and the listing has no control characters.
fn assert_can_be_listed(spec: &'static Spec, contents: Contents) {
    let mut tables = Tables::of(spec, Player::new(1000, b"player", b"Player"), CLOCK);
    tables.personal.clone_from(&contents.entries);
    tables.shared = contents.entries;
    tables.rename();
    tables.copy_shared_bests();
    tables.prune();
    let tables = tables.with(Score::new(Category::MAIN, vec![5; spec.columns.len()]));
    let text = listing::text(&tables);
    assert!(text.chars().all(|it| it == '\n' || !it.is_control()));
    let json = listing::json(&tables, Path::new("input")).to_string();
    serde_json::from_str::<serde_json::Value>(&json).expect("the listing is JSON");
}

/// Any file of shared recordings can be read and added to, and then gives back what was added.
pub fn archive(bytes: &[u8], scratch: &Path) {
    let location = FileLocation::own(scratch.join("fuzz.recordings"));
    let mut file = bytes.to_vec();
    // No input is long enough to hold a recording, so half of them get those of the seed.
    if bytes.len().is_multiple_of(2) {
        file.resize(INDEX_BYTES as usize, 0);
        file.extend(b"Zoe's gameAnn's game, altered");
    }
    std::fs::write(&location.path, file).expect("the scratch folder can be written");
    let Ok(mut archive) = Archive::open(&location, Access::Write) else {
        return;
    };
    let before: Vec<_> = archive
        .labels()
        .map(|it| (it, archive.read(it).ok()))
        .collect();
    let label = Label { entry: 1, uid: 1 };
    archive.retain(|it| it != label).expect("it can be written");
    if archive.add(label, b"game").expect("it can be written") {
        assert_eq!(archive.read(label).ok(), Some(Some(b"game".to_vec())));
    }
    for (other, recording) in before.into_iter().filter(|it| it.0 != label) {
        assert!(!matches!(recording, Some(Some(_))) || archive.read(other).ok() == recording);
    }
}
