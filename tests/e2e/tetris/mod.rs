//! WBTRIS, played with real keys.

mod editor;
mod modes;

use nix::sys::signal::Signal;

use crate::harness::{App, Desktop, Home, Image, project_file, sample, wait_until};

const FLOOR: i32 = 22;
const SQUARE: &str = "0000\n0110\n0110\n0000\n";

/// The column and row of each block in a lace window, known by its black edge.
fn blocks(image: &Image) -> Vec<(i32, i32)> {
    let cells = (0..=FLOOR).flat_map(|row| (0..10).map(move |column| (column, row)));
    cells
        .filter(|(column, row)| image.at(223 + 18 * column + 5, 9 + 16 * row) == 0)
        .collect()
}

#[track_caller]
fn wait_for_blocks(app: &App, what: &str, suit: impl Fn(&[(i32, i32)]) -> bool) -> Vec<(i32, i32)> {
    blocks(&app.wait_for_image(what, |image| suit(&blocks(image))))
}

/// With nothing but squares, an unseeded game can be played blind.
fn start_with_squares<'a>(desktop: &'a Desktop, arguments: &[&str]) -> App<'a> {
    desktop.home.write("squares.dat", SQUARE.repeat(7));
    desktop.start(&[&["wbtris", "TF=squares.dat"], arguments].concat())
}

/// Drops the first piece, and waits for the second.
pub fn land_a_piece(app: &App) {
    app.keys("Return");
    wait_for_blocks(app, "the second piece", |it| {
        it.len() == 8 && it[7].1 == FLOOR && it[0].1 < 12
    });
}

/// Starts a game at level 20, which loses itself, and waits for the `-record` of its end.
fn lose(app: &App) {
    app.keys("a");
    wait_until("the game to be lost", || {
        app.desktop.home.read("game").contains("game over")
    });
}

fn scores(home: &Home) -> String {
    home.run(&["wbtris", "-scores", "+display"]).clean()
}

#[test]
fn clear_lines_pause_lose_give_a_name_and_find_it_in_the_scores() {
    let desktop = Desktop::new();
    let app = start_with_squares(&desktop, &["-record", "game"]);
    let moves = [
        "Left Left Left Left",
        "Left Left",
        "Up",
        "Right Right",
        "Right Right Right Right",
    ];
    for (keys, on_floor) in moves.into_iter().zip([2, 4, 6, 8, 0]) {
        app.keys(&format!("{keys} Return"));
        wait_for_blocks(&app, "the next piece", |blocks| {
            let floor = blocks.iter().filter(|it| it.1 == FLOOR).count();
            floor == on_floor && blocks.len() == 2 * floor + 4 && blocks[0].1 < 12
        });
    }
    let preview_of = |image: &Image| image.crop(50, 20, 120, 66).colours().len();
    app.click(1, 35, 403);
    app.wait_for_image("the pause", |image| preview_of(image) == 1);
    app.keys("s");
    app.dialog("Statistic");
    app.keys("x p");
    app.wait_for_image("play", |image| preview_of(image) > 1);
    wait_until("the game to be lost", || {
        app.keys("Return");
        desktop.home.path("game").exists()
    });
    app.dialog("Name");
    app.keys("A slash b alt+o h");
    app.dialog("Scores");
    app.keys("x Escape");
    app.dialog("Quit");
    app.keys("y");
    app.wait().clean();

    let listing = scores(&desktop.home);
    let entry: Vec<_> = listing.lines().nth(2).unwrap().split_whitespace().collect();
    assert!(listing.starts_with("Personal best: own data"), "{listing}");
    assert_eq!(
        (&entry[..4], entry[5]),
        (&["1.", "20", "2", "0"][..], "A/b")
    );
    let outcome = desktop.home.replay("game");
    assert!(
        outcome.contains("game over: score 20, lines 2"),
        "{outcome}"
    );
}

#[test]
fn a_held_key_goes_equally_far_whatever_the_desktop_repeats() {
    let desktop = Desktop::new();
    for setting in [&["r", "off"][..], &["r", "on", "r", "rate", "20", "100"]] {
        desktop.tool("xset", setting);
        for (delay, column) in [("100", 0), ("60000", 3)] {
            let app = start_with_squares(&desktop, &["-repeatdelay", delay, "+resume"]);
            desktop.xdotool("keydown Left");
            let row =
                wait_for_blocks(&app, "the move", |it| it.len() == 4 && it[0].0 == column)[0].1;
            let later = wait_for_blocks(&app, "two more rows", |it| {
                it.len() == 4 && it[0].1 > row + 1
            });
            desktop.xdotool("keyup Left");
            assert_eq!(later[0].0, column, "{setting:?}");
            app.close().clean();
        }
    }
}

