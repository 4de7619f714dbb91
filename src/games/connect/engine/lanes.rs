//! Several bitboards side by side, so that the solver can try several moves at once.

use super::word::{Bits, Word};

/// A vector of words. A plain word counts as a vector with one lane.
pub trait Lanes<W>: Bits {
    /// Divides [`MAX_WIDTH`](super::board::MAX_WIDTH).
    const COUNT: usize;

    /// The word in every lane.
    fn splat(word: W) -> Self;
    /// One of the word's bits in each lane, the lowest first. Lanes that are left over have none.
    fn deal(word: W) -> Self;
    /// From the start of a slice.
    fn load(words: &[W]) -> Self;
    /// To the start of a slice.
    fn store(self, words: &mut [W]);
    /// The bits that are set in any lane.
    fn union(self) -> W;
    fn any_lane(self) -> bool;

    /// Runs `work` in a function that is compiled for the instructions of these lanes.
    fn compiled<T>(work: impl FnOnce() -> T) -> T;
}

impl<W: Word> Lanes<W> for W {
    const COUNT: usize = 1;

    #[inline(always)]
    fn splat(word: W) -> Self {
        word
    }

    #[inline(always)]
    fn deal(word: W) -> Self {
        word ^ word.without_first()
    }

    #[inline(always)]
    fn load(words: &[W]) -> Self {
        words[0]
    }

    #[inline(always)]
    fn store(self, words: &mut [W]) {
        words[0] = self;
    }

    #[inline(always)]
    fn union(self) -> W {
        self
    }

    #[inline(always)]
    fn any_lane(self) -> bool {
        self.any()
    }

    fn compiled<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
