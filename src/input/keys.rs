//! Key presses.

use super::{Keysym, syms};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The physical key, by which a release can be paired with its press.
    pub code: u8,
    /// The names that the key answers to, in lower case, best first: its symbol with no modifier,
    /// its shifted or Num Lock symbol, and under a non-Latin layout its Latin one.
    pub names: Vec<Keysym>,
    /// What it types into a text field, after any dead key or Compose sequence.
    pub text: Option<char>,
    pub modifiers: Modifiers,
    /// The desktop is repeating a held key.
    pub repeat: bool,
}

impl Key {
    /// A fresh press of the key with this symbol.
    #[cfg(test)]
    pub fn of(symbol: Keysym) -> Self {
        Self {
            code: symbol.to_lowercase().0 as u8,
            names: vec![symbol.to_lowercase()],
            text: symbol.char().filter(|character| !character.is_control()),
            modifiers: Modifiers::default(),
            repeat: false,
        }
    }

    /// Whatever the letter case, Caps Lock, Num Lock or layout.
    pub fn is(&self, symbol: Keysym) -> bool {
        self.names.contains(&symbol.to_lowercase())
    }

    /// The digit on a keypad key, whatever the state of Num Lock.
    pub fn keypad_digit(&self) -> Option<Keysym> {
        let digits = syms::KP_0.0..=syms::KP_9.0;
        let mut names = self.names.iter().copied();
        names.find(|name| digits.contains(&name.0))
    }

    /// The digit that it is marked with, even where typing that takes Shift or Num Lock.
    pub fn digit(&self) -> Option<u32> {
        self.names.iter().find_map(|name| name.char()?.to_digit(10))
    }

    /// Return or the keypad's Enter. Ctrl+M is Return too, as in Athena.
    pub fn is_return(&self) -> bool {
        self.is(syms::Return)
            || self.is(syms::KP_Enter)
            || (self.modifiers.control && self.is(syms::m))
    }

    /// Ctrl+V or Shift+Insert.
    pub(super) fn is_paste(&self) -> bool {
        let is_insert = self.is(syms::Insert) || (self.is(syms::KP_Insert) && self.text.is_none());
        (self.modifiers.control && self.is(syms::v)) || (self.modifiers.shift && is_insert)
    }

    /// Its symbol with no modifier.
    pub fn symbol(&self) -> Keysym {
        self.names.first().copied().unwrap_or(Keysym(0))
    }
}

/// The name of a symbol, as a resource file would give it.
pub fn key_name(symbol: Keysym) -> String {
    symbol.name().map_or_else(
        || format!("U{:04X}", symbol.char().map_or(symbol.0, u32::from)),
        str::to_owned,
    )
}
