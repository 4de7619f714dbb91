//! A review's graph, with a bar for each position.
//!
//! A bar rises if the first to move in the game can force a win, and falls if the other can. It has
//! that player's colour, and is the longer the sooner the win comes.

use super::View;
use super::analysis::{DRAW, LOSS};
use super::frame::RADIUS;
use super::panel::Panel;
use crate::games::connect::engine::{Bounds, Verdict};
use crate::games::connect::review::Review;
use crate::gfx::{Rect, Scene, Size};

/// The marks of mistakes have a row of their own, over the bars.
const MARK: i32 = 8;
/// Even the slowest win must stand out from a draw.
const SHORTEST_BAR: i32 = 12;

impl View<'_> {
    pub(super) fn draw_graph(&self, scene: &mut Scene, panel: &Panel, review: &Review) {
        let art = self.art;
        scene.rounded(panel.graph(), RADIUS, art.ground);
        let cursor = panel.bar(self.game.stones());
        if art.is_mono {
            scene.ring(panel.graph(), RADIUS, 1, art.ink);
            scene.outline(cursor.inset(-1), art.ink);
        } else {
            scene.fill(cursor.inset(-1), art.board);
        }
        let bars = Rect {
            y: cursor.y + MARK,
            height: cursor.height - MARK,
            ..panel.graph().inset(3)
        };
        let axis = Rect {
            y: bars.centre().y,
            height: 1,
            ..bars
        };
        if !art.is_mono {
            scene.fill(axis, art.plinth());
        }
        for stones in 0..=self.game.line().len() {
            let strip = panel.bar(stones);
            // A gap sets the bars apart, where there is room for one.
            let gap = i32::from(strip.width > 3);
            let area = Rect::new(strip.x, bars.y, strip.width - gap, bars.height);
            self.draw_bar(scene, area, review, stones);
        }
        for mistake in review.mistakes() {
            let strip = panel.bar(mistake.place);
            let mark = Rect {
                height: MARK,
                ..strip
            }
            .centred(Size::new(MARK - 1, MARK - 1));
            scene.rounded(mark, MARK, art.tint(LOSS));
        }
    }

    fn draw_bar(&self, scene: &mut Scene, area: Rect, review: &Review, stones: usize) {
        let Some((value, verdict)) = review.value(stones).zip(review.verdict(stones)) else {
            return;
        };
        let (winner, score) = match verdict {
            Verdict::Win(_) => (stones, value.lower),
            Verdict::Loss(_) => (stones + 1, -value.upper),
            Verdict::Draw => {
                return scene.fill(area.centred(Size::new(area.width, 4)), self.art.tint(DRAW));
            }
            Verdict::Unknown => {
                return scene.fill(area.centred(Size::new(1, 2)), self.art.muted());
            }
        };
        let best = Bounds::widest(self.layout.geometry.cells() as i32).upper;
        let height = SHORTEST_BAR + (area.height / 2 - SHORTEST_BAR) * score / best;
        let y = area.centre().y - if winner % 2 == 0 { height } else { 0 };
        scene.fill(
            Rect { y, height, ..area },
            self.art.colour(self.game.owner(winner)),
        );
    }
}
