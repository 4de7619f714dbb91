//! The hedge: what has been dug, and the cherries still in it.

use super::geometry::{Direction, Directions, GAP, Grid, PITCH, Position, SIZE, STEP};
use crate::games::mris::garden::{Garden, Site};

/// Two tunnels that meet head-on open the cell between them when their reaches add up to this.
const HEAD_ON_BREAKTHROUGH: i32 = PITCH + GAP;
/// Likewise for tunnels at right angles.
const SIDE_BREAKTHROUGH: i32 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Plot {
    open: bool,
    cherry: bool,
    reach: [u8; 4],
}

/// Dug ground is each open cell's square stretched by its reaches, the post inside each ring of
/// four linked cells, and the holes that apples have made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    plots: Grid<Plot>,
    holes: Vec<Position>,
    cherries: usize,
    links_made: u32,
}

impl Ground {
    /// Unbroken hedge with no cherries.
    pub fn solid() -> Self {
        Self {
            plots: Grid::filled(Plot::default()),
            holes: Vec::new(),
            cherries: 0,
            links_made: 0,
        }
    }

    /// A garden's ready-made paths and its cherries.
    pub fn of(garden: &Garden) -> Self {
        let mut ground = Self::solid();
        for site in Site::all() {
            let cell = garden.cell(site);
            ground.plots[site].open |= cell.is_path();
            if cell.links().down {
                ground.link(site, Direction::Down);
            }
            if cell.links().right {
                ground.link(site, Direction::Right);
            }
        }
        for site in garden.cherries() {
            ground.plots[site].cherry = true;
            ground.cherries += 1;
        }
        ground
    }

    pub fn is_open(&self, site: Site) -> bool {
        self.plots[site].open
    }

    /// The furthest offset dug from `site` that way: 0 to 36, in fours.
    pub fn reach(&self, site: Site, way: Direction) -> i32 {
        i32::from(self.plots[site].reach[way as usize])
    }

    /// The neighbour that way, if a tunnel joins the two.
    pub fn linked(&self, site: Site, way: Direction) -> Option<Site> {
        (site.neighbour(way)).filter(|_| self.reach(site, way) == PITCH)
    }

    /// The sides with some reach, stubs included.
    pub fn exits(&self, site: Site) -> Directions {
        Directions::ALL.filter(|way| self.reach(site, way) > 0)
    }

    /// Whether the 4 x 4 post off the bottom right corner of `site` has gone.
    pub fn post_is_dug(&self, site: Site) -> bool {
        use Direction::{Down, Right};
        let round =
            |first, second| (self.linked(site, first)).and_then(|next| self.linked(next, second));
        round(Right, Down).is_some() && round(Down, Right).is_some()
    }

    /// Each hole is a 32 x 4 gap in the floor under a figure at this position.
    pub fn holes(&self) -> &[Position] {
        &self.holes
    }

    pub fn has_cherry(&self, site: Site) -> bool {
        self.plots[site].cherry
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
        let Some(site) = Site::containing(pixel) else {
            return false;
        };
        let offset = pixel - site.position();
        match (offset.x < SIZE, offset.y < SIZE) {
            (true, true) => {
                let depth = |way| match way {
                    Direction::Left => offset.x,
                    Direction::Up => offset.y,
                    Direction::Right => SIZE - 1 - offset.x,
                    Direction::Down => SIZE - 1 - offset.y,
                };
                let tunnelled = |way| self.reach_into(site, way) > GAP + depth(way);
                self.is_open(site) || Direction::ALL.into_iter().any(tunnelled)
            }
            (false, true) => self.wall_is_dug(site, Direction::Right),
            (true, false) => self.wall_is_dug(site, Direction::Down) || self.in_hole(site, pixel),
            (false, false) => self.post_is_dug(site) || self.in_hole(site, pixel),
        }
    }

    fn wall_is_dug(&self, site: Site, way: Direction) -> bool {
        self.reach(site, way) > 0 || self.reach_into(site, way) > 0
    }

    fn in_hole(&self, site: Site, pixel: Position) -> bool {
        let y = site.position().y;
        (self.holes.iter()).any(|hole| hole.y == y && (0..SIZE).contains(&(pixel.x - hole.x)))
    }

    /// The reach towards `site` of its neighbour on that side.
    pub fn reach_into(&self, site: Site, side: Direction) -> i32 {
        (site.neighbour(side)).map_or(0, |next| self.reach(next, side.opposite()))
    }

    /// The open cell whose sideways tunnel holds a whole figure at `position`, level with a row.
    pub fn corridor_at(&self, position: Position) -> Option<Site> {
        let nearest = Site::nearest(position);
        let other = nearest.neighbour(Direction::of_x(position.x - nearest.position().x));
        [Some(nearest), other].into_iter().flatten().find(|&site| {
            let dx = position.x - site.position().x;
            self.is_open(site) && dx.abs() <= self.reach(site, Direction::of_x(dx))
        })
    }

    /// Digs from the open cell `site` as far as `offset`, breaking through where that is enough.
    pub fn dig(&mut self, site: Site, way: Direction, offset: i32) {
        let Some(ahead) = site.neighbour(way) else {
            return;
        };
        let reach = ((offset + STEP - 1) / STEP * STEP).min(PITCH);
        if reach <= self.reach(site, way) {
            return;
        }
        self.plots[site].reach[way as usize] = reach as u8;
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
    pub fn open(&mut self, site: Site) {
        self.plots[site].open = true;
        for side in Direction::ALL {
            if self.reach_into(site, side) > 0 {
                self.link(site, side);
            }
        }
    }

    /// Joins `site` to its neighbour, opening both.
    pub fn link(&mut self, site: Site, way: Direction) {
        let Some(next) = site.neighbour(way) else {
            return;
        };
        for (end, way) in [(site, way), (next, way.opposite())] {
            self.plots[end].open = true;
            self.plots[end].reach[way as usize] = PITCH as u8;
        }
        self.links_made += 1;
    }

    pub(super) fn make_hole(&mut self, above: Position) {
        if !self.holes.contains(&above) {
            self.holes.push(above);
        }
    }

    /// Removes the cherry at `site`, and says whether there was one.
    pub fn take_cherry(&mut self, site: Site) -> bool {
        let taken = std::mem::take(&mut self.plots[site].cherry);
        self.cherries -= usize::from(taken);
        taken
    }
}
