//! The screen that F1 opens in every game.

use super::{Dialog, KeyHelp};
use crate::gfx::{Colour, Face, Font, Look, Point, Rect, Scene, Size};

const MARGIN: i32 = 16;
const KEY_PADDING: Size = Size::new(6, 2);
const ROW_GAP: i32 = 5;
const FOOTER: &str = "Any key or click closes this.";

pub struct KeyHelpScreen {
    title: String,
    rows: Vec<KeyHelp>,
    foreground: Colour,
    background: Colour,
    font: Font,
    bold: Font,
}

impl KeyHelpScreen {
    pub fn new(game: &str, mut rows: Vec<KeyHelp>, look: &Look) -> Self {
        rows.retain(|row| !row.keys.is_empty());
        for (key, function) in [("F1", "This help"), ("F11", "Full screen")] {
            if !rows
                .iter()
                .any(|row| row.keys.split(", ").any(|listed| listed == key))
            {
                rows.push(KeyHelp::new(key, function));
            }
        }
        let (foreground, background) = look.colours(Colour::hex(0x101418), Colour::hex(0xd4d4d0));
        Self {
            title: format!("{game}: keys"),
            rows,
            foreground,
            background,
            font: look.font(Face::Regular),
            bold: look.font(Face::Bold),
        }
    }

    fn row_height(&self) -> i32 {
        self.bold.height() + 2 * KEY_PADDING.height + 1 + ROW_GAP
    }

    fn keys_width(&self) -> i32 {
        self.rows
            .iter()
            .map(|row| self.bold.width(&row.keys))
            .max()
            .unwrap_or(0)
            + 2 * KEY_PADDING.width
    }
}

impl Dialog for KeyHelpScreen {
    fn title(&self) -> &str {
        &self.title
    }

    fn size(&self) -> Size {
        let functions = self
            .rows
            .iter()
            .map(|row| self.font.width(&row.function))
            .max()
            .unwrap_or(0);
        let width = (self.keys_width() + MARGIN + functions).max(self.font.width(FOOTER));
        Size::new(
            width + 2 * MARGIN,
            (self.rows.len() as i32 + 1) * self.row_height() + 2 * MARGIN,
        )
    }

    fn draw(&self, scene: &mut Scene) {
        scene.set_background(self.background);
        let key_face = if self.background.is_light() {
            Colour::WHITE
        } else {
            Colour::BLACK
        };
        let (keys_end, mut top) = (MARGIN + self.keys_width(), MARGIN);
        for KeyHelp { keys, function } in &self.rows {
            let width = self.bold.width(keys) + 2 * KEY_PADDING.width;
            let cap = Rect::new(
                keys_end - width,
                top,
                width,
                self.row_height() - ROW_GAP - 1,
            );
            scene.fill(cap.shifted(Point::new(1, 1)), self.foreground);
            scene.fill(cap, self.background.mix(key_face, 60));
            scene.outline(cap, self.foreground);
            scene.centred_text(keys, cap, &self.bold, self.foreground);
            scene.text(
                function,
                Point::new(keys_end + MARGIN, top + KEY_PADDING.height),
                &self.font,
                self.foreground,
            );
            top += self.row_height();
        }
        let footer = Rect::new(0, top + ROW_GAP, scene.size().width, self.row_height());
        scene.centred_text(
            FOOTER,
            footer,
            &self.font,
            self.foreground.mix(self.background, 30),
        );
    }
}
