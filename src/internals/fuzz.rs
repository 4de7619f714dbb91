//! The fuzz targets. Each panics if a parser breaks a promise, and opens no file outside `scratch`.
//!
//! The checks themselves are in the modules named `fuzz`, beside the parsers.

use std::path::Path;

use crate::games::{self, connect, minesweep, mris, robots, tetris};
use crate::settings::{self, Settings};

pub use crate::games::minesweep::fuzz::game_ids;
pub use crate::games::mris::fuzz::{editor, gardens};
pub use crate::games::robots::fuzz::robot_rules;
pub use crate::games::tetris::fuzz::tiles;
pub use crate::scores::fuzz::{archive as shared_recordings, dates};

/// Hands the settings to the program whose table they are of.
type Configure = fn(&Settings);

const PROGRAMS: [(&crate::host::Program, Configure); 6] = [
    (&mris::PROGRAM, mris::fuzz::configure),
    (&tetris::PROGRAM, tetris::fuzz::configure),
    (&minesweep::PROGRAM, minesweep::fuzz::configure),
    (&robots::PROGRAM, robots::fuzz::configure),
    (&connect::PROGRAM, connect::fuzz::configure),
    (&mris::fuzz::EDITOR, mris::fuzz::configure_editor),
];

/// The first byte chooses one of `count` readers for the rest, so that a run pays for only one.
fn choose(count: usize, bytes: &[u8]) -> (usize, &[u8]) {
    let (&choice, rest) = bytes.split_first().unwrap_or((&0, &[]));
    (usize::from(choice) % count, rest)
}

/// A resource file, as one program reads it.
pub fn resources(bytes: &[u8], scratch: &Path) {
    let (choice, bytes) = choose(PROGRAMS.len(), bytes);
    let (program, configure) = PROGRAMS[choice];
    settings::fuzz::resources(program.table, bytes, scratch).inspect(configure);
}

/// A command line with one argument on each line, as one program reads it.
pub fn options(bytes: &[u8], _scratch: &Path) {
    let (choice, bytes) = choose(PROGRAMS.len(), bytes);
    let (program, configure) = PROGRAMS[choice];
    settings::fuzz::options(program.table, bytes).inspect(configure);
}

/// A TOML file, as a language catalog, minesweeper's statistics or one program's preferences.
pub fn toml(bytes: &[u8], scratch: &Path) {
    match choose(2 + PROGRAMS.len(), bytes) {
        (0, bytes) => connect::fuzz::catalog(bytes, scratch),
        (1, bytes) => minesweep::fuzz::statistics(bytes, scratch),
        (choice, bytes) => {
            let (program, configure) = PROGRAMS[choice - 2];
            settings::fuzz::preferences(program.table, bytes, scratch).inspect(configure);
        }
    }
}

/// A score file, in our format and in each original's.
pub fn scores(bytes: &[u8], _scratch: &Path) {
    use crate::scores::fuzz::{native, original};
    for spec in games::ALL.iter().filter_map(|program| program.scores) {
        native(spec, bytes);
        let named = spec.named_table.map(|table| table.format);
        let personal = spec.layout.personal_format();
        // A layout with personal files of its own has a table format of its own too.
        let shared = personal.map(|_| spec.layout.table_format());
        for format in [named, personal, shared].into_iter().flatten() {
            original(spec, format, bytes);
        }
    }
}

/// A recording or a save of any game.
pub fn recordings(bytes: &[u8], _scratch: &Path) {
    mris::fuzz::recording(bytes);
    tetris::fuzz::recording(bytes);
    minesweep::fuzz::recording(bytes);
    robots::fuzz::recording(bytes);
    connect::fuzz::recording(bytes);
}

/// What X-Wins takes from other programs: a peer's messages, or a position.
pub fn peer(bytes: &[u8], _scratch: &Path) {
    connect::fuzz::peer(bytes);
    connect::fuzz::position(bytes);
}
