//! Language catalogs. English is in the code; `catalogs/GAME.LANGUAGE.toml` translates it.
//!
//! A catalog is a flat TOML table from message names to text: `wins = "{name} gewinnt!"`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use rustc_hash::FxHashMap;
use toml::Spanned;

use super::data::{DataFile, DataKind, SearchPath};
use super::environment::{Locale, without_repeats};
use super::preferences::parse_toml;
use super::resolved::Settings;
use crate::base::{Failure, Result, report};
use crate::gfx::Font;

/// A real catalog is a few kilobytes.
const MAX_BYTES: u64 = 256 << 10;
/// A translation may be this many times as long as the English, and so many letters more. Windows
/// grow to hold their text.
const MAX_GROWTH: usize = 3;
const EXTRA_LETTERS: usize = 40;

/// Something that a game says. The text may hold placeholders, such as `{name}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    pub name: &'static str,
    pub english: &'static str,
}

impl Message {
    pub const fn new(name: &'static str, english: &'static str) -> Self {
        Self { name, english }
    }

    /// What makes `text` unusable as its translation, if anything.
    fn fault_in(self, text: &str) -> Option<String> {
        let most = MAX_GROWTH * self.english.len() + EXTRA_LETTERS;
        let is_known = |name: &&str| placeholders(self.english).any(|it| it == *name);
        if text.chars().count() > most {
            Some(format!("expected at most {most} letters"))
        } else if let Some(unknown) = placeholders(text).find(|it| !is_known(it)) {
            Some(format!("this message has no {{{unknown}}}"))
        } else {
            let missing = text.chars().find(|&it| it != '\n' && !Font::has(it))?;
            let code = u32::from(missing);
            Some(format!("the fonts have no {missing:?} (U+{code:04X})"))
        }
    }
}

/// Declares a constant for each message, and `ALL` for the list of them.
macro_rules! messages {
    ($($constant:ident $name:literal = $english:literal;)*) => {
        $(pub const $constant: $crate::settings::Message = $crate::settings::Message::new($name, $english);)*
        #[allow(dead_code, reason = "only a program that has catalogs needs the list")]
        pub const ALL: &[$crate::settings::Message] = &[$($constant),*];
    };
}
pub(crate) use messages;

/// The translations in force. The default is English.
#[derive(Clone, Debug, Default)]
pub struct Catalog(FxHashMap<&'static str, String>);

impl Catalog {
    /// The [`DataKind`] of a game's catalogs, given those that are built in.
    pub const fn kind(stock: &'static [super::StockFile]) -> DataKind {
        DataKind {
            folders: &["xarcade/catalogs"],
            suffix: ".toml",
            stock,
        }
    }

    /// Takes each message from the strongest catalog that has it: `de_AT` before `de`, and the
    /// player's before the stock one. Warns of faults in them.
    pub fn load(settings: &Settings, kind: &'static DataKind, messages: &[Message]) -> Self {
        let path = SearchPath::new(kind, settings.environment());
        let mut catalog = Self::default();
        for language in languages(settings) {
            let name = format!("{}.{language}", settings.table.name);
            for file in path.find_all(Path::new(&name)) {
                let faults = catalog.add(&file, messages).unwrap_or_else(|it| vec![it]);
                faults.iter().for_each(report::warn);
            }
            if language == "en" {
                break;
            }
        }
        catalog
    }

    /// Adds the translations that are still missing, and gives the file's faults.
    fn add(&mut self, file: &DataFile, messages: &[Message]) -> Result<Vec<Failure>> {
        let source = file.text(MAX_BYTES)?;
        let entries: BTreeMap<Spanned<String>, toml::Value> = parse_toml(file.path(), &source)?;
        let line_ends: Vec<_> = source.match_indices('\n').map(|(at, _)| at).collect();
        let mut faults = Vec::new();
        for (key, value) in &entries {
            let name = key.get_ref();
            if let Err(cause) = self.add_one(messages.iter().find(|it| it.name == name), value) {
                let line = 1 + line_ends.partition_point(|&end| end < key.span().start);
                faults.push((line, format!("{name}: {cause}")));
            }
        }
        faults.sort();
        let failure = |(line, cause)| Failure::at_line(file.path(), line, cause);
        Ok(faults.into_iter().map(failure).collect())
    }

    fn add_one(
        &mut self,
        message: Option<&Message>,
        value: &toml::Value,
    ) -> std::result::Result<(), String> {
        let message = message.ok_or("there is no such message")?;
        let text = value.as_str().ok_or("expected text in quotes")?;
        if let Some(fault) = message.fault_in(text) {
            return Err(fault);
        }
        // As in gettext, an empty text is one that is not translated yet.
        if !text.trim().is_empty() {
            self.0.entry(message.name).or_insert(text.to_owned());
        }
        Ok(())
    }

    pub fn text(&self, message: Message) -> &str {
        self.0
            .get(message.name)
            .map_or(message.english, String::as_str)
    }

    /// Fills the placeholders: `catalog.format(WINS, &[("name", &name)])`.
    pub fn format(&self, message: Message, values: &[(&str, &dyn Display)]) -> String {
        let mut parts = self.text(message).split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let filled = part.split_once('}').and_then(|(name, rest)| {
                let (_, value) = values.iter().find(|(it, _)| *it == name)?;
                Some(format!("{value}{rest}"))
            });
            text += &filled.unwrap_or_else(|| format!("{{{part}"));
        }
        text
    }

    /// Fails a test unless every stock catalog translates every message, placeholders and all.
    #[cfg(test)]
    pub fn assert_complete(kind: &'static DataKind, messages: &[Message]) {
        let names: fn(&str) -> std::collections::BTreeSet<String> =
            |text| placeholders(text).map(str::to_owned).collect();
        for stock in kind.stock {
            let mut catalog = Self::default();
            assert_eq!(
                catalog.add(&DataFile::BuiltIn(stock), messages).unwrap(),
                []
            );
            for message in messages {
                let text = catalog.0.get(message.name).map(|text| names(text));
                let context = format!("{}: {}", stock.path, message.name);
                assert_eq!(text, Some(names(message.english)), "{context}");
            }
        }
    }
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    (text.split('{').skip(1)).filter_map(|part| Some(part.split_once('}')?.0))
}

/// The catalogs to try, best first. As with gettext, `$LANGUAGE` lists languages ahead of the
/// environment's locale, unless that is C.
fn languages(settings: &Settings) -> Vec<String> {
    let locale = settings.language().unwrap_or_default();
    let is_c = matches!(Locale::parse(&locale).language, "" | "C" | "POSIX");
    let is_chosen = settings.get(&super::standard::LANGUAGE).is_some();
    let listed = (settings.environment().text("LANGUAGE")).filter(|_| !is_c && !is_chosen);
    let listed = listed.unwrap_or_default();
    let names = listed.split(':').chain([locale.as_str()]).flat_map(|name| {
        let Locale {
            language,
            territory,
            ..
        } = Locale::parse(name);
        let regional = (!territory.is_empty()).then(|| format!("{language}_{territory}"));
        regional.into_iter().chain([language.to_owned()])
    });
    without_repeats(names.filter(|name| !name.is_empty() && !name.contains('/')))
}
