//! One score file during a transaction: locked, read, and perhaps written.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::entry::fingerprint;
use super::error::{Cause, FileError};
use super::file::{self, FileLocation, Kind};
use super::lock::{Access, Locked};
use super::notice::{Damage, Notice};
use super::{Clock, Contents, Format};
use crate::base::files;

pub struct ScoreFile {
    location: FileLocation,
    pub format: &'static dyn Format,
    pub contents: Contents,
    pub state: State,
    /// As read, for the copies that are kept of it.
    bytes: Vec<u8>,
    /// When it was last written, by the file system's clock.
    modified: Option<i64>,
}

/// Each cause is the reason why the file cannot be written.
pub enum State {
    Absent,
    Writable(Locked),
    ReadOnly(Cause),
    /// Read without the locks, so perhaps in the middle of a write.
    Busy(Cause),
    Unusable(Cause),
}

/// What may be done to a file that is not there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfAbsent {
    Leave,
    Create,
}

impl ScoreFile {
    /// With no deadline, reads without locking.
    pub(super) fn open(
        location: FileLocation,
        format: &'static dyn Format,
        if_absent: IfAbsent,
        deadline: Option<Instant>,
    ) -> Self {
        let mut file = Self {
            location,
            format,
            contents: Contents::default(),
            state: State::Absent,
            bytes: Vec::new(),
            modified: None,
        };
        file.state = match file.load(if_absent, deadline) {
            Ok(state) => state,
            Err(cause) if file.is_merely_absent(&cause, if_absent) => State::Absent,
            Err(cause) => State::Unusable(cause),
        };
        file
    }

    fn is_merely_absent(&self, cause: &Cause, if_absent: IfAbsent) -> bool {
        let missing = matches!(
            cause.io_kind(),
            Some(ErrorKind::NotFound | ErrorKind::NotADirectory)
        );
        let has_folder = self.path().parent().is_some_and(Path::is_dir);
        missing
            && if_absent == IfAbsent::Leave
            && (has_folder || matches!(self.location.kind, Kind::Own))
    }

    fn load(&mut self, if_absent: IfAbsent, deadline: Option<Instant>) -> Result<State, Cause> {
        let Some(deadline) = deadline else {
            self.read(&self.location.open(Access::Read)?)?;
            return Ok(State::Busy(Cause::NotLocked));
        };
        loop {
            let (file, refusal) = self.open_file(if_absent)?;
            let access = refusal.as_ref().map_or(Access::Write, |_| Access::Read);
            let locked = Locked::take(&file, access, deadline);
            // It may have been removed while we waited for the lock.
            if file.metadata()?.nlink() == 0 {
                if Instant::now() < deadline && !matches!(self.location.kind, Kind::Granted(_)) {
                    continue;
                }
                return Err(Cause::Removed);
            }
            self.read(&file)?;
            return Ok(match (locked, refusal) {
                (Err(cause), _) => State::Busy(cause),
                (Ok(_), Some(refusal)) => State::ReadOnly(refusal),
                (Ok(locked), None) => State::Writable(locked),
            });
        }
    }

    /// Opens for writing if it can, and else for reading, with the reason.
    fn open_file(&self, if_absent: IfAbsent) -> Result<(File, Option<Cause>), Cause> {
        let is_missing = |cause: &Cause| cause.io_kind() == Some(ErrorKind::NotFound);
        match self.location.open(Access::Write) {
            Ok(file) => Ok((file, None)),
            Err(cause) if is_missing(&cause) && if_absent == IfAbsent::Create => {
                let created = self.location.create();
                created.map_err(|error| Cause::CannotCreate(error.into()))?;
                self.open_file(IfAbsent::Leave)
            }
            Err(refusal) => Ok((self.location.open(Access::Read)?, Some(refusal))),
        }
    }

    fn read(&mut self, file: &File) -> Result<(), Cause> {
        self.bytes = file::read(file)?;
        self.modified = file.metadata()?.modified().ok().map(Clock::stamp);
        self.contents = self.format.read(&self.bytes).map_err(Cause::Format)?;
        Ok(())
    }

    /// Reads a writable file again.
    pub fn reread(&mut self) {
        if let State::Writable(locked) = &self.state {
            let file = locked.file().try_clone().map_err(Cause::from);
            if let Err(cause) = file.and_then(|file| self.read(&file)) {
                self.state = State::Unusable(cause);
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.location.path
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn modified(&self) -> Option<i64> {
        self.modified
    }

    pub fn is_writable(&self) -> bool {
        matches!(self.state, State::Writable(_))
    }

    /// `None` too for a file that was read without the locks, where it may be a write in progress.
    pub(super) fn damage(&self) -> Option<Damage> {
        let (line, cause) = self.contents.damage?;
        matches!(self.state, State::Writable(_) | State::ReadOnly(_)).then(|| Damage {
            path: self.path().to_owned(),
            line,
            cause,
            salvaged: self.contents.entries.len(),
        })
    }

    /// Why the file cannot be written.
    pub fn write_error(&self) -> Option<FileError> {
        self.locked().err()
    }

    fn locked(&self) -> Result<&Locked, FileError> {
        let cause = match &self.state {
            State::Writable(locked) => return Ok(locked),
            State::Absent => Cause::Missing,
            State::ReadOnly(cause) | State::Busy(cause) | State::Unusable(cause) => cause.clone(),
        };
        Err(FileError::new(self.path(), cause))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        let locked = self.locked()?;
        if bytes == self.bytes {
            return Ok(());
        }
        file::rewrite(locked, bytes).map_err(|cause| FileError::new(self.path(), cause))
    }

    /// Copies a damaged file before it is rewritten or removed: beside it, or else into `fallback`.
    pub fn copy_if_damaged(&self, fallback: &Path) -> Result<Option<Notice>, FileError> {
        let Some(damage) = self.damage() else {
            return Ok(None);
        };
        let suffix = format!("{}{:08x}", file::DAMAGED, fingerprint(&self.bytes) >> 32);
        let beside = self.path().with_added_extension(suffix);
        let elsewhere = fallback.join(beside.file_name().unwrap_or_default());
        let keep = |path: PathBuf| match files::read_bytes(&path, self.bytes.len() as u64) {
            Ok(earlier) if earlier == self.bytes => Ok(path),
            _ => file::write_new(&path, &self.bytes).map(|()| path),
        };
        let kept = keep(beside).or_else(|_| fs::create_dir_all(fallback).and(keep(elsewhere)));
        let copy = kept.map_err(|it| FileError::new(self.path(), Cause::CannotCopy(it.into())))?;
        let copy = Some(copy);
        Ok(Some(Notice::Damaged { damage, copy }))
    }
}
