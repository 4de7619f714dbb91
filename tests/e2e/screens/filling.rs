//! How the field and the controls share a window whose size we did not choose.

use super::{Area, PROGRAMS, SURROUND, field_columns, is_ground, start_auto, wait_for_size};
use crate::harness::{App, Desktop, Image};

const WIDTH: i32 = 1366;
const HEIGHT: i32 = 768;

/// Whether the margins take at most 5% of one side. Some margin must show, or a picture that is cut
/// off, or a surround of another colour, would pass.
fn is_filled(image: &Image) -> bool {
    let is_blank_row = |y| (0..image.width).all(|x| is_ground(image.at(x, y)));
    let rows: Vec<_> = (0..image.height).map(is_blank_row).collect();
    let gaps = rows.chunk_by(bool::eq).filter(|run| run[0]);
    let mut gaps: Vec<_> = gaps.map(<[bool]>::len).collect();
    gaps.sort_unstable();
    // Smaller gaps lie within the picture.
    let down = gaps.iter().rev().take(2).sum::<usize>() as i32;
    let columns = field_columns(image);
    let (left, right) = (columns.start, image.width - columns.end);
    let spans = down * 20 <= image.height || (left + right) * 20 <= image.width;
    // A picture that has yet to follow the window lies to one side.
    spans && (left - right).abs() <= 2 && down + left + right > 0
}

#[track_caller]
fn wait_until_filled(app: &App, what: &str, suits: impl Fn((i32, i32)) -> bool) {
    let size = wait_for_size(app, what, suits);
    app.wait_for_image(&format!("{} to fill {what}", app.title()), |image| {
        (image.width, image.height) == size && is_filled(image)
    });
}

#[test]
fn the_picture_fills_a_maximised_window_and_the_full_screen() {
    let desktop = Desktop::sized(WIDTH, HEIGHT).under_openbox();
    for program in PROGRAMS {
        let app = start_auto(&desktop, program);
        let id = app.id.to_string();
        let add = |state| desktop.tool("wmctrl", &["-i", "-r", &id, "-b", state]);
        add("add,maximized_vert,maximized_horz");
        wait_until_filled(&app, "a maximised window", |(width, _)| width == WIDTH);
        add("add,fullscreen");
        wait_until_filled(&app, "the full screen", |size| size == (WIDTH, HEIGHT));
        app.close().clean();
    }
}

#[test]
fn the_picture_fills_a_tile() {
    let desktop = Desktop::sized(WIDTH, HEIGHT).under_i3();
    for program in PROGRAMS {
        let app = start_auto(&desktop, program);
        wait_until_filled(&app, "the only tile", |size| size == (WIDTH, HEIGHT));
        let _neighbour = desktop.start(&["xminesweep"]);
        wait_until_filled(&app, "one of two tiles", |(width, _)| width == WIDTH / 2);
        app.close().clean();
    }
}

#[test]
fn controls_follow_the_dpi_and_not_the_window() {
    let desktop = Desktop::sized(2560, 1440);
    let menu_rows = |dpi: i32, geometry| {
        let file = desktop.home.write("dpi", format!("Xft.dpi: {dpi}\n"));
        desktop.tool("xrdb", &["-nocpp", file.to_str().unwrap()]);
        let options = ["gnobots2", "-scale", "auto", "-geometry", geometry];
        let image = desktop.screenshot(&options);
        // The window is so wide that the surround lies under the left end of the menus.
        (0..image.height)
            .find(|&y| image.at(0, y) == SURROUND)
            .unwrap()
    };
    let plain = menu_rows(96, "1600x500");
    assert!(plain > 0);
    assert_eq!(menu_rows(96, "2000x1000"), plain);
    assert_eq!(menu_rows(144, "1600x500"), (3 * plain + 1) / 2);
    assert_eq!(menu_rows(192, "1600x500"), 2 * plain);

    let help_width = |scale| {
        let app = desktop.start(&["gnobots2", "-scale", scale]);
        app.keys("F1");
        Area::of(&app.dialog("")).width
    };
    assert!(help_width("auto") * 10 >= help_width("1") * 18);
}

#[test]
fn wbtris_s_buttons_and_dialogs_follow_the_dpi() {
    let desktop = Desktop::sized(2560, 1440);
    let sizes = |dpi: i32, geometry| {
        let file = desktop.home.write("dpi", format!("Xft.dpi: {dpi}\n"));
        desktop.tool("xrdb", &["-nocpp", file.to_str().unwrap()]);
        let options = ["wbtris", "-scale", "auto", "-geometry", geometry];
        let image = desktop.screenshot(&options);
        let is_strip = |&y: &i32| image.at(0, y) != SURROUND;
        let buttons = (0..image.height).rev().take_while(is_strip).count() as i32;
        let app = desktop.start(&options);
        app.keys("o");
        [buttons, Area::of(&app.dialog("Options")).width]
    };
    let plain = sizes(96, "1600x600");
    assert!(plain[0] > 0);
    assert_eq!(sizes(96, "2000x1000"), plain);
    assert_eq!(sizes(192, "1600x600"), plain.map(|it| 2 * it));
}
