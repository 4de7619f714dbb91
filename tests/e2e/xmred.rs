//! The garden editor, used with a real pointer and keys and judged by its pixels and files.

use std::fs;
use std::os::unix::fs::MetadataExt as _;
use std::path::PathBuf;

use nix::sys::signal::Signal;

use crate::harness::{App, DATA, Desktop, Home, Image, project_file, sample, wait_until};
use crate::mris::{CHERRY, GNOME, RED_HEDGE, cell, foot, start_game};

/// Where the game's picture lies in the window.
const FIELD: (i32, i32) = (234, 46);
const CHERRY_TOOL: (i32, i32) = (807, 98);
const RED_SWATCH: (i32, i32) = (848, 240);
const FILL_SETS: (i32, i32) = (807, 388);
const TRY_IT: (i32, i32) = (891, 18);
const FILE_MENU: (i32, i32) = (25, 18);
const SAVE_ITEM: (i32, i32) = (50, 148);

/// The last four rows of the garden that both tests draw. Any apple is shown as a space.
const DRAWN: [&str; 4] = [
    "..@@@B......",
    ".....F......",
    ".....B......",
    "+++++M++++++",
];

fn field(image: &Image) -> Image {
    image.crop(FIELD.0, FIELD.1, 434, 537)
}

fn has_cherry_on_path(picture: &Image) -> bool {
    cell(picture, 5, 10).count(CHERRY) > 0
}

fn click(app: &App, button: u8, (x, y): (i32, i32)) {
    app.click(button, x, y);
}

fn drag(app: &App, button: u8, from: (i32, i32), to: (i32, i32)) {
    for ((column, row), action) in [(from, "mousedown"), (to, "mouseup")] {
        app.point_at(FIELD.0 + 19 + 36 * column, FIELD.1 + 52 + 36 * row);
        app.desktop.xdotool(&format!("{action} {button}"));
    }
}

fn own_file(name: &str) -> String {
    format!("{DATA}/gardens/{name}.gdn")
}

fn wait_until_modified(app: &App, is_modified: bool) {
    wait_until("the title to tell of the change", || {
        app.title().starts_with('*') == is_modified
    });
}

/// `picture` finds the game in its window.
fn pick_the_cherry(app: &App, picture: fn(&Image) -> Image) {
    app.wait_for_image("play", |image| {
        let picture = picture(image);
        foot(&picture).count(GNOME) > 0 && has_cherry_on_path(&picture)
    });
    assert!(picture(&app.image()).count(RED_HEDGE) > 0);
    app.desktop.xdotool("keydown Up");
    app.wait_for_image("the cherry to go", |it| !has_cherry_on_path(&picture(it)));
    app.desktop.xdotool("keyup Up");
}

fn wait_for_editing(app: &App) {
    app.wait_for_image("the garden as it was drawn", |image| {
        foot(&field(image)).count(GNOME) == 0 && has_cherry_on_path(&field(image))
    });
}

fn assert_sound_and_playable(desktop: &Desktop, name: &str) {
    let printed = desktop.home.run(&["check", "--print", name]).clean();
    let rows = printed.split('"').skip(1).step_by(2).skip(9);
    let rows: Vec<_> = rows.map(|it| it.replace(char::is_lowercase, ".")).collect();
    assert_eq!(rows, DRAWN);
    let game = start_game(desktop, &["-gardens", name]);
    pick_the_cherry(&game, |image| image.crop(0, 0, 434, 537));
    game.close().clean();
}

#[test]
fn a_garden_is_drawn_tried_saved_and_played_with_two_buttons() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xmred"]);
    drag(&app, 1, (5, 12), (5, 9));
    click(&app, 3, CHERRY_TOOL);
    drag(&app, 3, (5, 10), (5, 10));
    drag(&app, 3, (4, 9), (2, 9));
    for place in [RED_SWATCH, FILL_SETS, TRY_IT] {
        click(&app, 1, place);
    }
    pick_the_cherry(&app, field);
    click(&app, 1, TRY_IT);
    wait_for_editing(&app);

    click(&app, 1, FILE_MENU);
    click(&app, 1, SAVE_ITEM);
    let chooser = app.dialog("Save gardens");
    let Image { width, height, .. } = chooser.image();
    chooser.click(1, width - 145, height - 28);
    wait_until_modified(&app, false);
    app.close().clean();
    assert_sound_and_playable(&desktop, "untitled");
}

#[test]
fn a_garden_is_drawn_tried_saved_and_played_by_keys() {
    let desktop = Desktop::with_openbox();
    let app = desktop.start(&["xmred"]);
    app.keys("Down Down Down shift+Down shift+Down shift+Down Up Up c space");
    app.keys("Up Left shift+Left shift+Left o o ctrl+f F5");
    pick_the_cherry(&app, field);
    app.keys("Escape");
    wait_for_editing(&app);

    app.keys("ctrl+s");
    app.dialog("Save gardens");
    app.keys("m i n e Return");
    wait_until_modified(&app, false);
    app.wait_for_no_dialog();
    app.focus();
    app.keys("ctrl+q");
    app.wait().clean();
    assert_sound_and_playable(&desktop, "mine");
}

