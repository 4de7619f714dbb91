//! Reading the files that people edit, and replacing the files that are the player's own.

use std::ffi::OsStr;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use encoding_rs::{UTF_8, WINDOWS_1252};
use nix::fcntl::OFlag;

pub const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const LOCK_RETRY: Duration = Duration::from_millis(5);

/// Reads a regular file of at most `limit` bytes. A FIFO or device is refused without blocking.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let flags = OFlag::O_NONBLOCK | OFlag::O_NOCTTY;
    let file = OpenOptions::new()
        .read(true)
        .custom_flags(flags.bits())
        .open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit {
        return Err(io::Error::other(format!(
            "larger than the limit of {limit} bytes"
        )));
    }
    Ok(bytes)
}

/// [`read_bytes`], then [`decode_text`].
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    Ok(decode_text(&read_bytes(path, limit)?))
}

/// [`decode`], with every kind of line end turned into LF.
pub fn decode_text(bytes: &[u8]) -> String {
    unix_lines(&decode(bytes))
}

/// Text in the encoding that its byte-order mark names, else UTF-8, else Windows-1252, which
/// includes the letters of Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    // Lines in an older encoding get appended to files that have this mark.
    let bytes = bytes.strip_prefix(UTF_8_MARK).unwrap_or(bytes);
    let encoding = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    encoding.decode(bytes).0.into_owned()
}

/// Puts `home` in place of a first component `~`, as the shell does.
pub fn expand_tilde(path: &Path, home: Option<&Path>) -> PathBuf {
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The file at `path`, or else one whose name differs only in the case of its extension.
pub fn find(path: &Path) -> Option<PathBuf> {
    let is_file = |path: &PathBuf| path.metadata().is_ok_and(|it| !it.is_dir());
    Some(path.to_owned()).filter(is_file).or_else(|| {
        path.extension()?;
        let entries = Path::new(".").join(path.parent()?).read_dir().ok()?;
        let names = entries.flatten().map(|entry| entry.file_name());
        let alike = names.filter(|name| is_same_name(name.as_ref(), path));
        (alike.map(|name| path.with_file_name(name)).filter(is_file)).max()
    })
}

/// Whether the file names are equal but for the case of their extensions.
pub fn is_same_name(one: &Path, other: &Path) -> bool {
    let extension = |path: &Path| path.extension().map(OsStr::to_ascii_lowercase);
    one.file_stem() == other.file_stem() && extension(one) == extension(other)
}

/// Drops all trailing CRs and LFs. A CR left at the end would read as part of a CRLF once the line
/// had been written back.
pub fn without_line_end(mut line: &[u8]) -> &[u8] {
    while let [rest @ .., b'\r' | b'\n'] = line {
        line = rest;
    }
    line
}

pub fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Replaces a file whole or not at all, making its folder if need be. A symbolic link is followed,
/// so that a dotfile kept elsewhere stays linked.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("not a regular file"));
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let temporary = path.with_added_extension(format!("new{}", std::process::id()));
    // A killed run may have left one. In a container, every run has the same process id.
    let _ = fs::remove_file(&temporary);
    let write = || {
        let mut file = OpenOptions::new()
            .write(true)
            .create_new(true)
            .open(&temporary)?;
        if let Some(old) = &old {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&temporary, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&temporary)))
}

/// Keeps other copies from changing `file` until the result is dropped. The folder is locked, since
/// [`replace`] makes a new file each time.
pub fn lock_folder_of(file: &Path) -> io::Result<File> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    let (lock, deadline) = (File::open(folder)?, Instant::now() + LOCK_TIMEOUT);
    // Where the lock cannot be had, saving without it is better than not saving.
    while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline {
        thread::sleep(LOCK_RETRY);
    }
    Ok(lock)
}

/// The first free name of `FILE.SUFFIX`, `FILE.SUFFIX2` and so on.
pub fn unused_name(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.with_added_extension(suffix);
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = file.with_added_extension(format!("{suffix}{number}"));
    }
    name
}

/// Renames a damaged file to `FILE.damaged`, or the next free name, and gives that name.
pub fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let copy = unused_name(file, "damaged");
    fs::rename(file, &copy).map(|()| copy)
}

/// Says beforehand why [`replace`] would fail, where that can be known.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return Err(io::Error::other("not a regular file"));
    }
    let path = std::path::absolute(path)?;
    Ok(nix::unistd::access(
        path.parent().unwrap_or(&path),
        nix::unistd::AccessFlags::W_OK,
    )?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let forms: [&[u8]; 6] = [
            b"\xc3\xa9\n",
            b"\xef\xbb\xbf\xc3\xa9\r\n",
            b"\xe9\r",
            b"\xef\xbb\xbf\xe9\n",
            b"\xfe\xff\0\xe9\0\n",
            b"\xff\xfe\xe9\0\n\0",
        ];
        for bytes in forms {
            assert_eq!(decode_text(bytes), "é\n");
        }
        assert_eq!(decode(b"O\x92Brien \x8aimon"), "O’Brien Šimon");
    }

    #[test]
    fn fifos_and_oversized_files_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (fifo, big) = (folder.path().join("fifo"), folder.path().join("big"));
        nix::unistd::mkfifo(&fifo, nix::sys::stat::Mode::S_IRWXU).unwrap();
        replace(&big, b"12345").unwrap();
        assert_eq!(
            read_bytes(&fifo, 9).unwrap_err().to_string(),
            "not a regular file"
        );
        assert!(replace(&fifo, b"").is_err());
        assert!(
            read_bytes(&big, 4)
                .unwrap_err()
                .to_string()
                .contains("limit of 4")
        );
        assert_eq!(read_bytes(&big, 5).unwrap(), b"12345");
    }

    #[test]
    fn the_temporary_file_of_a_killed_run_is_no_obstacle() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("save");
        let left = file.with_added_extension(format!("new{}", std::process::id()));
        fs::write(&left, "half").unwrap();
        replace(&file, b"whole").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"whole");
        assert!(!left.exists());
    }

    #[test]
    fn a_tilde_is_the_home_only_as_a_whole_first_component() {
        let expanded = |path: &str| expand_tilde(path.as_ref(), Some("/home/ann".as_ref()));
        assert_eq!(expanded("~"), Path::new("/home/ann"));
        for path in ["~/a", "~//a"] {
            assert_eq!(expanded(path), Path::new("/home/ann/a"));
        }
        for path in ["~a", "a/~", "/~"] {
            assert_eq!(expanded(path), Path::new(path));
        }
    }
}
