//! The table of commands.

use super::rules::Direction;
use super::words;
use crate::base::Message;
use crate::host::midend::{self, Command, CommandTable, Entry};
use crate::host::{VolumeChange, ZoomChange};
use crate::input::{Chord, words as key_words};
use crate::settings::Setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    Steer(Direction),
    Throw,
    Iconize,
    Keyboard,
    Options,
    HowToPlay,
}

pub type Keymap = midend::Keymap<Own>;

pub const THROW: Command<Own> = Command::Own(Own::Throw);
pub const OPTIONS: Command<Own> = Command::Own(Own::Options);
pub const HOW_TO_PLAY: Command<Own> = Command::Own(Own::HowToPlay);

const fn steer(
    way: Direction,
    name: &'static str,
    key: &'static str,
    help: &'static str,
) -> Entry<Own> {
    Entry::game_move(Own::Steer(way), Setting::keys(name, key, help).essential())
}

const fn command(
    command: Command<Own>,
    name: &'static str,
    key: &'static str,
    help: &'static str,
) -> Entry<Own> {
    Entry::new(command, Setting::keys(name, key, help).essential())
}

pub static COMMANDS: CommandTable<Own> = CommandTable {
    entries: &[
        steer(Direction::Up, "up", "apostrophe", "Go up.").spare("Up"),
        steer(Direction::Down, "down", "slash", "Go down.").spare("Down"),
        steer(Direction::Left, "left", "z", "Go left.").spare("Left"),
        steer(Direction::Right, "right", "x", "Go right.").spare("Right"),
        Entry::game_move(
            Own::Throw,
            Setting::keys("throw", "space", "Throw; start, go on or skip.").essential(),
        ),
        command(Command::Pause, "pause", "p", "Pause; next screen."),
        command(Command::Quit, "quit", "q", "Give up when paused; quit.").spare("Ctrl+q"),
        command(
            Command::Own(Own::Iconize),
            "iconize",
            "i",
            "Pause and iconize.",
        ),
        command(
            Command::Own(Own::Keyboard),
            "keyboard",
            "k",
            "Change keys for now, between games.",
        ),
        // The plain letters are spares, so that they never clash with a player's own keys.
        Entry::new(OPTIONS, Setting::keys("optionsKey", "Ctrl+o", "Options.")).spare("o"),
        Entry::new(
            HOW_TO_PLAY,
            Setting::keys("howToPlayKey", "Ctrl+h", "How to play."),
        )
        .spare("h"),
        Entry::new_game("Ctrl+n"),
        Entry::scores("Ctrl+s"),
        Entry::key_page(),
        Entry::key_help(),
        Entry::full_screen(),
        Entry::zoom(ZoomChange::In),
        Entry::zoom(ZoomChange::Out),
        Entry::zoom(ZoomChange::Reset),
        Entry::sound(),
        Entry::volume(VolumeChange::Down),
        Entry::volume(VolumeChange::Up),
    ],
    menus: &[],
    gestures: &[
        (key_words::RETURN, words::RETURN_HELP),
        (key_words::ESCAPE, words::ESCAPE_HELP),
    ],
};

/// The legend of a command's first key that needs no modifier, or else of its first.
pub fn shortest_cap(keymap: &Keymap, command: Command<Own>) -> String {
    let plain = keymap
        .keys(command)
        .find(|&it| it == Chord::plain(it.symbol));
    plain.map_or_else(|| keymap.cap(command), Chord::cap)
}

/// Left, right, up and down.
pub const STEERING: [Command<Own>; 4] = [
    Command::Own(Own::Steer(Direction::Left)),
    Command::Own(Own::Steer(Direction::Right)),
    Command::Own(Own::Steer(Direction::Up)),
    Command::Own(Own::Steer(Direction::Down)),
];

/// Whether all four arrows steer too. They are spare keys, which give way to any other binding.
pub fn arrows_steer(keymap: &Keymap) -> bool {
    let has_spare = |way| keymap.keys(way).count() > keymap.own_keys(way).iter().count();
    STEERING.into_iter().all(has_spare)
}

/// The manual's keys, as its screens list them.
pub const LISTED: [(Command<Own>, Message); 9] = [
    (Command::Own(Own::Steer(Direction::Up)), words::LIST_UP),
    (Command::Own(Own::Steer(Direction::Down)), words::LIST_DOWN),
    (Command::Own(Own::Steer(Direction::Left)), words::LIST_LEFT),
    (
        Command::Own(Own::Steer(Direction::Right)),
        words::LIST_RIGHT,
    ),
    (THROW, words::LIST_THROW),
    (Command::Pause, words::LIST_PAUSE),
    (Command::Quit, words::LIST_QUIT),
    (Command::Own(Own::Iconize), words::LIST_ICONIZE),
    (Command::Own(Own::Keyboard), words::LIST_CHANGE_KEYS),
];
#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mris::settings::TABLE;
    use crate::input::Key;
    use crate::input::syms::{Left, Up};
    use crate::settings::Settings;

    fn keymap(options: &[&str]) -> Keymap {
        Keymap::new(&COMMANDS, &Settings::from_options(&TABLE, options).unwrap())
    }

    #[test]
    fn arrows_steer_unless_they_are_bound_otherwise() {
        let keymap = keymap(&["-xrm", "*throw: Up", "-xrm", "*left: a"]);
        assert_eq!(keymap.command(&Key::of(Left)), Some(LISTED[2].0));
        assert_eq!(keymap.command(&Key::of(Up)), Some(THROW));
    }
}
