//! Ctrl+plus, Ctrl+minus and Ctrl+0, and the size that is remembered.

use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt as _};

use super::{
    Area, PROGRAMS, become_manager, field_columns, start_auto, wait_for_event, wait_for_size,
};
use crate::harness::{App, Desktop};

#[test]
fn the_keys_resize_a_free_window() {
    let desktop = Desktop::sized(1600, 900).under_openbox();
    for program in &PROGRAMS[1..] {
        let app = start_auto(&desktop, program);
        app.focus();
        let first = Area::of(&app).size();
        app.keys("ctrl+minus");
        wait_for_size(&app, "a smaller window", |size| size.1 < first.1);
        app.keys("ctrl+0");
        wait_for_size(&app, "the first size", |size| size == first);
        app.keys("ctrl+plus");
        wait_for_size(&app, "a larger window", |size| size.1 > first.1);
        app.keys(&["ctrl+plus"; 6].join(" "));
        app.wait_until_idle();
        let (width, height) = Area::of(&app).size();
        assert!(width <= 1600 && height <= 900, "{program:?}");
        app.close().clean();
    }
}

/// Waits for a field in the middle of the whole tile, and gives its width.
#[track_caller]
fn wait_for_field(app: &App, what: &str, suits: impl Fn(usize) -> bool) -> usize {
    let image = app.wait_for_image(what, |image| {
        let columns = field_columns(image);
        let is_centred = (columns.start + columns.end - image.width).abs() <= 1;
        image.width == 1366 && is_centred && suits(columns.len())
    });
    field_columns(&image).len()
}

#[test]
fn the_keys_zoom_the_field_inside_a_tile() {
    let desktop = Desktop::sized(1366, 768).under_i3();
    for program in ["xmris", "gnobots2"] {
        let app = start_auto(&desktop, &[program]);
        let full = wait_for_field(&app, "the field", |_| true);
        app.keys("ctrl+minus");
        let less = wait_for_field(&app, "a smaller field", |width| width < full);
        app.keys("ctrl+minus ctrl+minus");
        let least = wait_for_field(&app, "two more steps", |width| width * 10 < less * 8);
        app.keys("ctrl+plus");
        wait_for_field(&app, "one step back", |width| least < width && width < less);
        app.keys("ctrl+0");
        wait_for_field(&app, "the whole field", |width| width == full);
        app.close().clean();
    }
}

#[test]
fn steps_survive_a_window_manager_that_answers_late() {
    let desktop = Desktop::sized(1366, 768);
    let app = desktop.start(&["xmris", "-scale", "1"]);
    become_manager(&desktop);
    let requests = [(); 2].map(|()| {
        app.keys("ctrl+plus");
        wait_for_event(&desktop, |event| match event {
            Event::ConfigureRequest(it) => Some(ConfigureWindowAux::from_configure_request(&it)),
            _ => None,
        })
    });
    for request in requests {
        (desktop.connection.configure_window(app.id, &request)).unwrap();
    }
    app.wait_until_idle();
    let image = app.image();
    assert!(image.width > 550, "{image:?}");
    assert!(field_columns(&image).len() as i32 >= image.width - 1);
}

#[test]
fn a_size_is_remembered_until_ctrl_0() {
    let desktop = Desktop::sized(1366, 768).under_openbox();
    let app = start_auto(&desktop, &["xmris"]);
    let first = Area::of(&app).size();
    app.focus();
    app.keys("ctrl+minus");
    let chosen = wait_for_size(&app, "a smaller window", |size| size != first);
    app.close().clean();

    let app = start_auto(&desktop, &["xmris"]);
    assert_eq!(Area::of(&app).size(), chosen);
    app.focus();
    app.keys("ctrl+0");
    wait_for_size(&app, "the first size", |size| size == first);
    app.close().clean();

    // Had the first size been remembered in its turn, it would hold on a larger screen too.
    let larger = Desktop::sized(1920, 1080);
    let mut command = desktop.command(&["xmris", "-scale", "auto"]);
    command.env("DISPLAY", &larger.name);
    assert!(Area::of(&App::start(&larger, command)).height > 700);
}

#[test]
fn a_size_is_remembered_by_a_game_that_ends_in_full_screen() {
    let desktop = Desktop::sized(1366, 768).under_openbox();
    let app = start_auto(&desktop, &["xmris"]);
    app.focus();
    desktop.xdotool(&format!("windowsize --sync {} 500 450", app.id));
    app.keys("F11");
    wait_for_size(&app, "the full screen", |size| size == (1366, 768));
    app.close().clean();
    let app = start_auto(&desktop, &["xmris"]);
    wait_for_size(&app, "the full screen again", |size| size == (1366, 768));
    app.focus();
    app.keys("F11");
    wait_for_size(&app, "the chosen size", |size| size == (500, 450));
}

#[test]
fn a_tile_is_not_remembered() {
    let tiling = Desktop::sized(1366, 768).under_i3();
    let app = start_auto(&tiling, &["xmris"]);
    wait_for_field(&app, "the tile", |_| true);
    app.close().clean();
    let plain = Desktop::sized(1366, 768);
    let mut command = tiling.command(&["xmris", "-scale", "auto"]);
    command.env("DISPLAY", &plain.name);
    assert!(Area::of(&App::start(&plain, command)).width < 600);
}
