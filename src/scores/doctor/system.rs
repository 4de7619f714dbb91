//! What the kernel says of mounts and locks.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use nix::sys::stat::{major, minor};
use nix::sys::statvfs::{FsFlags, statvfs};

/// The mount point of a path, if it is mounted with this flag.
pub fn mount_with(path: &Path, flag: FsFlags) -> Option<PathBuf> {
    let path = path.ancestors().find_map(|it| fs::canonicalize(it).ok())?;
    statvfs(&path).ok().filter(|it| it.flags().contains(flag))?;
    let mounts = fs::read_to_string("/proc/self/mounts").unwrap_or_default();
    let points = mounts.lines().filter_map(|line| line.split(' ').nth(1));
    let points = points.map(|it| PathBuf::from(it.replace("\\040", " ")));
    let above = points.filter(|point| path.starts_with(point));
    Some(above.max().unwrap_or(path))
}

/// A process that holds a lock on a file, where the kernel knows one.
pub fn lock_holder(path: &Path) -> Option<u32> {
    let file = path.metadata().ok()?;
    let (device, inode) = (file.dev(), file.ino());
    let id = format!("{:02x}:{:02x}:{inode}", major(device), minor(device));
    let holder = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, _, _, _, pid, locked, ..] if locked == id => pid.parse().ok().filter(|&it| it > 1),
        _ => None,
    };
    let locks = fs::read_to_string("/proc/locks").ok()?;
    locks.lines().find_map(holder)
}
