//! Reads language catalogs. English is in the code; `catalogs/DOMAIN.LANGUAGE.toml` translates it.
//!
//! A catalog is a flat TOML table from message names to text: `wins = "{name} gewinnt!"`.

use std::collections::BTreeMap;
use std::path::Path;

use toml::Spanned;

use super::data::{DataFile, DataKind, SearchPath, StockFile};
use super::environment::{Locale, without_repeats};
use super::preferences::parse_toml;
use super::resolved::Settings;
use crate::base::message::Catalog;
use crate::base::{Failure, Message, Result, report};
use crate::gfx::Font;

/// A real catalog is a few kilobytes.
const MAX_BYTES: u64 = 256 << 10;
/// A translation may be this many times as long as the English, and so many letters more. Windows
/// grow to hold their text.
const MAX_GROWTH: usize = 3;
const EXTRA_LETTERS: usize = 40;

/// The messages that one set of catalogs translates: a program's, or those that all share.
pub struct Domain {
    /// The first part of each catalog's file name.
    pub name: &'static str,
    pub messages: fn() -> Vec<Message>,
    pub catalogs: DataKind,
}

impl Domain {
    pub const fn new(
        name: &'static str,
        messages: fn() -> Vec<Message>,
        stock: &'static [StockFile],
    ) -> Self {
        let catalogs = DataKind {
            folders: &["xarcade/catalogs"],
            suffix: ".toml",
            stock,
        };
        Self {
            name,
            messages,
            catalogs,
        }
    }
}

/// Takes each message from the strongest catalog that has it: `de_AT` before `de`, an earlier
/// domain's before a later one's, and the player's before the stock one. Warns of faults in them.
pub fn load_catalog(settings: &Settings, domains: &[&'static Domain]) -> Catalog {
    let mut catalog = Catalog::default();
    for language in languages(settings) {
        for &domain in domains {
            let path = SearchPath::new(&domain.catalogs, settings.environment());
            for file in path.find_all(Path::new(&format!("{}.{language}", domain.name))) {
                // A game's catalog may translate what all games share, and its own names come first.
                let known = [&domain].into_iter().chain(domains);
                let known: Vec<_> = known.flat_map(|it| (it.messages)()).collect();
                let faults = add(&mut catalog, &file, &known).unwrap_or_else(|it| vec![it]);
                faults.iter().for_each(report::warn);
            }
        }
        if language == "en" {
            break;
        }
    }
    catalog
}

/// Adds the translations that are still missing, and gives the file's faults.
fn add(catalog: &mut Catalog, file: &DataFile, known: &[Message]) -> Result<Vec<Failure>> {
    let source = file.text(MAX_BYTES)?;
    let entries: BTreeMap<Spanned<String>, toml::Value> = parse_toml(file.path(), &source)?;
    let line_ends: Vec<_> = source.match_indices('\n').map(|(at, _)| at).collect();
    let mut faults = Vec::new();
    for (key, value) in &entries {
        let name = key.get_ref();
        if let Err(cause) = add_one(catalog, known.iter().find(|it| it.name == name), value) {
            let line = 1 + line_ends.partition_point(|&end| end < key.span().start);
            faults.push((line, format!("{name}: {cause}")));
        }
    }
    faults.sort();
    let failure = |(line, cause)| Failure::at_line(file.path(), line, cause);
    Ok(faults.into_iter().map(failure).collect())
}

fn add_one(
    catalog: &mut Catalog,
    message: Option<&Message>,
    value: &toml::Value,
) -> std::result::Result<(), String> {
    let &message = message.ok_or("there is no such message")?;
    let text = value.as_str().ok_or("expected text in quotes")?;
    if let Some(fault) = fault_in(text, message.english) {
        return Err(fault);
    }
    // As in gettext, an empty text is one that is not translated yet.
    if !text.trim().is_empty() {
        catalog.entry(message).or_insert(text.to_owned());
    }
    Ok(())
}

/// What makes `text` unusable as a translation, if anything.
fn fault_in(text: &str, english: &str) -> Option<String> {
    let most = MAX_GROWTH * english.len() + EXTRA_LETTERS;
    let is_known = |name: &&str| placeholders(english).any(|it| it == *name);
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

#[cfg(test)]
impl Domain {
    /// Fails a test unless each stock catalog translates every message that `shared` does not,
    /// placeholders and all, and nothing else.
    pub fn assert_complete(&self, shared: &[Message]) {
        use std::collections::BTreeSet;

        let names: fn(&str) -> BTreeSet<&str> = |text| placeholders(text).collect();
        let mut own = (self.messages)();
        own.retain(|it| !shared.contains(it));
        for (index, message) in own.iter().enumerate() {
            let is_twin = |it: &Message| it.name == message.name && it != message;
            assert!(!own[..index].iter().any(is_twin), "two of {message:?}");
        }
        for stock in self.catalogs.stock {
            let (mut catalog, path) = (Catalog::default(), stock.path);
            let faults = add(&mut catalog, &DataFile::BuiltIn(stock), &own).unwrap();
            assert_eq!(faults, []);
            let is_missing =
                |it: &&Message| catalog.get(*it).map(|text| names(text)) != Some(names(it.english));
            let line = |it: &Message| format!("{} = {:?}\n", it.name, it.english);
            let missing: String = own.iter().filter(is_missing).map(line).collect();
            assert!(missing.is_empty(), "{path} lacks, or garbles:\n{missing}");
        }
    }
}
