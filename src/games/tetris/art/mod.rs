//! Blocks, the logo, the pause picture and the icon.

mod blocks;

use super::rules::{Cell, Kind, SIDE, Shape};
use crate::gfx::{Colour, Picture, Point, Size, Sprite, SpriteCache, Xpm};
pub use blocks::{Brick, Faces, Skin};

/// Lettering in blocks. Each digit is a block of the letter with that number.
#[rustfmt::skip]
const WIDE_LOGO: &[&str] = &[
    "0   0 11  222 33  444 555",
    "0   0 1 1  2  3 3  4  5  ",
    "0 0 0 11   2  33   4  555",
    "0 0 0 1 1  2  3 3  4    5",
    "00000 111  2  3 3 444 555",
];
#[rustfmt::skip]
const TALL_LOGO: &[&str] = &[
    "00     00 1111111 ",
    "00     00 11    11",
    "00  0  00 1111111 ",
    "00 000 00 11    11",
    " 000 000  1111111 ",
    "                  ",
    "22222 333  444 555",
    "  2   3  3  4  5  ",
    "  2   333   4  555",
    "  2   3 3   4    5",
    "  2   3  3 444 555",
];
#[rustfmt::skip]
const PAUSE: &[&str] = &[
    "000 111 2 2 333 444",
    "0 0 1 1 2 2 3   4  ",
    "000 111 2 2 333 44 ",
    "0   1 1 2 2   3 4  ",
    "0   1 1 222 333 444",
];

#[derive(PartialEq, Eq, Hash)]
enum Name {
    Block(Brick, Kind),
    Shadow(Brick, Kind),
    Logo(Brick),
    Cup,
    Pause,
}

#[derive(Default)]
pub struct Art(SpriteCache<(Skin, Name)>);

impl Art {
    pub fn block(&self, skin: Skin, brick: Brick, kind: Kind) -> Sprite {
        self.0.get((skin, Name::Block(brick, kind)), || {
            blocks::block(skin, brick, kind)
        })
    }

    pub fn shadow(&self, skin: Skin, brick: Brick, kind: Kind) -> Sprite {
        self.0.get((skin, Name::Shadow(brick, kind)), || {
            blocks::shadow(skin, brick, kind)
        })
    }

    /// The logo for the layout that has these bricks.
    pub fn logo(&self, skin: Skin, brick: Brick) -> Sprite {
        self.0.get((skin, Name::Logo(brick)), || match brick {
            Brick::Lace => lettering(skin, Brick::Tiny, TALL_LOGO),
            _ => wide_logo(skin),
        })
    }

    /// A steaming cup, and the word to go under it.
    pub fn pause_picture(&self, skin: Skin) -> [Sprite; 2] {
        [
            self.0.get((skin, Name::Cup), || cup(skin)),
            self.0
                .get((skin, Name::Pause), || lettering(skin, Brick::Tiny, PAUSE)),
        ]
    }
}

pub fn icon() -> Picture {
    Xpm::built_in(include_str!("icon.xpm")).picture(false)
}

pub fn wide_logo(skin: Skin) -> Picture {
    lettering(skin, Brick::Small, WIDE_LOGO)
}

fn cup(skin: Skin) -> Picture {
    let xpm = Xpm::built_in(include_str!("cup.xpm"));
    match skin.faces {
        Faces::Mono => xpm.in_mono(xpm.size().rect(), |_| Some(skin.contrast())),
        Faces::Workbench | Faces::Colour => xpm.picture(false),
    }
}

fn lettering(skin: Skin, brick: Brick, rows: &[&str]) -> Picture {
    let blocks: [Picture; 6] =
        std::array::from_fn(|index| blocks::letter_block(skin, brick, index));
    let letters = mosaic(
        brick,
        Size::new(rows[0].len() as i32, rows.len() as i32),
        |at| {
            let digit = rows[at.y as usize].as_bytes()[at.x as usize].checked_sub(b'0')?;
            blocks.get(usize::from(digit))
        },
    );
    outlined(skin, letters)
}

/// Mono blocks have an edge of their own.
fn outlined(skin: Skin, picture: Picture) -> Picture {
    match skin.faces {
        Faces::Mono => picture,
        Faces::Workbench | Faces::Colour => picture
            .cropped(picture.size().rect().inset(-1))
            .haloed(Colour::BLACK),
    }
}

/// A grid of so many bricks, each a block or a gap.
fn mosaic<'a>(
    brick: Brick,
    grid: Size,
    block_at: impl Fn(Point) -> Option<&'a Picture>,
) -> Picture {
    let Size { width, height } = brick.size();
    Picture::from_fn(
        Size::new(grid.width * width, grid.height * height),
        |Point { x, y }| {
            block_at(Point::new(x / width, y / height))?.get(Point::new(x % width, y % height))
        },
    )
}

/// Where a cell's top left pixel is, from that of cell 0, 0.
pub fn cell_corner(cell_size: Size, cell: Cell) -> Point {
    Point::new(
        cell_size.width * i32::from(cell.column),
        cell_size.height * i32::from(cell.row),
    )
}

/// The pixels that a piece takes, without its matrix's empty rows and columns.
pub fn piece_size(brick: Brick, shape: Shape) -> Size {
    let (least, most) = shape.extent();
    let Point { x, y } =
        cell_corner(brick.size(), most + Cell::new(1, 1)) - cell_corner(brick.size(), least);
    Size::new(x, y)
}

/// A small picture of a piece. All are of one size.
pub fn miniature(skin: Skin, brick: Brick, kind: Kind, shape: Shape) -> Picture {
    let side = i32::from(SIDE);
    let block = blocks::block(skin, brick, kind);
    let matrix = mosaic(brick, Size::new(side, side), |at| {
        shape
            .cells()
            .any(|cell| cell == Cell::new(at.x as i8, at.y as i8))
            .then_some(&block)
    });
    let piece = piece_size(brick, shape).at(cell_corner(brick.size(), shape.extent().0));
    outlined(skin, matrix.cropped(piece.centred(matrix.size())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seven_faces_differ_in_every_skin() {
        for faces in [Faces::Workbench, Faces::Colour, Faces::Mono] {
            for brick in [Brick::Lace, Brick::Nolace, Brick::Small, Brick::Flat] {
                let skin = Skin {
                    faces,
                    well: Colour::WHITE,
                };
                let blocks = Kind::ALL.map(|kind| blocks::block(skin, brick, kind));
                let is_unique = |block| blocks.iter().filter(|&it| it == block).count() == 1;
                assert!(blocks.iter().all(is_unique), "{faces:?} {brick:?}");
            }
        }
    }

    #[test]
    fn a_miniature_has_the_face_that_its_piece_has_in_play() {
        let skin = Skin {
            faces: Faces::Workbench,
            well: Colour::WHITE,
        };
        for bricks in [[Brick::Lace, Brick::Small], [Brick::Nolace, Brick::Flat]] {
            for kind in Kind::ALL {
                let [in_play, small] = bricks.map(|brick| {
                    let block = blocks::block(skin, brick, kind);
                    [3, 4].map(|x| block.get(Point::new(x, 3)))
                });
                assert_eq!(in_play, small, "{bricks:?} {kind:?}");
            }
        }
    }

    #[test]
    fn the_pictures_load() {
        assert_eq!(icon().size(), Size::new(48, 48));
        for faces in [Faces::Colour, Faces::Mono] {
            let well = Colour::BLACK;
            assert_eq!(cup(Skin { faces, well }).size(), Size::new(96, 92));
        }
    }
}