#[test]
fn a_lost_game_enters_the_shared_table_under_its_login_whatever_the_name() {
    let desktop = Desktop::new();
    let app = desktop.start(&["wbtris", "level", "20", "NAME", "A B", "-record", "game"]);
    lose(&app);
    app.close().clean();
    let listing = desktop.home.run(&["wbtris", "-json", "+display"]).clean();
    let listing: serde_json::Value = serde_json::from_str(&listing).unwrap();
    let (table, entry) = (&listing["tables"][0], &listing["tables"][0]["entries"][0]);
    assert_eq!([&table["table"], &entry["name"]], ["all-time", "A B"]);
    assert_eq!(
        [&entry["level"], &entry["uid"]],
        [20, nix::unistd::getuid().as_raw()]
    );
}

#[test]
fn the_variable_names_a_file_in_the_original_format() {
    let desktop = Desktop::new();
    let mut command = desktop.command(&["wbtris", "LEVEL=20", "N=AC/DC", "-record", "game"]);
    command.env("WBTRIS", "amiga");
    let app = App::start(&desktop, command);
    lose(&app);
    app.close().clean();
    let file = desktop.home.read("amiga");
    let lines: Vec<_> = file.lines().collect();
    assert!(
        lines[0].starts_with("1/AC|DC/") && lines[0].ends_with("/0/20"),
        "{file}"
    );
    assert_eq!(lines[9..], ["10/.../0/0/0"]);
}

#[test]
fn a_score_file_in_the_current_directory_is_used_and_cannot_expire() {
    let home = Home::new();
    let fixture = std::fs::read(project_file("tests/fixtures/tetris/WBTRIS.scores")).unwrap();
    let path = home.write("WBTRIS.scores", &fixture);
    assert!(scores(&home).contains("1250       31        3  Zoë"));
    let refusal = home.run(&["wbtris", "-expire", "1day", "+display"]);
    assert!(
        refusal.status == Some(1) && refusal.stderr.contains("no dates"),
        "{refusal:?}"
    );
    assert_eq!(std::fs::read(path).unwrap(), fixture);
}

#[test]
fn however_a_game_ends_its_score_is_entered_once() {
    fn answer(app: &App, keys: &str, title: &str, reply: &str) {
        app.keys(keys);
        app.dialog(title);
        app.keys(reply);
    }
    fn restart(app: App, keys: &str, reply: &str) {
        answer(&app, keys, "End this game?", reply);
        wait_for_blocks(&app, "the new game", |it| it.len() == 4);
        app.close().clean();
    }
    let desktop = Desktop::new();
    let start = |name| {
        let app = start_with_squares(&desktop, &["LEVEL=1", "NAME", name, "+resume"]);
        land_a_piece(&app);
        app
    };
    start("Closed").close().clean();
    let app = start("Escaped");
    answer(&app, "Escape", "Quit", "y");
    app.wait().clean();
    let app = start("Signalled");
    app.signal(Signal::SIGTERM);
    app.wait();
    // New Game shows the scores, which `x` closes.
    restart(start("Restarted"), "n", "alt+e x Left");
    restart(start("Changed"), "o Right alt+o", "alt+e Left");
    let app = start_with_squares(&desktop, &["LEVEL=20", "+resume"]);
    app.keys("a");
    app.dialog("Name");
    app.close().clean();

    let listing = scores(&desktop.home);
    for entry in [
        "Closed",
        "Escaped",
        "Signalled",
        "Restarted",
        "Changed",
        " 220 ",
    ] {
        assert_eq!(listing.matches(entry).count(), 1, "{entry}: {listing}");
    }
}

#[test]
fn a_game_with_no_points_or_cut_short_by_frames_enters_no_table() {
    let desktop = Desktop::new();
    desktop.start(&["wbtris"]).close().clean();
    desktop
        .run(&["wbtris", "LEVEL=20", "-frames", "30"])
        .clean();
    assert_eq!(scores(&desktop.home), "No scores yet.\n");
}

