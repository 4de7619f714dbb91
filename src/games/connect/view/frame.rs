//! The board's frame, and the columns' numbers on its rail.

use super::View;
use crate::gfx::{Colour, Paint, Pattern, Point, Rect, Scene};

pub(super) const RADIUS: i32 = 5;

impl View<'_> {
    pub(super) fn draw_frame(&self, scene: &mut Scene) {
        let (art, board) = (self.art, self.layout.board());
        let plinth = self.layout.plinth();
        if art.is_mono {
            scene.rounded(board, RADIUS, art.ink);
            scene.fill(
                board.inset(2).inset(1),
                Paint::Tile(Pattern::chequer(), art.ink, art.ground),
            );
            scene.rounded(plinth, RADIUS, art.ink);
        } else {
            for (area, colour) in [(board, art.board), (plinth, art.plinth())] {
                let lower = Rect {
                    height: area.height - 2,
                    ..area
                }
                .shifted(Point::new(0, 2));
                scene.rounded(area, RADIUS, colour.mix(Colour::WHITE, 32));
                scene.rounded(lower, RADIUS, colour);
            }
        }
        scene.fill(self.layout.grid, art.ground);
    }

    pub(super) fn draw_rail(&self, scene: &mut Scene) {
        let (art, theme) = (self.art, self.theme);
        for (column, cap) in self.column_caps.iter().enumerate() {
            let rail = self.layout.rail(column);
            let area = Rect::new(rail.x + 1, rail.y + 5, rail.width - 2, rail.height - 7);
            let fonts = [&theme.bold, &theme.small];
            let Some(font) = fonts.into_iter().find(|it| it.width(cap) < rail.width) else {
                continue;
            };
            if art.is_mono {
                scene.fill(area.centred(theme.small.size(cap)).inset(-2), art.ground);
                scene.centred_text(cap, area, &theme.small, art.ink);
            } else {
                let colour = art.board.mix(Colour::WHITE, 64).legible_on(art.board);
                scene.centred_text(cap, area, font, colour);
            }
        }
    }
}
