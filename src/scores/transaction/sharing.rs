//! Shares the recordings of the player's new entries, under the lock on the table.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use super::Transaction;
use crate::base::files;
use crate::scores::Entry;
use crate::scores::error::{Cause, FileError};
use crate::scores::lock::Access;
use crate::scores::notice::Notice;
use crate::scores::recordings::archive::{Archive, Label, MAX_RECORDING_BYTES};
use crate::scores::score_file::ScoreFile;

/// One player's share of a game's file.
const MAX_PLAYER_BYTES: u64 = 4 << 20;
const MAX_PLAYER_RECORDINGS: usize = 64;

impl Transaction<'_> {
    /// Comes before `table` is rewritten with `lines`, so that a kill leaves no entry without its
    /// recording. Gives the file if it was needed. A failure never holds up the score.
    pub(super) fn share_recordings(
        &self,
        table: &ScoreFile,
        lines: &[Entry],
        notices: &mut Vec<Notice>,
    ) -> Option<Archive> {
        let old = &table.contents.entries;
        let owned_before = old.iter().filter(|it| self.tables.player.owns(it));
        let owned_before: BTreeSet<_> = owned_before.map(Entry::id).collect();
        let is_new = |entry: &Entry| {
            self.tables.player.owns(entry)
                && !owned_before.contains(&entry.id())
                && self.tables.recording(entry).is_some()
        };
        lines.iter().find(|it| is_new(it))?;
        let location = self.locations.archive()?;
        let share = || -> Result<_, Cause> {
            location.create()?;
            let mut archive = Archive::open(&location, Access::Write)?;
            // A damaged table may lack entries that will be restored.
            if table.damage().is_none() {
                archive.retain(belongs_to(old.iter().chain(lines)))?;
            }
            self.add_recordings(&mut archive, lines, is_new)?;
            Ok(archive)
        };
        match share() {
            Ok(archive) => return table.damage().is_none().then_some(archive),
            // The host was set up without this file.
            Err(cause) if cause.io_kind() == Some(ErrorKind::PermissionDenied) => {}
            Err(cause) => notices.push(Notice::NotShared(FileError::new(&location.path, cause))),
        }
        None
    }

    /// Fills the player's share with their best-ranked entries' recordings.
    fn add_recordings(
        &self,
        archive: &mut Archive,
        lines: &[Entry],
        is_new: impl Fn(&Entry) -> bool,
    ) -> Result<(), Cause> {
        let player = &self.tables.player;
        let categories = lines.chunk_by(|a, b| a.category == b.category);
        let mut ranked: Vec<_> = categories.flat_map(|it| it.iter().enumerate()).collect();
        // Those of the uid's earlier holder come first, since they are not ours to remove.
        ranked.sort_by_key(|&(rank, entry)| (player.owns(entry), rank));
        let (mut kept, mut total, mut to_add) = (BTreeSet::new(), 0, Vec::new());
        let mut to_remove = BTreeSet::new();
        for (_, entry) in ranked {
            let label = Label::new(entry, player.uid);
            if entry.owner.uid().is_some_and(|uid| uid != player.uid) || kept.contains(&label) {
                continue;
            }
            let has_room = kept.len() < MAX_PLAYER_RECORDINGS;
            let path = self.tables.recording(entry);
            let new = (path.filter(|_| has_room && is_new(entry)))
                .and_then(|path| files::read_bytes(path, MAX_RECORDING_BYTES).ok());
            let new_length = new.as_ref().map(|bytes| bytes.len() as u64);
            let Some(length) = new_length.or_else(|| archive.length(label)) else {
                continue;
            };
            let fits = has_room && total + length <= MAX_PLAYER_BYTES;
            if !fits || new.is_some() {
                to_remove.insert(label);
            }
            if fits {
                total += length;
                kept.insert(label);
                to_add.extend(new.map(|bytes| (label, bytes)));
            }
        }
        archive.retain(|label| !to_remove.contains(&label))?;
        (to_add.iter()).try_for_each(|(label, bytes)| archive.add(*label, bytes).map(drop))
    }

    /// Removes the recordings of entries that have left the table. If that fails, or a command has
    /// dropped the entries, the next new entry does it.
    pub(super) fn remove_shared_recordings(&self, archive: Option<Archive>, lines: &[Entry]) {
        if let Some(mut archive) = archive {
            let _ = archive.retain(belongs_to(lines.iter()));
        }
    }
}

/// An entry whose owner is unknown keeps any player's recording.
fn belongs_to<'a>(entries: impl Iterator<Item = &'a Entry>) -> impl Fn(Label) -> bool {
    let owned: BTreeSet<_> = entries.map(|it| (it.id(), it.owner.uid())).collect();
    move |label| {
        owned.contains(&(label.entry, Some(label.uid))) || owned.contains(&(label.entry, None))
    }
}
