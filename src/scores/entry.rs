//! One line of a table, and the parts it is made of.

use std::fmt::{self, Display};

use super::player::Player;
use super::{Names, Owner, Spec, guest};
use crate::base::{files, report};

/// The result of a game, finished or not.
#[derive(Clone, Debug)]
pub struct Score {
    pub(super) category: Category,
    pub(super) values: Vec<u64>,
    pub(super) name: Option<Name>,
    pub(super) game: Option<u64>,
    pub(super) recording: Vec<u8>,
}

impl Score {
    /// `values` go with the columns of the game's spec.
    pub fn new(category: Category, values: impl Into<Vec<u64>>) -> Self {
        Self {
            category,
            values: values.into(),
            name: None,
            game: None,
            recording: Vec::new(),
        }
    }

    /// Gives the name that the player typed. A blank one leaves the account's.
    pub fn by(self, name: &str) -> Self {
        let name = Some(Name::tidied(name.as_bytes())).filter(|name| !name.bytes().is_empty());
        Self { name, ..self }
    }

    /// Gives the recording that is kept with the entry. `game` identifies one game across resumes:
    /// submitting the score replaces any entry that the same game already has.
    pub fn recorded(self, game: u64, recording: Vec<u8>) -> Self {
        Self {
            game: Some(game),
            recording,
            ..self
        }
    }
}

/// A score, and the Unix time at which it was submitted.
pub(super) struct Submission {
    pub score: Score,
    pub stamp: i64,
}

impl Submission {
    pub fn entry(&self, spec: &Spec, player: &Player) -> Entry {
        let typed = self
            .score
            .name
            .as_ref()
            .filter(|_| spec.names == Names::Typed);
        Entry {
            category: self.score.category.clone(),
            stamp: Some(self.stamp),
            values: self.score.values.clone(),
            name: typed.unwrap_or(&player.name).clone(),
            owner: player.owner(),
        }
    }

    pub fn without_recording(&self) -> Self {
        let score = Score {
            name: self.score.name.clone(),
            game: self.score.game,
            ..Score::new(self.score.category.clone(), self.score.values.clone())
        };
        Self { score, ..*self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub category: Category,
    /// Unix time at the end of the game; `None` in a format without dates.
    pub stamp: Option<i64>,
    pub values: Vec<u64>,
    pub name: Name,
    pub owner: Owner,
}

impl Entry {
    /// Zero for a column that the entry lacks.
    pub fn value(&self, column: usize) -> u64 {
        self.values.get(column).copied().unwrap_or(0)
    }

    pub(super) fn same_player(&self, other: &Self) -> bool {
        match (&self.owner, &other.owner) {
            (Owner::ByName(one), Owner::ByName(another)) => {
                self.name == other.name && (one == another || one.is_empty() || another.is_empty())
            }
            (one, another) => one == another,
        }
    }

    /// The fields that stay the same when the entry is renamed, or copied to another table.
    pub fn identity(&self) -> (&Category, Option<i64>, &[u64]) {
        (&self.category, self.stamp, &self.values)
    }

    /// A hash of the [`identity`](Self::identity). It is stored in files, so it must never change.
    pub(super) fn id(&self) -> u64 {
        let values: Vec<_> = self.values.iter().map(u64::to_string).collect();
        let stamp = self.stamp.unwrap_or_default();
        fingerprint(format!("[{}] {stamp} {}", self.category, values.join(",")).as_bytes())
    }

    /// Whether this may be `submitted`, after a file raised its stamp or dropped stamp and owner.
    pub(super) fn is_stored_form_of(&self, submitted: &Self) -> bool {
        (&self.category, &self.values) == (&submitted.category, &submitted.values)
            && (self.owner.uid().is_none() || self.owner == submitted.owner)
            && (self.stamp.is_none() || self.stamp >= submitted.stamp)
    }
}

/// A name as the bytes in its file, in any encoding. `Display` replaces control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(Vec<u8>);

impl Name {
    /// In bytes: room for 25 typed characters of any script.
    pub(super) const LIMIT: usize = 100;

    /// A name read from a file, byte for byte.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self(bytes.into())
    }

    /// A new name: trimmed, cut to the limit, and with `?` for each control character.
    pub(super) fn tidied(bytes: &[u8]) -> Self {
        let harmless = |&byte: &u8| if byte.is_ascii_control() { b'?' } else { byte };
        Self(bytes.trim_ascii().iter().map(harmless).collect()).cut(Self::LIMIT)
    }

    /// At most `limit` bytes of it, never ending in half a character.
    pub fn cut(&self, limit: usize) -> Self {
        let end = match str::from_utf8(&self.0) {
            Ok(text) => text.floor_char_boundary(limit),
            Err(_) => limit.min(self.0.len()),
        };
        Self::new(&self.0[..end])
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&report::printable(&files::decode(&self.0)))
    }
}

