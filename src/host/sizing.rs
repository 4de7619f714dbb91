//! Chooses the zooms, the window's size, and where the field sits in it.

use crate::gfx::{Layout, Placement, Point, Rect, Size, Transform, Zoom};
use crate::settings::Scale;
use crate::x11::Monitor;

const PLAIN_DPI: i32 = 96;
/// With no `Xft.dpi`, a monitor of up to this many rows gets controls of the plain size.
const PLAIN_ROWS: i32 = 1080;
/// A window opens at this share of its monitor's height, in percent.
const OPENING_HEIGHT: std::ops::RangeInclusive<i32> = 66..=84;
/// Room for the window manager's frame, at the plain size.
const FRAME: Size = Size::new(16, 40);
/// A field that can scroll does so, at the controls' zoom, before it shrinks below this share of it.
const SCROLLING_PERCENT: i32 = 55;
/// To be seen whole, such a field may shrink until its cells have so many pixels.
const MIN_CELL_PIXELS: i32 = 3;
const STEP_PERCENT: i32 = 115;

/// Which zooms a display can show well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    Any,
    Whole,
}

/// What the player asks of the zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomChange {
    In,
    Out,
    Reset,
    /// For a field that can scroll: all of it, in the window as it is.
    Whole,
}

impl ZoomChange {
    /// Those that every program has.
    pub const ALL: [Self; 3] = [Self::In, Self::Out, Self::Reset];
}

#[derive(Clone, Copy, Debug)]
pub struct Sizing {
    pub scale: Scale,
    pub steps: Steps,
    pub dpi: Option<u16>,
    pub monitor: Monitor,
}

fn percent(zoom: Zoom, percent: i32) -> Zoom {
    Zoom::new(zoom.of(10 * percent), 1000)
}

impl Sizing {
    /// The greatest zoom that can be had, up to this one.
    fn at_most(self, zoom: Zoom, cell: Option<i32>) -> Zoom {
        let zoom = zoom.min(Scale::MAX);
        match self.steps {
            Steps::Any => cell.map_or(zoom, |cell| zoom.floor_for(cell)),
            Steps::Whole => zoom.floor_for(1),
        }
    }

    fn nearest(self, zoom: Zoom, cell: Option<i32>) -> Zoom {
        match self.steps {
            Steps::Any => cell.map_or(zoom, |cell| zoom.round_for(cell)),
            Steps::Whole => zoom.round_for(1),
        }
    }

    /// The zoom of menus, buttons and dialogs, where there is room.
    pub fn controls(self) -> Zoom {
        let zoom = match (self.scale, self.dpi) {
            (Scale::Fixed(zoom), _) => zoom,
            (Scale::Auto, Some(dpi)) => Zoom::new(dpi.into(), PLAIN_DPI),
            (Scale::Auto, None) => {
                (Zoom::new(self.monitor.area.height, PLAIN_ROWS).floor_for(4)).max(Zoom::ONE)
            }
        };
        self.nearest(zoom.clamp(Scale::MIN, Scale::MAX), None)
    }

    fn controls_in(self, layout: Layout, room: Size) -> Zoom {
        match self.scale {
            Scale::Fixed(_) => self.controls(),
            Scale::Auto => self.dialog(layout.min_size, room),
        }
    }

    /// The zoom of controls that must fit in `room`.
    pub fn dialog(self, size: Size, room: Size) -> Zoom {
        self.at_most(self.controls().min(Zoom::fitting(size, room)), None)
    }

    /// The largest window that the monitor has room for.
    pub fn room(self) -> Size {
        let frame = Self {
            scale: Scale::Auto,
            ..self
        };
        let (work, frame) = (self.monitor.work_area, frame.controls().size(FRAME));
        Size::new(work.width - frame.width, work.height - frame.height).max(Size::new(1, 1))
    }

    /// The pixels that the controls leave in a window.
    fn field_room(self, layout: Layout, window: Size) -> Rect {
        let controls = self.controls_in(layout, window);
        let [top, bottom, left, right] =
            [layout.top, layout.bottom, layout.left, layout.right].map(|it| controls.of(it));
        let size = Size::new(window.width - left - right, window.height - top - bottom);
        size.max(Size::new(1, 1)).at(Point::new(left, top))
    }

    /// The field's zoom in a window, unless the player has chosen one.
    fn fit(self, layout: Layout, window: Size) -> Zoom {
        let room = self.field_room(layout, window).size();
        let whole = Zoom::fitting(layout.field, room);
        match (self.scale, layout.min_part) {
            (Scale::Fixed(zoom), _) => self.nearest(zoom, layout.cell),
            (Scale::Auto, Some(part)) if whole < percent(self.controls(), SCROLLING_PERCENT) => {
                self.at_most(self.controls().min(Zoom::fitting(part, room)), layout.cell)
            }
            (Scale::Auto, _) => self.at_most(whole, layout.cell),
        }
    }

