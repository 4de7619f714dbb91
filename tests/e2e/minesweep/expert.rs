//! The standard rules, practice, game IDs, statistics, chances and large fields.

use super::*;
use crate::harness::{DATA, wait_for};

/// By the standard rules, its mines after a first click in the middle include [`BEGINNER_MINE`].
const BEGINNER: [&str; 5] = ["-preset", "beginner", "-seed", "1", "-standard"];
const BEGINNER_ID: &str = "9x9-10-s3skq";
/// From the middle.
const BEGINNER_MINE: &str = "Home space";
/// The first click, in the middle, leaves only the mines covered.
const SURE_WIN: [&str; 4] = ["xminesweep", "-standard", "-preset", "4x3-3"];

const TEXT: u32 = 0x24272e;
const SAFEST: u32 = 0xffc93c;
const RISK: u32 = 0xc9d8f0;

fn start<'a>(desktop: &'a Desktop, options: &[&str]) -> App<'a> {
    desktop.start(&[&["xminesweep", "-record", "game.rec"], options].concat())
}

fn outcome(app: App) -> String {
    let home = &app.desktop.home;
    app.close().clean();
    home.replay("game.rec")
}

#[track_caller]
fn wait_for_colour(app: &App, colour: u32, is_there: bool) -> Image {
    app.wait_for_image("a change of colour", |it| {
        (it.count(colour) > 0) == is_there
    })
}

/// The status line, or the one below it.
fn line(image: &Image, from_bottom: i32) -> Image {
    image.crop(0, image.height - 24 * from_bottom, 320, 24)
}

fn selection(desktop: &Desktop, name: &str, target: &str) -> String {
    desktop.tool("xclip", &["-o", "-selection", name, "-t", target])
}

#[test]
fn standard_wins_enter_their_own_table_and_the_statistics_from_two_copies() {
    let desktop = Desktop::new();
    let copies = [(); 2].map(|()| desktop.start(&SURE_WIN));
    for app in &copies {
        app.focus();
        app.keys("space ctrl+n Right Left Return");
    }
    let statistics = || (desktop.home).read(&format!("{DATA}/statistics/xminesweep.toml"));
    wait_until("four wins", || statistics().contains("games = 4"));
    assert!(statistics().contains("4x3-3-standard]\ngames = 4\nwins = 4\nstreak = 4\n"));
    copies[1].keys("s");
    copies[1].dialog("Statistics");
    copies.into_iter().for_each(|app| drop(app.close().clean()));
    let listing = desktop.run(&["xminesweep", "-scores"]).clean();
    assert!(listing.contains("3 mines, standard rules"), "{listing}");
    let verdicts = (desktop.home).run(&["scores", "verify", "--game", "xminesweep"]);
    assert_eq!(verdicts.clean(), "xminesweep: 1 verified\n");
}

#[test]
fn the_rules_menu_changes_the_rules_and_their_name_for_good() {
    let desktop = Desktop::new();
    let name = |image: &Image| image.crop(image.width - 120, 0, 120, 24);
    let app = start(&desktop, &[]);
    let original = name(&app.image());
    app.keys("alt+l s");
    app.wait_for_image("another name", |image| name(image) != original);
    app.close().clean();
    let app = start(&desktop, &[]);
    app.keys("space");
    app.close().clean();
    assert!(desktop.home.read("game.rec").contains("\"standard\""));
}

#[test]
fn a_standard_loss_keeps_safe_cells_covered_and_shows_its_figures_and_can_be_undone() {
    let desktop = Desktop::new();
    let app = start(&desktop, &BEGINNER);
    assert_eq!(line(&app.image(), 1).count(TEXT), 0);
    app.keys(&format!("space {BEGINNER_MINE}"));
    let lost = wait_for_colour(&app, BLAST, true);
    assert!(lost.count(COVER) > 0 && line(&lost, 1).count(TEXT) > 0);
    app.keys("ctrl+z");
    wait_for_colour(&app, BLAST, false);
    app.keys("ctrl+y");
    wait_for_colour(&app, BLAST, true);
    app.keys("ctrl+z");
    assert!(outcome(app).starts_with("unfinished"));
}

