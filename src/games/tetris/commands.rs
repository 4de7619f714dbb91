//! The table of commands.

use super::rules::{Action, Side, Style};
use super::settings::amiga;
use crate::host::midend::{Command, CommandTable, Entry, KeySetting, Keymap};
use crate::host::{VolumeChange, ZoomChange};
use crate::settings::{Origin, Setting, Settings, takes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    Shift(Side),
    /// A move of the original or a modern game.
    Classic(Action),
    /// The same move in marathon, sprint and ultra, where it has other keys.
    Guideline(Action),
    Restart,
    Statistic,
    Options,
}

impl Own {
    /// The command for a move under these rules.
    pub fn of(action: Action, style: Style) -> Self {
        match action {
            Action::Shift(side) => Self::Shift(side),
            _ if style.is_guideline() => Self::Guideline(action),
            _ => Self::Classic(action),
        }
    }
}

/// The keys for these rules. A key that the command line gives to a classic move serves the modes
/// too, unless they have been given their own.
pub fn keymap(settings: &Settings, style: Style) -> Keymap<Own> {
    let mut keymap = Keymap::new(&COMMANDS, settings);
    let [left, right] = [Side::Left, Side::Right].map(Action::Turn);
    for action in [left, right, Action::PullDown, Action::Drop, Action::Hold] {
        let commands = [Own::Classic(action), Own::Guideline(action)].map(Command::Own);
        if let [Some(classic), Some(own)] = commands.map(|it| COMMANDS.setting(it))
            && settings.is_on_command_line(classic)
            && settings.origin(own) == Origin::Default
        {
            keymap.choose(commands[1], settings.get(classic));
        }
    }
    for_style(&keymap, style)
}

pub fn for_style(keymap: &Keymap<Own>, style: Style) -> Keymap<Own> {
    let mut keymap = keymap.clone();
    keymap.use_only(|command| match command {
        Command::Own(Own::Classic(_)) => !style.is_guideline(),
        Command::Own(Own::Guideline(_) | Own::Restart) => style.is_guideline(),
        _ => true,
    });
    keymap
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
            Own::Classic(Action::Turn(Side::Right)),
            keys("rotateRight", "Up", "Turn clockwise.")
                .aliases(&["ROTATERIGHT"])
                .options(&[takes("-rotateright", "KEY")]),
        ),
        Entry::game_move(
            Own::Classic(Action::Turn(Side::Left)),
            keys("rotateLeft", "Down", "Turn anticlockwise.")
                .aliases(&["ROTATELEFT"])
                .options(&[takes("-rotateleft", "KEY")]),
        ),
        Entry::game_move(
            Own::Classic(Action::PullDown),
            keys("moveDown", "space", "Pull down, while held.")
                .aliases(&["MOVEDOWN"])
                .options(&[takes("-movedown", "KEY")]),
        ),
        Entry::game_move(
            Own::Classic(Action::Drop),
            keys("moveDownQuick", "Return", "Drop.")
                .aliases(&["MOVEDOWNQUICK"])
                .options(&[takes("-movedownquick", "KEY")]),
        ),
        Entry::game_move(
            Own::Classic(Action::Hold),
            keys("hold", "c", "Hold, in a modern game.").options(&[takes("-hold", "KEY")]),
        ),
        Entry::game_move(
            Own::Guideline(Action::Turn(Side::Right)),
            keys("turnRightKey", "Up,x", "Turn clockwise, in the modes.").apart(),
        ),
        Entry::game_move(
            Own::Guideline(Action::Turn(Side::Left)),
            keys(
                "turnLeftKey",
                "z,Control_L,Control_R",
                "Turn anticlockwise, in the modes.",
            )
            .apart(),
        ),
        Entry::game_move(
            Own::Guideline(Action::PullDown),
            keys("softDropKey", "Down", "Soft drop, in the modes.").apart(),
        ),
        Entry::game_move(
            Own::Guideline(Action::Drop),
            keys("hardDropKey", "space", "Hard drop, in the modes.").apart(),
        ),
        Entry::game_move(
            Own::Guideline(Action::Hold),
            keys("holdKey", "c,Shift_L,Shift_R", "Hold, in the modes.").apart(),
        ),
        Entry::new(
            Command::Own(Own::Restart),
            keys("restartKey", "r", "Start again, in the modes.").apart(),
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
        Entry::sound(),
        Entry::volume(VolumeChange::Down),
        Entry::volume(VolumeChange::Up),
        Entry::quit("Escape").spare("Ctrl+q"),
    ],
    menus: &[],
    gestures: &[],
};
