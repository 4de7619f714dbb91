//! Which tables a game enters, and the screens that show them.

use super::*;

#[test]
fn the_screen_after_a_game_says_that_it_is_over() {
    let mut rig = Rig::playing(&[]);
    rig.give_up();
    assert!(rig.mentions("Game over"));
    rig.start(syms::space);
    rig.score_100();
    rig.give_up();
    rig.tap(&[syms::p; 4]);
    assert!(rig.game().demo.shows_scores() && !rig.mentions("Game over"));
}

#[test]
fn direction_keys_turn_the_score_tables_and_skip_empty_ones() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.give_up();
    for (key, heading) in [
        (syms::Up, "personal best"),
        (syms::Right, "Today's"),
        (syms::Left, "personal"),
    ] {
        rig.tap(&[key]);
        assert!(rig.mentions(heading), "{heading}");
    }
}

#[test]
fn ending_the_program_keeps_the_score_of_a_live_game_only() {
    for (options, kept) in [(&[][..], &[100][..]), (&["-seed", "1"], &[])] {
        let mut rig = Rig::playing(options);
        rig.score_100();
        assert_eq!(Rig::at(&rig.close(), &[]).points(Table::Today), kept);
    }
}

#[test]
fn a_players_own_gardens_have_only_a_personal_table() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("digits.gdn");
    std::fs::write(&file, garden::canonical(&garden::default_gardens()[..1])).unwrap();
    let mut rig = Rig::playing(&["-gardens", file.to_str().unwrap()]);
    rig.score_100();
    rig.give_up();
    assert_eq!(rig.points(Table::Today), [0; 0]);
    rig.run_until(|it| it.mentions("personal best"));
}
