//! What keys and the pointer do to a form.

use super::controls::{Context, Control, Focus, Reply, Step, Stroke, Value, is_modifier};
use super::form::{Event, Form, Grab, Role};
use super::popup::{Entry, Popup};
use super::widget::Kind;
use crate::gfx::Point;
use crate::input::{Button, Input, Key, Scroll, syms};

impl<Id: Copy + PartialEq> Form<Id> {
    /// `None` if the input was not for this form.
    pub fn input(&mut self, input: &Input) -> Option<Event<Id>> {
        match input {
            Input::CloseDialog => (self.role != Role::Strip).then_some(Event::Closed),
            Input::FocusLost | Input::Hidden => {
                (self.grab, self.popup) = (None, None);
                None
            }
            _ if self.popup.is_some() => self.popup_input(input),
            _ if self.begin_paste(input) => Some(Event::Handled),
            Input::Paste(text) if std::mem::take(&mut self.awaits_paste) => {
                self.offer(self.focus?, |control, _| control.paste(text))
            }
            Input::KeyDown(key) => self.key_down(key),
            Input::KeyUp(key) => self.offer(self.focus?, |control, _| control.key_up(key)),
            Input::ButtonDown(click) if click.button == Button::Left => self.press(click.at),
            // Any button on the game's own part of a window gives it the keys back.
            Input::ButtonDown(click)
                if self.role == Role::Strip && self.control_at(click.at).is_none() =>
            {
                self.set_focus(None);
                None
            }
            Input::Motion(at) => self.stroke(Stroke::Drag, *at),
            Input::ButtonUp(click) if click.button == Button::Left => {
                self.stroke(Stroke::Release, click.at)
            }
            Input::Scroll(scroll, at) => {
                let index = self.control_at(*at)?;
                self.offer(index, |control, _| control.scroll(notches(*scroll)))
            }
            _ => None,
        }
    }

    /// Whether the input asks to paste into a text field. A click also says where.
    fn begin_paste(&mut self, input: &Input) -> bool {
        let (target, at) = match input {
            _ if input.selection_to_paste().is_none() => return false,
            Input::ButtonDown(click) => (self.control_at(click.at), Some(click.at)),
            _ => (self.focus, None),
        };
        let control = target.and_then(|index| self.nodes[index].control());
        let is_field = control.is_some_and(Control::takes_text);
        if let Some(at) = at.filter(|_| is_field) {
            self.press(at);
            self.stroke(Stroke::Release, at);
        }
        self.awaits_paste = is_field;
        is_field
    }

    fn is_usable(&self, index: usize) -> bool {
        self.nodes[index].area.is_some() && self.is_enabled(index)
    }

    pub(super) fn can_focus(&self, index: usize) -> bool {
        self.nodes[index].focus() != Focus::Never && self.is_usable(index)
    }

    pub(super) fn set_focus(&mut self, focus: Option<usize>) {
        if focus != self.focus {
            self.awaits_paste = false;
            for index in [std::mem::replace(&mut self.focus, focus), focus]
                .into_iter()
                .flatten()
            {
                if let Kind::Control(control) = &mut self.nodes[index].part.kind {
                    control.reset();
                }
            }
        }
    }

    /// In a dialog the focus wraps round. In a main window it goes to the game after the last control.
    pub(super) fn move_focus(&mut self, forwards: bool) {
        let mut order: Vec<usize> = (0..self.nodes.len())
            .filter(|&index| self.can_focus(index))
            .collect();
        if !forwards {
            order.reverse();
        }
        let is_beyond = |&&index: &&usize| {
            self.focus.is_none_or(|focus| {
                if forwards {
                    index > focus
                } else {
                    index < focus
                }
            })
        };
        let next = order
            .iter()
            .find(is_beyond)
            .or(order.first().filter(|_| self.role != Role::Strip));
        self.set_focus(next.copied());
    }

    fn control_at(&self, at: Point) -> Option<usize> {
        (0..self.nodes.len()).find(|&index| {
            let is_active =
                self.can_focus(index) || (self.nodes[index].is_menu() && self.is_usable(index));
            is_active && self.nodes[index].area.is_some_and(|area| area.contains(at))
        })
    }

    /// Lets a control act, and carries out its reply.
    fn offer(
        &mut self,
        index: usize,
        act: impl FnOnce(&mut dyn Control, Context) -> Reply,
    ) -> Option<Event<Id>> {
        let node = &mut self.nodes[index];
        let (Kind::Control(control), Some(area)) = (&mut node.part.kind, node.area) else {
            return None;
        };
        let context = Context {
            theme: &self.theme,
            area,
            has_focus: self.focus == Some(index),
            is_down: false,
        };
        let id = node.part.id;
        match act(control.as_mut(), context) {
            Reply::Ignored => return None,
            Reply::Pressed => return Some(id.map_or(Event::Closed, Event::Pressed)),
            Reply::Changed => {
                self.arrange();
                return Some(id.map_or(Event::Handled, Event::Changed));
            }
            Reply::OpenPopup => self.open_popup(index),
            Reply::FocusNext => {
                let next = (index + 1..self.nodes.len())
                    .find(|&next| self.nodes[next].focus() != Focus::Never);
                self.set_focus(next.filter(|&next| self.is_usable(next)).or(self.focus));
            }
            Reply::Handled => {}
        }
        Some(Event::Handled)
    }

