//! The launcher's colours, fonts and art.

use crate::gfx::{Colour, Face, Font, Look, Point, Sprite, Xpm};

pub const JOYSTICK: &str = include_str!("joystick.xpm");
const LOGO: &str = include_str!("logo.xpm");
pub const ART_ZOOM: i32 = 4;

const DAY: Colour = Colour::hex(0xf2f4fa);
const NIGHT: Colour = Colour::hex(0x10121c);
const ACCENT_ON_DARK: Colour = Colour::hex(0xffc83c);
const ACCENT_ON_LIGHT: Colour = Colour::hex(0xc2410c);
/// The height of a line of smooth text, which is less than in a dialog, to leave a card some space.
const LINE: i32 = 16;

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
        let (text, ground) = look.legible_colours(NIGHT, DAY);
        let shade = |percent, in_mono| match look.mono {
            true => in_mono,
            false => ground.mix(text, percent),
        };
        let is_light = ground.best_ink() == Colour::BLACK;
        let surface = |towards, percent| match look.mono {
            true => ground,
            false => ground.mix_legibly(towards, percent, text),
        };
        let (card, accent) = match is_light {
            _ if look.mono => (ground, text),
            true => (surface(Colour::WHITE, 80), ACCENT_ON_LIGHT),
            false => (surface(text, 7), ACCENT_ON_DARK),
        };
        // Cards have fixed places, so a font that is too large serves the dialogs alone.
        let font = |face| {
            let built_in = match face {
                Face::Regular | Face::Bold => look.built_in(face).with_height(LINE),
                Face::Small | Face::Large => look.built_in(face),
            };
            let chosen = look.font(face);
            let (needed, room) = (chosen.size("Mean text"), built_in.size("Mean text"));
            if needed.max(room) == room {
                chosen
            } else {
                built_in
            }
        };
        let raised = surface(text, if is_light { 5 } else { 14 });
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
            raised,
            text,
            quiet_text: [raised, card, ground]
                .into_iter()
                .fold(shade(68, text), Colour::legible_on),
            accent: accent.legible_on(raised).legible_on(ground),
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
