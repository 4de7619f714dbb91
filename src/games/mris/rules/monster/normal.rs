//! Normal monsters: hunting, wandering and panic. Chances are out of 256.

use super::{AppleContact, Kind, Mode, Monster};
use crate::games::mris::garden::Coord;
use crate::games::mris::rules::apple::{Passage, Pusher};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions};
use crate::games::mris::rules::walker::Walker;

const STARTS_WANDERING: u32 = 18;
const STARTS_HUNTING: u32 = 24;
pub const DIGS_WHEN_WALLED_IN: u32 = 8;
pub const PANIC_MOVES: u8 = 117;

impl Field {
    pub(super) fn move_normal(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        monster.pause = 0;
        if monster.apple_contact.take().is_some() && monster.shoved.is_none() {
            return self.recover(index);
        }
        if monster.walker.is_centred() {
            monster.gait = self.gait;
            if self.starts_digging(index) {
                let way = self.become_muncher(index);
                return self.munch(index, way);
            }
            if !self.monsters[index].urge {
                self.monsters[index].urge = self.roll(self.difficulty);
                self.roll_for_mode(index);
            }
        }
        let monster = &mut self.monsters[index];
        let walker = monster.walker;
        if self.paths.from(walker.cell).is_none() {
            monster.mode = Mode::Wandering;
        }
        let exits = monster.yield_to_shove(walker.exits(&self.ground));
        let Some(way) = self.choose_exit(index, exits) else {
            return;
        };
        let outcome = self.clear_way(&walker, way, Pusher::Normal);
        let monster = &mut self.monsters[index];
        monster.apple_contact = AppleContact::after(outcome);
        match outcome {
            Passage::Blocked => monster.walker.face(way),
            Passage::Clear | Passage::Pushed => {
                monster.walker.walk(&self.ground, way, monster.gait)
            }
        }
    }

    fn starts_digging(&mut self, index: usize) -> bool {
        let monster = &self.monsters[index];
        let walker = monster.walker;
        if monster.shoved.is_some() {
            return false;
        }
        monster.urge && !self.undug_sides(walker.cell).is_empty()
            || self.is_walled_in(&walker) && self.roll(DIGS_WHEN_WALLED_IN)
    }

    /// Whether it has no path to the gnome, and a wall ahead.
    pub(in super::super) fn is_walled_in(&self, walker: &Walker) -> bool {
        self.paths.from(walker.cell).is_none()
            && !self.ground.exits(walker.cell).contains(walker.heading())
    }

    pub(in super::super) fn roll_for_mode(&mut self, index: usize) {
        let (chance, other) = match self.monsters[index].mode {
            Mode::Hunting => (STARTS_WANDERING, Mode::Wandering),
            Mode::Wandering => (self.chance_of_hunting(), Mode::Hunting),
        };
        if self.roll(chance) {
            self.monsters[index].mode = other;
        }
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

    /// The frame that it stands for after pushing or being blocked. Only a hunter ever gives up.
    fn recover(&mut self, index: usize) {
        let Monster { walker, mode, .. } = self.monsters[index];
        let approaches = self.towards_gnome(&walker).contains(walker.heading());
        if mode == Mode::Hunting && self.gives_up(walker.heading(), approaches) {
            self.monsters[index]
                .walker
                .face(walker.heading().opposite());
            self.monsters[index].mode = Mode::Wandering;
        }
        self.monsters[index].urge |= self.roll(self.difficulty);
    }

    /// The roll by which a hunter turns away from an apple.
    pub(in super::super) fn gives_up(&mut self, heading: Direction, approaches: bool) -> bool {
        let in_shaft = match heading.is_vertical() {
            true if approaches => self.number / 2,
            true => 10,
            false => 0,
        };
        self.roll(2 + self.number / 5 + in_shaft)
    }

    /// Picks one of `exits`, which counts as a move of any panic.
    pub(in super::super) fn choose_exit(
        &mut self,
        index: usize,
        exits: Directions,
    ) -> Option<Direction> {
        let Monster {
            walker,
            mode,
            urge,
            panic,
            ..
        } = self.monsters[index];
        let hunts = mode == Mode::Hunting && !urge && self.paths.from(walker.cell).is_some();
        let choices = if panic > 0 {
            flee(&walker, exits)
        } else if hunts {
            (self.avoid_ball(&walker, exits)).preferring(self.towards_gnome(&walker))
        } else {
            self.avoid_ball(&walker, exits).preferring(walker.onward())
        };
        let way = choices.pick(&mut self.rng)?;
        self.monsters[index].panic = panic.saturating_sub(1);
        Some(way)
    }

    /// Alerts the normals below an apple that has begun to fall in `cell`, or broken into it.
    pub(in super::super) fn spread_panic(&mut self, cell: Coord) {
        for monster in self.normals_under(cell).filter(|it| it.panic == 0) {
            monster.panic = PANIC_MOVES;
        }
    }

    pub(in super::super) fn normals_under(
        &mut self,
        cell: Coord,
    ) -> impl Iterator<Item = &mut Monster> {
        // The original's slip, kept: it measures the shaft along the row, not down the column.
        let rows = std::iter::successors(Some(cell), |coord| coord.to_the_right())
            .take_while(|&coord| self.ground.reach(coord, Direction::Down) > 0)
            .count();
        self.monsters.iter_mut().filter(move |monster| {
            let walker = monster.walker;
            let below = walker.cell.column == cell.column
                && (cell.row + 1..=cell.row + rows).contains(&walker.cell.row);
            let leaving = walker.offset.x != 0 && walker.outward() == Some(walker.heading());
            monster.kind == Kind::Normal && below && !leaving
        })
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
