//! Locks a game's score files, reads them into [`Tables`], and enters the pending scores.

mod commit;
mod open_files;
mod sharing;

use std::collections::BTreeSet;
use std::time::Duration;

use super::error::FileError;
use super::locations::Locations;
use super::pending::{self, Pending};
use super::recordings::{Folder, Key, Recording};
use super::score_file::{ScoreFile, State};
use super::tables::distinct;
use super::{DateOrder, Entry, Naming, Tables};
use open_files::OpenFiles;
pub use open_files::{Opener, Role};

/// Long enough for an abandoned lock file to go stale.
pub const LOCK_TIMEOUT: Duration = Duration::from_millis(3500);
/// Any more scores wait for the next transaction.
const MAX_PENDING: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Takes no lock and writes nothing.
    Peek,
    /// Takes the locks and writes nothing.
    DryRun,
    /// A listing that has waiting scores to merge, or entries to rename. It leaves a damaged file
    /// as it is.
    Merge,
    /// A running game. It also brings the player's names and personal bests up to date.
    Read,
    /// As `Read`, and repairs damaged files.
    Write,
    /// As `Merge`, and repairs damaged files.
    Maintain,
    /// As `Maintain`, and creates a missing table.
    StoreOrder,
}

impl Purpose {
    fn writes(self) -> bool {
        !matches!(self, Self::Peek | Self::DryRun)
    }

    fn maintains(self) -> bool {
        matches!(self, Self::Maintain | Self::StoreOrder)
    }

    fn repairs(self) -> bool {
        self == Self::Write || self.maintains()
    }

    fn is_for_play(self) -> bool {
        matches!(self, Self::Read | Self::Write)
    }
}

/// What a process keeps in memory because the player's data folder cannot be written.
#[derive(Default)]
pub struct Backlog {
    /// Scores that have no pending file.
    pub scores: Vec<Pending>,
    /// Keys that have no file in the recordings folder.
    pub keys: Vec<Key>,
}

pub struct Transaction<'a> {
    locations: &'a Locations,
    purpose: Purpose,
    open: OpenFiles,
    recordings: Folder,
    /// Oldest first.
    pending: Vec<Pending>,
    /// Whether some pending files were left for the next transaction.
    more_pending: bool,
    unfiled_keys: Vec<Key>,
    pub tables: Tables,
    pub order: Option<DateOrder>,
}

impl<'a> Transaction<'a> {
    pub fn begin(locations: &'a Locations, purpose: Purpose) -> Self {
        Self::begin_with(locations, purpose, LOCK_TIMEOUT, Backlog::default())
    }

    pub fn begin_with(
        locations: &'a Locations,
        purpose: Purpose,
        timeout: Duration,
        backlog: Backlog,
    ) -> Self {
        let expected = pending::load(locations).take(MAX_PENDING);
        let expected = expected.chain(backlog.scores.iter().cloned());
        let categories: Vec<_> = expected.map(|it| it.entry.category).collect();
        let open = OpenFiles::open(locations, purpose, timeout, &categories);
        // The player's other processes may have added or merged scores while we waited. The
        // recordings are listed first, so that none is seen without its entry or its pending file.
        let recordings = Folder::list(locations);
        let mut waiting = pending::load(locations).peekable();
        let mut pending = Vec::new();
        while pending.len() < MAX_PENDING
            && let Some(next) = waiting.next_if(|it| categories.contains(&it.entry.category))
        {
            pending.push(next);
        }
        pending.extend(backlog.scores);
        let mut transaction = Self {
            locations,
            purpose,
            order: open.get(Role::Table).and_then(|file| file.contents.order),
            tables: Tables::at(locations),
            more_pending: waiting.peek().is_some(),
            unfiled_keys: backlog.keys,
            open,
            recordings,
            pending,
        };
        transaction.fill_tables();
        transaction
    }

