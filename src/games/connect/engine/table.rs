//! The solver's transposition table, which threads share without locks.
//!
//! It has two parts. Shallow searches, which are most, use one that stays small enough for the
//! processor's cache: a miss there would cost more than searching again. The other starts as small,
//! and doubles as the search goes on.
//!
//! It never mistakes one position for another. A 64-bit key is hashed one-to-one; the bucket's
//! number gives the top of the hash, and the entry keeps the rest. A longer key is kept whole after
//! its entry, each limb XORed with the entry so that a half-written slot matches nothing.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::geometry::Geometry;
use super::platform::{self, Zeroed};
use super::score::Bounds;
use super::word::{Word, hash};

/// The first slot of a bucket keeps the costliest result, the second the latest.
const SLOTS: usize = 2;
const WORK_BITS: u32 = 4;
/// The bits of the hash that an entry leaves out.
const MIN_INDEX_BITS: u32 = 16;

/// Searches up to this depth use the small part.
const MAX_SMALL_DEPTH: i32 = 13;

/// The table grows late, because a cache miss costs more than the few nodes that a hit saves.
const NODES_PER_BUCKET: u64 = 32;

/// How entries are packed for keys of this type. From the lowest bit: the two bounds, the work
/// that they took, and the hash. Each bound counts inwards from its extreme, so 0 says nothing.
trait Packing: Word {
    const SCORE_BITS: u32 = if Self::LIMBS == 1 { 6 } else { 9 };
    const EXTREME: i32 = 1 << (Self::SCORE_BITS - 1);
    const WORK_SHIFT: u32 = 2 * Self::SCORE_BITS;
    const HASH_MASK: u64 = !0 << (Self::WORK_SHIFT + WORK_BITS);
    const KEY_WORDS: usize = if Self::LIMBS == 1 { 0 } else { Self::LIMBS };
    const SLOT_WORDS: usize = 1 + Self::KEY_WORDS;
    const BUCKET_WORDS: usize = SLOTS * Self::SLOT_WORDS;
}

impl<W: Word> Packing for W {}

#[inline(always)]
fn field(entry: u64, shift: u32, bits: u32) -> u64 {
    entry >> shift & ((1 << bits) - 1)
}

pub struct Table {
    geometry: Geometry,
    /// The small part, then the one that grows.
    words: Zeroed,
    bucket_words: usize,
    index_bits: u32,
    max_index_bits: u32,
    /// Searched since the table was empty.
    nodes: u64,
}

impl Table {
    /// Each part starts at 1 to 8 MiB, and one grows to at most `bytes`.
    pub fn new<W: Word>(geometry: Geometry, bytes: usize) -> Self {
        let buckets = bytes / size_of::<u64>() / W::BUCKET_WORDS;
        let max_index_bits = buckets.max(1 << MIN_INDEX_BITS).ilog2();
        Self {
            geometry,
            words: Zeroed::new(
                (W::BUCKET_WORDS << MIN_INDEX_BITS) + (W::BUCKET_WORDS << max_index_bits),
            ),
            bucket_words: W::BUCKET_WORDS,
            index_bits: MIN_INDEX_BITS,
            max_index_bits,
            nodes: 0,
        }
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    pub fn clear(&mut self) {
        (self.index_bits, self.nodes) = (MIN_INDEX_BITS, 0);
        let words = &mut self.words[..(2 * self.bucket_words) << MIN_INDEX_BITS];
        words.iter_mut().for_each(|word| *word.get_mut() = 0);
    }

    /// How many more nodes it can serve well at this size.
    pub fn room(&self) -> u64 {
        if self.index_bits == self.max_index_bits {
            return u64::MAX;
        }
        (NODES_PER_BUCKET << self.index_bits).saturating_sub(self.nodes)
    }

    /// Counts nodes that were searched, and grows if they used up the room.
    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.room() == 0 {
            self.double();
        }
    }

    /// Splits each bucket in two by the next bit of the hash, the last bucket first.
    fn double(&mut self) {
        let (length, slot_words) = (self.bucket_words, self.bucket_words / SLOTS);
        let next_bit = u64::BITS - 1 - (self.index_bits - MIN_INDEX_BITS);
        let (words, mut old) = (&mut self.words[length << MIN_INDEX_BITS..], vec![0; length]);
        for bucket in (0..1 << self.index_bits).rev() {
            for (copy, word) in old.iter_mut().zip(&mut words[bucket * length..]) {
                *copy = *word.get_mut();
            }
            let halves = &mut words[2 * bucket * length..][..2 * length];
            halves.iter_mut().for_each(|word| *word.get_mut() = 0);
            for (slot, content) in old.chunks_exact(slot_words).enumerate() {
                let start = field(content[0], next_bit, 1) as usize * length + slot * slot_words;
                for (word, &copy) in halves[start..].iter_mut().zip(content) {
                    *word.get_mut() = copy;
                }
            }
        }
        self.index_bits += 1;
    }

