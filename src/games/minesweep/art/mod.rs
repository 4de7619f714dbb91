//! The pictures of cells.

use super::rules::{Face, Variant, Verdict};
use super::settings;
use crate::gfx::{Colour, Look, Picture, Point, Rect, Size, Sprite, SpriteCache, Xpm};
use crate::settings::Settings;
use crate::ui::Theme;

/// A cell, with the grid line on its right and below it.
pub const CELL: i32 = 21;
const INSIDE: Size = Size::new(CELL - 1, CELL - 1);

const COVER: Colour = Colour::hex(0x729ad8);
const COVER_ON_DARK: Colour = Colour::hex(0x4a6aa2);
const FLAGGED: Colour = Colour::hex(0xe9dcb8);
const SAFE: Colour = Colour::hex(0x3fae5c);
const WON: Colour = Colour::hex(0x9fdc9a);
const DANGER: Colour = Colour::hex(0xe03a2c);
const EVIDENCE: Colour = Colour::hex(0xffc93c);
const MINE_GROUND: Colour = Colour::hex(0xf2c9c0);
const RISK: Colour = Colour::hex(0xc9d8f0);
/// The luminance above which a cover is too pale for a white question mark.
const PALE: u16 = 0xb000;

/// The original's hues for 1 to 8, deepened until they read well: blue, magenta, red, green, cyan,
/// black, grey and brown. The second of each pair is for a dark ground.
const ORIGINAL_NUMBERS: [[u32; 2]; 8] = [
    [0x1f4fd0, 0x7fb0ff],
    [0xb01fa8, 0xf08ae8],
    [0xd8231c, 0xff7a6e],
    [0x17863a, 0x62d482],
    [0x008c9c, 0x4fd8e4],
    [0x161a24, 0xf2f2f2],
    [0x747880, 0xa4a8b0],
    [0x8e4420, 0xdc9c68],
];

/// Those that later minesweepers share: blue, green, red, navy, maroon, teal, black and grey.
const USUAL_NUMBERS: [[u32; 2]; 8] = [
    [0x1450f0, 0x7fb0ff],
    [0x108030, 0x62d482],
    [0xd8231c, 0xff7a6e],
    [0x101878, 0xb8a0ff],
    [0x801010, 0xe0a070],
    [0x008080, 0x4fd8e4],
    [0x161a24, 0xf2f2f2],
    [0x747880, 0xa4a8b0],
];

/// For 1 to 8, on a light ground and on a dark one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NumberColours([[Colour; 2]; 8]);

impl NumberColours {
    fn of(variant: Variant) -> Self {
        let pairs = match variant {
            Variant::Original => ORIGINAL_NUMBERS,
            Variant::Standard | Variant::Modern => USUAL_NUMBERS,
        };
        Self(pairs.map(|pair| pair.map(Colour::hex)))
    }

    /// Those of the rules, except where the player has chosen another.
    pub fn new(settings: &Settings, variant: Variant) -> Self {
        let (Self(usual), chosen) = (Self::of(variant), settings::number_colours(settings));
        Self(std::array::from_fn(|at| {
            chosen[at].map_or(usual[at], |it| [it; 2])
        }))
    }
}

/// In the order of `pieces.xpm`.
#[derive(Clone, Copy)]
enum Piece {
    Flag,
    Mine,
    Blast,
    Cross,
    Question,
    Tick,
    Warning,
}

/// What a cell shows for the moment, besides its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Accent {
    Plain,
    Pressed,
    /// The cell that a hint is about.
    Hinted(Verdict),
    /// A number that proves a hint.
    Evidence,
    /// A cell on which the hint writes its chance of being a mine.
    Risk {
        is_safest: bool,
    },
    /// The game is won.
    Won,
}

pub struct Art {
    mono: bool,
    is_dark: bool,
    cover: Colour,
    ground: Colour,
    grid: Colour,
    numbers: NumberColours,
    sprites: SpriteCache<(Face, Accent)>,
}

impl Art {
    pub fn new(look: &Look, theme: &Theme, numbers: NumberColours) -> Self {
        let is_dark = !theme.well.is_light();
        let cover = if is_dark { COVER_ON_DARK } else { COVER };
        Self {
            mono: look.mono,
            is_dark,
            cover: look.background.map_or(cover, |chosen| {
                shade(chosen, if is_dark { 22 } else { -16 })
            }),
            ground: theme.well,
            grid: theme.well.mix(theme.text, 16),
            numbers,
            sprites: SpriteCache::default(),
        }
    }

