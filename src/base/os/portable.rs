//! The calls for other systems, from what POSIX and the BSDs have. `linux` documents each item.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io;
use std::ops::Deref;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use nix::fcntl::{FcntlArg, FdFlag, OFlag, fcntl};
use nix::libc::{self, c_int};
use nix::poll::{PollFd, PollTimeout};
use nix::sys::socket::{self, AddressFamily, SockFlag, SockType, UnixAddr, sockopt};

use super::{Access, known_process, try_flock, whole_file};

/// All users share it, and its sticky bit keeps each from replacing another's socket.
const SOCKET_DIRECTORY: &str = "/tmp";
/// A little more than Linux gives a socket unasked. The BSDs may give only 8 kB.
const SOCKET_BUFFER_BYTES: usize = 256 << 10;

pub const SEARCH_ONLY: OFlag = OFlag::O_RDONLY;

/// POSIX has no call that keeps a debugger from the files that were opened with privilege.
pub fn check_set_id() -> io::Result<()> {
    let cause = "a set-id binary is safe only on Linux, so this one must not be setuid or setgid; \
                 to share scores, let the players write the score directory";
    Err(io::Error::new(io::ErrorKind::Unsupported, cause))
}

pub fn give_up_ids() -> io::Result<()> {
    check_set_id()
}

pub fn own_binary() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// POSIX has no such call. After a `kill -9` of the parent, the child sees only its pipes close.
pub fn end_with_parent(_command: &mut Command) {}

pub fn shrink_pipe(_pipe: BorrowedFd) {}

pub fn poll(watched: &mut [PollFd], timeout: Option<Duration>) -> nix::Result<c_int> {
    nix::poll::poll(watched, timeout.map_or(PollTimeout::NONE, rounded_up))
}

/// Rounded down, the last millisecond before each deadline would be spun.
pub(super) fn rounded_up(timeout: Duration) -> PollTimeout {
    PollTimeout::try_from(timeout.as_nanos().div_ceil(1_000_000)).unwrap_or(PollTimeout::MAX)
}

/// Only `flock`, which on the BSDs excludes `fcntl` locks as well, even our own. A classic `fcntl`
/// lock would not do: it belongs to the process, so it would not exclude our other threads, and
/// closing any descriptor of the file, as each unlocked read does, would release it.
pub fn try_lock(file: &File, access: Access) -> io::Result<bool> {
    try_flock(file, access)
}

pub fn unlock(file: &File) {
    let _ = file.unlock();
}

/// The kernel names only the holder of an `fcntl` lock.
pub fn lock_holder(path: &Path) -> Option<u32> {
    let flags = OFlag::O_NONBLOCK | OFlag::O_NOCTTY;
    let mut options = OpenOptions::new();
    let file = options.read(true).custom_flags(flags.bits()).open(path);
    let mut lock = whole_file(libc::F_WRLCK);
    fcntl(file.ok()?, FcntlArg::F_GETLK(&mut lock)).ok()?;
    known_process(lock.l_pid)
}

pub fn mount_point(path: &Path) -> Option<PathBuf> {
    let device = |path: &Path| path.metadata().ok().map(|it| it.dev());
    let own = device(path)?;
    let within = path.ancestors().take_while(|it| device(it) == Some(own));
    within.last().map(Path::to_owned)
}

/// Its file is removed when it is dropped. One that a crash leaves behind refuses every call.
pub struct Listener {
    socket: UnixListener,
    path: PathBuf,
}

impl Deref for Listener {
    type Target = UnixListener;

    fn deref(&self) -> &UnixListener {
        &self.socket
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// A name may hold slashes, and must hold no colons.
pub(super) fn socket_path(name: &str) -> PathBuf {
    Path::new(SOCKET_DIRECTORY).join(name.replace('/', ":"))
}

fn enlarge_buffers(socket: &impl AsFd) -> nix::Result<()> {
    socket::setsockopt(socket, sockopt::SndBuf, &SOCKET_BUFFER_BYTES)?;
    socket::setsockopt(socket, sockopt::RcvBuf, &SOCKET_BUFFER_BYTES)
}

pub fn listen(name: &str) -> io::Result<Listener> {
    let path = socket_path(name);
    let socket = UnixListener::bind(&path)?;
    let listener = Listener { socket, path };
    enlarge_buffers(&listener.socket)?;
    fs::set_permissions(&listener.path, Permissions::from_mode(0o666))?;
    Ok(listener)
}

/// Anybody can make a link to some other service of the user whom we expect. So the file must be a
/// socket with one name, and belong to the user who answers.
pub fn connect(name: &str) -> io::Result<UnixStream> {
    let path = socket_path(name);
    let file = path.symlink_metadata()?;
    if !file.file_type().is_socket() || file.nlink() != 1 {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let (family, flags) = (AddressFamily::Unix, SockFlag::empty());
    let stream = UnixStream::from(socket::socket(family, SockType::Stream, flags, None)?);
    fcntl(&stream, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
    stream.set_nonblocking(true)?;
    enlarge_buffers(&stream)?;
    socket::connect(stream.as_raw_fd(), &UnixAddr::new(&path)?)?;
    if peer_uid(&stream)? != file.uid() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(stream)
}

pub fn listening_under(prefix: &str) -> io::Result<Vec<String>> {
    let files = fs::read_dir(SOCKET_DIRECTORY)?.flatten();
    let names = files.filter_map(|file| file.file_name().into_string().ok());
    let rest = |name: String| Some(name.replace(':', "/").strip_prefix(prefix)?.to_owned());
    Ok(names.filter_map(rest).collect())
}

#[cfg(not(target_os = "linux"))]
pub fn peer_uid(stream: &UnixStream) -> io::Result<u32> {
    Ok(nix::unistd::getpeereid(stream)?.0.as_raw())
}

/// For the tests: Linux has no `getpeereid`.
#[cfg(target_os = "linux")]
pub use super::linux::peer_uid;

pub fn connect_abstract(_name: &str) -> io::Result<UnixStream> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn advise_huge_pages<T>(_memory: &[T]) {}

pub fn fix_mmap_threshold() {}
