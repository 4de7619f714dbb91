//! The search to a set depth: alpha-beta with iterative deepening, never a move deeper than asked.
//!
//! Threads share out the first moves. The best moves and their value depend on neither the number
//! of threads nor their timing.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicUsize};

use super::board::{Board, Layout, MAX_WIDTH};
use super::control::{Budget, NodeCounter, Stopped};
use super::evaluation::{LineCounts, Lines};
use super::parallel::in_parallel;
use super::score::{Bounds, win_now};
use super::word::{Word, hash};

/// A win is worth this plus its score. No evaluation comes near.
const WON: i32 = 1 << 28;
const INFINITY: i32 = 2 * WON;
/// Shallower searches are over before a thread could start.
const FIRST_PARALLEL_DEPTH: u32 = 6;
/// The caches of all threads together have at most two to this power entries.
const MAX_CACHE_BITS: u32 = 18;

/// Which first moves need a true value. The others get a value that is only an upper bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Best,
    Every,
}

/// A first move and what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The leftmost is 0.
    pub column: usize,
    /// The look-ahead's estimate, which is good only for comparing the moves of one position.
    pub value: i32,
    /// What is proved of the score of playing it.
    pub bounds: Bounds,
}

pub struct Lookahead<'a, W> {
    pub layout: &'a Layout<W>,
    pub board: Board<W>,
    pub threads: usize,
    pub scope: Scope,
}

impl<W: Word> Lookahead<'_, W> {
    /// Every legal move, the best first, by the deepest search that the budget let finish. Equal
    /// moves keep the order that they have in `columns`.
    pub fn rank(&self, columns: &[usize], depth: u32, budget: Budget) -> Vec<Candidate> {
        self.rank_and_report(columns, depth, budget, &mut |_| ())
    }

    /// [`rank`](Self::rank), which also gives `report` every move after each depth.
    pub fn rank_and_report(
        &self,
        columns: &[usize],
        depth: u32,
        budget: Budget,
        report: &mut dyn FnMut(Candidate),
    ) -> Vec<Candidate> {
        let lines = Lines::new(self.layout, &self.board);
        let depth = depth.clamp(1, self.board.empty as u32);
        let threads = if depth < FIRST_PARALLEL_DEPTH {
            1
        } else {
            self.threads.min(columns.len())
        };
        let cache_bits = (2 * depth + 1).min(MAX_CACHE_BITS - threads.ilog2());
        let worker = |_| Worker {
            layout: self.layout,
            lines: &lines,
            counts: LineCounts::new(self.layout, &lines, &self.board),
            cache: vec![None; 1 << cache_bits],
            counter: NodeCounter::new(budget, None),
        };
        let mut workers: Vec<_> = (0..threads).map(worker).collect();
        let bounds = Bounds::widest(self.board.empty);
        let mut ranking: Vec<_> = (columns.iter().copied())
            .filter(|&column| self.layout.landing(&self.board, column).any())
            .map(|column| Candidate {
                column,
                value: 0,
                bounds,
            })
            .collect();
        for depth in 1..=depth {
            let active = if depth < FIRST_PARALLEL_DEPTH {
                1
            } else {
                threads
            };
            let Ok(deeper) = self.iterate(&mut workers[..active], &ranking, depth) else {
                break;
            };
            ranking = deeper;
            ranking.sort_by_key(|candidate| {
                let place = columns
                    .iter()
                    .position(|&column| column == candidate.column);
                (Reverse(candidate.value), place)
            });
            budget.reached_depth(depth);
            ranking.iter().copied().for_each(&mut *report);
            if self.scope == Scope::Best && ranking[0].value.abs() > WON {
                break;
            }
        }
        ranking
    }

    fn iterate(
        &self,
        workers: &mut [Worker<W>],
        ranking: &[Candidate],
        depth: u32,
    ) -> Result<Vec<Candidate>, Stopped> {
        let (next, best) = (AtomicUsize::new(0), AtomicI32::new(-INFINITY));
        let shares = in_parallel(workers, |worker| {
            let mut share = Vec::new();
            while let Some(&candidate) = ranking.get(next.fetch_add(1, Relaxed)) {
                // One below the best, so that an equal move gets its true value too.
                let alpha = match self.scope {
                    Scope::Best => best.load(Relaxed) - 1,
                    Scope::Every => -INFINITY,
                };
                let candidate = self.deepen(worker, candidate, depth, alpha)?;
                best.fetch_max(candidate.value, Relaxed);
                share.push(candidate);
            }
            Ok(share)
        });
        Ok(shares.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn deepen(
        &self,
        worker: &mut Worker<W>,
        candidate: Candidate,
        depth: u32,
        alpha: i32,
    ) -> Result<Candidate, Stopped> {
        let Candidate {
            column, mut bounds, ..
        } = candidate;
        if candidate.value.abs() > WON && bounds.exact().is_some() {
            return Ok(candidate);
        }
        let cell = self.layout.landing(&self.board, column);
        let value = if (cell & self.board.own_threats).any() {
            WON + win_now(self.board.empty)
        } else {
            let side = worker.lines.side_to_move(&self.board);
            let balance = worker.counts.balance(side) + worker.counts.gain(side, cell.first());
            worker.try_move(&self.board, cell, balance, depth, alpha, INFINITY)?
        };
        let proved = if value.abs() > WON {
            Bounds::exactly(value % WON)
        } else {
            Bounds::lasting(self.board.empty, depth as i32)
        };
        bounds.upper = bounds.upper.min(proved.upper);
        if value > alpha {
            bounds.lower = bounds.lower.max(proved.lower);
        }
        Ok(Candidate {
            column,
            value,
            bounds,
        })
    }
}

/// What an earlier visit to a position found.
#[derive(Clone, Copy)]
struct CacheEntry<W> {
    key: W,
    value: Bounds,
    depth: u16,
    best_bit: u16,
}

struct Worker<'a, W> {
    layout: &'a Layout<W>,
    lines: &'a Lines<W>,
    counts: LineCounts<'a, W>,
    cache: Vec<Option<CacheEntry<W>>>,
    counter: NodeCounter<'a>,
}

