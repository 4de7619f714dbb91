//! The table of commands.

use super::rules::Side;
use super::settings::amiga;
use crate::host::ZoomChange;
use crate::host::midend::{Command, CommandTable, Entry, KeySetting};
use crate::settings::{Setting, takes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    Shift(Side),
    Turn(Side),
    PullDown,
    Drop,
    Hold,
    Statistic,
    Options,
}

const fn keys(name: &'static str, default: &'static str, help: &'static str) -> KeySetting {
    let setting = Setting::keys(name, default, help).essential();
    setting.syntax(amiga::parse_keys, amiga::EXPECTED_KEYS)
}

/// With Alt, a button's letter presses it even if that letter is bound to a move.
pub static COMMANDS: CommandTable<Own> = CommandTable {
    entries: &[
        Entry::game_move(
            Own::Shift(Side::Left),
            keys("moveLeft", "Left", "Move left.")
                .aliases(&["MOVELEFT"])
                .options(&[takes("-moveleft", "KEY")]),
        ),
        Entry::game_move(
            Own::Shift(Side::Right),
            keys("moveRight", "Right", "Move right.")
                .aliases(&["MOVERIGHT"])
                .options(&[takes("-moveright", "KEY")]),
        ),
        Entry::game_move(
            Own::Turn(Side::Right),
            keys("rotateRight", "Up", "Turn clockwise.")
                .aliases(&["ROTATERIGHT"])
                .options(&[takes("-rotateright", "KEY")]),
        ),
        Entry::game_move(
            Own::Turn(Side::Left),
            keys("rotateLeft", "Down", "Turn anticlockwise.")
                .aliases(&["ROTATELEFT"])
                .options(&[takes("-rotateleft", "KEY")]),
        ),
        Entry::game_move(
            Own::PullDown,
            keys("moveDown", "space", "Pull down, while held.")
                .aliases(&["MOVEDOWN"])
                .options(&[takes("-movedown", "KEY")]),
        ),
        Entry::game_move(
            Own::Drop,
            keys("moveDownQuick", "Return", "Drop.")
                .aliases(&["MOVEDOWNQUICK"])
                .options(&[takes("-movedownquick", "KEY")]),
        ),
        Entry::game_move(
            Own::Hold,
            keys("hold", "c", "Hold, in a modern game.").options(&[takes("-hold", "KEY")]),
        ),
        Entry::pause("p,Pause").spare("Alt+p"),
        Entry::new(
            Command::Own(Own::Statistic),
            Setting::keys("statisticKey", "s", "Statistic, while paused."),
        )
        .spare("Alt+s"),
        Entry::new(
            Command::Own(Own::Options),
            Setting::keys("optionsKey", "o", "Options."),
        )
        .spare("Alt+o"),
        Entry::new_game("n").spare("Alt+n"),
        Entry::scores("h").spare("Alt+h"),
        Entry::key_page(),
        Entry::key_help(),
        Entry::full_screen(),
        Entry::zoom(ZoomChange::In),
        Entry::zoom(ZoomChange::Out),
        Entry::zoom(ZoomChange::Reset),
        Entry::quit("Escape").spare("Ctrl+q"),
    ],
    menus: &[],
    gestures: &[],
};
