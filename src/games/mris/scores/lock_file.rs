//! `xmris.lock`, which some builds of the original use in place of a lock on the table.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::scores::layout::{Cause, retry};

pub const NAME: &str = "xmris.lock";
/// An older lock file was left behind, as the original often does.
const MAX_AGE: Duration = Duration::from_secs(3);

/// Holds the path if we created the file, and then removes it when dropped.
pub struct LockFile(Option<PathBuf>);

impl LockFile {
    pub fn take(directory: &Path, deadline: Instant) -> Result<Self, Cause> {
        let path = directory.join(NAME);
        let mut ours = None;
        let attempt = || {
            if let Ok(metadata) = fs::symlink_metadata(&path) {
                if metadata.modified().is_ok_and(is_young) {
                    return Ok(false);
                }
                if fs::remove_file(&path).is_err() {
                    return Ok(true);
                }
            }
            match File::create_new(&path) {
                Ok(_) => ours = Some(path.clone()),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
                // The directory is not writable, so the locks on the table must do.
                Err(_) => {}
            }
            Ok(true)
        };
        retry(deadline, attempt).map_err(|_| Cause::LockFile(NAME))?;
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
    made.elapsed().unwrap_or_else(|ahead| ahead.duration()) < MAX_AGE
}
