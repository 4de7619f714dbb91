//! Every screen, in every language.

use super::*;
use crate::base::files;
use crate::games::robots::rules::Refusal;
use crate::host::language_tests::{Language, assert_complete};

#[test]
fn the_catalogs_are_complete() {
    assert_complete(&TABLE);
}

/// The names of the game and of data files.
const NAMES: &[&str] = &[
    "ROBOTS II",
    "Robots II",
    "gnobots2",
    "classic robots",
    "robots with safe teleport",
    "robots2 easy",
    "robots",
    "nightmare",
    "mine",
];

#[test]
fn the_title_fits_with_every_game_and_key_set() {
    for mut home in Home::in_every_language() {
        for (keys, mono) in [
            ("standard", false),
            ("set1", false),
            ("set2", false),
            ("set2", true),
        ] {
            home.look.mono = mono;
            let mut rig: Rig = home.launch(&TABLE, &["-keys", keys]).unwrap();
            for game in ["1", "2", "3"] {
                rig.keys(game);
                rig.proofread(NAMES);
            }
        }
    }
}

#[test]
fn a_game_is_worded_from_start_to_end() {
    for home in Home::in_every_language() {
        let options = ["-game", "robots2", "-seed", "1"];
        let mut rig: Rig = home.launch(&TABLE, &options).unwrap();
        rig.keys("space");
        rig.proofread_menus(NAMES);
        let refusals = [Refusal::Unsafe, Refusal::NoSafeMove, Refusal::NoSafeLanding];
        for event in refusals
            .map(Event::Refused)
            .into_iter()
            .chain([Event::Conquered])
        {
            rig.call(|app, midend| app.react(&Action::Tick, &[event], midend));
            rig.proofread(NAMES);
        }

        let mut rig: Rig = rig.close().launch(&TABLE, &["-game", "nightmare"]).unwrap();
        rig.keys("space");
        rig.proofread(NAMES);
        *rig.rules_mut() = rig.rules().clone().with_picture(DOOMED);
        rig.keys("w");
        rig.ticks(40);
        rig.sync();
        rig.proofread(NAMES);
        // The prompt leaves out advice that has no room, and Cyrillic letters are wide.
        let has_advice = rig.mentions(&rig.game().advice(rig.midend()).unwrap());
        let language = home.language.unwrap();
        assert!(has_advice || language == Language::Pseudo, "{language:?}");
    }
}

#[test]
fn every_dialog_is_worded() {
    for home in Home::in_every_language() {
        let rules = include_str!("../../../../../robot-configs/robots2.cfg").to_owned();
        files::replace(&home.path("mine.cfg"), (rules + "score_type1=7").as_bytes()).unwrap();
        let mut rig: Rig = home.launch(&TABLE, &["-game", "~/mine.cfg"]).unwrap();
        for item in [
            words::HOW_TO_PLAY_ITEM,
            words::KEYS_ITEM,
            words::CHANGE_KEYS_ITEM,
            words::ABOUT_ITEM,
        ] {
            rig.work(words::HELP_MENU);
            rig.work(item);
            assert!(rig.midend().has_dialog());
            rig.proofread(NAMES);
            rig.keys("Escape");
        }
        rig.keys("Ctrl+s");
        rig.proofread(NAMES);
        rig.keys("Escape space period Ctrl+p");
        for page in [
            words::GRAPHICS_PAGE,
            words::KEYBOARD_PAGE,
            words::CONFIGURATION_PAGE,
        ] {
            rig.work(page);
            rig.proofread(NAMES);
        }
        rig.work(words::SAFE_MOVES);
        rig.work(words::OK);
        assert_eq!(rig.dialog_title(), words::NEW_RULES_TITLE.text());
        rig.proofread(NAMES);
    }
}
