//! Every call that only some Unix systems have. No other module asks which system it is on.
//!
//! `linux` and `portable` have the same items. The tests run on both, wherever they are built.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod portable;
#[cfg(test)]
mod tests;

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(target_os = "linux"))]
pub use portable::*;

use std::fs::{File, TryLockError};
use std::io;

use nix::libc::{self, c_int, c_short};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// False if another holds a lock that excludes this one.
fn try_flock(file: &File, access: Access) -> io::Result<bool> {
    let outcome = match access {
        Access::Read => file.try_lock_shared(),
        Access::Write => file.try_lock(),
    };
    match outcome {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// An `fcntl` lock of this kind. The kinds are `int` on Linux and `short` on the BSDs.
fn whole_file(kind: impl Into<c_int>) -> libc::flock {
    libc::flock {
        l_type: kind.into() as c_short,
        l_whence: libc::SEEK_SET as c_short,
        l_start: 0,
        l_len: 0,
        l_pid: 0,
        #[cfg(target_os = "freebsd")]
        l_sysid: 0,
    }
}

/// The kernel gives -1 or 0 where it knows no process, and nobody should be told to end process 1.
fn known_process(pid: libc::pid_t) -> Option<u32> {
    u32::try_from(pid).ok().filter(|&pid| pid > 1)
}
