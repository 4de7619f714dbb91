//! Files that an earlier version wrote, and that every later one must take up.

use super::files::assert_continues;
use super::games::{Game, XMINESWEEP};
use crate::harness::{DATA, Desktop, project_file};

test_each_game!(a_stored_save_is_resumed_under_its_own_rules);

/// Makes a fixture the game's saved game, and gives the fixture's path.
fn install(desktop: &Desktop, game: &Game, fixture: &str) -> String {
    let fixture = project_file(&format!("tests/fixtures/{fixture}.rec"));
    let slot = format!("{DATA}/saves/{}/1.rec", game.name);
    desktop.home.write(&slot, std::fs::read(&fixture).unwrap());
    fixture
}

fn a_stored_save_is_resumed_under_its_own_rules(game: &Game) {
    let desktop = Desktop::new();
    let fixture = install(&desktop, game, &format!("saves/{}", game.name));
    // The options ask for other rules than the fixture's.
    let app = game.start(&desktop, &["-resume"]);
    game.make_move(&app);
    game.make_move(&app);
    app.close().clean();
    let save = game.only_save(&desktop.home);
    assert!(!game.is_ending(&desktop.home.replay(&save)));
    assert_continues(&desktop.home, &save, &fixture);
}

#[test]
fn a_minesweeper_recording_of_rules_2_keeps_its_time_to_a_tenth() {
    let desktop = Desktop::new();
    let fixture = install(&desktop, &XMINESWEEP, "recordings/minesweep-rules-2");
    assert_eq!(
        desktop.home.replay(&fixture),
        "won after 5 s on 4 x 3, 3 mines: 9 exposed, 3 marked\n"
    );
    // Only a table shows tenths, and a saved game that is won enters one at once.
    XMINESWEEP.start(&desktop, &["-resume"]).close().clean();
    assert_eq!(XMINESWEEP.entries(&desktop.home)[0]["tenths"], 54);
}
