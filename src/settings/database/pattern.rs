//! The left side of a resource entry, and how well it matches a resource's full path.

use std::fmt::{self, Display};

use crate::base::files;
use crate::settings::setting::class_of;

/// Xlib's own limit. It also lets a set of levels fit in a `u128`.
pub const MAX_LEVELS: usize = 100;

/// One step of a full path: the words that match it as a name, and those that match as a class.
#[derive(Clone, Debug)]
pub struct Level {
    names: Vec<String>,
    classes: Vec<String>,
}

impl Level {
    pub fn new(name: impl Into<String>, class: impl Into<String>) -> Self {
        Self {
            names: vec![name.into()],
            classes: vec![class.into()],
        }
    }

    /// A name and its aliases, each with the usual class.
    pub fn named(names: &[impl AsRef<str>]) -> Self {
        Self {
            names: names.iter().map(|name| name.as_ref().to_owned()).collect(),
            classes: names.iter().map(|name| class_of(name.as_ref())).collect(),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        self.names.iter().chain(&self.classes).map(String::as_bytes)
    }

    fn match_word(&self, word: &[u8]) -> Option<Match> {
        let among = |words: &[String]| words.iter().any(|it| it.as_bytes() == word);
        if among(&self.names) {
            Some(Match::Name)
        } else if among(&self.classes) {
            Some(Match::Class)
        } else {
            (word == b"?").then_some(Match::Wildcard)
        }
    }
}

/// The path for a dotted name and class, or what is wrong with them.
pub fn full_path(name: &str, class: &str) -> Result<Vec<Level>, String> {
    let split = |text| str::split(text, ['.', '*']).filter(|word| !word.is_empty());
    let count = split(name).count();
    if count != split(class).count() {
        return Err(format!(
            "\"{name}\" and \"{class}\" need the same number of parts"
        ));
    }
    if !(1..=MAX_LEVELS).contains(&count) {
        return Err(format!("a resource name has 1 to {MAX_LEVELS} parts"));
    }
    let pairs = split(name).zip(split(class));
    Ok(pairs.map(|(name, class)| Level::new(name, class)).collect())
}

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// `*`: any number of levels may come before the word.
    Loose,
    Tight,
}

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Wildcard,
    Class,
    Name,
}

/// How a pattern meets each level, from the left; `None` where it skips one. Greater is better.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(Vec<Option<(Match, Binding)>>);

/// Held as its text with one binding before every word: `.xmris*swap.background`.
#[derive(Debug, Default)]
pub struct Pattern(Vec<u8>);

impl Pattern {
    pub fn push(&mut self, binding: Binding, word: &[u8]) {
        self.0.push(match binding {
            Binding::Loose => b'*',
            Binding::Tight => b'.',
        });
        self.0.extend_from_slice(word);
    }

    fn components(&self) -> impl DoubleEndedIterator<Item = (Binding, &[u8])> {
        let components = self.0.chunk_by(|_, next| !matches!(next, b'.' | b'*'));
        components.map(|component| match component {
            [b'*', word @ ..] => (Binding::Loose, word),
            _ => (Binding::Tight, &component[1..]),
        })
    }

    pub fn last_word(&self) -> &[u8] {
        self.components().next_back().map_or(&[], |(_, word)| word)
    }

    /// Whether the first word is this level's name or class, and more words follow.
    pub fn is_under(&self, level: &Level) -> bool {
        let mut words = self.components().map(|(_, word)| word);
        let first = words.next().and_then(|word| level.match_word(word));
        first > Some(Match::Wildcard) && words.next().is_some()
    }

    /// Whether it names nothing but its last word, as `*font` and `?.font` do.
    pub fn is_wildcard(&self) -> bool {
        self.components()
            .rev()
            .skip(1)
            .all(|(_, word)| word == b"?")
    }

    /// The best way in which this matches the whole path, if there is any.
    pub fn rank(&self, path: &[Level]) -> Option<Rank> {
        let components: Vec<_> = self.components().collect();
        // Bit `level` of `can_finish[index]`: the components from `index` match the levels from there.
        let mut can_finish = vec![0_u128; components.len() + 1];
        can_finish[components.len()] = 1 << path.len();
        for (index, (binding, word)) in components.iter().enumerate().rev() {
            for (level, step) in path.iter().enumerate().rev() {
                let next = 1 << (level + 1);
                let takes = can_finish[index + 1] & next != 0 && step.match_word(word).is_some();
                let skips = can_finish[index] & next != 0 && *binding == Binding::Loose;
                can_finish[index] |= u128::from(takes || skips) << level;
            }
        }
        if can_finish[0] & 1 == 0 {
            return None;
        }
        // Meeting a level always beats skipping it, so take each word as early as can work.
        let mut index = 0;
        let meet = |(level, step): (usize, &Level)| {
            let (binding, word) = components[index];
            let finishes = can_finish[index + 1] & (1 << (level + 1)) != 0;
            let match_word = step.match_word(word).filter(|_| finishes)?;
            index += 1;
            Some((match_word, binding))
        };
        Some(Rank(path.iter().enumerate().map(meet).collect()))
    }
}

impl Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = self.0.strip_prefix(b".").unwrap_or(&self.0);
        out.write_str(&files::decode(text))
    }
}
