//! Notices when the server falls behind, so that frames are skipped and never queued.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::events::EchoFor;
use super::{Display, Window};
use crate::base::Result;

/// Each echo costs a wake-up, so they are spaced out. These frames and those drawn in [`MAX_LAG`]
/// must fit in a stopped server's socket, which holds about 40 small ones.
const FRAMES_PER_ECHO: u32 = 14;
/// Frames further apart than this cannot pile up, and are not worth the wake-up of an echo.
const SLOW_FRAME: Duration = Duration::from_millis(250);
/// How much longer than a round trip an answer may take.
const MAX_LAG: Duration = Duration::from_millis(120);

/// Every few frames we send an echo to our own window. The server delivers it once it has drawn
/// everything before it.
pub struct Backpressure {
    round_trip: Duration,
    unanswered: VecDeque<Instant>,
    last_frame: Instant,
    frames_since_echo: u32,
}

impl Backpressure {
    pub fn new(display: &Display) -> Self {
        Self {
            round_trip: display.round_trip,
            unanswered: VecDeque::new(),
            last_frame: Instant::now(),
            frames_since_echo: 0,
        }
    }

    pub fn is_behind(&self, now: Instant) -> bool {
        self.unanswered
            .front()
            .is_some_and(|&sent| now - sent > self.round_trip + MAX_LAG)
    }

    pub fn frame_sent(&mut self, window: &Window, now: Instant) -> Result<()> {
        let since_last = now - std::mem::replace(&mut self.last_frame, now);
        self.frames_since_echo = if since_last < SLOW_FRAME {
            self.frames_since_echo + 1
        } else {
            0
        };
        if self.frames_since_echo == FRAMES_PER_ECHO {
            self.frames_since_echo = 0;
            self.unanswered.push_back(now);
            window.echo(EchoFor::Backpressure)?;
        }
        Ok(())
    }

    pub fn answered(&mut self) {
        self.unanswered.pop_front();
    }
}
