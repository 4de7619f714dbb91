//! The heart of the solver: a null-window search that tells whether a score reaches a target.

use super::board::{Board, Layout, MAX_WIDTH};
use super::control::{Meter, Stopped};
use super::score::{Bounds, win_now};
use super::table::{Entry, Table};
use super::word::Word;

pub struct Probe<'a, W> {
    pub layout: &'a Layout<W>,
    pub table: &'a Table,
    pub meter: Meter<'a>,
}

impl<W: Word> Probe<'_, W> {
    /// A lower bound of the score that is at least `target`, or an upper bound below it. The side
    /// to move must not be able to win at once.
    pub fn search(&mut self, board: &Board<W>, target: i32) -> Result<i32, Stopped> {
        self.meter.tick()?;
        let (layout, started) = (self.layout, self.meter.nodes());
        let safe = layout.safe(board);
        if !safe.any() {
            return Ok(-win_now(board.empty - 1));
        }
        if board.empty <= 2 {
            return Ok(0);
        }
        let bucket = self.table.bucket(board.key());
        let bounds = Bounds {
            lower: -win_now(board.empty - 3),
            upper: win_now(board.empty - 2),
        };
        let mut entry = bucket.get().unwrap_or(Entry {
            bounds,
            column: Entry::NO_COLUMN,
            work: 0,
        });
        if let Some(bound) = entry.bounds.deciding(target) {
            return Ok(bound);
        }
        let width = layout.geometry.width();
        let mut moves = [(0, 0, *board); MAX_WIDTH];
        let mut count = 0;
        for column in (0..width).filter(|&column| (safe & layout.columns[column]).any()) {
            let next = layout.play(board, safe & layout.columns[column]);
            self.table.bucket(next.key()).prefetch();
            let rank =
                (2 * column + 1).abs_diff(width) as i32 - 32 * next.other_threats.count() as i32;
            moves[count] = (rank, column, next);
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|&(rank, ..)| rank);
        let mut best = entry.bounds.lower;
        for (_, column, next) in &moves[..count] {
            best = best.max(-self.search(next, 1 - target)?);
            if best >= target {
                entry.column = *column;
                break;
            }
        }
        entry.bounds.learn(target, best);
        entry.work = (self.meter.nodes() - started + 1).ilog2();
        bucket.put(entry);
        Ok(best)
    }
}
