//! `-scores`, `-format`, `-remove` and `-expire`.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::dates::{self, Cutoff, Ordered};
use super::locations::Locations;
use super::notice::Notice;
use super::player::Player;
use super::score_file::State;
use super::tables::MAX_SHARED_CATEGORIES;
use super::transaction::{Purpose, Transaction};
use super::{Category, DateOrder, Entry, Name, Options, Spec, Tables, listing};
use crate::base::{Failure, Result, files, report};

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

/// What the commands have to say once they have succeeded.
#[derive(Debug, Default)]
pub(super) struct Report {
    /// For stderr.
    pub notes: Vec<String>,
    /// For stdout.
    pub text: String,
}

/// A login, or failing that a name in the tables.
enum Target {
    Account(Player),
    Named(String),
}

impl Target {
    fn find(name: &str, me: &Player) -> Self {
        let mine = (me.login.bytes() == name.as_bytes()).then(|| me.clone());
        let account = mine.or_else(|| Player::with_login(name));
        account.map_or_else(|| Self::Named(name.into()), Self::Account)
    }

    fn is(&self, player: &Player) -> bool {
        matches!(self, Self::Account(account) if account.uid == player.uid)
    }

    fn has(&self, entry: &Entry) -> bool {
        match self {
            Self::Account(player) => player.owns(entry),
            // As it is stored, or as the listing shows it.
            Self::Named(name) => {
                entry.name == Name::new(name.as_str()) || entry.name.to_string() == *name
            }
        }
    }
}

impl Commands {
    pub fn run(&self, spec: &'static Spec, options: &Options) -> Result<()> {
        let mut said = Report::default();
        let outcome = self.carry_out(&Locations::find(spec, options), &mut said);
        said.notes.iter().for_each(report::warn);
        outcome.and_then(|()| report::print(said.text))
    }

    pub(super) fn carry_out(&self, locations: &Locations, said: &mut Report) -> Result<()> {
        let file = locations.table_for(&Category::MAIN).unwrap_or_default();
        self.check_owner(locations, &file)?;
        let tables = if self.changes_tables() {
            self.maintain(locations, said)?
        } else {
            Self::read(locations, said)
        };
        if self.json {
            said.text = listing::json(&tables, &file);
        } else {
            said.text += &listing::text(&tables);
        }
        Ok(())
    }

    pub(super) fn changes_tables(&self) -> bool {
        self.format.is_some() || self.remove.is_some() || self.expire.is_some()
    }

    /// Owning a file that one named is enough to remove entries from that file, and no more.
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

    fn read(locations: &Locations, said: &mut Report) -> Tables {
        let transaction = Transaction::begin(locations, Purpose::Read);
        let table = transaction.main_table();
        let busy = table.filter(|file| matches!(file.state, State::Busy(_)));
        let busy = busy.and_then(|file| file.write_error());
        let outcome = transaction.commit();
        said.notes = outcome.notices.iter().map(Notice::to_string).collect();
        if said.notes.is_empty() {
            said.notes
                .extend(busy.map(|error| format!("{error}; listed as it stands")));
        }
        outcome.tables
    }

    /// Everything is checked and done in memory first, so that a refusal changes nothing.
    fn maintain(&self, locations: &Locations, said: &mut Report) -> Result<Tables> {
        // A rehearsal without locks, so that a refusal does not even create the table.
        let mut trial = Transaction::begin(locations, Purpose::Peek);
        self.edit(locations, &mut trial, &mut Report::default())?;
        let purpose = if self.dry_run {
            Purpose::DryRun
        } else {
            Purpose::Maintain
        };
        let mut transaction = Transaction::begin(locations, purpose);
        let (before, mut done) = (transaction.tables.clone(), Report::default());
        let doomed = self.edit(locations, &mut transaction, &mut done)?;
        if let Some(error) = transaction.obstacle() {
            return Err(Failure::new(format!("{error}; nothing was changed")));
        }
        let outcome = transaction.commit();
        said.notes = outcome.notices.iter().map(Notice::to_string).collect();
        if !outcome.complete {
            return Err(Failure::Reported);
        }
        said.notes.append(&mut done.notes);
        if self.dry_run {
            return Ok(before);
        }
        said.text = done.text;
        for path in doomed {
            match fs::remove_file(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    said.notes.push(format!("{}: {error}", path.display()));
                }
                _ => {}
            }
        }
        Ok(outcome.tables)
    }

    /// Returns the personal files to delete.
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
        let removed = self.remove.as_ref();
        let doomed =
            removed.map(|name| self.remove(locations, &mut transaction.tables, name, done));
        if let Some((date, whose)) = &self.expire {
            let cutoff = cutoff(transaction, date, done)?;
            let tally = expire(&mut transaction.tables, cutoff, whose);
            let verb = if self.dry_run {
                "would expire"
            } else {
                "expired"
            };
            done.notes.push(tally.told(verb));
        }
        Ok(doomed.unwrap_or_default())
    }

    fn remove(
        &self,
        locations: &Locations,
        tables: &mut Tables,
        name: &str,
        done: &mut Report,
    ) -> Vec<PathBuf> {
        let target = Target::find(name, &locations.player);
        let everywhere = locations.is_owner_of(&locations.table());
        let within_reach = |entry: &Entry| everywhere || entry.category == Category::MAIN;
        let mut tally = Tally {
            shared: drop_where(&mut tables.shared, |it| target.has(it) && within_reach(it)),
            personal: drop_where(&mut tables.personal, |_| target.is(&locations.player)),
        };
        let paths = personal_files(locations, name, &target);
        if let Some(format) = locations
            .spec
            .layout
            .personal_format()
            .filter(|_| !target.is(&locations.player))
        {
            let count = |path: &PathBuf| {
                let bytes = files::read_bytes(path, PERSONAL_LIMIT).ok()?;
                Some(format.read(&bytes).ok()?.entries.len())
            };
            tally.personal += paths.iter().filter_map(count).sum::<usize>();
        }
        let shown = report::printable(name);
        done.text = match (tally.shared, tally.personal + paths.len()) {
            (0, 0) => format!("No entry or personal score table for '{shown}'\n"),
            (_, 0) => format!("Removed '{shown}', no personal score table\n"),
            _ => format!("Removed '{shown}'\n"),
        };
        let verb = if self.dry_run {
            "would remove"
        } else {
            "removed"
        };
        done.notes.push(tally.told(verb));
        paths
    }
}

