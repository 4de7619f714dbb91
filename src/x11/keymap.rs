//! The server's keymap: from a key code and modifier state to symbols and text.

use x11rb::protocol::xkb::GetMapReply;
use x11rb::protocol::xproto::GetKeyboardMappingReply;

use crate::input::{Keysym, syms};

const SHIFT: u16 = 1;
const LOCK: u16 = 2;

/// The US layout, by the key code of each row's first key. It names the keys when no layout that
/// is loaded has Latin letters.
const US_ROWS: [(u8, &str); 4] = [
    (10, "1234567890-="),
    (24, "qwertyuiop[]"),
    (38, "asdfghjkl;'`"),
    (51, "\\zxcvbnm,./"),
];

#[derive(Debug, Default)]
pub struct Keymap {
    first_code: u8,
    /// For each key code, one entry for each layout.
    keys: Vec<Vec<Levels>>,
    key_types: Vec<KeyType>,
}

#[derive(Debug)]
struct Levels {
    key_type: usize,
    symbols: Vec<Keysym>,
}

/// An XKB key type: the modifiers that matter, and the level that each combination selects.
#[derive(Debug)]
struct KeyType {
    modifiers: u16,
    levels: Vec<(u16, usize)>,
}

impl Keymap {
    pub fn from_xkb(reply: GetMapReply) -> Self {
        let key_types = reply
            .map
            .types_rtrn
            .unwrap_or_default()
            .into_iter()
            .map(|key_type| {
                let entries = key_type.map.iter().filter(|entry| entry.active);
                KeyType {
                    modifiers: key_type.mods_mask.into(),
                    levels: entries
                        .map(|entry| (entry.mods_mask.into(), entry.level.into()))
                        .collect(),
                }
            });
        let keys = reply
            .map
            .syms_rtrn
            .unwrap_or_default()
            .into_iter()
            .map(|key| {
                let layouts = key
                    .syms
                    .chunks(usize::from(key.width).max(1))
                    .zip(key.kt_index);
                layouts
                    .map(|(symbols, key_type)| Levels::new(key_type.into(), symbols))
                    .collect()
            });
        Self {
            first_code: reply.first_key_sym,
            keys: keys.collect(),
            key_types: key_types.collect(),
        }
    }

    /// For a server without XKB: one layout, and Shift.
    pub fn from_core(first_code: u8, reply: &GetKeyboardMappingReply) -> Self {
        let keys = reply
            .keysyms
            .chunks(usize::from(reply.keysyms_per_keycode).max(1));
        Self {
            first_code,
            keys: keys.map(|symbols| vec![Levels::new(0, symbols)]).collect(),
            key_types: vec![KeyType {
                modifiers: SHIFT,
                levels: vec![(SHIFT, 1)],
            }],
        }
    }

    /// The symbol that the key types.
    pub fn symbol(&self, code: u8, state: u16) -> Option<Keysym> {
        let key = self.levels(code, layout_of(state))?;
        let key_type = self.key_types.get(key.key_type)?;
        let level = key_type
            .levels
            .iter()
            .find(|(held, _)| *held == state & key_type.modifiers)
            .map_or(0, |(_, level)| *level);
        let symbol = key.at(level).or(key.at(0))?;
        Some(if state & LOCK & !key_type.modifiers != 0 {
            symbol.to_uppercase()
        } else {
            symbol
        })
    }

