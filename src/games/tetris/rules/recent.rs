//! What has lately happened, each with its tick, so that effects can be drawn from the state alone.
//! The rules never read it.

use super::{Clear, Piece};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    /// Where it lay before any rows were cleared.
    pub piece: Piece,
    /// The rows that it fell after it was dropped.
    pub dropped: i8,
    /// The rows that it filled, top first.
    pub cleared: Vec<i8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentEvents {
    pub landing: Option<(u32, Landing)>,
    /// The latest that [has a name](Clear::is_special).
    pub clear: Option<(u32, Clear)>,
    pub level_up: Option<u32>,
}
