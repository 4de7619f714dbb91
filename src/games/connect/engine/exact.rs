//! Exact scores, for analysis and review. They use the book, and one [`Engine`] keeps its table
//! from one position to the next, so a game is quickest to solve from its end backwards.

use super::board::Layout;
use super::lookahead::{Candidate, Scope};
use super::score::Bounds;
use super::word::{self, with_word};
use super::{Control, Engine, Level, Position, Query};

impl Engine {
    /// The exact score for the side to move, or `None` if the search was cut short.
    pub fn score(&mut self, position: &Position, control: &Control) -> Option<i32> {
        self.bounds(position, control, |_| ()).exact()
    }

    /// What is proved of the score: all of it, unless the search was cut short. `report` gets the
    /// bounds whenever they narrow.
    pub fn bounds(
        &mut self,
        position: &Position,
        control: &Control,
        mut report: impl FnMut(Bounds),
    ) -> Bounds {
        let mut bounds = self.book_bounds(position);
        with_word!(position.geometry(), W => {
            let layout = Layout::<W>::new(position.geometry());
            let board = position.board(&layout);
            while bounds.exact().is_none() && self.solver(&layout).narrow_once(&board, &mut bounds, control.budget()).is_ok() {
                report(bounds);
            }
        });
        bounds
    }

    /// The score of playing each column that is not full, from the left, for the side to move.
    /// `report` gets a column whenever more is proved of it.
    ///
    /// The scores are exact unless the search was cut short, or the position is not
    /// [solvable](Position::is_solvable). Then it looks ahead until `control` stops it, and
    /// reports every column after each depth.
    pub fn score_columns(
        &mut self,
        position: &Position,
        control: &Control,
        mut report: impl FnMut(Candidate),
    ) -> Vec<Candidate> {
        let geometry = position.geometry();
        let query = Query {
            position,
            level: Level::Perfect,
            columns: (0..geometry.width()).collect(),
            scope: Scope::Every,
        };
        let mut candidates =
            with_word!(geometry, W => self.examine::<W>(&query, control.budget(), &mut report));
        candidates.sort_by_key(|candidate| candidate.column);
        candidates
    }
}
