//! Bitboards: column after column from the left, each from the bottom, with a spare bit on top.

use std::hint::cold_path;

use super::geometry::Geometry;
use super::lanes::Lanes;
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
    /// The spare bits.
    tops: W,
    /// Divides a bit's index by the bits of a column, in 16-bit fixed point.
    column_factor: usize,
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
            tops: row(height),
            column_factor: (1usize << 16).div_ceil(height + 1),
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

    /// The same masks in every lane.
    pub fn splat<L: Lanes<W>>(&self) -> Layout<L> {
        Layout {
            geometry: self.geometry,
            cells: L::splat(self.cells),
            bottom: L::splat(self.bottom),
            top_parity: L::splat(self.top_parity),
            columns: self.columns.map(L::splat),
            tops: L::splat(self.tops),
            column_factor: self.column_factor,
            steps: self.steps,
        }
    }

    /// Where a stone dropped in a column lands: nowhere if it is full.
    #[inline(always)]
    pub fn landing(&self, board: &Board<W>, column: usize) -> W {
        self.playable(board) & self.columns[column]
    }

    /// The number of a bit's column.
    #[inline(always)]
    pub fn column_at(&self, bit: usize) -> usize {
        (bit * self.column_factor) >> 16
    }

    /// Of two moves that mirror each other in a symmetric position, keeps the left one.
    #[cold]
    pub fn without_mirror_images(&self, board: &Board<W>, moves: W) -> W {
        if self.mirrored(board.key()) != board.key() {
            return moves;
        }
        let right = &self.columns[self.geometry.width().div_ceil(2)..];
        right.iter().fold(moves, |moves, &column| moves & !column)
    }

    pub fn mirrored(&self, stones: W) -> W {
        let mirror = |bit| {
            let column = self.column_at(bit);
            let row = bit - self.geometry.bit(column, 0);
            self.geometry.bit(self.geometry.mirror(column), row)
        };
        W::from_bits(stones.ones().map(mirror))
    }
}

/// What works on one position or on several side by side.
impl<W: Bits> Layout<W> {
    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(&self, board: &Board<W>) -> W {
        board.taken.plus(self.bottom) & self.cells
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
        let candidates = forced | playable & forced.all_if_none();
        candidates & !(board.other_threats >> 1) & forced.without_first().all_if_none()
    }

    #[inline(always)]
    pub fn play(&self, board: &Board<W>, cell: W) -> Board<W> {
        let empty = self.cells & !(board.taken | cell);
        board.after(cell, self.completing(board.own | cell) & empty)
    }

    /// The bits that would complete a line of `stones`, whether on the board and empty or not.
    #[inline(always)]
    pub fn completing(&self, stones: W) -> W {
        if self.geometry.run() != 4 {
            cold_path();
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

    fn completing_any_run(&self, stones: W) -> W {
        let others = self.geometry.run() - 1;
        let mut found = (0..others).fold(!W::ZERO, |above, _| (above & stones) << 1);
        for step in self.steps {
            // Element n has the cells with n stones next to them on the left.
            let mut left = [!W::ZERO; MAX_RUN];
            for count in 0..others {
                left[count + 1] = (left[count] & stones) << step;
            }
            let mut right = !W::ZERO;
            for &left in left[..=others].iter().rev() {
                found = found | left & right;
                right = (right & stones) >> step;
            }
        }
        found
    }

    /// The lowest bit of each whole line of `stones` in one direction.
    #[inline(always)]
    pub fn line_starts(&self, stones: W, step: u32) -> W {
        if self.geometry.run() == 4 {
            let pairs = stones & stones >> step;
            return pairs & pairs >> (2 * step);
        }
        cold_path();
        (1..self.geometry.run()).fold(stones, |starts, _| stones & starts >> step)
    }

    /// The lowest bit of each whole line of `stones` in any direction.
    #[inline(always)]
    pub fn lines(&self, stones: W) -> W {
        let [falling, level, rising] = self.side_lines(stones);
        self.line_starts(stones, 1) | falling | level | rising
    }

    /// The [`line_starts`](Self::line_starts) for each of the steps.
    #[inline(always)]
    pub fn side_lines(&self, stones: W) -> [W; 3] {
        let [falling, level, rising] = self.steps;
        [
            self.line_starts(stones, falling),
            self.line_starts(stones, level),
            self.line_starts(stones, rising),
        ]
    }

    /// The cells below the lowest of `stops` in each column: all of a column that has none.
    #[inline(always)]
    pub fn below(&self, stops: W) -> W {
        let stops = stops | self.tops;
        stops.minus(self.bottom) & !stops
    }

    /// The whole column of a cell, or nothing for no cell.
    #[inline(always)]
    pub fn column_of(&self, cell: W) -> W {
        let top = cell.plus(self.cells) & self.tops;
        top.minus(top >> self.geometry.height() as u32)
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
    /// The same position in every lane.
    #[inline(always)]
    pub fn splat<L: Lanes<W>>(&self) -> Board<L> {
        Board {
            own: L::splat(self.own),
            taken: L::splat(self.taken),
            own_threats: L::splat(self.own_threats),
            other_threats: L::splat(self.other_threats),
            empty: self.empty,
        }
    }
}

impl<W: Bits> Board<W> {
    /// The position after a move that leaves the mover with these threats.
    #[inline(always)]
    pub fn after(&self, cell: W, threats: W) -> Self {
        Self {
            own: self.other(),
            taken: self.taken | cell,
            own_threats: self.other_threats & !cell,
            other_threats: threats,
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

    #[inline(always)]
    pub fn key_after(&self, cell: W) -> W {
        self.other().plus(self.taken).plus(cell)
    }
}
