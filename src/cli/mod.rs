//! Decides which program is meant and runs it.

mod check;
mod commands;
mod completions;
mod game;
mod install;
mod launcher;
mod scores;

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

use crate::base::{Failure, Result, report};
use crate::games;
use crate::host::Program;
use crate::scores::drop_privilege;

pub fn main() -> ExitCode {
    match run(&std::env::args_os().collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            if failure != Failure::Reported {
                report::warn(&failure);
            }
            ExitCode::from(failure.status())
        }
    }
}

fn run(words: &[OsString]) -> Result<()> {
    let by_link = words
        .first()
        .and_then(|path| game_named(Path::new(path).file_stem()?))
        .map(|game| (game, 1));
    let by_argument = || {
        words
            .get(1)
            .and_then(|word| game_named(word))
            .map(|game| (game, 2))
    };
    let chosen = by_link.or_else(by_argument);
    // Nothing but the choice of game may come before this.
    let programs = match &chosen {
        Some(((program, _), _)) => std::slice::from_ref(program),
        None if words.get(1).is_some_and(|word| word == "scores") => games::ALL,
        None => &[],
    };
    drop_privilege(
        &programs
            .iter()
            .filter_map(|it| it.scores)
            .collect::<Vec<_>>(),
    )?;
    let arguments = words.get(1..).unwrap_or_default();
    match chosen {
        Some(((program, name), used)) => game::run(program, name, &words[used..]),
        None if launcher::is_meant(arguments) => launcher::run(arguments),
        None => commands::run(words),
    }
}

fn game_named(word: &OsStr) -> Option<(&'static Program, &str)> {
    let name = word.to_str()?;
    Some((games::by_name(name)?, name))
}
