//! What a game starts from.

use serde::{Deserialize, Serialize};

use super::{Cell, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Mines are laid before the first click, and the last mark ends the game.
    Original,
    /// Mines are laid at random, clear of the first click, and clearing the rest wins.
    Standard,
    /// As the standard rules, on a field that needs no guess.
    Modern,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Original, Self::Standard, Self::Modern];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub field: Field,
    pub variant: Variant,
    /// Since version 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
}

impl Setup {
    /// For a game with new mines.
    pub fn new(field: Field, variant: Variant) -> Self {
        Self {
            field,
            variant,
            repeat: None,
        }
    }

    pub fn with_new_mines(self) -> Self {
        Self::new(self.field, self.variant)
    }
}

/// What lays the mines of an earlier game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repeat {
    pub seed: u64,
    /// The cell that they were laid around. The original rules have none.
    pub start: Option<Cell>,
}
