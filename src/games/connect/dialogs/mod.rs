//! The windows that open over the game.

mod manual;
mod preferences;

pub use manual::Page;

use super::settings::Config;
use super::{PROGRAM, art, words};
use crate::gfx::Sprite;
use crate::input::Input;
use crate::settings::Catalog;
use crate::ui::{self, Event, Form, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    NotAgain,
    Pages,
    /// Seat 0 is player 1.
    Name(usize),
    Mode(usize),
    Beginner,
    Depth,
    Messages,
    Columns,
    Rows,
    Run,
    BeginAnew,
    Save,
    Use,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Welcome,
    Requester,
    Manual,
    /// With the choices that it opened on.
    Preferences(Config),
}

/// How a dialog closed.
pub enum Reply {
    Nothing,
    NoMoreWelcome,
    Chosen(Chosen),
}

pub struct Chosen {
    pub config: Config,
    pub begins_anew: bool,
    pub is_to_be_saved: bool,
}

pub struct Open {
    pub kind: Kind,
    pub form: Form<Id>,
}

impl Open {
    pub fn welcome(theme: &Theme, catalog: &Catalog, run: usize) -> Self {
        let text = ui::text(&catalog.format(words::WELCOME, &[("run", &run)]));
        let picture = ui::column([ui::picture(Sprite::new(&art::icon())), ui::spring()]);
        let title = catalog.text(words::WELCOME_TITLE);
        let tick = ui::toggle(Id::NotAgain, catalog.text(words::NOT_AGAIN), false);
        let body = ui::column([ui::heading(title), text, tick]).gap(12);
        let content = ui::column([ui::row([picture, body]).gap(16), ok_button(catalog)]);
        Self {
            kind: Kind::Welcome,
            form: Form::dialog(theme, title, content),
        }
    }

    pub fn requester(theme: &Theme, catalog: &Catalog, text: &str) -> Self {
        let content = ui::column([ui::text(text), ok_button(catalog)]);
        Self {
            kind: Kind::Requester,
            form: Form::dialog(theme, PROGRAM.title, content),
        }
    }

    /// `None` while it stays open.
    pub fn input(&mut self, input: &Input, catalog: &Catalog) -> Option<Reply> {
        match (self.form.input(input)?, &self.kind) {
            (Event::Closed, _) if self.form.is_on(Id::NotAgain) => Some(Reply::NoMoreWelcome),
            (Event::Closed, _) => Some(Reply::Nothing),
            (event, Kind::Preferences(before)) => {
                preferences::react(&mut self.form, event, before, catalog).map(Reply::Chosen)
            }
            _ => None,
        }
    }
}

fn ok_button(catalog: &Catalog) -> ui::Widget<Id> {
    ui::buttons([ui::close_button(catalog.text(words::OK))])
}
