//! What may be typed where, gathered from clap's commands and the games' option tables.

use clap::{Arg, ValueHint};

use crate::cli::{commands, launcher};
use crate::games;
use crate::settings::{OptionSummary, Table};

/// A command, subcommand or game.
pub struct Command {
    /// The words that lead to it, such as `xarcade scores remove`.
    pub path: String,
    /// Its subcommands and options, each with its help.
    pub words: Vec<(String, String)>,
    /// The options that take a value.
    pub values: Vec<(String, Values)>,
    pub operands: Values,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Values {
    /// There is nothing to offer.
    Unknown,
    Choices(Vec<String>),
    Files,
    Directories,
    Logins,
}

/// `xarcade` comes first.
pub fn all() -> Vec<Command> {
    let mut definition = commands::definition().disable_help_subcommand(true);
    definition.build();
    let mut all = Vec::new();
    add_with_subcommands(&definition, definition.get_name().to_owned(), &mut all);
    all[0].add_table(&launcher::TABLE);
    for program in games::ALL {
        for &name in program.names {
            all[0].words.push((name.into(), program.title.into()));
            let mut game = Command::new(format!("{} {name}", all[0].path));
            game.add_table(program.table);
            all.push(game);
        }
    }
    all
}

fn add_with_subcommands(definition: &clap::Command, path: String, all: &mut Vec<Command>) {
    let mut command = Command::new(path.clone());
    for subcommand in definition.get_subcommands() {
        let help = subcommand.get_about().unwrap_or_default().to_string();
        command.words.push((subcommand.get_name().into(), help));
    }
    for argument in definition.get_arguments().filter(|it| !it.is_hide_set()) {
        let Some(name) = argument.get_long() else {
            command.operands = Values::of_argument(argument);
            continue;
        };
        let help = argument.get_help().unwrap_or_default().to_string();
        let takes_value = argument.get_action().takes_values();
        let values = takes_value.then(|| Values::of_argument(argument));
        command.add_option(format!("--{name}"), help, values);
    }
    all.push(command);
    for subcommand in definition.get_subcommands() {
        add_with_subcommands(subcommand, format!("{path} {}", subcommand.get_name()), all);
    }
}

impl Command {
    fn new(path: String) -> Self {
        Self {
            path,
            words: Vec::new(),
            values: Vec::new(),
            operands: Values::Unknown,
        }
    }

    fn add_table(&mut self, table: &Table) {
        for option in table.option_summaries() {
            let values = Values::of_option(&option);
            self.add_option(option.word.into(), option.help, values);
        }
    }

    fn add_option(&mut self, word: String, help: String, values: Option<Values>) {
        if self.words.iter().all(|(known, _)| *known != word) {
            self.values.extend(values.map(|it| (word.clone(), it)));
            self.words.push((word, help));
        }
    }
}

impl Values {
    fn of_argument(argument: &Arg) -> Self {
        let choices = argument.get_possible_values();
        match argument.get_value_hint() {
            ValueHint::AnyPath | ValueHint::FilePath => Self::Files,
            ValueHint::DirPath => Self::Directories,
            ValueHint::Username => Self::Logins,
            _ => Self::among(choices.iter().map(|it| it.get_name())),
        }
    }

    fn of_option(option: &OptionSummary) -> Option<Self> {
        Some(match option.placeholder? {
            "FILE" => Self::Files,
            "DIR" | "DIRECTORY" => Self::Directories,
            _ => Self::among(option.choices.iter().copied()),
        })
    }

    fn among<'a>(choices: impl Iterator<Item = &'a str>) -> Self {
        match choices.map(String::from).collect::<Vec<_>>() {
            none if none.is_empty() => Self::Unknown,
            choices => Self::Choices(choices),
        }
    }
}