    pub fn set_numbers(&mut self, numbers: NumberColours) {
        if std::mem::replace(&mut self.numbers, numbers) != numbers {
            self.sprites = SpriteCache::default();
        }
    }

    /// For what is written on a cell with [`Accent::Risk`].
    pub fn risk_ink(&self, is_safest: bool) -> Colour {
        match self.mono && self.is_dark != is_safest {
            true => Colour::WHITE,
            false => Colour::BLACK,
        }
    }

    pub fn cell(&self, face: Face, accent: Accent) -> Sprite {
        self.sprites.get((face, accent), || {
            let picture = self.compose(face, accent);
            // In mono these stand out by inversion, having no colour to do it with.
            let stands_out = face == Face::HitMine
                || matches!(
                    accent,
                    Accent::Evidence | Accent::Hinted(_) | Accent::Risk { is_safest: true }
                );
            if self.mono && self.is_dark != stands_out {
                inverted(&picture)
            } else {
                picture
            }
        })
    }

    fn compose(&self, face: Face, accent: Accent) -> Picture {
        let flagged = |cover| self.with(self.tile(cover), Piece::Flag, cover);
        let sign = |cover, piece| self.with(self.tile(cover), piece, cover);
        let mine = |ground: Picture| self.with(ground, Piece::Mine, self.ground);
        match (face, accent) {
            (_, Accent::Hinted(Verdict::Safe)) => sign(SAFE, Piece::Tick),
            (_, Accent::Hinted(Verdict::Mine)) => sign(DANGER, Piece::Warning),
            (_, Accent::Risk { is_safest }) => self.tile(if is_safest { EVIDENCE } else { RISK }),
            (Face::Covered | Face::Questioned, Accent::Pressed) => {
                self.open(self.ground.mix(self.cover, 35))
            }
            (Face::Covered, _) => self.tile(self.cover),
            (Face::Questioned, _) => sign(self.cover, Piece::Question),
            (Face::Marked, Accent::Won) => flagged(WON),
            (Face::Marked, _) => flagged(FLAGGED),
            (Face::WrongMark, _) => {
                let faded = flagged(FLAGGED).map(|_, colour| {
                    Some(if self.mono {
                        colour
                    } else {
                        colour.mix(FLAGGED, 45)
                    })
                });
                self.with(faded, Piece::Cross, FLAGGED)
            }
            (Face::Number(number), Accent::Evidence) => self.number(
                number,
                self.ground
                    .mix(EVIDENCE, if self.is_dark { 35 } else { 70 }),
            ),
            (Face::Number(number), _) => self.number(number, self.ground),
            (Face::Mine, _) => mine(self.open(MINE_GROUND)),
            (Face::HitMine, _) => mine(self.with(self.open(DANGER), Piece::Blast, DANGER)),
        }
    }

    fn open(&self, ground: Colour) -> Picture {
        Picture::from_fn(Size::new(CELL, CELL), |at| {
            Some(match (INSIDE.rect().contains(at), self.mono) {
                (true, false) => ground,
                (false, false) => self.grid,
                (false, true) if (at.x + at.y) % 2 == 0 => Colour::BLACK,
                (_, true) => Colour::WHITE,
            })
        })
    }

    /// In mono only the plain cover is dithered, so that what stands on the others can be read.
    fn tile(&self, cover: Colour) -> Picture {
        let sheet = Xpm::built_in(include_str!("tile.xpm"));
        let (tile, line) = if self.mono {
            let face =
                |symbol: &str| (cover != self.cover && symbol != "-36").then_some(Colour::WHITE);
            (sheet.in_mono(INSIDE.rect(), face), Colour::BLACK)
        } else {
            let tile = sheet.in_colour(INSIDE.rect(), |symbol| {
                Some(shade(cover, symbol.parse().ok()?))
            });
            (tile, shade(self.cover, -52))
        };
        Picture::from_fn(Size::new(CELL, CELL), |at| tile.get(at).or(Some(line)))
    }

    fn with(&self, base: Picture, piece: Piece, under: Colour) -> Picture {
        let sheet = Xpm::built_in(include_str!("pieces.xpm"));
        let picture = if self.mono {
            let picture = sheet.in_mono(frame(piece as i32), |_| None);
            picture.haloed(Colour::WHITE)
        } else {
            let is_pale = matches!(piece, Piece::Question) && under.luminance() > PALE;
            sheet.in_colour(frame(piece as i32), |symbol| match symbol {
                "Ink" => is_pale.then(|| shade(under, -80)),
                _ => Some(shade(under, if is_pale { 60 } else { -50 })),
            })
        };
        base.overlaid(&picture, Point::ORIGIN)
    }

