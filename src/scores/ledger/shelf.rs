//! Which files a visit opens. They are always locked in this order, which is the original's.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Purpose;
use crate::scores::book::{Book, IfAbsent, State};
use crate::scores::file::Place;
use crate::scores::lock::LockFile;
use crate::scores::native::Native;
use crate::scores::site::{Origin, Site};
use crate::scores::{Category, Format, LegacyFiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The original's file that the player named.
    NamedTable,
    /// The shared file in the score directory.
    Table,
    /// The original's personal file.
    Personal,
    /// Another of those, to be merged into it.
    Stray,
    /// The personal tables in our own format.
    Private,
}

impl Role {
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Table | Self::NamedTable)
    }

    pub fn holds(self, site: &Site, category: &Category) -> bool {
        let main = *category == Category::MAIN;
        match self {
            Self::NamedTable | Self::Personal | Self::Stray => main,
            Self::Table => site.spec.shares(category) && !(main && site.named.is_some()),
            Self::Private => !(main && site.spec.heritage().is_some()),
        }
    }
}

pub struct Shelf {
    /// First, so that it goes before the locks do and the next in line does not find it.
    lock_file: Option<LockFile>,
    pub books: Vec<(Role, Book)>,
    pub owners: Option<Book>,
}

struct Opener<'a> {
    site: &'a Site,
    purpose: Purpose,
    deadline: Option<Instant>,
    /// The categories of the scores to be entered.
    arriving: &'a [&'a Category],
}

impl Opener<'_> {
    fn open(&self, place: Place, format: &'static dyn Format, needed: bool) -> Book {
        let if_absent = match self.purpose {
            Purpose::Read | Purpose::Write | Purpose::Maintain if needed => IfAbsent::Create,
            _ => IfAbsent::Leave,
        };
        Book::open(place, format, if_absent, self.deadline)
    }

    fn expects(&self, role: Role) -> bool {
        self.arriving.iter().any(|it| role.holds(self.site, it))
    }
}

impl Shelf {
    pub fn open(site: &Site, purpose: Purpose, wait: Duration, arriving: &[&Category]) -> Self {
        let opener = Opener {
            site,
            purpose,
            deadline: (purpose != Purpose::Peek).then(|| Instant::now() + wait),
            arriving,
        };
        let mut shelf = Self {
            lock_file: None,
            books: Vec::new(),
            owners: None,
        };
        if let Some((path, format)) = &site.named {
            let needed = opener.expects(Role::NamedTable);
            let book = opener.open(Place::own(path.clone()), *format, needed);
            shelf.books.push((Role::NamedTable, book));
        }
        let place = site.shared(&site.spec.table_file());
        let needed = opener.expects(Role::Table) || purpose == Purpose::Maintain;
        match site.spec.heritage() {
            Some(heritage) => {
                let table = opener.open(place, heritage.table_format, needed);
                shelf.add_original_files(&opener, heritage, table);
            }
            None => (shelf.books).push((Role::Table, opener.open(place, &Native, needed))),
        }
        let private = Place::own(site.data.join(format!("{}.personal", site.spec.name)));
        let book = opener.open(private, &Native, opener.expects(Role::Private));
        shelf.books.push((Role::Private, book));
        shelf
    }

    fn add_original_files(&mut self, opener: &Opener, heritage: &LegacyFiles, mut table: Book) {
        let site = opener.site;
        let mut barred = None;
        if let Some(deadline) = opener.deadline.filter(|_| table.is_writable()) {
            let path = site.directory.join(heritage.lock);
            match LockFile::take(&path, deadline) {
                Ok(lock_file) => self.lock_file = Some(lock_file),
                Err(error) => barred = Some(format!("{error} ({})", heritage.lock)),
            }
            table.refresh();
        }
        let needed = opener.expects(Role::Table) || opener.purpose == Purpose::Maintain;
        let owners = site.beside_table(heritage.owners);
        let owners = opener.open(owners, &Native, needed && table.is_writable());
        assign_owners(&mut table, &owners);
        self.owners = Some(owners);
        let usable = matches!(
            table.state,
            State::Writable(_) | State::Busy(_) | State::Absent
        );
        self.books.push((Role::Table, table));
        self.add_personal_files(opener, heritage, usable);
        // The lock file covers everything in the directory.
        for (_, book) in &mut self.books {
            if let Some(why) = &barred
                && book.is_writable()
                && book.path().starts_with(&site.directory)
            {
                book.state = State::Busy(why.clone());
            }
        }
    }

    /// The personal file belongs in the score directory if that is usable, and else at home.
    fn add_personal_files(&mut self, opener: &Opener, heritage: &LegacyFiles, usable: bool) {
        let (site, format) = (opener.site, heritage.personal_format);
        let at_home = site.player.home.iter();
        let mut own: Vec<_> = at_home
            .map(|it| it.join(heritage.personal_at_home))
            .collect();
        let there = site.personal(site.player.login.bytes());
        if let (Origin::BuiltIn(_), Some(there)) = (site.origin, &there) {
            // From the days before the host had a shared directory.
            own.extend(there.path.file_name().map(|name| site.data.join(name)));
        }
        let needed = opener.expects(Role::Personal) || own.iter().any(|path| path.exists());
        let mut role = Role::Personal;
        if let Some(there) = there.filter(|place| !site.is_squatted(place)) {
            let book = opener.open(there, format, needed && usable);
            match book.state {
                State::Unusable(_) if book.path().symlink_metadata().is_err() => {}
                State::Absent if needed => {}
                State::ReadOnly(_) | State::Unusable(_) => self.books.push((Role::Stray, book)),
                _ => {
                    self.books.push((role, book));
                    role = Role::Stray;
                }
            }
        }
        for path in own {
            let book = opener.open(Place::own(path), format, needed && role == Role::Personal);
            self.books.push((role, book));
            role = Role::Stray;
        }
    }

    pub fn table(&self) -> Option<&Book> {
        let found = self.books.iter().find(|(role, _)| *role == Role::Table);
        found.map(|(_, book)| book)
    }

    pub fn table_for(&self, site: &Site, category: &Category) -> Option<&Book> {
        let mut tables = self.books.iter().filter(|(role, _)| role.is_shared());
        let found = tables.find(|(role, _)| role.holds(site, category));
        found.map(|(_, book)| book)
    }
}

/// Entries are matched by their figures, since an original may have renamed them.
fn assign_owners(table: &mut Book, owners: &Book) {
    let owned = owners.contents.entries.iter();
    let owners: BTreeMap<_, _> = owned.map(|entry| (entry.game(), entry.owner)).collect();
    for entry in &mut table.contents.entries {
        entry.owner = owners.get(&entry.game()).copied().flatten();
    }
}
