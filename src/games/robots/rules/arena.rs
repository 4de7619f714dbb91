//! Who stands where, and how robots and heaps move. Knows nothing of points or time.

use super::grid::{CELLS, Cell, Direction};
use crate::base::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Robot {
    /// Type 1: one move a turn.
    Slow,
    /// Type 2: two moves a turn.
    Fast,
}

impl Robot {
    pub const ALL: [Self; 2] = [Self::Slow, Self::Fast];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Robot(Robot),
    Heap,
}

/// Which robots take part in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movers {
    All,
    Fast,
}

/// What a step that could be taken did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Taken,
    /// It pushed a heap onto a robot.
    Splat(Robot, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    things: [Option<Thing>; CELLS],
    player: Cell,
}

impl Arena {
    pub fn empty(player: Cell) -> Self {
        Self {
            things: [None; CELLS],
            player,
        }
    }

    /// A new level, with as many of `robots` as there is room for.
    pub fn scattered(robots: impl Iterator<Item = Robot>, rng: &mut Rng) -> Self {
        let mut arena = Self::empty(Cell::START);
        let mut free: Vec<Cell> = Cell::all_from(0).filter(|&at| at != Cell::START).collect();
        for robot in robots.take(free.len()) {
            let cell = free.swap_remove(rng.below(free.len()));
            arena.put(cell, Thing::Robot(robot));
        }
        arena
    }

    pub fn put(&mut self, cell: Cell, thing: Thing) {
        self.things[cell.index()] = Some(thing);
    }

    pub fn at(&self, cell: Cell) -> Option<Thing> {
        self.things[cell.index()]
    }

    pub fn player(&self) -> Cell {
        self.player
    }

    pub fn things(&self) -> impl Iterator<Item = (Cell, Thing)> {
        let things = self.things.iter().enumerate();
        things.filter_map(|(index, thing)| thing.map(|thing| (Cell::nth(index), thing)))
    }

    pub fn count(&self, robot: Robot) -> usize {
        let wanted = Some(Thing::Robot(robot));
        self.things.iter().filter(|&&it| it == wanted).count()
    }

    /// Whether a robot has reached the player. Several at once leave a heap there.
    pub fn is_player_caught(&self) -> bool {
        self.at(self.player).is_some()
    }

    pub fn place_player(&mut self, cell: Cell) {
        self.player = cell;
    }

    /// Moves the player. `None`, with nothing changed, if the edge or a heap is in the way.
    pub fn step(&mut self, direction: Direction, heaps_move: bool) -> Option<Step> {
        let target = self.player.neighbour(direction)?;
        let mut step = Step::Taken;
        if self.at(target) == Some(Thing::Heap) {
            let behind = target.neighbour(direction).filter(|_| heaps_move)?;
            match self.at(behind) {
                Some(Thing::Heap) => return None,
                Some(Thing::Robot(robot)) => step = Step::Splat(robot, behind),
                None => {}
            }
            self.things[target.index()] = None;
            self.put(behind, Thing::Heap);
        }
        self.player = target;
        Some(step)
    }

    /// Moves robots towards the player, all at once. Returns those that crashed.
    pub fn chase(&mut self, movers: Movers) -> Vec<Robot> {
        let mut moving = Vec::new();
        for (cell, thing) in self.things() {
            match thing {
                Thing::Robot(robot) if movers == Movers::All || robot == Robot::Fast => {
                    moving.push((cell, robot));
                }
                _ => {}
            }
        }
        for (cell, _) in &moving {
            self.things[cell.index()] = None;
        }
        let mut crashed = Vec::new();
        for (cell, robot) in moving {
            let target = cell.towards(self.player);
            let arrival = match self.at(target) {
                None => Thing::Robot(robot),
                Some(Thing::Heap) => {
                    crashed.push(robot);
                    Thing::Heap
                }
                Some(Thing::Robot(other)) => {
                    crashed.extend([other, robot]);
                    Thing::Heap
                }
            };
            self.put(target, arrival);
        }
        crashed
    }

    /// Whether the player would live through both robot moves. Plays them to find out.
    pub fn survives_turn(mut self) -> bool {
        [Movers::All, Movers::Fast].into_iter().all(|movers| {
            self.chase(movers);
            !self.is_player_caught()
        })
    }

    pub fn is_safe_to_land_on(&self, cell: Cell) -> bool {
        // A robot next door always strikes. That decides most cells of a crowded arena, where
        // playing the turn out for each would take longest.
        let mut around = Direction::ALL.iter().filter_map(|&way| cell.neighbour(way));
        if around.any(|near| matches!(self.at(near), Some(Thing::Robot(_)))) {
            return false;
        }
        let mut trial = self.clone();
        trial.place_player(cell);
        trial.survives_turn()
    }
}
