//! `-record`, the score browser and the replay viewer.

use serde_json::Value;

use super::files::header;
use super::games::{Game, RECORD, XMINESWEEP};
use crate::harness::{App, Desktop, wait_until};

test_each_game!(
    an_idle_game_never_replaces_a_recording,
    a_row_of_the_browser_is_copied_watched_and_played_on,
);

fn an_idle_game_never_replaces_a_recording(game: &Game) {
    let desktop = Desktop::new();
    desktop.home.write(RECORD, "precious");
    game.start(&desktop, &[]).close().clean();
    desktop
        .run(&game.arguments(&desktop, &["-frames", "100"]))
        .clean();
    assert_eq!(desktop.home.read(RECORD), "precious");
    assert_eq!(desktop.home.saves(game.name), [""; 0]);
}

fn open_browser(game: &Game, app: &App) {
    app.keys(game.scores_key);
    app.dialog("");
    // The tables are read by another thread.
    app.wait_until_still();
}

fn a_row_of_the_browser_is_copied_watched_and_played_on(game: &Game) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let app = game.play(&desktop, &[]);
    game.finish(&app);
    app.close().clean();
    let recording = game.only_finished_game(home);
    let entries = game.entries(home);
    std::fs::remove_file(home.path(RECORD)).unwrap();

    let app = game.start(&desktop, &[]);
    let height = app.image().height;
    open_browser(game, &app);
    app.keys("Down alt+c");
    app.dialog("Save a copy");
    app.keys("c o p y Return");
    wait_until("the copy", || home.read("copy") == home.read(&recording));
    app.keys("Return alt+w");
    app.wait_for_image("the viewer's bar", |image| image.height > height);
    app.keys("Escape");
    app.wait_for_image("the live game", |image| image.height == height);

    open_browser(game, &app);
    app.keys("alt+r Down Return");
    app.wait_for_image("the viewer's bar", |image| image.height > height);
    app.keys("space Home Return");
    app.wait_for_image("the game to play on", |image| image.height == height);
    game.make_move(&app);
    game.finish(&app);
    app.close().clean();
    assert_eq!(header(home, RECORD), header(home, &recording));
    assert_eq!(game.entries(home), entries);
}

#[test]
fn a_minesweeper_recording_holds_the_time_in_the_table() {
    let (game, desktop) = (&XMINESWEEP, Desktop::new());
    let home = &desktop.home;
    let app = game.play(&desktop, &[]);
    wait_until("an autosave", || !home.saves(game.name).is_empty());
    app.close().clean();
    let app = game.resume(&desktop);
    app.keys("--delay 150 Up Down");
    game.finish(&app);
    app.close().clean();

    let add = |time: u64, action: Value| match action["tenths"].as_u64() {
        Some(tenths) => time / 10 * 10 + tenths,
        None if action == "tick" => time / 10 * 10 + 10,
        None => time,
    };
    let actions = home.recorded_actions(&game.only_finished_game(home));
    let recorded = actions.into_iter().fold(0, add);
    assert!(recorded >= 30, "the time before the resume counts");
    assert_eq!(game.entries(home)[0]["tenths"], recorded);
}
