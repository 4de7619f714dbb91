//! Unsaved work, kept on disk in case the editor ends without saving it.
//!
//! Each running copy writes to a slot that it holds locked. A slot that nobody holds is the work
//! of a copy that has gone, and waits until the player restores or discards it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::source::Source;
use super::words;
use crate::base::{Failure, Result, files};
use crate::host::Waker;
use crate::host::midend::{Disk, Slot};
use crate::settings::Environment;

const VERSION: u32 = 1;
const EXTENSION: &str = "json";
/// Far more than a garden file may hold, so that work which is too large to save is kept too.
const MAX_BYTES: u64 = 64 << 20;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    #[serde(rename = "xmred-recovery")]
    version: u32,
    pub source: Source,
    pub selected: usize,
    /// As it would be saved.
    pub text: String,
}

#[derive(Deserialize)]
struct Header {
    #[serde(rename = "xmred-recovery")]
    version: u32,
}

impl Work {
    pub fn new(mut source: Source, selected: usize, text: String) -> Self {
        // JSON cannot hold such a path, so the work comes back with a name to be saved under.
        source.path.take_if(|path| path.to_str().is_none());
        Self {
            version: VERSION,
            source,
            selected,
            text,
        }
    }

    /// `None` for the work of a later version, which is left for that version.
    pub fn parse(bytes: &[u8]) -> serde_json::Result<Option<Self>> {
        let Header { version } = serde_json::from_slice(bytes)?;
        (version <= VERSION)
            .then(|| serde_json::from_slice(bytes))
            .transpose()
    }
}

/// Work on offer. Dropping it leaves it for another time.
pub struct Waiting {
    slot: Slot,
    pub work: Work,
    pub written: SystemTime,
}

pub struct Recovery {
    /// `None` for a player with no home.
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    disk: Disk,
}

impl Recovery {
    pub fn new(environment: &Environment, waker: Waker) -> Self {
        Self {
            folder: (environment.data_home()).map(|data| data.join("xarcade/saves/xmred")),
            slot: None,
            disk: Disk::new(waker),
        }
    }

    /// All that waits, with the likeliest last: the work on `file`, or else the newest. Damaged
    /// work is set aside and reported.
    pub fn waiting(&self, file: Option<&Path>) -> Result<Vec<Waiting>> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten();
        let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        files.retain(|path| path.extension().is_some_and(|it| it == EXTENSION));
        let mut all = Vec::new();
        for slot in files.iter().flat_map(|path| Slot::claim(path)).flatten() {
            let written = slot.file.metadata().and_then(|it| it.modified());
            let bytes = files::read_bytes(&slot.file, MAX_BYTES);
            match (bytes.map(|bytes| Work::parse(&bytes)), written) {
                (Ok(Ok(Some(work))), Ok(written)) => all.push(Waiting {
                    slot,
                    work,
                    written,
                }),
                (Ok(Err(cause)), _) => return Err(set_aside(&slot.file, cause)),
                _ => {}
            }
        }
        let is_on_file = |work: &Work| file.is_some() && work.source.path.as_deref() == file;
        all.sort_by_key(|it| (is_on_file(&it.work), it.written));
        Ok(all)
    }

    /// The work stays in its slot, which is now this copy's. What this copy had kept is removed.
    pub fn restore(&mut self, Waiting { slot, work, .. }: Waiting) -> Work {
        if let Some(old) = self.slot.replace(slot) {
            // The job holds the lock, so that nobody is offered this work meanwhile.
            self.disk.run(move || {
                let removed = remove(&old.file);
                drop(old);
                removed
            });
        }
        work
    }

    pub fn discard(&mut self, waiting: Waiting) -> Result<()> {
        remove(&waiting.slot.file)
    }

    /// Replaces what this copy has kept, in the background. `None` leaves nothing.
    pub fn keep(&mut self, work: Option<Work>) -> Result<()> {
        if self.slot.is_none() && work.is_some() {
            self.slot = Some(self.claim_empty_slot().map_err(Failure::new)?);
        }
        if let Some(file) = self.slot.as_ref().map(|slot| slot.file.clone()) {
            self.disk.run(move || match work {
                Some(work) => write(&file, &work).map_err(|error| Failure::in_file(&file, error)),
                None => remove(&file),
            });
        }
        Ok(())
    }

    fn claim_empty_slot(&self) -> io::Result<Slot> {
        let folder = self
            .folder
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home directory"))?;
        fs::create_dir_all(folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let file = folder.join(format!("{number}.{EXTENSION}"));
            if let Some(slot) = Slot::claim(&file)?.filter(|_| !file.exists()) {
                return Ok(slot);
            }
        }
    }

    /// Whether a write has failed since the last call.
    pub fn check(&mut self) -> Result<()> {
        self.disk.take_failures().pop().map_or(Ok(()), Err)
    }

    /// Waits until all is written.
    pub fn finish(&mut self) -> Result<()> {
        self.disk.wait();
        self.check()
    }
}

fn write(file: &Path, work: &Work) -> io::Result<()> {
    files::replace(file, &serde_json::to_vec(work)?)
}

fn remove(file: &Path) -> Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Failure::in_file(file, error)),
        _ => Ok(()),
    }
}

fn set_aside(file: &Path, cause: serde_json::Error) -> Failure {
    let copy = files::set_aside(file);
    let place = copy.as_deref().unwrap_or(file);
    Failure::in_file(place, words::DAMAGED_WORK.with("cause", cause).text())
}
