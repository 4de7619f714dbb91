//! Loading garden files for `-gardens` and `xarcade check`.

use std::path::{Path, PathBuf};

use super::{Garden, Loaded, default_gardens, find};
use crate::base::{Failure, Result, report};
use crate::games::mris::settings::TABLE;
use crate::host::CheckOutput;
use crate::scores;
use crate::settings::{CommandLine, Environment, Settings};

/// Under each `share` directory.
const FOLDER: &str = "xarcade/gardens";

/// Where the player's own gardens are found by name. `None` for a player with no home.
pub fn own_folder(environment: &Environment) -> Option<PathBuf> {
    Some(environment.data_home()?.join(FOLDER))
}

/// Where a garden file is looked for, after the folder of the file that names it.
pub fn search_path(settings: &Settings) -> Vec<PathBuf> {
    let chosen = scores::Options::new(settings).dir;
    let scores = chosen.unwrap_or_else(|| scores::shared_directory().into());
    let shares = settings.environment().data_folders().into_iter();
    let mut folders = settings.app_defaults_folders(TABLE.name);
    folders.extend([scores.clone(), scores.join("gardens")]);
    folders.extend(shares.map(|share| share.join(FOLDER)));
    folders
}

/// The gardens of the named file. Its faults are reported, and never keep the game from starting.
pub fn load(name: &Path, settings: &Settings) -> Vec<Garden> {
    let Loaded { gardens, faults } = Loaded::search(name, &search_path(settings));
    faults.iter().for_each(|it| settings.report_fault(it));
    if gardens.is_empty() {
        settings.report_fault("No gardens found, using default");
        return default_gardens();
    }
    gardens
}

pub fn check(path: &Path) -> Result<CheckOutput> {
    report(path, Loaded::open(path, &usual_search_path()?))
}

/// Checks the set that `-gardens NAME` would play, if there is one.
pub fn check_named(name: &Path) -> Result<Option<CheckOutput>> {
    let folders = usual_search_path()?;
    let found = find(name, Path::new(""), &folders);
    (found.map(|_| report(name, Loaded::search(name, &folders)))).transpose()
}

fn usual_search_path() -> Result<Vec<PathBuf>> {
    let no_options = CommandLine::parse(&TABLE, TABLE.name, [""; 0])?;
    let settings = no_options.resolve(Environment::of_process(), None)?;
    Ok(search_path(&settings))
}

fn report(path: &Path, Loaded { gardens, faults }: Loaded) -> Result<CheckOutput> {
    faults.iter().for_each(report::warn);
    let summary = match gardens.len() {
        0 if faults.is_empty() => return Err(Failure::in_file(path, "No gardens found")),
        0 => return Err(Failure::Reported),
        1 => "1 garden".to_owned(),
        count => format!("{count} gardens"),
    };
    Ok(CheckOutput {
        summary,
        canonical: Some(canonical(&gardens)),
        is_faulty: !faults.is_empty(),
    })
}

pub fn canonical(gardens: &[Garden]) -> String {
    gardens.iter().map(Garden::to_string).collect()
}
