//! Whose an entry is.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use super::{Entry, Name};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// An original wrote the entry, so it goes by its name. These are the logins that may have that
    /// name and whose personal files hold the entry.
    ByName(Vec<Name>),
    /// From version 1 of our format, or of a player whom the user database does not know.
    Uid(u32),
    /// A uid, and its login when the game was played.
    Account(u32, Name),
}

impl Default for Owner {
    fn default() -> Self {
        Self::ByName(Vec::new())
    }
}

impl Owner {
    pub fn uid(&self) -> Option<u32> {
        match self {
            Self::ByName(_) => None,
            Self::Uid(uid) | Self::Account(uid, _) => Some(*uid),
        }
    }

    pub fn login(&self) -> Option<&Name> {
        match self {
            Self::ByName(holders) if holders.len() == 1 => holders.first(),
            Self::Account(_, login) => Some(login),
            Self::ByName(_) | Self::Uid(_) => None,
        }
    }

    fn people(&self) -> Vec<Person> {
        let person = |login: Option<&Name>| Person {
            uid: self.uid(),
            login: login.cloned(),
        };
        match self {
            Self::ByName(holders) => holders.iter().map(Some).map(person).collect(),
            Self::Uid(_) | Self::Account(..) => vec![person(self.login())],
        }
    }
}

/// A player, as far as the tables know them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Person {
    pub uid: Option<u32>,
    pub login: Option<Name>,
}

/// The players who own these entries. A bare uid or login counts as the same player as an account
/// that has it, and an entry that goes by its name alone adds nobody.
pub fn people<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Person> {
    let all: BTreeSet<_> = entries.flat_map(|entry| entry.owner.people()).collect();
    let is_account = |it: &Person| it.uid.is_some() && it.login.is_some();
    let accounts = all.iter().filter(|it| is_account(it));
    let (uids, logins): (BTreeSet<_>, BTreeSet<_>) = accounts.map(|it| (it.uid, &it.login)).unzip();
    let is_another =
        |it: &&Person| is_account(it) || !(uids.contains(&it.uid) || logins.contains(&it.login));
    all.iter().filter(is_another).cloned().collect()
}

impl Display for Person {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (&self.login, self.uid) {
            (Some(login), Some(uid)) => write!(out, "{login} (uid {uid})"),
            (Some(login), None) => login.fmt(out),
            (None, Some(uid)) => write!(out, "uid {uid}"),
            (None, None) => out.write_str("?"),
        }
    }
}
