//! `xarcade install` and `uninstall`.

mod contents;
mod desktop;
mod manifest;
mod place;
mod shared_scores;
mod staging;

use std::fs;
use std::path::{Path, PathBuf};

use crate::base::{Failure, Result, report};
use contents::{BINARY, Content, Item};
use manifest::{Fingerprint, MANIFEST, Manifest};
use place::Place;
use shared_scores::SharedScores;
use staging::{Access, Staging};

#[derive(clap::Args)]
pub struct Target {
    /// Where the files belong [default: ~/.local, or /usr/local for root]
    #[arg(long, value_name = "P")]
    prefix: Option<PathBuf>,
    /// Work on a tree under this directory, for making a package
    #[arg(long, value_name = "D")]
    destdir: Option<PathBuf>,
    /// Replace or remove files even if they are edited or not ours
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    target: Target,
    /// Set up score tables for all users, and make the binary setgid to GROUP
    #[arg(long, value_name = "GROUP")]
    shared_scores: Option<String>,
}

/// What stands where a file of ours belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupant {
    Nothing,
    /// As this or an earlier version installed it.
    Ours,
    /// We installed something there, and it has been changed since.
    Edited,
    Foreign,
    Folder,
}

impl Occupant {
    fn of(place: &Place, path: &Path, known: &Manifest, wanted: Option<&Item>) -> Result<Self> {
        let full = place.on_disk(path);
        let found = Fingerprint::of_path(&full).map_err(|error| Failure::in_file(&full, error))?;
        Ok(match found {
            None => Self::Nothing,
            Some(Fingerprint::Folder) => Self::Folder,
            Some(it) if known.has(path, it) => Self::Ours,
            Some(it) if wanted.is_some_and(|item| item.fingerprint() == it) => Self::Ours,
            // Nobody edits a program: another one has taken its name.
            Some(_) if known.lists(path) && !path.starts_with("bin") => Self::Edited,
            Some(_) => Self::Foreign,
        })
    }
}

pub fn install(arguments: &Arguments) -> Result<()> {
    let Target { force, .. } = arguments.target;
    let place = Place::new(&arguments.target)?;
    let shared = (arguments.shared_scores.as_deref())
        .map(|group| SharedScores::check(&place, group))
        .transpose()?;
    let old = Manifest::read(&place, force)?;
    let items = contents::all(&place)?;
    let is_dropped = |path: &&Path| items.iter().all(|item| item.path != *path);
    let dropped = Removal::plan(&place, &old, old.files().filter(is_dropped), force)?;
    let (to_write, edited) = sort_out(&place, &old, &items, force)?;

    let mut staging = Staging::default();
    let mut new = old.part(edited.iter().chain(&dropped.kept));
    for item in &to_write {
        let full = place.on_disk(&item.path);
        match &item.content {
            Content::Link(target) => staging.link(&full, target)?,
            Content::File(bytes) if item.path == Path::new(BINARY) => {
                staging.file(&full, bytes, binary_access(&place, &old, shared.as_ref())?)?;
            }
            Content::File(bytes) => staging.file(&full, bytes, Access::DATA)?,
        }
        new.add(&item.path, item.fingerprint());
    }
    let made = staging.folders().iter().filter_map(|it| place.within(it));
    for folder in made.chain(old.folders()) {
        new.add(folder, Fingerprint::Folder);
    }
    if let Some(shared) = &shared {
        shared.set_up()?;
    }
    // While files change hands both versions are ours, so a run that is cut short can be repeated.
    old.joined(&new).write(&place)?;
    staging.commit()?;
    dropped.carry_out(&place)?;
    new.write(&place)?;

    warn_of_kept(&place, &edited, "--force replaces it");
    report::print(summary(&place, to_write.len(), shared.as_ref()))
}

/// The items to write, and the paths to leave as they were edited. Reports all that is in the way.
fn sort_out<'a>(
    place: &Place,
    old: &Manifest,
    items: &'a [Item],
    force: bool,
) -> Result<(Vec<&'a Item>, Vec<PathBuf>)> {
    let (mut to_write, mut edited, mut obstacles) = (Vec::new(), Vec::new(), Vec::new());
    for item in items {
        let obstacle = |cause| Failure::in_file(&place.on_disk(&item.path), cause);
        match Occupant::of(place, &item.path, old, Some(item))? {
            Occupant::Folder => obstacles.push(obstacle("a directory is in the way; move it")),
            Occupant::Foreign if !force => {
                obstacles.push(obstacle("not installed by xarcade; --force replaces it"));
            }
            Occupant::Edited if !force => edited.push(item.path.clone()),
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
fn binary_access(place: &Place, old: &Manifest, shared: Option<&SharedScores>) -> Result<Access> {
    if let Some(shared) = shared {
        return Ok(shared.binary_access());
    }
    let is_ours = Occupant::of(place, BINARY.as_ref(), old, None)? == Occupant::Ours;
    let kept = is_ours.then(|| Access::of_set_id(&place.on_disk(BINARY)));
    Ok(kept.flatten().unwrap_or(Access::PROGRAM))
}

fn summary(place: &Place, count: usize, shared: Option<&SharedScores>) -> String {
    let root = place.on_disk("");
    let mut lines = vec![format!("Installed {count} files in {}", root.display())];
    lines.extend(shared.map(|it| format!("Shared scores are in {}", it.directory.display())));
    lines.extend(place.advice());
    let lines = lines.iter().map(|line| report::printable(line) + "\n");
    lines.collect()
}

pub fn uninstall(target: &Target) -> Result<()> {
    let place = Place::new(target)?;
    let root = report::printable(&place.on_disk("").to_string_lossy());
    let old = Manifest::read(&place, false)?;
    if old.files().next().is_none() {
        return report::print(format!("Nothing is installed in {root}\n"));
    }
    let removal = Removal::plan(&place, &old, old.files(), target.force)?;
    removal.carry_out(&place)?;
    if removal.kept.is_empty() {
        remove(&place.on_disk(MANIFEST))?;
    } else {
        let folders: Vec<_> = old.folders().map(Path::to_owned).collect();
        old.part(removal.kept.iter().chain(&folders))
            .write(&place)?;
    }
    for folder in old.folders().rev() {
        // One that still holds anything, such as scores, stays.
        let _ = fs::remove_dir(place.on_disk(folder));
    }
    warn_of_kept(&place, &removal.kept, "--force removes it");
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
        place: &Place,
        old: &Manifest,
        paths: impl Iterator<Item = &'a Path>,
        force: bool,
    ) -> Result<Self> {
        let mut removal = Self::default();
        for path in paths {
            match Occupant::of(place, path, old, None)? {
                Occupant::Nothing | Occupant::Folder => {}
                Occupant::Edited | Occupant::Foreign if !force => removal.kept.push(path.into()),
                _ => {
                    staging::check_writable(&place.on_disk(path))?;
                    removal.removed.push(path.into());
                }
            }
        }
        Ok(removal)
    }

    fn carry_out(&self, place: &Place) -> Result<()> {
        (self.removed.iter()).try_for_each(|path| remove(&place.on_disk(path)))
    }
}

fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).map_err(|error| Failure::in_file(path, error))
}

fn warn_of_kept(place: &Place, paths: &[PathBuf], remedy: &str) {
    for path in paths {
        let cause = format!("kept, as it has changed since it was installed; {remedy}");
        report::warn(Failure::in_file(&place.on_disk(path), cause));
    }
}
