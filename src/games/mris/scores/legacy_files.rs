//! The files of xmris 4, which may be running beside us. They hold the stock gardens' tables.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use chrono::NaiveDateTime;

use super::SCORE;
use super::format::Release4;
use super::lock_file::{self, LockFile};
use super::owners::{assign_owners, find_holders};
use crate::scores::layout::{
    Companion, FileError, FileLocation, Kind, Layout, Locations, Native, Notice, Opened, Opener,
    Origin, Role, ScoreFile, State,
};
use crate::scores::{Category, Entry, Format, Name};

const TABLE: &str = "xmris.score";
/// Our own file, which gives the uid of each entry in the table.
const OWNERS: &str = "xmris.owners";
/// Followed by a login.
const PERSONAL_PREFIX: &str = "xmris-";
const HOME_FILE: &str = ".xmris.score";

pub struct LegacyFiles;

impl Layout for LegacyFiles {
    fn table_file(&self, _game: &str) -> String {
        TABLE.into()
    }

    fn table_format(&self) -> &'static dyn Format {
        &Release4::Shared
    }

    fn companion_files(&self) -> &'static [&'static str] {
        &[OWNERS]
    }

    fn shares(&self, category: &Category) -> bool {
        *category == Category::MAIN
    }

    fn personal_format(&self) -> Option<&'static dyn Format> {
        Some(&Release4::Personal)
    }

    fn personal_file(&self, login: &[u8]) -> Option<OsString> {
        (!login.contains(&b'/'))
            .then(|| OsString::from_vec([PERSONAL_PREFIX.as_bytes(), login].concat()))
    }

    fn personal_login<'a>(&self, file_name: &'a str) -> Option<&'a str> {
        file_name.strip_prefix(PERSONAL_PREFIX)
    }

    fn lock_file(&self) -> Option<&'static str> {
        Some(lock_file::NAME)
    }

    /// A player whose best falls off the table is dropped, since the file must fit in one write.
    fn keeps_every_best(&self) -> bool {
        false
    }

    fn home_file(&self, home: &Path) -> Option<PathBuf> {
        Some(home.join(HOME_FILE))
    }

    fn personal_label(&self, time: NaiveDateTime) -> Option<Name> {
        Some(Name::new(time.format("%H:%M %e %b %y").to_string()))
    }

    /// The original takes two equal scores with one stamp for one entry written twice.
    fn collide(&self, a: &Entry, b: &Entry) -> bool {
        (a.stamp, a.value(SCORE)) == (b.stamp, b.value(SCORE))
    }

    /// The file has at most five tables of eleven to collide with.
    fn max_stamp_shift(&self) -> i64 {
        55
    }

    /// Locks in the original's order: the table, the lock file, then the personal files.
    fn open(&self, opener: &Opener, mut table: ScoreFile) -> Opened {
        let locations = opener.locations;
        let deadline = opener.deadline.filter(|_| table.is_writable());
        let lock = deadline.map(|deadline| LockFile::take(&locations.directory, deadline));
        if lock.is_some() {
            // The original may have written it while we waited for the lock file.
            table.reread();
        }
        let create = opener.needs(Role::Table) && table.is_writable();
        let owners = opener.open(locations.beside_table(OWNERS), &Native, create);
        assign_owners(&mut table.contents.entries, &owners.contents.entries);
        find_holders(&mut table.contents.entries, opener);
        let personal = self.open_personal_files(opener, &table);
        let mut files: Vec<_> = [(Role::Table, table)].into_iter().chain(personal).collect();
        if let Some(Err(cause)) = &lock {
            // The lock file covers everything in the directory.
            for (_, file) in &mut files {
                if file.is_writable() && file.path().starts_with(&locations.directory) {
                    file.state = State::Busy(cause.clone());
                }
            }
        }
        let _lock = lock.and_then(Result::ok);
        Opened {
            files,
            companion: Some(Box::new(OwnersAndLock { owners, _lock })),
        }
    }
}

impl LegacyFiles {
    /// The personal table belongs in the score directory if that is usable, and else at home.
    /// The other personal files are merged into it.
    fn open_personal_files(&self, opener: &Opener, table: &ScoreFile) -> Vec<(Role, ScoreFile)> {
        let (locations, format) = (opener.locations, &Release4::Personal);
        let home = locations.player.home.iter();
        let mut own: Vec<_> = home.map(|home| home.join(HOME_FILE)).collect();
        let login = locations.player.login.bytes();
        if let Origin::BuiltIn(_) = locations.origin {
            // Where it was kept before the host had a shared directory.
            own.extend(self.personal_file(login).map(|it| locations.data.join(it)));
        }
        let needed = opener.needs(Role::Personal) || own.iter().any(|path| path.exists());
        let directory_is_usable = !matches!(table.state, State::ReadOnly(_) | State::Unusable(_));
        let mut files = Vec::new();
        let mut role = Role::Personal;
        let in_directory = locations.personal(login);
        if let Some(location) = in_directory.filter(|it| !is_planted(locations, it)) {
            let file = opener.open(location, format, needed && directory_is_usable);
            match file.state {
                State::Unusable(_) if file.path().symlink_metadata().is_err() => {}
                State::Absent if needed => {}
                State::ReadOnly(_) | State::Unusable(_) => files.push((Role::Obsolete, file)),
                _ => {
                    files.push((role, file));
                    role = Role::Obsolete;
                }
            }
        }
        for path in own {
            let create = needed && role == Role::Personal;
            files.push((role, opener.open(FileLocation::own(path), format, create)));
            role = Role::Obsolete;
        }
        files
    }
}

/// Whether another player may have made this personal file under our login.
fn is_planted(locations: &Locations, file: &FileLocation) -> bool {
    let owner = |path: &Path| fs::symlink_metadata(path).ok().map(|it| it.uid());
    let trusted = [
        Some(0),
        Some(locations.player.uid),
        owner(&locations.directory),
        // A setuid original owns both the table and the personal files.
        owner(&locations.table()),
    ];
    let is_untrusted = |uid| !trusted.contains(&Some(uid));
    matches!(file.kind, Kind::Shared { .. }) && owner(&file.path).is_some_and(is_untrusted)
}

struct OwnersAndLock {
    _lock: Option<LockFile>,
    owners: ScoreFile,
}

impl Companion for OwnersAndLock {
    fn file(&self) -> &ScoreFile {
        &self.owners
    }

    /// Writes the owners of both the old table and the new, since we may be killed before the new
    /// one is written.
    fn before_table_write(
        &self,
        locations: &Locations,
        table: &ScoreFile,
        lines: &[Entry],
        notices: &mut Vec<Notice>,
    ) -> Result<(), FileError> {
        if let Some(error) = self.owners.write_error() {
            if let Origin::BuiltIn(Some(_)) = locations.origin {
                notices.push(Notice::NoOwners(error));
            }
            return Ok(());
        }
        let mut seen = BTreeSet::new();
        let both = table.contents.entries.iter().chain(lines);
        let owned = both.filter(|&entry| entry.owner.uid().is_some() && seen.insert(entry));
        let owned: Vec<_> = owned.cloned().collect();
        notices.extend(self.owners.copy_if_damaged(&locations.data)?);
        self.owners.write(&Native.write(&owned, None))
    }
}
