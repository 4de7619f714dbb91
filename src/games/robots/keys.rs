//! The table of commands, and the keys that they have.

use super::rules::{Action, Direction};
use super::settings::KEYS;
use super::words;
use crate::base::Message;
use crate::host::midend::{self, Command, CommandTable, Entry};
use crate::host::{VolumeChange, ZoomChange};
use crate::input::{self, Key, Keys, Keysym};
use crate::settings::{Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    Move(Action),
    /// Unlike the Teleport key, this never falls back on a random teleport.
    SafeTeleport,
    /// Goes back to the title.
    ChooseGame,
    EndGame,
    Preferences,
    HowToPlay,
    About,
}

pub type Keymap = midend::Keymap<Own>;

/// Every action that a key can be bound to, in the order of a `KeySet`.
pub const CONTROLS: [(Action, Message); 12] = [
    (Action::Step(Direction::UpLeft), words::UP_LEFT),
    (Action::Step(Direction::Up), words::UP),
    (Action::Step(Direction::UpRight), words::UP_RIGHT),
    (Action::Step(Direction::Left), words::LEFT),
    (Action::Step(Direction::Still), words::STAND_STILL),
    (Action::Step(Direction::Right), words::RIGHT),
    (Action::Step(Direction::DownLeft), words::DOWN_LEFT),
    (Action::Step(Direction::Down), words::DOWN),
    (Action::Step(Direction::DownRight), words::DOWN_RIGHT),
    (Action::Teleport, words::TELEPORT),
    (Action::RandomTeleport, words::RANDOM_TELEPORT),
    (Action::Wait, words::WAIT),
];

/// Its key comes from the `KeySet` unless its own resource gives one.
const fn control(
    index: usize,
    resource: &'static str,
    help: &'static str,
    spare: &'static str,
) -> Entry<Own> {
    let (action, name) = CONTROLS[index];
    let entry = Entry::game_move(Own::Move(action), Setting::keys(resource, "", help));
    entry
        .spare(spare)
        .repeating()
        .in_menu(words::MOVE_MENU, name)
}

pub static COMMANDS: CommandTable<Own> = CommandTable {
    entries: &[
        control(0, "upLeftKey", "Step up and left.", "Home,KP_7"),
        control(1, "upKey", "Step up.", "Up,KP_8"),
        control(2, "upRightKey", "Step up and right.", "Prior,KP_9"),
        control(3, "leftKey", "Step left.", "Left,KP_4"),
        control(4, "stillKey", "Stand still.", "space,KP_5"),
        control(5, "rightKey", "Step right.", "Right,KP_6"),
        control(6, "downLeftKey", "Step down and left.", "End,KP_1"),
        control(7, "downKey", "Step down.", "Down,KP_2"),
        control(8, "downRightKey", "Step down and right.", "Next,KP_3"),
        control(9, "teleportKey", "Teleport.", "KP_Add,Ctrl+KP_0").after_separator(),
        control(
            10,
            "randomTeleportKey",
            "Teleport at random.",
            "KP_Subtract,KP_Multiply,KP_0",
        ),
        control(
            11,
            "waitKey",
            "Wait for the robots.",
            "Return,KP_Enter,Ctrl+KP_5",
        ),
        Entry::new_game("Ctrl+n").in_menu(words::GAME_MENU, words::NEW_GAME_ITEM),
        Entry::new(
            Command::Own(Own::ChooseGame),
            Setting::keys("chooseGameKey", "Ctrl+t", "Choose the game type."),
        )
        .in_menu(words::GAME_MENU, words::GAME_TYPE_ITEM),
        Entry::new(
            Command::Own(Own::EndGame),
            Setting::keys("endGameKey", "Ctrl+e", "End the game."),
        )
        .in_menu(words::GAME_MENU, words::END_GAME_ITEM),
        Entry::undo()
            .in_menu(words::GAME_MENU, words::UNDO_ITEM)
            .after_separator(),
        Entry::redo().in_menu(words::GAME_MENU, words::REDO_ITEM),
        Entry::scores("Ctrl+s")
            .in_menu(words::GAME_MENU, words::SCORES_ITEM)
            .after_separator(),
        Entry::new(
            Command::Own(Own::Preferences),
            Setting::keys("preferencesKey", "Ctrl+p", "Preferences."),
        )
        .in_menu(words::GAME_MENU, words::PREFERENCES_ITEM),
        Entry::full_screen().in_menu(words::GAME_MENU, words::FULL_SCREEN_ITEM),
        Entry::zoom(ZoomChange::In),
        Entry::zoom(ZoomChange::Out),
        Entry::zoom(ZoomChange::Reset),
        Entry::sound(),
        Entry::volume(VolumeChange::Down),
        Entry::volume(VolumeChange::Up),
        Entry::quit("Ctrl+q").in_menu(words::GAME_MENU, words::QUIT_ITEM),
        Entry::keyless(Command::Own(Own::HowToPlay))
            .in_menu(words::HELP_MENU, words::HOW_TO_PLAY_ITEM),
        Entry::key_help().in_menu(words::HELP_MENU, words::KEYS_ITEM),
        Entry::key_page().in_menu(words::HELP_MENU, words::CHANGE_KEYS_ITEM),
        Entry::keyless(Command::Own(Own::About)).in_menu(words::HELP_MENU, words::ABOUT_ITEM),
    ],
    menus: &[words::GAME_MENU, words::MOVE_MENU, words::HELP_MENU],
    gestures: &[
        (words::CLICK, words::CLICK_HELP),
        (input::words::SHIFT, words::SHIFT_HELP),
        (words::MENU_KEY, words::MENU_KEY_HELP),
    ],
};

