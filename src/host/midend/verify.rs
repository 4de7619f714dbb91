//! Whether a shared entry's recording replays to its score. The recording may be anybody's, and
//! hold anything.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use nix::time::{ClockId, clock_gettime};

use super::Game;
use super::recording::{ReadError, Recorded, Recording};
use crate::base::{Failure, Rules, files};
use crate::scores::EntryRecording;

/// Twenty hours of Mr Is.
const MAX_ACTIONS: u64 = 2_000_000;
/// Processor time, since some actions cost far more than others. An hour of Mr Is takes 0.05 s.
const MAX_REPLAY_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Verified,
    Disagrees(String),
    NoRecording,
    /// The recording cannot be read, needs a newer xarcade, or is beyond the limits on replay work.
    Unchecked(String),
}

pub struct Verification {
    pub verdict: Verdict,
    /// Set if it was played to its end within the limits, and so is safe to watch.
    pub recording: Option<Arc<[u8]>>,
}

pub type Verify = fn(&EntryRecording) -> Verification;

/// Reads and replays, so it is not for the frame thread.
pub fn verify<G: Game>(entry: &EntryRecording) -> Verification {
    let played = match entry.read() {
        Ok(Some(bytes)) => replay::<G>(&bytes, MAX_REPLAY_TIME).map(|rules| (rules, bytes)),
        Ok(None) => Err(Verdict::NoRecording),
        Err(failure) => Err(Verdict::Unchecked(failure.to_string())),
    };
    let (verdict, recording) = match played {
        Ok((rules, bytes)) => match entry.difference(G::score(&rules)) {
            Some(it) => (
                Verdict::Disagrees(format!("it replays to {it}")),
                Some(bytes.into()),
            ),
            None => (Verdict::Verified, Some(bytes.into())),
        },
        Err(verdict) => (verdict, None),
    };
    Verification { verdict, recording }
}

pub(super) fn load<R: Rules>(bytes: &[u8]) -> Result<Recorded<R>, ReadError> {
    Recording::parse(Path::new("its recording"), files::decode_text(bytes))?.load()
}

/// The game at the recording's end.
pub(super) fn replay<G: Game>(bytes: &[u8], max_time: Duration) -> Result<G::Rules, Verdict> {
    let (began, processor_began) = (Instant::now(), processor_time());
    let Recorded { start, log, .. } = load::<G::Rules>(bytes).map_err(|error| match error {
        ReadError::TooNew(_) => Verdict::Unchecked(Failure::from(error).to_string()),
        ReadError::Faulty(failure) => Verdict::Disagrees(failure.to_string()),
    })?;
    // Only on stock data is the cost of one action known to be small.
    if !G::category(&start).is_stock() {
        return Err(Verdict::Disagrees("it was not played on stock data".into()));
    }
    if log.has_undone {
        return Err(Verdict::Disagrees("moves were taken back".into()));
    }
    let too_long = |limit| Verdict::Unchecked(format!("its replay is beyond the limit of {limit}"));
    if log.action_count() > MAX_ACTIONS {
        return Err(too_long(format!("{MAX_ACTIONS} actions")));
    }
    let mut rules = start;
    for action in log.iter() {
        // Wall time is far cheaper to read than processor time, and is never less.
        if began.elapsed() > max_time && processor_time() > processor_began + max_time {
            return Err(too_long(format!("{} seconds", max_time.as_secs())));
        }
        rules.apply(action);
    }
    Ok(rules)
}

fn processor_time() -> Duration {
    clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).map_or(Duration::ZERO, Duration::from)
}
