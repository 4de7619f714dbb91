//! Options and the tile editor.

use super::*;
use crate::games::tetris::art::Faces;
use crate::games::tetris::rules::Shape;
use crate::games::tetris::tiles;
use crate::gfx::Point;
use crate::input::{Button, Click};

const PREFERENCES: &str = ".config/xarcade/wbtris.toml";
const MINE: &str = ".local/share/xarcade/tiles/mine.dat";

/// The middle of a cell of the first grid, in the Workbench look.
fn first_grid(column: i32, row: i32) -> Point {
    Point::new(26 + 24 * column, 26 + 24 * row)
}

fn write(home: &Home, name: &str, text: &str) {
    crate::base::files::replace(&home.path(name), text.as_bytes()).unwrap();
}

#[test]
fn leaving_options_keeps_the_game_unless_a_rule_changed() {
    let mut rig = Rig::new("");
    rig.keys("Left");
    let (game, with_preview) = (rig.copy(), rig.scene().picture());
    rig.keys("o s i");
    assert_eq!(rig.dialog_title(), "Info");
    rig.keys("x Escape");
    assert!(rig.midend().is_running() && rig.copy() == game);
    assert!(rig.scene().picture() != with_preview);
    rig.keys("o Right Right r Down Alt+o Return");
    assert_eq!(
        (
            rig.copy().tally().level,
            rig.copy().is_modern(),
            rig.corner().column
        ),
        (2, true, 3)
    );
}

#[test]
fn nolockname_opens_options_before_each_game() {
    let mut rig = Rig::new("NOLOCK LEVEL=20");
    assert_eq!((rig.dialog_title(), rig.pace()), ("Options", Pace::Idle));
    rig.keys("B o Return");
    assert_eq!(rig.game().config.options.name, "Bo");
    rig.keys("F5");
    rig.lose();
    rig.keys("n x");
    assert_eq!(rig.dialog_title(), "Options");
}

#[test]
fn options_and_new_game_work_in_a_pause() {
    let mut rig = Rig::new("");
    rig.keys("Left p o");
    assert_eq!(rig.dialog_title(), "Options");
    rig.keys("Escape");
    assert_eq!((rig.phase(), rig.corner().column), (Phase::Paused, 2));
    rig.click_on("New Game");
    rig.keys("x");
    assert_eq!((rig.phase(), rig.corner().column), (Phase::Ready, 3));
}

#[test]
fn every_choice_takes_effect_and_is_remembered() {
    let mut rig = launch(&Home::new(), "").unwrap();
    rig.keys("o e t Home b End c d Home r End s Escape");
    let check = |rig: &Rig| {
        let repeat = rig.game().clock.repeat.unwrap();
        assert_eq!(
            (repeat.delay, repeat.interval.as_millis()),
            (Duration::ZERO, 16)
        );
        assert_eq!(rig.game().view.skin().faces, Faces::Colour);
        assert!(rig.midend().has_sound() && rig.rules().setup().tiles != Shape::STANDARD);
    };
    check(&rig);
    let home = rig.close();
    assert!(home.read(PREFERENCES).contains("tileFile = \"bricks.dat\""));
    check(&launch(&home, "").unwrap());
}

#[test]
fn a_mode_has_its_own_keys_and_auto_shift_in_options() {
    let mut rig = launch(&Home::new(), "").unwrap();
    rig.keys("o r Down Down Down c r Home");
    assert!(rig.dialog_text("|").contains("|167 ms|"));
    assert!(rig.dialog_text("|").contains("|To the wall|"));
    rig.keys("k");
    rig.click_on("Space");
    rig.keys("Return Alt+o Escape");
    let home = rig.close();
    assert_eq!(
        home.read(PREFERENCES),
        "version = 1\nautoShiftRate = 0\nhardDropKey = \"Return\"\nmode = \"sprint\"\n"
    );
    for (options, style) in [("", Style::Sprint), ("-modern", Style::Modern)] {
        let mut rig = Rig::started(&home, &format!("-seed 1 {options}"));
        rig.keys("Return");
        assert_eq!((rig.rules().style(), rig.rules().pieces()), (style, 1));
    }
    let mut rig = launch(&home, "").unwrap();
    rig.keys("o Home Escape");
    assert!(!rig.close().read(PREFERENCES).contains("mode"));
}

#[test]
fn looking_at_options_saves_no_passing_option() {
    let mut rig = Rig::new("-mode ultra -repeatdelay 900 -tilefile pebbles -blocks workbench");
    rig.keys("o e c Escape");
    assert_eq!(rig.close().read(PREFERENCES), "");
}

