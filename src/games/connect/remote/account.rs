//! Users, as the user database has them. No name is ever taken from the other side.

use nix::unistd::{Uid, User, getuid};

use crate::base::report;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Account {
    pub login: String,
    pub uid: u32,
}

impl Account {
    /// The real user. A set-id program has given up its other ids before it gets here.
    pub fn own() -> Self {
        Self::with_uid(getuid().as_raw())
    }

    /// One that has no login goes by its number.
    pub fn with_uid(uid: u32) -> Self {
        let user = User::from_uid(Uid::from_raw(uid)).ok().flatten();
        let login = user.map_or_else(|| uid.to_string(), |it| report::printable(&it.name));
        Self { login, uid }
    }

    /// By its login, or else by its number.
    pub fn named(login: &str) -> Option<Self> {
        let login = login.trim();
        match User::from_name(login) {
            Ok(Some(user)) => Some(Self::with_uid(user.uid.as_raw())),
            _ => login.parse().ok().map(Self::with_uid),
        }
    }
}
