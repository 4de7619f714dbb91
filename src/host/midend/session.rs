//! One game's rules, with the log of all that has happened to them.

use std::io;

use super::recording::{Log, LogOf};
use crate::base::{Rng, Rules};

/// Where a game came from, which decides what is kept of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A person's game, resumed or not. Only these are saved and entered in tables.
    Live,
    /// A person's game from `-seed`, or played on from a replay.
    Practice,
    /// Played by the computer, or run under `-frames` or `-screenshot`.
    Automatic,
}

/// Every action passes through here on its way to the rules, so none escapes the log.
pub struct Session<R: Rules> {
    rules: R,
    log: LogOf<R>,
    source: Source,
    /// Tells this game from others across resumes. A live game's is its seed.
    id: u64,
    has_move: bool,
    /// Whether anything has happened since it was started or loaded.
    is_changed: bool,
}

impl<R: Rules> Session<R> {
    pub fn new(setup: R::Setup, seed: u64, source: Source) -> Self {
        let rules = R::new(&setup, seed);
        let log = Log {
            game: R::GAME,
            version: R::VERSION,
            seed,
            setup,
            actions: Vec::new(),
        };
        Self::restore(rules, &log, 0, source)
    }

    /// The game after the first `count` actions of `log`, which begins at `start`.
    pub fn restore(start: R, log: &LogOf<R>, count: usize, source: Source) -> Self {
        let mut session = Self {
            rules: start,
            log: Log {
                setup: log.setup.clone(),
                actions: Vec::new(),
                ..*log
            },
            source,
            id: match source {
                Source::Live => log.seed,
                Source::Practice | Source::Automatic => Rng::fresh_seed(),
            },
            has_move: false,
            is_changed: false,
        };
        for action in log.iter().take(count) {
            session.act(action);
        }
        session.is_changed = false;
        session
    }

    pub fn act(&mut self, action: &R::Action) -> Vec<R::Event> {
        self.has_move = self.has_move || self.rules.is_move(action);
        self.is_changed = true;
        self.log.push(action);
        self.rules.apply(action)
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Lets a test set up a position.
    #[cfg(test)]
    pub fn rules_mut(&mut self) -> &mut R {
        &mut self.rules
    }

    pub fn log(&self) -> &LogOf<R> {
        &self.log
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn has_begun(&self) -> bool {
        !self.log.actions.is_empty()
    }

    /// Whether the player has done anything in it.
    pub fn has_move(&self) -> bool {
        self.has_move
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// Makes the recording of the game so far. The work is in calling the result, on any thread.
    pub fn recorder(&self) -> impl FnOnce() -> io::Result<Vec<u8>> + Send + use<R> {
        let (log, outcome) = (self.log.clone(), self.rules.outcome());
        move || log.to_bytes(outcome)
    }
}