#[test]
fn every_stock_and_sample_file_saves_with_the_same_gardens_and_comments() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let comments = |text: &str| -> Vec<String> {
        let inside = |rest: &str| rest.split("*/").next().unwrap().to_owned();
        text.split("/*").skip(1).map(inside).collect()
    };
    let folders = sample("gardens").into_iter();
    let folders = folders.chain([PathBuf::from(project_file("gardens"))]);
    for entry in folders.flat_map(|it| it.read_dir().unwrap()) {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        let file = home.write("copy.gdn", &text);
        let print = || home.run(&["check", "--print", "copy.gdn"]).stdout;
        let inode = || file.metadata().unwrap().ino();
        let (printed, old_inode) = (print(), inode());

        let app = desktop.start(&["xmred", "copy.gdn"]);
        app.keys("ctrl+s");
        wait_until("the file to be replaced", || inode() != old_inode);
        app.close().clean();
        assert!(!printed.is_empty() && print() == printed);
        assert_eq!(comments(&home.read("copy.gdn")), comments(&text));
    }
}

#[test]
fn check_prints_a_stock_set_by_its_name() {
    let home = Home::new();
    let print = |name: &str| home.run(&["check", "--print", name]).clean();
    assert_eq!(print("digits"), print(&project_file("gardens/digits.gdn")));
    assert_eq!(home.run(&["check", "no-such-set"]).status, Some(1));
}

#[test]
fn the_resources_that_have_no_effect_say_so() {
    let desktop = Desktop::new();
    for name in ["attach", "flashDelay"] {
        let app = desktop.start(&["xmred", "-xrm", &format!("Xmris*{name}: 1")]);
        let warning = format!("xmred: the resource {name} has no effect\n");
        assert_eq!(app.close().stderr, warning);
    }
}

#[test]
fn closing_with_unsaved_work_asks_and_saves() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xmred", "mine"]);
    app.keys("plus");
    wait_until_modified(&app, true);
    app.ask_to_close();
    app.dialog("Unsaved changes");
    app.keys("Return");
    app.wait().clean();
    assert!(desktop.home.read(&own_file("mine")).contains("0, 1, 7,"));
}

#[test]
fn work_is_offered_back_after_a_signal_or_a_kill() {
    let desktop = Desktop::new();
    let kept = || desktop.home.read(&format!("{DATA}/saves/xmred/1.json"));
    for (signal, name) in [(Signal::SIGTERM, "ended"), (Signal::SIGKILL, "killed")] {
        let app = desktop.start(&["xmred", name]);
        app.keys("plus");
        wait_until_modified(&app, true);
        if signal == Signal::SIGKILL {
            wait_until("the work to be kept", || kept().contains(name));
        }
        app.signal(signal);
        app.wait();

        let app = App::spawn(&desktop, desktop.command(&["xmred"]));
        app.dialog("Unsaved work").focus();
        app.keys("Return");
        app.wait_for_no_dialog();
        app.windows()[0].focus();
        app.keys("ctrl+s ctrl+q");
        app.wait().clean();
        assert!(desktop.home.read(&own_file(name)).contains("0, 1, 7,"));
        assert_eq!(kept(), "");
    }
}

#[test]
fn work_is_kept_when_the_display_is_lost() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xmred"]);
    app.keys("plus");
    wait_until_modified(&app, true);
    desktop.signal_server(Signal::SIGTERM);
    assert_eq!(app.wait().status, Some(1));
    let kept = desktop.home.read(&format!("{DATA}/saves/xmred/1.json"));
    assert!(kept.contains("0, 1, 7,"));
}

#[test]
fn a_garden_passes_between_two_editors_by_the_clipboard() {
    let desktop = Desktop::new();
    let first = desktop.start(&["xmred", "puzzle"]);
    first.keys("ctrl+x");
    wait_until_modified(&first, true);
    let second = desktop.start(&["xmred", "mine"]);
    second.keys("ctrl+Delete ctrl+v");
    second.wait_for_image("the garden", |image| {
        cell(&field(image), 0, 4).count(CHERRY) > 0
    });
    second.keys("ctrl+s ctrl+q");
    second.wait().clean();
    let print = |name| desktop.home.run(&["check", "--print", name]).clean();
    assert!(print("puzzle").starts_with(&print("mine")));
}

#[test]
fn the_window_fits_a_small_screen_in_colour_and_in_mono() {
    let desktop = Desktop::sized(1366, 768);
    for (option, is_mono) in [("+mono", false), ("-mono", true)] {
        let app = desktop.start(&["xmred", "digits", "-scale", "auto", option]);
        let image = app.image();
        assert!(image.width <= 1366 && image.height <= 700);
        assert_eq!(image.colours().len() == 2, is_mono);
        app.close().clean();
    }
}
