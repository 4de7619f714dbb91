//! A tree of widgets: its values and its picture.

use std::ops::RangeInclusive;

use super::Dialog;
use super::controls::{Column, Context, Control, Focus, Value};
use super::popup::Popup;
use super::widget::{Kind, Part, Widget};
use super::{Theme, layout};
use crate::gfx::{Rect, Scene, Size};
use crate::input::Chord;

/// What an input did to a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<Id> {
    /// A button or a menu item, Return on a list's row, or in a main window Return in a text field.
    Pressed(Id),
    /// The player changed this widget's value.
    Changed(Id),
    /// Escape, the window manager's close, or a [`close_button`](super::close_button).
    Closed,
    /// The form used the input, and there is nothing to do.
    Handled,
}

pub(super) struct Node<Id> {
    pub part: Part<Id>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub natural: Size,
    /// Nothing while it is not on show.
    pub area: Option<Rect>,
}

impl<Id> Node<Id> {
    pub fn control(&self) -> Option<&dyn Control> {
        match &self.part.kind {
            Kind::Control(control) => Some(control.as_ref()),
            _ => None,
        }
    }

    pub fn value(&self) -> Option<Value> {
        self.control()?.value()
    }

    pub fn focus(&self) -> Focus {
        self.control().map_or(Focus::Never, Control::focus)
    }

    pub fn is_menu(&self) -> bool {
        self.control().is_some() && !self.children.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Strip,
    Dialog,
    /// A dialog that any key closes.
    Message,
}

/// A control that the left button went down on.
#[derive(Clone, Copy)]
pub(super) struct Grab {
    pub node: usize,
    pub is_inside: bool,
}

/// Asking for a value that no widget has gives an empty one.
pub struct Form<Id> {
    pub(super) theme: Theme,
    pub(super) role: Role,
    /// In reading order, each parent before its children.
    pub(super) nodes: Vec<Node<Id>>,
    pub(super) window: Size,
    pub(super) focus: Option<usize>,
    /// The focused control has asked for a selection, whose text has yet to come.
    pub(super) awaits_paste: bool,
    pub(super) grab: Option<Grab>,
    pub(super) popup: Option<Popup>,
    title: String,
    area: Rect,
}

impl<Id: Copy + PartialEq> Form<Id> {
    /// A form for a main window. It starts at the top left, at its natural size.
    pub fn strip(theme: &Theme, content: Widget<Id>) -> Self {
        let mut form = Self {
            theme: theme.clone(),
            role: Role::Strip,
            nodes: Vec::new(),
            window: Size::default(),
            focus: None,
            awaits_paste: false,
            grab: None,
            popup: None,
            title: String::new(),
            area: Rect::default(),
        };
        form.adopt(content, None);
        layout::measure(&mut form.nodes, theme);
        form.place(form.natural_size().rect(), form.natural_size());
        form
    }

    /// The focus starts on the first control.
    pub fn dialog(theme: &Theme, title: &str, content: Widget<Id>) -> Self {
        let strip = Self::strip(theme, content.padded(theme.dialog_margin()));
        let mut form = Self {
            role: Role::Dialog,
            title: title.to_owned(),
            ..strip
        };
        form.move_focus(true);
        form
    }

    /// Any key then closes the dialog, unless it scrolls a list or presses a button.
    pub fn closed_by_any_key(self) -> Self {
        Self {
            role: Role::Message,
            ..self
        }
    }

    fn adopt(&mut self, widget: Widget<Id>, parent: Option<usize>) -> usize {
        let index = self.nodes.len();
        let Widget { part, children } = widget;
        self.nodes.push(Node {
            part,
            parent,
            children: Vec::new(),
            natural: Size::default(),
            area: None,
        });
        self.nodes[index].children = children
            .into_iter()
            .map(|child| self.adopt(child, Some(index)))
            .collect();
        index
    }

    /// The size at which everything fits.
    pub fn natural_size(&self) -> Size {
        self.nodes[0].natural
    }

    /// Lays a strip out in `area`. Its menus may use all of `window`.
    pub fn place(&mut self, area: Rect, window: Size) {
        (self.area, self.window, self.popup) = (area, window, None);
        self.arrange();
    }

    pub(super) fn arrange(&mut self) {
        // A dialog grows to fit new contents, but never shrinks under the pointer.
        if self.role != Role::Strip {
            self.window = self.window.max(self.natural_size());
            self.area = self.window.rect();
        }
        layout::arrange(&mut self.nodes, self.area, &self.theme);
        if self.focus.is_some_and(|focus| !self.can_focus(focus)) {
            match self.role {
                Role::Strip => self.set_focus(None),
                Role::Dialog | Role::Message => self.move_focus(true),
            }
        }
    }

    fn find(&self, id: Id) -> Option<usize> {
        self.nodes.iter().position(|node| node.part.id == Some(id))
    }

    /// Where a widget is. Empty if it is not on show.
    pub fn area(&self, id: Id) -> Rect {
        self.find(id)
            .and_then(|index| self.nodes[index].area)
            .unwrap_or_default()
    }

    fn value(&self, id: Id) -> Option<Value> {
        self.nodes[self.find(id)?].value()
    }

    pub fn text(&self, id: Id) -> String {
        if let Some(Value::Text(text)) = self.value(id) {
            text
        } else {
            String::new()
        }
    }

    pub fn is_on(&self, id: Id) -> bool {
        self.value(id) == Some(Value::On(true))
    }

    /// The option of a choice, or the page of a set of tabs.
    pub fn selected(&self, id: Id) -> usize {
        if let Some(Value::Index(index)) = self.value(id) {
            index
        } else {
            0
        }
    }

