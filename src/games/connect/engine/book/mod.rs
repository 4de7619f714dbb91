//! The opening book: one move and its result for each position that Perfect can reach from the
//! start and might not solve in time.
//!
//! A book is a line that names its version and geometry, then entries of eight bytes in rising
//! order. Each is a big-endian number: 56 bits of key, 3 of result and 5 of column. Of a position
//! and its mirror image, the one with the lower key is listed.

mod journal;
mod maker;

pub use maker::make_book;

use super::board::Layout;
use super::geometry::Geometry;
use super::position::Position;
use super::score::Bounds;

const VERSION: u32 = 1;
const KEY_BITS: usize = 56;
const KEY_SHIFT: u32 = 8;
const COLUMN_BITS: u32 = 5;

/// The book of 7 x 6, by `xarcade solve --make-book`.
pub const STANDARD: Book = Book(include_bytes!("standard.bin"));

#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [u8]);

/// The result with best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    /// The result that is certain.
    fn of(bounds: Bounds) -> Self {
        match bounds.lower {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// What a book says of a position.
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

fn encode(geometry: Geometry, mut entries: Vec<u64>) -> Vec<u8> {
    entries.sort_unstable();
    let entries = entries.into_iter().flat_map(u64::to_be_bytes);
    header("book", geometry).bytes().chain(entries).collect()
}

impl Book<'_> {
    pub fn look_up(self, position: &Position) -> Option<Opening> {
        let geometry = position.geometry();
        let (entries, _) = self
            .0
            .strip_prefix(header("book", geometry).as_bytes())?
            .as_chunks();
        let keys = Keys::of(position);
        let key = |&entry: &[u8; 8]| u64::from_be_bytes(entry) >> KEY_SHIFT;
        let [.., data] = entries[entries.binary_search_by_key(&keys.listed(), key).ok()?];
        let column = keys.turn(usize::from(data) % (1 << COLUMN_BITS));
        let twin = if keys.own == keys.mirrored {
            geometry.mirror(column)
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
