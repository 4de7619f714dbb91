//! Turns time and held keys into actions.
//!
//! Most ticks change nothing, so the program sleeps through them and applies them in one go when
//! something is about to move or a key arrives.

use std::time::{Duration, Instant};

use super::{Midend, play_sound};
use crate::games::tetris::rules::{Action, Side, TICK, Tetris};
use crate::games::tetris::settings::Repeat;

/// Time lost beyond this, to a stopped process or a stalled display, is not played.
const MAX_LAG: Duration = Duration::from_millis(100);

/// A sideways key that is down.
#[derive(Clone, Copy)]
struct HeldKey {
    code: u8,
    side: Side,
    repeats_at: Instant,
}

pub struct Clock {
    repeat: Option<Repeat>,
    /// `None` while the clock stands.
    next_tick: Option<Instant>,
    /// The last of them is the one that repeats.
    held: Vec<HeldKey>,
}

impl Clock {
    pub fn new(repeat: Option<Repeat>) -> Self {
        Self {
            repeat,
            next_tick: None,
            held: Vec::new(),
        }
    }

    pub fn start(&mut self, now: Instant) {
        self.next_tick = Some(now + TICK);
    }

    /// Forgets the keys too.
    pub fn stop(&mut self) {
        self.next_tick = None;
        self.held.clear();
    }

    /// When something will next move by itself.
    pub fn next_change(&self, game: &Tetris) -> Option<Instant> {
        let fall = self.next_tick? + TICK * (game.ticks_to_change()? - 1);
        Some((self.held.last()).map_or(fall, |key| key.repeats_at.min(fall)))
    }

    /// Applies the ticks and repeats that are due, in their order.
    pub fn catch_up(&mut self, midend: &mut Midend) {
        let now = midend.now();
        let (Some(next_tick), Some(due)) = (self.next_tick, self.next_change(midend.rules()))
        else {
            return;
        };
        let lost = Some(now - due)
            .filter(|&lag| lag > MAX_LAG)
            .unwrap_or_default();
        let mut next_tick = next_tick + lost;
        self.held.iter_mut().for_each(|key| key.repeats_at += lost);
        while next_tick <= now {
            self.repeat_until(next_tick, midend);
            act(Action::Tick, midend);
            next_tick += TICK;
        }
        self.repeat_until(now, midend);
        self.next_tick = Some(next_tick);
    }

    fn repeat_until(&mut self, time: Instant, midend: &mut Midend) {
        while let Some(repeat) = self.repeat
            && let Some(key) = self.held.last_mut().filter(|key| key.repeats_at <= time)
        {
            key.repeats_at += repeat.interval;
            act(Action::Shift(key.side), midend);
        }
    }

    /// A fresh press of a sideways key.
    pub fn hold(&mut self, code: u8, side: Side, now: Instant) {
        self.held.extend(self.repeat.map(|repeat| HeldKey {
            code,
            side,
            repeats_at: now + repeat.delay,
        }));
    }

    pub fn release(&mut self, code: u8, now: Instant) {
        let was_repeating = self.held.last().is_some_and(|key| key.code == code);
        self.held.retain(|key| key.code != code);
        if let (true, Some(other), Some(repeat)) =
            (was_repeating, self.held.last_mut(), self.repeat)
        {
            other.repeats_at = now + repeat.delay;
        }
    }
}

fn act(action: Action, midend: &mut Midend) {
    let events = midend.act(&action);
    play_sound(&events, midend);
}
