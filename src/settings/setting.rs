//! The declaration of one setting.

use std::ffi::OsString;

use super::value::{Kind, Value, whole_number};
use crate::input::{Chord, Keys, keysym_named};

/// One way to write a setting on the command line.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub(super) word: &'static str,
    pub(super) argument: Argument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    /// The next word is the value. Help calls it by this name.
    Follows(&'static str),
    Implied(&'static str),
}

/// An option whose value is the next word: `takes("-level", "N")`.
pub const fn takes(word: &'static str, placeholder: &'static str) -> Spelling {
    let argument = Argument::Follows(placeholder);
    Spelling { word, argument }
}

/// An option that stands for one value: `sets("-msit", "she")`.
pub const fn sets(word: &'static str, value: &'static str) -> Spelling {
    let argument = Argument::Implied(value);
    Spelling { word, argument }
}

pub const fn on(word: &'static str) -> Spelling {
    sets(word, "yes")
}

pub const fn off(word: &'static str) -> Spelling {
    sets(word, "no")
}

/// The part of a declaration that does not depend on its type.
#[derive(Debug)]
pub struct Description {
    /// The resource name and the preference key. The class is this, capitalised.
    pub(super) name: &'static str,
    pub(super) aliases: &'static [&'static str],
    pub(super) has_resource: bool,
    pub(super) spellings: &'static [Spelling],
    pub(super) help: &'static str,
    pub(super) range: Option<(i128, i128)>,
    /// Its default keys give way to any that the user sets elsewhere, with no warning.
    pub(super) yields_keys: bool,
    /// Its keys are for other rules than the game's usual ones, so sharing them is no clash.
    pub(super) has_keys_apart: bool,
}

enum Initial<T> {
    Value(T),
    /// For types that cannot be built in a `static`.
    Text(&'static str, fn(&str) -> T),
}

/// An option, a resource or both, with values of type `T`.
///
/// Settings are told apart by name. A game that declares a name again, in a group before the
/// standard one, gives that setting its own default and help, and further spellings.
pub struct Setting<T> {
    description: Description,
    default: Initial<T>,
    syntax: Option<Syntax<T>>,
}

/// Replaces the way that a type is written, for one setting.
struct Syntax<T> {
    parse: fn(&str) -> Option<T>,
    expected: &'static str,
}

impl<T: Value> Setting<T> {
    /// A resource. `help` is a sentence or two.
    pub const fn new(name: &'static str, default: T, help: &'static str) -> Self {
        Self::declare(name, Initial::Value(default), help)
    }

    /// A setting with no resource and no preference, such as `-seed`.
    pub const fn option_only(name: &'static str, default: T, help: &'static str) -> Self {
        let mut setting = Self::new(name, default, help);
        setting.description.has_resource = false;
        setting
    }

    const fn declare(name: &'static str, default: Initial<T>, help: &'static str) -> Self {
        let description = Description {
            name,
            aliases: &[],
            has_resource: true,
            spellings: &[],
            help,
            range: None,
            yields_keys: false,
            has_keys_apart: false,
        };
        Self {
            description,
            default,
            syntax: None,
        }
    }

    pub const fn options(mut self, spellings: &'static [Spelling]) -> Self {
        self.description.spellings = spellings;
        self
    }

    /// Further resource names, each with its class.
    pub const fn aliases(mut self, names: &'static [&'static str]) -> Self {
        self.description.aliases = names;
        self
    }

    /// Limits an integer, both ends included.
    pub const fn range(mut self, least: i128, most: i128) -> Self {
        self.description.range = Some((least, most));
        self
    }

    /// Reads the value with `parse`, which must also read the type's usual form.
    pub const fn syntax(mut self, parse: fn(&str) -> Option<T>, expected: &'static str) -> Self {
        self.syntax = Some(Syntax { parse, expected });
        self
    }

