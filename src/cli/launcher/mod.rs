//! A bare `xarcade`: a window of cards, each of which starts a game.

mod app;
mod key_help;
mod keycaps;
mod keys;
mod layout;
mod style;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::ffi::OsString;

use super::game;
use crate::base::Result;
use crate::base::message::put_in_force;
use crate::gfx::{Picture, Xpm};
use crate::settings::standard as setting;
use crate::settings::{
    CommandLine, Domain, Group, StockFile, TOOLKIT, Table, load_catalog, stock_files,
};
use crate::{games, host};

pub const TITLE: &str = "xarcade";
pub const SUMMARY: &str = words::SUMMARY.english;

pub static FILES: &[StockFile] = stock_files!["man/xarcade.6", "app-defaults/XArcade"];

static LAUNCHER: Group = Group::new(
    "Launcher",
    &[
        &setting::HELP,
        &setting::VERSION,
        &setting::RESOURCES,
        &setting::NO_DISPLAY,
        &setting::SCALE,
        &setting::FULL_SCREEN,
        &setting::WINDOW_SIZE,
        &setting::SOUND,
        &setting::VOLUME,
        &setting::MONO,
        &setting::VISUAL,
        &setting::DEPTH,
        &setting::PRIVATE,
        &setting::SCREENSHOT,
        &setting::FRAMES,
    ],
);

pub static TABLE: Table =
    Table::new("xarcade", "XArcade", &[&LAUNCHER, &TOOLKIT]).saying(&[&words::DOMAIN]);

/// The options that a game is given too. The rest are about the launcher's own window.
static PASSED_ON: Group = Group::new(
    "Passed on",
    &[
        &setting::DISPLAY,
        &setting::SCALE,
        &setting::SOUND,
        &setting::VOLUME,
        &setting::MONO,
        &setting::VISUAL,
        &setting::DEPTH,
        &setting::PRIVATE,
        &setting::FOREGROUND,
        &setting::BACKGROUND,
        &setting::BORDER_COLOUR,
        &setting::REVERSE_VIDEO,
        &setting::FONT,
        &setting::LANGUAGE,
        &setting::SYNCHRONOUS,
    ],
);

/// Every domain there is, since each game words its own card.
pub fn domains() -> Vec<&'static Domain> {
    let games = games::ALL.iter().map(|program| program.table.domains[0]);
    host::domains_of(&TABLE).into_iter().chain(games).collect()
}

pub fn icon() -> Picture {
    Xpm::built_in(style::JOYSTICK).picture(false)
}

/// Whether the arguments are none, or start with an option in the toolkit's syntax.
pub fn is_meant(arguments: &[OsString]) -> bool {
    let first = arguments.first().map(|word| word.as_encoded_bytes());
    match first {
        Some([b'-', b'-', ..] | b"-h" | b"-V") => false,
        Some([b'-' | b'+', ..]) | None => true,
        Some(_) => false,
    }
}

pub fn run(arguments: &[OsString]) -> Result<()> {
    let command = CommandLine::parse(&TABLE, TABLE.name, arguments)?;
    if command.answer_help_or_version()? {
        return Ok(());
    }
    if command.get(&setting::RESOURCES) {
        return game::settings_for_listing(command)?.print_resources();
    }
    let passed_on = command.words_for(&PASSED_ON);
    let (display, settings) = game::connect(command)?;
    put_in_force(load_catalog(&settings, &domains()));
    host::run(&display, settings, TITLE, icon, |launch| {
        Ok(Box::new(app::Launcher::new(launch, &display, passed_on)?))
    })
}
