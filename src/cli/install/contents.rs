//! Everything that an installation holds, made from the running binary alone.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use super::desktop::Entry;
use super::destination::Destination;
use super::manifest::Fingerprint;
use crate::base::{Failure, Result};
use crate::cli::launcher;
use crate::games;
use crate::settings::StockFile;

pub const BINARY: &str = "bin/xarcade";
/// Readable even when the file that we were started from has been replaced.
const OWN_BINARY: &str = "/proc/self/exe";

pub struct Item {
    /// From the prefix.
    pub path: PathBuf,
    pub content: Content,
}

pub enum Content {
    File(Cow<'static, [u8]>),
    Link(&'static Path),
}

impl Item {
    pub fn file(path: impl Into<PathBuf>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self {
            path: path.into(),
            content: Content::File(bytes.into()),
        }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        match &self.content {
            Content::File(bytes) => Fingerprint::of_bytes(bytes),
            Content::Link(target) => Fingerprint::of_link(target),
        }
    }
}

pub fn all(destination: &Destination) -> Result<Vec<Item>> {
    let binary = fs::read(OWN_BINARY).map_err(|it| Failure::in_file(OWN_BINARY.as_ref(), it))?;
    let mut items = vec![Item::file(BINARY, binary)];
    items.extend(launcher::FILES.iter().map(stock_item));
    items.extend(Entry::of_launcher().items(&destination.prefix)?);
    for program in games::ALL {
        items.extend(program.names.iter().map(|name| Item {
            path: Path::new("bin").join(name),
            content: Content::Link(Path::new("xarcade")),
        }));
        let files = program.showcase.files.iter().copied().flatten();
        items.extend(files.map(stock_item));
        items.extend(Entry::of_game(program).items(&destination.prefix)?);
    }
    Ok(items)
}

/// These are the places that `settings` searches, from the prefix of the running binary.
fn stock_item(file: &StockFile) -> Item {
    let path = match file.path.split_once('/') {
        Some(("man", page)) => format!("share/man/man6/{page}"),
        Some(("app-defaults", _)) => format!("share/X11/{}", file.path),
        _ => format!("share/xarcade/{}", file.path),
    };
    Item::file(path, file.bytes)
}
