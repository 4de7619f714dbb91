//! The settings of `wbtris`, in the form that the game uses.

mod amiga;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::rules::{Notch, Setup, Shape, Side, Style, TileSet};
use super::tiles;
use crate::base::Result;
use crate::input::{Bindings, Key, Keysym, syms};
use crate::settings::standard::SOUND;
use crate::settings::{Choice, Origin, Preferences, Settings};
pub use table::TABLE;

/// The characters that the original's name prompt takes.
pub const MAX_NAME_LENGTH: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocks {
    Auto,
    Workbench,
    Colour,
}

impl Choice for Blocks {
    const WORDS: &[(&str, Self)] = &[
        ("auto", Self::Auto),
        ("workbench", Self::Workbench),
        ("colour", Self::Colour),
        ("color", Self::Colour),
    ];
}

/// The buttons of the main window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Statistic,
    Options,
    NewGame,
    Hiscore,
}

impl Command {
    pub const ALL: [Self; 5] = [
        Self::Pause,
        Self::Statistic,
        Self::Options,
        Self::NewGame,
        Self::Hiscore,
    ];

    /// The letter that is underlined on the button.
    fn letter(self) -> Keysym {
        match self {
            Self::Pause => syms::p,
            Self::Statistic => syms::s,
            Self::Options => syms::o,
            Self::NewGame => syms::n,
            Self::Hiscore => syms::h,
        }
    }
}

/// What a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Shift(Side),
    Turn(Side),
    PullDown,
    Drop,
    Hold,
    Press(Command),
    Quit,
}

impl Function {
    /// The lines of the key help.
    pub const HELP: [(Self, &str); 13] = [
        (Self::Shift(Side::Left), "Move left"),
        (Self::Shift(Side::Right), "Move right"),
        (Self::Turn(Side::Right), "Turn clockwise"),
        (Self::Turn(Side::Left), "Turn anticlockwise"),
        (Self::PullDown, "Pull down"),
        (Self::Drop, "Drop"),
        (Self::Hold, "Hold"),
        (Self::Press(Command::Pause), "Pause, or go on"),
        (Self::Press(Command::Statistic), "Statistic, while paused"),
        (Self::Press(Command::Options), "Options"),
        (Self::Press(Command::NewGame), "New game"),
        (Self::Press(Command::Hiscore), "Hiscore"),
        (Self::Quit, "Quit"),
    ];
}

/// What the Options window changes. It is remembered from run to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub style: Style,
    pub start_level: Notch,
    pub pull_down_speed: Notch,
    pub name: String,
    pub lock_name: bool,
    pub show_next: bool,
}

impl Options {
    fn new(settings: &Settings) -> Self {
        let lock_name = settings.get(&table::LOCK_NAME);
        // As the manual has it, the NOLOCKNAME argument switches the name off.
        let is_nameless =
            !lock_name && matches!(settings.origin(&table::LOCK_NAME), Origin::Option(_));
        Self {
            style: if settings.get(&table::MODERN) {
                Style::Modern
            } else {
                Style::Original
            },
            start_level: Notch::clamped(settings.get(&table::LEVEL)),
            pull_down_speed: Notch::clamped(settings.get(&table::PULL_DOWN_SPEED)),
            name: if is_nameless {
                String::new()
            } else {
                tidy_name(&settings.get(&table::PLAYER))
            },
            lock_name,
            show_next: settings.get(&table::SHOW_NEXT),
        }
    }

    /// `setup` with the rules that these options choose.
    pub fn applied_to(&self, setup: Setup) -> Setup {
        Setup {
            style: self.style,
            start_level: self.start_level,
            pull_down_speed: self.pull_down_speed,
            ..setup
        }
    }

    /// Notes what differs from `before`, for the next save.
    pub fn remember(&self, before: &Self, preferences: &mut Preferences) {
        preferences.set(&table::MODERN, self.style == Style::Modern);
        preferences.set(&table::LEVEL, self.start_level.get());
        preferences.set(&table::PULL_DOWN_SPEED, self.pull_down_speed.get());
        preferences.set(&table::LOCK_NAME, self.lock_name);
        preferences.set(&table::SHOW_NEXT, self.show_next);
        // The name in force may be a shortened or switched-off form of the setting.
        if self.name != before.name {
            preferences.set(&table::PLAYER, self.name.clone());
        }
    }
}

/// A name as the score table can hold it.
pub fn tidy_name(name: &str) -> String {
    let name = crate::base::report::printable(name.trim());
    let short: String = name.chars().take(MAX_NAME_LENGTH).collect();
    short.trim_end().to_owned()
}

/// How a held sideways key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub delay: Duration,
    pub interval: Duration,
}

#[derive(Clone, Debug)]
pub struct Config {
    pub options: Options,
    pub blocks: Blocks,
    pub use_lace: Option<bool>,
    /// The left and top edges.
    pub position: [Option<i16>; 2],
    pub sound: bool,
    pub keys: Bindings<Function>,
    pub repeat: Option<Repeat>,
}

impl Config {
    pub fn new(settings: &Settings) -> Self {
        let interval = Duration::from_secs(1).checked_div(settings.get(&table::REPEAT_RATE).into());
        let delay = Duration::from_millis(settings.get(&table::REPEAT_DELAY).into());
        Self {
            options: Options::new(settings),
            blocks: settings.get(&table::BLOCKS),
            use_lace: settings.get(&table::USE_LACE),
            position: [
                settings.get(&table::LEFT_EDGE),
                settings.get(&table::TOP_EDGE),
            ],
            sound: settings.get(&SOUND),
            keys: bindings(settings),
            repeat: interval.map(|interval| Repeat { delay, interval }),
        }
    }

    /// With Alt, a button's letter presses it even if that letter is bound to a move.
    pub fn function(&self, key: &Key) -> Option<Function> {
        let is_named = |command: &Command| key.modifiers.alt && key.is(command.letter());
        let button = Command::ALL.into_iter().find(is_named);
        button
            .map(Function::Press)
            .or_else(|| self.keys.function(key))
    }
}

pub fn tile_set(settings: &Settings) -> Result<TileSet> {
    match settings.get(&table::TILE_FILE) {
        Some(name) => tiles::find(&name, settings.environment()),
        None => Ok(Shape::STANDARD),
    }
}

fn bindings(settings: &Settings) -> Bindings<Function> {
    let mut chosen = [
        (&table::MOVE_LEFT, Function::Shift(Side::Left)),
        (&table::MOVE_RIGHT, Function::Shift(Side::Right)),
        (&table::ROTATE_RIGHT, Function::Turn(Side::Right)),
        (&table::ROTATE_LEFT, Function::Turn(Side::Left)),
        (&table::MOVE_DOWN, Function::PullDown),
        (&table::MOVE_DOWN_QUICK, Function::Drop),
        (&table::HOLD, Function::Hold),
    ];
    // A key that the player set wins over another function's default.
    chosen.sort_by_key(|(setting, _)| settings.origin(setting) == Origin::Default);
    let chosen = chosen.map(|(setting, function)| (settings.get(setting).0, function));
    let letters = Command::ALL.map(|command| (command.letter(), Function::Press(command)));
    let fixed = [
        (syms::Escape, Function::Quit),
        (syms::Pause, Function::Press(Command::Pause)),
    ];
    Bindings::new(chosen.into_iter().chain(letters).chain(fixed))
}
