use std::fs;

use super::*;

/// A home in which a game of three rolls waits, and that game.
fn with_saved_game() -> (Home, Dice) {
    let mut rig = start(&Home::new(), &[]);
    rig.roll(3);
    let game = rig.rules().clone();
    (rig.close(), game)
}

#[test]
fn a_game_that_was_left_is_offered_and_makes_one_entry() {
    let (home, game) = with_saved_game();
    let mut rig = start(&home, &[]);
    assert_eq!((rig.rules(), rig.phase()), (&game, Phase::Paused));
    assert_eq!(rig.totals(), [game.total as u64]);
    rig.roll(1);
    assert!(rig.shows("3 rolls") && rig.shows("Go on with your saved game?"));
    rig.keys("Return period space");
    let total = rig.rules().total as u64;
    assert_eq!((rig.rules().rolls, rig.totals()), (4, vec![total]));
    assert!(rig.mentions("Best of all time!"));
    let tables = rig.midend().tables().unwrap();
    let recording = tables.recording(tables.best(&Category::MAIN).unwrap());
    assert_eq!(outcome_of(recording.unwrap()), format!("total {total}"));
    assert!(start(&rig.close(), &[]).shows("0 rolls"));
}

#[test]
fn resume_goes_on_at_once_and_its_opposite_leaves_the_game_to_wait() {
    let (home, game) = with_saved_game();
    let mut other = start(&home, &["+resume"]);
    assert!(other.shows("0 rolls"));
    other.keys("period space");
    let rig = start(&other.close(), &["-resume"]);
    assert_eq!((rig.rules(), rig.phase()), (&game, Phase::Playing));
}

#[test]
fn declining_the_offer_ends_the_game_for_good_and_keeps_its_score() {
    let (home, game) = with_saved_game();
    let mut rig = start(&home, &[]);
    rig.click_on("New Game");
    assert!(rig.shows("0 rolls") && rig.totals() == [game.total as u64]);
    assert!(!start(&rig.close(), &[]).midend().is_offering());
}

#[test]
fn a_crash_loses_only_the_last_moments_and_not_the_score() {
    let home = Home::new();
    let mut rig = start(&home, &[]);
    rig.roll(2);
    rig.wait(4000);
    rig.sync();
    let game = rig.rules().clone();
    rig.roll(1);
    drop(rig);
    let mut rig = start(&home, &[]);
    assert_eq!(rig.rules(), &game);
    rig.keys("n Return");
    assert_eq!(rig.totals(), [game.total as u64]);
}

#[test]
fn runs_that_are_not_live_leave_the_save_and_the_tables_alone() {
    let (home, game) = with_saved_game();
    let saved = home.read(SAVE);
    fs::copy(home.path(SAVE), home.path("copy")).unwrap();
    let runs: [&[&str]; 5] = [
        &["-seed", "1"],
        &["-frames", "9"],
        &["-frames", "9", "-resume"],
        &["-screenshot", "x.png"],
        &["-replay", "~/copy"],
    ];
    for options in runs {
        for ending in ["period", "period space"] {
            let mut rig = start(&home, options);
            rig.keys("Return");
            rig.keys(ending);
            rig.wait(9000);
            assert_eq!(rig.close().read(SAVE), saved, "{options:?}");
        }
    }
    assert_eq!(start(&home, &[]).totals(), [game.total as u64]);
}

#[test]
fn two_running_copies_each_keep_their_game() {
    let (home, game) = with_saved_game();
    let first = start(&home, &["-resume"]);
    let mut second = start(&home, &["-resume"]);
    assert!(first.shows("3 rolls") && second.shows("0 rolls"));
    second.roll(5);
    second.close();
    first.close();
    let both = [(); 2].map(|()| start(&home, &[]));
    assert!(both.iter().any(|it| it.shows("5 rolls")));
    assert!(both.iter().any(|it| *it.rules() == game));
}

#[test]
fn a_damaged_save_is_set_aside_with_a_notice() {
    let damages: [fn(&str) -> String; 3] = [
        |text| text[..text.len() - 9].to_owned(),
        |text| text.replace("[3,", "[4,"),
        |_| String::new(),
    ];
    for damage in damages {
        let (home, _) = with_saved_game();
        let damaged = damage(&home.read(SAVE));
        fs::write(home.path(SAVE), &damaged).unwrap();
        let mut rig = start(&home, &[]);
        assert!(rig.shows("0 rolls") && rig.mentions("the saved game is damaged"));
        assert_eq!(
            fs::read_to_string(home.path(&format!("{SAVE}.damaged"))).unwrap(),
            damaged
        );
        rig.wait(20_000);
        assert!(!rig.mentions("damaged"));
    }
}

#[test]
fn the_save_of_a_later_version_is_left_for_it() {
    let (home, _) = with_saved_game();
    let later = home.read(SAVE).replace("\"rules\":2", "\"rules\":3");
    fs::write(home.path(SAVE), &later).unwrap();
    let mut rig = start(&home, &[]);
    assert!(rig.mentions("cannot be resumed"));
    rig.roll(1);
    assert_eq!(rig.close().read(SAVE), later);
}

#[test]
fn a_save_goes_on_under_its_own_rules_version() {
    let home = Home::new();
    crate::base::files::replace(
        &home.path(SAVE),
        recordings::VERSION_1
            .replace("[1,\"stop\"]\n", "")
            .as_bytes(),
    )
    .unwrap();
    let mut rig = start(&home, &["-resume", "-record", "~/game"]);
    rig.roll(1);
    let outcome = rig.rules().outcome();
    assert!(rig.close().read("game").contains("\"rules\":1"));
    assert_eq!(outcome_of(&home.path("game")), outcome);
}

#[test]
fn a_save_that_fails_is_said_in_the_window() {
    let home = Home::new();
    crate::base::files::replace(&home.path(".local/share/xarcade/saves"), b"").unwrap();
    let mut rig = start(&home, &[]);
    rig.roll(1);
    rig.wait(4000);
    rig.sync();
    assert!(rig.mentions("cannot save the game in"));
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    let cases: [&[&str]; 4] = [
        &["-replay", "f", "-seed", "1"],
        &["-replay", "f", "-record", "g"],
        &["-resume", "-seed", "1"],
        &["-resume", "-replay", "f"],
    ];
    for options in cases {
        let refusal = Home::new().launch::<Toy>(&TABLE, options).err().unwrap();
        assert_eq!(refusal.status(), 2, "{options:?}");
    }
}

#[test]
fn a_save_that_the_system_cannot_read_is_not_taken_for_damaged() {
    let (home, _) = with_saved_game();
    fs::remove_file(home.path(SAVE)).unwrap();
    // A regular file whose first byte gives an I/O error.
    std::os::unix::fs::symlink("/proc/self/mem", home.path(SAVE)).unwrap();
    assert!(start(&home, &[]).mentions("cannot be resumed"));
    assert!(home.path(SAVE).is_symlink());
}
