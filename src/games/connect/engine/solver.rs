//! Exact scores, narrowed down by one null-window probe after another.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::board::{Board, Layout};
use super::control::{Budget, NodeCounter, Stopped};
use super::parallel::{BusyPositions, in_parallel};
use super::platform;
use super::probe::Context;
use super::score::{Bounds, win_now};
use super::table::Table;
use super::word::Word;

/// A probe starts its other threads only after this many nodes: most never need them.
const SOLO_NODES: u64 = 4096;

/// With no more empty cells than this, halving the range of scores at once is quickest.
const HALVING_CELLS: i32 = 42;

pub struct Solver<'a, W> {
    pub layout: &'a Layout<W>,
    pub table: &'a mut Table,
    pub threads: usize,
}

impl<W: Word> Solver<'_, W> {
    /// Narrows the bounds of a position's score until they meet.
    pub fn narrow(
        &mut self,
        board: &Board<W>,
        bounds: &mut Bounds,
        budget: Budget,
    ) -> Result<i32, Stopped> {
        while bounds.lower < bounds.upper {
            self.narrow_once(board, bounds, budget)?;
        }
        Ok(bounds.lower)
    }

    /// Narrows bounds that have not met by one probe.
    pub fn narrow_once(
        &mut self,
        board: &Board<W>,
        bounds: &mut Bounds,
        budget: Budget,
    ) -> Result<(), Stopped> {
        let target = next_target(*bounds, board.empty);
        bounds.learn(target, self.probe(board, target, budget)?);
        Ok(())
    }

    /// A lower bound of the score that is at least `target`, or an upper bound below it.
    pub fn probe(&mut self, board: &Board<W>, target: i32, budget: Budget) -> Result<i32, Stopped> {
        if board.empty == 0 || self.layout.winning(board).any() {
            return Ok(win_now(board.empty));
        }
        let mut attempt = budget.at_most(SOLO_NODES);
        let mut threads = 1;
        loop {
            let before = budget.nodes();
            let answer = self.attempt(board, target, threads, attempt.at_most(self.table.room()));
            self.table.spend(budget.nodes() - before);
            if answer.is_ok() {
                return answer;
            }
            // The table brings the next attempt quickly to where this one stopped.
            budget.check()?;
            (attempt, threads) = (budget, self.threads);
        }
    }

    fn attempt(
        &self,
        board: &Board<W>,
        target: i32,
        threads: usize,
        budget: Budget,
    ) -> Result<i32, Stopped> {
        let (layout, table) = (self.layout, self.table.buckets());
        let fastest = platform::fastest_search(layout.geometry);
        let search = |busy, counter| {
            fastest(
                Context {
                    layout,
                    table,
                    busy,
                    counter,
                },
                board,
                target,
            )
        };
        if threads == 1 {
            return search(None, NodeCounter::new(budget, None));
        }
        let (busy, answered) = (BusyPositions::new(), AtomicBool::new(false));
        let answers = in_parallel(&mut vec![(); threads], |()| {
            search(Some(&busy), NodeCounter::new(budget, Some(&answered)))
                .inspect(|_| answered.store(true, Relaxed))
        });
        answers.into_iter().flatten().next().ok_or(Stopped)
    }
}

/// Asks about quick wins and losses first, since those probes are shallow, and closes in on zero.
fn next_target(Bounds { lower, upper }: Bounds, empty: i32) -> i32 {
    // Halving would plunge hundreds of moves deep on a large board, so begin move by move.
    let widest = Bounds::widest(empty);
    let (win_gap, loss_gap) = (widest.upper - upper, lower - widest.lower);
    if 4 * win_gap.min(loss_gap) + HALVING_CELLS < empty {
        return if win_gap <= loss_gap {
            upper
        } else {
            lower + 1
        };
    }
    let middle = lower + (upper - lower) / 2;
    1 + if middle <= 0 {
        middle.min(lower / 2)
    } else {
        middle.max(upper / 2)
    }
}
