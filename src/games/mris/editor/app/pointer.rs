//! Clicks and drags on the garden, the list and the panel.

use super::Editor;
use crate::games::mris::editor::commands::Command;
use crate::games::mris::editor::model::{Stroke, Target};
use crate::games::mris::editor::state::MouseButton;
use crate::games::mris::editor::view::{cell_near, target_at};
use crate::gfx::Point;
use crate::host::Context;
use crate::input::{Button, Click, Input, Scroll, syms};

/// What the status line explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hover {
    Garden,
    List,
    Part(Command),
}

/// It lasts until its button comes up.
pub struct Drag {
    button: Button,
    held: Held,
}

enum Held {
    Stroke(Box<Stroke>),
    /// The selected item, and where it was pressed.
    Item(Point),
    /// The list's scroll bar, and where along its thumb.
    Thumb(i32),
}

impl Editor {
    pub(super) fn pointer_input(&mut self, input: &Input, context: &mut Context) {
        let (state, list) = (&mut self.state, &mut self.window.list);
        let target = context
            .pointer
            .and_then(target_at)
            .filter(|_| state.document.plan().is_some());
        match *input {
            Input::Scroll(way @ (Scroll::Up | Scroll::Down), at) if list.area.contains(at) => {
                let notches = if way == Scroll::Up { -1 } else { 1 };
                list.scroll_by(notches * list.pitch(), &state.document);
            }
            Input::Motion(at) => {
                state.cursor = target.unwrap_or(Target::cell(state.cursor.coord));
                let elsewhere = if list.area.contains(at) {
                    Hover::List
                } else {
                    Hover::Garden
                };
                self.hover = self
                    .window
                    .command_at(at, state)
                    .map_or(elsewhere, Hover::Part);
            }
            Input::ButtonDown(click) => {
                let held = match target {
                    Some(target) => self.press_garden(&click, target),
                    None if list.area.contains(click.at) => self.press_list(click.at),
                    None => return self.press_part(&click, context),
                };
                let button = click.button;
                self.drag = held.map(|held| Drag { button, held });
            }
            _ => {}
        }
    }

    fn press_garden(&mut self, click: &Click, target: Target) -> Option<Held> {
        let (brush, mut stroke) = (self.state.brush(MouseButton::of(click))?, None);
        self.state.cursor = target;
        (self.state.document).change_plan(|plan| stroke = Some(Stroke::begin(plan, brush, target)));
        stroke.map(|it| Held::Stroke(it.into()))
    }

    fn press_list(&mut self, at: Point) -> Option<Held> {
        let (list, document) = (&mut self.window.list, &mut self.state.document);
        if let Some(bar) = list.scroll_bar(document).filter(|it| at.x >= it.area.x) {
            list.drag_thumb(bar.grip(at), at, document);
            return Some(Held::Thumb(bar.grip(at)));
        }
        let index = Some(list.index_at(at.y)).filter(|&it| it < document.items().len())?;
        document.select(index);
        Some(Held::Item(at))
    }

    fn press_part(&mut self, click: &Click, context: &mut Context) {
        match self.window.command_at(click.at, &self.state) {
            Some(Command::Tool(tool)) => self.state.bind(MouseButton::of(click), tool),
            Some(command) => self.run(command, context),
            None => {}
        }
    }

    /// Escape takes a drag back.
    pub(super) fn drag_input(&mut self, input: &Input, context: &mut Context) {
        let Some(mut drag) = self.drag.take() else {
            return;
        };
        match input {
            Input::KeyDown(key) if key.is(syms::Escape) => self.state.document.cancel_step(),
            Input::ButtonUp(click) if click.button == drag.button => self.drop_item(&drag.held),
            Input::FocusLost | Input::Hidden => {}
            _ => {
                if let Input::Motion(at) = input {
                    self.drag_to(&mut drag.held, *at, context.pointer);
                }
                return self.drag = Some(drag);
            }
        }
        self.state.drop_before = None;
        self.end_step();
    }

    fn drag_to(&mut self, held: &mut Held, at: Point, in_field: Option<Point>) {
        let (state, list) = (&mut self.state, &mut self.window.list);
        match held {
            Held::Stroke(stroke) => {
                let coord = in_field.map_or(state.cursor.coord, cell_near);
                state
                    .document
                    .change_plan(|plan| stroke.extend(plan, coord));
                state.cursor = Target::cell(coord);
            }
            Held::Thumb(grip) => list.drag_thumb(*grip, at, &state.document),
            Held::Item(start)
                if state.drop_before.is_some() || (at.y - start.y).abs() > self.drag_distance =>
            {
                let y = at.y.clamp(list.area.y, list.area.bottom().max(list.area.y));
                list.scroll_by(at.y - y, &state.document);
                let gap = list.index_at(y + list.pitch() / 2);
                state.drop_before = Some(gap.min(state.document.items().len()));
            }
            Held::Item(_) => {}
        }
    }

    fn drop_item(&mut self, held: &Held) {
        let document = &mut self.state.document;
        if let Some(before) = self.state.drop_before {
            document.move_to(before - usize::from(before > document.selected()));
        }
        if matches!(held, Held::Item(_)) {
            self.window.list.show_selected(document);
        }
    }
}
