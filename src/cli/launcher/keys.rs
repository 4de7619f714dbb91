//! What each key does in the launcher. The player cannot change these.

use crate::games;
use crate::host::ZoomChange;
use crate::host::midend::{Command, CommandTable, Entry, Keymap};
use crate::input::{Key, Keysym, syms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Previous,
    Next,
    Up,
    Down,
    PlayChosen,
    /// By the game's place in [`games::ALL`].
    Play(usize),
    Edit,
    Scores,
    KeyHelp,
    FullScreen,
    Zoom(ZoomChange),
    Quit,
}

/// These work with any modifier.
const KEYS: [(Action, &[Keysym]); 10] = [
    (Action::Edit, &[syms::e]),
    (
        Action::PlayChosen,
        &[syms::Return, syms::KP_Enter, syms::space],
    ),
    (Action::Quit, &[syms::Escape, syms::q]),
    (Action::FullScreen, &[syms::F11]),
    (Action::KeyHelp, &[syms::F1]),
    (Action::Scores, &[syms::s]),
    (Action::Previous, &[syms::Left, syms::KP_Left]),
    (Action::Next, &[syms::Right, syms::KP_Right]),
    (Action::Up, &[syms::Up, syms::KP_Up]),
    (Action::Down, &[syms::Down, syms::KP_Down]),
];

/// The keys that the games zoom by.
static ZOOM_KEYS: CommandTable<()> = CommandTable {
    entries: &[
        Entry::zoom(ZoomChange::In),
        Entry::zoom(ZoomChange::Out),
        Entry::zoom(ZoomChange::Reset),
    ],
    menus: &[],
    gestures: &[],
};

impl Action {
    pub fn of(key: &Key) -> Option<Self> {
        let action = zoom(key)
            .or_else(|| numbered_game(key))
            .or_else(|| tab(key));
        let action = action.or_else(|| listed(key))?;
        (!key.repeat || action.repeats()).then_some(action)
    }

    fn repeats(self) -> bool {
        matches!(
            self,
            Self::Previous | Self::Next | Self::Up | Self::Down | Self::Zoom(_)
        )
    }
}

fn zoom(key: &Key) -> Option<Action> {
    match Keymap::with_default_keys(&ZOOM_KEYS).command(key)? {
        Command::Zoom(change) => Some(Action::Zoom(change)),
        _ => None,
    }
}

fn numbered_game(key: &Key) -> Option<Action> {
    // With Num Lock off the keypad is arrows, and types nothing.
    let index = (key.text.and(key.digit())? as usize).checked_sub(1)?;
    (index < games::count()).then_some(Action::Play(index))
}

fn tab(key: &Key) -> Option<Action> {
    if key.is(syms::ISO_Left_Tab) || (key.is(syms::Tab) && key.modifiers.shift) {
        return Some(Action::Previous);
    }
    key.is(syms::Tab).then_some(Action::Next)
}

fn listed(key: &Key) -> Option<Action> {
    let mut rows = KEYS.into_iter();
    let (action, _) = rows.find(|(_, symbols)| symbols.iter().any(|&it| key.is(it)))?;
    Some(action)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn action(symbol: Keysym, change: impl FnOnce(&mut Key)) -> Option<Action> {
        let mut key = Key::of(symbol);
        change(&mut key);
        Action::of(&key)
    }

    #[test]
    fn a_held_key_moves_the_choice_and_starts_nothing() {
        let held = |symbol| action(symbol, |key| key.repeat = true);
        assert_eq!(held(syms::Left), Some(Action::Previous));
        let once = [syms::Return, syms::_1, syms::e, syms::s, syms::q];
        assert_eq!(once.map(held), [None; 5]);
    }

    #[test]
    fn a_keypad_digit_is_a_game_only_with_num_lock() {
        let two = |text| {
            action(syms::KP_Down, |key| {
                key.names.push(syms::KP_2);
                key.text = text;
            })
        };
        assert_eq!(two(Some('2')), Some(Action::Play(1)));
        assert_eq!(two(None), Some(Action::Down));
    }

    #[test]
    fn only_tab_and_the_zoom_keys_heed_a_modifier() {
        let with_control = |symbol| action(symbol, |key| key.modifiers.control = true);
        assert_eq!(with_control(syms::q), Some(Action::Quit));
        assert_eq!(
            with_control(syms::_0),
            Some(Action::Zoom(ZoomChange::Reset))
        );
        assert_eq!(action(syms::_0, |_| {}), None);
        let tab = |shift| action(syms::Tab, |key| key.modifiers.shift = shift);
        assert_eq!(tab(false), Some(Action::Next));
        assert_eq!(tab(true), Some(Action::Previous));
    }
}
