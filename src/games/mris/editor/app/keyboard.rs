//! Drawing with the keys.

use super::Editor;
use super::pointer::Hover;
use crate::games::mris::editor::commands::Command;
use crate::games::mris::editor::model::{Brush, Effect, Stroke, Target, Tool};
use crate::games::mris::editor::state::MouseButton;
use crate::games::mris::rules::Direction;
use crate::host::Context;
use crate::input::{Key, Modifiers, syms};
use crate::ui::Step;

impl Editor {
    pub(super) fn key_down(&mut self, key: &Key, context: &mut Context) {
        self.hover = Hover::Garden;
        let is_plain = key.modifiers == Modifiers::default() && !key.repeat;
        let has_garden = self.state.document.plan().is_some();
        let is_delete = is_plain && [syms::Delete, syms::BackSpace].iter().any(|&it| key.is(it));
        if let Some(way) = direction(key) {
            self.arrow(way, key.modifiers, context);
        } else if key.is(syms::space) && is_plain {
            self.click(self.state.brush(MouseButton::Left), self.state.cursor);
        } else if is_delete && has_garden {
            self.empty_cell();
        } else if let Some(command) = Command::of_key(key).filter(|it| it.repeats() || !key.repeat)
        {
            self.run(command, context);
        }
    }

    fn arrow(&mut self, way: Direction, modifiers: Modifiers, context: &mut Context) {
        let from = self.state.cursor.coord;
        let to = from.neighbour(way).unwrap_or(from);
        let effect = match (modifiers.shift, modifiers.control, way) {
            (.., Direction::Up) if self.state.document.plan().is_none() => {
                return self.run(Command::Previous, context);
            }
            (.., Direction::Down) if self.state.document.plan().is_none() => {
                return self.run(Command::Next, context);
            }
            (true, true, _) => {
                let path = Some(Brush {
                    tool: Tool::Path,
                    set: 0,
                })
                .filter(|_| to != from);
                return self.click(path, Target::walls_of(from, way.into()));
            }
            (true, false, _) => Some(Effect::Add),
            (false, true, _) => Some(Effect::Remove),
            (false, false, _) => None,
        };
        if self.key_stroke.as_ref().map(Stroke::effect) != effect || effect.is_none() {
            self.end_step();
        }
        if let Some((effect, brush)) = effect.zip(self.state.brush(MouseButton::Left)) {
            self.state.document.change_plan(|plan| {
                let begin = || Stroke::begin_to(effect, plan, brush, Target::cell(from));
                self.key_stroke.get_or_insert_with(begin).extend(plan, to);
            });
        }
        self.state.cursor = Target::cell(to);
    }

    /// A stroke that goes nowhere.
    fn click(&mut self, brush: Option<Brush>, target: Target) {
        self.end_step();
        if let Some(brush) = brush {
            (self.state.document).change_plan(|plan| _ = Stroke::begin(plan, brush, target));
        }
        self.end_step();
    }

    /// Takes away the first thing that the cell has, from its figure down to its path.
    fn empty_cell(&mut self) {
        let (target, set) = (Target::cell(self.state.cursor.coord), self.state.set);
        let tools = [
            Tool::Cherry,
            Tool::Den,
            Tool::Player,
            Tool::Apple,
            Tool::Path,
            Tool::Space,
        ];
        let cell = self
            .state
            .document
            .plan()
            .map(|plan| plan.cell(target.coord));
        let mut brushes = tools.into_iter().map(|tool| Brush { tool, set });
        self.click(
            brushes.find(|it| cell.is_some_and(|cell| it.is_in(cell))),
            target,
        );
    }
}

fn direction(key: &Key) -> Option<Direction> {
    match Step::of(key).filter(|_| !key.modifiers.alt)? {
        Step::Up => Some(Direction::Up),
        Step::Down => Some(Direction::Down),
        Step::Left => Some(Direction::Left),
        Step::Right => Some(Direction::Right),
        Step::PageUp | Step::PageDown | Step::Home | Step::End => None,
    }
}
