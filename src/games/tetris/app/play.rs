//! One game against the wall clock: turns time and held keys into actions.
//!
//! Most ticks change nothing, so the program sleeps through them and applies them in one go when
//! something is about to move or a key arrives.

use std::time::{Duration, Instant};

use crate::games::tetris::rules::{Action, Event, Setup, Side, TICK, Tetris};
use crate::games::tetris::settings::{Function, Repeat};
use crate::host::{Pace, Session};

/// Time lost beyond this, to a stopped process or a stalled display, is not played.
const MAX_LAG: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Wake only when something moves.
    Sparse,
    /// Wake for every tick, so that `-frames` counts them exactly.
    Counted,
}

/// A sideways key that is down.
#[derive(Clone, Copy)]
struct HeldKey {
    code: u8,
    side: Side,
    repeats_at: Instant,
}

pub struct Play {
    session: Session<Tetris>,
    timing: Timing,
    repeat: Option<Repeat>,
    /// When the next tick is due. `None` while the clock stands.
    next_tick: Option<Instant>,
    /// Some time in the past.
    created: Instant,
    /// The last of them is the one that repeats.
    held: Vec<HeldKey>,
    events: Vec<Event>,
}

impl Play {
    pub fn new(session: Session<Tetris>, timing: Timing, repeat: Option<Repeat>) -> Self {
        Self {
            session,
            timing,
            repeat,
            next_tick: None,
            created: Instant::now(),
            held: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session<Tetris> {
        &self.session
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    pub fn rules(&self) -> &Tetris {
        self.session.rules()
    }

    pub fn setup(&self) -> &Setup {
        self.session.setup()
    }

    /// Whether the game is over, or its recording has run out.
    pub fn is_finished(&self) -> bool {
        self.rules().is_over()
            || (self.session.is_replay() && self.session.next_recorded().is_none())
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn restart(&mut self, setup: Setup) {
        self.stop();
        self.session.restart(setup);
    }

    /// Stops the clock and forgets the keys. Any later call with a time starts it again.
    pub fn stop(&mut self) {
        self.next_tick = None;
        self.held.clear();
        self.let_go();
    }

    pub fn pace(&self) -> Pace {
        if self.has_beat() {
            Pace::Every(TICK)
        } else {
            Pace::At(self.next_change().unwrap_or(self.created))
        }
    }

    fn has_beat(&self) -> bool {
        self.timing == Timing::Counted || self.session.is_replay()
    }

    fn next_change(&self) -> Option<Instant> {
        let fall = self.next_tick? + TICK * (self.rules().ticks_to_change()? - 1);
        Some(
            self.held
                .last()
                .map_or(fall, |key| key.repeats_at.min(fall)),
        )
    }

    /// The time that [`pace`](Self::pace) asked for has come.
    pub fn wake(&mut self, now: Instant) {
        if self.session.is_replay() {
            while let Some((action, events)) = self.session.step() {
                self.events.extend(events);
                if action == Action::Tick {
                    break;
                }
            }
        } else if self.timing == Timing::Counted {
            self.act(Action::Tick);
        }
        self.catch_up(now);
    }

    /// Applies the ticks and repeats that were due by `now`, in their order.
    pub fn catch_up(&mut self, now: Instant) {
        let lag = self
            .next_change()
            .map(|due| now.saturating_duration_since(due));
        let lost = lag.filter(|&lag| lag > MAX_LAG).unwrap_or_default();
        let mut next_tick = self.next_tick.unwrap_or(now + TICK) + lost;
        self.held.iter_mut().for_each(|key| key.repeats_at += lost);
        while next_tick <= now {
            self.repeat_until(next_tick);
            if !self.has_beat() {
                self.act(Action::Tick);
            }
            next_tick += TICK;
        }
        self.repeat_until(now);
        self.next_tick = Some(next_tick);
    }

    fn repeat_until(&mut self, time: Instant) {
        while let Some(repeat) = self.repeat
            && let Some(key) = self.held.last_mut().filter(|key| key.repeats_at <= time)
        {
            key.repeats_at += repeat.interval;
            let side = key.side;
            self.act(Action::Shift(side));
        }
    }

    /// A fresh press of the key with this code.
    pub fn press(&mut self, function: Function, code: u8, now: Instant) {
        if let (Function::Shift(side), Some(repeat)) = (function, self.repeat) {
            self.held.push(HeldKey {
                code,
                side,
                repeats_at: now + repeat.delay,
            });
        }
        self.act(match function {
            Function::Shift(side) => Action::Shift(side),
            Function::Turn(side) => Action::Turn(side),
            Function::PullDown => Action::PullDown,
            Function::Drop => Action::Drop,
            Function::Hold => Action::Hold,
            Function::Press(_) | Function::Quit => return,
        });
    }

    pub fn release(&mut self, function: Option<Function>, code: u8, now: Instant) {
        let was_repeating = self.held.last().is_some_and(|key| key.code == code);
        self.held.retain(|key| key.code != code);
        if let (true, Some(other), Some(repeat)) =
            (was_repeating, self.held.last_mut(), self.repeat)
        {
            other.repeats_at = now + repeat.delay;
        }
        // In the original, letting go of any key ends a pull-down.
        if function == Some(Function::PullDown) || !self.rules().is_modern() {
            self.let_go();
        }
    }

    fn let_go(&mut self) {
        if self.rules().is_pulled() {
            self.act(Action::LetGo);
        }
    }

    fn act(&mut self, action: Action) {
        self.events.extend(self.session.act(action));
    }
}
