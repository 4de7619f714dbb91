//! The launcher's colours, fonts and art, and the rounded shape of its cards.

use crate::gfx::{Colour, Face, Font, Look, Point, Rect, Scene, Sprite, Xpm};

pub const JOYSTICK: &str = include_str!("joystick.xpm");
const LOGO: &str = include_str!("logo.xpm");
const ART_ZOOM: i32 = 4;

const DAY: Colour = Colour::hex(0xf2f4fa);
const NIGHT: Colour = Colour::hex(0x10121c);
const ACCENT_ON_DARK: Colour = Colour::hex(0xffc83c);
const ACCENT_ON_LIGHT: Colour = Colour::hex(0xc2410c);
/// The shape of a rounded corner, for [`Scene::fill_rounded`].
pub(super) const CORNER: &[i32] = &[5, 3, 2, 1, 1];

pub struct Style {
    pub is_mono: bool,
    pub ground: Colour,
    pub card: Colour,
    pub edge: Colour,
    /// A card's foot, and the face of a key.
    pub raised: Colour,
    pub text: Colour,
    pub quiet_text: Colour,
    pub accent: Colour,
    pub small: Font,
    pub font: Font,
    pub bold: Font,
    pub large: Font,
    pub joystick: Sprite,
    pub logo: Sprite,
}

impl Style {
    pub fn new(look: &Look) -> Self {
        let (text, ground) = look.colours(NIGHT, DAY);
        let shade = |percent, in_mono| match look.mono {
            true => in_mono,
            false => ground.mix(text, percent),
        };
        let (card, accent) = match ground.is_light() {
            _ if look.mono => (ground, text),
            true => (ground.mix(Colour::WHITE, 80), ACCENT_ON_LIGHT),
            false => (shade(7, ground), ACCENT_ON_DARK),
        };
        // Cards have fixed places, so a font that is too large serves the dialogs alone.
        let font = |face| {
            let (chosen, built_in) = (look.font(face), look.built_in(face));
            let (needed, room) = (chosen.size("Mean text"), built_in.size("Mean text"));
            if needed.max(room) == room {
                chosen
            } else {
                built_in
            }
        };
        let joystick = Xpm::built_in(JOYSTICK).picture(look.mono);
        // Its black outline would be lost on black.
        let joystick = if look.mono && look.reverse {
            joystick.haloed(text)
        } else {
            joystick
        };
        Self {
            is_mono: look.mono,
            ground,
            card,
            edge: look
                .border
                .filter(|_| !look.mono)
                .unwrap_or(shade(24, text)),
            raised: shade(if ground.is_light() { 5 } else { 14 }, ground),
            text,
            quiet_text: shade(68, text),
            accent,
            small: font(Face::Small),
            font: font(Face::Regular),
            bold: font(Face::Bold),
            large: font(Face::Large),
            joystick: Sprite::new(&joystick.resized(joystick.size() * ART_ZOOM)),
            logo: logo(look.mono.then_some(text), ground),
        }
    }
}

/// With a monitor's scan lines. In mono it is all in one `ink`.
fn logo(ink: Option<Colour>, ground: Colour) -> Sprite {
    let small = Xpm::built_in(LOGO).picture(false);
    let large = small.resized(small.size() * ART_ZOOM);
    let is_scan_line = |at: Point| at.y % ART_ZOOM == ART_ZOOM - 1;
    Sprite::new(&large.map(|at, colour| {
        Some(match (ink, is_scan_line(at)) {
            (Some(_), true) => ground,
            (Some(ink), false) => ink,
            (None, true) => colour.mix(ground, 35),
            (None, false) => colour,
        })
    }))
}

/// Paints a rounded `outer` except for a rounded `inner`, whose corners it thereby trims.
pub fn surround(scene: &mut Scene, outer: Rect, inner: Rect, colour: Colour) {
    let depth = CORNER.len() as i32;
    let mut parts = vec![
        Rect::new(outer.x, outer.y, outer.width, inner.y - outer.y),
        Rect::new(
            outer.x,
            inner.bottom(),
            outer.width,
            outer.bottom() - inner.bottom(),
        ),
    ];
    let sides = |y, height, inset| {
        let width = inner.x - outer.x + inset;
        [outer.x, outer.right() - width].map(|x| Rect::new(x, y, width, height))
    };
    parts.extend(corner_lines(inner).flat_map(|(y, inset)| sides(y, 1, inset)));
    parts.extend(sides(inner.y + depth, inner.height - 2 * depth, 0));
    for part in parts {
        scene.clipped(part, |scene| scene.fill_rounded(outer, CORNER, colour));
    }
}

fn corner_lines(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    let lines = (0..).zip(CORNER);
    lines.flat_map(move |(line, &inset)| {
        [area.y + line, area.bottom() - 1 - line].map(|y| (y, inset))
    })
}
