//! `-scores`, `-format`, `-remove` and `-expire`.

mod expire;
pub(super) mod listing;
mod remove;
mod target;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::locations::Locations;
use super::notice::Notice;
use super::score_file::State;
use super::transaction::{Purpose, Transaction};
use super::{Category, DateOrder, Entry, Options, Spec, Tables};
use crate::base::{Failure, Result, report};

/// What the command line asks of the tables. Each command ends with a listing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commands {
    pub format: Option<DateOrder>,
    pub remove: Option<String>,
    pub expire: Option<(String, Whose)>,
    pub dry_run: bool,
    pub json: bool,
}

/// Whose entries `-expire` takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whose {
    Mine,
    User(String),
    All,
}

/// What the commands print. `stdout` is printed only if they succeed.
#[derive(Debug, Default)]
pub(super) struct Report {
    pub stderr: Vec<String>,
    pub stdout: String,
}

impl Commands {
    pub fn run(&self, spec: &'static Spec, options: &Options) -> Result<()> {
        let mut output = Report::default();
        let outcome = self.execute(&Locations::find(spec, options), &mut output);
        output.stderr.iter().for_each(report::warn);
        outcome.and_then(|()| report::print(output.stdout))
    }

    pub(super) fn execute(&self, locations: &Locations, output: &mut Report) -> Result<()> {
        let file = locations.table_for(&Category::MAIN).unwrap_or_default();
        self.check_owner(locations, &file)?;
        let tables = if self.changes_tables() {
            self.maintain(locations, output)?
        } else {
            Self::read(locations, output)
        };
        if self.json {
            output.stdout = listing::json(&tables, &file);
        } else {
            output.stdout += &listing::text(&tables);
        }
        Ok(())
    }

    pub(super) fn changes_tables(&self) -> bool {
        self.format.is_some() || self.remove.is_some() || self.expire.is_some()
    }

    /// The owner of a named table, such as a `$WBTRIS` file, may `-remove` from it. The other
    /// commands need the owner of the game's own table.
    fn check_owner(&self, locations: &Locations, main_file: &Path) -> Result<()> {
        let (option, file) = match &self.expire {
            _ if self.format.is_some() => ("-format", locations.table()),
            Some((_, Whose::User(_))) => ("-user", locations.table()),
            Some((_, Whose::All)) => ("-all", locations.table()),
            _ if self.remove.is_some() => ("-remove", main_file.to_owned()),
            Some((_, Whose::Mine)) | None => return Ok(()),
        };
        if locations.is_owner_of(&file) {
            return Ok(());
        }
        let folder = file.parent().unwrap_or(&file).display();
        let cause = format!("Not owner: {option} is for root and the owner of {folder}");
        Err(Failure::new(cause))
    }

    fn read(locations: &Locations, output: &mut Report) -> Tables {
        let transaction = Transaction::begin(locations, Purpose::Read);
        let table = transaction.main_table();
        let busy = table.filter(|file| matches!(file.state, State::Busy(_)));
        let busy = busy.and_then(|file| file.write_error());
        let outcome = transaction.commit();
        output.stderr = outcome.notices.iter().map(Notice::to_string).collect();
        if output.stderr.is_empty() {
            output
                .stderr
                .extend(busy.map(|error| format!("{error}; listed as it stands")));
        }
        outcome.tables
    }

    /// Everything is checked and done in memory first, so that a refusal changes nothing.
    fn maintain(&self, locations: &Locations, output: &mut Report) -> Result<Tables> {
        // A trial without locks, so that a refusal does not even create the table.
        let mut trial = Transaction::begin(locations, Purpose::Peek);
        self.edit(locations, &mut trial, &mut Report::default())?;
        let purpose = if self.dry_run {
            Purpose::DryRun
        } else {
            Purpose::Maintain
        };
        let mut transaction = Transaction::begin(locations, purpose);
        let (before, mut done) = (transaction.tables.clone(), Report::default());
        let to_delete = self.edit(locations, &mut transaction, &mut done)?;
        if let Some(error) = transaction.obstacle() {
            return Err(Failure::new(format!("{error}; nothing was changed")));
        }
        let outcome = transaction.commit();
        output.stderr = outcome.notices.iter().map(Notice::to_string).collect();
        if !outcome.complete {
            return Err(Failure::Reported);
        }
        output.stderr.append(&mut done.stderr);
        if self.dry_run {
            return Ok(before);
        }
        output.stdout = done.stdout;
        for path in to_delete {
            match fs::remove_file(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    output.stderr.push(FileError::new(&path, error).to_string());
                }
                _ => {}
            }
        }
        Ok(outcome.tables)
    }

    /// Applies the commands to the tables in memory. Returns the personal files to delete.
    fn edit(
        &self,
        locations: &Locations,
        transaction: &mut Transaction,
        done: &mut Report,
    ) -> Result<Vec<PathBuf>> {
        if let Some(file) = transaction.main_table().filter(|it| !it.format.has_dates())
            && (self.expire.is_some() || self.format.is_some())
        {
            let cause = "this format has no dates, so -expire and -format cannot work on it";
            return Err(Failure::in_file(file.path(), cause));
        }
        transaction.order = self.format.or(transaction.order);
        let verb = |done, planned| if self.dry_run { planned } else { done };
        let mut to_delete = Vec::new();
        if let Some(name) = &self.remove {
            let removal = remove::remove(locations, &mut transaction.tables, name);
            done.stdout = removal.summary(name);
            (done.stderr).push(removal.dropped.describe(verb("removed", "would remove")));
            to_delete = removal.files;
        }
        if let Some((date, whose)) = &self.expire {
            let cutoff = expire::cutoff(transaction, date, done)?;
            let dropped = expire::expire(&mut transaction.tables, cutoff, whose);
            (done.stderr).push(dropped.describe(verb("expired", "would expire")));
        }
        Ok(to_delete)
    }
}

/// Returns how many were dropped.
fn drop_where(entries: &mut Vec<Entry>, goes: impl Fn(&Entry) -> bool) -> usize {
    entries.extract_if(.., |entry| goes(entry)).count()
}

/// How many entries a command dropped.
struct Dropped {
    shared: usize,
    personal: usize,
}

impl Dropped {
    fn describe(&self, verb: &str) -> String {
        let Self { shared, personal } = self;
        match shared + personal {
            0 => format!("{verb} 0 entries"),
            1 => format!("{verb} 1 entry ({shared} shared, {personal} personal)"),
            all => format!("{verb} {all} entries ({shared} shared, {personal} personal)"),
        }
    }
}
