//! `xarcade install` and `uninstall`.

mod contents;
mod desktop;
mod destination;
mod icon_cache;
mod manifest;
mod shared_scores;
mod staging;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueHint;

use crate::base::{Failure, Result, report};
use contents::{Content, Item, SHARE};
use destination::Destination;
use manifest::{Fingerprint, MANIFEST, Manifest, USUAL_BINDIR};
use shared_scores::SharedScores;
use staging::{Attributes, Staging};

#[derive(clap::Args)]
pub struct Target {
    /// Where the files belong [default: ~/.local, or /usr/local for root]
    #[arg(long, value_name = "P", value_hint = ValueHint::DirPath)]
    prefix: Option<PathBuf>,
    /// Work on a tree under this directory, for making a package
    #[arg(long, value_name = "D", value_hint = ValueHint::DirPath)]
    destdir: Option<PathBuf>,
    /// Replace or remove files even if they are edited or not ours
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    target: Target,
    /// The folder for the commands, such as /usr/games [default: as before, or P/bin]
    #[arg(long, value_name = "B", value_hint = ValueHint::DirPath)]
    bindir: Option<PathBuf>,
    /// Set up score tables for all users, and make the binary setgid to GROUP
    #[arg(long, value_name = "GROUP")]
    shared_scores: Option<String>,
}

/// What is already at a path that we install to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Existing {
    Nothing,
    /// As this or an earlier version installed it.
    Ours,
    /// We installed something there, and it has been changed since.
    Edited,
    Foreign,
    Folder,
}

impl Existing {
    fn of(
        destination: &Destination,
        path: &Path,
        known: &Manifest,
        wanted: Option<&Item>,
    ) -> Result<Self> {
        let full = destination.on_disk(path);
        let found = Fingerprint::of_path(&full).map_err(|error| Failure::in_file(&full, error))?;
        Ok(match found {
            None => Self::Nothing,
            Some(Fingerprint::Folder) => Self::Folder,
            Some(it) if known.has(path, it) => Self::Ours,
            Some(it) if wanted.is_some_and(|item| item.fingerprint() == it) => Self::Ours,
            // A changed command is another program of the same name, not an edit.
            Some(_) if known.lists(path) && path.starts_with(SHARE) => Self::Edited,
            Some(_) => Self::Foreign,
        })
    }
}

pub fn install(arguments: &Arguments) -> Result<()> {
    let Target { force, .. } = arguments.target;
    let destination = Destination::new(&arguments.target)?;
    let shared = (arguments.shared_scores.as_deref())
        .map(|group| SharedScores::check(&destination, group))
        .transpose()?;
    let old = Manifest::read(&destination, force)?;
    let bindir = match (&arguments.bindir, old.bindir()) {
        (Some(given), _) => destination.bindir(given)?,
        (None, earlier) => earlier.unwrap_or(USUAL_BINDIR.as_ref()).to_owned(),
    };
    let items = contents::all(&destination, &bindir)?;
    let wanted: BTreeSet<_> = items.iter().map(|it| destination.real(&it.path)).collect();
    let is_dropped = |path: &&Path| !wanted.contains(&destination.real(path));
    let dropped = Removal::plan(&destination, &old, old.files().filter(is_dropped), force)?;
    let (to_write, edited) = classify(&destination, &old, &items, force)?;

    let binary = binary_attributes(&destination, &old, shared.as_ref())?;
    let mut staging = Staging::default();
    let mut new = old.part(edited.iter().chain(&dropped.kept));
    for item in &to_write {
        let full = destination.on_disk(&item.path);
        match &item.content {
            Content::Link(target) => staging.link(&full, target)?,
            Content::File(bytes) if item.path == contents::binary_path(&bindir) => {
                staging.file(&full, bytes, binary)?;
            }
            Content::File(bytes) => staging.file(&full, bytes, Attributes::DATA)?,
        }
        new.add(&item.path, item.fingerprint());
    }
    let made = staging
        .folders()
        .iter()
        .filter_map(|it| destination.within(it));
    for folder in made.chain(old.folders()) {
        new.add(folder, Fingerprint::Folder);
    }
    match &shared {
        Some(shared) => shared.set_up()?,
        None => SharedScores::add_missing_files(&destination, binary)?,
    }
    // List both versions while files are replaced, so that an interrupted run can be repeated.
    old.joined(&new).write(&destination)?;
    staging.commit()?;
    dropped.apply(&destination)?;
    new.write(&destination)?;
    icon_cache::refresh(&destination);

    warn_of_kept(&destination, &edited, "--force replaces it");
    report::print(summary(
        &destination,
        &bindir,
        to_write.len(),
        shared.as_ref(),
    ))
}

