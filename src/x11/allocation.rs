//! The order in which colours take colormap cells, and the substitutes for those that get none.
//!
//! The colour farthest from all that are allocated goes first. If the map fills up, the colours in
//! it are then as far apart as they can be, and each of the rest has a near substitute.

use std::fmt;

use crate::gfx::Colour;

/// A colour that a game asks for by name before it draws.
#[derive(Clone, Debug)]
pub struct WantedColour {
    pub name: &'static str,
    pub colour: Colour,
    /// It is only ever shown as a fading colour, so needs no cell beside the two writable ones.
    pub fades: bool,
}

/// A pixel value, and the colour that the server really shows for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourCell {
    pub pixel: u32,
    pub shown: Colour,
}

#[derive(Clone, Copy, Debug)]
pub struct NamedCell {
    pub name: &'static str,
    pub colour: Colour,
    pub cell: ColourCell,
}

/// What became of one wanted colour.
#[derive(Debug)]
pub struct Allocation {
    pub name: &'static str,
    pub colour: Colour,
    pub nearest: NamedCell,
    pub own: Option<ColourCell>,
}

impl Allocation {
    pub fn pixel(&self) -> u32 {
        self.own.unwrap_or(self.nearest.cell).pixel
    }

    pub fn is_substitute(&self) -> bool {
        self.own.is_none() && self.distance() > 0
    }

    fn distance(&self) -> u64 {
        self.colour.distance(self.nearest.colour)
    }

    pub fn warning(&self) -> String {
        format!(
            "No color {}:{} used {}:{}",
            self.name, self.colour, self.nearest.name, self.nearest.cell.shown
        )
    }
}

/// The line that `-colours` prints.
impl fmt::Display for Allocation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let near = format!("{}:{}", self.nearest.name, self.nearest.cell.shown);
        write!(out, "Color {}:{} ", self.name, self.colour)?;
        match (self.own, self.distance()) {
            (None, 0) => write!(out, "at {near} sharing {}", self.pixel()),
            (None, distance) => write!(out, "near {near} ({distance}) sharing {}", self.pixel()),
            (Some(cell), distance) => write!(out, "near {near} ({distance}) pixel {}", cell.pixel),
        }
    }
}

/// Goes through `wanted`, farthest first, adding to `allocated` each colour that `grant` gives a
/// cell. `allocated` starts with white and black at least.
pub fn allocate(
    allocated: &mut Vec<NamedCell>,
    wanted: &[WantedColour],
    mut grant: impl FnMut(Colour) -> Option<ColourCell>,
) -> Vec<Allocation> {
    let begin = |wanted: &WantedColour| {
        let nearest = *allocated
            .iter()
            .min_by_key(|known| known.colour.distance(wanted.colour))?;
        Some(Allocation {
            name: wanted.name,
            colour: wanted.colour,
            nearest,
            own: None,
        })
    };
    let mut pending: Vec<Allocation> = wanted.iter().filter_map(begin).collect();
    let mut allocations = Vec::new();
    // Of equally distant colours the later goes first, which is what `max_by_key` picks.
    while let Some(farthest) = (0..pending.len()).max_by_key(|&index| pending[index].distance()) {
        let mut allocation = pending.remove(farthest);
        allocation.own = (allocation.distance() > 0)
            .then(|| grant(allocation.colour))
            .flatten();
        if let Some(cell) = allocation.own {
            let new = NamedCell {
                name: allocation.name,
                colour: allocation.colour,
                cell,
            };
            allocated.push(new);
            for other in pending
                .iter_mut()
                .filter(|other| other.colour.distance(new.colour) < other.distance())
            {
                other.nearest = new;
            }
        }
        allocations.push(allocation);
    }
    allocations
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(mut cells: std::ops::Range<u32>) -> Vec<String> {
        let base = |name, colour, pixel| NamedCell {
            name,
            colour,
            cell: ColourCell {
                pixel,
                shown: colour,
            },
        };
        let mut allocated = vec![
            base("White", Colour::WHITE, 1),
            base("Black", Colour::BLACK, 0),
        ];
        let wanted = [
            ("Pink", 0xffdddd),
            ("Cherry", 0xee0000),
            ("Rust", 0xdd1100),
            ("Seat", 0xee0000),
        ]
        .map(|(name, rgb)| WantedColour {
            name,
            colour: Colour::hex(rgb),
            fades: false,
        });
        let allocations = allocate(&mut allocated, &wanted, |shown| {
            Some(ColourCell {
                pixel: cells.next()?,
                shown,
            })
        });
        allocations
            .iter()
            .map(|allocation| {
                if allocation.is_substitute() {
                    allocation.warning()
                } else {
                    allocation.to_string()
                }
            })
            .collect()
    }

    #[test]
    fn the_farthest_colour_goes_first_and_the_rest_share() {
        assert_eq!(
            listing(2..3),
            [
                "Color Seat:#EE0000000000 near Black:#000000000000 (362513713) pixel 2",
                "No color Pink:#FF00DD00DD00 used White:#FF00FF00FF00",
                "No color Rust:#DD0011000000 used Seat:#EE0000000000",
                "Color Cherry:#EE0000000000 at Seat:#EE0000000000 sharing 2",
            ]
        );
    }
}
