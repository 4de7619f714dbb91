//! Exact scores, narrowed down by one null-window probe after another.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::board::{Board, Layout};
use super::control::{Budget, Meter, Stopped, in_parallel};
use super::probe::Probe;
use super::score::{Bounds, win_now};
use super::table::Table;
use super::word::Word;

/// A probe starts its other threads only after this many nodes: most never need them.
const SOLO_NODES: u64 = 4096;

pub struct Solver<'a, W> {
    pub layout: &'a Layout<W>,
    pub table: &'a Table,
    pub threads: usize,
}

impl<W: Word> Solver<'_, W> {
    /// Narrows the bounds of a position's score until they meet.
    pub fn narrow(
        &self,
        board: &Board<W>,
        bounds: &mut Bounds,
        budget: Budget,
    ) -> Result<i32, Stopped> {
        while bounds.lower < bounds.upper {
            let target = next_target(*bounds);
            bounds.learn(target, self.probe(board, target, budget)?);
        }
        Ok(bounds.lower)
    }

    /// A lower bound of the score that is at least `target`, or an upper bound below it.
    pub fn probe(&self, board: &Board<W>, target: i32, budget: Budget) -> Result<i32, Stopped> {
        if board.empty == 0 || self.layout.winning(board).any() {
            return Ok(win_now(board.empty));
        }
        let search = |meter| {
            Probe {
                layout: self.layout,
                table: self.table,
                meter,
            }
            .search(board, target)
        };
        if self.threads == 1 {
            return search(Meter::new(budget, None));
        }
        if let Ok(bound) = search(Meter::new(budget.at_most(SOLO_NODES), None)) {
            return Ok(bound);
        }
        budget.check()?;
        let answered = AtomicBool::new(false);
        let answers = in_parallel(&mut vec![(); self.threads], |()| {
            let probe = &mut Probe {
                layout: self.layout,
                table: self.table,
                meter: Meter::new(budget, Some(&answered)),
            };
            probe
                .search(board, target)
                .inspect(|_| answered.store(true, Relaxed))
        });
        answers.into_iter().flatten().next().ok_or(Stopped)
    }
}

/// Asks about quick wins and losses first, since those probes are shallow, and closes in on zero.
fn next_target(Bounds { lower, upper }: Bounds) -> i32 {
    let middle = lower + (upper - lower) / 2;
    1 + if middle <= 0 {
        middle.min(lower / 2)
    } else {
        middle.max(upper / 2)
    }
}
