//! Finding a game's data files by name: on the search path, or else among those built in.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::environment::Environment;
use crate::base::{Failure, Result, files};

/// A file that is built into the binary.
#[derive(Debug, PartialEq, Eq)]
pub struct StockFile {
    /// Where it is in the source tree, and under `share/xarcade`: `gardens/digits.gdn`.
    pub path: &'static str,
    pub bytes: &'static [u8],
}

/// A list of [`StockFile`]s, by their paths from the top of the source tree.
macro_rules! stock_files {
    ($($path:literal),* $(,)?) => {
        &[$($crate::settings::StockFile {
            path: $path,
            bytes: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)),
        }),*]
    };
}
pub(crate) use stock_files;

/// One sort of data file.
#[derive(Debug)]
pub struct DataKind {
    /// Where they are under each `share` directory: `["xarcade/themes", "pixmaps/gnobots2"]`.
    pub folders: &'static [&'static str],
    /// With its dot. A name may leave it out.
    pub suffix: &'static str,
    pub stock: &'static [StockFile],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DataFile {
    OnDisk(PathBuf),
    BuiltIn(&'static StockFile),
}

impl DataFile {
    /// For messages.
    pub fn path(&self) -> &Path {
        match self {
            Self::OnDisk(path) => path,
            Self::BuiltIn(stock) => Path::new(stock.path),
        }
    }

    /// The file's name without its suffix.
    pub fn name(&self) -> String {
        let stem = self.path().file_stem().unwrap_or_default();
        stem.to_string_lossy().into_owned()
    }

    pub fn bytes(&self, limit: u64) -> Result<Cow<'static, [u8]>> {
        match self {
            Self::OnDisk(path) => files::read_bytes(path, limit)
                .map(Cow::Owned)
                .map_err(|error| Failure::in_file(path, error)),
            Self::BuiltIn(stock) => Ok(Cow::Borrowed(stock.bytes)),
        }
    }

    /// Decoded as [`files::read_text`] does.
    pub fn text(&self, limit: u64) -> Result<String> {
        Ok(files::decode_text(&self.bytes(limit)?))
    }
}

/// The folders that one sort of file is looked for in, strongest first.
#[derive(Clone, Debug)]
pub struct SearchPath {
    kind: &'static DataKind,
    folders: Vec<PathBuf>,
    /// Weaker than the stock files.
    fallbacks: Vec<PathBuf>,
}

impl SearchPath {
    /// The kind's folders under each of [`Environment::data_folders`].
    pub fn new(kind: &'static DataKind, environment: &Environment) -> Self {
        let shares = environment.data_folders();
        let within = |share| kind.folders.iter().map(move |it| Path::join(share, it));
        let folders = shares
            .iter()
            .map(PathBuf::as_path)
            .flat_map(within)
            .collect();
        Self {
            kind,
            folders,
            fallbacks: Vec::new(),
        }
    }

    /// Adds another program's folder under each `share` directory. Its files never hide ours.
    pub fn falling_back_on(mut self, folder: &str, environment: &Environment) -> Self {
        let shares = environment.data_folders();
        self.fallbacks = shares.iter().map(|share| share.join(folder)).collect();
        self
    }

    /// Puts these folders in front. An empty path is the current directory.
    pub fn after(mut self, folders: impl IntoIterator<Item = PathBuf>) -> Self {
        self.folders.splice(..0, folders);
        self
    }

    /// The strongest file of this name. A name with a slash is first taken as it stands.
    pub fn find(&self, name: impl AsRef<Path>) -> Option<DataFile> {
        self.find_all(name.as_ref()).next()
    }

    /// Every file of this name, with or without the suffix in any case, strongest first.
    pub(super) fn find_all(&self, name: &Path) -> impl Iterator<Item = DataFile> {
        let mut suffixed = OsString::from(name);
        suffixed.push(self.kind.suffix);
        let names = [name.to_owned(), suffixed.into()];
        let has_slash = name.as_os_str().as_encoded_bytes().contains(&b'/');
        let is_named =
            |file: &DataFile| names.iter().any(|it| files::is_same_name(it, file.path()));
        let built_in = self.stock().find(|file| !has_slash && is_named(file));
        let here = has_slash.then_some(Path::new(""));
        let on_disk = move |folder: &Path| {
            let paths = names.clone().map(|name| folder.join(name)).into_iter();
            paths
                .filter_map(|path| files::find(&path))
                .map(DataFile::OnDisk)
        };
        let folders = here
            .into_iter()
            .chain(self.folders.iter().map(PathBuf::as_path));
        let fallbacks = self.fallbacks.iter().map(PathBuf::as_path);
        (folders.flat_map(on_disk.clone()))
            .chain(built_in)
            .chain(fallbacks.flat_map(on_disk))
    }

    /// The strongest file of each name that has the suffix, sorted by name.
    pub fn list(&self) -> Vec<DataFile> {
        let files = (self.files_in(&self.folders))
            .chain(self.stock())
            .chain(self.files_in(&self.fallbacks));
        let mut by_name = BTreeMap::new();
        for file in files {
            by_name.entry(file.name()).or_insert(file);
        }
        by_name.into_values().collect()
    }

    fn files_in(&self, folders: &[PathBuf]) -> impl Iterator<Item = DataFile> {
        (folders.iter())
            .filter_map(|folder| Path::new(".").join(folder).read_dir().ok())
            .flat_map(|entries| entries.flatten().map(|entry| entry.path()))
            .filter(|path| self.is_listed(path))
            // Of `a.cfg` and `a.CFG`, the one that the name `a` finds.
            .filter_map(|path| files::find(&path.with_extension(&self.kind.suffix[1..])))
            .map(DataFile::OnDisk)
    }

    fn is_listed(&self, path: &Path) -> bool {
        let name = path.file_name().map_or(&[][..], OsStr::as_encoded_bytes);
        let name = name.to_ascii_lowercase();
        !name.starts_with(b".") && name.ends_with(self.kind.suffix.as_bytes())
    }

    fn stock(&self) -> impl Iterator<Item = DataFile> + use<> {
        self.kind.stock.iter().map(DataFile::BuiltIn)
    }
}
