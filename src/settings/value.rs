//! The types that a setting can have, and their written forms.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use crate::base::files;
use crate::input::{Chord, Keys, keysym_named};

/// The types that get treatment of their own while settings are resolved or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Switch,
    Integer,
    Choice,
    /// A leading `~` in a resource or preference means the home directory.
    Path,
    /// Names are looked up on the server before [`Value::parse`] sees them.
    Colour,
    Other,
}

/// The type of a setting. `parse` must read whatever `show` writes.
pub trait Value: Clone + PartialEq + Sync + 'static {
    const KIND: Kind = Kind::Other;
    /// What an empty resource or preference means, if it means "not set".
    const UNSET: Option<Self> = None;

    /// The valid forms, worded to follow "expected": `a keysym name`.
    fn expected() -> String;

    /// The valid values, if they are a few words.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }

    fn parse(text: &str) -> Option<Self>;

    fn show(&self) -> String;

    /// Reads text that may be Windows-1252, or a file name that is not text at all.
    fn parse_bytes(text: &OsStr) -> Option<Self> {
        Self::parse(&files::decode(text.as_bytes()))
    }

    /// The number that [`Setting::range`](super::Setting::range) limits.
    fn number(&self) -> Option<i128> {
        None
    }

    /// The keys that this value binds. Two settings that bind one key draw a warning.
    fn keys(&self) -> Vec<Chord> {
        Vec::new()
    }
}

/// An enum that is written as one of a few words.
pub trait Choice: Copy + PartialEq + Sync + 'static {
    /// A value's first word is the one that is shown; any others are synonyms.
    const WORDS: &'static [(&'static str, Self)];
    const ANY_CASE: bool = true;

    fn word(self) -> &'static str {
        let found = Self::WORDS.iter().find(|(_, value)| *value == self);
        found.map_or("", |(word, _)| word)
    }
}

impl<T: Choice> Value for T {
    const KIND: Kind = Kind::Choice;

    fn expected() -> String {
        alternatives(&Self::choices())
    }

    fn choices() -> Vec<&'static str> {
        let shown = T::WORDS.iter().filter(|(word, it)| it.word() == *word);
        shown.map(|(word, _)| *word).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let fits = |word: &str| word == text || (T::ANY_CASE && word.eq_ignore_ascii_case(text));
        let found = T::WORDS.iter().find(|(word, _)| fits(word));
        found.map(|(_, value)| *value)
    }

    fn show(&self) -> String {
        self.word().to_owned()
    }
}

/// `a, b or c`.
pub(super) fn alternatives(words: &[&str]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => words.concat(),
    }
}

impl Value for bool {
    const KIND: Kind = Kind::Switch;

    fn expected() -> String {
        "yes or no".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "yes" | "true" | "on" | "1" => Some(true),
            "no" | "false" | "off" | "0" => Some(false),
            _ => None,
        }
    }

    fn show(&self) -> String {
        if *self { "yes" } else { "no" }.to_owned()
    }
}

macro_rules! integer_values {
    ($($integer:ty)*) => {$(
        impl Value for $integer {
            const KIND: Kind = Kind::Integer;

            fn expected() -> String {
                whole_number(Self::MIN, Self::MAX)
            }

            fn parse(text: &str) -> Option<Self> {
                text.trim().parse().ok()
            }

            fn show(&self) -> String {
                self.to_string()
            }

            fn number(&self) -> Option<i128> {
                i128::try_from(*self).ok()
            }
        }
    )*};
}
integer_values!(u8 u16 u32 u64 usize i16 i32);

pub(super) fn whole_number<N: std::fmt::Display>(least: N, most: N) -> String {
    format!("a whole number from {least} to {most}")
}

impl Value for String {
    fn expected() -> String {
        "text".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }

    fn show(&self) -> String {
        self.clone()
    }
}

impl Value for PathBuf {
    const KIND: Kind = Kind::Path;

    fn expected() -> String {
        "a path".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::parse_bytes(text.as_ref())
    }

    fn parse_bytes(text: &OsStr) -> Option<Self> {
        (!text.is_empty()).then(|| text.into())
    }

    fn show(&self) -> String {
        self.display().to_string()
    }
}

impl Value for Keys {
    fn expected() -> String {
        "a keysym name, such as space, Up or Ctrl+z; several with commas between; or none"
            .to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::parse(text, keysym_named)
    }

    fn show(&self) -> String {
        self.to_string()
    }

    fn keys(&self) -> Vec<Chord> {
        self.iter().collect()
    }
}

impl<T: Value> Value for Option<T> {
    const KIND: Kind = T::KIND;
    const UNSET: Option<Self> = Some(None);

    fn expected() -> String {
        T::expected()
    }

    fn choices() -> Vec<&'static str> {
        T::choices()
    }

    fn parse(text: &str) -> Option<Self> {
        T::parse(text).map(Some)
    }

    fn parse_bytes(text: &OsStr) -> Option<Self> {
        T::parse_bytes(text).map(Some)
    }

    fn show(&self) -> String {
        self.as_ref().map(T::show).unwrap_or_default()
    }

    fn number(&self) -> Option<i128> {
        self.as_ref()?.number()
    }

    fn keys(&self) -> Vec<Chord> {
        self.as_ref().map(T::keys).unwrap_or_default()
    }
}
