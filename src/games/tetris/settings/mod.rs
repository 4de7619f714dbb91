//! The settings of `wbtris`, in the form that the game uses.

pub mod amiga;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::art::Faces;
use super::rules::{Notch, Setup, Shape, Style, TileSet};
use super::tiles;
use crate::base::Result;
use crate::gfx::Look;
use crate::host::midend::MAX_NAME_LETTERS;
use crate::settings::{Choice, Origin, Preferences, Settings};
pub use table::TABLE;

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

impl Blocks {
    pub fn faces(self, look: &Look, style: Style) -> Faces {
        match (self, style) {
            _ if look.mono => Faces::Mono,
            (Self::Workbench, _) | (Self::Auto, Style::Original) => Faces::Workbench,
            (Self::Colour | Self::Auto, _) => Faces::Colour,
        }
    }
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
    let short: String = name.chars().take(MAX_NAME_LETTERS).collect();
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
            repeat: interval.map(|interval| Repeat { delay, interval }),
        }
    }
}

pub fn tile_set(settings: &Settings) -> Result<TileSet> {
    match settings.get(&table::TILE_FILE) {
        Some(name) => tiles::find(&name, settings),
        None => Ok(Shape::STANDARD),
    }
}

/// Whether the command line asks for other rules than `saved`, or for `tiles` in place of its own.
pub fn asks_for_other_than(settings: &Settings, saved: &Setup, tiles: &TileSet) -> bool {
    settings.asks_for_other_than(&table::MODERN, saved.style == Style::Modern)
        || settings.asks_for_other_than(&table::LEVEL, saved.start_level.get())
        || settings.asks_for_other_than(&table::PULL_DOWN_SPEED, saved.pull_down_speed.get())
        || (settings.is_on_command_line(&table::TILE_FILE) && saved.tiles != *tiles)
}
