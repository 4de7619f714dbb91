//! What the pointer does on the stage.

use std::time::{Duration, Instant};

use super::{App, Midend};
use crate::games::connect::keys::Own;
use crate::games::connect::rules::notation;
use crate::games::connect::view::Panel;
use crate::gfx::Point;
use crate::host::midend::{Command, Handled, Phase};
use crate::input::{Button, Input, Scroll, Selection};

/// A second click so soon and so near is the other half of a double click, and not the move of a
/// second person.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_RANGE: u32 = 8;

#[derive(Default)]
pub struct Pointer {
    /// The last click that dropped a stone.
    last_click: Option<(Point, Instant)>,
    /// The button went down on the graph, and is still down.
    is_dragging: bool,
}

impl Pointer {
    fn is_double_click(&mut self, at: Point, now: Instant) -> bool {
        let is_double = self.last_click.is_some_and(|(last, time)| {
            let distance = at.x.abs_diff(last.x).max(at.y.abs_diff(last.y));
            now - time < DOUBLE_CLICK_TIME && distance <= DOUBLE_CLICK_RANGE
        });
        if !is_double {
            self.last_click = Some((at, now));
        }
        is_double
    }
}

impl App {
    /// `input` is in the field's units.
    pub(super) fn pointer_input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        if midend.phase() == Phase::Watching {
            return Handled::No;
        }
        let (layout, stones) = (self.controls.layout, self.shown(midend).stones());
        let panel = Panel::new(layout, &midend.theme, self.shown(midend));
        let can_look = !midend.is_offering();
        match *input {
            Input::ButtonDown(click) if click.button == Button::Left => {
                if let Some(column) = layout.column_at(click.at) {
                    if !self.pointer.is_double_click(click.at, midend.now()) {
                        self.drop_into(column, midend);
                    }
                } else if let Some(place) = panel.move_at(click.at).filter(|_| can_look) {
                    // A mistake is shown where there was still a choice.
                    let is_mistake = self.review.iter().any(|it| it.mistake(place).is_some());
                    self.look_at(place + usize::from(!is_mistake), midend);
                } else if self.review.is_some() && panel.graph().contains(click.at) {
                    self.pointer.is_dragging = true;
                    self.look_at(panel.stones_at(click.at.x), midend);
                }
            }
            Input::ButtonDown(click) if click.button == Button::Middle => {
                if midend.is_possible(self, Command::Own(Own::Paste)) {
                    midend.paste(Selection::Primary, notation::MAX_BYTES);
                }
            }
            Input::ButtonUp(_) | Input::FocusLost => self.pointer.is_dragging = false,
            Input::Motion(at) if self.pointer.is_dragging => {
                self.look_at(panel.stones_at(at.x), midend);
            }
            Input::Motion(at) => self.marker = layout.column_at(at).unwrap_or(self.marker),
            Input::Scroll(scroll, at) if can_look && layout.panel().contains(at) => {
                let step = if matches!(scroll, Scroll::Up | Scroll::Left) {
                    -1
                } else {
                    1
                };
                self.look_at(stones.saturating_add_signed(step), midend);
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }
}
