//! Where one player's score files are, for one game.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

use super::file::{FileLocation, Kind, is_copy};
use super::player::Player;
use super::privilege::{self, shared_directory};
use super::{Category, Clock, Format, Options, Spec};

/// The data folder of a player with no home. Nothing can be made in it, even by root.
const NOWHERE: &str = "/dev/null/xarcade";

/// The most files of the score directory that are looked at.
const MAX_DIRECTORY_ITEMS: usize = 20_000;

#[derive(Clone)]
pub struct Locations {
    pub spec: &'static Spec,
    pub player: Player,
    pub clock: fn() -> Clock,
    /// The score directory.
    pub directory: PathBuf,
    pub origin: Origin,
    /// Our folder in the player's XDG data directory.
    pub data: PathBuf,
    /// The game's [`NamedTable`](super::NamedTable), if the player has named one.
    pub named: Option<(PathBuf, &'static dyn Format)>,
}

/// Where the choice of score directory came from.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// Fixed at build time. A set-id run has opened these files in it.
    BuiltIn(Option<&'static [(String, File)]>),
    /// By `-dir` or the resource.
    Named,
    /// The host has no shared directory.
    DataFolder,
}

impl Locations {
    pub fn find(spec: &'static Spec, options: &Options) -> Self {
        let granted = privilege::granted();
        let player = Player::current(options, granted.is_some());
        let data = (options.data_home.as_deref()).map_or(NOWHERE.into(), |it| it.join("xarcade"));
        let built_in = shared_directory();
        let absent = built_in.try_exists().is_ok_and(|exists| !exists);
        let (directory, origin) = match &options.dir {
            Some(named) if !is_same_directory(named, built_in) => (canonical(named), Origin::Named),
            _ if absent => (data.clone(), Origin::DataFolder),
            _ => (built_in.to_owned(), Origin::BuiltIn(granted)),
        };
        let named = (spec.named_table).and_then(|it| Some((canonical(&(it.path)()?), it.format)));
        Self {
            spec,
            player,
            clock: Clock::system,
            directory,
            origin,
            data,
            named,
        }
    }

    /// A file in the score directory that every player writes.
    pub fn shared(&self, name: &str) -> FileLocation {
        let open_to_all = || fs::metadata(&self.directory).is_ok_and(|it| it.mode() & 0o002 != 0);
        let group_only = matches!(self.origin, Origin::BuiltIn(_)) && !open_to_all();
        self.in_directory(name.as_ref(), if group_only { 0o664 } else { 0o666 })
    }

    /// A file that goes with the table. It gets the table's mode, so that whoever may write one may
    /// write both.
    pub fn beside_table(&self, name: &str) -> FileLocation {
        match fs::symlink_metadata(self.table()) {
            Ok(table) => self.in_directory(name.as_ref(), table.mode() & 0o666),
            Err(_) => self.shared(name),
        }
    }

    /// The file of shared recordings. A lone player needs none.
    pub(super) fn archive(&self) -> Option<FileLocation> {
        let is_alone = matches!(self.origin, Origin::DataFolder);
        (!is_alone).then(|| self.beside_table(&self.spec.recordings_file()))
    }

    /// Each personal file in the score directory, with its login.
    pub fn personal_files(&self) -> Vec<(String, PathBuf)> {
        let items = fs::read_dir(&self.directory)
            .into_iter()
            .flatten()
            .flatten();
        let file = |item: fs::DirEntry| {
            let name = item.file_name().into_string().ok()?;
            let login = self.spec.layout.personal_login(&name)?;
            (!is_copy(&name)).then(|| (login.to_owned(), item.path()))
        };
        let mut files: Vec<_> = items.take(MAX_DIRECTORY_ITEMS).filter_map(file).collect();
        files.sort();
        files
    }

    /// A login's personal file in the score directory, for a game that keeps them there.
    pub fn personal(&self, login: &[u8]) -> Option<FileLocation> {
        Some(self.in_directory(&self.spec.layout.personal_file(login)?, 0o644))
    }

    /// A file in the score directory, which gets `mode` if it has to be created.
    pub fn in_directory(&self, name: &OsStr, mode: u32) -> FileLocation {
        let kind = match self.origin {
            Origin::DataFolder => Kind::Own,
            Origin::Named => Kind::Shared { mode },
            Origin::BuiltIn(granted) => {
                let found = granted.and_then(|files| files.iter().find(|(it, _)| name == &**it));
                found.map_or(Kind::Shared { mode }, |(_, file)| Kind::Granted(file))
            }
        };
        let path = self.directory.join(name);
        FileLocation { path, kind }
    }

    /// The shared file in the score directory.
    pub fn table(&self) -> PathBuf {
        self.directory.join(self.spec.table_file())
    }

    /// The shared file that holds a category, if one does.
    pub fn table_for(&self, category: &Category) -> Option<PathBuf> {
        match &self.named {
            Some((path, _)) if *category == Category::MAIN => Some(path.clone()),
            _ => self.spec.layout.shares(category).then(|| self.table()),
        }
    }

    /// Whether the player may change others' entries in a file. Root may, and so may the owner of
    /// the file's directory.
    pub fn is_owner_of(&self, file: &Path) -> bool {
        let uid = self.player.uid;
        let will_own_it = matches!(self.origin, Origin::DataFolder);
        let owner = file.parent().and_then(|folder| fs::metadata(folder).ok());
        uid == 0 || owner.map_or(will_own_it, |it| it.uid() == uid)
    }

    pub(super) fn pending(&self) -> PathBuf {
        self.data.join("pending").join(self.spec.name)
    }

    pub(super) fn recordings(&self) -> PathBuf {
        self.data
            .join("recordings")
            .join(self.spec.name)
            .join("best")
    }
}

/// Pending scores and recordings name their table by its path, so that must have one spelling.
fn canonical(path: &Path) -> PathBuf {
    let full = fs::canonicalize(path).or_else(|_| path::absolute(path));
    full.unwrap_or_else(|_| path.to_owned())
}

fn is_same_directory(a: &Path, b: &Path) -> bool {
    let identity = |path| fs::metadata(path).ok().map(|it| (it.dev(), it.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}
