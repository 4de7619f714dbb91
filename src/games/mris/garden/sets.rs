//! The garden files that a player can choose from.

use std::path::{Path, PathBuf};

use super::{STOCK, SUFFIX, built_in, search_path};
use crate::base::report;
use crate::settings::{DataKind, SearchPath, Settings};

pub const DEFAULT_SET: &str = "digits";

/// The folders and the stock files are those that `-gardens` itself knows.
static FILES: DataKind = DataKind {
    folders: &[],
    suffix: ".gdn",
    stock: &[],
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GardenSet {
    pub label: String,
    /// As `-gardens` takes it. `None` for the default gardens.
    pub file: Option<PathBuf>,
}

impl GardenSet {
    /// The stock sets, the files on the search path and `current`, and the index of that.
    pub fn all(current: Option<&Path>, settings: &Settings) -> (Vec<Self>, usize) {
        let stock = STOCK.iter().map(|(name, _)| {
            let file = Path::new(name).with_extension("");
            Self {
                file: Some(file.clone()).filter(|it| it != Path::new(DEFAULT_SET)),
                ..Self::of(&file)
            }
        });
        let mut sets: Vec<_> = stock.collect();
        let folders = SearchPath::new(&FILES, settings.environment()).after(search_path(settings));
        // A file with a stock name, such as an installed copy, is already listed under it.
        let found = folders.list().into_iter().map(|it| Self::of(it.path()));
        let own: Vec<_> = found
            .filter(|it| sets.iter().all(|set| set.label != it.label))
            .collect();
        sets.extend(own);
        let Some(current) = current else {
            return (sets, 0);
        };
        let current = Self::of(current);
        let is_bare = current.file.as_deref().and_then(Path::parent) == Some(Path::new(""));
        let is_it = |set: &Self| set.file == current.file || is_bare && set.label == current.label;
        let index = sets.iter().position(is_it).unwrap_or(sets.len());
        sets.splice(index..sets.len().min(index + 1), [current]);
        (sets, index)
    }

    fn of(file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Self {
            label: report::printable(name.strip_suffix(FILES.suffix).unwrap_or(&name)),
            file: Some(file.to_owned()),
        }
    }

    /// How many gardens it has, if it is one of the stock sets.
    pub fn stock_size(&self) -> Option<usize> {
        let file = self.file.as_deref().unwrap_or(Path::new(DEFAULT_SET));
        stock_index(file).map(|index| built_in(index).len())
    }

    /// Its file, unless that is one of the stock sets.
    pub fn own_file(file: Option<&Path>) -> Option<&Path> {
        file.filter(|it| stock_index(it).is_none())
    }
}

fn stock_index(file: &Path) -> Option<usize> {
    (STOCK.iter()).position(|(name, _)| file.with_extension(SUFFIX) == Path::new(name))
}
