//! How promising a position looks, for any geometry.
//!
//! Each line that only one side has stones in counts for that side, by the square of their number.
//! A threat counts again. Both count most on cells of good parity: the rows that their owner would
//! get by zugzwang as the board fills.

use super::board::{Board, Layout};
use super::word::Word;

// The weights, chosen by matches on 7 x 6 and on 12 x 10 with five in a row.
const VERTICAL_LINE: usize = 6;
const DIAGONAL_LINE: usize = 18;
const GOOD_PARITY_ROW: usize = 36;
const BAD_PARITY_ROW: usize = 6;
/// A line's weight is divided by 1 plus this many hundredths per row above the bottom.
const PERCENT_PER_ROW: usize = 15;
/// The searching side's lines count more. A search that only blocks wins by luck alone.
const OWN_LINE_PERCENT: usize = 120;
// What a threat adds to the weight of its line.
const THREAT: i32 = 6;
const GOOD_PARITY_THREAT: i32 = 24;
const STACKED_THREAT: i32 = 32;
/// For the side to move having a threat that it can play. It outweighs the rest, but is no proof.
const OPEN_THREAT: i32 = 1 << 24;
/// Where the searching side has had the last move, this much of the best reply counts. Without it
/// an odd depth overrates that move, and plays no better than the depth below.
const REPLY_PERCENT: i32 = 25;
/// For a side whose every move lets the other win.
const NO_SAFE_REPLY: i32 = -2500;

/// The parts of the evaluation that never change during a search.
pub struct Lines<W> {
    /// For each bit of the board, the lines through it.
    through: Vec<Vec<u16>>,
    /// For each line, what it is worth to each side.
    weights: Vec<[u8; 2]>,
    /// The worth of a line that lacks one stone.
    nearly_whole: i32,
    /// For each side, the cells that it gets if all other columns are filled first.
    good_parity: [W; 2],
    cells: i32,
    /// The empty cells of the position that is searched.
    root_empty: i32,
}

/// The worth of an unblocked line with so many stones.
fn worth(stones: u8) -> i32 {
    i32::from(stones).pow(2)
}

fn weight<W: Word>(line: W, good_parity: W) -> usize {
    if (line & line << 1).any() {
        VERTICAL_LINE
    } else if line & good_parity == line {
        GOOD_PARITY_ROW
    } else if (line & good_parity).any() {
        DIAGONAL_LINE
    } else {
        BAD_PARITY_ROW
    }
}

impl<W: Word> Lines<W> {
    pub fn new(layout: &Layout<W>, root: &Board<W>) -> Self {
        let geometry = layout.geometry;
        let mut percents = [OWN_LINE_PERCENT, 100];
        percents.rotate_left(root.taken.count() as usize % 2);
        let mut good_parity = [layout.cells & !layout.top_parity, layout.top_parity];
        good_parity.rotate_left(geometry.cells() % 2);
        let (mut through, mut weights) = (vec![Vec::new(); geometry.bits()], Vec::new());
        for line in geometry.lines().map(W::from_bits) {
            line.ones()
                .for_each(|bit| through[bit].push(weights.len() as u16));
            let rows: usize = line.ones().map(|bit| bit % (geometry.height() + 1)).sum();
            let height_percent = 100 + PERCENT_PER_ROW * rows / geometry.run();
            weights.push([0, 1].map(|side| {
                (weight(line, good_parity[side]) * percents[side] / height_percent) as u8
            }));
        }
        Self {
            through,
            weights,
            nearly_whole: worth(geometry.run() as u8 - 1),
            good_parity,
            cells: geometry.cells() as i32,
            root_empty: root.empty,
        }
    }

    /// 0 if the side that began is to move, else 1.
    pub fn side_to_move(&self, board: &Board<W>) -> usize {
        (self.cells - board.empty) as usize % 2
    }
}

#[derive(Clone, Copy)]
struct Line {
    /// By side, like the weights.
    stones: [u8; 2],
    weights: [u8; 2],
}

impl Line {
    /// Its worth to one side, less that to the other.
    fn balance(self, side: usize) -> i32 {
        let worth = |side: usize| {
            i32::from(self.stones[1 - side] == 0)
                * i32::from(self.weights[side])
                * worth(self.stones[side])
        };
        worth(side) - worth(1 - side)
    }
}

