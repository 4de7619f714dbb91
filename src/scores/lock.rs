//! File locks. Builds of the originals use either `flock` or `fcntl`, so we take both.

use std::fs::{File, TryLockError};
use std::io;
use std::thread;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, fcntl};
use nix::libc;

use super::error::Cause;

const RETRY_INTERVAL: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// An open file under both `flock` and an `fcntl` lock, which do not see each other.
pub struct Locked(File);

impl Locked {
    /// Tries at least once, even after the deadline.
    pub fn take(file: &File, access: Access, deadline: Instant) -> Result<Self, Cause> {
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

    /// An open file description lock, which closing another descriptor does not release.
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

/// Repeats an attempt to take a lock until it returns true or the deadline passes.
pub fn retry(
    deadline: Instant,
    mut attempt: impl FnMut() -> io::Result<bool>,
) -> Result<(), Cause> {
    while !attempt()? {
        if Instant::now() >= deadline {
            return Err(Cause::Locked);
        }
        thread::sleep(RETRY_INTERVAL);
    }
    Ok(())
}
