//! X-Wins.

mod review;
mod two_users;

use crate::harness::{App, Desktop, Home, Image, project_file, wait_until};
use crate::keyboard::columns_played;

const PEOPLE: [&str; 4] = ["xwins", "+welcome", "-player2", "human"];
const CELL: i32 = 64;
/// From the lowest cells to the foot of the stage.
const FOOT: i32 = 80;
/// The move list and its margin, to the right of the board.
pub const PANEL: i32 = 264;
const STAGE: u32 = 0x0e1630;
const BUTTON_ROW: i32 = 58;
const WHITE: u32 = 0xffffff;

/// The middle of a cell of the standard board.
fn middle(image: &Image, column: i32, row: i32) -> (i32, i32) {
    let x = (image.width - PANEL) / 2 + (column - 3) * CELL;
    let last_row = (0..image.height).rfind(|&y| image.at(0, y) == STAGE);
    let foot = last_row.map_or(image.height, |y| y + 1);
    (x, foot - FOOT - row * CELL - CELL / 2)
}

/// The red stones and the yellow ones, by a pixel beside the emblem.
fn stones(image: &Image) -> [usize; 2] {
    let mut counts = [0; 2];
    for (column, row) in (0..7).flat_map(|column| (0..6).map(move |row| (column, row))) {
        let (x, y) = middle(image, column, row);
        let [_, red, green, _] = image.at(x + 10, y + 10).to_be_bytes();
        if red > 0xb0 {
            counts[usize::from(green > 0x90)] += 1;
        }
    }
    counts
}

fn has_halo(image: &Image, column: i32, row: i32) -> bool {
    let (x, y) = middle(image, column, row);
    image.at(x + 27, y) == WHITE
}

/// Closes the game and replays what it recorded.
fn outcome(desktop: &Desktop, app: App) -> String {
    app.close().clean();
    desktop.home.replay("game")
}

#[test]
fn a_whole_game_by_mouse() {
    let desktop = Desktop::with_openbox();
    let app = desktop.start(&[&PEOPLE[..], &["-record", "game"]].concat());
    let board = app.image();
    for (column, row) in [(0, 5), (0, 0), (1, 3), (1, 2), (6, 0)] {
        let (x, y) = middle(&board, column, row);
        app.click(1, x, y);
    }
    app.wait_for_image("five stones", |image| stones(image) == [3, 2]);
    app.click(1, board.width * 3 / 14, BUTTON_ROW);
    app.wait_for_image("Back", |image| stones(image) == [2, 2]);
    for (column, row) in [(2, 4), (2, 2), (3, 4)] {
        let (x, y) = middle(&board, column, row);
        app.click(1, x, y);
    }
    app.wait_for_image("the winning row", |image| {
        (0..4).all(|column| has_halo(image, column, 0))
    });
    assert!(outcome(&desktop, app).contains("red won, stones 7; tally: red 1, yellow 0"));
}

#[test]
fn a_double_click_plays_one_stone() {
    let desktop = Desktop::new();
    let app = desktop.start(&[&PEOPLE[..], &["-record", "game"]].concat());
    let (x, y) = middle(&app.image(), 3, 3);
    app.point_at(x, y);
    desktop.xdotool("click --repeat 2 --delay 1 1 key 1");
    assert_eq!(columns_played(app), [4, 1]);
}

#[test]
fn a_whole_game_by_keys() {
    let desktop = Desktop::new();
    let app = desktop.start(&[&PEOPLE[..], &["-record", "game"]].concat());
    app.keys("Home space Right Return 1 2 Left Down 2 End space 2");
    app.wait_for_image("the winning row", |image| {
        (0..4).all(|row| has_halo(image, 1, row))
    });
    app.keys("ctrl+q");
    app.wait().clean();
    assert!(desktop.home.replay("game").contains("yellow won, stones 8"));
}

#[test]
fn the_computer_replies_on_a_thread_that_then_ends() {
    let desktop = Desktop::new();
    // A seeded game is not saved, which would take another thread.
    let app = desktop.start(&["xwins", "+welcome", "-seed", "1", "-record", "game"]);
    assert_eq!(app.status("Threads"), 1);
    app.keys("4");
    app.wait_for_image("the reply", |image| stones(image) == [1, 1]);
    wait_until("the search's thread to end", || app.status("Threads") == 1);
    app.wait_until_still();
    assert!(outcome(&desktop, app).contains("red to move, stones 2"));
}

#[test]
fn buttons_and_closing_are_safe_while_it_thinks() {
    let desktop = Desktop::new();
    let board = ["-columns", "20", "-rows", "20", "-run", "6"];
    let app =
        desktop.start(&[&["xwins", "+welcome", "-lookahead", "perfect"], &board[..]].concat());
    app.keys("1 b 2 s s h n h 3 h F1");
    app.dialog("Online help");
    app.keys("Escape n 5");
    wait_until("a search", || app.status("Threads") > 1);
    app.close().clean();
}

