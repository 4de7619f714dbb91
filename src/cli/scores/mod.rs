//! `xarcade scores`.

mod verify;

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser};
use clap::{Subcommand, ValueHint};
use serde_json::json;

use crate::base::{Failure, Result, report};
use crate::games;
use crate::host::Program;
use crate::scores::{AllGames, Change, DateOrder, Options, Style, Whose};
use crate::settings::{CommandLine, Environment, Value};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Work on this game alone; may be repeated
    #[arg(long, global = true, value_name = "GAME", value_parser = game_names())]
    game: Vec<String>,
    /// The score directory, in place of the shared one
    #[arg(long, global = true, value_name = "DIRECTORY", value_hint = ValueHint::DirPath)]
    dir: Option<PathBuf>,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
    /// List the entries that would go, and change nothing
    #[arg(long, global = true)]
    dry_run: bool,
    /// Print only errors
    #[arg(long, global = true)]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Drop all of a player's entries
    Remove {
        /// A login, a uid, or a name that only one player has
        #[arg(value_parser = NonEmptyStringValueParser::new(), value_hint = ValueHint::Username)]
        who: String,
    },
    /// Drop your entries that are older than an age, or from before a date
    Expire {
        /// Such as 30days or 1993-06-11; -30days for newer, +1993-06-11 for after
        #[arg(allow_hyphen_values = true)]
        date: String,
        /// Drop this player's entries in place of yours
        #[arg(long, value_name = "WHO", conflicts_with = "all", value_hint = ValueHint::Username)]
        user: Option<String>,
        /// Drop everybody's entries
        #[arg(long)]
        all: bool,
    },
    /// Store the order, such as DMY, that settles an ambiguous date
    Format {
        #[arg(value_parser = date_order)]
        order: DateOrder,
    },
    /// Check the set-up, and print the command that mends each fault
    Doctor,
    /// Replay the recording behind each shared entry
    Verify,
}

fn scoring_games() -> impl Iterator<Item = &'static Program> {
    games::ALL.iter().copied().filter(|it| it.scores.is_some())
}

fn game_names() -> PossibleValuesParser {
    PossibleValuesParser::new(scoring_games().flat_map(|it| it.names).copied())
}

fn date_order(text: &str) -> std::result::Result<DateOrder, String> {
    <DateOrder as Value>::parse(text).ok_or_else(|| format!("expected {}", DateOrder::expected()))
}

pub fn run(arguments: Arguments) -> Result<()> {
    let is_chosen = |program: &&Program| {
        let mut names = arguments.game.iter();
        arguments.game.is_empty() || names.any(|name| program.names.contains(&name.as_str()))
    };
    let programs: Vec<_> = scoring_games().filter(is_chosen).collect();
    if let Some(directory) = &arguments.dir {
        fs::read_dir(directory).map_err(|error| Failure::in_file(directory, error))?;
    }
    let mut games = Vec::new();
    for program in &programs {
        let options = options(program, &arguments)?;
        games.extend(program.scores.map(|spec| (spec, options)));
    }
    let style = match (arguments.quiet, arguments.json) {
        (true, _) => Style::Quiet,
        (false, true) => Style::Json,
        (false, false) => Style::Text,
    };
    let only_looks = matches!(arguments.command, Some(Command::Verify));
    let games = AllGames::new(&games, style, arguments.dry_run || only_looks);
    match arguments.command {
        None => games.list(),
        Some(Command::Remove { who }) => games.change(&Change::Remove(who)),
        Some(Command::Expire { date, user, all }) => {
            let whose = user.map_or(if all { Whose::All } else { Whose::Mine }, Whose::User);
            games.change(&Change::Expire(date, whose))
        }
        Some(Command::Format { order }) => games.change(&Change::Format(order)),
        Some(Command::Doctor) => doctor(&games, style),
        Some(Command::Verify) => verify::run(&programs, &games, style),
    }
}

/// As the game has them with `+display`, so that a resource file's `dir` counts.
fn options(program: &Program, arguments: &Arguments) -> Result<Options> {
    let words = arguments.dir.iter();
    let words = words.flat_map(|directory| [OsStr::new("-dir"), directory.as_os_str()]);
    let command = CommandLine::parse(program.table, program.table.name, words)?;
    let (settings, _) = command.resolve_quietly(Environment::of_process(), None)?;
    Ok(Options::new(&settings))
}

fn doctor(games: &AllGames, style: Style) -> Result<()> {
    let binary = std::env::current_exe().map_err(Failure::new)?;
    let diagnosis = games.examine(&binary);
    let (mut lines, mut objects) = (diagnosis.notes.clone(), Vec::new());
    for fault in &diagnosis.faults {
        let (path, cause, remedy) = (
            fault.path.display().to_string(),
            &fault.cause,
            &fault.remedy,
        );
        if style == Style::Quiet {
            report::warn(format!("{path}: {cause}; to mend it: {remedy}"));
        }
        lines.extend([format!("{path}: {cause}"), format!("    {remedy}")]);
        objects.push(json!({ "path": path, "cause": cause, "remedy": remedy }));
    }
    lines.push(match objects.len() {
        0 => "No faults found.".into(),
        1 => "1 fault found. Run its command as root.".into(),
        count => format!("{count} faults found. Run their commands as root, in this order."),
    });
    let text: String = lines
        .iter()
        .map(|it| report::printable(it) + "\n")
        .collect();
    style.print(
        &text,
        json!({ "notes": diagnosis.notes, "faults": objects }),
    )?;
    objects.is_empty().then_some(()).ok_or(Failure::Reported)
}
