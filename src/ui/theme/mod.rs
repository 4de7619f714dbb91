//! The colours, fonts and measures that all widgets share.
//!
//! All text has a contrast of at least 4.5:1, whatever colours the player chose: `text` on every
//! ground here, `muted` on `face` and `well`, and `on_accent` on `accent`.

mod parts;

use crate::gfx::{Colour, Face, Font, Look};

pub(super) use parts::{Emphasis, TICK};

const TEXT: Colour = Colour::hex(0x24272e);
const FACE: Colour = Colour::hex(0xf1f2f4);
const ACCENT_ON_LIGHT: Colour = Colour::hex(0x1c64ce);
const ACCENT_ON_DARK: Colour = Colour::hex(0x7cb0f5);
const WORKBENCH_GREY: Colour = Colour::hex(0xaaaaaa);
const WORKBENCH_BLUE: Colour = Colour::hex(0x6688bb);

/// Between a control's text and its top or bottom.
const TEXT_PADDING: i32 = 5;
/// Workbench windows must fit the 256 rows of an Amiga screen.
const WORKBENCH_CONTROL: i32 = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Flat,
    Workbench,
    Mono,
}

#[derive(Clone, Debug)]
pub struct Theme {
    style: Style,
    /// The background of windows.
    pub face: Colour,
    pub text: Colour,
    /// Text that matters less, or is disabled.
    pub muted: Colour,
    /// The line around a control.
    pub edge: Colour,
    /// The background of text fields, lists and menus.
    pub well: Colour,
    /// Selection, focus and the default button, and text that stands on them.
    pub accent: Colour,
    pub on_accent: Colour,
    /// The background of a button, and of one that is down.
    button: Colour,
    pressed: Colour,
    pub font: Font,
    pub bold: Font,
    /// Built-in faces, whatever `-fn` says: for small print, and for the line that matters most.
    pub small: Font,
    pub large: Font,
}

impl Theme {
    /// The suite's own look: light, or dark under `-rv` or a dark `-bg`.
    pub fn new(look: &Look) -> Self {
        let plain = Self::plain(look, TEXT, FACE);
        if look.mono {
            return plain;
        }
        let Self { text, face, .. } = plain;
        let is_light = face.best_ink() == Colour::BLACK;
        let ground = |towards, percent| face.mix_legibly(towards, percent, text);
        let (well, button, accent) = if is_light {
            let white = |percent| ground(Colour::WHITE, percent);
            (white(100), white(70), ACCENT_ON_LIGHT)
        } else {
            let well = ground(Colour::BLACK, 28);
            (well, ground(Colour::WHITE, 10), ACCENT_ON_DARK)
        };
        let accent = accent.legible_on(face);
        Self {
            style: Style::Flat,
            muted: muted(text, [face, well]),
            edge: look.border.unwrap_or(face.mix(text, 24)),
            well,
            accent,
            on_accent: accent.best_ink(),
            button,
            pressed: ground(text, 18),
            ..plain
        }
    }

    /// The grey, black, white and blue of the Amiga's Workbench 2.
    pub fn workbench(look: &Look) -> Self {
        let plain = Self::plain(look, Colour::BLACK, WORKBENCH_GREY);
        if look.mono {
            return plain;
        }
        let Self { text, face, .. } = plain;
        let shadow = match face.best_ink() {
            Colour::BLACK => Colour::BLACK,
            _ => text.mix(face, 55),
        };
        Self {
            style: Style::Workbench,
            muted: muted(text, [face; 2]),
            edge: look.border.unwrap_or(shadow),
            accent: WORKBENCH_BLUE,
            on_accent: WORKBENCH_BLUE.best_ink(),
            pressed: WORKBENCH_BLUE,
            ..plain
        }
    }

    /// Two colours and no more.
    fn plain(look: &Look, usual_text: Colour, usual_face: Colour) -> Self {
        let (text, face) = look.legible_colours(usual_text, usual_face);
        Self {
            style: Style::Mono,
            face,
            text,
            muted: text,
            edge: text,
            well: face,
            accent: text,
            on_accent: face,
            button: face,
            pressed: text,
            font: look.font(Face::Regular),
            bold: look.font(Face::Bold),
            small: look.built_in(Face::Small),
            large: look.built_in(Face::Large),
        }
    }

    pub fn is_mono(&self) -> bool {
        self.style == Style::Mono
    }

    /// Whether parts are set off by space and colour. Otherwise they have frames.
    pub(super) fn is_flat(&self) -> bool {
        self.style == Style::Flat
    }

    /// The height of a button and of every other one-line control.
    pub fn control_height(&self) -> i32 {
        match self.style {
            Style::Flat | Style::Mono => self.font.height() + 2 * TEXT_PADDING,
            Style::Workbench => (self.font.height() + TEXT_PADDING).max(WORKBENCH_CONTROL),
        }
    }

    /// The height of a line in a list or a menu.
    pub fn row_height(&self) -> i32 {
        self.control_height() - TEXT_PADDING
    }

    pub(super) fn dialog_margin(&self) -> i32 {
        if self.is_flat() { 16 } else { 12 }
    }

    /// The theme for a disabled widget: paler, where there are colours to spare.
    pub(super) fn faded(&self) -> Self {
        if self.is_mono() {
            return self.clone();
        }
        Self {
            text: self.muted,
            edge: self.edge.mix(self.face, 55),
            well: self.face,
            accent: self.muted,
            on_accent: self.face,
            button: self.face,
            ..self.clone()
        }
    }

    /// The background of every other row of a list.
    pub(super) fn stripe(&self) -> Colour {
        self.well.mix_legibly(self.face, 55, self.text)
    }
}

/// As faint as text can be and still be read on both grounds.
fn muted(text: Colour, [one, other]: [Colour; 2]) -> Colour {
    let mut shades = (0..=12).rev().map(|step| text.mix(one, 4 * step));
    let legible = shades.find(|shade| shade.is_legible_on(one) && shade.is_legible_on(other));
    legible.unwrap_or(text)
}
