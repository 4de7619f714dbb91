//! The rules for entering a score.

use std::collections::BTreeSet;

use super::Tables;
use crate::scores::entry::Submission;
use crate::scores::{Category, Entry, Names, Owner, Places, Score};

/// So that one player cannot fill a shared file by inventing fields to play on.
pub const MAX_SHARED_CATEGORIES: usize = 100;

impl Tables {
    /// The tables as they would be if this were submitted now. Nothing is saved.
    pub fn with(&self, score: Score) -> Self {
        let (mut tables, stamp) = (self.clone(), self.clock.now);
        tables.submit(&Submission { score, stamp });
        tables
    }

    pub(in crate::scores) fn submit(&mut self, submission: &Submission) {
        let entry = submission.entry(self.spec, &self.player);
        self.enter(entry, submission.score.game);
        self.mark_latest(submission);
    }

    /// Makes it the score that [`placing`](Self::placing) describes.
    pub(in crate::scores) fn mark_latest(&mut self, submission: &Submission) {
        let mut entry = self.fit(submission.entry(self.spec, &self.player));
        if let Some(recording) = (submission.score.game).and_then(|game| self.recording_mut(game)) {
            entry.stamp = Some(recording.key.stamp);
        }
        self.latest = self.spec.is_a_score(&entry).then_some(entry);
    }

    /// Brings a new entry within what its shared file can hold.
    pub(in crate::scores) fn fit(&self, mut entry: Entry) -> Entry {
        if entry.category == Category::MAIN {
            self.files.main_format.fit(&mut entry);
        }
        entry
    }

    pub(super) fn is_dateless(&self, category: &Category) -> bool {
        *category == Category::MAIN && !self.files.main_format.has_dates()
    }

    /// Adds one of the player's scores, in place of any earlier one from the same game.
    pub(in crate::scores) fn enter(&mut self, entry: Entry, game: Option<u64>) {
        let mut entry = self.fit(entry);
        if !self.spec.is_a_score(&entry) {
            return;
        }
        let mut replaced = Vec::new();
        if let Some(game) = game {
            replaced = self.withdraw(game);
            self.register(&mut entry, game);
        }
        self.enter_personal(&entry);
        self.enter_shared(&entry);
        // The replaced entry may have displaced one that beats the new entry.
        for old in replaced {
            let was_better = self.spec.compare_results(&old, &entry).is_lt();
            if self.spec.places == Places::One && (was_better || old.category != entry.category) {
                self.share_personal_best(&old.category);
            }
        }
    }

    /// Enters the player's personal best in the shared tables.
    pub(in crate::scores) fn share_personal_best(&mut self, category: &Category) {
        if let Some(mut best) = self.best(category).cloned() {
            best.owner = self.player.owner();
            if self.spec.names == Names::Account {
                best.name = self.player.name.clone();
            }
            self.enter_shared(&best);
        }
    }

    fn enter_personal(&mut self, entry: &Entry) {
        let mut identities = self.personal.iter().map(Entry::identity);
        if identities.any(|it| it == entry.identity()) {
            return;
        }
        let time = entry.stamp.map(|stamp| self.clock.local(stamp));
        let label = time.and_then(|time| self.spec.layout.personal_label(time));
        let mut entry = entry.clone();
        entry.name = label.unwrap_or(entry.name);
        self.personal.push(entry);
    }

    fn enter_shared(&mut self, entry: &Entry) {
        let layout = self.spec.layout;
        if !layout.shares(&entry.category) || !self.has_room_for(&entry.category) {
            return;
        }
        let mut entry = entry.clone();
        if self.is_dateless(&entry.category) {
            (entry.stamp, entry.owner) = (None, Owner::default());
            return self.shared.push(entry);
        }
        // Older entries must have the new one's owner, to count as the same player's.
        let dated = self.shared.iter_mut().filter(|it| it.stamp.is_some());
        for older in dated.filter(|it| self.player.owns(it)) {
            older.owner = self.player.owner();
        }
        loop {
            let is_it = |it: &Entry| it.identity() == entry.identity() && self.player.owns(it);
            if self.shared.iter().any(is_it) {
                return;
            }
            if !self.shared.iter().any(|it| layout.collide(it, &entry)) {
                return self.shared.push(entry);
            }
            entry.stamp = Some(entry.stamp.unwrap_or_default().wrapping_add(1));
        }
    }

    fn has_room_for(&self, category: &Category) -> bool {
        let mine = self.shared.iter().filter(|it| self.player.owns(it));
        let categories: BTreeSet<_> = mine.map(|entry| &entry.category).collect();
        categories.contains(category) || categories.len() < MAX_SHARED_CATEGORIES
    }

    /// Gives the player's shared entries the current name.
    pub(in crate::scores) fn rename(&mut self) {
        let has_account_names = self.spec.names == Names::Account;
        let entries = self.shared.iter_mut().filter(|_| has_account_names);
        for entry in entries.filter(|it| self.player.owns(it)) {
            entry.name = self.player.name.clone();
        }
    }

    /// Copies each shared entry that beats the personal best into the personal table.
    pub(in crate::scores) fn copy_shared_bests(&mut self) {
        let dated = self.shared.iter().filter(|it| it.stamp.is_some());
        let mut mine: Vec<_> = dated.filter(|it| self.player.owns(it)).cloned().collect();
        mine.sort_by(|a, b| (a.category.cmp(&b.category)).then(self.spec.compare_ranks(a, b)));
        mine.dedup_by(|worse, best| worse.category == best.category);
        for entry in mine.iter().take(MAX_SHARED_CATEGORIES) {
            let best = self.best(&entry.category);
            if best.is_none_or(|best| self.spec.compare_results(entry, best).is_lt()) {
                self.enter_personal(entry);
            }
        }
    }
}