    fn number(&self, number: u8, ground: Colour) -> Picture {
        let Some(index) = usize::from(number).checked_sub(1) else {
            return self.open(ground);
        };
        let ink = if self.mono {
            Colour::BLACK
        } else {
            self.numbers.0[index][usize::from(self.is_dark)].legible_on(ground)
        };
        let digit =
            Xpm::built_in(include_str!("digits.xpm")).in_colour(frame(index as i32), |_| Some(ink));
        self.open(ground).overlaid(&digit, Point::ORIGIN)
    }
}

/// Four cells of a game in progress.
pub fn icon(mono: bool) -> Picture {
    let art = Art {
        mono,
        is_dark: false,
        cover: COVER,
        ground: Colour::WHITE,
        grid: shade(Colour::WHITE, -16),
        numbers: NumberColours::of(Variant::Original),
        sprites: SpriteCache::default(),
    };
    let cells = [[Face::Marked, Face::Covered], [Face::Number(2), Face::Mine]];
    let cells = cells.map(|row| row.map(|face| art.compose(face, Accent::Plain)));
    Picture::from_fn(Size::new(2 * CELL - 1, 2 * CELL - 1), |Point { x, y }| {
        cells[(y / CELL) as usize][(x / CELL) as usize].get(Point::new(x % CELL, y % CELL))
    })
}

fn frame(index: i32) -> Rect {
    INSIDE.at(Point::new(0, index * INSIDE.height))
}

/// So many percent of the way to white, or if negative to black.
fn shade(colour: Colour, percent: i8) -> Colour {
    colour.mix(
        if percent < 0 {
            Colour::BLACK
        } else {
            Colour::WHITE
        },
        percent.unsigned_abs(),
    )
}

fn inverted(picture: &Picture) -> Picture {
    picture.map(|_, colour| Some(colour.contrast()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn art(look: &Look) -> Art {
        Art::new(
            look,
            &Theme::new(look),
            NumberColours::of(Variant::Standard),
        )
    }

    #[test]
    fn the_question_mark_is_dark_on_a_pale_cover() {
        for (background, is_white) in [(None, true), (Some(Colour::WHITE), false)] {
            let look = Look {
                background,
                ..Look::plain()
            };
            let picture = art(&look).cell(Face::Questioned, Accent::Plain);
            let has_white = picture
                .runs()
                .iter()
                .any(|(colour, _)| *colour == Colour::WHITE);
            assert_eq!(has_white, is_white);
        }
    }

    #[test]
    fn every_kind_of_cell_can_be_told_apart_in_every_look() {
        let faces = [
            Face::Covered,
            Face::Questioned,
            Face::Marked,
            Face::WrongMark,
            Face::Mine,
            Face::HitMine,
        ];
        let plain = faces
            .into_iter()
            .chain((0..=8).map(Face::Number))
            .map(|face| (face, Accent::Plain));
        let cells: Vec<_> = plain
            .chain(
                [Verdict::Safe, Verdict::Mine]
                    .map(|verdict| (Face::Covered, Accent::Hinted(verdict))),
            )
            .chain([false, true].map(|is_safest| (Face::Covered, Accent::Risk { is_safest })))
            .chain([(Face::Number(1), Accent::Evidence)])
            .collect();
        for (mono, reverse) in [(false, false), (false, true), (true, false), (true, true)] {
            let look = Look {
                mono,
                reverse,
                ..Look::plain()
            };
            let art = art(&look);
            let sprites: rustc_hash::FxHashSet<Sprite> = cells
                .iter()
                .map(|&(face, accent)| art.cell(face, accent))
                .collect();
            assert_eq!(sprites.len(), cells.len());
            for sprite in sprites {
                assert!(sprite.is_opaque_at(sprite.size()));
                let is_plain =
                    |(colour, _): &(Colour, Rect)| [Colour::BLACK, Colour::WHITE].contains(colour);
                assert!(!mono || sprite.runs().iter().all(is_plain));
            }
        }
    }

    #[test]
    fn every_number_can_be_read_under_any_colours() {
        for look in Look::awkward() {
            let art = art(&look);
            for (number, accent) in
                (1..=8).flat_map(|it| [(it, Accent::Plain), (it, Accent::Evidence)])
            {
                let cell = art.compose(Face::Number(number), accent);
                let ground = cell.get(Point::ORIGIN).unwrap();
                let mut colours = INSIDE.rect().points().filter_map(|it| cell.get(it));
                let ink = colours.find(|&it| it != ground).unwrap();
                assert!(ink.is_legible_on(ground), "{number}: {ink} on {ground}");
            }
        }
    }
}
