//! The solver's transposition table, which threads share without locks.
//!
//! It never mistakes one position for another. A 64-bit key is hashed one-to-one, and the part of
//! the hash that the bucket's number does not give is kept in the entry. A longer key is kept whole
//! after its entry, each limb XORed with the entry so that a half-written slot matches nothing.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::geometry::Geometry;
use super::machine;
use super::score::Bounds;
use super::word::{Word, hash};

/// The first slot of a bucket keeps the costliest result, the second the latest.
const SLOTS: usize = 2;
const WORK_BITS: u32 = 5;
const COLUMN_BITS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub bounds: Bounds,
    /// The move that gave the lower bound, or `NO_COLUMN`.
    pub column: usize,
    /// The logarithm of the nodes that it took.
    pub work: u32,
}

impl Entry {
    pub const NO_COLUMN: usize = (1 << COLUMN_BITS) - 1;
}

/// How entries are packed for keys of type `W`. From the lowest bit: work, column, the two bounds
/// and the check. A bound is never packed as 0, so an entry never is.
trait Packing: Word {
    const SCORE_BITS: u32 = if Self::LIMBS == 1 { 6 } else { 9 };
    const SCORE_BIAS: i32 = 1 << (Self::SCORE_BITS - 1);
    const DATA_BITS: u32 = WORK_BITS + COLUMN_BITS + 2 * Self::SCORE_BITS;
    const KEY_WORDS: usize = if Self::LIMBS == 1 { 0 } else { Self::LIMBS };
    const SLOT_WORDS: usize = 1 + Self::KEY_WORDS;

    #[inline(always)]
    fn pack(entry: Entry) -> u64 {
        let score = |score: i32| (score + Self::SCORE_BIAS) as u64;
        let bounds = score(entry.bounds.upper) << Self::SCORE_BITS | score(entry.bounds.lower);
        (bounds << COLUMN_BITS | entry.column as u64) << WORK_BITS
            | u64::from(entry.work.min((1 << WORK_BITS) - 1))
    }

    #[inline(always)]
    fn unpack(packed: u64) -> Entry {
        let field = |from: u32, bits: u32| (packed >> from) as u32 & ((1 << bits) - 1);
        let score = |index: u32| {
            field(
                WORK_BITS + COLUMN_BITS + index * Self::SCORE_BITS,
                Self::SCORE_BITS,
            ) as i32
                - Self::SCORE_BIAS
        };
        Entry {
            bounds: Bounds {
                lower: score(0),
                upper: score(1),
            },
            column: field(WORK_BITS, COLUMN_BITS) as usize,
            work: field(0, WORK_BITS),
        }
    }
}

impl<W: Word> Packing for W {}

pub struct Table {
    geometry: Geometry,
    words: Box<[AtomicU64]>,
    index_bits: u32,
    /// The high bits of a `u64` that no key uses.
    spare_bits: u32,
}

impl Table {
    /// A table of at most `bytes`, unless 64-bit keys need more to be told apart: 64 MiB at worst.
    pub fn new<W: Word>(geometry: Geometry, bytes: usize) -> Self {
        let bucket_words = SLOTS * W::SLOT_WORDS;
        let affordable = (bytes / size_of::<u64>() / bucket_words).max(2).ilog2();
        let useful = geometry.cells() as u32 / 2 + 5;
        let (spare_bits, needed) = match 64u32.checked_sub(geometry.bits() as u32) {
            Some(spare) if W::LIMBS == 1 => (spare, W::DATA_BITS.saturating_sub(spare)),
            _ => (0, 0),
        };
        let index_bits = affordable.min(useful).max(needed);
        let words = machine::zeroed_words(bucket_words << index_bits);
        Self {
            geometry,
            words,
            index_bits,
            spare_bits,
        }
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    pub fn clear(&mut self) {
        self.words.iter_mut().for_each(|word| *word.get_mut() = 0);
    }

    #[inline(always)]
    pub fn bucket<W: Word>(&self, key: W) -> Bucket<'_, W> {
        let hash = hash(key) << self.spare_bits;
        let length = SLOTS * W::SLOT_WORDS;
        let start = (hash >> (64 - self.index_bits)) as usize * length;
        Bucket {
            words: &self.words[start..start + length],
            check: hash << self.index_bits >> W::DATA_BITS,
            key,
        }
    }
}

/// The place of one position in the table.
#[derive(Clone, Copy)]
pub struct Bucket<'a, W> {
    words: &'a [AtomicU64],
    check: u64,
    key: W,
}

impl<W: Word> Bucket<'_, W> {
    #[inline(always)]
    pub fn prefetch(&self) {
        machine::prefetch(&self.words[0]);
    }

    #[inline(always)]
    pub fn get(&self) -> Option<Entry> {
        self.read(0).or_else(|| self.read(1)).map(W::unpack)
    }

    #[inline(always)]
    pub fn put(&self, entry: Entry) {
        let costliest = W::unpack(self.words[0].load(Relaxed));
        let slot = usize::from(entry.work < costliest.work && self.read(0).is_none());
        let packed = self.check << W::DATA_BITS | W::pack(entry);
        let words = &self.words[slot * W::SLOT_WORDS..];
        words[0].store(packed, Relaxed);
        for limb in 0..W::KEY_WORDS {
            words[1 + limb].store(self.key.limb(limb) ^ packed, Relaxed);
        }
    }

    #[inline(always)]
    fn read(&self, slot: usize) -> Option<u64> {
        let words = &self.words[slot * W::SLOT_WORDS..];
        let packed = words[0].load(Relaxed);
        let matches = packed >> W::DATA_BITS == self.check
            && packed != 0
            && (0..W::KEY_WORDS)
                .all(|limb| words[1 + limb].load(Relaxed) ^ packed == self.key.limb(limb));
        matches.then_some(packed)
    }
}
