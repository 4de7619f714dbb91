//! Cells of the arena and the nine ways to leave one.

use serde::{Deserialize, Serialize};

pub const COLUMNS: i32 = 45;
pub const ROWS: i32 = 30;
pub const CELLS: usize = (COLUMNS * ROWS) as usize;

/// A place in the arena. There is no way to make one outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    x: i32,
    y: i32,
}

impl Cell {
    /// Where the player starts every level.
    pub const START: Self = Self { x: 22, y: 15 };

    pub fn new(x: i32, y: i32) -> Option<Self> {
        ((0..COLUMNS).contains(&x) && (0..ROWS).contains(&y)).then_some(Self { x, y })
    }

    /// Every cell in reading order, from the `first`th and round again to the one before it.
    pub fn all_from(first: usize) -> impl Iterator<Item = Self> {
        (first..first + CELLS).map(Self::nth)
    }

    /// The cell at a place in reading order, which starts again after the last.
    pub fn nth(index: usize) -> Self {
        let index = (index % CELLS) as i32;
        Self {
            x: index % COLUMNS,
            y: index / COLUMNS,
        }
    }

    pub fn x(self) -> i32 {
        self.x
    }

    pub fn y(self) -> i32 {
        self.y
    }

    /// Its place in reading order.
    pub fn index(self) -> usize {
        (self.y * COLUMNS + self.x) as usize
    }

    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// One cell closer to `target` on each axis where they differ.
    pub fn towards(self, target: Self) -> Self {
        Self {
            x: self.x + (target.x - self.x).signum(),
            y: self.y + (target.y - self.y).signum(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Still,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    /// In the reading order of a keypad.
    pub const ALL: [Self; 9] = [
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Left,
        Self::Still,
        Self::Right,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
    ];

    pub fn offset(self) -> (i32, i32) {
        (self as i32 % 3 - 1, self as i32 / 3 - 1)
    }

    /// The direction whose 45-degree sector holds the vector.
    pub fn nearest(dx: i32, dy: i32) -> Self {
        // 29/70 is tan(22.5 degrees) to four places.
        let axis = |along: i32, across: i32| {
            let counts = i64::from(along).abs() * 70 > i64::from(across).abs() * 29;
            if counts { along.signum() + 1 } else { 1 }
        };
        Self::ALL[(axis(dy, dx) * 3 + axis(dx, dy)) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sectors_are_45_degrees_wide() {
        for direction in Direction::ALL {
            let (dx, dy) = direction.offset();
            assert_eq!(Direction::nearest(dx * 50, dy * 50), direction);
        }
        assert_eq!(Direction::nearest(100, 41), Direction::Right);
        assert_eq!(Direction::nearest(100, 42), Direction::DownRight);
        assert_eq!(Direction::nearest(-41, -100), Direction::Up);
        assert_eq!(Direction::nearest(-42, -100), Direction::UpLeft);
    }
}
