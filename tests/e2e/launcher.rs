//! A bare `xarcade`.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::harness::{App, Desktop, GAMES, Image, Window, wait_for, wait_until};
use crate::midend::games::{WBTRIS, XWINS};

/// The frame and foot of the chosen card.
const ACCENT: u32 = 0xb83d0b;
const CARD: (i32, i32) = (248, 282);

fn corner(card: i32) -> (i32, i32) {
    (12 + (card + 1) % 3 * 260, 12 + (card + 1) / 3 * 294)
}

fn card(image: &Image, index: i32) -> Image {
    let (x, y) = corner(index);
    image.crop(x, y, CARD.0, CARD.1)
}

fn wait_until_chosen(launcher: &App, index: i32) -> Image {
    let (x, y) = corner(index);
    launcher.wait_for_image("the frame", |image| image.at(x - 2, y + 200) == ACCENT)
}

pub fn wait_for_game<'a>(launcher: &App<'a>) -> Window<'a> {
    let desktop = launcher.desktop;
    wait_until("the launcher to leave", || launcher.windows().is_empty());
    wait_for("the game's window", || {
        let windows = desktop.windows_of(*launcher.children().first()?);
        windows.into_iter().find(|window| !window.is_dialog())
    })
}

pub fn start_game<'a>(launcher: &App<'a>, keys: &str) -> Window<'a> {
    launcher.keys(keys);
    wait_for_game(launcher)
}

pub fn wait_for_return(launcher: &App) {
    wait_until("the launcher to return", || !launcher.windows().is_empty());
    assert!(launcher.children().is_empty());
    launcher.focus();
}

fn class(window: Window) -> String {
    String::from_utf8(window.desktop.property(window.id, "WM_CLASS")).unwrap()
}

#[test]
fn each_number_plays_its_game_and_leaving_it_returns() {
    for desktop in [Desktop::new(), Desktop::with_openbox()] {
        let launcher = desktop.start(&[]);
        for (index, (name, game_class)) in (0..).zip(GAMES) {
            let game = start_game(&launcher, &(index + 1).to_string());
            assert_eq!(class(game), format!("{name}\0{game_class}\0"));
            game.ask_to_close();
            wait_for_return(&launcher);
            wait_until_chosen(&launcher, index);
        }
        launcher.keys("Escape");
        launcher.wait().clean();
    }
}

#[test]
fn arrows_and_the_pointer_choose_and_return_and_a_click_play() {
    let desktop = Desktop::new();
    desktop.xdotool("mousemove 1200 1000");
    let launcher = desktop.start(&[]);
    for (key, index) in [
        ("Down", 3),
        ("Right", 4),
        ("Up", 1),
        ("shift+Tab", 0),
        ("Left", 4),
    ] {
        launcher.keys(key);
        wait_until_chosen(&launcher, index);
    }
    for _ in 0..2 {
        let game = start_game(&launcher, "Return");
        assert!(class(game).starts_with("xwins"));
        game.ask_to_close();
        wait_for_return(&launcher);
    }
    let (x, y) = corner(1);
    launcher.point_at(x + 50, y + 50);
    wait_until_chosen(&launcher, 1);
    // A press that is dragged off its card starts nothing.
    desktop.xdotool("mousedown 1 mousemove 1200 1000 mouseup 1");
    let (x, y) = corner(3);
    launcher.click(1, x + 50, y + 50);
    let game = wait_for_game(&launcher);
    assert!(class(game).starts_with("gnobots2"));
    game.ask_to_close();
    wait_for_return(&launcher);
    launcher.close().clean();
}

#[test]
fn a_key_or_a_click_on_its_card_opens_the_garden_editor() {
    let desktop = Desktop::new();
    let launcher = desktop.start(&[]);
    let (x, y) = corner(0);
    let ways: [&dyn Fn(); 2] = [&|| launcher.keys("Right e"), &|| {
        launcher.click(1, x + 170, y + 155)
    }];
    for open in ways {
        open();
        let editor = wait_for_game(&launcher);
        assert_eq!(class(editor), "xmred\0Xmris\0");
        editor.ask_to_close();
        wait_for_return(&launcher);
    }
    launcher.close().clean();
}

#[test]
fn the_display_and_the_look_are_passed_on() {
    let desktop = Desktop::new();
    let words = [
        "-displ",
        &desktop.name,
        "-mono",
        "-title",
        "Fun",
        "-xrm",
        "XMinesweep.title: Mines",
    ];
    let launcher = App::start(&desktop, desktop.home.command(&words));
    assert_eq!(
        (launcher.title().as_str(), launcher.image().colours().len()),
        ("Fun", 2)
    );
    let game = start_game(&launcher, "2");
    assert_eq!(game.title(), "Mines");
    let image = game.wait_for_image("the first paint", |it| it.colours().len() > 1);
    assert_eq!(image.colours(), [0, 0xffffff].into());
    // The game outlives the launcher.
    launcher.signal(Signal::SIGTERM);
    launcher.wait().clean();
    game.image();
    game.ask_to_close();
}

#[test]
fn a_new_best_shows_on_return() {
    let desktop = Desktop::new();
    let launcher = desktop.start(&[]);
    launcher.keys("Down Left");
    let before = card(&wait_until_chosen(&launcher, 2), 2);
    let game = start_game(&launcher, "Return");
    crate::scores::hand_in(
        &desktop.home,
        &desktop.home.path("scores/wbtris.scores"),
        "",
        1234,
    );
    desktop.run(&["wbtris", "-frames", "1"]).clean();
    game.ask_to_close();
    wait_for_return(&launcher);
    let after = card(&wait_until_chosen(&launcher, 2), 2);
    let [above, foot] = [(0, 258), (258, 24)].map(|(top, height)| {
        before.crop(0, top, CARD.0, height) == after.crop(0, top, CARD.0, height)
    });
    assert!(above && !foot);
    launcher.close().clean();
}

