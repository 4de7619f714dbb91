//! The colours and fonts of the two looks, and the boxes and figures around the well.

use super::layout::{Layout, RIM, TITLE, stacked};
use crate::base::Message;
use crate::games::tetris::art::{Faces, Skin};
use crate::gfx::{Colour, Face, Font, Look, Paint, Pattern, Point, Rect, Scene, Size};
use crate::ui::Theme;

/// What lies behind coloured blocks.
pub const NIGHT: Colour = Colour::hex(0x0b0e17);
const CARD: Colour = Colour::hex(0x1e222c);
const EDGE: Colour = Colour::hex(0x3b4254);
const BRIGHT: Colour = Colour::hex(0xf0f2f7);
const DIM: Colour = Colour::hex(0x9aa3b8);
const GOLD: Colour = Colour::hex(0xffd45c);
const RED: Colour = Colour::hex(0xf03c46);
const RADIUS: i32 = 4;
/// On the Workbench, before a figure's field.
const LABEL_WIDTH: i32 = 76;

/// What the well's rim tells the player.
#[derive(Clone, Copy)]
pub enum Signal {
    NewLevel,
    NearlyFull,
}

type Label<'a> = (&'a str, &'a Font);

pub struct Panels {
    pub skin: Skin,
    /// For the dialogs.
    pub theme: Theme,
    /// Behind the whole field.
    pub ground: Colour,
    label: Font,
    value: Font,
    callout: Font,
}

impl Panels {
    pub fn new(look: &Look, faces: Faces) -> Self {
        let (small, bold) = (look.built_in(Face::Small), look.built_in(Face::Bold));
        // The field has fixed places, so a font that is too large serves the controls alone.
        let room = look.built_in(Face::Large).size("Hiscore:");
        let chosen = (look.font.clone()).filter(|font| font.size("Hiscore:").max(room) == room);
        let font = |usual: Font| chosen.clone().unwrap_or(usual);
        if faces == Faces::Colour {
            // The well is dark, so the rest is too, unless the player has chosen colours.
            let reverse = true;
            return Self {
                skin: Skin { faces, well: NIGHT },
                theme: Theme::new(&Look {
                    reverse,
                    ..look.clone()
                }),
                ground: look.surround(),
                label: font(small.with_height(12)),
                value: font(bold.with_height(20)),
                callout: font(bold.with_height(17)),
            };
        }
        let theme = Theme::workbench(look);
        let well = theme.face;
        Self {
            skin: Skin { faces, well },
            ground: theme.face,
            theme,
            label: font(small),
            value: font(bold.with_height(16)),
            callout: font(bold),
        }
    }

    pub fn is_workbench(&self) -> bool {
        self.skin.faces != Faces::Colour
    }

    /// Beside colour blocks, the buttons take the field's ground and a quieter ink.
    pub fn button_theme(&self, look: &Look) -> Theme {
        if self.is_workbench() || look.foreground.or(look.background).is_some() {
            return self.theme.clone();
        }
        Theme::new(&Look {
            foreground: Some(DIM.mix(BRIGHT, 30)),
            background: Some(self.ground),
            border: look.border.or(Some(CARD)),
            ..look.clone()
        })
    }

    pub fn draw_well(&self, scene: &mut Scene, well: Rect) {
        if self.is_workbench() {
            return self.theme.sunken(scene, well.inset(-RIM), self.skin.well);
        }
        scene.rounded(well.inset(-RIM), RADIUS, EDGE);
        scene.fill(well, self.skin.well);
    }

    /// Only the rim is painted, so that a signal costs little to show.
    pub fn draw_signal(&self, scene: &mut Scene, well: Rect, signal: Signal) {
        let paint = match (self.skin.faces, signal) {
            (Faces::Mono, Signal::NearlyFull) => self.theme.text.into(),
            (Faces::Mono, Signal::NewLevel) => Paint::Stipple(Pattern::chequer(), self.theme.text),
            (_, Signal::NearlyFull) => RED.into(),
            (_, Signal::NewLevel) => GOLD.into(),
        };
        let (outer, thickness) = (well.inset(-RIM - 1), RIM + 1);
        for side in [
            Rect::new(outer.x, outer.y, outer.width, thickness),
            Rect::new(outer.x, well.bottom(), outer.width, thickness),
            Rect::new(outer.x, well.y, thickness, well.height),
            Rect::new(well.right(), well.y, thickness, well.height),
        ] {
            scene.fill(side, paint.clone());
        }
    }

