//! A game's `-scores`, `-format`, `-remove` and `-expire`, and the same for all games at once.

mod all_games;
mod backup;
mod edit;
mod expire;
pub(super) mod listing;
mod remove;
mod target;

use std::path::Path;

use super::locations::Locations;
use super::notice::Notice;
use super::score_file::State;
use super::transaction::{Purpose, Transaction};
use super::{Category, DateOrder, Naming, Options, Spec, Tables, pending};
use crate::base::{Result, report};
pub use all_games::{AllGames, Change, Style};
use edit::{Edit, Edited, Messages, check_owner};
use target::Target;

/// What a game's command line asks of the tables. Each command ends with a listing.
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
pub enum Whose<Who = String> {
    Mine,
    User(Who),
    All,
}

impl Whose {
    fn find(&self, find: impl Fn(&str) -> Result<Target>) -> Result<Whose<Target>> {
        Ok(match self {
            Self::Mine => Whose::Mine,
            Self::User(who) => Whose::User(find(who)?),
            Self::All => Whose::All,
        })
    }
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
        let (mut tables, dropped) = if self.changes_tables() {
            let edited = self.maintain(locations, output)?;
            let dropped = self.dry_run.then_some([edited.removed, edited.expired]);
            (edited.tables, dropped)
        } else {
            (read(locations, false, &mut output.stderr), None)
        };
        tables.copy_shared_bests();
        tables.look_up_accounts();
        if self.json {
            let mut json = listing::json(&tables, &file);
            if let Some(dropped) = &dropped {
                json["dropped"] = listing::dropped_json(&tables, dropped);
            }
            output.stdout = format!("{json:#}\n");
            return Ok(());
        }
        output.stdout += &listing::text(&tables);
        let lines = dropped.map(|it| listing::dropped_text(&tables, &it));
        if let Some(lines) = lines.filter(|it| !it.is_empty()) {
            output.stdout += &format!("\nThese would go:\n{lines}");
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
        check_owner(locations, &file, option)
    }

    fn maintain(&self, locations: &Locations, output: &mut Report) -> Result<Edited> {
        let games = [Transaction::begin(locations, Purpose::Peek).tables];
        let find = |who: &str| Target::find(who, &locations.player, &games);
        let edit = Edit {
            format: self.format,
            remove: self.remove.as_deref().map(find).transpose()?,
            expire: match &self.expire {
                Some((date, whose)) => Some((date.clone(), whose.find(find)?)),
                None => None,
            },
        };
        let mut messages = Messages::default();
        let edited = edit.apply(locations, self.dry_run, &mut messages);
        let (stderr, advice) = (&mut output.stderr, messages.restore_advice());
        stderr.extend([messages.faults, messages.warnings].concat());
        stderr.extend(advice);
        let edited = edited?;
        let undeleted = edited.undeleted_files.iter();
        stderr.extend(undeleted.map(|error| format!("{error}; it was not removed")));
        let verb = |done, planned| if self.dry_run { planned } else { done };
        if let Some(target) = &edit.remove {
            if !target.is_known(&games) && edited.deleted_files == 0 {
                stderr.push(target.not_found());
            }
            stderr.push(edited.removed.describe(verb("removed", "would remove")));
            if !self.dry_run {
                output.stdout = removal_summary(&target.who, &edited);
            }
        }
        if let Some((_, whose)) = &edit.expire {
            if let Whose::User(target) = whose
                && !target.is_known(&games)
            {
                stderr.push(target.not_found());
            }
            stderr.push(edited.expired.describe(verb("expired", "would expire")));
        }
        Ok(edited)
    }
}

/// The tables, for a listing. It writes only to merge the player's waiting scores, or to rename
/// their entries as they have asked.
fn read(locations: &Locations, dry_run: bool, stderr: &mut Vec<String>) -> Tables {
    let has_work =
        locations.player.naming != Naming::Unstated || pending::load(locations).next().is_some();
    let purpose = match has_work && !dry_run {
        true => Purpose::Merge,
        false => Purpose::DryRun,
    };
    let transaction = Transaction::begin(locations, purpose);
    let table = transaction.main_table();
    let busy = table.filter(|file| matches!(file.state, State::Busy(_)));
    let busy = busy.and_then(|file| file.write_error());
    let outcome = transaction.commit();
    stderr.extend(outcome.notices.iter().map(Notice::to_string));
    if outcome.notices.is_empty() {
        stderr.extend(busy.map(|error| format!("{error}; listed as it stands")));
    }
    outcome.tables
}

/// The original's line, which goes before the listing.
fn removal_summary(who: &str, edited: &Edited) -> String {
    let name = report::printable(who);
    let personal = edited.removed.personal.len() + edited.deleted_files;
    match (edited.removed.shared.len(), personal) {
        (_, 0) if !edited.undeleted_files.is_empty() => {
            format!("Removed '{name}', but not the personal score table\n")
        }
        (0, 0) => format!("No entry or personal score table for '{name}'\n"),
        (_, 0) => format!("Removed '{name}', no personal score table\n"),
        _ => format!("Removed '{name}'\n"),
    }
}
