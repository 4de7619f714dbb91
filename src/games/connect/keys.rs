//! The table of commands, with the keys that follow from the language.

use super::words;
use crate::base::Message;
use crate::host::midend::{self, Command, CommandTable, Entry, KeyHelp};
use crate::host::{VolumeChange, ZoomChange};
use crate::input::{Chord, Keys, Keysym, words as key_words};
use crate::settings::{Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    /// Moves the marker by so many columns, as far as the edge.
    Aim(isize),
    DropAtMarker,
    DropInto(usize),
    Back,
    Help,
    Swap,
    Preferences,
    Analysis,
    Forward,
    Review,
    PreviousMistake,
    NextMistake,
    Copy,
    Paste,
    TwoDisplays,
}

pub type Keymap = midend::Keymap<Own>;

/// The controls of the main window. Of two that underline the same letter, the first has it, so
/// a player's catalog keeps its letters when a control is added at the end.
pub const CONTROLS: [(Command<Own>, Message); 11] = [
    (Command::NewGame, words::NEW_GAME),
    (Command::Own(Own::Back), words::BACK),
    (Command::Own(Own::Help), words::HELP),
    (Command::Own(Own::Swap), words::SWAP),
    (Command::Own(Own::Preferences), words::PREFERENCES),
    (Command::Own(Own::Analysis), words::ANALYSIS),
    (Command::Own(Own::Forward), words::FORWARD),
    (Command::Own(Own::Review), words::REVIEW),
    (Command::Own(Own::TwoDisplays), words::TWO_DISPLAYS),
    (Command::Own(Own::Copy), words::COPY),
    (Command::Own(Own::Paste), words::PASTE),
];
const AIMS: [isize; 4] = [-1, 1, isize::MIN, isize::MAX];
/// So many columns have a key of their own.
const KEYED_COLUMNS: usize = 10;

const fn game_move(
    command: Own,
    name: &'static str,
    keys: &'static str,
    help: &'static str,
) -> Entry<Own> {
    Entry::game_move(command, Setting::keys(name, keys, help))
}

const fn control(
    command: Own,
    name: &'static str,
    keys: &'static str,
    help: &'static str,
) -> Entry<Own> {
    Entry::new(Command::Own(command), Setting::keys(name, keys, help))
}

