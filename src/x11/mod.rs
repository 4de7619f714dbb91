//! The X server: the only module that names x11rb.
//!
//! Start-up takes four round trips, and one more for each of colour names, a font, a cursor and a
//! colormap that must be allocated from. After that no frame waits for a reply.

mod address;
mod allocation;
mod backpressure;
mod compose;
mod cursor;
mod display;
mod events;
mod font;
mod glyphs;
mod keyboard;
mod keymap;
mod monitors;
mod painter;
mod palette;
mod pending;
mod pixmap;
mod pixmap_cache;
mod screenshot;
mod selection;
mod selection_owner;
mod socket;
mod surface;
mod visual;
mod window;
mod window_state;

pub use allocation::WantedColour;
pub use backpressure::Backpressure;
pub use cursor::Cursor;
pub use display::Display;
pub use events::{Event, Events, Visibility};
pub use monitors::{Monitor, Monitors};
pub use palette::{Palette, PaletteOptions};
pub use surface::Surface;
pub use window::{Anchor, Identity, Role, Window, WindowId};
pub use window_state::{Extent, WindowState};

use x11rb::errors::{ConnectionError, ReplyError, ReplyOrIdError};
use x11rb::protocol::xproto::Rectangle;

use crate::base::Failure;
use crate::gfx::Rect;

/// Shared, so that each window, pixmap and context can free itself when dropped.
type Connection = std::rc::Rc<RawConnection>;
type RawConnection = x11rb::rust_connection::RustConnection<socket::Socket>;

fn rectangle(area: Rect) -> Rectangle {
    Rectangle {
        x: area.x as i16,
        y: area.y as i16,
        width: area.width as u16,
        height: area.height as u16,
    }
}

impl From<ConnectionError> for Failure {
    fn from(error: ConnectionError) -> Self {
        Self::new(format!("lost the connection to the display: {error}"))
    }
}

impl From<ReplyError> for Failure {
    fn from(error: ReplyError) -> Self {
        match error {
            ReplyError::ConnectionError(error) => error.into(),
            ReplyError::X11Error(error) => {
                let request = error.request_name.unwrap_or("a request");
                Self::new(format!(
                    "the X server refused {request} with a {:?} error",
                    error.error_kind
                ))
            }
        }
    }
}

impl From<ReplyOrIdError> for Failure {
    fn from(error: ReplyOrIdError) -> Self {
        match error {
            ReplyOrIdError::ConnectionError(error) => error.into(),
            ReplyOrIdError::X11Error(error) => ReplyError::X11Error(error).into(),
            ReplyOrIdError::IdsExhausted => Self::new("the X server has no resource ids left"),
        }
    }
}
