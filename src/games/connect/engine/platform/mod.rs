//! Code for particular processors and kernels: all of the engine's `unsafe`.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;

use super::geometry::Geometry;
use super::probe::{self, Search};
use super::word::Word;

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
        #[cfg(target_os = "linux")]
        // SAFETY: the range lies within `words`, and this advice changes no content. A refusal
        // only makes the search slower.
        unsafe {
            use nix::sys::mman::{MmapAdvise, madvise};
            let pages = &words[start..start + count];
            let _ = madvise(
                std::ptr::NonNull::from(pages).cast(),
                size_of_val(pages),
                MmapAdvise::MADV_HUGEPAGE,
            );
        }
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

/// Makes freed large blocks go back to the kernel. Otherwise glibc raises its threshold after the
/// first search, and keeps megabytes of freed cache for every thread that has searched.
pub fn fix_mmap_threshold() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and sets a tuning figure under the allocator's own lock.
    unsafe {
        const LARGE: i32 = 1 << 20;
        nix::libc::mallopt(nix::libc::M_MMAP_THRESHOLD, LARGE);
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
