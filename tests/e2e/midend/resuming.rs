//! A game in progress outlives its process.

use std::time::Duration;

use nix::sys::signal::Signal;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::files::{assert_continues, header};
use super::games::{Game, RECORD, Scoring};
use crate::harness::{App, Desktop, Home, wait_until};

test_each_game!(
    a_terminated_game_is_resumed_finished_and_entered_once,
    a_game_killed_at_random_moments_is_entered_once,
    a_lost_display_saves_the_game,
    two_copies_keep_a_saved_game_each,
    automatic_seeded_and_replayed_runs_leave_the_save_and_the_tables_alone,
    declining_the_offer_ends_the_saved_game_for_good,
);

fn copy(home: &Home, file: &str, name: &'static str) -> &'static str {
    home.write(name, home.read(file));
    name
}

fn end_by(signal: Signal, app: App) {
    app.signal(signal);
    assert_eq!(app.wait().stderr, "");
}

fn a_terminated_game_is_resumed_finished_and_entered_once(game: &Game) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    end_by(Signal::SIGTERM, game.play(&desktop, &[]));
    let first = copy(home, &game.only_save(home), "first");
    let is_entered = matches!(game.scoring, Scoring::OnLeavingToo(_));
    assert_eq!(game.entries(home).len(), usize::from(is_entered));

    let app = game.start(&desktop, &["-resume"]);
    game.make_move(&app);
    game.make_move(&app);
    end_by(Signal::SIGTERM, app);
    let second = copy(home, &game.only_save(home), "second");
    assert_continues(home, second, first);
    let moves = |file| home.count_recorded(file, game.move_name);
    assert!(moves(second) > moves(first));

    let app = game.resume(&desktop);
    game.finish(&app);
    app.close().clean();
    let recording = game.only_finished_game(home);
    assert_continues(home, &recording, second);
    assert_eq!(home.read(RECORD), home.read(&recording));
}

fn a_game_killed_at_random_moments_is_entered_once(game: &Game) {
    let seed = std::env::var("XARCADE_SOAK_SEED").map_or(1, |it| it.parse().unwrap());
    let mut random =
        SplitMix64::seed_from_u64(seed ^ u64::from(crc32fast::hash(game.name.as_ref())));
    // These sleeps choose the moment. Nothing depends on their length.
    let mut kill_within = |milliseconds: u64, app| {
        std::thread::sleep(Duration::from_micros(
            random.random_range(0..milliseconds * 1000),
        ));
        end_by(Signal::SIGKILL, app);
    };
    let desktop = Desktop::new();
    let home = &desktop.home;
    let app = game.play(&desktop, &[]);
    // A real-time game may be saved before it has points.
    let has_all_moves = |save: &String| !home.replay(save).contains("score 0");
    wait_until("an autosave", || {
        home.saves(game.name).iter().any(has_all_moves)
    });
    kill_within(100, app);
    let first = copy(home, &game.only_save(home), "first");

    // In play, on either side of the next autosave; and amid the writes of a clean exit.
    for is_leaving in [false, true, true] {
        let before = home.recorded_actions(&game.only_save(home));
        let app = game.resume(&desktop);
        game.make_move(&app);
        if is_leaving {
            app.signal(Signal::SIGTERM);
        }
        kill_within(if is_leaving { 20 } else { 4000 }, app);
        let save = game.only_save(home);
        assert!(!game.is_ending(&home.replay(&save)));
        assert!(home.recorded_actions(&save).starts_with(&before));
    }

    // Amid the writes of the game's end, after which it is either kept or still saved.
    let app = game.resume(&desktop);
    (game.end)(&app);
    kill_within(20, app);
    // For three seconds a lock file that the kill left behind rightly draws a warning.
    let lock = home.path("scores/xmris.lock");
    let age = || {
        lock.metadata()
            .ok()
            .map(|it| it.modified().unwrap().elapsed().unwrap_or_default())
    };
    wait_until("any lock file to be stale", || {
        age().is_none_or(|it| it.as_secs() >= 3)
    });
    if !home.saves(game.name).is_empty() {
        let _ = std::fs::remove_file(home.path(RECORD));
        let app = game.resume(&desktop);
        game.finish(&app);
        app.close().clean();
    }
    assert_continues(home, &game.only_finished_game(home), first);
}

