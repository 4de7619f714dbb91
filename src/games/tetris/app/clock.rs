//! Turns time and held keys into actions.
//!
//! Most ticks change nothing, so the program sleeps through them and applies them in one go when
//! something is about to move or a key arrives.

use std::time::{Duration, Instant};

use super::{Midend, play_sound};
use crate::games::tetris::rules::{Action, Side, TICK, Tetris};
use crate::games::tetris::settings::Repeat;
use crate::games::tetris::view;
use crate::host::midend::Phase;

/// Time lost beyond this, to a stopped process or a stalled display, is not played.
const MAX_LAG: Duration = Duration::from_millis(100);

/// A sideways key that is down.
#[derive(Clone, Copy)]
struct HeldKey {
    code: u8,
    side: Side,
    /// `None` once a key that goes to the wall has begun to.
    repeats_at: Option<Instant>,
}

#[derive(Default)]
pub struct Clock {
    pub repeat: Option<Repeat>,
    /// `None` while the clock stands.
    next_tick: Option<Instant>,
    /// The last of them is the one that repeats.
    held: Vec<HeldKey>,
}

impl Clock {
    pub fn start(&mut self, now: Instant) {
        self.next_tick = Some(now + TICK);
    }

    /// Forgets the keys too.
    pub fn stop(&mut self) {
        self.next_tick = None;
        self.held.clear();
    }

    /// When the picture will next change by itself.
    pub fn next_change(&self, game: &Tetris) -> Option<Instant> {
        let ticks = game.ticks_to_change()?;
        let ticks = view::ticks_to_frame(game).map_or(ticks, |frame| frame.min(ticks));
        let tick = self.next_tick? + TICK * (ticks - 1);
        let repeat = self.held.last().and_then(|key| key.repeats_at);
        Some(repeat.map_or(tick, |repeat| repeat.min(tick)))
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
        for time in self.held.iter_mut().flat_map(|key| &mut key.repeats_at) {
            *time += lost;
        }
        while next_tick <= now {
            self.repeat_until(next_tick, midend);
            act(Action::Tick, midend);
            next_tick += TICK;
        }
        self.repeat_until(now, midend);
        self.next_tick = Some(next_tick);
    }

    fn repeat_until(&mut self, time: Instant, midend: &mut Midend) {
        let (Some(repeat), Some(key)) = (self.repeat, self.held.last_mut()) else {
            return;
        };
        while let Some(due) = key.repeats_at.filter(|&due| due <= time) {
            key.repeats_at = (!repeat.interval.is_zero()).then(|| due + repeat.interval);
            shift(key.side, midend);
        }
        while key.repeats_at.is_none() && shift(key.side, midend) {}
    }

    /// A fresh press of a sideways key.
    pub fn hold(&mut self, code: u8, side: Side, now: Instant) {
        self.held.extend(self.repeat.map(|repeat| HeldKey {
            code,
            side,
            repeats_at: Some(now + repeat.delay),
        }));
    }

    pub fn release(&mut self, code: u8, now: Instant) {
        let was_repeating = self.held.last().is_some_and(|key| key.code == code);
        self.held.retain(|key| key.code != code);
        if let (true, Some(other), Some(repeat)) =
            (was_repeating, self.held.last_mut(), self.repeat)
        {
            other.repeats_at = Some(now + repeat.delay);
        }
    }
}

fn act(action: Action, midend: &mut Midend) {
    let events = midend.act(&action);
    play_sound(&events, midend);
}

/// False if the piece is against something, in which case nothing is logged.
fn shift(side: Side, midend: &mut Midend) -> bool {
    let can_shift = midend.rules().can_shift(side) && midend.phase() != Phase::Watching;
    if can_shift {
        act(Action::Shift(side), midend);
    }
    can_shift
}
