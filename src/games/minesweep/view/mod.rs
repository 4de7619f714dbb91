//! The picture of the field.

mod viewport;

pub use viewport::{Viewport, layout};

use super::art::{Accent, Art};
use super::guess::{Candidate, Guess};
use super::rules::{Cell, Ending, Face, Hint, Minefield, Stage, Verdict};
use crate::gfx::{Colour, Point, Rect, Scene};
use crate::ui::Theme;
use viewport::RIM;

const CURSOR: Colour = Colour::hex(0xff7a00);

/// What lies over the state of the rules.
pub struct Overlay<'a> {
    pub pressed: Vec<Cell>,
    pub hint: Option<&'a Hint>,
    pub guess: Option<&'a Guess>,
    pub cursor: Option<Cell>,
}

impl Overlay<'_> {
    fn candidate(&self, cell: Cell) -> Option<Candidate> {
        self.guess?.candidate(cell)
    }
}

pub struct View {
    pub theme: Theme,
    pub art: Art,
    pub viewport: Viewport,
}

impl View {
    pub fn draw_field(&self, scene: &mut Scene, game: &Minefield, overlay: &Overlay) {
        let viewport = &self.viewport;
        self.draw_frame(scene);
        scene.clipped(viewport.area, |scene| {
            for cell in viewport.cells() {
                let face = game.face(cell);
                let (area, accent) = (viewport.area_of(cell), accent(game, cell, face, overlay));
                scene.sprite(&self.art.cell(face, accent), area.corner());
                if let (Accent::Risk { is_safest }, Some(it)) = (accent, overlay.candidate(cell)) {
                    let (font, ink) = (&self.theme.small, self.art.risk_ink(is_safest));
                    // The face of a tile lies a little up and to the left.
                    let face = area.shifted(Point::new(0, -1));
                    scene.centred_text(&whole_percent(it.chance), face, font, ink);
                }
            }
            if let Some(cell) = overlay.cursor {
                self.draw_cursor(scene, viewport.area_of(cell));
            }
        });
        viewport
            .scroll_bars()
            .for_each(|bar| bar.draw(scene, &self.theme));
    }

    fn draw_frame(&self, scene: &mut Scene) {
        let (theme, frame) = (&self.theme, self.viewport.area.inset(-RIM));
        scene.fill(frame, theme.well);
        scene.outline(frame, theme.edge);
    }

    fn draw_cursor(&self, scene: &mut Scene, area: Rect) {
        let theme = &self.theme;
        let rings = if theme.is_mono() {
            [theme.text, theme.text, theme.text, theme.face]
        } else {
            [Colour::BLACK, CURSOR, CURSOR, Colour::WHITE]
        };
        for (inset, colour) in (-1..).zip(rings) {
            scene.outline(area.inset(inset), colour);
        }
    }

    /// In place of the field, which must not be studied while the clock stands.
    pub fn draw_pause(&self, scene: &mut Scene) {
        self.draw_frame(scene);
        scene.clipped(self.viewport.area, |scene| {
            for cell in self.viewport.cells() {
                scene.sprite(
                    &self.art.cell(Face::Covered, Accent::Plain),
                    self.viewport.area_of(cell).corner(),
                );
            }
        });
    }
}

/// Never 0 for a cell that may be a mine, and never three digits.
fn whole_percent(chance: f64) -> String {
    let rounded = (100.0 * chance + 0.5) as u8;
    rounded.clamp((chance > 0.0).into(), 99).to_string()
}

fn accent(game: &Minefield, cell: Cell, face: Face, overlay: &Overlay) -> Accent {
    match overlay.hint {
        _ if face.can_be_exposed() && overlay.pressed.contains(&cell) => Accent::Pressed,
        Some(hint) if hint.cell == cell => Accent::Hinted(hint.verdict),
        Some(hint) if hint.rests_on(cell) => Accent::Evidence,
        _ if let Some(candidate) = overlay.candidate(cell) => match candidate.is_certain_mine() {
            true => Accent::Hinted(Verdict::Mine),
            false => Accent::Risk {
                is_safest: candidate.is_safest,
            },
        },
        _ if face == Face::Marked && game.stage() == Stage::Over(Ending::Won) => Accent::Won,
        _ => Accent::Plain,
    }
}