    /// Beside colour blocks, a phrase to a line. The Workbench's place is wider and lower.
    pub fn draw_callout(&self, scene: &mut Scene, area: Rect, phrases: &[String]) {
        let font = &(self.callout).fitting(phrases.iter().map(String::as_str), area.width);
        if self.is_workbench() {
            let lines = font.wrap(&phrases.join(" · "), area.width);
            let block = area.centred(Size::new(area.width, lines.len() as i32 * font.height()));
            let height = font.height();
            for (line, place) in lines
                .iter()
                .zip(stacked(Rect { height, ..block }, i32::MAX))
            {
                scene.centred_text(line, place, font, self.theme.text);
            }
            return;
        }
        for (row, phrase) in (0..area.height / font.height()).zip(phrases) {
            let corner = Point::new(
                area.right() - font.width(phrase),
                area.y + row * font.height(),
            );
            scene.text(phrase, corner, font, GOLD);
        }
    }

    /// A box with a title. Gives the room under the title.
    pub fn draw_box(&self, scene: &mut Scene, area: Rect, title: &str) -> Rect {
        let ink = if self.is_workbench() {
            self.theme.sunken(scene, area, self.skin.well);
            self.theme.text
        } else {
            scene.rounded(area, RADIUS, CARD);
            DIM
        };
        let font = self.label.fitting([title], area.width - 2 * RIM);
        let indent = ((area.width - font.width(title)) / 2).min(7);
        scene.text(title, area.corner() + Point::new(indent, 3), &font, ink);
        Rect::new(area.x, area.y + TITLE, area.width, area.height - TITLE)
    }

    /// All the labels have one size, at which the longest fits.
    pub fn draw_figures(&self, scene: &mut Scene, layout: &Layout, figures: &[(Message, String)]) {
        let (colon, room) = match self.is_workbench() {
            true => (":", LABEL_WIDTH - RIM),
            false => ("", layout.figures[0].width),
        };
        let labels = Vec::from_iter(figures.iter().map(|it| it.0.text().to_owned() + colon));
        let font = self.label.fitting(labels.iter().map(String::as_str), room);
        for ((&area, label), (_, value)) in layout.figures.iter().zip(&labels).zip(figures) {
            match self.is_workbench() {
                true => self.draw_display(scene, area, (label, &font), value),
                false => self.draw_figure(scene, area, layout.well, (label, &font), value),
            }
        }
    }

    /// Beside colour blocks, a figure keeps to the side of `area` that is nearer the well.
    fn draw_figure(
        &self,
        scene: &mut Scene,
        area: Rect,
        well: Rect,
        (label, font): Label,
        value: &str,
    ) {
        let mut y = area.bottom() - font.height() - self.value.height();
        for (text, font, ink) in [(label, font, DIM), (value, &self.value, BRIGHT)] {
            let x = match area.x < well.x {
                true => area.right() - font.width(text),
                false => area.x,
            };
            scene.text(text, Point::new(x, y), font, ink);
            y += font.height();
        }
    }

    /// The Workbench's label and sunken field.
    fn draw_display(&self, scene: &mut Scene, area: Rect, (label, font): Label, value: &str) {
        let Self { theme, .. } = self;
        let field = Rect::new(
            area.x + LABEL_WIDTH,
            area.y,
            area.width - LABEL_WIDTH,
            area.height - RIM,
        );
        let top = |font: &Font| field.y + (field.height - font.height()) / 2;
        let corner = Point::new(area.x, top(font));
        scene.text(label, corner, font, theme.text);
        theme.sunken(scene, field, theme.face);
        let x = field.right() - 3 * RIM - self.value.width(value);
        let corner = Point::new(x, top(&self.value));
        scene.clipped(field.inset(1), |scene| {
            scene.text(value, corner, &self.value, theme.text)
        });
    }
}
