//! The reasoning that a person does: one number, two numbers that overlap, and the mine count.
//! The generator and the hint both use it. It never sees where the mines are.

use super::{Cell, Face, Field};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Unknown,
    Mine,
    /// Proved safe, but its number has not been seen.
    Safe,
    Number(u8),
}

/// What a step of reasoning rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    One(usize),
    Two(usize, usize),
    MineCount,
}

/// Sets of nearby cells are bits of an 8 x 8 window, in which the number that is being looked at
/// stands at this column and row. That leaves room for the neighbours of numbers two steps away.
const WINDOW_CENTRE: usize = 3;
const WINDOW_SIDE: usize = 8;

/// A number's unknown neighbours, and how many of them are mines.
#[derive(Clone, Copy)]
struct Constraint {
    cells: u64,
    mines: i32,
}

/// Cells waiting to be looked at, each at most once.
struct Worklist {
    waiting: Vec<usize>,
    listed: Vec<bool>,
}

impl Worklist {
    fn new(area: usize) -> Self {
        Self {
            waiting: Vec::new(),
            listed: vec![false; area],
        }
    }

    fn add(&mut self, index: usize) {
        if !std::mem::replace(&mut self.listed[index], true) {
            self.waiting.push(index);
        }
    }

    fn take(&mut self) -> Option<usize> {
        self.waiting
            .pop()
            .inspect(|&index| self.listed[index] = false)
    }
}

pub struct Solver {
    field: Field,
    known: Vec<Knowledge>,
    unknown: usize,
    mines_found: usize,
    to_try_alone: Worklist,
    to_try_in_pairs: Worklist,
    work: usize,
}

impl Solver {
    pub fn new(field: Field) -> Self {
        Self {
            field,
            known: vec![Knowledge::Unknown; field.area()],
            unknown: field.area(),
            mines_found: 0,
            to_try_alone: Worklist::new(field.area()),
            to_try_in_pairs: Worklist::new(field.area()),
            work: 0,
        }
    }

    /// It knows the numbers on show, and nothing of the marks.
    pub fn seeing(field: Field, faces: &[Face]) -> Self {
        let mut solver = Self::new(field);
        for (index, face) in faces.iter().enumerate() {
            if let Face::Number(number) = *face {
                solver.learn(index, Knowledge::Number(number));
            }
        }
        solver
    }

    pub fn known(&self) -> &[Knowledge] {
        &self.known
    }

    pub fn is_done(&self) -> bool {
        self.unknown == 0
    }

    pub fn mines_missing(&self) -> usize {
        self.field.mines().saturating_sub(self.mines_found)
    }

    /// How many neighbourhoods have been looked at so far.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn learn(&mut self, index: usize, knowledge: Knowledge) {
        let before = std::mem::replace(&mut self.known[index], knowledge);
        let tally = |count: &mut usize, kind| {
            *count = *count + usize::from(knowledge == kind) - usize::from(before == kind);
        };
        tally(&mut self.unknown, Knowledge::Unknown);
        tally(&mut self.mines_found, Knowledge::Mine);
        self.work += 1;
        self.field
            .neighbours(index)
            .chain([index])
            .for_each(|other| {
                if let Knowledge::Number(_) = self.known[other] {
                    self.to_try_alone.add(other);
                }
            });
    }

    /// Takes the simplest step that there is, and leaves the cells that it proved in `deduced`.
    pub fn step(&mut self, deduced: &mut Vec<usize>) -> Option<Reason> {
        deduced.clear();
        while let Some(index) = self.to_try_alone.take() {
            if self.try_alone(index, deduced) {
                return Some(Reason::One(index));
            }
        }
        while let Some(index) = self.to_try_in_pairs.take() {
            if let Some(partner) = self.try_in_pairs(index, deduced) {
                self.to_try_in_pairs.add(index);
                return Some(Reason::Two(index, partner));
            }
        }
        self.try_mine_count(deduced).then_some(Reason::MineCount)
    }

    fn try_alone(&mut self, index: usize, deduced: &mut Vec<usize>) -> bool {
        let cell = self.field.cell(index);
        let Some(constraint) = self.constraint(cell, cell) else {
            return false;
        };
        if constraint.mines == 0 {
            self.deduce(cell, constraint.cells, Knowledge::Safe, deduced);
        } else if constraint.mines == constraint.cells.count_ones() as i32 {
            self.deduce(cell, constraint.cells, Knowledge::Mine, deduced);
        } else {
            self.to_try_in_pairs.add(index);
        }
        !deduced.is_empty()
    }

    /// Takes two overlapping numbers A and B. If A's missing mines less B's equal the count of
    /// cells that only A touches, those are all mines, and the cells that only B touches are safe.
    fn try_in_pairs(&mut self, index: usize, deduced: &mut Vec<usize>) -> Option<usize> {
        let cell = self.field.cell(index);
        let own = self.constraint(cell, cell)?;
        for partner in self.field.around(cell, 2) {
            let Some(other) = self.constraint(partner, cell) else {
                continue;
            };
            if own.cells & other.cells == 0 || own.cells == other.cells {
                continue;
            }
            for (more, fewer) in [(own, other), (other, own)] {
                let mines = more.cells & !fewer.cells;
                if more.mines - fewer.mines == mines.count_ones() as i32 {
                    self.deduce(cell, mines, Knowledge::Mine, deduced);
                    self.deduce(cell, fewer.cells & !more.cells, Knowledge::Safe, deduced);
                    return self.field.index(partner);
                }
            }
        }
        None
    }

    fn try_mine_count(&mut self, deduced: &mut Vec<usize>) -> bool {
        let rest = match self.mines_missing() {
            0 => Knowledge::Safe,
            missing if missing == self.unknown => Knowledge::Mine,
            _ => return false,
        };
        for index in 0..self.known.len() {
            if self.known[index] == Knowledge::Unknown {
                self.learn(index, rest);
                deduced.push(index);
            }
        }
        !deduced.is_empty()
    }

    /// The constraint of the number at `cell`, in the window around `centre`.
    fn constraint(&mut self, cell: Cell, centre: Cell) -> Option<Constraint> {
        let columns = self.field.columns();
        let Knowledge::Number(number) = self.known[cell.row * columns + cell.column] else {
            return None;
        };
        self.work += 1;
        let mut constraint = Constraint {
            cells: 0,
            mines: i32::from(number),
        };
        self.field.around(cell, 1).for_each(|Cell { column, row }| {
            match self.known[row * columns + column] {
                Knowledge::Unknown => {
                    let across = column + WINDOW_CENTRE - centre.column;
                    let down = row + WINDOW_CENTRE - centre.row;
                    constraint.cells |= 1 << (down * WINDOW_SIDE + across);
                }
                Knowledge::Mine => constraint.mines -= 1,
                Knowledge::Safe | Knowledge::Number(_) => {}
            }
        });
        (constraint.cells != 0).then_some(constraint)
    }

    fn deduce(&mut self, centre: Cell, mut cells: u64, to: Knowledge, deduced: &mut Vec<usize>) {
        while cells != 0 {
            let bit = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            let column = centre.column + bit % WINDOW_SIDE - WINDOW_CENTRE;
            let row = centre.row + bit / WINDOW_SIDE - WINDOW_CENTRE;
            let index = row * self.field.columns() + column;
            self.learn(index, to);
            deduced.push(index);
        }
    }
}
