//! One game's rules, played live or from a recording.

use std::path::PathBuf;

use super::Recording;
use super::recording::Log;
use crate::base::{Failure, Result, Rng, Rules, files, report};

/// `-seed`, `-record` and `-replay`.
#[derive(Clone, Debug, Default)]
pub struct SessionOptions {
    pub seed: Option<u64>,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
}

/// Every action passes through here on its way to the rules, so none escapes the recording.
pub struct Session<R: Rules> {
    rules: R,
    /// The actions are kept only under `-record`.
    log: Log<R>,
    options: SessionOptions,
    /// Under `-replay`, what is still to come, last first.
    script: Option<Vec<(u32, R::Action)>>,
    played: bool,
}

impl<R: Rules> Session<R> {
    /// Starts a game from `setup`, or under `-replay` from the recording's own.
    pub fn start(options: &SessionOptions, setup: R::Setup) -> Result<Self> {
        if let Some(path) = &options.replay {
            return Ok(Self::watch(
                Recording::read(path)?.log()?.0,
                options.clone(),
            ));
        }
        if let Some(path) = &options.record {
            // Found out now, and not after the game of a lifetime.
            files::check_replaceable(path).map_err(|error| Failure::in_file(path, error))?;
        }
        Ok(Self::new(
            setup,
            options.seed.unwrap_or_else(Rng::fresh_seed),
            options.clone(),
        ))
    }

    fn new(setup: R::Setup, seed: u64, options: SessionOptions) -> Self {
        let log = Log {
            seed,
            setup,
            actions: Vec::new(),
        };
        Self {
            rules: R::new(&log.setup, seed),
            log,
            options,
            script: None,
            played: false,
        }
    }

    fn watch(log: Log<R>, options: SessionOptions) -> Self {
        let mut script = log.actions;
        script.retain(|(times, _)| *times > 0);
        script.reverse();
        Self {
            script: Some(script),
            ..Self::new(log.setup, log.seed, options)
        }
    }

    /// Saves the recording and starts the next game, which is live even after a replay. Under
    /// `-seed`, a game that was played gives the next its seed; an untouched one keeps it.
    pub fn restart(&mut self, setup: R::Setup) {
        self.save().unwrap_or_else(report::warn);
        let seed = match self.options.seed {
            Some(_) if self.played => Rng::new(self.log.seed).next_u64(),
            Some(_) => self.log.seed,
            None => Rng::fresh_seed(),
        };
        *self = Self::new(setup, seed, std::mem::take(&mut self.options));
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Lets a test set up a position.
    #[cfg(test)]
    pub fn rules_mut(&mut self) -> &mut R {
        &mut self.rules
    }

    pub fn setup(&self) -> &R::Setup {
        &self.log.setup
    }

    pub fn is_replay(&self) -> bool {
        self.script.is_some()
    }

    /// Only a game that is neither seeded nor replayed may enter a score table.
    pub fn may_score(&self) -> bool {
        self.options.seed.is_none() && !self.is_replay()
    }

    /// Applies a live action. A replay takes none.
    pub fn act(&mut self, action: R::Action) -> Vec<R::Event> {
        if self.is_replay() {
            return Vec::new();
        }
        self.apply(&action)
    }

    /// The action that a replay will apply next, by which a game can pace it.
    pub fn next_recorded(&self) -> Option<&R::Action> {
        Some(&self.script.as_ref()?.last()?.1)
    }

    /// Applies a replay's next action, if it has one left.
    pub fn step(&mut self) -> Option<(R::Action, Vec<R::Event>)> {
        let script = self.script.as_mut()?;
        let (times, action) = script.last_mut()?;
        let action = action.clone();
        *times -= 1;
        script.pop_if(|(times, _)| *times == 0);
        let events = self.apply(&action);
        Some((action, events))
    }

    fn apply(&mut self, action: &R::Action) -> Vec<R::Event> {
        self.played = true;
        if self.options.record.is_some() {
            self.log.push(action);
        }
        self.rules.apply(action)
    }

    /// Under `-record`, writes the game so far. The file holds the latest game in which anything
    /// happened.
    pub fn save(&self) -> Result<()> {
        let Some(path) = self.options.record.as_ref().filter(|_| self.played) else {
            return Ok(());
        };
        let text = self
            .log
            .to_text(self.rules.outcome())
            .map_err(|error| Failure::in_file(path, error))?;
        files::replace(path, text.as_bytes()).map_err(|error| Failure::in_file(path, error))
    }
}

/// How a recording ends when it is played, and how it says that it ends.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcomes {
    pub played: String,
    pub recorded: String,
}

/// Plays a whole recording with no display.
pub fn replay<R: Rules>(recording: &Recording) -> Result<Outcomes> {
    let (log, recorded) = recording.log::<R>()?;
    let mut session = Session::watch(log, SessionOptions::default());
    while session.step().is_some() {}
    Ok(Outcomes {
        played: session.rules.outcome(),
        recorded,
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// Adds a roll of the setup's die, times the action.
    struct Dice(Rng, usize, usize);

    impl Rules for Dice {
        const GAME: &'static str = "dice";
        const VERSION: u32 = 3;
        type Setup = u8;
        type Action = u8;
        type Event = ();

        fn new(sides: &u8, seed: u64) -> Self {
            Self(Rng::new(seed), usize::from(*sides), 0)
        }

        fn apply(&mut self, times: &u8) -> Vec<()> {
            self.2 += self.0.below(self.1) * usize::from(*times);
            Vec::new()
        }

        fn outcome(&self) -> String {
            format!("total {}", self.2)
        }
    }

    const FORMAT_1: &str = "{\"xarcade-recording\":1,\"game\":\"dice\",\"rules\":3,\"seed\":0}\n6\n[2,1]\n[1,9]\n{\"outcome\":\"total 7\"}\n";

    fn play(text: &str) -> Result<Outcomes> {
        replay::<Dice>(&Recording::parse(Path::new("game"), text.into())?)
    }

    #[test]
    fn format_1_is_written_and_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let options = SessionOptions {
            seed: Some(0),
            record: Some(path.clone()),
            replay: None,
        };
        let mut session = Session::<Dice>::start(&options, 6).unwrap();
        for action in [1, 1, 9] {
            session.act(action);
        }
        session.restart(6);
        session.save().unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap(), FORMAT_1);
        assert_eq!(play(FORMAT_1).unwrap().played, "total 7");
    }

    #[test]
    fn a_faulty_recording_is_refused_with_its_cause() {
        for (from, to, cause) in [
            ("recording\":1", "recording\":2", "needs a newer xarcade"),
            ("dice", "chess", "a recording of chess"),
            ("rules\":3", "rules\":4", "rules version 4"),
            ("[1,9]", "[1,x]", "game:4: "),
            ("[1,9]", "[4000000000,9]", "more than the limit"),
            ("{\"outcome\":\"total 7\"}", "", "cut short"),
            ("{\"xarcade", "x", "not an xarcade recording"),
        ] {
            let message = play(&FORMAT_1.replace(from, to)).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
