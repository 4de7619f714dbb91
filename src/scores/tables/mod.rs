//! A game's tables as plain data. Nothing here touches a file.

mod entering;
mod names;
mod ranking;
mod recorded;

use std::collections::{BTreeMap, BTreeSet};

use super::file::FileLocation;
use super::locations::Locations;
use super::player::Player;
use super::recordings::{Recording, TableId};
use super::words;
use super::{Category, Clock, Entry, Format, Name, Spec, Table, guest};
use crate::base::Phrase;
pub use entering::MAX_SHARED_CATEGORIES;
pub use names::ShownNames;
pub use ranking::{distinct, group};

/// Every table of one game, as one player saw them at one moment.
#[derive(Clone)]
pub struct Tables {
    pub(super) spec: &'static Spec,
    pub(super) clock: Clock,
    pub(super) player: Player,
    /// The entries that the all-time and today's tables are selected from.
    pub(super) shared: Vec<Entry>,
    pub(super) personal: Vec<Entry>,
    pub(super) recordings: Vec<Recording>,
    /// The score that was submitted last.
    pub(super) latest: Option<Entry>,
    /// When the shared file was last written, by the file system's clock.
    pub(super) written: Option<i64>,
    /// By uid, once [`look_up_accounts`](Self::look_up_accounts) has run.
    accounts: BTreeMap<u32, Player>,
    /// The file of shared recordings.
    archive: Option<FileLocation>,
    files: SharedFiles,
}

/// The shared files that the tables were read from.
#[derive(Clone, Copy)]
struct SharedFiles {
    main: TableId,
    main_format: &'static dyn Format,
    /// The file of the other shared categories.
    others: TableId,
}

/// Where a score stands in each table of its category, as an index: 0 is the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    pub all_time: Option<usize>,
    pub today: Option<usize>,
    pub personal: Option<usize>,
}

impl Placing {
    pub fn within(self, table: Table) -> Option<usize> {
        match table {
            Table::AllTime => self.all_time,
            Table::Today => self.today,
            Table::Personal => self.personal,
        }
    }
}

impl Tables {
    /// Empty tables for a nameless player.
    pub fn new(spec: &'static Spec) -> Self {
        Self::of(spec, Player::new(0, b"", b""), Clock::system())
    }

    pub(super) fn of(spec: &'static Spec, player: Player, clock: Clock) -> Self {
        Self {
            spec,
            clock,
            player,
            shared: Vec::new(),
            personal: Vec::new(),
            recordings: Vec::new(),
            latest: None,
            written: None,
            accounts: BTreeMap::new(),
            archive: None,
            files: SharedFiles {
                main: TableId::default(),
                main_format: spec.layout.table_format(),
                others: TableId::default(),
            },
        }
    }

    /// Empty tables, to be filled from the files at these locations.
    pub(super) fn at(locations: &Locations) -> Self {
        let (spec, table) = (locations.spec, locations.table());
        let (main, main_format) = match &locations.named {
            Some((path, format)) => (path, *format),
            None => (&table, spec.layout.table_format()),
        };
        let files = SharedFiles {
            main: TableId::of(main),
            main_format,
            others: TableId::of(&table),
        };
        let empty = Self::of(spec, locations.player.clone(), (locations.clock)());
        let archive = locations.archive();
        Self {
            archive,
            files,
            ..empty
        }
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    /// The tables that a category has.
    pub fn kinds(&self, category: &Category) -> &'static [Table] {
        if self.spec.layout.shares(category) {
            self.spec.tables
        } else {
            &[Table::Personal]
        }
    }

    /// Best first. A category of the player's own data has only a personal table.
    pub fn table(&self, category: &Category, table: Table) -> Vec<&Entry> {
        let entries = match table {
            Table::AllTime | Table::Today => &self.shared,
            Table::Personal => &self.personal,
        };
        self.select(entries.iter().filter(|it| it.category == *category), table)
    }

    /// A table as a dialog shows it: the rank, the name, the game's columns and the date.
    pub fn rows(&self, category: &Category, table: Table) -> Vec<Vec<String>> {
        let names = self.shown_names();
        let row = |(rank, entry): (usize, &Entry)| {
            let columns = self.spec.columns_of(category).iter().enumerate();
            let mut row = vec![rank.to_string(), names.of(entry, table)];
            row.extend(columns.map(|(index, column)| column.text(entry.value(index))));
            row.push(self.date(entry));
            row
        };
        (1..).zip(self.table(category, table)).map(row).collect()
    }

