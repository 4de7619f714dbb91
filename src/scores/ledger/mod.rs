//! One visit to a game's score files: lock them, read them into a board, write back what changed.

mod shelf;

use std::fs;
use std::time::Duration;

use super::board::distinct;
use super::book::{Book, State};
use super::native::Native;
use super::pending::{self, Pending};
use super::site::{Origin, Site};
use super::{Category, DateOrder, Entry, Format, Tables};
use shelf::{Role, Shelf};

/// Long enough to outlast a lock file that is about to go stale.
pub const PATIENCE: Duration = Duration::from_millis(3500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Takes no lock and writes nothing.
    Peek,
    /// Writes nothing.
    Rehearse,
    /// Merges waiting scores, renames entries and moves the personal file, but leaves a damaged
    /// file as it is.
    Read,
    /// Also repairs.
    Write,
    /// Also makes a missing table, which may have a date order to store.
    Maintain,
}

pub struct Ledger<'a> {
    site: &'a Site,
    purpose: Purpose,
    shelf: Shelf,
    pending: Vec<Pending>,
    pub board: Tables,
    pub order: Option<DateOrder>,
    /// What the player should be told.
    pub notes: Vec<String>,
}

pub struct Outcome {
    pub board: Tables,
    pub notes: Vec<String>,
    /// Whether every change reached its file.
    pub complete: bool,
    /// The scores that are in no file at all.
    pub unsaved: Vec<Entry>,
}

impl<'a> Ledger<'a> {
    /// `unparked` are new scores that could not be put to wait in a file.
    pub fn open(site: &'a Site, purpose: Purpose, wait: Duration, unparked: Vec<Entry>) -> Self {
        let waiting = pending::load(site);
        let arriving = waiting.iter().map(|it| &it.entry).chain(&unparked);
        let arriving: Vec<_> = arriving.map(|entry| &entry.category).collect();
        let shelf = Shelf::open(site, purpose, wait, &arriving);
        // Another of the player's games may have merged some while we waited for the locks.
        let mut pending = waiting;
        pending.retain(|it| it.path.as_ref().is_some_and(|path| path.exists()));
        let loose = |entry| Pending { entry, path: None };
        pending.extend(unparked.into_iter().map(loose));
        let mut ledger = Self {
            site,
            purpose,
            order: shelf.table().and_then(|book| book.contents.order),
            board: Tables::of(site.spec, site.player.clone(), (site.clock)()),
            notes: Vec::new(),
            shelf,
            pending,
        };
        ledger.fill_board();
        ledger
    }

    fn fill_board(&mut self) {
        for (role, book) in &self.shelf.books {
            let held = book.contents.entries.iter();
            let held = held.filter(|entry| role.holds(self.site, &entry.category));
            match role {
                Role::Table | Role::NamedTable => self.board.shared.extend(held.cloned()),
                _ => self.board.personal.extend(held.cloned()),
            }
        }
        self.board.shared = distinct(std::mem::take(&mut self.board.shared));
        for Pending { entry, .. } in &mut self.pending {
            if let Some(book) = self.shelf.table_for(self.site, &entry.category) {
                book.format.fit(entry);
            }
            if self.site.spec.is_a_score(entry) {
                self.board.enter(entry);
            }
        }
        self.board.reconcile();
        self.board.prune();
    }

    /// The shared file of the main category.
    pub fn main_table(&self) -> Option<&Book> {
        self.shelf.table_for(self.site, &Category::MAIN)
    }

    /// Why a command could not be carried out whole, if it could not.
    pub fn obstacle(&self) -> Option<String> {
        let hindered = |(role, book): &&(Role, Book)| match book.state {
            State::Busy(_) => true,
            State::Unusable(_) => role.is_shared(),
            State::ReadOnly(_) => self.changes(*role, book).is_some(),
            State::Absent | State::Writable(_) => false,
        };
        self.shelf.books.iter().find(hindered)?.1.obstacle()
    }

    /// Writes what the purpose allows, and lets go of the files.
    pub fn close(mut self) -> Outcome {
        self.board.prune();
        let mut notes = std::mem::take(&mut self.notes);
        let mut failed = Vec::new();
        for (role, book) in &self.shelf.books {
            if !self.settle(*role, book, &mut notes) {
                failed.push(*role);
            }
        }
        let mut unsaved = Vec::new();
        if self.writes() {
            self.remove_strays(&failed, &mut notes);
            for pending in &self.pending {
                match (&pending.path, self.still_waits(&pending.entry, &failed)) {
                    (Some(path), false) => drop(fs::remove_file(path)),
                    (None, true) => unsaved.push(pending.entry.clone()),
                    _ => {}
                }
            }
        }
        Outcome {
            board: self.board,
            complete: failed.is_empty(),
            notes,
            unsaved,
        }
    }

    fn writes(&self) -> bool {
        !matches!(self.purpose, Purpose::Peek | Purpose::Rehearse)
    }

    fn repairs(&self) -> bool {
        matches!(self.purpose, Purpose::Write | Purpose::Maintain)
    }

