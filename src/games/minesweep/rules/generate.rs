//! Lays a field around its first click: at random, or so that reasoning alone clears it.
//!
//! For the latter it first draws whole layouts until one can be solved, which favours none of them.
//! Large or dense fields almost never pass that way, so it goes on to move mines away from where the
//! solver sticks. Moving a mine can undo earlier reasoning: only a pass with no repair is proof.

use super::Field;
use super::layout::Layout;
use super::solver::{Knowledge, Solver};
use crate::base::Rng;

/// Budgets count neighbourhoods looked at, not time, so that a seed gives one field everywhere.
/// All of it is about a second's work.
const MAX_WORK: usize = 24_000_000;
/// About five milliseconds.
const QUICK_WORK: usize = 200_000;
/// One pass of the solver costs at most about this for each cell.
const WORK_PER_CELL: usize = 20;
const WORK_BEFORE_REPAIRS: usize = 600_000;
/// A tiny field has few layouts: when this many have failed, the rest will too.
const MAX_LAYOUTS: usize = 5_000;
/// After this many passes the repairs are taken to be cycling.
const PASSES_PER_LAYOUT: usize = 60;
/// One in so many of the cells at which the solver sticks is repaired at a time.
const REPAIR_SPACING: usize = 12;
/// How often to look for a new place for a mine that the solver has not reached yet.
const TRIES_FOR_UNKNOWN_PLACE: usize = 6;

pub struct Generated {
    pub layout: Layout,
    pub may_need_guess: bool,
}

pub fn at_random(field: Field, start: usize, rng: &mut Rng) -> Generated {
    Generated {
        layout: Generator::new(field, start, rng, 0).layout,
        may_need_guess: false,
    }
}

pub fn without_guesses(field: Field, start: usize, rng: &mut Rng) -> Generated {
    let mut generator = Generator::new(field, start, rng, MAX_WORK);
    let may_need_guess = !generator.search();
    Generated {
        layout: generator.layout,
        may_need_guess,
    }
}

/// Whether [`without_guesses`] would finish too soon for a player to notice. Finding out takes no
/// longer than that.
pub fn is_quick(field: Field, start: usize, rng: &mut Rng) -> bool {
    field.area() * WORK_PER_CELL < QUICK_WORK && {
        let mut generator = Generator::new(field, start, rng, QUICK_WORK);
        generator.search();
        generator.work < QUICK_WORK
    }
}

struct Generator<'a> {
    field: Field,
    start: usize,
    kept_clear: Vec<usize>,
    layout: Layout,
    rng: &'a mut Rng,
    work: usize,
    max_work: usize,
}

impl<'a> Generator<'a> {
    fn new(field: Field, start: usize, rng: &'a mut Rng, max_work: usize) -> Self {
        // The middle of the very smallest fields cannot have all its neighbours clear.
        let room = field.area() - field.mines();
        let opening = [start].into_iter().chain(field.neighbours(start));
        let kept_clear: Vec<usize> = opening.take(room).collect();
        Self {
            field,
            start,
            layout: Layout::random(field, &kept_clear, rng),
            kept_clear,
            rng,
            work: 0,
            max_work,
        }
    }

    fn search(&mut self) -> bool {
        let can_move_mines = self.kept_clear.len() + self.field.mines() < self.field.area();
        for _ in 0..MAX_LAYOUTS {
            let solved = if can_move_mines && self.work > WORK_BEFORE_REPAIRS {
                (0..PASSES_PER_LAYOUT).any(|_| self.work < self.max_work && self.solve_or_repair())
            } else {
                let solver = self.solve_from_start();
                self.work += solver.work();
                solver.is_done()
            };
            if solved {
                return true;
            }
            // Repairs bunch the mines, so a field that we give up on is a fresh one.
            self.layout = Layout::random(self.field, &self.kept_clear, self.rng);
            self.work += self.field.mines();
            if self.work >= self.max_work {
                break;
            }
        }
        false
    }

    fn solve_from_start(&self) -> Solver {
        let mut solver = Solver::new(self.field);
        self.reveal(&mut solver, self.start);
        self.solve(&mut solver);
        solver
    }

    fn solve(&self, solver: &mut Solver) {
        let mut deduced = Vec::new();
        while solver.step(&mut deduced).is_some() {
            for &index in &deduced {
                if solver.known()[index] == Knowledge::Safe {
                    self.reveal(solver, index);
                }
            }
        }
    }

    fn reveal(&self, solver: &mut Solver, index: usize) {
        solver.learn(index, Knowledge::Number(self.layout.number(index)));
    }

    /// One pass over the field. True if it needed no repair.
    fn solve_or_repair(&mut self) -> bool {
        let mut solver = self.solve_from_start();
        let sound = solver.is_done();
        while !solver.is_done() && self.work + solver.work() < self.max_work {
            let mut stuck = self.stuck_cells(&solver);
            self.rng.shuffle(&mut stuck);
            for &index in &stuck[..stuck.len().div_ceil(REPAIR_SPACING)] {
                self.repair(&mut solver, index);
            }
            self.solve(&mut solver);
        }
        self.work += solver.work();
        sound
    }

    /// The unknown cells that touch known ones.
    fn stuck_cells(&mut self, solver: &Solver) -> Vec<usize> {
        let is_unknown = |index: &usize| solver.known()[*index] == Knowledge::Unknown;
        let mut stuck: Vec<usize> = (0..self.field.area()).filter(is_unknown).collect();
        self.work += stuck.len() + self.field.area() / 32;
        stuck.retain(|&index| !self.field.neighbours(index).all(|other| is_unknown(&other)));
        stuck
    }

    /// Moves away the mine in this cell, or else one beside it, which may be part of a wall.
    fn repair(&mut self, solver: &mut Solver, stuck: usize) {
        let mut nearby: Vec<usize> = self.field.neighbours(stuck).collect();
        self.rng.shuffle(&mut nearby);
        let Some(from) = [stuck]
            .into_iter()
            .chain(nearby)
            .find(|&at| self.layout.is_mine(at))
        else {
            return;
        };
        let to = self.new_place(solver);
        self.layout.lift(from);
        self.layout.lay(to);
        for moved in [from, to] {
            for index in self.field.neighbours(moved).chain([moved]) {
                match solver.known()[index] {
                    Knowledge::Unknown => {}
                    _ if self.layout.is_mine(index) => solver.learn(index, Knowledge::Mine),
                    _ => self.reveal(solver, index),
                }
            }
        }
    }

    fn new_place(&mut self, solver: &Solver) -> usize {
        let mut place = self.layout.free_cell(&self.kept_clear, self.rng);
        for _ in 1..TRIES_FOR_UNKNOWN_PLACE {
            if solver.known()[place] != Knowledge::Unknown {
                place = self.layout.free_cell(&self.kept_clear, self.rng);
            }
        }
        place
    }
}
