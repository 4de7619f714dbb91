//! Tries every arrangement of mines along the edge of the open ground, to prove what the solver's
//! patterns cannot.

use super::Field;
use super::solver::Knowledge;
use std::collections::BTreeMap;

/// How many trial placements one hint may make: a few hundredths of a second.
const MAX_TRIALS: usize = 2_000_000;
/// Bounds the depth of the recursion. A longer edge is tried in parts, which proves less.
const LARGEST_PATCH: usize = 400;

/// A set of mine counts, one bit each. The count of the whole field only helps near the end of a
/// game, so it is left out while more mines are missing than this holds.
type Counts = u128;

const MAY_BE_SAFE: u8 = 1;
const MAY_BE_MINE: u8 = 2;

pub struct Finding {
    pub index: usize,
    pub knowledge: Knowledge,
    pub numbers: Vec<usize>,
    pub uses_mine_count: bool,
}

/// Unknown cells that numbers tie together.
#[derive(Default)]
struct Patch {
    cells: Vec<usize>,
    numbers: Vec<usize>,
    /// For each count of mines that the patch can hold, what each of its cells may then be.
    options: BTreeMap<usize, Vec<u8>>,
}

/// A cell that is the same in every arrangement, of those that `is_wanted` accepts.
pub fn find(
    field: Field,
    known: &[Knowledge],
    mines_missing: usize,
    is_wanted: impl Fn(usize, Knowledge) -> bool,
) -> Option<Finding> {
    let mut patches = patches(field, known);
    patches.sort_by_key(|patch| patch.cells.len());
    let mut trials_left = MAX_TRIALS;
    for patch in &mut patches {
        patch.options = Trial::run(field, known, patch, &mut trials_left)?;
        let found = patch
            .forced(|_| true)
            .find(|&(index, what)| is_wanted(index, what));
        if let Some((index, knowledge)) = found {
            let numbers = patch.numbers.clone();
            return Some(Finding {
                index,
                knowledge,
                numbers,
                uses_mine_count: false,
            });
        }
    }
    let (index, knowledge) = forced_by_count(known, &patches, mines_missing)?
        .into_iter()
        .find(|&(index, what)| is_wanted(index, what))?;
    let numbers = patches
        .into_iter()
        .flat_map(|patch| patch.numbers)
        .collect();
    Some(Finding {
        index,
        knowledge,
        numbers,
        uses_mine_count: true,
    })
}

fn patches(field: Field, known: &[Knowledge]) -> Vec<Patch> {
    let is_number = |index: usize| matches!(known[index], Knowledge::Number(_));
    let mut taken = vec![false; known.len()];
    let mut patches = Vec::new();
    for first in 0..known.len() {
        if taken[first] || known[first] != Knowledge::Unknown {
            continue;
        }
        let mut patch = Patch {
            cells: vec![first],
            ..Patch::default()
        };
        taken[first] = true;
        let mut next = 0;
        while let Some(&cell) = patch.cells.get(next) {
            next += 1;
            for number in field.neighbours(cell).filter(|&other| is_number(other)) {
                if !patch.numbers.contains(&number) {
                    patch.numbers.push(number);
                }
                for other in field.neighbours(number) {
                    let joins = known[other] == Knowledge::Unknown && !taken[other];
                    if joins && patch.cells.len() < LARGEST_PATCH {
                        taken[other] = true;
                        patch.cells.push(other);
                    }
                }
            }
        }
        if !patch.numbers.is_empty() {
            patches.push(patch);
        }
    }
    patches
}

