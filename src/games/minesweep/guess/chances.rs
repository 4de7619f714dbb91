//! The exact chance that each covered cell is a mine, over all the layouts that agree with the
//! numbers and the mine count.
//!
//! It takes the frontier a cell at a time. Arrangements of the cells so far that leave the same
//! needs in the unfinished numbers have the same future, so they share one [`State`]. A pass
//! forward counts the ways into each state, and a pass back the ways to finish from it.

use rustc_hash::FxHashMap;

use crate::games::minesweep::rules::{self, Field, Knowledge};

/// How many weights the states may hold: 32 MB, and a few hundredths of a second.
const MAX_WEIGHTS: usize = 4_000_000;
/// What a state costs besides its weights, in the same unit.
const STATE_COST: usize = 16;

/// The mines so far beside each unfinished number, in a slot of four bits for each.
type Key = u128;
const SLOT_BITS: u32 = 4;
const SLOT_MASK: Key = (1 << SLOT_BITS) - 1;

/// The constraint that one number puts on a cell of the frontier beside it.
struct Touch {
    slot: u32,
    mines: Key,
    /// How many of its unknown cells come after this one.
    later_cells: Key,
}

#[derive(Default)]
struct State {
    /// The count of mines that the first weight is for.
    fewest: usize,
    /// In proportion to the ways into this state, for each count of mines so far.
    weights: Vec<f64>,
    /// The state that follows if the next cell is safe, and if it is a mine.
    next: [Option<usize>; 2],
}

impl State {
    fn add(&mut self, fewest: usize, weights: &[f64], factor: f64) {
        if self.weights.is_empty() {
            self.fewest = fewest;
        }
        let before = self.fewest.saturating_sub(fewest);
        self.weights.splice(..0, std::iter::repeat_n(0.0, before));
        self.fewest -= before;
        let start = fewest - self.fewest;
        let length = self.weights.len().max(start + weights.len());
        self.weights.resize(length, 0.0);
        for (sum, weight) in self.weights[start..].iter_mut().zip(weights) {
            *sum += weight * factor;
        }
    }
}

/// A chance for every cell. Nothing if the frontier is too tangled to count.
pub fn find(field: Field, known: &[Knowledge], missing: usize) -> Option<Vec<f64>> {
    let frontier = rules::frontier(field, known);
    let unknown = known.iter().filter(|&&it| it == Knowledge::Unknown).count();
    let interior = unknown - frontier.len();
    // Each mine is weighted by its usual odds, which `interior_weights` takes out again. That
    // keeps the likely counts of a large field within the range of a float.
    let odds = (missing + 1) as f64 / (unknown.saturating_sub(missing) + 1) as f64;
    let layers = forward(&touches(field, known, &frontier)?, odds)?;

    let last = layers.last()?.first()?;
    let ends = interior_weights(last, interior, missing, odds);
    let (mut total, mut interior_mines) = (0.0, 0.0);
    for (mines, (weight, end)) in (last.fewest..=missing).zip(last.weights.iter().zip(&ends)) {
        total += weight * end;
        interior_mines += weight * end * (missing - mines) as f64;
    }
    let chance = |knowledge: &Knowledge| match knowledge {
        Knowledge::Unknown => interior_mines / total / interior.max(1) as f64,
        Knowledge::Mine => 1.0,
        Knowledge::Safe | Knowledge::Number(_) => 0.0,
    };
    let mut chances: Vec<f64> = known.iter().map(chance).collect();
    let mut ends = vec![ends];
    for (&cell, pair) in frontier.iter().zip(layers.windows(2)).rev() {
        (chances[cell], ends) = step_back(&pair[0], &pair[1], &ends, odds);
    }
    chances.iter().all(|it| it.is_finite()).then_some(chances)
}

