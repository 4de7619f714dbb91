//! The recording behind one shared entry, for another thread to read and check.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::archive::{Archive, Label, MAX_RECORDING_BYTES};
use crate::base::{Failure, Result, files};
use crate::scores::file::FileLocation;
use crate::scores::lock::Access;
use crate::scores::{Entry, Score, Spec};

#[derive(Clone)]
pub struct EntryRecording {
    pub(in crate::scores) spec: &'static Spec,
    pub(in crate::scores) entry: Entry,
    pub(in crate::scores) archive: Option<FileLocation>,
    /// The player's own copy, if the entry is theirs.
    pub(in crate::scores) own: Option<PathBuf>,
}

impl PartialEq for EntryRecording {
    fn eq(&self, other: &Self) -> bool {
        (&self.entry, &self.own) == (&other.entry, &other.own)
    }
}

impl EntryRecording {
    /// The shared recording, or else the player's own. It may hold anything.
    pub fn read(&self) -> Result<Option<Vec<u8>>> {
        match (self.read_shared(), &self.own) {
            (Ok(None) | Err(_), Some(path)) => files::read_bytes(path, MAX_RECORDING_BYTES)
                .map(Some)
                .map_err(|error| Failure::in_file(path, error)),
            (shared, _) => shared,
        }
    }

    fn read_shared(&self) -> Result<Option<Vec<u8>>> {
        let (Some(location), Some(uid)) = (&self.archive, self.entry.owner.uid()) else {
            return Ok(None);
        };
        let archive = Archive::open(location, Access::Read);
        match archive.and_then(|it| it.read(Label::new(&self.entry, uid))) {
            Err(cause) if cause.io_kind() == Some(ErrorKind::NotFound) => Ok(None),
            read => read.map_err(|cause| Failure::in_file(&location.path, cause)),
        }
    }

    /// What a replay gave, in words, if that is not what the entry says.
    pub fn difference(&self, score: Option<Score>) -> Option<String> {
        let Some(score) = score.filter(|it| it.category == self.entry.category) else {
            return Some("no score in this table".into());
        };
        let mut replayed = Entry {
            values: score.values,
            ..self.entry.clone()
        };
        self.spec.layout.table_format().fit(&mut replayed);
        (replayed.values != self.entry.values).then(|| self.spec.describe(&replayed))
    }
}
