//! The prize, and the freeze that it starts.

use super::Event;
use super::extra::LetterState;
use super::field::Field;
use super::monster::{Kind, State};
use super::walker::Gait;

const POINTS_PER_GARDEN: u32 = 500;
const MAX_POINTS: u32 = 9500;
const CHANCE_OF_RAINBOW: u32 = 64;
/// The letter monster stands still this long, and spawns a drone on each of [`SPAWN_FRAMES`].
const SPAWNING_FRAMES: u8 = 40;
const SPAWN_FRAMES: [u8; 3] = [0, 13, 26];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prize {
    Cake,
    Spanner,
    Umbrella,
    Mushroom,
    Clock,
}

impl Prize {
    pub const ALL: [Self; 5] = [
        Self::Cake,
        Self::Spanner,
        Self::Umbrella,
        Self::Mushroom,
        Self::Clock,
    ];

    pub fn of_garden(number: u32) -> Self {
        Self::ALL[number.saturating_sub(1) as usize % Self::ALL.len()]
    }
}

/// The colours that the hedge should be fading towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FadeTarget {
    /// The garden's own.
    Own,
    /// The drones' colours, in a variant that has them.
    Frozen,
    /// The rainbow, this many frames after it began. A lap takes 384.
    Rainbow(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Freeze {
    /// Frames that the letter monster has stood for.
    spawning: u8,
    /// The frame on which the rainbow began.
    rainbow: Option<u32>,
}

impl Field {
    pub fn fade_target(&self) -> FadeTarget {
        match self.freeze.filter(|_| self.in_play) {
            None => FadeTarget::Own,
            Some(Freeze { rainbow, .. }) => rainbow.map_or(FadeTarget::Frozen, |began| {
                FadeTarget::Rainbow(self.frame.wrapping_sub(began))
            }),
        }
    }

    pub(super) fn pick_prize(&mut self) {
        if !self.den.shows_prize || !self.den.coords.contains(&self.gnome.walker.cell) {
            return;
        }
        let prize = Prize::of_garden(self.number);
        self.den.shows_prize = false;
        self.prize_taken = true;
        self.events.push(Event::PrizeTaken(prize));
        let points = POINTS_PER_GARDEN.saturating_mul(self.number + 1);
        self.award(points.min(MAX_POINTS), self.gnome.position());
        let rainbow = prize == Prize::Mushroom && self.roll(CHANCE_OF_RAINBOW);
        self.freeze = Some(Freeze {
            spawning: 0,
            rainbow: rainbow.then_some(self.frame),
        });
        self.summon_letter_monster();
    }

    /// Runs one frame of spawning, if any is left. Says whether the letter monster had to stand.
    pub(super) fn spawn_drones(&mut self, parent: usize) -> bool {
        let Some(freeze) = (self.freeze.as_mut()).filter(|it| it.spawning < SPAWNING_FRAMES) else {
            return false;
        };
        let due = SPAWN_FRAMES.contains(&freeze.spawning);
        freeze.spawning += 1;
        if due {
            self.add_monster(Kind::Drone, self.monsters[parent].walker);
        }
        true
    }

    pub(super) fn thaw_if_due(&mut self, freeze: Freeze) {
        let all_born = SPAWN_FRAMES.iter().all(|&birth| birth < freeze.spawning);
        let mut monsters = self.monsters.iter();
        let any_drone = monsters.any(|it| it.kind == Kind::Drone && it.state != State::Gone);
        if self.extra.state == LetterState::AtHome || all_born && !any_drone {
            self.freeze = None;
            self.gait = Gait::Fast;
            self.events.push(Event::Thaw);
        }
    }
}
