//! The solver's null-window search, which tells whether a score reaches a target.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, Layout, MAX_WIDTH};
use super::control::{NodeCounter, Stopped};
use super::follow_up::FollowUp;
use super::move_ordering::{Rank, RankMoves, Ranks, Request};
use super::parallel::BusyPositions;
use super::score::{Bounds, win_now};
use super::table::{Bucket, Buckets};
use super::word::Word;

/// Later positions are too seldom symmetric to be worth the test.
const MAX_SYMMETRIC_STONES: i32 = 8;

/// Threads share out the moves only where the search can go at least this much deeper.
const MIN_SHARED_DEPTH: i32 = 14;

pub struct Probe<'a, W> {
    pub layout: &'a Layout<W>,
    pub table: Buckets<'a>,
    pub rank_moves: RankMoves<W>,
    /// Present when other threads are on the same probe.
    pub busy: Option<&'a BusyPositions>,
    pub counter: NodeCounter<'a>,
}

/// A position with a choice of moves, while it is searched.
struct Node<'a, W> {
    board: &'a Board<W>,
    target: i32,
    /// The cells worth playing.
    moves: W,
    /// The first `count` are the moves that are still in question.
    ranks: Ranks,
    count: usize,
    /// The highest bound that any move has returned.
    best: i32,
}

impl<W: Word> Node<'_, W> {
    /// How many more moves it can take to decide the target.
    #[inline(always)]
    fn depth(&self) -> i32 {
        self.board.empty - (2 * self.target - 1).abs()
    }

    /// Breaks if the bound of a move reaches the target.
    #[inline(always)]
    fn record(&mut self, bound: i32) -> ControlFlow<i32> {
        self.best = self.best.max(bound);
        if bound >= self.target {
            Break(bound)
        } else {
            Continue(())
        }
    }

    #[inline(always)]
    fn take_most_promising(&mut self) -> Option<Rank> {
        let (&mut mut top, others) = self.ranks[..self.count].split_last_mut()?;
        for other in others {
            (top, *other) = (top.max(*other), top.min(*other));
        }
        self.count -= 1;
        Some(top)
    }
}

