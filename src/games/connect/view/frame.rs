//! The board's frame, and what its rail says over each column.

use super::View;
use super::layout::{FRAME, PLINTH};
use crate::games::connect::engine::Verdict;
use crate::games::connect::words;
use crate::gfx::{Colour, Font, Paint, Pattern, Point, Rect, Scene};

const WIN: Colour = Colour::hex(0x7ce08a);
const LOSS: Colour = Colour::hex(0xffa094);
const DRAW: Colour = Colour::hex(0xdfe4f0);
pub(super) const RADIUS: i32 = 5;

impl View<'_> {
    pub(super) fn draw_frame(&self, scene: &mut Scene) {
        let (art, board) = (self.art, self.layout.board());
        let plinth = Rect::new(
            board.x - FRAME,
            board.bottom() - 2,
            board.width + 2 * FRAME,
            PLINTH + 2,
        );
        if art.is_mono {
            scene.rounded(board, RADIUS, art.ink);
            scene.fill(
                board.inset(2).inset(1),
                Paint::Tile(Pattern::chequer(), art.ink, art.ground),
            );
            scene.rounded(plinth, RADIUS, art.ink);
        } else {
            for (area, colour) in [(board, art.board), (plinth, art.board.mix(art.ground, 32))] {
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
        let small = self.theme.small.clone();
        for column in 0..self.layout.geometry.width() {
            let rail = self.layout.rail(column);
            let badge = Rect::new(rail.x + 1, rail.y + 5, rail.width - 2, rail.height - 7);
            match (
                self.analysis,
                self.column_caps
                    .get(column)
                    .filter(|it| small.width(it) < rail.width),
            ) {
                (Some(verdicts), _) => {
                    if let Some(&Some(verdict)) = verdicts.get(column) {
                        self.draw_verdict(scene, badge, verdict, &small);
                    }
                }
                (None, Some(key)) if self.art.is_mono => {
                    scene.fill(badge.centred(small.size(key)).inset(-2), self.art.ground);
                    scene.centred_text(key, badge, &small, self.art.ink);
                }
                (None, Some(key)) => {
                    let board = self.art.board;
                    let colour = board.mix(Colour::WHITE, 64).legible_on(board);
                    scene.centred_text(key, badge, &self.theme.bold, colour);
                }
                (None, None) => {}
            }
        }
    }

    fn draw_verdict(&self, scene: &mut Scene, badge: Rect, verdict: Verdict, small: &Font) {
        let (art, text) = (self.art, |message| self.catalog.text(message));
        let (word, sign, moves, colour) = match verdict {
            Verdict::Win(moves) => (text(words::COLUMN_WIN), "+", moves, WIN),
            Verdict::Loss(moves) => (text(words::COLUMN_LOSS), "-", moves, LOSS),
            Verdict::Draw => (text(words::COLUMN_DRAW), "=", None, DRAW),
            Verdict::Unknown => ("?", "?", None, art.board.mix(art.ground, 40)),
        };
        let (face, ink) = match verdict {
            Verdict::Win(_) if art.is_mono => (art.ink, art.ground),
            _ if art.is_mono => (art.ground, art.ink),
            Verdict::Unknown => (colour, art.ink),
            _ => (colour, art.ground),
        };
        let moves = moves.map(|moves| moves.to_string()).unwrap_or_default();
        let (long, short) = (format!("{word} {moves}"), format!("{sign}{moves}"));
        let fitting = [
            (long.trim_end(), &self.theme.bold),
            (&short, &self.theme.bold),
            (&short, small),
        ]
        .into_iter()
        .find(|(text, font)| font.width(text) <= badge.width);
        let (text, font) = fitting.unwrap_or((sign, small));
        scene.rounded(badge, RADIUS, face);
        scene.centred_text(text, badge, font, ink.legible_on(face));
    }
}
