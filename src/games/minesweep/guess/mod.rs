//! The hint where no safe cell can be proved: the cells that are least likely to be mines.
//!
//! It counts in floating point, so it lies outside the rules. No outcome depends on it.

pub mod chances;

use super::rules::{Cell, Face, Knowledge, Minefield};

/// Chances that differ by less are equal but for rounding.
const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    /// The one to try.
    pub cell: Cell,
    pub chance: f64,
    /// Every covered cell beside a number, and the best of the others. Row by row. A certain mine
    /// that has its mark is left out.
    pub candidates: Vec<Candidate>,
    /// The chance for each cell that touches no number, if there are any.
    pub elsewhere: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub cell: Cell,
    /// That it is a mine.
    pub chance: f64,
    pub is_safest: bool,
}

impl Candidate {
    pub fn is_certain_mine(self) -> bool {
        self.chance > 1.0 - TOLERANCE
    }
}

impl Guess {
    pub fn candidate(&self, cell: Cell) -> Option<Candidate> {
        let place = (self.candidates).binary_search_by_key(&cell.place(), |it| it.cell.place());
        place.ok().map(|place| self.candidates[place])
    }
}

/// Of cells that are equally safe it picks one with few unknown neighbours, such as a corner, since
/// its number is the likeliest to prove something. Nothing if the chances would take too long to count.
pub fn find(game: &Minefield) -> Option<Guess> {
    let (field, mut solver) = (game.setup().field, game.solver());
    while solver.step(&mut Vec::new()).is_some() {}
    let known = solver.known();
    let chances = chances::find(field, known, solver.mines_missing())?;

    let is_in_doubt = |&index: &usize| matches!(known[index], Knowledge::Unknown | Knowledge::Safe);
    let is_number = |index: usize| matches!(known[index], Knowledge::Number(_));
    let is_interior = |index| !field.neighbours(index).any(is_number);
    let neighbours = |index| field.neighbours(index).filter(is_in_doubt).count();
    let cells = || (0..field.area()).filter(is_in_doubt);
    let least = cells().map(|index| chances[index]).reduce(f64::min)?;
    let is_safest = |index: usize| chances[index] < least + TOLERANCE;
    let safest = cells().filter(|&index| is_safest(index));
    let best = safest.min_by_key(|&index| neighbours(index))?;
    let is_as_good = |index| is_safest(index) && neighbours(index) == neighbours(best);
    let covered = (0..field.area()).filter(|&index| !is_number(index));
    let shown = covered.filter(|&index| !is_interior(index) || is_as_good(index));
    let candidate = |index| Candidate {
        cell: field.cell(index),
        chance: chances[index],
        is_safest: is_safest(index),
    };
    let is_news = |it: &Candidate| !it.is_certain_mine() || game.face(it.cell) != Face::Marked;
    Some(Guess {
        cell: field.cell(best),
        chance: chances[best],
        candidates: shown.map(candidate).filter(is_news).collect(),
        elsewhere: cells().find(|&it| is_interior(it)).map(|it| chances[it]),
    })
}
