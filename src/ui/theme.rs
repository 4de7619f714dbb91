//! The colours, fonts and edges that all widgets share.

use std::cmp::max_by_key;

use crate::gfx::{Colour, Face, Font, Look, Paint, Pattern, Point, Rect, Scene, Size};

const TEXT: Colour = Colour::hex(0x1c2230);
const FACE: Colour = Colour::hex(0xd8dbe2);
const ACCENT_ON_LIGHT: Colour = Colour::hex(0x2b5cb8);
const ACCENT_ON_DARK: Colour = Colour::hex(0x7aa7f7);
const WORKBENCH_GREY: Colour = Colour::hex(0xaaaaaa);
const WORKBENCH_BLUE: Colour = Colour::hex(0x6688bb);

/// Between a control's text and its top or bottom.
const TEXT_PADDING: i32 = 5;
/// Text needs this much difference in luminance from its ground.
const MIN_CONTRAST: u16 = 0x5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Athena,
    Workbench,
    Mono,
}

#[derive(Clone, Debug)]
pub struct Theme {
    style: Style,
    /// The background of windows.
    pub face: Colour,
    pub text: Colour,
    /// The lit and the shaded side of a bevel, and the line around it.
    pub light: Colour,
    pub shadow: Colour,
    pub edge: Colour,
    /// The background of text fields, lists and menus.
    pub well: Colour,
    /// Selection and focus, and text that stands on it.
    pub accent: Colour,
    pub on_accent: Colour,
    pub font: Font,
    pub bold: Font,
}

/// The text and the face. Where the player chose only one, the other gives way if it must, so that
/// `-bg black` alone can be read.
fn readable_colours(look: &Look, usual_text: Colour, usual_face: Colour) -> (Colour, Colour) {
    let (text, face) = look.colours(usual_text, usual_face);
    let contrast = |a: Colour, b: Colour| a.luminance().abs_diff(b.luminance());
    let against = |chosen| max_by_key(usual_text, usual_face, |&usual| contrast(usual, chosen));
    match (look.foreground, look.background) {
        _ if contrast(text, face) >= MIN_CONTRAST => (text, face),
        (None, Some(_)) => (against(face), face),
        (Some(_), None) => (text, against(text)),
        _ => (text, face),
    }
}

impl Theme {
    /// The suite's own look, after Athena 3D.
    pub fn new(look: &Look) -> Self {
        let (text, face) = readable_colours(look, TEXT, FACE);
        let mono = Self {
            style: Style::Mono,
            face,
            text,
            light: face,
            shadow: text,
            edge: text,
            well: face,
            accent: text,
            on_accent: face,
            font: look.font(Face::Regular),
            bold: look.font(Face::Bold),
        };
        if look.mono {
            return mono;
        }
        let lighter = |percent| face.mix(Colour::WHITE, percent);
        let darker = |percent| face.mix(Colour::BLACK, percent);
        let (light, shadow, edge, well, accent, on_accent) = if face.luminance() > text.luminance()
        {
            (
                lighter(80),
                darker(22),
                darker(56),
                lighter(85),
                ACCENT_ON_LIGHT,
                Colour::WHITE,
            )
        } else {
            (
                lighter(16),
                darker(45),
                lighter(36),
                darker(40),
                ACCENT_ON_DARK,
                Colour::BLACK,
            )
        };
        let edge = look.border.unwrap_or(edge);
        Self {
            style: Style::Athena,
            light,
            shadow,
            edge,
            well,
            accent,
            on_accent,
            ..mono
        }
    }

    /// The grey, black, white and blue of the Amiga's Workbench 2.
    pub fn workbench(look: &Look) -> Self {
        if look.mono {
            return Self::new(look);
        }
        let (text, face) = readable_colours(look, Colour::BLACK, WORKBENCH_GREY);
        let shadow = if face.luminance() > text.luminance() {
            Colour::BLACK
        } else {
            text.mix(face, 55)
        };
        Self {
            style: Style::Workbench,
            face,
            text,
            light: Colour::WHITE,
            shadow,
            edge: look.border.unwrap_or(shadow),
            well: face,
            accent: WORKBENCH_BLUE,
            on_accent: Colour::WHITE,
            ..Self::new(look)
        }
    }

    pub fn is_mono(&self) -> bool {
        self.style == Style::Mono
    }

    /// The height of a button and of every other one-line control.
    pub fn control_height(&self) -> i32 {
        self.font.height() + 2 * TEXT_PADDING
    }

    /// The height of a line in a list or a menu.
    pub fn row_height(&self) -> i32 {
        self.font.height() + TEXT_PADDING
    }

    /// A panel that stands out, as a button does.
    pub fn raised(&self, scene: &mut Scene, area: Rect) {
        let fill = match self.style {
            Style::Athena => self.face.mix(self.light, 35),
            Style::Workbench | Style::Mono => self.face,
        };
        self.panel(scene, area, fill, [self.light, self.shadow]);
    }

    /// With no window manager a dialog has only a black border, which a dark window swallows.
    pub fn dialog_ground(&self, scene: &mut Scene) {
        scene.set_background(self.face);
        if !self.face.is_light() {
            scene.outline(scene.size().rect(), self.edge);
        }
    }

    /// A panel that lies deeper, as a text field does. Its rim is two pixels thick.
    pub fn sunken(&self, scene: &mut Scene, area: Rect, fill: Colour) {
        let sides = match self.style {
            Style::Athena => [fill.mix(self.shadow, 50), fill],
            Style::Workbench => [self.shadow, self.light],
            Style::Mono => [fill, fill],
        };
        self.panel(scene, area, fill, sides);
    }

