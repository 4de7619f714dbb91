//! Exact scores, and what they mean to a player.
//!
//! A score is for the side to move: 0 for a draw, and for a win the number of stones that the
//! winner had left before the winning move. A loss is the negative of the opponent's win.

use std::ops::Neg;

/// What is proved, for the side to move.
///
/// The number counts the winner's moves from now, the winning one included, with the best play of
/// both sides. It is `None` where the result is proved and its distance is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Option<u32>),
    Loss(Option<u32>),
    Draw,
    Unknown,
}

/// The result with best play, from worse to better. The book of moves stores these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    pub fn of(score: i32) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// The score of winning with the next move, when `empty` cells are left.
#[inline(always)]
pub fn win_now(empty: i32) -> i32 {
    (empty + 1) >> 1
}

/// The range in which a score is known to lie, ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn exactly(score: i32) -> Self {
        Self {
            lower: score,
            upper: score,
        }
    }

    /// Every score that is possible with `empty` cells left.
    pub fn widest(empty: i32) -> Self {
        Self {
            lower: -win_now(empty - 1),
            upper: win_now(empty),
        }
    }

    /// Every score that is possible if nobody wins with any of the next `moves`.
    #[inline(always)]
    pub fn lasting(empty: i32, moves: i32) -> Self {
        let Self { lower, upper } = Self::widest(empty);
        Self {
            lower: (lower + moves / 2).min(0),
            upper: (upper - (moves + 1) / 2).max(0),
        }
    }

    /// What both bounds together say.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// The bound that tells whether the score reaches `target`, if there is one.
    #[inline(always)]
    pub fn deciding(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// Takes in the bound that a probe for `target` returned.
    #[inline(always)]
    pub fn learn(&mut self, target: i32, bound: i32) {
        if bound >= target {
            self.lower = self.lower.max(bound);
        } else {
            self.upper = self.upper.min(bound);
        }
    }

    pub fn verdict(self, empty: i32) -> Verdict {
        let moves = |empty, score: i32| (win_now(empty) - score.abs() + 1) as u32;
        if self.lower > 0 {
            Verdict::Win(self.exact().map(|score| moves(empty, score)))
        } else if self.upper < 0 {
            Verdict::Loss(self.exact().map(|score| moves(empty - 1, score)))
        } else if self.exact().is_some() {
            Verdict::Draw
        } else {
            Verdict::Unknown
        }
    }
}

impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            lower: -self.upper,
            upper: -self.lower,
        }
    }
}
