//! The sets of keys for the twelve moves: the manual's three, or the player's own.

use super::keys::{CONTROLS, Keymap, command};
use crate::input::{Keysym, key_name, keysym_named, syms};
use crate::settings::Value;

/// A different key for each of the [`CONTROLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySet(pub [Keysym; CONTROLS.len()]);

impl KeySet {
    #[rustfmt::skip]
    pub const STANDARD: Self = Self([
        syms::y, syms::k, syms::u,
        syms::h, syms::period, syms::l,
        syms::b, syms::j, syms::n,
        syms::t, syms::r, syms::w,
    ]);
    #[rustfmt::skip]
    pub const STAR: Self = Self([
        syms::q, syms::w, syms::e,
        syms::a, syms::s, syms::d,
        syms::z, syms::x, syms::c,
        syms::t, syms::r, syms::Return,
    ]);
    #[rustfmt::skip]
    pub const KEYPAD: Self = Self([
        syms::KP_7, syms::KP_8, syms::KP_9,
        syms::KP_4, syms::KP_5, syms::KP_6,
        syms::KP_1, syms::KP_2, syms::KP_3,
        syms::KP_Add, syms::KP_Subtract, syms::KP_Enter,
    ]);
    const NAMED: [(&str, Self); 4] = [
        ("standard", Self::STANDARD),
        ("set1", Self::STAR),
        ("set2", Self::KEYPAD),
        ("keypad", Self::KEYPAD),
    ];

    /// Gives every move its key from this set alone.
    pub fn apply_to(self, keymap: &mut Keymap) {
        for (control, symbol) in self.0.into_iter().enumerate() {
            keymap.set_default(command(control), symbol.into());
            keymap.choose(command(control), None);
        }
    }
}

impl Value for KeySet {
    fn expected() -> String {
        "standard, set1, set2, or the names of twelve different keys".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_named = |(name, _): &&(&str, Self)| name.eq_ignore_ascii_case(&words.concat());
        if let Some((_, map)) = Self::NAMED.iter().find(is_named) {
            return Some(*map);
        }
        let keys: Vec<Keysym> = words.into_iter().map(parse_key).collect::<Option<_>>()?;
        let all_differ = (0..keys.len()).all(|index| !keys[..index].contains(&keys[index]));
        keys.try_into().ok().filter(|_| all_differ).map(Self)
    }

    fn show(&self) -> String {
        match Self::NAMED.iter().find(|(_, map)| map == self) {
            Some((name, _)) => (*name).to_owned(),
            None => self.0.map(key_name).join(" "),
        }
    }
}

/// A keysym's name, or the character itself. A modifier would fire whenever it was held.
fn parse_key(word: &str) -> Option<Keysym> {
    let symbol = keysym_named(word)?;
    (!symbol.is_modifier()).then(|| symbol.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_repetitive_or_misspelt_list_is_refused() {
        let map = KeySet::parse("a b c d e f g h i j k ,").unwrap();
        assert_eq!(KeySet::parse(&map.show()), Some(map));
        for last in ["", "A", "wat", "l m", "Shift_L"] {
            assert_eq!(
                KeySet::parse(&format!("a b c d e f g h i j k {last}")),
                None
            );
        }
    }
}
