//! The calls as Linux has them.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::ptr::NonNull;
use std::time::Duration;

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::libc::{self, c_int};
use nix::poll::{PollFd, ppoll};
use nix::sys::mman::{MmapAdvise, madvise};
use nix::sys::prctl;
use nix::sys::signal::Signal;
use nix::sys::socket::{self, AddressFamily, SockFlag, SockType, UnixAddr, sockopt};
use nix::sys::stat::{major, minor};
use nix::unistd::{getgid, getpid, getppid, getuid, setresgid, setresuid};

use super::{Access, known_process, try_flock, whole_file};

/// Opens a directory for `openat`, with no need of the right to list it.
pub const SEARCH_ONLY: OFlag = OFlag::O_PATH;

/// Fails, with the reason, on a system where [`give_up_ids`] would.
pub fn check_set_id() -> io::Result<()> {
    Ok(())
}

/// Gives up the effective and saved ids for good, and keeps the open files from the player.
pub fn give_up_ids() -> io::Result<()> {
    let (uid, gid) = (getuid(), getgid());
    setresgid(gid, gid, gid)?;
    setresuid(uid, uid, uid)?;
    // Otherwise a debugger or /proc could give the player our file descriptors.
    Ok(prctl::set_dumpable(false)?)
}

/// A path to read the running program from, even after the file that it came from is replaced.
pub fn own_binary() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// Has the kernel kill the command's process when the thread that started it ends, however it ends.
#[allow(unsafe_code)]
pub fn end_with_parent(command: &mut Command) {
    let parent = getpid();
    let ask = move || {
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        // The parent may have ended just before.
        match getppid() == parent {
            true => Ok(()),
            false => Err(Errno::ESRCH.into()),
        }
    };
    // SAFETY: between fork and exec, `ask` makes two system calls and neither allocates nor locks.
    unsafe { command.pre_exec(ask) };
}

/// Makes an empty pipe hold one page. A refusal only lets more wait in it.
pub fn shrink_pipe(pipe: BorrowedFd) {
    let _ = fcntl(pipe, FcntlArg::F_SETPIPE_SZ(1));
}

/// Never times out early. With no timeout it waits for ever.
pub fn poll(watched: &mut [PollFd], timeout: Option<Duration>) -> nix::Result<c_int> {
    ppoll(watched, timeout.map(Into::into), None)
}

/// Locks against users of `flock` and of `fcntl`, which here do not see each other. False if the
/// file is busy. The lock belongs to the open file, so closing another descriptor leaves it.
pub fn try_lock(file: &File, access: Access) -> io::Result<bool> {
    if !try_flock(file, access)? {
        return Ok(false);
    }
    let kind = match access {
        Access::Read => libc::F_RDLCK,
        Access::Write => libc::F_WRLCK,
    };
    match fcntl(file, FcntlArg::F_OFD_SETLK(&whole_file(kind))) {
        // Holding one while waiting for the other could deadlock with a program that takes both.
        Err(Errno::EAGAIN | Errno::EACCES) => file.unlock().map(|()| false),
        outcome => Ok(outcome.map(|_| true)?),
    }
}

pub fn unlock(file: &File) {
    let _ = fcntl(file, FcntlArg::F_OFD_SETLK(&whole_file(libc::F_UNLCK)));
    let _ = file.unlock();
}

/// A process that holds a lock on a file, where the kernel knows one.
pub fn lock_holder(path: &Path) -> Option<u32> {
    let file = path.metadata().ok()?;
    let (device, inode) = (file.dev(), file.ino());
    let id = format!("{:02x}:{:02x}:{inode}", major(device), minor(device));
    let holder = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, _, _, _, pid, locked, ..] if locked == id => known_process(pid.parse().ok()?),
        _ => None,
    };
    let locks = fs::read_to_string("/proc/locks").ok()?;
    locks.lines().find_map(holder)
}

/// Where the file system that holds a canonical path is mounted.
pub fn mount_point(path: &Path) -> Option<PathBuf> {
    let mounts = fs::read_to_string("/proc/self/mounts").ok()?;
    let points = mounts.lines().filter_map(|line| line.split(' ').nth(1));
    let points = points.map(|it| PathBuf::from(it.replace("\\040", " ")));
    points.filter(|point| path.starts_with(point)).max()
}

/// Its name is abstract: it goes when the socket closes, so nothing is left behind by a crash.
pub type Listener = UnixListener;

/// Makes a socket that any user of this host can find and call.
pub fn listen(name: &str) -> io::Result<Listener> {
    UnixListener::bind_addr(&SocketAddr::from_abstract_name(name)?)
}

/// Fails at once where the standard library would wait for a listener that never accepts.
pub fn connect(name: &str) -> io::Result<UnixStream> {
    let flags = SockFlag::SOCK_NONBLOCK | SockFlag::SOCK_CLOEXEC;
    let stream = socket::socket(AddressFamily::Unix, SockType::Stream, flags, None)?;
    let address = UnixAddr::new_abstract(name.as_bytes())?;
    socket::connect(stream.as_raw_fd(), &address)?;
    Ok(stream.into())
}

/// The rest of each listener's name that begins with `prefix`. Any user can make such a name.
pub fn listening_under(prefix: &str) -> io::Result<Vec<String>> {
    /// In the kernel's list, the flags of a socket that takes connections.
    const LISTENING: &str = "00010000";
    let mut found = Vec::new();
    for line in BufReader::new(File::open("/proc/net/unix")?).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if let [_, _, _, LISTENING, _, _, _, path] = *Vec::from_iter(line.split_whitespace()) {
            let rest = path
                .strip_prefix('@')
                .and_then(|it| it.strip_prefix(prefix));
            found.extend(rest.map(str::to_owned));
        }
    }
    Ok(found)
}

pub fn peer_uid(stream: &UnixStream) -> io::Result<u32> {
    Ok(socket::getsockopt(stream, sockopt::PeerCredentials)?.uid())
}

/// Calls another program's abstract socket, such as an X server's.
pub fn connect_abstract(name: &str) -> io::Result<UnixStream> {
    UnixStream::connect_addr(&SocketAddr::from_abstract_name(name)?)
}

/// `memory` should start on a huge page's edge. A refusal only makes its use slower.
#[allow(unsafe_code)]
pub fn advise_huge_pages<T>(memory: &[T]) {
    let (start, length) = (NonNull::from(memory).cast(), size_of_val(memory));
    // SAFETY: the range is that of `memory`, and this advice changes no content.
    let _ = unsafe { madvise(start, length, MmapAdvise::MADV_HUGEPAGE) };
}

/// Makes freed large blocks go back to the kernel. Otherwise glibc raises its threshold after the
/// first is freed, and keeps megabytes for every thread that has used one.
#[allow(unsafe_code)]
pub fn fix_mmap_threshold() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it takes no pointer, and sets a tuning figure under the allocator's own lock.
    unsafe {
        const LARGE: c_int = 1 << 20;
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE);
    }
}
