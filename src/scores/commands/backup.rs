//! The copies that are kept before other players' entries are dropped.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::remove::PersonalFile;
use crate::base::files;
use crate::base::text::shell_word;
use crate::scores::error::{Cause, FileError};
use crate::scores::file;
use crate::scores::locations::Locations;
use crate::scores::lock::Access;
use crate::scores::recordings::archive::Archive;
use crate::scores::score_file::ScoreFile;

/// A personal file may have been private.
const MODE: u32 = 0o600;

/// Copies the files, and gives the shell command that restores them.
pub fn keep(
    locations: &Locations,
    tables: &[&ScoreFile],
    personal: &[PersonalFile],
) -> Result<String, FileError> {
    let recordings = recordings(locations, tables)?;
    let shared = tables.iter().map(|it| (it.path(), it.bytes()));
    let mut commands = Vec::new();
    for (path, bytes) in shared.chain(recordings.iter().map(|it| (&*it.0, &*it.1))) {
        let copy = copy(locations, path, path, bytes)?;
        // This keeps the file that running games have open, with its owner and mode.
        commands.push(format!("cat {} > {}", shell_word(copy), shell_word(path)));
    }
    for PersonalFile { path, bytes, .. } in personal {
        if let (Some(bytes), Ok(old)) = (bytes, path.symlink_metadata()) {
            let beside = (locations.directory).join(path.file_name().unwrap_or_default());
            let copy = shell_word(copy(locations, path, &beside, bytes)?);
            let (uid, gid, mode) = (old.uid(), old.gid(), old.mode() & 0o666);
            // Unlike `cp`, this follows no link that its player has put there meanwhile.
            let install = format!("install -T -o {uid} -g {gid} -m {mode:o}");
            commands.push(format!("{install} {copy} {}", shell_word(path)));
        }
    }
    Ok(commands.join(" && "))
}

/// The file of shared recordings, if its table is among these. The next new entry would take the
/// dropped entries' recordings out of it. One that cannot be opened is never written either.
fn recordings(
    locations: &Locations,
    tables: &[&ScoreFile],
) -> Result<Option<(PathBuf, Vec<u8>)>, FileError> {
    if tables.iter().any(|it| it.path() == locations.table())
        && let Some(location) = locations.archive()
        && let Ok(archive) = Archive::open(&location, Access::Read)
    {
        let bytes = archive
            .bytes()
            .map_err(|it| FileError::new(&location.path, it))?;
        return Ok(bytes.map(|bytes| (location.path, bytes)));
    }
    Ok(None)
}

/// The copy goes next to `beside`, or else into the data folder.
fn copy(
    locations: &Locations,
    original: &Path,
    beside: &Path,
    bytes: &[u8],
) -> Result<PathBuf, FileError> {
    let clock = (locations.clock)();
    let time = clock.local(clock.now).format("%Y%m%d-%H%M%S");
    let write = |beside: &Path| {
        let path = files::unused_name(beside, &format!("{}{time}", file::BACKUP));
        file::write_new_with_mode(&path, bytes, MODE).map(|()| path)
    };
    let elsewhere = locations.data.join(beside.file_name().unwrap_or_default());
    write(beside)
        .or_else(|_| fs::create_dir_all(&locations.data).and_then(|()| write(&elsewhere)))
        .map_err(|error| FileError::new(original, Cause::CannotBackUp(error.into())))
}
