//! Marathon, sprint and ultra, by their keys.

use super::*;
use crate::games::tetris::rules::{COLUMNS, Shape};

#[test]
fn the_modes_have_the_guideline_s_keys() {
    let [left, right] = [Side::Left, Side::Right].map(Action::Turn);
    for (keys, actions) in [
        ("Up x", &[right, right][..]),
        ("z Control_L Control_R", &[left, left, left]),
        ("Down", &[Action::PullDown, Action::LetGo]),
        ("space Return", &[Action::Drop]),
        ("c", &[Action::Hold]),
        ("Shift_L", &[Action::Hold]),
        // A quick player has not yet let go of Control or Shift.
        ("Ctrl+Left", &[Action::Shift(Side::Left)]),
        ("Ctrl+space", &[Action::Drop]),
        ("Shift+x", &[right]),
    ] {
        let mut rig = launch(&Home::new(), "-mode marathon").unwrap();
        let mut expected = rig.copy();
        rig.keys(keys);
        actions.iter().for_each(|it| drop(expected.apply(it)));
        assert_eq!(rig.copy(), expected, "{keys}");
    }
}

#[test]
fn classic_options_on_the_command_line_serve_a_mode_too() {
    let mut rig = Rig::new("-mode sprint DQ=d -repeatrate 10");
    rig.keys("space d");
    let interval = rig.game().clock.repeat.unwrap().interval;
    assert_eq!((rig.rules().pieces(), interval.as_millis()), (1, 100));
}

#[test]
fn a_shortcut_does_not_start_the_clock() {
    let mut rig = launch(&Home::new(), "-mode sprint").unwrap();
    rig.keys("Control_L Ctrl+Shift_L Ctrl+plus Alt+Shift_L");
    assert_eq!(rig.phase(), Phase::Ready);
}

#[test]
fn a_soft_drop_ends_even_if_control_has_made_its_key_a_shortcut() {
    let mut rig = Rig::new("-mode sprint -movedown k");
    let mut key = Key::of(syms::k);
    rig.send(Input::KeyDown(key.clone()));
    rig.keys("Control_L");
    assert!(rig.rules().is_pulled());
    key.modifiers.control = true;
    rig.send(Input::KeyUp(key));
    assert!(!rig.rules().is_pulled());
}

#[test]
fn auto_shift_is_167_then_33_and_a_rate_of_0_goes_to_the_wall() {
    let mut rig = Rig::new("-mode sprint");
    let start = rig.corner().column;
    rig.down(syms::Left);
    let steps = [166, 1, 32, 1].map(|milliseconds| {
        rig.wait(milliseconds);
        start - rig.corner().column
    });
    assert_eq!(steps, [1, 2, 2, 3]);

    let mut rig = Rig::new("-mode marathon -das 100 -arr 0");
    let is_at_wall =
        |rig: &Rig| (rig.rules().piece().unwrap().cells()).any(|it| it.column == COLUMNS - 1);
    rig.down(syms::Right);
    rig.wait(99);
    assert!(!is_at_wall(&rig));
    assert!(rig.wait(2000) <= 3 && is_at_wall(&rig));
    for key in ["Up", "space", "c"] {
        rig.keys(key);
        assert!(is_at_wall(&rig), "{key}");
    }
}

#[test]
fn a_sprint_shows_its_figures_and_only_a_finished_one_is_ranked() {
    let mut rig = Rig::started(&Home::new(), "-mode sprint NAME=Al");
    // With some seeds three pieces make a line.
    *rig.rules_mut() = Tetris::new(rig.rules().setup(), 1);
    for _ in 0..3 {
        rig.place_piece();
    }
    rig.wait(2000);
    assert!(rig.mentions("Pieces 3 Lines to go 40 Time 0:02.0 Pieces/s 1.50"));
    let mut times = Vec::new();
    for pace in [100, 40] {
        rig.wait(1000);
        rig.keys("r");
        assert_eq!((rig.phase(), rig.rules().ticks()), (Phase::Ready, 0));
        // The seed is fresh, and the player is good but not perfect.
        *rig.rules_mut() = Tetris::new(rig.rules().setup(), 1);
        rig.play_until(pace, Tetris::is_complete);
        let time = scores::hundredths(rig.rules());
        assert_eq!(time, u64::from(rig.rules().pieces() - 1) * pace / 10);
        assert!(rig.mentions(&format!("40 lines in {}!", scores::TIME.text(time))));
        assert!(rig.mentions("R plays again"));
        times.insert(0, time);
    }
    assert_eq!(
        rig.scores(&Category::stock("sprint"), Table::AllTime),
        times
    );
    assert_eq!(rig.game().best, Some(times[0]));
    rig.keys("h");
    assert!(rig.dialog_text("|").contains("|Name|Time|Pieces|"));
}

