//! The panels, lines and rings that widgets are made of, in each style.

use super::{Style, Theme};
use crate::gfx::{Colour, Paint, Pattern, Point, Rect, Scene, Size, Symbol};

const RADIUS: i32 = 5;
const TRACK_THICKNESS: i32 = 4;

pub const TICK: Symbol = Symbol(&[(4, 8), (7, 11), (12, 5)]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The default button, or a box that is ticked.
    Strong,
}

impl Theme {
    /// The size of a slider's knob.
    pub const KNOB: Size = Size::new(16, 16);

    /// A panel that stands out, as a button does.
    pub fn raised(&self, scene: &mut Scene, area: Rect) {
        self.panel(scene, area, self.button, [self.light(), self.edge]);
    }

    /// A panel that lies deeper, as a text field does. Keep two units clear for its rim.
    pub fn sunken(&self, scene: &mut Scene, area: Rect, fill: Colour) {
        self.panel(scene, area, fill, [self.edge, self.light()]);
    }

    /// A panel that floats over other things, as a menu or a notice does.
    pub fn card(&self, scene: &mut Scene, area: Rect, fill: Colour) {
        if self.is_flat() {
            let edge = self.edge.mix(self.text, 20);
            scene.rounded_panel(area, RADIUS + 2, fill, edge);
        } else {
            scene.fill(area.shifted(Point::new(2, 2)), self.edge);
            scene.fill(area, fill);
            scene.outline(area, self.edge);
        }
    }

    /// The ground of what is selected.
    pub fn highlight(&self, scene: &mut Scene, area: Rect) {
        let radius = if self.is_flat() { RADIUS - 1 } else { 0 };
        scene.rounded(area, radius, self.accent);
    }

    /// With no window manager a dialog has only a black border, which does not show on a dark window.
    pub fn dialog_ground(&self, scene: &mut Scene) {
        scene.set_background(self.face);
        if !self.face.is_light() {
            scene.outline(scene.size().rect(), self.edge);
        }
    }

    /// A button's panel. Gives the colour for what stands on it.
    pub(in crate::ui) fn button(
        &self,
        scene: &mut Scene,
        area: Rect,
        emphasis: Emphasis,
        is_down: bool,
    ) -> Colour {
        let is_disabled = self.accent == self.text;
        match (self.style, is_down) {
            (Style::Flat, _) if emphasis == Emphasis::Strong && !is_disabled => {
                let depth = if is_down { 25 } else { 0 };
                let fill = self.accent.mix(self.on_accent.best_ink(), depth);
                scene.rounded(area, RADIUS, fill);
                return self.on_accent;
            }
            (_, false) => self.raised(scene, area),
            (Style::Flat, true) => self.sunken(scene, area, self.pressed),
            (Style::Workbench | Style::Mono, true) => {
                self.sunken(scene, area, self.pressed);
                return self.on_accent;
            }
        }
        self.text
    }

    /// The lit side of a bevel.
    fn light(&self) -> Colour {
        match self.style {
            Style::Workbench => Colour::WHITE,
            Style::Flat | Style::Mono => self.face,
        }
    }

    fn panel(&self, scene: &mut Scene, area: Rect, fill: Colour, [upper, lower]: [Colour; 2]) {
        match self.style {
            Style::Flat => scene.rounded_panel(area, RADIUS, fill, self.edge),
            Style::Mono => scene.rounded_panel(area, 2, fill, self.edge),
            Style::Workbench => {
                let Rect {
                    x,
                    y,
                    width,
                    height,
                } = area;
                scene.fill(area, fill);
                // The Amiga's pixels were tall, so its upright edges are drawn twice as thick.
                scene.fill(Rect::new(x, y, width, 1), upper);
                scene.fill(Rect::new(x, y, 2, height), upper);
                scene.fill(Rect::new(x + 1, area.bottom() - 1, width - 1, 1), lower);
                scene.fill(Rect::new(area.right() - 2, y + 1, 2, height - 1), lower);
            }
        }
    }

    /// A line along the top of `area`, two units thick at most.
    pub fn rule(&self, scene: &mut Scene, area: Rect) {
        if self.style == Style::Workbench {
            scene.fill(Rect { height: 2, ..area }, self.light());
        }
        scene.rule(area, self.edge);
    }

    /// A line around a group of controls.
    pub(in crate::ui) fn frame(&self, scene: &mut Scene, area: Rect) {
        match self.style {
            Style::Flat => scene.ring(area, RADIUS + 2, 1, self.edge.mix(self.face, 30)),
            Style::Mono => scene.outline(area, self.edge),
            Style::Workbench => {
                let line = Size::new(area.width - 1, area.height - 1).at(area.corner());
                scene.outline(line.shifted(Point::new(1, 1)), self.light());
                scene.outline(line, self.edge);
            }
        }
    }

    /// The ring around whatever has the keyboard. It reaches three units beyond `area`.
    pub fn focus(&self, scene: &mut Scene, area: Rect) {
        self.focus_round(scene, area, RADIUS);
    }

    fn focus_round(&self, scene: &mut Scene, area: Rect, radius: i32) {
        if self.is_flat() {
            let colour = self.accent.mix(self.face, 25);
            scene.ring(area.inset(-3), radius + 3, 2, colour);
        } else {
            let dots = Paint::Stipple(Pattern::chequer(), self.text);
            scene.outline(area.inset(-2), dots);
        }
    }

    /// Shows that `area` is disabled, where there is no colour to say so.
    pub(in crate::ui) fn ghost(&self, scene: &mut Scene, area: Rect) {
        if self.is_mono() {
            let dots = Pattern::from_fn(Size::new(4, 4), |at| at.x == at.y && at.x % 2 == 0);
            scene.fill(area.inset(1), Paint::Stipple(dots, self.text));
        }
    }

    /// A slider across `area`, whose knob has come so far `along`.
    pub fn slider(&self, scene: &mut Scene, area: Rect, along: i32, has_focus: bool) {
        let track = area.centred(Size::new(area.width, TRACK_THICKNESS));
        let passed = Rect {
            width: along + Self::KNOB.width / 2,
            ..track
        };
        let knob = Rect::new(area.x + along, area.y, Self::KNOB.width, area.height);
        let (knob, radius) = (knob.centred(Self::KNOB), Self::KNOB.width / 2);
        if self.is_flat() {
            scene.rounded(track, TRACK_THICKNESS / 2, self.edge);
            scene.rounded(passed, TRACK_THICKNESS / 2, self.accent);
            scene.rounded_panel(knob, radius, self.face, self.accent);
            scene.rounded(knob.inset(3), radius, self.accent);
        } else {
            scene.fill(track, self.trough());
            scene.fill(passed, self.accent);
            scene.outline(track, self.edge);
            self.raised(scene, knob);
        }
        if has_focus {
            self.focus_round(scene, knob, radius);
        }
    }

    pub(in crate::ui) fn scroll_bar(&self, scene: &mut Scene, area: Rect, thumb: Rect) {
        if self.is_flat() {
            scene.rounded(area.inset(3), RADIUS, self.edge.mix(self.face, 50));
            scene.rounded(thumb.inset(3), RADIUS, self.muted);
        } else {
            scene.fill(area, self.trough());
            self.raised(scene, thumb);
        }
    }

    fn trough(&self) -> Paint {
        Paint::Tile(Pattern::chequer(), self.edge, self.face)
    }
}
