//! Small things that every layer uses. Depends on no other module.

pub mod files;
pub mod report;
mod rng;
mod rules;

pub use report::{Failure, Result};
pub use rng::Rng;
pub use rules::Rules;
