//! The size of a field and its mine count, checked once so that the rules need not.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// Three is the least in which a cell has eight neighbours. The most keeps a hint quick.
pub const SIDES: RangeInclusive<usize> = 3..=500;

/// The count that a field gets when none is asked for, if it has room.
const USUAL_MINES: usize = 40;
/// A field too small for the usual count gets one mine in so many cells, as the beginner's has.
const CELLS_PER_MINE: usize = 8;

/// A place on the field, counted from 0 at the top left. Stored as `[column, row]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    /// Sorts cells row by row.
    pub fn place(self) -> (usize, usize) {
        (self.row, self.column)
    }
}

impl From<(usize, usize)> for Cell {
    fn from((column, row): (usize, usize)) -> Self {
        Self { column, row }
    }
}

impl From<Cell> for (usize, usize) {
    fn from(cell: Cell) -> Self {
        (cell.column, cell.row)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Field {
    columns: usize,
    rows: usize,
    mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Size,
    /// The count does not suit a field of this one's size.
    Count(Field),
}

impl fmt::Display for FieldError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size => {
                let (least, most) = SIDES.into_inner();
                write!(out, "a field must be {least} to {most} cells each way")
            }
            Self::Count(field) => {
                let (columns, rows, most) = (field.columns, field.rows, field.most_mines());
                write!(out, "a field of {columns} x {rows} takes 1 to {most} mines")
            }
        }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    columns: usize,
    rows: usize,
    mines: usize,
}

impl TryFrom<Unchecked> for Field {
    type Error = FieldError;

    fn try_from(field: Unchecked) -> Result<Self, FieldError> {
        Self::sized(field.columns, field.rows)?.with_mines(field.mines)
    }
}

impl Field {
    pub const ORIGINAL: Self = Self::stock(20, 20, USUAL_MINES);
    pub const BEGINNER: Self = Self::stock(9, 9, 10);
    pub const INTERMEDIATE: Self = Self::stock(16, 16, 40);
    pub const EXPERT: Self = Self::stock(30, 16, 99);

    const fn stock(columns: usize, rows: usize, mines: usize) -> Self {
        Self {
            columns,
            rows,
            mines,
        }
    }

    /// A field of this size, with a count that fits it.
    pub fn sized(columns: usize, rows: usize) -> Result<Self, FieldError> {
        if !SIDES.contains(&columns) || !SIDES.contains(&rows) {
            return Err(FieldError::Size);
        }
        let usual = Self::stock(columns, rows, USUAL_MINES);
        if USUAL_MINES <= usual.most_mines() {
            return Ok(usual);
        }
        Ok(Self {
            mines: usual.area() / CELLS_PER_MINE,
            ..usual
        })
    }

    pub fn with_mines(self, mines: usize) -> Result<Self, FieldError> {
        if (1..=self.most_mines()).contains(&mines) {
            Ok(Self { mines, ..self })
        } else {
            Err(FieldError::Count(self))
        }
    }

    /// With a count as someone typed it.
    pub fn with_count(self, text: &str) -> Result<Self, FieldError> {
        self.with_mines(text.trim().parse().unwrap_or(0))
    }

    pub fn mine_range(self) -> String {
        let Self { columns, rows, .. } = self;
        format!(
            "1 to {} mines for a field of {columns} x {rows}",
            self.most_mines()
        )
    }

    pub fn most_mines(self) -> usize {
        self.area() / 3
    }

    pub const fn columns(self) -> usize {
        self.columns
    }

    pub const fn rows(self) -> usize {
        self.rows
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    pub fn area(self) -> usize {
        self.columns * self.rows
    }

    pub fn centre(self) -> Cell {
        (self.columns / 2, self.rows / 2).into()
    }

    /// Where a cell is kept, row by row; nothing if it is off the field.
    pub fn index(self, cell: Cell) -> Option<usize> {
        (cell.column < self.columns && cell.row < self.rows)
            .then(|| cell.row * self.columns + cell.column)
    }

    pub fn cell(self, index: usize) -> Cell {
        (index % self.columns, index / self.columns).into()
    }

    /// The cells within `reach` steps of this one, and itself, row by row.
    pub fn around(self, centre: Cell, reach: usize) -> impl Iterator<Item = Cell> + use<> {
        let span = move |middle: usize, length: usize| {
            middle.saturating_sub(reach)..length.min(middle + reach + 1)
        };
        span(centre.row, self.rows).flat_map(move |row| {
            span(centre.column, self.columns).map(move |column| Cell { column, row })
        })
    }

    pub fn neighbours(self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.around(self.cell(index), 1)
            .map(move |cell| cell.row * self.columns + cell.column)
            .filter(move |&other| other != index)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let plural = if self.mines == 1 { "" } else { "s" };
        write!(
            out,
            "{} x {}, {} mine{plural}",
            self.columns, self.rows, self.mines
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_runs_from_one_to_a_third_of_the_cells() {
        assert!(Field::ORIGINAL.with_mines(1).is_ok());
        assert!(Field::ORIGINAL.with_mines(133).is_ok());
        for mines in [0, 134] {
            let refusal = Field::ORIGINAL.with_mines(mines).unwrap_err();
            assert_eq!(
                refusal.to_string(),
                "a field of 20 x 20 takes 1 to 133 mines"
            );
        }
        assert_eq!(Field::sized(10, 10).unwrap().most_mines(), 33);
    }

    #[test]
    fn every_size_gets_a_count_that_fits() {
        assert_eq!(Field::sized(20, 20), Ok(Field::ORIGINAL));
        for (columns, rows) in (3..30).flat_map(|columns| (3..30).map(move |rows| (columns, rows)))
        {
            let field = Field::sized(columns, rows).unwrap();
            assert_eq!(field.with_mines(field.mines), Ok(field));
        }
    }

    #[test]
    fn a_stored_field_is_checked() {
        let read = |text| serde_json::from_str::<Field>(text).ok();
        assert_eq!(
            read(r#"{"columns":9,"rows":9,"mines":10}"#),
            Some(Field::BEGINNER)
        );
        assert_eq!(read(r#"{"columns":9,"rows":9,"mines":81}"#), None);
        assert_eq!(read(r#"{"columns":2,"rows":9,"mines":1}"#), None);
        assert_eq!(read(r#"{"columns":501,"rows":9,"mines":1}"#), None);
    }
}