#[rustfmt::skip]
pub static COMMANDS: CommandTable<Own> = CommandTable {
    entries: &[
        game_move(Own::Aim(AIMS[0]), "leftKey", "Left", "Aim one column left.").spare("KP_Left").repeating(),
        game_move(Own::Aim(AIMS[1]), "rightKey", "Right", "Aim one column right.").spare("KP_Right").repeating(),
        game_move(Own::Aim(AIMS[2]), "firstColumnKey", "Home", "Aim at the first column."),
        game_move(Own::Aim(AIMS[3]), "lastColumnKey", "End", "Aim at the last column."),
        game_move(Own::DropAtMarker, "dropKey", "Down,Return", "Drop a stone.").spare("space,KP_Down,KP_Enter"),
        game_move(Own::DropInto(0), "column1Key", "1", "Drop into column 1.").spare("KP_1"),
        game_move(Own::DropInto(1), "column2Key", "2", "Drop into column 2.").spare("KP_2"),
        game_move(Own::DropInto(2), "column3Key", "3", "Drop into column 3.").spare("KP_3"),
        game_move(Own::DropInto(3), "column4Key", "4", "Drop into column 4.").spare("KP_4"),
        game_move(Own::DropInto(4), "column5Key", "5", "Drop into column 5.").spare("KP_5"),
        game_move(Own::DropInto(5), "column6Key", "6", "Drop into column 6.").spare("KP_6"),
        game_move(Own::DropInto(6), "column7Key", "7", "Drop into column 7.").spare("KP_7"),
        game_move(Own::DropInto(7), "column8Key", "8", "Drop into column 8.").spare("KP_8"),
        game_move(Own::DropInto(8), "column9Key", "9", "Drop into column 9.").spare("KP_9"),
        game_move(Own::DropInto(9), "column10Key", "0", "Drop into column 10.").spare("KP_0"),
        Entry::new_game("n"),
        control(Own::Back, "backKey", "b,BackSpace", "Take back a move."),
        control(Own::Help, "hintKey", "h", "Search for your best move."),
        control(Own::Swap, "swapKey", "s", "Swap sides."),
        control(Own::Preferences, "preferencesKey", "p", "Preferences."),
        control(Own::Analysis, "analysisKey", "a", "Show or hide the analysis."),
        Entry::new(Command::Scores, Setting::keys("recentKey", "Ctrl+r", "Recent games.")),
        Entry::key_page(),
        Entry::new(Command::KeyHelp, Setting::keys("helpKey", "F1", "Online help.")),
        Entry::full_screen(),
        Entry::zoom(ZoomChange::In),
        Entry::zoom(ZoomChange::Out),
        Entry::zoom(ZoomChange::Reset),
        Entry::sound(),
        Entry::volume(VolumeChange::Down),
        Entry::volume(VolumeChange::Up),
        Entry::quit("Ctrl+q"),
        // These come last, so that they take no key that a player has given to another command.
        control(Own::Forward, "forwardKey", "f", "Bring back a move that was taken back."),
        control(Own::Review, "reviewKey", "r", "Review the finished game."),
        control(Own::PreviousMistake, "previousMistakeKey", "Prior", "Go to the review's previous mistake."),
        control(Own::NextMistake, "nextMistakeKey", "Next", "Go to the review's next mistake."),
        control(Own::TwoDisplays, "twoDisplaysKey", "t", "Invite or join another user, or leave."),
        control(Own::Copy, "copyKey", "Ctrl+c", "Copy the position."),
        control(Own::Paste, "pasteKey", "Ctrl+v", "Start from a pasted position.").spare("Shift+Insert"),
    ],
    menus: &[],
    gestures: &[],
};

/// The labels that a catalog has, besides those of the [`CONTROLS`].
const LABELS: [(Command<Own>, Message); 15] = [
    (Command::Own(Own::Aim(AIMS[0])), words::AIM_LEFT),
    (Command::Own(Own::Aim(AIMS[1])), words::AIM_RIGHT),
    (Command::Own(Own::Aim(AIMS[2])), words::AIM_FIRST),
    (Command::Own(Own::Aim(AIMS[3])), words::AIM_LAST),
    (Command::Own(Own::PreviousMistake), words::PREVIOUS_MISTAKE),
    (Command::Own(Own::NextMistake), words::NEXT_MISTAKE),
    (Command::Own(Own::DropAtMarker), words::DROP),
    (Command::Scores, midend::words::RECENT_TITLE),
    (Command::KeyPage, midend::words::KEY_PAGE),
    (Command::KeyHelp, words::MANUAL),
    (Command::FullScreen, words::FULL_SCREEN),
    (Command::Zoom(ZoomChange::In), words::ZOOM_IN),
    (Command::Zoom(ZoomChange::Out), words::ZOOM_OUT),
    (Command::Zoom(ZoomChange::Reset), words::ZOOM_RESET),
    (Command::Quit, words::QUIT),
];

/// The letter that a control underlines, unless an earlier control has it.
fn mnemonic(command: Command<Own>) -> Option<char> {
    let place = CONTROLS.iter().position(|it| it.0 == command)?;
    let is_taken = |letter| {
        CONTROLS[..place]
            .iter()
            .any(|it| it.1.mnemonic() == Some(letter))
    };
    CONTROLS[place].1.mnemonic().filter(|&it| !is_taken(it))
}

