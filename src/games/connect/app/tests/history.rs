//! Back, Forward, the move list, the review, and positions that are set up.

use super::*;
use crate::games::connect::rules::notation;
use crate::input::{Scroll, Selection};

const SMALL: &str = "-player2 human -columns 4 -rows 4 -run 3 -tablesize 1 -lookahead 1";
/// Player 1 overlooks a win in column 1 with the seventh stone, and loses to the eighth.
const LOST: &str = "2 2 1 3 1 3 4 1";

impl Rig {
    fn shown(&self) -> String {
        self.game().moves_shown(self.midend())
    }

    fn tally(&self) -> String {
        self.rules()
            .outcome()
            .split_once("tally: ")
            .unwrap()
            .1
            .to_owned()
    }

    /// Plays a game out, and waits until the keys are no longer guarded.
    fn finish(&mut self, keys: &str) {
        self.play(keys);
        self.wait(3000);
        assert_eq!(self.phase(), Phase::Over);
    }
}

#[test]
fn forward_brings_back_your_move_and_the_computers_reply() {
    let mut rig = Rig::new("");
    rig.play("4");
    rig.play("4");
    let line = rig.shown();
    rig.play("b b f");
    assert_eq!(rig.shown(), line[..2]);
    rig.play("f f");
    assert_eq!(rig.shown(), line);
    rig.play("b 1");
    assert!(
        !rig.midend()
            .is_possible(rig.game(), Command::Own(Own::Forward))
    );
}

#[test]
fn the_list_and_the_wheel_show_any_position_and_the_computer_waits() {
    let mut rig = Rig::new("-position 1726 -columns 8");
    let panel = rig.in_window(rig.game().controls.layout.panel().centre());
    for _ in 0..3 {
        rig.send(Input::Scroll(Scroll::Up, panel));
    }
    rig.run();
    assert!(rig.shown() == "1" && rig.stones() == 4 && rig.mentions("Space to let Computer go on"));
    let layout = rig.game().controls.layout;
    let list = crate::games::connect::view::Panel::new(layout, &rig.midend().theme, rig.rules());
    let second = layout
        .panel()
        .points()
        .find(|&it| list.move_at(it) == Some(1));
    rig.click_at(Button::Left, rig.in_window(second.unwrap()));
    assert_eq!(rig.shown(), "17");
    rig.play("8");
    assert!(rig.stones() == 4 && rig.shown().starts_with("178"));
}

#[test]
fn a_review_goes_to_the_losing_move_and_looking_back_keeps_the_tally() {
    let mut rig = Rig::new(SMALL);
    rig.finish(LOST);
    assert_eq!(rig.tally(), "red 0, yellow 1, drawn 0");
    rig.play("r");
    assert_eq!(rig.shown(), "221313");
    assert!(rig.mentions("Player 1 threw away a win Column 4 loses. Column 1 would have kept it."));
    assert!(rig.shows("4??") && rig.shows("win 1"));
    rig.play("b b b f Prior Next r b");
    assert_eq!(
        (rig.stones(), rig.tally().as_str()),
        (8, "red 0, yellow 1, drawn 0")
    );
}

#[test]
fn play_goes_on_from_a_review_and_the_game_still_counts_once() {
    let mut rig = Rig::new(SMALL);
    rig.finish(LOST);
    rig.play("r");
    rig.play("1");
    assert_eq!(
        (rig.shown(), rig.tally()),
        ("2213131".into(), "red 1, yellow 0, drawn 0".into())
    );
    assert!(rig.game().review.is_none());
}

#[test]
fn swap_cannot_cut_a_reviewed_game_short() {
    let mut rig = Rig::new(SMALL);
    rig.finish(LOST);
    rig.play("r");
    rig.play("s");
    assert!(rig.stones() == 8 && rig.game().review.is_some());
}

#[test]
fn a_review_of_a_board_too_large_to_solve_says_what_is_not_proved() {
    let mut rig = Rig::new("-player2 human -columns 10 -rows 10 -threads 1 -position 5161714");
    rig.play("r");
    assert!(rig.game().review.as_ref().unwrap().unproved() > 0);
    rig.play("b b b b b b b");
    assert!(rig.mentions("Nothing is proved here") && rig.mentions("too hard to solve"));
}

#[test]
fn the_position_is_shown_copied_and_pasted() {
    let mut rig = Rig::new("-player2 human -position 4453");
    assert!(rig.shows("4453") && rig.shows("Player 1 to move"));
    rig.keys("Ctrl+c Ctrl+v");
    let asked = [
        Request::Copy("4453".into()),
        Request::Paste {
            selection: Selection::Clipboard,
            max_bytes: notation::MAX_BYTES,
        },
    ];
    assert_eq!(rig.take_requests(), asked);
    rig.send(Input::Paste("44x".into()));
    assert!(rig.told().contains("move 3 is in no column") && rig.shown() == "4453");
    rig.send(Input::Paste("1212121\n".into()));
    assert_eq!(rig.dialog_title(), "End this game?");
    rig.play("Return");
    assert!(rig.shows("Player 1 wins!") && rig.tally() == "red 0, yellow 0, drawn 0");
}

#[test]
fn a_position_on_the_command_line_leaves_a_saved_game_waiting() {
    let mut rig: Rig = Home::new()
        .launch(&TABLE, &["+welcome", "-player2", "human"])
        .unwrap();
    rig.play("1 2 3 b");
    let home = rig.close();
    let rig: Rig = home.launch(&TABLE, &["-position", "77"]).unwrap();
    assert!(!rig.midend().is_offering() && rig.shown() == "77");
    drop(rig);
    let mut rig: Rig = home.launch(&TABLE, &[]).unwrap();
    rig.play("Return f");
    assert_eq!(rig.shown(), "123");
}

#[test]
fn a_game_that_is_taken_back_to_its_start_is_still_saved() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("1 2 b b");
    assert!(rig.stones() == 0 && rig.midend().is_in_progress());
}

#[test]
fn an_older_catalog_keeps_a_letter_that_a_newer_control_has_in_english() {
    let home = Home::new();
    let folder = home.path(".local/share/xarcade/catalogs");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("xwins.fr.toml"), "back = '_Reculer'").unwrap();
    let options = ["+welcome", "-player2", "human", "-xnllanguage", "fr"];
    let mut rig: Rig = home.launch(&TABLE, &options).unwrap();
    rig.play("1 2 3 r Alt+r");
    assert_eq!(rig.shown(), "1");
}
