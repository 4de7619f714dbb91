//! Games in progress, each a recording in a numbered slot.
//!
//! A running copy holds the lock file of its slot, so no other offers or overwrites its game.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::recording::{self, ReadError, Recorded, Recording};
use super::session::{Session, Source};
use crate::base::{Failure, Rules, files};
use crate::settings::Settings;

/// So many games can wait, or run at once. One more takes the place of the oldest that waits.
const SLOTS: usize = 10;

pub struct Saves {
    /// `None` for a player with no home.
    folder: Option<PathBuf>,
    slot: Option<Slot>,
}

/// A file that is this copy's for as long as it holds the lock beside it.
pub struct Slot {
    pub file: PathBuf,
    _lock: File,
}

impl Slot {
    /// `None` if another copy has it.
    pub fn claim(file: &Path) -> io::Result<Option<Self>> {
        let mut options = File::options();
        // Opened for reading too, so that a FIFO in its place cannot block.
        let options = options.read(true).write(true).create(true);
        let lock = options.open(file.with_extension("lock"))?;
        Ok(match lock.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // A file system without locks still gets its saves.
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self {
                file: file.to_owned(),
                _lock: lock,
            }),
        })
    }
}

impl Saves {
    pub fn new(settings: &Settings) -> Self {
        let data = settings.environment().data_home();
        Self {
            folder: data.map(|data| data.join("xarcade/saves").join(settings.game())),
            slot: None,
        }
    }

    /// Every slot's file with the time of its game: the newest first, and the empty ones last.
    fn files(&self) -> Vec<(PathBuf, Option<SystemTime>)> {
        let Some(folder) = self.folder.as_ref().filter(|folder| folder.is_dir()) else {
            return Vec::new();
        };
        let dated = |number| {
            let file = folder.join(format!("{number}.rec"));
            let time = fs::metadata(&file).and_then(|it| it.modified()).ok();
            (file, time)
        };
        let mut files: Vec<_> = (1..=SLOTS).map(dated).collect();
        files.sort_by_key(|(_, time)| Reverse(*time));
        files
    }

    /// The slots of the games that no running copy has, newest first.
    fn waiting(&self) -> impl Iterator<Item = Slot> + use<> {
        let files = self.files().into_iter();
        let slots = files.map_while(|(file, time)| time.map(|_| Slot::claim(&file)));
        // A game may have ended between the listing and the lock.
        slots.flatten().flatten().filter(|slot| slot.file.exists())
    }

    pub fn has_waiting_game(&self) -> bool {
        self.waiting().next().is_some()
    }

    /// Loads the newest game that `suits`. A live session keeps its slot, and any other leaves the
    /// files as they are.
    pub fn resume<R: Rules>(
        &mut self,
        source: Source,
        suits: impl Fn(&Session<R>) -> bool,
        mut report: impl FnMut(String),
    ) -> Option<Session<R>> {
        for slot in self.waiting() {
            match load(&slot.file, source) {
                Ok(session) if suits(&session) => {
                    self.slot = (source == Source::Live).then_some(slot);
                    return Some(session);
                }
                Ok(_) => {}
                Err(ReadError::Faulty(cause))
                    if source == Source::Live && is_readable(&slot.file) =>
                {
                    report(set_aside(&slot.file, &cause));
                }
                Err(ReadError::Faulty(cause) | ReadError::TooNew(cause)) => {
                    report(format!("the saved game cannot be resumed: {cause}"));
                }
            }
        }
        None
    }

    pub fn write(&mut self, recording: &[u8]) -> io::Result<()> {
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => self.claim_any()?,
        };
        files::replace(&self.slot.insert(slot).file, recording)
    }

    /// An empty slot, or else the oldest.
    fn claim_any(&self) -> io::Result<Slot> {
        let no_home = || io::Error::other("there is no home directory");
        fs::create_dir_all(self.folder.as_ref().ok_or_else(no_home)?)?;
        let mut files = self.files();
        files.sort_by_key(|(_, time)| *time);
        for (file, time) in files {
            // Another copy may have saved there and quit since the listing.
            let is_as_listed = |_: &Slot| time.is_some() || !file.exists();
            if let Some(slot) = Slot::claim(&file)?.filter(is_as_listed) {
                return Ok(slot);
            }
        }
        let cause = format!("{SLOTS} other copies are running");
        Err(io::Error::other(cause))
    }

    /// Leaves this copy's saved game to wait for a later run.
    pub fn release(&mut self) {
        self.slot = None;
    }

    pub fn remove(&mut self) -> io::Result<()> {
        match self.slot.take().map(|slot| fs::remove_file(&slot.file)) {
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new("~"))
    }
}

fn load<R: Rules>(file: &Path, source: Source) -> Result<Session<R>, ReadError> {
    let Recorded {
        start,
        log,
        outcome,
    } = Recording::read(file)?.load::<R>()?;
    let session = Session::restore(start, &log, usize::MAX, source);
    if session.rules().outcome() != outcome {
        return Err(Failure::in_file(file, "its moves do not lead to its outcome").into());
    }
    Ok(session)
}

/// A file that the system will not let us read just now may be perfectly sound.
fn is_readable(file: &Path) -> bool {
    let read = files::read_bytes(file, recording::MAX_BYTES);
    !read.is_err_and(|error| error.raw_os_error().is_some())
}

/// Gives what to tell the player.
fn set_aside(file: &Path, cause: &Failure) -> String {
    match files::set_aside(file) {
        Ok(copy) => format!(
            "the saved game is damaged, and has been set aside as {} ({cause})",
            copy.display()
        ),
        Err(error) => format!("the saved game is damaged ({cause}), and cannot be moved: {error}"),
    }
}
