//! Mr Is, played with real keys and judged by its pixels and files.

use std::os::unix::fs::symlink;
use std::time::Duration;

use nix::sys::signal::Signal;

use crate::harness::{App, Desktop, Home, Image, project_file, sample, wait_for, wait_until};

const WHITE: u32 = 0xffffff;
const BLACK: u32 = 0x000000;
pub const GNOME: u32 = 0x0000dd;
pub const CHERRY: u32 = 0xee0000;
const SKIN: u32 = 0xffcccc;
const HIGHLIGHT: u32 = 0xeedd00;
const GREEN_HEDGE: u32 = 0x77bb77;
const BLUE_HEDGE: u32 = 0x7777bb;
pub const RED_HEDGE: u32 = 0xbb7777;
const DRONE_HEDGE: u32 = 0xaa3333;
const RECORDING: &str = "tests/fixtures/mris/autoplay.rec";
const FOUR_TIMES_AS_FAST: &str = "Up Up";

pub fn cell(image: &Image, column: i32, row: i32) -> Image {
    image.crop(36 * column + 3, 36 * row + 36, 32, 32)
}

/// Where the spare lives stand, or a line of text.
pub fn foot(image: &Image) -> Image {
    image.crop(0, 504, 434, 32)
}

fn is_dug(image: &Image, column: i32, row: i32) -> bool {
    cell(image, column, row)
        .crop(4, 4, 24, 24)
        .count(GREEN_HEDGE)
        == 0
}

/// Starts a game and waits until the whole garden shows.
pub fn start_game<'a>(desktop: &'a Desktop, options: &[&str]) -> App<'a> {
    let app = desktop.start(&[&["xmris"], options].concat());
    app.keys("space");
    wait_for_play(&app);
    app
}

pub fn wait_for_play(app: &App) {
    app.wait_for_image("play", |image| {
        foot(image).count(SKIN) > 0 && image.at(1, 502) != WHITE
    });
}

fn wait_for_pause(app: &App) {
    app.wait_for_image("buttons in place of the spare lives", |image| {
        foot(image).count(GNOME) > 0 && foot(image).count(SKIN) == 0
    });
}

/// The game's part of a replay's window, without the load lines, once the replay has ended.
fn final_picture(app: &App) -> Image {
    app.wait_for_image("the first garden to end", |image| {
        image.count(GREEN_HEDGE) == 0 && image.at(1, 502) != WHITE
    });
    app.wait_until_still();
    app.image().crop(0, 0, 434, 536)
}

fn score_100<'a>(desktop: &'a Desktop, options: &[&str]) -> App<'a> {
    let app = start_game(desktop, &[&["-gardens", "puzzle"], options].concat());
    pick_two_cherries(&app);
    app
}

/// In the first puzzle, two cherries lie to the gnome's left, and the den is far away.
pub fn pick_two_cherries(app: &App) {
    wait_for_play(app);
    app.desktop.xdotool("keydown z");
    app.wait_for_image("the second cherry to go", |image| {
        cell(image, 0, 4).count(CHERRY) == 0 && cell(image, 0, 4).count(GNOME) > 0
    });
    app.desktop.xdotool("keyup z");
}

/// The points of each line that `-scores` lists.
fn listed_scores(home: &Home) -> Vec<u32> {
    let listing = home.run(&["xmris", "+display", "-scores"]).clean();
    let points = |line: &str| line.split_whitespace().next()?.parse().ok();
    listing.lines().filter_map(points).collect()
}

#[test]
fn the_gnome_digs_with_the_manuals_keys_and_with_the_arrows() {
    for key in ["x", "Right"] {
        let desktop = Desktop::new();
        let app = start_game(&desktop, &[]);
        let before = app.image();
        assert_eq!((before.width, before.height), (434, 537));
        assert!(!is_dug(&before, 9, 12) && cell(&before, 0, 2).count(CHERRY) > 100);
        desktop.xdotool(&format!("keydown {key}"));
        let after = app.wait_for_image("a tunnel", |image| is_dug(image, 11, 12));
        assert!((6..11).all(|column| is_dug(&after, column, 12)) && !is_dug(&after, 11, 11));
        app.close().clean();
    }
}

