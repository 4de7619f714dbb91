//! The outline font, Noto Sans, whose letters are rasterised at the size they have on screen.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, OutlineCurve, OutlinedGlyph, PxScaleFactor, point};

use crate::gfx::{Mask, Point, Rect};

/// In ems.
const CAP_HEIGHT: f32 = 0.714;
/// Sizes are in sixteenths of a pixel.
const SIZE_STEPS: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// In ems.
    fn x_height(self) -> f32 {
        match self {
            Self::Regular => 0.535,
            Self::Bold => 0.546,
        }
    }
}

struct Typeface {
    font: FontRef<'static>,
    units_per_em: f32,
    /// Every frame measures its text afresh, and nearly all of it is ASCII.
    ascii: [(GlyphId, f32); 128],
}

impl Typeface {
    fn new(bytes: &'static [u8]) -> Self {
        let font = FontRef::try_from_slice(bytes).expect("the built-in font is sound");
        let mut typeface = Self {
            units_per_em: font.units_per_em().expect("the built-in font is sound"),
            font,
            ascii: [(GlyphId(0), 0.0); 128],
        };
        typeface.ascii = std::array::from_fn(|code| typeface.look_up(char::from(code as u8)));
        typeface
    }

    fn of(weight: Weight) -> &'static Self {
        static REGULAR: LazyLock<Typeface> = LazyLock::new(|| Typeface::new(notosans::REGULAR_TTF));
        static BOLD: LazyLock<Typeface> = LazyLock::new(|| Typeface::new(notosans::BOLD_TTF));
        match weight {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    /// The glyph, and its advance in ems.
    fn glyph(&self, character: char) -> (GlyphId, f32) {
        let known = self.ascii.get(character as usize).copied();
        known.unwrap_or_else(|| self.look_up(character))
    }

    fn look_up(&self, character: char) -> (GlyphId, f32) {
        let id = match self.font.glyph_id(character) {
            id if id.0 == 0 || character.is_control() => self.font.glyph_id('?'),
            id => id,
        };
        (id, self.font.h_advance_unscaled(id) / self.units_per_em)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutlineFont {
    pub weight: Weight,
    /// The em, in logical units.
    pub size: i32,
}

impl OutlineFont {
    /// Room for an accent on a capital.
    pub fn ascent(self) -> i32 {
        self.size
    }

    /// Capitals stand in the middle of a line.
    pub fn height(self) -> i32 {
        self.ascent() + (self.size as f32 * (1.0 - CAP_HEIGHT)).round() as i32
    }

    pub fn with_height(self, height: i32) -> Self {
        let mut fonts = (1..=height).rev().map(|size| Self { size, ..self });
        let fitting = fonts.find(|font| font.height() <= height);
        fitting.unwrap_or(Self { size: 1, ..self })
    }

    /// How far ink may stray outside a line, as the hook of a `J` does.
    pub fn overhang(self) -> i32 {
        self.size / 10 + 1
    }

    pub fn width(self, text: &str) -> i32 {
        let typeface = Typeface::of(self.weight);
        let ems: f32 = text.chars().map(|it| typeface.glyph(it).1).sum();
        (ems * self.size as f32).ceil() as i32
    }

    /// Each letter of `text` at `zoom`, and the pixel on the baseline where it starts, from the
    /// line's top left.
    pub fn letters(self, text: &str, zoom: f32) -> impl Iterator<Item = (Letter, Point)> {
        let (typeface, em) = (Typeface::of(self.weight), self.size as f32 * zoom);
        let baseline = (self.ascent() as f32 * zoom).round() as i32;
        let size = (em * SIZE_STEPS).round() as u32;
        let (phases, mut pen) = (phases(size), 0.0);
        text.chars().map(move |character| {
            let (glyph, advance) = typeface.glyph(character);
            let start = (pen * phases as f32).round() as i32;
            pen += advance * em;
            let letter = Letter {
                weight: self.weight,
                glyph,
                size,
                phase: (start % phases) as u8,
            };
            (letter, Point::new(start / phases, baseline))
        })
    }
}

/// At how many places within a pixel a letter may start. Small text is unevenly spaced with fewer,
/// and each costs a mask.
fn phases(size: u32) -> i32 {
    match size / SIZE_STEPS as u32 {
        ..18 => 3,
        18..30 => 2,
        _ => 1,
    }
}

/// A glyph at one size in pixels, and at one offset within a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter {
    weight: Weight,
    glyph: GlyphId,
    size: u32,
    phase: u8,
}

impl Letter {
    pub fn mask(self) -> Mask {
        let Typeface {
            font, units_per_em, ..
        } = Typeface::of(self.weight);
        let (em, phases) = (self.size as f32 / SIZE_STEPS, phases(self.size) as f32);
        let (scale, offset) = (em / units_per_em, f32::from(self.phase) / phases);
        let advance = (offset + font.h_advance_unscaled(self.glyph) * scale + 0.5 / phases) as i32;
        let Some(mut outline) = font.outline(self.glyph) else {
            return Mask::blank(Rect::default(), advance);
        };
        let fit = |at: &mut ab_glyph::Point| {
            *at = point(at.x * scale, hint(at.y * scale, em, self.weight))
        };
        for curve in &mut outline.curves {
            match curve {
                OutlineCurve::Line(a, b) => [a, b].into_iter().for_each(fit),
                OutlineCurve::Quad(a, b, c) => [a, b, c].into_iter().for_each(fit),
                OutlineCurve::Cubic(a, b, c, d) => [a, b, c, d].into_iter().for_each(fit),
            }
        }
        fit(&mut outline.bounds.min);
        fit(&mut outline.bounds.max);
        let in_pixels = PxScaleFactor {
            horizontal: 1.0,
            vertical: 1.0,
        };
        let placed = self.glyph.with_scale_and_position(em, point(offset, 0.0));
        let glyph = OutlinedGlyph::new(placed, outline, in_pixels);
        let bounds = glyph.px_bounds();
        let [x, y, width, height] =
            [bounds.min.x, bounds.min.y, bounds.width(), bounds.height()].map(|it| it as i32);
        let mut mask = Mask::blank(Rect::new(x, y, width, height), advance);
        glyph.draw(|x, y, covered| {
            // RENDER blends without regard to gamma, which would leave thin strokes faint.
            let covered = covered.min(1.0);
            let covered = covered + 0.35 * covered * (1.0 - covered);
            mask.coverage[(y * width as u32 + x) as usize] = (covered * 255.0).round() as u8;
        });
        mask
    }
}

/// Stretches a height above the baseline so that the tops of small letters and of capitals lie on
/// pixel edges, where they are sharp. Widths are left alone, so layout does not depend on zoom.
fn hint(y: f32, em: f32, weight: Weight) -> f32 {
    let (small, capital) = (weight.x_height() * em, CAP_HEIGHT * em);
    let (to_small, to_capital) = (small.round(), capital.round());
    match y {
        _ if y <= 0.0 => y,
        _ if y <= small => y * to_small / small,
        _ if y <= capital => to_small + (y - small) * (to_capital - to_small) / (capital - small),
        _ => y - capital + to_capital,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fonts(size: i32) -> [OutlineFont; 2] {
        [Weight::Regular, Weight::Bold].map(|weight| OutlineFont { weight, size })
    }

    #[test]
    fn latin_greek_cyrillic_and_punctuation_are_all_there() {
        let greek = ('Ά'..='ώ').filter(|it| it.is_alphabetic());
        let letters = ('¡'..='ɏ').chain(greek).chain('Ѐ'..='ӿ').chain('Ạ'..='ỹ');
        for character in letters.chain("‘’‚“”„–—…•‹›€№™−\u{a0}\u{202f}".chars())
        {
            for typeface in [Weight::Regular, Weight::Bold].map(Typeface::of) {
                assert_ne!(
                    typeface.glyph(character),
                    typeface.glyph('?'),
                    "{character}"
                );
            }
        }
        let typeface = Typeface::of(Weight::Regular);
        assert_eq!(typeface.glyph('石'), typeface.glyph('?'));
        assert_eq!(typeface.glyph('\r'), typeface.glyph('?'));
    }

    #[test]
    fn all_digits_are_as_wide_as_each_other() {
        for font in fonts(1000) {
            assert!(('1'..='9').all(|digit| font.width(&digit.to_string()) == font.width("0")));
        }
    }

    #[test]
    fn flat_tops_lie_on_pixel_edges_at_any_zoom() {
        for (font, zoom) in fonts(14).into_iter().zip([1.37, 2.6]) {
            for (letter, _) in font.letters("zT", zoom) {
                let Mask { area, coverage, .. } = letter.mask();
                let mut rows = coverage.chunks(area.width as usize);
                let top = rows.find(|row| row.iter().any(|&it| it > 40)).unwrap();
                assert!(top.iter().any(|&it| it > 215), "{top:?}");
            }
        }
    }
}
