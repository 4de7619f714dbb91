//! The three kinds of lock that builds of the originals use. We take them all.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, fcntl};
use nix::libc;

/// A lock file older than this was left behind, as the original often does.
const STALE: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// An open file under both `flock` and an `fcntl` lock, which do not see each other.
pub struct Locked(File);

impl Locked {
    /// Tries at least once. The error is `TimedOut` if another program holds on.
    pub fn take(file: &File, access: Access, deadline: Instant) -> io::Result<Self> {
        let locked = Self(file.try_clone()?);
        retry(deadline, || locked.try_both(access))?;
        Ok(locked)
    }

    pub fn file(&self) -> &File {
        &self.0
    }

    fn try_both(&self, access: Access) -> io::Result<bool> {
        let (flocked, kind) = match access {
            Access::Read => (self.0.try_lock_shared(), libc::F_RDLCK),
            Access::Write => (self.0.try_lock(), libc::F_WRLCK),
        };
        match flocked {
            Err(TryLockError::WouldBlock) => return Ok(false),
            Err(TryLockError::Error(error)) => return Err(error),
            Ok(()) => {}
        }
        match self.set_record_lock(kind) {
            // Holding one while waiting for the other could deadlock with a program that takes both.
            Err(Errno::EAGAIN | Errno::EACCES) => self.0.unlock().map(|()| false),
            outcome => Ok(outcome.map(|_| true)?),
        }
    }

    /// Of the kind that belongs to the open file, so that closing another descriptor leaves it.
    fn set_record_lock(&self, kind: libc::c_int) -> nix::Result<libc::c_int> {
        let whole_file = libc::flock {
            l_type: kind as libc::c_short,
            l_whence: libc::SEEK_SET as libc::c_short,
            l_start: 0,
            l_len: 0,
            l_pid: 0,
        };
        fcntl(&self.0, FcntlArg::F_OFD_SETLK(&whole_file))
    }
}

impl Drop for Locked {
    /// Closing is not enough: a file opened with privilege stays open for the whole run.
    fn drop(&mut self) {
        let _ = self.set_record_lock(libc::F_UNLCK);
        let _ = self.0.unlock();
    }
}

/// The original's lock file: ours to remove, if we could create it.
pub struct LockFile(Option<PathBuf>);

impl LockFile {
    pub fn take(path: &Path, deadline: Instant) -> io::Result<Self> {
        let mut ours = None;
        retry(deadline, || {
            if let Ok(metadata) = fs::symlink_metadata(path) {
                if metadata.modified().is_ok_and(is_young) {
                    return Ok(false);
                }
                if fs::remove_file(path).is_err() {
                    return Ok(true);
                }
            }
            match File::create_new(path) {
                Ok(_) => ours = Some(path.to_owned()),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
                // Only the table is writable. The other two locks must do.
                Err(_) => {}
            }
            Ok(true)
        })?;
        Ok(Self(ours))
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}

/// A file server's clock may be ahead of ours, so the future counts as well as the past.
fn is_young(made: SystemTime) -> bool {
    made.elapsed().unwrap_or_else(|ahead| ahead.duration()) < STALE
}

fn retry(deadline: Instant, mut attempt: impl FnMut() -> io::Result<bool>) -> io::Result<()> {
    while !attempt()? {
        if Instant::now() >= deadline {
            let cause = "locked by another program";
            return Err(io::Error::new(io::ErrorKind::TimedOut, cause));
        }
        thread::sleep(RETRY);
    }
    Ok(())
}
