//! What is edited, and the ways to change it. It knows no window, clock or file.

mod apples;
mod comment;
mod document;
mod item;
mod stroke;
#[cfg(test)]
mod tests;

pub use apples::{fill_sets, is_unstable};
pub use comment::Comment;
pub use document::Document;
pub use item::{Item, Reading, Unreadable, blank_plan};
pub use stroke::{Brush, Effect, Stroke, Target, Tool};
