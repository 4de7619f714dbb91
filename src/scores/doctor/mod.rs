//! `xarcade scores doctor`: what is wrong with a host's set-up, and the command that mends it.

mod access;
mod contents;

use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use nix::sys::statvfs::{FsFlags, statvfs};
use nix::unistd::Group;

use super::locations::{Locations, Origin};
use super::player::Player;
use super::shared_directory;
use crate::base::os;
use crate::base::text::shell_word;
use access::{Gid, Wanted};

const ROOT: u32 = 0;
const SETUID: u32 = 0o4000;
const SETGID: u32 = 0o2000;
const GROUP_WRITES: u32 = 0o020;
const OTHERS_WRITE: u32 = 0o002;
/// What is advised where the host does not show which group is meant.
const USUAL_GROUP: &str = "games";

#[derive(Default)]
pub struct Diagnosis {
    /// How the scores are kept.
    pub notes: Vec<String>,
    /// In the order in which to mend them.
    pub faults: Vec<Fault>,
}

#[derive(PartialEq, Eq)]
pub struct Fault {
    pub path: PathBuf,
    pub cause: String,
    /// A shell command for root.
    pub remedy: String,
}

/// How players get to write the tables.
#[derive(Clone, Copy)]
enum Sharing {
    Setgid(Gid),
    Setuid(u32),
    /// With their own rights.
    Direct,
}

pub fn examine(games: &[Locations], binary: &Path) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    for games in games.chunk_by(|a, b| a.directory == b.directory) {
        let (directory, sharing) = diagnosis.sharing(games, binary);
        diagnosis.check_directory(directory, sharing);
        for locations in games {
            diagnosis.check_files(locations, directory, sharing);
            if locations.directory == directory {
                contents::check(locations, &mut diagnosis);
            }
        }
    }
    diagnosis
}

impl Diagnosis {
    /// `remedy` is a command in which `{}` stands for the path.
    fn add(&mut self, path: &Path, cause: impl ToString, remedy: &str) {
        let fault = Fault {
            path: path.to_owned(),
            cause: cause.to_string(),
            remedy: remedy.replace("{}", &shell_word(path)),
        };
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// The directory that is meant to be used, and how. Checks the binary if that matters.
    fn sharing<'a>(&mut self, games: &'a [Locations], binary: &Path) -> (&'a Path, Sharing) {
        let locations = &games[0];
        let (directory, shown) = (locations.directory.as_path(), locations.directory.display());
        let (program, folder) = (binary.metadata().ok(), directory.metadata().ok());
        let is_set_id = (program.as_ref()).is_some_and(|it| it.mode() & (SETUID | SETGID) != 0);
        let is_open = (folder.as_ref()).is_some_and(|it| it.mode() & OTHERS_WRITE != 0);
        // In a directory that is meant to be open, no table is made for a group alone.
        let is_for_group = |it: Metadata| it.mode() & (GROUP_WRITES | OTHERS_WRITE) == GROUP_WRITES;
        let was_setgid = (games.iter()).any(|it| it.table().metadata().is_ok_and(is_for_group));
        let for_writers = || format!("Scores are in {shown}, for those who may write there.");
        let note = match locations.origin {
            _ if os::check_set_id().is_err() => for_writers(),
            Origin::DataFolder if !is_set_id => format!(
                "Scores are not shared: yours are in {shown}. To share them, run as root: \
                 xarcade install --shared-scores {USUAL_GROUP}"
            ),
            Origin::Named => for_writers(),
            Origin::BuiltIn(_) if is_open && !is_set_id && !was_setgid => {
                format!("Scores are in {shown}, where every user may edit them.")
            }
            Origin::DataFolder | Origin::BuiltIn(_) => {
                let (directory, binary_name) = (shared_directory(), binary.display());
                let note = format!(
                    "Scores are in {}, through {binary_name}.",
                    directory.display()
                );
                self.notes.push(note);
                return (directory, self.check_binary(binary, program));
            }
        };
        self.notes.push(note);
        (directory, Sharing::Direct)
    }

    fn check_binary(&mut self, binary: &Path, metadata: Option<Metadata>) -> Sharing {
        let id = |bit, id: fn(&Metadata) -> u32| {
            let metadata = metadata.as_ref();
            metadata.filter(|it| it.mode() & bit != 0).map(id)
        };
        let (uid, gid) = (id(SETUID, Metadata::uid), id(SETGID, Metadata::gid));
        let of_directory = shared_directory().metadata().ok().map(|it| it.gid());
        let usual = Group::from_name(USUAL_GROUP).ok().flatten();
        let groups = [gid, of_directory, usual.map(|it| it.gid.as_raw())];
        let group = groups.into_iter().flatten().find(|&gid| gid != ROOT);
        let group = group.map_or(Gid::ToBeMade, Gid::Known);
        let sharing = match uid {
            Some(uid) if uid != ROOT && gid != Some(ROOT) => Sharing::Setuid(uid),
            _ => Sharing::Setgid(group),
        };
        let cause = match (uid, gid) {
            (Some(ROOT), _) => Some("setuid root, which is far more than the games need"),
            (_, Some(ROOT)) => Some("setgid root, which is far more than the games need"),
            (None, None) => Some("has no setgid bit, so players cannot write the tables"),
            _ => None,
        };
        if let Sharing::Setgid(Gid::ToBeMade) = sharing {
            let remedy = format!("groupadd --system {USUAL_GROUP}");
            self.add(Path::new("/etc/group"), "has no group for games", &remedy);
        }
        let wanted = match sharing {
            Sharing::Setuid(uid) => Wanted::new(Some(uid), None, SETUID | 0o755, SETGID | 0o244),
            _ => Wanted::new(Some(ROOT), Some(group), SETGID | 0o755, 0o244),
        };
        match (cause, &metadata) {
            (Some(cause), _) => self.add(binary, cause, &wanted.command()),
            (None, Some(metadata)) => self.check_access(binary, metadata, &wanted),
            (None, None) => {}
        }
        if let Some(mount) = mount_with(binary, FsFlags::ST_NOSUID) {
            let cause = "mounted nosuid, so the binary's set-id bit has no effect";
            self.add(&mount, cause, "mount -o remount,suid {}");
        }
        if let Sharing::Setgid(Gid::Known(gid)) = sharing
            && let Ok(Some(Group { name, mem, .. })) = Group::from_gid(gid.into())
        {
            for member in mem {
                let cause = format!("{member} is in the group {name}, and so can edit the tables");
                let remedy = format!("gpasswd -d {} {}", shell_word(member), shell_word(&name));
                self.add(Path::new("/etc/group"), cause, &remedy);
            }
        }
        sharing
    }

