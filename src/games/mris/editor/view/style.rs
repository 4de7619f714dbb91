//! The colours, sprites and small pieces that the parts of the window share.

use crate::games::mris::art::{Art, Role};
use crate::games::mris::editor::settings::CURSOR_THICKNESS;
use crate::games::mris::settings::Config;
use crate::games::mris::view::Renderer;
use crate::gfx::{Colour, Font, Look, Point, Rect, Scene, Size, Sprite, SpriteCache, Xpm};
use crate::settings::Settings;
use crate::ui::Theme;

pub const MARK: Size = Size::new(16, 16);
pub const BADGE: Size = Size::new(14, 14);
/// It stands out on all three hedges.
const AMBER: Colour = Colour::hex(0xffb612);
const ORANGE: Colour = Colour::hex(0xe8710a);
pub const TEXT_GAP: i32 = 6;

/// In the order of their frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Apple,
    AppleOutline,
    Space,
    Unstable,
}

pub struct Style {
    pub theme: Theme,
    pub renderer: Renderer,
    /// The ground of what marks a fault.
    pub alert: Colour,
    /// The text of a warning.
    pub warning: Colour,
    pub cursor_thickness: i32,
    marks: SpriteCache<Mark>,
}

impl Style {
    pub fn new(settings: &Settings, look: &Look) -> Self {
        let (theme, config) = (Theme::new(look), Config::new(settings));
        let unless_mono = |colour| if look.mono { theme.text } else { colour };
        Self {
            renderer: Renderer::new(Art::new(config.variant, config.palette, look.mono), look),
            alert: unless_mono(AMBER),
            warning: unless_mono(ORANGE.legible_on(theme.face)),
            cursor_thickness: settings.get(&CURSOR_THICKNESS),
            marks: SpriteCache::default(),
            theme,
        }
    }

    pub fn mark(&self, mark: Mark) -> Sprite {
        self.marks.get(mark, || {
            let sheet = Xpm::built_in(include_str!("marks.xpm"));
            let frame = MARK.at(Point::new(mark as i32 * MARK.width, 0));
            let colour = |class: &str| Some(self.renderer.art.colour(Role::of_class(class)?));
            match self.theme.is_mono() {
                true => sheet.in_mono(frame, |class| {
                    colour(class).filter(|_| class.ends_with("ground"))
                }),
                false => sheet.in_colour(frame, colour),
            }
        })
    }

    /// The sign of a fault, in the middle of `area`.
    pub fn badge(&self, scene: &mut Scene, area: Rect) {
        let (disc, ink) = (area.centred(BADGE), self.alert.best_ink());
        scene.rounded(disc, BADGE.width / 2, self.alert);
        for (top, height) in [(3, 5), (9, 2)] {
            scene.fill(Rect::new(disc.centre().x - 1, disc.y + top, 2, height), ink);
        }
    }
}

/// With a margin at each side.
pub fn narrowed(area: Rect, margin: i32) -> Rect {
    Rect {
        x: area.x + margin,
        width: area.width - 2 * margin,
        ..area
    }
}

/// The first `width` of `area`, and the rest of it after a gap.
pub fn split(area: Rect, width: i32) -> (Rect, Rect) {
    let rest = Rect {
        x: area.x + width + TEXT_GAP,
        width: area.width - width - TEXT_GAP,
        ..area
    };
    (Rect { width, ..area }, rest)
}

/// As much as fits, half way down `area`.
pub fn text_at_left(scene: &mut Scene, text: &str, area: Rect, font: &Font, ink: Colour) {
    let corner = Point::new(area.x, area.y + (area.height - font.height()) / 2);
    scene.text(&font.shortened(text, area.width), corner, font, ink);
}

/// Gives the room that is left.
pub fn text_at_right(scene: &mut Scene, text: &str, area: Rect, font: &Font, ink: Colour) -> Rect {
    let (room, place) = split(area, area.width - font.width(text) - TEXT_GAP);
    text_at_left(scene, text, place, font, ink);
    room
}

/// Words, run together into as many lines as fit from the top of `area`.
pub fn paragraph(scene: &mut Scene, text: &str, area: Rect, font: &Font, ink: Colour) {
    const MAX_WORDS: usize = 80;
    let words: Vec<_> = text.split_whitespace().take(MAX_WORDS).collect();
    let mut lines = font.wrap(&words.join(" "), area.width);
    let shown = (area.height / font.height()).max(1) as usize;
    if lines.len() > shown {
        let last = lines.split_off(shown - 1).join(" ");
        lines.push(last);
    }
    for (row, line) in (0..).zip(&lines) {
        let corner = area.corner() + Point::new(0, row * font.height());
        scene.text(&font.shortened(line, area.width), corner, font, ink);
    }
}