pub fn caption(command: Command<Own>) -> String {
    let control = CONTROLS.iter().find(|it| it.0 == command);
    let marked = control.map_or("", |it| it.1.text());
    match mnemonic(command) {
        Some(_) => marked.to_owned(),
        None => marked.replacen('_', "", 1),
    }
}

/// The letter that a control underlines works it, and so does its English letter if that is free.
pub fn keymap(settings: &Settings) -> Keymap {
    let mut keymap = Keymap::new(&COMMANDS, settings);
    let letter = |command| mnemonic(command).map(Keysym::from_char);
    let letters = CONTROLS.map(|(command, _)| letter(command).map(Chord::plain));
    for ((command, _), own) in CONTROLS.into_iter().zip(letters) {
        let english = keymap.default_keys(command).iter();
        let free = english.filter(|&key| !letters.contains(&Some(key)));
        keymap.set_default(command, own.into_iter().chain(free).collect::<Keys>());
    }
    for (command, label) in CONTROLS.into_iter().chain(LABELS) {
        keymap.set_label(command, label.plain());
    }
    for column in 0..KEYED_COLUMNS {
        let label = words::DROP_INTO_COLUMN.with("number", column + 1).text();
        keymap.set_label(Command::Own(Own::DropInto(column)), label);
    }
    keymap
}

/// The legend over each column: its number, or the key that the player has given it.
pub fn column_caps(keymap: &Keymap, columns: usize) -> Vec<String> {
    let cap = |column| match Command::Own(Own::DropInto(column)) {
        it if column < KEYED_COLUMNS && !keymap.has_default_keys(it) => keymap.cap(it),
        _ => (column + 1).to_string(),
    };
    (0..columns).map(cap).collect()
}

/// The keys page of the online help. A catalog names the stock keys in its own language.
pub fn help(keymap: &Keymap) -> Vec<KeyHelp> {
    let line = |commands: &[Command<Own>], stock: &str, function: Message| {
        let mut line = KeyHelp::new(stock, function.text());
        if !commands.iter().all(|&it| keymap.has_default_keys(it)) {
            line.caps = match commands {
                [command] => keymap.help_line(*command).caps,
                _ => vec![
                    commands
                        .iter()
                        .map(|&it| keymap.cap(it))
                        .collect::<Vec<_>>()
                        .join(" "),
                ],
            };
        }
        line
    };
    let columns: Vec<_> = (0..KEYED_COLUMNS)
        .map(|it| Command::Own(Own::DropInto(it)))
        .collect();
    let mut lines = vec![
        line(
            &AIMS.map(|it| Command::Own(Own::Aim(it))),
            words::AIM_KEYS.text(),
            words::AIM,
        ),
        line(
            &[Command::Own(Own::DropAtMarker)],
            words::DROP_KEYS.text(),
            words::DROP,
        ),
        line(&columns, "1 ... 9, 0", words::DROP_INTO),
    ];
    lines.extend(CONTROLS.map(|(command, _)| keymap.help_line(command)));
    for cap in lines
        .iter_mut()
        .flat_map(|line| &mut line.caps)
        .filter(|it| *it == key_words::BACKSPACE.text())
    {
        words::BACKSPACE_KEY.text().clone_into(cap);
    }
    lines.push(KeyHelp::new(
        key_words::TAB.text(),
        words::NEXT_CONTROL.text(),
    ));
    let others = [
        Command::Own(Own::PreviousMistake),
        Command::Own(Own::NextMistake),
        Command::Scores,
        Command::KeyPage,
        Command::KeyHelp,
        Command::Sound,
        Command::Volume(VolumeChange::Down),
        Command::Volume(VolumeChange::Up),
        Command::FullScreen,
    ];
    lines.extend(others.map(|command| keymap.help_line(command)));
    lines.extend(ZoomChange::ALL.map(|it| keymap.help_line(Command::Zoom(it))));
    lines.push(line(&[Command::Quit], words::QUIT_KEYS.text(), words::QUIT));
    lines
}
