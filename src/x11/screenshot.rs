//! Reads back what the server has painted.

use std::io::Write as _;

use rustc_hash::FxHashMap;
use x11rb::image::{BitsPerPixel, Image};
use x11rb::protocol::xproto::ConnectionExt as _;

use super::{Display, Palette, Surface};
use crate::base::{Failure, Result};
use crate::gfx::{Colour, Point, Size, png_writer};

const PIXELS_PER_QUERY: usize = 30_000;

type Rgba = [u8; 4];

impl Display {
    /// The window's content as a PNG file, in the colours of its own colormap. It is read from the
    /// pixmap that the window is copied from, since a covered part of a window is undefined.
    pub fn screenshot(
        &self,
        surface: &mut Surface,
        size: Size,
        palette: &Palette,
    ) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut writer = png_writer(&mut file, size).map_err(Failure::new)?;
        let mut stream = writer.stream_writer().map_err(Failure::new)?;
        // One row of tiles at a time, so that a huge window does not take huge memory.
        let mut band: Vec<Rgba> = Vec::new();
        surface.for_each_tile(palette, |tile, pixmap| {
            let (width, height) = (tile.width as u16, tile.height as u16);
            let (image, _) = Image::get(&self.connection, pixmap.id(), 0, 0, width, height)?;
            let pixels = self.pixels(image, tile.size());
            let colours = self.colours(&pixels, palette)?;
            band.resize((size.width * tile.height) as usize, Rgba::default());
            for (Point { x, y }, pixel) in tile.size().rect().points().zip(&pixels) {
                band[(y * size.width + tile.x + x) as usize] = colours[pixel];
            }
            if tile.right() == size.width {
                stream
                    .write_all(band.as_flattened())
                    .map_err(Failure::new)?;
            }
            Ok(())
        })?;
        stream.finish().map_err(Failure::new)?;
        writer.finish().map_err(Failure::new)?;
        Ok(file)
    }

    fn colours(&self, pixels: &[u32], palette: &Palette) -> Result<FxHashMap<u32, Rgba>> {
        let mut distinct = pixels.to_vec();
        distinct.dedup();
        distinct.sort_unstable();
        distinct.dedup();
        let mut colours = FxHashMap::default();
        for chunk in distinct.chunks(PIXELS_PER_QUERY) {
            let reply = (self.connection.query_colors(palette.colormap, chunk)?).reply()?;
            let shown = reply.colors.iter().map(|it| {
                let [red, green, blue] = Colour::from_channels([it.red, it.green, it.blue]).bytes();
                [red, green, blue, u8::MAX]
            });
            colours.extend(chunk.iter().copied().zip(shown));
        }
        Ok(colours)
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
