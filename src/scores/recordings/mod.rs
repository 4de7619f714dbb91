//! The folder with the recordings of the player's entries.
//!
//! A recording that cannot be kept leaves an empty file, whose name still ties the entry to its
//! game, so that the entry can be replaced.

pub mod archive;
mod entry_recording;
mod key;

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::PathBuf;

use super::locations::Locations;
use super::{Entry, Tables};
pub use entry_recording::EntryRecording;
pub use key::{Key, Line, TableId};

/// The most that the folder holds. Each of the games has its own folder.
pub const MAX_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug)]
pub struct Recording {
    pub key: Key,
    /// `None` if it is not written yet, or was not kept.
    pub path: Option<PathBuf>,
}

pub struct Folder {
    path: PathBuf,
    files: Vec<Listed>,
}

struct Listed {
    key: Key,
    size: u64,
}

impl Folder {
    /// Files with other names are ignored, and never removed.
    pub fn list(locations: &Locations) -> Self {
        let listed = |item: DirEntry| {
            let key = Key::parse(item.file_name().to_str()?)?;
            let size = item.metadata().ok().filter(|it| it.is_file())?.len();
            Some(Listed { key, size })
        };
        let path = locations.recordings();
        let items = fs::read_dir(&path).into_iter().flatten().flatten();
        let files = items.filter_map(listed).collect();
        Self { path, files }
    }

    pub fn index(&self) -> Vec<Recording> {
        let recording = |file: &Listed| Recording {
            key: file.key.clone(),
            path: (file.size > 0).then(|| self.path_of(&file.key)),
        };
        self.files.iter().map(recording).collect()
    }

    /// How many files a game has. It has several while its entry is being replaced.
    pub fn count(&self, game: u64) -> usize {
        self.files.iter().filter(|it| it.key.game == game).count()
    }

    /// The recording of a pending score, if an earlier transaction has moved it here.
    pub fn find(&self, key: &Key, submitted: &Entry) -> Option<PathBuf> {
        let is_it = |file: &&Listed| {
            (file.key.game, &file.key.values) == (key.game, &key.values)
                && Some(file.key.stamp) >= submitted.stamp
                && file.size > 0
        };
        let found = self.files.iter().filter(is_it);
        let best = found.max_by_key(|file| file.key == *key)?;
        Some(self.path_of(&best.key))
    }

    /// Moves a recording into the folder. If it has no file, makes an empty one.
    pub fn add(&mut self, recording: &mut Recording) -> io::Result<()> {
        let (key, target) = (recording.key.clone(), self.path_of(&recording.key));
        let source = recording.path.take();
        fs::create_dir_all(&self.path)?;
        let moved = source.is_some_and(|source| fs::rename(source, &target).is_ok());
        if !moved && !target.exists() {
            File::create_new(&target)?;
        }
        let size = fs::metadata(&target)?.len();
        recording.path = (size > 0).then_some(target);
        self.files.retain(|file| file.key != key);
        self.files.push(Listed { key, size });
        Ok(())
    }

    /// Removes the recordings whose entries are gone. `tables` must have been read whole.
    ///
    /// A recording whose key names another shared file is kept, since that file was not read. If
    /// its entry is in this run's files too, it gets a hard link whose key names this run's file.
    pub fn remove_unused(&mut self, tables: &Tables) {
        for file in std::mem::take(&mut self.files) {
            let path = self.path_of(&file.key);
            let table = tables.table_id(&file.key.category);
            if file.key.table == table && !tables.uses(&file.key) {
                let _ = fs::remove_file(path);
                continue;
            }
            if file.key.table != table && tables.has_local_entry(&file.key) {
                let key = file.key.clone();
                let _ = fs::hard_link(path, self.path_of(&Key { table, ..key }));
            }
            self.files.push(file);
        }
    }

    /// Empties recordings until the rest fit in [`MAX_BYTES`]: those with the worst rank in their
    /// category first, and among those the oldest.
    pub fn enforce_limit(&self, tables: &mut Tables) {
        let mut total: u64 = self.files.iter().map(|file| file.size).sum();
        if total <= MAX_BYTES {
            return;
        }
        let entries: Vec<_> = self.files.iter().map(|file| file.key.entry()).collect();
        let rank = |entry: &Entry| {
            let rivals = entries.iter().filter(|it| it.category == entry.category);
            let is_better = |it: &&Entry| tables.spec.compare_ranks(it, entry).is_lt();
            rivals.filter(is_better).count()
        };
        let mut files: Vec<_> = self.files.iter().zip(entries.iter().map(rank)).collect();
        // One that exceeds the limit by itself must not cost the others their place.
        files.sort_by_key(|(file, rank)| (file.size <= MAX_BYTES, Reverse(*rank), file.key.stamp));
        for (file, _) in files {
            if total > MAX_BYTES && File::create(self.path_of(&file.key)).is_ok() {
                total -= file.size;
                let recordings = tables.recordings.iter_mut();
                (recordings.filter(|it| it.key == file.key)).for_each(|it| it.path = None);
            }
        }
    }

    fn path_of(&self, key: &Key) -> PathBuf {
        self.path.join(key.to_string())
    }
}
