//! A few large words over the garden.

use super::Renderer;
use super::layout::HEDGE;
use crate::base::Message;
use crate::games::mris::rules::{Game, SIZE};
use crate::gfx::{Rect, Scene, Size};

const WIDTH: i32 = 284;
const HEADLINE_HEIGHT: i32 = 68;
const REMARK_HEIGHT: i32 = 24;
const BUTTONS_HEIGHT: i32 = 32;
const RADIUS: i32 = 12;
const RIM: i32 = 3;
/// What stays in view around the gnome, above and below.
const CLEARANCE: i32 = 40;

pub struct Plate {
    headline: Message,
    remark: Option<String>,
    area: Rect,
}

impl Plate {
    pub fn new(headline: Message, remark: Option<String>, game: &Game) -> Self {
        Self::placed(headline, remark, HEADLINE_HEIGHT, game)
    }

    /// With room for a row of buttons.
    pub fn with_buttons(headline: Message, remark: Option<String>, game: &Game) -> Self {
        Self::placed(headline, remark, HEADLINE_HEIGHT + BUTTONS_HEIGHT, game)
    }

    /// In the middle, or as near as leaves the gnome and his surroundings in view.
    fn placed(headline: Message, remark: Option<String>, height: i32, game: &Game) -> Self {
        let height = height + remark.as_ref().map_or(0, |_| REMARK_HEIGHT);
        let (mut area, gnome) = (
            HEDGE.centred(Size::new(WIDTH, height)),
            game.field().gnome.position(),
        );
        area.y = match gnome.centre().y < area.centre().y {
            true => area.y.max(gnome.y + SIZE + CLEARANCE),
            false => area.y.min(gnome.y - CLEARANCE - height),
        };
        Self {
            headline,
            remark,
            area,
        }
    }

    pub fn button_area(&self) -> Rect {
        let Rect { x, width, .. } = self.area;
        Rect::new(
            x,
            self.area.bottom() - BUTTONS_HEIGHT - RADIUS,
            width,
            BUTTONS_HEIGHT,
        )
    }

    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene) {
        scene.rounded(self.area.inset(-RIM), RADIUS + RIM, renderer.paper());
        scene.ring(self.area, RADIUS, RIM, renderer.accent());
        let Rect { x, width, .. } = self.area.inset(RADIUS);
        let top = Rect::new(x, self.area.y, width, HEADLINE_HEIGHT);
        renderer.centred(scene, self.headline.text(), top, &renderer.headline_font);
        if let Some(remark) = &self.remark {
            let line = Rect::new(x, top.bottom() - RADIUS, width, REMARK_HEIGHT);
            renderer.centred(scene, remark, line, &renderer.small_font);
        }
    }
}
