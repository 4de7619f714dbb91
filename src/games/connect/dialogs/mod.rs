//! The windows that open over the game.

mod manual;
mod preferences;
mod two_displays;

pub use manual::{Page, manual};
pub use preferences::{Chosen, preferences, preferences_event};
pub use two_displays::{Choice, TwoDisplays};

use super::{art, words};
use crate::gfx::Sprite;
use crate::ui::{self, Form, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    NotAgain,
    Pages,
    ChangeKeys,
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
    Login,
    Invite,
    Fault,
    Invitations,
    Join,
}

pub fn welcome(theme: &Theme, run: usize) -> Form<Id> {
    let text = ui::text(&words::WELCOME.with("run", run).text());
    let picture = ui::column([ui::picture(Sprite::new(&art::icon())), ui::spring()]);
    let title = words::WELCOME_TITLE.text();
    let tick = ui::toggle(Id::NotAgain, words::NOT_AGAIN.text(), false);
    let body = ui::column([ui::heading(title), text, tick]).gap(12);
    let buttons = ui::buttons([ui::close_button(words::OK.text())]);
    let content = ui::column([ui::row([picture, body]).gap(16), buttons]);
    Form::dialog(theme, title, content)
}