#[test]
fn a_win_after_an_undo_enters_no_table() {
    let desktop = Desktop::new();
    let app = start(&desktop, &SURE_WIN[1..]);
    app.keys("q ctrl+z space");
    assert!(outcome(app).starts_with("won"));
    let listing = desktop.run(&["xminesweep", "-scores"]).clean();
    assert!(!listing.contains("4 x 3"), "{listing}");
}

#[test]
fn the_same_field_again_has_the_same_opening_and_mines() {
    let desktop = Desktop::new();
    let app = start(&desktop, &BEGINNER);
    app.keys(&format!("space {BEGINNER_MINE}"));
    wait_for_colour(&app, BLAST, true);
    app.keys("F3");
    wait_for_colour(&app, BLAST, false);
    // The keys that were just in use are still held back.
    app.keys("Left Left Left Left Return");
    let lost = outcome(app);
    assert!(
        lost.starts_with("exploded") && lost.ends_with("55 exposed, 0 marked, a repeated field\n"),
        "{lost}"
    );
}

#[test]
fn a_game_id_is_copied_to_both_selections_and_gives_a_friend_the_field() {
    let desktop = Desktop::new();
    let own = start(&desktop, &BEGINNER);
    own.keys("space alt+f p");
    wait_until("the ID to be copied", || {
        let mut xclip = desktop.home.program("xclip");
        xclip.args(["-o", "-display", &desktop.name]);
        xclip.output().unwrap().status.success()
    });
    for name in ["clipboard", "primary"] {
        let targets = selection(&desktop, name, "TARGETS");
        for target in ["UTF8_STRING", "STRING"] {
            assert!(targets.lines().any(|it| it == target), "{targets}");
            assert_eq!(selection(&desktop, name, target), BEGINNER_ID);
        }
    }

    let expected = "on 9 x 9, 10 mines: 55 exposed, 0 marked, a repeated field";
    let pasted = start(&desktop, &["-preset", "beginner"]);
    pasted.keys("ctrl+g");
    let dialog = pasted.dialog("Game ID");
    let ink = dialog.image().count(TEXT);
    pasted.keys("ctrl+v");
    dialog.wait_for_image("the paste", |image| image.count(TEXT) != ink);
    wait_until("the ID to be taken", || {
        pasted.keys("Return");
        !pasted.has_dialog()
    });
    pasted.keys(BEGINNER_MINE);
    let lost = outcome(pasted);
    assert!(
        lost.starts_with("exploded") && lost.contains(expected),
        "{lost}"
    );

    let given = start(&desktop, &["-game", BEGINNER_ID]);
    given.keys(BEGINNER_MINE);
    let lost = outcome(given);
    assert!(
        lost.starts_with("exploded") && lost.contains(expected),
        "{lost}"
    );
}

#[test]
fn a_mistyped_or_contradicted_game_id_is_refused() {
    for (options, cause) in [
        (&["9x9-10-s3skr"][..], "expected a game ID"),
        (&[BEGINNER_ID, "-modern"], "an ID has its own"),
        (&[BEGINNER_ID, "-preset", "expert"], "an ID has its own"),
        (&[BEGINNER_ID, "-seed", "1"], "cannot be used with -seed"),
    ] {
        let command = ["xminesweep", "+display", "-resources", "-game"];
        let output = Home::new().run(&[&command, options].concat());
        assert!(
            output.status == Some(2) && output.stderr.contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn with_nothing_to_prove_the_hint_lights_the_safest_cell() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, 1, &[]);
    // A 1 at the edge leaves one chance in five beside it, and one in eight elsewhere.
    game.click(LEFT, (0, 2));
    game.app.keys("h");
    game.wait_for_colour((0, 1), RISK);
    game.wait_for_colour((5, 0), SAFEST);
}

#[test]
fn a_click_that_slides_opens_the_next_cell_by_the_standard_rules() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, 1, &["-standard"]);
    let (x, y) = Game::middle_of((1, 1));
    game.app.point_at(x, y);
    desktop.xdotool("mousedown 1 mousemove_relative 15 0 mouseup 1");
    game.quit();
    assert!(
        desktop
            .home
            .read("game.rec")
            .contains(r#"{"expose":[2,1]}"#)
    );
}

