//! One score file for the length of one visit: locked, read, and perhaps written.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::entry::fingerprint;
use super::file::{self, Kind, Place};
use super::lock::{Access, Locked};
use super::{Contents, Format};
use crate::base::files;

pub struct Book {
    pub place: Place,
    pub format: &'static dyn Format,
    pub contents: Contents,
    pub state: State,
    /// As read, for the copy that is kept of a damaged file.
    bytes: Vec<u8>,
}

/// Each text is the reason why the file cannot be written.
pub enum State {
    Absent,
    Writable(Locked),
    ReadOnly(String),
    /// Read without the locks, so perhaps in the middle of a write.
    Busy(String),
    Unusable(String),
}

/// What may be done to a file that is not there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfAbsent {
    Leave,
    Create,
}

impl Book {
    /// With no deadline, reads without locking.
    pub fn open(
        place: Place,
        format: &'static dyn Format,
        if_absent: IfAbsent,
        deadline: Option<Instant>,
    ) -> Self {
        let mut book = Self {
            place,
            format,
            contents: Contents::default(),
            state: State::Absent,
            bytes: Vec::new(),
        };
        book.state = match book.load(if_absent, deadline) {
            Ok(state) => state,
            Err(error) if book.is_merely_absent(&error, if_absent) => State::Absent,
            Err(error) => State::Unusable(error.to_string()),
        };
        book
    }

    fn is_merely_absent(&self, error: &io::Error, if_absent: IfAbsent) -> bool {
        let missing = matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
        let has_folder = self.path().parent().is_some_and(Path::is_dir);
        missing
            && if_absent == IfAbsent::Leave
            && (has_folder || matches!(self.place.kind, Kind::Own))
    }

    fn load(&mut self, if_absent: IfAbsent, deadline: Option<Instant>) -> io::Result<State> {
        let Some(deadline) = deadline else {
            self.read(&self.place.open(Access::Read)?)?;
            return Ok(State::Busy("not locked".into()));
        };
        loop {
            let (file, refusal) = self.open_file(if_absent)?;
            let access = refusal.as_ref().map_or(Access::Write, |_| Access::Read);
            let locked = Locked::take(&file, access, deadline);
            // It may have been moved home or removed while we waited.
            if file.metadata()?.nlink() == 0 {
                if Instant::now() < deadline && !matches!(self.place.kind, Kind::Granted(_)) {
                    continue;
                }
                return Err(io::Error::other("removed since the game started"));
            }
            self.read(&file)?;
            return Ok(match (locked, refusal) {
                (Err(error), _) => State::Busy(error.to_string()),
                (Ok(_), Some(refusal)) => State::ReadOnly(refusal.to_string()),
                (Ok(locked), None) => State::Writable(locked),
            });
        }
    }

    /// Opens for writing if it can, and else for reading, with the reason.
    fn open_file(&self, if_absent: IfAbsent) -> io::Result<(File, Option<io::Error>)> {
        match self.place.open(Access::Write) {
            Ok(file) => Ok((file, None)),
            Err(error) if error.kind() == ErrorKind::NotFound && if_absent == IfAbsent::Create => {
                self.place.create().map_err(|error| {
                    io::Error::new(error.kind(), format!("cannot be created: {error}"))
                })?;
                self.open_file(IfAbsent::Leave)
            }
            Err(refusal) => Ok((self.place.open(Access::Read)?, Some(refusal))),
        }
    }

    fn read(&mut self, file: &File) -> io::Result<()> {
        self.bytes = file::read(file)?;
        self.contents = self.format.read(&self.bytes).map_err(io::Error::other)?;
        Ok(())
    }

    /// Reads again what an original may have written while we waited for its lock file.
    pub fn refresh(&mut self) {
        if let State::Writable(locked) = &self.state
            && let Err(error) = locked.file().try_clone().and_then(|file| self.read(&file))
        {
            self.state = State::Unusable(error.to_string());
        }
    }

    pub fn path(&self) -> &Path {
        &self.place.path
    }

    pub fn is_writable(&self) -> bool {
        matches!(self.state, State::Writable(_))
    }

    /// The fault and its place, unless it may be only a write in progress.
    pub fn damage(&self) -> Option<String> {
        let (line, cause) = self.contents.damage?;
        let certain = matches!(self.state, State::Writable(_) | State::ReadOnly(_));
        certain.then(|| format!("{}:{line}: damaged: {cause}", self.path().display()))
    }

    /// Why the file cannot be written, with its path.
    pub fn obstacle(&self) -> Option<String> {
        let why = match &self.state {
            State::Writable(_) => return None,
            State::Absent => "no such file",
            State::ReadOnly(why) | State::Busy(why) | State::Unusable(why) => why,
        };
        Some(format!("{}: {why}", self.path().display()))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), String> {
        match &self.state {
            State::Writable(_) if bytes == self.bytes => Ok(()),
            State::Writable(locked) => file::rewrite(locked, bytes)
                .map_err(|error| format!("{}: {error}", self.path().display())),
            _ => Err(self.obstacle().unwrap_or_default()),
        }
    }

    /// Copies the file as it was read: beside it, or else into `fallback`.
    pub fn keep_copy(&self, fallback: &Path) -> Result<PathBuf, String> {
        let suffix = format!("damaged-{:08x}", fingerprint(&self.bytes) >> 32);
        let beside = self.path().with_added_extension(suffix);
        let elsewhere = fallback.join(beside.file_name().unwrap_or_default());
        let keep = |path: PathBuf| match files::read_bytes(&path, self.bytes.len() as u64) {
            Ok(earlier) if earlier == self.bytes => Ok(path),
            _ => file::write_new(&path, &self.bytes).map(|()| path),
        };
        let kept = keep(beside).or_else(|_| fs::create_dir_all(fallback).and(keep(elsewhere)));
        let path = self.path().display();
        kept.map_err(|error| format!("{path}: damaged, and no copy can be kept: {error}"))
    }
}
