//! The six tools, and what a press and a drag do with each.

use crate::games::mris::garden::{Cell, Coord, Feature, Links, Plan};
use crate::games::mris::rules::{Direction, Directions};

const SPACE: Cell = Cell::AppleSpot { sets: 0 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Path,
    Cherry,
    Apple,
    /// Where a random apple may go.
    Space,
    Den,
    Player,
}

impl Tool {
    pub const ALL: [Self; 6] = [
        Self::Path,
        Self::Cherry,
        Self::Apple,
        Self::Space,
        Self::Den,
        Self::Player,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub tool: Tool,
    /// The set that the apple tool works on.
    pub set: usize,
}

/// A cell, or for the path tool one of its walls, or the two that meet at a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub coord: Coord,
    walls: Directions,
}

impl Target {
    pub fn cell(coord: Coord) -> Self {
        Self::walls_of(coord, Directions::NONE)
    }

    /// The garden's edge is no wall.
    pub fn walls_of(coord: Coord, sides: Directions) -> Self {
        let walls = sides.filter(|side| coord.neighbour(side).is_some());
        Self { coord, walls }
    }

    /// None for any tool but the path.
    pub fn walls(self, tool: Tool) -> Directions {
        self.walls.filter(|_| tool == Tool::Path)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Add,
    Remove,
}

/// From a press to its release.
#[derive(Clone, Debug)]
pub struct Stroke {
    brush: Brush,
    effect: Effect,
    /// The walls that it was begun on.
    walls: Directions,
    last: Coord,
    before: Plan,
    /// A press that removed may yet turn out to be the start of a drag that adds.
    may_turn_to_adding: bool,
}

impl Stroke {
    /// It removes if the target already has what the tool gives, and otherwise adds.
    pub fn begin(plan: &mut Plan, brush: Brush, target: Target) -> Self {
        let (coord, walls) = (target.coord, target.walls(brush.tool));
        let has_it = match walls.is_empty() {
            true => brush.is_in(plan.cell(coord)),
            false => walls.iter().all(|side| is_linked(plan, coord, side)),
        };
        let effect = if has_it { Effect::Remove } else { Effect::Add };
        Self {
            may_turn_to_adding: has_it && walls.is_empty(),
            ..Self::begin_to(effect, plan, brush, target)
        }
    }

    pub fn begin_to(effect: Effect, plan: &mut Plan, brush: Brush, target: Target) -> Self {
        let stroke = Self {
            brush,
            effect,
            walls: target.walls(brush.tool),
            last: target.coord,
            before: plan.clone(),
            may_turn_to_adding: false,
        };
        stroke.paint(plan);
        stroke
    }

    pub fn effect(&self) -> Effect {
        self.effect
    }

    /// Goes on to `to` by steps between neighbours, so a fast drag leaves no gaps.
    pub fn extend(&mut self, plan: &mut Plan, to: Coord) {
        let to = match (self.effect, self.walls.len(), self.walls.first()) {
            (Effect::Add, ..) | (_, _, None) => to,
            // A wall is built along its own line.
            (_, 1, Some(side)) if side.is_vertical() => Coord::new(to.column, self.last.row),
            (_, 1, Some(_)) => Coord::new(self.last.column, to.row),
            _ => self.last,
        };
        while let Some((way, next)) = step_towards(self.last, to) {
            if std::mem::take(&mut self.may_turn_to_adding) && self.leads_on(way) {
                (self.effect, *plan) = (Effect::Add, self.before.clone());
            }
            match (self.effect, self.brush.tool) {
                (Effect::Add, Tool::Path) => {
                    link(plan, self.last, way);
                    self.walls = Directions::NONE;
                }
                // He is carried, and leaves no trail.
                (Effect::Add, Tool::Player) => *plan = self.before.clone(),
                _ => {}
            }
            self.last = next;
            self.paint(plan);
        }
    }

    /// Whether leaving the first cell this way means to dig on from it, or to carry the player.
    fn leads_on(&self, way: Direction) -> bool {
        match self.brush.tool {
            Tool::Path => !is_linked(&self.before, self.last, way),
            tool => tool == Tool::Player,
        }
    }

    fn paint(&self, plan: &mut Plan) {
        for side in self.walls.iter() {
            match self.effect {
                Effect::Add => link(plan, self.last, side),
                Effect::Remove => set_link(plan, self.last, side, false),
            }
        }
        match self.effect {
            _ if !self.walls.is_empty() => {}
            Effect::Add => self.brush.add(plan, self.last),
            Effect::Remove => self.brush.remove(plan, self.last),
        }
    }
}

impl Brush {
    pub fn is_in(self, cell: Cell) -> bool {
        match self.tool {
            Tool::Path => cell.is_path(),
            Tool::Cherry => cell.holds(Feature::Cherry),
            Tool::Apple => cell.is_in_set(self.set),
            Tool::Space => matches!(cell, Cell::AppleSpot { .. }),
            Tool::Den => cell.holds(Feature::Den),
            Tool::Player => cell.holds(Feature::Player),
        }
    }

