//! The dialogs.

mod preferences;

pub use preferences::PreferencesDialog;

use super::words;
use crate::base::Message;
use crate::ui::{self, Form, Theme};

pub fn how_to_play(theme: &Theme) -> Form<()> {
    let paragraphs = [
        words::HELP_ON_ROBOTS,
        words::HELP_ON_HEAPS,
        words::HELP_ON_TELEPORTS,
        words::HELP_ON_WAITING,
        words::HELP_ON_RUNNING,
    ];
    let text = paragraphs.map(Message::text).join("\n\n");
    ui::message(theme, words::HOW_TO_PLAY.text(), &text)
}

pub fn about(theme: &Theme) -> Form<()> {
    let text = words::ABOUT.with("version", env!("CARGO_PKG_VERSION"));
    ui::message(theme, words::ABOUT_TITLE.text(), &text.text())
}

pub fn new_rules(theme: &Theme) -> Form<()> {
    let [title, body, yes, no] = [
        words::NEW_RULES_TITLE,
        words::NEW_RULES,
        words::NEW_GAME,
        words::KEEP_PLAYING,
    ]
    .map(Message::text);
    ui::question(theme, title, body, ((), yes), no)
}
