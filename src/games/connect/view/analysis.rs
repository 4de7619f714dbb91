//! The labels on the plinth: filled for what is proved of a column, hollow for an estimate.

use super::View;
use super::frame::RADIUS;
use crate::games::connect::engine::{Candidate, Verdict};
use crate::games::connect::words;
use crate::gfx::{Colour, Rect, Scene};

pub(super) const WIN: Colour = Colour::hex(0x7ce08a);
pub(super) const LOSS: Colour = Colour::hex(0xffa094);
pub(super) const DRAW: Colour = Colour::hex(0xdfe4f0);

/// What is known of the columns of the position on show.
#[derive(Clone, Copy)]
pub struct Analysis<'a> {
    pub columns: &'a [Candidate],
    /// The empty cells.
    pub empty: i32,
    /// The search has ended, so a column with no proof gets its estimate.
    pub is_final: bool,
}

impl Analysis<'_> {
    fn unproved(&self) -> impl Iterator<Item = &Candidate> {
        let columns = self.columns.iter();
        columns.filter(|it| it.bounds.verdict(self.empty) == Verdict::Unknown)
    }

    pub fn has_estimates(&self) -> bool {
        self.is_final && self.unproved().next().is_some()
    }

    /// 1 for the best of the unproved columns. A look-ahead's value means nothing by itself.
    fn rank(&self, candidate: &Candidate) -> usize {
        1 + self
            .unproved()
            .filter(|it| it.value > candidate.value)
            .count()
    }
}

impl View<'_> {
    pub(super) fn draw_analysis(&self, scene: &mut Scene) {
        let Some(analysis) = self.analysis else {
            return;
        };
        let art = self.art;
        let plinth = self.layout.plinth();
        for candidate in analysis.columns {
            let Rect { x, width, .. } = self.layout.rail(candidate.column);
            let area = Rect::new(x + 1, plinth.y + 5, width - 2, plinth.height - 8);
            let verdict = candidate.bounds.verdict(analysis.empty);
            let (word, sign, moves, colour) = match verdict {
                Verdict::Win(moves) => (words::COLUMN_WIN.text(), "+", moves, WIN),
                Verdict::Loss(moves) => (words::COLUMN_LOSS.text(), "-", moves, LOSS),
                Verdict::Draw => (words::COLUMN_DRAW.text(), "=", None, DRAW),
                Verdict::Unknown if analysis.is_final => {
                    let rank = format!("#{}", analysis.rank(candidate));
                    self.draw_label(scene, area, [&rank, &rank, "#"], art.plinth());
                    scene.ring(area, RADIUS, 1, art.muted().legible_on(art.plinth()));
                    continue;
                }
                Verdict::Unknown => {
                    self.draw_label(scene, area, ["...", "...", "."], art.plinth());
                    continue;
                }
            };
            let moves = moves.map(|moves| moves.to_string()).unwrap_or_default();
            let (long, short) = (format!("{word} {moves}"), format!("{sign}{moves}"));
            let face = if art.is_mono { art.ground } else { colour };
            self.draw_label(scene, area, [long.trim_end(), &short, sign], face);
        }
    }

    /// With the longest wording that fits.
    fn draw_label(&self, scene: &mut Scene, area: Rect, wordings: [&str; 3], face: Colour) {
        let ([long, short, sign], theme) = (wordings, self.theme);
        let choices = [
            (long, &theme.bold),
            (short, &theme.bold),
            (short, &theme.small),
        ];
        let fitting = choices
            .into_iter()
            .find(|(text, font)| font.width(text) <= area.width);
        let (text, font) = fitting.unwrap_or((sign, &theme.small));
        scene.rounded(area, RADIUS, face);
        scene.centred_text(text, area, font, self.ink_on(face));
    }

    /// The ink or the ground, whichever stands out from `face`.
    pub(super) fn ink_on(&self, face: Colour) -> Colour {
        let (ink, ground) = (self.art.ink, self.art.ground);
        if ink.is_legible_on(face) {
            ink
        } else {
            ground.legible_on(face)
        }
    }
}
