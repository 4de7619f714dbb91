//! Pasting into text fields.

use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, SelectionRequestEvent,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::harness::{App, Daemon, Desktop, wait_for, wait_until};
use crate::keyboard::{XWINS, edit_name, saved_name, with_layout};
use crate::servers::untrusted;

/// An `xclip` that ends once it has handed its text over.
pub fn offer(desktop: &Desktop, selection: &str, text: &str) -> Daemon {
    let mut xclip = desktop.home.program("xclip");
    xclip.args(["-display", &desktop.name, "-quiet", "-loops", "1"]);
    xclip.args(["-selection", &selection.to_lowercase()]);
    xclip.arg(desktop.home.write(selection, text));
    let owner = Daemon(xclip.stderr(Stdio::null()).spawn().unwrap());
    wait_until("xclip to own the selection", || {
        let cookie = desktop
            .connection
            .get_selection_owner(desktop.atom(selection));
        cookie.unwrap().reply().unwrap().owner != NONE
    });
    owner
}

fn wait_until_taken(mut owner: Daemon) {
    wait_until("the paste", || owner.0.try_wait().unwrap().is_some());
}

/// Makes the test itself the owner.
fn own_clipboard(desktop: &Desktop) {
    let (connection, clipboard) = (&desktop.connection, desktop.atom("CLIPBOARD"));
    let cookie = connection.set_selection_owner(desktop.root(), clipboard, CURRENT_TIME);
    cookie.unwrap().check().unwrap();
}

fn next_request(desktop: &Desktop) -> Option<SelectionRequestEvent> {
    let mut events = std::iter::from_fn(|| desktop.connection.poll_for_event().unwrap());
    events.find_map(|event| match event {
        Event::SelectionRequest(request) => Some(request),
        _ => None,
    })
}

/// Answers as an old program does: with Latin-1, or by refusing. Tells which.
fn answer_in_latin1(desktop: &Desktop, text: &[u8]) -> bool {
    let request = wait_for("a request", || next_request(desktop));
    let (connection, window) = (&desktop.connection, request.requestor);
    let is_known = request.target == u32::from(AtomEnum::STRING);
    if is_known {
        let mode = PropMode::REPLACE;
        (connection.change_property8(mode, window, request.property, request.target, text))
            .unwrap();
    }
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: window,
        selection: request.selection,
        target: request.target,
        property: if is_known { request.property } else { NONE },
    };
    let cookie = connection.send_event(false, window, EventMask::NO_EVENT, answer);
    cookie.unwrap().check().unwrap();
    is_known
}

#[test]
fn keys_paste_the_clipboard_without_its_control_characters() {
    let desktop = Desktop::new();
    let app = desktop.start(&XWINS);
    let _primary = offer(&desktop, "PRIMARY", "wrong");
    edit_name(&app);
    for (keys, text) in [("ctrl+v", "Ši\tm\x1bon\n"), ("shift+Insert", " \u{9b}Ж")] {
        let owner = offer(&desktop, "CLIPBOARD", text);
        app.keys(keys);
        wait_until_taken(owner);
    }
    assert_eq!(saved_name(app), "Šimon Ж");
}

#[test]
fn control_keys_work_in_a_field_under_a_cyrillic_layout() {
    let desktop = with_layout("us");
    let app = desktop.start(&XWINS);
    edit_name(&app);
    app.keys("x");
    desktop.tool("setxkbmap", &["ru,us"]);
    let owner = offer(&desktop, "CLIPBOARD", "Оля");
    // Ctrl+A and Ctrl+V.
    app.keys("ctrl+38 ctrl+55");
    wait_until_taken(owner);
    assert_eq!(saved_name(app), "Оля");
}

#[test]
fn a_middle_click_pastes_the_primary_selection_into_the_field_under_it() {
    let desktop = Desktop::new();
    let app = desktop.start(&XWINS);
    app.keys("p");
    let dialog = app.dialog("Preferences");
    // The name is the topmost thing that changes as it is cleared. The focus then leaves it.
    let before = dialog.image();
    app.keys("alt+1 BackSpace Tab");
    let (x, y) = wait_for("the name to change", || {
        let after = dialog.image();
        let mut top = (0..after.height / 3).flat_map(|y| (0..after.width).map(move |x| (x, y)));
        top.find(|&(x, y)| after.at(x, y) != before.at(x, y))
    });
    let _clipboard = offer(&desktop, "CLIPBOARD", "wrong");
    let owner = offer(&desktop, "PRIMARY", "Ada");
    dialog.click(2, x + 5, y + 5);
    wait_until_taken(owner);
    assert_eq!(saved_name(app), "Ada");
}

#[test]
fn a_field_in_the_main_window_takes_a_paste() {
    let desktop = Desktop::new();
    let app = desktop.start(&["xminesweep", "-record", "game"]);
    let owner = offer(&desktop, "CLIPBOARD", "57\n");
    app.keys("alt+n ctrl+v");
    wait_until_taken(owner);
    app.keys("Return Right f");
    app.close().clean();
    let outcome = desktop.home.replay("game");
    assert!(outcome.contains("57 mines"), "{outcome}");
}

#[test]
fn a_huge_selection_fills_the_field_and_its_owner_is_not_left_hanging() {
    let desktop = Desktop::new();
    let app = desktop.start(&XWINS);
    edit_name(&app);
    // It comes in pieces, and the limit falls inside a letter.
    let owner = offer(&desktop, "CLIPBOARD", &format!("a{}", "é".repeat(3 << 20)));
    app.keys("ctrl+v");
    wait_until_taken(owner);
    assert_eq!(saved_name(app), format!("a{}", "é".repeat(15)));
}

#[test]
fn an_owner_with_only_latin1_is_understood_and_a_silent_one_holds_nothing_up() {
    let desktop = Desktop::new();
    let app = desktop.start(&XWINS);
    edit_name(&app);
    own_clipboard(&desktop);
    app.keys("Z ctrl+v");
    while !answer_in_latin1(&desktop, b"o\xeb") {}
    app.keys("ctrl+v");
    wait_for("a request to ignore", || next_request(&desktop));
    app.keys("y");
    assert_eq!(saved_name(app), "Zoëy");
}

#[test]
fn the_clipboard_is_not_read_during_play() {
    let desktop = Desktop::new();
    let app = desktop.start(&["gnobots2"]);
    own_clipboard(&desktop);
    app.keys("ctrl+v");
    app.close().clean();
    desktop.connection.sync().unwrap();
    assert!(next_request(&desktop).is_none());
}

#[test]
fn an_untrusted_client_can_paste() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, untrusted(&desktop, &XWINS));
    let owner = offer(&desktop, "CLIPBOARD", "Ada");
    edit_name(&app);
    app.keys("ctrl+v");
    wait_until_taken(owner);
    assert_eq!(saved_name(app), "Ada");
}
