//! What the buttons and keys of the main window ask for.

use super::words;
use crate::host::KeyHelp;
use crate::input::{Bindings, Key, syms};
use crate::settings::Catalog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves the marker by so many columns, as far as the edge.
    Aim(isize),
    DropAtMarker,
    DropInto(usize),
    NewGame,
    Back,
    Help,
    Swap,
    Preferences,
    Analysis,
    Manual,
    Quit,
}

/// The digits that drop a stone, from the leftmost column on.
const COLUMN_KEYS: &str = "1234567890";

pub fn of_column(column: usize) -> Option<&'static str> {
    COLUMN_KEYS.get(column..=column)
}

pub fn command(key: &Key) -> Option<Command> {
    // By what it types, since the digits of some layouts need Shift, and the keypad's Num Lock.
    let column = key.text.and_then(|digit| COLUMN_KEYS.find(digit));
    let command = match column {
        _ if key.modifiers.control && key.is(syms::q) => Command::Quit,
        Some(column) => Command::DropInto(column),
        None => bindings().function(key)?,
    };
    (!key.repeat || matches!(command, Command::Aim(_))).then_some(command)
}

fn bindings() -> Bindings<Command> {
    Bindings::new([
        (syms::Left, Command::Aim(-1)),
        (syms::KP_Left, Command::Aim(-1)),
        (syms::Right, Command::Aim(1)),
        (syms::KP_Right, Command::Aim(1)),
        (syms::Home, Command::Aim(isize::MIN)),
        (syms::End, Command::Aim(isize::MAX)),
        (syms::Down, Command::DropAtMarker),
        (syms::KP_Down, Command::DropAtMarker),
        (syms::space, Command::DropAtMarker),
        (syms::Return, Command::DropAtMarker),
        (syms::KP_Enter, Command::DropAtMarker),
        (syms::n, Command::NewGame),
        (syms::b, Command::Back),
        (syms::BackSpace, Command::Back),
        (syms::h, Command::Help),
        (syms::s, Command::Swap),
        (syms::p, Command::Preferences),
        (syms::a, Command::Analysis),
        (syms::F1, Command::Manual),
    ])
}

pub fn help(catalog: &Catalog) -> Vec<KeyHelp> {
    let text = |message| catalog.text(message);
    let rows = [
        (text(words::AIM_KEYS), words::AIM),
        (text(words::DROP_KEYS), words::DROP),
        ("1 ... 9, 0", words::DROP_INTO),
        ("N", words::NEW_GAME),
        (text(words::BACK_KEYS), words::BACK),
        ("H", words::HELP),
        ("S", words::SWAP),
        ("P", words::PREFERENCES),
        ("A", words::ANALYSIS),
        ("Tab", words::NEXT_CONTROL),
        ("F1", words::MANUAL),
        ("F11", words::FULL_SCREEN),
        (text(words::QUIT_KEYS), words::QUIT),
    ];
    let row = |(keys, function)| KeyHelp::new(keys, words::plain(text(function)));
    rows.map(row).into()
}