    fn check_directory(&mut self, directory: &Path, sharing: Sharing) {
        if let Some(mount) = mount_with(directory, FsFlags::ST_RDONLY) {
            let cause = "mounted read-only, so no score can be saved";
            self.add(&mount, cause, "mount -o remount,rw {}");
        }
        let free = SETGID | 0o1000;
        let wanted = match sharing {
            Sharing::Setgid(gid) => Wanted::new(Some(ROOT), Some(gid), 0o775, free | GROUP_WRITES),
            Sharing::Setuid(uid) => Wanted::new(Some(uid), None, 0o755, free | GROUP_WRITES),
            Sharing::Direct => return,
        };
        let parents: Vec<_> = directory.ancestors().skip(1).collect();
        for parent in parents.into_iter().rev() {
            if parent.metadata().is_ok_and(|it| it.mode() & 0o001 == 0) {
                self.add(parent, "players cannot enter it", "chmod o+x {}");
            }
        }
        let create = format!("install -d {} {{}}", wanted.install_options());
        match directory.symlink_metadata() {
            Ok(found) if found.is_dir() => self.check_access(directory, &found, &wanted),
            Ok(found) if found.is_symlink() && directory.is_dir() => {
                let target = shell_word(fs::canonicalize(directory).unwrap_or_default());
                let cause = "a symbolic link, which is not followed";
                self.add(directory, cause, &format!("rm {{}} && mv {target} {{}}"));
            }
            Ok(_) => {
                let remedy = format!("mv {{}} {{}}.old && {create}");
                self.add(directory, "not a directory", &remedy);
            }
            Err(_) => self.add(directory, "missing", &create),
        }
    }

    fn check_files(&mut self, locations: &Locations, directory: &Path, sharing: Sharing) {
        let folder = directory.metadata().ok();
        let writers = (folder.as_ref()).map_or(0, |it| it.mode() & (GROUP_WRITES | OTHERS_WRITE));
        let wanted = match sharing {
            Sharing::Setgid(gid) => Wanted::new(Some(ROOT), Some(gid), 0o664, 0),
            Sharing::Setuid(uid) => Wanted::new(Some(uid), None, 0o644, GROUP_WRITES),
            Sharing::Direct if writers == 0 => Wanted::new(None, None, 0o644, 0o177),
            // Whoever may write the directory must be able to write the files.
            Sharing::Direct => {
                let gid = folder.filter(|_| writers == GROUP_WRITES);
                let gid = gid.map(|it| Gid::Known(it.gid()));
                Wanted::new(None, gid, 0o644 | writers, 0o066 & !writers)
            }
        };
        let create = format!("install {} /dev/null {{}}", wanted.install_options());
        let is_set_id = !matches!(sharing, Sharing::Direct);
        for name in locations.spec.shared_files() {
            let path = directory.join(name);
            match path.symlink_metadata() {
                Ok(found) if !found.is_file() => {
                    let remedy = format!("mv {{}} {{}}.old && {create}");
                    self.add(&path, "not a plain file", &remedy);
                }
                Ok(found) if found.nlink() > 1 && is_set_id => {
                    let options = wanted.install_options();
                    let remedy = format!("install {options} {{}} {{}}.new && mv {{}}.new {{}}");
                    self.add(&path, "has a second hard link, so is refused", &remedy);
                }
                Ok(found) => self.check_access(&path, &found, &wanted),
                Err(_) if matches!(sharing, Sharing::Setgid(_)) => {
                    self.add(&path, "missing, and no player may create it", &create);
                }
                Err(_) => {}
            }
        }
        for (login, path) in locations.personal_files() {
            let found = path.symlink_metadata().ok().filter(|it| it.is_file());
            let is_players = |found: &Metadata| {
                let owner = Player::with_uid(found.uid());
                found.mode() & OTHERS_WRITE == 0
                    && owner.is_none_or(|it| it.login.bytes() == login.as_bytes())
                    && matches!(sharing, Sharing::Setgid(_))
            };
            if let Some(found) = found.filter(|it| is_set_id && !is_players(it)) {
                self.check_access(&path, &found, &wanted);
            }
        }
    }

    fn check_access(&mut self, path: &Path, found: &Metadata, wanted: &Wanted) {
        if let Some(cause) = wanted.complaint(found) {
            self.add(path, cause, &wanted.command());
        }
    }
}

/// The mount point of a path, if it is mounted with this flag.
fn mount_with(path: &Path, flag: FsFlags) -> Option<PathBuf> {
    let path = path.ancestors().find_map(|it| fs::canonicalize(it).ok())?;
    statvfs(&path).ok().filter(|it| it.flags().contains(flag))?;
    Some(os::mount_point(&path).unwrap_or(path))
}
