//! Bitmap fonts: built in, or copied from the server for `-fn`.
//!
//! A font supplies the Latin-1 glyphs. Other Latin letters, Greek and Cyrillic always come from a
//! built-in face.

use std::cell::OnceCell;
use std::rc::Rc;

use embedded_graphics::geometry as embedded;
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self, MonoFont};

use super::Face;
use crate::gfx::{Point, Rect, Size, runs};

/// One part of ISO 8859 in each [`Face`], from X's public-domain fixed fonts.
type Charset = [&'static MonoFont<'static>; 4];

macro_rules! charset {
    ($part:ident) => {
        [
            &mono_font::$part::FONT_6X10,
            &mono_font::$part::FONT_7X13,
            &mono_font::$part::FONT_7X13_BOLD,
            &mono_font::$part::FONT_9X15_BOLD,
        ]
    };
}

const LATIN_1: &Charset = &charset!(iso_8859_1);
/// Central European, Cyrillic, Greek, Turkish, Baltic, and South-East European with French.
const CHARSETS: &[Charset] = &[
    charset!(iso_8859_2),
    charset!(iso_8859_5),
    charset!(iso_8859_7),
    charset!(iso_8859_9),
    charset!(iso_8859_13),
    charset!(iso_8859_16),
];

impl Face {
    fn source(self, charset: &Charset) -> &'static MonoFont<'static> {
        charset[self as usize]
    }
}

/// Where a character's glyph is.
enum Source {
    Latin1(u8),
    /// By its place in [`CHARSETS`].
    Charset(usize),
}

impl Source {
    fn of(character: char) -> Option<Self> {
        let character = match character {
            '‘' | '’' => '\'',
            '“' | '”' | '„' => '"',
            '–' | '—' => '-',
            '\u{202f}' => ' ',
            _ if character.is_control() => return None,
            _ => character,
        };
        if let Ok(code) = u8::try_from(character) {
            return Some(Self::Latin1(code));
        }
        let holds = |charset: &Charset| {
            let mapping = Face::Regular.source(charset).glyph_mapping;
            mapping.index(character) != mapping.index('?')
        };
        CHARSETS.iter().position(holds).map(Self::Charset)
    }
}

/// One for each code of an 8-bit character set.
fn blank_glyphs() -> Vec<OnceCell<Glyph>> {
    (0..=u8::MAX).map(|_| OnceCell::new()).collect()
}

/// One character's ink, from the top left of its cell, and how far it moves the pen.
#[derive(Debug)]
pub struct Glyph {
    advance: i32,
    ink: Vec<Rect>,
}

impl Glyph {
    pub fn new(advance: i32, cell: Rect, is_set: impl Fn(Point) -> bool) -> Self {
        let ink = runs::shape(cell.size(), is_set);
        Self {
            advance,
            ink: ink
                .into_iter()
                .map(|run| run.shifted(cell.corner()))
                .collect(),
        }
    }

    fn of(source: &MonoFont, character: char) -> Self {
        let cell = Size::new(
            source.character_size.width as i32,
            source.character_size.height as i32,
        );
        let columns = embedded::OriginDimensions::size(&source.image).width as i32 / cell.width;
        let index = source.glyph_mapping.index(character) as i32;
        let corner = Point::new(index % columns * cell.width, index / columns * cell.height);
        Self::new(cell.width, cell.rect(), |point| {
            let Point { x, y } = corner + point;
            source
                .image
                .pixel(embedded::Point::new(x, y))
                .is_some_and(|pixel| pixel.is_on())
        })
    }
}

pub struct BitmapFont {
    pub height: i32,
    /// By Latin-1 code, each made when first used.
    glyphs: Vec<OnceCell<Glyph>>,
    make: Box<dyn Fn(u8) -> Glyph>,
    /// The face that draws what is beyond Latin-1.
    fallback: Face,
    /// For each of [`CHARSETS`], by place in it.
    fallback_glyphs: [OnceCell<Vec<OnceCell<Glyph>>>; CHARSETS.len()],
}

impl BitmapFont {
    pub fn new(fallback: Face, height: i32, make: impl Fn(u8) -> Glyph + 'static) -> Rc<Self> {
        Rc::new(Self {
            height,
            glyphs: blank_glyphs(),
            make: Box::new(make),
            fallback,
            fallback_glyphs: Default::default(),
        })
    }

    pub fn built_in(face: Face) -> Rc<Self> {
        thread_local!(static FONTS: [OnceCell<Rc<BitmapFont>>; 4] = Default::default());
        let source = face.source(LATIN_1);
        let make = || {
            Self::new(face, source.character_size.height as i32, |code| {
                Glyph::of(source, code.into())
            })
        };
        FONTS.with(|fonts| fonts[face as usize].get_or_init(make).clone())
    }

    pub fn has(character: char) -> bool {
        Source::of(character).is_some()
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|it| self.glyph(it).advance).sum()
    }

    /// The rectangles that draw `text` with its top left at the origin.
    pub fn ink(&self, text: &str) -> impl Iterator<Item = Rect> {
        let mut pen = Point::ORIGIN;
        text.chars().flat_map(move |character| {
            let (glyph, at) = (self.glyph(character), pen);
            pen.x += glyph.advance;
            glyph.ink.iter().map(move |run| run.shifted(at))
        })
    }

    fn glyph(&self, character: char) -> &Glyph {
        match Source::of(character).unwrap_or(Source::Latin1(b'?')) {
            Source::Latin1(code) => {
                self.glyphs[usize::from(code)].get_or_init(|| (self.make)(code))
            }
            Source::Charset(charset) => {
                let source = self.fallback.source(&CHARSETS[charset]);
                let glyphs = self.fallback_glyphs[charset].get_or_init(blank_glyphs);
                glyphs[source.glyph_mapping.index(character)]
                    .get_or_init(|| Glyph::of(source, character))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn european_letters_have_glyphs_of_their_own_in_every_face() {
        let letters = "eéłőčğșėœ€ЖяїΩά";
        let from_server = BitmapFont::new(Face::Regular, 13, |code| {
            Glyph::of(Face::Regular.source(LATIN_1), code.into())
        });
        let faces = [Face::Small, Face::Regular, Face::Bold, Face::Large];
        for font in faces.map(BitmapFont::built_in).iter().chain([&from_server]) {
            let ink = |letter: char| Vec::from_iter(font.ink(&letter.to_string()));
            let inks: Vec<_> = letters.chars().chain(['?', ' ']).map(ink).collect();
            assert!((1..inks.len()).all(|place| !inks[..place].contains(&inks[place])));
            assert_eq!(ink('石'), ink('?'));
            assert_eq!(ink('\x1b'), ink('?'));
        }
        assert!(letters.chars().all(BitmapFont::has) && !BitmapFont::has('石'));
    }
}
