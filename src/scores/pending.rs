//! Scores on their way to a table. Each waits in a small file of the player's own, which needs no
//! lock, from the end of the game until the tables have it.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::process;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::native::MAX_VALUES;
use super::site::Site;
use super::{Category, Entry, Name, Names, file};
use crate::base::files;

const VERSION: u32 = 1;
const SIZE_LIMIT: u64 = 16 << 10;
/// Any more wait for the next time.
const MAX_AT_ONCE: usize = 200;

pub struct Pending {
    pub entry: Entry,
    /// `None` if even the player's own folder could not be written.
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
}

fn folder(site: &Site) -> PathBuf {
    site.data.join("pending").join(site.spec.name)
}

fn table(site: &Site, category: &Category) -> Option<String> {
    let path = site.table_for(category)?;
    Some(path.to_string_lossy().into_owned())
}

pub fn park(site: &Site, entry: &Entry) -> io::Result<()> {
    let json = serde_json::to_vec(&Stored {
        version: VERSION,
        table: table(site, &entry.category),
        category: entry.category.to_string(),
        stamp: entry.stamp.unwrap_or_default(),
        values: entry.values.clone(),
        name: entry.name.to_string(),
    })?;
    let folder = folder(site);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let draft = folder.join(format!("{}-{}", now.as_nanos(), process::id()));
    fs::create_dir_all(&folder)?;
    file::write_new(&draft, &json)?;
    fs::rename(&draft, draft.with_extension("json"))
}

/// The scores that wait for this site's tables, oldest first. Other files are left as they are.
pub fn load(site: &Site) -> Vec<Pending> {
    let listing = fs::read_dir(folder(site)).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listing.map(|item| item.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "json"));
    paths.sort();
    let read = |path: PathBuf| {
        let entry = parse(site, &files::read_bytes(&path, SIZE_LIMIT).ok()?)?;
        let path = Some(path);
        Some(Pending { entry, path })
    };
    let waiting = paths.into_iter().filter_map(read);
    waiting.take(MAX_AT_ONCE).collect()
}

/// The player can edit the file, so nothing in it decides whose the entry is.
fn parse(site: &Site, json: &[u8]) -> Option<Entry> {
    let stored: Stored = serde_json::from_slice(json).ok()?;
    let category = Category::parse(&stored.category)?;
    let usable = stored.version == VERSION
        && stored.table == table(site, &category)
        && (1..=MAX_VALUES).contains(&stored.values.len());
    usable.then(|| Entry {
        category,
        stamp: Some(stored.stamp.clamp(0, (site.clock)().now.max(0))),
        values: stored.values,
        name: match site.spec.names {
            Names::Account => site.player.name.clone(),
            Names::Typed => Name::tidied(stored.name.as_bytes()),
        },
        owner: Some(site.player.uid),
    })
}
