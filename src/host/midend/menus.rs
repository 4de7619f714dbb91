//! The menu bar, made from the table of commands.

use super::commands::Command;
use super::keymap::Keymap;
use crate::base::Message;
use crate::ui::{self, Form, Theme};

pub type Menus<Own> = Form<Command<Own>>;

/// `None` for a game that has no menus.
pub fn menu_bar<Own: Copy + PartialEq>(theme: &Theme, keymap: &Keymap<Own>) -> Option<Menus<Own>> {
    let table = keymap.table();
    let menu = |&title: &Message| {
        let mut items = Vec::new();
        for entry in table.entries {
            if let Some(item) = entry.item.filter(|item| item.menu == title) {
                let note = (item.note).map_or_else(|| keymap.cap(entry.command), |note| note());
                items.extend(item.follows_separator.then(ui::separator));
                items.push(ui::item(entry.command, item.caption.text(), &note));
            }
        }
        ui::menu(title.text(), items)
    };
    let bar = ui::menu_bar(table.menus.iter().map(menu));
    (!table.menus.is_empty()).then(|| Form::strip(theme, bar))
}
