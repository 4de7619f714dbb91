//! Where one player's score files are, for one game.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

use super::file::{Kind, Place};
use super::player::Player;
use super::privilege::{self, shared_directory};
use super::{Category, Clock, Format, Options, Original, Spec};

/// The data folder of a player with no home. Nothing can be made in it, even by root.
const NOWHERE: &str = "/dev/null/xarcade";

#[derive(Clone)]
pub struct Site {
    pub spec: &'static Spec,
    pub player: Player,
    pub clock: fn() -> Clock,
    /// The score directory.
    pub directory: PathBuf,
    pub origin: Origin,
    /// Our folder in the player's XDG data directory.
    pub data: PathBuf,
    /// The original's file, where the player named one.
    pub named: Option<(PathBuf, &'static dyn Format)>,
}

/// Why the score directory is the one it is.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// Fixed at build time. A set-id run has opened these files in it.
    BuiltIn(Option<&'static [(String, File)]>),
    /// By `-dir` or the resource.
    Named,
    /// There is no shared one, so it is the player's data folder.
    Lone,
}

impl Site {
    pub fn find(spec: &'static Spec, options: &Options) -> Self {
        let granted = privilege::granted();
        let player = Player::current(options, granted.is_some());
        let data = (options.data_home.as_deref()).map_or(NOWHERE.into(), |it| it.join("xarcade"));
        let built_in = shared_directory();
        // A unit test must not find the machine's own tables.
        let absent = cfg!(test) || built_in.try_exists().is_ok_and(|exists| !exists);
        let (directory, origin) = match &options.dir {
            Some(named) if !is_same_directory(named, built_in) => (full(named), Origin::Named),
            _ if absent => (data.clone(), Origin::Lone),
            _ => (built_in.to_owned(), Origin::BuiltIn(granted)),
        };
        let named = match spec.original {
            Original::Named { path, format } => path().map(|path| (full(&path), format)),
            Original::None | Original::InDirectory(_) => None,
        };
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
    pub fn shared(&self, name: &str) -> Place {
        let open_to_all = || fs::metadata(&self.directory).is_ok_and(|it| it.mode() & 0o002 != 0);
        let guarded = matches!(self.origin, Origin::BuiltIn(_)) && !open_to_all();
        self.place(name.as_ref(), if guarded { 0o664 } else { 0o666 })
    }

    /// A file that says something of the table, so that whoever may write the one may write both.
    pub fn beside_table(&self, name: &str) -> Place {
        match fs::symlink_metadata(self.table()) {
            Ok(table) => self.place(name.as_ref(), table.mode() & 0o666),
            Err(_) => self.shared(name),
        }
    }

    /// A login's personal file in the score directory, for a game that keeps them there.
    pub fn personal(&self, login: &[u8]) -> Option<Place> {
        let name = [self.spec.heritage()?.personal_prefix.as_bytes(), login].concat();
        (!name.contains(&b'/')).then(|| self.place(OsStr::from_bytes(&name), 0o644))
    }

    fn place(&self, name: &OsStr, mode: u32) -> Place {
        let kind = match self.origin {
            Origin::Lone => Kind::Own,
            Origin::Named => Kind::Shared { mode },
            Origin::BuiltIn(granted) => {
                let found = granted.and_then(|files| files.iter().find(|(it, _)| name == &**it));
                found.map_or(Kind::Shared { mode }, |(_, file)| Kind::Granted(file))
            }
        };
        let path = self.directory.join(name);
        Place { path, kind }
    }

    /// The shared file in the score directory.
    pub fn table(&self) -> PathBuf {
        self.directory.join(self.spec.table_file())
    }

    /// The shared file that holds a category, if one does.
    pub fn table_for(&self, category: &Category) -> Option<PathBuf> {
        match &self.named {
            Some((path, _)) if *category == Category::MAIN => Some(path.clone()),
            _ => self.spec.shares(category).then(|| self.table()),
        }
    }

    /// Whether the player may change others' entries in a file: root and its directory's owner may.
    pub fn is_owner_of(&self, file: &Path) -> bool {
        let uid = self.player.uid;
        let yet_to_be_made = matches!(self.origin, Origin::Lone);
        let owner = file.parent().and_then(|folder| fs::metadata(folder).ok());
        uid == 0 || owner.map_or(yet_to_be_made, |it| it.uid() == uid)
    }

    /// Whether a personal file in the score directory may have been put there by another player.
    pub fn is_squatted(&self, place: &Place) -> bool {
        let owner = |path: &Path| fs::symlink_metadata(path).ok().map(|it| it.uid());
        let trusted = [Some(0), Some(self.player.uid), owner(&self.directory), None];
        let maker = owner(&place.path);
        // A setuid original makes the table and the personal files alike.
        let by_the_game = maker == owner(&self.table());
        matches!(place.kind, Kind::Shared { .. }) && !trusted.contains(&maker) && !by_the_game
    }
}

/// One spelling for a path, by which a waiting score knows its table again.
fn full(path: &Path) -> PathBuf {
    let full = fs::canonicalize(path).or_else(|_| path::absolute(path));
    full.unwrap_or_else(|_| path.to_owned())
}

fn is_same_directory(a: &Path, b: &Path) -> bool {
    let identity = |path| fs::metadata(path).ok().map(|it| (it.dev(), it.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}
