//! The sprites and hedge patterns, in the player's colours.
//!
//! The XPM files beside this one are the source. A colour's symbol is `Black`, `White` or the class
//! of a colour resource. `Cherry.edge` marks the rim of a part coloured `Cherry`: black when
//! unswapped, as in a comic, and that colour when swapped. Frames keep a clear margin of one pixel,
//! which takes the halo.

mod colours;
mod figure;
mod sheets;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

pub use super::rules::Gender;
pub use colours::{Palette, Role, Variant};
pub use figure::{AppleLook, Breed, Casualty, Figure, Sparkle, Stance, Step, TitleLetter, Weight};
use sheets::{Cast, Frame};

use super::garden::{Fill, Scheme};
use crate::gfx::{Colour, Pattern, Picture, Point, Rect, Size, Sprite, SpriteCache, Xpm};

/// How many pixels the stipple of a fading sprite drifts before it repeats.
const FADE_PERIOD: u32 = 4;
const GREY: Colour = Colour::hex(0x808080);

/// Makes each sprite when it is first asked for.
#[derive(Debug)]
pub struct Art {
    variant: Variant,
    palette: Palette,
    mono: bool,
    /// By figure and, for a fading one, the drift of its stipple.
    sprites: SpriteCache<(Figure, Option<u32>)>,
    hedges: [OnceCell<Pattern>; Fill::ALL.len()],
}

impl Art {
    /// In mono the palette is not used.
    pub fn new(variant: Variant, palette: Palette, mono: bool) -> Self {
        Self {
            variant,
            palette: if mono {
                Palette::mono(variant.swap)
            } else {
                palette
            },
            mono,
            sprites: SpriteCache::default(),
            hedges: Default::default(),
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Black or white in mono.
    pub fn colour(&self, role: Role) -> Colour {
        self.palette[role]
    }

    pub fn sprite(&self, figure: Figure) -> Sprite {
        self.sprites.get((figure, None), || self.picture(figure))
    }

    /// Half the figure's pixels, through a stipple that drifts by one as `drift` counts up.
    pub fn fading(&self, figure: Figure, drift: u32) -> Sprite {
        let drift = drift % FADE_PERIOD;
        // Not a chequer, which would leave only the black or the white of a mono grey.
        let shows = |at: Point| ((at.x + 2 * at.y) as u32 + drift) % FADE_PERIOD < FADE_PERIOD / 2;
        self.sprites.get((figure, Some(drift)), || {
            self.picture(figure)
                .map(|at, colour| shows(at).then_some(colour))
        })
    }

    /// To be painted with the first of [`Art::hedge_colours`] where it is set. In mono it
    /// is overlaid with a chequer, and those colours invert it when swapped.
    pub fn hedge(&self, fill: Fill) -> Pattern {
        self.hedges[fill as usize]
            .get_or_init(|| self.make_hedge(fill))
            .clone()
    }

    /// The colours of a hedge's pattern and of its ground.
    pub fn hedge_colours(&self, scheme: Scheme) -> (Colour, Colour) {
        let (fore, back) = match scheme {
            Scheme::Red => (Role::RedFore, Role::RedBack),
            Scheme::Green => (Role::GreenFore, Role::GreenBack),
            Scheme::Blue => (Role::BlueFore, Role::BlueBack),
        };
        (self.colour(fore), self.colour(back))
    }

    /// The window's icon, 48 x 48. It keeps the stock colours, as it stands on the desktop's ground.
    pub fn icon(&self) -> Picture {
        Xpm::built_in(Cast::of(self.variant.gender).icon).picture(self.mono)
    }

    fn picture(&self, figure: Figure) -> Picture {
        let Frame {
            sheet,
            index,
            width,
        } = Frame::of(figure, self.variant.gender);
        let sheet = Xpm::built_in(sheet);
        let area = Rect::new(i32::from(index) * width, 0, width, sheet.size().height);
        let frame = if self.mono {
            sheet.in_mono(area, |symbol| self.mono_shade(symbol))
        } else {
            sheet.in_colour(area, |symbol| self.symbol_colour(symbol))
        };
        let picture = sheets::oriented(figure, frame);
        match figure {
            // These fill their frames.
            Figure::Ball | Figure::Seat => picture,
            _ => picture.haloed(self.colour(Role::Background)),
        }
    }

    /// `None` keeps the sheet's own colour, which is black for an edge.
    fn symbol_colour(&self, symbol: &str) -> Option<Colour> {
        match (symbol.strip_suffix(".edge"), self.variant.swap) {
            (Some(_), false) => None,
            (Some("White"), true) => Some(Colour::WHITE),
            (Some(class), true) => Some(self.colour(Role::of_class(class)?)),
            (None, swap) => Some(self.colour(match Role::of_class(symbol)? {
                Role::AppleFaint if swap => Role::Apple1,
                role => role,
            })),
        }
    }

    /// `None` keeps the sheet's own shade.
    fn mono_shade(&self, symbol: &str) -> Option<Colour> {
        if symbol.ends_with(".edge") {
            return Some(self.colour(Role::Foreground));
        }
        match Role::of_class(symbol)? {
            role @ (Role::Background | Role::Foreground | Role::LetterGot | Role::Ball) => {
                Some(self.colour(role))
            }
            // Left black on a black ground, a monster would look like its den.
            Role::Normal if self.variant.swap => Some(GREY),
            // Cherries stand in the hedge, which is mostly of the foreground colour.
            Role::Cherry => Some(self.colour(Role::Background)),
            _ => None,
        }
    }

    fn make_hedge(&self, fill: Fill) -> Pattern {
        let sheet = Xpm::built_in(sheets::HEDGES);
        let side = sheet.size().height;
        let size = Size::new(side, side);
        let tile = sheet.in_colour(size.at(Point::new(fill as i32 * side, 0)), |_| None);
        Pattern::from_fn(size, |at| {
            let drawn = tile.get(at).is_some();
            drawn || self.mono && (at.x + at.y) % 2 == 1
        })
    }
}