#[test]
fn an_ultra_counts_down_and_each_mode_has_its_table() {
    let mut rig = Rig::started(&Home::new(), "-mode ultra NAME=Al");
    rig.wait(480);
    assert!(rig.mentions("Time left 1:59.5"));
    for _ in 0..10 {
        rig.place_piece();
        rig.wait(11_950);
    }
    assert!(rig.mentions("Time is up.") && rig.shows("0:00.0"));
    let score = u64::from(rig.rules().tally().score);
    let mut rig = Rig::started(&rig.close(), "-mode marathon");
    rig.keys("Down r");
    assert_eq!(rig.dialog_title(), "End this game?");
    rig.keys("Alt+e");
    for (name, expected) in [("ultra", &[score][..]), ("marathon", &[1]), ("", &[])] {
        assert_eq!(rig.scores(&Category::stock(name), Table::AllTime), expected);
    }
}

#[test]
fn a_mode_says_that_it_uses_the_standard_pieces() {
    let ready = |options| launch(&Home::new(), options).unwrap();
    let mut rig = ready("-mode ultra -tilefile bricks");
    assert!(rig.mentions("use the standard pieces"));
    rig.keys("Left");
    assert!(!rig.mentions("standard"));
    assert_eq!(rig.rules().setup().tiles, Shape::STANDARD);
    let rig = ready("-mode ultra -tilefile standard");
    assert!(!rig.mentions("standard") && rig.mentions("Ultra: two minutes"));
}

#[test]
fn statistic_counts_only_the_pieces_that_have_come() {
    let mut rig = Rig::new("-mode sprint");
    rig.keys("space p s");
    assert!(rig.dialog_text("|").contains("2 pieces so far"));
}

#[test]
fn control_can_be_bound_in_the_window_and_delete_empties_a_clicked_box() {
    let mut rig = launch(&Home::new(), "-mode sprint").unwrap();
    rig.keys("Ctrl+k");
    for (legend, key) in [("Space", "Control_R"), ("X", "Delete")] {
        rig.click_on(legend);
        rig.keys(key);
    }
    rig.keys("Alt+o");
    let saved = rig.close().read(".config/xarcade/wbtris.toml");
    for line in ["hardDropKey = \"Control_R\"", "turnRightKey = \"Up\""] {
        assert!(saved.contains(line), "{saved}");
    }
}

#[test]
fn a_saved_sprint_brings_its_keys_and_look_to_a_plain_start() {
    let mut rig = Rig::started(&Home::new(), "-mode sprint");
    let size = rig.size();
    rig.keys("space");
    let mut rig = Rig::started(&rig.close(), "-resume");
    rig.keys("space");
    assert_eq!((rig.rules().pieces(), rig.size()), (2, size));
}

#[test]
fn the_card_shows_a_best_from_another_table_in_that_tables_own_terms() {
    let mut rig = Rig::started(&Home::new(), "NAME=Ann -mode marathon");
    while !rig.rules().is_over() {
        rig.keys("space");
    }
    rig.sync();
    let best = format!("{}, level 1", rig.rules().tally().score);
    let rig = launch(&rig.close(), "-mode sprint").unwrap();
    let make_card = crate::games::tetris::showcase::SHOWCASE.card.unwrap();
    let card = make_card(&rig.midend().settings, &rig.home.look).unwrap();
    assert_eq!(card.standing, crate::host::Standing::Best(best));
}
