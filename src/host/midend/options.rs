//! The options that decide how a game is started and what is kept of it.

use std::path::PathBuf;

use super::session::Source;
use crate::base::{Failure, Result, files};
use crate::settings::Settings;
use crate::settings::standard::{FRAMES, RECORD, REPLAY, RESUME, SCREENSHOT, SEED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    Offer,
    AtOnce,
    Never,
}

pub struct Options {
    pub seed: Option<u64>,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub resume: Resume,
    /// Of each new game.
    pub source: Source,
    /// Nobody is there to press the first key.
    pub starts_at_once: bool,
    /// The computer plays, so the focus does not matter.
    pub is_autoplay: bool,
}

impl Options {
    pub fn new(settings: &Settings, is_autoplay: bool) -> Result<Self> {
        let (seed, resume) = (settings.get(&SEED), settings.get(&RESUME));
        let (record, replay) = (settings.get(&RECORD), settings.get(&REPLAY));
        let is_repeated = seed.is_some() || replay.is_some();
        let conflicts = [
            (
                replay.is_some() && record.is_some(),
                "-replay cannot be used with -record",
            ),
            (
                replay.is_some() && seed.is_some(),
                "-replay cannot be used with -seed: a recording has its own",
            ),
            (
                replay.is_some() && is_autoplay,
                "-autoplay cannot be used with -replay",
            ),
            (
                resume == Some(true) && (is_repeated || is_autoplay),
                "-resume cannot be used with -seed, -replay or -autoplay",
            ),
        ];
        if let Some((_, cause)) = conflicts.iter().find(|(holds, _)| *holds) {
            return Err(Failure::usage(cause));
        }
        if let Some(path) = &record {
            // Checked now, so that no game is played for a file that cannot be written.
            files::check_replaceable(path).map_err(|error| Failure::in_file(path, error))?;
        }
        let starts_at_once = is_autoplay || settings.get(&FRAMES).is_some();
        Ok(Self {
            resume: match resume {
                Some(true) => Resume::AtOnce,
                None if !is_repeated && !starts_at_once => Resume::Offer,
                Some(false) | None => Resume::Never,
            },
            source: match seed {
                _ if starts_at_once || settings.get(&SCREENSHOT).is_some() => Source::Automatic,
                Some(_) => Source::Practice,
                None => Source::Live,
            },
            seed,
            record,
            replay,
            starts_at_once,
            is_autoplay,
        })
    }
}
