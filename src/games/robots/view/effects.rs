//! Bubbles, notices and the marker on the player, as they follow from the game's events.

use crate::base::Message;
use crate::games::robots::rules::{Cell, Event, Refusal};
use crate::games::robots::words;

/// How long the marker takes to close in on a player who has just arrived.
pub const MARKER_TICKS: u8 = 4;
const NOTICE_TICKS: u8 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bubble {
    Yahoo,
    Aieee,
    Splat,
}

/// What is shown besides the arena's contents.
#[derive(Debug, Default)]
pub struct Effects {
    pub bubble: Option<(Bubble, Cell)>,
    /// A message, and the ticks that it has left.
    pub notice: Option<(Message, u8)>,
    /// From the player's arrival until the next move: the ticks until the marker has closed in.
    pub marker: Option<u8>,
    /// Since the player last moved.
    pub idle_ticks: u32,
}

impl Effects {
    pub fn on_arrival() -> Self {
        Self {
            marker: Some(MARKER_TICKS),
            ..Self::default()
        }
    }

    pub fn tick(&mut self) {
        self.idle_ticks = self.idle_ticks.wrapping_add(1);
        self.marker = self.marker.map(|left| left.saturating_sub(1));
        self.notice = (self.notice).and_then(|(text, left)| Some((text, left.checked_sub(1)?)));
    }

    pub fn show(&mut self, events: &[Event], player: Cell) {
        let only = |bubble| Self {
            bubble: Some((bubble, player)),
            ..Self::default()
        };
        for &event in events {
            match event {
                Event::Stepped | Event::BeganWaiting => *self = Self::default(),
                Event::Teleported | Event::LevelBegan => *self = Self::on_arrival(),
                Event::Splatted(heap) => self.bubble = Some((Bubble::Splat, heap)),
                Event::Died => *self = only(Bubble::Aieee),
                Event::Cleared => *self = only(Bubble::Yahoo),
                Event::Refused(_) | Event::Killed(..) | Event::Conquered | Event::Over => {}
            }
        }
        if let Some(text) = events.iter().find_map(notice) {
            self.notice = Some((text, NOTICE_TICKS));
        }
    }
}

fn notice(event: &Event) -> Option<Message> {
    Some(match event {
        Event::Refused(Refusal::Unsafe) => words::UNSAFE_MOVE,
        Event::Refused(Refusal::NoSafeMove) => words::NO_SAFE_MOVE,
        Event::Refused(Refusal::NoSafeLanding) => words::NO_SAFE_LANDING,
        Event::Conquered => words::CONQUERED,
        _ => return None,
    })
}
