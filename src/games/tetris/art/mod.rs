//! Blocks, the logo, the pause picture and the icon.

mod blocks;

use super::rules::{Cell, Kind, Shape};
use crate::gfx::{Colour, Picture, Point, Rect, Scene, Size, Sprite, SpriteCache, Xpm};
pub use blocks::{Faces, LACE, NOLACE, SMALL, Skin, colour};

/// The blocks of the pause picture's word.
const TINY: Size = Size::new(6, 6);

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Body {
    Solid,
    Shadow,
}

#[derive(PartialEq, Eq, Hash)]
enum Name {
    /// With its width and height.
    Block(Body, Kind, i32, i32),
    TallLogo,
    WideLogo,
    Cup,
    Pause,
}

#[derive(Default)]
pub struct Art(SpriteCache<(Skin, Name)>);

/// Draws blocks of one size and skin.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    art: &'a Art,
    body: Body,
    pub skin: Skin,
    pub size: Size,
}

impl Blocks<'_> {
    /// Colour blocks are made at the screen's own resolution. The others are pixel art.
    fn pixels(self, scene: &Scene) -> Size {
        match self.skin.faces {
            Faces::Colour => scene.zoom().size(self.size).max(Size::new(1, 1)),
            Faces::Workbench | Faces::Mono => self.size,
        }
    }

    /// The same in outline, as where a piece will land.
    pub fn shadows(self) -> Self {
        let body = Body::Shadow;
        Self { body, ..self }
    }

    pub fn draw(self, scene: &mut Scene, corner: Point, kind: Kind) {
        let (size, Self { skin, body, .. }) = (self.pixels(scene), self);
        let name = Name::Block(body, kind, size.width, size.height);
        let sprite = self.art.0.get((skin, name), || match body {
            Body::Solid => blocks::block(skin, size, kind),
            Body::Shadow => blocks::shadow(skin, size, kind),
        });
        scene.sprite_over(&sprite, self.size.at(corner));
    }

    /// A piece whose matrix has its top left at `origin`.
    pub fn draw_shape(self, scene: &mut Scene, origin: Point, kind: Kind, shape: Shape) {
        for cell in shape.cells() {
            self.draw(scene, origin + cell_corner(self.size, cell), kind);
        }
    }

    /// A piece in the middle of `area`, without its matrix's empty rows and columns.
    pub fn draw_centred(self, scene: &mut Scene, area: Rect, kind: Kind, shape: Shape) {
        let (least, most) = shape.extent();
        let first = cell_corner(self.size, least);
        let Point { x, y } = cell_corner(self.size, most + Cell::new(1, 1)) - first;
        let origin = area.centred(Size::new(x, y)).corner() - first;
        self.draw_shape(scene, origin, kind, shape);
    }
}

impl Art {
    pub fn blocks(&self, skin: Skin, size: Size) -> Blocks<'_> {
        Blocks {
            art: self,
            body: Body::Solid,
            skin,
            size,
        }
    }

    /// The logo that suits a place of this shape.
    pub fn logo(&self, skin: Skin, room: Size) -> Sprite {
        match room.width > 2 * room.height {
            true => self.0.get((skin, Name::WideLogo), || wide_logo(skin)),
            false => (self.0).get((skin, Name::TallLogo), || lettering(skin, SMALL, TALL_LOGO)),
        }
    }

    /// A steaming cup, and the word to go under it.
    pub fn pause_picture(&self, skin: Skin) -> [Sprite; 2] {
        [
            self.0.get((skin, Name::Cup), || cup(skin)),
            self.0
                .get((skin, Name::Pause), || lettering(skin, TINY, PAUSE)),
        ]
    }
}

pub fn icon() -> Picture {
    Xpm::built_in(include_str!("icon.xpm")).picture(false)
}

pub fn wide_logo(skin: Skin) -> Picture {
    lettering(skin, SMALL, WIDE_LOGO)
}

fn cup(skin: Skin) -> Picture {
    let xpm = Xpm::built_in(include_str!("cup.xpm"));
    match skin.faces {
        Faces::Mono => xpm.in_mono(xpm.size().rect(), |_| Some(skin.contrast())),
        Faces::Workbench | Faces::Colour => xpm.picture(false),
    }
}

fn lettering(skin: Skin, brick: Size, rows: &[&str]) -> Picture {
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
fn mosaic<'a>(brick: Size, grid: Size, block_at: impl Fn(Point) -> Option<&'a Picture>) -> Picture {
    let Size { width, height } = brick;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seven_faces_differ_in_every_skin() {
        for faces in [Faces::Workbench, Faces::Colour, Faces::Mono] {
            for brick in [LACE, NOLACE, SMALL] {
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
    fn workbench_faces_differ_in_colour_even_from_afar() {
        let skin = Skin {
            faces: Faces::Workbench,
            well: Colour::WHITE,
        };
        let blends = Kind::ALL.map(|kind| {
            let block = blocks::block(skin, LACE, kind);
            let [one, other] = [8, 9].map(|x| block.get(Point::new(x, 8)).unwrap());
            one.mix(other, 50).bytes()
        });
        for (index, one) in blends.iter().enumerate() {
            for other in &blends[..index] {
                let apart = (0..3).map(|at| one[at].abs_diff(other[at])).max();
                assert!(apart >= Some(90), "{one:?} and {other:?}");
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
