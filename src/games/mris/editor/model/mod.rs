//! What is edited, and the ways to change it. It knows no window, clock or file.

mod apples;
mod comment;
mod document;
mod item;
mod stroke;
#[cfg(test)]
mod tests;

pub use apples::{bar_unstable_spaces, fill_sets, is_unstable};
pub use comment::Comment;
pub use document::Document;
#[cfg(any(test, feature = "internals"))]
pub use item::as_the_game_reads;
pub use item::{Item, Reading, Unreadable, blank_plan};
pub use stroke::{Brush, Effect, Stroke, Target, Tool, is_joined};