    /// The selected row of a list.
    pub fn row(&self, id: Id) -> Option<usize> {
        match self.value(id)? {
            Value::Index(index) => Some(index),
            _ => None,
        }
    }

    pub fn key(&self, id: Id) -> Option<Chord> {
        match self.value(id)? {
            Value::Key(chord) => chord,
            _ => None,
        }
    }

    pub fn number(&self, id: Id) -> i32 {
        if let Some(Value::Number(number)) = self.value(id) {
            number
        } else {
            0
        }
    }

    fn set(&mut self, id: Id, value: Value) {
        let mut changed = false;
        for node in self
            .nodes
            .iter_mut()
            .filter(|node| node.part.id == Some(id))
        {
            match (&mut node.part.kind, &value) {
                (Kind::Control(control), _) if control.value().as_ref() != Some(&value) => {
                    control.set(value.clone());
                    changed = true;
                }
                (Kind::MenuEntry(entry), Value::On(is_on)) => entry.is_ticked = *is_on,
                _ => {}
            }
        }
        if changed {
            layout::measure(&mut self.nodes, &self.theme);
            self.arrange();
        }
    }

    /// Of a label, text, read-out, button or text field.
    pub fn set_text(&mut self, id: Id, text: &str) {
        self.set(id, Value::Text(text.to_owned()));
    }

    /// Of a toggle, or the tick of a menu item.
    pub fn set_on(&mut self, id: Id, is_on: bool) {
        self.set(id, Value::On(is_on));
    }

    /// Of a choice, a set of tabs or a list.
    pub fn set_selected(&mut self, id: Id, index: usize) {
        self.set(id, Value::Index(index));
    }

    /// A slider's value moves if it must, to stay within the range.
    pub fn set_range(&mut self, id: Id, range: RangeInclusive<i32>) {
        self.set(id, Value::Range(range));
    }

    pub fn set_number(&mut self, id: Id, number: i32) {
        self.set(id, Value::Number(number));
    }

    pub fn set_key(&mut self, id: Id, chord: Option<Chord>) {
        self.set(id, Value::Key(chord));
    }

    pub fn set_columns(&mut self, id: Id, columns: Vec<Column>) {
        self.set(id, Value::Columns(columns));
    }

    pub fn set_rows(&mut self, id: Id, rows: Vec<Vec<String>>) {
        self.set(id, Value::Rows(rows));
    }

    pub fn set_enabled(&mut self, id: Id, is_enabled: bool) {
        let mut changed = false;
        for node in self
            .nodes
            .iter_mut()
            .filter(|node| node.part.id == Some(id))
        {
            changed |= std::mem::replace(&mut node.part.is_enabled, is_enabled) != is_enabled;
        }
        if changed {
            self.arrange();
        }
    }

    /// Gives a widget the keyboard, if it can take it. A text field's text is then selected.
    pub fn focus_on(&mut self, id: Id) {
        if let Some(index) = self.find(id).filter(|&index| self.can_focus(index)) {
            self.set_focus(None);
            self.set_focus(Some(index));
        }
    }

    pub fn drop_focus(&mut self) {
        self.set_focus(None);
    }

    pub fn focused(&self) -> Option<Id> {
        self.nodes[self.focus?].part.id
    }

    /// Whether a widget has the focus or a menu is open.
    pub fn has_keyboard(&self) -> bool {
        self.focus.is_some() || self.popup.is_some()
    }

    /// True while a menu or a drop-down list is open.
    pub fn has_popup(&self) -> bool {
        self.popup.is_some()
    }

    pub(super) fn is_enabled(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        node.part.is_enabled && node.parent.is_none_or(|parent| self.is_enabled(parent))
    }

    pub fn draw(&self, scene: &mut Scene) {
        // The chosen tab lies over the edge of its page, so frames go first.
        for node in &self.nodes {
            if let (Kind::Container(arrangement), Some(area)) = (&node.part.kind, node.area) {
                arrangement.draw(scene, area, &self.theme);
            }
        }
        for index in 0..self.nodes.len() {
            self.draw_control(scene, index);
        }
        if let Some(popup) = &self.popup {
            popup.draw(scene, &self.theme);
        }
    }

    fn draw_control(&self, scene: &mut Scene, index: usize) {
        let node = &self.nodes[index];
        let Some((control, area)) = node.control().zip(node.area) else {
            return;
        };
        let is_down = self
            .grab
            .is_some_and(|grab| grab.node == index && grab.is_inside)
            || self
                .popup
                .as_ref()
                .is_some_and(|popup| popup.owner == index);
        let context = Context {
            theme: &self.theme,
            area,
            has_focus: self.focus == Some(index),
            is_down,
        };
        let is_enabled = self.is_enabled(index);
        let is_faded = !is_enabled || self.labels_disabled_control(index);
        let faded = is_faded.then(|| self.theme.faded());
        let theme = faded.as_ref().unwrap_or(&self.theme);
        control.draw(scene, Context { theme, ..context });
        if !is_enabled && control.focus() != Focus::Never {
            self.theme.ghost(scene, area);
        }
    }

    /// Whether this is the label of a disabled control in a set of fields.
    fn labels_disabled_control(&self, index: usize) -> bool {
        self.nodes[index].part.is_label && !self.is_enabled(index + 1)
    }
}

impl<Id: Copy + PartialEq> Dialog for Form<Id> {
    fn title(&self) -> &str {
        &self.title
    }

    fn size(&self) -> Size {
        self.window
    }

    fn draw(&self, scene: &mut Scene) {
        self.theme.dialog_ground(scene);
        Self::draw(self, scene);
    }
}
