//! A recording that can be played to any point, forwards or back.

use std::time::Duration;

use super::recording::{LogOf, Recorded};
use super::session::{Session, Source};
use super::{Action, Event, Game};
use crate::base::Rules;

/// A seek plays on from the nearest copy of the game. More copies would cost memory for no gain.
const MAX_CHECKPOINTS: usize = 64;
const MIN_CHECKPOINT_SPACING: usize = 64;

/// The game after some of its actions.
#[derive(Clone)]
struct Position<R> {
    rules: R,
    /// The actions applied.
    count: usize,
    /// The next action: its index in the log, and how many of its repeats have been applied.
    next: (usize, u32),
    time: Duration,
}

pub struct Timeline<G: Game> {
    log: LogOf<G::Rules>,
    /// The first is the start.
    checkpoints: Vec<Position<G::Rules>>,
    position: Position<G::Rules>,
    length: Duration,
}

impl<G: Game> Timeline<G> {
    pub fn new(Recorded { start, log, .. }: Recorded<G::Rules>) -> Self {
        let spacing = (log.action_count() as usize / MAX_CHECKPOINTS).max(MIN_CHECKPOINT_SPACING);
        let position = Position {
            rules: start,
            count: 0,
            next: (0, 0),
            time: Duration::ZERO,
        };
        let mut timeline = Self {
            log,
            checkpoints: vec![position.clone()],
            position,
            length: Duration::ZERO,
        };
        while timeline.advance().is_some() {
            if timeline.position.count.is_multiple_of(spacing) {
                timeline.checkpoints.push(timeline.position.clone());
            }
        }
        timeline.length = timeline.position.time;
        timeline.position = timeline.checkpoints[0].clone();
        timeline
    }

    pub fn rules(&self) -> &G::Rules {
        &self.position.rules
    }

    pub fn time(&self) -> Duration {
        self.position.time
    }

    pub fn length(&self) -> Duration {
        self.length
    }

    fn next_action(&self) -> Option<&Action<G>> {
        self.log.actions.get(self.position.next.0).map(|it| &it.1)
    }

    /// The time before the next action is seen. `None` at the end.
    pub fn wait(&self) -> Option<Duration> {
        Some(G::watch_time(self.rules(), self.next_action()?))
    }

    /// Applies the next action.
    pub fn advance(&mut self) -> Option<(Action<G>, Vec<Event<G>>)> {
        let wait = self.wait()?;
        let position = &mut self.position;
        let (index, done) = position.next;
        let (times, action) = &self.log.actions[index];
        position.next = if done + 1 < *times {
            (index, done + 1)
        } else {
            (index + 1, 0)
        };
        position.count += 1;
        position.time = position.time.saturating_add(wait);
        Some((action.clone(), position.rules.apply(action)))
    }

    /// Goes to the last checkpoint that `is_before` accepts, or else to the start.
    fn rewind(&mut self, is_before: impl Fn(&Position<G::Rules>) -> bool) {
        let index = self.checkpoints.iter().rposition(is_before);
        self.position = self.checkpoints[index.unwrap_or(0)].clone();
    }

    pub fn seek(&mut self, time: Duration) {
        self.rewind(|checkpoint| checkpoint.time < time);
        while !time.is_zero() && self.wait().is_some_and(|wait| self.time() + wait <= time) {
            self.advance();
        }
    }

    /// Goes on until the picture has changed. False if the recording ends first.
    pub fn step_forward(&mut self) -> bool {
        while let Some(action) = self.next_action() {
            let is_visible = G::is_visible(self.rules(), action);
            self.advance();
            if is_visible {
                return true;
            }
        }
        false
    }

    /// Goes back to the picture before this one.
    pub fn step_back(&mut self) {
        let now = self.position.count;
        let target = self.last_step_before(now + 1);
        let target = self.last_step_before(target);
        self.rewind(|checkpoint| checkpoint.count <= target);
        while self.position.count < target {
            self.advance();
        }
    }

    /// The count of actions at the last change of picture that is below `limit`, or else 0.
    fn last_step_before(&mut self, limit: usize) -> usize {
        let mut from = limit.saturating_sub(1);
        while from > 0 {
            self.rewind(|checkpoint| checkpoint.count < from);
            let (start, mut found) = (self.position.count, None);
            while self.step_forward() && self.position.count <= from {
                found = Some(self.position.count);
            }
            match found {
                Some(count) => return count,
                None => from = start,
            }
        }
        0
    }

    /// The game so far, for a person to go on with.
    pub fn branch(&self, source: Source) -> Session<G::Rules> {
        let start = self.checkpoints[0].rules.clone();
        Session::restore(start, &self.log, self.position.count, source)
    }
}
