//! `xarcade check`: hands each file to the game that knows its kind.

use std::path::{Path, PathBuf};

use crate::base::{Failure, Result, report};
use crate::games;
use crate::host::{CheckOutput, Checker};

#[derive(Clone, Copy)]
pub enum Show {
    Summary,
    Content,
}

/// Goes through every file, whatever is wrong with the ones before.
pub fn run(files: &[PathBuf], show: Show) -> Result<()> {
    let mut outcome = Ok(());
    for failure in files.iter().filter_map(|file| check(file, show).err()) {
        if failure != Failure::Reported {
            report::warn(failure);
        }
        outcome = Err(Failure::Reported);
    }
    outcome
}

fn check(file: &Path, show: Show) -> Result<()> {
    let found = match check_named(file)? {
        Some(found) => found,
        None => (checker_for(file)?.check)(file)?,
    };
    report::print(match (show, found.canonical) {
        (Show::Content, Some(content)) => content,
        (Show::Content, None) => found.summary + "\n",
        (Show::Summary, _) => {
            report::printable(&format!("{}: {}", file.display(), found.summary)) + "\n"
        }
    })?;
    if found.is_faulty {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

fn checkers() -> impl Iterator<Item = &'static Checker> {
    games::ALL.iter().flat_map(|program| program.checkers)
}

/// A bare word that is no file may name one that a game would find, such as `digits`.
fn check_named(name: &Path) -> Result<Option<CheckOutput>> {
    if name.extension().is_some() || name.file_name() != Some(name.as_os_str()) || name.is_file() {
        return Ok(None);
    }
    let mut checks = checkers().filter_map(|checker| checker.check_named);
    checks.find_map(|check| check(name).transpose()).transpose()
}

fn checker_for(file: &Path) -> Result<&'static Checker> {
    let extension = file.extension().unwrap_or_default();
    checkers()
        .find(|checker| extension.eq_ignore_ascii_case(checker.extension))
        .ok_or_else(|| {
            let known: Vec<_> = checkers()
                .map(|checker| format!(".{}", checker.extension))
                .collect();
            Failure::in_file(
                file,
                format!(
                    "unknown kind of file: its name must end in one of {}",
                    known.join(" ")
                ),
            )
        })
}
