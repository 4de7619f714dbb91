//! A program's windows: the main one, and one for whichever dialog is open.

use super::sizing::{Sizing, ZoomChange};
use super::{App, Cursor, Dialog};
use crate::base::{Result, report};
use crate::gfx::{Colour, Layout, Picture, Placement, Point, Rect, Size, Transform, Zoom};
use crate::settings::{Offset, Scale, Toolkit, WindowSize};
use crate::x11::{
    Anchor, Display, Extent, Identity, Monitors, Palette, Role, Surface, Window, WindowId,
    WindowState,
};

const PLAIN_CURSOR_SIZE: u32 = 24;

/// One window and the picture in it.
pub struct Pane {
    pub surface: Surface,
    /// On the screen.
    pub area: Rect,
}

impl Pane {
    pub fn id(&self) -> WindowId {
        self.surface.window.id
    }
}

pub struct DialogPane {
    pub pane: Pane,
    title: String,
    /// In the controls' units.
    size: Size,
    zoom: Zoom,
}

impl DialogPane {
    fn placement(&self) -> Placement {
        let window = self.pane.area.size();
        Placement {
            controls: Transform {
                zoom: self.zoom,
                origin: Point::ORIGIN,
            },
            ..Placement::plain(window)
        }
    }
}

/// What the player has done to the main window's size in this run.
#[derive(Clone, Copy)]
pub enum SizeChange {
    To(WindowSize),
    ToDefault,
}

enum Pointer {
    /// The player has named a cursor, which no game overrides.
    Named,
    /// The game's choice, and the scale that it was made at.
    Chosen(Cursor, i32),
}

pub struct Windows {
    pub main: Pane,
    pub dialog: Option<DialogPane>,
    pub palette: Palette,
    /// Of the main window.
    pub state: WindowState,
    monitors: Monitors,
    sizing: Sizing,
    /// What the main window was last fitted to.
    layout: Layout,
    /// The zoom that the player has stepped to by key, until the window is resized by other means.
    chosen_zoom: Option<Zoom>,
    /// The size to ask for once the window no longer fills its monitor.
    due_size: Option<Size>,
    /// The sizes that we have asked for and asked to leave. A window manager may answer late with
    /// any of them, and that is no resizing by the player.
    expected_sizes: Vec<Size>,
    opening_size: Size,
    /// Where the main window was when it last did not fill its monitor.
    windowed_corner: Point,
    pub size_change: Option<SizeChange>,
    /// As it is shown. `None` if `-title` has fixed it.
    title: Option<String>,
    identity: Identity,
    pointer: Pointer,
}

/// How the main window is to look.
pub struct WindowOptions<'a> {
    pub toolkit: &'a Toolkit,
    pub title: String,
    pub icon: Picture,
    pub sizing: Sizing,
    pub remembered_size: Option<WindowSize>,
    pub full_screen: bool,
    pub cursor_theme: Option<String>,
    pub cursor_size: Option<u32>,
}

impl Windows {
    pub fn open(
        display: &Display,
        mut palette: Palette,
        app: &dyn App,
        options: WindowOptions,
    ) -> Result<Self> {
        let WindowOptions {
            toolkit,
            title,
            icon,
            sizing,
            ..
        } = options;
        let (screen, layout) = (display.monitors.screen, app.layout());
        let (mut geometry, [x, y]) = (toolkit.geometry, app.position());
        (geometry.x, geometry.y) = (geometry.x.or(x), geometry.y.or(y));
        let remembered = options
            .remembered_size
            .filter(|it| it.picture == layout.field);
        let natural = match remembered {
            Some(size) => size
                .window
                .min(sizing.room())
                .max(sizing.min_window(layout)),
            None => sizing.default_window(layout),
        };
        let size = Size::new(
            geometry.width.map_or(natural.width, i32::from),
            geometry.height.map_or(natural.height, i32::from),
        );
        let borders = 2 * i32::from(toolkit.border_width);
        let along = |offset: Option<Offset>, screen, window| {
            offset.map(|offset| offset.position(screen, window + borders))
        };
        // This holds only with no window manager.
        let home = sizing.monitor.work_area.corner();
        let area = size.at(Point::new(
            along(geometry.x, screen.width, size.width).unwrap_or(home.x),
            along(geometry.y, screen.height, size.height).unwrap_or(home.y),
        ));
        let is_far = |offset| matches!(offset, Some(Offset::Far(_)));
        let role = Role::Main {
            anchor: geometry.x.or(geometry.y).map(|_| Anchor {
                from_right: is_far(geometry.x),
                from_bottom: is_far(geometry.y),
            }),
            sized_by_user: geometry.width.or(geometry.height).is_some(),
            iconic: toolkit.iconic,
            border_width: toolkit.border_width,
            border: toolkit.border_colour.unwrap_or(Colour::BLACK),
        };
        let identity = Identity {
            instance: toolkit.instance.clone(),
            class: toolkit.class.to_owned(),
            icon,
        };
        let mut window = Window::new(display, &mut palette, &identity, &title, area, role)?;
        window.set_min_size(sizing.min_window(layout))?;
        if options.full_screen {
            window.open_full_screen()?;
        }

        let mut pointer = Pointer::Chosen(Cursor::Arrow, 1);
        if let Some(name) = &toolkit.cursor_name {
            let size = options.cursor_size.unwrap_or(PLAIN_CURSOR_SIZE);
            if window.set_named_cursor(display, name, options.cursor_theme.as_deref(), size)? {
                pointer = Pointer::Named;
            } else {
                report::warn(format!(
                    "cursorName: there is no cursor '{name}'; using the default"
                ));
            }
        }
        let main = Pane {
            surface: Surface::new(window),
            area,
        };
        Ok(Self {
            main,
            dialog: None,
            palette,
            state: WindowState::default(),
            monitors: display.monitors.clone(),
            sizing,
            layout,
            chosen_zoom: None,
            due_size: None,
            expected_sizes: Vec::new(),
            opening_size: size,
            windowed_corner: area.corner(),
            size_change: None,
            title: toolkit.title.is_none().then_some(title),
            identity,
            pointer,
        })
    }

