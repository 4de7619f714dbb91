//! The size that a window opens at.

use x11rb::protocol::xproto::{AtomEnum, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use super::{Area, PROGRAMS, map, other_window, set_monitor, start_auto, wait_for_size};
use crate::harness::{Desktop, Window, wait_until};

const PRIMARY: Area = Area::new(0, 0, 1920, 1080);
const UPRIGHT: Area = Area::new(1920, 0, 1440, 1920);

fn suits(height: i32, monitor: Area) -> bool {
    (65 * monitor.height..=85 * monitor.height).contains(&(100 * height))
}

fn words(desktop: &Desktop, window: u32, property: &str) -> Vec<i32> {
    let bytes = desktop.property(window, property);
    let words = bytes.as_chunks().0.iter();
    words.map(|&word| i32::from_ne_bytes(word)).collect()
}

/// With the window manager's frame.
fn framed(window: &Window) -> Area {
    let inner = Area::of(window);
    let frame = words(window.desktop, window.id, "_NET_FRAME_EXTENTS");
    let [left, right, top, bottom] = frame.try_into().unwrap();
    let (width, height) = (left + inner.width + right, top + inner.height + bottom);
    Area::new(inner.x - left, inner.y - top, width, height)
}

/// Reserves rows at the top of the screen, and gives the work area that is left.
fn add_panel(desktop: &Desktop, monitor: Area, rows: i32) -> Area {
    let panel = other_window(desktop, Area::new(0, 0, monitor.width, rows));
    let set = |name, kind, words: &[u32]| {
        let (connection, name) = (&desktop.connection, desktop.atom(name));
        (connection.change_property32(PropMode::REPLACE, panel, name, kind, words)).unwrap();
    };
    let dock = desktop.atom("_NET_WM_WINDOW_TYPE_DOCK");
    set("_NET_WM_WINDOW_TYPE", AtomEnum::ATOM, &[dock]);
    set("_NET_WM_STRUT", AtomEnum::CARDINAL, &[0, 0, rows as u32, 0]);
    map(desktop, panel);
    wait_until("the work area to shrink", || {
        words(desktop, desktop.root(), "_NET_WORKAREA").get(1) == Some(&rows)
    });
    Area::new(0, rows, monitor.width, monitor.height - rows)
}

#[test]
fn every_program_opens_to_suit_the_monitor_inside_the_work_area() {
    // The second panel is so deep that a window of the usual height would not fit.
    for (width, height, panel) in [(1366, 768, 30), (1920, 1080, 260)] {
        let monitor = Area::new(0, 0, width, height);
        let desktop = Desktop::sized(width, height).under_openbox();
        let work_area = add_panel(&desktop, monitor, panel);
        for program in PROGRAMS {
            let app = start_auto(&desktop, program);
            let (area, framed) = (Area::of(&app), framed(&app));
            assert!(suits(area.height, monitor), "{program:?}: {area:?}");
            assert!(work_area.holds(framed), "{program:?}: {framed:?}");
            app.close().clean();
        }
    }
}

#[test]
fn every_program_opens_to_suit_a_4k_monitor() {
    let (desktop, monitor) = (Desktop::sized(3840, 2160), Area::new(0, 0, 3840, 2160));
    for program in PROGRAMS {
        let area = Area::of(&start_auto(&desktop, program));
        assert!(
            suits(area.height, monitor) && monitor.holds(area),
            "{program:?}: {area:?}"
        );
    }
}

#[test]
fn the_pointers_monitor_decides_or_else_the_primary() {
    let desktop = Desktop::sized(3360, 1920);
    set_monitor(&desktop, "upright", UPRIGHT);
    set_monitor(&desktop, "*primary", PRIMARY);
    // Xvfb's own monitor would cover both.
    desktop.tool(
        "xrandr",
        &["--output", "screen", "--off", "--fb", "3360x1920"],
    );
    // The last place is under the primary, on no monitor.
    for (x, y, monitor) in [(99, 99, PRIMARY), (2500, 99, UPRIGHT), (99, 1500, PRIMARY)] {
        desktop.xdotool(&format!("mousemove {x} {y}"));
        for program in [&["xmris"][..], &["xwins", "+welcome"]] {
            let area = Area::of(&start_auto(&desktop, program));
            assert!(
                suits(area.height, monitor) && monitor.holds(area),
                "{program:?}, pointer at ({x}, {y}): {area:?}"
            );
        }
    }
}

#[test]
fn monitors_that_change_later_are_followed() {
    let desktop = Desktop::sized(1920, 1080);
    let app = start_auto(&desktop, &["xmris"]);
    let (first, small) = (Area::of(&app).size(), Area::new(0, 0, 1024, 600));
    set_monitor(&desktop, "*projector", small);
    app.keys("ctrl+0");
    wait_for_size(&app, "a size for the new monitor", |it| suits(it.1, small));
    desktop.tool("xrandr", &["--delmonitor", "projector"]);
    app.keys("ctrl+0");
    wait_for_size(&app, "the first size", |it| it == first);
    app.close().clean();
}

#[test]
fn every_program_and_its_help_fit_640_by_480() {
    let (desktop, monitor) = (
        Desktop::sized(640, 480).under_openbox(),
        Area::new(0, 0, 640, 480),
    );
    for program in PROGRAMS {
        let app = start_auto(&desktop, program);
        let area = framed(&app);
        assert!(monitor.holds(area), "{program:?}: {area:?}");
        if !program.is_empty() {
            app.focus();
            app.keys("F1");
            let area = framed(&app.dialog(""));
            assert!(monitor.holds(area), "help of {program:?}: {area:?}");
        }
        app.close().clean();
    }
}
