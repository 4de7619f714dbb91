//! Every screen, in every language.

use super::*;
use crate::games::tetris::rules::Shape;
use crate::games::tetris::tiles;
use crate::host::language_tests::assert_complete;

#[test]
fn the_catalogs_are_complete() {
    assert_complete(&TABLE);
}

/// The names of the game and of a tile set.
const NAMES: &[&str] = &["wbtris", "standard", "mine"];

#[test]
fn a_button_underlines_the_letter_that_is_bound_to_it() {
    for home in Home::in_every_language() {
        let rig = launch(&home, "").unwrap();
        for (command, caption) in BUTTONS {
            let letter = caption.mnemonic().unwrap().to_uppercase().to_string();
            assert_eq!(rig.midend().keymap().cap(command), letter);
        }
    }
}

#[test]
fn the_main_window_fits_in_every_look() {
    for mut home in Home::in_every_language() {
        for (look, mono) in [
            ("-blocks colour", false),
            ("-blocks workbench", false),
            ("", true),
        ] {
            home.look.mono = mono;
            for rules in [
                "",
                "-modern",
                "-mode sprint",
                "-mode ultra",
                "-mode marathon",
            ] {
                for height in ["USELACE=TRUE", "NOLACE"] {
                    let mut rig =
                        launch(&home, &format!("-seed 1 {look} {rules} {height}")).unwrap();
                    for keys in ["Alt_L", "F5", "p"] {
                        rig.keys(keys);
                        rig.proofread(NAMES);
                    }
                }
            }
        }
    }
}

#[test]
fn clears_and_endings_are_worded() {
    for home in Home::in_every_language() {
        for blocks in ["colour", "workbench"] {
            let mut rig = Rig::started(&home, &format!("-seed 1 -mode marathon -blocks {blocks}"));
            rig.play_until(0, |game| game.tally().level == 2);
            rig.proofread(NAMES);
            while !rig.rules().is_over() {
                rig.keys("space");
            }
            rig.proofread(NAMES);
            rig.wait(2000);
            rig.keys("h");
            assert!(rig.dialog_text(" ").contains(words::MARATHON_TABLE.text()));
            rig.proofread(NAMES);
        }
        let unused_tiles = launch(&home, "-mode ultra -tilefile bricks").unwrap();
        unused_tiles.proofread(NAMES);
        let mut rig = Rig::started(&home, "-seed 1 -mode sprint");
        rig.play_until(0, Tetris::is_over);
        rig.proofread(NAMES);
    }
}

#[test]
fn every_dialog_is_worded_and_fits_a_pal_screen_too() {
    for mut home in Home::in_every_language() {
        let mine = home.path(".local/share/xarcade/tiles/mine.dat");
        for (screen, rules) in [(home.screen, "-mode sprint"), (Size::new(640, 256), "")] {
            home.screen = screen;
            crate::base::files::replace(&mine, tiles::print(&Shape::STANDARD).as_bytes()).unwrap();
            let mut rig = Rig::started(&home, &format!("-seed 1 NAME=mine {rules}"));
            let visit = |rig: &mut Rig, keys| {
                rig.keys(keys);
                assert!(rig.midend().has_dialog(), "{keys}");
                rig.proofread(NAMES);
            };
            for keys in [
                "F1",
                "Escape Ctrl+k",
                "Escape Escape",
                "Escape p s",
                "Escape o",
            ] {
                visit(&mut rig, keys);
            }
            rig.work(words::INFO);
            rig.proofread(NAMES);
            rig.keys("Escape");
            for page in [words::CONTROLS_PAGE, words::PIECES_PAGE] {
                rig.work(page);
                rig.proofread(NAMES);
            }
            rig.work(words::EDIT_TILES);
            assert_eq!(rig.dialog_title(), words::EDITOR_TITLE.text());
            for keys in ["Tab Tab Tab space", "Escape"] {
                visit(&mut rig, keys);
            }
            rig.work(words::KEEP_EDITING);
            rig.work(words::NAME);
            // No name, a bad name, a stock name, and one that is taken.
            for keys in [
                "Return",
                "slash Return",
                "s t a n d a r d Return",
                "m i n e Return",
            ] {
                visit(&mut rig, keys);
            }
            assert_eq!(rig.dialog_title(), words::REPLACE_TITLE.text());
            rig.work(words::REPLACE);
            assert_eq!(rig.dialog_title(), words::OPTIONS_TITLE.text());
            rig.proofread(NAMES);
        }
    }
}
