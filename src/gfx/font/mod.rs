//! Fonts. They measure in logical units, so a layout is the same at every zoom.

mod bitmap;
mod outline;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

pub use bitmap::Glyph;
pub use outline::Letter;

use self::bitmap::BitmapFont;
use self::outline::{OutlineFont, Weight};
use super::{Point, Rect, Size, Stencil, Transform};
use crate::base::text::wrap;

/// The built-in faces. Each gives the height of a smooth line, and the cell of the pixel face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// 14, or 6 x 10.
    Small,
    /// 18, or 7 x 13.
    Regular,
    /// 18, or 7 x 13.
    Bold,
    /// Bold. 22, or 9 x 15.
    Large,
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Font(Kind);

#[derive(Clone)]
enum Kind {
    Outline(OutlineFont),
    /// And how many times it is magnified.
    Bitmap(Rc<BitmapFont>, i32),
}

impl Font {
    /// A bitmap font with these Latin-1 glyphs.
    pub fn new(height: i32, make: impl Fn(u8) -> Glyph + 'static) -> Self {
        let font = BitmapFont::new(Face::Regular, height, make);
        Self(Kind::Bitmap(font, 1))
    }

    /// A fixed-width bitmap face, which suits every display.
    pub fn pixel(face: Face) -> Self {
        Self(Kind::Bitmap(BitmapFont::built_in(face), 1))
    }

    /// An anti-aliased face. [`Look::built_in`](super::Look::built_in) knows when that will do.
    pub(super) fn smooth(face: Face) -> Self {
        let (weight, size) = match face {
            Face::Small => (Weight::Regular, 11),
            Face::Regular => (Weight::Regular, 14),
            Face::Bold => (Weight::Bold, 14),
            Face::Large => (Weight::Bold, 17),
        };
        Self(Kind::Outline(OutlineFont { weight, size }))
    }

    /// Whether every font can draw this. What a font cannot draw comes out as a question mark.
    pub fn has(character: char) -> bool {
        BitmapFont::has(character)
    }

    /// The same font, `factor` times as large.
    pub fn magnified(&self, factor: i32) -> Self {
        self.with_height(self.height() * factor)
    }

    /// The same font, as large as fits lines of `height`. A bitmap font is magnified a whole number
    /// of times, and never shrinks.
    pub fn with_height(&self, height: i32) -> Self {
        Self(match &self.0 {
            Kind::Outline(font) => Kind::Outline(font.with_height(height)),
            Kind::Bitmap(font, _) => Kind::Bitmap(font.clone(), (height / font.height).max(1)),
        })
    }

    pub fn height(&self) -> i32 {
        match &self.0 {
            Kind::Outline(font) => font.height(),
            Kind::Bitmap(font, factor) => font.height * factor,
        }
    }

    /// How far below the top of a line an underline goes.
    pub fn underline(&self) -> i32 {
        match &self.0 {
            Kind::Outline(font) => font.ascent() + 1,
            Kind::Bitmap(..) => self.height(),
        }
    }

    pub fn width(&self, text: &str) -> i32 {
        match &self.0 {
            Kind::Outline(font) => font.width(text),
            Kind::Bitmap(font, factor) => font.width(text) * factor,
        }
    }

    pub fn size(&self, text: &str) -> Size {
        Size::new(self.width(text), self.height())
    }

    /// The width of the widest of `texts`.
    pub fn widest(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> i32 {
        let widths = texts.into_iter().map(|it| self.width(it.as_ref()));
        widths.fold(0, i32::max)
    }

    /// This font, or else the largest smaller one in which each of `texts` fits in `width`. It stops
    /// at the smallest that is easy to read.
    pub fn fitting<'a>(&self, texts: impl IntoIterator<Item = &'a str>, width: i32) -> Self {
        let mut font = self.clone();
        for text in texts {
            while font.width(text) > width
                && let Some(smaller) = font.smaller()
            {
                font = smaller;
            }
        }
        font
    }

    fn smaller(&self) -> Option<Self> {
        const MIN_SIZE: i32 = 8;
        match &self.0 {
            &Kind::Outline(OutlineFont { weight, size }) => {
                let smaller = OutlineFont {
                    weight,
                    size: size - 1,
                };
                (size > MIN_SIZE).then_some(Self(Kind::Outline(smaller)))
            }
            Kind::Bitmap(font, factor @ 2..) => Some(Self(Kind::Bitmap(font.clone(), factor - 1))),
            Kind::Bitmap(..) => ([Face::Regular, Face::Small].map(Self::pixel).into_iter())
                .find(|it| it.height() < self.height()),
        }
    }

