//! The launcher's list of keys.

use super::words;
use crate::base::Message;
use crate::games::{self, EDITOR};
use crate::gfx::Size;
use crate::host::midend::{self, KeyHelp, KeyHelpId};
use crate::input::words::{ESCAPE, RETURN, SPACE, TAB};
use crate::ui::{self, Form, Theme};

pub fn form(theme: &Theme, room: Size) -> Form<KeyHelpId> {
    let line = |caps: &[&str], function: Message| KeyHelp::new(&caps.join(", "), function.text());
    let numbers = words::NUMBERS.with("last", games::count()).text();
    let starters = [RETURN, SPACE, midend::words::CLICK].map(Message::text);
    let lines = [
        line(&[words::ARROWS.text(), TAB.text()], words::CHOOSE_A_GAME),
        line(&starters, words::PLAY_IT),
        line(&[&numbers], words::PLAY_THAT_GAME),
        line(&["S"], words::ITS_SCORES),
        KeyHelp::new("E", EDITOR.caption.text()),
        line(&["F11"], words::FULL_SCREEN),
        line(&[ESCAPE.text(), "Q"], words::QUIT),
    ];
    let title = midend::words::KEY_HELP.with("game", super::TITLE).text();
    let button = || ui::buttons([ui::default_button(KeyHelpId::Close, ui::words::OK.text())]);
    midend::key_help_form(theme, &title, &lines, button, room)
}