impl<W: Word> Worker<'_, W> {
    /// The value of a move that does not win at once, and after which the mover has `balance`.
    fn try_move(
        &mut self,
        board: &Board<W>,
        cell: W,
        balance: i32,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.counter.tick()?;
        let next = self.layout.play(board, cell);
        if next.empty == 0 {
            return Ok(0);
        }
        if depth == 1 {
            return Ok(-self.counts.evaluate(&next, -balance, -alpha));
        }
        let (side, bit) = (self.lines.side_to_move(board), cell.first());
        self.counts.add(side, bit);
        let value = self.search(&next, -balance, depth - 1, -beta, -alpha);
        self.counts.remove(side, bit);
        Ok(-value?)
    }

    fn search(
        &mut self,
        board: &Board<W>,
        balance: i32,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        if self.layout.winning(board).any() {
            return Ok(WON + win_now(board.empty));
        }
        let moves = if depth > 1 {
            self.layout.safe(board)
        } else {
            self.layout.playable(board)
        };
        if !moves.any() {
            return Ok(-WON - win_now(board.empty - 1));
        }
        let key = board.key();
        let slot = (hash(key) >> (64 - self.cache.len().ilog2())) as usize;
        let cached = self.cache[slot].filter(|cached| cached.key == key);
        match cached
            .filter(|cached| u32::from(cached.depth) == depth)
            .map(|cached| cached.value)
        {
            Some(known) if known.lower >= beta || known.exact().is_some() => return Ok(known.lower),
            Some(known) if known.upper <= alpha => return Ok(known.upper),
            _ => {}
        }
        let mut buffer = [(0, 0); MAX_WIDTH];
        let (mut best, mut best_bit) = (-INFINITY, 0);
        for &(gain, bit) in self.order(board, moves, cached, &mut buffer) {
            let cell = W::bit(bit.into());
            let value = self.try_move(board, cell, balance + gain, depth, alpha.max(best), beta)?;
            if value > best {
                (best, best_bit) = (value, bit);
            }
            if best >= beta {
                break;
            }
        }
        let value = Bounds {
            lower: if best > alpha { best } else { -INFINITY },
            upper: if best < beta { best } else { INFINITY },
        };
        self.cache[slot] = Some(CacheEntry {
            key,
            value,
            depth: depth as u16,
            best_bit,
        });
        Ok(best)
    }

    /// The gain and bit of each move: the one that was best before, then by gain.
    fn order<'b>(
        &self,
        board: &Board<W>,
        moves: W,
        cached: Option<CacheEntry<W>>,
        buffer: &'b mut [(i32, u16)],
    ) -> &'b [(i32, u16)] {
        let side = self.lines.side_to_move(board);
        let list = &mut buffer[..moves.count() as usize];
        for (entry, bit) in list.iter_mut().zip(moves.ones()) {
            *entry = (self.counts.gain(side, bit), bit as u16);
        }
        let previous_best = cached.map(|cached| cached.best_bit);
        list.sort_unstable_by_key(|&(gain, bit)| {
            if Some(bit) == previous_best {
                i32::MIN
            } else {
                -gain
            }
        });
        list
    }
}