fn changed_cards(before: &Image, after: &Image) -> Vec<i32> {
    let has_changed = |&index: &i32| card(before, index) != card(after, index);
    (0..5).filter(has_changed).collect()
}

#[test]
fn a_game_that_waits_is_marked_until_it_ends() {
    let desktop = Desktop::new();
    let before = desktop.screenshot(&[]);
    let changed = || changed_cards(&before, &desktop.screenshot(&[]));
    XWINS.play(&desktop, &[]).close().clean();
    assert_eq!(changed(), [4]);
    let game = XWINS.resume(&desktop);
    assert_eq!(changed(), [0; 0], "a running copy has it");
    XWINS.finish(&game);
    game.close().clean();
    assert_eq!(changed(), [0; 0]);
}

#[test]
fn a_row_of_the_scores_is_watched() {
    let desktop = Desktop::new();
    WBTRIS.play(&desktop, &[]).close().clean();
    let launcher = desktop.start(&[]);
    launcher.keys("Down Left s");
    launcher.dialog("Scores");
    let game = start_game(&launcher, "Down Return");
    let command = std::fs::read_to_string(format!("/proc/{}/cmdline", launcher.children()[0]));
    let entry = &WBTRIS.entries(&desktop.home)[0];
    let expected = format!(
        "wbtris\0-replay\0{}\0",
        entry["recording"].as_str().unwrap()
    );
    assert_eq!(command.unwrap(), expected);
    game.ask_to_close();
    wait_for_return(&launcher);
    launcher.close().clean();
}

#[test]
fn the_games_are_as_light_or_dark_as_the_launcher() {
    let is_light = |window: &Window| {
        let image = window.wait_for_image("the first paint", |it| it.colours().len() > 1);
        let [_, _, green, _] = image.at(1, 1).to_be_bytes();
        green > 0x80
    };
    let desktop = Desktop::new();
    for (options, is_expected) in [
        (&[][..], true),
        (&["-rv"], false),
        (&["-xrm", "XArcade.reverseVideo: on"], false),
    ] {
        let launcher = desktop.start(options);
        assert_eq!(is_light(&launcher), is_expected, "{options:?}");
        let game = start_game(&launcher, "2");
        assert_eq!(is_light(&game), is_expected, "{options:?}");
        game.ask_to_close();
        wait_for_return(&launcher);
        launcher.close().clean();
    }
}

#[test]
fn it_passes_on_full_screen_and_comes_back_as_it_was_left() {
    const FULL: [i32; 4] = [0, 0, 1280, 1024];
    let desktop = Desktop::with_openbox();
    let launcher = desktop.start(&[]);
    desktop.xdotool(&format!(
        "windowmove {0} 31 57 windowsize {0} 900 700",
        launcher.id
    ));
    wait_until("the new size", || launcher.place()[2..] == [900, 700]);
    let moved = launcher.place();
    launcher.focus();
    for left in [moved, FULL] {
        wait_until("the launcher's place", || launcher.place() == left);
        launcher.wait_until_idle();
        let game = start_game(&launcher, "2");
        wait_until("the game's place", || {
            (game.place() == FULL) == (left == FULL)
        });
        game.ask_to_close();
        wait_for_return(&launcher);
        wait_until("the same place", || launcher.place() == left);
        launcher.keys("F11");
    }
    wait_until("the place before full screen", || launcher.place() == moved);
    launcher.close().clean();
}

#[test]
fn a_card_shows_the_keys_in_force() {
    let desktop = Desktop::new();
    let before = desktop.screenshot(&[]);
    desktop
        .home
        .write(".Xresources", "Xmris.throw: Control_L\n");
    assert_eq!(changed_cards(&before, &desktop.screenshot(&[])), [0]);
}

#[test]
fn a_game_that_fails_is_explained() {
    let desktop = Desktop::new();
    let launcher = desktop.start(&[]);
    start_game(&launcher, "2");
    kill(
        Pid::from_raw(launcher.children()[0] as i32),
        Signal::SIGKILL,
    )
    .unwrap();
    wait_for_return(&launcher);
    launcher.dialog("XMinesweep failed");
    launcher.keys("Return");
    launcher.wait_for_no_dialog();
    start_game(&launcher, "2").ask_to_close();
    wait_for_return(&launcher);
    launcher.close().clean();
}

#[test]
fn it_sleeps_while_a_game_runs() {
    let desktop = Desktop::new();
    let launcher = desktop.start(&[]);
    let game = start_game(&launcher, "1");
    // The demonstration's frames measure the time. The first few may see it still settling.
    wait_until("ten frames with no wake-up", || {
        let before = launcher.wake_ups();
        for _ in 0..10 {
            let frame = game.image();
            game.wait_for_image("the next frame", |image| *image != frame);
        }
        launcher.wake_ups() == before
    });
    game.ask_to_close();
    wait_for_return(&launcher);
    launcher.close().clean();
}

#[test]
fn a_bad_option_or_a_missing_display_is_named() {
    let home = crate::harness::Home::new();
    let output = home.run(&["-seed", "1"]);
    assert!(output.status == Some(2) && output.stderr.contains("xarcade -help"));
    assert!(home.run(&["-help"]).stderr.contains("-scale"));
    let output = home.run(&[]);
    assert!(
        output.status == Some(1) && output.stderr.contains("DISPLAY"),
        "{output:?}"
    );
}
