//! What the benchmarks and fuzz targets need of the crate. Nothing here is stable.

pub use crate::base::Rules;
pub use crate::games::minesweep::rules as minesweep;
