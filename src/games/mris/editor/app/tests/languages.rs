//! Every menu, dialog and state of the window, in every language.

use std::collections::BTreeSet;
use std::fs;

use super::*;
use crate::games::mris::editor::commands::MENUS;
use crate::games::mris::editor::model::Tool;
use crate::games::mris::garden::Flaw;
use crate::gfx::Rect;
use crate::host::language_tests::{Language, Proofreader, assert_complete};

const SCREEN: Size = Size::new(1366, 768);
/// Of files and folders.
const NAMES: &[&str] = &["untitled", "digits", "alphabet", "puzzle", "mine", ".gdn"];

/// An editor whose every step is proofread.
struct Tour<'a> {
    rig: Rig,
    proofreader: &'a Proofreader,
    home: &'a TempDir,
}

impl Tour<'_> {
    #[track_caller]
    fn check(&self) {
        let (editor, folder) = (&self.rig.editor, self.home.path().to_str().unwrap());
        let names = [&[folder, ".local/share/xarcade/gardens"], NAMES].concat();
        self.proofreader.check(&self.rig.scene(), &names);
        self.proofreader
            .check_text(&editor.current_title().unwrap(), &names);
        if let Some(dialog) = editor.dialog() {
            let mut scene = Scene::new(dialog.size());
            dialog.draw(&mut scene);
            assert_eq!(dialog.size().max(SCREEN), SCREEN, "{}", dialog.title());
            self.proofreader.check_dialog(&scene, &names);
            self.proofreader.check_text(dialog.title(), &names);
        }
    }

    #[track_caller]
    fn press(&mut self, steps: &[&str]) {
        for keys in steps {
            self.rig.keys(keys);
            self.check();
        }
    }

    #[track_caller]
    fn run(&mut self, command: Command) {
        self.rig
            .editor
            .run(command, &mut Context::at(Instant::now()));
        self.check();
    }

    /// Checks that the dialog with this title is open, and cancels it.
    #[track_caller]
    fn leave(&mut self, title: crate::base::Message) {
        assert_eq!(self.rig.dialog(), Some(title.text()));
        self.press(&["Escape"]);
    }
}

/// With smooth letters and with bitmap ones.
fn in_every_language(visit: impl Fn(&mut Tour)) {
    for language in Language::ALL {
        let proofreader = &language.put_in_force(&TABLE);
        for smooth in [true, false] {
            let (home, look) = (
                &home(),
                Look {
                    smooth,
                    ..Look::plain()
                },
            );
            let rig = Rig::in_look(home, &[], look);
            visit(&mut Tour {
                rig,
                proofreader,
                home,
            });
        }
    }
}

#[test]
fn the_catalogs_are_complete() {
    assert_complete(&TABLE);
}

#[test]
fn the_menus_fit_and_no_two_of_their_entries_share_a_mnemonic() {
    let assert_distinct = |captions: Vec<String>| {
        let mnemonic = |it: &String| it.split_once('_').unwrap().1.to_lowercase().chars().next();
        let letters: BTreeSet<_> = captions.iter().map(mnemonic).collect();
        assert_eq!(letters.len(), captions.len(), "{captions:?}");
    };
    in_every_language(|tour| {
        assert_distinct(MENUS.map(|(title, _)| title.text().to_owned()).into());
        tour.rig.keys("F10");
        for (_, groups) in MENUS {
            assert_distinct(groups.concat().into_iter().map(captions::caption).collect());
            assert!(
                tour.rig
                    .scene()
                    .texts()
                    .contains(&&*captions::name(groups[0][0]))
            );
            tour.press(&["Right"]);
        }
    });
}

