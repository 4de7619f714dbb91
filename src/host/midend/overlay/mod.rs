//! What the midend says over the game's picture.

mod notices;
mod offer;
mod prompt;

pub use notices::Notices;
pub use offer::{Answer, Offer};

use crate::gfx::Size;

const PADDING: Size = Size::new(16, 10);
const MARGIN: i32 = 10;
