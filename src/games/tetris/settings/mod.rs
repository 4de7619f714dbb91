//! The settings of `wbtris`, in the form that the game uses.

pub mod amiga;
mod table;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use super::art::Faces;
use super::rules::{Setup, Shape, SliderValue, Style, TileSet};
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

impl Choice for Style {
    const WORDS: &[(&str, Self)] = &[
        ("marathon", Self::Marathon),
        ("sprint", Self::Sprint),
        ("ultra", Self::Ultra),
        ("original", Self::Original),
        ("modern", Self::Modern),
    ];
}

/// `mode` decides if it is set, unless only `modern` is on the command line.
pub fn style(settings: &Settings) -> Style {
    let is_overruled =
        settings.is_on_command_line(&table::MODERN) && !settings.is_on_command_line(&table::MODE);
    match settings.get(&table::MODE).filter(|_| !is_overruled) {
        Some(mode) => mode,
        None if settings.get(&table::MODERN) => Style::Modern,
        None => Style::Original,
    }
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
    pub start_level: SliderValue,
    pub pull_down_speed: SliderValue,
    pub name: String,
    pub lock_name: bool,
    pub show_next: bool,
    pub tile_file: Option<PathBuf>,
    /// The standard set, until [`Options::read_tiles`].
    pub tiles: TileSet,
    pub blocks: Blocks,
    /// Its rate is in columns a second, and 0 is no repeat.
    pub classic_shift: AutoShift,
    /// Its rate is in milliseconds a column, and 0 goes to the wall.
    pub guideline_shift: AutoShift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AutoShift {
    /// In milliseconds.
    pub delay: u16,
    pub rate: u16,
}

/// As with keys, what the command line sets for classic games serves the modes too, unless they
/// have been given their own.
fn guideline_shift(settings: &Settings) -> AutoShift {
    let pick = |own, classic, convert: fn(u16) -> u16| match settings.is_on_command_line(classic)
        && settings.origin(own) == Origin::Default
    {
        true => convert(settings.get(classic)),
        false => settings.get(own),
    };
    let interval = |rate| 1000_u16.checked_div(rate).unwrap_or(u16::MAX);
    AutoShift {
        delay: pick(&table::AUTO_SHIFT_DELAY, &table::REPEAT_DELAY, |it| it),
        rate: pick(&table::AUTO_SHIFT_RATE, &table::REPEAT_RATE, interval),
    }
}

impl Options {
    fn new(settings: &Settings) -> Self {
        let lock_name = settings.get(&table::LOCK_NAME);
        // As the manual has it, the NOLOCKNAME argument switches the name off.
        let is_nameless =
            !lock_name && matches!(settings.origin(&table::LOCK_NAME), Origin::Option(_));
        Self {
            style: style(settings),
            start_level: SliderValue::clamped(settings.get(&table::LEVEL)),
            pull_down_speed: SliderValue::clamped(settings.get(&table::PULL_DOWN_SPEED)),
            name: if is_nameless {
                String::new()
            } else {
                tidy_name(&settings.get(&table::PLAYER))
            },
            lock_name,
            show_next: settings.get(&table::SHOW_NEXT),
            tile_file: settings.get(&table::TILE_FILE),
            tiles: Shape::STANDARD,
            blocks: settings.get(&table::BLOCKS),
            classic_shift: AutoShift {
                delay: settings.get(&table::REPEAT_DELAY),
                rate: settings.get(&table::REPEAT_RATE),
            },
            guideline_shift: guideline_shift(settings),
        }
    }

    /// A set that was chosen in Options and has since gone must not keep the game from starting.
    pub fn read_tiles(&mut self, settings: &Settings) -> Result<()> {
        let Some(name) = &self.tile_file else {
            return Ok(());
        };
        match (
            tiles::find(name, settings),
            settings.origin(&table::TILE_FILE),
        ) {
            (Ok(tiles), _) => self.tiles = tiles,
            (Err(failure), Origin::Preference(_)) => {
                settings.report_fault(format!("{failure}; using the standard pieces"));
            }
            (Err(failure), _) => return Err(failure),
        }
        Ok(())
    }

    /// Whether the player has tiles that the rules will not use, and has not seen Options say so.
    pub fn has_unused_tiles(&self, settings: &Settings) -> bool {
        let origins = [
            settings.origin(&table::TILE_FILE),
            settings.origin(&table::MODE),
        ];
        let is_from_options = origins.iter().all(|it| matches!(it, Origin::Preference(_)));
        self.tiles != self.setup().tiles && !is_from_options
    }

    pub fn setup(&self) -> Setup {
        let setup = Setup {
            style: self.style,
            start_level: self.start_level,
            pull_down_speed: self.pull_down_speed,
            tiles: self.tiles,
            ..Setup::default()
        };
        setup.essential()
    }

    /// The auto-shift of the chosen rules.
    pub fn auto_shift(&mut self) -> &mut AutoShift {
        match self.style.is_guideline() {
            true => &mut self.guideline_shift,
            false => &mut self.classic_shift,
        }
    }

    pub fn repeat(&self, style: Style) -> Option<Repeat> {
        let millis = |count: u16| Duration::from_millis(count.into());
        let (classic, guideline) = (self.classic_shift, self.guideline_shift);
        let (delay, interval) = match style.is_guideline() {
            true => (guideline.delay, millis(guideline.rate)),
            false => (
                classic.delay,
                millis(1000).checked_div(classic.rate.into())?,
            ),
        };
        let delay = millis(delay);
        Some(Repeat { delay, interval })
    }

    /// Notes what differs from `before`, for the next save.
    pub fn remember(&self, before: &Self, preferences: &mut Preferences) {
        preferences.set(&table::LEVEL, self.start_level.get());
        preferences.set(&table::PULL_DOWN_SPEED, self.pull_down_speed.get());
        preferences.set(&table::LOCK_NAME, self.lock_name);
        preferences.set(&table::SHOW_NEXT, self.show_next);
        preferences.set(&table::TILE_FILE, self.tile_file.clone());
        preferences.set(&table::BLOCKS, self.blocks);
        preferences.set(&table::REPEAT_DELAY, self.classic_shift.delay);
        preferences.set(&table::REPEAT_RATE, self.classic_shift.rate);
        // The rest are saved only if changed: their values may be derived from another setting, and
        // the name may have been shortened.
        if self.style != before.style {
            let mode = Some(self.style).filter(|it| it.is_guideline());
            preferences.set(&table::MODE, mode);
            if mode.is_none() {
                preferences.set(&table::MODERN, self.style == Style::Modern);
            }
        }
        if self.guideline_shift.delay != before.guideline_shift.delay {
            preferences.set(&table::AUTO_SHIFT_DELAY, self.guideline_shift.delay);
        }
        if self.guideline_shift.rate != before.guideline_shift.rate {
            preferences.set(&table::AUTO_SHIFT_RATE, self.guideline_shift.rate);
        }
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
    /// Zero takes the piece as far as it can go.
    pub interval: Duration,
}

#[derive(Clone, Debug)]
pub struct Config {
    pub options: Options,
    pub use_lace: Option<bool>,
    /// The left and top edges.
    pub position: [Option<i16>; 2],
}

impl Config {
    pub fn new(settings: &Settings) -> Self {
        Self {
            options: Options::new(settings),
            use_lace: settings.get(&table::USE_LACE),
            position: [
                settings.get(&table::LEFT_EDGE),
                settings.get(&table::TOP_EDGE),
            ],
        }
    }
}

/// Whether the command line asks for other rules, speeds or tiles than `saved` has.
pub fn asks_for_other_than(settings: &Settings, saved: &Setup, wanted: &Options) -> bool {
    let mut asked = *saved;
    if settings.is_on_command_line(&table::MODE) || settings.is_on_command_line(&table::MODERN) {
        asked.style = wanted.style;
    }
    if settings.is_on_command_line(&table::LEVEL) {
        asked.start_level = wanted.start_level;
    }
    if settings.is_on_command_line(&table::PULL_DOWN_SPEED) {
        asked.pull_down_speed = wanted.pull_down_speed;
    }
    if settings.is_on_command_line(&table::TILE_FILE) {
        asked.tiles = wanted.tiles;
    }
    asked.essential() != *saved
}
