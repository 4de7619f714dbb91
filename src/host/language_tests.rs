//! Lets a test see a program in each language, and check what it draws there.

use super::language::{SHARED_WORDS, domains_of};
use crate::base::Message;
use crate::base::message::{Catalog, put_in_force};
use crate::gfx::Scene;
use crate::settings::{Domain, Settings, Table, load_catalog};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// The English in Cyrillic letters, so that a word from no catalog stands out.
    Pseudo,
    /// By its code.
    Shipped(&'static str),
}

/// A language that has been put in force.
pub struct Proofreader {
    language: Language,
    messages: Vec<Message>,
}

impl Language {
    pub const ALL: [Self; 5] = [
        Self::Pseudo,
        Self::Shipped("en"),
        Self::Shipped("da"),
        Self::Shipped("de"),
        Self::Shipped("it"),
    ];

    pub fn put_in_force(self, table: &'static Table) -> Proofreader {
        self.put_in_force_for(table, &domains_of(table))
    }

    pub fn put_in_force_for(
        self,
        table: &'static Table,
        domains: &[&'static Domain],
    ) -> Proofreader {
        let messages: Vec<_> = domains.iter().flat_map(|it| (it.messages)()).collect();
        put_in_force(match self {
            Self::Pseudo => (messages.iter().map(|&it| (it, cyrillic(it.english)))).collect(),
            Self::Shipped(code) => shipped(code, table, domains),
        });
        Proofreader {
            language: self,
            messages,
        }
    }
}

fn shipped(code: &str, table: &'static Table, domains: &[&'static Domain]) -> Catalog {
    let settings = Settings::from_options(table, &["-xnllanguage", code]).unwrap();
    load_catalog(&settings, domains)
}

/// Placeholders and mnemonics stay as they are.
fn cyrillic(english: &str) -> String {
    let (mut is_placeholder, mut previous) = (false, ' ');
    let letter = |it: char| {
        is_placeholder = it == '{' || (is_placeholder && previous != '}');
        let is_kept = std::mem::replace(&mut previous, it) == '_' || is_placeholder;
        match it {
            'a'..='z' if !is_kept => char::from_u32(it as u32 - 'a' as u32 + 'а' as u32).unwrap(),
            'A'..='Z' if !is_kept => char::from_u32(it as u32 - 'A' as u32 + 'А' as u32).unwrap(),
            _ => it,
        }
    };
    english.chars().map(letter).collect()
}

impl Proofreader {
    /// Fails a test if a word comes from no catalog and is not one of `names`, or a text is cut
    /// short or spills.
    #[track_caller]
    pub fn check(&self, scene: &Scene, names: &[&str]) {
        let faults = match self.language {
            Language::Pseudo => untranslated(scene.texts(), names),
            Language::Shipped(_) => [scene.misfit_texts(), self.shortened(scene)].concat(),
        };
        assert!(faults.is_empty(), "{:?}: {faults:#?}", self.language);
    }

    /// Also fails it if two controls underline one letter.
    #[track_caller]
    pub fn check_dialog(&self, scene: &Scene, names: &[&str]) {
        self.check(scene, names);
        let mut letters = scene.mnemonics();
        letters.sort();
        let clashes: Vec<_> = letters.windows(2).filter(|it| it[0].0 == it[1].0).collect();
        let is_real = self.language != Language::Pseudo;
        assert!(
            !is_real || clashes.is_empty(),
            "{:?}: {clashes:?}",
            self.language
        );
    }

    #[track_caller]
    pub fn check_text(&self, text: &str, names: &[&str]) {
        if self.language == Language::Pseudo {
            assert_eq!(untranslated(vec![text], names), [""; 0]);
        }
    }

    /// The texts that end in dots which are no message's own.
    fn shortened(&self, scene: &Scene) -> Vec<String> {
        let is_whole = |text: &str| {
            let last_word = text.rsplit(' ').next().unwrap_or_default();
            let ends_so = |it: &Message| it.text().replacen('_', "", 1).ends_with(last_word);
            !text.ends_with("...") || (last_word != "..." && self.messages.iter().any(ends_so))
        };
        let cut = scene.texts().into_iter().filter(|it| !is_whole(it));
        cut.map(|text| format!("{text:?} is shortened")).collect()
    }
}

fn untranslated(texts: Vec<&str>, names: &[&str]) -> Vec<String> {
    let has_word = |text: &&str| {
        let rest = (names.iter()).fold(text.to_string(), |rest, name| rest.replace(name, " "));
        let mut words = rest.split(|it: char| !it.is_ascii_alphabetic());
        words.any(|word| word.len() > 1)
    };
    let found = texts.into_iter().filter(has_word);
    found.map(|it| format!("{it:?} is in no catalog")).collect()
}

/// Fails a test unless the program's own catalogs are whole, in each shipped language.
pub fn assert_complete(table: &Table) {
    let others = domains_of(table).into_iter().skip(1);
    let shared: Vec<_> = others.flat_map(|it| (it.messages)()).collect();
    assert_eq!(table.domains[0].catalogs.stock.len(), 3);
    table.domains[0].assert_complete(&shared);
}

mod tests {
    use super::*;
    use crate::gfx::{Colour, Face, Look, Point, Size};
    use crate::ui::words;

    #[test]
    fn the_shared_catalogs_are_complete() {
        SHARED_WORDS.assert_complete(&[]);
    }

    #[test]
    fn a_word_from_no_catalog_and_a_shortened_one_are_found() {
        static TABLE: Table = Table::new("none", "None", &[]);
        let proofreader = Language::Pseudo.put_in_force(&TABLE);
        let (mut scene, font) = (
            Scene::new(Size::new(400, 40)),
            Look::plain().built_in(Face::Regular),
        );
        for text in [&words::CANCEL.plain(), "Ann: F1", "Stray", "Ann..."] {
            scene.text(text, Point::ORIGIN, &font, Colour::BLACK);
        }
        assert_eq!(
            untranslated(scene.texts(), &["Ann"]),
            ["\"Stray\" is in no catalog"]
        );
        assert_eq!(proofreader.shortened(&scene), ["\"Ann...\" is shortened"]);
    }
}
