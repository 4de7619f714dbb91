//! Rows of commands, each shown with its key, which can also be clicked.

use super::Stage;
use crate::games::mris::keys::{Keymap, Own, THROW, shortest_cap};
use crate::gfx::{Point, Rect, Scene, Size};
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
    cap_width: i32,
    area: Rect,
}

#[derive(Default)]
pub struct Buttons(Vec<Button>);

impl Buttons {
    /// In the middle of `area`. The last ones are left out if they do not all fit.
    pub fn row(
        stage: &Stage,
        keys: &Keymap,
        area: Rect,
        commands: &[(Command<Own>, &'static str)],
    ) -> Self {
        let button = |&(command, label): &(_, &'static str)| {
            let cap = shortest_cap(keys, command);
            let cap_width = match cap.is_empty() {
                true => 0,
                false => CAP_HEIGHT.max(stage.bold_font.width(&cap) + 2 * PADDING),
            };
            let width = cap_width + PADDING + stage.small_font.width(label);
            let area = Rect { width, ..area };
            Button {
                command,
                cap,
                label,
                cap_width,
                area,
            }
        };
        let mut buttons: Vec<_> = commands.iter().map(button).collect();
        let spare =
            |buttons: &[Button]| area.width - buttons.iter().map(|it| it.area.width).sum::<i32>();
        while buttons.len() > 1 && spare(&buttons) < MIN_GAP * (buttons.len() as i32 + 1) {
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
    pub fn draw(&self, stage: &Stage, scene: &mut Scene) {
        for Button {
            command,
            cap,
            label,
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
                THROW => (stage.accent(), stage.accent(), stage.accent().contrast()),
                _ => (stage.paper(), stage.ink(), stage.ink()),
            };
            if !cap.is_empty() {
                scene.rounded_panel(key, RADIUS, fill, edge);
                scene.centred_text(cap, key, &stage.bold_font, ink);
            }
            let x = key.right() + PADDING;
            let rest = Rect::new(x, key.y, area.right() - x, key.height);
            scene.centred_text(label, rest, &stage.small_font, stage.ink());
        }
    }
}
