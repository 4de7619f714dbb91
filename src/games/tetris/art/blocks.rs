//! One cell of a piece, in each size and skin.

use crate::games::tetris::rules::{Kind, PerKind};
use crate::gfx::{Colour, Picture, Point, Size};

/// The Workbench's four pens.
const GREY: Colour = Colour::hex(0xaaaaaa);
const BLACK: Colour = Colour::BLACK;
const WHITE: Colour = Colour::WHITE;
const BLUE: Colour = Colour::hex(0x6688bb);

/// The original's faces, each a chequer of two pens.
const LACE_FACES: PerKind<[Colour; 2]> = PerKind([
    [GREY, BLACK],
    [BLACK, BLUE],
    [GREY, BLUE],
    [BLACK, WHITE],
    [GREY, WHITE],
    [WHITE, BLUE],
    [BLUE, BLUE],
]);
const NOLACE_FACES: PerKind<[Colour; 2]> = PerKind([
    [GREY, WHITE],
    [BLACK, WHITE],
    [BLACK, BLUE],
    [BLUE, BLUE],
    [GREY, BLUE],
    [WHITE, BLUE],
    [GREY, BLACK],
]);
const COLOURS: PerKind<u32> = PerKind([
    0xf0c030, 0x38c0d8, 0xa868d8, 0x4878e0, 0xf08830, 0x58c050, 0xe04850,
]);
/// Tiles of 4 x 4 pixels, a row to each digit, in which a set bit is black.
const MONO_FACES: PerKind<u16> = PerKind([0x0000, 0xffff, 0xa5a5, 0xf0f0, 0xaaaa, 0x8020, 0x9c63]);

/// The sizes that a block comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Brick {
    Lace,
    Nolace,
    /// For the lace statistic and the wide logo.
    Small,
    /// For the nolace statistic.
    Flat,
    /// For other lettering.
    Tiny,
}

impl Brick {
    pub fn size(self) -> Size {
        match self {
            Self::Lace => Size::new(18, 16),
            Self::Nolace => Size::new(16, 8),
            Self::Small => Size::new(8, 8),
            Self::Flat => Size::new(10, 5),
            Self::Tiny => Size::new(6, 6),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Faces {
    Workbench,
    Colour,
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Skin {
    pub faces: Faces,
    /// What the blocks stand in front of.
    pub well: Colour,
}

impl Skin {
    /// Black or white, whichever shows on the well.
    pub fn contrast(self) -> Colour {
        self.well.contrast()
    }
}

/// How far a pixel is from the block's edge, and whether that edge is a lit one.
fn depth(size: Size, Point { x, y }: Point) -> (i32, bool) {
    let (lit, shaded) = (x.min(y), (size.width - 1 - x).min(size.height - 1 - y));
    (lit.min(shaded), lit < shaded)
}

pub fn block(skin: Skin, brick: Brick, kind: Kind) -> Picture {
    let size = brick.size();
    Picture::from_fn(size, |at| {
        let (depth, is_lit) = depth(size, at);
        Some(match skin.faces {
            Faces::Workbench => workbench_pixel(brick, kind, at, depth, is_lit),
            Faces::Colour => colour_pixel(brick, kind, depth, is_lit),
            Faces::Mono => mono_pixel(skin, brick, kind, at, depth),
        })
    })
}

fn workbench_pixel(brick: Brick, kind: Kind, at: Point, depth: i32, is_lit: bool) -> Colour {
    let pen = ((at.x + at.y) % 2) as usize;
    match (brick, depth, is_lit) {
        (Brick::Lace, 0, _) | (Brick::Lace, 1, false) | (Brick::Lace, 2, true) | (_, 0, false) => {
            BLACK
        }
        (Brick::Lace, 1 | 2, _) | (_, 0, true) => WHITE,
        (Brick::Nolace | Brick::Flat, ..) => NOLACE_FACES[kind][pen],
        _ => LACE_FACES[kind][pen],
    }
}

fn colour_pixel(brick: Brick, kind: Kind, depth: i32, is_lit: bool) -> Colour {
    let colour = Colour::hex(COLOURS[kind]);
    match (brick, depth, is_lit) {
        (_, 0, false) => colour.mix(BLACK, 65),
        (_, 0, true) | (Brick::Lace, 1, true) => colour.mix(WHITE, 55),
        (Brick::Lace, 1 | 2, false) => colour.mix(BLACK, 28),
        _ => colour,
    }
}

fn mono_pixel(skin: Skin, brick: Brick, kind: Kind, at: Point, depth: i32) -> Colour {
    let is_inked = match (brick, depth) {
        (_, 0) => true,
        (Brick::Lace | Brick::Nolace, 1) => false,
        (Brick::Lace, 2) => true,
        _ => MONO_FACES[kind] >> (at.y % 4 * 4 + at.x % 4) & 1 == 1,
    };
    if is_inked { skin.contrast() } else { skin.well }
}

/// A cell of the landing shadow.
pub fn shadow(skin: Skin, brick: Brick, kind: Kind) -> Picture {
    let (size, colour) = (brick.size(), Colour::hex(COLOURS[kind]));
    Picture::from_fn(size, |at| match (skin.faces, depth(size, at).0) {
        (Faces::Colour, 0) => Some(skin.well),
        (Faces::Colour, 1) => Some(skin.well.mix(colour, 65)),
        (Faces::Colour, _) => Some(skin.well.mix(colour, 15)),
        (_, 1) if (at.x + at.y) % 2 == 0 => Some(skin.contrast()),
        _ => Some(skin.well),
    })
}

/// A block of the lettering's `index`th letter. In the Workbench's pens all are plain blue.
pub fn letter_block(skin: Skin, brick: Brick, index: usize) -> Picture {
    /// Red to violet.
    const RAINBOW: [usize; 6] = [6, 4, 0, 5, 1, 2];
    let kind = match skin.faces {
        Faces::Workbench => 6,
        Faces::Colour => RAINBOW[index % RAINBOW.len()],
        Faces::Mono => 1,
    };
    block(skin, brick, Kind::ALL[kind])
}
