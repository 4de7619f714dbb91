//! What the buttons and keys of the main window ask for.

use super::words;
use crate::host::KeyHelp;
use crate::input::{Bindings, Key, Keysym, syms};
use crate::settings::{Catalog, Message};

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

/// The controls of the main window: the buttons, then the tick.
const CONTROLS: [(Command, Message); 6] = [
    (Command::NewGame, words::NEW_GAME),
    (Command::Back, words::BACK),
    (Command::Help, words::HELP),
    (Command::Swap, words::SWAP),
    (Command::Preferences, words::PREFERENCES),
    (Command::Analysis, words::ANALYSIS),
];

/// The digits that drop a stone, from the leftmost column on.
const COLUMN_KEYS: &str = "1234567890";

pub fn of_column(column: usize) -> Option<&'static str> {
    COLUMN_KEYS.get(column..=column)
}

pub fn command(key: &Key, catalog: &Catalog) -> Option<Command> {
    // By what it types, since the digits of some layouts need Shift, and the keypad's Num Lock.
    let column = key.text.and_then(|digit| COLUMN_KEYS.find(digit));
    let command = match column {
        // Ctrl+S, from habit, must not give the game away.
        _ if key.modifiers.control => key.is(syms::q).then_some(Command::Quit)?,
        Some(column) => Command::DropInto(column),
        None => lettered(key, catalog).or_else(|| bindings().function(key))?,
    };
    (!key.repeat || matches!(command, Command::Aim(_))).then_some(command)
}

/// The letter that a control underlines works it, and so does its English letter if that is free.
fn lettered(key: &Key, catalog: &Catalog) -> Option<Command> {
    let own = CONTROLS.map(|(command, caption)| (command, catalog.text(caption)));
    let english = CONTROLS.map(|(command, caption)| (command, caption.english));
    let is_pressed = |letter| key.text == Some(letter) || key.is(Keysym::from_char(letter));
    let mut captions = own.into_iter().chain(english);
    let (command, _) = captions.find(|(_, it)| words::mnemonic(it).is_some_and(is_pressed))?;
    Some(command)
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
        (syms::BackSpace, Command::Back),
        (syms::F1, Command::Manual),
    ])
}

pub fn help(catalog: &Catalog) -> Vec<KeyHelp> {
    let text = |message| catalog.text(message);
    let row = |(keys, function): (&str, Message)| KeyHelp::new(keys, words::plain(text(function)));
    let controls = CONTROLS.map(|(command, caption)| {
        let letter = words::mnemonic(text(caption)).or(words::mnemonic(caption.english));
        let mut keys = Vec::from_iter(letter.map(|it| it.to_uppercase().to_string()));
        keys.extend((command == Command::Back).then(|| text(words::BACKSPACE_KEY).to_owned()));
        row((&keys.join(", "), caption))
    });
    let play = [
        (text(words::AIM_KEYS), words::AIM),
        (text(words::DROP_KEYS), words::DROP),
        ("1 ... 9, 0", words::DROP_INTO),
    ];
    let window = [
        ("Tab", words::NEXT_CONTROL),
        ("F1", words::MANUAL),
        ("F11", words::FULL_SCREEN),
        (text(words::QUIT_KEYS), words::QUIT),
    ];
    let rows = play.map(row).into_iter().chain(controls);
    rows.chain(window.map(row)).collect()
}
