//! Undo.

use super::*;

/// A game in which standing still is safe for a turn, and waiting scores and is fatal.
fn seeded() -> Rig {
    let mut rig = Rig::new(&["-game", "robots2", "-seed", "1"]);
    rig.keys("space");
    rig.ticks(10);
    rig
}

#[test]
fn undo_takes_back_a_whole_turn_and_a_death() {
    let mut rig = seeded();
    let start = rig.rules().clone();
    rig.keys("period");
    rig.ticks(2);
    let after_a_turn = rig.rules().clone();
    assert!(after_a_turn != start);
    rig.keys("w");
    rig.ticks(100);
    assert_eq!(rig.phase(), Phase::Over);
    rig.keys("Ctrl+z");
    assert_eq!((rig.rules(), rig.phase()), (&after_a_turn, Phase::Playing));
    assert_eq!(rig.game().effects.bubble, None);
    rig.keys("Ctrl+z");
    assert_eq!(rig.rules(), &start);
    rig.keys("Ctrl+y");
    assert_eq!(rig.rules(), &after_a_turn);
}

#[test]
fn undo_passes_over_refused_steps() {
    let mut rig = seeded();
    let mut before = rig.rules().clone();
    while !rig.heard(&[Sound::Refused]) {
        let position = rig.rules().clone();
        rig.keys("h");
        rig.ticks(2);
        if *rig.rules() != position {
            before = position;
        }
    }
    rig.keys("Ctrl+z");
    assert_eq!(rig.rules(), &before);
}

#[test]
fn a_game_with_an_undo_says_so_and_enters_no_table() {
    let mut rig = Rig::new(&["+safe"]);
    rig.keys("space");
    rig.ticks(10);
    rig.keys("period Ctrl+z");
    assert!(rig.mentions("Practice"));
    *rig.rules_mut() = rig.rules().clone().with_picture(DOOMED);
    rig.keys("w");
    rig.ticks(30);
    assert!(rig.mentions("Game over: 10 points"));
    assert_eq!(rig.personal_scores("classic_robots"), [0; 0]);
}

#[test]
fn a_death_that_is_undone_at_once_keeps_its_score() {
    let mut rig = Rig::playing(&["+safe"], DOOMED);
    rig.keys("w");
    while !rig.rules().arena().is_player_caught() {
        rig.ticks(1);
    }
    assert_eq!(rig.phase(), Phase::Playing);
    rig.keys("Ctrl+z");
    assert!(!rig.rules().arena().is_player_caught());
    assert_eq!(rig.personal_scores("classic_robots"), [10]);
}