#[test]
fn options_are_remembered() {
    let desktop = Desktop::with_openbox();
    let app = desktop.start(&["wbtris"]);
    app.focus();
    app.keys("o");
    app.dialog("Options");
    app.keys("Right Right r Down alt+n J o Escape");
    app.wait_for_image("the wider window", |image| image.width > 412);
    app.close().clean();
    let saved = desktop.home.read(".config/xarcade/wbtris.toml");
    assert_eq!(
        saved,
        "version = 1\nlevel = 2\nmodern = true\nplayer = \"Jo\"\n"
    );
    assert!(desktop.start(&["wbtris"]).image().width > 412);
}

#[test]
fn raw_codes_bind_keys_and_the_edges_place_the_window() {
    let desktop = Desktop::new();
    let app = start_with_squares(
        &desktop,
        &["R=0X22", "left=40", "-xrm", "WBTris.TOPEDGE: 25"],
    );
    app.keys("Right d d");
    wait_for_blocks(&app, "the move", |it| it.len() == 4 && it[0].0 == 6);
    let place = app.geometry();
    assert_eq!((place.x, place.y), (40, 25));
}

#[test]
fn a_low_screen_gets_nolace_and_one_too_small_a_message() {
    let desktop = Desktop::sized(640, 256);
    let image = desktop.start(&["wbtris"]).image();
    assert_eq!((image.width, image.height), (447, 236));
    let refusal = desktop.run(&["wbtris", "-lace"]);
    assert!(
        refusal.status == Some(1) && refusal.stderr.contains("screen is too small"),
        "{refusal:?}"
    );
}

#[test]
fn frames_count_the_ticks_of_the_rules() {
    let desktop = Desktop::new();
    desktop.home.write("squares.dat", SQUARE.repeat(7));
    for (frames, row) in [("40", 1), ("41", 2)] {
        let image = desktop.screenshot(&["wbtris", "TF=squares", "-frames", frames]);
        assert_eq!(blocks(&image)[0], (4, row));
    }
}

#[test]
fn tile_files_are_checked_printed_and_refused_with_their_cause() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.write("good.dat", format!("{}; 1 more\n", SQUARE.repeat(7)));
    let check = home.run(&["check", "good.dat"]);
    assert_eq!(
        (check.status, &*check.stdout),
        (
            Some(0),
            "good.dat: 7 pieces, of 4, 4, 4, 4, 4, 4, 4 cells\n"
        )
    );
    assert!(check.stderr.contains("good.dat:29: too many digits"));
    assert_eq!(
        home.run(&["check", "--print", "good.dat"]).stdout,
        [SQUARE; 7].join("\n")
    );

    home.write("short.dat", SQUARE);
    home.write("empty.dat", "0".repeat(112));
    for (file, cause) in [
        ("short.dat", "too few digits"),
        ("empty.dat", "piece 1 is empty"),
        ("absent.dat", "o such"),
    ] {
        for output in [
            home.run(&["check", file]),
            desktop.run(&["wbtris", "TF", file]),
        ] {
            let names_it = output.stderr.contains(file) && output.stderr.contains(cause);
            assert!(output.status == Some(1) && names_it, "{output:?}");
        }
    }
}

#[test]
fn the_original_tile_file_plays() {
    let Some(path) = sample("tiles/Tiles.dat") else {
        return;
    };
    let desktop = Desktop::new();
    let app = desktop.start(&[
        "wbtris",
        "LEVEL=20",
        "-seed",
        "1",
        "TF",
        path.to_str().unwrap(),
        "-record",
        "game",
    ]);
    lose(&app);
    app.close().clean();
    assert_eq!(scores(&desktop.home), "No scores yet.\n");
}

#[test]
fn the_stored_recordings_keep_their_outcomes() {
    for (name, outcome) in [
        (
            "original",
            "game over: score 139, lines 13, level 1, blocks 70",
        ),
        (
            "modern",
            "game over: score 650, lines 11, level 5, blocks 70",
        ),
        (
            "sprint",
            "game over: score 8664, lines 40, level 1, blocks 20",
        ),
        (
            "marathon",
            "game over: score 14424, lines 32, level 4, blocks 60",
        ),
    ] {
        let file = project_file(&format!("tests/fixtures/tetris/{name}.recording"));
        let printed = Home::new().replay(&file);
        assert!(printed.contains(outcome), "{printed}");
    }
}