    /// A page of a set of tabs, or the tab that is joined to it.
    pub(super) fn page(&self, scene: &mut Scene, area: Rect) {
        self.panel(scene, area, self.face, [self.light, self.shadow]);
    }

    pub(super) fn tab_behind(&self, scene: &mut Scene, area: Rect) {
        if self.style == Style::Athena {
            let fill = self.face.mix(self.shadow, 45);
            self.panel(scene, area, fill, [self.face, fill]);
        } else {
            self.page(scene, area);
        }
    }

    /// A button's panel. Gives the colour for what stands on it.
    pub(super) fn button(&self, scene: &mut Scene, area: Rect, is_down: bool) -> Colour {
        match (is_down, self.style) {
            (false, _) => self.raised(scene, area),
            (true, Style::Athena) => self.sunken(scene, area, self.face.mix(self.shadow, 55)),
            (true, Style::Workbench | Style::Mono) => {
                self.sunken(scene, area, self.accent);
                return self.on_accent;
            }
        }
        self.text
    }

    fn panel(&self, scene: &mut Scene, area: Rect, fill: Colour, [upper, lower]: [Colour; 2]) {
        let Rect {
            x,
            y,
            width,
            height,
        } = area;
        if self.style == Style::Workbench {
            // The Amiga's pixels were tall, so its upright edges are drawn twice as thick.
            scene.fill(area, fill);
            bevel(scene, area, upper, lower);
            scene.fill(Rect::new(x + 1, y, 1, height - 1), upper);
            scene.fill(Rect::new(area.right() - 2, y + 1, 1, height - 1), lower);
            return;
        }
        scene.fill(Rect::new(x + 1, y, width - 2, height), self.edge);
        scene.fill(Rect::new(x, y + 1, width, height - 2), self.edge);
        scene.fill(area.inset(1), fill);
        bevel(scene, area.inset(1), upper, lower);
    }

    /// A groove along the top of `area`.
    pub fn rule(&self, scene: &mut Scene, area: Rect) {
        scene.fill(Rect { height: 2, ..area }, self.light);
        scene.fill(Rect { height: 1, ..area }, self.shadow);
    }

    /// A groove around `area`.
    pub(super) fn groove(&self, scene: &mut Scene, area: Rect) {
        let line = Rect {
            width: area.width - 1,
            height: area.height - 1,
            ..area
        };
        scene.outline(line.shifted(Point::new(1, 1)), self.light);
        scene.outline(line, self.shadow);
    }

    /// The ring around whatever has the keyboard.
    pub fn focus(&self, scene: &mut Scene, area: Rect) {
        if self.style == Style::Athena {
            scene.outline(area, self.accent);
            let Rect {
                x,
                y,
                width,
                height,
            } = area;
            for side in [
                Rect::new(x, y - 1, width, 1),
                Rect::new(x, area.bottom(), width, 1),
                Rect::new(x - 1, y, 1, height),
                Rect::new(area.right(), y, 1, height),
            ] {
                scene.fill(side, self.accent);
            }
        } else {
            scene.outline(
                area.inset(-2),
                Paint::Stipple(Pattern::chequer(), self.text),
            );
        }
    }

    /// Veils what has been drawn in `area`, to show that it is disabled.
    pub(super) fn ghost(&self, scene: &mut Scene, area: Rect) {
        if self.style != Style::Athena {
            let dots = Pattern::from_fn(Size::new(4, 4), |at| at.x == at.y && at.x % 2 == 0);
            scene.fill(area.inset(1), Paint::Stipple(dots, self.text));
        }
    }

    /// The theme for a disabled widget: paler, where there are colours to spare.
    pub(super) fn faded(&self) -> Self {
        if self.style != Style::Athena {
            return self.clone();
        }
        let fade = |colour: Colour| colour.mix(self.face, 58);
        Self {
            text: fade(self.text),
            light: self.face,
            shadow: self.face,
            edge: fade(self.edge),
            well: self.face,
            accent: fade(self.edge),
            ..self.clone()
        }
    }

    /// The channel that a slider or a scroll bar runs in.
    pub(super) fn trough(&self) -> Paint {
        match self.style {
            Style::Athena => self.face.mix(self.shadow, 60).into(),
            Style::Workbench | Style::Mono => {
                Paint::Tile(Pattern::chequer(), self.shadow, self.face)
            }
        }
    }

    /// The background of every other row of a list.
    pub(super) fn stripe(&self) -> Colour {
        self.well.mix(self.face, 35)
    }
}

fn bevel(scene: &mut Scene, area: Rect, upper: Colour, lower: Colour) {
    let Rect {
        x,
        y,
        width,
        height,
    } = area;
    scene.fill(Rect::new(x, y, width, 1), upper);
    scene.fill(Rect::new(x, y, 1, height), upper);
    scene.fill(Rect::new(x + 1, area.bottom() - 1, width - 1, 1), lower);
    scene.fill(Rect::new(area.right() - 1, y + 1, 1, height - 1), lower);
}

/// A small picture in one colour, in the middle of `area`. `#` is ink.
pub(super) fn symbol(scene: &mut Scene, rows: &[&str], area: Rect, colour: Colour) {
    let width = rows.first().map_or(0, |row| row.len());
    let corner = area
        .centred(Size::new(width as i32, rows.len() as i32))
        .corner();
    for (y, row) in (0..).zip(rows) {
        let mut x = 0;
        for run in row.split(' ') {
            scene.fill(Rect::new(x, y, run.len() as i32, 1).shifted(corner), colour);
            x += run.len() as i32 + 1;
        }
    }
}

#[rustfmt::skip]
pub(super) const TICK: &[&str] = &[
    "       ##",
    "      ###",
    "     ### ",
    "##  ###  ",
    "######   ",
    " ####    ",
    "  ##     ",
];