#[test]
fn a_game_given_up_shows_its_score_and_keeps_it_once() {
    let desktop = Desktop::new();
    let app = score_100(&desktop, &[]);
    app.keys("p");
    wait_for_pause(&app);
    app.keys("q");
    app.wait_for_image("the game's mark in the table", |image| {
        image.count(RED_HEDGE) > 0 && image.count(HIGHLIGHT) > 5000
    });
    app.keys("q");
    app.wait().clean();
    assert_eq!(
        listed_scores(&desktop.home),
        [100, 100],
        "today's, and personal"
    );
}

#[test]
fn the_score_survives_closing_a_signal_and_a_lost_display() {
    let endings: [fn(&App); 3] = [
        |app| app.ask_to_close(),
        |app| app.signal(Signal::SIGTERM),
        |app| app.desktop.signal_server(Signal::SIGTERM),
    ];
    for end in endings {
        let desktop = Desktop::new();
        let app = score_100(&desktop, &[]);
        end(&app);
        app.wait();
        assert_eq!(listed_scores(&desktop.home), [100, 100]);
    }
}

#[test]
fn a_live_game_replays_to_the_same_outcome_and_a_seeded_one_scores_nothing() {
    let desktop = Desktop::new();
    score_100(&desktop, &["-seed", "7", "-record", "game"])
        .close()
        .clean();
    let outcome = desktop.home.replay("game");
    assert!(outcome.contains("score 100, garden 1"), "{outcome}");
    assert_eq!(listed_scores(&desktop.home), [0; 0]);
}

#[test]
fn the_stored_recordings_have_their_outcomes() {
    for (name, outcome) in [
        ("autoplay", "score 15900, garden 2, 0'39\", 3 lives left"),
        ("rules-1", "score 46250, garden 6, 3'30\", game over"),
        (
            "rules-1-letters",
            "score 37950, garden 5, 3'16\", game over",
        ),
        ("rules-2", "score 64250, garden 9, 3'44\", game over"),
    ] {
        let file = project_file(&format!("tests/fixtures/mris/{name}.rec"));
        assert_eq!(Home::new().replay(&file).trim_end(), outcome);
    }
}

/// The recording has digging, falling apples, a diamond's interlude and a reveal.
#[test]
fn after_a_long_recorded_game_the_window_equals_a_full_redraw() {
    let desktop = Desktop::new();
    let [pieced, drawn_at_once] = [FOUR_TIMES_AS_FAST, "End"].map(|keys| {
        let app = desktop.start(&["xmris", "-static", "-replay", &project_file(RECORDING)]);
        app.keys(keys);
        let picture = final_picture(&app);
        app.keys("q");
        app.wait().clean();
        picture
    });
    assert_eq!(pieced, drawn_at_once);
}

#[test]
fn the_freeze_fades_the_hedge_on_true_and_pseudo_colour_unless_static() {
    // Without its last frames, which win the garden, the recording ends in the freeze.
    let recording = std::fs::read_to_string(project_file(RECORDING)).unwrap();
    let mut lines: Vec<_> = recording.split_inclusive('\n').collect();
    lines.remove(lines.len() - 2);
    let desktops = ["24", "24", "8", "8"]
        .map(|depth| Desktop::with(&["-screen", "0", &format!("640x640x{depth}")]));
    let options = ["+static", "-static"].into_iter().cycle();
    let watchers = desktops.iter().zip(options).map(|(desktop, option)| {
        desktop.home.write("freeze", lines.concat());
        let app = desktop.start(&["xmris", option, "-replay", "freeze"]);
        app.keys(FOUR_TIMES_AS_FAST);
        (app, option)
    });
    for (app, option) in watchers.collect::<Vec<_>>() {
        let hedge = if option == "-static" {
            BLUE_HEDGE
        } else {
            DRONE_HEDGE
        };
        assert!(final_picture(&app).count(hedge) > 10_000, "{option}");
        app.close().clean();
    }
}