    /// As much of `text` as fits in `width`, with dots for the rest.
    pub fn shortened(&self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let cut = |end: usize| format!("{}...", &text[..end]);
        let ends: Vec<_> = text.char_indices().map(|(end, _)| end).collect();
        let fitting = ends.partition_point(|&end| self.width(&cut(end)) <= width);
        ends[..fitting]
            .last()
            .map(|&end| cut(end))
            .unwrap_or_default()
    }

    /// Breaks `text` at its line ends, and at spaces so that lines fit in `width` where they can.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let measure = |line: &str| self.width(line);
        text.split('\n')
            .flat_map(|paragraph| wrap(paragraph.split(' '), width, measure))
            .collect()
    }

    /// How far ink may stray outside a line.
    pub(super) fn overhang(&self) -> i32 {
        match &self.0 {
            Kind::Outline(font) => font.overhang(),
            Kind::Bitmap(..) => 0,
        }
    }

    /// The smooth letters of a line at the origin of `place`, each with its pen. `None` for a
    /// bitmap font, and for letters too large to upload.
    pub fn stencils(&self, text: &str, place: Transform) -> Option<Vec<(Stencil, Point)>> {
        let Kind::Outline(font) = &self.0 else {
            return None;
        };
        let letters = font.letters(text, place.zoom.factor());
        let stencils = letters.map(|(letter, pen)| (Stencil::Letter(letter), place.origin + pen));
        (place.zoom.of(font.height()) <= Stencil::MAX_SIDE).then(|| stencils.collect())
    }

    /// The pixels of a line at the origin of `place`, with no blending.
    pub fn ink(&self, text: &str, place: Transform) -> Vec<Rect> {
        match &self.0 {
            Kind::Outline(font) => font
                .letters(text, place.zoom.factor())
                .flat_map(|(letter, pen)| letter.mask().ink(place.origin + pen))
                .collect(),
            Kind::Bitmap(font, factor) => {
                let runs = font.ink(text);
                runs.map(|run| place.rect(run * *factor)).collect()
            }
        }
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Kind::Outline(one), Kind::Outline(other)) => one == other,
            (Kind::Bitmap(one, factor), Kind::Bitmap(other, other_factor)) => {
                Rc::ptr_eq(one, other) && factor == other_factor
            }
            _ => false,
        }
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.height().hash(hasher);
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Font({} high)", self.height())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Zoom;

    #[test]
    fn text_wraps_at_spaces_and_line_ends() {
        let lines = Font::pixel(Face::Regular).wrap("one two three\nfour", 7 * 7);
        assert_eq!(lines, ["one two", "three", "four"]);
    }

    #[test]
    fn ink_keeps_within_the_measured_line_at_any_zoom() {
        let faces = [Face::Small, Face::Regular, Face::Bold, Face::Large];
        for font in faces.map(Font::smooth) {
            for zoom in [75, 100, 137, 260].map(|percent| Zoom::new(percent, 100)) {
                let (text, origin) = ("JÅÉgjpЩ, 0123456789 f", Point::ORIGIN);
                let line = zoom.covering(font.size(text)).rect();
                let room = line.inset(-zoom.of(font.overhang()));
                let ink = font.ink(text, Transform { zoom, origin });
                let bounds = ink.into_iter().reduce(Rect::union).unwrap();
                assert_eq!(room.union(bounds), room, "{font:?} at {zoom:?}");
                assert!(bounds.right() >= line.right() - zoom.of(2));
            }
        }
    }

    #[test]
    fn a_font_steps_down_only_as_far_as_its_widest_text_needs() {
        let texts = ["short", "a good deal longer"];
        for font in [
            Font::smooth(Face::Bold),
            Font::pixel(Face::Large).magnified(2),
        ] {
            let width = font.width(texts[1]);
            assert_eq!(font.fitting(texts, width), font);
            assert_eq!(Some(font.fitting(texts, width - 1)), font.smaller());
            assert_eq!(font.fitting(texts, 0).height(), 10);
        }
    }

    #[test]
    fn a_font_is_resized_to_fit() {
        for height in 8..100 {
            let smooth = Font::smooth(Face::Bold).with_height(height).height();
            assert!((height - 1..=height).contains(&smooth));
        }
        let pixel = |height| Font::pixel(Face::Small).with_height(height).height();
        assert_eq!([7, 19, 20].map(pixel), [10, 10, 20]);
    }
}
