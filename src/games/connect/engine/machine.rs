//! The solver's dealings with the processor and the kernel: all of the engine's `unsafe`.
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

use nix::sys::mman::{MmapAdvise, madvise};

/// Zeros that cost nothing until they are touched, on huge pages where the kernel has them.
pub fn zeroed_words(count: usize) -> Box<[AtomicU64]> {
    const HUGE_PAGE: usize = 2 << 20;
    // SAFETY: all zeros is a valid `AtomicU64`.
    let words: Box<[AtomicU64]> = unsafe { Box::new_zeroed_slice(count).assume_init() };
    let aligned = words
        .get(words.as_ptr().align_offset(HUGE_PAGE)..)
        .unwrap_or_default();
    let length = size_of_val(aligned) / HUGE_PAGE * HUGE_PAGE;
    #[cfg(target_os = "linux")]
    // SAFETY: the range lies within `words`, and this advice changes no content. A refusal only
    // makes the search slower.
    let _ = unsafe {
        madvise(
            NonNull::from(aligned).cast(),
            length,
            MmapAdvise::MADV_HUGEPAGE,
        )
    };
    words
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
