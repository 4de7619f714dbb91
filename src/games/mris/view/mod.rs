//! Pictures of the game's state. The demonstration screens are drawn with the same [`Renderer`].

mod buttons;
mod fade;
mod field;
mod figures;
mod how_to_play;
mod interlude;
pub mod layout;
mod named_colours;
mod plate;
mod play;
mod tunnels;

pub use buttons::Buttons;
pub use fade::{Fade, rainbow};
pub use field::{draw_field, dug_areas};
pub use figures::{gnome_walking, walker};
pub use how_to_play::draw_how_to_play;
pub use plate::Plate;
pub use play::{draw_game, draw_notes, guest_note};

use super::art::{Art, Figure, Role, Step, TitleLetter, Weight};
use super::garden::{Fill, Scheme};
use super::rules::{self, Extra, Fragments, Letter, REVEAL_STEPS};
use super::words;
use crate::gfx::{Colour, Face, Font, Look, Paint, Point, Rect, Scene};
use layout::{BOX, EXTRA_BOX, FOOT, HEDGE, WINDOW};
use tunnels::Tunnels;

const HEADLINE_HEIGHT: i32 = 38;

/// The line above the garden.
pub struct Header<'a> {
    pub score: u32,
    pub garden: u32,
    pub extra: &'a Extra,
    /// The letter monster's picture.
    pub step: Step,
}

/// The art and fonts, and the pieces of scenery that every screen is built from.
pub struct Renderer {
    pub art: Art,
    pub font: Font,
    pub small_font: Font,
    pub bold_font: Font,
    /// Built in, since the player's font may not magnify well.
    pub headline_font: Font,
    tiny_font: Font,
    accent: Colour,
    tunnels: Tunnels,
}

impl Renderer {
    pub fn new(art: Art, look: &Look) -> Self {
        let suit = art.colour(Role::Player);
        Self {
            accent: suit.legible_on(suit.contrast()),
            art,
            font: look.font(Face::Large),
            small_font: look.font(Face::Regular),
            bold_font: look.font(Face::Bold),
            headline_font: look.built_in(Face::Large).with_height(HEADLINE_HEIGHT),
            tiny_font: look.built_in(Face::Small),
            tunnels: Tunnels::default(),
        }
    }

    pub fn ink(&self) -> Colour {
        self.art.colour(Role::Foreground)
    }

    pub fn paper(&self) -> Colour {
        self.art.colour(Role::Background)
    }

    /// For bars and buttons, whose text is in its [`contrast`](Colour::contrast).
    pub fn accent(&self) -> Colour {
        self.accent
    }

    /// For lines that part the rows of a table.
    pub fn faint_ink(&self) -> Colour {
        self.paper().mix(self.ink(), 20)
    }

    pub fn hedge_colours(&self, scheme: Scheme) -> [Colour; 2] {
        self.art.hedge_colours(scheme).into()
    }

    /// The hedge's colours while drones are out, in the cast that has them.
    pub fn drone_colours(&self) -> Option<[Colour; 2]> {
        Role::DroneFore.default_in(self.art.variant())?;
        Some([Role::DroneFore, Role::DroneBack].map(|role| self.art.colour(role)))
    }

    pub fn title_letters(&self) -> [TitleLetter; 4] {
        TitleLetter::word(self.art.variant().gender)
    }

    /// What every screen is drawn on.
    pub fn clear(&self, scene: &mut Scene) {
        scene.backdrop(|scene| scene.fill(WINDOW.rect(), self.paper()));
    }

    /// The backdrop of every screen: the border lines, and the hedge less what is `dug`.
    pub fn hedge(&self, scene: &mut Scene, fill: Fill, colours: [Colour; 2], dug: Vec<Rect>) {
        scene.set_fading(colours[0], colours[1]);
        let hedge = Paint::Fading(self.art.hedge(fill));
        self.borders(scene);
        scene.backdrop(|scene| {
            scene.fill(HEDGE, hedge.clone());
            scene.clipped(HEDGE, |scene| {
                self.tunnels.draw(scene, dug, &hedge, self.paper())
            });
        });
    }

    /// The lines above and below the hedge, and beside the EXTRA box.
    fn borders(&self, scene: &mut Scene) {
        let lines = [
            Rect::new(0, HEDGE.y - 1, WINDOW.width, 1),
            Rect::new(0, HEDGE.bottom(), WINDOW.width, 1),
            Rect::new(EXTRA_BOX.x - 1, 0, 1, EXTRA_BOX.height),
            Rect::new(EXTRA_BOX.right(), 0, 1, EXTRA_BOX.height),
        ];
        scene.backdrop(|scene| {
            for line in lines {
                scene.fill(line, self.art.colour(Role::BorderColor));
            }
        });
    }

    pub fn header(&self, scene: &mut Scene, header: &Header) {
        let garden = words::GARDEN.with("number", header.garden).text();
        self.beside_letters(scene, &header.score.to_string(), &garden);
        self.letters(scene, header.extra, header.step);
    }

