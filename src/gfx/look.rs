//! What the display and the player's settings ask of every game's appearance.

use super::{Colour, Face, Font};

#[derive(Clone, Debug)]
pub struct Look {
    /// Only black and white will show: any other colour becomes the nearer of the two.
    pub mono: bool,
    pub reverse: bool,
    /// The colours that the player chose, if any.
    pub foreground: Option<Colour>,
    pub background: Option<Colour>,
    pub border: Option<Colour>,
    /// Whether [`Paint::Fading`](super::Paint::Fading) may change colour from frame to frame.
    pub fades: bool,
    /// The font that the player chose, if any.
    pub font: Option<Font>,
}

impl Look {
    /// A colour display, with nothing chosen.
    #[cfg(any(test, feature = "internals"))]
    pub fn plain() -> Self {
        Self {
            mono: false,
            reverse: false,
            foreground: None,
            background: None,
            border: None,
            fades: true,
            font: None,
        }
    }

    /// The foreground and background, given a game's own. As in Xt, reverse video exchanges only
    /// the defaults.
    pub fn colours(&self, foreground: Colour, background: Colour) -> (Colour, Colour) {
        let defaults = if self.mono {
            (Colour::BLACK, Colour::WHITE)
        } else {
            (foreground, background)
        };
        let (foreground, background) = if self.reverse {
            (defaults.1, defaults.0)
        } else {
            defaults
        };
        if self.mono {
            return (foreground, background);
        }
        (
            self.foreground.unwrap_or(foreground),
            self.background.unwrap_or(background),
        )
    }

    /// The player's font, or else a built-in one.
    pub fn font(&self, default: Face) -> Font {
        self.font.clone().unwrap_or_else(|| Font::built_in(default))
    }
}
