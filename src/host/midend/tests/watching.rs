use super::*;
use crate::gfx::Point;
use crate::host::Request;
use crate::input::Button;

const ROLLS: usize = 300;

/// The positions of a long game, and a run that is watching it.
fn watching() -> (Vec<Dice>, Rig) {
    let mut rig = start(&Home::new(), &["-seed", "5", "-record", "~/game"]);
    let mut positions = vec![rig.rules().clone()];
    for _ in 0..ROLLS {
        rig.roll(1);
        positions.push(rig.rules().clone());
    }
    (positions, start(&rig.close(), &["-replay", "~/game"]))
}

#[test]
fn a_replay_is_labelled_takes_no_moves_and_pauses() {
    let (positions, mut rig) = watching();
    rig.roll(9);
    rig.wait(3000);
    assert!(rig.shows("Replay") && rig.shows("0:03 / 5:00"));
    for pause in ["space", "p"] {
        rig.keys(pause);
        rig.wait(9000);
        assert_eq!(rig.rules(), &positions[3]);
        rig.keys(pause);
    }
    rig.wait(999_000);
    assert_eq!(rig.rules(), &positions[ROLLS]);
    rig.keys("Escape");
    assert_eq!(rig.take_requests(), [Request::Quit]);
}

#[test]
fn speeds_run_from_a_quarter_to_sixteen() {
    for (key, rolls) in [("Down", 2), ("Up", 128)] {
        let (_, mut rig) = watching();
        (0..9).for_each(|_| rig.keys(key));
        rig.wait(8000);
        assert_eq!(rig.rules().rolls, rolls);
    }
}

#[test]
fn single_steps_pass_through_every_position_both_ways() {
    let (positions, mut rig) = watching();
    for position in &positions[1..] {
        rig.keys("Right");
        assert_eq!(rig.rules(), position);
    }
    for position in positions.iter().rev().skip(1).chain([&positions[0]]) {
        rig.keys("Left");
        rig.wait(2000);
        assert_eq!(rig.rules(), position);
    }
}

#[test]
fn the_seek_bar_and_keys_reach_any_point() {
    let (positions, mut rig) = watching();
    for (keys, rolls) in [("End", ROLLS), ("Prior", 270), ("Home Next Next", 60)] {
        rig.keys(keys);
        assert_eq!(rig.rules(), &positions[rolls]);
    }
    let [label, time] = ["Replay", "1:00 / 5:00"].map(|it| rig.scene().area_of_text(it).unwrap());
    rig.click_at(
        Button::Left,
        Point::new((label.right() + time.x) / 2, label.centre().y),
    );
    let rolls = rig.rules().rolls;
    assert!(rolls.abs_diff(ROLLS / 2) < 5 && *rig.rules() == positions[rolls]);
}

#[test]
fn playing_on_enters_no_table_and_the_next_game_does() {
    let (positions, mut rig) = watching();
    rig.keys("Right Right");
    rig.click_on("Play on from here");
    rig.roll(1);
    assert!(*rig.rules() == positions[3] && !rig.shows("Replay"));
    rig.keys("space");
    assert_eq!(rig.totals(), [0; 0]);
    rig.wait(3000);
    rig.keys("n period space");
    assert_eq!(rig.totals().len(), 1);
}

/// One finished game of four rolls, and the browser open in a later run.
fn browsing() -> Rig {
    let mut rig = start(&Home::new(), &[]);
    rig.roll(4);
    rig.keys("space");
    let mut rig = start(&rig.close(), &[]);
    rig.sync();
    rig.keys("s");
    rig
}

#[test]
fn return_or_a_double_click_watches_a_row_of_any_page() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| rig.keys("Down Return"),
        |rig| rig.keys("y Down w"),
        |rig| rig.keys("r Down Return"),
        |rig| (0..2).for_each(|_| rig.click_on("yes")),
    ];
    for watch in ways {
        let mut rig = browsing();
        watch(&mut rig);
        rig.wait(9000);
        assert!(rig.shows("Replay") && rig.shows("4 rolls"));
        rig.keys("Escape");
        assert!(rig.shows("0 rolls") && rig.take_requests().is_empty());
    }
}

#[test]
fn two_slow_clicks_only_select() {
    let mut rig = browsing();
    rig.click_on("yes");
    rig.wait(2000);
    rig.click_on("yes");
    assert_eq!(rig.dialog_title(), "Scores");
}

#[test]
fn a_copy_is_saved_for_a_friend_and_overwrites_nothing() {
    let mut rig = browsing();
    rig.keys("Down c asciitilde slash f Return");
    assert!(rig.dialog_text(" ").contains("Saved as"));
    assert_eq!(
        outcome_of(&rig.home.path("f")),
        format!("total {}", rig.totals()[0])
    );
    rig.keys("Return c asciitilde slash f Return");
    assert!(rig.dialog_text(" ").contains("exists already"));
}

#[test]
fn the_live_game_outlasts_watching_and_playing_on() {
    let mut rig = browsing();
    rig.keys("Escape period period s r Down Return Escape");
    assert!(rig.shows("2 rolls"));
    rig.keys("s r Down Return Right Return");
    assert!(rig.shows("1 rolls") && rig.mentions("Your own game is saved"));
    assert!(start(&rig.close(), &[]).shows("2 rolls"));
}

#[test]
fn playing_on_asks_before_it_discards_a_game_that_is_not_saved() {
    let mut rig = start(&browsing().close(), &["-seed", "3"]);
    rig.keys("period period s r Down Return Right Return");
    assert!(rig.driver.midend.has_dialog());
    rig.keys("Escape Escape");
    assert!(rig.shows("2 rolls"));
}

#[test]
fn the_end_of_a_replay_gives_the_result() {
    let mut rig = browsing();
    rig.keys("Down Return");
    assert!(!rig.mentions("total"));
    rig.keys("End");
    assert!(rig.mentions("total"));
}
