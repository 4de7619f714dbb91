//! Games that are out of sight, and other clients that get in the way.

use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConfigureWindowAux, ConnectionExt as _, PropMode, StackMode,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{
    Area, assert_same, become_manager, map, other_window, wait_for_event, without_load_lines,
};
use crate::harness::{App, Desktop, Image};

const SCREEN: Area = Area::new(0, 0, 1024, 768);
const MINESWEEP_FLAG: u32 = 0xe41e1e;

fn desktop() -> Desktop {
    Desktop::sized(SCREEN.width, SCREEN.height)
}

#[track_caller]
fn assert_sleeps_while_hidden(desktop: &Desktop, set_hidden: impl Fn(&App, bool)) {
    // A game that plays itself never pauses, so only being out of sight can stop it.
    let app = desktop.start(&["xmris", "-autoplay"]);
    set_hidden(&app, true);
    app.wait_until_still();
    set_hidden(&app, false);
    let mut last = app.image();
    for _ in 0..5 {
        last = app.wait_for_image("another frame", |image| *image != last);
    }
    app.close().clean();

    // A pause stops the minesweeper's clock, and hides its flags.
    let app = desktop.start(&["xminesweep", "-seed", "1"]);
    let flags = |image: &Image| image.count(MINESWEEP_FLAG);
    let none = flags(&app.image());
    app.keys("f");
    app.wait_for_image("a flag", |image| flags(image) > none);
    set_hidden(&app, true);
    app.wait_until_still();
    set_hidden(&app, false);
    app.wait_for_image("the pause", |image| {
        flags(image) <= none && image.colours().len() > 2
    });
    app.close().clean();
}

#[test]
fn a_game_sleeps_on_another_workspace() {
    let desktop = desktop().under_i3();
    assert_sleeps_while_hidden(&desktop, |_, is_hidden| {
        desktop.tool("i3-msg", &["workspace", if is_hidden { "2" } else { "1" }]);
    });
}

#[test]
fn a_game_sleeps_while_minimised_but_still_mapped() {
    let desktop = desktop();
    let [state, hidden] = ["_NET_WM_STATE", "_NET_WM_STATE_HIDDEN"].map(|it| desktop.atom(it));
    assert_sleeps_while_hidden(&desktop, |app, is_hidden| {
        let (connection, flags) = (
            &desktop.connection,
            Vec::from_iter(is_hidden.then_some(hidden)),
        );
        let set =
            connection.change_property32(PropMode::REPLACE, app.id, state, AtomEnum::ATOM, &flags);
        set.unwrap().check().unwrap();
    });
}

#[test]
fn a_game_sleeps_while_fully_covered() {
    let desktop = desktop();
    let cover = other_window(&desktop, SCREEN);
    map(&desktop, cover);
    assert_sleeps_while_hidden(&desktop, |_, is_hidden| {
        let place = if is_hidden {
            StackMode::ABOVE
        } else {
            StackMode::BELOW
        };
        let change = ConfigureWindowAux::new().stack_mode(place);
        let moved = desktop.connection.configure_window(cover, &change);
        moved.unwrap().check().unwrap();
    });
}

#[test]
fn a_screenshot_is_right_under_another_window() {
    // Without backing store the server keeps nothing of what is covered.
    let desktop = Desktop::with(&["-screen", "0", "1024x768x24", "-bs"]);
    let game = ["xmris", "-autoplay", "-seed", "1", "-frames", "10"];
    let clear = without_load_lines(&desktop.screenshot(&game));
    // As its own window manager, the test can put the cover on top before the game is seen.
    let connection = &desktop.connection;
    become_manager(&desktop);
    for area in [Area::new(100, 100, 200, 200), SCREEN] {
        let cover = other_window(&desktop, area);
        map(&desktop, cover);
        let arguments = [&game[..], &["-screenshot", "covered.png"]].concat();
        let app = App::spawn(&desktop, desktop.command(&arguments));
        let window = wait_for_event(&desktop, |event| match event {
            Event::MapRequest(request) => Some(request.window),
            _ => None,
        });
        let lowest = ConfigureWindowAux::new().stack_mode(StackMode::BELOW);
        connection.configure_window(window, &lowest).unwrap();
        map(&desktop, window);
        app.wait().clean();
        let covered = Image::of_png(&desktop.home.path("covered.png"));
        assert_same(&without_load_lines(&covered), &clear, "covered");
    }
}

#[test]
fn destroying_a_dialog_closes_only_that_dialog() {
    let desktop = desktop();
    for program in &super::PROGRAMS[1..] {
        let app = desktop.start(program);
        // The second time shows that the game knew the first dialog to be closed.
        for _ in 0..2 {
            app.focus();
            app.keys("F1");
            let destroyed = desktop.connection.destroy_window(app.dialog("").id);
            destroyed.unwrap().check().unwrap();
            app.wait_until_idle();
            assert!(!app.has_dialog(), "{program:?}");
        }
        app.close().clean();
    }
}
