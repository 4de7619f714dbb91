//! Pictures of the game's state. Coordinates start at the arena's top left corner.

pub mod arena;
mod effects;
pub mod game_list;
pub mod preview;
pub mod title;

pub use effects::{Bubble, Effects};

use super::art::Art;
use super::rules::{COLUMNS, ROWS};
use super::sheet::CELL;
use crate::gfx::{Colour, Size};

pub const ARENA: Size = Size::new(COLUMNS * CELL, ROWS * CELL);

/// The colours of a panel of text that lies on the arena.
struct PanelColours {
    ground: Colour,
    edge: Colour,
    text: Colour,
    quiet_text: Colour,
    accent: Colour,
}

impl PanelColours {
    fn on(art: &Art) -> Self {
        let or_ink = |colour| if art.mono { art.ink } else { colour };
        let ground = art.arena.mix(Colour::BLACK, 62);
        Self {
            ground: if art.mono { art.arena } else { ground },
            edge: or_ink(ground.mix(Colour::WHITE, 45)),
            text: or_ink(Colour::WHITE),
            quiet_text: or_ink(ground.mix(Colour::WHITE, 72).legible_on(ground)),
            accent: or_ink(Colour::hex(0xffdc3c).legible_on(ground)),
        }
    }
}
