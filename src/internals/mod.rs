//! What the benchmarks and fuzz targets need of the crate. Nothing here is stable.

pub mod fuzz;
pub mod mris;

pub use crate::base::{Rng, Rules};

pub mod minesweep {
    pub use crate::games::minesweep::guess;
    pub use crate::games::minesweep::rules::*;
}

pub mod connect {
    pub use crate::games::connect::engine::{
        Control, Engine, Geometry, Level, Options, Position, Verdict,
    };
}
