//! The file that a document came from, and that it is saved to.

use std::io;
use std::path::{Path, PathBuf};

use nix::unistd::{AccessFlags, access};
use serde::{Deserialize, Serialize};

use super::words;
use crate::base::{Failure, Result, files, report};
use crate::games::mris::garden::{self, MAX_BYTES, SUFFIX};

/// Tells one content of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Fingerprint {
    length: usize,
    crc32: u32,
}

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        Self {
            length: bytes.len(),
            crc32: crc32fast::hash(bytes),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Absolute. `None` until the work has a file of its own.
    pub path: Option<PathBuf>,
    /// The file's name, or the one to suggest for it.
    pub name: String,
    /// Of the file as it was last read or written. `None` if there was none.
    content: Option<Fingerprint>,
}

impl Source {
    pub fn untitled() -> Self {
        Self::unsaved(format!("untitled.{SUFFIX}"))
    }

    /// For work that starts from a set that is not the player's to change.
    pub fn copy_of(name: &str) -> Self {
        Self::unsaved(format!("my-{name}"))
    }

    fn unsaved(name: String) -> Self {
        Self {
            path: None,
            name,
            content: None,
        }
    }

    /// A file that has not been read.
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self {
            path: Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned())),
            ..Self::unsaved(report::printable(&name))
        }
    }

    /// With its text.
    pub fn read(path: &Path) -> Result<(Self, String)> {
        let bytes = files::read_bytes(path, MAX_BYTES).map_err(|it| Failure::in_file(path, it))?;
        let source = Self {
            content: Some(Fingerprint::of(&bytes)),
            ..Self::at(path)
        };
        Ok((source, files::decode_text(&bytes)))
    }

    /// What `xmris -gardens NAME` would play, with its text. A file that is only on the search
    /// path, and not in the player's `own` folder, is opened as a copy. With no such file there
    /// is no text, and a bare name is for a new file in that folder.
    pub fn find(
        name: &Path,
        folders: &[PathBuf],
        own: Option<&Path>,
    ) -> Result<(Self, Option<String>)> {
        let (source, text) = match garden::find(name, Path::new(""), folders) {
            Some(garden::Source::Text { name, text }) => (Self::copy_of(name), text.to_owned()),
            Some(garden::Source::File(path)) => {
                let (source, text) = Self::read(&path)?;
                let is_own =
                    path.parent() == name.parent() || own.is_some_and(|it| path.starts_with(it));
                match is_own {
                    true => (source, text),
                    false => (Self::copy_of(&source.name), text),
                }
            }
            None if name.is_dir() => {
                return Err(Failure::in_file(name, "a folder, not a garden file"));
            }
            None => {
                let is_bare = name.file_stem() == Some(name.as_os_str());
                let in_own = own
                    .filter(|_| is_bare)
                    .map(|it| it.join(name).with_extension(SUFFIX));
                return Ok((Self::at(in_own.as_deref().unwrap_or(name)), None));
            }
        };
        Ok((source, Some(text)))
    }

    /// Whether saving would overwrite something that was not read from here.
    pub fn has_changed(&self) -> bool {
        let Some(path) = self.path.as_ref().filter(|path| path.exists()) else {
            return false;
        };
        let bytes = files::read_bytes(path, MAX_BYTES);
        !bytes.is_ok_and(|bytes| self.content == Some(Fingerprint::of(&bytes)))
    }

    /// Replaces the file whole or not at all.
    pub fn write(path: &Path, text: &str) -> Result<Self> {
        if text.len() as u64 > MAX_BYTES {
            let cause = words::TOO_LARGE.with("limit", MAX_BYTES);
            return Err(Failure::in_file(path, cause.text()));
        }
        // Renaming would replace a file that its owner has made read-only.
        let written = match access(path, AccessFlags::W_OK) {
            Err(error) if path.exists() => Err(error.into()),
            _ => files::replace(path, text.as_bytes()),
        };
        written.map_err(|error: io::Error| Failure::in_file(path, error))?;
        Ok(Self {
            content: Some(Fingerprint::of(text.as_bytes())),
            ..Self::at(path)
        })
    }
}
