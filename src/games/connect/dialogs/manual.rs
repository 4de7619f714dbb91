//! The online help.

use super::Id;
use crate::base::Message;
use crate::games::connect::keys::{self, Keymap};
use crate::games::connect::words;
use crate::host::midend::key_list;
use crate::ui::{self, Form, Theme, Widget};

/// The pages that F1 can open on, by their places among the tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Rules = 0,
    Preferences = 3,
}

const BUTTONS: &[(Message, Message)] = &[
    (words::NEW_GAME, words::ABOUT_NEW_GAME),
    (words::BACK, words::ABOUT_BACK),
    (words::HELP, words::ABOUT_HELP),
    (words::SWAP, words::ABOUT_SWAP),
    (words::ANALYSIS, words::ABOUT_ANALYSIS),
];
const MORE: &[(Message, Message)] = &[
    (words::FORWARD, words::ABOUT_FORWARD),
    (words::REVIEW, words::ABOUT_REVIEW),
    (words::POSITION, words::ABOUT_POSITION),
    (words::TWO_DISPLAYS, words::ABOUT_TWO_DISPLAYS),
];
const PREFERENCES: &[(Message, Message)] = &[
    (words::BEGINNER, words::ABOUT_BEGINNER),
    (words::DEPTH, words::ABOUT_DEPTH),
    (words::MESSAGES, words::ABOUT_MESSAGES),
    (words::BOARD, words::ABOUT_BOARD),
    (words::SAVE, words::ABOUT_SAVE),
    (words::USE, words::ABOUT_USE),
];

pub fn manual(theme: &Theme, keymap: &Keymap, page: Page) -> Form<Id> {
    let topics = |topics: &[(Message, Message)]| {
        ui::column(topics.iter().map(|&(title, about)| {
            ui::column([ui::heading(&title.plain()), ui::text(about.text())]).gap(2)
        }))
    };
    let pages: [(Message, Widget<Id>); 5] = [
        (words::RULES_TAB, ui::text(words::ABOUT_RULES.text())),
        (words::BUTTONS_TAB, topics(BUTTONS)),
        (words::MORE_TAB, topics(MORE)),
        (words::PREFERENCES, topics(PREFERENCES)),
        (words::KEYS_TAB, key_list(&keys::help(keymap), 2)),
    ];
    let pages = pages.map(|(caption, page)| {
        (
            caption.text().trim_end_matches('.'),
            ui::column([page, ui::spring()]),
        )
    });
    let buttons = ui::buttons([
        ui::button(Id::ChangeKeys, words::CHANGE_KEYS.text()),
        ui::close_button(words::OK.text()),
    ]);
    let content = ui::column([ui::tabs(Id::Pages, pages), buttons]);
    let mut form = Form::dialog(theme, words::MANUAL.text(), content);
    form.set_selected(Id::Pages, page as usize);
    form
}
