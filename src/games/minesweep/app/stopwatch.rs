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

    pub fn next_tick(self) -> Option<Instant> {
        match self {
            Self::Stopped(_) => None,
            Self::Running(start) => Some(start + SECOND),
        }
    }

    /// Counts a whole second, if one has passed.
    pub fn take_second(&mut self, now: Instant) -> bool {
        let due = self.next_tick().filter(|&due| due <= now);
        due.inspect(|&due| *self = Self::Running(due)).is_some()
    }
}
