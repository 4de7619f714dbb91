//! The files of one transaction. They are always locked in the same order.

use std::time::{Duration, Instant};

use super::Purpose;
use crate::scores::file::FileLocation;
use crate::scores::layout::Companion;
use crate::scores::locations::Locations;
use crate::scores::native::Native;
use crate::scores::score_file::{IfAbsent, ScoreFile};
use crate::scores::{Category, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The file that the player named for the main category's shared table.
    NamedTable,
    /// The shared file in the score directory.
    Table,
    /// The layout's own file for the main category's personal table.
    Personal,
    /// An earlier `Personal` file, which is merged into the current one and removed.
    Obsolete,
    /// `GAME.personal`, which has all the other personal tables.
    NativePersonal,
}

impl Role {
    pub(super) fn is_shared(self) -> bool {
        matches!(self, Self::Table | Self::NamedTable)
    }

    pub(super) fn holds(self, locations: &Locations, category: &Category) -> bool {
        let (layout, main) = (locations.spec.layout, *category == Category::MAIN);
        match self {
            Self::NamedTable | Self::Personal | Self::Obsolete => main,
            Self::Table => layout.shares(category) && !(main && locations.named.is_some()),
            Self::NativePersonal => !(main && layout.personal_format().is_some()),
        }
    }
}

pub struct Opener<'a> {
    pub locations: &'a Locations,
    /// When to stop waiting for locks. `None` if none are taken.
    pub deadline: Option<Instant>,
    purpose: Purpose,
    /// The categories of the scores to be entered.
    categories: &'a [Category],
}

impl Opener<'_> {
    /// `create` is ignored in a transaction that writes nothing.
    pub fn open(&self, at: FileLocation, format: &'static dyn Format, create: bool) -> ScoreFile {
        let if_absent = if create && self.purpose.writes() {
            IfAbsent::Create
        } else {
            IfAbsent::Leave
        };
        ScoreFile::open(at, format, if_absent, self.deadline)
    }

    /// Whether it is for a running game, which needs to know only the player's own entries.
    pub fn is_for_play(&self) -> bool {
        self.purpose.is_for_play()
    }

    /// Whether there may be something to write to the file that has this role.
    pub fn needs(&self, role: Role) -> bool {
        let holds = |category| role.holds(self.locations, category);
        self.categories.iter().any(holds)
            || (role, self.purpose) == (Role::Table, Purpose::StoreOrder)
    }
}

pub struct OpenFiles {
    /// Declared first, so that a lock file in it is gone before the next process gets the table.
    pub companion: Option<Box<dyn Companion>>,
    pub files: Vec<(Role, ScoreFile)>,
}

impl OpenFiles {
    pub fn open(
        locations: &Locations,
        purpose: Purpose,
        timeout: Duration,
        categories: &[Category],
    ) -> Self {
        let opener = Opener {
            locations,
            deadline: (purpose != Purpose::Peek).then(|| Instant::now() + timeout),
            purpose,
            categories,
        };
        let open = |role, at, format| (role, opener.open(at, format, opener.needs(role)));
        let spec = locations.spec;
        let mut files = Vec::new();
        if let Some((path, format)) = &locations.named {
            let named = FileLocation::own(path.clone());
            files.push(open(Role::NamedTable, named, *format));
        }
        let table = locations.shared(&spec.table_file());
        let (_, table) = open(Role::Table, table, spec.layout.table_format());
        let opened = spec.layout.open(&opener, table);
        files.extend(opened.files);
        let personal = FileLocation::own(locations.data.join(format!("{}.personal", spec.name)));
        files.push(open(Role::NativePersonal, personal, &Native));
        let companion = opened.companion;
        Self { companion, files }
    }

    pub fn get(&self, role: Role) -> Option<&ScoreFile> {
        let found = self.files.iter().find(|it| it.0 == role);
        found.map(|(_, file)| file)
    }
}
