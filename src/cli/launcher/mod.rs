//! A bare `xarcade`: a window of cards, each of which starts a game.

mod app;
mod key_help;
mod keycaps;
mod keys;
mod layout;
mod style;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Face, Look, Placement, Scene};
    use crate::host::Standing;
    use crate::settings::Environment;
    use view::Emphasis;

    #[test]
    fn the_man_page_and_app_defaults_are_current() {
        crate::settings::assert_table_and_files_agree(&TABLE);
    }

    #[test]
    fn the_catalogs_are_complete() {
        host::language_tests::assert_complete(&TABLE);
    }

    #[test]
    fn every_game_takes_what_is_passed_on() {
        let passed = "-display :9 -scale 2 -nosound -mono -visual TrueColor -depth 24 -private \
                      -fg red -bg #123 -bd blue -rv -fn fixed -xnllanguage de -synchronous -xrm *a:b";
        let passed: Vec<_> = passed.split(' ').collect();
        let own = ["-geometry", "+1+1", "-title", "Fun", "-frames", "3"];
        let command = CommandLine::parse(&TABLE, TABLE.name, passed.iter().chain(&own)).unwrap();
        let words = command.words_for(&PASSED_ON);
        assert_eq!(words.len(), passed.len());
        assert!(passed.iter().all(|word| words.contains(&word.into())));
        for program in games::ALL {
            CommandLine::parse(program.table, program.table.name, &words).unwrap();
        }
    }

    #[test]
    fn every_summary_fits_its_card() {
        for program in games::ALL {
            let font = Look::plain().built_in(Face::Regular);
            let lines = font.wrap(
                program.showcase.summary.text(),
                host::Card::PICTURE.width - 2 * layout::PADDING,
            );
            assert!(lines.len() <= layout::SUMMARY_LINES, "{lines:?}");
        }
    }

    #[test]
    fn all_text_can_be_read_under_any_colours() {
        let (home, program) = (tempfile::tempdir().unwrap(), &games::connect::PROGRAM);
        let environment = Environment::with([("HOME", home.path().to_str().unwrap())]);
        let command = CommandLine::parse(program.table, program.table.name, [""; 0]).unwrap();
        let settings = command.resolve(environment, None).unwrap();
        let placement = Placement::plain(layout::window().min_size);
        let grid = layout::Grid::new(placement, true);
        for look in Look::awkward() {
            let (style, mut scene) = (style::Style::new(&look), Scene::placed(placement));
            let mut card = program.showcase.card.unwrap()(&settings, &look).unwrap();
            card.standing = Standing::Best("10".to_owned());
            scene.set_background(style.ground);
            view::draw_banner(&mut scene, &style, &grid);
            for (index, emphasis) in
                (0..).zip([Emphasis::Plain, Emphasis::Chosen, Emphasis::Pressed])
            {
                view::draw_card(&mut scene, &style, &grid, index, program, &card, emphasis);
            }
            view::draw_editor_button(&mut scene, &style, &grid);
            view::draw_saved_mark(&mut scene, &style, grid.card(0).picture);
            scene.assert_legible(&look);
        }
    }
}
