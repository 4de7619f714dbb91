//! One line of text that may have a mnemonic.

use crate::gfx::{Colour, Font, Point, Rect, Scene};
use crate::input::{Key, Keysym};

#[derive(Clone, Debug, Default)]
pub struct Caption {
    text: String,
    /// The letter, and where it starts in `text`.
    mnemonic: Option<(usize, char)>,
}

impl Caption {
    /// The letter after the first `_` is the mnemonic.
    pub fn new(marked: &str) -> Self {
        let Some((before, after)) = marked.split_once('_') else {
            return Self::plain(marked);
        };
        let mnemonic = after.chars().next().map(|letter| (before.len(), letter));
        Self {
            text: [before, after].concat(),
            mnemonic,
        }
    }

    pub fn plain(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            mnemonic: None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// As it was given, with its `_`.
    pub fn marked(&self) -> String {
        let mut marked = self.text.clone();
        if let Some((start, _)) = self.mnemonic {
            marked.insert(start, '_');
        }
        marked
    }

    pub fn answers_to(&self, key: &Key) -> bool {
        self.mnemonic.is_some_and(|(_, letter)| {
            key.is(Keysym::from_char(letter)) || key.text == letter.to_lowercase().next()
        })
    }

    /// Draws from the left of `area`, half way down it.
    pub fn draw(&self, scene: &mut Scene, area: Rect, font: &Font, colour: Colour) {
        let corner = Point::new(area.x, area.y + (area.height - font.height()) / 2);
        scene.text(&self.text, corner, font, colour);
        if let Some((start, letter)) = self.mnemonic {
            let x = font.width(&self.text[..start]);
            let width = font.width(&self.text[start..start + letter.len_utf8()]) - 1;
            let line = Rect::new(x, font.underline(), width, 1);
            scene.rule(line.shifted(corner), colour);
        }
    }

    pub fn draw_centred(&self, scene: &mut Scene, area: Rect, font: &Font, colour: Colour) {
        self.draw(scene, area.centred(font.size(&self.text)), font, colour);
    }
}