impl Patch {
    /// The cells that are the same whenever the patch holds a count that `is_possible` accepts.
    fn forced(
        &self,
        is_possible: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = (usize, Knowledge)> {
        let mut merged = vec![0; self.cells.len()];
        for (_, options) in self
            .options
            .iter()
            .filter(|(count, _)| is_possible(**count))
        {
            merged
                .iter_mut()
                .zip(options)
                .for_each(|(all, one)| *all |= one);
        }
        self.cells
            .iter()
            .zip(merged)
            .filter_map(|(&index, options)| match options {
                MAY_BE_SAFE => Some((index, Knowledge::Safe)),
                MAY_BE_MINE => Some((index, Knowledge::Mine)),
                _ => None,
            })
    }

    /// Every sum of one of `counts` and a count that this patch can hold.
    fn added_to(&self, counts: Counts) -> Counts {
        let shifted = |&own: &usize| counts.checked_shl(own as u32).unwrap_or(0);
        self.options
            .keys()
            .map(shifted)
            .fold(0, |all, one| all | one)
    }
}

fn forced_by_count(
    known: &[Knowledge],
    patches: &[Patch],
    missing: usize,
) -> Option<Vec<(usize, Knowledge)>> {
    if missing >= Counts::BITS as usize {
        return None;
    }
    let mut is_inland: Vec<bool> = known
        .iter()
        .map(|&cell| cell == Knowledge::Unknown)
        .collect();
    patches
        .iter()
        .flat_map(|patch| &patch.cells)
        .for_each(|&index| is_inland[index] = false);
    let inland: Vec<usize> = (0..known.len()).filter(|&index| is_inland[index]).collect();

    let counts_without = |left_out: Option<usize>| {
        let others = patches
            .iter()
            .enumerate()
            .filter(|&(place, _)| Some(place) != left_out);
        others.fold(1, |counts, (_, patch)| patch.added_to(counts))
    };
    // How many mines lie inland, for each way that the other patches can go with `own` in this one.
    let inland_mines = |others: Counts, own: usize| {
        (0..=inland.len().min(missing)).filter(move |mines| {
            missing
                .checked_sub(own + mines)
                .is_some_and(|rest| others >> rest & 1 == 1)
        })
    };

    let mut forced = Vec::new();
    for (place, patch) in patches.iter().enumerate() {
        let others = counts_without(Some(place));
        forced.extend(patch.forced(move |own| inland_mines(others, own).next().is_some()));
    }
    let knowledge = match inland_mines(counts_without(None), 0).collect::<Vec<_>>()[..] {
        [0] => Knowledge::Safe,
        [mines] if mines == inland.len() => Knowledge::Mine,
        _ => return Some(forced),
    };
    forced.extend(inland.iter().map(|&index| (index, knowledge)));
    Some(forced)
}

/// The backtracking over one patch.
struct Trial<'a> {
    /// For each cell of the patch, the places in `room` of the numbers that it touches.
    touches: Vec<Vec<usize>>,
    /// For each number, how many more safe cells and how many more mines it can take.
    room: Vec<[i8; 2]>,
    placed: Vec<u8>,
    options: BTreeMap<usize, Vec<u8>>,
    trials_left: &'a mut usize,
}

impl Trial<'_> {
    /// Nothing if the budget ran out.
    fn run(
        field: Field,
        known: &[Knowledge],
        patch: &Patch,
        trials_left: &mut usize,
    ) -> Option<BTreeMap<usize, Vec<u8>>> {
        let place_of = |index| patch.numbers.iter().position(|&number| number == index);
        let touches = |&cell: &usize| field.neighbours(cell).filter_map(place_of).collect();
        let room = |&number: &usize| {
            let count = |kind| {
                field
                    .neighbours(number)
                    .filter(|&at| known[at] == kind)
                    .count() as i8
            };
            let Knowledge::Number(shown) = known[number] else {
                return [0, 0];
            };
            let mines = shown as i8 - count(Knowledge::Mine);
            [count(Knowledge::Unknown) - mines, mines]
        };
        let mut trial = Trial {
            touches: patch.cells.iter().map(touches).collect(),
            room: patch.numbers.iter().map(room).collect(),
            placed: Vec::new(),
            options: BTreeMap::new(),
            trials_left,
        };
        trial.place_rest(0)?;
        Some(trial.options)
    }

    fn place_rest(&mut self, mines: usize) -> Option<()> {
        *self.trials_left = self.trials_left.checked_sub(1)?;
        let next = self.placed.len();
        if next == self.touches.len() {
            let options = self.options.entry(mines).or_insert_with(|| vec![0; next]);
            options
                .iter_mut()
                .zip(&self.placed)
                .for_each(|(all, one)| *all |= one);
            return Some(());
        }
        for (added, option) in [MAY_BE_SAFE, MAY_BE_MINE].into_iter().enumerate() {
            if self.touches[next]
                .iter()
                .all(|&number| self.room[number][added] > 0)
            {
                self.touches[next]
                    .iter()
                    .for_each(|&number| self.room[number][added] -= 1);
                self.placed.push(option);
                self.place_rest(mines + added)?;
                self.placed.pop();
                self.touches[next]
                    .iter()
                    .for_each(|&number| self.room[number][added] += 1);
            }
        }
        Some(())
    }
}
