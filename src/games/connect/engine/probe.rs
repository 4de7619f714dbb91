//! The solver's null-window search, which tells whether a score reaches a target.
//!
//! Everything below [`Probe::choose`] is inlined into it, so that it is all compiled for the
//! instructions of the lanes.

use std::hint::select_unpredictable;
use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, Layout, MAX_WIDTH};
use super::children::{Children, Trap};
use super::control::{NodeCounter, Stopped};
use super::follow_up::FollowUp;
use super::lanes::Lanes;
use super::move_ordering::{Queue, Rank, Ranker};
use super::parallel::BusyPositions;
use super::score::{Bounds, win_now};
use super::table::{Bucket, Buckets};
use super::word::Word;

/// Later positions are too seldom symmetric to be worth the test.
const MAX_SYMMETRIC_STONES: i32 = 8;

/// Later positions have too seldom been met as their mirror image to be worth a second look-up.
const MAX_MIRRORED_STONES: i32 = 16;

/// Up to this depth, trying the moves from the left is quicker than ranking them and using the
/// table. Nearly half of all nodes are so shallow.
const MAX_SHALLOW_DEPTH: i32 = 5;

/// Threads share out the moves only where the search can go at least this much deeper.
const MIN_SHARED_DEPTH: i32 = 14;

/// What one thread searches with.
pub struct Context<'a, W> {
    pub layout: &'a Layout<W>,
    pub table: Buckets<'a>,
    /// Present when other threads are on the same probe.
    pub busy: Option<&'a BusyPositions>,
    pub counter: NodeCounter<'a>,
}

/// [`search`], with some lanes.
pub type Search<W> = fn(Context<W>, &Board<W>, i32) -> Result<i32, Stopped>;

/// A lower bound of the score that is at least `target`, or an upper bound below it. The side to
/// move must not be able to win at once.
pub fn search<W: Word, L: Lanes<W>>(
    context: Context<W>,
    board: &Board<W>,
    target: i32,
) -> Result<i32, Stopped> {
    let Context {
        layout,
        table,
        busy,
        counter,
    } = context;
    let lanes = layout.splat::<L>();
    Probe {
        layout,
        lanes,
        table,
        busy,
        counter,
    }
    .search(*board, target)
}

struct Probe<'a, W, L> {
    layout: &'a Layout<W>,
    /// The layout in every lane.
    lanes: Layout<L>,
    table: Buckets<'a>,
    busy: Option<&'a BusyPositions>,
    counter: NodeCounter<'a>,
}

/// A position with a choice of moves, while it is searched.
struct Node<'a, W> {
    board: &'a Board<W>,
    children: &'a Children<'a, W>,
    target: i32,
    /// How many more moves it can take to decide the target.
    depth: i32,
    /// The highest bound that any move has returned.
    best: i32,
}

impl<W: Word> Node<'_, W> {
    /// Breaks if the bound of a move reaches the target.
    #[inline(always)]
    fn record(&mut self, bound: i32) -> ControlFlow<()> {
        self.best = self.best.max(bound);
        if bound >= self.target {
            Break(())
        } else {
            Continue(())
        }
    }
}

/// The moves up to and including the last that wins soon enough to decide `target`.
#[inline(always)]
fn depth(empty: i32, target: i32) -> i32 {
    if target > 0 {
        2 * (win_now(empty) - target) + 1
    } else {
        2 * (win_now(empty - 1) + target)
    }
}

