//! What a window says: English in the code, and its translation in the catalog in force.
//!
//! As with gettext, a program puts one catalog in force as it starts. It holds for the thread that
//! draws, so other threads hand back a [`Message`] or a [`Phrase`] and not its text.

use std::cell::Cell;
use std::fmt::Display;

use rustc_hash::FxHashMap;

/// A translation belongs to the name and the English together, so domains may share a name.
///
/// The text may hold placeholders, such as `{name}`, and an `_` before a mnemonic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    /// Its key in a catalog file.
    pub name: &'static str,
    pub english: &'static str,
}

/// Declares a constant for each message, and `ALL` for the list of them.
macro_rules! messages {
    ($($constant:ident $name:literal = $english:literal;)*) => {
        $(pub const $constant: $crate::base::Message = $crate::base::Message::new($name, $english);)*
        pub const ALL: &[$crate::base::Message] = &[$($constant),*];
    };
}
pub(crate) use messages;

pub type Catalog = FxHashMap<Message, String>;

thread_local! {
    static IN_FORCE: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
}

/// The catalog is never freed, so that its texts can be held like the English ones.
pub fn put_in_force(catalog: Catalog) {
    IN_FORCE.set(Some(Box::leak(Box::new(catalog))));
}

impl Message {
    pub const fn new(name: &'static str, english: &'static str) -> Self {
        Self { name, english }
    }

    pub fn text(self) -> &'static str {
        let translation = IN_FORCE.get().and_then(|catalog| catalog.get(&self));
        translation.map_or(self.english, String::as_str)
    }

    /// The text of a caption, without its mnemonic's mark or its dots.
    pub fn plain(self) -> String {
        self.text().trim_end_matches('.').replacen('_', "", 1)
    }

    /// The letter that a caption underlines, in lower case.
    pub fn mnemonic(self) -> Option<char> {
        let (_, rest) = self.text().split_once('_')?;
        rest.chars().next()?.to_lowercase().next()
    }

    /// Fills a placeholder: `WINS.with("name", name).text()`.
    pub fn with(self, placeholder: &'static str, value: impl Display) -> Phrase {
        Phrase::from(self).with(placeholder, value)
    }
}

/// A message with values for its placeholders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    message: Message,
    values: Vec<(&'static str, String)>,
}

impl From<Message> for Phrase {
    fn from(message: Message) -> Self {
        let values = Vec::new();
        Self { message, values }
    }
}

impl Phrase {
    /// The singular or the plural, with `{count}` filled in.
    pub fn counted(count: u64, [one, many]: [Message; 2]) -> Self {
        let message = if count == 1 { one } else { many };
        message.with("count", count)
    }

    pub fn with(mut self, placeholder: &'static str, value: impl Display) -> Self {
        self.values.push((placeholder, value.to_string()));
        self
    }

    pub fn text(&self) -> String {
        self.fill(self.message.text())
    }

    /// For the terminal, which scripts read.
    pub fn english(&self) -> String {
        self.fill(self.message.english)
    }

    fn fill(&self, template: &str) -> String {
        let mut parts = template.split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let filled = part.split_once('}').and_then(|(name, rest)| {
                let (_, value) = self.values.iter().find(|(it, _)| *it == name)?;
                Some(format!("{value}{rest}"))
            });
            text += &filled.unwrap_or_else(|| format!("{{{part}"));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_gets_the_translation_and_the_terminal_the_english() {
        let wins = Message::new("wins", "{name} wins in {moves}.");
        let german = "In {moves} gewinnt {name}.".to_owned();
        put_in_force(Catalog::from_iter([(wins, german)]));
        // A value is not searched for placeholders.
        let phrase = wins.with("name", "{moves}").with("moves", 4);
        assert_eq!(phrase.text(), "In 4 gewinnt {moves}.");
        assert_eq!(phrase.english(), "{moves} wins in 4.");
    }
}