    pub fn placement(&self) -> Placement {
        (self.sizing).place(self.layout, self.main.area.size(), self.chosen_zoom)
    }

    pub fn pane(&mut self, id: WindowId) -> Option<&mut Pane> {
        let dialog = self.dialog.as_mut().map(|it| &mut it.pane);
        let mut panes = [&mut self.main].into_iter().chain(dialog);
        panes.find(|pane| pane.id() == id)
    }

    /// The window that the pointer works in, and how its picture lies.
    pub fn front(&self) -> (WindowId, Placement) {
        match &self.dialog {
            Some(dialog) => (dialog.pane.id(), dialog.placement()),
            None => (self.main.id(), self.placement()),
        }
    }

    /// The server says where a window now is.
    pub fn configured(&mut self, id: WindowId, size: Size, corner: Option<Point>) {
        let is_main = id == self.main.id();
        if is_main && size != self.main.area.size() && !self.expected_sizes.contains(&size) {
            self.chosen_zoom = None;
            self.expected_sizes.clear();
        }
        if let Some(pane) = self.pane(id) {
            pane.area = size.at(corner.unwrap_or(pane.area.corner()));
        }
        if corner.is_some() {
            self.find_monitor();
            if self.main.area != self.sizing.monitor.area {
                self.windowed_corner = self.main.area.corner();
            }
        }
        if is_main {
            self.note_size(size);
        }
    }

    pub fn withdraw(&mut self) -> Result<()> {
        self.main.surface.window.withdraw(self.windowed_corner)
    }

    pub fn monitors_changed(&mut self, display: &Display) -> Result<()> {
        self.monitors = display.current_monitors()?;
        self.find_monitor();
        Ok(())
    }

    fn find_monitor(&mut self) {
        self.sizing.monitor = self.monitors.at(Some(self.main.area.centre()));
    }

    /// A window that spans its monitor is tiled or maximised, even if its state does not say so yet.
    /// That is no size to open with.
    fn note_size(&mut self, window: Size) {
        if self.state.extent != Extent::Normal || window.min(self.sizing.room()) != window {
            return;
        }
        let picture = self.layout.field;
        let change = match window == self.sizing.default_window(self.layout) {
            true => SizeChange::ToDefault,
            false => SizeChange::To(WindowSize { window, picture }),
        };
        self.size_change = (window != self.opening_size).then_some(change);
    }

    /// Where the window cannot change, as when it is tiled, the field is zoomed within it.
    pub fn zoom(&mut self, change: ZoomChange) -> Result<()> {
        let (sizing, layout) = (self.sizing, self.layout);
        let (window, zoom) = (self.main.area.size(), self.placement().field.zoom);
        self.chosen_zoom = sizing.step(layout, window, zoom, change);
        let size = match self.chosen_zoom {
            Some(_) if change == ZoomChange::Whole => window,
            Some(zoom) => sizing.window_at(layout, zoom),
            None => sizing.default_window(layout),
        };
        if change == ZoomChange::Reset {
            self.size_change = Some(SizeChange::ToDefault);
        }
        let least = sizing.min_window(layout).min(size);
        self.main.surface.window.set_min_size(least)?;
        self.due_size = Some(size).filter(|_| self.state.extent == Extent::Normal);
        Ok(())
    }

