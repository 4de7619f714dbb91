//! Keeps threads out of each other's way, after Weill's ABDADA: all search the same tree, and each
//! puts off a move that another is busy with.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::word::{Word, hash};

const SEAT_BITS: u32 = 10;

/// The positions that some thread is searching. A wrong answer only costs time.
pub struct Crowd {
    seats: [AtomicU32; 1 << SEAT_BITS],
}

/// Leaves its position when dropped.
pub struct Visit<'a>(&'a AtomicU32);

impl Crowd {
    pub fn new() -> Self {
        Self {
            seats: [const { AtomicU32::new(0) }; _],
        }
    }

    pub fn is_at<W: Word>(&self, key: W) -> bool {
        let (seat, mark) = self.seat(key);
        seat.load(Relaxed) == mark
    }

    pub fn visit<W: Word>(&self, key: W) -> Visit<'_> {
        let (seat, mark) = self.seat(key);
        seat.store(mark, Relaxed);
        Visit(seat)
    }

    fn seat<W: Word>(&self, key: W) -> (&AtomicU32, u32) {
        let mark = (hash(key) >> u32::BITS) as u32 | 1;
        (
            &self.seats[(mark >> (u32::BITS - SEAT_BITS)) as usize],
            mark,
        )
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
