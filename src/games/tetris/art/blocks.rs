//! One cell of a piece, in each size and skin.

use crate::games::tetris::rules::{Kind, PerKind};
use crate::gfx::{Colour, Picture, Point, Size};

/// The Workbench's four pens.
const GREY: Colour = Colour::hex(0xaaaaaa);
const BLACK: Colour = Colour::BLACK;
const WHITE: Colour = Colour::WHITE;
const BLUE: Colour = Colour::hex(0x6688bb);
/// Four more, since chequers of the first four look too much alike.
const RED: Colour = Colour::hex(0xee4444);
const GREEN: Colour = Colour::hex(0x44bb44);
const NAVY: Colour = Colour::hex(0x0044dd);
const AMBER: Colour = Colour::hex(0xee9900);

/// Each a chequer of two pens, near the colour that the piece has elsewhere.
const WORKBENCH_FACES: PerKind<[Colour; 2]> = PerKind([
    [WHITE, WHITE],
    [BLUE, GREY],
    [BLACK, RED],
    [NAVY, NAVY],
    [AMBER, AMBER],
    [GREEN, GREEN],
    [RED, WHITE],
]);
const COLOURS: PerKind<u32> = PerKind([
    0xf2cb38, 0x38c6dc, 0xa868e0, 0x4878e8, 0xf28a30, 0x58c454, 0xe64852,
]);
/// Tiles of 4 x 4 pixels, a row to each digit, in which a set bit is black.
const MONO_FACES: PerKind<u16> = PerKind([0x0000, 0xffff, 0xa5a5, 0xf0f0, 0xaaaa, 0x8020, 0x9c63]);

/// The original's two sizes of block.
pub const LACE: Size = Size::new(18, 16);
pub const NOLACE: Size = Size::new(16, 8);
/// For pictures of pieces in dialogs, and the logo.
pub const SMALL: Size = Size::new(8, 8);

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

pub fn colour(kind: Kind) -> Colour {
    Colour::hex(COLOURS[kind])
}

/// How far a pixel is from the block's edge, and whether that edge is a lit one.
fn depth(size: Size, Point { x, y }: Point) -> (i32, bool) {
    let (lit, shaded) = (x.min(y), (size.width - 1 - x).min(size.height - 1 - y));
    (lit.min(shaded), lit < shaded)
}

/// Whether a block has room for a frame three pixels thick.
fn is_framed(size: Size) -> bool {
    size.height >= LACE.height
}

pub fn block(skin: Skin, size: Size, kind: Kind) -> Picture {
    match skin.faces {
        Faces::Workbench => workbench_block(size, WORKBENCH_FACES[kind]),
        Faces::Colour => colour_block(size, colour(kind)),
        Faces::Mono => mono_block(skin, size, MONO_FACES[kind]),
    }
}

fn workbench_block(size: Size, pens: [Colour; 2]) -> Picture {
    Picture::from_fn(size, |at| {
        Some(match (is_framed(size), depth(size, at)) {
            (true, (0, _) | (1, false) | (2, true)) | (false, (0, false)) => BLACK,
            (true, (1 | 2, _)) | (false, (0, true)) => WHITE,
            _ => pens[((at.x + at.y) % 2) as usize],
        })
    })
}

/// Its edges are in proportion, so that it can be made at the screen's own resolution.
fn colour_block(size: Size, colour: Colour) -> Picture {
    let line = (size.height / 32).max(1);
    let bevel = line + size.height / 10;
    let [edge, lit, shaded] = [(BLACK, 62), (WHITE, 40), (BLACK, 24)]
        .map(|(towards, percent)| colour.mix(towards, percent));
    Picture::from_fn(size, |at| {
        Some(match depth(size, at) {
            (depth, _) if depth >= bevel => colour,
            (depth, true) if depth >= line || bevel == line => lit,
            (depth, _) if depth >= line => shaded,
            _ => edge,
        })
    })
}

fn mono_block(skin: Skin, size: Size, face: u16) -> Picture {
    Picture::from_fn(size, |at| {
        let is_inked = match depth(size, at).0 {
            0 => true,
            1 if size.width >= NOLACE.width => false,
            2 if is_framed(size) => true,
            _ => face >> (at.y % 4 * 4 + at.x % 4) & 1 == 1,
        };
        Some(if is_inked { skin.contrast() } else { skin.well })
    })
}

/// A cell of the landing shadow.
pub fn shadow(skin: Skin, size: Size, kind: Kind) -> Picture {
    let line = (size.height / 16).max(1);
    let [rim, inside] = [85, 20].map(|percent| skin.well.mix(colour(kind), percent));
    Picture::from_fn(size, |at| match (skin.faces, depth(size, at).0) {
        (_, 0) => Some(skin.well),
        (Faces::Colour, depth) if depth <= line => Some(rim),
        (Faces::Colour, _) => Some(inside),
        (_, 1) if (at.x + at.y) % 2 == 0 => Some(skin.contrast()),
        _ => Some(skin.well),
    })
}

/// A block of the lettering's `index`th letter. In the Workbench's pens all are plain blue.
pub fn letter_block(skin: Skin, size: Size, index: usize) -> Picture {
    /// Red to violet.
    const RAINBOW: [usize; 6] = [6, 4, 0, 5, 1, 2];
    match skin.faces {
        Faces::Workbench => workbench_block(size, [BLUE; 2]),
        Faces::Colour => block(skin, size, Kind::ALL[RAINBOW[index % RAINBOW.len()]]),
        Faces::Mono => mono_block(skin, size, u16::MAX),
    }
}
