//! The connect-N engine: a look-ahead for every level, and an exact solver for Perfect.
//!
//! Make an [`Engine`] once and move it to a thread of its own: its calls block. Each takes a
//! [`Position`] and a [`Control`], through which another thread watches or cancels it.
//! `docs/games/connect-engine.md` explains the method.

mod board;
mod book;
mod children;
mod control;
mod evaluation;
mod exact;
mod follow_up;
mod geometry;
mod lanes;
mod lookahead;
mod move_ordering;
mod parallel;
mod perfect;
mod platform;
mod position;
mod probe;
mod score;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod word;

pub use book::{make_book, make_score_book};
pub use control::{Control, Progress};
pub use geometry::Geometry;
pub use lookahead::Candidate;
pub use position::{Position, column_named, move_string};
pub use score::{Bounds, Outcome, Verdict};

use crate::base::Rng;
use board::Layout;
use book::Opening;
use control::Budget;
use lookahead::{Lookahead, Scope};
use perfect::{ORDERING_DEPTH, Prover};
use solver::Solver;
use table::Table;
use word::{Word, with_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Looks so many moves ahead, counting those of both sides: 1 to [`Level::MAX_DEPTH`].
    Depth(u32),
    Perfect,
}

impl Level {
    pub const MAX_DEPTH: u32 = 12;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// From 1 to [`Options::MAX_THREADS`].
    pub threads: usize,
    /// The size to which the solver's table may grow.
    pub table_bytes: usize,
    /// Whether to use the opening books.
    pub book: bool,
}

impl Options {
    pub const MAX_THREADS: usize = 64;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threads: 2,
            table_bytes: 64 << 20,
            book: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Always a legal move, even from a search that was cut short. The leftmost column is 0.
    pub column: usize,
    /// What is proved of the position, for the side to move.
    pub verdict: Verdict,
}

/// Costs nothing until it searches, and keeps its table from one call to the next.
pub struct Engine {
    options: Options,
    table: Option<Table>,
}

impl Engine {
    pub fn new(options: Options) -> Self {
        crate::base::os::fix_mmap_threshold();
        let threads = options.threads.clamp(1, Options::MAX_THREADS);
        Self {
            options: Options { threads, ..options },
            table: None,
        }
    }

    /// The best move found. `seed` picks among equal ones.
    pub fn advise(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        control: &Control,
    ) -> Advice {
        let geometry = position.geometry();
        let mut columns: Vec<_> = (0..geometry.width()).collect();
        Rng::new(seed).shuffle(&mut columns);
        let query = Query {
            position,
            level,
            columns,
            scope: Scope::Best,
        };
        let candidates =
            with_word!(geometry, W => self.examine::<W>(&query, control.budget(), &mut |_| ()));
        Advice {
            column: perfect::choose(&candidates),
            verdict: perfect::position_bounds(&candidates).verdict(position.empty()),
        }
    }

    /// Empties the table.
    pub fn clear_table(&mut self) {
        if let Some(table) = &mut self.table {
            table.clear();
        }
    }

    fn examine<W: Word>(
        &mut self,
        query: &Query,
        budget: Budget,
        report: &mut dyn FnMut(Candidate),
    ) -> Vec<Candidate> {
        let Query {
            position,
            level,
            ref columns,
            scope,
        } = *query;
        let layout = &Layout::<W>::new(position.geometry());
        let board = position.board(layout);
        let lookahead = Lookahead {
            layout,
            board,
            threads: self.options.threads,
            scope,
        };
        let rank = |depth, budget| lookahead.rank(columns, depth, budget);
        let mut candidates = match level {
            Level::Depth(depth) => return rank(depth, budget),
            Level::Perfect if !position.is_solvable() => {
                return lookahead.rank_and_report(columns, u32::MAX, budget, report);
            }
            Level::Perfect => rank(ORDERING_DEPTH, budget.divided_by(4)),
        };
        if scope == Scope::Best
            && let Some(candidate) = self.book_move(position, &candidates)
        {
            return vec![candidate];
        }
        self.add_book_results(position, &mut candidates);
        if candidates.iter().all(|it| it.bounds.exact().is_some()) {
            candidates.iter().copied().for_each(report);
            return candidates;
        }
        let mut prover = Prover {
            solver: self.solver(layout),
            board,
            candidates: &mut candidates,
        };
        // Whatever was proved before the budget ran out stands in the candidates.
        let _ = match scope {
            Scope::Best => prover.find_best(budget, |budget| rank(u32::MAX, budget)),
            Scope::Every => prover.analyse(budget, report),
        };
        candidates
    }

    fn opening(&self, position: &Position) -> Option<Opening> {
        self.options.book.then(|| book::MOVES.look_up(position))?
    }

    /// What the books say of a position's score.
    fn book_bounds(&self, position: &Position) -> Bounds {
        let score = self.options.book.then(|| book::SCORES.look_up(position));
        (score.flatten().map(Bounds::exactly))
            .or_else(|| self.opening(position).map(|opening| opening.bounds))
            .unwrap_or(Bounds::widest(position.empty()))
    }

    /// The book's move, with all that is known of the position.
    fn book_move(&self, position: &Position, candidates: &[Candidate]) -> Option<Candidate> {
        let opening = self.opening(position)?;
        let &listed = candidates
            .iter()
            .find(|candidate| opening.columns.contains(&candidate.column))?;
        Some(Candidate {
            bounds: perfect::position_bounds(candidates).and(opening.bounds),
            ..listed
        })
    }

    /// Adds what the books say of the position, and of those one move on.
    fn add_book_results(&self, position: &Position, candidates: &mut [Candidate]) {
        let (opening, best) = (self.opening(position), self.book_bounds(position).upper);
        for Candidate { column, bounds, .. } in candidates {
            bounds.upper = bounds.upper.min(best);
            if let Some(opening) = opening.as_ref().filter(|it| it.columns.contains(column)) {
                *bounds = bounds.and(opening.bounds);
            }
            if let Ok(next) = position.then(*column) {
                *bounds = bounds.and(-self.book_bounds(&next));
            }
        }
    }

    fn solver<'a, W: Word>(&'a mut self, layout: &'a Layout<W>) -> Solver<'a, W> {
        let Options {
            threads,
            table_bytes,
            ..
        } = self.options;
        self.table
            .take_if(|table| table.geometry() != layout.geometry);
        let table = self
            .table
            .get_or_insert_with(|| Table::new::<W>(layout.geometry, table_bytes));
        Solver {
            layout,
            table,
            threads,
        }
    }
}

struct Query<'a> {
    position: &'a Position,
    level: Level,
    /// Every column, in the order that decides between equal moves.
    columns: Vec<usize>,
    scope: Scope,
}