impl<W: Word> Probe<'_, W> {
    /// A lower bound of the score that is at least `target`, or an upper bound below it. The side
    /// to move must not be able to win at once.
    #[inline(always)]
    pub fn search(&mut self, mut board: Board<W>, mut target: i32) -> Result<i32, Stopped> {
        // Forced moves are played out here, without a node. Each one turns the score round.
        let mut sign = 1;
        loop {
            let moves = self.layout.safe(&board);
            if !moves.any() {
                return Ok(sign * -win_now(board.empty - 1));
            }
            if let Some(bound) = Bounds::lasting(board.empty, 2).deciding(target) {
                return Ok(sign * bound);
            }
            if moves.several() {
                return Ok(sign * self.choose(&board, moves, target)?);
            }
            board = self.layout.play(&board, moves);
            if let Some(bound) = self.follow_up(&board).filter(|&bound| bound >= target) {
                return Ok(sign * bound);
            }
            (sign, target) = (-sign, 1 - target);
        }
    }

    /// [`search`](Self::search), where there are several safe moves.
    fn choose(&mut self, board: &Board<W>, mut moves: W, target: i32) -> Result<i32, Stopped> {
        self.counter.tick()?;
        let started = self.counter.nodes();
        if self.layout.geometry.cells() as i32 - board.empty <= MAX_SYMMETRIC_STONES {
            moves = self.layout.without_mirror_images(board, moves);
        }
        let mut node = Node {
            board,
            target,
            moves,
            ranks: [Rank::default(); _],
            count: 0,
            best: i32::MIN,
        };
        let bucket = self.table.of(board.key());
        let mut bounds = match self.without_search(&mut node, bucket) {
            Break(bound) => return Ok(bound),
            Continue(bounds) => bounds,
        };
        match self.busy {
            Some(busy) if node.depth() >= MIN_SHARED_DEPTH => {
                self.try_moves_shared(busy, &mut node, bucket)?
            }
            _ => self.try_moves(&mut node)?,
        }
        bounds.learn(target, node.best);
        bucket.put(bounds, self.counter.nodes() - started);
        Ok(node.best)
    }

    /// Breaks with a bound if the moves' ranks or the table give one. Else lists the moves that
    /// need a search, and continues with what is known.
    #[inline(always)]
    fn without_search(&self, node: &mut Node<W>, bucket: Bucket<W>) -> ControlFlow<i32, Bounds> {
        let Node {
            board,
            target,
            moves,
            ..
        } = *node;
        let decide = |bounds: Bounds| bounds.deciding(target).map_or(Continue(bounds), Break);
        // These load while the moves are ranked.
        bucket.prefetch();
        for bit in moves.ones() {
            self.table.of(board.key_after(W::bit(bit))).prefetch();
        }
        let mut ranks = [Rank::default(); _];
        (self.rank_moves)(
            self.layout,
            board,
            Request {
                moves,
                must_win: target > 0,
            },
            &mut ranks,
        );
        let mut top = Rank::default();
        for bit in moves.ones() {
            top = top.max(ranks[self.layout.column_at(bit)]);
        }
        if top.traps() {
            return Break(win_now(board.empty - 2));
        }
        let lasting = decide(Bounds::lasting(board.empty, 3))?;
        if top.holds() {
            node.record(0)?;
            for bit in moves
                .ones()
                .filter(|&bit| ranks[self.layout.column_at(bit)].holds())
            {
                let next = self.layout.play(board, W::bit(bit));
                node.record(FollowUp::new(self.layout, &next).score(self.layout, &next))?;
            }
        }
        let bounds = decide(lasting.and(bucket.get()))?;
        for bit in moves.ones() {
            let known = -self.table.of(board.key_after(W::bit(bit))).get();
            node.record(known.deciding(target).unwrap_or(bounds.lower))?;
            node.ranks[node.count] = ranks[self.layout.column_at(bit)];
            node.count += usize::from(known.upper >= target);
        }
        Continue(bounds)
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node<W>) -> Result<(), Stopped> {
        while let Some(rank) = node.take_most_promising() {
            let bound = -self.search(self.after(node, rank), 1 - node.target)?;
            if node.record(bound).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// All threads try the first move together, since it often suffices. They share out the rest.
    fn try_moves_shared(
        &mut self,
        busy: &BusyPositions,
        node: &mut Node<W>,
        bucket: Bucket<W>,
    ) -> Result<(), Stopped> {
        let mut queue = [Rank::default(); 2 * MAX_WIDTH];
        let mut queued = 0;
        while let Some(rank) = node.take_most_promising() {
            queue[queued] = rank;
            queued += 1;
        }
        let (may_wait, mut index) = (1..queued, 0);
        while index < queued {
            let next = self.after(node, queue[index]);
            if may_wait.contains(&index) && busy.contains(next.key()) {
                queue[queued] = queue[index];
                queued += 1;
            } else {
                let _guard = busy.enter(next.key());
                if node.record(-self.search(next, 1 - node.target)?).is_break() {
                    break;
                }
                if let Some(bound) = bucket.get().deciding(node.target) {
                    node.best = bound;
                    break;
                }
            }
            index += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn after(&self, node: &Node<W>, rank: Rank) -> Board<W> {
        self.layout
            .play(node.board, node.moves & self.layout.columns[rank.column()])
    }

    /// The score that the side that has just moved is sure of by following up, if any.
    #[inline(always)]
    fn follow_up(&self, board: &Board<W>) -> Option<i32> {
        let strategy = FollowUp::new(self.layout, board);
        strategy
            .holds(self.layout, board)
            .then(|| strategy.score(self.layout, board))
    }
}
