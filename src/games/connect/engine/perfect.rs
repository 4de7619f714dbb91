//! Proving what the first moves are worth, the most useful facts first, while the budget lasts.

use super::board::Board;
use super::control::{Budget, Stopped};
use super::lookahead::Candidate;
use super::score::{Bounds, Verdict};
use super::solver::Solver;
use super::word::Word;

/// The look-ahead that puts the moves in order for the solver.
pub const ORDERING_DEPTH: u32 = 8;
const DRAW: i32 = 0;
const WIN: i32 = 1;
/// The nodes that each column gets in the first round of an analysis.
const FIRST_SLICE: u64 = 1 << 14;

pub struct Prover<'a, W> {
    pub solver: Solver<'a, W>,
    pub board: Board<W>,
    /// In order of preference. One that wins at once has its exact score already.
    pub candidates: &'a mut [Candidate],
}

/// What is proved of a position, given what is proved of all its moves.
pub fn position_bounds(candidates: &[Candidate]) -> Bounds {
    let best = |end: fn(&Candidate) -> i32| candidates.iter().map(end).max().unwrap_or(DRAW);
    Bounds {
        lower: best(|candidate| candidate.bounds.lower),
        upper: best(|candidate| candidate.bounds.upper),
    }
}

/// The most preferred of the moves with the best proved result.
pub fn choose(candidates: &[Candidate]) -> usize {
    let position = position_bounds(candidates);
    let good = |candidate: &&Candidate| {
        if position.lower >= DRAW || position.exact().is_some() {
            candidate.bounds.lower == position.lower
        } else {
            candidate.bounds.upper >= position.upper.min(DRAW)
        }
    };
    candidates
        .iter()
        .find(good)
        .map_or(0, |candidate| candidate.column)
}

impl<'a, W: Word> Prover<'a, W> {
    /// Proves as much of the best move as the budget allows. If half of it does not give the
    /// result, `rank_deeply` gets a share, to find the move that will be played without a proof.
    pub fn find_best(
        &mut self,
        budget: Budget<'a>,
        rank_deeply: impl Fn(Budget<'a>) -> Vec<Candidate>,
    ) -> Result<(), Stopped> {
        if self.prove_result(budget.divided_by(2)).is_err() {
            budget.check()?;
            let mut ranking = rank_deeply(budget.divided_by(2));
            for new in &mut ranking {
                let known = self
                    .candidates
                    .iter()
                    .filter(|old| old.column == new.column);
                new.bounds = known.fold(new.bounds, |bounds, old| bounds.and(old.bounds));
            }
            self.candidates.copy_from_slice(&ranking);
            self.prove_result(budget)?;
        }
        self.prove_distance(budget.divided_by(2))
    }

    /// Finds a move that keeps a win or a draw, or proves that there is none.
    pub fn prove_result(&mut self, budget: Budget) -> Result<(), Stopped> {
        if self.any_reaches(DRAW, budget)? {
            self.any_reaches(WIN, budget)?;
        }
        Ok(())
    }

    /// Finds the quickest win or the slowest loss.
    fn prove_distance(&mut self, budget: Budget) -> Result<(), Stopped> {
        let score =
            self.solver
                .narrow(&self.board, &mut position_bounds(self.candidates), budget)?;
        self.any_reaches(score, budget)?;
        for candidate in self.candidates.iter_mut() {
            candidate.bounds.upper = candidate.bounds.upper.min(score);
        }
        Ok(())
    }

    /// Finds the result of every move, then the distances. The moves take turns, so that a hard
    /// one does not starve the rest; the table keeps what an interrupted turn has found.
    /// `report` gets every move at the start, and again whenever more is proved of it.
    pub fn analyse(
        &mut self,
        budget: Budget,
        report: &mut dyn FnMut(Candidate),
    ) -> Result<(), Stopped> {
        self.candidates.iter().copied().for_each(&mut *report);
        let mut slice = FIRST_SLICE;
        while self
            .candidates
            .iter()
            .any(|candidate| candidate.bounds.exact().is_none())
        {
            for index in 0..self.candidates.len() {
                let before = self.candidates[index].bounds;
                let known = before.verdict(self.board.empty) != Verdict::Unknown;
                let turn = budget.at_most(if known { slice / 4 } else { slice });
                let outcome = self.prove_candidate(index, turn);
                if self.candidates[index].bounds != before {
                    report(self.candidates[index]);
                }
                outcome.or_else(|Stopped| budget.check())?;
            }
            slice = slice.saturating_mul(2);
        }
        Ok(())
    }

    fn prove_candidate(&mut self, index: usize, budget: Budget) -> Result<(), Stopped> {
        if self.reaches(index, DRAW, budget)? {
            self.reaches(index, WIN, budget)?;
        }
        let (board, mut reply) = (self.after(index), -self.candidates[index].bounds);
        let outcome = self.solver.narrow(&board, &mut reply, budget);
        self.candidates[index].bounds = -reply;
        outcome.map(drop)
    }

    fn any_reaches(&mut self, target: i32, budget: Budget) -> Result<bool, Stopped> {
        let mut reached = position_bounds(self.candidates).lower >= target;
        for index in 0..self.candidates.len() {
            reached = reached || self.reaches(index, target, budget)?;
        }
        Ok(reached)
    }

    fn reaches(&mut self, index: usize, target: i32, budget: Budget) -> Result<bool, Stopped> {
        if self.candidates[index].bounds.deciding(target).is_none() {
            let bound = -self.solver.probe(&self.after(index), 1 - target, budget)?;
            self.candidates[index].bounds.learn(target, bound);
        }
        Ok(self.candidates[index].bounds.lower >= target)
    }

    fn after(&self, index: usize) -> Board<W> {
        let layout = self.solver.layout;
        layout.play(
            &self.board,
            layout.landing(&self.board, self.candidates[index].column),
        )
    }
}
