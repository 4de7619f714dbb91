//! Fits anybody's artwork to a small colormap, or to black and white.

use std::collections::BTreeMap;

use crate::gfx::{Colour, Picture, Point};

/// Leaves most of an 8-bit colormap free, and keeps each sprite to a few requests.
pub const MOST_COLOURS: usize = 48;
/// In mono, what is darker than this is ink, and what is darker than `HALFTONE_BELOW` half ink.
const INK_BELOW: u16 = 0x3000;
const HALFTONE_BELOW: u16 = 0x7c00;
/// A step in brightness this large is drawn as a line, on its darker side.
const CONTOUR: u16 = 0x3400;
/// A pixel this close to the arena's colour in every channel is a faint shadow or a soft edge.
const FAINT: u16 = 0x1800;

/// Keeps the commonest colour, then again and again the one whose loss would show most.
pub fn to_few_colours(picture: Picture) -> Picture {
    let mut uses = BTreeMap::<Colour, u64>::new();
    for colour in picture
        .size()
        .rect()
        .points()
        .filter_map(|at| picture.get(at))
    {
        *uses.entry(colour).or_default() += 1;
    }
    if uses.len() <= MOST_COLOURS {
        return picture;
    }
    let mut stand_ins = BTreeMap::<Colour, Colour>::new();
    for _ in 0..MOST_COLOURS {
        let loss = |(colour, uses): &(&Colour, &u64)| {
            *uses
                * stand_ins
                    .get(colour)
                    .map_or(1, |other| other.distance(**colour))
        };
        let Some((&kept, _)) = uses.iter().max_by_key(loss) else {
            break;
        };
        for &colour in uses.keys() {
            let stand_in = stand_ins.entry(colour).or_insert(kept);
            if kept.distance(colour) < stand_in.distance(colour) {
                *stand_in = kept;
            }
        }
    }
    picture.map(|_, colour| stand_ins.get(&colour).copied())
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
