//! Everything that an installation holds, made from the running binary alone.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use super::desktop::Entry;
use super::destination::Destination;
use super::manifest::Fingerprint;
use crate::base::{Failure, Result, os};
use crate::cli::completions::{Shell, game_names};
use crate::cli::launcher;
use crate::games;
use crate::settings::StockFile;

pub const BINARY: &str = "xarcade";
/// The folder under the prefix that has everything but the commands.
pub const SHARE: &str = "share";
/// Holds the binary when the commands are elsewhere.
const LIBEXEC: &str = "libexec";

pub struct Item {
    /// From the prefix. Only a link in `--bindir` may be absolute.
    pub path: PathBuf,
    pub content: Content,
}

pub enum Content {
    File(Cow<'static, [u8]>),
    Link(PathBuf),
}

impl Item {
    pub fn file(path: impl Into<PathBuf>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self {
            path: path.into(),
            content: Content::File(bytes.into()),
        }
    }

    fn link(path: impl Into<PathBuf>, target: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            content: Content::Link(target.into()),
        }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        match &self.content {
            Content::File(bytes) => Fingerprint::of_bytes(bytes),
            Content::Link(target) => Fingerprint::of_link(target),
        }
    }
}

/// The games look for `share` beside the binary's folder, so the binary stays under the prefix.
pub fn binary_path(bindir: &Path) -> PathBuf {
    match bindir.is_absolute() {
        true => Path::new(LIBEXEC).join(BINARY),
        false => bindir.join(BINARY),
    }
}

/// `bindir` is absolute, or else from the prefix.
pub fn all(destination: &Destination, bindir: &Path) -> Result<Vec<Item>> {
    let path = os::own_binary()
        .map_err(|error| Failure::new(format!("cannot find our own binary: {error}")))?;
    let binary = fs::read(&path).map_err(|it| Failure::in_file(&path, it))?;
    let mut items = vec![Item::file(binary_path(bindir), binary)];
    if bindir.is_absolute() {
        let target = destination.prefix.join(binary_path(bindir));
        items.push(Item::link(bindir.join(BINARY), target));
    }
    items.extend(game_names().map(|name| Item::link(bindir.join(name), BINARY)));
    let full_bindir = destination.prefix.join(bindir);
    items.extend(launcher::FILES.iter().map(stock_item));
    items.extend(Entry::of_launcher().items(&full_bindir)?);
    for program in games::ALL {
        let files = program.showcase.files.iter().copied().flatten();
        items.extend(files.map(stock_item));
        items.extend(Entry::of_game(program).items(&full_bindir)?);
    }
    let catalogs = launcher::domains()
        .into_iter()
        .flat_map(|it| it.catalogs.stock);
    items.extend(catalogs.map(stock_item));
    items.extend(completions());
    Ok(items)
}

/// Bash and fish load a file by the name of its command, so each game has a link to the one script.
fn completions() -> Vec<Item> {
    let zsh = Shell::Zsh.script().into_bytes();
    let mut items = vec![Item::file("share/zsh/site-functions/_xarcade", zsh)];
    for (shell, folder, suffix) in [
        (Shell::Bash, "share/bash-completion/completions", ""),
        (Shell::Fish, "share/fish/vendor_completions.d", ".fish"),
    ] {
        let path = |name| format!("{folder}/{name}{suffix}");
        items.push(Item::file(path(BINARY), shell.script().into_bytes()));
        items.extend(game_names().map(|name| Item::link(path(name), format!("{BINARY}{suffix}"))));
    }
    items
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