    fn press(&mut self, at: Point) -> Option<Event<Id>> {
        let under = self.control_at(at);
        let focus = under.map_or(Focus::Never, |index| self.nodes[index].focus());
        match (self.role, focus) {
            (_, Focus::Needed) | (Role::Dialog | Role::Message, Focus::Optional) => {
                self.set_focus(under)
            }
            (Role::Strip, _) => self.set_focus(None),
            _ => {}
        }
        self.grab = under.map(|node| Grab {
            node,
            is_inside: true,
        });
        self.stroke(Stroke::Press, at)
    }

    fn stroke(&mut self, stroke: Stroke, at: Point) -> Option<Event<Id>> {
        let node = self.grab.take()?.node;
        // The game may have disabled it since the press.
        if !self.is_usable(node) {
            return Some(Event::Handled);
        }
        if stroke != Stroke::Release {
            let is_inside = self.nodes[node].area.is_some_and(|area| area.contains(at));
            self.grab = Some(Grab { node, is_inside });
        }
        self.offer(node, |control, context| control.stroke(stroke, at, context))
            .or(Some(Event::Handled))
    }

    fn key_down(&mut self, key: &Key) -> Option<Event<Id>> {
        if let Some(event) = self
            .focus
            .and_then(|focus| self.offer(focus, |control, _| control.key(key)))
        {
            return Some(event);
        }
        if key.is(syms::Tab) && !key.modifiers.control {
            let had_focus = self.focus.is_some();
            self.move_focus(!key.modifiers.shift);
            return (had_focus || self.focus.is_some()).then_some(Event::Handled);
        }
        // A key that is still held from before must not answer a dialog that it never saw.
        if key.repeat || is_modifier(key) {
            return self.focus.and(Some(Event::Handled));
        }
        if let Some(menu) = self.menus().first().filter(|_| key.is(syms::F10)) {
            self.open_menu_by_key(*menu);
            return Some(Event::Handled);
        }
        let event = self
            .focus
            .and_then(|focus| self.focused_key(focus, key))
            .or_else(|| self.mnemonic(key));
        event.or_else(|| match self.role {
            Role::Strip => None,
            _ if key.is_return() => self.press_default(),
            Role::Dialog => key.is(syms::Escape).then_some(Event::Closed),
            Role::Message => Some(Event::Closed),
        })
    }

    /// The keys that mean the same on every control.
    fn focused_key(&mut self, focus: usize, key: &Key) -> Option<Event<Id>> {
        if key.is(syms::space) {
            return self.offer(focus, |control, _| control.activate());
        }
        match (Step::of(key), self.role) {
            (
                Some(step @ (Step::Down | Step::Right | Step::Up | Step::Left)),
                Role::Dialog | Role::Strip,
            ) => {
                self.move_focus(matches!(step, Step::Down | Step::Right));
            }
            (_, Role::Strip) if key.is(syms::Escape) => self.set_focus(None),
            (_, Role::Strip) if key.is_return() => {
                self.set_focus(None);
                return self.nodes[focus].part.id.map(Event::Pressed);
            }
            _ => return None,
        }
        Some(Event::Handled)
    }

    fn press_default(&mut self) -> Option<Event<Id>> {
        match self.nodes.iter().position(|node| node.part.is_default) {
            Some(index) if self.is_usable(index) => {
                self.offer(index, |control, _| control.activate())
            }
            Some(_) => Some(Event::Handled),
            None => Some(Event::Closed),
        }
    }

    fn mnemonic(&mut self, key: &Key) -> Option<Event<Id>> {
        // Ctrl with a letter is a shortcut, but with Tab or a page key it turns tabs.
        let is_shortcut =
            key.modifiers.control && key.symbol().char().is_some_and(char::is_alphanumeric);
        if is_shortcut || (self.role == Role::Strip && !key.modifiers.alt) {
            return None;
        }
        let usable: Vec<usize> = (0..self.nodes.len())
            .filter(|&index| self.is_usable(index))
            .collect();
        let (index, event) = usable.into_iter().find_map(|index| {
            Some((
                index,
                self.offer(index, |control, _| control.mnemonic(key))?,
            ))
        })?;
        if let Some(popup) = &mut self.popup {
            popup.step(Step::Home);
        } else if self.role != Role::Strip && self.can_focus(index) {
            self.set_focus(Some(index));
        }
        Some(event)
    }

