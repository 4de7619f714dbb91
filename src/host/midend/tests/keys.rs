use super::*;
use crate::host::Request;

const PREFERENCES: &str = ".config/xarcade/dice.toml";

#[test]
fn a_resource_gives_a_command_several_keys() {
    let mut rig = start(&Home::new(), &["-xrm", "*rollKey: Up, Ctrl+r, q"]);
    rig.keys("Up r Ctrl+r q period");
    assert!(rig.shows("3 rolls") && rig.take_requests().is_empty());
    rig.keys("F1");
    assert!(
        rig.dialog_text("|")
            .starts_with("Roll|Up|Ctrl+R|Q|Stop|Space|")
    );
}

#[test]
fn the_key_page_changes_the_keys_the_menu_and_the_next_run() {
    let mut rig = start(&Home::new(), &[]);
    rig.keys("F1 c");
    rig.click_on(".");
    rig.keys("slash Tab space x Return");
    rig.keys("period slash x F10");
    assert!(rig.shows("2 rolls") && rig.shows("/"));
    let home = rig.close();
    assert_eq!(
        home.read(PREFERENCES),
        "version = 1\nrollKey = \"slash,x\"\n"
    );
    let mut rig = start(&home, &["+resume"]);
    rig.keys("x Ctrl+k d");
    rig.click_on("OK");
    rig.keys("x period");
    assert!(rig.shows("2 rolls"));
    assert_eq!(rig.close().read(PREFERENCES), "version = 1\n");
}

#[test]
fn binding_a_taken_key_exchanges_the_two_and_cancel_changes_nothing() {
    for (answer, keys) in [("Return", "q period"), ("Escape", "period q")] {
        let mut rig = start(&Home::new(), &[]);
        rig.keys("Ctrl+k");
        rig.click_on(".");
        rig.keys(&format!("q {answer} {keys}"));
        assert!(rig.shows("1 rolls"));
        assert_eq!(rig.take_requests(), [Request::Quit]);
    }
}

#[test]
fn a_key_that_would_discard_a_game_asks_first() {
    let mut rig = start(&Home::new(), &[]);
    rig.keys("n");
    assert_eq!(rig.dialog_title(), "");
    rig.wait(1000);
    rig.keys("period n Escape");
    assert!(rig.shows("1 rolls"));
    rig.keys("n Return");
    assert!(rig.shows("0 rolls") && rig.totals().len() == 1);
}

#[test]
fn the_key_that_was_being_tapped_does_nothing_just_after_an_end_or_a_start() {
    let mut rig = start(
        &Home::new(),
        &["-xrm", "*stopKey: x", "-xrm", "*newGameKey: Return"],
    );
    rig.keys("period Return Escape x");
    for _ in 0..5 {
        rig.wait(300);
        rig.keys("Return");
        assert_eq!(rig.phase(), Phase::Over);
    }
    rig.wait(700);
    rig.keys("Return period Return");
    assert!(rig.shows("1 rolls") && rig.dialog_title().is_empty());
}

#[test]
fn a_pause_takes_no_moves_and_says_how_to_go_on() {
    let mut rig = start(&Home::new(), &["-xrm", "*pauseKey: apostrophe"]);
    rig.keys("apostrophe period");
    assert!(rig.shows("0 rolls") && rig.shows("Paused") && rig.shows("' goes on"));
    rig.keys("apostrophe period");
    assert!(rig.shows("1 rolls"));
}

#[test]
fn a_key_that_was_being_tapped_does_not_answer_a_question() {
    let mut rig = start(&Home::new(), &[]);
    rig.keys("period Return n Return");
    assert!(rig.shows("1 rolls") && rig.midend().has_dialog());
    rig.wait(1000);
    rig.keys("Return");
    assert!(rig.shows("0 rolls"));
}
