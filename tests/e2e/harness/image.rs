//! Pictures of windows, and of the PNG files that `-screenshot` writes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use x11rb::protocol::xproto::ConnectionExt as _;

use super::Desktop;

/// Pixels are `0xRRGGBB`.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub width: i32,
    pub height: i32,
    pixels: Vec<u32>,
}

impl Image {
    /// Through the window's own colormap, so it is right on every visual. `None` while the window
    /// is not wholly on the screen.
    pub fn of_window(desktop: &Desktop, window: u32) -> Option<Self> {
        let connection = &desktop.connection;
        let colormap = connection
            .get_window_attributes(window)
            .unwrap()
            .reply()
            .ok()?
            .colormap;
        let shape = connection.get_geometry(window).unwrap().reply().ok()?;
        let (image, _) =
            x11rb::image::Image::get(connection, window, 0, 0, shape.width, shape.height).ok()?;
        let mask = u32::MAX >> (32 - shape.depth);
        let mut pixels = Vec::new();
        for y in 0..shape.height {
            pixels.extend((0..shape.width).map(|x| image.get_pixel(x, y) & mask));
        }
        let mut runs = pixels.clone();
        runs.dedup();
        let distinct = Vec::from_iter(BTreeSet::from_iter(runs));
        let shown = connection
            .query_colors(colormap, &distinct)
            .unwrap()
            .reply()
            .ok()?
            .colors;
        let shown = shown
            .iter()
            .map(|rgb| pack([rgb.red, rgb.green, rgb.blue].map(|channel| (channel >> 8) as u8)));
        let colours: BTreeMap<u32, u32> = distinct.into_iter().zip(shown).collect();
        for run in pixels.chunk_by_mut(|one, other| one == other) {
            run.fill(colours[&run[0]]);
        }
        Some(Self {
            width: shape.width.into(),
            height: shape.height.into(),
            pixels,
        })
    }

    pub fn of_png(path: &Path) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()))
            .read_info()
            .unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut data).unwrap();
        let pixels = data
            .chunks(frame.color_type.samples())
            .map(|pixel| pack([pixel[0], pixel[1], pixel[2]]));
        Self {
            width: frame.width as i32,
            height: frame.height as i32,
            pixels: pixels.collect(),
        }
    }

    pub fn at(&self, x: i32, y: i32) -> u32 {
        assert!(
            (0..self.width).contains(&x) && (0..self.height).contains(&y),
            "({x}, {y}) is outside"
        );
        self.pixels[(y * self.width + x) as usize]
    }

    pub fn crop(&self, left: i32, top: i32, width: i32, height: i32) -> Self {
        let pixels =
            (top..top + height).flat_map(|y| (left..left + width).map(move |x| self.at(x, y)));
        Self {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    pub fn magnified(&self, factor: i32) -> Self {
        let (width, height) = (self.width * factor, self.height * factor);
        let pixels =
            (0..height).flat_map(|y| (0..width).map(move |x| self.at(x / factor, y / factor)));
        Self {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    pub fn count(&self, colour: u32) -> usize {
        self.pixels.iter().filter(|pixel| **pixel == colour).count()
    }

    pub fn colours(&self) -> BTreeSet<u32> {
        self.pixels
            .chunk_by(|one, other| one == other)
            .map(|run| run[0])
            .collect()
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{} x {} in {} colours",
            self.width,
            self.height,
            self.colours().len()
        )
    }
}

fn pack([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
