//! Changes one game's tables: all of it or, if any part is refused, none.

use std::path::Path;

use super::remove::{self, PersonalFile};
use super::target::Target;
use super::{Whose, backup, expire};
use crate::base::{Failure, Result};
use crate::scores::error::FileError;
use crate::scores::locations::Locations;
use crate::scores::notice::Notice;
use crate::scores::transaction::{Purpose, Transaction};
use crate::scores::{DateOrder, Entry, Tables};

/// They are applied in this order.
#[derive(Default)]
pub struct Edit {
    pub format: Option<DateOrder>,
    pub remove: Option<Target>,
    pub expire: Option<(String, Whose<Target>)>,
}

/// What an edit did, or in a dry run would do.
pub struct Edited {
    /// As the files now hold them.
    pub tables: Tables,
    pub removed: Dropped,
    pub expired: Dropped,
    /// How many personal files went.
    pub deleted_files: usize,
    /// The personal files that should have gone too.
    pub undeleted_files: Vec<FileError>,
}

#[derive(Default)]
pub struct Dropped {
    pub shared: Vec<Entry>,
    pub personal: Vec<Entry>,
}

/// What is said on stderr, even if the edit fails.
#[derive(Default)]
pub struct Messages {
    pub faults: Vec<String>,
    /// How a date was read.
    pub warnings: Vec<String>,
    /// The shell command that undoes it.
    pub restore: Option<String>,
}

impl Messages {
    pub fn restore_advice(&self) -> Option<String> {
        let command = self.restore.as_ref()?;
        Some(format!("kept a copy; to restore it: {command}"))
    }
}

impl Dropped {
    /// Takes the entries that each test accepts out of the tables.
    pub fn from(
        tables: &mut Tables,
        shared: impl Fn(&Entry) -> bool,
        personal: impl Fn(&Entry) -> bool,
    ) -> Self {
        Self {
            shared: tables.shared.extract_if(.., |it| shared(it)).collect(),
            personal: tables.personal.extract_if(.., |it| personal(it)).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.shared.len() + self.personal.len()
    }

    pub fn describe(&self, verb: &str) -> String {
        let (shared, personal) = (self.shared.len(), self.personal.len());
        match self.len() {
            0 => format!("{verb} 0 entries"),
            1 => format!("{verb} 1 entry ({shared} shared, {personal} personal)"),
            all => format!("{verb} {all} entries ({shared} shared, {personal} personal)"),
        }
    }
}

/// Root may change others' entries in a file, and so may the owner of its directory.
pub fn check_owner(locations: &Locations, file: &Path, command: &str) -> Result<()> {
    if locations.is_owner_of(file) {
        return Ok(());
    }
    let folder = file.parent().unwrap_or(file).display();
    let cause = format!("Not owner: {command} is for root and the owner of {folder}");
    Err(Failure::new(cause))
}

impl Edit {
    pub fn apply(
        &self,
        locations: &Locations,
        dry_run: bool,
        messages: &mut Messages,
    ) -> Result<Edited> {
        let purpose = match dry_run {
            true => Purpose::DryRun,
            false if self.stores_order(locations)? => Purpose::StoreOrder,
            false => Purpose::Maintain,
        };
        let mut transaction = Transaction::begin(locations, purpose);
        let (before, mut warnings) = (transaction.tables.clone(), Vec::new());
        let [mut removed, expired] = self.edit(locations, &mut transaction, &mut warnings)?;
        let refuse = |error| Failure::new(format!("{error}; nothing was changed"));
        let personal = [&removed.personal[..], &expired.personal].concat();
        let obstacle = transaction.obstacle();
        if let Some(error) = obstacle.or_else(|| transaction.obstacle_to_dropping(&personal)) {
            return Err(refuse(error));
        }
        let files = self.remove.iter();
        let mut files: Vec<_> =
            (files.flat_map(|it| remove::personal_files(locations, it))).collect();
        let mut undeleted_files = Vec::new();
        let mut succeeds = |file: &PersonalFile, outcome: std::io::Result<()>| {
            let error = outcome.err().map(|it| FileError::new(&file.path, it));
            error.map(|it| undeleted_files.push(it)).is_none()
        };
        files.retain(|file| succeeds(file, file.check_deletable()));

        let mut shared = removed.shared.iter().chain(&expired.shared);
        let drops_others = shared.any(|entry| !before.player.owns(entry))
            || files.iter().any(|file| !file.entries.is_empty());
        if drops_others && !dry_run {
            let kept = backup::keep(locations, &transaction.changing_files(), &files);
            messages.restore = Some(kept.map_err(refuse)?);
        }
        let outcome = transaction.commit();
        messages.faults = outcome.notices.iter().map(Notice::to_string).collect();
        if !outcome.complete {
            return Err(Failure::Reported);
        }
        messages.warnings = warnings;
        files.retain(|file| dry_run || succeeds(file, file.delete()));
        let deleted_files = files.len();
        (removed.personal).extend(files.into_iter().flat_map(|file| file.entries));
        Ok(Edited {
            tables: if dry_run { before } else { outcome.tables },
            removed,
            expired,
            deleted_files,
            undeleted_files,
        })
    }

    /// A trial without locks, so that a refusal does not even create the table.
    fn stores_order(&self, locations: &Locations) -> Result<bool> {
        let mut trial = Transaction::begin(locations, Purpose::Peek);
        let stored = trial.order;
        self.edit(locations, &mut trial, &mut Vec::new())?;
        Ok(trial.order != stored)
    }

    /// Changes the tables in memory. Gives what was removed, and what expired.
    fn edit(
        &self,
        locations: &Locations,
        transaction: &mut Transaction,
        warnings: &mut Vec<String>,
    ) -> Result<[Dropped; 2]> {
        if let Some(file) = transaction.main_table().filter(|it| !it.format.has_dates())
            && (self.expire.is_some() || self.format.is_some())
        {
            let cause = "this format has no dates, so -expire and -format cannot work on it";
            return Err(Failure::in_file(file.path(), cause));
        }
        transaction.order = self.format.or(transaction.order);
        let [mut removed, mut expired] = [(); 2].map(|()| Dropped::default());
        if let Some(target) = &self.remove {
            removed = remove::remove(locations, &mut transaction.tables, target);
        }
        if let Some((date, whose)) = &self.expire {
            let cutoff = expire::cutoff(locations, transaction, date, warnings)?;
            expired = expire::expire(&mut transaction.tables, cutoff, whose);
        }
        Ok([removed, expired])
    }
}
