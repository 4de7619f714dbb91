//! xminesweep, played with real keys and buttons.

mod expert;

use crate::harness::{App, Desktop, Home, Image, project_file, wait_until};

/// A field of 6 x 5, and where its mines then are.
const SMALL: [&str; 9] = [
    "xminesweep",
    "-seed",
    "1",
    "-ncW",
    "6",
    "-ncH",
    "5",
    "-mines",
    "4",
];
const MINES: [(i32, i32); 4] = [(1, 2), (4, 2), (4, 3), (5, 4)];

const CELL: i32 = 21;
/// Of the two lines below the field.
const STATUS_HEIGHT: i32 = 54;
const COVER: u32 = 0x729ad8;
const FLAG: u32 = 0xe41e1e;
const FLAG_OF_A_WIN: u32 = 0x9fdc9a;
const BLAST: u32 = 0xffe45c;
const QUIT_BUTTON: (i32, i32) = (385, 55);
const COUNT_BOX: (i32, i32) = (510, 237);

const LEFT: u8 = 1;
const RIGHT: u8 = 3;

/// A game on the small field, which it records.
struct Game<'a> {
    app: App<'a>,
    scale: i32,
}

impl<'a> Game<'a> {
    /// The field's top left corner in the window.
    const CORNER: (i32, i32) = (205, 98);

    fn start(desktop: &'a Desktop, scale: i32, more: &[&str]) -> Self {
        let own = ["-scale", &scale.to_string(), "-record", "game.rec"];
        Self {
            app: desktop.start(&[&SMALL[..], &own, more].concat()),
            scale,
        }
    }

    fn click_at(&self, button: u8, (x, y): (i32, i32)) {
        self.app.click(button, x * self.scale, y * self.scale);
    }

    fn middle_of((column, row): (i32, i32)) -> (i32, i32) {
        (
            Self::CORNER.0 + column * CELL + CELL / 2,
            Self::CORNER.1 + row * CELL + CELL / 2,
        )
    }

    fn click(&self, button: u8, cell: (i32, i32)) {
        self.click_at(button, Self::middle_of(cell));
    }

    #[track_caller]
    fn wait_for_colour(&self, cell: (i32, i32), colour: u32) {
        let (x, y) = Self::middle_of(cell);
        let [left, top, side] =
            [x - CELL / 2, y - CELL / 2, CELL - 1].map(|length| length * self.scale);
        self.app.wait_for_image("a cell to change", |image| {
            image.crop(left, top, side, side).count(colour) > 0
        });
    }

    /// Presses Quit, and tells how the recording plays back.
    fn quit(self) -> String {
        let home = &self.app.desktop.home;
        self.click_at(LEFT, QUIT_BUTTON);
        self.app.wait().clean();
        home.replay("game.rec")
    }
}

#[test]
fn a_game_is_won_by_mouse_at_two_scales() {
    let desktop = Desktop::new();
    for scale in [1, 2] {
        let game = Game::start(&desktop, scale, &[]);
        game.click(LEFT, (0, 0));
        for mine in MINES {
            game.click(RIGHT, mine);
        }
        game.wait_for_colour(MINES[0], FLAG_OF_A_WIN);
        let outcome = game.quit();
        assert!(
            outcome.starts_with("won") && outcome.contains("12 exposed, 4 marked"),
            "{outcome}"
        );
    }
}

#[test]
fn a_game_is_lost_by_mouse_at_two_scales() {
    let desktop = Desktop::new();
    for scale in [1, 2] {
        let game = Game::start(&desktop, scale, &[]);
        game.click(LEFT, MINES[3]);
        game.wait_for_colour(MINES[3], BLAST);
        assert!(game.quit().starts_with("exploded"));
    }
}

#[test]
fn dragging_off_a_mine_spares_it() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, 1, &[]);
    let (x, y) = Game::middle_of(MINES[0]);
    game.app.point_at(x, y);
    desktop.xdotool("mousedown 1 mousemove_relative 30 0 mouseup 1");
    game.click(RIGHT, MINES[1]);
    assert!(game.quit().contains("0 exposed, 1 marked"));
}

#[test]
fn a_game_is_won_by_keys_alone() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, 1, &[]);
    game.app
        .keys("Right f Down m Right Down q f Up Up Home Right f");
    game.wait_for_colour(MINES[0], FLAG_OF_A_WIN);
    game.app.keys("ctrl+q");
    game.app.wait().clean();
}

#[test]
fn the_box_takes_a_count_and_refuses_one_out_of_range() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, 1, &[]);
    game.click_at(LEFT, COUNT_BOX);
    game.app.keys("BackSpace 1 1 Return");
    game.app.dialog("Number of Mines");
    game.app.keys("Return");
    game.app.wait_for_no_dialog();
    game.click_at(LEFT, COUNT_BOX);
    game.app.keys("BackSpace 1 0 Return");
    game.click(RIGHT, (0, 0));
    assert!(game.quit().contains("6 x 5, 10 mines"));
}