/// Which of a game's sets of tables: a field, a rule set, a safety mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    /// The fingerprint of a player's own data.
    content: Option<u64>,
    name: String,
}

impl Category {
    /// The only category of a game that has one, and the one that an original's files hold.
    pub const MAIN: Self = Self {
        content: None,
        name: String::new(),
    };
    const NAME_LIMIT: usize = 64;

    /// For play on stock data. In the name, all but ASCII letters, digits and `-_.+:` becomes `_`.
    pub fn stock(name: &str) -> Self {
        let plain = |c: char| c.is_ascii_alphanumeric() || "-_.+:".contains(c);
        let letters = name.chars().map(|c| if plain(c) { c } else { '_' });
        Self {
            content: None,
            name: letters.take(Self::NAME_LIMIT).collect(),
        }
    }

    /// For play on the player's own data, which has a personal table only. `content` is the data in
    /// canonical form, and `name` tells apart ways of playing it.
    pub fn own(name: &str, content: impl AsRef<[u8]>) -> Self {
        Self {
            content: Some(fingerprint(content.as_ref())),
            ..Self::stock(name)
        }
    }

    /// A personal table for somebody who plays on this account, since the shared tables have one
    /// place for each account. An empty name is no guest. The category's own name is not kept.
    pub fn for_guest(&self, name: &str) -> Self {
        match name {
            "" => self.clone(),
            _ => Self {
                content: Some(self.content.unwrap_or(guest::STOCK_DATA)),
                ..Self::stock(&guest::encode(name))
            },
        }
    }

    /// The name of the guest whose table this is.
    pub fn guest(&self) -> Option<String> {
        self.content.and_then(|_| guest::decode(&self.name))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_stock(&self) -> bool {
        self.content.is_none()
    }

    pub(super) fn content(&self) -> Option<u64> {
        self.content
    }

    /// The reverse of `to_string`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (name, content) = match text.split_once('@') {
            Some((name, hex)) => (name, Some(u64::from_str_radix(hex, 16).ok()?)),
            None => (text, None),
        };
        let stock = Self::stock(name);
        (stock.name == name).then_some(Self { content, ..stock })
    }
}

impl Display for Category {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.content {
            Some(content) => write!(out, "{}@{content:016x}", self.name),
            None => out.write_str(&self.name),
        }
    }
}

/// 64-bit FNV-1a. It is stored in files, so it must never change.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(BASIS, mix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cut_between_characters_and_shown_harmlessly() {
        assert_eq!(Name::new("aé").cut(2), Name::new("a"));
        assert_eq!(Name::new(b"a\xe9b").cut(2).to_string(), "aé");
        assert_eq!(Name::new("\x1b[2J\u{9b}").to_string(), "?[2J?");
        // In Windows-1252 the first is a quotation mark, and the second still a control code.
        assert_eq!(Name::new(b"\x9b\x9d").to_string(), "›?");
        assert_eq!(Name::tidied(b" a\nb "), Name::new("a?b"));
    }

    #[test]
    fn own_data_is_told_by_its_content() {
        let own = Category::own("safe mode", "a");
        assert_eq!(own.to_string(), "safe_mode@af63dc4c8601ec8c");
        assert_ne!(own, Category::own("safe mode", "b"));
        assert_eq!(Category::parse(&own.to_string()), Some(own));
        assert_eq!(Category::parse(""), Some(Category::MAIN));
        assert_eq!(Category::parse("a\x1b"), None);
    }
}