#[test]
fn a_new_delay_does_not_save_a_passing_rate() {
    let mut rig = Rig::new("-mode ultra -repeatrate 0");
    rig.keys("o c d Home Escape");
    assert_eq!(
        rig.close().read(PREFERENCES),
        "version = 1\nautoShiftDelay = 0\n"
    );
}

#[test]
fn a_faulty_set_is_explained_and_one_that_has_gone_does_not_stop_the_game() {
    let home = Home::new();
    write(&home, MINE, "0110");
    let mut rig = launch(&home, "-tilefile pebbles").unwrap();
    let tiles = rig.rules().setup().tiles;
    rig.keys("o e t Up");
    assert!(rig.dialog_text(" ").contains("too few"));
    rig.keys("Escape");
    assert_eq!(rig.rules().setup().tiles, tiles);

    write(&home, PREFERENCES, "tileFile = \"gone.dat\"");
    let rig = launch(&home, "").unwrap();
    assert!(rig.mentions("gone.dat") && rig.rules().setup().tiles == Shape::STANDARD);
}

#[test]
fn a_drawn_set_is_saved_and_played_at_once() {
    let mut rig = launch(&Home::new(), "-mode sprint -blocks workbench").unwrap();
    rig.keys("o e d");
    let still = rig.dialog_scene().unwrap().picture();
    rig.wait(700);
    assert!(rig.dialog_scene().unwrap().picture() != still);
    let click = Click {
        button: Button::Left,
        at: first_grid(0, 1),
        modifiers: Default::default(),
    };
    rig.send(Input::ButtonDown(click));
    (1..6).for_each(|column| rig.send(Input::Motion(first_grid(column, 1))));
    rig.send(Input::ButtonUp(click));
    rig.click_at(Button::Left, first_grid(1, 2));
    rig.keys("m i n e Return");
    assert!(rig.dialog_text("|").contains("|mine|"));
    assert!(rig.dialog_text(" ").contains("The rules are now Modern"));
    rig.keys("Return");
    let mut expected = Shape::STANDARD;
    expected.0[0] = Shape::from_bits(0x0f20).unwrap();
    assert_eq!(rig.home.read(MINE), tiles::print(&expected));
    assert_eq!(
        (rig.rules().setup().tiles, rig.rules().style()),
        (expected, Style::Modern)
    );
}

#[test]
fn a_set_can_be_drawn_by_keys_alone() {
    let mut rig = launch(&Home::new(), "").unwrap();
    rig.keys("o e d m i n e Tab Tab Tab Left Up space");
    let before = rig.dialog_scene().unwrap().picture();
    rig.keys("Right");
    assert!(rig.dialog_scene().unwrap().picture() != before);
    rig.keys("Down space Right Right Right space Tab space Left Down Down Down space Return");
    let mut expected = Shape::STANDARD;
    for (piece, bits) in expected.0.iter_mut().zip([0x8260, 0x4c45, 0x0a62]) {
        *piece = Shape::from_bits(bits).unwrap();
    }
    assert_eq!(rig.home.read(MINE), tiles::print(&expected));
}

#[test]
fn an_empty_piece_or_a_bad_name_cannot_be_saved() {
    let mut rig = launch(&Home::new(), "").unwrap();
    rig.keys("o e d");
    for (keys, remark) in [
        ("Return", "Give the set a name."),
        ("period period slash x Return", "no slash"),
        ("b r i c k s Return", "A built-in set"),
    ] {
        rig.keys(keys);
        assert!(rig.dialog_text(" ").contains(remark), "{keys}");
    }
    for (column, row) in [(1, 1), (2, 1), (1, 2), (2, 2)] {
        rig.click_at(Button::Left, first_grid(column, row));
    }
    rig.keys("m i n e Return Alt+s");
    assert!(rig.dialog_text(" ").contains("Piece 1 is empty"));
    assert!(!rig.home.path(".local/share/xarcade/tiles").exists());
}

#[test]
fn nothing_is_overwritten_or_discarded_unasked() {
    let (home, before) = (Home::new(), tiles::print(&Shape::STANDARD) + "; mine");
    write(&home, MINE, &before);
    let mut rig = launch(&home, "-tilefile mine").unwrap();
    rig.keys("o e d");
    rig.click_at(Button::Left, first_grid(0, 0));
    for (keys, title) in [
        ("Escape", "Discard the tiles?"),
        ("Return Return", "Replace the tile set?"),
        ("Return Return", "Replace the tile set?"),
        ("Escape", "Tile editor"),
    ] {
        rig.keys(keys);
        assert_eq!((rig.dialog_title(), &home.read(MINE)), (title, &before));
    }
    rig.keys("Return r");
    assert!(rig.dialog_title() == "Options" && home.read(MINE).starts_with("1000\n"));
}
