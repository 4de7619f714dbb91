//! Code for particular processors: all of the engine's `unsafe`.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;

use super::geometry::Geometry;
use super::probe::{self, Search};
use super::word::Word;
use crate::base::os;

const HUGE_PAGE_WORDS: usize = (2 << 20) / size_of::<u64>();

/// Zeroed memory that is not resident until touched, on huge pages where the kernel has them.
pub struct Zeroed {
    words: Box<[AtomicU64]>,
    /// The words before this one are left unused, as they do not fill a huge page.
    start: usize,
}

impl Zeroed {
    /// At least `count` words.
    pub fn new(count: usize) -> Self {
        let count = count.next_multiple_of(HUGE_PAGE_WORDS);
        // SAFETY: all zeros is a valid `AtomicU64`.
        let words: Box<[AtomicU64]> =
            unsafe { Box::new_zeroed_slice(count + HUGE_PAGE_WORDS).assume_init() };
        let start = (words.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % HUGE_PAGE_WORDS;
        os::advise_huge_pages(&words[start..start + count]);
        Self { words, start }
    }
}

impl Deref for Zeroed {
    type Target = [AtomicU64];

    fn deref(&self) -> &[AtomicU64] {
        &self.words[self.start..]
    }
}

impl DerefMut for Zeroed {
    fn deref_mut(&mut self) -> &mut [AtomicU64] {
        &mut self.words[self.start..]
    }
}

/// Starts to load a word into the cache.
#[inline(always)]
pub fn prefetch(word: &AtomicU64) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it has no visible effect.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(word.as_ptr().cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = word;
}

/// The search that is compiled for the widest vectors that suit this board and processor.
pub fn fastest_search<W: Word>(geometry: Geometry) -> Search<W> {
    #[cfg(target_arch = "x86_64")]
    if let Some(search) = avx2::search(geometry) {
        return search;
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = geometry;
    probe::search::<W, W>
}
