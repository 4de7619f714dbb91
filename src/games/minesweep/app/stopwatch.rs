//! Keeps the game's seconds in step with real time, across pauses.

use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub enum Stopwatch {
    /// This far into a second.
    Stopped(Duration),
    /// The present second began then.
    Running(Instant),
}

impl Stopwatch {
    pub const ZERO: Self = Self::Stopped(Duration::ZERO);

    pub fn run(&mut self, should_run: bool, now: Instant) {
        *self = match *self {
            Self::Stopped(part) if should_run => Self::Running(now - part),
            Self::Running(_) if !should_run => Self::Stopped(self.part(now)),
            same => same,
        };
    }

    /// How much has passed since the last whole second was counted.
    pub fn part(self, now: Instant) -> Duration {
        match self {
            Self::Stopped(part) => part,
            Self::Running(start) => now.saturating_duration_since(start),
        }
    }

    pub fn next_second(self) -> Option<Instant> {
        match self {
            Self::Stopped(_) => None,
            Self::Running(start) => Some(start + SECOND),
        }
    }

    pub fn count_second(&mut self) {
        *self = self.next_second().map_or(*self, Self::Running);
    }
}