#[test]
fn the_load_lines_show_on_every_visual_class() {
    let desktop = Desktop::with(&["-screen", "0", "640x640x8"]);
    let recording = std::fs::read_to_string(project_file(RECORDING)).unwrap();
    let start: String = recording.split_inclusive('\n').take(2).collect();
    // The throw skips the reveal. At a 434th of full speed, the ratio line leaves one pixel.
    let actions = r#"[1,{"throw":true}]
[1,{"ratio":444416}]
[100000,"frame"]
{"outcome":""}
"#;
    desktop.home.write("slow", start + actions);
    for options in [
        "-visual StaticGray",
        "-visual GrayScale",
        "-visual StaticColor",
        "-visual PseudoColor",
        "-visual TrueColor",
        "-visual DirectColor",
        "-visual PseudoColor -swap",
        "-mono",
    ] {
        let (ink, paper) = if options.ends_with("-swap") {
            (WHITE, BLACK)
        } else {
            (BLACK, WHITE)
        };
        let command = format!("xmris -replay slow -private {options}");
        let app = desktop.start(&Vec::from_iter(command.split(' ')));
        let ends = |image: &Image| [0, 432, 433].map(|x| image.at(x, 536));
        app.wait_for_image("the ratio line", |image| ends(image) == [ink, ink, paper]);
        // Only a game that is played has a load line. Return plays on, and `z` starts the clock.
        app.keys("Return z");
        wait_until("the load line", || {
            // Each frame that this holds up is late.
            app.signal(Signal::SIGSTOP);
            let image = app.image();
            std::thread::sleep(Duration::from_millis(60));
            app.signal(Signal::SIGCONT);
            ends(&image) == [paper, ink, ink]
        });
        app.close().clean();
    }
}

#[test]
fn iconizing_pauses_until_the_throw_key() {
    let desktop = Desktop::with_openbox();
    let app = start_game(&desktop, &[]);
    app.keys("i");
    wait_until("the icon", || app.windows().is_empty());
    app.focus();
    wait_for_pause(&app);
    app.keys("space");
    wait_for_play(&app);
    app.close().clean();
}

#[test]
fn losing_the_keyboard_pauses() {
    let desktop = Desktop::new();
    let app = start_game(&desktop, &[]);
    let other = desktop.start(&["xmris", "-geometry", "+600+0"]);
    wait_for_pause(&app);
    other.close().clean();
    app.close().clean();
}

#[test]
fn keys_come_from_resources_and_can_be_changed_between_games() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xmris", "-xrm", "Xmris.Keyboard: F2"]);
    app.keys("F2 w s a d Return Return Return Return Return Return");
    wait_for_play(&app);
    desktop.xdotool("keydown d");
    app.wait_for_image("a tunnel", |image| is_dug(image, 8, 12));
    app.close().clean();
}

#[test]
fn a_garden_picked_in_the_demonstration_is_played() {
    let desktop = Desktop::new();
    let [first, second] = ["p p x space", "p p x Right space"].map(|keys| {
        // A game with no move would not replace the other's recording.
        let file = keys.replace(' ', "-");
        let app = desktop.start(&["xmris", "-seed", "1", "-record", &file]);
        app.keys(keys);
        wait_for_play(&app);
        app.close().clean();
        let outcome = desktop.home.replay(&file);
        let garden = outcome
            .split(", ")
            .find_map(|it| it.strip_prefix("garden "));
        garden.unwrap().parse::<u32>().unwrap()
    });
    assert_eq!(second, first % 10 + 1);
}

#[test]
fn the_name_xmsit_swap_and_mono_change_the_look() {
    let desktop = Desktop::new();
    let link = desktop.home.path("xmsit");
    symlink(desktop.command(&[]).get_program(), &link).unwrap();
    let picture = |program: &str, option: &str| {
        let mut command = desktop.home.program(program);
        command
            .args(option.split_whitespace())
            .env("DISPLAY", &desktop.name);
        command.args([
            "-autoplay",
            "-seed",
            "1",
            "-frames",
            "59",
            "-screenshot",
            "shot.png",
        ]);
        App::spawn(&desktop, command).wait().clean();
        Image::of_png(&desktop.home.path("shot.png")).crop(0, 0, 434, 536)
    };
    let look = |options| picture(link.to_str().unwrap(), options);
    let (msit, mris) = (look(""), look("-mris"));
    assert!(
        foot(&msit).count(0xff00ff) > 0 && foot(&mris).count(0xff00ff) == 0,
        "the ball"
    );
    let swapped = look("-swap");
    assert_eq!((msit.at(0, 0), swapped.at(0, 0)), (WHITE, BLACK));
    assert!(swapped.count(0xbbffbb) > 10_000);
    let (mono, recoloured) = (look("-mono"), look("-xrm *msit.GreenBack:#123456"));
    assert_eq!(mono.colours(), [BLACK, WHITE].into());
    assert_eq!(recoloured.count(0x123456), msit.count(GREEN_HEDGE));
}

#[test]
fn a_click_starts_a_game_and_escape_leaves_the_demonstration() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xmris", "-seed", "1"]);
    app.click(1, 200, 200);
    wait_for_play(&app);
    app.close().clean();
    let app = desktop.start(&["xmris"]);
    app.keys("Escape");
    app.wait().clean();
}