/// The command of one of the [`CONTROLS`].
pub fn command(control: usize) -> Command<Own> {
    Command::Own(Own::Move(CONTROLS[control].0))
}

pub fn keymap(settings: &Settings) -> Keymap {
    let mut keymap = Keymap::new(&COMMANDS, settings);
    for (control, symbol) in settings.get(&KEYS).0.into_iter().enumerate() {
        keymap.set_default(command(control), symbol.into());
        // An option outranks keys that were chosen one by one in a dialog.
        if settings.is_on_command_line(&KEYS) {
            keymap.keep_only_command_line(command(control), settings);
        }
    }
    keymap
}

/// Shift asks for a run, unless the layout needs it to type the bound symbol, as French does for
/// `.`.
pub fn asks_to_run(key: &Key, bound: Keys) -> bool {
    let is_bound = |name: Keysym| bound.iter().any(|it| it.symbol.to_lowercase() == name);
    let mut shifted_names = key.names.iter().skip(1);
    let needs_shift = !is_bound(key.symbol())
        && key.keypad_digit().is_none()
        && shifted_names.any(|&name| is_bound(name) && name.char() == key.text);
    key.modifiers.shift && !needs_shift
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robots::key_set::KeySet;
    use crate::games::robots::settings::TABLE;
    use crate::input::{keysym_named, syms};
    use crate::settings::Value;

    fn key(names: &[Keysym], text: char, shift: bool) -> Key {
        let mut key = Key::of(names[0]);
        (key.names, key.text, key.modifiers.shift) = (names.to_vec(), Some(text), shift);
        key
    }

    fn action(options: &[&str], symbol: Keysym) -> Option<Action> {
        let keymap = keymap(&Settings::from_options(&TABLE, options).unwrap());
        match keymap.command(&Key::of(symbol))? {
            Command::Own(Own::Move(action)) => Some(action),
            _ => None,
        }
    }

    #[test]
    fn the_three_sets_are_the_manuals() {
        let sets = [
            ("Standard", "Y K U H . L B J N T R W"),
            ("Set 1", "Q W E A S D Z X C T R Return"),
            (
                "Set 2",
                "KP_7 KP_8 KP_9 KP_4 KP_5 KP_6 KP_1 KP_2 KP_3 KP_Add KP_Subtract KP_Enter",
            ),
        ];
        for (name, keys) in sets {
            assert_eq!(KeySet::parse(keys), Some(KeySet::parse(name).unwrap()));
            for (word, (wanted, _)) in keys.split(' ').zip(CONTROLS) {
                assert_eq!(
                    action(&["-keys", name], keysym_named(word).unwrap().to_lowercase()),
                    Some(wanted)
                );
            }
        }
    }

    #[test]
    fn spare_keys_work_unless_they_clash() {
        assert_eq!(
            action(&[], syms::space),
            Some(Action::Step(Direction::Still))
        );
        assert_eq!(action(&[], syms::Return), Some(Action::Wait));
        assert_eq!(
            action(&["-keys", "set2"], syms::KP_Multiply),
            Some(Action::RandomTeleport)
        );
        assert_eq!(
            action(&["-keys", "set1"], syms::w),
            Some(Action::Step(Direction::Up))
        );
        let own = ["-keys", "set1", "-xrm", "*teleportKey: Return,g"];
        assert_eq!(action(&own, syms::Return), Some(Action::Teleport));
        assert_eq!(action(&own, syms::g), Some(Action::Teleport));
        assert_eq!(action(&own, syms::t), None);
    }

    #[test]
    fn shift_runs_but_caps_lock_and_shifted_symbols_do_not() {
        let runs = |key, bound: Keysym| asks_to_run(&key, bound.into());
        assert!(runs(key(&[syms::h], 'H', true), syms::h));
        assert!(runs(
            key(&[syms::KP_Left, syms::KP_4], '4', true),
            syms::KP_4
        ));
        assert!(!runs(key(&[syms::h], 'H', false), syms::h));
        assert!(!runs(
            key(&[syms::semicolon, syms::period], '.', true),
            syms::period
        ));
    }
}
