//! What all monsters share. Each kind's way of moving has a file of its own.

pub(super) mod eater;
mod muncher;
pub(super) mod normal;

use super::apple::{Apple, Passage, Stage};
use super::ball::Ball;
use super::extra::Letter;
use super::field::Field;
use super::geometry::{Direction, Directions, Position, SIZE};
use super::gnome::FRAMES_PER_PICTURE;
use super::walker::{Gait, Walker};
use super::{Event, Pose};

const SHOT_POINTS: u32 = 500;
const EATING_FRAMES: u8 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Normal,
    Muncher,
    Letter(Letter),
    Drone,
}

impl Kind {
    /// The letter monster and drones. The others come from the den.
    pub fn eats_apples(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Drone)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Active,
    /// For this many more frames.
    Eating(u8),
    /// It vanishes and scores on the next frame.
    Shot,
    /// No such monster is left at the end of a frame.
    Gone,
}

/// How a normal monster chooses its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Hunting,
    Wandering,
}

/// What an apple did to a monster's last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AppleContact {
    Pushed,
    Blocked,
}

impl AppleContact {
    pub fn after(outcome: Passage) -> Option<Self> {
        match outcome {
            Passage::Clear => None,
            Passage::Pushed => Some(Self::Pushed),
            Passage::Blocked => Some(Self::Blocked),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Monster {
    pub kind: Kind,
    pub walker: Walker,
    pub(super) id: u32,
    pub(super) state: State,
    pub(super) mode: Mode,
    /// The urge to dig. It then moves as a wanderer, whatever its mode.
    pub(super) urge: bool,
    pub(super) gait: Gait,
    /// The way that an apple is shoving it.
    pub(super) shoved: Option<Direction>,
    /// Moves of panic left.
    pub(super) panic: u8,
    /// Frames that it must stand for.
    pub(super) pause: u32,
    pub(super) apple_contact: Option<AppleContact>,
    /// Its age in half frames, which pass at half the rate while it is frozen.
    animation: u32,
}

impl Monster {
    pub fn position(&self) -> Position {
        self.walker.position()
    }

    /// Which of two pictures shows, walking or eating.
    pub fn picture(&self) -> usize {
        (self.animation / (2 * FRAMES_PER_PICTURE) % 2) as usize
    }

    pub fn is_eating(&self) -> bool {
        matches!(self.state, State::Eating(_))
    }

    /// False on the one frame for which a shot monster still shows.
    pub fn is_alive(&self) -> bool {
        matches!(self.state, State::Active | State::Eating(_))
    }

    /// Whether it kills on touch.
    pub fn is_dangerous(&self) -> bool {
        self.state == State::Active
    }

    /// One frame of its meal.
    pub(super) fn digest(&mut self) {
        self.state = match self.state {
            State::Eating(left @ 2..) => State::Eating(left - 1),
            _ => State::Active,
        };
    }

    /// Narrows `exits` to those that a shove allows, and forgets the shove. It goes down rather than
    /// up, unless it is above the centre of its cell.
    fn yield_to_shove(&mut self, exits: Directions) -> Directions {
        let Some(shove) = self.shoved.take() else {
            return exits;
        };
        let exits = exits.without(shove.opposite());
        let climb = Direction::of_y(self.walker.offset.y);
        if exits.contains(climb) {
            exits.without(climb.opposite())
        } else {
            exits
        }
    }
}

impl Field {
    /// Adds a monster, hunting, and gives its index.
    pub(super) fn add_monster(&mut self, kind: Kind, walker: Walker) -> usize {
        self.monsters_born = self.monsters_born.wrapping_add(1);
        let is_letter = |monster: &Monster| matches!(monster.kind, Kind::Letter(_));
        let index = match kind {
            Kind::Letter(_) => 0,
            Kind::Drone => self.monsters.partition_point(is_letter),
            Kind::Normal | Kind::Muncher => self.monsters.len(),
        };
        let monster = Monster {
            kind,
            walker,
            id: self.monsters_born,
            state: State::Active,
            mode: Mode::Hunting,
            urge: false,
            gait: Gait::Normal,
            shoved: None,
            panic: 0,
            pause: 0,
            apple_contact: None,
            animation: 0,
        };
        self.monsters.insert(index, monster);
        index
    }

    pub(super) fn living_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().filter(|monster| monster.is_alive())
    }

    /// The normals and munchers that are out of the den. A shot one counts until it vanishes.
    pub(super) fn den_monsters_out(&self) -> usize {
        let counts = |it: &&Monster| !it.kind.eats_apples() && it.state != State::Gone;
        self.monsters.iter().filter(counts).count()
    }

    pub(super) fn move_monsters(&mut self) {
        self.remove_shot_monsters();
        self.give_turns(|field, index| match field.monsters[index].kind {
            _ if field.monsters[index].is_eating() => field.chew(index),
            Kind::Normal => field.move_normal(index),
            Kind::Muncher => field.move_muncher(index),
            Kind::Letter(letter) => field.move_letter_monster(index, letter),
            Kind::Drone => field.move_drone(index),
        });
    }

    /// Animates each monster in order, and gives it a turn unless it has to stand.
    pub(super) fn give_turns(&mut self, mut turn: impl FnMut(&mut Self, usize)) {
        // The list grows as drones are born.
        let mut index = 0;
        while let Some(monster) = self.monsters.get_mut(index) {
            let frozen = self.freeze.is_some() && !monster.kind.eats_apples();
            monster.animation = (monster.animation).wrapping_add(if frozen { 1 } else { 2 });
            match monster.state {
                State::Shot | State::Gone => {}
                State::Active if monster.shoved.is_none() && frozen => {}
                State::Active if monster.shoved.is_none() && monster.pause > 0 => {
                    monster.pause -= 1
                }
                State::Active | State::Eating(_) => turn(self, index),
            }
            index += 1;
        }
    }

    pub(super) fn remove_shot_monsters(&mut self) {
        for index in 0..self.monsters.len() {
            let monster = &mut self.monsters[index];
            if monster.state != State::Shot {
                continue;
            }
            monster.state = State::Gone;
            let (kind, walker) = (monster.kind, monster.walker);
            self.award(SHOT_POINTS, walker.position());
            if kind.eats_apples() {
                self.apples.push(Apple::in_place_of(&walker));
            }
            self.after_kill(kind);
        }
    }

    /// The letter monster's death wins its letter and turns its drones into ghost apples.
    pub(super) fn after_kill(&mut self, kind: Kind) {
        let Kind::Letter(letter) = kind else {
            return;
        };
        self.extra.win(letter);
        self.events.push(Event::LetterWon(letter));
        for drone in &mut self.monsters {
            if drone.kind == Kind::Drone && drone.is_alive() {
                drone.state = State::Gone;
                self.apples
                    .push(Apple::in_place_of(&drone.walker).into_ghost());
            }
        }
    }

    pub(super) fn swallow(&mut self, monster: usize, apple: usize) {
        self.apples[apple].stage = Stage::Gone;
        self.monsters[monster].state = State::Eating(EATING_FRAMES);
        self.events.push(Event::AppleEaten);
    }

    pub(super) fn catch_gnome(&mut self) {
        let gnome = self.gnome.position();
        let touches = |it: &Monster| it.is_dangerous() && (it.position() - gnome).length() < SIZE;
        if self.gnome.is_alive() && self.monsters.iter().any(touches) {
            self.gnome.pose = Pose::Caught;
            self.events.push(Event::GnomeCaught);
        }
    }

    /// Links from the gnome, with no path as the farthest of all.
    fn distance_to_gnome(&self, monster: &Monster) -> u8 {
        self.paths.from(monster.walker.cell).unwrap_or(u8::MAX)
    }

    pub(super) fn is_nearest_monster(&self, index: usize) -> bool {
        let own = self.distance_to_gnome(&self.monsters[index]);
        (self.living_monsters()).all(|other| self.distance_to_gnome(other) >= own)
    }

    /// The ways that shorten the path to the gnome.
    pub(super) fn towards_gnome(&self, walker: &Walker) -> Directions {
        if walker.cell != self.gnome.walker.cell || walker.is_in_hole() {
            return self.paths.shortening(&self.ground, walker);
        }
        let towards = Directions::towards(self.gnome.position() - walker.position());
        match walker.outward() {
            Some(outward) => towards.except(outward.across()),
            None => towards,
        }
    }

    /// Narrows `exits` to those that lead away from a flying ball, if any do.
    pub(super) fn avoid_ball(&self, walker: &Walker, exits: Directions) -> Directions {
        match self.ball {
            Ball::Flying(_) => exits.preferring(self.danger.safer(walker)),
            _ => exits,
        }
    }
}
