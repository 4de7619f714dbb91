//! The recording file: JSON, one value a line.
//!
//! The first line names the format, the game and its rules version, and gives the seed. The second
//! is the setup and the last the outcome. Each line between is `[times, action]`.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::{Failure, Result, Rules, files};

const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 16 << 20;
/// Four times the largest setup, which is 64 gardens. A value can cost far more than its text.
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
}

#[derive(Serialize, Deserialize)]
struct Ending {
    outcome: String,
}

/// A game from its start, with repeated actions counted.
pub struct Log<R: Rules> {
    pub seed: u64,
    pub setup: R::Setup,
    pub actions: Vec<(u32, R::Action)>,
}

impl<R: Rules> Log<R> {
    pub fn push(&mut self, action: &R::Action) {
        match self.actions.last_mut() {
            Some((times, last)) if last == action && *times < u32::MAX => *times += 1,
            _ => self.actions.push((1, action.clone())),
        }
    }

    pub fn to_text(&self, outcome: String) -> serde_json::Result<String> {
        let header = Header {
            format: FORMAT,
            game: R::GAME.into(),
            rules: R::VERSION,
            seed: self.seed,
        };
        let mut lines = vec![
            serde_json::to_string(&header)?,
            serde_json::to_string(&self.setup)?,
        ];
        for action in &self.actions {
            lines.push(serde_json::to_string(action)?);
        }
        lines.push(serde_json::to_string(&Ending { outcome })?);
        Ok(lines.join("\n") + "\n")
    }
}

/// A recording of any game, read as far as its header.
#[derive(Debug)]
pub struct Recording {
    path: PathBuf,
    text: String,
    header: Header,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self> {
        let text =
            files::read_text(path, MAX_BYTES).map_err(|error| Failure::in_file(path, error))?;
        Self::parse(path, text)
    }

    pub fn parse(path: &Path, text: String) -> Result<Self> {
        let header = numbered_lines(&text)
            .next()
            .and_then(|(_, line)| serde_json::from_str::<Header>(line).ok());
        let header = header.ok_or_else(|| Failure::in_file(path, "not an xarcade recording"))?;
        if header.format != FORMAT {
            let cause = format!(
                "recording format {} needs a newer xarcade; this one reads {FORMAT}",
                header.format
            );
            return Err(Failure::in_file(path, cause));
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

    /// The recorded game and its outcome.
    pub(super) fn log<R: Rules>(&self) -> Result<(Log<R>, String)> {
        let refuse = |cause: String| Err(Failure::in_file(&self.path, cause));
        let Header {
            game, rules, seed, ..
        } = &self.header;
        if game != R::GAME {
            return refuse(format!("a recording of {game}, not of {}", R::GAME));
        }
        if *rules != R::VERSION {
            return refuse(format!(
                "made under rules version {rules}; this xarcade plays version {}",
                R::VERSION
            ));
        }
        let mut lines = numbered_lines(&self.text).skip(1);
        let (Some(setup), Some(ending)) = (lines.next(), numbered_lines(&self.text).skip(2).last())
        else {
            return refuse("the recording is cut short".into());
        };
        let Ok(Ending { outcome }) = self.value(ending) else {
            return refuse(
                "the recording is cut short or damaged: its last line is no outcome".into(),
            );
        };
        let setup = self.value(setup)?;
        let actions = lines
            .take_while(|line| line.0 != ending.0)
            .map(|line| self.value(line));
        let actions: Vec<(u32, R::Action)> = actions.collect::<Result<_>>()?;
        if actions
            .iter()
            .map(|(times, _)| u64::from(*times))
            .sum::<u64>()
            > MAX_ACTIONS
        {
            return refuse(format!("more than the limit of {MAX_ACTIONS} actions"));
        }
        Ok((
            Log {
                seed: *seed,
                setup,
                actions,
            },
            outcome,
        ))
    }

    fn value<T: DeserializeOwned>(&self, (number, line): (usize, &str)) -> Result<T> {
        if line.len() > MAX_LINE_BYTES {
            let cause = format!("longer than the limit of {MAX_LINE_BYTES} bytes");
            return Err(Failure::at_line(&self.path, number, cause));
        }
        serde_json::from_str(line).map_err(|error| {
            // serde_json counts lines within the one that it was given.
            let cause = error.to_string().replace(" at line 1 column", " at column");
            Failure::at_line(&self.path, number, cause)
        })
    }
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}