    /// The size for the main window, now that the program's layout has changed.
    fn size_for(&self, layout: Layout) -> Option<Size> {
        let (sizing, size) = (self.sizing, self.main.area.size());
        let is_default = size == sizing.default_window(self.layout);
        match sizing.scale {
            // The field makes room for more controls.
            Scale::Auto if layout.field == self.layout.field => None,
            Scale::Auto if is_default || self.state.extent != Extent::Normal => {
                Some(sizing.default_window(layout))
            }
            _ => Some(sizing.window_at(layout, self.placement().field.zoom)),
        }
    }

    /// Makes the main window suit what the game now wants, and gives the placement for this frame.
    pub fn follow(&mut self, app: &dyn App) -> Result<Placement> {
        let layout = app.layout();
        if layout != self.layout {
            self.due_size = self.size_for(layout).or(self.due_size);
            self.chosen_zoom
                .take_if(|_| self.sizing.scale == Scale::Auto);
            self.layout = layout;
            (self.main.surface.window).set_min_size(self.sizing.min_window(layout))?;
        }
        if let Some(size) = (self.due_size).take_if(|_| self.state.extent == Extent::Normal) {
            // A window manager that refuses will say so with the size that it keeps.
            self.main.surface.window.resize(size)?;
            let sizes = [self.main.area.size(), size];
            self.expected_sizes.retain(|it| !sizes.contains(it));
            self.expected_sizes.extend(sizes);
            self.main.area = size.at(self.main.area.corner());
        }
        let placement = self.placement();
        let scale = placement.controls.zoom.of(1).max(1);
        let window = &mut self.main.surface.window;
        window.follow_pointer(app.follows_pointer())?;
        if let Some((shown, title)) = self.title.as_mut().zip(app.current_title())
            && *shown != title
        {
            window.set_title(&title)?;
            *shown = title;
        }
        if let Pointer::Chosen(shown, shown_scale) = &self.pointer {
            let cursor = app.cursor();
            if (&cursor, scale) != (shown, *shown_scale) {
                window.set_cursor(&cursor, scale)?;
                self.pointer = Pointer::Chosen(cursor, scale);
            }
        }
        Ok(placement)
    }

    /// Opens, replaces or closes the dialog's window.
    pub fn follow_dialog(&mut self, display: &Display, dialog: Option<&dyn Dialog>) -> Result<()> {
        let Some(dialog) = dialog else {
            self.dialog = None;
            return Ok(());
        };
        let (title, size) = (dialog.title(), dialog.size());
        let zoom = self.sizing.dialog(size, self.sizing.room());
        let pixels = zoom.size(size);
        match &mut self.dialog {
            Some(open) if open.title == title && open.size == size => {}
            Some(open) if open.title == title => {
                open.pane.surface.window.set_fixed_size(pixels)?;
                open.pane.area = pixels.at(open.pane.area.corner());
                (open.size, open.zoom) = (size, zoom);
            }
            _ => {
                let Point { x, y } = self.main.area.centred(pixels).corner();
                let room = self.sizing.monitor.work_area;
                let area = pixels.at(Point::new(
                    x.min(room.right() - pixels.width).max(room.x),
                    y.min(room.bottom() - pixels.height).max(room.y),
                ));
                let role = Role::Dialog {
                    parent: self.main.id(),
                };
                let (palette, identity) = (&mut self.palette, &self.identity);
                let mut window = Window::new(display, palette, identity, title, area, role)?;
                window.follow_pointer(true)?;
                let surface = Surface::new(window);
                self.dialog = Some(DialogPane {
                    pane: Pane { surface, area },
                    title: title.to_owned(),
                    size,
                    zoom,
                });
            }
        }
        Ok(())
    }

    /// Brings both windows up to date, and says whether anything was sent.
    pub fn draw(
        &mut self,
        app: &dyn App,
        placement: Placement,
        dialog: Option<&dyn Dialog>,
    ) -> Result<bool> {
        let (screen, palette) = (self.monitors.screen, &mut self.palette);
        let mut sent = (self.main.surface).show(placement, screen, palette, |it| app.draw(it))?;
        if let (Some(open), Some(dialog)) = (&mut self.dialog, dialog) {
            let placement = open.placement();
            sent |= (open.pane.surface).show(placement, screen, palette, |it| dialog.draw(it))?;
        }
        Ok(sent)
    }
}
