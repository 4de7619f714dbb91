//! All the settings of one game.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};

use super::catalog::Domain;
use super::palette::Palette;
use super::resolved::Settings;
use super::setting::{AnySetting, Description, Spelling};
use crate::base::Result;

/// Settings that are listed together, under a title.
pub struct Group {
    pub(super) title: &'static str,
    list: Option<&'static dyn SettingList>,
    settings: &'static [&'static dyn AnySetting],
}

/// Settings that are declared inside something else, such as a table of commands.
pub trait SettingList: Sync {
    fn settings(&self) -> Vec<&'static dyn AnySetting>;
}

impl Group {
    pub const fn new(title: &'static str, settings: &'static [&'static dyn AnySetting]) -> Self {
        Self {
            title,
            list: None,
            settings,
        }
    }

    /// Puts the settings of `list` before the group's own.
    pub const fn after(mut self, list: &'static dyn SettingList) -> Self {
        self.list = Some(list);
        self
    }

    pub(super) fn settings(&self) -> impl Iterator<Item = &'static dyn AnySetting> {
        let listed = self.list.into_iter().flat_map(SettingList::settings);
        listed.chain(self.settings.iter().copied())
    }
}

/// Translates an argument in a game's own syntax into options, or gives `None` if it is not one.
/// It may take further arguments from the front of the queue.
pub type Rewrite = fn(&OsStr, &mut VecDeque<OsString>) -> Result<Option<Vec<OsString>>>;

/// Checks settings against each other, through [`Settings::refuse`] and [`Settings::imply`].
pub type Reconcile = fn(&mut Settings) -> Result<()>;

/// How colours are allocated and frames are timed, where a game's options have a say in that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tuning {
    /// The most colours to allocate, besides black and white.
    pub distinct: Option<u32>,
    pub fading: bool,
    pub report_colours: bool,
    pub busy_wait: bool,
}

pub struct Table {
    /// The game's command, which also names its preferences and man page.
    pub name: &'static str,
    /// The resource class.
    pub class: &'static str,
    /// What its windows say, beyond the words that all programs share.
    pub domains: &'static [&'static Domain],
    pub(super) groups: &'static [&'static Group],
    pub(super) original_options: &'static [&'static str],
    pub(super) matched_first: &'static [&'static str],
    pub(super) rewrite: Option<Rewrite>,
    pub(super) reconcile: Option<Reconcile>,
    pub(super) palette: Option<&'static Palette>,
    pub(super) tuning: fn(&Settings) -> Tuning,
}

impl Table {
    /// The game's own groups come first, and the standard ones last.
    pub const fn new(
        name: &'static str,
        class: &'static str,
        groups: &'static [&'static Group],
    ) -> Self {
        Self {
            name,
            class,
            domains: &[],
            groups,
            original_options: &[],
            matched_first: &[],
            rewrite: None,
            reconcile: None,
            palette: None,
            tuning: |_| Tuning::default(),
        }
    }

    /// The program's own domain comes first.
    pub const fn saying(mut self, domains: &'static [&'static Domain]) -> Self {
        self.domains = domains;
        self
    }

    /// The options that the original game had. They and the toolkit's may be cut to any prefix that
    /// is unique among them. All others need their full spelling, so they never spoil a prefix.
    pub const fn original_options(mut self, words: &'static [&'static str]) -> Self {
        self.original_options = words;
        self
    }

    /// Options that win an ambiguous abbreviation, in this order, as they did in the original.
    pub const fn matched_first(mut self, words: &'static [&'static str]) -> Self {
        self.matched_first = words;
        self
    }

    /// Accepts arguments in a syntax of the game's own. An option's value is never rewritten.
    pub const fn rewriting(mut self, rewrite: Rewrite) -> Self {
        self.rewrite = Some(rewrite);
        self
    }

    /// Runs when all sources have been read, so that `-resources` lists what the game will use.
    pub const fn reconciling(mut self, reconcile: Reconcile) -> Self {
        self.reconcile = Some(reconcile);
        self
    }

    pub const fn palette(mut self, palette: &'static Palette) -> Self {
        self.palette = Some(palette);
        self
    }

    pub const fn tuned_by(mut self, tuning: fn(&Settings) -> Tuning) -> Self {
        self.tuning = tuning;
        self
    }

    /// One row for each name, in the order of declaration.
    pub(super) fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for group in self.groups {
            for setting in group.settings() {
                let name = setting.description().name;
                match rows.iter_mut().find(|row| row.name() == name) {
                    Some(row) => row.replaces = Some(setting.description()),
                    None => rows.push(Row {
                        setting,
                        group: group.title,
                        replaces: None,
                    }),
                }
            }
        }
        rows
    }
}

/// A setting as one game has it.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub setting: &'static dyn AnySetting,
    pub group: &'static str,
    /// The standard declaration, where the game has made its own.
    pub replaces: Option<&'static Description>,
}

impl Row {
    pub fn name(self) -> &'static str {
        self.setting.description().name
    }

    pub fn has_resource(self) -> bool {
        self.setting.description().has_resource
    }

    fn descriptions(self) -> impl Iterator<Item = &'static Description> {
        std::iter::once(self.setting.description()).chain(self.replaces)
    }

    pub fn spellings(self) -> impl Iterator<Item = &'static Spelling> {
        self.descriptions().flat_map(|it| it.spellings)
    }

    /// The resource name, then its aliases.
    pub fn resource_names(self) -> Vec<&'static str> {
        let aliases = self.descriptions().flat_map(|it| it.aliases).copied();
        std::iter::once(self.name()).chain(aliases).collect()
    }
}
