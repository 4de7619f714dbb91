//! The table of commands, and the screen on which the manual's nine keys are changed.

use super::rules::Direction;
use super::words;
use crate::base::Message;
use crate::host::midend::{self, Command, CommandTable, Entry};
use crate::host::{VolumeChange, ZoomChange};
use crate::input::{Chord, Key, Keys, words as key_words};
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
const THROW_LINE: usize = 4;

/// Asks for each of [`LISTED`] in turn.
#[derive(Clone, Debug)]
pub struct Rebinding {
    /// New keys up to the one asked for, and old ones from there on.
    keys: [Keys; LISTED.len()],
    answered: usize,
    /// The key last offered, and the line that already has it.
    pub clash: Option<(Chord, usize)>,
}

impl Rebinding {
    pub fn new(keymap: &Keymap) -> Self {
        Self {
            keys: LISTED.map(|(command, _)| keymap.own_keys(command)),
            answered: 0,
            clash: None,
        }
    }

    /// The line that is asked for. `None` once each has its key.
    pub fn asking(&self) -> Option<usize> {
        (self.answered < LISTED.len()).then_some(self.answered)
    }

    pub fn throw_keys(&self) -> Keys {
        self.keys[THROW_LINE]
    }

    /// The throw key, which may itself have just changed, keeps the old binding.
    pub fn offer(&mut self, key: &Key) {
        let Some(line) = self.asking() else {
            return;
        };
        let offered = match self.throw_keys().iter().any(|it| key.is(it.symbol)) {
            true => self.keys[line],
            false => Keys::from(key.symbol()),
        };
        let holder = |chord: Chord| {
            let has_it = |keys: &Keys| keys.iter().any(|it| it.is(chord));
            Some((chord, self.keys[..line].iter().position(has_it)?))
        };
        self.clash = offered.iter().find_map(holder);
        if self.clash.is_none() {
            self.keys[line] = offered;
            self.answered += 1;
        }
    }

    pub fn applied_to(&self, mut keymap: Keymap) -> Keymap {
        for ((command, _), keys) in LISTED.into_iter().zip(self.keys) {
            keymap.choose(command, Some(keys));
        }
        keymap
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mris::settings::TABLE;
    use crate::input::Keysym;
    use crate::input::syms::{Left, Return, Up, a, c, d, slash, space};
    use crate::settings::Settings;

    fn keymap(options: &[&str]) -> Keymap {
        Keymap::new(&COMMANDS, &Settings::from_options(&TABLE, options).unwrap())
    }

    fn offered(symbols: &[Keysym]) -> Rebinding {
        let mut rebinding = Rebinding::new(&keymap(&[]));
        for &symbol in symbols {
            rebinding.offer(&Key::of(symbol));
        }
        rebinding
    }

    #[test]
    fn arrows_steer_unless_they_are_bound_otherwise() {
        let keymap = keymap(&["-xrm", "*throw: Up", "-xrm", "*left: a"]);
        assert_eq!(keymap.command(&Key::of(Left)), Some(LISTED[2].0));
        assert_eq!(keymap.command(&Key::of(Up)), Some(THROW));
    }

    #[test]
    fn the_throw_key_keeps_a_binding_and_may_change_half_way() {
        let done = offered(&[c, space, space, d, Return, Return, space, Return, Return]);
        assert_eq!(done.asking(), None);
        let keys = done.keys.map(|keys| keys.to_string());
        assert_eq!(keys.join(" "), "c slash z d Return p space i k");
    }

    #[test]
    fn one_key_cannot_have_two_functions() {
        for second in [slash, space] {
            let waiting = offered(&[slash, second]);
            assert_eq!(waiting.asking(), Some(1));
            assert_eq!(waiting.clash, Some((Chord::plain(slash), 0)));
        }
        assert_eq!(offered(&[slash, slash, a]).asking(), Some(2));
    }
}
