//! The command line, in the X Toolkit's syntax.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};

use super::colour;
use super::resolved::{Given, Origin, Settings};
use super::setting::{Argument, Setting, Spelling, Written};
use super::standard::{TOOLKIT, XRM};
use super::table::{Group, Row, Table};
use super::value::{Kind, Value, alternatives};
use crate::base::{Failure, Result};

/// A game's options, checked but not yet joined with its resources and preferences.
pub struct CommandLine {
    pub(super) settings: Settings,
}

impl Settings {
    /// The options that were given for a group's settings, and each `-xrm`, spelt out in full for
    /// another program.
    pub fn words_for(&self, group: &Group) -> Vec<OsString> {
        let mut words = Vec::new();
        for slot in &self.slots {
            let mut names = group.settings().map(|it| it.description().name);
            if let Some(given) = &slot.given
                && let (Origin::Option(word), Written::Text(text)) = (&given.origin, &given.written)
                && let Some(spelling) = slot.row.spellings().find(|it| it.word == *word)
                && names.any(|name| name == slot.row.name())
            {
                words.push(word.into());
                words.extend(
                    matches!(spelling.argument, Argument::Follows(_)).then(|| text.clone()),
                );
            }
        }
        words.extend((self.resource_lines.iter()).flat_map(|line| ["-xrm".into(), line.clone()]));
        words
    }
}

impl CommandLine {
    /// `program` is the name that the game was started by, and `arguments` are those after it.
    pub fn parse(
        table: &'static Table,
        program: &str,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Self> {
        let mut command = Self {
            settings: Settings::defaults(table, program),
        };
        let options = Options::of(&command.settings);
        let mut rest: VecDeque<OsString> = arguments.into_iter().map(Into::into).collect();
        while let Some(word) = rest.pop_front() {
            let is_option = matches!(word.as_encoded_bytes(), [b'-' | b'+', ..]);
            if let Some(rewrite) = table.rewrite.filter(|_| !is_option)
                && let Some(rewritten) = rewrite(&word, &mut rest)?
            {
                let mut rewritten = VecDeque::from(rewritten);
                while let Some(word) = rewritten.pop_front() {
                    command.take(options.find(&word)?, &mut rewritten)?;
                }
            } else {
                command.take(options.find(&word)?, &mut rest)?;
            }
        }
        Ok(command)
    }

    /// The value by the options alone: for what must be known before the display is opened.
    pub fn get<T: Value>(&self, setting: &Setting<T>) -> T {
        self.settings.get(setting)
    }

    /// See [`Settings::words_for`].
    pub fn words_for(&self, group: &Group) -> Vec<OsString> {
        self.settings.words_for(group)
    }

    fn take(&mut self, option: &KnownOption, rest: &mut VecDeque<OsString>) -> Result<()> {
        let (word, setting) = (option.spelling.word, option.row.setting);
        let text = match option.spelling.argument {
            Argument::Implied(value) => value.into(),
            Argument::Follows(_) => rest.pop_front().ok_or_else(|| {
                Failure::usage(format!("{word} must be followed by {}", setting.expected()))
            })?,
        };
        if option.row.name() == XRM.name() {
            self.settings.resource_lines.push(text);
            return Ok(());
        }
        let given = Given::new(Written::Text(text), Origin::Option(word));
        let needs_server = setting.kind() == Kind::Colour && colour::is_name(&given.text);
        if !needs_server && setting.canonical(&given.written).is_none() {
            return Err(Failure::usage(
                given.complaint(option.row.name(), &setting.expected()),
            ));
        }
        self.settings.slots[option.slot].given = Some(given);
        Ok(())
    }
}

struct KnownOption {
    spelling: &'static Spelling,
    row: Row,
    slot: usize,
}

impl KnownOption {
    fn means_the_same_as(&self, other: &Self) -> bool {
        self.slot == other.slot && self.spelling.argument == other.spelling.argument
    }
}

struct Options {
    table: &'static Table,
    program: String,
    all: Vec<KnownOption>,
}

impl Options {
    fn of(settings: &Settings) -> Self {
        let mut all = Vec::new();
        for (slot, row) in settings.slots.iter().map(|it| it.row).enumerate() {
            all.extend(row.spellings().map(|spelling| KnownOption {
                spelling,
                row,
                slot,
            }));
        }
        Self {
            table: settings.table,
            program: settings.program().to_owned(),
            all,
        }
    }

    fn spelt(&self, word: &str) -> Option<&KnownOption> {
        self.all.iter().find(|it| it.spelling.word == word)
    }

    fn find(&self, word: &OsStr) -> Result<&KnownOption> {
        let word = &*word.to_string_lossy();
        if let Some(exact) = self.spelt(word) {
            return Ok(exact);
        }
        let begins = |full: &str| word.len() > 1 && full.starts_with(word);
        let first = self.table.matched_first.iter().find(|full| begins(full));
        if let Some(first) = first.and_then(|full| self.spelt(full)) {
            return Ok(first);
        }
        let (short, full_only): (Vec<_>, Vec<_>) = (self.all.iter())
            .filter(|it| begins(it.spelling.word))
            .partition(|it| self.may_abbreviate(it.spelling.word));
        match short[..] {
            [] => Err(self.unknown(word, full_only)),
            [one, ..] if short.iter().all(|it| it.means_the_same_as(one)) => Ok(one),
            _ => Err(Failure::usage(format!(
                "{word} is ambiguous: it could be {}",
                list(&short)
            ))),
        }
    }

    fn may_abbreviate(&self, word: &str) -> bool {
        let mut toolkit = TOOLKIT.settings().flat_map(|it| it.description().spellings);
        self.table.original_options.contains(&word) || toolkit.any(|it| it.word == word)
    }

    fn unknown<'a>(&'a self, word: &str, mut near: Vec<&'a KnownOption>) -> Failure {
        // The habits of other programs: --mono, -dir=x, -MONO.
        let bare = word.trim_start_matches('-');
        let (bare, _) = bare.split_once('=').unwrap_or((bare, ""));
        let resembles = |it: &&KnownOption| {
            (it.spelling.word.strip_prefix('-')).is_some_and(|it| it.eq_ignore_ascii_case(bare))
        };
        if near.is_empty() {
            near.extend(self.all.iter().filter(resembles));
        }
        let advice = match near[..] {
            [] => format!("{} -help lists the options", self.program),
            _ => format!("did you mean {}?", list(&near)),
        };
        Failure::usage(format!("unknown option \"{word}\"; {advice}"))
    }
}

fn list(options: &[&KnownOption]) -> String {
    let words: Vec<_> = options.iter().map(|it| it.spelling.word).collect();
    alternatives(&words)
}
