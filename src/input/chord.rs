//! The keys that a command is bound to, as they are written and as they are shown.

use std::fmt::{self, Display};

use super::{Key, Keysym, Modifiers, key_name, words};
use crate::base::Message;

/// A key and the modifiers that go with it, such as `Ctrl+n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub symbol: Keysym,
    pub modifiers: Modifiers,
}

/// Reads the name of one key.
pub type KeyNames = fn(&str) -> Option<Keysym>;

impl Chord {
    pub fn plain(symbol: Keysym) -> Self {
        let modifiers = Modifiers::default();
        Self { symbol, modifiers }
    }

    /// What to store when the player binds this press. Shift alone is left out, since some layouts
    /// need it to type the key at all.
    pub fn of(key: &Key) -> Self {
        let Modifiers { control, alt, .. } = key.modifiers;
        let shift = key.modifiers.shift && (control || alt);
        Self {
            symbol: key.keypad_digit().unwrap_or(key.symbol()),
            modifiers: Modifiers {
                shift,
                control,
                alt,
            },
        }
    }

    fn parse(mut text: &str, names: KeyNames) -> Option<Self> {
        let mut modifiers = Modifiers::default();
        while let Some((prefix, rest)) = text.split_once('+').filter(|it| !it.0.is_empty()) {
            match prefix.to_ascii_lowercase().as_str() {
                "ctrl" | "control" => modifiers.control = true,
                "alt" => modifiers.alt = true,
                "shift" => modifiers.shift = true,
                _ => return None,
            }
            text = rest;
        }
        names(text).map(|symbol| Self { symbol, modifiers })
    }

    /// Whether the two are pressed alike, whatever their letter case.
    pub fn is(self, other: Self) -> bool {
        self.symbol.to_lowercase() == other.symbol.to_lowercase()
            && self.modifiers == other.modifiers
    }

    fn prefix(self, text: fn(Message) -> &'static str) -> String {
        let modifiers = [
            (self.modifiers.control, words::CONTROL),
            (self.modifiers.alt, words::ALT),
            (self.modifiers.shift, words::SHIFT),
        ];
        let held = modifiers.into_iter().filter(|(is_held, _)| *is_held);
        held.flat_map(|(_, word)| [text(word), "+"]).collect()
    }

    /// As a keyboard prints it: `Ctrl+N`, `.`, `Page Up`.
    pub fn cap(self) -> String {
        let name = key_name(self.symbol);
        let on_keypad = name.strip_prefix("KP_");
        let name = on_keypad.unwrap_or(&name);
        let mark = self.symbol.char();
        let mut legend = match mark.filter(|it| !it.is_control() && !it.is_whitespace()) {
            // The capital of ß is two letters.
            Some(mark) if mark.to_uppercase().len() > 1 => mark.to_string(),
            Some(mark) => mark.to_uppercase().to_string(),
            None => legend(name).map_or_else(|| name.replace('_', " "), |it| it.text().into()),
        };
        if on_keypad.is_some() {
            legend = words::KEYPAD.with("key", legend).text();
        }
        self.prefix(Message::text) + &legend
    }
}

/// By a keysym's name, less any `KP_`.
fn legend(name: &str) -> Option<Message> {
    Some(match name {
        "space" => words::SPACE,
        "BackSpace" => words::BACKSPACE,
        "Return" => words::RETURN,
        "Enter" => words::ENTER,
        "Escape" => words::ESCAPE,
        "Tab" => words::TAB,
        "Pause" => words::PAUSE,
        "Insert" => words::INSERT,
        "Delete" => words::DELETE,
        "Home" => words::HOME,
        "End" => words::END,
        "Prior" => words::PAGE_UP,
        "Next" => words::PAGE_DOWN,
        "Left" => words::LEFT,
        "Right" => words::RIGHT,
        "Up" => words::UP,
        "Down" => words::DOWN,
        "Control_L" => words::LEFT_CONTROL,
        "Control_R" => words::RIGHT_CONTROL,
        "Shift_L" => words::LEFT_SHIFT,
        "Shift_R" => words::RIGHT_SHIFT,
        _ => return None,
    })
}

impl Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let prefix = self.prefix(|word| word.english);
        write!(out, "{prefix}{}", key_name(self.symbol))
    }
}

/// A keysym's name, or the character itself.
pub fn keysym_named(word: &str) -> Option<Keysym> {
    let as_character = || word.parse().ok().map(Keysym::from_char);
    (Keysym::from_str(word).or_else(as_character)).filter(|symbol| symbol.0 != 0)
}

/// The keys of one command, written `Up,x`, or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys([Option<Chord>; Self::MAX]);

impl Keys {
    pub const MAX: usize = 8;
    const NONE: &str = "none";

    pub fn parse(text: &str, names: KeyNames) -> Option<Self> {
        let words: Vec<_> = match text.trim() {
            Self::NONE => Vec::new(),
            "," => vec![","],
            list => list.split(',').map(str::trim).collect(),
        };
        let chords = words.iter().map(|word| Chord::parse(word, names));
        chords
            .collect::<Option<_>>()
            .filter(|_| words.len() <= Self::MAX)
    }

    pub fn iter(self) -> impl Iterator<Item = Chord> {
        self.0.into_iter().flatten()
    }
}

/// Keeps the first [`Keys::MAX`].
impl FromIterator<Chord> for Keys {
    fn from_iter<I: IntoIterator<Item = Chord>>(chords: I) -> Self {
        let mut chords = chords.into_iter().fuse();
        Self(std::array::from_fn(|_| chords.next()))
    }
}

impl From<Keysym> for Keys {
    fn from(symbol: Keysym) -> Self {
        Self::from_iter([Chord::plain(symbol)])
    }
}

impl Display for Keys {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.iter().map(|chord| chord.to_string()).collect();
        match names.as_slice() {
            [] => out.write_str(Self::NONE),
            names => out.write_str(&names.join(",")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Option<Keys> {
        Keys::parse(text, keysym_named)
    }

    #[test]
    fn a_list_of_keys_reads_back_as_it_is_written() {
        for (text, written) in [
            ("Up,x", "Up,x"),
            (" Up , . ", "Up,period"),
            ("control+shift+c,Alt++,+", "Ctrl+Shift+c,Alt+plus,plus"),
            (",", "comma"),
            ("none", "none"),
        ] {
            assert_eq!(keys(text).unwrap().to_string(), written);
            assert_eq!(keys(written), keys(text));
        }
        for bad in ["", "Up,", "Upp", "Hyper+x", "a b", "1,2,3,4,5,6,7,8,9"] {
            assert_eq!(keys(bad), None, "{bad}");
        }
    }

    #[test]
    fn keys_are_shown_as_their_caps_are() {
        let names = "y period apostrophe space Prior KP_7 KP_Subtract KP_Enter Return odiaeresis \
                     ssharp F5 Ctrl+n";
        let chords = names.split(' ').flat_map(|name| keys(name).unwrap().iter());
        assert_eq!(
            chords.map(Chord::cap).collect::<Vec<_>>().join("|"),
            "Y|.|'|Space|Page Up|Pad 7|Pad -|Pad Enter|Return|Ö|ß|F5|Ctrl+N"
        );
    }
}