    /// See [`Key::names`](crate::input::Key::names).
    pub fn names(&self, code: u8, state: u16) -> Vec<Keysym> {
        let both_levels = |layout| {
            self.levels(code, layout)
                .into_iter()
                .flat_map(|key| [key.at(0), key.at(1)])
                .flatten()
        };
        let layout = layout_of(state);
        let mut found: Vec<Keysym> = both_levels(layout).collect();
        // With Shift or AltGr held, the symbol that was typed is the one that was meant.
        if let Some(typed) = self
            .symbol(code, state)
            .filter(|typed| !typed.is_keypad() && *typed != syms::ISO_Left_Tab)
        {
            found.insert(0, typed);
        }
        if !self.is_latin(layout) {
            match (0..4).find(|&other| self.is_latin(other)) {
                Some(latin) => found.extend(both_levels(latin)),
                None => found.extend(
                    us_symbol(code).filter(|_| found.iter().any(|symbol| symbol.char().is_some())),
                ),
            }
        }
        let mut names = Vec::new();
        for name in found.into_iter().map(Keysym::to_lowercase) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    fn levels(&self, code: u8, layout: usize) -> Option<&Levels> {
        let layouts = self
            .keys
            .get(usize::from(code.checked_sub(self.first_code)?))?;
        layouts.get(layout.checked_rem(layouts.len())?)
    }

    fn is_latin(&self, layout: usize) -> bool {
        let has = |letter| {
            (0..=u8::MAX).any(|code| {
                self.levels(code, layout)
                    .and_then(|key| key.at(0))
                    .map(Keysym::to_lowercase)
                    == Some(letter)
            })
        };
        has(syms::a) && has(syms::z)
    }
}

impl Levels {
    fn new(key_type: usize, symbols: &[u32]) -> Self {
        Self {
            key_type,
            symbols: symbols.iter().copied().map(Keysym).collect(),
        }
    }

    fn at(&self, level: usize) -> Option<Keysym> {
        self.symbols
            .get(level)
            .copied()
            .filter(|symbol| *symbol != syms::NoSymbol)
    }
}

fn layout_of(state: u16) -> usize {
    usize::from(state >> 13 & 3)
}

fn us_symbol(code: u8) -> Option<Keysym> {
    let in_row = |(first, row): &(u8, &str)| row.chars().nth(code.checked_sub(*first)?.into());
    US_ROWS.iter().find_map(in_row).map(Keysym::from_char)
}

/// What a dead key and the character after it type together, within Latin-1.
pub fn compose(dead: Keysym, base: char) -> Option<char> {
    let (bases, results) = match dead {
        syms::dead_grave => (" aeiouAEIOU", "`àèìòùÀÈÌÒÙ"),
        syms::dead_acute => (" aeiouyAEIOUY", "'áéíóúýÁÉÍÓÚÝ"),
        syms::dead_circumflex => (" aeiouAEIOU", "^âêîôûÂÊÎÔÛ"),
        syms::dead_tilde => (" anoANO", "~ãñõÃÑÕ"),
        syms::dead_diaeresis => (" aeiouyAEIOU", "\"äëïöüÿÄËÏÖÜ"),
        syms::dead_abovering => (" aA", "°åÅ"),
        syms::dead_cedilla => (" cC", "¸çÇ"),
        _ => return None,
    };
    results.chars().nth(bases.find(base)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keymap(first_code: u8, keysyms: &[Keysym]) -> Keymap {
        let keysyms = keysyms.iter().map(|symbol| symbol.0).collect();
        Keymap::from_core(
            first_code,
            &GetKeyboardMappingReply {
                keysyms_per_keycode: 2,
                sequence: 0,
                keysyms,
            },
        )
    }

    #[test]
    fn a_key_answers_to_both_its_symbols() {
        let map = keymap(
            8,
            &[syms::a, syms::A, syms::z, syms::Z, syms::_7, syms::slash],
        );
        assert_eq!(map.names(9, LOCK), [syms::z]);
        assert_eq!(map.symbol(9, LOCK), Some(syms::Z));
        assert_eq!(map.names(10, 0), [syms::_7, syms::slash]);
        assert_eq!(map.names(10, SHIFT), [syms::slash, syms::_7]);
        assert_eq!(map.names(200, 0), []);
    }

    #[test]
    fn a_cyrillic_key_answers_to_its_us_letter() {
        let map = keymap(52, &[syms::Cyrillic_ya, syms::Cyrillic_YA]);
        assert_eq!(map.names(52, 0), [syms::Cyrillic_ya, syms::z]);
    }

    #[test]
    fn dead_keys_accent_letters() {
        assert_eq!(compose(syms::dead_acute, 'E'), Some('É'));
        assert_eq!(compose(syms::dead_acute, 'q'), None);
    }
}
