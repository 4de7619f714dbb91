//! The recording file: JSON, one value a line.
//!
//! The first line names the format, the game and its rules version, and gives the seed. The second
//! is the setup and the last the outcome. Each line between is `[times, action]`.

use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::{Failure, Rules, files};

/// Only a game with an undo needs format 2. Any other is written so that older releases can read it.
const FIRST_FORMAT: u32 = 1;
const FORMAT: u32 = 2;
pub const MAX_BYTES: u64 = 16 << 20;
/// Four times the largest setup, which is 64 gardens. Parsed, a line may take far more memory.
const MAX_LINE_BYTES: usize = 64 << 10;
/// Four days of Mr Is. It bounds the time that a replay can take.
const MAX_ACTIONS: u64 = 10_000_000;

#[derive(Debug, Serialize, Deserialize)]
struct Header {
    #[serde(rename = "xarcade-recording")]
    format: u32,
    game: String,
    rules: u32,
    seed: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    undone: bool,
}

#[derive(Serialize, Deserialize)]
struct Ending {
    outcome: String,
}

/// A game from its start, with repeated actions counted.
#[derive(Clone)]
pub struct Log<Setup, Action> {
    pub game: &'static str,
    /// Of the rules.
    pub version: u32,
    pub seed: u64,
    pub setup: Setup,
    /// Moves have been taken back, of which the actions keep no trace.
    pub has_undone: bool,
    pub actions: Vec<(u32, Action)>,
}

pub type LogOf<R> = Log<<R as Rules>::Setup, <R as Rules>::Action>;

impl<Setup: Serialize, Action: Clone + PartialEq + Serialize> Log<Setup, Action> {
    pub fn push(&mut self, action: &Action) {
        match self.actions.last_mut() {
            Some((times, last)) if last == action && *times < u32::MAX => *times += 1,
            _ => self.actions.push((1, action.clone())),
        }
    }

    pub fn action_count(&self) -> u64 {
        self.actions
            .iter()
            .map(|(times, _)| u64::from(*times))
            .sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Action> {
        let runs = self.actions.iter();
        runs.flat_map(|(times, action)| iter::repeat_n(action, *times as usize))
    }

    /// The recording file.
    pub fn to_bytes(&self, outcome: String) -> io::Result<Vec<u8>> {
        fn line(bytes: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
            serde_json::to_writer(&mut *bytes, value)?;
            bytes.write_all(b"\n")
        }
        let header = Header {
            format: if self.has_undone {
                FORMAT
            } else {
                FIRST_FORMAT
            },
            game: self.game.into(),
            rules: self.version,
            seed: self.seed,
            undone: self.has_undone,
        };
        let mut bytes = Vec::new();
        line(&mut bytes, &header)?;
        line(&mut bytes, &self.setup)?;
        for action in &self.actions {
            line(&mut bytes, action)?;
        }
        line(&mut bytes, &Ending { outcome })?;
        Ok(bytes)
    }
}

/// Why a recording cannot be played.
#[derive(Debug)]
pub enum ReadError {
    /// A later xarcade wrote it.
    TooNew(Failure),
    Faulty(Failure),
}

impl From<Failure> for ReadError {
    fn from(failure: Failure) -> Self {
        Self::Faulty(failure)
    }
}

impl From<ReadError> for Failure {
    fn from((ReadError::TooNew(failure) | ReadError::Faulty(failure)): ReadError) -> Self {
        failure
    }
}

/// A recording, ready to be played.
pub struct Recorded<R: Rules> {
    /// The game before its first action.
    pub start: R,
    pub log: LogOf<R>,
    pub outcome: String,
}

/// How a recording ends when it is played, and how it says that it ends.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcomes {
    pub played: String,
    pub recorded: String,
}

/// Plays a whole recording with no display.
pub fn replay<R: Rules>(recording: &Recording) -> Result<Outcomes, Failure> {
    let Recorded {
        start: mut rules,
        log,
        outcome,
    } = recording.load::<R>()?;
    log.iter().for_each(|action| drop(rules.apply(action)));
    Ok(Outcomes {
        played: rules.outcome(),
        recorded: outcome,
    })
}

/// The numbered steps of a recording. Each is played only when its line is asked for.
pub type Trace = Box<dyn Iterator<Item = String>>;

