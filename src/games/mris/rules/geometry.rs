//! Pixels, cells and directions.

use std::ops::{Add, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use crate::games::mris::garden::{COLUMNS, Coord, ROWS};

/// The side of a cell, and of every figure.
pub const SIZE: i32 = 32;
/// The wall between two cells.
pub const GAP: i32 = 4;
/// From one cell to the next.
pub const PITCH: i32 = SIZE + GAP;
/// How far a walker goes in a frame.
pub const STEP: i32 = 4;
const FIRST_CELL: Position = Position::new(3, 36);

/// A pixel of the 434 x 537 window. A figure's position is its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

impl Position {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The middle of a figure that stands here.
    pub fn centre(self) -> Self {
        self + Self::new(SIZE / 2, SIZE / 2)
    }

    pub fn moved(self, direction: Direction, distance: i32) -> Self {
        let unit = direction.unit();
        self + Self::new(unit.x * distance, unit.y * distance)
    }

    /// How far this offset goes in `direction`; negative if it goes the other way.
    pub fn along(self, direction: Direction) -> i32 {
        let unit = direction.unit();
        self.x * unit.x + self.y * unit.y
    }

    /// The top left corner of the rectangle between two points.
    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    /// Its bottom right corner.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }

    /// The length of this offset, with no cutting of corners.
    pub fn length(self) -> i32 {
        self.x.abs() + self.y.abs()
    }
}

impl Add for Position {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Position {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Left for a negative number, otherwise right.
    pub fn of_x(x: i32) -> Self {
        if x < 0 { Self::Left } else { Self::Right }
    }

    /// Up for a negative number, otherwise down.
    pub fn of_y(y: i32) -> Self {
        if y < 0 { Self::Up } else { Self::Down }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The two directions at right angles to this one.
    pub fn across(self) -> Directions {
        if self.is_vertical() {
            Directions::SIDEWAYS
        } else {
            Directions::VERTICAL
        }
    }

    fn unit(self) -> Position {
        match self {
            Self::Up => Position::new(0, -1),
            Self::Down => Position::new(0, 1),
            Self::Left => Position::new(-1, 0),
            Self::Right => Position::new(1, 0),
        }
    }
}

/// A set of directions: the keys held, or the ways out of a cell. It is stored as a number, with
/// up, down, left and right worth 1, 2, 4 and 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);
    pub const VERTICAL: Self = Self(0b0011);
    pub const SIDEWAYS: Self = Self(0b1100);
    pub const ALL: Self = Self(0b1111);

    /// The ways in which `offset` points: none, one, or one on each axis.
    pub fn towards(offset: Position) -> Self {
        Self::ALL.filter(|way| offset.along(way) > 0)
    }

    pub fn contains(self, way: Direction) -> bool {
        self.0 & Self::from(way).0 != 0
    }

    pub fn with(self, way: Direction) -> Self {
        Self(self.0 | Self::from(way).0)
    }

    pub fn without(self, way: Direction) -> Self {
        Self(self.0 & !Self::from(way).0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Those that are also in `liked`, or all of them if none is.
    pub fn preferring(self, liked: Self) -> Self {
        let both = self.and(liked);
        if both.is_empty() { self } else { both }
    }

    pub fn filter(self, mut keep: impl FnMut(Direction) -> bool) -> Self {
        self.iter().filter(|&way| keep(way)).collect()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub fn len(self) -> usize {
        self.and(Self::ALL).0.count_ones() as usize
    }

    /// In the order up, down, left, right.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        (Direction::ALL.into_iter()).filter(move |&way| self.contains(way))
    }

    pub fn first(self) -> Option<Direction> {
        self.iter().next()
    }

    /// One at random. A forced choice uses no random number.
    pub fn pick(self, rng: &mut crate::base::Rng) -> Option<Direction> {
        match self.len() {
            0 | 1 => self.first(),
            count => self.iter().nth(rng.below(count)),
        }
    }
}

impl From<Direction> for Directions {
    fn from(way: Direction) -> Self {
        Self(1 << way as u8)
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(ways: I) -> Self {
        ways.into_iter().fold(Self::NONE, Self::with)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

/// Climbing figures are turned sideways, so up and down also say which side the feet are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    Left,
    Right,
    Up(Side),
    Down(Side),
}

impl From<Side> for Facing {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}

impl Facing {
    pub fn heading(self) -> Direction {
        match self {
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
            Self::Up(_) => Direction::Up,
            Self::Down(_) => Direction::Down,
        }
    }

    /// The direction from the head to the feet.
    pub fn feet(self) -> Direction {
        match self {
            Self::Left | Self::Right => Direction::Down,
            Self::Up(Side::Left) | Self::Down(Side::Left) => Direction::Left,
            Self::Up(Side::Right) | Self::Down(Side::Right) => Direction::Right,
        }
    }

    /// The way that the figure would look if it were stood upright.
    pub fn side(self) -> Side {
        match self {
            Self::Left | Self::Up(Side::Left) | Self::Down(Side::Right) => Side::Left,
            Self::Right | Self::Up(Side::Right) | Self::Down(Side::Left) => Side::Right,
        }
    }

    pub fn turned(self, heading: Direction) -> Self {
        let feet = match (self, heading) {
            (Self::Up(feet) | Self::Down(feet), _) => feet,
            (Self::Right, Direction::Up) | (Self::Left, Direction::Down) => Side::Right,
            _ => Side::Left,
        };
        match heading {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Up => Self::Up(feet),
            Direction::Down => Self::Down(feet),
        }
    }
}

impl Coord {
    /// Where a figure stands when it is centred on this cell.
    pub const fn position(self) -> Position {
        Position::new(
            FIRST_CELL.x + PITCH * self.column as i32,
            FIRST_CELL.y + PITCH * self.row as i32,
        )
    }

    /// The cell that a figure at `position` covers most of.
    pub fn nearest(position: Position) -> Self {
        let offset = position - FIRST_CELL;
        let index = |along: i32, count: usize| {
            ((along + PITCH / 2) / PITCH).clamp(0, count as i32 - 1) as usize
        };
        Self::new(index(offset.x, COLUMNS), index(offset.y, ROWS))
    }

    /// The cell whose square, with the gaps to its right and below, holds `pixel`.
    pub fn containing(pixel: Position) -> Option<Self> {
        let offset = pixel - FIRST_CELL;
        let index = |along: i32, count: usize| {
            let index = usize::try_from(along.div_euclid(PITCH)).ok()?;
            (index < count).then_some(index)
        };
        Some(Self::new(index(offset.x, COLUMNS)?, index(offset.y, ROWS)?))
    }

    pub fn neighbour(self, way: Direction) -> Option<Self> {
        match way {
            Direction::Up => Some(Self::new(self.column, self.row.checked_sub(1)?)),
            Direction::Left => Some(Self::new(self.column.checked_sub(1)?, self.row)),
            Direction::Down => self.below(),
            Direction::Right => self.to_the_right(),
        }
    }
}

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T>([[T; COLUMNS]; ROWS]);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self([[value; COLUMNS]; ROWS])
    }
}

impl<T> Index<Coord> for Grid<T> {
    type Output = T;
    fn index(&self, coord: Coord) -> &T {
        &self.0[coord.row][coord.column]
    }
}

impl<T> IndexMut<Coord> for Grid<T> {
    fn index_mut(&mut self, coord: Coord) -> &mut T {
        &mut self.0[coord.row][coord.column]
    }
}
