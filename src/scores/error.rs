//! Why a score file cannot be read or written.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub enum Cause {
    Io(Arc<io::Error>),
    Missing,
    CannotCreate(Arc<io::Error>),
    /// The file is damaged, and is not repaired unless a copy can be made first.
    CannotCopy(Arc<io::Error>),
    /// Entries of other players are not dropped unless a copy can be made first.
    CannotBackUp(Arc<io::Error>),
    Removed,
    NotRecordings,
    DamagedRecording,
    SymbolicLink,
    NotRegular,
    TooManyBytes(u64),
    TooManyLines(usize),
    Format(FormatError),
    Locked,
    /// The lock file of this name exists.
    LockFile(&'static str),
    /// No lock was asked for.
    NotLocked,
}

/// Why a file must be left alone. Mere damage is not an error: it is salvaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    NewerVersion(u32),
}

impl FileError {
    pub fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        let (path, cause) = (path.to_owned(), cause.into());
        Self { path, cause }
    }
}

impl Cause {
    pub(super) fn io_kind(&self) -> Option<ErrorKind> {
        match self {
            Self::Io(error) => Some(error.kind()),
            _ => None,
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Io(error.into())
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.path.display(), self.cause)
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(out),
            Self::Missing => out.write_str("no such file"),
            Self::CannotCreate(error) => write!(out, "cannot be created: {error}"),
            Self::CannotCopy(error) => write!(out, "damaged, and no copy can be kept: {error}"),
            Self::CannotBackUp(error) => write!(out, "no copy can be kept: {error}"),
            Self::NotRecordings => out.write_str("not a file of shared recordings"),
            Self::DamagedRecording => out.write_str("the recording is damaged or cut short"),
            Self::Removed => out.write_str("removed since the game started"),
            Self::SymbolicLink => out.write_str("a symbolic link, which is not followed"),
            Self::NotRegular => out.write_str("not a regular file"),
            Self::TooManyBytes(limit) => write!(out, "beyond the limit of {limit} bytes"),
            Self::TooManyLines(limit) => write!(out, "beyond the limit of {limit} lines"),
            Self::Format(FormatError::NewerVersion(version)) => {
                write!(out, "format version {version} needs a newer xarcade")
            }
            Self::Locked => out.write_str("locked by another program"),
            Self::LockFile(name) => write!(out, "{} ({name})", Self::Locked),
            Self::NotLocked => out.write_str("not locked"),
        }
    }
}
