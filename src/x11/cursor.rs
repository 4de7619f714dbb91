//! The pointer's shape.

use x11rb::connection::Connection as _;
use x11rb::cursor::Handle;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _};
use x11rb::resource_manager::Database;

use super::pixmap::Pixmap;
use super::{Display, Window};
use crate::base::Result;
use crate::gfx::{Colour, Point, Size, Sprite};

/// The pointer's shape, unless the `cursorName` resource gives another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cursor {
    /// Whatever the desktop shows.
    Arrow,
    Invisible,
    /// A sprite, shown in black and white, and its hot spot.
    Shape(Sprite, Point),
}

impl Window {
    pub fn set_cursor(&self, cursor: &Cursor, scale: i32) -> Result<()> {
        let (size, runs, hot_spot) = match cursor {
            Cursor::Arrow => return self.use_cursor(x11rb::NONE),
            Cursor::Invisible => (Size::new(1, 1), &[][..], Point::ORIGIN),
            Cursor::Shape(sprite, hot_spot) => {
                (sprite.size() * scale, sprite.runs(), *hot_spot * scale)
            }
        };
        let bitmap = |is_set: fn(Colour) -> bool| {
            let set = runs
                .iter()
                .filter(|(colour, _)| is_set(*colour))
                .map(|&(_, run)| run * scale);
            Pixmap::bitmap(&self.connection, self.id.0, size, set)
        };
        let (dark, solid, id) = (
            bitmap(|colour| !colour.is_light())?,
            bitmap(|_| true)?,
            self.connection.generate_id()?,
        );
        let (full, Point { x, y }) = (u16::MAX, hot_spot);
        self.connection.create_cursor(
            id,
            dark.id(),
            solid.id(),
            0,
            0,
            0,
            full,
            full,
            full,
            x as u16,
            y as u16,
        )?;
        self.use_cursor(id)
    }

    /// Takes the named cursor from the theme, or else from the cursor font. False if neither has it.
    pub fn set_named_cursor(
        &self,
        display: &Display,
        name: &str,
        theme: Option<&str>,
        size: u32,
    ) -> Result<bool> {
        // x11rb joins the name to a path, and reads the theme as a line of a resource file.
        let is_plain = |word: &str| {
            word.bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"_-. ".contains(&byte))
        };
        if !is_plain(name) {
            return Ok(false);
        }
        for theme in [
            theme.filter(|theme| is_plain(theme)).unwrap_or("default"),
            "core",
        ] {
            let database = Database::new_from_data(
                format!("Xcursor.theme: {theme}\nXcursor.size: {size}\n").as_bytes(),
            );
            let id = Handle::new(&self.connection, display.screen_number, &database)?
                .reply()?
                .load_cursor(&self.connection, name)?;
            if id != x11rb::NONE {
                return self.use_cursor(id).map(|()| true);
            }
        }
        Ok(false)
    }

    fn use_cursor(&self, id: u32) -> Result<()> {
        self.connection
            .change_window_attributes(self.id.0, &ChangeWindowAttributesAux::new().cursor(id))?;
        if id != x11rb::NONE {
            // The server keeps it for as long as the window uses it.
            self.connection.free_cursor(id)?;
        }
        Ok(())
    }
}