    /// The texts on either side of the EXTRA box.
    pub fn beside_letters(&self, scene: &mut Scene, left: &str, right: &str) {
        let margin = rules::GAP + 2 * self.font.width("0");
        let before = Rect::new(0, 0, EXTRA_BOX.x - margin, EXTRA_BOX.height);
        let after = Rect {
            x: EXTRA_BOX.right() + margin,
            ..before
        };
        scene.backdrop(|scene| {
            self.text_at_right(scene, left, before, &self.font);
            self.text_at_left(scene, right, after, &self.font);
        });
    }

    /// What is in the EXTRA box.
    pub fn letters(&self, scene: &mut Scene, extra: &Extra, step: Step) {
        if let Some(letter) = extra.occupied() {
            self.figure(scene, Figure::LetterMonster(step), letter.slot());
        }
        for letter in Letter::ALL {
            self.figure(scene, figures::extra_letter(letter, extra), letter.slot());
        }
    }

    /// `corner` is that of the figure's box.
    pub fn figure(&self, scene: &mut Scene, figure: Figure, corner: impl Into<Point>) {
        scene.sprite(&self.art.sprite(figure), corner.into() + figure.offset());
    }

    /// The figure through a stipple, which drifts as `frame` counts up.
    fn faded(&self, scene: &mut Scene, figure: Figure, corner: impl Into<Point>, frame: u32) {
        scene.sprite(
            &self.art.fading(figure, frame / 2),
            corner.into() + figure.offset(),
        );
    }

    /// The four title letters as outlines, side by side from `first`.
    pub fn title_outlines(&self, scene: &mut Scene, first: Point) {
        for (index, letter) in (0..).zip(self.title_letters()) {
            let corner = first + Point::new(index * rules::PITCH, 0);
            self.figure(scene, Figure::Title(letter, Weight::Faint), corner);
        }
    }

    fn ball(&self, scene: &mut Scene, centre: impl Into<Point>) {
        self.figure(scene, Figure::Ball, centre.into() - BOX.rect().centre());
    }

    pub fn fragments(&self, scene: &mut Scene, fragments: Fragments) {
        scene.clipped(HEDGE, |scene| {
            for centre in fragments.centres() {
                self.ball(scene, centre);
            }
        });
    }

    /// For running text and buttons: the usual font, and one for words that need less room.
    pub fn body_fonts(&self) -> [&Font; 2] {
        [&self.small_font, &self.tiny_font]
    }

    /// Half way down `area`, and [`fitted`] to it. So are the next two.
    pub fn text_at_left(&self, scene: &mut Scene, text: &str, area: Rect, font: &Font) {
        let (text, font) = fitted(text, font, area.width);
        let corner = Point::new(area.x, area.centre().y - font.height() / 2);
        scene.text(&text, corner, &font, self.ink());
    }

    pub fn text_at_right(&self, scene: &mut Scene, text: &str, area: Rect, font: &Font) {
        let (text, font) = fitted(text, font, area.width);
        let x = area.right() - font.width(&text);
        self.text_at_left(scene, &text, Rect { x, ..area }, &font);
    }

    pub fn centred(&self, scene: &mut Scene, text: &str, area: Rect, font: &Font) {
        let (text, font) = fitted(text, font, area.width);
        scene.centred_text(&text, area, &font, self.ink());
    }

    pub fn foot_line(&self, scene: &mut Scene, text: &str) {
        self.centred(scene, text, FOOT.inset(rules::GAP), &self.font);
    }

    /// Covers what the reveal has yet to reach. Each ring is an item of its own, so that a step
    /// repaints one ring and not the whole cover.
    pub fn cover_unrevealed(&self, scene: &mut Scene, step: u32) {
        let shown = |step| {
            let (near, far) = rules::revealed(step);
            Rect::new(near.x, near.y, far.x - near.x, far.y - near.y)
        };
        scene.clipped(HEDGE, |scene| {
            for ring in (step..REVEAL_STEPS).rev() {
                let (inner, outer) = (shown(ring), shown(ring + 1));
                for side in [
                    Rect::new(outer.x, outer.y, outer.width, rules::STEP),
                    Rect::new(outer.x, inner.bottom(), outer.width, rules::STEP),
                    Rect::new(outer.x, inner.y, rules::STEP, inner.height),
                    Rect::new(inner.right(), inner.y, rules::STEP, inner.height),
                ] {
                    scene.fill(side, self.paper());
                }
            }
        });
    }

    /// The frame ratio line from the left and the load line from the right, by their lengths.
    pub fn load_lines(&self, scene: &mut Scene, ratio: i32, load: i32) {
        for (x, length) in [(0, ratio), (WINDOW.width - load, load)] {
            let line = Rect::new(x, WINDOW.height - 1, length, 1);
            scene.fill(line, Paint::Xor(self.ink(), self.paper()));
        }
    }
}

/// The window cannot grow to hold a text, so its font shrinks, and as a last resort it is shortened.
pub fn fitted(text: &str, font: &Font, width: i32) -> (String, Font) {
    let font = font.fitting([text], width);
    (font.shortened(text, width), font)
}
