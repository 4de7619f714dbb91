//! What the display and the player's settings ask of every game's appearance.

use super::{Colour, Face, Font};

#[derive(Clone, Debug)]
pub struct Look {
    /// Only black and white will show: any other colour becomes the nearer of the two.
    pub mono: bool,
    /// Whether the display can blend colours, which smooth text and fractional zooms need.
    pub smooth: bool,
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
            smooth: true,
            reverse: false,
            foreground: None,
            background: None,
            border: None,
            fades: true,
            font: None,
        }
    }

    /// The foreground and background, given a game's own. As in Xt, reverse video exchanges only
    /// the defaults. Where the player chose only one, the other gives way if it must.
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
        match (self.foreground, self.background) {
            (Some(text), None) => (text, text.partner(background, foreground)),
            (None, Some(ground)) => (ground.partner(foreground, background), ground),
            (text, ground) => (text.unwrap_or(foreground), ground.unwrap_or(background)),
        }
    }

    /// [`colours`](Self::colours), for text. A colour that the player chose is kept, unless they
    /// chose both.
    pub fn legible_colours(&self, text: Colour, ground: Colour) -> (Colour, Colour) {
        let (text, ground) = self.colours(text, ground);
        match (self.foreground, self.background) {
            (Some(_), None) => (text, ground.legible_on(text)),
            _ => (text.legible_on(ground), ground),
        }
    }

    /// What lies around a field that does not fill its window.
    pub fn surround(&self) -> Colour {
        match self.mono {
            true => Colour::BLACK,
            false => Colour::hex(0x15171c),
        }
    }

    /// The player's font, or else a built-in one.
    pub fn font(&self, default: Face) -> Font {
        self.font.clone().unwrap_or_else(|| self.built_in(default))
    }

    /// The best that the display can show of a face, for places that have no room for the player's.
    pub fn built_in(&self, face: Face) -> Font {
        match self.smooth {
            true => Font::smooth(face),
            false => Font::pixel(face),
        }
    }
}

impl Colour {
    /// `usual` if text can be read with it and this colour, or else the better of the two.
    pub fn partner(self, usual: Self, other: Self) -> Self {
        /// WCAG's least for large text. Red on white, which people do choose, is 4.
        const MIN_RATIO: f32 = 3.0;
        let ratio = |partner| self.contrast_ratio(partner);
        if ratio(usual) >= MIN_RATIO.min(ratio(other)) {
            usual
        } else {
            other
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_colour_gets_a_partner_that_can_be_read() {
        let [ink, paper, red, green] = [0x202020, 0xf0f0f0, 0xff0000, 0x00ff00].map(Colour::hex);
        for (foreground, background, expected) in [
            (None, Some(Colour::BLACK), (paper, Colour::BLACK)),
            (None, Some(green), (ink, green)),
            (Some(green), None, (green, ink)),
            (Some(red), None, (red, paper)),
            (Some(green), Some(paper), (green, paper)),
        ] {
            let look = Look {
                foreground,
                background,
                ..Look::plain()
            };
            assert_eq!(look.colours(ink, paper), expected);
        }
    }
}
