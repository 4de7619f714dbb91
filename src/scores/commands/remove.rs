//! `-remove`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};

use nix::unistd::{AccessFlags, access};

use super::edit::Dropped;
use super::target::Target;
use crate::scores::file::read_personal;
use crate::scores::locations::Locations;
use crate::scores::{Category, Entry, Tables};

/// A personal file that is to be deleted once the tables are written.
pub struct PersonalFile {
    pub path: PathBuf,
    /// `None` if it cannot be read.
    pub bytes: Option<Vec<u8>>,
    /// Empty for the player's own file, whose entries are in the tables.
    pub entries: Vec<Entry>,
}

impl PersonalFile {
    /// Says beforehand why [`delete`](Self::delete) would fail, where that can be known.
    pub fn check_deletable(&self) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        Ok(access(folder, AccessFlags::W_OK)?)
    }

    pub fn delete(&self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }
}

pub fn remove(locations: &Locations, tables: &mut Tables, target: &Target) -> Dropped {
    let is_me = target.is(&locations.player);
    // A player who owns only a named table may change only the main category, which it holds.
    let owns_all = locations.is_owner_of(&locations.table());
    let goes =
        |it: &Entry| target.owns(it, locations.spec) && (owns_all || it.category == Category::MAIN);
    Dropped::from(tables, goes, |_| is_me)
}

/// Those of the layout's personal files that exist for a player.
pub fn personal_files(locations: &Locations, target: &Target) -> Vec<PersonalFile> {
    let layout = locations.spec.layout;
    let in_directory = locations.personal(target.file_login()).map(|it| it.path);
    let home = target.account().and_then(|it| it.home.as_deref());
    let at_home = home.and_then(|home| layout.home_file(home));
    let read = |path: PathBuf| {
        let format = layout.personal_format();
        let (bytes, entries) = format.and_then(|it| read_personal(&path, it).ok()).unzip();
        let entries = entries.filter(|_| !target.is(&locations.player));
        PersonalFile {
            path,
            bytes,
            entries: entries.unwrap_or_default(),
        }
    };
    let paths = in_directory.into_iter().chain(at_home);
    let paths = paths.filter(|it| it.symlink_metadata().is_ok());
    paths.map(read).collect()
}
