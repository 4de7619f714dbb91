//! A program's windows: the main one, and one for whichever dialog is open.

use super::scale::{Extent, Zoom, unscaled};
use super::{App, Cursor, Dialog};
use crate::base::{Result, report};
use crate::gfx::{Colour, Picture, Point, Rect, Size};
use crate::settings::{Offset, Toolkit, WindowSize};
use crate::x11::{Anchor, Display, Identity, Palette, Placement, Role, Surface, Window, WindowId};

const PLAIN_CURSOR_SIZE: u32 = 24;

/// One window and the picture in it.
pub struct Pane {
    pub surface: Surface,
    pub area: Rect,
    pub title: String,
    extent: Extent,
    zoom: Zoom,
}

impl Pane {
    pub fn placement(&self) -> Placement {
        self.zoom.place(self.extent, self.area.size())
    }

    pub fn to_picture(&self, point: Point) -> Point {
        unscaled(point, self.placement())
    }

    pub fn id(&self) -> WindowId {
        self.surface.window.id
    }
}

enum Pointer {
    /// The player has named a cursor, which no game overrides.
    Named,
    /// The game's choice, and the scale that it was made at.
    Chosen(Cursor, i32),
}

pub struct Windows {
    pub main: Pane,
    pub dialog: Option<Pane>,
    pub palette: Palette,
    /// The size that the player last gave the main window in this run.
    pub chosen_size: Option<WindowSize>,
    identity: Identity,
    pointer: Pointer,
}

/// How the main window is to look.
pub struct WindowOptions<'a> {
    pub toolkit: &'a Toolkit,
    pub title: String,
    pub icon: Picture,
    pub zoom: Zoom,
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
            zoom,
            ..
        } = options;
        let (screen, extent) = (display.screen_size(), extent_of(app));
        let (mut geometry, [x, y]) = (toolkit.geometry, app.position());
        (geometry.x, geometry.y) = (geometry.x.or(x), geometry.y.or(y));
        let remembered = options
            .remembered_size
            .filter(|it| it.picture == extent.whole);
        let natural = match remembered {
            Some(size) => size.window.max(extent.least).min(screen),
            None => zoom.window_size(extent, screen, None),
        };
        let size = Size::new(
            geometry.width.map_or(natural.width, i32::from),
            geometry.height.map_or(natural.height, i32::from),
        );
        let borders = 2 * i32::from(toolkit.border_width);
        let along = |offset: Option<Offset>, screen, window| {
            offset.map_or(0, |offset| offset.position(screen, window + borders))
        };
        let area = size.at(Point::new(
            along(geometry.x, screen.width, size.width),
            along(geometry.y, screen.height, size.height),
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
        window.set_least_size(extent.least * zoom.least())?;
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
            title,
            extent,
            zoom,
        };
        Ok(Self {
            main,
            dialog: None,
            palette,
            chosen_size: None,
            identity,
            pointer,
        })
    }

    pub fn pane(&mut self, id: WindowId) -> Option<&mut Pane> {
        [&mut self.main]
            .into_iter()
            .chain(&mut self.dialog)
            .find(|pane| pane.id() == id)
    }

    pub fn is_full_screen(&self, display: &Display) -> bool {
        self.main.area.size() == display.screen_size()
    }

    /// The server says where a window now is.
    pub fn configured(&mut self, display: &Display, id: WindowId, area: Rect) {
        let before = self.main.area.size();
        if let Some(pane) = self.pane(id) {
            pane.area = area;
        }
        if self.main.area.size() != before && !self.is_full_screen(display) {
            self.chosen_size = Some(WindowSize {
                window: area.size(),
                picture: self.main.extent.whole,
            });
        }
    }

    /// The pane that the pointer works in.
    pub fn front(&self) -> &Pane {
        self.dialog.as_ref().unwrap_or(&self.main)
    }

    /// Makes the main window suit what the game now wants.
    pub fn follow(&mut self, display: &Display, app: &dyn App) -> Result<()> {
        let (main, extent) = (&mut self.main, extent_of(app));
        if extent != main.extent {
            main.surface
                .window
                .set_least_size(extent.least * main.zoom.least())?;
            if main.area.size() != display.screen_size() {
                // A window manager that refuses will say so with the size that it keeps.
                let size = main.zoom.window_size(
                    extent,
                    display.screen_size(),
                    Some(main.placement().scale),
                );
                main.surface.window.resize(size)?;
                main.area = size.at(main.area.corner());
            }
            main.extent = extent;
        }
        main.surface.window.follow_pointer(app.follows_pointer())?;
        if let Pointer::Chosen(shown, shown_scale) = &self.pointer {
            let (cursor, scale) = (app.cursor(), main.placement().scale);
            if (&cursor, scale) != (shown, *shown_scale) {
                main.surface.window.set_cursor(&cursor, scale)?;
                self.pointer = Pointer::Chosen(cursor, scale);
            }
        }
        Ok(())
    }

    /// Opens, replaces or closes the dialog's window.
    pub fn follow_dialog(&mut self, display: &Display, dialog: Option<&dyn Dialog>) -> Result<()> {
        let Some(dialog) = dialog else {
            self.dialog = None;
            return Ok(());
        };
        let (title, extent, screen) = (
            dialog.title(),
            Extent::fixed(dialog.size()),
            display.screen_size(),
        );
        let zoom = Zoom::at_most(self.main.placement().scale);
        let size = zoom.window_size(extent, screen, None);
        match &mut self.dialog {
            Some(pane) if pane.title == title && pane.extent == extent => {}
            Some(pane) if pane.title == title => {
                pane.surface.window.set_fixed_size(size)?;
                (pane.area, pane.extent) = (size.at(pane.area.corner()), extent);
            }
            _ => {
                let Point { x, y } = self.main.area.centred(size).corner();
                let area = size.at(Point::new(
                    x.min(screen.width - size.width).max(0),
                    y.min(screen.height - size.height).max(0),
                ));
                let role = Role::Dialog {
                    parent: self.main.id(),
                };
                let mut window = Window::new(
                    display,
                    &mut self.palette,
                    &self.identity,
                    title,
                    area,
                    role,
                )?;
                window.follow_pointer(true)?;
                self.dialog = Some(Pane {
                    surface: Surface::new(window),
                    area,
                    title: title.to_owned(),
                    extent,
                    zoom,
                });
            }
        }
        Ok(())
    }

    /// Brings both windows up to date, and says whether anything was sent.
    pub fn draw(&mut self, app: &dyn App, dialog: Option<&dyn Dialog>) -> Result<bool> {
        let placement = self.main.placement();
        let mut sent = self
            .main
            .surface
            .show(placement, &mut self.palette, |scene| app.draw(scene))?;
        if let (Some(pane), Some(dialog)) = (&mut self.dialog, dialog) {
            sent |= pane
                .surface
                .show(pane.placement(), &mut self.palette, |scene| {
                    dialog.draw(scene)
                })?;
        }
        Ok(sent)
    }
}

fn extent_of(app: &dyn App) -> Extent {
    Extent {
        whole: app.size(),
        least: app.min_size().min(app.size()),
    }
}