/// Far more than a personal file holds. It bounds only the counting of its entries.
const PERSONAL_LIMIT: u64 = 64 << 10;

/// Those of the original's personal files that exist for a name.
fn personal_files(locations: &Locations, name: &str, target: &Target) -> Vec<PathBuf> {
    let there = locations.personal(name.as_bytes()).map(|place| place.path);
    let home = match target {
        Target::Account(player) => player.home.as_deref(),
        Target::Named(_) => None,
    };
    let at_home = home.and_then(|home| locations.spec.layout.home_file(home));
    let files = there.into_iter().chain(at_home);
    files.filter(|it| it.symlink_metadata().is_ok()).collect()
}

fn cutoff(transaction: &mut Transaction, date: &str, done: &mut Report) -> Result<Cutoff> {
    let (cutoff, ordered) = dates::parse(date, transaction.order, transaction.tables.clock)
        .map_err(|why| Failure::new(format!("-expire '{date}': {why}")))?;
    let may_store = transaction
        .main_table()
        .is_some_and(|file| file.is_writable());
    match (ordered, transaction.order) {
        (Ordered::Shows(order), None) if may_store => transaction.order = Some(order),
        (Ordered::Assumed(day), Some(order)) => done.notes.push(format!(
            "'{date}' is ambiguous; by the stored order {order} it is {}",
            day.format("%-d %B %Y")
        )),
        _ => {}
    }
    Ok(cutoff)
}

/// Nobody else's personal table is touched.
fn expire(tables: &mut Tables, cutoff: Cutoff, whose: &Whose) -> Tally {
    let me = tables.player.clone();
    let target = match whose {
        Whose::Mine => Some(Target::Account(me.clone())),
        Whose::User(name) => Some(Target::find(name, &me)),
        Whose::All => None,
    };
    let due = |entry: &Entry| entry.stamp.is_some_and(|stamp| cutoff.takes(stamp));
    let goes = |entry: &Entry| due(entry) && target.as_ref().is_none_or(|it| it.has(entry));
    let includes_me = target.as_ref().is_none_or(|target| target.is(&me));
    let mine = tables
        .shared
        .iter()
        .filter(|it| includes_me && goes(it) && me.owns(it));
    let vacated: BTreeSet<_> = mine.map(|entry| entry.category.clone()).collect();
    let tally = Tally {
        shared: drop_where(&mut tables.shared, goes),
        personal: drop_where(&mut tables.personal, |entry| includes_me && due(entry)),
    };
    for category in vacated.into_iter().take(MAX_SHARED_CATEGORIES) {
        tables.share_personal_best(&category);
    }
    tally
}

fn drop_where(entries: &mut Vec<Entry>, goes: impl Fn(&Entry) -> bool) -> usize {
    entries.extract_if(.., |entry| goes(entry)).count()
}

struct Tally {
    shared: usize,
    personal: usize,
}

impl Tally {
    fn told(&self, verb: &str) -> String {
        let Self { shared, personal } = self;
        match shared + personal {
            0 => format!("{verb} 0 entries"),
            1 => format!("{verb} 1 entry ({shared} shared, {personal} personal)"),
            all => format!("{verb} {all} entries ({shared} shared, {personal} personal)"),
        }
    }
}