#[test]
fn preferences_are_saved_and_found_again() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xwins"]);
    app.dialog("Welcome");
    let standard = app.image().width;
    app.keys("d Return p");
    app.dialog("Preferences");
    app.keys("End h Right Right r Right s");
    app.wait_for_image("a wider board", |image| image.width > standard);
    app.close().clean();

    let listing = desktop.run(&["xwins", "-resources"]).clean();
    let words = listing.split_whitespace().collect::<Vec<_>>().join(" ");
    for setting in [
        "lookahead: perfect",
        "columns: 9",
        "run: 5",
        "welcome: false",
    ] {
        assert!(words.contains(setting), "{setting} in {listing}");
    }
    let app = desktop.start(&["xwins"]);
    assert!(app.image().width > standard);
    app.keys("p");
    app.dialog("Preferences");
}

#[test]
fn the_locale_picks_a_catalog_and_a_users_own_wins() {
    let desktop = Desktop::new();
    let own = "share/xarcade/catalogs/xwins.de_AT.toml";
    desktop.home.write(own, "welcome_title = \"Servus\"\n");
    for (locale, title) in [
        ("de_DE.UTF-8", "Willkommen"),
        ("it_IT", "benvenuto"),
        ("de_AT", "Servus"),
    ] {
        let mut command = desktop.command(&["xwins"]);
        command.env("LANG", locale);
        let app = App::start(&desktop, command);
        app.dialog(title);
        app.close().clean();
    }
}

#[test]
fn a_catalogs_letters_outrank_the_english_ones() {
    let desktop = Desktop::new();
    let french = "back = '_Annuler'\nanalysis = 'Anal_yse'\nnew_game = 'Новая игра'";
    (desktop.home).write("share/xarcade/catalogs/xwins.fr.toml", french);
    let app = desktop.start(&[&PEOPLE[..], &["-xnllanguage", "fr", "-record", "game"]].concat());
    app.keys("1 1 1 a b 7");
    app.wait_for_image("two stones, one at the right", |image| {
        let (x, y) = middle(image, 6, 0);
        stones(image) == [1, 1] && image.at(x, y) == WHITE
    });
    assert!(outcome(&desktop, app).contains("stones 2"));
}

#[test]
fn a_catalogs_faults_are_named_by_line_and_the_game_goes_on() {
    let desktop = Desktop::new();
    let long = "x".repeat(20_000);
    let faulty = format!("wins = '{{nom}}'\n\nswap = '交換'\nhelp = '{long}'\nhlep = ''\nok = 1\n");
    (desktop.home).write("share/xarcade/catalogs/xwins.ja.toml", faulty);
    let output = desktop.run(&["xwins", "-xnllanguage", "ja", "-screenshot", "shot.png"]);
    let faults = output
        .stderr
        .lines()
        .map(|line| line.split_once(".toml:").unwrap().1);
    assert_eq!(
        Vec::from_iter(faults),
        [
            "1: wins: this message has no {nom}",
            "3: swap: the fonts have no '交' (U+4EA4)",
            "4: help: expected at most 55 letters",
            "5: hlep: there is no such message",
            "6: ok: expected text in quotes",
        ]
    );
    assert!(desktop.home.path("shot.png").exists());
}

#[test]
fn a_saved_run_gives_way_to_a_smaller_board_in_silence() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xwins", "+welcome", "-columns", "12"]);
    app.keys("p");
    app.dialog("Preferences");
    app.keys("r End s");
    app.wait_for_no_dialog();
    app.close().clean();
    let app = desktop.start(&[&PEOPLE[..], &["-record", "game"]].concat());
    app.keys("1");
    app.wait_for_image("a stone", |image| stones(image) == [1, 0]);
    app.close().clean();
    assert!(desktop.home.read("game").contains("\"run\":7"));
}

#[test]
fn the_stored_recording_still_ends_as_it_did() {
    let fixture = project_file("tests/fixtures/recordings/xwins-match.rec");
    let outcome = Home::new().replay(&fixture);
    assert!(
        outcome.contains("yellow won, stones 7; tally: red 0, yellow 1, drawn 0"),
        "{outcome}"
    );
}

#[test]
fn the_stored_recordings_of_rules_2_still_end_as_they_did() {
    for (name, ending) in [
        ("position", "red won, stones 7; tally: red 1, yellow 0"),
        ("two-users", "red won, stones 7; tally: red 1, yellow 0"),
    ] {
        let fixture = project_file(&format!("tests/fixtures/recordings/xwins-{name}.rec"));
        let outcome = Home::new().replay(&fixture);
        assert!(outcome.contains(ending), "{outcome}");
    }
}

#[test]
fn the_memory_of_a_search_is_given_back() {
    const IDLE_KB: u64 = 4096;
    let desktop = Desktop::new();
    let app = desktop.start(&[&PEOPLE[..], &["-lookahead", "9", "-threads", "1"]].concat());
    for stone in 1..=4 {
        app.keys("h 4");
        app.wait_for_image("the stone", |it| stones(it).iter().sum::<usize>() == stone);
        app.keys("h");
    }
    wait_until("the memory to be given back", || {
        app.status("RssAnon") < IDLE_KB
    });
    app.close().clean();
}
