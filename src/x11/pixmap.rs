//! Pixmaps and graphics contexts, which the server frees when they are dropped.

use x11rb::protocol::xproto::{
    ChangeGCAux, ClipOrdering, ConnectionExt as _, CreateGCAux, Drawable, Gcontext,
    GcontextWrapper, PixmapWrapper,
};

use super::{Connection, rectangle};
use crate::base::Result;
use crate::gfx::{Point, Rect, Size};

/// Keeps a request under the 256 kB that every server takes.
pub const MAX_RECTS: usize = 30_000;

/// A pixmap, with a graphics context for drawing on it or copying from it.
pub struct Pixmap {
    connection: Connection,
    pixmap: PixmapWrapper<Connection>,
    gc: GcontextWrapper<Connection>,
}

impl Pixmap {
    pub fn new(connection: &Connection, screen: Drawable, depth: u8, size: Size) -> Result<Self> {
        let size = size.max(Size::new(1, 1));
        let pixmap = PixmapWrapper::create_pixmap(
            connection.clone(),
            depth,
            screen,
            size.width as u16,
            size.height as u16,
        )?;
        let gc = new_gc(connection, pixmap.pixmap())?;
        Ok(Self {
            connection: connection.clone(),
            pixmap,
            gc,
        })
    }

    /// A one-bit pixmap whose bits are 1 in the areas of `set`.
    pub fn bitmap(
        connection: &Connection,
        screen: Drawable,
        size: Size,
        set: impl Iterator<Item = Rect>,
    ) -> Result<Self> {
        let pixmap = Self::new(connection, screen, 1, size)?;
        pixmap.fill(0, [size.rect()].into_iter())?;
        pixmap.fill(1, set)?;
        Ok(pixmap)
    }

    pub fn id(&self) -> Drawable {
        self.pixmap.pixmap()
    }

    pub fn gc(&self) -> Gcontext {
        self.gc.gcontext()
    }

    pub fn fill(&self, pixel: u32, areas: impl Iterator<Item = Rect>) -> Result<()> {
        self.connection
            .change_gc(self.gc(), &ChangeGCAux::new().foreground(pixel))?;
        fill_rects(&self.connection, self.id(), self.gc(), areas)
    }

    /// Clips later copies from this pixmap to these areas.
    pub fn clip(&self, origin: Point, areas: impl Iterator<Item = Rect>) -> Result<()> {
        let areas: Vec<_> = areas.map(rectangle).collect();
        self.connection.set_clip_rectangles(
            ClipOrdering::UNSORTED,
            self.gc(),
            origin.x as i16,
            origin.y as i16,
            &areas,
        )?;
        Ok(())
    }

    /// Copies `area` of the pixmap to `target`, with the pixmap's corner at `origin`.
    pub fn copy(&self, area: Rect, target: Drawable, origin: Point) -> Result<()> {
        let (from, to) = (rectangle(area), rectangle(area.shifted(origin)));
        self.connection.copy_area(
            self.id(),
            target,
            self.gc(),
            from.x,
            from.y,
            to.x,
            to.y,
            from.width,
            from.height,
        )?;
        Ok(())
    }
}

pub fn new_gc(connection: &Connection, drawable: Drawable) -> Result<GcontextWrapper<Connection>> {
    // Otherwise the server answers every copy with an event.
    Ok(GcontextWrapper::create_gc(
        connection.clone(),
        drawable,
        &CreateGCAux::new().graphics_exposures(0),
    )?)
}

pub fn fill_rects(
    connection: &Connection,
    target: Drawable,
    gc: Gcontext,
    areas: impl Iterator<Item = Rect>,
) -> Result<()> {
    for areas in areas.map(rectangle).collect::<Vec<_>>().chunks(MAX_RECTS) {
        connection.poly_fill_rectangle(target, gc, areas)?;
    }
    Ok(())
}
