//! The list of what was installed, by which any later version knows which files are ours.
//!
//! After its heading, each line is a fingerprint, a tab and a path from the prefix. The links in
//! a `--bindir` that is not directly under the prefix have absolute paths.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};

use super::contents::{BINARY, SHARE};
use super::destination::Destination;
use super::staging::{Attributes, Staging};
use crate::base::{Failure, Result, files};

pub const MANIFEST: &str = "share/xarcade/manifest";
pub const USUAL_BINDIR: &str = "bin";
const HEADING: &str = "xarcade manifest 1";
/// Version 2 allows any folder for the commands. It is written only if that is not `bin`.
const HEADING_2: &str = "xarcade manifest 2";
/// A real one is a few kilobytes.
const MAX_BYTES: u64 = 1 << 20;
/// No binary of ours comes near this, so a larger file need not be read to its end.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// Enough to notice an edit. It is no defence against someone who may write to the prefix anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fingerprint {
    /// Its length and CRC-32.
    File(u64, u32),
    /// The CRC-32 of its target.
    Link(u32),
    Folder,
    /// A device, FIFO or socket, which is never opened.
    Special,
}

impl Fingerprint {
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self::File(bytes.len() as u64, crc32fast::hash(bytes))
    }

    pub fn of_link(target: &Path) -> Self {
        Self::Link(crc32fast::hash(target.as_os_str().as_bytes()))
    }

    /// `None` if nothing is there. A link is not followed.
    pub fn of_path(path: &Path) -> io::Result<Option<Self>> {
        let metadata = match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            found => found?,
        };
        Ok(Some(if metadata.is_symlink() {
            Self::of_link(&fs::read_link(path)?)
        } else if metadata.is_dir() {
            Self::Folder
        } else if metadata.is_file() {
            Self::of_file(File::open(path)?.take(MAX_FILE_BYTES))?
        } else {
            Self::Special
        }))
    }

    fn of_file(mut file: impl Read) -> io::Result<Self> {
        let (mut hasher, mut length, mut block) = (crc32fast::Hasher::new(), 0, vec![0; 1 << 16]);
        while let count @ 1.. = file.read(&mut block)? {
            hasher.update(&block[..count]);
            length += count as u64;
        }
        Ok(Self::File(length, hasher.finalize()))
    }

    fn parse(text: &str) -> Option<Self> {
        let sum = |text| u32::from_str_radix(text, 16).ok();
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["file", length, crc] => Some(Self::File(length.parse().ok()?, sum(crc)?)),
            ["link", crc] => Some(Self::Link(sum(crc)?)),
            ["folder"] => Some(Self::Folder),
            _ => None,
        }
    }
}

impl Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(length, crc) => write!(out, "file {length} {crc:08x}"),
            Self::Link(crc) => write!(out, "link {crc:08x}"),
            Self::Folder => out.write_str("folder"),
            Self::Special => out.write_str("special"),
        }
    }
}

/// A path has two fingerprints while an upgrade is under way. Its folders are those that we made.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Manifest(BTreeSet<(PathBuf, Fingerprint)>);

impl Manifest {
    /// Empty if there is none, or with `force` if it cannot be read.
    pub fn read(destination: &Destination, force: bool) -> Result<Self> {
        let path = destination.on_disk(MANIFEST);
        let read = match files::read_text(&path, MAX_BYTES) {
            Ok(text) => Self::parse(&text, &path),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(Failure::in_file(&path, error)),
        };
        read.or_else(|failure| force.then(Self::default).ok_or(failure))
    }

