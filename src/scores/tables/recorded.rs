//! Which entry goes with which recording, and so with which game.

use std::collections::BTreeSet;
use std::path::Path;

use super::Tables;
use crate::scores::recordings::{Key, Line, Recording, TableId};
use crate::scores::{Category, Entry, EntryRecording};

impl Tables {
    /// The recording of one of the player's own entries, from any table. It does no I/O, so a new
    /// entry has none until the worker has answered.
    pub fn recording(&self, entry: &Entry) -> Option<&Path> {
        let is_own = self.is_own(entry) || self.personal.contains(entry);
        self.recording_of(entry).filter(|_| is_own)?.path.as_deref()
    }

    /// Where to look for the recording behind a shared entry, whoever's it is. It does no I/O.
    pub fn shared_recording(&self, entry: &Entry) -> EntryRecording {
        EntryRecording {
            spec: self.spec,
            entry: entry.clone(),
            archive: self.archive.clone(),
            own: self.recording(entry).map(Path::to_owned),
        }
    }

    /// A dateless file stores no owners, so there a matching key is the only test.
    fn is_own(&self, shared: &Entry) -> bool {
        self.player.owns(shared) || (shared.stamp, shared.owner.uid()) == (None, None)
    }

    /// Several may match, since a file can raise a stamp. The latest is the closest.
    fn recording_of(&self, entry: &Entry) -> Option<&Recording> {
        let matching = (self.recordings.iter()).filter(|it| self.matches(&it.key, entry));
        matching.max_by_key(|it| (it.key.stamp, it.path.is_some()))
    }

    fn matches(&self, key: &Key, entry: &Entry) -> bool {
        if key.values != entry.values || key.category != entry.category {
            return false;
        }
        match entry.stamp {
            Some(stamp) => {
                let shifts = 0..=self.spec.layout.max_stamp_shift();
                shifts.contains(&stamp.saturating_sub(key.stamp))
            }
            None => {
                key.table == self.table_id(&key.category)
                    && key.line.is_some_and(|it| it.name == Line::name_of(entry))
            }
        }
    }

    pub(in crate::scores) fn table_id(&self, category: &Category) -> TableId {
        match category {
            _ if *category == Category::MAIN => self.files.main,
            _ if self.spec.layout.shares(category) => self.files.others,
            _ => TableId::default(),
        }
    }

    pub(in crate::scores) fn recording_mut(&mut self, game: u64) -> Option<&mut Recording> {
        let index = self
            .recordings
            .iter()
            .position(|it| self.is_local(it, game));
        Some(&mut self.recordings[index?])
    }

    fn is_local(&self, Recording { key, .. }: &Recording, game: u64) -> bool {
        key.game == game && key.table == self.table_id(&key.category)
    }

    /// Whether a key still has an entry. An entry with no owner counts as the player's.
    pub(in crate::scores) fn uses(&self, key: &Key) -> bool {
        let may_be_own =
            |entry: &&Entry| (entry.owner.uid()).is_none_or(|uid| uid == self.player.uid);
        let mut entries = self.shared.iter().filter(may_be_own).chain(&self.personal);
        self.recordings.iter().any(|it| it.key == *key)
            && entries.any(|entry| self.is_key_of(key, entry))
    }

    fn is_key_of(&self, key: &Key, entry: &Entry) -> bool {
        let is_closest = || (self.recording_of(entry)).is_some_and(|it| it.key.stamp == key.stamp);
        self.matches(key, entry) && (entry.stamp.is_none() || is_closest())
    }

    /// Whether a key's entry is in a file that belongs to this run's score directory.
    pub(in crate::scores) fn has_local_entry(&self, key: &Key) -> bool {
        let in_layout = self.spec.layout.personal_format().is_some();
        let shared = self.shared.iter().filter(|it| self.player.owns(it));
        let mut entries = shared.chain(self.personal.iter().filter(|_| in_layout));
        entries.any(|entry| self.is_key_of(key, entry))
    }

    /// Whether a game has an entry, but no recording to go with it.
    pub(in crate::scores) fn lacks_recording(&self, game: u64) -> bool {
        let mut recordings = self.recordings.iter().filter(|it| it.key.game == game);
        recordings.any(|it| it.path.is_none() && self.uses(&it.key))
    }

    /// Whether a pending score's game has since been continued with another score directory.
    pub(in crate::scores) fn is_replaced_elsewhere(
        &self,
        entry: &Entry,
        game: Option<u64>,
    ) -> bool {
        self.recordings.iter().any(|it| {
            Some(it.key.game) == game
                && !self.is_local(it, it.key.game)
                && Some(it.key.stamp) > entry.stamp
        })
    }

    /// Removes a game's entries and forgets its keys. Returns the shared entries that went.
    pub(super) fn withdraw(&mut self, game: u64) -> Vec<Entry> {
        let is_of_game = |entry: &&Entry| {
            let recording = entry.stamp.and_then(|_| self.recording_of(entry));
            recording.is_some_and(|it| it.key.game == game)
        };
        let own = self.shared.iter().filter(|it| self.player.owns(it));
        let shared: Vec<_> = own.filter(is_of_game).cloned().collect();
        let personal: Vec<_> = self.personal.iter().filter(is_of_game).cloned().collect();
        self.shared.retain(|entry| !shared.contains(entry));
        self.personal.retain(|entry| !personal.contains(entry));
        let recordings = self.recordings.extract_if(.., |it| it.key.game == game);
        for Recording { key, .. } in recordings.collect::<Vec<_>>() {
            if let Some(line) = key.line
                && self.unclaimed_lines(&key) > line.foreign_copies
                && let Some(last) = self.shared.iter().rposition(|it| self.is_line(&key, it))
            {
                self.shared.remove(last);
            }
        }
        shared
    }

    /// Notes that an entry about to be added is this game's. Its stamp is raised if another game
    /// would otherwise have the same key.
    pub(super) fn register(&mut self, entry: &mut Entry, game: u64) {
        let mut key = Key {
            stamp: entry.stamp.unwrap_or_default(),
            values: entry.values.clone(),
            game,
            table: self.table_id(&entry.category),
            line: self.is_dateless(&entry.category).then(|| Line {
                name: Line::name_of(entry),
                foreign_copies: 0,
            }),
            category: entry.category.clone(),
        };
        let is_taken = |key: &Key| {
            let mut rivals = self
                .recordings
                .iter()
                .filter(|it| it.key.stamp == key.stamp);
            rivals.any(|it| it.key.entry() == key.entry())
        };
        while is_taken(&key) {
            key.stamp = key.stamp.wrapping_add(1);
        }
        let foreign_copies = self.unclaimed_lines(&key);
        if let Some(line) = &mut key.line {
            line.foreign_copies = foreign_copies;
        }
        entry.stamp = Some(key.stamp);
        self.recordings.push(Recording { key, path: None });
    }

    /// How many lines of a dateless table match a key, less one for each game that has such a
    /// line. Counting them tells whether a write took place before a kill.
    fn unclaimed_lines(&self, key: &Key) -> usize {
        let lines = self.shared.iter().filter(|it| self.is_line(key, it));
        let lines: Vec<_> = lines.collect();
        let claims = |it: &&Recording| {
            lines
                .first()
                .is_some_and(|line| self.matches(&it.key, line))
        };
        let games = self.recordings.iter().filter(claims).map(|it| it.key.game);
        (lines.len()).saturating_sub(games.collect::<BTreeSet<_>>().len())
    }

    fn is_line(&self, key: &Key, entry: &Entry) -> bool {
        entry.stamp.is_none() && self.matches(key, entry)
    }
}
