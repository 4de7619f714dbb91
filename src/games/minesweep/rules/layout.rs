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

    /// A digit for each four cells, with the first of them in its lowest bit. The largest field
    /// just fits in a line of a recording.
    pub fn to_hex(&self) -> String {
        let value = |cells: &[bool]| cells.iter().rfold(0, |all, &it| all * 2 + u32::from(it));
        let digit = |cells| char::from_digit(value(cells), 16);
        self.mined.chunks(4).filter_map(digit).collect()
    }

    /// Nothing unless it holds the field's count of mines.
    pub fn from_hex(field: Field, text: &str) -> Option<Self> {
        let mut layout = Self::empty(field);
        for index in 0..field.area() {
            let digit = char::from(*text.as_bytes().get(index / 4)?).to_digit(16)?;
            if digit >> (index % 4) & 1 == 1 {
                layout.lay(index);
            }
        }
        let mines = layout.mined.iter().filter(|&&it| it).count();
        (mines == field.mines()).then_some(layout)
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

    /// Whether exposing it would open its neighbours.
    pub fn is_blank(&self, index: usize) -> bool {
        !self.mined[index] && self.numbers[index] == 0
    }

    pub fn number(&self, index: usize) -> u8 {
        self.numbers[index]
    }
}