#[test]
fn the_options_page_changes_the_title_and_the_named_colours_at_once() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xmris", "-xrm", "Xmris*msit.swap.Background: navy"]);
    let icon = desktop.property(app.id, "_NET_WM_ICON");
    app.keys("o");
    app.dialog("Options");
    app.keys("Down Tab Down Return");
    app.wait_for_image("a navy ground", |image| image.at(0, 0) == 0x000080);
    wait_until("the new title and icon", || {
        app.title() == "Ms It" && desktop.property(app.id, "_NET_WM_ICON") != icon
    });
    app.close().clean();
}

#[test]
fn the_options_page_starts_the_garden_editor() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xmris"]);
    app.keys("o");
    app.dialog("Options");
    app.keys("alt+e");
    let editor = wait_for("the editor's window", || {
        let mut children = app.children().into_iter();
        children.find_map(|child| desktop.windows_of(child).pop())
    });
    assert_eq!(desktop.property(editor.id, "WM_CLASS"), b"xmred\0Xmris\0");
    editor.ask_to_close();
    wait_until("the editor to end", || app.children().is_empty());
    app.close().clean();
}

#[test]
fn cherries_are_heard_with_sound_on() {
    let desktop = Desktop::new();
    desktop.home.record_sound();
    let app = score_100(&desktop, &["-sound"]);
    wait_until("more than one note of 110 ms", || {
        let played = desktop.home.samples_played();
        played.into_iter().filter(|&it| it != 0).count() > 8000
    });
    app.close().clean();
}

#[test]
fn gardens_are_found_under_the_score_directory_and_a_missing_file_falls_back() {
    let desktop = Desktop::new();
    let hedge_of = |name| {
        let shot = ["-autoplay", "-frames", "59", "-screenshot", "shot.png"];
        let output = desktop.run(&[&["xmris", "-gardens", name][..], &shot].concat());
        assert_eq!(output.status, Some(0));
        (
            Image::of_png(&desktop.home.path("shot.png")).colours(),
            output.stderr,
        )
    };
    let digits = std::fs::read_to_string(project_file("gardens/digits.gdn")).unwrap();
    desktop.home.write(
        "scores/gardens/mine.gdn",
        digits.replacen("0, 1, 6", "0, 0, 6", 1),
    );
    let (colours, stderr) = hedge_of("mine");
    assert!(
        colours.contains(&RED_HEDGE) && stderr.is_empty(),
        "{stderr}"
    );
    let (colours, stderr) = hedge_of("gone");
    assert!(colours.contains(&GREEN_HEDGE) && stderr.contains("gone: No such file"));
    assert!(stderr.ends_with("xmris: No gardens found, using default\n"));
}

#[test]
fn check_counts_gardens_prints_them_and_names_faults() {
    let home = Home::new();
    home.write("all.gdn", "#include \"\"\n#include \"alphabet\"\n");
    assert_eq!(
        home.run(&["check", "all.gdn"]).clean(),
        "all.gdn: 36 gardens\n"
    );
    let printed = home.run(&["check", "--print", "all.gdn"]).clean();
    home.write("again.gdn", printed.replace('\n', "\r\n"));
    assert_eq!(
        home.run(&["check", "--print", "again.gdn"]).clean(),
        printed
    );

    home.write("bad.gdn", printed.replacen("\"+", "\"", 1));
    let output = home.run(&["check", "bad.gdn"]);
    assert_eq!(
        (output.status, output.stdout.as_str()),
        (Some(1), "bad.gdn: 35 gardens\n")
    );
    assert_eq!(
        output.stderr,
        "xarcade: bad.gdn:4: Syntax error: the row has 11 cells, not 12; \
         garden 1 (lines 1-18) is dropped\n"
    );
}

#[test]
fn the_originals_gardens_play() {
    let desktop = Desktop::new();
    for (name, is_sound) in [("digits", true), ("puzzle", true), ("xmred", false)] {
        let Some(file) = sample(&format!("gardens/{name}.gdn")) else {
            return;
        };
        let output = desktop.run(&[
            "xmris",
            "-autoplay",
            "-frames",
            "90",
            "-gardens",
            file.to_str().unwrap(),
        ]);
        assert_eq!(
            (output.status, output.stderr.is_empty()),
            (Some(0), is_sound),
            "{name}"
        );
    }
}
