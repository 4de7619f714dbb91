//! Where an installation is: the prefix that it will run from, and where that is written now.

use std::path::{self, Component, Path, PathBuf};

use nix::unistd::geteuid;

use super::Target;
use super::contents::SHARE;
use crate::base::{Failure, Result};
use crate::settings::Environment;

pub struct Destination {
    /// Absolute.
    pub prefix: PathBuf,
    destdir: Option<PathBuf>,
}

impl Destination {
    pub fn new(target: &Target) -> Result<Self> {
        let environment = Environment::of_process();
        let (is_root, home) = (geteuid().is_root(), environment.home());
        let prefix = absolute(&chosen_prefix(target.prefix.as_deref(), is_root, home)?)?;
        let destdir = target.destdir.as_deref().map(absolute).transpose()?;
        if destdir.is_some() && prefix.components().any(|it| it == Component::ParentDir) {
            return Err(Failure::usage(
                "with --destdir the prefix must not hold '..', which could lead out of it",
            ));
        }
        Ok(Self { prefix, destdir })
    }

    /// Where an absolute path of the installed system is written.
    pub fn staged(&self, path: &Path) -> PathBuf {
        match &self.destdir {
            Some(destdir) => destdir.join(path.strip_prefix("/").unwrap_or(path)),
            None => path.to_owned(),
        }
    }

    /// Where a path under the prefix is written.
    pub fn on_disk(&self, path: impl AsRef<Path>) -> PathBuf {
        self.staged(&self.prefix.join(path)).components().collect()
    }

    /// The reverse of [`Destination::on_disk`], for a path below the prefix.
    pub fn within<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        let rest = path.strip_prefix(self.on_disk("")).ok()?;
        (rest != Path::new("")).then_some(rest)
    }

    pub fn is_staged(&self) -> bool {
        self.destdir.is_some()
    }

    /// `--bindir`, which is a folder's name or its whole path, as a path from the prefix.
    pub fn bindir(&self, given: &Path) -> Result<PathBuf> {
        let full = match given.components().count() {
            1 => self.prefix.join(given),
            _ => absolute(&expanded(given, Environment::of_process().home())?)?,
        };
        let is_in_prefix = full.parent() == Some(&self.prefix);
        let name = full.file_name().filter(|it| is_in_prefix && *it != SHARE);
        name.map(PathBuf::from).ok_or_else(|| {
            Failure::usage(format!(
                "--bindir must be a folder beside {}, where the games look for their data",
                self.prefix.join(SHARE).display()
            ))
        })
    }

    /// What is left for the user to do.
    pub fn path_advice(&self, bindir: &Path) -> Option<String> {
        let (bin, path) = (self.prefix.join(bindir), std::env::var_os("PATH")?);
        let is_found = std::env::split_paths(&path).any(|it| it == bin);
        (!is_found && !self.is_staged())
            .then(|| format!("Add {} to PATH to start the games by name", bin.display()))
    }
}

fn chosen_prefix(given: Option<&Path>, is_root: bool, home: Option<&Path>) -> Result<PathBuf> {
    let prefix = given.unwrap_or(Path::new(if is_root { "/usr/local" } else { "~/.local" }));
    expanded(prefix, home)
}

/// The shell leaves the tilde in `--prefix=~/games`.
fn expanded(path: &Path, home: Option<&Path>) -> Result<PathBuf> {
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        (Ok(_), None) => Err(Failure::new("there is no home directory; give --prefix")),
        (Err(_), _) => Ok(path.to_owned()),
    }
}

fn absolute(path: &Path) -> Result<PathBuf> {
    path::absolute(path).map_err(|error| Failure::in_file(path, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_prefix_depends_on_the_user() {
        let home = Some(Path::new("/home/ann"));
        let prefix = |given: Option<&str>, is_root| {
            chosen_prefix(given.map(Path::new), is_root, home).unwrap()
        };
        assert_eq!(prefix(None, true), Path::new("/usr/local"));
        assert_eq!(prefix(None, false), Path::new("/home/ann/.local"));
        assert_eq!(prefix(Some("~/fun"), true), Path::new("/home/ann/fun"));
        assert!(chosen_prefix(None, false, None).is_err());
    }
}