#[test]
fn the_window_is_translated_and_fits_a_small_screen() {
    in_every_language(|tour| {
        let window = tour
            .rig
            .placement
            .window
            .max(tour.rig.editor.layout().min_size);
        assert!(window.width <= 1100 && window.height <= 640, "{window:?}");
        // Each tool's advice beside the longest name of a cell, and then most kinds of fault.
        tour.press(&[
            "Left Left Up a space 2 space 3 space 4 space",
            "p",
            "c",
            "s",
            "d",
            "g",
        ]);
        tour.press(&[
            "space",
            "c space",
            "Up space",
            "Up s space",
            "F8",
            "F8",
            "Ctrl+r",
            "Ctrl+r",
        ]);
        tour.press(&["Ctrl+f", "F8", "v", "v", "Ctrl+c", "Ctrl+Delete", "Ctrl+z"]);
        let parts = Tool::ALL
            .map(Command::Tool)
            .into_iter()
            .chain(Command::in_menus());
        for hover in parts.map(Hover::Part).chain([Hover::List]) {
            (tour.rig.editor.hover, tour.rig.editor.message) = (hover, None);
            tour.check();
        }
        tour.press(&["F5", "p", "Escape", "F6"]);
        for played in [GAMES - 1, GAMES] {
            let computer = tour.rig.editor.state.computer.as_mut().unwrap();
            (computer.won, computer.played) = (played, played);
            tour.check();
        }
        tour.rig.keys(&["Ctrl+g"; 64].join(" "));
        tour.check();
    });
}

#[test]
fn the_panel_is_wide_enough_for_each_fault() {
    in_every_language(|tour| {
        let window = &tour.rig.editor.window;
        for flaw in Flaw::ALL {
            let width = window.theme().font.width(flaw.words().text());
            assert!(width < window.form.area(Id::Faults).width, "{flaw:?}");
        }
    });
}

#[test]
fn the_dialogs_are_translated_and_fit() {
    in_every_language(|tour| {
        let dialogs = [
            (Command::Open, words::OPEN_TITLE),
            (Command::InsertFile, words::INSERT_TITLE),
            (Command::SaveAs, words::SAVE_TITLE),
            (Command::KeyHelp, words::KEYS_TITLE),
            (Command::AddComment, words::COMMENT),
            (Command::AddInclude, words::INCLUDE),
        ];
        for (command, title) in dialogs {
            tour.run(command);
            tour.leave(title);
        }
        tour.run(Command::Restore);
        tour.press(&["Ctrl+s Return", "h Ctrl+q"]);
        tour.leave(words::UNSAVED_TITLE);
        let file = tour.rig.editor.state.source.path.clone().unwrap();
        fs::write(&file, "").unwrap();
        for keys in ["Ctrl+s", "Ctrl+z Ctrl+n Ctrl+s Return"] {
            tour.press(&[keys]);
            tour.leave(words::REPLACE_TITLE);
        }
        tour.rig
            .editor
            .ask_to_retry(&Failure::new("mine"), file, None);
        tour.check();
        tour.leave(words::NOT_SAVED_TITLE);
        tour.rig.editor.show_failure(&Failure::new("mine"));
        tour.check();
        tour.leave(words::FAILURE_TITLE);

        let mut other = Rig::start(tour.home, &["mine"]);
        other.keys("h");
        other.end();
        tour.run(Command::Restore);
        tour.leave(words::RECOVERY_TITLE);
        tour.run(Command::Restore);
        tour.press(&["Return"]);
    });
}

#[test]
fn each_fault_in_a_text_is_translated_and_fits() {
    let rows = |count| "\n\"++++++++++++\"".repeat(count);
    let texts = [
        "{ 0, 0".to_owned(),
        "{ 0, ? }".to_owned(),
        "{ 0, /* */ }".to_owned(),
        "{ 0, 0, 0, ? }".to_owned(),
        "{ 0, 0, 0, { \"+\" } }".to_owned(),
        "{ 0, 0, 0, { \"+\n} }".to_owned(),
        format!("{{ 0, 0, 0, {{ {} }} }}", rows(2)),
        format!("{{ 0, 0, 0, {{ {} }} }}", rows(14)),
        format!("?\n#\n{{ 9, 9, 99, {{ {} }} }}\n/*", rows(13)),
    ];
    in_every_language(|tour| {
        // The list shows only the start of a cause, so it is put away.
        tour.rig.editor.window.list.area = Rect::default();
        for text in &texts {
            tour.rig.type_text(text);
            tour.check();
            tour.leave(words::FAULTS_TITLE);
            tour.press(&["Return", "Escape"]);
        }
    });
}
