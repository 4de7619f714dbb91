//! How well the machine keeps up: the frame ratio, which scales the score, and the load line.

use std::time::Instant;

use crate::games::mris::rules::{FRAME_PERIOD, FULL_SPEED};
use crate::games::mris::view::layout::WINDOW;
use crate::host::Tick;

const WINDOW_FRAMES: u32 = 135;
/// This many missed frames in a window are overlooked, or fewer once the game has been slow.
const FORGIVEN: u32 = 15;
const FORGIVEN_WHEN_SLOW: u32 = 5;

/// The length of the line that shows `ratio`, in pixels.
pub fn ratio_line(ratio: u32) -> i32 {
    WINDOW.width - (WINDOW.width as u32 * FULL_SPEED / ratio) as i32
}

struct Window {
    began: Instant,
    frames: u32,
    missed: u32,
}

pub struct Meter {
    window: Option<Window>,
    /// The real length of a frame, in 1024ths of what it should be.
    ratio: u32,
    load: i32,
}

impl Meter {
    pub fn new() -> Self {
        Self {
            window: None,
            ratio: FULL_SPEED,
            load: 0,
        }
    }

    pub fn ratio(&self) -> u32 {
        self.ratio
    }

    /// Its length, in pixels.
    pub fn load_line(&self) -> i32 {
        self.load
    }

    pub fn note_load(&mut self, tick: Tick) {
        let change = if tick == Tick::Late { 1 } else { -1 };
        self.load = (self.load + change).clamp(0, WINDOW.width);
    }

    pub fn clear_load(&mut self) {
        self.load = 0;
    }

    /// Drops the frames counted so far. The ratio stays as it is.
    pub fn interrupt(&mut self) {
        self.window = None;
    }

    pub fn measure(&mut self, tick: Tick, now: Instant) {
        if let Some(window) = &mut self.window {
            window.frames += 1;
            window.missed += u32::from(tick == Tick::Late);
            if window.frames < WINDOW_FRAMES {
                return;
            }
            let frame = (now - window.began).as_micros() / u128::from(WINDOW_FRAMES);
            let ratio = frame * u128::from(FULL_SPEED) / FRAME_PERIOD.as_micros();
            let forgiven = if self.ratio > FULL_SPEED {
                FORGIVEN_WHEN_SLOW
            } else {
                FORGIVEN
            };
            self.ratio = if window.missed > forgiven {
                u32::try_from(ratio).unwrap_or(u32::MAX).max(FULL_SPEED)
            } else {
                FULL_SPEED
            };
        }
        self.window = Some(Window {
            began: now,
            frames: 0,
            missed: 0,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One window, in which the first `missed` frames each take `slowness` periods.
    fn run(meter: &mut Meter, missed: u32, slowness: u32) {
        let mut now = Instant::now();
        meter.interrupt();
        meter.measure(Tick::OnTime, now);
        for frame in 0..WINDOW_FRAMES {
            let (tick, periods) = if frame < missed {
                (Tick::Late, slowness)
            } else {
                (Tick::OnTime, 1)
            };
            now += FRAME_PERIOD * periods;
            meter.note_load(tick);
            meter.measure(tick, now);
        }
    }

    #[test]
    fn a_third_of_full_speed_covers_two_thirds_of_the_window() {
        let mut meter = Meter::new();
        run(&mut meter, WINDOW_FRAMES, 3);
        assert_eq!(
            (meter.ratio(), ratio_line(meter.ratio()), meter.load_line()),
            (3072, 290, 135)
        );
        run(&mut meter, 0, 1);
        assert_eq!(
            (meter.ratio(), ratio_line(meter.ratio()), meter.load_line()),
            (1024, 0, 0)
        );
    }

    #[test]
    fn a_few_missed_frames_are_forgiven_but_fewer_once_slow() {
        let mut meter = Meter::new();
        for (missed, is_slow) in [(15, false), (16, true), (6, true), (5, false), (6, false)] {
            run(&mut meter, missed, 4);
            assert_eq!(meter.ratio() > FULL_SPEED, is_slow, "{missed}");
        }
    }
}