    /// The table as it is now, for threads to share.
    pub fn buckets(&self) -> Buckets<'_> {
        Buckets {
            words: &self.words,
            shift: u64::BITS - self.index_bits,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Buckets<'a> {
    words: &'a [AtomicU64],
    shift: u32,
}

impl<'a> Buckets<'a> {
    /// The place of a position that is searched to this depth.
    #[inline(always)]
    pub fn of<W: Word>(self, key: W, depth: i32) -> Bucket<'a, W> {
        let (first, shift) = if depth <= MAX_SMALL_DEPTH {
            (0, u64::BITS - MIN_INDEX_BITS)
        } else {
            (1 << MIN_INDEX_BITS, self.shift)
        };
        let hash = hash(key);
        let start = (first + (hash >> shift) as usize) * W::BUCKET_WORDS;
        Bucket {
            words: &self.words[start..start + W::BUCKET_WORDS],
            tag: hash << MIN_INDEX_BITS & W::HASH_MASK,
            key,
        }
    }
}

/// The place of one position in the table.
#[derive(Clone, Copy)]
pub struct Bucket<'a, W> {
    words: &'a [AtomicU64],
    /// An entry for this position that says nothing.
    tag: u64,
    key: W,
}

impl<W: Word> Bucket<'_, W> {
    #[inline(always)]
    pub fn prefetch(&self) {
        platform::prefetch(&self.words[0]);
    }

    /// Wider than any score, if the position is not there.
    #[inline(always)]
    pub fn get(&self) -> Bounds {
        let (costliest, latest) = (self.read(0), self.read(1));
        let entry = select_unpredictable(costliest != 0, costliest, latest);
        let bound = |shift| field(entry, shift, W::SCORE_BITS) as i32 - W::EXTREME;
        Bounds {
            lower: bound(0),
            upper: -bound(W::SCORE_BITS),
        }
    }

    /// Stores bounds that took so many nodes to find.
    #[inline(always)]
    pub fn put(&self, bounds: Bounds, nodes: u64) {
        let work = u64::from((nodes | 1).ilog2()).min((1 << WORK_BITS) - 1);
        let costlier = field(self.words[0].load(Relaxed), W::WORK_SHIFT, WORK_BITS) > work;
        let slot = usize::from(costlier & (self.read(0) == 0));
        let bound = |score: i32| (score + W::EXTREME) as u64;
        let entry = self.tag
            | work << W::WORK_SHIFT
            | bound(-bounds.upper) << W::SCORE_BITS
            | bound(bounds.lower);
        let words = &self.words[slot * W::SLOT_WORDS..];
        words[0].store(entry, Relaxed);
        for limb in 0..W::KEY_WORDS {
            words[1 + limb].store(self.key.limb(limb) ^ entry, Relaxed);
        }
    }

    /// The entry in a slot, or 0 if it is another position's.
    #[inline(always)]
    fn read(&self, slot: usize) -> u64 {
        let words = &self.words[slot * W::SLOT_WORDS..];
        let entry = words[0].load(Relaxed);
        let matches = entry & W::HASH_MASK == self.tag
            && (0..W::KEY_WORDS)
                .all(|limb| words[1 + limb].load(Relaxed) ^ entry == self.key.limb(limb));
        select_unpredictable(matches, entry, 0)
    }
}

#[cfg(test)]
mod tests {
    use super::super::word::Widest;
    use super::*;

    fn remembers_while_it_grows<W: Word>(geometry: Geometry, depth: i32) {
        let mut table = Table::new::<W>(
            geometry,
            (W::BUCKET_WORDS * size_of::<u64>()) << (MIN_INDEX_BITS + 2),
        );
        let keys = || (0..geometry.bits()).map(W::bit);
        let (bounds, unknown) = (
            Bounds::widest(geometry.cells() as i32),
            table.buckets().of(W::ZERO, depth).get(),
        );
        assert!(unknown.lower < bounds.lower && bounds.upper < unknown.upper);
        keys().for_each(|key| {
            table
                .buckets()
                .of(key, depth)
                .put(bounds, key.first() as u64)
        });
        let known = |table: &Table| {
            keys()
                .filter(|&key| table.buckets().of(key, depth).get() == bounds)
                .count()
        };
        let kept = known(&table);
        assert!(kept * 10 > geometry.bits() * 9);
        for expected in [kept, 0] {
            for _ in 0..2 {
                table.spend(table.room());
                assert_eq!(known(&table), expected);
            }
            assert_eq!(table.room(), u64::MAX);
            table.clear();
        }
    }

    #[test]
    fn the_extreme_scores_are_kept_until_the_table_is_cleared() {
        for depth in [MAX_SMALL_DEPTH, MAX_SMALL_DEPTH + 1] {
            remembers_while_it_grows::<u64>(Geometry::STANDARD, depth);
            remembers_while_it_grows::<Widest>(Geometry::new(20, 20, 4).unwrap(), depth);
        }
    }
}
