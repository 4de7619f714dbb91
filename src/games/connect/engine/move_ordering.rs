//! Move ordering: finds the moves that need no search, and ranks the rest.
//!
//! Ranking one move takes no branch, so the compiler can vectorise eight at once.

use super::board::{Board, Layout, MAX_WIDTH};
use super::follow_up::FollowUp;
use super::word::Word;

const LANES: usize = 8;

/// What each feature of a move adds to its priority. Tuned for the fewest nodes on 7 x 6.
struct Weights {
    threat: i32,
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
    /// A second or later stone in a line that is not blocked.
    extended_line: i32,

    /// For each column away from the middle.
    off_centre: i32,
}

const TO_WIN: Weights = Weights {
    threat: 100,
    live_threat: 0,
    stacked_threat: 60,
    near_threat: 30,
    spent_threat: -40,
    reply: -8,
    extended_line: 7,
    off_centre: -6,
};
const TO_HOLD: Weights = Weights {
    threat: 100,
    live_threat: 30,
    stacked_threat: 0,
    near_threat: 0,
    spent_threat: 0,
    reply: 0,
    extended_line: 0,
    off_centre: -6,
};

/// The priority of the move to one column, as a number that sorts the best last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u32);

impl Rank {
    const COLUMN_BITS: u32 = 5;
    const NEUTRAL: i32 = 1 << 20;
    const HOLDS: u32 = 1 << 30;
    const TRAPS: u32 = 1 << 31;

    #[inline(always)]
    pub fn column(self) -> usize {
        self.0 as usize % (1 << Self::COLUMN_BITS)
    }

    /// Whether every reply lets the mover win at once.
    #[inline(always)]
    pub fn traps(self) -> bool {
        self.0 & Self::TRAPS != 0
    }

    /// Whether the mover cannot lose if it follows up from here on.
    #[inline(always)]
    pub fn holds(self) -> bool {
        self.0 & Self::HOLDS != 0
    }
}

pub type Ranks = [Rank; MAX_WIDTH];

/// A position's moves, and what is wanted of them.
#[derive(Clone, Copy)]
pub struct Request<W> {
    pub moves: W,
    pub must_win: bool,
}

/// Fills in the ranks of a request's moves, by column. The other columns get any value.
pub type RankMoves<W> = fn(&Layout<W>, &Board<W>, Request<W>, &mut Ranks);

/// The [`RankMoves`] for any board and processor.
pub fn rank_scalar<W: Word>(
    layout: &Layout<W>,
    board: &Board<W>,
    request: Request<W>,
    ranks: &mut Ranks,
) {
    let ranker = Ranker::new(layout, board, request);
    for bit in request.moves.ones() {
        let column = layout.column_at(bit);
        ranks[column] = ranker.rank(W::bit(bit), column);
    }
}

/// The [`RankMoves`] to compile for vector instructions.
#[inline(always)]
pub fn rank_vectorised<W: Word>(
    layout: &Layout<W>,
    board: &Board<W>,
    request: Request<W>,
    ranks: &mut Ranks,
) {
    // The loop is free of branches only where the compiler knows the run.
    if W::LIMBS > 1 || layout.geometry.run() != 4 || layout.geometry.width() > LANES {
        return rank_scalar(layout, board, request, ranks);
    }
    let ranker = Ranker::new(layout, board, request);
    for (column, rank) in ranks[..LANES].iter_mut().enumerate() {
        *rank = ranker.rank(request.moves & layout.columns[column], column);
    }
}

struct Ranker<'a, W> {
    layout: &'a Layout<W>,
    board: &'a Board<W>,
    weights: &'static Weights,
    /// For each of the layout's steps, the starts of the lines with own stones and no others.
    begun: [W; 3],
}

impl<'a, W: Word> Ranker<'a, W> {
    #[inline(always)]
    fn new(layout: &'a Layout<W>, board: &'a Board<W>, request: Request<W>) -> Self {
        let empty = layout.cells & !board.taken;
        let mut begun = [W::ZERO; 3];
        for (starts, step) in begun.iter_mut().zip(layout.steps) {
            *starts =
                layout.line_starts(empty | board.own, step) & !layout.line_starts(empty, step);
        }
        let weights = if request.must_win { &TO_WIN } else { &TO_HOLD };
        Self {
            layout,
            board,
            weights,
            begun,
        }
    }

    #[inline(always)]
    fn rank(&self, cell: W, column: usize) -> Rank {
        let Self {
            layout,
            board,
            weights,
            ..
        } = *self;
        let next = layout.play(board, cell);
        let (threats, replies) = (next.other_threats, layout.safe(&next));
        let live = threats & !(next.own_threats << 1);
        let count = |cells: W| cells.count() as i32;
        let mut extended = 0;
        for (begun, step) in self.begun.into_iter().zip(layout.steps) {
            extended += count(begun & !layout.line_starts(!cell, step));
        }
        let off_centre = ((2 * column + 1) as i32 - layout.geometry.width() as i32).abs() >> 1;
        let priority = Rank::NEUTRAL
            + weights.threat * count(threats)
            + weights.live_threat * count(live)
            + weights.stacked_threat * count(live & live << 1)
            + weights.near_threat * count(threats & layout.playable(&next) << 1)
            + weights.spent_threat * i32::from((board.own_threats & cell << 1).any())
            + weights.reply * count(replies)
            + weights.extended_line * extended
            + weights.off_centre * off_centre;
        let holds = FollowUp::new(layout, &next).holds(layout, &next);
        let flags = (u32::from(holds) * Rank::HOLDS) | (u32::from(!replies.any()) * Rank::TRAPS);
        Rank(flags | (priority as u32) << Rank::COLUMN_BITS | column as u32)
    }
}
