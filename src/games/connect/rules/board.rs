//! The stones of one game, in the order played.

use crate::games::connect::engine::{Geometry, Position};

/// Column 0 is the leftmost and row 0 the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    geometry: Geometry,
    stones: Vec<Cell>,
    /// For each column, from the bottom, the places of its stones in `stones`.
    columns: Vec<Vec<usize>>,
}

impl Board {
    pub fn new(geometry: Geometry) -> Self {
        Self {
            geometry,
            stones: Vec::new(),
            columns: vec![Vec::new(); geometry.width()],
        }
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    /// In the order played.
    pub fn stones(&self) -> &[Cell] {
        &self.stones
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.stones.len() == self.geometry.cells()
    }

    /// Where a stone would come to rest. `None` if the column is full or does not exist.
    pub fn landing(&self, column: usize) -> Option<Cell> {
        let row = self.columns.get(column)?.len();
        (row < self.geometry.height()).then_some(Cell { column, row })
    }

    /// What to ask the engine about. `None` once the game is over.
    pub fn position(&self) -> Option<Position> {
        Position::new(self.geometry, self.stones.iter().map(|cell| cell.column)).ok()
    }

    pub(super) fn drop_into(&mut self, column: usize) -> Option<Cell> {
        let cell = self.landing(column)?;
        self.columns[column].push(self.stones.len());
        self.stones.push(cell);
        Some(cell)
    }

    pub(super) fn lift_last(&mut self) {
        if let Some(cell) = self.stones.pop() {
            self.columns[cell.column].pop();
        }
    }

    /// Every stone of every winning row that the last stone made.
    pub fn winning_stones(&self) -> Vec<Cell> {
        let Some(&last) = self.stones.last() else {
            return Vec::new();
        };
        let mut cells = Vec::new();
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let others = || {
                self.ray(last, across, up)
                    .chain(self.ray(last, -across, -up))
            };
            if others().count() + 1 >= self.geometry.run() {
                cells.extend(others());
            }
        }
        if !cells.is_empty() {
            cells.push(last);
        }
        cells
    }

    /// The unbroken stones of the same side that lie beyond `from` in one direction.
    fn ray(&self, from: Cell, across: isize, up: isize) -> impl Iterator<Item = Cell> {
        let side = |cell: Cell| Some(self.columns.get(cell.column)?.get(cell.row)? % 2);
        let own = side(from);
        (1..).map_while(move |steps| {
            let cell = Cell {
                column: from.column.checked_add_signed(across * steps)?,
                row: from.row.checked_add_signed(up * steps)?,
            };
            (side(cell) == own).then_some(cell)
        })
    }
}
