//! The EXTRA box: the letters won, and the letter monster's comings and goings.

use super::Event;
use super::field::Field;
use super::geometry::{Facing, Position, Side};
use super::monster::Kind;
use super::walker::Walker;
use crate::games::mris::garden::Coord;

/// The y at which the letter monster leaves its slot.
pub(super) const TOP_OF_GATE: i32 = 4;
const FIRST_SLOT: i32 = 147;
const SLOT_PITCH: i32 = 27;
const FIRST_STAY: u32 = 27;
const STAY_ON_WON_LETTER: u32 = 54;
const STAY_ON_OTHER_LETTER: u32 = 108;
const ROAMING_FRAMES: u32 = 810;
/// The letter monster comes out at each multiple of this.
const LETTER_POINTS: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Letter {
    E,
    X,
    T,
    R,
    A,
}

impl Letter {
    pub const ALL: [Self; 5] = [Self::E, Self::X, Self::T, Self::R, Self::A];

    /// The position of its 32 x 32 slot.
    pub fn slot(self) -> Position {
        Position::new(FIRST_SLOT + SLOT_PITCH * self as i32, 0)
    }

    pub(super) fn in_gate(self, y: i32) -> Walker {
        let position = Position::new(self.slot().x, y);
        let cell = Coord::nearest(position);
        Walker {
            cell,
            offset: position - cell.position(),
            facing: Facing::Down(Side::Left),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LetterState {
    AtHome,
    /// Down through the gate.
    Entering,
    /// The sideways step that follows an entry between two cells.
    Stepping,
    Roaming,
    Homing,
    /// Up through the gate.
    Climbing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extra {
    won: [bool; 5],
    letter: Letter,
    shuttling: Side,
    pub(super) state: LetterState,
    /// Frames left in this slot, or in the garden.
    timer: u32,
    /// Each multiple of 5,000 points is a call for the letter monster. These are the ones so far,
    /// whether it came out for them or not.
    calls: u32,
}

impl Default for Extra {
    fn default() -> Self {
        Self {
            won: [false; 5],
            letter: Letter::E,
            shuttling: Side::Right,
            state: LetterState::AtHome,
            timer: FIRST_STAY,
            calls: 0,
        }
    }
}

impl Extra {
    pub fn is_won(&self, letter: Letter) -> bool {
        self.won[letter as usize]
    }

    pub fn is_complete(&self) -> bool {
        self.won == [true; 5]
    }

    /// The slot that the letter monster is in. While it is out, it is one of the field's monsters.
    pub fn occupied(&self) -> Option<Letter> {
        (self.state == LetterState::AtHome).then_some(self.letter)
    }

    pub fn win(&mut self, letter: Letter) {
        self.won[letter as usize] = true;
        self.go_home();
    }

    pub(super) fn clear_letters(&mut self) {
        self.won = [false; 5];
    }

    pub(super) fn go_home(&mut self) {
        self.state = LetterState::AtHome;
        self.timer = FIRST_STAY;
    }

    #[cfg(test)]
    pub(super) fn send_out(&mut self) {
        self.state = LetterState::Roaming;
        self.timer = ROAMING_FRAMES;
    }

    /// One frame of the letter monster's walk along the slots.
    pub fn shuttle(&mut self) {
        self.timer = self.timer.saturating_sub(1);
        if self.timer > 0 {
            return;
        }
        self.shuttling = match self.letter {
            Letter::E => Side::Right,
            Letter::A => Side::Left,
            _ => self.shuttling,
        };
        self.letter = match self.shuttling {
            Side::Left => Letter::ALL[self.letter as usize - 1],
            Side::Right => Letter::ALL[self.letter as usize + 1],
        };
        self.timer = if self.is_won(self.letter) {
            STAY_ON_WON_LETTER
        } else {
            STAY_ON_OTHER_LETTER
        };
    }
}

impl Field {
    /// Says whether the score has passed a multiple of 5,000 since this was last asked.
    pub(super) fn take_call(&mut self) -> bool {
        let calls = self.score.points / LETTER_POINTS;
        std::mem::replace(&mut self.extra.calls, calls) != calls
    }

    /// The last stage of a frame. A call is lost while the letter monster is out. If it is at home
    /// and play has stopped, the call waits for the next life or garden.
    pub(super) fn run_extra_timers(&mut self) {
        let waits = self.extra.state == LetterState::AtHome && !self.in_play;
        let called = !waits && self.take_call();
        match self.extra.state {
            _ if !self.in_play => {}
            LetterState::AtHome if called => {
                self.extra.timer = ROAMING_FRAMES;
                self.release_letter_monster();
            }
            LetterState::AtHome => self.extra.shuttle(),
            LetterState::Homing | LetterState::Climbing => {}
            _ if self.freeze.is_some() => {}
            state => {
                self.extra.timer = self.extra.timer.saturating_sub(1);
                if self.extra.timer == 0 && state == LetterState::Roaming {
                    self.extra.state = LetterState::Homing;
                }
            }
        }
    }

    /// Brings it out when the prize is taken. As in the original, one that leaves its slot roams
    /// only for the time that it had left there.
    pub(super) fn summon_letter_monster(&mut self) {
        self.extra.state = match self.extra.state {
            LetterState::AtHome => return self.release_letter_monster(),
            LetterState::Homing => LetterState::Roaming,
            LetterState::Climbing => LetterState::Entering,
            _ => return,
        };
        self.extra.timer = ROAMING_FRAMES;
    }

    fn release_letter_monster(&mut self) {
        let letter = self.extra.letter;
        self.extra.state = LetterState::Entering;
        self.add_monster(Kind::Letter(letter), letter.in_gate(TOP_OF_GATE));
        self.events.push(Event::LetterMonsterOut);
    }
}
