//! The diamond that a split apple very rarely leaves.

use super::Event;
use super::field::Field;
use super::geometry::{Direction, PITCH, Position};
use crate::games::mris::garden::Coord;

const CHANCE: u32 = 1;
const SINKING_SPEED: i32 = 9;
const FADES_ON: u32 = 405;
const GOES_ON: u32 = 541;
const POINTS: u32 = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diamond {
    cell: Coord,
    sunk: i32,
    age: u32,
}

/// How far the game's one diamond has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DiamondState {
    NotFound,
    /// It pays on the next frame.
    Touched,
    /// It has paid, and ends this garden.
    Paid,
    Spent,
}

impl Diamond {
    pub(super) fn at(cell: Coord) -> Self {
        let (sunk, age) = (0, 0);
        Self { cell, sunk, age }
    }

    /// Which of three sparkles a diamond shows, `frame` frames after it appears.
    pub fn sparkle(frame: u32) -> usize {
        (frame / 2 % 3) as usize
    }

    pub fn position(&self) -> Position {
        self.cell.position().moved(Direction::Down, self.sunk)
    }

    pub fn picture(&self) -> usize {
        Self::sparkle(self.age)
    }

    pub fn is_fading(&self) -> bool {
        self.age >= FADES_ON
    }
}

impl Field {
    pub(super) fn maybe_leave_diamond(&mut self, cell: Coord) {
        let possible =
            self.in_play && self.diamond_state == DiamondState::NotFound && self.diamond.is_none();
        if possible && self.roll(CHANCE) {
            self.ground.open(cell);
            self.diamond = Some(Diamond::at(cell));
            self.events.push(Event::DiamondAppears);
        }
    }

    pub(super) fn move_diamond(&mut self) {
        let Some(mut diamond) = self.diamond.take() else {
            return;
        };
        if self.diamond_state == DiamondState::Touched {
            self.diamond_state = DiamondState::Paid;
            self.events.push(Event::DiamondTaken);
            return self.award(POINTS, diamond.position());
        }
        let below = diamond.cell.below();
        if let Some(below) = below.filter(|&below| diamond.sunk > 0 || self.is_plain_hedge(below)) {
            diamond.sunk += SINKING_SPEED;
            self.ground.dig(diamond.cell, Direction::Down, diamond.sunk);
            if diamond.sunk == PITCH {
                (diamond.cell, diamond.sunk) = (below, 0);
            }
        }
        diamond.age += 1;
        self.diamond = (diamond.age < GOES_ON).then_some(diamond);
    }

    fn is_plain_hedge(&self, coord: Coord) -> bool {
        let has_apple = self.apples.iter().any(|apple| apple.cell() == coord);
        !self.ground.is_open(coord) && !self.ground.has_cherry(coord) && !has_apple
    }

    pub(super) fn touch_diamond(&mut self) {
        let here = self.gnome.position();
        if self.diamond.is_some_and(|it| it.position() == here) {
            self.diamond_state = DiamondState::Touched;
        }
    }
}
