//! `-remove`.

use std::path::PathBuf;

use super::target::Target;
use super::{Dropped, drop_where};
use crate::base::{files, report};
use crate::scores::locations::Locations;
use crate::scores::{Category, Entry, Tables};

/// Far more than a personal file holds. A larger one is deleted without counting its entries.
const MAX_PERSONAL_BYTES: u64 = 64 << 10;

pub struct Removal {
    pub dropped: Dropped,
    /// Personal files, to be deleted once the tables are written.
    pub files: Vec<PathBuf>,
}

impl Removal {
    /// The line that goes before the listing.
    pub fn summary(&self, name: &str) -> String {
        let name = report::printable(name);
        match (
            self.dropped.shared,
            self.dropped.personal + self.files.len(),
        ) {
            (0, 0) => format!("No entry or personal score table for '{name}'\n"),
            (_, 0) => format!("Removed '{name}', no personal score table\n"),
            _ => format!("Removed '{name}'\n"),
        }
    }
}

pub fn remove(locations: &Locations, tables: &mut Tables, name: &str) -> Removal {
    let target = Target::find(name, &locations.player);
    let is_me = target.is(&locations.player);
    // A player who owns only a named table may change only the main category, which it holds.
    let owns_all = locations.is_owner_of(&locations.table());
    let goes = |it: &Entry| target.owns(it) && (owns_all || it.category == Category::MAIN);
    let mut dropped = Dropped {
        shared: drop_where(&mut tables.shared, goes),
        personal: drop_where(&mut tables.personal, |_| is_me),
    };
    let files = personal_files(locations, name, &target);
    if !is_me {
        let count = |path: &PathBuf| {
            let bytes = files::read_bytes(path, MAX_PERSONAL_BYTES).ok()?;
            let format = locations.spec.layout.personal_format()?;
            Some(format.read(&bytes).ok()?.entries.len())
        };
        dropped.personal += files.iter().filter_map(count).sum::<usize>();
    }
    Removal { dropped, files }
}

/// Those of the layout's personal files that exist for a name.
fn personal_files(locations: &Locations, name: &str, target: &Target) -> Vec<PathBuf> {
    let in_directory = locations.personal(name.as_bytes()).map(|it| it.path);
    let home = match target {
        Target::Account(player) => player.home.as_deref(),
        Target::Named(_) => None,
    };
    let at_home = home.and_then(|home| locations.spec.layout.home_file(home));
    let files = in_directory.into_iter().chain(at_home);
    files.filter(|it| it.symlink_metadata().is_ok()).collect()
}
