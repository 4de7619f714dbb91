//! Normal monsters: hunting, wandering and panic. Chances are out of 256.

use super::{AppleContact, Kind, Mode};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::apple::{Pusher, Way};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions};
use crate::games::mris::rules::walker::{Gait, Walker};

const STARTS_WANDERING: u32 = 18;
const STARTS_HUNTING: u32 = 24;
const DIGS_WHEN_WALLED_IN: u32 = 8;
const PANIC_MOVES: u8 = 117;

impl Field {
    pub(super) fn move_normal(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        monster.pause = 0;
        if let Some(apple_contact) = monster
            .apple_contact
            .take()
            .filter(|_| monster.shoved.is_none())
        {
            return self.recover_from(index, apple_contact);
        }
        if monster.walker.is_centred() {
            monster.gait = self.gait;
            if self.wants_to_dig(index) {
                return self.become_muncher(index);
            }
            self.reconsider(index);
        }
        let Some(way) = self.choices(index).pick(&mut self.rng) else {
            return;
        };
        let walker = self.monsters[index].walker;
        let outcome = self.clear_way(&walker, way, Pusher::Normal);
        let monster = &mut self.monsters[index];
        monster.panic = monster.panic.saturating_sub(1);
        match outcome {
            Way::Clear => monster.walker.walk(&self.ground, way, monster.gait),
            Way::Pushed => {
                monster.walker.walk(&self.ground, way, Gait::Normal);
                monster.apple_contact = Some(AppleContact::Pushed);
            }
            Way::Blocked => {
                monster.walker.face(way);
                monster.apple_contact = Some(AppleContact::Blocked);
            }
        }
    }

    fn wants_to_dig(&mut self, index: usize) -> bool {
        let monster = &self.monsters[index];
        let walker = monster.walker;
        let exits = self.ground.exits(walker.cell);
        if self.undug_sides(walker.cell).is_empty() || monster.shoved.is_some() {
            return false;
        }
        let walled_in = self.paths.from(walker.cell).is_none() && !exits.contains(walker.heading());
        monster.mode == Mode::Restless || walled_in && self.roll(DIGS_WHEN_WALLED_IN)
    }

    /// The rolls at a cell centre: for the urge to dig, then for the mode.
    fn reconsider(&mut self, index: usize) {
        let mode = self.monsters[index].mode;
        if mode == Mode::Restless {
            return;
        }
        self.monsters[index].mode = match mode {
            _ if self.roll(self.difficulty) => Mode::Restless,
            Mode::Hunting if self.roll(STARTS_WANDERING) => Mode::Wandering,
            Mode::Wandering if self.roll(self.chance_of_hunting()) => Mode::Hunting,
            _ => mode,
        };
    }

    fn chance_of_hunting(&self) -> u32 {
        let longest_path = u32::from(self.paths.longest()) + 1;
        let monsters = self.den_monsters_out().max(1) as u32;
        let desperation = match self.den.waiting() {
            0 => 3 * (self.number / (monsters * monsters)),
            _ => 0,
        };
        STARTS_HUNTING + longest_path / 19 + desperation
    }

    /// The frame that it stands for after pushing or being blocked.
    fn recover_from(&mut self, index: usize, apple_contact: AppleContact) {
        let walker = self.monsters[index].walker;
        let heading = walker.heading();
        let to_gnome = self.gnome.position() - walker.position();
        let vertical_extra = match heading.is_vertical() {
            true if to_gnome.along(heading) > 0 => self.number / 2,
            true => 10,
            false => 0,
        };
        if self.roll(self.difficulty) {
            self.monsters[index].mode = Mode::Restless;
        }
        let has_path = self.paths.from(walker.cell).is_some();
        let turns = match self.monsters[index].mode {
            Mode::Hunting if has_path => self.roll(2 + self.number / 5 + vertical_extra),
            // To a wanderer, an apple that will not move is a dead end.
            _ => apple_contact == AppleContact::Blocked,
        };
        let monster = &mut self.monsters[index];
        if turns {
            monster.walker.face(heading.opposite());
            if monster.mode == Mode::Hunting {
                monster.mode = Mode::Wandering;
            }
        }
    }

    fn choices(&mut self, index: usize) -> Directions {
        let monster = &mut self.monsters[index];
        let walker = monster.walker;
        let exits = monster.yield_to_shove(walker.exits(&self.ground));
        if monster.panic > 0 {
            return flee(&walker, exits);
        }
        let hunting = monster.mode == Mode::Hunting && self.paths.from(walker.cell).is_some();
        let exits = self.avoid_ball(&walker, exits);
        exits.preferring(if hunting {
            self.towards_gnome(&walker)
        } else {
            walker.onward()
        })
    }

    /// Alerts the normals below an apple that is falling through `cell`.
    pub(in crate::games::mris::rules) fn spread_panic(&mut self, cell: Coord) {
        // The original's slip, kept: it measures the shaft along the row, not down the column.
        let rows = std::iter::successors(Some(cell), |coord| coord.to_the_right())
            .take_while(|&coord| self.ground.reach(coord, Direction::Down) > 0)
            .count();
        for monster in &mut self.monsters {
            let walker = monster.walker;
            let below = walker.cell.column == cell.column
                && (cell.row + 1..=cell.row + rows).contains(&walker.cell.row);
            let leaving = walker.offset.x != 0 && walker.outward() == Some(walker.heading());
            if monster.kind == Kind::Normal && below && !leaving {
                monster.panic = PANIC_MOVES;
            }
        }
    }
}

/// The exits that a panicking monster likes best.
fn flee(walker: &Walker, exits: Directions) -> Directions {
    let sideways = exits.and(Directions::SIDEWAYS);
    if walker.offset.x.abs() > 16 && !sideways.is_empty() {
        sideways.preferring(Direction::of_x(-walker.offset.x).into())
    } else if !sideways.is_empty() {
        sideways.preferring(walker.onward())
    } else if walker.heading() == Direction::Down || walker.offset.y < -12 {
        exits.preferring(Direction::Down.into())
    } else {
        exits.preferring(Direction::Up.into())
    }
}
