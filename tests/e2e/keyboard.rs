//! Layouts, locks, repeats and Compose.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};

use crate::harness::{App, Desktop, wait_until};
use crate::launcher::start_game;

/// Key codes, which stay put when the layout changes.
const CAPS_LOCK: &str = "66";
const NUM_LOCK: &str = "77";
const QWERTY_F: &str = "41";
const QWERTY_W: &str = "25";
const QWERTY_Y: &str = "29";
const QWERTY_Z: &str = "52";

/// The gnome starts in column 5 of the bottom row, where a path leads left as far as column 2.
fn has_dug_left(image: &crate::harness::Image) -> bool {
    image.crop(45, 480, 20, 2).count(0xffffff) == 40
}

/// A game of Mr Is that has got as far as play.
fn playing(desktop: &Desktop) -> App<'_> {
    let app = desktop.start(&["xmris", "-seed", "1"]);
    app.keys("space");
    crate::mris::wait_for_play(&app);
    assert!(!has_dug_left(&app.image()));
    app
}

#[track_caller]
fn assert_digs_left(app: App, code: &str) {
    app.desktop.xdotool(&format!("keydown {code}"));
    app.wait_for_image("a tunnel to the left", has_dug_left);
    app.desktop.xdotool(&format!("keyup {code}"));
    app.close().clean();
}

#[test]
fn z_is_found_under_each_layout() {
    for (layout, code) in [
        ("de", QWERTY_Y),
        ("fr", QWERTY_W),
        ("ru", QWERTY_Z),
        ("ru,us", QWERTY_Z),
    ] {
        assert_digs_left(playing(&with_layout(layout)), code);
    }
}

#[test]
fn keys_follow_a_change_of_layout() {
    let desktop = Desktop::new();
    let app = playing(&desktop);
    desktop.tool("setxkbmap", &["de"]);
    assert_digs_left(app, QWERTY_Y);
}

#[test]
fn the_locks_do_not_break_keys() {
    let desktop = Desktop::new();
    let app = playing(&desktop);
    app.keys(&format!("{CAPS_LOCK} {NUM_LOCK}"));
    assert_digs_left(app, QWERTY_Z);
}

/// Listens on the window too, to be sure that the server has sent it the repeats.
fn hold_until_repeated(app: &App, code: &str, repeats: usize) {
    let connection = &app.desktop.connection;
    let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
    let cookie = connection.change_window_attributes(app.id, &listen);
    cookie.unwrap().check().unwrap();
    app.desktop.xdotool(&format!("keydown {code}"));
    let mut presses = 0;
    wait_until("the key to repeat", || {
        while let Some(event) = connection.poll_for_event().unwrap() {
            presses += usize::from(matches!(event, Event::KeyPress(_)));
        }
        presses > repeats
    });
    app.desktop.xdotool(&format!("keyup {code}"));
}

#[test]
fn a_held_key_is_one_press_whatever_the_repeat_rate_and_the_rate_is_left_alone() {
    let desktop = Desktop::new();
    desktop.xdotool("key Shift_L");
    desktop.tool("xset", &["r", "rate", "10", "100"]);
    let before = desktop.tool("xset", &["q"]);
    // Each press of F toggles a mark, so a repeat that counted would be recorded.
    let app = desktop.start(&["xminesweep", "-record", "game"]);
    app.keys("Right");
    hold_until_repeated(&app, QWERTY_F, 20);
    assert_eq!(desktop.tool("xset", &["q"]), before);
    app.close().clean();
    assert_eq!(desktop.home.count_recorded("game", "mark"), 1);
}

/// X-Wins for two people, whose moves [`columns_played`] gives.
pub const XWINS: [&str; 6] = ["xwins", "+welcome", "-player2", "human", "-record", "game"];

/// With these blank-separated arguments to `setxkbmap`.
pub fn with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    // The first use of the test keyboard would otherwise bring back its own layout.
    desktop.xdotool("key Shift_L");
    desktop.tool("setxkbmap", &layout.split(' ').collect::<Vec<_>>());
    desktop
}

/// Closes X-Wins. Columns count from 1.
pub fn columns_played(app: App) -> Vec<u64> {
    let desktop = app.desktop;
    app.close().clean();
    let recording = desktop.home.read("game");
    let runs = recording
        .lines()
        .flat_map(serde_json::from_str::<(usize, serde_json::Value)>);
    let drops = runs.filter_map(|(count, action)| Some(vec![action["drop"].as_u64()? + 1; count]));
    drops.flatten().collect()
}

