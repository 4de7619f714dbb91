//! The hedge: what has been dug, and the cherries still in it.

use super::geometry::{Direction, Directions, GAP, Grid, PITCH, Position, SIZE, STEP};
use crate::games::mris::garden::{Coord, Garden};

/// Two tunnels that meet head-on open the cell between them when their reaches add up to this.
const HEAD_ON_BREAKTHROUGH: i32 = PITCH + GAP;
/// Likewise for tunnels at right angles.
const SIDE_BREAKTHROUGH: i32 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct GroundCell {
    open: bool,
    cherry: bool,
    reach: [u8; 4],
}

/// Dug ground is each open cell's square stretched by its reaches, the post inside each ring of
/// four linked cells, and the holes that apples have made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    cells: Grid<GroundCell>,
    holes: Vec<Position>,
    cherries: usize,
    links_made: u32,
}

impl Ground {
    /// Unbroken hedge with no cherries.
    pub fn solid() -> Self {
        Self {
            cells: Grid::filled(GroundCell::default()),
            holes: Vec::new(),
            cherries: 0,
            links_made: 0,
        }
    }

    /// A garden's ready-made paths and its cherries.
    pub fn of(garden: &Garden) -> Self {
        let mut ground = Self::solid();
        for coord in Coord::all() {
            let cell = garden.cell(coord);
            ground.cells[coord].open |= cell.is_path();
            if cell.links().down {
                ground.link(coord, Direction::Down);
            }
            if cell.links().right {
                ground.link(coord, Direction::Right);
            }
        }
        for coord in garden.cherries() {
            ground.cells[coord].cherry = true;
            ground.cherries += 1;
        }
        ground
    }

    pub fn is_open(&self, coord: Coord) -> bool {
        self.cells[coord].open
    }

    /// Whether the neighbour that way is open, linked or not. There is none off the board.
    pub fn is_open_beside(&self, coord: Coord, way: Direction) -> bool {
        coord.neighbour(way).is_some_and(|next| self.is_open(next))
    }

    /// The furthest offset dug from `coord` that way: 0 to 36, in fours.
    pub fn reach(&self, coord: Coord, way: Direction) -> i32 {
        i32::from(self.cells[coord].reach[way as usize])
    }

    /// The neighbour that way, if a tunnel joins the two.
    pub fn linked(&self, coord: Coord, way: Direction) -> Option<Coord> {
        (coord.neighbour(way)).filter(|_| self.reach(coord, way) == PITCH)
    }

    /// The sides with some reach, stubs included.
    pub fn exits(&self, coord: Coord) -> Directions {
        Directions::ALL.filter(|way| self.reach(coord, way) > 0)
    }

    /// Whether the 4 x 4 post off the bottom right corner of `coord` has gone.
    pub fn post_is_dug(&self, coord: Coord) -> bool {
        use Direction::{Down, Right};
        let round =
            |first, second| (self.linked(coord, first)).and_then(|next| self.linked(next, second));
        round(Right, Down).is_some() && round(Down, Right).is_some()
    }

    /// Each hole is a 32 x 4 gap in the floor under a figure at this position.
    pub fn holes(&self) -> &[Position] {
        &self.holes
    }

    /// The hole in the floor between `coord` and its neighbour on that side.
    pub(super) fn hole_beside(&self, coord: Coord, side: Direction) -> Option<Position> {
        self.holes.iter().copied().find(|&hole| {
            let offset = hole - coord.position();
            offset.y == 0 && (1..PITCH).contains(&offset.along(side))
        })
    }

    pub fn has_cherry(&self, coord: Coord) -> bool {
        self.cells[coord].cherry
    }

    pub fn cherries_left(&self) -> usize {
        self.cherries
    }

    /// Grows with every new link, so paths need working out again only when it changes.
    pub fn links_made(&self) -> u32 {
        self.links_made
    }