    fn add(self, plan: &mut Plan, coord: Coord) {
        if self.tool == Tool::Player {
            let players: Vec<_> = plan.coords_with(Feature::Player).collect();
            players.into_iter().for_each(|it| self.remove(plan, it));
        }
        let old = plan.cell(coord);
        let new = match (self.tool, old) {
            _ if self.is_in(old) => old,
            (Tool::Path, _) => dug(old),
            (Tool::Cherry, Cell::Path(_, links)) => Cell::Path(Feature::Cherry, links),
            (Tool::Cherry, _) => Cell::Cherry,
            (Tool::Apple, Cell::AppleSpot { sets }) => self.apple_spot(sets),
            (Tool::Apple, _) => self.apple_spot(0),
            (Tool::Space, _) => SPACE,
            (Tool::Den, _) => Cell::Path(Feature::Den, old.links()),
            (Tool::Player, _) => Cell::Path(Feature::Player, old.links()),
        };
        put(plan, coord, new);
    }

    fn remove(self, plan: &mut Plan, coord: Coord) {
        let old = plan.cell(coord);
        let new = match (self.tool, old) {
            _ if !self.is_in(old) => old,
            (Tool::Path, Cell::Path(Feature::Cherry, _)) => Cell::Cherry,
            // The bottom row can have no apples.
            (Tool::Path, _) | (_, Cell::Cherry) => coord.below().map_or(Cell::Hedge, |_| SPACE),
            (Tool::Apple, Cell::AppleSpot { sets }) => self.apple_spot(sets),
            (_, Cell::Path(_, links)) => Cell::Path(Feature::Nothing, links),
            _ => Cell::Hedge,
        };
        put(plan, coord, new);
    }

    /// These sets, with the brush's own put in or taken out.
    fn apple_spot(self, sets: u8) -> Cell {
        let sets = sets ^ 1 << self.set;
        Cell::AppleSpot { sets }
    }
}

fn step_towards(from: Coord, to: Coord) -> Option<(Direction, Coord)> {
    let [across, down] =
        [(from.column, to.column), (from.row, to.row)].map(|(a, b)| b as i32 - a as i32);
    let way = match across.abs() >= down.abs() {
        true => Direction::of_x(across),
        false => Direction::of_y(down),
    };
    Some((way, from.neighbour(way).filter(|_| from != to)?))
}

fn dug(cell: Cell) -> Cell {
    match cell {
        Cell::Path(..) => cell,
        Cell::Cherry => Cell::Path(Feature::Cherry, Links::default()),
        Cell::AppleSpot { .. } | Cell::Hedge => Cell::Path(Feature::Nothing, Links::default()),
    }
}

/// Hedge closes the walls around it.
fn put(plan: &mut Plan, coord: Coord, cell: Cell) {
    if !cell.is_path() {
        (Direction::ALL.into_iter()).for_each(|side| set_link(plan, coord, side, false));
    }
    plan.set(coord, cell);
}

/// The cell whose letter holds the link on this side of `coord`.
fn holder(coord: Coord, side: Direction) -> Option<Coord> {
    coord.neighbour(side).map(|next| next.min(coord))
}

fn is_linked(plan: &Plan, coord: Coord, side: Direction) -> bool {
    let links = holder(coord, side).map(|it| plan.cell(it).links());
    links.is_some_and(|it| {
        if side.is_vertical() {
            it.down
        } else {
            it.right
        }
    })
}

/// Whether a link leads on from this cell to a path. A file may also have links into the hedge.
pub fn is_joined(plan: &Plan, coord: Coord, way: Direction) -> bool {
    let next = coord.neighbour(way);
    is_linked(plan, coord, way) && next.is_some_and(|it| plan.cell(it).is_path())
}

fn set_link(plan: &mut Plan, coord: Coord, side: Direction, is_open: bool) {
    if let Some(holder) = holder(coord, side)
        && let Cell::Path(feature, mut links) = plan.cell(holder)
    {
        match side.is_vertical() {
            true => links.down = is_open,
            false => links.right = is_open,
        }
        plan.set(holder, Cell::Path(feature, links));
    }
}

/// Opens a wall, and the cells on both sides of it.
fn link(plan: &mut Plan, coord: Coord, side: Direction) {
    for end in coord.neighbour(side).into_iter().chain([coord]) {
        plan.set(end, dug(plan.cell(end)));
    }
    set_link(plan, coord, side, true);
}
