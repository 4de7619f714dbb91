//! Proofs without search: what the side that has just moved gets by always answering in the same
//! column.
//!
//! The follower claims every second cell, the top one included. Where such a cell is playable
//! already, the leader may take it, and the follower takes another one like it: their number is
//! even if that of the empty cells is. If not, the follower needs a threat on one of the other
//! rows, and claims those rows in its column. Nobody plays above a claimed threat.

use super::board::{Board, Layout};
use super::score::win_now;
use super::word::{Bits, Word};

/// How the empty cells are shared out.
pub struct FollowUp<W> {
    /// The follower's, for certain.
    claimed: W,
    /// The cells that lie below every claimed threat of their column.
    reachable: W,
    /// Every bit if the follower lacks the threat that it needs.
    impossible: W,
}

impl<W: Bits> FollowUp<W> {
    /// The leader is the side to move on `board`.
    #[inline(always)]
    pub fn new(layout: &Layout<W>, board: &Board<W>) -> Self {
        let empty = layout.cells & !board.taken;
        let covered = empty & !layout.playable(board);
        let (rows, impossible) = if board.empty % 2 == 0 {
            (layout.top_parity, W::ZERO)
        } else {
            let odd_threats = board.other_threats & covered & !layout.top_parity;
            let odd_column = layout.column_of(odd_threats ^ odd_threats.without_first());
            (layout.top_parity ^ odd_column, odd_threats.all_if_none())
        };
        let claimed = covered & rows;
        Self {
            claimed,
            reachable: empty & layout.below(board.other_threats & claimed),
            impossible,
        }
    }

    /// Every bit if the leader can never complete a line, and else none.
    #[inline(always)]
    pub fn holds(&self, layout: &Layout<W>, board: &Board<W>) -> W {
        (self.impossible | layout.lines(board.own | self.reachable & !self.claimed)).all_if_none()
    }
}

impl<W: Word> FollowUp<W> {
    /// The score that the follower is sure of, if the strategy [`holds`](Self::holds).
    #[inline(always)]
    pub fn score(&self, layout: &Layout<W>, board: &Board<W>) -> i32 {
        match (board.other_threats & self.claimed & self.reachable << 1).count() as i32 {
            0 => layout.lines(board.other() | self.claimed).any().into(),
            // The leader holds out until only the cells just below the threats are left.
            threats => win_now(board.empty - self.reachable.count() as i32 + threats - 1),
        }
    }
}
