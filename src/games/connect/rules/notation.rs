//! The move string: a letter for each stone, `1` to `9` and then from `a`, as in `xarcade solve`.
//! Here it may also be a finished game.

use super::Board;
pub use crate::games::connect::engine::move_string as write;
use crate::games::connect::engine::{Geometry, column_named};

/// Of a paste. The largest board has 400 cells, so this leaves ten bytes for each move.
pub const MAX_BYTES: usize = 4096;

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
    GameOver,
}

/// Blanks or commas may stand between all of the moves, or between none.
pub fn read(geometry: Geometry, text: &str) -> Result<Vec<usize>, BadMove> {
    let is_gap = |it: char| it.is_whitespace() || matches!(it, ',' | '\u{feff}');
    let is_spaced = text.split(is_gap).all(|word| word.len() <= 1);
    let letters = (text.trim_matches(is_gap).chars()).filter(|&it| !is_spaced || !is_gap(it));
    let mut board = Board::new(geometry);
    for (number, letter) in (1..).zip(letters) {
        let bad = |fault| BadMove { number, fault };
        let column = column_named(letter)
            .filter(|&column| column < geometry.width())
            .ok_or(bad(Fault::NoSuchColumn))?;
        if !board.winning_stones().is_empty() {
            return Err(bad(Fault::GameOver));
        }
        board.drop_into(column).ok_or(bad(Fault::ColumnFull))?;
    }
    Ok(board.stones().iter().map(|cell| cell.column).collect())
}
