//! A few large words over the garden.

use super::Stage;
use super::layout::HEDGE;
use crate::games::mris::rules::{Game, SIZE};
use crate::gfx::{Rect, Scene, Size};

const WIDTH: i32 = 284;
const HEADLINE_HEIGHT: i32 = 68;
const BUTTONS_HEIGHT: i32 = 32;
const RADIUS: i32 = 12;
const RIM: i32 = 3;
/// What stays in view around the gnome, above and below.
const CLEARANCE: i32 = 40;

pub struct Plate {
    headline: &'static str,
    area: Rect,
}

impl Plate {
    pub fn new(headline: &'static str, game: &Game) -> Self {
        Self::placed(headline, HEADLINE_HEIGHT, game)
    }

    /// With room for a row of buttons.
    pub fn with_buttons(headline: &'static str, game: &Game) -> Self {
        Self::placed(headline, HEADLINE_HEIGHT + BUTTONS_HEIGHT, game)
    }

    /// In the middle, or as near as leaves the gnome and his surroundings in view.
    fn placed(headline: &'static str, height: i32, game: &Game) -> Self {
        let (mut area, gnome) = (
            HEDGE.centred(Size::new(WIDTH, height)),
            game.field().gnome.position(),
        );
        area.y = match gnome.centre().y < area.centre().y {
            true => area.y.max(gnome.y + SIZE + CLEARANCE),
            false => area.y.min(gnome.y - CLEARANCE - height),
        };
        Self { headline, area }
    }

    pub fn button_area(&self) -> Rect {
        let Rect { x, width, .. } = self.area;
        Rect::new(
            x,
            self.area.y + HEADLINE_HEIGHT - RADIUS,
            width,
            BUTTONS_HEIGHT,
        )
    }

    pub fn draw(&self, stage: &Stage, scene: &mut Scene) {
        scene.rounded(self.area.inset(-RIM), RADIUS + RIM, stage.paper());
        scene.ring(self.area, RADIUS, RIM, stage.accent());
        let height = HEADLINE_HEIGHT;
        scene.centred_text(
            self.headline,
            Rect {
                height,
                ..self.area
            },
            &stage.headline_font,
            stage.ink(),
        );
    }
}
