//! Apples: resting, rocking and rotting. Falls, squashes, pushes and planting have their own files.

pub(super) mod falling;
mod planting;
pub(super) mod pushing;
mod squashing;

pub use planting::plant;
pub(super) use pushing::{Passage, Pusher};

use super::Event;
use super::field::Field;
use super::geometry::{Direction, Facing, PITCH, Position, SIZE};
use super::ground::Ground;
use super::monster::Kind;
use super::walker::Walker;
use crate::games::mris::garden::Coord;
use falling::Fall;

/// The length of the rocking, split, decayed and rotten stages.
const STAGE_FRAMES: u8 = 9;
const GHOST_FRAMES: u8 = 36;
/// An apple rocks when more than this much of its width overhangs a tunnel.
pub(super) const OVERHANG: i32 = 16;
/// For one to six or more monsters under one apple.
const SQUASH_POINTS: [u32; 6] = [1000, 2000, 4000, 6000, 8000, 9900];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Resting,
    Rocking,
    Falling(Fall),
    Split,
    Decayed,
    Rotten,
    /// Eaten or rotted away. No such apple is left at the end of a frame.
    Gone,
}

/// A monster that lies flat under an apple until its split stage ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victim {
    pub kind: Kind,
    pub facing: Facing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Apple {
    pub position: Position,
    pub stage: Stage,
    pub victims: Vec<Victim>,
    /// The cell that it belongs to, which need not be the nearest.
    pub(super) cell: Coord,
    /// Turns in this stage, from 0.
    pub(super) age: u8,
    /// Turns left as a ghost.
    pub(super) ghost: u8,
    /// The x that this frame's push takes it to.
    pub(super) pushed_to: Option<i32>,
    pub(super) carries_gnome: bool,
}

/// What the ground under a resting or rocking apple makes it do.
enum Footing {
    Firm,
    /// It falls at once.
    Shaft,
    /// It splits.
    BottomRow,
    /// It rocks, and then falls: straight down, or leaning into the next column.
    Undermined(Option<Direction>),
}

impl Apple {
    /// It belongs to the nearest column, and the row that it is level with or has sunk from.
    pub fn at(position: Position) -> Self {
        Self {
            position,
            stage: Stage::Resting,
            victims: Vec::new(),
            cell: Coord::nearest(position.moved(Direction::Up, PITCH / 2)),
            age: 0,
            ghost: 0,
            pushed_to: None,
            carries_gnome: false,
        }
    }

    /// What a letter monster or a drone turns into. Its side offset is even, so it can drift to 0.
    pub(super) fn in_place_of(walker: &Walker) -> Self {
        let mut apple = Self::at(walker.position());
        apple.cell = walker.cell;
        apple.change_column_beyond(PITCH / 2);
        apple.position.x -= apple.offset().x % 2;
        apple
    }

    pub(super) fn into_ghost(self) -> Self {
        let ghost = GHOST_FRAMES;
        Self { ghost, ..self }
    }

    /// A ghost looks faint, and is harmless to the gnome and to other apples.
    pub fn is_ghost(&self) -> bool {
        self.ghost > 0
    }

    /// Whether it shows its tilted picture.
    pub fn is_tilted(&self) -> bool {
        self.stage == Stage::Rocking
    }

    pub fn is_falling(&self) -> bool {
        matches!(self.stage, Stage::Falling(_))
    }

    pub fn is_resting_or_rocking(&self) -> bool {
        matches!(self.stage, Stage::Resting | Stage::Rocking)
    }

    pub(super) fn stops_ball(&self) -> bool {
        !matches!(self.stage, Stage::Decayed | Stage::Rotten | Stage::Gone)
    }

    pub fn cell(&self) -> Coord {
        self.cell
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.age = 0;
    }

    /// From its cell: the side offset, and the depth.
    fn offset(&self) -> Position {
        self.position - self.cell.position()
    }

    fn side(&self) -> Direction {
        Direction::of_x(self.offset().x)
    }

    /// The y of its upper edge, which sinks as it rots.
    fn top(&self) -> i32 {
        let sunk = match self.stage {
            Stage::Decayed => 8,
            Stage::Rotten => 16,
            _ => 0,
        };
        self.position.y + sunk
    }

    /// Where it is once this frame's push has moved it.
    pub(super) fn pushed_position(&self) -> Position {
        Position::new(self.pushed_to.unwrap_or(self.position.x), self.position.y)
    }

    /// Makes it belong to the next cell that way, if there is one.
    fn pass(&mut self, way: Option<Direction>) {
        let next = way.and_then(|way| self.cell.neighbour(way));
        self.cell = next.unwrap_or(self.cell);
    }

    fn change_column_beyond(&mut self, offset: i32) {
        self.pass(Some(self.side()).filter(|_| self.offset().x.abs() > offset));
    }