/// Opens X-Wins' preferences at the first player's name, all of which is selected.
pub fn edit_name(app: &App) {
    app.keys("p");
    app.dialog("Preferences");
    // The key marked 1.
    app.keys("alt+10");
}

/// Saves the preferences and closes X-Wins.
pub fn saved_name(app: App) -> String {
    let desktop = app.desktop;
    app.keys("alt+s");
    app.wait_for_no_dialog();
    app.close().clean();
    let listing = desktop.run(&["xwins", "-resources"]).clean();
    let name = listing.lines().find_map(|line| line.split_once("name1:"));
    name.unwrap().1.trim().to_owned()
}

pub fn typed_name(app: App, keys: &str) -> String {
    edit_name(&app);
    app.keys(keys);
    saved_name(app)
}

#[test]
fn digit_keys_need_no_shift_where_typing_a_digit_does() {
    for layout in ["fr", "cz", "lt"] {
        let desktop = with_layout(layout);
        let app = desktop.start(&XWINS);
        // The keys marked 1, 4 and 6.
        app.keys("10 13 shift+15");
        assert_eq!(columns_played(app), [1, 4, 6], "{layout}");

        let launcher = desktop.start(&[]);
        let game = start_game(&launcher, "11");
        assert!(
            desktop
                .property(game.id, "WM_CLASS")
                .starts_with(b"xminesweep")
        );
        game.ask_to_close();
    }
}

#[test]
fn ctrl_with_plus_minus_or_zero_is_found_under_each_layout() {
    let bindings = [
        "*column1Key: Ctrl+plus,Ctrl+equal,Ctrl+KP_Add",
        "*column2Key: Ctrl+minus,Ctrl+KP_Subtract",
        "*column3Key: Ctrl+0,Ctrl+KP_0",
    ];
    let bindings = bindings.map(|line| ["-xrm", line]);
    // The keys marked +, - and 0. On `de`, = is Shift and 0.
    for (layout, keys) in [
        ("us", "ctrl+21 ctrl+shift+21 ctrl+20 ctrl+19"),
        ("de", "ctrl+35 ctrl+shift+19 ctrl+61 ctrl+19"),
        ("fr", "ctrl+21 ctrl+shift+21 ctrl+15 ctrl+19"),
    ] {
        let desktop = with_layout(layout);
        let app = desktop.start(&[&XWINS[..], bindings.as_flattened()].concat());
        app.keys(keys);
        // Those of the keypad.
        app.keys("ctrl+86 ctrl+82 ctrl+90");
        assert_eq!(columns_played(app), [1, 1, 2, 3, 1, 2, 3], "{layout}");
    }
}

#[test]
fn dead_keys_accent_letters_and_lose_no_other() {
    let desktop = with_layout("cz");
    // Key 21 is the acute, and with Shift the caron.
    let keys = "shift+21 c shift+21 shift+r 21 e 21 q";
    assert_eq!(typed_name(desktop.start(&XWINS), keys), "čŘéq");
}

#[test]
fn a_dead_key_in_play_does_not_load_the_compose_table() {
    let desktop = with_layout("cz");
    let app = desktop.start(&XWINS);
    let (board, kilobytes) = (app.image(), app.status("RssAnon"));
    app.keys("21 Home");
    app.wait_for_image("the marker to move", |image| *image != board);
    // The table would take twice this.
    assert!(app.status("RssAnon") < kilobytes + 400);
}

#[test]
fn compose_works_in_any_locale_and_its_letters_are_no_mnemonics() {
    for locale in ["", "en_GB.UTF-8", "en_GB.ISO-8859-1", "xx_YY.UTF-8"] {
        let desktop = with_layout("us -option compose:menu");
        let mut command = desktop.command(&XWINS);
        command.env("LANG", locale);
        // S would press Save.
        let keys = "135 quotedbl u 135 s s 135 c z";
        assert_eq!(
            typed_name(App::start(&desktop, command), keys),
            "üßž",
            "{locale}"
        );
    }
}

#[test]
fn the_players_own_compose_file_is_read_and_a_fifo_is_passed_over() {
    let desktop = with_layout("us -option compose:menu");
    let rules = "include \"%L\"\n<Multi_key> <q> <q> : \"Ω\"\n";
    desktop.home.write(".XCompose", rules);
    desktop.tool("mkfifo", &["fifo"]);
    let mut command = desktop.command(&XWINS);
    command.env("XCOMPOSEFILE", "fifo");
    assert_eq!(
        typed_name(App::start(&desktop, command), "135 q q 135 a e"),
        "Ωæ"
    );
}
