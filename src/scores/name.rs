//! The name on an entry.

use std::fmt::{self, Display};

use crate::base::{files, report};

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
}
