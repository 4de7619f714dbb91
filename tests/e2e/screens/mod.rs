//! Size and zoom on screens of every kind, and behaviour among other windows.

mod filling;
mod hidden;
mod memory;
mod opening;
mod pixels;
mod zoom_keys;

use std::ops::Range;

use x11rb::connection::Connection as _;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, CreateWindowAux, EventMask, WindowClass,
};

use crate::harness::{App, Desktop, Image, Window, wait_for};

/// The launcher and each game, with no dialog open.
const PROGRAMS: [&[&str]; 6] = [
    &[],
    &["xmris"],
    &["xminesweep"],
    &["wbtris"],
    &["gnobots2"],
    &["xwins", "+welcome"],
];

/// What lies around a field that does not fill its window.
const SURROUND: u32 = 0x15171c;
/// X-Wins' stage reaches to the window's edges instead.
const XWINS_STAGE: u32 = 0x0e1630;

/// On the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Area {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl Area {
    const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    fn of(window: &Window) -> Self {
        let [x, y, width, height] = window.place();
        Self::new(x, y, width, height)
    }

    fn size(self) -> (i32, i32) {
        (self.width, self.height)
    }

    fn holds(self, other: Self) -> bool {
        (self.x <= other.x && other.x + other.width <= self.x + self.width)
            && (self.y <= other.y && other.y + other.height <= self.y + self.height)
    }
}

/// Starts a program at the scale that a player gets, which the test home overrides.
#[track_caller]
fn start_auto<'a>(desktop: &'a Desktop, program: &[&str]) -> App<'a> {
    desktop.start(&[program, &["-scale", "auto"]].concat())
}

fn set_monitor(desktop: &Desktop, name: &str, area: Area) {
    let shape = format!(
        "{}/300x{}/200+{}+{}",
        area.width, area.height, area.x, area.y
    );
    desktop.tool("xrandr", &["--setmonitor", name, &shape, "none"]);
}

/// A red window of the test's own, not yet mapped.
fn other_window(desktop: &Desktop, area: Area) -> u32 {
    let id = desktop.connection.generate_id().unwrap();
    let created = desktop.connection.create_window(
        0,
        id,
        desktop.root(),
        area.x as i16,
        area.y as i16,
        area.width as u16,
        area.height as u16,
        0,
        WindowClass::INPUT_OUTPUT,
        0,
        &CreateWindowAux::new().background_pixel(0xff0000),
    );
    created.unwrap().check().unwrap();
    id
}

fn map(desktop: &Desktop, window: u32) {
    let mapped = desktop.connection.map_window(window);
    mapped.unwrap().check().unwrap();
}

/// From now on, windows are mapped and resized only when the test does it.
fn become_manager(desktop: &Desktop) {
    let redirect = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_REDIRECT);
    let changed = (desktop.connection).change_window_attributes(desktop.root(), &redirect);
    changed.unwrap().check().unwrap();
}

#[track_caller]
fn wait_for_event<T>(desktop: &Desktop, pick: impl Fn(Event) -> Option<T>) -> T {
    wait_for("a request to the window manager", || {
        pick(desktop.connection.poll_for_event().unwrap()?)
    })
}

#[track_caller]
fn wait_for_size(window: &Window, what: &str, suits: impl Fn((i32, i32)) -> bool) -> (i32, i32) {
    wait_for(what, || {
        Some(Area::of(window).size()).filter(|&it| suits(it))
    })
}

fn is_ground(colour: u32) -> bool {
    [SURROUND, XWINS_STAGE].contains(&colour)
}

/// The columns that the field takes, by the window's middle row.
fn field_columns(image: &Image) -> Range<i32> {
    let mut columns = (0..image.width).filter(|&x| !is_ground(image.at(x, image.height / 2)));
    let first = columns.next().unwrap_or(0);
    first..columns.next_back().map_or(first, |last| last + 1)
}

/// The box around the pixels of `area` that are `wanted`.
fn bounds(area: Area, wanted: impl Fn(i32, i32) -> bool) -> Option<Area> {
    let rows = area.y..area.y + area.height;
    let points = rows.flat_map(|y| (area.x..area.x + area.width).map(move |x| (x, y)));
    let boxes = points.filter(|&(x, y)| wanted(x, y));
    let [left, top, right, bottom] = boxes
        .map(|(x, y)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]])?;
    Some(Area::new(left, top, right + 1 - left, bottom + 1 - top))
}

#[track_caller]
fn assert_same(one: &Image, other: &Image, what: &str) {
    let size = (one.width, one.height);
    assert_eq!(size, (other.width, other.height), "{what}");
    if one != other {
        let whole = Area::new(0, 0, one.width, one.height);
        let area = bounds(whole, |x, y| one.at(x, y) != other.at(x, y));
        panic!("{what}: pictures of {size:?} differ in {area:?}");
    }
}

/// Without the bottom rows, where Mr Is draws lines that show how busy the machine is.
fn without_load_lines(image: &Image) -> Image {
    image.crop(0, 0, image.width, image.height - 4)
}
