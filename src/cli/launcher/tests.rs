//! The launcher's settings, and what it draws.

use super::*;
use crate::gfx::{Look, Placement, Scene};
use crate::host::language_tests::Language;
use crate::host::{Card, Control, Program, Standing};
use crate::settings::Environment;
use crate::ui::{Dialog, Theme};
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

fn card(program: &Program, look: &Look) -> Card {
    let home = tempfile::tempdir().unwrap();
    let environment = Environment::with([("HOME", home.path().to_str().unwrap())]);
    let command = CommandLine::parse(program.table, program.table.name, [""; 0]).unwrap();
    let settings = command.resolve(environment, None).unwrap();
    program.showcase.card.unwrap()(&settings, look).unwrap()
}

#[test]
fn every_word_is_translated_and_fits_the_smallest_window() {
    let look = Look::plain();
    let (style, placement) = (
        style::Style::new(&look),
        Placement::plain(layout::window().min_size),
    );
    let grid = layout::Grid::new(placement, true);
    let names: Vec<_> = games::ALL
        .iter()
        .map(|it| it.title)
        .chain(["X11"])
        .collect();
    for language in Language::ALL {
        let proofreader = language.put_in_force_for(&TABLE, &domains());
        let mut scene = Scene::placed(placement);
        view::draw_banner(&mut scene, &style, &grid);
        for (index, program) in games::ALL[..games::count()].iter().enumerate() {
            let card = card(program, &look);
            view::draw_card(
                &mut scene,
                &style,
                &grid,
                index,
                program,
                &card,
                Emphasis::Chosen,
            );
            view::draw_saved_mark(&mut scene, &style, grid.card(index).picture);
            let width = grid.card(index).text.width;
            let summary = style.font.wrap(program.showcase.summary.text(), width);
            let fits = |control: &Control| keycaps::control_width(&style, control) <= width;
            let too_wide = card
                .controls
                .iter()
                .filter(|it| !fits(it))
                .map(|it| it.function.text());
            if language != Language::Pseudo {
                assert!(summary.len() <= layout::SUMMARY_LINES, "{summary:?}");
                assert_eq!(Vec::from_iter(too_wide), [""; 0]);
            }
        }
        view::draw_editor_button(&mut scene, &style, &grid);
        proofreader.check(&scene, &names);

        let help = key_help::form(&Theme::new(&look), placement.size());
        let mut scene = Scene::new(help.size());
        help.draw(&mut scene);
        proofreader.check_dialog(&scene, &[]);
    }
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    let program = &games::connect::PROGRAM;
    let placement = Placement::plain(layout::window().min_size);
    let grid = layout::Grid::new(placement, true);
    for look in Look::awkward() {
        let (style, mut scene) = (style::Style::new(&look), Scene::placed(placement));
        let mut card = card(program, &look);
        card.standing = Standing::Best("10".to_owned());
        scene.set_background(style.ground);
        view::draw_banner(&mut scene, &style, &grid);
        for (index, emphasis) in (0..).zip([Emphasis::Plain, Emphasis::Chosen, Emphasis::Pressed]) {
            view::draw_card(&mut scene, &style, &grid, index, program, &card, emphasis);
        }
        view::draw_editor_button(&mut scene, &style, &grid);
        view::draw_saved_mark(&mut scene, &style, grid.card(0).picture);
        scene.assert_legible(&look);
    }
}
