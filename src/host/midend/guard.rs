//! Keeps a key that was being tapped from doing something else just after a game starts or ends.

use std::time::{Duration, Instant};

use crate::gfx::Point;
use crate::input::Input;

/// A key that went down this shortly before the end was being tapped.
const RECENT: Duration = Duration::from_millis(1500);
/// A guarded key works again once it has been left alone this long.
const QUIET: Duration = Duration::from_millis(600);
/// After an end, tapping on prolongs the guard up to this.
const LONGEST: Duration = Duration::from_millis(2500);
/// Two clicks this near are a double click.
const CLICK_RANGE: u32 = 4;

#[derive(Clone, Copy)]
enum Press {
    Key(u8),
    Click(Point),
}

impl Press {
    /// Nobody taps a shortcut with Ctrl or Alt by accident.
    fn of(input: &Input) -> Option<Self> {
        match input {
            Input::KeyDown(key) if !key.modifiers.control && !key.modifiers.alt => {
                Some(Self::Key(key.code))
            }
            Input::ButtonDown(click) => Some(Self::Click(click.at)),
            _ => None,
        }
    }

    fn repeats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Key(one), Self::Key(other)) => one == other,
            (Self::Click(one), Self::Click(other)) => {
                one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)) <= CLICK_RANGE
            }
            _ => false,
        }
    }
}

struct Block {
    presses: Vec<Press>,
    until: Instant,
    at_latest: Instant,
}

#[derive(Default)]
pub struct Guard {
    /// Oldest first.
    recent: Vec<(Press, Instant)>,
    block: Option<Block>,
}

impl Guard {
    /// Takes note of an input, and says whether it may have an effect.
    pub fn admits(&mut self, input: &Input, now: Instant) -> bool {
        let Some(press) = Press::of(input) else {
            return true;
        };
        self.recent
            .retain(|&(other, time)| now - time < RECENT && !press.repeats(other));
        self.recent.push((press, now));
        let block = self.block.as_mut().filter(|block| now < block.until);
        match block.filter(|block| block.presses.iter().any(|it| it.repeats(press))) {
            Some(block) => {
                block.until = block.at_latest.min(now + QUIET);
                false
            }
            None => true,
        }
    }

    /// Guards the key or click that has just started a game.
    pub fn game_started(&mut self, now: Instant) {
        let starter = self.recent.last().filter(|(_, time)| *time == now);
        self.block = starter.map(|&(press, _)| Block {
            presses: vec![press],
            until: now + QUIET,
            at_latest: now + QUIET,
        });
    }

    /// The key that opened a question may have been a slip. The keys that were being tapped with it,
    /// such as Return, must not answer the question.
    pub fn question_asked(&mut self, now: Instant) {
        self.game_ended(now);
        // That key itself stays free.
        if let Some(block) = &mut self.block {
            block.presses.pop();
        }
    }

    pub fn game_ended(&mut self, now: Instant) {
        let tapped = self.recent.iter().filter(|(_, time)| now - *time < RECENT);
        self.block = Some(Block {
            presses: tapped.map(|(press, _)| *press).collect(),
            until: now + QUIET,
            at_latest: now + LONGEST,
        });
    }
}
