//! What a lock is called, and what it scores.

const COMBO: u32 = 50;
/// By the rows cleared.
const PLAIN: [u32; 5] = [0, 100, 300, 500, 800];
const MINI_SPIN: [u32; 3] = [100, 200, 400];
const SPIN: [u32; 4] = [400, 800, 1200, 1600];
const ALL_CLEAR: [u32; 5] = [0, 800, 1200, 1800, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    Mini,
    Full,
}

/// What one lock has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub rows: u32,
    pub spin: Option<Spin>,
    pub is_back_to_back: bool,
    /// The pieces just before it that cleared rows too.
    pub combo: u32,
    pub empties_field: bool,
}

impl Clear {
    pub fn is_special(self) -> bool {
        self.rows == 4 || self.spin.is_some() || self.combo > 0 || self.empties_field
    }

    /// At level 1.
    pub fn points(self) -> u32 {
        let rows = self.rows as usize;
        let base = match (self.spin, MINI_SPIN.get(rows)) {
            (None, _) => PLAIN[rows],
            (Some(Spin::Mini), Some(&points)) => points,
            (Some(_), _) => SPIN[rows],
        };
        let extras = [
            (self.is_back_to_back, base / 2),
            (self.empties_field, ALL_CLEAR[rows]),
        ];
        let extras = extras.into_iter().filter(|it| it.0).map(|it| it.1);
        base + extras.sum::<u32>() + COMBO * self.combo
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// Whether the last piece to clear rows cleared four, or was spun in.
    was_difficult: bool,
    /// The pieces that have cleared rows, one after the other.
    run: u32,
}

impl Streaks {
    pub fn count(&mut self, rows: u32, spin: Option<Spin>, empties_field: bool) -> Clear {
        let mut clear = Clear {
            rows,
            spin,
            is_back_to_back: false,
            combo: 0,
            empties_field,
        };
        if rows == 0 {
            self.run = 0;
            return clear;
        }
        let is_difficult = rows == 4 || spin.is_some();
        (clear.is_back_to_back, clear.combo) = (is_difficult && self.was_difficult, self.run);
        (self.was_difficult, self.run) = (is_difficult, self.run + 1);
        clear
    }
}
