//! A game's tables as plain data, and the rules for entering them.

use std::collections::{BTreeMap, BTreeSet};

use super::player::Player;
use super::{Category, Clock, Entry, Name, Names, Places, Score, Spec, Table};

/// One player cannot fill a shared file by inventing fields to play on.
pub(super) const MAX_SHARED_CATEGORIES: usize = 100;

/// Every table of one game, as one player saw them at one moment.
#[derive(Clone)]
pub struct Tables {
    pub(super) spec: &'static Spec,
    pub(super) clock: Clock,
    pub(super) player: Player,
    /// The entries that the all-time and today's tables are drawn from.
    pub(super) shared: Vec<Entry>,
    pub(super) personal: Vec<Entry>,
    pub(super) latest: Option<Entry>,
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
            latest: None,
        }
    }

    /// Best first. A category of the player's own data has only a personal table.
    pub fn table(&self, category: &Category, table: Table) -> Vec<&Entry> {
        let entries = match table {
            Table::AllTime | Table::Today => &self.shared,
            Table::Personal => &self.personal,
        };
        self.draw_up(entries.iter().filter(|it| it.category == *category), table)
    }

    /// A table as a dialog shows it: the rank, the name, the game's columns and the date.
    pub fn rows(&self, category: &Category, table: Table) -> Vec<Vec<String>> {
        let row = |(rank, entry): (usize, &Entry)| {
            let columns = self.spec.columns.iter().enumerate();
            let mut row = vec![rank.to_string(), entry.name.to_string()];
            row.extend(columns.map(|(index, column)| column.text(entry.value(index))));
            row.push(self.date(entry));
            row
        };
        (1..).zip(self.table(category, table)).map(row).collect()
    }

    /// Those with an entry, stock ones first.
    pub fn categories(&self) -> Vec<&Category> {
        let entries = self.shared.iter().chain(&self.personal);
        let categories: BTreeSet<_> = entries.map(|entry| &entry.category).collect();
        categories.into_iter().collect()
    }

    /// The personal table of every category that has one.
    pub fn personal_tables(&self) -> BTreeMap<&Category, Vec<&Entry>> {
        let mut tables = group(&self.personal);
        for entries in tables.values_mut() {
            *entries = self.draw_up(entries.iter().copied(), Table::Personal);
        }
        tables
    }

    /// A category's heading. Own data shows the start of its fingerprint.
    pub fn title(&self, category: &Category) -> String {
        let title = (self.spec.title)(category.name());
        match category.content().map(|content| content >> 32) {
            Some(mark) if title.is_empty() => format!("own data {mark:08x}"),
            Some(mark) => format!("{title}, own data {mark:08x}"),
            None => title,
        }
    }

    /// The player's best in a category.
    pub fn best(&self, category: &Category) -> Option<&Entry> {
        self.table(category, Table::Personal).first().copied()
    }

    pub fn player_name(&self) -> &Name {
        &self.player.name
    }

    /// An entry's local date, as 1996-07-21; empty if it has none.
    pub fn date(&self, entry: &Entry) -> String {
        let date = entry.stamp.map(|stamp| self.clock.local(stamp).date());
        date.map(|date| date.to_string()).unwrap_or_default()
    }

    /// Where the score that was submitted last now stands.
    pub fn placing(&self) -> Placing {
        let Some(latest) = &self.latest else {
            return Placing::default();
        };
        // A file may have raised its stamp, or have kept neither stamp nor owner.
        let is_latest = |entry: &&Entry| {
            entry.values == latest.values
                && entry.owner.is_none_or(|_| entry.owner == latest.owner)
                && entry.stamp.is_none_or(|_| entry.stamp >= latest.stamp)
        };
        let index = |table| {
            let entries = self.table(&latest.category, table);
            let exact = entries.iter().position(|&entry| entry == latest);
            exact.or_else(|| entries.iter().rposition(is_latest))
        };
        Placing {
            all_time: index(Table::AllTime),
            today: index(Table::Today),
            personal: index(Table::Personal),
        }
    }

    /// The tables as they would be if this were submitted now. Nothing is saved.
    pub fn with(&self, score: Score) -> Self {
        let mut board = self.clone();
        board.latest = Some(self.entry(score)).filter(|entry| self.spec.is_a_score(entry));
        if let Some(entry) = board.latest.clone() {
            board.enter(&entry);
        }
        board
    }

    fn entry(&self, score: Score) -> Entry {
        let typed = score.name.filter(|_| self.spec.names == Names::Typed);
        Entry {
            category: score.category,
            stamp: Some(self.clock.now),
            values: score.values,
            name: typed.unwrap_or_else(|| self.player.name.clone()),
            owner: Some(self.player.uid),
        }
    }

    /// Adds one of the player's own games. Adding it again changes nothing.
    pub(super) fn enter(&mut self, entry: &Entry) {
        self.enter_personal(entry);
        self.enter_shared(entry);
    }

    fn enter_personal(&mut self, entry: &Entry) {
        if self.personal.iter().any(|it| it.game() == entry.game()) {
            return;
        }
        let mut entry = entry.clone();
        if let (Some(heritage), Some(stamp)) = (self.spec.heritage(), entry.stamp) {
            entry.name = Name::new((heritage.label)(self.clock.local(stamp)));
        }
        self.personal.push(entry);
    }

    pub(super) fn enter_shared(&mut self, entry: &Entry) {
        if !self.spec.shares(&entry.category) || !self.has_room_for(&entry.category) {
            return;
        }
        // An original takes two equal scores with one stamp for one entry written twice.
        let mut entry = entry.clone();
        while let Some(twin) = self.twin_of(&entry) {
            if twin.values == entry.values && self.player.owns(twin) {
                return;
            }
            entry.stamp = entry.stamp.map(|stamp| stamp.wrapping_add(1));
        }
        self.shared.push(entry);
    }

    fn twin_of(&self, entry: &Entry) -> Option<&Entry> {
        let at_once = |it: &&Entry| it.stamp.is_some() && it.stamp == entry.stamp;
        let mut rivals = self.shared.iter().filter(at_once);
        rivals.find(|it| it.category == entry.category && self.spec.merit(it, entry).is_eq())
    }

    fn has_room_for(&self, category: &Category) -> bool {
        let mine = self.shared.iter().filter(|it| self.player.owns(it));
        let categories: BTreeSet<_> = mine.map(|entry| &entry.category).collect();
        categories.contains(category) || categories.len() < MAX_SHARED_CATEGORIES
    }

    /// Gives the player's shared entries the current name, and copies one that beats the personal
    /// best into the personal table.
    pub(super) fn reconcile(&mut self) {
        let mut mine = Vec::new();
        for entry in self.shared.iter_mut().filter(|it| self.player.owns(it)) {
            if self.spec.names == Names::Account {
                entry.name = self.player.name.clone();
            }
            mine.extend(entry.stamp.map(|_| entry.clone()));
        }
        mine.sort_by(|a, b| (a.category.cmp(&b.category)).then(self.spec.standing(a, b)));
        mine.dedup_by(|worse, best| worse.category == best.category);
        for entry in mine.iter().take(MAX_SHARED_CATEGORIES) {
            let best = self.best(&entry.category);
            if best.is_none_or(|best| self.spec.merit(entry, best).is_lt()) {
                self.enter_personal(entry);
            }
        }
    }

    /// Forgets the entries that are in no table.
    pub(super) fn prune(&mut self) {
        self.shared = distinct(self.shared_lines(&self.shared));
        self.personal = self.personal_lines(&self.personal);
    }

    /// What a shared file holds of these entries: for each category, the all-time table and then
    /// today's.
    pub(super) fn shared_lines(&self, entries: &[Entry]) -> Vec<Entry> {
        by_category(entries, |group| {
            let mut lines = self.draw_up(group.iter().copied(), Table::AllTime);
            if self.spec.tables.contains(&Table::Today) {
                lines.extend(self.draw_up(group.iter().copied(), Table::Today));
                // These may yet be today's for a player in another time zone.
                let lingers = |stamp| self.clock.is_recent(stamp) && !self.clock.is_fresh(stamp);
                let others = group.iter().filter(|it| it.stamp.is_some_and(lingers));
                let mut others = self.leaders(others.copied(), self.spec.places);
                others.retain(|entry| !lines.contains(entry));
                lines.extend(others);
            }
            lines
        })
    }

    pub(super) fn personal_lines(&self, entries: &[Entry]) -> Vec<Entry> {
        by_category(entries, |group| {
            let mut games = BTreeSet::new();
            let once = group.iter().copied().filter(|it| games.insert(it.game()));
            self.draw_up(once, Table::Personal)
        })
    }

    /// One table from the entries of one category.
    pub(super) fn draw_up<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        table: Table,
    ) -> Vec<&'a Entry> {
        let qualifies = |entry: &&Entry| match table {
            Table::AllTime => entry.value(0) >= self.spec.threshold,
            Table::Today => entry.stamp.is_some_and(|it| self.clock.is_fresh(it)),
            Table::Personal => true,
        };
        let places = match table {
            Table::AllTime | Table::Today => self.spec.places,
            Table::Personal => Places::Many,
        };
        self.leaders(entries.filter(qualifies), places)
    }

    fn leaders<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        places: Places,
    ) -> Vec<&'a Entry> {
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by(|a, b| self.spec.standing(a, b));
        let mut leaders: Vec<&Entry> = Vec::new();
        for entry in entries {
            let placed = || leaders.iter().any(|leader| leader.same_player(entry));
            if leaders.len() < self.spec.length && (places == Places::Many || !placed()) {
                leaders.push(entry);
            }
        }
        leaders
    }
}

/// Drops repeated lines. Without dates, equal lines are different games.
pub(super) fn distinct(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut seen = BTreeSet::new();
    entries.retain(|entry| entry.stamp.is_none() || seen.insert(entry.clone()));
    entries
}

fn by_category<'a>(
    entries: &'a [Entry],
    select: impl Fn(&[&'a Entry]) -> Vec<&'a Entry>,
) -> Vec<Entry> {
    let selected = group(entries).into_values().flat_map(|it| select(&it));
    selected.cloned().collect()
}

pub(super) fn group(entries: &[Entry]) -> BTreeMap<&Category, Vec<&Entry>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in entries {
        groups.entry(&entry.category).or_default().push(entry);
    }
    groups
}
