//! How promising a position looks, for any geometry.
//!
//! Each line that only one side has stones in counts for that side, steeply more as it fills. A
//! threat counts again, and most where the filling of the board would hand its cell to its owner.

use super::board::{Board, Layout};
use super::word::Word;

const THREAT_WEIGHT: i32 = 1;
const TIMELY_THREAT_WEIGHT: i32 = 4;

/// The parts of the evaluation that never change during a search.
pub struct Lines<W> {
    /// For each bit of the board, the lines through it.
    through: Vec<Vec<u16>>,
    count: usize,
    /// The worth of a line that lacks one stone.
    nearly_whole: i32,
    /// For each side, the cells that it gets if all other columns are filled first.
    timely: [W; 2],
    cells: i32,
}

/// The worth of an unblocked line with so many stones.
fn worth(stones: u8) -> i32 {
    i32::from(stones) << stones >> 1
}

impl<W: Word> Lines<W> {
    pub fn new(layout: &Layout<W>) -> Self {
        let geometry = layout.geometry;
        let mut through = vec![Vec::new(); geometry.bits()];
        let mut count = 0;
        for line in geometry.lines() {
            line.for_each(|bit| through[bit].push(count));
            count += 1;
        }
        let mut timely = [layout.cells & !layout.top_parity, layout.top_parity];
        timely.rotate_left(geometry.cells() % 2);
        Self {
            through,
            count: count.into(),
            nearly_whole: worth(geometry.run() as u8 - 1),
            timely,
            cells: geometry.cells() as i32,
        }
    }

    /// 0 if the side that began is to move, else 1.
    pub fn side_to_move(&self, board: &Board<W>) -> usize {
        (self.cells - board.empty) as usize % 2
    }
}

/// The stones of each side in every line, kept up as moves are made and taken back.
pub struct Tally<'a, W> {
    lines: &'a Lines<W>,
    stones: Vec<[u8; 2]>,
}

impl<'a, W: Word> Tally<'a, W> {
    pub fn new(lines: &'a Lines<W>, board: &Board<W>) -> Self {
        let mut tally = Self {
            lines,
            stones: vec![[0; 2]; lines.count],
        };
        let side = lines.side_to_move(board);
        board.own.ones().for_each(|bit| tally.add(side, bit));
        board
            .other()
            .ones()
            .for_each(|bit| tally.add(1 - side, bit));
        tally
    }

    pub fn add(&mut self, side: usize, bit: usize) {
        for &line in &self.lines.through[bit] {
            self.stones[usize::from(line)][side] += 1;
        }
    }

    pub fn remove(&mut self, side: usize, bit: usize) {
        for &line in &self.lines.through[bit] {
            self.stones[usize::from(line)][side] -= 1;
        }
    }

    /// How much a stone would add to the [`balance`](Self::balance) of its side.
    pub fn gain(&self, side: usize, bit: usize) -> i32 {
        let gain = |&line: &u16| {
            let stones = self.stones[usize::from(line)];
            match (stones[side], stones[1 - side]) {
                (own, 0) => worth(own + 1) - worth(own),
                (0, other) => worth(other),
                _ => 0,
            }
        };
        self.lines.through[bit].iter().map(gain).sum()
    }

    /// The worth of one side's lines less the other's.
    pub fn balance(&self, side: usize) -> i32 {
        let balance = |stones: &[u8; 2]| match (stones[side], stones[1 - side]) {
            (own, 0) => worth(own),
            (0, other) => -worth(other),
            _ => 0,
        };
        self.stones.iter().map(balance).sum()
    }

    /// The value for the side to move, given its balance.
    pub fn evaluate(&self, board: &Board<W>, balance: i32) -> i32 {
        let side = self.lines.side_to_move(board);
        let weigh = |threats: W, opposing: W, side: usize| {
            // The game ends before anybody plays just above an opposing threat.
            let live = threats & !(opposing << 1);
            THREAT_WEIGHT * live.count() as i32
                + TIMELY_THREAT_WEIGHT * (live & self.lines.timely[side]).count() as i32
        };
        let threats = weigh(board.own_threats, board.other_threats, side)
            - weigh(board.other_threats, board.own_threats, 1 - side);
        balance + threats * self.lines.nearly_whole
    }
}
