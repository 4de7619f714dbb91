//! The only code that runs with a set-id binary's rights.

use std::fs::{File, Permissions};
use std::hint::black_box;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::sync::OnceLock;

use nix::fcntl::{self, OFlag};
use nix::sys::prctl;
use nix::sys::stat::Mode;
use nix::unistd::{self, User, getegid, geteuid, getgid, getuid};

use super::Spec;
use crate::base::{Failure, Result};

/// The files that were opened before the ids were given up. Unset in an ordinary run.
static GRANTED: OnceLock<Vec<(String, File)>> = OnceLock::new();

/// The score directory that was fixed at build time.
pub fn shared_directory() -> &'static Path {
    // Kept whole in the executable, where `strings` shows it and the set-id tests replace it.
    Path::new(black_box(match option_env!("XARCADE_SCORE_DIR") {
        Some(directory) => directory,
        None => "/var/games/xarcade",
    }))
}

/// In a set-id run, opens the game's files in the shared directory and then gives up the ids for
/// good. Call it before any thread, option or display.
pub fn drop_privilege(spec: Option<&Spec>) -> Result<()> {
    let (uid, gid) = (getuid(), getgid());
    if (geteuid(), getegid()) == (uid, gid) {
        return Ok(());
    }
    GRANTED.get_or_init(|| spec.and_then(open_files).unwrap_or_default());
    unistd::setresgid(gid, gid, gid)
        .and_then(|()| unistd::setresuid(uid, uid, uid))
        // Otherwise a debugger or /proc could give the player our file descriptors.
        .and_then(|()| prctl::set_dumpable(false))
        .map_err(|error| Failure::new(format!("cannot give up the set-id rights: {error}")))
}

pub(super) fn granted() -> Option<&'static [(String, File)]> {
    GRANTED.get().map(Vec::as_slice)
}

fn open_files(spec: &Spec) -> Option<Vec<(String, File)>> {
    // A relative path would start wherever the player chose.
    let path = Some(shared_directory()).filter(|path| path.is_absolute())?;
    let flags = OFlag::O_PATH | OFlag::O_DIRECTORY | OFlag::O_NOFOLLOW | OFlag::O_CLOEXEC;
    let directory = fcntl::open(path, flags, Mode::empty()).ok()?;
    // Under setgid a new file is the player's, who could then edit everybody's entries in it.
    let may_create_tables = geteuid() != getuid() || getuid().is_root();
    let mut files = Vec::new();
    for name in spec.shared_files() {
        match open(&directory, &name, may_create_tables) {
            Some(file) => files.push((name, file)),
            None => break,
        }
    }
    if let Some(name) = personal_file(spec).filter(|_| !files.is_empty()) {
        files.extend(open(&directory, &name, true).map(|file| (name, file)));
    }
    Some(files)
}

/// The login comes only from the user database, since the player controls the environment.
fn personal_file(spec: &Spec) -> Option<String> {
    // Only a layout that has such files needs the user database.
    spec.layout.personal_format()?;
    let login = User::from_uid(getuid()).ok()??.name;
    spec.layout
        .personal_file(login.as_bytes())?
        .into_string()
        .ok()
}

fn open(directory: &OwnedFd, name: &str, create: bool) -> Option<File> {
    let flags =
        OFlag::O_RDWR | OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK | OFlag::O_NOCTTY | OFlag::O_CLOEXEC;
    let open = |more| fcntl::openat(directory, name, flags | more, Mode::S_IRUSR | Mode::S_IWUSR);
    if create && let Ok(new) = open(OFlag::O_CREAT | OFlag::O_EXCL) {
        // Under setuid alone the file's group is the player's, which must not write.
        let mode = if getegid() == getgid() { 0o644 } else { 0o664 };
        let file = File::from(new);
        file.set_permissions(Permissions::from_mode(mode)).ok()?;
        return Some(file);
    }
    let file = File::from(open(OFlag::empty()).ok()?);
    let metadata = file.metadata().ok()?;
    (metadata.is_file() && metadata.nlink() == 1).then_some(file)
}
