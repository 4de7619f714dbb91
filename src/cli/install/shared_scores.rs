//! `--shared-scores`: the score directory and its tables, as `docs/shared-host.md` describes them.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use nix::fcntl::OFlag;
use nix::sys::statvfs::{FsFlags, statvfs};
use nix::unistd::{Group, geteuid};

use super::destination::Destination;
use super::staging::{Attributes, Staging};
use crate::base::{Failure, Result, os, report};
use crate::{games, scores};

const ROOT: u32 = 0;
const BINARY_MODE: u32 = 0o2755;
const TABLE_MODE: u32 = 0o664;
const DIRECTORY_MODE: u32 = 0o775;
/// An administrator may set this to keep players from making files there. We keep it.
const CLOSED_DIRECTORY_MODE: u32 = 0o755;

pub struct SharedScores {
    pub directory: PathBuf,
    group: u32,
}

impl SharedScores {
    /// Finds whatever would stop [`SharedScores::set_up`], and changes nothing.
    pub fn check(destination: &Destination, group: &str) -> Result<Self> {
        os::check_set_id().map_err(Failure::new)?;
        let shared = Self {
            directory: destination.staged(scores::shared_directory()),
            group: group_id(group)?,
        };
        if !geteuid().is_root() {
            return Err(Failure::new("--shared-scores must be run as root"));
        }
        check_if_present(&shared.directory, |metadata| {
            let cause = "the score directory must be a directory, and not a link to one";
            (metadata.is_dir().then_some(())).ok_or_else(|| io::Error::other(cause))
        })?;
        (shared.tables()).try_for_each(|table| check_if_present(&table, check_table))?;
        let volume = destination
            .prefix
            .ancestors()
            .find_map(|it| statvfs(it).ok());
        if !destination.is_staged()
            && volume.is_some_and(|it| it.flags().contains(FsFlags::ST_NOSUID))
        {
            let cause = "mounted nosuid, so the setgid bit will have no effect";
            report::warn(Failure::in_file(&destination.prefix, cause));
        }
        Ok(shared)
    }

    /// Makes the files that a newer version needs, for a binary that is already setgid to the score
    /// directory's group. Nothing that exists is changed.
    pub fn add_missing_files(destination: &Destination, binary: Attributes) -> Result<()> {
        let directory = destination.staged(scores::shared_directory());
        let group = directory.symlink_metadata().map_or(ROOT, |it| it.gid());
        let is_setgid = (binary.mode, binary.owner) == (BINARY_MODE, Some((ROOT, group)));
        if !is_setgid || group == ROOT {
            return Ok(());
        }
        let shared = Self { directory, group };
        let missing = shared.tables().filter(|it| it.symlink_metadata().is_err());
        shared.set_up_tables(missing)
    }

    pub fn binary_attributes(&self) -> Attributes {
        self.attributes(BINARY_MODE)
    }

    /// Fakeroot forgets the group when it ends, but the setgid bit is real and stays.
    pub fn fakeroot_advice() -> Option<String> {
        let advice = "Pack them in this same fakeroot run: in another, the binary is setgid root";
        std::env::var_os("FAKEROOTKEY").map(|_| advice.into())
    }

    /// A table that exists keeps its content, and has only its owner and mode put right.
    pub fn set_up(&self) -> Result<()> {
        let mut parents = Staging::default();
        parents.create_parents(&self.directory)?;
        (self.set_up_directory()).map_err(|error| Failure::in_file(&self.directory, error))?;
        parents.commit()?;
        self.set_up_tables(self.tables())
    }

    fn set_up_tables(&self, mut tables: impl Iterator<Item = PathBuf>) -> Result<()> {
        tables.try_for_each(|table| {
            (self.set_up_table(&table)).map_err(|error| Failure::in_file(&table, error))
        })
    }

    fn set_up_directory(&self) -> io::Result<()> {
        let is_new = !self.directory.exists();
        if is_new {
            fs::create_dir(&self.directory)?;
        }
        let directory = open_no_link(OpenOptions::new().read(true), &self.directory)?;
        let old = directory.metadata()?;
        let was_closed = old.gid() == self.group && old.mode() & 0o777 == CLOSED_DIRECTORY_MODE;
        let mode = if was_closed && !is_new {
            CLOSED_DIRECTORY_MODE
        } else {
            DIRECTORY_MODE
        };
        self.attributes(mode).apply_to(&directory)
    }

    fn set_up_table(&self, path: &Path) -> io::Result<()> {
        let file = open_no_link(OpenOptions::new().append(true).create(true), path)?;
        // Again on the open file, since others may write to the directory.
        check_table(&file.metadata()?)?;
        self.attributes(TABLE_MODE).apply_to(&file)
    }

    fn tables(&self) -> impl Iterator<Item = PathBuf> {
        let specs = games::ALL.iter().filter_map(|program| program.scores);
        (specs.flat_map(scores::Spec::shared_files)).map(|name| self.directory.join(name))
    }

    fn attributes(&self, mode: u32) -> Attributes {
        Attributes {
            mode,
            owner: Some((ROOT, self.group)),
        }
    }
}

/// A number serves for a group that only the target system has.
fn group_id(name: &str) -> Result<u32> {
    let by_name = Group::from_name(name).ok().flatten();
    // To chown, the largest number means "leave it as it is".
    let by_number = || name.parse().ok().filter(|&id| id != u32::MAX);
    match by_name.map(|group| group.gid.as_raw()).or_else(by_number) {
        None => Err(Failure::new(format!(
            "there is no group '{name}'; make one with groupadd --system"
        ))),
        Some(ROOT) => Err(Failure::new(
            "the games must not run with root's group; name one of their own, such as games",
        )),
        Some(id) => Ok(id),
    }
}

fn open_no_link(options: &mut OpenOptions, path: &Path) -> io::Result<File> {
    let flags = OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK;
    options.custom_flags(flags.bits()).mode(0o600).open(path)
}

/// Refuses links: changing the owner through one would give the group some other file.
fn check_table(metadata: &Metadata) -> io::Result<()> {
    let is_plain = metadata.is_file() && metadata.nlink() == 1;
    let cause = "a score table must be a plain file with one name; move this away";
    (is_plain.then_some(())).ok_or_else(|| io::Error::other(cause))
}

fn check_if_present(path: &Path, check: impl FnOnce(&Metadata) -> io::Result<()>) -> Result<()> {
    match fs::symlink_metadata(path).and_then(|metadata| check(&metadata)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Failure::in_file(path, error)),
        _ => Ok(()),
    }
}
