//! Move ordering: which move the solver should search first.

use super::board::{Board, Layout, MAX_WIDTH};
use super::word::Word;

/// What each feature of a move adds to its priority. They were tuned together, for the fewest
/// nodes on random openings of 7 x 6 and 8 x 5.
struct Weights {
    /// A threat that is not just above an opposing one.
    live_threat: i32,
    /// A live threat just above another.
    stacked_threat: i32,
    /// A threat just above a playable cell.
    near_threat: i32,
    /// Playing just below an own threat, which the opponent then blocks.
    spent_threat: i32,
    /// A safe reply for the opponent.
    reply: i32,
    /// A line through the cell with own stones and no others.
    own_line: i32,
    /// Such a line whose empty cells are all playable, or just above a playable one.
    near_line: i32,
    /// A line through the cell that the opponent could still complete.
    blocked_line: i32,
    /// Such a line that the opponent has begun.
    blocked_begun_line: i32,
    /// Playing on top of an own stone.
    tower: i32,
    /// For each column away from the middle.
    off_centre: i32,
}

const TO_WIN: Weights = Weights {
    live_threat: 32,
    stacked_threat: 72,
    near_threat: 66,
    spent_threat: -180,
    reply: -19,
    own_line: 10,
    near_line: 6,
    blocked_line: 3,
    blocked_begun_line: 3,
    tower: 7,
    off_centre: -8,
};
const TO_HOLD: Weights = Weights {
    live_threat: 46,
    stacked_threat: 50,
    near_threat: 22,
    spent_threat: -140,
    reply: -20,
    own_line: 9,
    near_line: 16,
    blocked_line: 7,
    blocked_begun_line: 8,
    tower: 5,
    off_centre: -8,
};

/// A child's priority and index, as a number that sorts the best last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(i32);

impl Rank {
    const INDEX_BITS: u32 = 5;

    #[inline(always)]
    fn index(self) -> usize {
        self.0 as usize % (1 << Self::INDEX_BITS)
    }
}

/// The children that are still to be searched. It gives their indices, the most promising first.
#[derive(Default)]
pub struct Queue {
    ranks: [Rank; MAX_WIDTH],
    count: usize,
}

impl Queue {
    /// Takes no branch, since `wanted` is hard to predict.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, rank: Rank) {
        self.ranks[self.count] = rank;
        self.count += usize::from(wanted);
    }
}

impl Iterator for Queue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let (&mut mut top, others) = self.ranks[..self.count].split_last_mut()?;
        for other in others {
            (top, *other) = (top.max(*other), top.min(*other));
        }
        self.count -= 1;
        Some(top.index())
    }
}

/// For each of the layout's steps, the starts of some lines.
type Lines<W> = [W; 3];

#[inline(always)]
fn without<W: Word>([a, b, c]: Lines<W>, [x, y, z]: Lines<W>) -> Lines<W> {
    [a & !x, b & !y, c & !z]
}

/// What the ranks of one position's moves have in common.
pub struct Ranker<'a, W> {
    layout: &'a Layout<W>,
    board: &'a Board<W>,
    weights: &'static Weights,
    own: Lines<W>,
    near: Lines<W>,
    opposing: Lines<W>,
    opposing_begun: Lines<W>,
}

impl<'a, W: Word> Ranker<'a, W> {
    #[inline(always)]
    pub fn new(layout: &'a Layout<W>, board: &'a Board<W>, must_win: bool) -> Self {
        let (empty, playable) = (layout.cells & !board.taken, layout.playable(board));
        let near = empty & (playable | playable << 1);
        let (untouched, opposing) = (
            layout.side_lines(empty),
            layout.side_lines(board.other() | empty),
        );
        Self {
            layout,
            board,
            weights: if must_win { &TO_WIN } else { &TO_HOLD },
            own: without(layout.side_lines(board.own | empty), untouched),
            near: without(layout.side_lines(board.own | near), untouched),
            opposing,
            opposing_begun: without(opposing, untouched),
        }
    }

    /// The rank of the child with this index, which is `next`.
    #[inline(always)]
    pub fn rank(&self, index: usize, next: &Board<W>) -> Rank {
        let Self {
            layout,
            board,
            weights,
            ..
        } = *self;
        let (cell, threats) = (next.taken ^ board.taken, next.other_threats);
        let live = threats & !(next.own_threats << 1);
        let count = |cells: W| cells.count() as i32;
        let elsewhere = layout.side_lines(!cell);
        let through = |lines| {
            let [falling, level, rising] = without(lines, elsewhere);
            count(falling) + count(level) + count(rising)
        };
        let column = layout.column_at(cell.first());
        let off_centre = ((2 * column + 1) as i32 - layout.geometry.width() as i32).abs() >> 1;
        let priority = weights.live_threat * count(live)
            + weights.stacked_threat * count(live & live << 1)
            + weights.near_threat * count(threats & layout.playable(next) << 1)
            + weights.spent_threat * count(board.own_threats & cell << 1)
            + weights.reply * count(layout.safe(next))
            + weights.own_line * through(self.own)
            + weights.near_line * through(self.near)
            + weights.blocked_line * through(self.opposing)
            + weights.blocked_begun_line * through(self.opposing_begun)
            + weights.tower * count(board.own & cell >> 1)
            + weights.off_centre * off_centre;
        Rank(priority << Rank::INDEX_BITS | index as i32)
    }
}