impl<W: Word, L: Lanes<W>> Probe<'_, W, L> {
    #[inline(always)]
    fn search(&mut self, mut board: Board<W>, mut target: i32) -> Result<i32, Stopped> {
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
                let board = &board;
                return Ok(sign
                    * L::compiled(
                        #[inline(always)]
                        move || self.choose(board, moves, target),
                    )?);
            }
            board = self.layout.play(&board, moves);
            let strategy = FollowUp::new(self.layout, &board);
            if strategy.holds(self.layout, &board).any() {
                let bound = strategy.score(self.layout, &board);
                if bound >= target {
                    return Ok(sign * bound);
                }
            }
            (sign, target) = (-sign, 1 - target);
        }
    }

    /// [`search`](Self::search), where there are several safe moves.
    #[inline(always)]
    fn choose(&mut self, board: &Board<W>, mut moves: W, target: i32) -> Result<i32, Stopped> {
        self.counter.tick()?;
        if self.stones(board) <= MAX_SYMMETRIC_STONES {
            moves = self.layout.without_mirror_images(board, moves);
        }
        let depth = depth(board.empty, target);
        // These load while the children are made.
        if depth > MAX_SHALLOW_DEPTH {
            self.table.of(board.key(), depth).prefetch();
        }
        if depth - 1 > MAX_SHALLOW_DEPTH {
            for bit in moves.ones() {
                self.table
                    .of(board.key_after(W::bit(bit)), depth - 1)
                    .prefetch();
            }
        }
        let mut children = Children::new(board, moves);
        if let Err(Trap) = children.expand(&self.lanes) {
            return Ok(win_now(board.empty - 2));
        }
        if let Some(bound) = Bounds::lasting(board.empty, 3).deciding(target) {
            return Ok(bound);
        }
        let mut node = Node {
            board,
            children: &children,
            target,
            depth,
            best: i32::MIN,
        };
        if depth <= MAX_SHALLOW_DEPTH {
            self.try_moves(&mut node, 0..children.count())?;
            return Ok(node.best);
        }
        match self.follow_up(&node) {
            Some(bound) => Ok(bound),
            None => self.choose_with_table(node),
        }
    }

    #[inline(always)]
    fn stones(&self, board: &Board<W>) -> i32 {
        self.layout.geometry.cells() as i32 - board.empty
    }

    /// A bound that reaches the target, if some move is sure of one by following up.
    #[inline(always)]
    fn follow_up(&self, node: &Node<W>) -> Option<i32> {
        let holding = node.children.holding(&self.lanes);
        if !holding.any_lane() {
            return None;
        }
        if node.target <= 0 {
            return Some(0);
        }
        let mut best = 0;
        for bit in holding.union().ones() {
            let next = self.layout.play(node.board, W::bit(bit));
            best = best.max(FollowUp::new(self.layout, &next).score(self.layout, &next));
        }
        (best >= node.target).then_some(best)
    }

    #[inline(always)]
    fn choose_with_table(&mut self, mut node: Node<W>) -> Result<i32, Stopped> {
        let (started, bucket) = (
            self.counter.nodes(),
            self.table.of(node.board.key(), node.depth),
        );
        let mut bounds = Bounds::lasting(node.board.empty, 3).and(bucket.get());
        if self.stones(node.board) <= MAX_MIRRORED_STONES {
            let mirrored = self.layout.mirrored(node.board.key());
            bounds = bounds.and(self.table.of(mirrored, node.depth).get());
        }
        if let Some(bound) = bounds.deciding(node.target) {
            return Ok(bound);
        }
        let mut queue = Queue::default();
        if let Break(bound) = self.list_moves(&mut node, &mut queue) {
            return Ok(bound);
        }
        match self.busy {
            Some(busy) if node.depth >= MIN_SHARED_DEPTH => {
                self.try_moves_shared(busy, &mut node, &mut queue, bucket)?
            }
            _ => self.try_moves(&mut node, &mut queue)?,
        }
        bounds.learn(node.target, node.best);
        bucket.put(bounds, self.counter.nodes() - started);
        Ok(node.best)
    }

    /// Queues the moves that need a search. Breaks with a bound if the table has one that reaches
    /// the target.
    #[inline(always)]
    fn list_moves(&self, node: &mut Node<W>, queue: &mut Queue) -> ControlFlow<i32> {
        let ranker = Ranker::new(self.layout, node.board, node.target > 0);
        // Ranking all moves first gives their buckets time to arrive from memory.
        let mut ranks = [Rank::default(); MAX_WIDTH];
        let ranks = &mut ranks[..node.children.count()];
        for (index, rank) in ranks.iter_mut().enumerate() {
            *rank = ranker.rank(index, &node.children.get(index));
        }
        for (index, &rank) in ranks.iter().enumerate() {
            let mut is_open = true;
            if node.depth - 1 > MAX_SHALLOW_DEPTH {
                let key = node.children.get(index).key();
                let known = -self.table.of(key, node.depth - 1).get();
                if known.lower >= node.target {
                    return Break(known.lower);
                }
                is_open = known.upper >= node.target;
                node.best = select_unpredictable(is_open, node.best, node.best.max(known.upper));
            }
            queue.push_if(is_open, rank);
        }
        Continue(())
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &mut Node<W>,
        indices: impl Iterator<Item = usize>,
    ) -> Result<(), Stopped> {
        for index in indices {
            let bound = -self.search(node.children.get(index), 1 - node.target)?;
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
        indices: &mut Queue,
        bucket: Bucket<W>,
    ) -> Result<(), Stopped> {
        let (mut queue, mut queued) = ([0; 2 * MAX_WIDTH], 0);
        for index in indices {
            queue[queued] = index;
            queued += 1;
        }
        let (may_wait, mut place) = (1..queued, 0);
        while place < queued {
            let next = node.children.get(queue[place]);
            if may_wait.contains(&place) && busy.contains(next.key()) {
                queue[queued] = queue[place];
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
            place += 1;
        }
        Ok(())
    }
}