#[test]
fn the_cheat_works_only_over_the_field_and_counts_as_help() {
    let desktop = Desktop::new();
    let beside = Game::start(&desktop, 2, &[]);
    beside.app.point_at(20, 300);
    desktop.xdotool("key ctrl+shift+c ctrl+shift+c");
    beside.click(RIGHT, MINES[0]);
    assert!(!beside.quit().contains("with help"));

    let game = Game::start(&desktop, 1, &[]);
    let (x, y) = Game::middle_of((5, 4));
    game.app.point_at(x, y);
    // Held down, as the original allowed, so that a busy machine cannot come between the presses.
    desktop.xdotool("keydown ctrl+shift+c");
    game.app.wait_for_image("the top rows to open", |image| {
        image
            .crop(Game::CORNER.0, Game::CORNER.1, 6 * CELL - 1, 2 * CELL)
            .count(COVER)
            == 0
    });
    desktop.xdotool("keyup ctrl+shift+c");
    let outcome = game.quit();
    assert!(
        outcome.starts_with("not begun") && outcome.contains("with help"),
        "{outcome}"
    );
}

#[test]
fn the_tunes_reach_a_player_only_with_sound_on() {
    let desktop = Desktop::new();
    desktop.home.record_sound();
    let silent = Game::start(&desktop, 1, &["-nosound"]);
    silent.click(LEFT, MINES[0]);
    silent.quit();
    assert!(!desktop.home.path("heard").exists());

    // A loss plays for a second, and a win for half of one.
    for (button, cells, samples) in [(LEFT, &MINES[..1], 48_000), (RIGHT, &MINES[..], 24_000)] {
        let game = Game::start(&desktop, 1, &["-sound"]);
        cells.iter().for_each(|&cell| game.click(button, cell));
        wait_until("the tune, and silence", || {
            let played = desktop.home.samples_played();
            let end = played.iter().rposition(|&it| it != 0);
            played.len() > 2 * samples && end.is_some_and(|it| it.abs_diff(samples) < 100)
        });
    }
}

#[test]
fn a_live_win_enters_the_best_times() {
    let desktop = Desktop::new();
    // With no seed the mine could be anywhere, so mark a cell and restart until that was the one.
    let app = desktop.start(&["xminesweep", "-ncW", "3", "-ncH", "3", "-mines", "1"]);
    let listing = || desktop.run(&["xminesweep", "-scores"]).clean();
    wait_until("a win", || {
        app.keys(&"f ctrl+n ".repeat(5));
        listing().contains("3 x 3, 1 mine")
    });
    app.close().clean();
    assert!(listing().contains("0:00.0"), "{}", listing());
}

#[test]
fn iconifying_pauses_and_hides_the_field() {
    let desktop = Desktop::with_openbox();
    let game = Game::start(&desktop, 1, &[]);
    game.click(RIGHT, MINES[0]);
    game.wait_for_colour(MINES[0], FLAG);
    desktop.xdotool(&format!("windowminimize --sync {}", game.app.id));
    game.app.focus();
    game.app.wait_for_image("the pause", |image| {
        image.count(FLAG) == 0 && image.count(COVER) > 0
    });
    game.app.keys("p");
    game.wait_for_colour(MINES[0], FLAG);
}

#[test]
fn a_field_larger_than_the_screen_scrolls_to_its_last_cell() {
    let desktop = Desktop::sized(640, 480);
    let app = desktop.start(&[
        "xminesweep",
        "-ncW",
        "200",
        "-ncH",
        "200",
        "-record",
        "game.rec",
    ]);
    app.keys(&format!("End {} f", "Next ".repeat(20)));
    let has_flag_in_corner = |image: &Image| {
        image
            .crop(image.width - 40, image.height - STATUS_HEIGHT - 40, 40, 40)
            .count(FLAG)
            > 0
    };
    app.wait_for_image("a flag in the corner", has_flag_in_corner);
    app.close().clean();
    assert!(
        desktop
            .home
            .read("game.rec")
            .contains(r#"{"mark":[199,199]}"#)
    );
}

#[test]
fn a_bad_count_gets_the_range_from_an_option_and_from_a_resource() {
    let home = Home::new();
    let list =
        |more: &[&str]| home.run(&[&["xminesweep", "+display", "-resources"], more].concat());
    for (more, status) in [(["-mines", "134"], 2), (["-xrm", "XMinesweep*mines: 0"], 0)] {
        let output = list(&more);
        assert_eq!(output.status, Some(status));
        assert!(output.stderr.contains("1 to 133"), "{}", output.stderr);
    }
    let listing = list(&["-preset", "expert"]).clean();
    assert!(
        listing
            .lines()
            .any(|line| line.contains(".mines:") && line.ends_with("99")),
        "{listing}"
    );
}

#[test]
fn the_stored_recordings_still_end_as_they_did() {
    for (name, outcome) in [
        (
            "original",
            "won after 2 s on 6 x 5, 4 mines: 21 exposed, 4 marked, with help\n",
        ),
        (
            "modern",
            "won after 0 s on 9 x 9, 10 mines: 71 exposed, 10 marked, with help\n",
        ),
        (
            "standard",
            "exploded after 0 s on 9 x 9, 10 mines: 55 exposed, 0 marked\n",
        ),
        (
            "rules-3",
            "unfinished after 0 s on 20 x 20, 120 mines: 21 exposed, 0 marked, with help\n",
        ),
    ] {
        let file = project_file(&format!("tests/fixtures/recordings/minesweep-{name}.rec"));
        assert_eq!(Home::new().replay(&file), outcome);
    }
}
