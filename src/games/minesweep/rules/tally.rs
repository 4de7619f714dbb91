//! How much work a field is, and how much of it a game did.

use super::layout::Layout;
use super::{Face, Field};

/// 3BV is the least number of clicks that clears a field with no fast expose: one for each area of
/// blank cells, and one for each number that touches no blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub three_bv: usize,
    /// The part of the 3BV that was exposed.
    pub solved: usize,
    /// With any button, wasted ones too.
    pub clicks: usize,
}

impl Tally {
    pub(super) fn new(field: Field, layout: &Layout, faces: &[Face], clicks: usize) -> Self {
        let is_exposed = |index: usize| matches!(faces[index], Face::Number(_));
        let mut tally = Self {
            clicks,
            ..Self::default()
        };
        let mut is_counted: Vec<bool> = (0..field.area()).map(|it| layout.is_mine(it)).collect();
        let blanks_first = (0..field.area()).filter(|&index| layout.is_blank(index));
        for first in blanks_first.chain(0..field.area()) {
            if std::mem::replace(&mut is_counted[first], true) {
                continue;
            }
            let (mut area, mut is_solved) = (vec![first], is_exposed(first));
            while let Some(blank) = area.pop().filter(|&index| layout.is_blank(index)) {
                is_solved &= is_exposed(blank);
                for other in field.neighbours(blank) {
                    if !std::mem::replace(&mut is_counted[other], true) && layout.is_blank(other) {
                        area.push(other);
                    }
                }
            }
            tally.three_bv += 1;
            tally.solved += usize::from(is_solved);
        }
        tally
    }
}
