//! Rows of commands, each shown with its key, which can also be clicked.

use super::Renderer;
use crate::base::Message;
use crate::games::mris::keys::{Keymap, Own, THROW, shortest_cap};
use crate::gfx::{Font, Point, Rect, Scene, Size};
use crate::host::midend::Command;

const CAP_HEIGHT: i32 = 22;
/// On either side of a key's legend, and between the key and its label.
const PADDING: i32 = 6;
/// Between two buttons.
const MIN_GAP: i32 = 6;
const MAX_GAP: i32 = 24;
const RADIUS: i32 = 5;

struct Button {
    command: Command<Own>,
    cap: String,
    label: &'static str,
    /// Of the label.
    font: Font,
    cap_width: i32,
    area: Rect,
}

#[derive(Default)]
pub struct Buttons(Vec<Button>);

impl Buttons {
    /// In the middle of `area`. If they do not all fit in either font, the last ones are left out.
    pub fn row(
        renderer: &Renderer,
        keys: &Keymap,
        area: Rect,
        commands: &[(Command<Own>, Message)],
    ) -> Self {
        let button = |&(command, label): &(_, Message), font: &Font| {
            let (cap, label) = (shortest_cap(keys, command), label.text());
            let cap_width = match cap.is_empty() {
                true => 0,
                false => CAP_HEIGHT.max(renderer.bold_font.width(&cap) + 2 * PADDING),
            };
            let width = cap_width + PADDING + font.width(label);
            let area = Rect { width, ..area };
            Button {
                command,
                cap,
                label,
                font: font.clone(),
                cap_width,
                area,
            }
        };
        let in_font = |font| Vec::from_iter(commands.iter().map(|it| button(it, font)));
        let spare =
            |buttons: &[Button]| area.width - buttons.iter().map(|it| it.area.width).sum::<i32>();
        let fits = |buttons: &[Button]| spare(buttons) >= MIN_GAP * (buttons.len() as i32 + 1);
        let fitting = renderer
            .body_fonts()
            .into_iter()
            .map(in_font)
            .find(|it| fits(it));
        let mut buttons = fitting.unwrap_or_else(|| in_font(&renderer.small_font));
        while buttons.len() > 1 && !fits(&buttons) {
            buttons.pop();
        }
        let (spare, count) = (spare(&buttons), buttons.len() as i32);
        let gap = MAX_GAP.min(spare / (count + 1));
        let mut x = area.x + (spare - gap * (count - 1)) / 2;
        for button in &mut buttons {
            button.area.x = x;
            x = button.area.right() + gap;
        }
        Self(buttons)
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn at(&self, point: Point) -> Option<Command<Own>> {
        let is_hit = |button: &&Button| button.area.inset(-MIN_GAP / 2).contains(point);
        Some(self.0.iter().find(is_hit)?.command)
    }

    /// The throw key, which starts or goes on, stands out.
    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene) {
        for Button {
            command,
            cap,
            label,
            font,
            cap_width,
            area,
        } in &self.0
        {
            let key = Rect {
                width: *cap_width,
                ..*area
            }
            .centred(Size::new(*cap_width, CAP_HEIGHT));
            let (fill, edge, ink) = match *command {
                THROW => (
                    renderer.accent(),
                    renderer.accent(),
                    renderer.accent().contrast(),
                ),
                _ => (renderer.paper(), renderer.ink(), renderer.ink()),
            };
            if !cap.is_empty() {
                scene.rounded_panel(key, RADIUS, fill, edge);
                scene.centred_text(cap, key, &renderer.bold_font, ink);
            }
            let x = key.right() + PADDING;
            let rest = Rect::new(x, key.y, area.right() - x, key.height);
            scene.centred_text(label, rest, font, renderer.ink());
        }
    }
}