    fn parse(text: &str, path: &Path) -> Result<Self> {
        let fault = |line, cause| {
            Failure::at_line(
                path,
                line,
                format!("{cause}; install --force starts afresh"),
            )
        };
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty());
        let allows_any_bindir = match lines.next() {
            Some((_, HEADING)) => false,
            Some((_, HEADING_2)) => true,
            _ => return Err(fault(1, "not a manifest that this version knows")),
        };
        let entries = lines.map(|(number, line)| {
            let entry =
                parse_entry(line).filter(|it| allows_any_bindir || is_in_usual_folder(&it.0));
            entry.ok_or_else(|| fault(number, "not a file of an installation"))
        });
        entries.collect::<Result<_>>().map(Self)
    }

    pub fn write(&self, destination: &Destination) -> Result<()> {
        let (mut staging, text) = (Staging::default(), self.to_string());
        staging.file(
            &destination.on_disk(MANIFEST),
            text.as_bytes(),
            Attributes::DATA,
        )?;
        staging.commit()
    }

    pub fn add(&mut self, path: &Path, fingerprint: Fingerprint) {
        self.0.insert((path.to_owned(), fingerprint));
    }

    pub fn has(&self, path: &Path, fingerprint: Fingerprint) -> bool {
        self.0.contains(&(path.to_owned(), fingerprint))
    }

    pub fn lists(&self, path: &Path) -> bool {
        let mut from_there = self.0.range((path.to_owned(), Fingerprint::File(0, 0))..);
        from_there.next().is_some_and(|(it, _)| it == path)
    }

    /// The files and links, each once.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let files = self.0.iter().filter(|(_, it)| *it != Fingerprint::Folder);
        let paths: BTreeSet<_> = files.map(|(path, _)| path.as_path()).collect();
        paths.into_iter()
    }

    /// Where the binary was installed, from the prefix.
    pub fn binary(&self) -> Option<&Path> {
        self.main_commands().find(|path| path.is_relative())
    }

    /// Where the commands were installed.
    pub fn bindir(&self) -> Option<&Path> {
        let link = self.main_commands().find(|path| path.is_absolute());
        link.or_else(|| self.binary())?.parent()
    }

    /// The binary, and any link of its name.
    fn main_commands(&self) -> impl Iterator<Item = &Path> {
        (self.files()).filter(|path| path.ends_with(BINARY) && !path.starts_with(SHARE))
    }

    /// Each comes before those within it.
    pub fn folders(&self) -> impl DoubleEndedIterator<Item = &Path> {
        let folders = self.0.iter().filter(|(_, it)| *it == Fingerprint::Folder);
        folders.map(|(path, _)| path.as_path())
    }

    /// The entries of these paths.
    pub fn part<'a>(&self, paths: impl Iterator<Item = &'a PathBuf>) -> Self {
        let paths: BTreeSet<_> = paths.collect();
        let entries = self.0.iter().filter(|(path, _)| paths.contains(path));
        Self(entries.cloned().collect())
    }

    pub fn joined(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }
}

/// A damaged manifest must not lead to a file or folder outside the prefix.
fn parse_entry(line: &str) -> Option<(PathBuf, Fingerprint)> {
    let (fingerprint, path) = line.split_once('\t')?;
    let (fingerprint, path) = (Fingerprint::parse(fingerprint)?, Path::new(path));
    let is_allowed = match fingerprint {
        _ if path.components().any(|it| it == Component::ParentDir) => false,
        Fingerprint::Link(_) if path.is_absolute() => true,
        _ if path.is_absolute() => false,
        Fingerprint::Folder => true,
        _ => path.starts_with(SHARE) || path.iter().count() <= 2,
    };
    is_allowed.then(|| (path.to_owned(), fingerprint))
}

fn is_in_usual_folder(path: &Path) -> bool {
    path.starts_with(USUAL_BINDIR) || path.starts_with(SHARE)
}

impl Display for Manifest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_usual = self.0.iter().all(|(path, _)| is_in_usual_folder(path));
        writeln!(out, "{}", if is_usual { HEADING } else { HEADING_2 })?;
        (self.0.iter()).try_for_each(|(path, it)| writeln!(out, "{it}\t{}", path.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../tests/fixtures/install/manifest-1");

    #[test]
    fn version_1_is_read_and_written() {
        let manifest = Manifest::parse(VERSION_1, Path::new("manifest")).unwrap();
        assert!(manifest.has(
            "bin/xold".as_ref(),
            Fingerprint::of_link("xarcade".as_ref())
        ));
        assert!(manifest.has("bin/xarcade".as_ref(), Fingerprint::of_bytes(b"old\n")));
        assert_eq!(manifest.to_string(), VERSION_1);
        let untidy = format!("\n{}", VERSION_1.replace('\n', " \n\n"));
        assert_eq!(Manifest::parse(&untidy, Path::new("")), Ok(manifest));
    }

    #[test]
    fn version_2_is_read_and_written() {
        let text = include_str!("../../../tests/fixtures/install/manifest-2");
        let manifest = Manifest::parse(text, Path::new("manifest")).unwrap();
        assert_eq!(manifest.binary(), Some(Path::new("games/xarcade")));
        assert_eq!(manifest.to_string(), text);
        for path in ["/etc/motd", "../x", "etc/x/y"] {
            assert!(Manifest::parse(&format!("{text}file 1 0\t{path}\n"), Path::new("")).is_err());
        }
    }

    #[test]
    fn version_2_may_list_links_outside_the_prefix() {
        let text = include_str!("../../../tests/fixtures/install/manifest-2-links");
        let manifest = Manifest::parse(text, Path::new("manifest")).unwrap();
        assert_eq!(manifest.binary(), Some(Path::new("libexec/xarcade")));
        assert_eq!(manifest.bindir(), Some(Path::new("/usr/games")));
        assert_eq!(manifest.to_string(), text);
        for line in ["folder\t/srv", "link 0\t/usr/../x"] {
            assert!(Manifest::parse(&format!("{text}{line}\n"), Path::new("")).is_err());
        }
    }

    #[test]
    fn a_path_outside_the_prefix_is_refused() {
        for path in ["/etc/motd", "share/../../x", "etc/x", ""] {
            let text = format!("{HEADING}\nfile 1 0\t{path}\n");
            let failure = Manifest::parse(&text, Path::new("manifest")).unwrap_err();
            assert!(failure.to_string().starts_with("manifest:2: "), "{path}");
        }
    }
}
