//! Where an installation is: the prefix that it will run from, and where that is written now.

use std::path::{self, Component, Path, PathBuf};

use nix::unistd::geteuid;

use super::Target;
use super::contents::SHARE;
use crate::base::{Failure, Result, files};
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

    /// Where a path is written that is absolute, or else from the prefix.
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

    /// The same for two paths that lead to one file through linked folders.
    pub fn real(&self, path: &Path) -> PathBuf {
        let path = self.on_disk(path);
        let real = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        real().unwrap_or(path)
    }

    /// `--bindir`, which is a folder's name or its whole path. The result is a name if the folder is
    /// directly under the prefix, and otherwise absolute.
    pub fn bindir(&self, given: &Path) -> Result<PathBuf> {
        let given = expanded(given, Environment::of_process().home())?;
        let full = match given.components().collect::<Vec<_>>()[..] {
            [Component::Normal(name)] => self.prefix.join(name),
            _ => absolute(&given)?,
        };
        let resolved = |path: &Path| {
            let real = path.canonicalize().ok().filter(|_| !self.is_staged());
            real.unwrap_or_else(|| path.components().collect())
        };
        let name_under = |folder: &Path, prefix: &Path| {
            (folder.file_name().map(PathBuf::from)).filter(|_| folder.parent() == Some(prefix))
        };
        let real = resolved(&full);
        let name =
            name_under(&full, &self.prefix).or_else(|| name_under(&real, &resolved(&self.prefix)));
        match name.unwrap_or(real) {
            it if it == Path::new(SHARE) => Err(Failure::usage(format!(
                "--bindir cannot be {}, which holds the games' data",
                full.display()
            ))),
            it if it.components().any(|it| it == Component::ParentDir) => {
                Err(Failure::usage("give --bindir without '..'"))
            }
            it => Ok(it),
        }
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
    if path.starts_with("~") && home.is_none() {
        return Err(Failure::new("there is no home directory; give --prefix"));
    }
    Ok(files::expand_tilde(path, home))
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