    /// Ages it and moves it by this frame's push. Says whether there was one.
    pub(super) fn begin_turn(&mut self) -> bool {
        self.ghost = self.ghost.saturating_sub(1);
        self.age = self.age.saturating_add(1);
        self.position = self.pushed_position();
        let was_pushed = self.pushed_to.take().is_some();
        if was_pushed {
            self.change_column_beyond(SIZE / 2);
        }
        was_pushed
    }

    fn footing(&self, ground: &Ground) -> Footing {
        let offset = self.offset();
        if offset.y < ground.reach(self.cell, Direction::Down) {
            return Footing::Shaft;
        }
        let Some(below) = self.cell.below() else {
            return Footing::BottomRow;
        };
        if ground.is_open(below) || offset.y + ground.reach_into(below, Direction::Down) >= PITCH {
            return Footing::Undermined(None);
        }
        let lean = [Direction::Right, Direction::Left]
            .into_iter()
            .find(|&side| {
                ground.is_open_beside(below, side)
                    && ground.reach_into(below, side) + offset.along(side) > OVERHANG
            });
        lean.map_or(Footing::Firm, |side| Footing::Undermined(Some(side)))
    }

    /// Between rows, a resting apple sinks through the hedge.
    fn rest(&mut self) {
        self.enter(Stage::Resting);
        if self.offset().y != 0 {
            self.position.y += 1;
        }
        if self.offset().y >= PITCH {
            self.pass(Some(Direction::Down));
        }
    }
}

impl Field {
    /// Each takes its whole turn before the next. Ghosts that appear meanwhile wait a frame.
    pub(super) fn move_apples(&mut self) {
        for index in 0..self.apples.len() {
            let was_pushed = self.apples[index].begin_turn();
            match self.apples[index].stage {
                Stage::Resting | Stage::Rocking => self.rest_or_rock(index),
                Stage::Falling(fall) => self.fall(index, fall, was_pushed),
                _ => self.rot(index),
            }
        }
    }

    /// With their indices, and without those that have gone in this frame.
    fn present_apples(&self) -> impl Iterator<Item = (usize, &Apple)> {
        let apples = self.apples.iter().enumerate();
        apples.filter(|(_, apple)| apple.stage != Stage::Gone)
    }

    fn rest_or_rock(&mut self, index: usize) {
        let apple = &self.apples[index];
        let footing = match apple.footing(&self.ground) {
            Footing::Firm => Footing::Firm,
            _ if self.is_supported(apple.position) => Footing::Firm,
            footing => footing,
        };
        match footing {
            Footing::Firm => self.apples[index].rest(),
            Footing::Shaft => self.start_fall(index, None),
            Footing::BottomRow => self.split(index),
            Footing::Undermined(lean) => {
                if self.rock(index) {
                    self.start_fall(index, lean);
                }
            }
        }
    }

    /// One turn of rocking. Says whether it has rocked for long enough to fall.
    pub(super) fn rock(&mut self, index: usize) -> bool {
        let apple = &mut self.apples[index];
        if apple.stage == Stage::Resting {
            apple.enter(Stage::Rocking);
            self.events.push(Event::AppleRocks);
        }
        apple.age >= STAGE_FRAMES
    }

    fn is_supported(&self, apple: Position) -> bool {
        self.gnome.is_alive() && holds_up(self.gnome.position(), apple)
            || self.is_held_by_monster(apple)
    }

    pub(super) fn is_held_by_monster(&self, apple: Position) -> bool {
        self.living_monsters().any(|monster| match monster.kind {
            Kind::Normal => false,
            Kind::Muncher => holds_up(monster.position(), apple),
            Kind::Letter(_) | Kind::Drone => {
                let offset = monster.position() - apple;
                monster.walker.heading() == Direction::Up
                    && (0..=32).contains(&offset.y)
                    && offset.x.abs() <= 15
            }
        })
    }

    pub(super) fn split(&mut self, index: usize) {
        self.apples[index].enter(Stage::Split);
        self.events.push(Event::AppleSplits);
    }

    /// A turn of an apple that is no longer whole.
    pub(super) fn rot(&mut self, index: usize) {
        let apple = &mut self.apples[index];
        match apple.stage {
            _ if apple.age < STAGE_FRAMES => {}
            Stage::Split => self.decay(index),
            Stage::Decayed => apple.enter(Stage::Rotten),
            _ => apple.enter(Stage::Gone),
        }
    }

    /// The end of the split stage pays for the victims and may leave a diamond.
    fn decay(&mut self, index: usize) {
        let apple = &mut self.apples[index];
        apple.enter(Stage::Decayed);
        let (position, cell) = (apple.position, Coord::nearest(apple.position));
        let victims = std::mem::take(&mut apple.victims).len();
        if let Some(&points) = SQUASH_POINTS.iter().take(victims).next_back() {
            self.award(points, position);
        }
        if position == cell.position() {
            self.maybe_leave_diamond(cell);
        }
    }
}

/// Whether the gnome or a muncher at `digger` keeps an apple from falling.
pub(super) fn holds_up(digger: Position, apple: Position) -> bool {
    let offset = digger - apple;
    (16..=36).contains(&offset.y) && offset.x.abs() <= 27
}