pub fn trace<R: Rules>(recording: &Recording) -> Result<Trace, Failure> {
    let Recorded {
        start: mut rules,
        log,
        ..
    } = recording.load::<R>()?;
    let runs = log.actions.into_iter();
    let actions = runs.flat_map(|(times, action)| iter::repeat_n(action, times as usize));
    let steps = actions.filter_map(move |action| {
        let is_traced = rules.is_traced(&action);
        rules.apply(&action);
        is_traced.then(|| rules.trace(&action))
    });
    let lines = (1..)
        .zip(steps)
        .map(|(number, step)| format!("{number} | {step}"));
    Ok(Box::new(lines))
}

/// A recording of any game, read as far as its header.
#[derive(Debug)]
pub struct Recording {
    path: PathBuf,
    text: String,
    header: Header,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        let text =
            files::read_text(path, MAX_BYTES).map_err(|error| Failure::in_file(path, error))?;
        Self::parse(path, text)
    }

    pub fn parse(path: &Path, text: String) -> Result<Self, ReadError> {
        let first = (numbered_lines(&text).next())
            .filter(|(_, line)| line.contains("\"xarcade-recording\""))
            .ok_or_else(|| Failure::in_file(path, "not an xarcade recording"))?;
        let header: Header = parse_line(path, first)?;
        if !(FIRST_FORMAT..=FORMAT).contains(&header.format) {
            let cause = format!(
                "recording format {} needs a newer xarcade; this one reads up to {FORMAT}",
                header.format
            );
            return Err(ReadError::TooNew(Failure::in_file(path, cause)));
        }
        Ok(Self {
            path: path.to_owned(),
            text,
            header,
        })
    }

    pub fn game(&self) -> &str {
        &self.header.game
    }

    /// The outcome that it states.
    pub fn outcome(&self) -> Option<String> {
        let ending = numbered_lines(&self.text).skip(2).last()?;
        parse_line(&self.path, ending)
            .ok()
            .map(|Ending { outcome }| outcome)
    }

    pub fn load<R: Rules>(&self) -> Result<Recorded<R>, ReadError> {
        let fault = |cause: &str| Failure::in_file(&self.path, cause);
        let Header {
            ref game,
            rules: version,
            seed,
            undone: has_undone,
            ..
        } = self.header;
        if game != R::GAME {
            return Err(fault(&format!("a recording of {game}, not of {}", R::GAME)).into());
        }
        let unknown_version = || {
            fault(&format!(
                "made under rules version {version}; this xarcade plays up to version {}",
                R::VERSION
            ))
        };
        if version > R::VERSION {
            return Err(ReadError::TooNew(unknown_version()));
        }
        let mut lines = numbered_lines(&self.text).skip(1);
        let (Some(setup), count @ 1..) = (lines.next(), lines.clone().count()) else {
            return Err(fault("the recording is cut short").into());
        };
        let outcome = self.outcome().ok_or_else(|| {
            fault("the recording is cut short or damaged: its last line is no outcome")
        })?;
        let setup: R::Setup = parse_line(&self.path, setup)?;
        let actions = lines
            .take(count - 1)
            .map(|line| parse_line(&self.path, line));
        let mut actions: Vec<(u32, R::Action)> = actions.collect::<Result<_, _>>()?;
        actions.retain(|(times, _)| *times > 0);
        let log = Log {
            game: R::GAME,
            version,
            seed,
            setup,
            has_undone,
            actions,
        };
        if log.action_count() > MAX_ACTIONS {
            return Err(fault(&format!("more than the limit of {MAX_ACTIONS} actions")).into());
        }
        let start = R::at_version(version, &log.setup, seed).ok_or_else(unknown_version)?;
        Ok(Recorded {
            start,
            log,
            outcome,
        })
    }
}

fn parse_line<T: DeserializeOwned>(
    path: &Path,
    (number, line): (usize, &str),
) -> Result<T, Failure> {
    if line.len() > MAX_LINE_BYTES {
        let cause = format!("longer than the limit of {MAX_LINE_BYTES} bytes");
        return Err(Failure::at_line(path, number, cause));
    }
    serde_json::from_str(line).map_err(|error| {
        // serde_json counts lines within the one that it was given.
        let cause = error.to_string().replace(" at line 1 column", " at column");
        Failure::at_line(path, number, cause)
    })
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}
