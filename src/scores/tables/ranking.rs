//! Which entries make a table, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use super::Tables;
use crate::scores::{Category, Clock, Entry, Places, Table};

/// How many players' bests a shared file keeps in one category, so that none is lost to a player
/// who fills the table.
const MAX_KEPT_PLAYERS: usize = 100;
/// How many tables' worth of entries it keeps for days other than today.
const OTHER_DAYS: usize = 3;

impl Tables {
    /// Forgets the entries that are in no table.
    pub(in crate::scores) fn prune(&mut self) {
        self.shared = distinct(self.shared_lines(&self.shared));
        self.personal = self.personal_lines(&self.personal);
    }

    /// What a shared file holds of these entries. For each category that is the all-time table,
    /// today's, and then the entries that may yet come to be listed.
    pub(in crate::scores) fn shared_lines(&self, entries: &[Entry]) -> Vec<Entry> {
        by_category(entries, |group| {
            let mut lines = self.select(group.iter().copied(), Table::AllTime);
            if self.spec.tables.contains(&Table::Today) {
                lines.extend(self.select(group.iter().copied(), Table::Today));
                let others = self.today_elsewhere(group).filter(|it| !lines.contains(it));
                let others: Vec<_> = others.take(OTHER_DAYS * self.spec.length).collect();
                lines.extend(others);
            }
            if self.spec.layout.keeps_every_best() {
                let owned = group.iter().filter(|it| it.owner.uid().is_some());
                let mut bests = self.leaders(owned.copied(), Places::One, MAX_KEPT_PLAYERS);
                bests.retain(|entry| !lines.contains(entry));
                lines.extend(bests);
            }
            lines
        })
    }

    /// The entries that may be today's in another time zone, or if our clock is wrong. The file's
    /// modification time then stands for the present, and the days nearest to it come first.
    fn today_elsewhere<'a>(&self, group: &[&'a Entry]) -> impl Iterator<Item = &'a Entry> {
        let written = self.written.unwrap_or(self.clock.now);
        let earliest = Clock::earliest_today(written.min(self.clock.now));
        let mut periods: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &entry in group {
            if let Some(stamp) = entry.stamp
                && stamp >= earliest
                && !self.clock.is_today(stamp)
            {
                let (date, is_late) = self.clock.period(stamp);
                let distance = (date - self.clock.period(written).0).abs();
                (periods.entry((distance, date, is_late)).or_default()).push(entry);
            }
        }
        let (places, length) = (self.spec.places, self.spec.length);
        (periods.into_values()).flat_map(move |it| self.leaders(it.into_iter(), places, length))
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
        self.leaders(entries.filter(qualifies), places, self.spec.length)
    }

    /// At most `length` of the best entries, best first.
    fn leaders<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        places: Places,
        length: usize,
    ) -> Vec<&'a Entry> {
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by(|a, b| self.spec.compare_ranks(a, b));
        let mut leaders: Vec<&Entry> = Vec::new();
        for entry in entries {
            let placed = || leaders.iter().any(|leader| leader.same_player(entry));
            if leaders.len() < length && (places == Places::Many || !placed()) {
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
