//! Layouts, locks, repeats and focus.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};

use crate::harness::{App, Desktop, wait_until};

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
    app.wait_for_image("the garden", |image| {
        image.crop(0, 36, 434, 466).count(0xee0000) > 4000 && image.at(1, 501) != 0xffffff
    });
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
        let desktop = Desktop::new();
        // The first use of the test keyboard would otherwise bring back its own layout.
        desktop.xdotool("key Shift_L");
        desktop.tool("setxkbmap", &[layout]);
        assert_digs_left(playing(&desktop), code);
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
