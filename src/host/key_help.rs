//! The screen that F1 opens in every game.

use super::{Dialog, KeyHelp};
use crate::gfx::{Look, Point, Rect, Scene, Size};
use crate::ui::Theme;

const MARGIN: i32 = 16;
const KEY_PADDING: Size = Size::new(7, 3);
const GAP: i32 = 4;
const MAX_COLUMNS: usize = 3;
const FOOTER: &str = "Any key or click closes this.";

pub struct KeyHelpScreen {
    title: String,
    rows: Vec<KeyHelp>,
    rows_per_column: usize,
    theme: Theme,
}

impl KeyHelpScreen {
    pub fn new(game: &str, mut rows: Vec<KeyHelp>, look: &Look, screen_height: i32) -> Self {
        rows.retain(|row| !row.keys.is_empty());
        for (key, function) in [("F1", "This help"), ("F11", "Full screen")] {
            if !rows.iter().flat_map(keys).any(|listed| listed == key) {
                rows.push(KeyHelp::new(key, function));
            }
        }
        let mut help = Self {
            title: format!("{game}: keys"),
            rows_per_column: rows.len(),
            rows,
            theme: Theme::new(look),
        };
        let mut lengths = (1..=MAX_COLUMNS).map(|columns| help.rows.len().div_ceil(columns));
        let fitting = lengths.find(|&length| help.height(length) <= screen_height);
        help.rows_per_column = fitting.unwrap_or(help.rows_per_column);
        help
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

    /// The width of the column's keys, and of all of it.
    fn widths(&self, column: &[KeyHelp]) -> (i32, i32) {
        let widest = |width: &dyn Fn(&KeyHelp) -> i32| column.iter().map(width).max().unwrap_or(0);
        let keys = widest(&|row| self.keys_width(row));
        (
            keys,
            keys + 2 * GAP + widest(&|row| self.theme.font.width(&row.function)),
        )
    }

    fn height(&self, rows: usize) -> i32 {
        (rows as i32 + 1) * self.row_height() + 2 * MARGIN
    }

    /// Draws one row, whose keys end at `corner`.
    fn draw_row(&self, scene: &mut Scene, row: &KeyHelp, corner: Point) {
        let (theme, mut left) = (&self.theme, corner.x - self.keys_width(row));
        for key in keys(row) {
            let cap = self.cap_size(key).at(Point::new(left, corner.y));
            theme.raised(scene, cap);
            scene.centred_text(key, cap, &theme.bold, theme.text);
            left = cap.right() + GAP;
        }
        let start = corner + Point::new(2 * GAP, KEY_PADDING.height);
        scene.text(&row.function, start, &theme.font, theme.text);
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
        let columns = self.rows.chunks(self.rows_per_column);
        let width: i32 = columns.map(|column| self.widths(column).1 + MARGIN).sum();
        let width = width.max(self.theme.font.width(FOOTER) + MARGIN);
        Size::new(MARGIN + width, self.height(self.rows_per_column))
    }

    fn draw(&self, scene: &mut Scene) {
        let (theme, mut left) = (&self.theme, MARGIN);
        theme.dialog_ground(scene);
        for column in self.rows.chunks(self.rows_per_column) {
            let (keys, whole) = self.widths(column);
            for (line, row) in (0..).zip(column) {
                self.draw_row(
                    scene,
                    row,
                    Point::new(left + keys, MARGIN + line * self.row_height()),
                );
            }
            left += whole + MARGIN;
        }
        let height = self.row_height() + 2 * GAP;
        let footer = Rect::new(
            MARGIN,
            scene.size().height - height,
            scene.size().width - 2 * MARGIN,
            height,
        );
        theme.rule(scene, footer);
        scene.centred_text(FOOTER, footer, &theme.font, theme.text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_low_screen_gets_columns_that_hold_every_row() {
        let rows = vec![KeyHelp::new("a, b", "Act"); 13];
        let help = KeyHelpScreen::new("Game", rows, &Look::plain(), 256);
        let mut scene = Scene::new(help.size());
        help.draw(&mut scene);
        assert!(help.size().height <= 256);
        assert_eq!(
            scene.texts().iter().filter(|text| **text == "Act").count(),
            13
        );
        assert!(scene.texts().contains(&"F11"));
    }
}
