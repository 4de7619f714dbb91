//! What every game's window owes the desktop.

use nix::sys::signal::Signal;
use x11rb::properties::{WmHints, WmHintsState, WmSizeHints};
use x11rb::protocol::xproto::{ConnectionExt as _, CreateWindowAux, Gravity, WindowClass};

use crate::harness::{App, BINARY, Desktop, GAMES, Home, Image, wait_until};

/// A game whose picture stands still until it is played.
const STILL: [&str; 3] = ["xminesweep", "-seed", "1"];

fn still(more: &[&'static str]) -> Vec<&'static str> {
    [&STILL, more].concat()
}

#[test]
fn every_game_introduces_itself_and_closes_cleanly() {
    let desktop = Desktop::new();
    for (name, class) in GAMES {
        let app = desktop.start(&[name]);
        assert_eq!(
            desktop.property(app.id, "WM_CLASS"),
            format!("{name}\0{class}\0").as_bytes()
        );
        assert!(!app.title().is_empty());
        assert!(
            desktop.property(app.id, "_NET_WM_ICON").len() > 16 * 16 * 4,
            "{name}"
        );
        let hints = WmHints::get(&desktop.connection, app.id)
            .unwrap()
            .reply()
            .unwrap()
            .unwrap();
        assert_eq!(hints.input, Some(true));
        assert!(size_hints(&app).min_size.is_some());
        app.close().clean();
    }
}

#[test]
fn a_link_picks_its_game() {
    let desktop = Desktop::new();
    let link = desktop.home.path("xmsit");
    std::os::unix::fs::symlink(BINARY, &link).unwrap();
    let mut command = desktop.home.program(link);
    command.env("DISPLAY", &desktop.name);
    let app = App::start(&desktop, command);
    assert_eq!(desktop.property(app.id, "WM_CLASS"), b"xmsit\0Xmris\0");
    app.close().clean();
}

fn size_hints(app: &App) -> WmSizeHints {
    WmSizeHints::get_normal_hints(&app.desktop.connection, app.id)
        .unwrap()
        .reply()
        .unwrap()
        .unwrap()
}

#[test]
fn toolkit_options_name_and_place_the_window() {
    let desktop = Desktop::new();
    let app = desktop.start(&still(&[
        "-name",
        "mine",
        "-title",
        "Minenräumer",
        "-bw",
        "3",
        "-geometry",
        "600x700-10+20",
    ]));
    assert_eq!(desktop.property(app.id, "WM_CLASS"), b"mine\0XMinesweep\0");
    assert_eq!(app.title(), "Minenräumer");
    let place = app.geometry();
    assert_eq!(
        (place.x, place.y, place.width, place.height),
        (1280 - 600 - 6 - 10, 20, 600, 700)
    );
    assert_eq!(size_hints(&app).win_gravity, Some(Gravity::NORTH_EAST));
    app.close().clean();
}

#[test]
fn no_display_is_a_clear_failure() {
    for (name, _) in GAMES {
        let output = Home::new().run(&[name]);
        assert_eq!(output.status, Some(1));
        assert!(
            output
                .stderr
                .starts_with(&format!("{name}: cannot open a display")),
            "{}",
            output.stderr
        );
    }
    let home = Home::new();
    let absent = format!("unix:{}", home.path("no-socket").display());
    let output = home.run(&["xmris", "-display", &absent]);
    assert_eq!(output.status, Some(1));
    assert!(
        output.stderr.contains("cannot open display"),
        "{}",
        output.stderr
    );
}

#[test]
fn a_display_that_goes_away_is_a_clear_failure() {
    let desktop = Desktop::new();
    let apps = GAMES.map(|(name, _)| desktop.start(&[name]));
    desktop.signal_server(Signal::SIGTERM);
    for output in apps.map(App::wait) {
        assert_eq!(output.status, Some(1));
        assert!(
            output.stderr.contains("lost the connection to the display"),
            "{}",
            output.stderr
        );
    }
}

#[test]
fn the_field_follows_any_window_size_and_a_whole_scale_is_exact() {
    // Text is drawn afresh at each size, so only the field's pixels are compared.
    const COVER: u32 = 0x729ad8;
    let desktop = Desktop::sized(1400, 1400);
    let app = desktop.start(&still(&["-scale", "auto", "-geometry", "700x700+0+0"]));
    let plain = app.image();
    desktop.xdotool(&format!("windowsize {} 1301 1231", app.id));
    app.wait_for_image("a larger field", |image| {
        image.width == 1301 && image.count(COVER) > 2 * plain.count(COVER)
    });
    desktop.xdotool(&format!("windowsize {} 700 700", app.id));
    app.wait_for_image("the first picture", |image| *image == plain);
    app.close().clean();

    let [one, two] = ["1", "2"].map(|scale| desktop.screenshot(&still(&["-scale", scale])));
    assert_eq!((two.width, two.height), (2 * one.width, 2 * one.height));
    assert_eq!(two.count(COVER), one.magnified(2).count(COVER));
}

#[test]
fn what_another_window_covered_is_redrawn() {
    let desktop = Desktop::with(&["-screen", "0", "800x600x24", "-bs"]);
    let app = desktop.start(&still(&[]));
    let (whole, connection) = (app.image(), &desktop.connection);
    let cover = x11rb::connection::Connection::generate_id(connection).unwrap();
    let red = CreateWindowAux::new().background_pixel(0xff0000);
    connection
        .create_window(
            0,
            cover,
            desktop.root(),
            30,
            30,
            200,
            200,
            0,
            WindowClass::INPUT_OUTPUT,
            0,
            &red,
        )
        .unwrap();
    connection.map_window(cover).unwrap();
    connection.destroy_window(cover).unwrap().check().unwrap();
    app.wait_for_image("the whole picture", |image| *image == whole);
    app.close().clean();
}

#[test]
fn every_game_has_key_help_and_full_screen() {
    let desktop = Desktop::with_openbox();
    for (name, _) in GAMES {
        let app = desktop.start(&[name]);
        let width = app.image().width;
        if name == "xwins" {
            app.dialog("").ask_to_close();
            app.wait_for_no_dialog();
        }
        app.focus();
        app.keys("F1");
        app.dialog("").focus();
        app.keys("Escape");
        app.wait_for_no_dialog();
        app.focus();
        app.keys("F11");
        app.wait_for_image("the full screen", |image| {
            (image.width, image.height) == (1280, 1024)
        });
        app.keys("F11");
        app.wait_for_image("the old size", |image| image.width == width);
        app.close().clean();
    }
}

#[test]
fn iconic_starts_as_an_icon_that_opens() {
    let desktop = Desktop::with_openbox();
    let app = App::spawn(&desktop, desktop.command(&["xmris", "-iconic"]));
    wait_until("the manager to list it", || {
        !desktop
            .property(desktop.root(), "_NET_CLIENT_LIST")
            .is_empty()
    });
    let id = u32::from_ne_bytes(
        desktop
            .property(desktop.root(), "_NET_CLIENT_LIST")
            .try_into()
            .unwrap(),
    );
    let hints = WmHints::get(&desktop.connection, id)
        .unwrap()
        .reply()
        .unwrap()
        .unwrap();
    assert!(matches!(hints.initial_state, Some(WmHintsState::Iconic)));
    assert!(app.windows().is_empty());
    desktop.xdotool(&format!("windowactivate --sync {id}"));
    let window = crate::harness::Window {
        desktop: &desktop,
        id,
    };
    window.wait_for_image("a painted window", |image| image.colours().len() > 2);
    window.ask_to_close();
    app.wait().clean();
}

#[test]
fn games_need_no_font_package_and_take_a_server_font() {
    let desktop = Desktop::with(&["-screen", "0", "1280x1024x24", "-fp", "built-ins"]);
    for (name, _) in GAMES {
        desktop.run(&[name, "-frames", "1"]).clean();
    }
    let shot = |font: &[&'static str]| {
        let output = desktop.run(&still(&[font, &["-screenshot", "font.png"]].concat()));
        assert_eq!(output.status, Some(0));
        (Image::of_png(&desktop.home.path("font.png")), output.stderr)
    };
    let (own, fixed, missing) = (
        shot(&[]),
        shot(&["-xrm", "*Font: fixed"]),
        shot(&["-fn", "no-such-font"]),
    );
    assert!(fixed.0 != own.0 && fixed.1.is_empty());
    assert!(missing.0 == own.0 && missing.1.contains("no usable font 'no-such-font'"));
}

#[test]
fn a_cursor_can_be_named() {
    let desktop = Desktop::new();
    desktop
        .run(&["xmris", "-xrm", "Xmris*cursorName: gumby", "-frames", "1"])
        .clean();
    let output = desktop.run(&["xmris", "-xrm", "*cursorName: no_such", "-frames", "1"]);
    assert!(
        output.status == Some(0) && output.stderr.contains("no cursor 'no_such'"),
        "{output:?}"
    );
}

#[test]
fn a_stopped_server_costs_pictures_and_not_play() {
    let desktop = Desktop::new();
    let app = desktop.start(&[
        "xmris",
        "-autoplay",
        "-seed",
        "1",
        "-frames",
        "400",
        "-record",
        "game",
    ]);
    desktop.signal_server(Signal::SIGSTOP);
    // Had the frames been queued, the socket would have filled and the game would stand still.
    app.wait().clean();
    assert!(desktop.home.read("game").contains("outcome"));
}

#[test]
fn busywait_spins_where_the_timer_sleeps() {
    let desktop = Desktop::new();
    let voluntary_sleeps = |arguments: &[&str]| {
        let app = desktop.start(arguments);
        let count = || app.wake_ups();
        let before = count();
        let mut last = app.image();
        for _ in 0..20 {
            last = app.wait_for_image("another frame", |image| *image != last);
        }
        count() - before
    };
    assert!(voluntary_sleeps(&["xmris", "-autoplay"]) >= 15);
    assert!(voluntary_sleeps(&["xmris", "-autoplay", "-busywait"]) < 15);
}
