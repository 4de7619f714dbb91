//! The text of a tile file: only the digits 0 and 1 count, sixteen for each of seven pieces.

use std::path::Path;

use crate::base::{Failure, Result};
use crate::games::tetris::rules::{KINDS, SIDE, Shape, TileSet};

const ROW_DIGITS: usize = SIDE as usize;
const PIECE_DIGITS: usize = ROW_DIGITS * ROW_DIGITS;
const DIGITS: usize = KINDS * PIECE_DIGITS;

/// The canonical form: a row on each line, and a blank line between pieces.
pub fn print(tiles: &TileSet) -> String {
    tiles
        .0
        .map(|shape| shape.rows().join("\n") + "\n")
        .join("\n")
}

struct Digit {
    is_set: bool,
    line: usize,
}

fn digits(text: &str) -> impl Iterator<Item = Digit> {
    (1..).zip(text.lines()).flat_map(|(line, text)| {
        let digits = text.bytes().filter(|byte| matches!(byte, b'0' | b'1'));
        digits.map(move |byte| Digit {
            is_set: byte == b'1',
            line,
        })
    })
}

/// The set, and any warning about it.
pub fn parse(path: &Path, text: &str) -> Result<(TileSet, Option<Failure>)> {
    let used: Vec<Digit> = digits(text).take(DIGITS).collect();
    if used.len() < DIGITS {
        return Err(too_few(path, text, &used));
    }
    let mut tiles = Shape::STANDARD;
    for ((number, shape), digits) in (1..).zip(&mut tiles.0).zip(used.chunks(PIECE_DIGITS)) {
        let bits = digits
            .iter()
            .fold(0, |bits, digit| bits << 1 | u16::from(digit.is_set));
        *shape = Shape::from_bits(bits).ok_or_else(|| {
            let cause = format!("piece {number} is empty, so it would never land; give it a 1");
            Failure::at_line(path, digits[0].line, cause)
        })?;
    }
    Ok((tiles, surplus(path, text)))
}

fn too_few(path: &Path, text: &str, found: &[Digit]) -> Failure {
    let cause = format!(
        "too few digits: {} of the {DIGITS} that {KINDS} pieces of {SIDE} x {SIDE} need",
        found.len()
    );
    match uneven_line(text).or(found.last().map(|digit| digit.line)) {
        Some(line) => Failure::at_line(path, line, cause),
        None => Failure::in_file(path, cause),
    }
}

fn surplus(path: &Path, text: &str) -> Option<Failure> {
    let first = digits(text).nth(DIGITS)?;
    let cause = format!(
        "too many digits: only the first {DIGITS} of {} are used; is there a 0 or 1 in a comment?",
        digits(text).count()
    );
    Some(Failure::at_line(
        path,
        uneven_line(text).unwrap_or(first.line),
        cause,
    ))
}

/// The first line whose digits are not whole rows, which is most likely where a miscount began.
fn uneven_line(text: &str) -> Option<usize> {
    let is_uneven = |line: &str| !digits(line).count().is_multiple_of(ROW_DIGITS);
    Some(1 + text.lines().position(is_uneven)?)
}
