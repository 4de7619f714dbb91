//! Reads back what the server shows.

use rustc_hash::FxHashMap;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, ImageOrder};

use super::display::granted;
use super::{Display, Palette, Surface};
use crate::base::{Failure, Result};
use crate::gfx::{Colour, Picture, Point, Size};

const PIXELS_PER_QUERY: usize = 30_000;

impl Display {
    /// The window's content, in the colours of its own colormap.
    pub fn screenshot(&self, surface: &Surface, size: Size, palette: &Palette) -> Result<Picture> {
        let fetch = |(drawable, size): (u32, Size)| {
            let image = self.link.get_image(
                ImageFormat::Z_PIXMAP,
                drawable,
                0,
                0,
                size.width as u16,
                size.height as u16,
                u32::MAX,
            )?;
            Ok::<_, Failure>(granted(image.reply())?.map(|image| (image.data, size)))
        };
        // The server refuses a window that is partly off the screen. Its pixmap holds the same picture.
        let mut image = fetch((surface.window.id.0, size))?;
        if let (None, Some(buffer)) = (&image, surface.buffer()) {
            image = fetch(buffer)?;
        }
        let (data, size) =
            image.ok_or_else(|| Failure::new("the X server will not give the window's image"))?;
        let pixels = self.pixels(data, size, palette.visual.depth)?;

        let mut distinct = pixels.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let mut colours = FxHashMap::default();
        for chunk in distinct.chunks(PIXELS_PER_QUERY) {
            let reply = self.link.query_colors(palette.colormap, chunk)?.reply()?;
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

    fn pixels(&self, data: Vec<u8>, size: Size, depth: u8) -> Result<Vec<u32>> {
        let setup = self.link.setup();
        let format = setup
            .pixmap_formats
            .iter()
            .find(|format| format.depth == depth);
        let width = match format.map_or(0, |format| format.bits_per_pixel) {
            1 => {
                return Ok(size
                    .rect()
                    .points()
                    .map(self.bitmap_reader(data, size))
                    .map(u32::from)
                    .collect());
            }
            bits @ (8 | 16 | 24 | 32) => usize::from(bits / 8),
            bits => {
                return Err(Failure::new(format!(
                    "cannot take a screenshot at {bits} bits a pixel"
                )));
            }
        };
        let append = |pixel: u32, byte: &u8| pixel << 8 | u32::from(*byte);
        let pixel = |bytes: &[u8]| match setup.image_byte_order {
            ImageOrder::MSB_FIRST => bytes.iter().fold(0, append),
            _ => bytes.iter().rev().fold(0, append),
        };
        let rows = data.chunks(data.len() / size.height as usize);
        let pixels = rows.flat_map(|row| row.chunks(width).take(size.width as usize).map(pixel));
        Ok(pixels
            .map(|pixel| pixel & u32::MAX >> (32 - depth))
            .collect())
    }
}
