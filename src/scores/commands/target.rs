//! The player whose entries a command drops.

use crate::scores::player::Player;
use crate::scores::{Entry, Name};

/// A login, or failing that a name in the tables.
pub enum Target {
    Account(Player),
    Named(String),
}

impl Target {
    pub fn find(name: &str, me: &Player) -> Self {
        let mine = (me.login.bytes() == name.as_bytes()).then(|| me.clone());
        let account = mine.or_else(|| Player::with_login(name));
        account.map_or_else(|| Self::Named(name.into()), Self::Account)
    }

    pub fn is(&self, player: &Player) -> bool {
        matches!(self, Self::Account(account) if account.uid == player.uid)
    }

    pub fn owns(&self, entry: &Entry) -> bool {
        match self {
            Self::Account(player) => player.owns(entry),
            // The name may be given as it is stored, or as the listing shows it.
            Self::Named(name) => {
                entry.name == Name::new(name.as_str()) || entry.name.to_string() == *name
            }
        }
    }
}
