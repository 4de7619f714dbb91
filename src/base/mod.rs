//! Small things that every layer uses. Depends on no other module.

pub mod files;
pub mod message;
pub mod numbers;
pub mod os;
pub mod report;
mod rng;
mod rules;
#[cfg(test)]
pub mod testing;
pub mod text;

pub(crate) use message::messages;
pub use message::{Message, Phrase};
pub use report::{Failure, Result};
pub use rng::Rng;
pub use rules::Rules;
