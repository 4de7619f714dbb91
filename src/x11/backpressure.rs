//! Notices when the server falls behind, so that frames are skipped and never queued.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::events::EchoFor;
use super::{Display, Window};
use crate::base::Result;

/// Each mark costs a wake-up. A stopped server's socket holds about 40 small frames, which must
/// cover these and those of [`PATIENCE`].
const FRAMES_PER_MARK: u32 = 14;
/// Frames further apart than this cannot pile up, and are not worth the wake-up that a mark costs.
const SLOW_FRAME: Duration = Duration::from_millis(250);
/// How much longer than a round trip an answer may take.
const PATIENCE: Duration = Duration::from_millis(120);

/// Every few frames we send a mark to our own window, which the server hands back when it has
/// drawn all that came before.
pub struct Backpressure {
    round_trip: Duration,
    unanswered: VecDeque<Instant>,
    last_frame: Instant,
    unmarked_frames: u32,
}

impl Backpressure {
    pub fn new(display: &Display) -> Self {
        Self {
            round_trip: display.round_trip,
            unanswered: VecDeque::new(),
            last_frame: Instant::now(),
            unmarked_frames: 0,
        }
    }

    pub fn is_behind(&self, now: Instant) -> bool {
        self.unanswered
            .front()
            .is_some_and(|&sent| now - sent > self.round_trip + PATIENCE)
    }

    pub fn frame_sent(&mut self, window: &Window, now: Instant) -> Result<()> {
        let since_last = now - std::mem::replace(&mut self.last_frame, now);
        self.unmarked_frames = if since_last < SLOW_FRAME {
            self.unmarked_frames + 1
        } else {
            0
        };
        if self.unmarked_frames == FRAMES_PER_MARK {
            self.unmarked_frames = 0;
            self.unanswered.push_back(now);
            window.echo(EchoFor::Backpressure)?;
        }
        Ok(())
    }

    pub fn answered(&mut self) {
        self.unanswered.pop_front();
    }
}
