//! What a game tells the store about its tables.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use super::layout::{Layout, NativeLayout};
use super::{Category, Entry, Format, Tables, words};
use crate::base::Message;

/// A game's tables. Start from [`Spec::USUAL`].
pub struct Spec {
    /// The stem of the game's file names.
    pub name: &'static str,
    /// What each of an entry's values means.
    pub columns: &'static [Column],
    /// The columns that decide rank, most important first.
    pub ranking: &'static [Rank],
    pub category_columns: &'static [CategoryColumns],
    pub ties: Ties,
    /// The most entries in one table.
    pub length: usize,
    /// The tables that are listed. Personal bests are kept even if they are not.
    pub tables: &'static [Table],
    /// The least first value that enters the all-time table.
    pub threshold: u64,
    pub places: Places,
    pub names: Names,
    /// The heading for a category's name.
    pub title: fn(&str) -> String,
    /// The heading for a category of own data, if the data's name can be found. It is given the
    /// recording of the best game there, if that was kept.
    pub own_label: fn(&Category, Option<&Path>) -> Option<String>,
    /// A category's title or label, as a window words it.
    pub in_window: fn(&Category, &str) -> String,
    pub layout: &'static dyn Layout,
    pub named_table: Option<NamedTable>,
    /// Replaces the usual text of `-scores`.
    pub listing: Option<fn(&Tables) -> String>,
}

/// The columns of a category that measures something other than the game's other tables do.
pub struct CategoryColumns {
    pub category: &'static str,
    pub columns: &'static [Column],
    pub ranking: &'static [Rank],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    AllTime,
    /// Since midnight; and until noon, since 21:00 the evening before.
    Today,
    Personal,
}

/// Which end of a column, given by its index, is the better one.
#[derive(Clone, Copy)]
pub enum Rank {
    /// If it comes first in the ranking, a zero in this column enters no table.
    Highest(usize),
    Lowest(usize),
}

#[derive(Clone, Copy)]
pub enum Ties {
    OlderFirst,
    NewerFirst,
}

/// How many places in a shared table one player may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Places {
    One,
    Many,
}

/// Where an entry's name comes from. It belongs to the player's uid either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    /// The real name or the login, and entries are renamed when the choice changes.
    Account,
    /// [`Score::by`](super::Score::by).
    Typed,
}

/// A file that the player may name. It then holds the shared table of
/// [`Category::MAIN`](super::Category::MAIN), in place of the file in the score directory.
#[derive(Clone, Copy)]
pub struct NamedTable {
    pub path: fn() -> Option<PathBuf>,
    pub format: &'static dyn Format,
}

pub struct Column {
    /// Its name in JSON.
    pub key: &'static str,
    pub heading: Message,
    unit: Unit,
}

enum Unit {
    Count,
    Seconds,
    /// A time in tenths of a second.
    Tenths,
    Hundredths,
}

impl Column {
    pub const fn count(key: &'static str, heading: Message) -> Self {
        let unit = Unit::Count;
        Self { key, heading, unit }
    }

    pub const fn seconds(key: &'static str, heading: Message) -> Self {
        let unit = Unit::Seconds;
        Self { key, heading, unit }
    }

    pub const fn tenths(key: &'static str, heading: Message) -> Self {
        let unit = Unit::Tenths;
        Self { key, heading, unit }
    }

    pub const fn hundredths(key: &'static str, heading: Message) -> Self {
        let unit = Unit::Hundredths;
        Self { key, heading, unit }
    }

    pub fn text(&self, value: u64) -> String {
        match self.unit {
            Unit::Count => value.to_string(),
            Unit::Seconds => format!("{}:{:02}", value / 60, value % 60),
            Unit::Tenths => format!("{}:{:02}.{}", value / 600, value / 10 % 60, value % 10),
            Unit::Hundredths => {
                format!(
                    "{}:{:02}.{:02}",
                    value / 6000,
                    value / 100 % 60,
                    value % 100
                )
            }
        }
    }
}

impl Spec {
    /// The ten highest scores, in our own format, with one place for each player.
    pub const USUAL: Self = Self {
        name: "",
        columns: &[Column::count("score", words::SCORE)],
        ranking: &[Rank::Highest(0)],
        category_columns: &[],
        ties: Ties::OlderFirst,
        length: 10,
        tables: &[Table::AllTime, Table::Personal],
        threshold: 0,
        places: Places::One,
        names: Names::Account,
        title: str::to_owned,
        own_label: |_, _| None,
        in_window: |_, heading| heading.replace('_', " "),
        layout: &NativeLayout,
        named_table: None,
        listing: None,
    };

    /// The files that the game needs in the shared directory, the table first. Each may be empty.
    pub fn shared_files(&self) -> Vec<String> {
        let companions = self.layout.companion_files().iter().map(|&it| it.into());
        let files = [self.table_file()].into_iter().chain(companions);
        files.chain([self.recordings_file()]).collect()
    }

    pub(super) fn recordings_file(&self) -> String {
        format!("{}.recordings", self.name)
    }

    pub(super) fn table_file(&self) -> String {
        self.layout.table_file(self.name)
    }

    fn own_columns(&self, category: &Category) -> Option<&CategoryColumns> {
        let mut all = self.category_columns.iter();
        all.find(|it| it.category == category.name())
    }

    pub fn columns_of(&self, category: &Category) -> &'static [Column] {
        (self.own_columns(category)).map_or(self.columns, |it| it.columns)
    }

    fn ranking_of(&self, entry: &Entry) -> &'static [Rank] {
        (self.own_columns(&entry.category)).map_or(self.ranking, |it| it.ranking)
    }

    /// An entry's values in words, as `score 45600, garden 7`.
    pub(super) fn describe(&self, entry: &Entry) -> String {
        let part = |(at, column): (usize, &Column)| {
            let heading = column.heading.english.to_lowercase();
            format!("{heading} {}", column.text(entry.value(at)))
        };
        let columns = self.columns_of(&entry.category).iter().enumerate();
        let parts: Vec<_> = columns.map(part).collect();
        parts.join(", ")
    }

    pub(super) fn is_a_score(&self, entry: &Entry) -> bool {
        !matches!(self.ranking_of(entry), [Rank::Highest(column), ..] if entry.value(*column) == 0)
    }

    /// `Less` if `a` did better than `b`, whenever each was played.
    pub(super) fn compare_results(&self, a: &Entry, b: &Entry) -> Ordering {
        let compare = |rank: &Rank| match *rank {
            Rank::Highest(column) => b.value(column).cmp(&a.value(column)),
            Rank::Lowest(column) => a.value(column).cmp(&b.value(column)),
        };
        let mut verdicts = self.ranking_of(a).iter().map(compare);
        verdicts.find(|it| it.is_ne()).unwrap_or(Ordering::Equal)
    }

    /// `Less` if `a` ranks above `b`.
    pub(super) fn compare_ranks(&self, a: &Entry, b: &Entry) -> Ordering {
        self.compare_results(a, b).then(match self.ties {
            Ties::OlderFirst => a.stamp.cmp(&b.stamp),
            Ties::NewerFirst => b.stamp.cmp(&a.stamp),
        })
    }
}
