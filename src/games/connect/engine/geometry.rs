//! The shape of a game.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// Columns, rows, and the stones in a row that win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    width: u8,
    height: u8,
    run: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadGeometry {
    Width,
    Height,
    Run { longest: usize },
}

impl Geometry {
    pub const SIDES: RangeInclusive<usize> = 3..=20;
    pub const RUNS: RangeInclusive<usize> = 3..=10;
    pub const STANDARD: Self = Self {
        width: 7,
        height: 6,
        run: 4,
    };

    pub fn new(width: usize, height: usize, run: usize) -> Result<Self, BadGeometry> {
        let longest = Self::longest_run(width, height);
        if !Self::SIDES.contains(&width) {
            Err(BadGeometry::Width)
        } else if !Self::SIDES.contains(&height) {
            Err(BadGeometry::Height)
        } else if !(*Self::RUNS.start()..=longest).contains(&run) {
            Err(BadGeometry::Run { longest })
        } else {
            Ok(Self {
                width: width as u8,
                height: height as u8,
                run: run as u8,
            })
        }
    }

    /// A run must fit along the longer side, or nobody could win.
    pub fn longest_run(width: usize, height: usize) -> usize {
        width.max(height).min(*Self::RUNS.end())
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn run(self) -> usize {
        self.run.into()
    }

    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The size of a bitboard, which has a spare bit above each column.
    pub(super) fn bits(self) -> usize {
        self.width() * (self.height() + 1)
    }

    /// The bit of a cell. Row 0 is the lowest.
    pub(super) fn bit(self, column: usize, row: usize) -> usize {
        column * (self.height() + 1) + row
    }

    pub(super) fn mirror(self, column: usize) -> usize {
        self.width() - 1 - column
    }

    /// The bits of every line that wins.
    pub(super) fn lines(self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let (width, height, run) = (self.width(), self.height(), self.run());
        let starts = (0..width).flat_map(move |column| (0..height).map(move |row| (column, row)));
        starts.flat_map(move |(column, row)| {
            let (right, up, down) = (column + run <= width, row + run <= height, row + 1 >= run);
            let steps = [
                (up, 1),
                (right && down, height),
                (right, height + 1),
                (right && up, height + 2),
            ];
            let start = self.bit(column, row);
            steps
                .into_iter()
                .filter(|&(fits, _)| fits)
                .map(move |(_, step)| (0..run).map(move |index| start + index * step))
        })
    }
}

impl Display for BadGeometry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (least, most) = Geometry::SIDES.into_inner();
        match self {
            Self::Width => write!(out, "the width must be from {least} to {most}"),
            Self::Height => write!(out, "the height must be from {least} to {most}"),
            Self::Run { longest } => {
                let shortest = Geometry::RUNS.start();
                write!(
                    out,
                    "the run must be from {shortest} to {longest} on this board"
                )
            }
        }
    }
}
