//! The window that invites another user, and lists the invitations that wait.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::Id;
use crate::games::connect::remote::invitations::Namespace;
use crate::games::connect::remote::{Account, Role};
use crate::games::connect::words;
use crate::host::Waker;
use crate::input::{Input, syms};
use crate::ui::{self, Column, Event, Form, Theme};

const LOOK_AGAIN: Duration = Duration::from_secs(1);
const MAX_LOGIN_LETTERS: usize = 32;
const ROWS_SHOWN: usize = 3;

pub enum Choice {
    Cancel,
    Meet(Account, Role),
}

pub struct TwoDisplays {
    pub form: Form<Id>,
    hosts: Vec<Account>,
    /// From a thread, since the user database may be slow. It ends when this is dropped.
    lists: Receiver<Vec<Account>>,
}

impl TwoDisplays {
    pub fn new(theme: &Theme, waker: Waker) -> Self {
        let login = ui::text_field(Id::Login, "", MAX_LOGIN_LETTERS);
        let list = ui::list([Column::left("")], Vec::new(), ROWS_SHOWN);
        let content = ui::column([
            ui::text(words::ABOUT_INVITING.text()),
            ui::row([
                ui::fields([(words::LOGIN.text(), login)]).stretch(),
                ui::default_button(Id::Invite, words::INVITE.text()).enabled(false),
            ]),
            ui::hint("").id(Id::Fault),
            ui::heading(words::INVITATIONS.text()),
            list.selectable(Id::Invitations),
            ui::buttons([
                ui::button(Id::Join, words::JOIN.text()).enabled(false),
                ui::close_button(words::CANCEL.text()),
            ]),
        ]);
        let (namespace, (sender, lists)) = (Namespace::new(), mpsc::sync_channel(1));
        // If the thread or the listing fails, the list stays empty. Inviting reports its own
        // errors.
        let _ = std::thread::Builder::new().spawn(move || {
            let hosts = || Vec::from_iter(namespace.hosts().unwrap_or_default());
            while sender.send(hosts()).is_ok() {
                waker.wake();
                std::thread::sleep(LOOK_AGAIN);
            }
        });
        Self {
            form: Form::dialog(theme, &words::TWO_DISPLAYS.plain(), content),
            hosts: Vec::new(),
            lists,
        }
    }

    /// Shows the latest list, and keeps the selection on its host.
    pub fn refresh(&mut self) {
        let Some(hosts) = self.lists.try_iter().last().filter(|it| *it != self.hosts) else {
            return;
        };
        let selected = hosts.iter().position(|it| Some(it) == self.selected_host());
        let rows = hosts.iter().map(|it| vec![it.login.clone()]).collect();
        self.form.set_rows(Id::Invitations, rows);
        if !hosts.is_empty() {
            (self.form).set_selected(Id::Invitations, selected.unwrap_or(0));
        }
        self.form.set_enabled(Id::Join, !hosts.is_empty());
        self.hosts = hosts;
    }

    fn selected_host(&self) -> Option<&Account> {
        self.hosts.get(self.form.row(Id::Invitations)?)
    }

    pub fn input(&mut self, input: &Input) -> Option<Choice> {
        let (event, login) = (self.form.input(input), self.form.text(Id::Login));
        let is_return = matches!(input, Input::KeyDown(key) if key.is(syms::Return));
        let event = match event {
            // With nobody to invite, Return takes up the selected invitation.
            None | Some(Event::Handled) if is_return && login.is_empty() => {
                Event::Pressed(Id::Join)
            }
            event => event?,
        };
        match event {
            Event::Closed => return Some(Choice::Cancel),
            Event::Pressed(Id::Invite) => match Account::named(&login) {
                Some(guest) => return Some(Choice::Meet(guest, Role::Host)),
                None => {
                    let fault = words::NO_SUCH_USER.with("login", login.trim()).text();
                    self.form.set_text(Id::Fault, &fault);
                }
            },
            Event::Pressed(_) => {
                return Some(Choice::Meet(self.selected_host()?.clone(), Role::Guest));
            }
            Event::Changed(_) => {
                self.form.set_enabled(Id::Invite, !login.trim().is_empty());
                self.form.set_text(Id::Fault, "");
            }
            Event::Handled => {}
        }
        None
    }
}
