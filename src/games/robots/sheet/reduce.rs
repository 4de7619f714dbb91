//! Fits anybody's artwork to a small colormap, or to black and white.

use std::collections::BTreeMap;

use crate::gfx::{Colour, Picture, Point};

/// Leaves most of an 8-bit colormap free, and keeps each sprite to a few requests.
pub const MAX_COLOURS: usize = 48;
/// In mono, what is darker than this is ink, and what is darker than `HALFTONE_BELOW` half ink.
const INK_BELOW: u16 = 0x3000;
const HALFTONE_BELOW: u16 = 0x7c00;
/// A step in brightness this large is drawn as a line, on its darker side.
const CONTOUR: u16 = 0x3400;
/// A pixel this close to the arena's colour in every channel is a faint shadow or a soft edge.
const FAINT: u16 = 0x1800;

/// One of a picture's colours, and the nearest of those kept so far.
struct Shade {
    colour: Colour,
    uses: u64,
    substitute: Option<(Colour, u64)>,
}

impl Shade {
    fn loss(&self) -> u64 {
        self.uses * self.substitute.map_or(1, |(_, distance)| distance)
    }

    fn consider(&mut self, kept: Colour) {
        let distance = kept.distance(self.colour);
        if self.substitute.is_none_or(|(_, best)| distance < best) {
            self.substitute = Some((kept, distance));
        }
    }
}

/// Keeps the commonest colour, then again and again the one whose loss would show most.
pub fn to_few_colours(picture: Picture) -> Picture {
    let mut uses = BTreeMap::<Colour, u64>::new();
    let points = picture.size().rect().points();
    for colour in points.filter_map(|at| picture.get(at)) {
        *uses.entry(colour).or_default() += 1;
    }
    if uses.len() <= MAX_COLOURS {
        return picture;
    }
    let shade = |(colour, uses)| Shade {
        colour,
        uses,
        substitute: None,
    };
    let mut shades: Vec<Shade> = uses.into_iter().map(shade).collect();
    for _ in 0..MAX_COLOURS {
        if let Some(&Shade { colour, .. }) = shades.iter().max_by_key(|it| it.loss()) {
            shades.iter_mut().for_each(|shade| shade.consider(colour));
        }
    }
    picture.map(|_, colour| {
        let index = shades.binary_search_by_key(&colour, |it| it.colour).ok()?;
        shades[index].substitute.map(|(kept, _)| kept)
    })
}

/// Inks the silhouette's edge, so that a pale figure shows on paper, and shades the inside.
pub fn to_drawing(frame: &Picture, arena: Colour, ink: Colour, paper: Colour) -> Picture {
    let figure = frame.map(|_, colour| {
        let mut channels = colour.channels().into_iter().zip(arena.channels());
        channels
            .any(|(a, b)| a.abs_diff(b) > FAINT)
            .then_some(colour)
    });
    figure.map(|at, colour| {
        let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| at + Point::new(x, y));
        let brightness = colour.luminance();
        let outshines = |side: Colour| side.luminance().saturating_sub(brightness) > CONTOUR;
        let is_inked = match brightness {
            _ if sides
                .iter()
                .any(|&side| figure.get(side).is_none_or(outshines)) =>
            {
                true
            }
            ..INK_BELOW => true,
            INK_BELOW..HALFTONE_BELOW => (at.x + at.y) % 2 == 0,
            _ => false,
        };
        Some(if is_inked { ink } else { paper })
    })
}
