//! Themes: PNG sheets of 14 square frames, side by side.

mod reduce;
#[cfg(test)]
mod tests;

use std::io::Cursor;
use std::path::Path;

use png::{Decoder, Transformations};

use super::rules::Robot;
use crate::base::{Failure, Result};
use crate::gfx::{Colour, Picture, Point, Rect, Size};

/// The side of a cell.
pub const CELL: i32 = 16;
/// Larger frames keep their detail up to this scale.
const MAX_DETAIL_SCALE: i32 = 4;
const FRAMES: i32 = 14;
/// The largest frame. Its sheet unpacks to 15 MB.
const MAX_FRAME_SIDE: u32 = 512;
pub const MAX_BYTES: u64 = 32 << 20;
/// The arena of a sheet whose top left pixel is transparent. It is GNOME's own.
const DEFAULT_ARENA: Colour = Colour::hex(0x7590ae);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame(i32);

impl Frame {
    pub const STANDING: Self = Self(0);
    pub const DEAD: Self = Self(4);
    pub const HEAP: Self = Self(13);

    /// The player after this many ticks without a move: still for a while, then two waves.
    pub fn player(idle_ticks: u32) -> Self {
        const STILL_TICKS: u32 = 20;
        const WAVES: [i32; 12] = [1, 2, 3, 2, 1, 0, 1, 2, 3, 2, 1, 0];
        match (idle_ticks % (STILL_TICKS + WAVES.len() as u32)).checked_sub(STILL_TICKS) {
            Some(step) => Self(WAVES[step as usize]),
            None => Self::STANDING,
        }
    }

    pub fn robot(robot: Robot, ticks: u32) -> Self {
        let first = match robot {
            Robot::Slow => 5,
            Robot::Fast => 9,
        };
        Self(first + (ticks % 4) as i32)
    }

    /// For a level drawn as text: `@` is the player, `1` and `2` are robots and `#` is a heap.
    pub fn of_mark(mark: char, ticks: u32) -> Option<Self> {
        match mark {
            '@' => Some(Self::player(ticks)),
            '1' => Some(Self::robot(Robot::Slow, ticks)),
            '2' => Some(Self::robot(Robot::Fast, ticks)),
            '#' => Some(Self::HEAP),
            _ => None,
        }
    }

    fn cut_from(self, strip: &Picture) -> Picture {
        let side = strip.size().height;
        strip.cropped(Rect::new(self.0 * side, 0, side, side))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub arena: Colour,
    /// The side of a frame in the file.
    pub original_side: u32,
    /// Transparent wherever the arena shows.
    strip: Picture,
    /// The same at a whole multiple of its size, if the file has that many pixels.
    detail: Option<Picture>,
}

impl Sheet {
    /// `path` only names the bytes in messages.
    pub fn decode(bytes: &[u8], path: &Path) -> Result<Self> {
        let image = Image::decode(bytes).map_err(|cause| Failure::in_file(path, cause))?;
        let arena = match image.pixel(Point::ORIGIN) {
            (rgb, alpha) if alpha > u8::MAX / 2 => Colour::from_bytes(rgb),
            _ => DEFAULT_ARENA,
        };
        let scale = (image.side as i32 / CELL).min(MAX_DETAIL_SCALE);
        Ok(Self {
            arena,
            original_side: image.side,
            strip: image.strip(CELL, arena),
            detail: (scale > 1).then(|| image.strip(CELL * scale, arena)),
        })
    }

    pub fn in_colour(&self, frame: Frame) -> Picture {
        frame.cut_from(&self.strip)
    }

    pub fn in_detail(&self, frame: Frame) -> Option<Picture> {
        self.detail.as_ref().map(|strip| frame.cut_from(strip))
    }

    /// The frame as a drawing in `ink` on `paper`.
    pub fn in_mono(&self, frame: Frame, ink: Colour, paper: Colour) -> Picture {
        reduce::to_drawing(&self.in_colour(frame), self.arena, ink, paper)
    }
}

/// A PNG of the right shape, at 8 bits a channel.
struct Image {
    side: u32,
    channels: usize,
    samples: Vec<u8>,
}

impl Image {
    fn decode(bytes: &[u8]) -> std::result::Result<Self, String> {
        if !bytes.starts_with(b"\x89PNG") {
            return Err("not a PNG image".to_owned());
        }
        let broken = |error| format!("a broken PNG image: {error}");
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(broken)?.size();
        check_shape(width, height)?;
        let mut reader = decoder.read_info().map_err(broken)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(broken)?;
        if (frame.width, frame.height) != (width, height) {
            return Err("a broken PNG image: its first frame does not fill it".to_owned());
        }
        Ok(Self {
            side: height,
            channels: frame.color_type.samples(),
            samples,
        })
    }

    /// Colour and opacity.
    fn pixel(&self, Point { x, y }: Point) -> ([u8; 3], u8) {
        let start = (y * self.side as i32 * FRAMES + x) as usize * self.channels;
        match self.samples[start..start + self.channels] {
            [grey] => ([grey; 3], u8::MAX),
            [grey, alpha] => ([grey; 3], alpha),
            [red, green, blue] => ([red, green, blue], u8::MAX),
            [red, green, blue, alpha] => ([red, green, blue], alpha),
            _ => ([0; 3], 0),
        }
    }

    /// Shrunk to frames of `side` pixels, and transparent wherever the arena shows.
    fn strip(&self, side: i32, arena: Colour) -> Picture {
        reduce::to_few_colours(Picture::from_fn(Size::new(side * FRAMES, side), |point| {
            Some(self.average(point, side, arena)).filter(|&colour| colour != arena)
        }))
    }

    /// The mean of the pixels that shrink to `point`, laid over `arena`.
    fn average(&self, point: Point, side: i32, arena: Colour) -> Colour {
        let source = |at: i32| at * self.side as i32 / side;
        let (left, top) = (source(point.x), source(point.y));
        let area = Rect::new(
            left,
            top,
            source(point.x + 1) - left,
            source(point.y + 1) - top,
        );
        let mut sums = [0_u32; 3];
        for (rgb, alpha) in area.points().map(|at| self.pixel(at)) {
            for ((sum, over), under) in sums.iter_mut().zip(rgb).zip(arena.bytes()) {
                *sum += u32::from(over) * u32::from(alpha);
                *sum += u32::from(under) * u32::from(u8::MAX - alpha);
            }
        }
        let weight = area.area() as u32 * u32::from(u8::MAX);
        Colour::from_bytes(sums.map(|sum| ((sum + weight / 2) / weight) as u8))
    }
}

fn check_shape(width: u32, height: u32) -> std::result::Result<(), String> {
    let wanted = if u64::from(width) != u64::from(height) * FRAMES as u64 {
        "a sheet is 14 square frames side by side, such as 224 x 16".to_owned()
    } else if height < CELL as u32 {
        "the smallest sheet is 224 x 16".to_owned()
    } else if height > MAX_FRAME_SIDE {
        let widest = MAX_FRAME_SIDE * FRAMES as u32;
        format!("the largest sheet is {widest} x {MAX_FRAME_SIDE}")
    } else {
        return Ok(());
    };
    Err(format!("the image is {width} x {height}, but {wanted}"))
}