/// The items to write, and the paths to leave as they were edited. Reports all that is in the way.
fn classify<'a>(
    destination: &Destination,
    old: &Manifest,
    items: &'a [Item],
    force: bool,
) -> Result<(Vec<&'a Item>, Vec<PathBuf>)> {
    let (mut to_write, mut edited, mut obstacles) = (Vec::new(), Vec::new(), Vec::new());
    for item in items {
        let obstacle = |cause| Failure::in_file(&destination.on_disk(&item.path), cause);
        match Existing::of(destination, &item.path, old, Some(item))? {
            Existing::Folder => obstacles.push(obstacle("a directory is in the way; move it")),
            Existing::Foreign if !force => {
                obstacles.push(obstacle("not installed by xarcade; --force replaces it"));
            }
            Existing::Edited if !force => edited.push(item.path.clone()),
            _ => to_write.push(item),
        }
    }
    if !obstacles.is_empty() {
        obstacles.iter().for_each(report::warn);
        return Err(Failure::new("nothing was installed"));
    }
    Ok((to_write, edited))
}

/// An upgrade keeps the set-id bit, or the host's scores would quietly stop being shared.
fn binary_attributes(
    destination: &Destination,
    old: &Manifest,
    shared: Option<&SharedScores>,
) -> Result<Attributes> {
    if let Some(shared) = shared {
        return Ok(shared.binary_attributes());
    }
    let Some(binary) = old.binary() else {
        return Ok(Attributes::PROGRAM);
    };
    let is_ours = Existing::of(destination, binary, old, None)? == Existing::Ours;
    let kept = is_ours.then(|| Attributes::of_set_id(&destination.on_disk(binary)));
    Ok(kept.flatten().unwrap_or(Attributes::PROGRAM))
}

fn summary(
    destination: &Destination,
    bindir: &Path,
    count: usize,
    shared: Option<&SharedScores>,
) -> String {
    let root = destination.on_disk("");
    let mut lines = vec![format!("Installed {count} files in {}", root.display())];
    lines.extend(shared.map(|it| format!("Shared scores are in {}", it.directory.display())));
    lines.extend(shared.and_then(|_| SharedScores::fakeroot_advice()));
    lines.extend(destination.path_advice(bindir));
    let lines = lines.iter().map(|line| report::printable(line) + "\n");
    lines.collect()
}

pub fn uninstall(target: &Target) -> Result<()> {
    let destination = Destination::new(target)?;
    let root = report::printable(&destination.on_disk("").to_string_lossy());
    let old = Manifest::read(&destination, false)?;
    if old.files().next().is_none() {
        return report::print(format!("Nothing is installed in {root}\n"));
    }
    let removal = Removal::plan(&destination, &old, old.files(), target.force)?;
    removal.apply(&destination)?;
    if removal.kept.is_empty() {
        remove(&destination.on_disk(MANIFEST))?;
    } else {
        let folders: Vec<_> = old.folders().map(Path::to_owned).collect();
        old.part(removal.kept.iter().chain(&folders))
            .write(&destination)?;
    }
    for folder in old.folders().rev() {
        // One that still holds anything, such as scores, stays.
        let _ = fs::remove_dir(destination.on_disk(folder));
    }
    icon_cache::refresh(&destination);
    warn_of_kept(&destination, &removal.kept, "--force removes it");
    let count = removal.removed.len();
    report::print(format!(
        "Removed {count} files from {root}; scores are kept\n"
    ))
}

/// Files that were installed once and are not wanted any more.
#[derive(Default)]
struct Removal {
    removed: Vec<PathBuf>,
    kept: Vec<PathBuf>,
}

impl Removal {
    fn plan<'a>(
        destination: &Destination,
        old: &Manifest,
        paths: impl Iterator<Item = &'a Path>,
        force: bool,
    ) -> Result<Self> {
        let mut removal = Self::default();
        for path in paths {
            match Existing::of(destination, path, old, None)? {
                Existing::Nothing | Existing::Folder => {}
                // Outside the prefix only our own links go, whatever a damaged manifest says.
                Existing::Foreign if path.is_absolute() => {}
                Existing::Edited | Existing::Foreign if !force => removal.kept.push(path.into()),
                _ => {
                    staging::check_writable(&destination.on_disk(path))?;
                    removal.removed.push(path.into());
                }
            }
        }
        Ok(removal)
    }

    fn apply(&self, destination: &Destination) -> Result<()> {
        (self.removed.iter()).try_for_each(|path| remove(&destination.on_disk(path)))
    }
}

fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).map_err(|error| Failure::in_file(path, error))
}

fn warn_of_kept(destination: &Destination, paths: &[PathBuf], remedy: &str) {
    for path in paths {
        let cause = format!("kept, as it has changed since it was installed; {remedy}");
        report::warn(Failure::in_file(&destination.on_disk(path), cause));
    }
}
