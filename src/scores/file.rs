//! Opening, reading and rewriting one score file.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use nix::errno::Errno;
use nix::fcntl::OFlag;
use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

use super::error::Cause;
use super::lock::{Access, Locked};
use super::{Entry, Format};

/// A thousand full tables.
const WRITE_LIMIT: Limit = Limit {
    bytes: 1 << 20,
    lines: 10_000,
};
/// Leaves room for spare copies.
const READ_LIMIT: Limit = Limit {
    bytes: 4 << 20,
    lines: 40_000,
};
/// Far more than a personal file in an original's format holds.
const MAX_PERSONAL_BYTES: u64 = 64 << 10;
/// The name of a copy is the file's, a dot, one of these and a number.
pub const DAMAGED: &str = "damaged-";
pub const BACKUP: &str = "before-";
/// A fatal signal can stop a write between two pages, but not within one.
const PAGE: usize = 4096;

struct Limit {
    bytes: u64,
    /// Not counting empty ones. It bounds the memory that a file of tiny entries can take.
    lines: usize,
}

impl Limit {
    fn check_length(&self, length: u64) -> Result<(), Cause> {
        if length > self.bytes {
            return Err(Cause::TooManyBytes(self.bytes));
        }
        Ok(())
    }

    fn check(&self, bytes: &[u8]) -> Result<(), Cause> {
        self.check_length(bytes.len() as u64)?;
        let lines = bytes.split(|&byte| byte == b'\n');
        if lines.filter(|line| !line.is_empty()).count() > self.lines {
            return Err(Cause::TooManyLines(self.lines));
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub struct FileLocation {
    pub path: PathBuf,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Opened with privilege at start-up.
    Granted(&'static File),
    /// In a directory that others may write, so links are refused. A new file gets this mode.
    Shared { mode: u32 },
    /// The player's own file. Its folder is made when needed.
    Own,
}

impl FileLocation {
    pub fn own(path: PathBuf) -> Self {
        let kind = Kind::Own;
        Self { path, kind }
    }

    pub(super) fn open(&self, access: Access) -> Result<File, Cause> {
        let file = match self.kind {
            Kind::Granted(file) => file.try_clone()?,
            _ => match self.options(access).open(&self.path) {
                Err(error) if error.raw_os_error() == Some(Errno::ELOOP as i32) => {
                    return Err(Cause::SymbolicLink);
                }
                opened => opened?,
            },
        };
        if !file.metadata()?.is_file() {
            return Err(Cause::NotRegular);
        }
        Ok(file)
    }

    /// Makes an empty file, unless one exists.
    pub(super) fn create(&self) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let mut options = self.options(Access::Write);
        let created = match self.kind {
            Kind::Granted(_) => Ok(()),
            Kind::Own => fs::create_dir_all(folder)
                .and_then(|()| options.create(true).open(&self.path).map(drop)),
            Kind::Shared { mode } => options.create_new(true).open(&self.path).and_then(|file| {
                // Only the directory's group may write. If the file cannot be given to that group,
                // it loses its group write bit.
                let folder = fs::metadata(folder)?;
                let regrouped = fchown(&file, None, Some(folder.gid())).is_ok();
                // Only root can do this. A setuid binary writes as the directory's owner.
                let _ = fchown(&file, Some(folder.uid()), None);
                let only_group = !regrouped && mode & 0o002 == 0;
                let mode = if only_group { mode & !0o020 } else { mode };
                file.set_permissions(Permissions::from_mode(mode))
            }),
        };
        match created {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            other => other,
        }
    }

    fn options(&self, access: Access) -> OpenOptions {
        let mut flags = OFlag::O_NONBLOCK | OFlag::O_NOCTTY;
        flags.set(OFlag::O_NOFOLLOW, !matches!(self.kind, Kind::Own));
        let mut options = OpenOptions::new();
        options.read(true).write(access == Access::Write);
        options.custom_flags(flags.bits());
        options
    }
}

pub fn read(file: &File) -> Result<Vec<u8>, Cause> {
    let length = file.metadata()?.len();
    READ_LIMIT.check_length(length)?;
    let mut bytes = vec![0; length as usize];
    file.read_exact_at(&mut bytes, 0)?;
    READ_LIMIT.check(&bytes)?;
    Ok(bytes)
}

/// The bytes and entries of another player's personal file. A link is not followed.
pub fn read_personal(path: &Path, format: &dyn Format) -> Result<(Vec<u8>, Vec<Entry>), Cause> {
    let (path, kind) = (path.to_owned(), Kind::Shared { mode: 0 });
    let file = FileLocation { path, kind }.open(Access::Read)?;
    if file.metadata()?.len() > MAX_PERSONAL_BYTES {
        return Err(Cause::TooManyBytes(MAX_PERSONAL_BYTES));
    }
    let bytes = read(&file)?;
    let entries = format.read(&bytes).map_err(Cause::Format)?.entries;
    Ok((bytes, entries))
}

pub fn is_copy(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, it)| it);
    [DAMAGED, BACKUP].iter().any(|it| extension.starts_with(it))
}

/// Replaces a file's contents in place, so that whenever it is stopped the old table or the new
/// one can be read.
pub fn rewrite(locked: &Locked, bytes: &[u8]) -> Result<(), Cause> {
    WRITE_LIMIT.check(bytes)?;
    let file = locked.file();
    let old_length = file.metadata()?.len();
    let (extension, table) = plan(old_length as usize, bytes);
    check_size_limit(old_length + extension.len() as u64)?;
    if !extension.is_empty() {
        // A full disk shows itself here, while the old table is still whole.
        let extended = file.write_all_at(&extension, old_length);
        extended
            .and_then(|()| file.sync_data())
            .inspect_err(|_| drop(file.set_len(old_length)))?;
    }
    file.write_all_at(&table, 0)?;
    file.sync_data()?;
    Ok(file.set_len(bytes.len() as u64)?)
}

/// The two writes of a rewrite: the bytes to append, and then the bytes to write at offset 0.
pub(super) fn plan(old_length: usize, bytes: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let mut extension = vec![b'\n'; bytes.len().saturating_sub(old_length)];
    let mut table = bytes.to_vec();
    if bytes.len() > PAGE {
        extension.push(b'\n');
        extension.extend(bytes);
    } else {
        // A format with no trailer must not be followed by the end of the old table.
        table.resize(old_length.max(bytes.len()), b'\n');
    }
    (extension, table)
}

/// Makes a file that must not exist yet, and syncs it.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_new_with_mode(path, bytes, 0o666)
}

pub fn write_new_with_mode(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    check_size_limit(bytes.len() as u64)?;
    let mut options = OpenOptions::new();
    let mut file = options.write(true).create_new(true).mode(mode).open(path)?;
    file.write_all(bytes)
        .and_then(|()| file.sync_data())
        .inspect_err(|_| drop(fs::remove_file(path)))
}

/// Under `ulimit -f` a write would be cut short, and the next would raise SIGXFSZ.
pub fn check_size_limit(length: u64) -> io::Result<()> {
    let (limit, _) = getrlimit(Resource::RLIMIT_FSIZE)?;
    // The type of a limit has 32 bits on some systems, and a sign on others.
    if limit != RLIM_INFINITY && i128::from(length) > i128::from(limit) {
        return Err(Errno::EFBIG.into());
    }
    Ok(())
}