    fn menus(&self) -> Vec<usize> {
        (0..self.nodes.len())
            .filter(|&index| self.nodes[index].is_menu() && self.is_usable(index))
            .collect()
    }

    fn open_popup(&mut self, owner: usize) {
        let node = &self.nodes[owner];
        let item = |&child: &usize| match &self.nodes[child].part.kind {
            Kind::MenuEntry(entry) => Some(Entry {
                is_enabled: self.is_enabled(child),
                ..entry.clone()
            }),
            _ => None,
        };
        let mut entries = node.control().map_or_else(Vec::new, Control::entries);
        entries.extend(node.children.iter().filter_map(item));
        let anchor = node.area.unwrap_or_default();
        let is_empty = entries.is_empty();
        let mut popup = Popup::new(
            owner,
            entries,
            node.is_menu(),
            anchor,
            self.window,
            &self.theme,
        );
        if let Some(Value::Index(selected)) = node.value() {
            popup.highlight(selected);
        }
        (self.popup, self.grab) = ((!is_empty).then_some(popup), None);
    }

    fn open_menu_by_key(&mut self, menu: usize) {
        self.open_popup(menu);
        if let Some(popup) = &mut self.popup {
            popup.step(Step::Home);
        }
    }

    fn popup_input(&mut self, input: &Input) -> Option<Event<Id>> {
        let popup = self.popup.as_mut()?;
        let owner = popup.owner;
        let anchor = self.nodes[owner].area.unwrap_or_default();
        let mut picked = None;
        match input {
            Input::KeyDown(key) => picked = self.popup_key(key),
            Input::ButtonDown(click) if popup.contains(click.at) => popup.press(click.at),
            Input::ButtonDown(click) => {
                self.popup = None;
                self.follow_to_other_menu(owner, click.at);
            }
            // A slight move during the click that opened it picks nothing.
            Input::Motion(at) if !popup.is_armed && anchor.contains(*at) => {}
            Input::Motion(at) if popup.contains(*at) => popup.point(*at),
            Input::Motion(at) => {
                popup.point(*at);
                self.follow_to_other_menu(owner, *at);
            }
            Input::ButtonUp(click) => picked = popup.release(click.at),
            Input::Scroll(scroll, _) => popup.scroll(notches(*scroll)),
            _ => return None,
        }
        Some(
            picked
                .and_then(|entry| self.pick(owner, entry))
                .unwrap_or(Event::Handled),
        )
    }

    fn follow_to_other_menu(&mut self, owner: usize, at: Point) {
        let is_other = |&index: &usize| {
            index != owner && self.nodes[index].is_menu() && self.nodes[owner].is_menu()
        };
        if let Some(menu) = self.control_at(at).filter(is_other) {
            self.open_popup(menu);
        }
    }

    /// The entry that the key picks, if any.
    fn popup_key(&mut self, key: &Key) -> Option<usize> {
        let menus = self.menus();
        let popup = self.popup.as_mut()?;
        match (
            Step::of(key),
            menus.iter().position(|&menu| menu == popup.owner),
        ) {
            (Some(Step::Right), Some(place)) => {
                self.open_menu_by_key(menus[(place + 1) % menus.len()])
            }
            (Some(Step::Left), Some(place)) => {
                self.open_menu_by_key(menus[(place + menus.len() - 1) % menus.len()])
            }
            (Some(step), _) => popup.step(step),
            _ if key.repeat => {}
            _ if key.is_return() || key.is(syms::space) => return popup.highlighted,
            _ if [syms::Escape, syms::F10, syms::Tab]
                .iter()
                .any(|&symbol| key.is(symbol)) =>
            {
                self.popup = None
            }
            _ if key.modifiers.control => {}
            _ => match popup.mnemonic(key) {
                None if key.modifiers.alt => self.open_menu_named(key),
                entry => return entry,
            },
        }
        None
    }

    fn open_menu_named(&mut self, key: &Key) {
        let mut menus = self.menus().into_iter();
        let answers = |menu| self.offer(menu, |title, _| title.mnemonic(key)).is_some();
        if menus.any(answers)
            && let Some(popup) = &mut self.popup
        {
            popup.step(Step::Home);
        }
    }

    fn pick(&mut self, owner: usize, entry: usize) -> Option<Event<Id>> {
        self.popup = None;
        if let Some(&item) = self.nodes[owner].children.get(entry) {
            return self.nodes[item]
                .part
                .id
                .filter(|_| self.is_enabled(item))
                .map(Event::Pressed);
        }
        self.offer(owner, |control, _| {
            let before = control.value();
            control.set(Value::Index(entry));
            if control.value() == before {
                Reply::Handled
            } else {
                Reply::Changed
            }
        })
    }
}

fn notches(scroll: Scroll) -> i32 {
    match scroll {
        Scroll::Up | Scroll::Left => -1,
        Scroll::Down | Scroll::Right => 1,
    }
}
