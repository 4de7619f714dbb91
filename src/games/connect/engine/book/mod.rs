//! The two opening books. That of moves has one move and its result for each position that Perfect
//! can reach from the start and might not solve in time. That of scores has the exact score of
//! every position with few stones.
//!
//! A book is a line that names its kind, version and geometry, then entries of eight bytes in rising
//! order. Each is a big-endian number: 56 bits of key and a byte of data. Of a position and its
//! mirror image, the one with the lower key is listed. For a move the byte is 3 bits of result and 5
//! of column, and for a score it is the score, in two's complement.
//!
//! Both are searched where they lie in the binary, so they cost nothing until they are used.

mod journal;
mod move_maker;
mod score_maker;

pub use move_maker::make_book;
pub use score_maker::make_score_book;

use std::path::Path;

use super::board::Layout;
use super::geometry::Geometry;
use super::position::Position;
use super::score::{Bounds, Outcome};
use crate::base::{Failure, Result, files};

const VERSION: u32 = 1;
const KEY_BITS: usize = 56;
const KEY_SHIFT: u32 = 8;
const COLUMN_BITS: u32 = 5;

/// The moves for 7 x 6, by `xarcade solve --make-book`.
pub static MOVES: MoveBook = MoveBook(include_bytes!("standard.bin"));
/// The scores for 7 x 6, by `xarcade solve --make-scores`.
pub static SCORES: ScoreBook = ScoreBook(include_bytes!("scores.bin"));

pub struct MoveBook<'a>(&'a [u8]);

pub struct ScoreBook<'a>(&'a [u8]);

/// What the book of moves says of a position.
pub struct Opening {
    /// The move twice, or in a symmetric position the move and its mirror image.
    pub columns: [usize; 2],
    pub bounds: Bounds,
}

/// The keys of a position and of its mirror image.
struct Keys {
    geometry: Geometry,
    own: u64,
    mirrored: u64,
}

impl Keys {
    fn of(position: &Position) -> Self {
        let geometry = position.geometry();
        let layout = Layout::<u64>::new(geometry);
        let own = position.board(&layout).key();
        Self {
            geometry,
            own,
            mirrored: layout.mirrored(own),
        }
    }

    fn listed(&self) -> u64 {
        self.own.min(self.mirrored)
    }

    /// Turns a column of the position into one of the listed position, or back.
    fn turn(&self, column: usize) -> usize {
        if self.mirrored < self.own {
            self.geometry.mirror(column)
        } else {
            column
        }
    }

    fn entry(&self, column: usize, outcome: Outcome) -> u64 {
        self.listed() << KEY_SHIFT | (outcome as u64) << COLUMN_BITS | self.turn(column) as u64
    }
}

fn header(kind: &str, geometry: Geometry) -> String {
    format!(
        "xwins {kind} {VERSION} {}x{} {}\n",
        geometry.width(),
        geometry.height(),
        geometry.run()
    )
}

fn check_size(geometry: Geometry) -> Result<()> {
    if geometry.bits() > KEY_BITS {
        return Err(Failure::usage(format!(
            "a book needs a board whose width x (height + 1) is at most {KEY_BITS}"
        )));
    }
    Ok(())
}

fn encode(kind: &str, geometry: Geometry, mut entries: Vec<u64>) -> Vec<u8> {
    entries.sort_unstable();
    let entries = entries.into_iter().flat_map(u64::to_be_bytes);
    header(kind, geometry).bytes().chain(entries).collect()
}

fn write(path: &Path, book: &[u8]) -> Result<()> {
    files::replace(path, book).map_err(|error| Failure::in_file(path, error))
}

/// The keys and the data of a position, if it is listed.
fn find(book: &[u8], kind: &str, position: &Position) -> Option<(Keys, u8)> {
    let (entries, _) = book
        .strip_prefix(header(kind, position.geometry()).as_bytes())?
        .as_chunks();
    let keys = Keys::of(position);
    let key = |&entry: &[u8; 8]| u64::from_be_bytes(entry) >> KEY_SHIFT;
    let [.., data] = entries[entries.binary_search_by_key(&keys.listed(), key).ok()?];
    Some((keys, data))
}

impl ScoreBook<'_> {
    const KIND: &'static str = "scores";

    pub fn look_up(&self, position: &Position) -> Option<i32> {
        let (_, data) = find(self.0, Self::KIND, position)?;
        Some(data.cast_signed().into())
    }

    fn entry(key: u64, score: i32) -> u64 {
        key << KEY_SHIFT | u64::from(score as u8)
    }
}

impl MoveBook<'_> {
    const KIND: &'static str = "book";

    pub fn look_up(&self, position: &Position) -> Option<Opening> {
        let (keys, data) = find(self.0, Self::KIND, position)?;
        let column = keys.turn(usize::from(data) % (1 << COLUMN_BITS));
        let twin = if keys.own == keys.mirrored {
            keys.geometry.mirror(column)
        } else {
            column
        };
        let widest = Bounds::widest(position.empty());
        let bounds = match Outcome::ALL.get(usize::from(data >> COLUMN_BITS))? {
            Outcome::Loss => Bounds {
                upper: -1,
                ..widest
            },
            Outcome::Draw => Bounds::exactly(0),
            Outcome::Win => Bounds { lower: 1, ..widest },
        };
        Some(Opening {
            columns: [column, twin],
            bounds,
        })
    }
}

#[cfg(test)]
mod tests;
