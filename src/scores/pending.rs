//! Scores that are not in the tables yet. Each waits in a small file in the player's data folder,
//! which needs no lock. Its recording waits beside it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::locations::Locations;
use super::native::MAX_VALUES;
use super::notice::{Damage, Notice};
use super::{Category, Entry, Name, Names, Options, Spec, file};
use crate::base::files;

/// Version 1 has no `game`.
const VERSION: u32 = 2;
const MAX_BYTES: u64 = 16 << 10;
const SCORE_EXTENSION: &str = "json";
const RECORDING_EXTENSION: &str = "rec";
/// An unfinished file that is older than this was left by a process that was killed.
const MAX_DRAFT_AGE: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Pending {
    pub entry: Entry,
    pub game: Option<u64>,
    /// `None` if the file could not be written.
    pub path: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// The shared file that it is meant for; none for a personal table.
    table: Option<String>,
    category: String,
    stamp: i64,
    values: Vec<u64>,
    name: String,
    game: Option<u64>,
}

/// All that a later version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

enum Fault {
    /// The content is wrong from this line on.
    Damaged(usize),
    /// The file cannot be read just now, or belongs to a later version.
    Foreign,
}

impl Stored {
    fn read(path: &Path) -> Result<(Self, Category), Fault> {
        let bytes = files::read_bytes(path, MAX_BYTES).map_err(|_| Fault::Foreign)?;
        let damaged = |error: serde_json::Error| Fault::Damaged(error.line());
        let Versioned { version } = serde_json::from_slice(&bytes).map_err(damaged)?;
        if version > VERSION {
            return Err(Fault::Foreign);
        }
        let stored: Self = serde_json::from_slice(&bytes).map_err(damaged)?;
        let is_sound = version > 0 && (1..=MAX_VALUES).contains(&stored.values.len());
        let category = Category::parse(&stored.category).filter(|_| is_sound);
        Ok((stored, category.ok_or(Fault::Damaged(1))?))
    }
}

impl Pending {
    /// Its recording, until a transaction moves that to the recordings folder.
    pub fn recording(&self) -> Option<PathBuf> {
        let path = self.path.as_ref()?.with_extension(RECORDING_EXTENSION);
        path.is_file().then_some(path)
    }

    pub fn remove(&self) {
        for path in self.path.iter().cloned().chain(self.recording()) {
            let _ = fs::remove_file(path);
        }
    }

    /// Writes the score's file. If there is no room for the recording too, that is left out.
    pub fn save(&self, locations: &Locations, recording: &[u8]) -> io::Result<()> {
        let json = serde_json::to_vec(&Stored {
            version: VERSION,
            table: table(locations, &self.entry.category),
            category: self.entry.category.to_string(),
            stamp: self.entry.stamp.unwrap_or_default(),
            values: self.entry.values.clone(),
            name: self.entry.name.to_string(),
            game: self.game,
        })?;
        fs::create_dir_all(locations.pending())?;
        let draft = new_path(locations);
        let beside = draft.with_extension(RECORDING_EXTENSION);
        if !recording.is_empty() {
            // The worker notices later that the entry has no recording.
            let _ = file::write_new(&beside, recording);
        }
        file::write_new(&draft, &json).or_else(|error| match fs::remove_file(&beside) {
            Ok(()) => file::write_new(&draft, &json),
            Err(_) => Err(error),
        })?;
        fs::rename(&draft, draft.with_extension(SCORE_EXTENSION))
    }
}

/// The scores that wait for these tables, oldest first. Other files are left as they are.
pub fn load(locations: &Locations) -> impl Iterator<Item = Pending> {
    let mut paths: Vec<_> = list(locations).filter(|path| is_score(path)).collect();
    paths.sort();
    paths.into_iter().filter_map(|path| read(locations, path))
}

/// A notice for each damaged file. One that is set aside is reported only this once.
pub fn report_damage(locations: &Locations, sets_aside: bool) -> impl Iterator<Item = Notice> {
    let scores = list(locations).filter(|path| is_score(path));
    scores.filter_map(move |path| {
        let Err(Fault::Damaged(line)) = Stored::read(&path) else {
            return None;
        };
        let copy = sets_aside.then(|| files::set_aside(&path).ok()).flatten();
        let damage = Damage {
            path,
            line,
            cause: "not a waiting score",
            salvaged: 0,
        };
        Some(Notice::Damaged { damage, copy })
    })
}

/// Whether the player has scores of this game that wait for any table.
pub fn has_waiting_scores(spec: &'static Spec, options: &Options) -> bool {
    list(&Locations::find(spec, options)).any(|path| is_score(&path))
}

/// Removes old drafts, and old recordings that have no score.
pub fn remove_leftovers(locations: &Locations) {
    let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    for path in list(locations) {
        if path.extension().is_none_or(|it| it == RECORDING_EXTENSION)
            && age(&path).is_some_and(|age| age > MAX_DRAFT_AGE)
            && !path.with_extension(SCORE_EXTENSION).exists()
        {
            let _ = fs::remove_file(path);
        }
    }
}

fn list(locations: &Locations) -> impl Iterator<Item = PathBuf> {
    let items = fs::read_dir(locations.pending()).into_iter().flatten();
    items.flatten().map(|item| item.path())
}

fn is_score(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == SCORE_EXTENSION)
}

/// `NANOSECONDS-PID`. It sorts after the files that are there, even if the clock was set back.
fn new_path(locations: &Locations) -> PathBuf {
    let time = |path: PathBuf| path.file_name()?.to_str()?.split_once('-')?.0.parse().ok();
    let latest: u128 = list(locations).filter_map(time).max().unwrap_or(0);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let time = now.as_nanos().max(latest.saturating_add(1));
    (locations.pending()).join(format!("{time:019}-{}", process::id()))
}

fn table(locations: &Locations, category: &Category) -> Option<String> {
    let path = locations.table_for(category)?;
    Some(path.to_string_lossy().into_owned())
}

/// The player can edit the file, so the entry's owner never comes from it.
fn read(locations: &Locations, path: PathBuf) -> Option<Pending> {
    let (stored, category) = Stored::read(&path).ok()?;
    let is_for_these_tables = stored.table == table(locations, &category);
    let entry = Entry {
        category,
        stamp: Some(stored.stamp.clamp(0, (locations.clock)().now.max(0))),
        values: stored.values,
        name: match locations.spec.names {
            Names::Account => locations.player.name.clone(),
            Names::Typed => Name::tidied(stored.name.as_bytes()),
        },
        owner: locations.player.owner(),
    };
    is_for_these_tables.then_some(Pending {
        entry,
        game: stored.game,
        path: Some(path),
    })
}
