//! Keeps the game's seconds in step with real time, across pauses.

use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub enum Stopwatch {
    /// This far into a second.
    Stopped(Duration),
    /// The present second began then.
    Running(Instant),
    /// Stopped since a moment that may be long past. It runs again from the next tick.
    Held { part: Duration, since: Instant },
}

impl Stopwatch {
    pub fn run(&mut self, should_run: bool, now: Instant) {
        *self = match *self {
            Self::Stopped(part) if should_run => Self::Running(now - part),
            Self::Running(_) | Self::Held { .. } if !should_run => Self::Stopped(self.part(now)),
            same => same,
        };
    }

    /// Leaves out the work that began at `now`, however long it takes.
    pub fn hold(&mut self, now: Instant) {
        *self = Self::Held {
            part: self.part(now),
            since: now,
        };
    }

    /// How much has passed since the last whole second was counted.
    pub fn part(self, now: Instant) -> Duration {
        match self {
            Self::Stopped(part) | Self::Held { part, .. } => part,
            Self::Running(start) => now.saturating_duration_since(start),
        }
    }

    pub fn next_tick(self) -> Option<Instant> {
        match self {
            Self::Stopped(_) => None,
            Self::Running(start) => Some(start + SECOND),
            Self::Held { since, .. } => Some(since),
        }
    }

    /// True if this tick completes a second.
    pub fn tick(&mut self, now: Instant) -> bool {
        let was_running = matches!(self, Self::Running(_));
        *self = match *self {
            Self::Running(start) => Self::Running(start + SECOND),
            Self::Held { part, .. } => Self::Running(now - part),
            stopped => stopped,
        };
        was_running
    }
}
