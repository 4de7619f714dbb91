//! Smooth-edged pictures in one colour, which the server holds as glyphs.

use super::font::Letter;
use super::shape::{Corner, Symbol};
use super::{Point, Rect, Size, runs};

/// The key that a mask is made from and cached under, so that each is uploaded once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stencil {
    Letter(Letter),
    Corner(Corner),
    Symbol(Symbol, Size),
}

impl Stencil {
    /// Keeps a mask within the 256 kB request that every server takes.
    pub const MAX_SIDE: i32 = 400;

    pub fn mask(self) -> Mask {
        match self {
            Self::Letter(letter) => letter.mask(),
            Self::Corner(corner) => corner.mask(),
            Self::Symbol(symbol, size) => symbol.mask(size),
        }
    }
}

/// How much of each pixel is covered.
#[derive(Debug)]
pub struct Mask {
    /// From the pen.
    pub area: Rect,
    /// Row by row, from 0 to 255.
    pub coverage: Vec<u8>,
    /// How far the pen usually moves afterwards.
    pub advance: i32,
}

impl Mask {
    pub(super) fn blank(area: Rect, advance: i32) -> Self {
        Self {
            area,
            coverage: vec![0; area.area() as usize],
            advance,
        }
    }

    /// `depth` says how many pixels inside the edge a place is, and is negative outside.
    pub(super) fn from_depth(size: Size, depth: impl Fn(f32, f32) -> f32) -> Self {
        let covered = |Point { x, y }| depth(x as f32 + 0.5, y as f32 + 0.5) + 0.5;
        let shades = size.rect().points().map(covered);
        Self {
            area: size.rect(),
            coverage: shades
                .map(|it| (it.clamp(0.0, 1.0) * 255.0) as u8)
                .collect(),
            advance: 0,
        }
    }

    /// The pixels that are at least half covered, for where nothing can be blended.
    pub fn ink(&self, pen: Point) -> impl Iterator<Item = Rect> + use<> {
        let is_set = |at: Point| self.coverage[(at.y * self.area.width + at.x) as usize] >= 128;
        let (ink, corner) = (runs::shape(self.area.size(), is_set), self.area.corner());
        ink.into_iter().map(move |run| run.shifted(pen + corner))
    }
}
