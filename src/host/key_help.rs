//! The screen that F1 opens in every game.

use super::{Dialog, KeyHelp};
use crate::gfx::{Look, Point, Rect, Scene, Size};
use crate::ui::Theme;

const MARGIN: i32 = 16;
const KEY_PADDING: Size = Size::new(7, 3);
const GAP: i32 = 4;
const FOOTER: &str = "Any key or click closes this.";

pub struct KeyHelpScreen {
    title: String,
    rows: Vec<KeyHelp>,
    theme: Theme,
}

impl KeyHelpScreen {
    pub fn new(game: &str, mut rows: Vec<KeyHelp>, look: &Look) -> Self {
        rows.retain(|row| !row.keys.is_empty());
        for (key, function) in [("F1", "This help"), ("F11", "Full screen")] {
            if !rows.iter().flat_map(keys).any(|listed| listed == key) {
                rows.push(KeyHelp::new(key, function));
            }
        }
        Self {
            title: format!("{game}: keys"),
            rows,
            theme: Theme::new(look),
        }
    }

    fn cap_size(&self, key: &str) -> Size {
        let Size { width, height } = self.theme.bold.size(key);
        Size::new(
            width + 2 * KEY_PADDING.width,
            height + 2 * KEY_PADDING.height,
        )
    }

    fn row_height(&self) -> i32 {
        self.cap_size("").height + GAP
    }

    fn keys_width(&self, row: &KeyHelp) -> i32 {
        keys(row).map(|key| self.cap_size(key).width + GAP).sum()
    }

    /// Where the column of keys ends.
    fn keys_end(&self) -> i32 {
        MARGIN
            + self
                .rows
                .iter()
                .map(|row| self.keys_width(row))
                .max()
                .unwrap_or(0)
    }
}

fn keys(row: &KeyHelp) -> impl Iterator<Item = &str> {
    row.keys.split(", ")
}

impl Dialog for KeyHelpScreen {
    fn title(&self) -> &str {
        &self.title
    }

    fn size(&self) -> Size {
        let font = &self.theme.font;
        let functions = self
            .rows
            .iter()
            .map(|row| font.width(&row.function))
            .max()
            .unwrap_or(0);
        let width = (self.keys_end() + 2 * GAP + functions).max(MARGIN + font.width(FOOTER));
        Size::new(
            width + MARGIN,
            (self.rows.len() as i32 + 1) * self.row_height() + 2 * MARGIN,
        )
    }

    fn draw(&self, scene: &mut Scene) {
        let (theme, keys_end, mut top) = (&self.theme, self.keys_end(), MARGIN);
        theme.dialog_ground(scene);
        for row in &self.rows {
            let mut left = keys_end - self.keys_width(row);
            for key in keys(row) {
                let cap = self.cap_size(key).at(Point::new(left, top));
                theme.raised(scene, cap);
                scene.centred_text(key, cap, &theme.bold, theme.text);
                left = cap.right() + GAP;
            }
            scene.text(
                &row.function,
                Point::new(keys_end + 2 * GAP, top + KEY_PADDING.height),
                &theme.font,
                theme.text,
            );
            top += self.row_height();
        }
        let footer = Rect::new(
            MARGIN,
            top + 2 * GAP,
            scene.size().width - 2 * MARGIN,
            self.row_height() + 2 * GAP,
        );
        theme.rule(scene, footer);
        scene.centred_text(FOOTER, footer, &theme.font, theme.text);
    }
}
