//! The settings that every game with scores has.

use std::path::PathBuf;

use super::DateOrder;
use super::commands::{Commands, Whose};
use crate::base::{Failure, Result};
use crate::settings::{
    CommandLine, Environment, Group, Origin, Setting, Settings, Value, off, on, takes,
};

static DIR: Setting<Option<PathBuf>> = Setting::new(
    "dir",
    None,
    "The score directory, in place of the shared one.",
)
.options(&[takes("-dir", "DIRECTORY")]);
static USER_NAME: Setting<bool> = Setting::new(
    "userName",
    false,
    "Enter scores under your login, not your real name. Your earlier entries are renamed.",
)
.aliases(&["username"])
.options(&[on("-username"), off("-realname")]);
static LIST: Setting<bool> =
    Setting::option_only("scores", false, "List the score tables.").options(&[on("-scores")]);
static JSON: Setting<bool> =
    Setting::option_only("json", false, "List the score tables as JSON.").options(&[on("-json")]);
static EXPIRE: Setting<Option<String>> = Setting::option_only(
    "expire",
    None,
    "Drop your scores that are older than an age (30days; -30days for newer) or from before a \
     date (11jun93, 1993-06-11; +11jun93 for after).",
)
.options(&[takes("-expire", "DATE")]);
static USER: Setting<Option<String>> = Setting::option_only(
    "user",
    None,
    "With -expire, drop this player's entries in place of yours. For the owner only.",
)
.options(&[takes("-user", "NAME")]);
static ALL: Setting<bool> = Setting::option_only(
    "all",
    false,
    "With -expire, drop everybody's entries. For the owner only.",
)
.options(&[on("-all")]);
static REMOVE: Setting<Option<String>> = Setting::option_only(
    "remove",
    None,
    "Drop all of a player's scores, by login, uid or name. For the owner only: root, or the \
     score directory's owner.",
)
.options(&[takes("-remove", "NAME")]);
static FORMAT: Setting<Option<DateOrder>> = Setting::option_only(
    "format",
    None,
    "Store the order, such as DMY, that settles an ambiguous date. For the owner only.",
)
.options(&[takes("-format", "ORDER")]);
static DRY_RUN: Setting<bool> = Setting::option_only(
    "dryrun",
    false,
    "List the entries that -expire or -remove would drop, and change nothing.",
)
.options(&[on("-dryrun")]);

/// A game that keeps scores lists this group in its table.
pub static SCORES: Group = Group::new(
    "Scores",
    &[
        &DIR, &USER_NAME, &LIST, &JSON, &EXPIRE, &USER, &ALL, &REMOVE, &FORMAT, &DRY_RUN,
    ],
);

/// Where the scores are kept, and under which name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub dir: Option<PathBuf>,
    pub naming: Naming,
    pub home: Option<PathBuf>,
    /// The player's XDG data directory.
    pub data_home: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Naming {
    /// The real name. Nobody has asked for it, so a listing renames no entry.
    #[default]
    Unstated,
    Real,
    Login,
}

impl Options {
    pub fn new(settings: &Settings) -> Self {
        let naming = match settings.origin(&USER_NAME) {
            Origin::Default => Naming::Unstated,
            _ if settings.get(&USER_NAME) => Naming::Login,
            _ => Naming::Real,
        };
        Self {
            dir: settings.get(&DIR),
            naming,
            ..Self::defaults_in(settings.environment())
        }
    }

    /// With no option or resource given.
    pub fn defaults_in(environment: &Environment) -> Self {
        Self {
            home: environment.home().map(PathBuf::from),
            data_home: environment.data_home(),
            ..Self::default()
        }
    }
}

impl Commands {
    /// `None` if the command line has no score command, and so asks for a game.
    pub fn new(command_line: &CommandLine) -> Result<Option<Self>> {
        let whose = match (command_line.get(&USER), command_line.get(&ALL)) {
            (None, false) => Whose::Mine,
            (Some(name), false) => Whose::User(name),
            (None, true) => Whose::All,
            (Some(_), true) => return Err(Failure::usage("-user cannot be used with -all")),
        };
        let expire = command_line.get(&EXPIRE);
        if expire.is_none() && whose != Whose::Mine {
            return Err(Failure::usage("-user and -all go with -expire DATE"));
        }
        let commands = Self {
            format: command_line.get(&FORMAT),
            remove: command_line.get(&REMOVE),
            expire: expire.map(|date| (date, whose)),
            dry_run: command_line.get(&DRY_RUN),
            json: command_line.get(&JSON),
        };
        if commands.remove.as_deref() == Some("") {
            return Err(Failure::usage("-remove needs a login or a name"));
        }
        if commands.dry_run && !commands.changes_tables() {
            return Err(Failure::usage(
                "-dryrun goes with -expire, -remove or -format",
            ));
        }
        let asked = command_line.get(&LIST) || commands.json || commands.changes_tables();
        Ok(asked.then_some(commands))
    }
}

impl Value for DateOrder {
    fn choices() -> Vec<&'static str> {
        Self::WORDS.into()
    }

    fn expected() -> String {
        "the letters D, M and Y in any order".into()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::parse(&text.trim().to_ascii_uppercase())
    }

    fn show(&self) -> String {
        self.to_string()
    }
}
