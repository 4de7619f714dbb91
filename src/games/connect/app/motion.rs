//! What moves, as functions of the time.

use std::time::{Duration, Instant};

/// In cells a second, each second.
const GRAVITY: f32 = 110.0;
/// In seconds. A stone bounces once.
const BOUNCE: f32 = 0.12;
/// From the lane to the top row, in cells.
const LANE_HEIGHT: f32 = 1.4;
const BLINK: Duration = Duration::from_millis(350);
/// Then the field stays lit, so that the program can sleep while the player thinks. Even.
const BLINK_PHASES: u32 = 14;

/// The last stone, on its way down.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub row: usize,
    cells: f32,
    started: Instant,
}

impl Fall {
    pub fn new(row: usize, rows: usize, now: Instant) -> Self {
        Self {
            row,
            cells: (rows - 1 - row) as f32 + LANE_HEIGHT,
            started: now,
        }
    }

    /// In cells above its place. `None` once it is at rest.
    pub fn height(self, now: Instant) -> Option<f32> {
        let time = (now - self.started).as_secs_f32();
        let since_impact = time - (2.0 * self.cells / GRAVITY).sqrt();
        match since_impact {
            ..0.0 => Some(self.cells - GRAVITY / 2.0 * time * time),
            ..BOUNCE => Some(GRAVITY / 2.0 * since_impact * (BOUNCE - since_impact)),
            _ => None,
        }
    }
}

/// The field that Help found.
#[derive(Clone, Copy, Debug)]
pub struct Blink {
    pub column: usize,
    pub started: Instant,
}

impl Blink {
    fn phase(self, now: Instant) -> u32 {
        ((now - self.started).as_nanos() / BLINK.as_nanos()).min(BLINK_PHASES.into()) as u32
    }

    pub fn is_lit(self, now: Instant) -> bool {
        self.phase(now).is_multiple_of(2)
    }

    pub fn next_change(self, now: Instant) -> Option<Instant> {
        let phase = self.phase(now);
        (phase < BLINK_PHASES).then(|| self.started + BLINK * (phase + 1))
    }
}
