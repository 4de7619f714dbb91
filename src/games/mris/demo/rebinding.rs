//! Changing the manual's nine keys, one question at a time.

use crate::games::mris::keys::{Keymap, LISTED};
use crate::input::{Chord, Key, Keys};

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
    use crate::games::mris::keys::COMMANDS;
    use crate::games::mris::settings::TABLE;
    use crate::input::Keysym;
    use crate::input::syms::{Return, a, c, d, slash, space};
    use crate::settings::Settings;

    fn offered(symbols: &[Keysym]) -> Rebinding {
        let settings = Settings::from_options(&TABLE, &[]).unwrap();
        let mut rebinding = Rebinding::new(&Keymap::new(&COMMANDS, &settings));
        for &symbol in symbols {
            rebinding.offer(&Key::of(symbol));
        }
        rebinding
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