#[test]
fn the_number_2_has_the_colour_of_the_rules_or_of_its_resource() {
    let colours = [0xb01fa8, 0x108030, 0x00008b];
    let resource = ["-standard", "-xrm", "XMinesweep.number2Color: dark blue"];
    let desktop = Desktop::new();
    for (options, colour) in [&["+modern"][..], &["-standard"], &resource]
        .into_iter()
        .zip(colours)
    {
        let app = start(&desktop, &[&BEGINNER[..4], options].concat());
        app.keys("space Left space");
        let image = wait_for_colour(&app, colour, true);
        assert!(
            colours
                .iter()
                .all(|&it| it == colour || image.count(it) == 0)
        );
    }
}

#[test]
fn the_original_rules_speak_up_once_every_safe_cell_is_open() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, 1, &[]);
    game.click(RIGHT, MINES[0]);
    game.wait_for_colour(MINES[0], FLAG);
    let playing = line(&game.app.image(), 2);
    let cells = (0..5).flat_map(|row| (0..6).map(move |column| (column, row)));
    (cells.filter(|cell| !MINES.contains(cell))).for_each(|cell| game.click(LEFT, cell));
    (game.app).wait_for_image("another status", |image| line(image, 2) != playing);
    let outcome = game.quit();
    assert!(
        outcome.starts_with("unfinished") && outcome.contains("26 exposed"),
        "{outcome}"
    );
}

#[test]
fn leaving_full_screen_fits_the_window_to_a_field_chosen_meanwhile() {
    let desktop = Desktop::with_openbox();
    let size = |image: &Image| (image.width, image.height);
    let expert = size(&start(&desktop, &["-scale", "auto", "-preset", "expert"]).image());
    let app = start(&desktop, &["-scale", "auto"]);
    app.keys("F11");
    app.wait_for_image("the full screen", |image| size(image) == (1280, 1024));
    app.keys("alt+f e F11");
    wait_for("the expert's size", || {
        let shape = desktop.tool("xdotool", &["getwindowgeometry", &app.id.to_string()]);
        shape
            .contains(&format!("{}x{}", expert.0, expert.1))
            .then_some(())
    });
}

#[test]
fn a_large_field_can_be_seen_whole_under_the_same_controls() {
    let desktop = Desktop::sized(800, 600);
    let app = start(&desktop, &["-preset", "90x90-900"]);
    let menus = |image: &Image| image.crop(0, 0, 220, 24);
    let before = menus(&app.image());
    app.keys("ctrl+9");
    let whole = app.wait_for_image("a margin", |it| it.at(50, it.height / 2) == 0x15171c);
    assert!(menus(&whole) == before);
    let is_field = |x, y| ![0x15171c, 0xf1f2f4].contains(&whole.at(x, y));
    let across = Vec::from_iter((0..whole.width).filter(|&x| is_field(x, whole.height / 2)));
    let (left, right) = (across[0], across[across.len() - 1]);
    for x in [left + 2, right - 2] {
        app.click(RIGHT, x, whole.height / 2);
    }
    app.close().clean();
    let recording = desktop.home.read("game.rec");
    assert!(
        recording.contains("[0,4") && recording.contains("[89,4"),
        "{recording}"
    );
}

#[test]
fn the_window_answers_while_a_dense_field_is_laid() {
    let desktop = Desktop::new();
    let app = start(&desktop, &["-modern", "-preset", "200x200-13333"]);
    // Had the window waited for the generator, the click would have come before the quitting.
    app.keys("q space ctrl+q");
    app.wait().clean();
    let outcome = desktop.home.replay("game.rec");
    assert!(outcome.contains(": 0 exposed"), "{outcome}");

    let app = start(&desktop, &["-game", "20x20-120-m25280"]);
    wait_for_colour(&app, 0xd8231c, true);
    // A game with no move would not replace the first recording.
    app.keys("Home q");
    app.close().clean();
    assert_eq!(desktop.home.count_recorded("game.rec", "prepare"), 1);
}
