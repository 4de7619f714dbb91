//! Which entries make a table, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use super::Tables;
use crate::scores::{Category, Entry, Places, Table};

impl Tables {
    /// Forgets the entries that are in no table.
    pub(in crate::scores) fn prune(&mut self) {
        self.shared = distinct(self.shared_lines(&self.shared));
        self.personal = self.personal_lines(&self.personal);
    }

    /// What a shared file holds of these entries: for each category, the all-time table and then
    /// today's.
    pub(in crate::scores) fn shared_lines(&self, entries: &[Entry]) -> Vec<Entry> {
        by_category(entries, |group| {
            let mut lines = self.select(group.iter().copied(), Table::AllTime);
            if self.spec.tables.contains(&Table::Today) {
                lines.extend(self.select(group.iter().copied(), Table::Today));
                // These may be today's for a player in another time zone.
                let is_today_elsewhere =
                    |stamp| self.clock.is_recent(stamp) && !self.clock.is_today(stamp);
                let others = group
                    .iter()
                    .filter(|it| it.stamp.is_some_and(is_today_elsewhere));
                let mut others = self.leaders(others.copied(), self.spec.places);
                others.retain(|entry| !lines.contains(entry));
                lines.extend(others);
            }
            lines
        })
    }

    pub(in crate::scores) fn personal_lines(&self, entries: &[Entry]) -> Vec<Entry> {
        by_category(entries, |group| {
            let mut games = BTreeSet::new();
            let once = group
                .iter()
                .copied()
                .filter(|it| games.insert(it.identity()));
            self.select(once, Table::Personal)
        })
    }

    /// Selects one table from the entries of one category.
    pub(in crate::scores) fn select<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        table: Table,
    ) -> Vec<&'a Entry> {
        let qualifies = |entry: &&Entry| match table {
            Table::AllTime => entry.value(0) >= self.spec.threshold,
            Table::Today => entry.stamp.is_some_and(|it| self.clock.is_today(it)),
            Table::Personal => true,
        };
        let places = match table {
            Table::AllTime | Table::Today => self.spec.places,
            Table::Personal => Places::Many,
        };
        self.leaders(entries.filter(qualifies), places)
    }

    /// The best entries that fit in a table, best first.
    fn leaders<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        places: Places,
    ) -> Vec<&'a Entry> {
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by(|a, b| self.spec.compare_ranks(a, b));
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
pub fn distinct(mut entries: Vec<Entry>) -> Vec<Entry> {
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

pub fn group(entries: &[Entry]) -> BTreeMap<&Category, Vec<&Entry>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in entries {
        groups.entry(&entry.category).or_default().push(entry);
    }
    groups
}
