//! The list of items, the one that is selected, and every change to them.

use std::ops::Range;

use super::Item;
use crate::games::mris::garden::Plan;

/// One step to undo: a run of items, and what took its place.
#[derive(Debug)]
struct Edit {
    at: usize,
    old: Vec<Item>,
    new: Vec<Item>,
    selected_before: usize,
    selected_after: usize,
}

#[derive(Debug, Default)]
pub struct Document {
    items: Vec<Item>,
    selected: usize,
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// Whether the last edit is still being made, as a stroke is until its button comes up.
    is_step_open: bool,
    /// How many edits were done when it was last as its file is. `None` if no undoing leads there.
    saved_at: Option<usize>,
    revision: u64,
}

impl Document {
    /// As its file has it. The first garden is selected.
    pub fn new(items: Vec<Item>) -> Self {
        Self {
            selected: items.iter().position(|it| it.plan().is_some()).unwrap_or(0),
            items,
            saved_at: Some(0),
            ..Self::default()
        }
    }

    /// Work that no file holds.
    pub fn unsaved(items: Vec<Item>) -> Self {
        Self {
            saved_at: None,
            ..Self::new(items)
        }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// `None` if the list is empty.
    pub fn item(&self) -> Option<&Item> {
        self.items.get(self.selected)
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.item()?.plan()
    }

    /// The number that a garden at `index` has among the file's own, from 1.
    pub fn garden_number(&self, index: usize) -> usize {
        1 + self.items[..index].iter().filter_map(Item::plan).count()
    }

    pub fn garden_count(&self) -> usize {
        self.garden_number(self.items.len()) - 1
    }

    pub fn text(&self) -> String {
        Item::print_all(&self.items)
    }

    /// Grows with every change to the items.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.saved_at != Some(self.done.len())
    }

    pub fn mark_saved(&mut self) {
        self.end_step();
        self.saved_at = Some(self.done.len());
    }

    /// The nearest item that exists.
    pub fn select(&mut self, index: usize) {
        self.end_step();
        self.selected = index.min(self.items.len().saturating_sub(1));
    }

    /// After the selected item. The first of them is selected.
    pub fn insert(&mut self, items: Vec<Item>) {
        let at = self.items.len().min(self.selected + 1);
        self.begin_step(at..at, items, at);
    }

    pub fn delete(&mut self) {
        self.end_step();
        self.replace(Vec::new());
        self.end_step();
    }

    /// Moves the selected item, which then has this index.
    pub fn move_to(&mut self, to: usize) {
        let (from, Some(last)) = (self.selected, self.items.len().checked_sub(1)) else {
            return;
        };
        let to = to.min(last);
        let range = from.min(to)..from.max(to) + 1;
        let mut moved = self.items[range.clone()].to_vec();
        match from < to {
            true => moved.rotate_left(1),
            false => moved.rotate_right(1),
        }
        self.begin_step(range, moved, to);
        self.select(to);
    }

    /// Changes the selected garden, as [`Self::replace`] does.
    pub fn change_plan(&mut self, change: impl FnOnce(&mut Plan)) {
        if let Some(Item::Garden(mut plan, comment)) = self.item().cloned() {
            change(&mut plan);
            self.replace(vec![Item::Garden(plan, comment)]);
        }
    }

    /// Puts these in the selected item's place. Until [`Self::end_step`], this is undone together
    /// with the change or insertion that made that item.
    pub fn replace(&mut self, items: Vec<Item>) {
        self.replace_from(self.selected, items);
    }

    /// As [`Self::replace`], in the place of all from `start` to the selected item.
    pub fn replace_from(&mut self, start: usize, items: Vec<Item>) {
        let at = self.selected;
        if self.items.is_empty() {
            return;
        }
        let goes_on = self.is_step_open && self.done.last().is_some_and(|it| it.new.len() == 1);
        let length = match self.done.pop_if(|_| goes_on) {
            Some(step) => {
                self.revert(&step);
                step.old.len()
            }
            None => 1,
        };
        self.begin_step(start..at + length, items, start);
    }

    pub fn end_step(&mut self) {
        self.is_step_open = false;
    }

    /// Takes back a step that has not been ended, as if it had never been begun.
    pub fn cancel_step(&mut self) {
        if self.is_step_open {
            self.undo();
            self.undone.pop();
        }
    }

    /// Takes back a step that has not been ended, and leaves it to be redone.
    pub fn undo_open_step(&mut self) {
        if self.is_step_open {
            self.undo();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.done.pop() {
            self.revert(&step);
            self.undone.push(step);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.undone.pop() {
            self.apply(&step);
            self.done.push(step);
        }
    }

    /// A change that changes nothing is no step.
    fn begin_step(&mut self, range: Range<usize>, new: Vec<Item>, selected_after: usize) {
        let step = Edit {
            at: range.start,
            old: self.items[range].to_vec(),
            new,
            selected_before: self.selected,
            selected_after,
        };
        self.end_step();
        if step.old != step.new {
            self.apply(&step);
            self.saved_at.take_if(|depth| *depth > self.done.len());
            self.undone.clear();
            self.done.push(step);
            self.is_step_open = true;
        }
    }

    fn apply(&mut self, step: &Edit) {
        self.splice(step.at, &step.old, &step.new);
        self.select(step.selected_after);
    }

    fn revert(&mut self, step: &Edit) {
        self.splice(step.at, &step.new, &step.old);
        self.select(step.selected_before);
    }

    fn splice(&mut self, at: usize, old: &[Item], new: &[Item]) {
        self.items.splice(at..at + old.len(), new.iter().cloned());
        self.revision += 1;
    }
}
