//! What keeps the scores of different kinds of game apart.

use std::fmt::{self, Display};

use super::entry::fingerprint;
use super::guest;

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

#[cfg(test)]
mod tests {
    use super::*;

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