fn a_lost_display_saves_the_game(game: &Game) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let app = game.play(&desktop, &[]);
    game.make_move(&app);
    desktop.signal_server(Signal::SIGTERM);
    assert_eq!(app.wait().status, Some(1));
    let save = game.only_save(home);
    assert!(!game.is_ending(&home.replay(&save)));
    assert!(home.count_recorded(&save, game.move_name) > 0);
    assert_eq!(home.read(&save), home.read(RECORD));
}

fn two_copies_keep_a_saved_game_each(game: &Game) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    game.play(&desktop, &[]).close().clean();
    let old = copy(home, &game.only_save(home), "old");
    let first = game.resume(&desktop);
    game.make_move(&first);

    // The saved game is taken, so it is not offered to the second.
    let second = game.start(&desktop, &[]);
    game.begin(&second);
    second.close().clean();
    let new = copy(home, RECORD, "new");
    assert_ne!(header(home, new), header(home, old));
    first.close().clean();
    let saves = home.saves(game.name);
    assert_eq!(saves.len(), 2);
    assert_continues(home, &saves[0], old);
    assert_eq!(home.read(&saves[1]), home.read(new));

    // The one that was left last comes first, and its end leaves the other.
    let app = game.resume(&desktop);
    game.finish(&app);
    app.close().clean();
    assert_continues(home, RECORD, old);
    assert_eq!(home.read(&game.only_save(home)), home.read(new));
}

fn automatic_seeded_and_replayed_runs_leave_the_save_and_the_tables_alone(game: &Game) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    game.play(&desktop, &[]).close().clean();
    let kept = || (home.read(&game.only_save(home)), game.entries(home));
    let before = kept();

    for options in [&["-frames", "200"][..], &["-frames", "200", "-resume"]] {
        desktop.run(&game.arguments(&desktop, options)).clean();
        assert_eq!(kept(), before, "{options:?}");
    }
    let seeded = game.play(&desktop, &["-seed", "1"]);
    game.finish(&seeded);
    seeded.close().clean();
    assert_eq!(kept(), before, "-seed");

    let replay = desktop.start(&[game.name, "-replay", RECORD]);
    replay.keys("End");
    replay.close().clean();
    assert_eq!(kept(), before, "-replay");
}

fn declining_the_offer_ends_the_saved_game_for_good(game: &Game) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    game.play(&desktop, &[]).close().clean();
    let (saved, entries) = (home.read(&game.only_save(home)), game.entries(home));

    game.start(&desktop, &[]).close().clean();
    assert_eq!(home.read(&game.only_save(home)), saved, "left unanswered");

    let app = game.start(&desktop, &[]);
    app.keys("alt+n");
    wait_until("the save to go", || home.saves(game.name).is_empty());
    app.close().clean();
    assert_eq!(game.entries(home).len(), entries.len());
    assert_eq!(home.read(&home.recent_games(game.name)[0]), saved);
}

#[test]
fn a_game_lost_under_frames_enters_no_table() {
    let desktop = Desktop::new();
    let options = [
        "wbtris", "-level", "20", "-frames", "500", "-record", RECORD,
    ];
    desktop.run(&options).clean();
    assert!(desktop.home.replay(RECORD).starts_with("game over"));
    assert!(super::games::WBTRIS.entries(&desktop.home).is_empty());
}

#[test]
fn resume_is_refused_with_an_option_that_makes_another_game() {
    let desktop = Desktop::new();
    for other in [&["-seed", "1"][..], &["-replay", RECORD], &["-autoplay"]] {
        let output = desktop.run(&[&["xmris", "-resume"], other].concat());
        let is_explained = output.stderr.contains("-resume cannot be used with");
        assert!(output.status == Some(2) && is_explained, "{output:?}");
    }
}