    pub const fn help(&self) -> &'static str {
        self.description.help
    }

    pub fn default(&self) -> T {
        match &self.default {
            Initial::Value(value) => value.clone(),
            Initial::Text(text, convert) => convert(text),
        }
    }

    pub fn name(&self) -> &'static str {
        self.description.name
    }

    pub(super) fn read(&self, written: &Written) -> Option<T> {
        let value = match written {
            Written::Blank => T::UNSET.or_else(|| T::parse(""))?,
            Written::Text(text) => match &self.syntax {
                Some(syntax) => (syntax.parse)(&written.shown())?,
                None => T::parse_bytes(text)?,
            },
        };
        match (self.description.range, value.number()) {
            (Some((least, most)), Some(number)) if number < least || number > most => None,
            _ => Some(value),
        }
    }
}

impl Setting<String> {
    /// A resource that holds text and has a default.
    pub const fn text(name: &'static str, default: &'static str, help: &'static str) -> Self {
        Self::declare(name, Initial::Text(default, str::to_owned), help)
    }
}

impl Setting<Option<Keys>> {
    /// The keys of a command. With `default` empty, the game chooses them.
    pub const fn keys(name: &'static str, default: &'static str, help: &'static str) -> Self {
        let parse = |text: &str| Keys::parse(text, keysym_named);
        let mut setting = Self::declare(name, Initial::Text(default, parse), help);
        setting.description.yields_keys = true;
        setting
    }

    /// Warns if the user gives one of its default keys to another command.
    pub const fn essential(mut self) -> Self {
        self.description.yields_keys = false;
        self
    }

    /// For a command that stands in for another under other rules, and so may have its keys.
    pub const fn apart(mut self) -> Self {
        self.description.has_keys_apart = true;
        self
    }
}

/// A value as it was given, before it has a type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// An empty resource or preference, which unsets an optional setting. An empty option does not.
    Blank,
    Text(OsString),
}

impl Written {
    pub(super) fn stored(text: impl Into<OsString>) -> Self {
        let text = text.into();
        if text.is_empty() {
            Self::Blank
        } else {
            Self::Text(text)
        }
    }

    pub(super) fn shown(&self) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Text(text) => String::parse_bytes(text).unwrap_or_default(),
        }
    }
}

/// A [`Setting`] of any type, as a table holds it.
pub trait AnySetting: Sync {
    fn description(&self) -> &Description;
    fn kind(&self) -> Kind;
    fn expected(&self) -> String;
    fn choices(&self) -> Vec<&'static str>;
    fn default_text(&self) -> String;
    /// The form in which the value is shown, if it is valid.
    fn canonical(&self, written: &Written) -> Option<String>;
    /// The keys bound by this value, or by the default.
    fn keys(&self, written: Option<&Written>) -> Vec<Chord>;
}

impl<T: Value> AnySetting for Setting<T> {
    fn description(&self) -> &Description {
        &self.description
    }

    fn kind(&self) -> Kind {
        T::KIND
    }

    fn expected(&self) -> String {
        match (self.description.range, &self.syntax) {
            (Some((least, most)), _) => whole_number(least, most),
            (None, Some(syntax)) => syntax.expected.to_owned(),
            (None, None) => T::expected(),
        }
    }

    fn choices(&self) -> Vec<&'static str> {
        T::choices()
    }

    fn default_text(&self) -> String {
        self.default().show()
    }

    fn canonical(&self, written: &Written) -> Option<String> {
        self.read(written).map(|value| value.show())
    }

    fn keys(&self, written: Option<&Written>) -> Vec<Chord> {
        let value = written.and_then(|written| self.read(written));
        let value = value.unwrap_or_else(|| self.default());
        let gives_way = self.description.yields_keys && value == self.default();
        if gives_way || self.description.has_keys_apart {
            return Vec::new();
        }
        value.keys()
    }
}

/// The class that goes with a resource name.
pub(super) fn class_of(name: &str) -> String {
    let mut class = name.to_owned();
    if let Some(first) = class.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    class
}
