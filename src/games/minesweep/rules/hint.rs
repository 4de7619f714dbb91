//! One cell that can be proved from what the player sees, with the numbers that prove it.

use super::solver::{Knowledge, Reason, Solver};
use super::{Cell, Face, Field, search};
use std::collections::BTreeSet;

/// The shortest proof is sought among this many cells, the first to be proved.
const CANDIDATES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Safe,
    Mine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub verdict: Verdict,
    /// Row by row.
    pub numbers: Vec<Cell>,
    /// The proof needs the total count of mines as well as the numbers.
    pub uses_mine_count: bool,
}

impl Hint {
    /// A binary search, since every visible cell asks and a proof can have thousands of numbers.
    pub fn rests_on(&self, cell: Cell) -> bool {
        (self.numbers)
            .binary_search_by_key(&cell.place(), |it| it.place())
            .is_ok()
    }
}

/// Prefers a safe cell, since that moves the game on. Marks are no evidence: they only keep it
/// from pointing at a mine that the player has already found.
pub fn find(field: Field, faces: &[Face]) -> Option<Hint> {
    let reasoning = Reasoning::new(field, faces);
    let is_useful = |index: usize, what| what == Knowledge::Safe || faces[index] != Face::Marked;
    let by_pattern = |what| {
        let proved = reasoning.order.iter().copied();
        proved
            .filter(|&index| reasoning.solver.known()[index] == what && is_useful(index, what))
            .take(CANDIDATES)
            .map(|index| reasoning.hint(index, what, Proof::default(), vec![index]))
            .min_by_key(|hint| (hint.uses_mine_count, hint.numbers.len()))
    };
    by_pattern(Knowledge::Safe)
        .or_else(|| by_pattern(Knowledge::Mine))
        .or_else(|| {
            let solver = &reasoning.solver;
            let found = search::find(field, solver.known(), solver.mines_missing(), is_useful)?;
            let premises = if found.uses_mine_count {
                reasoning.order.clone()
            } else {
                found
                    .numbers
                    .iter()
                    .flat_map(|&number| field.neighbours(number))
                    .collect()
            };
            let numbers = found.numbers.into_iter().collect();
            let proof = Proof {
                numbers,
                uses_mine_count: found.uses_mine_count,
            };
            Some(reasoning.hint(found.index, found.knowledge, proof, premises))
        })
}

#[derive(Default)]
struct Proof {
    numbers: BTreeSet<usize>,
    uses_mine_count: bool,
}

#[derive(Clone, Copy)]
struct Step {
    reason: Reason,
    /// How many cells had been proved before it.
    after: usize,
}

/// All that the solver can prove, and how.
struct Reasoning {
    field: Field,
    solver: Solver,
    order: Vec<usize>,
    steps: Vec<Option<Step>>,
}

impl Reasoning {
    fn new(field: Field, faces: &[Face]) -> Self {
        let mut solver = Solver::seeing(field, faces);
        let (mut order, mut deduced) = (Vec::new(), Vec::new());
        let mut steps = vec![None; faces.len()];
        while let Some(reason) = solver.step(&mut deduced) {
            let step = Step {
                reason,
                after: order.len(),
            };
            deduced.iter().for_each(|&index| steps[index] = Some(step));
            order.extend(&deduced);
        }
        Self {
            field,
            solver,
            order,
            steps,
        }
    }

    /// Completes `proof` with the numbers behind `premises`, and behind their premises in turn.
    fn hint(
        &self,
        index: usize,
        what: Knowledge,
        mut proof: Proof,
        mut premises: Vec<usize>,
    ) -> Hint {
        let mut visited = BTreeSet::new();
        while let Some(premise) = premises.pop() {
            if let Some(step) = self.steps[premise].filter(|_| visited.insert(premise)) {
                self.explain(premise, step, &mut proof, &mut premises);
            }
        }
        Hint {
            cell: self.field.cell(index),
            verdict: if what == Knowledge::Mine {
                Verdict::Mine
            } else {
                Verdict::Safe
            },
            numbers: proof
                .numbers
                .into_iter()
                .map(|number| self.field.cell(number))
                .collect(),
            uses_mine_count: proof.uses_mine_count,
        }
    }

    fn explain(&self, index: usize, step: Step, proof: &mut Proof, premises: &mut Vec<usize>) {
        let known = self.solver.known();
        let earlier = |other: &usize| self.steps[*other].is_some_and(|its| its.after < step.after);
        // A single number or the mine count proves safe cells from known mines, and mines from
        // known safe cells. So only cells of the other kind are premises.
        let opposite = |other: &usize| known[*other] != known[index];
        match step.reason {
            Reason::One(number) => {
                proof.numbers.insert(number);
                premises.extend(
                    self.field
                        .neighbours(number)
                        .filter(earlier)
                        .filter(opposite),
                );
            }
            Reason::Two(first, second) => {
                proof.numbers.extend([first, second]);
                let nearby = self
                    .field
                    .neighbours(first)
                    .chain(self.field.neighbours(second));
                premises.extend(nearby.filter(earlier));
            }
            Reason::MineCount => {
                proof.uses_mine_count = true;
                premises.extend(self.order[..step.after].iter().copied().filter(opposite));
            }
        }
    }
}
