//! The only code that runs with a set-id binary's rights.

use std::env;
use std::fs::{File, Permissions};
use std::hint::black_box;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use nix::errno::Errno;
use nix::fcntl::{self, AtFlags, OFlag};
use nix::sys::stat::Mode;
use nix::unistd::{self, AccessFlags, User, getegid, geteuid, getgid, getuid};

use super::Spec;
use crate::base::{Failure, Result, os};

/// Lets a set-id run create the files that it lacks. A player who sets it gains only what starting
/// a game would give them.
const CREATE_VARIABLE: &str = "XARCADE_CREATE_SCORE_FILES";

/// Unset in an ordinary run.
static GRANTED: OnceLock<Granted> = OnceLock::new();

#[derive(Default)]
struct Granted {
    /// Those that were opened before the ids were given up.
    files: Vec<(String, File)>,
    /// A file is missing that [`CREATE_VARIABLE`] would have made.
    lacks_files: bool,
}

/// The score directory that was fixed at build time.
pub fn shared_directory() -> &'static Path {
    // Kept whole in the executable, where `strings` shows it and the set-id tests replace it.
    Path::new(black_box(match option_env!("XARCADE_SCORE_DIR") {
        Some(directory) => directory,
        None => "/var/games/xarcade",
    }))
}

/// In a set-id run, opens the games' files in the shared directory and then gives up the ids for
/// good. Call it before any thread, option or display.
pub fn drop_privilege(specs: &[&Spec]) -> Result<()> {
    if (geteuid(), getegid()) == (getuid(), getgid()) {
        return Ok(());
    }
    os::check_set_id().map_err(Failure::new)?;
    GRANTED.get_or_init(|| open_files(specs).unwrap_or_default());
    os::give_up_ids()
        .map_err(|error| Failure::new(format!("cannot give up the set-id rights: {error}")))
}

/// Starts the program afresh if it lacks a file that only its ids can create. They are gone by the
/// time that the options tell play from a listing, which must leave no file behind.
pub fn create_missing_files() {
    let mut words = env::args_os();
    if GRANTED.get().is_some_and(|granted| granted.lacks_files)
        && let (Ok(binary), Some(name)) = (env::current_exe(), words.next())
    {
        let mut command = Command::new(binary);
        // If that fails, the player's own files stand in.
        let _ = (command.arg0(name).args(words).env(CREATE_VARIABLE, "1")).exec();
    }
}

pub(super) fn granted() -> Option<&'static [(String, File)]> {
    GRANTED.get().map(|granted| granted.files.as_slice())
}

fn open_files(specs: &[&Spec]) -> Option<Granted> {
    // A relative path would start wherever the player chose.
    let path = Some(shared_directory()).filter(|path| path.is_absolute())?;
    let flags = os::SEARCH_ONLY | OFlag::O_DIRECTORY | OFlag::O_NOFOLLOW | OFlag::O_CLOEXEC;
    let directory = fcntl::open(path, flags, Mode::empty()).ok()?;
    // Under setgid a new file is the player's, who could then edit everybody's entries in it.
    let may_create_tables = geteuid() != getuid() || getuid().is_root();
    let mut granted = Granted::default();
    for spec in specs {
        let mut names = spec.shared_files().into_iter();
        if granted.add(&directory, names.next()?, may_create_tables) {
            for name in names {
                granted.add(&directory, name, may_create_tables);
            }
            if let Some(name) = personal_file(spec) {
                granted.add(&directory, name, true);
            }
        }
    }
    Some(granted)
}

impl Granted {
    /// Whether the file could be opened.
    fn add(&mut self, directory: &OwnedFd, name: String, may_create: bool) -> bool {
        let is_asked = env::var_os(CREATE_VARIABLE).is_some();
        let Some(file) = open(directory, &name, may_create && is_asked) else {
            let access = |name, how| unistd::faccessat(directory, name, how, AtFlags::AT_EACCESS);
            self.lacks_files |= may_create
                && !is_asked
                && access(name.as_str(), AccessFlags::F_OK) == Err(Errno::ENOENT)
                && access(".", AccessFlags::W_OK).is_ok();
            return false;
        };
        self.files.push((name, file));
        true
    }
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
