//! xarcade's own commands.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::completions::Shell;
use super::{check, install, scores};
use crate::base::{Failure, Result, report};
use crate::games;
use crate::host::midend::Recording;
use crate::settings::look_up_in_file;

/// Five classic games for X11.
#[derive(Parser)]
#[command(name = "xarcade", bin_name = "xarcade", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check gardens (.gdn), tiles (.dat), robot rules (.cfg) or a sprite sheet (.png)
    Check {
        /// Write what was read, in canonical form
        #[arg(long)]
        print: bool,
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print the value that a resource file gives a full name and class
    Resource {
        file: PathBuf,
        name: String,
        class: String,
    },
    /// Play a recording with no display and print its outcome
    Replay {
        /// First print each step, to find where two runs part
        #[arg(long)]
        trace: bool,
        file: PathBuf,
    },
    /// List, maintain and check the score tables of all games
    Scores(scores::Arguments),
    #[command(flatten)]
    Tool(games::Tool),
    /// Put the binary, its links, man pages, data and desktop entries in place
    Install(install::Arguments),
    /// Remove what was installed, and keep the scores
    Uninstall(install::Target),
    /// Print the script that completes the commands and options of xarcade and every game
    Completions { shell: Shell },
}

pub fn definition() -> clap::Command {
    Arguments::command().after_help(games_help())
}

pub fn run(words: &[OsString]) -> Result<()> {
    let parsed = definition().try_get_matches_from(words);
    let arguments = match parsed.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => arguments,
        Err(answer) if !answer.use_stderr() => return report::print(answer.to_string()),
        Err(error) => {
            return Err(Failure::usage(
                error.to_string().trim_start_matches("error: ").trim_end(),
            ));
        }
    };
    match arguments.command {
        Command::Check { print, files } => check::run(
            &files,
            if print {
                check::Show::Content
            } else {
                check::Show::Summary
            },
        ),
        Command::Resource { file, name, class } => resource(&file, &name, &class),
        Command::Replay { trace, file } => replay(&file, trace),
        Command::Scores(arguments) => scores::run(arguments),
        Command::Tool(tool) => tool.run(),
        Command::Install(arguments) => install::install(&arguments),
        Command::Uninstall(target) => install::uninstall(&target),
        Command::Completions { shell } => report::print(shell.script()),
    }
}

fn games_help() -> String {
    let lines = games::ALL
        .iter()
        .map(|program| format!("  {:14}{}\n", program.names.join(", "), program.title));
    format!(
        "Games (xarcade GAME -help lists each one's options):\n{}\n\
         With no command or game, xarcade opens the launcher; xarcade -help lists its options.",
        lines.collect::<String>()
    )
}

fn resource(file: &Path, name: &str, class: &str) -> Result<()> {
    let mut value = look_up_in_file(file, name, class)?.ok_or(Failure::Reported)?;
    value.push(b'\n');
    report::print(value)
}

fn replay(file: &Path, trace: bool) -> Result<()> {
    let recording = Recording::read(file)?;
    let mut replayers = games::ALL.iter().flat_map(|program| &program.replayer);
    let replayer = replayers.find(|replayer| replayer.game == recording.game());
    let replayer = replayer.ok_or_else(|| {
        Failure::in_file(
            file,
            format!("a recording of an unknown game, '{}'", recording.game()),
        )
    })?;
    if trace {
        report::print_lines((replayer.trace)(&recording)?)?;
    }
    let outcomes = (replayer.play)(&recording)?;
    report::print(report::printable(&outcomes.played) + "\n")?;
    if outcomes.played != outcomes.recorded {
        return Err(Failure::in_file(
            file,
            format!(
                "the outcome differs from the recorded one: {}",
                outcomes.recorded
            ),
        ));
    }
    Ok(())
}