    fn fill_tables(&mut self) {
        let tables = &mut self.tables;
        for (role, file) in &self.open.files {
            let entries = file.contents.entries.iter();
            let held = entries.filter(|entry| role.holds(self.locations, &entry.category));
            if role.is_shared() {
                tables.shared.extend(held.cloned());
            } else {
                tables.personal.extend(held.cloned());
            }
        }
        tables.shared = distinct(std::mem::take(&mut tables.shared));
        tables.player.games = tables.personal.iter().map(Entry::id).collect();
        tables.written = self.open.get(Role::Table).and_then(ScoreFile::modified);
        let unfiled = self.unfiled_keys.iter().cloned();
        tables.recordings = self.recordings.index();
        (tables.recordings).extend(unfiled.map(|key| Recording { key, path: None }));
        for pending in &self.pending {
            if !tables.is_replaced_elsewhere(&pending.entry, pending.game) {
                tables.enter(pending.entry.clone(), pending.game);
                if let Some(recording) = pending.game.and_then(|it| tables.recording_mut(it)) {
                    let filed = || self.recordings.find(&recording.key, &pending.entry);
                    recording.path = pending.recording().or_else(filed);
                }
            }
        }
        if self.purpose.is_for_play() || tables.player.naming != Naming::Unstated {
            tables.rename();
        }
        if self.purpose.is_for_play() {
            tables.copy_shared_bests();
        }
        tables.prune();
    }

    /// The shared file of the main category.
    pub fn main_table(&self) -> Option<&ScoreFile> {
        (self.open.get(Role::NamedTable)).or_else(|| self.open.get(Role::Table))
    }

    /// Why a commit could not write everything, if that is already known.
    pub fn obstacle(&self) -> Option<FileError> {
        let is_obstacle = |(role, file): &&(Role, ScoreFile)| match file.state {
            State::Busy(_) => true,
            State::Unusable(_) => role.is_shared(),
            State::ReadOnly(_) => self.changes(*role, file).is_some(),
            State::Absent | State::Writable(_) => false,
        };
        self.open.files.iter().find(is_obstacle)?.1.write_error()
    }

    /// Why one of these personal entries would stay in a file, though it has left the tables.
    pub fn obstacle_to_dropping(&self, entries: &[Entry]) -> Option<FileError> {
        let ids: BTreeSet<_> = entries.iter().map(Entry::id).collect();
        // An obsolete file is removed only once the current one has been written.
        let current = self.open.get(Role::Personal);
        let current = current.filter(|file| !matches!(file.state, State::Absent));
        let mut personal = self.open.files.iter().filter(|it| !it.0.is_shared());
        personal.find_map(|(role, file)| {
            let mut entries = file.contents.entries.iter();
            entries.find(|entry| ids.contains(&entry.id()))?;
            let current = current.filter(|_| *role == Role::Obsolete);
            file.write_error().or_else(|| current?.write_error())
        })
    }

    /// The shared files that a commit would change, and those that go with them.
    pub fn changing_files(&self) -> Vec<&ScoreFile> {
        let mut files = Vec::new();
        for (role, file) in self.open.files.iter().filter(|it| it.0.is_shared()) {
            if self.changes(*role, file).is_some() {
                let companion = self.open.companion.iter().map(|it| it.file());
                files.push(file);
                files.extend(companion.filter(|it| *role == Role::Table && it.is_writable()));
            }
        }
        files
    }

    /// What a file should hold. `None` for one that is never written.
    fn lines(&self, role: Role) -> Option<Vec<Entry>> {
        let entries = match role {
            Role::Table | Role::NamedTable => &self.tables.shared,
            Role::Personal | Role::NativePersonal => &self.tables.personal,
            Role::Obsolete => return None,
        };
        Some(self.arrange(role, entries))
    }

    /// What a file should hold, if that differs from what it holds. An entry that has only grown
    /// too old for today's table makes no difference.
    fn changes(&self, role: Role, file: &ScoreFile) -> Option<Vec<Entry>> {
        let reordered = role == Role::Table && self.order != file.contents.order;
        let before = self.arrange(role, &file.contents.entries);
        self.lines(role).filter(|it| reordered || *it != before)
    }

    fn arrange(&self, role: Role, entries: &[Entry]) -> Vec<Entry> {
        let is_held = |entry: &&Entry| role.holds(self.locations, &entry.category);
        let held = distinct(entries.iter().filter(is_held).cloned().collect());
        if role.is_shared() {
            self.tables.shared_lines(&held)
        } else {
            self.tables.personal_lines(&held)
        }
    }
}