    /// `chosen` is the zoom that the player has stepped to.
    pub fn place(self, layout: Layout, window: Size, chosen: Option<Zoom>) -> Placement {
        let fit = self.fit(layout, window);
        let zoom = match (chosen, self.scale, layout.min_part) {
            (Some(chosen), Scale::Auto, None) => chosen.min(fit),
            _ => chosen.unwrap_or(fit),
        };
        let room = self.field_room(layout, window);
        let visible = match layout.min_part {
            Some(part) => zoom.units_in(room.size()).max(part),
            None => layout.field,
        };
        let origin = room.centred(zoom.size(visible)).corner();
        Placement {
            window,
            controls: Transform {
                zoom: self.controls_in(layout, window),
                ..Transform::default()
            },
            field: Transform { zoom, origin },
            visible,
        }
    }

    /// The window that just holds `field` at `zoom`, and the controls.
    fn holding(self, layout: Layout, field: Size, zoom: Zoom) -> Size {
        let (controls, field) = (self.controls_in(layout, self.room()), zoom.covering(field));
        let height = controls.of(layout.top) + field.height + controls.of(layout.bottom);
        let width = controls.of(layout.left) + field.width + controls.of(layout.right);
        Size::new(width, height).max(controls.covering(layout.min_size))
    }

    /// The window for a field at `zoom`. Only `-scale` makes it larger than the monitor.
    pub fn window_at(self, layout: Layout, zoom: Zoom) -> Size {
        let zoom = match (self.scale, layout.min_part) {
            (Scale::Auto, None) => zoom.min(self.fit(layout, self.room())),
            _ => self.nearest(zoom, layout.cell),
        };
        let least = self.holding(layout, layout.min_part.unwrap_or(layout.field), zoom);
        let window = self.holding(layout, layout.field, zoom).min(self.room());
        window.max(least).min(Size::new(MAX_SIDE, MAX_SIDE))
    }

    /// The window that a program opens with. Pixel art looks best at a whole zoom, or else a half.
    pub fn default_window(self, layout: Layout) -> Size {
        let (room, rows) = (self.room(), self.monitor.area.height);
        let tallest = Size::new(room.width, rows * OPENING_HEIGHT.end() / 100).min(room);
        let greatest = self.fit(layout, tallest);
        let window = |zoom| self.window_at(layout, zoom);
        if self.scale != Scale::Auto {
            return window(greatest);
        }
        let even = [1, 2].map(|length| greatest.floor_for(length));
        let suits = |&zoom: &Zoom| {
            let is_possible = zoom <= greatest && self.at_most(zoom, layout.cell) == zoom;
            is_possible && window(zoom).height * 100 >= rows * OPENING_HEIGHT.start()
        };
        let window = window(even.into_iter().find(suits).unwrap_or(greatest));
        match layout.min_part {
            Some(_) => window.min(tallest).max(self.min_window(layout)),
            None => window,
        }
    }

    /// The least that a window manager should allow.
    pub fn min_window(self, layout: Layout) -> Size {
        let zoom = match self.scale {
            Scale::Fixed(zoom) => zoom,
            Scale::Auto => self.at_most(Scale::MIN, None),
        };
        let at_zoom = Self {
            scale: Scale::Fixed(zoom),
            ..self
        };
        let field = layout.min_part.unwrap_or(layout.field);
        at_zoom.holding(layout, field, self.nearest(zoom, layout.cell))
    }

    /// The zoom that shows as much as can be of a field that scrolls.
    fn whole(self, layout: Layout, window: Size) -> Zoom {
        let whole = Zoom::fitting(layout.field, self.field_room(layout, window).size());
        let least = (layout.cell).map_or(Scale::MIN, |cell| Zoom::new(MIN_CELL_PIXELS, cell));
        self.at_most(whole.max(least), layout.cell)
    }

    /// What `change` makes of `zoom` in this window.
    pub fn step(
        self,
        layout: Layout,
        window: Size,
        zoom: Zoom,
        change: ZoomChange,
    ) -> Option<Zoom> {
        let least = match layout.min_part {
            Some(_) => Scale::MIN.min(self.whole(layout, window)),
            None => Scale::MIN,
        };
        let next = match (change, self.steps) {
            (ZoomChange::Reset, _) => return None,
            (ZoomChange::Whole, _) => self.whole(layout, window),
            (ZoomChange::In, Steps::Any) => percent(zoom, STEP_PERCENT),
            (ZoomChange::Out, Steps::Any) => percent(zoom, 100 * 100 / STEP_PERCENT),
            (ZoomChange::In, Steps::Whole) => Zoom::new(zoom.of(1) + 1, 1),
            (ZoomChange::Out, Steps::Whole) => Zoom::new(zoom.of(1) - 1, 1),
        };
        // A step of the smallest cells would round to nothing.
        let next = match (change, layout.cell) {
            (ZoomChange::In, Some(cell)) => next.max(Zoom::new(zoom.of(cell) + 1, cell)),
            (ZoomChange::Out, Some(cell)) => next.min(Zoom::new(zoom.of(cell) - 1, cell)),
            _ => next,
        };
        Some(self.nearest(next.clamp(least, Scale::MAX), layout.cell))
    }
}

