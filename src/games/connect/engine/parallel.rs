//! Searching on several threads. The solver follows Weill's ABDADA: all threads search the same
//! tree, and each puts off a move that another is searching.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::word::{Word, hash};

const SLOT_BITS: u32 = 10;

/// The positions that some thread is searching. A wrong answer only costs time.
pub struct BusyPositions {
    slots: [AtomicU32; 1 << SLOT_BITS],
}

/// Marks its position as busy until it is dropped.
pub struct BusyGuard<'a>(&'a AtomicU32);

impl BusyPositions {
    pub fn new() -> Self {
        Self {
            slots: [const { AtomicU32::new(0) }; _],
        }
    }

    pub fn contains<W: Word>(&self, key: W) -> bool {
        let (slot, tag) = self.slot(key);
        slot.load(Relaxed) == tag
    }

    pub fn enter<W: Word>(&self, key: W) -> BusyGuard<'_> {
        let (slot, tag) = self.slot(key);
        slot.store(tag, Relaxed);
        BusyGuard(slot)
    }

    fn slot<W: Word>(&self, key: W) -> (&AtomicU32, u32) {
        let tag = (hash(key) >> u32::BITS) as u32 | 1;
        (&self.slots[(tag >> (u32::BITS - SLOT_BITS)) as usize], tag)
    }
}

impl Drop for BusyGuard<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// As much as the main thread's: a search can go 400 moves deep.
const STACK_BYTES: usize = 8 << 20;

/// Runs `work` on every worker at once, the first on this thread. Where the system refuses a
/// thread, that worker is left out.
pub fn in_parallel<T: Send, R: Send>(
    workers: &mut [T],
    work: impl Fn(&mut T) -> R + Sync,
) -> Vec<R> {
    let Some((first, others)) = workers.split_first_mut() else {
        return Vec::new();
    };
    std::thread::scope(|scope| {
        let spawn = |worker| {
            std::thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, || work(worker))
                .ok()
        };
        let threads: Vec<_> = others.iter_mut().filter_map(spawn).collect();
        let mut results = vec![work(first)];
        for thread in threads {
            results.push(
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        results
    })
}
