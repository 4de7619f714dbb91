//! Picks the pieces.

use std::collections::VecDeque;

use super::Style;
use super::shape::{KINDS, Kind, PerKind};
use crate::base::Rng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Randomizer {
    style: Style,
    rng: Rng,
    bag: Vec<Kind>,
    coming: VecDeque<Kind>,
    picked: PerKind<u32>,
}

impl Randomizer {
    pub fn new(style: Style, seed: u64) -> Self {
        let mut randomizer = Self {
            style,
            rng: Rng::new(seed),
            bag: Vec::new(),
            coming: VecDeque::new(),
            picked: PerKind::default(),
        };
        randomizer.coming = (0..style.previews()).map(|_| randomizer.pick()).collect();
        randomizer
    }

    pub fn next_piece(&mut self) -> Kind {
        let picked = self.pick();
        self.coming.push_back(picked);
        self.coming.pop_front().unwrap_or(picked)
    }

    /// The pieces in the preview, next first.
    pub fn coming(&self) -> impl Iterator<Item = Kind> {
        self.coming.iter().copied()
    }

    /// How often each kind was picked. The original counts the preview too; the modes do not.
    pub fn picked(&self) -> PerKind<u32> {
        let mut picked = self.picked;
        if self.style.is_guideline() {
            self.coming().for_each(|kind| picked[kind] -= 1);
        }
        picked
    }

    fn pick(&mut self) -> Kind {
        let kind = match self.style {
            Style::Original => Kind::ALL[self.rng.below(KINDS)],
            _ => {
                if self.bag.is_empty() {
                    self.bag.extend(Kind::ALL);
                }
                self.bag.swap_remove(self.rng.below(self.bag.len()))
            }
        };
        self.picked[kind] += 1;
        kind
    }
}
