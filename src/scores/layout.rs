//! Which files hold a game's tables. A game that shares its files with an original implements
//! [`Layout`], with the parts that are re-exported here.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use chrono::NaiveDateTime;

pub use super::error::{Cause, FileError};
pub use super::file::{FileLocation, Kind, read_personal};
pub use super::locations::{Locations, Origin};
pub use super::lock::retry;
pub use super::native::Native;
pub use super::notice::Notice;
pub use super::player::Player;
pub use super::score_file::{ScoreFile, State};
pub use super::transaction::{Opener, Role};
use super::{Category, Entry, Format, Name};

/// The provided methods describe our own files: `GAME.scores` and `GAME.personal`.
pub trait Layout: Sync {
    /// The shared table's file in the score directory.
    fn table_file(&self, game: &str) -> String {
        format!("{game}.scores")
    }

    fn table_format(&self) -> &'static dyn Format {
        &Native
    }

    /// Other files in the score directory that every player writes.
    fn companion_files(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a category has shared tables as well as a personal one.
    fn shares(&self, category: &Category) -> bool {
        category.is_stock()
    }

    /// Set if the layout keeps the main category's personal table in files of its own.
    fn personal_format(&self) -> Option<&'static dyn Format> {
        None
    }

    /// A login's personal file in the score directory. A set-id run opens it with privilege, so
    /// the name must hold no slash.
    fn personal_file(&self, _login: &[u8]) -> Option<OsString> {
        None
    }

    /// The reverse of [`personal_file`](Self::personal_file).
    fn personal_login<'a>(&self, _file_name: &'a str) -> Option<&'a str> {
        None
    }

    /// The file in the score directory that exists only while the tables are in use.
    fn lock_file(&self) -> Option<&'static str> {
        None
    }

    /// Whether the shared file has room for the best entry of a player who is in no table.
    fn keeps_every_best(&self) -> bool {
        true
    }

    /// A player's personal file in their home directory.
    fn home_file(&self, _home: &Path) -> Option<PathBuf> {
        None
    }

    /// What a personal entry holds in place of a name, given the local time of its game.
    fn personal_label(&self, _time: NaiveDateTime) -> Option<Name> {
        None
    }

    /// Whether two games cannot both be in the shared file as they are. The new one's stamp is
    /// then raised, by [`max_stamp_shift`](Self::max_stamp_shift) seconds at most.
    fn collide(&self, _a: &Entry, _b: &Entry) -> bool {
        false
    }

    fn max_stamp_shift(&self) -> i64 {
        0
    }

    /// Opens the layout's other files. `table` is already open and locked.
    fn open(&self, _opener: &Opener, table: ScoreFile) -> Opened {
        Opened {
            files: vec![(Role::Table, table)],
            companion: None,
        }
    }
}

pub struct Opened {
    pub files: Vec<(Role, ScoreFile)>,
    pub companion: Option<Box<dyn Companion>>,
}

/// What a layout holds during a transaction besides tables. It is dropped before they are unlocked.
pub trait Companion {
    /// The file that a copy of the table needs with it.
    fn file(&self) -> &ScoreFile;

    /// Called before `table` is rewritten with `lines`. An error prevents that write.
    fn before_table_write(
        &self,
        locations: &Locations,
        table: &ScoreFile,
        lines: &[Entry],
        notices: &mut Vec<Notice>,
    ) -> Result<(), FileError>;
}

/// The layout of a game whose original had no score directory.
pub(super) struct NativeLayout;

impl Layout for NativeLayout {}