    /// Every entry of the shared files, listed or not.
    pub fn shared_entries(&self) -> &[Entry] {
        &self.shared
    }

    /// The categories that have an entry, stock ones first.
    pub fn categories(&self) -> Vec<&Category> {
        let entries = self.shared.iter().chain(&self.personal);
        let categories: BTreeSet<_> = entries.map(|entry| &entry.category).collect();
        categories.into_iter().collect()
    }

    /// The personal table of every category that has one.
    pub fn personal_tables(&self) -> BTreeMap<&Category, Vec<&Entry>> {
        let mut tables = group(&self.personal);
        for entries in tables.values_mut() {
            *entries = self.select(entries.iter().copied(), Table::Personal);
        }
        tables
    }

    /// A category's heading: its title, unless it is of own data whose name can be found.
    pub fn label(&self, category: &Category) -> String {
        (self.own_label(category)).unwrap_or_else(|| self.title(category))
    }

    /// The label in the player's language. `own` stands in for one that has to be looked for.
    pub fn label_in_window(&self, category: &Category, own: Option<String>) -> String {
        let worded = |label: String| (self.spec.in_window)(category, &label);
        match own.or_else(|| self.own_label(category)) {
            Some(label) => worded(label),
            None => self.worded_title(category, worded, Phrase::text),
        }
    }

    fn own_label(&self, category: &Category) -> Option<String> {
        let recording = || self.recording(self.best(category)?);
        (!category.is_stock()).then(|| (self.spec.own_label)(category, recording()))?
    }

    /// It never changes, so own data shows the start of its fingerprint.
    pub fn title(&self, category: &Category) -> String {
        self.worded_title(category, |title| title, Phrase::english)
    }

    fn worded_title(
        &self,
        category: &Category,
        worded: impl Fn(String) -> String,
        text: fn(&Phrase) -> String,
    ) -> String {
        let (title, content) = match category.guest() {
            Some(name) => (
                text(&words::GUEST_TABLE.with("name", name)),
                category.content().filter(|&it| it != guest::STOCK_DATA),
            ),
            None => (
                worded((self.spec.title)(category.name())),
                category.content(),
            ),
        };
        let Some(mark) = content.map(|content| format!("{:08x}", content >> 32)) else {
            return title;
        };
        let message = match title.is_empty() {
            true => words::OWN_DATA,
            false => words::TITLE_OF_OWN_DATA,
        };
        text(&message.with("title", title).with("mark", mark))
    }

    /// The player's best in a category.
    pub fn best(&self, category: &Category) -> Option<&Entry> {
        self.table(category, Table::Personal).first().copied()
    }

    pub fn player_name(&self) -> &Name {
        &self.player.name
    }

    /// Whose scores a category's personal table holds: a guest's, or the player's.
    pub fn holder(&self, category: &Category) -> Name {
        (category.guest()).map_or_else(|| self.player.name.clone(), Name::new)
    }

    /// An entry's local date, as 1996-07-21; empty if it has none.
    pub fn date(&self, entry: &Entry) -> String {
        let date = entry.stamp.map(|stamp| self.clock.local(stamp).date());
        date.map(|date| date.to_string()).unwrap_or_default()
    }

    /// [`placing`](Self::placing), if that score is of this category.
    pub fn placing_in(&self, category: &Category) -> Placing {
        let latest = self.latest.as_ref().filter(|it| it.category == *category);
        latest.map(|_| self.placing()).unwrap_or_default()
    }

    /// Where the score that was submitted last now stands.
    pub fn placing(&self) -> Placing {
        let Some(latest) = &self.latest else {
            return Placing::default();
        };
        let index = |table| {
            let entries = self.table(&latest.category, table);
            let exact = entries.iter().position(|&entry| entry == latest);
            exact.or_else(|| entries.iter().rposition(|it| it.is_stored_form_of(latest)))
        };
        Placing {
            all_time: index(Table::AllTime),
            today: index(Table::Today),
            personal: index(Table::Personal),
        }
    }
}
