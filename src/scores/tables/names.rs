//! How listings tell apart players whose names are alike.

use std::collections::{BTreeMap, BTreeSet};

use super::Tables;
use crate::scores::owner::people;
use crate::scores::player::Player;
use crate::scores::{Entry, Name, Names, Owner, Table};

/// The most that one listing asks of the user database.
const MAX_LOOK_UPS: usize = 1000;

pub struct ShownNames<'a> {
    tables: &'a Tables,
    /// The names that several players have, in lower case.
    alike: BTreeSet<String>,
}

impl ShownNames<'_> {
    /// An entry's name, followed by its login if another player has the same name.
    pub fn of(&self, entry: &Entry, table: Table) -> String {
        let is_alike = table != Table::Personal && self.alike.contains(&folded(&entry.name));
        match is_alike.then(|| self.tables.login_or_uid(entry)).flatten() {
            Some(login) => format!("{} ({login})", entry.name),
            None => entry.name.to_string(),
        }
    }
}

fn folded(name: &Name) -> String {
    name.to_string().to_lowercase()
}

impl Tables {
    pub fn shown_names(&self) -> ShownNames<'_> {
        let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for entry in &self.shared {
            by_name.entry(folded(&entry.name)).or_default().push(entry);
        }
        by_name.retain(|_, entries| people(entries.iter().copied()).len() > 1);
        ShownNames {
            tables: self,
            alike: by_name.into_keys().collect(),
        }
    }

    /// Asks the user database about the entries that have a uid and no login. It may be slow.
    pub(in crate::scores) fn look_up_accounts(&mut self) {
        let bare = self.shared.iter().filter(|it| it.owner.login().is_none());
        let uids: BTreeSet<_> = bare.filter_map(|entry| entry.owner.uid()).collect();
        let accounts = (uids.into_iter().take(MAX_LOOK_UPS)).filter_map(Player::with_uid);
        self.accounts = accounts.map(|it| (it.uid, it)).collect();
    }

    /// The recorded login, or else that of the entry's uid, unless the name shows that the uid was
    /// somebody else's then.
    pub(in crate::scores) fn login<'a>(&'a self, entry: &'a Entry) -> Option<&'a Name> {
        let Owner::Uid(uid) = entry.owner else {
            return entry.owner.login();
        };
        let account = self.accounts.get(&uid)?;
        (self.spec.names == Names::Typed || account.owns(entry)).then_some(&account.login)
    }

    pub(in crate::scores) fn login_or_uid(&self, entry: &Entry) -> Option<String> {
        let uid = || Some(format!("uid {}", entry.owner.uid()?));
        self.login(entry).map(Name::to_string).or_else(uid)
    }
}
