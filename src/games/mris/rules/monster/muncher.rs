//! Munchers: normal monsters that have taken to digging. Chances are out of 256.

use super::{AppleContact, Kind};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::Event;
use crate::games::mris::rules::apple::{Passage, Pusher};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions};

/// The frames that it stands for after the frame on which it changes form or turns back.
const PAUSE: u32 = 15;
const STAYS_A_MUNCHER: u32 = 18;
const TURNS_BACK_AFTER_A_PUSH: u32 = 64;

impl Field {
    /// Changes a normal's form, and gives the way of the one step that it takes before it stands.
    pub(in super::super) fn become_muncher(&mut self, index: usize) -> Direction {
        let monster = &mut self.monsters[index];
        monster.kind = Kind::Muncher;
        monster.urge = false;
        monster.panic = 0;
        monster.pause = PAUSE;
        let cell = monster.walker.cell;
        self.way_to_dig(cell)
    }

    pub(super) fn move_muncher(&mut self, index: usize) {
        if let Some(way) = self.steer_muncher(index) {
            self.munch(index, way);
        }
    }

    /// The way of its next step, or `None` if it turns back into a normal, in the mode that it had.
    pub(in super::super) fn steer_muncher(&mut self, index: usize) -> Option<Direction> {
        let walker = self.monsters[index].walker;
        let turns_back = match self.monsters[index].apple_contact.take() {
            Some(AppleContact::Blocked) => true,
            Some(AppleContact::Pushed) => self.roll(TURNS_BACK_AFTER_A_PUSH),
            None => false,
        };
        if turns_back {
            self.monsters[index].pause = PAUSE;
            Some(walker.heading().opposite())
        } else if !walker.is_centred() {
            Some(walker.heading())
        } else if self.stays_a_muncher(walker.cell) {
            Some(self.way_to_dig(walker.cell))
        } else {
            self.monsters[index].kind = Kind::Normal;
            self.monsters[index].pause = PAUSE;
            None
        }
    }

    fn stays_a_muncher(&mut self, cell: Coord) -> bool {
        match self.ground.exits(cell).len() {
            0 | 1 => true,
            2 | 3 => self.roll(STAYS_A_MUNCHER + self.number / 4),
            _ => false,
        }
    }

    pub(in super::super) fn undug_sides(&self, cell: Coord) -> Directions {
        let undug = Directions::ALL.except(self.ground.exits(cell));
        undug.filter(|way| cell.neighbour(way).is_some())
    }

    fn way_to_dig(&self, cell: Coord) -> Direction {
        let undug = self.undug_sides(cell);
        let ways = if undug.is_empty() {
            self.ground.exits(cell)
        } else {
            undug
        };
        let column = self.gnome.walker.cell.position().x - cell.position().x;
        let height = self.gnome.position().y - cell.position().y;
        let liked = [
            (column != 0).then(|| Direction::of_x(column)),
            (height != 0).then(|| Direction::of_y(height)),
        ];
        let mut in_order = liked.into_iter().flatten().chain(Direction::ALL);
        (in_order.find(|&way| ways.contains(way))).unwrap_or(Direction::Up)
    }

    pub(super) fn munch(&mut self, index: usize, way: Direction) {
        let walker = self.monsters[index].walker;
        let outcome = if walker.is_at_edge(way) {
            Passage::Blocked
        } else {
            self.clear_way(&walker, way, Pusher::Digger)
        };
        self.step_muncher(index, way, outcome);
    }

    /// Takes the step, once the apples in its way have been dealt with.
    pub(in super::super) fn step_muncher(
        &mut self,
        index: usize,
        way: Direction,
        outcome: Passage,
    ) {
        let monster = &mut self.monsters[index];
        monster.apple_contact = AppleContact::after(outcome);
        if outcome == Passage::Blocked {
            return monster.walker.face(way);
        }
        if monster.walker.dig(&mut self.ground, way) && self.ground.take_cherry(monster.walker.cell)
        {
            self.events.push(Event::CherryEaten);
        }
    }
}
