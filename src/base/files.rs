//! Reading the files that people edit, and replacing the files that are the player's own.

use std::fs::{self, OpenOptions};
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use nix::fcntl::OFlag;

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

/// [`read_bytes`], then [`decode`], with every kind of line end turned into LF.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    Ok(unix_lines(&decode(&read_bytes(path, limit)?)))
}

/// Text from UTF-8, from UTF-16 with a byte-order mark, or else from Latin-1. Drops the mark.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8_or_latin1(rest),
    }
}

pub fn utf8_or_latin1(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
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
        let forms: [&[u8]; 4] = [
            b"\xc3\xa9\n",
            b"\xef\xbb\xbf\xc3\xa9\r\n",
            b"\xe9\r",
            b"\xff\xfe\xe9\0\n\0",
        ];
        for bytes in forms {
            assert_eq!(unix_lines(&decode(bytes)), "é\n");
        }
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
}
