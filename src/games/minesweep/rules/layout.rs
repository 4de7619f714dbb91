//! Where the mines are, and the number that each cell would show.

use super::Field;
use crate::base::Rng;

#[derive(Clone, Debug)]
pub struct Layout {
    field: Field,
    mined: Vec<bool>,
    numbers: Vec<u8>,
}

impl Layout {
    pub fn empty(field: Field) -> Self {
        Self {
            field,
            mined: vec![false; field.area()],
            numbers: vec![0; field.area()],
        }
    }

    /// Lays the field's mines evenly at random, none of them in `kept_clear`.
    pub fn random(field: Field, kept_clear: &[usize], rng: &mut Rng) -> Self {
        let mut layout = Self::empty(field);
        for _ in 0..field.mines() {
            let index = layout.free_cell(kept_clear, rng);
            layout.lay(index);
        }
        layout
    }

    /// A random cell with no mine. The caller leaves at least one outside `kept_clear`.
    pub fn free_cell(&self, kept_clear: &[usize], rng: &mut Rng) -> usize {
        loop {
            let index = rng.below(self.field.area());
            if !self.mined[index] && !kept_clear.contains(&index) {
                return index;
            }
        }
    }

    pub fn lay(&mut self, index: usize) {
        self.mined[index] = true;
        self.field
            .neighbours(index)
            .for_each(|other| self.numbers[other] += 1);
    }

    pub fn lift(&mut self, index: usize) {
        self.mined[index] = false;
        self.field
            .neighbours(index)
            .for_each(|other| self.numbers[other] -= 1);
    }

    pub fn is_mine(&self, index: usize) -> bool {
        self.mined[index]
    }

    pub fn number(&self, index: usize) -> u8 {
        self.numbers[index]
    }
}
