//! Apples: resting, rocking and rotting. Falls, pushes and planting have files of their own.

mod falling;
mod planting;
mod pushing;

pub use planting::plant;
pub(super) use pushing::{Pusher, Way};

use super::Event;
use super::field::Field;
use super::geometry::{Direction, Facing, GAP, PITCH, Position};
use super::ground::Ground;
use super::monster::Kind;
use crate::games::mris::garden::Coord;
use falling::Fall;

/// The length of the rocking, split, decayed and rotten stages.
const STAGE_FRAMES: u8 = 9;
const GHOST_FRAMES: u8 = 36;
/// An apple rocks when more than this much of its width overhangs a tunnel.
const OVERHANG: i32 = 16;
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
    /// Frames in this stage, from 0.
    age: u8,
    /// Frames left as a ghost.
    ghost: u8,
    /// The x that this frame's push takes it to.
    pushed_to: Option<i32>,
    carries_gnome: bool,
    /// Whether the last frame left it at rest where it was.
    still: bool,
}

impl Apple {
    pub fn at(position: Position) -> Self {
        Self {
            position,
            stage: Stage::Resting,
            victims: Vec::new(),
            age: 0,
            ghost: 0,
            pushed_to: None,
            carries_gnome: false,
            still: false,
        }
    }

    pub(super) fn ghost_at(position: Position) -> Self {
        Self {
            ghost: GHOST_FRAMES,
            ..Self::at(position)
        }
    }

    /// A ghost looks faint, and is harmless to the gnome and to other apples.
    pub fn is_ghost(&self) -> bool {
        self.ghost > 0
    }

    /// Whether a rocking apple shows its tilted picture.
    pub fn is_tilted(&self) -> bool {
        self.stage == Stage::Rocking && self.age / 3 != 1
    }

    pub fn is_falling(&self) -> bool {
        matches!(self.stage, Stage::Falling(_))
    }

    /// Resting or rocking.
    pub fn is_resting_or_rocking(&self) -> bool {
        matches!(self.stage, Stage::Resting | Stage::Rocking)
    }

    pub(super) fn is_still(&self) -> bool {
        self.still && self.stage == Stage::Resting
    }

    pub(super) fn stops_ball(&self) -> bool {
        !matches!(self.stage, Stage::Decayed | Stage::Rotten | Stage::Gone)
    }

    /// The nearest column, and the row that it is level with or has sunk from.
    pub fn cell(&self) -> Coord {
        Coord::nearest(self.position.moved(Direction::Up, PITCH / 2))
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.age = 0;
    }

    /// The open cell that it would drop into from where it rests.
    fn undermined_by(&self, ground: &Ground) -> Option<Coord> {
        let cell = self.cell();
        let offset = self.position - cell.position();
        opening_below(ground, cell, offset.x).or_else(|| {
            let below = cell.below()?;
            let rising = ground.reach_into(below, Direction::Down);
            below.below().filter(|_| offset.y + rising >= PITCH + GAP)
        })
    }
}

/// The open cell in the next row that takes an apple `dx` off the centre of `cell`.
fn opening_below(ground: &Ground, cell: Coord, dx: i32) -> Option<Coord> {
    let below = cell.below()?;
    if ground.is_open(below) {
        return Some(below);
    }
    [Direction::Left, Direction::Right]
        .into_iter()
        .filter_map(|side| {
            let reach = ground.reach_into(below, side);
            let diagonal = below.neighbour(side).filter(|&it| ground.is_open(it))?;
            Some((reach + Position::new(dx, 0).along(side), diagonal))
        })
        .filter(|&(overhang, _)| overhang > OVERHANG)
        .max()
        .map(|(_, diagonal)| diagonal)
}

impl Field {
    pub(super) fn move_apples(&mut self) {
        // Ghosts that appear meanwhile wait for the next frame.
        for index in 0..self.apples.len() {
            let apple = &mut self.apples[index];
            let pushed = apple.pushed_to.take();
            apple.position.x = pushed.unwrap_or(apple.position.x);
            apple.ghost = apple.ghost.saturating_sub(1);
            apple.age = apple.age.saturating_add(1);
            apple.still = false;
            match apple.stage {
                Stage::Resting | Stage::Rocking => self.rest_or_rock(index),
                Stage::Falling(fall) => self.fall(index, fall),
                _ if apple.age < STAGE_FRAMES => {}
                Stage::Split => self.decay(index),
                Stage::Decayed => apple.enter(Stage::Rotten),
                Stage::Rotten | Stage::Gone => apple.enter(Stage::Gone),
            }
        }
        self.shoves.clear();
        self.apples.retain(|apple| apple.stage != Stage::Gone);
    }

    fn rest_or_rock(&mut self, index: usize) {
        let apple = &self.apples[index];
        let cell = apple.cell();
        let sunk = apple.position.y - cell.position().y;
        let opening = apple.undermined_by(&self.ground);
        let over_shaft = self.ground.reach(cell, Direction::Down) > sunk;
        if cell.below().is_none() {
            return self.split(index);
        }
        let on_solid_ground = sunk == 0 && opening.is_none() && !over_shaft;
        let held = on_solid_ground || self.is_supported(apple.position);
        let apple = &mut self.apples[index];
        if held {
            apple.enter(Stage::Resting);
            apple.still = true;
        } else if over_shaft {
            self.start_fall(index, cell);
        } else if let Some(opening) = opening {
            if apple.stage == Stage::Resting {
                apple.enter(Stage::Rocking);
                self.events.push(Event::AppleRocks);
            } else if apple.age >= STAGE_FRAMES {
                let from_below = opening.row > cell.row + 1;
                self.start_fall(index, if from_below { opening } else { cell });
            }
        } else {
            apple.enter(Stage::Resting);
            apple.position.y += 1;
        }
    }

    fn is_supported(&self, apple: Position) -> bool {
        let digger_holds = |figure: Position| {
            let offset = figure - apple;
            (16..=36).contains(&offset.y) && offset.x.abs() <= 27
        };
        let gnome_stands = !matches!(self.gnome.pose, super::Pose::Squashed(_));
        gnome_stands && digger_holds(self.gnome.position())
            || self.living_monsters().any(|monster| match monster.kind {
                Kind::Normal => false,
                Kind::Muncher => digger_holds(monster.position()),
                Kind::Letter(_) | Kind::Drone => {
                    let offset = monster.position() - apple;
                    monster.walker.heading() == Direction::Up
                        && (0..=32).contains(&offset.y)
                        && offset.x.abs() <= 15
                }
            })
    }

    fn split(&mut self, index: usize) {
        let apple = &mut self.apples[index];
        apple.enter(Stage::Split);
        apple.ghost = 0;
        self.events.push(Event::AppleSplits);
    }

    /// The end of the split stage pays for the victims and may leave a diamond.
    fn decay(&mut self, index: usize) {
        let apple = &mut self.apples[index];
        apple.enter(Stage::Decayed);
        let (position, cell) = (apple.position, apple.cell());
        let victims = std::mem::take(&mut apple.victims).len();
        if let Some(&points) = SQUASH_POINTS.iter().take(victims).next_back() {
            self.award(points, position);
        }
        if position == cell.position() {
            self.maybe_leave_diamond(cell);
        }
    }
}