    /// Brings one file up to date. False if it lacks something that the board has.
    fn settle(&self, role: Role, book: &Book, notes: &mut Vec<String>) -> bool {
        let changes = self.changes(role, book).filter(|_| self.writes());
        let damage = book.damage();
        if let Some(damage) = &damage
            && !(self.repairs() && book.is_writable())
        {
            let count = book.contents.entries.len();
            notes.push(format!(
                "{damage}; salvaged {count} of its lines and left the file as it is"
            ));
            return changes.is_none();
        }
        let repaired = || damage.as_ref().and_then(|_| self.lines(role));
        let Some(lines) = changes.or_else(repaired) else {
            if let State::Unusable(_) = book.state {
                notes.extend(book.obstacle().map(|why| self.explain(role, &why)));
            }
            return true;
        };
        let written = self
            .preserve(book, notes)
            .and_then(|()| self.write(role, book, &lines, notes));
        // A file that is merely behind in a name or a copied best is not worth a word.
        let matters = self.repairs() || !self.pending.is_empty();
        if let Err(why) = &written
            && (matters || matches!(book.state, State::Unusable(_)))
        {
            notes.push(self.explain(role, why));
        }
        written.is_ok()
    }

    fn explain(&self, role: Role, why: &str) -> String {
        match role {
            _ if self.purpose == Purpose::Maintain => why.to_owned(),
            Role::Table if matches!(self.site.origin, Origin::BuiltIn(_)) => format!(
                "{why}; your scores are kept in your own files until root runs \
                 'xarcade install --shared-scores GROUP' or frees the table"
            ),
            Role::Table | Role::NamedTable => {
                format!("{why}; your scores are kept in your own files until it can be used")
            }
            _ => why.to_owned(),
        }
    }

    /// Keeps a copy of a damaged file that is about to be rewritten or removed.
    fn preserve(&self, book: &Book, notes: &mut Vec<String>) -> Result<(), String> {
        if let Some(damage) = book.damage() {
            let copy = book.keep_copy(&self.site.data)?;
            let (count, copy) = (book.contents.entries.len(), copy.display());
            notes.push(format!(
                "{damage}; salvaged {count} of its lines and kept a copy as {copy}"
            ));
        }
        Ok(())
    }

    fn write(
        &self,
        role: Role,
        book: &Book,
        lines: &[Entry],
        notes: &mut Vec<String>,
    ) -> Result<(), String> {
        if role == Role::Table
            && book.is_writable()
            && let Some(owners) = &self.shelf.owners
        {
            if owners.is_writable() {
                // Written first and true of both tables, since we may be stopped between the two.
                let both = book.contents.entries.iter().chain(lines);
                let owned = both.filter(|entry| entry.owner.is_some()).cloned();
                self.preserve(owners, notes)?;
                owners.write(&Native.write(&distinct(owned.collect()), None))?;
            } else if matches!(self.site.origin, Origin::BuiltIn(Some(_))) {
                let why = owners.obstacle().unwrap_or_default();
                notes.push(format!("{why}; until it can be used, entries go by name"));
            }
        }
        let order = self.order.filter(|_| role == Role::Table);
        book.write(&book.format.write(lines, order))
    }

    /// What a file should hold, if it is one that we write.
    fn lines(&self, role: Role) -> Option<Vec<Entry>> {
        let entries = match role {
            Role::Table | Role::NamedTable => &self.board.shared,
            Role::Personal | Role::Private => &self.board.personal,
            Role::Stray => return None,
        };
        Some(self.arrange(role, entries))
    }

    fn arrange(&self, role: Role, entries: &[Entry]) -> Vec<Entry> {
        let held = entries
            .iter()
            .filter(|it| role.holds(self.site, &it.category));
        let held = distinct(held.cloned().collect());
        match role {
            Role::Table | Role::NamedTable => self.board.shared_lines(&held),
            _ => self.board.personal_lines(&held),
        }
    }

    /// What a file should hold, if that is not what it holds. Growing stale is no change.
    fn changes(&self, role: Role, book: &Book) -> Option<Vec<Entry>> {
        let reordered = role == Role::Table && self.order != book.contents.order;
        let before = self.arrange(role, &book.contents.entries);
        self.lines(role).filter(|it| reordered || *it != before)
    }

    /// Finishes moving the personal file.
    fn remove_strays(&self, failed: &[Role], notes: &mut Vec<String>) {
        let mut books = self.shelf.books.iter();
        let arrived = books.any(|(role, book)| *role == Role::Personal && book.is_writable());
        if !arrived || failed.contains(&Role::Personal) {
            return;
        }
        for (role, book) in &self.shelf.books {
            let removable = book.is_writable() && (book.damage().is_none() || self.repairs());
            if *role == Role::Stray && removable && self.preserve(book, notes).is_ok() {
                let _ = fs::remove_file(book.path());
            }
        }
    }

    /// Whether a score belongs in a file that could not be written.
    fn still_waits(&self, entry: &Entry, failed: &[Role]) -> bool {
        let is_it = |it: &Entry| it.values == entry.values && it.stamp >= entry.stamp;
        let lacks = |role: &Role| {
            let lines = self.lines(*role).unwrap_or_default();
            lines
                .iter()
                .any(|it| it.category == entry.category && is_it(it))
        };
        failed.iter().any(lacks)
    }
}