    /// Whether `pixel` is clear of hedge, ignoring the rounding of corners.
    pub fn is_dug(&self, pixel: Position) -> bool {
        let Some(coord) = Coord::containing(pixel) else {
            return false;
        };
        let offset = pixel - coord.position();
        match (offset.x < SIZE, offset.y < SIZE) {
            (true, true) => {
                let depth = |way| match way {
                    Direction::Left => offset.x,
                    Direction::Up => offset.y,
                    Direction::Right => SIZE - 1 - offset.x,
                    Direction::Down => SIZE - 1 - offset.y,
                };
                let tunnelled = |way| self.reach_into(coord, way) > GAP + depth(way);
                self.is_open(coord) || Direction::ALL.into_iter().any(tunnelled)
            }
            (false, true) => self.wall_is_dug(coord, Direction::Right),
            (true, false) => self.wall_is_dug(coord, Direction::Down) || self.in_hole(coord, pixel),
            (false, false) => self.post_is_dug(coord) || self.in_hole(coord, pixel),
        }
    }

    fn wall_is_dug(&self, coord: Coord, way: Direction) -> bool {
        self.reach(coord, way) > 0 || self.reach_into(coord, way) > 0
    }

    fn in_hole(&self, coord: Coord, pixel: Position) -> bool {
        let y = coord.position().y;
        (self.holes.iter()).any(|hole| hole.y == y && (0..SIZE).contains(&(pixel.x - hole.x)))
    }

    /// The reach towards `coord` of its neighbour on that side.
    pub fn reach_into(&self, coord: Coord, side: Direction) -> i32 {
        (coord.neighbour(side)).map_or(0, |next| self.reach(next, side.opposite()))
    }

    /// The open cell whose sideways tunnel holds a whole figure at `position`, level with a row.
    pub fn corridor_at(&self, position: Position) -> Option<Coord> {
        let nearest = Coord::nearest(position);
        let other = nearest.neighbour(Direction::of_x(position.x - nearest.position().x));
        [Some(nearest), other].into_iter().flatten().find(|&coord| {
            let dx = position.x - coord.position().x;
            self.is_open(coord) && dx.abs() <= self.reach(coord, Direction::of_x(dx))
        })
    }

    /// Digs from the open cell `coord` as far as `offset`, breaking through where that is enough.
    pub fn dig(&mut self, coord: Coord, way: Direction, offset: i32) {
        let Some(ahead) = coord.neighbour(way) else {
            return;
        };
        let reach = ((offset + STEP - 1) / STEP * STEP).min(PITCH);
        if reach <= self.reach(coord, way) {
            return;
        }
        self.cells[coord].reach[way as usize] = reach as u8;
        let meets_side_tunnel = way.across().iter().any(|side| {
            let other = self.reach_into(ahead, side);
            other > 0 && reach + other >= SIDE_BREAKTHROUGH
        });
        if reach == PITCH
            || self.is_open(ahead)
            || reach + self.reach_into(ahead, way) >= HEAD_ON_BREAKTHROUGH
            || meets_side_tunnel
        {
            self.open(ahead);
        }
    }

    /// Opens a cell and links it to every tunnel that points at it.
    pub fn open(&mut self, coord: Coord) {
        self.cells[coord].open = true;
        for side in Direction::ALL {
            if self.reach_into(coord, side) > 0 {
                self.link(coord, side);
            }
        }
    }

    /// Joins `coord` to its neighbour, opening both.
    pub fn link(&mut self, coord: Coord, way: Direction) {
        let Some(next) = coord.neighbour(way) else {
            return;
        };
        for (end, way) in [(coord, way), (next, way.opposite())] {
            self.cells[end].open = true;
            self.cells[end].reach[way as usize] = PITCH as u8;
        }
        self.links_made += 1;
    }

    pub(super) fn make_hole(&mut self, above: Position) {
        if !self.holes.contains(&above) {
            self.holes.push(above);
        }
    }

    /// A floor has at most one hole between two columns.
    pub(super) fn replace_hole(&mut self, above: Position) {
        (self.holes).retain(|&hole| Coord::containing(hole) != Coord::containing(above));
        self.make_hole(above);
    }

    /// Removes the cherry at `coord`, and says whether there was one.
    pub fn take_cherry(&mut self, coord: Coord) -> bool {
        let taken = std::mem::take(&mut self.cells[coord].cherry);
        self.cherries -= usize::from(taken);
        taken
    }
}