/// The protocol's coordinates go no further.
const MAX_SIDE: i32 = i16::MAX as i32;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Point;

    const PICTURE: Size = Size::new(434, 537);
    const SCREENS: [Size; 5] = [
        Size::new(640, 480),
        Size::new(1366, 768),
        Size::new(1920, 1080),
        Size::new(2560, 1440),
        Size::new(3840, 2160),
    ];

    fn on(screen: Size) -> Sizing {
        Sizing {
            scale: Scale::Auto,
            steps: Steps::Any,
            dpi: None,
            monitor: Monitor::whole(screen.rect()),
        }
    }

    fn with_controls() -> Layout {
        Layout {
            cell: Some(16),
            top: 30,
            bottom: 28,
            min_size: Size::new(600, 200),
            ..Layout::picture(Size::new(720, 480))
        }
    }

    #[test]
    fn a_window_opens_at_65_to_85_percent_of_any_monitor() {
        for screen in SCREENS {
            for layout in [Layout::picture(PICTURE), with_controls()] {
                let window = on(screen).default_window(layout);
                let share = window.height * 100 / screen.height;
                assert!((65..85).contains(&share), "{window:?} on {screen:?}");
                assert!(window.width <= screen.width);
            }
        }
    }

    #[test]
    fn a_field_spans_95_percent_of_its_room_and_stays_inside() {
        for screen in SCREENS {
            for layout in [Layout::picture(PICTURE), with_controls()] {
                let sizing = on(screen);
                let room = sizing.field_room(layout, screen);
                let field = (sizing.place(layout, screen, None).field).rect(layout.field.rect());
                assert_eq!(field.intersection(room), Some(field));
                let spans = |part, whole| part * 100 >= whole * 95;
                assert!(spans(field.width, room.width) || spans(field.height, room.height));
            }
        }
    }

    #[test]
    fn controls_follow_the_dpi_and_not_the_window() {
        let sizing = Sizing {
            dpi: Some(144),
            ..on(SCREENS[4])
        };
        for window in [Size::new(1000, 700), SCREENS[4]] {
            let placement = sizing.place(with_controls(), window, None);
            assert_eq!(placement.controls.zoom, Zoom::new(3, 2));
        }
    }

    #[test]
    fn a_whole_scale_is_exact_even_beyond_the_screen() {
        let sizing = Sizing {
            scale: Scale::Fixed(Zoom::new(3, 1)),
            ..on(SCREENS[1])
        };
        let (layout, window) = (Layout::picture(PICTURE), PICTURE * 3);
        assert_eq!(sizing.default_window(layout), window);
        let field = sizing.place(layout, window, None).field;
        assert_eq!((field.zoom, field.origin), (Zoom::new(3, 1), Point::ORIGIN));
    }

    #[test]
    fn a_plain_display_gets_whole_zooms() {
        let sizing = Sizing {
            steps: Steps::Whole,
            ..on(SCREENS[2])
        };
        let layout = Layout::picture(PICTURE);
        assert_eq!(sizing.default_window(layout), PICTURE);
        let field = sizing.place(layout, Size::new(1000, 1100), None).field;
        assert_eq!(
            (field.zoom, field.origin),
            (Zoom::new(2, 1), Point::new(66, 13))
        );
    }

    #[test]
    fn a_large_field_zooms_out_until_it_is_whole_and_in_again() {
        let layout = Layout {
            min_part: Some(Size::new(200, 100)),
            cell: Some(21),
            ..Layout::picture(Size::new(4200, 4200))
        };
        let (sizing, window) = (on(SCREENS[2]), Size::new(1900, 700));
        let step = |zoom, change| sizing.step(layout, window, zoom, change).unwrap();
        let whole = step(Zoom::ONE, ZoomChange::Whole);
        assert_eq!(whole, Zoom::new(3, 21));
        let farthest = (0..20).fold(Zoom::ONE, |zoom, _| step(zoom, ZoomChange::Out));
        assert_eq!(farthest, whole);
        assert_eq!(step(whole, ZoomChange::In), Zoom::new(4, 21));
    }

    #[test]
    fn a_large_field_scrolls_before_its_cells_are_too_small() {
        let layout = Layout {
            min_part: Some(Size::new(200, 100)),
            ..Layout::picture(Size::new(4200, 300))
        };
        let placement = on(SCREENS[2]).place(layout, Size::new(900, 600), None);
        assert_eq!(placement.field.zoom, Zoom::ONE);
        assert_eq!(placement.visible, Size::new(900, 600));
        let shrunk = on(SCREENS[2]).place(layout, Size::new(2520, 600), None);
        assert_eq!(shrunk.field.zoom, Zoom::new(3, 5));
    }
}
