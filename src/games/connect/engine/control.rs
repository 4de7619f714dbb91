//! Watching and stopping a search from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::time::{Duration, Instant};

/// The handle of one search. Share it through an `Arc`.
#[derive(Debug)]
pub struct Control {
    started: Instant,
    time_limit: Option<Duration>,
    node_limit: u64,
    cancelled: AtomicBool,
    nodes: AtomicU64,
    depth: AtomicU32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The look-ahead that is complete.
    pub depth: u32,
    /// Positions searched.
    pub nodes: u64,
    /// How much of the time limit has gone, from 0 to 100.
    pub percent: u8,
}

impl Control {
    /// The time limit for a move, which leaves a margin for answering within two seconds.
    pub const MOVE_TIME: Duration = Duration::from_millis(1800);

    /// The time limit runs from now.
    pub fn new(time_limit: Option<Duration>) -> Self {
        Self {
            started: Instant::now(),
            time_limit,
            node_limit: u64::MAX,
            cancelled: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
            depth: AtomicU32::new(0),
        }
    }

    /// A limit that is the same on every machine.
    #[cfg(test)]
    pub(super) fn with_node_limit(node_limit: u64) -> Self {
        Self {
            node_limit,
            ..Self::new(None)
        }
    }

    /// Makes the search return what it has, within a few milliseconds.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn progress(&self) -> Progress {
        let share = |limit| self.started.elapsed().div_duration_f32(limit).min(1.0);
        Progress {
            depth: self.depth.load(Relaxed),
            nodes: self.nodes.load(Relaxed),
            percent: (100.0 * self.time_limit.map_or(0.0, share)) as u8,
        }
    }

    pub(super) fn budget(&self) -> Budget<'_> {
        Budget {
            control: self,
            deadline: self
                .time_limit
                .and_then(|limit| self.started.checked_add(limit)),
            last_node: self.node_limit,
        }
    }
}

/// A search ran out of its [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// What one stage of a search may spend.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    control: &'a Control,
    deadline: Option<Instant>,
    last_node: u64,
}

impl Budget<'_> {
    /// A part of the time that is left.
    pub fn divided_by(self, parts: u32) -> Self {
        let now = Instant::now();
        let deadline = self
            .deadline
            .map(|end| now + end.saturating_duration_since(now) / parts);
        Self { deadline, ..self }
    }

    /// Searched so far, in all stages.
    pub fn nodes(&self) -> u64 {
        self.control.nodes.load(Relaxed)
    }

    pub fn at_most(self, nodes: u64) -> Self {
        let last_node = self.nodes().saturating_add(nodes);
        Self {
            last_node: last_node.min(self.last_node),
            ..self
        }
    }

    pub fn check(&self) -> Result<(), Stopped> {
        let spent = self.control.cancelled.load(Relaxed)
            || self.nodes() >= self.last_node
            || self.deadline.is_some_and(|end| Instant::now() >= end);
        if spent { Err(Stopped) } else { Ok(()) }
    }

    pub fn reached_depth(&self, depth: u32) {
        self.control.depth.store(depth, Relaxed);
    }
}

/// One thread's count of nodes, which consults the budget now and then.
pub struct NodeCounter<'a> {
    budget: Budget<'a>,
    /// Set when another thread has found the answer.
    answered: Option<&'a AtomicBool>,
    nodes: u64,
}

impl<'a> NodeCounter<'a> {
    /// About a millisecond on the largest board.
    const INTERVAL: u64 = 256;

    pub fn new(budget: Budget<'a>, answered: Option<&'a AtomicBool>) -> Self {
        Self {
            budget,
            answered,
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::INTERVAL) {
            self.report()
        } else {
            Ok(())
        }
    }

    #[cold]
    fn report(&self) -> Result<(), Stopped> {
        self.budget.control.nodes.fetch_add(Self::INTERVAL, Relaxed);
        if self.answered.is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stopped);
        }
        self.budget.check()
    }
}

impl Drop for NodeCounter<'_> {
    fn drop(&mut self) {
        self.budget
            .control
            .nodes
            .fetch_add(self.nodes % Self::INTERVAL, Relaxed);
    }
}
