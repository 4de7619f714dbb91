//! Loading garden files for `-gardens` and `xarcade check`.

use std::path::{Path, PathBuf};

use super::{Garden, Loaded, default_gardens};
use crate::base::{Failure, Result, report};
use crate::games::mris::settings::TABLE;
use crate::host::CheckOutput;
use crate::scores;
use crate::settings::{CommandLine, Environment, Settings};

/// Where a garden file is looked for, after the folder of the file that names it.
fn search_path(settings: &Settings) -> Vec<PathBuf> {
    let chosen = scores::Options::new(settings).dir;
    let scores = chosen.unwrap_or_else(|| scores::shared_directory().into());
    let shares = settings.environment().data_folders().into_iter();
    let mut folders = settings.app_defaults_folders(TABLE.name);
    folders.extend([scores.clone(), scores.join("gardens")]);
    folders.extend(shares.map(|share| share.join("xarcade/gardens")));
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
    let no_options = CommandLine::parse(&TABLE, TABLE.name, [""; 0])?;
    let settings = no_options.resolve(Environment::of_process(), None)?;
    let Loaded { gardens, faults } = Loaded::open(path, &search_path(&settings));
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
