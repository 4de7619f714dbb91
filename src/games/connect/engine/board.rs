//! Bitboards: column after column from the left, each from the bottom, with a spare bit on top.

use super::geometry::Geometry;
use super::word::{Bits, Word};

pub const MAX_WIDTH: usize = *Geometry::SIDES.end();
const MAX_RUN: usize = *Geometry::RUNS.end();

/// The masks of one geometry.
#[derive(Clone)]
pub struct Layout<W> {
    pub geometry: Geometry,
    pub cells: W,
    pub bottom: W,
    /// The top row and every second row below it.
    pub top_parity: W,
    pub columns: [W; MAX_WIDTH],
    /// From a cell to its right-hand neighbours: falling, level and rising.
    pub steps: [u32; 3],
}

impl<W: Word> Layout<W> {
    pub fn new(geometry: Geometry) -> Self {
        let (width, height) = (geometry.width(), geometry.height());
        let row = |row| W::from_bits((0..width).map(|column| geometry.bit(column, row)));
        let mut columns = [W::ZERO; MAX_WIDTH];
        for (column, mask) in columns[..width].iter_mut().enumerate() {
            *mask = W::from_bits((0..height).map(|row| geometry.bit(column, row)));
        }
        Self {
            geometry,
            cells: columns.into_iter().fold(W::ZERO, W::bitor),
            bottom: row(0),
            top_parity: (0..height)
                .rev()
                .step_by(2)
                .map(row)
                .fold(W::ZERO, W::bitor),
            columns,
            steps: [0, 1, 2].map(|rise| height as u32 + rise),
        }
    }

    pub fn start(&self) -> Board<W> {
        Board {
            own: W::ZERO,
            taken: W::ZERO,
            own_threats: W::ZERO,
            other_threats: W::ZERO,
            empty: self.geometry.cells() as i32,
        }
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(&self, board: &Board<W>) -> W {
        board.taken.plus(self.bottom) & self.cells
    }

    /// Where a stone dropped in a column lands: nowhere if it is full.
    #[inline(always)]
    pub fn landing(&self, board: &Board<W>, column: usize) -> W {
        self.playable(board) & self.columns[column]
    }

    /// The moves that win at once.
    #[inline(always)]
    pub fn winning(&self, board: &Board<W>) -> W {
        self.playable(board) & board.own_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe(&self, board: &Board<W>) -> W {
        let playable = self.playable(board);
        let forced = playable & board.other_threats;
        let candidates = if forced.any() { forced } else { playable };
        if forced.several() {
            W::ZERO
        } else {
            candidates & !(board.other_threats >> 1)
        }
    }

    #[inline(always)]
    pub fn play(&self, board: &Board<W>, cell: W) -> Board<W> {
        board.after(cell, self.completing(board.own | cell) & self.cells)
    }

    /// The bits that would complete a line of `stones`, whether on the board and empty or not.
    #[inline(always)]
    pub fn completing<B: Bits>(&self, stones: B) -> B {
        if self.geometry.run() != 4 {
            return self.completing_any_run(stones);
        }
        let mut found = (stones << 1) & (stones << 2) & (stones << 3);
        for step in self.steps {
            let (left, right) = (stones << step, stones >> step);
            let (two_left, two_right) = ((left & stones) << step, (right & stones) >> step);
            found = found
                | two_left & (right | two_left << step)
                | two_right & (left | two_right >> step);
        }
        found
    }

    fn completing_any_run<B: Bits>(&self, stones: B) -> B {
        let others = self.geometry.run() - 1;
        let mut found = (0..others).fold(!B::ZERO, |above, _| (above & stones) << 1);
        for step in self.steps {
            // Element n has the cells with n stones next to them on the left.
            let mut left = [!B::ZERO; MAX_RUN];
            for count in 0..others {
                left[count + 1] = (left[count] & stones) << step;
            }
            let mut right = !B::ZERO;
            for &left in left[..=others].iter().rev() {
                found = found | left & right;
                right = (right & stones) >> step;
            }
        }
        found
    }

    /// The lowest bit of each whole line of `stones` in one direction.
    #[inline(always)]
    pub fn line_starts<B: Bits>(&self, stones: B, step: u32) -> B {
        if self.geometry.run() == 4 {
            let pairs = stones & stones >> step;
            return pairs & pairs >> (2 * step);
        }
        (1..self.geometry.run()).fold(stones, |starts, _| stones & starts >> step)
    }

    pub fn mirrored(&self, stones: W) -> W {
        let stride = self.geometry.height() + 1;
        let mirror = |bit| {
            self.geometry
                .bit(self.geometry.mirror(bit / stride), bit % stride)
        };
        W::from_bits(stones.ones().map(mirror))
    }
}

/// A position, seen by the side to move. A threat is an empty cell that would complete a line.
#[derive(Clone, Copy)]
pub struct Board<W> {
    pub own: W,
    pub taken: W,
    pub own_threats: W,
    pub other_threats: W,
    /// How many cells are empty.
    pub empty: i32,
}

impl<W: Word> Board<W> {
    /// The position after a move to `cell`, which leaves the mover with `threats`.
    #[inline(always)]
    pub fn after(&self, cell: W, threats: W) -> Self {
        let taken = self.taken | cell;
        Self {
            own: self.other(),
            taken,
            own_threats: self.other_threats & !cell,
            other_threats: threats & !taken,
            empty: self.empty - 1,
        }
    }

    #[inline(always)]
    pub fn other(&self) -> W {
        self.own ^ self.taken
    }

    /// Differs between any two positions of a geometry.
    #[inline(always)]
    pub fn key(&self) -> W {
        self.own.plus(self.taken)
    }
}
