//! Writes every new file beside its place first, so that a failure leaves the old ones as they were.
//! Renaming then replaces each at a stroke, even a binary that is running.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown, symlink};
use std::path::{Path, PathBuf};

use nix::unistd::{AccessFlags, access};

use crate::base::{Failure, Result};

const FOLDER_MODE: u32 = 0o755;
const SET_ID_BITS: u32 = 0o6000;

/// A mode and owner, which are set whatever the umask.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub mode: u32,
    /// The user and group, if not those of whoever installs.
    pub owner: Option<(u32, u32)>,
}

impl Access {
    pub const DATA: Self = Self {
        mode: 0o644,
        owner: None,
    };
    pub const PROGRAM: Self = Self {
        mode: 0o755,
        owner: None,
    };

    /// That of a file, if it is setuid or setgid.
    pub fn of_set_id(path: &Path) -> Option<Self> {
        let metadata = fs::symlink_metadata(path).ok()?;
        (metadata.mode() & SET_ID_BITS != 0).then(|| Self {
            mode: metadata.mode() & 0o7777,
            owner: Some((metadata.uid(), metadata.gid())),
        })
    }

    pub fn give_to(self, file: &File) -> io::Result<()> {
        // The owner comes first, since changing it clears the set-id bits.
        if let Some((user, group)) = self.owner {
            fchown(file, Some(user), Some(group))?;
        }
        file.set_permissions(Permissions::from_mode(self.mode))
    }
}

/// Dropped without [`Staging::commit`], it takes back all that it has made.
#[derive(Default)]
pub struct Staging {
    folders: Vec<PathBuf>,
    /// Each draft and its place.
    drafts: Vec<(PathBuf, PathBuf)>,
}

impl Staging {
    pub fn file(&mut self, path: &Path, bytes: &[u8], access: Access) -> Result<()> {
        self.draft(path, |draft| {
            let mut options = OpenOptions::new();
            let mut file = (options.write(true).create_new(true).mode(0o600)).open(draft)?;
            file.write_all(bytes)?;
            access.give_to(&file)?;
            file.sync_all()
        })
    }

    pub fn link(&mut self, path: &Path, target: &Path) -> Result<()> {
        self.draft(path, |draft| symlink(target, draft))
    }

    /// Makes the folders that lead to `path`.
    pub fn make_way(&mut self, path: &Path) -> Result<()> {
        let Some(folder) = path.parent().filter(|it| !it.is_dir()) else {
            return check_writable(path);
        };
        self.make_way(folder)?;
        // A path with `..` in it may have come to exist by now.
        if !folder.is_dir() {
            let fault = |error| Failure::in_file(folder, error);
            fs::create_dir(folder).map_err(fault)?;
            self.folders.push(folder.to_owned());
            fs::set_permissions(folder, Permissions::from_mode(FOLDER_MODE)).map_err(fault)?;
        }
        Ok(())
    }

    /// The folders that had to be made.
    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    pub fn commit(mut self) -> Result<()> {
        for (draft, path) in &self.drafts {
            fs::rename(draft, path).map_err(|error| Failure::in_file(path, error))?;
        }
        self.drafts.clear();
        self.folders.clear();
        Ok(())
    }

    fn draft(&mut self, path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        self.make_way(path)?;
        let name = path.file_name().unwrap_or_default();
        let draft = path.with_file_name(format!(".{}.xarcade-new", name.display()));
        // A run that was killed may have left one.
        let _ = fs::remove_file(&draft);
        self.drafts.push((draft.clone(), path.to_owned()));
        make(&draft).map_err(|error| Failure::in_file(path, error))
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // The failure that brought us here is the one to report.
        for (draft, _) in &self.drafts {
            let _ = fs::remove_file(draft);
        }
        for folder in self.folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// Whether `path` may be made, replaced or removed in its folder.
pub fn check_writable(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    access(folder, AccessFlags::W_OK).map_err(|error| {
        let cause = format!("{}; run as root, or give another --prefix", error.desc());
        Failure::in_file(folder, cause)
    })
}
