//! Turns a program's pace into deadlines.

use std::time::{Duration, Instant};

use super::{Pace, Tick};

/// Each deadline follows from the one before and not from when we woke, so no error builds up.
#[derive(Debug)]
pub struct Clock {
    pace: Pace,
    deadline: Option<Instant>,
}

impl Clock {
    pub fn new() -> Self {
        Self {
            pace: Pace::Idle,
            deadline: None,
        }
    }

    pub fn set_pace(&mut self, pace: Pace, now: Instant) {
        if std::mem::replace(&mut self.pace, pace) != pace || self.deadline.is_none() {
            self.deadline = match pace {
                Pace::Idle => None,
                Pace::Every(period) => Some(now + period),
                Pace::At(time) => Some(time),
            };
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn period(&self) -> Option<Duration> {
        match self.pace {
            Pace::Every(period) => Some(period),
            Pace::Idle | Pace::At(_) => None,
        }
    }

    /// The tick that is due, if one is.
    pub fn tick(&mut self, now: Instant) -> Option<Tick> {
        let due = self.deadline.take_if(|deadline| *deadline <= now)?;
        let Pace::Every(period) = self.pace else {
            return Some(Tick::OnTime);
        };
        // A frame that starts in the second half of its period leaves the next no room to catch up.
        let is_late = now - due > period / 2;
        self.deadline = Some(if is_late { now } else { due } + period);
        Some(if is_late { Tick::Late } else { Tick::OnTime })
    }
}

/// How the loop waits for a deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Sleep,
    /// The system's timer has fired early by up to this much, so the end of each wait is spun.
    SleepThenSpin(Duration),
    Spin,
}

impl Timer {
    /// A timer that is out by less than this is not worth a warning.
    const TOLERANCE: Duration = Duration::from_millis(1);

    /// How long to sleep for, with `remaining` to go.
    pub fn sleep_for(self, remaining: Duration) -> Duration {
        match self {
            Self::Sleep => remaining,
            Self::SleepThenSpin(margin) => remaining.saturating_sub(margin),
            Self::Spin => Duration::ZERO,
        }
    }

    /// Takes note of a sleep that ran out. True the first time that one has been too short.
    pub fn slept(&mut self, asked: Duration, slept: Duration) -> bool {
        let early = asked.saturating_sub(slept);
        let is_first = *self == Self::Sleep && early > Self::TOLERANCE;
        if is_first {
            *self = Self::SleepThenSpin(early);
        }
        is_first
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    #[test]
    fn waking_late_does_not_shift_the_beat_and_a_missed_beat_is_not_made_up() {
        let (start, mut clock) = (Instant::now(), Clock::new());
        clock.set_pace(Pace::Every(ms(40)), start);
        assert_eq!(clock.tick(start + ms(39)), None);
        assert_eq!(clock.tick(start + ms(43)), Some(Tick::OnTime));
        clock.set_pace(Pace::Every(ms(40)), start + ms(44));
        assert_eq!(clock.deadline(), Some(start + ms(80)));
        assert_eq!(clock.tick(start + ms(500)), Some(Tick::Late));
        assert_eq!(clock.deadline(), Some(start + ms(540)));
    }

    #[test]
    fn an_early_timer_is_reported_once_and_then_allowed_for() {
        let mut timer = Timer::Sleep;
        assert!(!timer.slept(ms(37), ms(38)));
        assert!(timer.slept(ms(37), ms(30)));
        assert!(!timer.slept(ms(30), ms(23)));
        assert_eq!(timer.sleep_for(ms(37)), ms(30));
    }
}
