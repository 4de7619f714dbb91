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
    /// The latest last.
    undone: Vec<Undone<R::Action>>,
}

/// A move that was taken back, with all that followed from it.
struct Undone<Action> {
    /// How many actions came before it.
    count: usize,
    actions: Vec<Action>,
}

impl<R: Rules> Session<R> {
    pub fn new(setup: R::Setup, seed: u64, source: Source) -> Self {
        let rules = R::new(&setup, seed);
        let log = Log {
            game: R::GAME,
            version: R::VERSION,
            seed,
            setup,
            has_undone: false,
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
            undone: Vec::new(),
        };
        for action in log.iter().take(count) {
            session.act(action);
        }
        session.is_changed = false;
        session
    }

    pub fn act(&mut self, action: &R::Action) -> Vec<R::Event> {
        let is_move = self.rules.is_move(action);
        self.has_move |= is_move;
        self.is_changed = true;
        self.log.push(action);
        let events = self.rules.apply(action);
        if is_move && !R::is_refused(&events) {
            self.undone.clear();
        }
        events
    }

    /// Goes back to just before the player's last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        let (mut rules, mut last) = (self.start(), None);
        for (count, action) in self.log.iter().enumerate() {
            let is_move = rules.is_move(action);
            if !R::is_refused(&rules.apply(action)) && is_move {
                last = Some(count);
            }
        }
        let Some(count) = last else {
            return false;
        };
        let actions = self.log.iter().skip(count).cloned().collect();
        self.rewind(count, &[]);
        self.undone.push(Undone { count, actions });
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// False if nothing has been undone since the last move.
    pub fn redo(&mut self) -> bool {
        let undone = self.undone.pop();
        undone
            .inspect(|it| self.rewind(it.count, &it.actions))
            .is_some()
    }

    /// Keeps the first `count` actions, and goes on with `then`.
    fn rewind(&mut self, count: usize, then: &[R::Action]) {
        let mut session = Self::restore(self.start(), &self.log, count, self.source);
        then.iter().for_each(|action| drop(session.act(action)));
        session.log.has_undone = true;
        *self = Self {
            id: self.id,
            is_changed: true,
            undone: std::mem::take(&mut self.undone),
            ..session
        };
    }

    fn start(&self) -> R {
        let Log {
            version,
            setup,
            seed,
            ..
        } = &self.log;
        R::at_version(*version, setup, *seed).expect("the session began under this version")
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

    /// An undo changes it, so that the entry and recording from before the undo are not replaced.
    pub fn id(&self) -> u64 {
        if self.log.has_undone {
            !self.id
        } else {
            self.id
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.log.actions.is_empty() || self.log.has_undone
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
