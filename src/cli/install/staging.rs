//! Writes new files under temporary names first, so that a failure leaves the old ones intact.
//! Renaming then replaces each atomically, even a binary that is running.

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
pub struct Attributes {
    pub mode: u32,
    /// The user and group, if not those of whoever installs.
    pub owner: Option<(u32, u32)>,
}

impl Attributes {
    pub const DATA: Self = Self {
        mode: 0o644,
        owner: None,
    };
    pub const PROGRAM: Self = Self {
        mode: 0o755,
        owner: None,
    };

    /// Those of a file, if it is setuid or setgid.
    pub fn of_set_id(path: &Path) -> Option<Self> {
        let metadata = fs::symlink_metadata(path).ok()?;
        (metadata.mode() & SET_ID_BITS != 0).then(|| Self {
            mode: metadata.mode() & 0o7777,
            owner: Some((metadata.uid(), metadata.gid())),
        })
    }

    pub fn apply_to(self, file: &File) -> io::Result<()> {
        // The owner comes first, since changing it clears the set-id bits.
        if let Some((user, group)) = self.owner {
            fchown(file, Some(user), Some(group))?;
        }
        file.set_permissions(Permissions::from_mode(self.mode))
    }
}

/// Dropped without [`Staging::commit`], it removes everything that it has made.
#[derive(Default)]
pub struct Staging {
    folders: Vec<PathBuf>,
    /// Each temporary file, and the path to rename it to.
    temporaries: Vec<(PathBuf, PathBuf)>,
}

impl Staging {
    pub fn file(&mut self, path: &Path, bytes: &[u8], attributes: Attributes) -> Result<()> {
        self.temporary(path, |temporary| {
            let mut options = OpenOptions::new();
            let mut file = (options.write(true).create_new(true).mode(0o600)).open(temporary)?;
            file.write_all(bytes)?;
            attributes.apply_to(&file)?;
            file.sync_all()
        })
    }

    pub fn link(&mut self, path: &Path, target: &Path) -> Result<()> {
        self.temporary(path, |temporary| symlink(target, temporary))
    }

    /// Makes the folders that lead to `path`.
    pub fn create_parents(&mut self, path: &Path) -> Result<()> {
        let Some(folder) = path.parent().filter(|it| !it.is_dir()) else {
            return check_writable(path);
        };
        self.create_parents(folder)?;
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
        for (temporary, path) in &self.temporaries {
            fs::rename(temporary, path).map_err(|error| Failure::in_file(path, error))?;
        }
        self.temporaries.clear();
        self.folders.clear();
        Ok(())
    }

    fn temporary(&mut self, path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        self.create_parents(path)?;
        let name = path.file_name().unwrap_or_default();
        let temporary = path.with_file_name(format!(".{}.xarcade-new", name.display()));
        // A run that was killed may have left one.
        let _ = fs::remove_file(&temporary);
        self.temporaries.push((temporary.clone(), path.to_owned()));
        make(&temporary).map_err(|error| Failure::in_file(path, error))
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // Errors are ignored, so that the failure that caused the rollback is the one reported.
        for (temporary, _) in &self.temporaries {
            let _ = fs::remove_file(temporary);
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