/// The stones of each side in every line, kept up as moves are made and taken back.
pub struct LineCounts<'a, W> {
    layout: &'a Layout<W>,
    fixed: &'a Lines<W>,
    lines: Vec<Line>,
}

impl<'a, W: Word> LineCounts<'a, W> {
    pub fn new(layout: &'a Layout<W>, fixed: &'a Lines<W>, board: &Board<W>) -> Self {
        let lines = fixed
            .weights
            .iter()
            .map(|&weights| Line {
                stones: [0; 2],
                weights,
            })
            .collect();
        let mut counts = Self {
            layout,
            fixed,
            lines,
        };
        let side = fixed.side_to_move(board);
        board.own.ones().for_each(|bit| counts.add(side, bit));
        board
            .other()
            .ones()
            .for_each(|bit| counts.add(1 - side, bit));
        counts
    }

    pub fn add(&mut self, side: usize, bit: usize) {
        for &line in &self.fixed.through[bit] {
            self.lines[usize::from(line)].stones[side] += 1;
        }
    }

    pub fn remove(&mut self, side: usize, bit: usize) {
        for &line in &self.fixed.through[bit] {
            self.lines[usize::from(line)].stones[side] -= 1;
        }
    }

    /// How much a stone would add to the [`balance`](Self::balance) of its side.
    pub fn gain(&self, side: usize, bit: usize) -> i32 {
        let gain = |&line: &u16| {
            let Line { stones, weights } = self.lines[usize::from(line)];
            let (own, other) = (stones[side], stones[1 - side]);
            let built = i32::from(weights[side]) * (worth(own + 1) - worth(own));
            let blocked = i32::from(weights[1 - side]) * worth(other);
            i32::from(other == 0) * built + i32::from(own == 0) * blocked
        };
        self.fixed.through[bit].iter().map(gain).sum()
    }

    /// The worth of one side's lines less the other's.
    pub fn balance(&self, side: usize) -> i32 {
        self.lines.iter().map(|line| line.balance(side)).sum()
    }

    /// The value for the side to move, given its balance. From `beta` up it is only a lower bound.
    pub fn evaluate(&self, board: &Board<W>, balance: i32, beta: i32) -> i32 {
        let side = self.fixed.side_to_move(board);
        let covered = !self.layout.playable(board);
        let weigh = |threats: W, opposing: W, side: usize| {
            // A playable threat is blocked at once, and the game ends before anybody plays just
            // above an opposing one.
            let live = threats & covered & !(opposing << 1);
            let first = self
                .layout
                .below(opposing & covered & self.fixed.good_parity[1 - side]);
            THREAT * live.count() as i32
                + GOOD_PARITY_THREAT * (live & first & self.fixed.good_parity[side]).count() as i32
                + STACKED_THREAT * (live & threats >> 1).count() as i32
        };
        let threats = weigh(board.own_threats, board.other_threats, side)
            - weigh(board.other_threats, board.own_threats, 1 - side);
        let value = balance + threats * self.fixed.nearly_whole;
        value + self.next_move(board, side, beta - value)
    }

    /// An estimate of what the side to move is about to gain.
    fn next_move(&self, board: &Board<W>, side: usize, enough: i32) -> i32 {
        let depth = self.fixed.root_empty - board.empty;
        let forced = self.layout.playable(board) & board.other_threats;
        if depth == 1 {
            // Depth 1 is for beginners, and overlooks what the opponent is about to do.
            0
        } else if self.layout.winning(board).any() {
            OPEN_THREAT
        } else if forced.several() {
            -OPEN_THREAT / 2
        } else if forced.any() {
            self.gain(side, forced.first())
        } else if depth % 2 == 1 {
            self.best_reply(board, side, enough)
        } else {
            0
        }
    }

    /// What counts of the best reply, or of the first one that is `enough`.
    fn best_reply(&self, board: &Board<W>, side: usize, enough: i32) -> i32 {
        let replies = self.layout.safe(board);
        let mut best = if replies.any() { 0 } else { NO_SAFE_REPLY };
        for bit in replies.ones() {
            if best >= enough {
                break;
            }
            best = best.max(self.gain(side, bit) * REPLY_PERCENT / 100);
        }
        best
    }
}
