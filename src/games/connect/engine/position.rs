//! A game in progress, as the engine is asked about it.

use std::fmt::{self, Display};

use super::board::{Board, Layout};
use super::geometry::Geometry;
use super::word::{self, Word, with_word};

/// A legal sequence of moves, after which the game is not over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    geometry: Geometry,
    moves: Vec<usize>,
}

/// Why some moves are not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// Counted from 1.
    pub number: usize,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoSuchColumn,
    ColumnFull,
    Wins,
    FillsBoard,
}

/// Columns are written `1` to `9`, then from `a`: as digits in this base.
const NOTATION_RADIX: u32 = 36;

/// With more empty cells than this the solver cannot finish in time.
const MAX_SOLVABLE_CELLS: i32 = 64;

/// A letter for each column played.
pub fn move_string(columns: &[usize]) -> String {
    let letter = |&column: &usize| char::from_digit(column as u32 + 1, NOTATION_RADIX);
    columns.iter().filter_map(letter).collect()
}

/// The column that a letter of a [`move_string`] stands for, on a board that is wide enough.
pub fn column_named(letter: char) -> Option<usize> {
    (letter.to_digit(NOTATION_RADIX)? as usize).checked_sub(1)
}

impl Position {
    /// `moves` are the columns played from the empty board. The leftmost is 0.
    pub fn new(
        geometry: Geometry,
        moves: impl IntoIterator<Item = usize>,
    ) -> Result<Self, BadMove> {
        let moves = moves.into_iter().take(geometry.cells()).collect();
        let position = Self { geometry, moves };
        with_word!(geometry, W => position.check::<W>())?;
        Ok(position)
    }

    /// Reads the notation that [`Display`] writes.
    pub fn parse(geometry: Geometry, text: &str) -> Result<Self, BadMove> {
        let columns = text
            .chars()
            .map(|it| column_named(it).unwrap_or(usize::MAX));
        Self::new(geometry, columns)
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    pub(super) fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// How many cells are empty.
    pub fn empty(&self) -> i32 {
        (self.geometry.cells() - self.moves.len()) as i32
    }

    /// Whether a proof is worth trying while somebody waits. Otherwise the engine looks ahead.
    pub fn is_solvable(&self) -> bool {
        self.empty() <= MAX_SOLVABLE_CELLS
    }

    /// The position after one more move.
    pub fn then(&self, column: usize) -> Result<Self, BadMove> {
        Self::new(self.geometry, self.moves.iter().copied().chain([column]))
    }

    /// The positions one move on in which the game is not over, from the left.
    pub fn successors(&self) -> impl Iterator<Item = Self> {
        (0..self.geometry.width()).filter_map(|column| self.then(column).ok())
    }

    pub(super) fn board<W: Word>(&self, layout: &Layout<W>) -> Board<W> {
        let play = |board, &column| layout.play(&board, layout.landing(&board, column));
        self.moves.iter().fold(layout.start(), play)
    }

    fn check<W: Word>(&self) -> Result<(), BadMove> {
        let layout = Layout::<W>::new(self.geometry);
        let mut board = layout.start();
        for (number, &column) in (1..).zip(&self.moves) {
            let require = |holds: bool, fault| holds.then_some(()).ok_or(BadMove { number, fault });
            require(column < self.geometry.width(), Fault::NoSuchColumn)?;
            let cell = layout.landing(&board, column);
            require(cell.any(), Fault::ColumnFull)?;
            require(!(cell & board.own_threats).any(), Fault::Wins)?;
            require(board.empty > 1, Fault::FillsBoard)?;
            board = layout.play(&board, cell);
        }
        Ok(())
    }
}

impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&move_string(&self.moves))
    }
}

impl Display for BadMove {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let fault = match self.fault {
            Fault::NoSuchColumn => "is not a column of this board",
            Fault::ColumnFull => "is in a full column",
            Fault::Wins => "wins, so the game is over",
            Fault::FillsBoard => "fills the board, so the game is over",
        };
        write!(out, "move {} {fault}", self.number)
    }
}
