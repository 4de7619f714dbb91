//! What can be seen of a lock, a clear, a new level and a full field.

use super::*;
use crate::gfx::Picture;

const LOOKS: [(&str, bool); 3] = [("colour", false), ("workbench", false), ("auto", true)];

fn in_each_look(options: &str) -> [Rig; 3] {
    LOOKS.map(|(blocks, mono)| {
        let mut home = Home::new();
        home.look.mono = mono;
        Rig::started(&home, &format!("-seed 1 -blocks {blocks} {options}"))
    })
}

/// The pictures of the next ticks, less those that repeat the one before.
fn frames(rig: &mut Rig, ticks: usize) -> Vec<Picture> {
    let mut frames = Vec::new();
    for _ in 0..ticks {
        frames.push(rig.scene().picture());
        rig.wait(20);
    }
    frames.dedup();
    frames
}

/// Whether two pictures differ within these rows of the window.
fn differ(one: &Picture, other: &Picture, top: i32, bottom: i32) -> bool {
    let area = Rect::new(0, top, one.size().width, bottom - top);
    one.cropped(area) != other.cropped(area)
}

#[test]
fn a_drop_leaves_a_trace_and_a_lock_glints_and_then_the_game_sleeps() {
    for mut rig in in_each_look("-modern") {
        rig.keys("Return");
        let frames = frames(&mut rig, 10);
        let (first, last) = (&frames[0], &frames[frames.len() - 1]);
        assert!(differ(first, last, 150, 250) && differ(first, last, 362, 376));
        assert_eq!((frames.len(), rig.wait(500)), (5, 0));
    }
}

#[test]
fn cleared_rows_flash_and_fall_while_play_goes_on() {
    for mut rig in in_each_look("-mode marathon") {
        rig.play_until(0, |game| game.tally().lines > 0);
        let column = rig.corner().column;
        rig.keys("Left");
        assert_eq!(rig.corner().column, column - 1);
        assert!(frames(&mut rig, 12).len() >= 9);
    }
}

#[test]
fn a_special_clear_and_a_new_level_are_named_for_a_while() {
    let mut rig = Rig::new("-mode marathon");
    rig.play_until(0, |game| game.tally().level == 2);
    assert!(rig.shows("Level 2"));
    rig.wait(1500);
    assert!(!rig.shows("Level 2"));
    let earlier = rig.rules().ticks();
    rig.play_until(0, |game| {
        (game.recent().clear).is_some_and(|(tick, it)| tick == earlier && it.combo == 1)
    });
    assert!(rig.shows("Combo 1"));
    rig.wait(1500);
    assert!(!rig.mentions("Combo"));
}

#[test]
fn the_rim_warns_of_a_nearly_full_field() {
    for mut rig in in_each_look("-modern") {
        // The rim's foot, under the well.
        let rim = |rig: &Rig| rig.scene().picture().cropped(Rect::new(230, 377, 40, 3));
        let calm = rim(&rig);
        while rig.rules().field().blocks().all(|(cell, _)| cell.row > 10) {
            rig.keys("Return");
        }
        assert!(rim(&rig) == calm);
        while rig.rules().field().blocks().all(|(cell, _)| cell.row > 6) {
            rig.keys("Return");
        }
        assert!(rim(&rig) != calm);
    }
}

#[test]
fn no_effect_or_clock_wakes_a_paused_game() {
    let mut rig = Rig::new("-mode sprint");
    rig.keys("space p");
    assert_eq!(rig.pace(), Pace::Idle);
}
