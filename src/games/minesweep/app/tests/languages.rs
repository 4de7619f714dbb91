//! Every screen, in every language.

use super::*;
use crate::host::language_tests::assert_complete;

#[test]
fn the_catalogs_are_complete() {
    assert_complete(&TABLE);
}

const NAMES: &[&str] = &["xminesweep"];

/// On the smallest stock field, whose window is narrowest.
fn beginner(home: &Home, options: &[&str]) -> Rig {
    Rig::at(
        home,
        &[&["-preset", "beginner", "+resume"], options].concat(),
    )
}

#[test]
fn the_status_line_holds_every_state() {
    for home in Home::in_every_language() {
        let mut rig = beginner(&home, &["-seed", "1"]);
        rig.proofread_menus(NAMES);
        let is_inside = |cell: &&Cell| Field::BEGINNER.around(**cell, 1).count() == 9;
        let twos = rig.secretly(|face| face == Face::Number(2));
        rig.click(Left, *twos.iter().find(is_inside).unwrap());
        rig.keys("h");
        assert!(matches!(rig.game().answer, Some(Answer::Guess(_))));
        rig.proofread(NAMES);
        rig.keys("p");
        rig.proofread_menus(NAMES);
        rig.keys("p");
        rig.click(Left, rig.mines()[0]);
        rig.proofread(NAMES);
        for rules in ["-standard", "-modern"] {
            let mut rig = beginner(&home, &["-seed", "1", rules]);
            rig.click(Left, Cell::default());
            rig.click(Left, rig.mines()[0]);
            rig.proofread(NAMES);
            assert!(rig.shows(&rig.game().advice(rig.midend()).unwrap()));
        }

        let mut status = rig.game().status(rig.midend());
        status.figures.clear();
        for (headline, detail) in (status::HEADLINES.iter()).zip(status::DETAILS.iter().cycle()) {
            (status.headline, status.detail) = (headline.text().into(), detail.text().into());
            let mut scene = Scene::new(rig.size());
            (rig.game().controls).draw(&mut scene, &rig.midend().theme, &status);
            assert_eq!(scene.misfit_texts(), [""; 0]);
        }
    }
}

#[test]
fn a_win_and_every_dialog_are_worded() {
    for home in Home::in_every_language() {
        let mut rig = beginner(&home, &[]);
        for keys in ["b", "Escape F1", "Escape Ctrl+k"] {
            rig.keys(keys);
            rig.proofread(NAMES);
        }
        rig.keys("Escape");
        rig.enter_count(&[syms::_0]);
        assert_eq!(rig.dialog_title(), words::NUMBER_OF_MINES.plain());
        rig.proofread(NAMES);
        rig.keys("Escape");
        rig.click(Middle, Cell::default());
        rig.keys("F2");
        assert_eq!(rig.dialog_title(), midend::words::DISCARD_TITLE.text());
        rig.proofread(NAMES);
        rig.keys("Escape");
        rig.wait(2340);
        rig.mark_all_mines();
        rig.sync();
        rig.proofread(NAMES);

        let mut rig = beginner(&rig.close(), &["-standard"]);
        for (menu, item, keys) in [
            (words::GAME_MENU, words::STATISTICS_ITEM, &[][..]),
            (words::GAME_MENU, words::BEST_TIMES_ITEM, &[]),
            (
                words::FIELD_MENU,
                words::CUSTOM_ITEM,
                &["1 Return", "9 Tab Tab 0 Return"],
            ),
            (words::FIELD_MENU, words::GAME_ID_ITEM, &["1 Return"]),
            (words::HELP_MENU, words::ABOUT_ITEM, &[]),
        ] {
            rig.work(menu);
            rig.work(item);
            rig.proofread(NAMES);
            for keys in keys {
                rig.keys(keys);
                rig.proofread(NAMES);
            }
            assert!(rig.midend().has_dialog(), "{item:?}");
            rig.keys("Escape");
        }
    }
}
