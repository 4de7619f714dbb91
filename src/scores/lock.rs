//! File locks. Builds of the originals use either `flock` or `fcntl`, so we exclude both.

use std::fs::File;
use std::io;
use std::thread;
use std::time::{Duration, Instant};

use super::error::Cause;
use crate::base::os;
pub use crate::base::os::Access;

const RETRY_INTERVAL: Duration = Duration::from_millis(4);

/// An open file that is locked against users of `flock` and of `fcntl`.
pub struct Locked(File);

impl Locked {
    /// Tries at least once, even after the deadline.
    pub fn take(file: &File, access: Access, deadline: Instant) -> Result<Self, Cause> {
        let locked = Self(file.try_clone()?);
        retry(deadline, || os::try_lock(&locked.0, access))?;
        Ok(locked)
    }

    pub fn file(&self) -> &File {
        &self.0
    }
}

impl Drop for Locked {
    /// Closing is not enough: a file opened with privilege stays open for the whole run.
    fn drop(&mut self) {
        os::unlock(&self.0);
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
