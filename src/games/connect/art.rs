//! The stones and the board. They are worked out from their shapes, since a cell may have any size.

use super::rules::Hue;
use crate::gfx::{Colour, Look, Picture, Point, Size, Sprite, SpriteCache};

const NIGHT: Colour = Colour::hex(0x0e1630);
const BLUE: Material = Material::new(0x2458c8, 0x142c74);
const RED: Material = Material::new(0xe8382f, 0x7c1020);
const YELLOW: Material = Material::new(0xfaca24, 0xa85606);
const PALE: Material = Material::new(0xe6ecfa, 0x66708c);

/// Radii, where half a cell is 1.
const STONE: f32 = 0.8;
const HOLE: f32 = 0.82;
const HOLE_RIM: f32 = 0.92;
/// The shades from a plain colour to white. Few shades mean few colours, and few bytes to send.
const SHADES: f32 = 12.0;

/// A colour, and what it deepens to in shadow, where merely darker would look muddy.
#[derive(Clone, Copy)]
struct Material {
    plain: Colour,
    deep: Colour,
}

impl Material {
    const DEEP_SHADE: f32 = -0.5;

    const fn new(plain: u32, deep: u32) -> Self {
        Self {
            plain: Colour::hex(plain),
            deep: Colour::hex(deep),
        }
    }

