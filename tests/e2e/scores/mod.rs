//! The score store. Most tests hand a score in as a game does, as a file that waits to be merged,
//! and let a listing merge it.

mod commands;
mod endings;
mod files;
mod set_id;
mod stress;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use nix::unistd::{User, getuid};
use serde_json::{Value, json};

use crate::harness::{DATA, Home, Output};

const TABLE: &str = "scores/xmris.score";

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

/// The tester's login, as a run with an empty environment finds it.
fn login() -> String {
    let user = User::from_uid(getuid()).unwrap();
    user.map_or("Unknown".into(), |user| user.name)
}

fn personal_file() -> String {
    format!("scores/xmris-{}", login())
}

/// Runs Mr Is with no display, under the tester's login.
fn xmris(home: &Home, arguments: &[&str]) -> Output {
    home.run(&[&["xmris", "+display", "-username"], arguments].concat())
}

fn checksum(lines: &[u8]) -> u32 {
    lines.iter().copied().map(u32::from).sum()
}

/// Entry lines and their trailer, as the original writes them.
pub fn sealed(lines: &str, order: &str) -> String {
    format!("{lines}+{}{order}\n", checksum(lines.as_bytes()))
}

/// The scores in a file that the original must find sound.
#[track_caller]
fn sound_scores(file: &str) -> Vec<u64> {
    if file.trim().is_empty() {
        return Vec::new();
    }
    let (lines, trailer) = file.split_once('+').expect(file);
    let stated = trailer.split_whitespace().next().unwrap();
    assert_eq!(stated, checksum(lines.as_bytes()).to_string(), "{file}");
    let score = |line: &str| line.split(' ').nth(1).unwrap().parse().unwrap();
    lines.lines().map(score).collect()
}

/// Leaves a score waiting for a game's table, in version 1 of that format.
pub fn hand_in(home: &Home, table: &Path, category: &str, points: u64) -> PathBuf {
    let game = table.file_stem().unwrap().display();
    let waiting = json!({
        "version": 1, "table": table, "category": category,
        "stamp": now(), "values": [points, 2, 30], "name": "",
    });
    let name = format!("{DATA}/pending/{game}/{points}.json");
    home.write(&name, waiting.to_string())
}

/// The same in version 2, as the game `id`, whose recording is its points.
fn hand_in_recorded(home: &Home, table: &Path, game: &str, id: u64, points: u64) -> PathBuf {
    let waiting = json!({
        "version": 2, "table": table, "category": "", "game": id,
        "stamp": now(), "values": [points, 2, 30], "name": "Zoë",
    });
    let stem = format!("{DATA}/pending/{game}/{points}");
    home.write(&format!("{stem}.rec"), points.to_string());
    home.write(&format!("{stem}.json"), waiting.to_string())
}

/// The uid and points of each such recording in a file of shared ones, all of which must be whole.
#[track_caller]
fn shared_recordings(file: &Path) -> Vec<(u32, u64)> {
    let bytes = std::fs::read(file).unwrap();
    let index = bytes.chunks(64).take(2048).skip(1).filter(|it| it[0] != 0);
    let recording = |line| {
        let fields: Vec<_> = str::from_utf8(line).unwrap().split_whitespace().collect();
        let [uid, offset, length] = [1, 2, 3].map(|at| fields[at].parse::<usize>().unwrap());
        let text = str::from_utf8(&bytes[offset..][..length]).unwrap();
        assert_eq!(
            format!("{:08x}", crc32fast::hash(text.as_bytes())),
            fields[4]
        );
        (uid as u32, text.parse().unwrap())
    };
    index.map(recording).collect()
}

fn play(home: &Home, points: u64) -> PathBuf {
    hand_in(home, &home.path(TABLE), "", points)
}

/// One field of the entries in all tables of one kind, from a JSON listing.
pub fn column(listing: &str, table: &str, key: &str) -> Vec<Value> {
    let listing: Value = serde_json::from_str(listing).unwrap();
    let tables = listing["tables"].as_array().unwrap().iter();
    let wanted = tables.filter(|it| it["table"] == table);
    let entries = wanted.flat_map(|it| it["entries"].as_array().unwrap());
    entries.map(|entry| entry[key].clone()).collect()
}

/// The scores in one of the tables of Mr Is.
fn listed(home: &Home, table: &str) -> Vec<Value> {
    column(&xmris(home, &["-json"]).stdout, table, "score")
}
