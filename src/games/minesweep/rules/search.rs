//! Tries every arrangement of mines along the frontier of the exposed cells, to prove what the
//! solver's patterns cannot.

use super::Field;
use super::solver::Knowledge;
use std::collections::BTreeMap;

/// How many trial placements one hint may make: a few hundredths of a second.
const MAX_TRIALS: usize = 2_000_000;
/// Bounds the depth of the recursion. A longer frontier is tried in parts, which proves less.
const MAX_COMPONENT_CELLS: usize = 400;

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
struct Component {
    cells: Vec<usize>,
    numbers: Vec<usize>,
    /// For each count of mines that the component can hold, what each of its cells may then be.
    options: BTreeMap<usize, Vec<u8>>,
}

/// A cell that is the same in every arrangement, of those that `is_wanted` accepts.
pub fn find(
    field: Field,
    known: &[Knowledge],
    mines_missing: usize,
    is_wanted: impl Fn(usize, Knowledge) -> bool,
) -> Option<Finding> {
    let mut components = components(field, known);
    components.sort_by_key(|component| component.cells.len());
    let mut trials_left = MAX_TRIALS;
    for component in &mut components {
        component.options = Backtracker::run(field, known, component, &mut trials_left)?;
        let found = component
            .forced(|_| true)
            .find(|&(index, what)| is_wanted(index, what));
        if let Some((index, knowledge)) = found {
            let numbers = component.numbers.clone();
            return Some(Finding {
                index,
                knowledge,
                numbers,
                uses_mine_count: false,
            });
        }
    }
    let (index, knowledge) = forced_by_count(known, &components, mines_missing)?
        .into_iter()
        .find(|&(index, what)| is_wanted(index, what))?;
    let numbers = components
        .into_iter()
        .flat_map(|component| component.numbers)
        .collect();
    Some(Finding {
        index,
        knowledge,
        numbers,
        uses_mine_count: true,
    })
}

/// The unknown cells that touch a number, with those that share one close together.
pub fn frontier(field: Field, known: &[Knowledge]) -> Vec<usize> {
    let components = components(field, known).into_iter();
    components.flat_map(|component| component.cells).collect()
}

fn components(field: Field, known: &[Knowledge]) -> Vec<Component> {
    let is_number = |index: usize| matches!(known[index], Knowledge::Number(_));
    let mut taken = vec![false; known.len()];
    let mut components = Vec::new();
    for first in 0..known.len() {
        if taken[first] || known[first] != Knowledge::Unknown {
            continue;
        }
        let mut component = Component {
            cells: vec![first],
            ..Component::default()
        };
        taken[first] = true;
        let mut next = 0;
        while let Some(&cell) = component.cells.get(next) {
            next += 1;
            for number in field.neighbours(cell).filter(|&other| is_number(other)) {
                if !component.numbers.contains(&number) {
                    component.numbers.push(number);
                }
                for other in field.neighbours(number) {
                    let joins = known[other] == Knowledge::Unknown && !taken[other];
                    if joins && component.cells.len() < MAX_COMPONENT_CELLS {
                        taken[other] = true;
                        component.cells.push(other);
                    }
                }
            }
        }
        if !component.numbers.is_empty() {
            components.push(component);
        }
    }
    components
}

impl Component {
    /// The cells that are the same whenever the component holds a count that `is_possible` accepts.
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

    /// Every sum of one of `counts` and a count that this component can hold.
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
    components: &[Component],
    missing: usize,
) -> Option<Vec<(usize, Knowledge)>> {
    if missing >= Counts::BITS as usize {
        return None;
    }
    let mut is_interior: Vec<bool> = known
        .iter()
        .map(|&cell| cell == Knowledge::Unknown)
        .collect();
    components
        .iter()
        .flat_map(|component| &component.cells)
        .for_each(|&index| is_interior[index] = false);
    let interior: Vec<usize> = (0..known.len())
        .filter(|&index| is_interior[index])
        .collect();

    let counts_without = |left_out: Option<usize>| {
        let others = components
            .iter()
            .enumerate()
            .filter(|&(place, _)| Some(place) != left_out);
        others.fold(1, |counts, (_, component)| component.added_to(counts))
    };
    // The possible mine counts of the interior, given `own` mines in one component and any of
    // `others` in the rest.
    let interior_mines = |others: Counts, own: usize| {
        (0..=interior.len().min(missing)).filter(move |mines| {
            missing
                .checked_sub(own + mines)
                .is_some_and(|rest| others >> rest & 1 == 1)
        })
    };

    let mut forced = Vec::new();
    for (place, component) in components.iter().enumerate() {
        let others = counts_without(Some(place));
        forced.extend(component.forced(move |own| interior_mines(others, own).next().is_some()));
    }
    let knowledge = match interior_mines(counts_without(None), 0).collect::<Vec<_>>()[..] {
        [0] => Knowledge::Safe,
        [mines] if mines == interior.len() => Knowledge::Mine,
        _ => return Some(forced),
    };
    forced.extend(interior.iter().map(|&index| (index, knowledge)));
    Some(forced)
}

/// The backtracking over one component.
struct Backtracker<'a> {
    /// For each cell of the component, the places in `room` of the numbers that it touches.
    touches: Vec<Vec<usize>>,
    /// For each number, how many more safe cells and how many more mines it can take.
    room: Vec<[i8; 2]>,
    placed: Vec<u8>,
    options: BTreeMap<usize, Vec<u8>>,
    trials_left: &'a mut usize,
}

impl Backtracker<'_> {
    /// Nothing if the budget ran out.
    fn run(
        field: Field,
        known: &[Knowledge],
        component: &Component,
        trials_left: &mut usize,
    ) -> Option<BTreeMap<usize, Vec<u8>>> {
        let place_of = |index| component.numbers.iter().position(|&number| number == index);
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
        let mut backtracker = Backtracker {
            touches: component.cells.iter().map(touches).collect(),
            room: component.numbers.iter().map(room).collect(),
            placed: Vec::new(),
            options: BTreeMap::new(),
            trials_left,
        };
        backtracker.place_rest(0)?;
        Some(backtracker.options)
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