/// For each cell of the frontier. Nothing if too many numbers are unfinished at once.
fn touches(field: Field, known: &[Knowledge], frontier: &[usize]) -> Option<Vec<Vec<Touch>>> {
    let mut free_slots: Vec<u32> = (0..Key::BITS).step_by(SLOT_BITS as usize).collect();
    let mut unfinished: FxHashMap<usize, Touch> = FxHashMap::default();
    let mut all = Vec::new();
    for &cell in frontier {
        let mut touches = Vec::new();
        for number in field.neighbours(cell) {
            let Knowledge::Number(shown) = known[number] else {
                continue;
            };
            let count = |kind| {
                field
                    .neighbours(number)
                    .filter(|&at| known[at] == kind)
                    .count()
            };
            let mut touch = match unfinished.remove(&number) {
                Some(touch) => touch,
                None => Touch {
                    slot: free_slots.pop()?,
                    mines: usize::from(shown).checked_sub(count(Knowledge::Mine))? as Key,
                    later_cells: count(Knowledge::Unknown) as Key,
                },
            };
            touch.later_cells -= 1;
            touches.push(Touch { ..touch });
            unfinished.insert(number, touch);
        }
        let finished = touches.iter().filter(|touch| touch.later_cells == 0);
        free_slots.extend(finished.map(|touch| touch.slot));
        all.push(touches);
    }
    Some(all)
}

/// Nothing if some number could then no longer be met.
fn next_key(mut key: Key, touches: &[Touch], added: usize) -> Option<Key> {
    for touch in touches {
        let mines = (key >> touch.slot & SLOT_MASK) + added as Key;
        if mines > touch.mines || mines + touch.later_cells < touch.mines {
            return None;
        }
        let kept = if touch.later_cells == 0 { 0 } else { mines };
        key = key & !(SLOT_MASK << touch.slot) | kept << touch.slot;
    }
    Some(key)
}

/// The states before each cell of the frontier, and the one after the last.
fn forward(frontier: &[Vec<Touch>], odds: f64) -> Option<Vec<Vec<State>>> {
    let (mut layers, mut room) = (Vec::new(), MAX_WEIGHTS);
    let (mut keys, mut states) = (vec![0], vec![State::default()]);
    states[0].add(0, &[1.0], 1.0);
    for touches in frontier {
        let scale = 1.0 / greatest(states.iter().map(|it| &it.weights));
        let (mut next_keys, mut next_states) = (Vec::new(), Vec::<State>::new());
        let mut places = FxHashMap::default();
        for (&key, state) in keys.iter().zip(&mut states) {
            room = room.checked_sub(state.weights.len() + STATE_COST)?;
            for (added, factor) in [scale, scale * odds].into_iter().enumerate() {
                let Some(key) = next_key(key, touches, added) else {
                    continue;
                };
                let place = *places.entry(key).or_insert_with(|| {
                    next_keys.push(key);
                    next_states.push(State::default());
                    next_keys.len() - 1
                });
                next_states[place].add(state.fewest + added, &state.weights, factor);
                state.next[added] = Some(place);
            }
        }
        layers.push(states);
        (keys, states) = (next_keys, next_states);
    }
    layers.push(states);
    Some(layers)
}

/// For each count of mines on the frontier, the ways to lay the rest in the interior.
fn interior_weights(last: &State, interior: usize, missing: usize, odds: f64) -> Vec<f64> {
    let mut ways = 1.0;
    let weight = |on_frontier| match missing.checked_sub(on_frontier) {
        Some(rest) if rest <= interior => {
            let weight = ways;
            // From C(interior, rest) to C(interior, rest - 1).
            ways *= rest as f64 / (interior - rest + 1) as f64 / odds;
            weight
        }
        _ => 0.0,
    };
    (last.fewest..)
        .take(last.weights.len())
        .map(weight)
        .collect()
}

/// `ends` holds the ways to finish from each of `after`, beside its weights. Gives the chance for
/// the cell between the two layers, and the ways to finish from each of `before`.
fn step_back(
    before: &[State],
    after: &[State],
    ends: &[Vec<f64>],
    odds: f64,
) -> (f64, Vec<Vec<f64>>) {
    let (scale, mut totals) = (1.0 / greatest(ends.iter()), [0.0; 2]);
    let finish = |state: &State| {
        let mut own = vec![0.0; state.weights.len()];
        for (added, factor) in [scale, scale * odds].into_iter().enumerate() {
            let Some(next) = state.next[added] else {
                continue;
            };
            let ends = &ends[next][state.fewest + added - after[next].fewest..];
            for ((sum, weight), end) in own.iter_mut().zip(&state.weights).zip(ends) {
                *sum += end * factor;
                totals[added] += weight * end * factor;
            }
        }
        own
    };
    let ends = before.iter().map(finish).collect();
    (totals[1] / (totals[0] + totals[1]), ends)
}

fn greatest<'a>(weights: impl Iterator<Item = &'a Vec<f64>>) -> f64 {
    weights.flatten().copied().fold(0.0, f64::max)
}
