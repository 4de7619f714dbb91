//! The positions one move on, made and tested a vector at a time.

use super::board::{Board, Layout, MAX_WIDTH};
use super::follow_up::FollowUp;
use super::lanes::Lanes;
use super::word::Word;

/// Numbered from the left, with no gaps.
pub struct Children<'a, W> {
    parent: &'a Board<W>,
    moves: W,
    cells: [W; MAX_WIDTH],
    /// The mover's, after each move.
    threats: [W; MAX_WIDTH],
}

impl<'a, W: Word> Children<'a, W> {
    /// They are not there until [`expand`](Self::expand) has made them.
    #[inline(always)]
    pub fn new(parent: &'a Board<W>, moves: W) -> Self {
        Self {
            parent,
            moves,
            cells: [W::ZERO; _],
            threats: [W::ZERO; _],
        }
    }

    /// Makes the moves, unless one of them is a trap: every reply lets the mover win at once.
    #[inline(always)]
    pub fn expand<L: Lanes<W>>(&mut self, layout: &Layout<L>) -> Result<(), Trap> {
        let (parent, mut moves, mut first) = (self.parent.splat(), self.moves, 0);
        loop {
            let cells = L::deal(moves);
            let next = layout.play(&parent, cells);
            if (cells & layout.safe(&next).all_if_none()).any_lane() {
                return Err(Trap);
            }
            cells.store(&mut self.cells[first..]);
            next.other_threats.store(&mut self.threats[first..]);
            first += L::COUNT;
            if first >= self.count() {
                return Ok(());
            }
            moves = (0..L::COUNT).fold(moves, |moves, _| moves.without_first());
        }
    }

    /// The moves after which the mover cannot lose if it follows up.
    #[inline(always)]
    pub fn holding<L: Lanes<W>>(&self, layout: &Layout<L>) -> L {
        let (parent, mut found, mut first) = (self.parent.splat(), L::ZERO, 0);
        loop {
            let cells = L::load(&self.cells[first..]);
            let next = parent.after(cells, L::load(&self.threats[first..]));
            found = found | cells & FollowUp::new(layout, &next).holds(layout, &next);
            first += L::COUNT;
            if first >= self.count() {
                return found;
            }
        }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.moves.count() as usize
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Board<W> {
        self.parent.after(self.cells[index], self.threats[index])
    }
}

/// The side to move wins with its move after this one.
pub struct Trap;
