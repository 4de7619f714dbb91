//! What the fuzz targets check of Minesweep.

use std::path::Path;

use super::game_id::{GameId, MAX_LETTERS};
use super::rules::{Action, Field, Minefield, Setup, Variant};
use super::settings::setup;
use super::statistics::{Statistics, count_game};
use crate::base::Rules;
use crate::host::midend::fuzz;
use crate::settings::{Settings, Value};

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Minefield>(bytes);
}

pub fn configure(settings: &Settings) {
    drop(setup(settings));
}

/// An ID that is accepted prints, reads back the same, and starts a game that has that ID.
pub fn game_ids(bytes: &[u8], _scratch: &Path) {
    let Some(id) = GameId::parse(&String::from_utf8_lossy(bytes)) else {
        return;
    };
    let text = id.to_string();
    assert!(text.len() <= MAX_LETTERS, "{text}");
    assert_eq!(GameId::parse(&text), Some(id));
    let mut game = Minefield::new(&id.setup(), 0);
    if game.slow_work(&Action::Open).is_none() {
        game.apply(&Action::Open);
        assert_eq!(GameId::of(&game), Some(id));
    }
}

/// Whatever the file holds, counting a game leaves it sound, or else as it was.
pub fn statistics(bytes: &[u8], scratch: &Path) {
    let file = scratch.join("statistics.toml");
    std::fs::write(&file, bytes).expect("a scratch file");
    let setup = Setup::new(Field::EXPERT, Variant::Standard);
    drop(count_game(&file, setup, true));
    match Statistics::read(&file) {
        Ok(statistics) => assert!(statistics.records(setup).iter().any(|it| it.0 == setup)),
        Err(_) => assert_eq!(std::fs::read(&file).ok().as_deref(), Some(bytes)),
    }
    drop(std::fs::remove_file(file.with_added_extension("damaged")));
}
