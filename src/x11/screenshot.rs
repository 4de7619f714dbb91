//! Reads back what the server shows.

use rustc_hash::FxHashMap;
use x11rb::image::{BitsPerPixel, Image};
use x11rb::protocol::xproto::ConnectionExt as _;

use super::display::unless_refused;
use super::{Display, Palette, Surface};
use crate::base::{Failure, Result};
use crate::gfx::{Colour, Picture, Point, Size};

const PIXELS_PER_QUERY: usize = 30_000;

impl Display {
    /// The window's content, in the colours of its own colormap.
    pub fn screenshot(&self, surface: &Surface, size: Size, palette: &Palette) -> Result<Picture> {
        let fetch = |(drawable, size): (u32, Size)| {
            let (width, height) = (size.width as u16, size.height as u16);
            let reply =
                unless_refused(Image::get(&self.connection, drawable, 0, 0, width, height))?;
            Ok::<_, Failure>(reply.map(|(image, _)| (image, size)))
        };
        // The server refuses a window that is partly off the screen. Its pixmap holds the same picture.
        let mut image = fetch((surface.window.id.0, size))?;
        if let (None, Some(buffer)) = (&image, surface.buffer()) {
            image = fetch(buffer)?;
        }
        let (image, size) =
            image.ok_or_else(|| Failure::new("the X server will not give the window's image"))?;
        let pixels = self.pixels(image, size);

        let mut distinct = pixels.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let mut colours = FxHashMap::default();
        for chunk in distinct.chunks(PIXELS_PER_QUERY) {
            let reply = self
                .connection
                .query_colors(palette.colormap, chunk)?
                .reply()?;
            let shown = reply
                .colors
                .iter()
                .map(|rgb| Colour::from_channels([rgb.red, rgb.green, rgb.blue]));
            colours.extend(chunk.iter().copied().zip(shown));
        }
        Ok(Picture::from_fn(size, |Point { x, y }| {
            colours.get(&pixels[(y * size.width + x) as usize]).copied()
        }))
    }

    /// The pixel values, row by row.
    fn pixels(&self, image: Image, size: Size) -> Vec<u32> {
        let points = size.rect().points();
        if image.bits_per_pixel() == BitsPerPixel::B1 {
            // `Image` assumes that a bitmap's bit order is the server's byte order, and it need not be.
            let is_set = self.bitmap_reader(image.data().to_vec(), size);
            return points.map(is_set).map(u32::from).collect();
        }
        // Bits beyond the depth are undefined.
        let mask = u32::MAX >> (32 - image.depth());
        points
            .map(|Point { x, y }| image.get_pixel(x as u16, y as u16) & mask)
            .collect()
    }
}
