//! Writes a transaction back. Pending files are removed last and entering a score twice changes
//! nothing, so the next transaction finishes the work of one that was killed.

use std::fs;

use super::{Backlog, Role, Transaction};
use crate::scores::error::FileError;
use crate::scores::locations::Origin;
use crate::scores::notice::{NewScores, Notice, Remedy};
use crate::scores::pending::{self, Pending};
use crate::scores::score_file::{ScoreFile, State};
use crate::scores::{Entry, Tables};

pub struct Outcome {
    pub tables: Tables,
    pub notices: Vec<Notice>,
    /// Whether every change reached its file.
    pub complete: bool,
    pub backlog: Backlog,
}

/// What went wrong while the tables were written.
#[derive(Default)]
struct Faults {
    /// The files that lack a change.
    outdated: Vec<Role>,
    errors: Vec<(Role, FileError)>,
    notices: Vec<Notice>,
}

impl Transaction<'_> {
    /// Writes what the purpose allows, and unlocks the files.
    pub fn commit(mut self) -> Outcome {
        self.tables.prune();
        if self.purpose.writes() {
            self.file_recordings();
        }
        let mut faults = Faults::default();
        for (role, file) in &self.open.files {
            self.update(*role, file, &mut faults);
        }
        let mut waiting = Vec::new();
        if self.purpose.writes() {
            self.remove_obsolete_files(&mut faults);
            if faults.outdated.is_empty() && self.saw_every_entry() {
                self.recordings.remove_unused(&self.tables);
            }
            self.recordings.enforce_limit(&mut self.tables);
            waiting = self.clear_pending(&faults.outdated);
        }
        let damaged = pending::report_damage(self.locations, self.purpose.repairs());
        faults.notices.extend(damaged);
        let complete = faults.outdated.is_empty();
        let notices = self.notices(faults, &waiting);
        waiting.retain(|score| score.path.is_none());
        Outcome {
            tables: self.tables,
            notices,
            complete,
            backlog: Backlog {
                scores: waiting,
                keys: self.unfiled_keys,
            },
        }
    }

    /// Comes before the tables are written, so that every entry in them can be found by its game.
    fn file_recordings(&mut self) {
        for game in self.pending.iter().filter_map(|it| it.game) {
            if let Some(recording) = self.tables.recording_mut(game)
                && self.recordings.add(recording).is_err()
                && !self.unfiled_keys.contains(&recording.key)
            {
                self.unfiled_keys.push(recording.key.clone());
            }
        }
    }

    fn update(&self, role: Role, file: &ScoreFile, faults: &mut Faults) {
        // A missing personal file is made only for a new score.
        let is_spared = matches!(file.state, State::Absent) && self.pending.is_empty();
        let changes = self.changes(role, file);
        let changes = changes.filter(|_| self.purpose.writes() && (role.is_shared() || !is_spared));
        let is_unusable = matches!(file.state, State::Unusable(_));
        let lines = match file.damage() {
            None => changes,
            Some(_) if self.purpose.repairs() && file.is_writable() => self.lines(role),
            Some(damage) => {
                faults.notices.push(Notice::Damaged { damage, copy: None });
                faults.outdated.extend(changes.map(|_| role));
                return;
            }
        };
        let Some(lines) = lines else {
            let error = file.write_error().filter(|_| is_unusable);
            return faults.errors.extend(error.map(|error| (role, error)));
        };
        if let Err(error) = self.write(role, file, &lines, &mut faults.notices) {
            faults.outdated.push(role);
            // A new name or a copied best that cannot be written is not worth a warning.
            if is_unusable || self.purpose.repairs() || !self.pending.is_empty() {
                faults.errors.push((role, error));
            }
        }
    }

    fn write(
        &self,
        role: Role,
        file: &ScoreFile,
        lines: &[Entry],
        notices: &mut Vec<Notice>,
    ) -> Result<(), FileError> {
        notices.extend(file.copy_if_damaged(&self.locations.data)?);
        if role != Role::Table || !file.is_writable() {
            return file.write(&file.format.write(lines, None));
        }
        // A named table stands in for one category, whose entries here are none of our business.
        let is_set_aside = |entry: &&Entry| {
            let category = &entry.category;
            self.locations.spec.layout.shares(category) && !role.holds(self.locations, category)
        };
        let set_aside = file.contents.entries.iter().filter(is_set_aside);
        let lines: Vec<_> = set_aside.chain(lines).cloned().collect();
        if let Some(companion) = &self.open.companion {
            companion.before_table_write(self.locations, file, &lines, notices)?;
        }
        let archive = self.share_recordings(file, &lines, notices);
        file.write(&file.format.write(&lines, self.order))?;
        self.remove_shared_recordings(archive, &lines);
        Ok(())
    }

    fn remove_obsolete_files(&self, faults: &mut Faults) {
        let current = self.open.get(Role::Personal);
        let is_merged = current.is_some_and(ScoreFile::is_writable)
            && !faults.outdated.contains(&Role::Personal);
        for (role, file) in &self.open.files {
            if is_merged
                && *role == Role::Obsolete
                && file.is_writable()
                && (file.damage().is_none() || self.purpose.repairs())
                && let Ok(notice) = file.copy_if_damaged(&self.locations.data)
            {
                faults.notices.extend(notice);
                if fs::remove_file(file.path()).is_err() {
                    // Its entries would otherwise come back after they have been dropped.
                    let _ = file.write(&file.format.write(&[], None));
                }
            }
        }
    }

    /// Whether an entry that is not in our tables is certainly gone.
    fn saw_every_entry(&self) -> bool {
        let is_fully_read = |(_, file): &(Role, ScoreFile)| match file.state {
            // An absent file has no lock, so another process may have made it meanwhile.
            State::Absent => !file.path().exists(),
            State::Writable(_) | State::ReadOnly(_) => file.damage().is_none(),
            State::Busy(_) | State::Unusable(_) => false,
        };
        !self.more_pending && self.open.files.iter().all(is_fully_read)
    }

    /// Removes the pending files that are done with, and returns the scores that still wait.
    fn clear_pending(&self, outdated: &[Role]) -> Vec<Pending> {
        let mut waiting = Vec::new();
        for (index, score) in self.pending.iter().enumerate() {
            let is_successor = |it: &Pending| it.game.is_some() && it.game == score.game;
            let successor = self.pending[index + 1..]
                .iter()
                .rfind(|it| is_successor(it));
            match successor {
                None if self.must_wait(score, outdated) => waiting.push(score.clone()),
                // The successor is only in memory, so this file is all that would survive.
                Some(next) if next.path.is_none() && self.must_wait(next, outdated) => {}
                _ => score.remove(),
            }
        }
        pending::remove_leftovers(self.locations);
        waiting
    }

    /// Whether an outdated file should hold the score, or may hold the entry that it replaces.
    fn must_wait(&self, score: &Pending, outdated: &[Role]) -> bool {
        let replaces = score.game.is_some_and(|it| self.recordings.count(it) > 1);
        (outdated.iter()).any(|&role| replaces || self.belongs_in(role, score))
    }

    fn belongs_in(&self, role: Role, score: &Pending) -> bool {
        let entry = self.tables.fit(score.entry.clone());
        let lines = self.lines(role).unwrap_or_default();
        lines.iter().any(|line| line.is_stored_form_of(&entry))
    }

    fn notices(&self, faults: Faults, waiting: &[Pending]) -> Vec<Notice> {
        let unsaved = waiting.iter().rfind(|score| score.path.is_none());
        let scores = match unsaved {
            Some(_) => NewScores::Unsaved,
            None if waiting.is_empty() => NewScores::None,
            None => NewScores::Waiting,
        };
        let mut notices = faults.notices;
        for (role, error) in faults.errors {
            let remedy = self.remedy(role);
            notices.push(Notice::Unusable {
                error,
                remedy,
                scores,
            });
        }
        if let Some(score) = unsaved {
            let mut roles = self.open.files.iter().map(|it| it.0);
            let has_it = |role| !faults.outdated.contains(&role) && self.belongs_in(role, score);
            notices.push(Notice::Unsaved {
                folder: self.locations.data.clone(),
                partly_saved: roles.any(has_it),
            });
        }
        notices
    }

    fn remedy(&self, role: Role) -> Remedy {
        match (role, self.locations.origin) {
            _ if self.purpose.maintains() || !role.is_shared() => Remedy::None,
            (Role::Table, Origin::BuiltIn(_)) => Remedy::Install,
            _ => Remedy::Wait,
        }
    }
}