    /// A shade runs from -1, which is the ground, through the plain colour at 0 to white at 1.
    fn in_shade(self, shade: f32) -> Colour {
        let shade = (shade * SHADES).round() / SHADES;
        let (from, to, share) = match shade {
            0.0.. => (self.plain, Colour::WHITE, shade),
            Self::DEEP_SHADE.. => (self.plain, self.deep, shade / Self::DEEP_SHADE),
            _ => (NIGHT, self.deep, (1.0 + shade) / (1.0 + Self::DEEP_SHADE)),
        };
        from.mix(to, (100.0 * share) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// One cell of the board, with its hole.
    Plate,
    Stone(Hue),
    /// A stone that has no part in the winning row.
    Dimmed(Hue),
    /// Where a stone would land.
    Target(Hue),
    /// Around a winning stone, or the field that Help found.
    Halo,
    /// On the last stone.
    Dot,
    /// Over a move that was a mistake.
    Cross,
}

pub struct Art {
    pub is_mono: bool,
    /// Behind the board, and so in its holes.
    pub ground: Colour,
    /// What is written on the ground.
    pub ink: Colour,
    pub board: Colour,
    sprites: SpriteCache<(Piece, i32)>,
}

impl Art {
    pub fn new(look: &Look) -> Self {
        let (ink, ground) = if look.mono {
            look.colours(PALE.plain, NIGHT)
        } else {
            (PALE.plain, NIGHT)
        };
        Self {
            is_mono: look.mono,
            ground,
            ink,
            board: if look.mono { ink } else { BLUE.plain },
            sprites: SpriteCache::default(),
        }
    }

    pub fn colour(&self, hue: Hue) -> Colour {
        self.tint(material_of(hue).plain)
    }

    pub fn plinth(&self) -> Colour {
        self.board
            .mix(self.ground, if self.is_mono { 0 } else { 32 })
    }

    /// The ground of the panel beside the board.
    pub fn panel(&self) -> Colour {
        self.ground
            .mix(self.board, if self.is_mono { 0 } else { 16 })
    }

    /// For what matters less, on the ground or the panel.
    pub fn muted(&self) -> Colour {
        self.ink.mix(self.ground, if self.is_mono { 0 } else { 32 })
    }

    /// The colour itself, or in mono the ink.
    pub fn tint(&self, colour: Colour) -> Colour {
        if self.is_mono { self.ink } else { colour }
    }

    /// For a cell `side` pixels wide.
    pub fn sprite(&self, piece: Piece, side: i32) -> Sprite {
        self.sprites.get((piece, side), || {
            if self.is_mono {
                self.in_mono(piece, side)
            } else {
                in_colour(piece, side)
            }
        })
    }

    fn in_mono(&self, piece: Piece, side: i32) -> Picture {
        let line = 2.0 / side as f32;
        Picture::from_fn(Size::new(side, side), |pixel| {
            let point = UnitPoint::within(pixel, side, 0.5, 0.5);
            let (radius, is_even) = (point.radius(), (pixel.x + pixel.y) % 2 == 0);
            let stone = |hue| {
                let is_solid = hue == Hue::Red;
                let is_outline = radius > STONE - 3.0 * line;
                (radius < STONE - line).then(|| is_outline || is_solid != is_emblem(hue, point))
            };
            let is_ink = match piece {
                Piece::Plate => (radius > HOLE).then_some(radius < HOLE + line || is_even),
                Piece::Stone(hue) => stone(hue),
                Piece::Dimmed(hue) => stone(hue).map(|it| it && is_even && pixel.y % 2 == 0),
                Piece::Target(_) => (0.5..0.5 + 2.0 * line).contains(&radius).then_some(is_even),
                Piece::Halo => (HOLE..1.0).contains(&radius).then_some(true),
                Piece::Dot => (radius < 0.26).then_some(radius > 0.16),
                Piece::Cross => (point.off_cross() < 0.2).then_some(point.off_cross() < 0.11),
            };
            is_ink.map(|is_ink| if is_ink { self.ink } else { self.ground })
        })
    }
}

fn material_of(hue: Hue) -> Material {
    match hue {
        Hue::Red => RED,
        Hue::Yellow => YELLOW,
    }
}

/// A place in a cell, from its middle. The edges are at 1 and -1, and `y` runs down.
#[derive(Clone, Copy)]
struct UnitPoint {
    x: f32,
    y: f32,
}

impl UnitPoint {
    /// So far `across` and `down` a pixel.
    fn within(pixel: Point, side: i32, across: f32, down: f32) -> Self {
        let scaled = |pixels: f32| 2.0 * pixels / side as f32 - 1.0;
        Self {
            x: scaled(pixel.x as f32 + across),
            y: scaled(pixel.y as f32 + down),
        }
    }

    fn radius(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// How far it is from the strokes of a slanting cross.
    fn off_cross(self) -> f32 {
        const ARM: f32 = 0.36;
        let (x, y) = (self.x.abs(), self.y.abs());
        let along = ((x + y) / 2.0).min(ARM);
        Self {
            x: x - along,
            y: y - along,
        }
        .radius()
    }

    /// How far it lies towards the light, which comes from the upper left.
    fn towards_light(self) -> f32 {
        -0.6 * self.x - 0.8 * self.y
    }
}

/// The shape that tells the stones apart without their colours: a ring, or a diamond.
fn is_emblem(hue: Hue, point: UnitPoint) -> bool {
    match hue {
        Hue::Red => (0.24..0.4).contains(&point.radius()),
        Hue::Yellow => point.x.abs() + point.y.abs() < 0.46,
    }
}

fn stone_shade(hue: Hue, point: UnitPoint) -> f32 {
    const RIM_INSIDE: f32 = 0.62;
    const DISH: f32 = 0.55;
    let radius = point.radius();
    let facing = point.towards_light() / radius.max(f32::EPSILON);
    if radius > STONE {
        -1.0
    } else if radius > RIM_INSIDE {
        let slope = (radius - RIM_INSIDE) / (STONE - RIM_INSIDE);
        0.1 + facing * (0.14 + 0.3 * slope) - 0.22 * slope * slope
    } else if radius > DISH {
        -0.14 - 0.34 * facing
    } else if !is_emblem(hue, point) {
        -0.08 - 0.08 * point.towards_light()
    } else if hue == Hue::Red {
        0.46 + 0.16 * facing
    } else {
        match (point.x < 0.0, point.y < 0.0) {
            (true, true) => 0.75,
            (false, true) => 0.33,
            (true, false) => -0.25,
            (false, false) => -0.5,
        }
    }
}

fn plate_shade(point: UnitPoint) -> f32 {
    match point.radius() {
        ..HOLE => -1.0,
        radius @ ..HOLE_RIM => -0.1 - 0.42 * point.towards_light() / radius,
        _ => 0.0,
    }
}

fn in_colour(piece: Piece, side: i32) -> Picture {
    let band = |inner: f32, outer: f32, shade: f32| {
        move |point: UnitPoint| {
            if (inner..outer).contains(&point.radius()) {
                shade
            } else {
                -1.0
            }
        }
    };
    match piece {
        Piece::Plate => shaded(side, BLUE, plate_shade),
        Piece::Stone(hue) => shaded(side, material_of(hue), |point| stone_shade(hue, point)),
        Piece::Dimmed(hue) => {
            in_colour(Piece::Stone(hue), side).map(|_, colour| Some(colour.mix(NIGHT, 52)))
        }
        Piece::Target(hue) => shaded(side, material_of(hue), band(0.56, 0.66, -0.4)),
        Piece::Halo => shaded(side, PALE, band(HOLE, HOLE_RIM + 0.03, 1.0)),
        Piece::Cross => shaded(side, PALE, |point| match point.off_cross() {
            ..0.09 => 1.0,
            ..0.15 => -0.85,
            _ => -1.0,
        }),
        Piece::Dot => shaded(side, PALE, |point| match point.radius() {
            ..0.12 => 1.0,
            ..0.18 => -0.85,
            _ => -1.0,
        }),
    }
}

/// Along each side of a pixel. A large piece looks smooth with fewer, and is then quicker to make.
fn samples(side: i32) -> i32 {
    if side > 64 { 2 } else { 3 }
}

/// Smooth against the ground, and transparent where it would be all ground.
fn shaded(side: i32, material: Material, shade: impl Fn(UnitPoint) -> f32) -> Picture {
    let samples = samples(side);
    let offset = |index: i32| (index as f32 + 0.5) / samples as f32;
    let count = samples * samples;
    Picture::from_fn(Size::new(side, side), |pixel| {
        let point = |index| {
            UnitPoint::within(
                pixel,
                side,
                offset(index % samples),
                offset(index / samples),
            )
        };
        let mean = (0..count).map(|index| shade(point(index))).sum::<f32>() / count as f32;
        (mean > -0.95).then(|| material.in_shade(mean))
    })
}

/// A corner of a board, two cells each way.
pub fn icon() -> Picture {
    const SIDE: i32 = 24;
    let plate = in_colour(Piece::Plate, SIDE);
    let [red, yellow] = [Hue::Red, Hue::Yellow].map(|hue| in_colour(Piece::Stone(hue), SIDE));
    Picture::from_fn(Size::new(2 * SIDE, 2 * SIDE), |Point { x, y }| {
        let within = Point::new(x % SIDE, y % SIDE);
        let stone = if x / SIDE == y / SIDE { &yellow } else { &red };
        stone.get(within).or(plate.get(within)).or(Some(NIGHT))
    })
}
