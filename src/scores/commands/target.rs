//! The player whose entries a command drops.

use crate::base::{Failure, Result};
use crate::scores::owner::{Person, people};
use crate::scores::player::Player;
use crate::scores::{Entry, Name, Names, Owner, Spec, Tables};

#[derive(Clone)]
pub struct Target {
    /// As the command line gave it.
    pub who: String,
    by: By,
    uid: Option<u32>,
    login: Option<Name>,
    /// If it still exists.
    account: Option<Player>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum By {
    Login,
    Uid,
    /// Only the entries that have this name.
    Name,
}

impl Target {
    /// Takes `who` for a login, else a uid, else a name in the tables. It is refused if it means
    /// several players.
    pub fn find(who: &str, me: &Player, games: &[Tables]) -> Result<Self> {
        let entries = || games.iter().flat_map(|tables| &tables.shared);
        let login = Name::new(who);
        let account = (me.login == login).then(|| me.clone());
        let account = account.or_else(|| Player::with_login(who));
        let mut found = people(entries());
        found.retain(|person| person.login.as_ref() == Some(&login));
        let is_among = |it: &Player| {
            let mut uids = found.iter().filter_map(|person| person.uid).peekable();
            uids.peek().is_none() || uids.any(|uid| uid == it.uid)
        };
        if let Some(account) = account.filter(is_among) {
            let (uid, login) = (Some(account.uid), Some(login));
            let target = Self::new(who, By::Login, Person { uid, login });
            let account = Some(account);
            return Ok(Self { account, ..target });
        }
        if let Some(person) = only(who, found)? {
            return Ok(Self::new(who, By::Login, person));
        }
        if let Ok(uid) = who.parse() {
            let owned = entries().filter(|entry| entry.owner.uid() == Some(uid));
            if let Some(person) = only(who, people(owned))? {
                return Ok(Self::new(who, By::Uid, person).with_account(games));
            }
        }
        let named = entries().filter(|entry| is_named(entry, who));
        let person = only(who, people(named))?.unwrap_or_default();
        Ok(Self::new(who, By::Name, person))
    }

    fn new(who: &str, by: By, Person { uid, login }: Person) -> Self {
        Self {
            who: who.into(),
            by,
            uid,
            login,
            account: None,
        }
    }

    /// Adds the uid's account, unless the entries are those of an earlier holder.
    fn with_account(mut self, games: &[Tables]) -> Self {
        let owns_any = |account: &Player| {
            let mut entries = games.iter().flat_map(|tables| &tables.shared);
            entries.any(|entry| entry.owner.uid().is_some() && account.owns(entry))
        };
        self.account = self.uid.and_then(Player::with_uid).filter(owns_any);
        let login = self.account.as_ref().map(|it| it.login.clone());
        self.login = self.login.or(login);
        self
    }

    /// For a name, all the entries of the player who has it.
    pub fn whole_player(self, games: &[Tables]) -> Self {
        let by = match (self.by, self.uid, &self.login) {
            (By::Name, Some(_), _) => By::Uid,
            (By::Name, None, Some(_)) => By::Login,
            _ => return self,
        };
        Self { by, ..self }.with_account(games)
    }

    pub fn is(&self, player: &Player) -> bool {
        self.by != By::Name
            && self.uid == Some(player.uid)
            && (!player.has_account || self.login.as_ref() == Some(&player.login))
    }

    pub fn account(&self) -> Option<&Player> {
        self.account.as_ref()
    }

    /// The login whose personal files go with the entries.
    pub fn file_login(&self) -> &[u8] {
        let login = self.login.as_ref().filter(|_| self.by != By::Name);
        login.map_or(self.who.as_bytes(), Name::bytes)
    }

    pub fn owns(&self, entry: &Entry, spec: &Spec) -> bool {
        let by_account = self.account.as_ref().map(|account| account.owns(entry));
        match &entry.owner {
            _ if self.by == By::Name => is_named(entry, &self.who),
            Owner::Account(uid, login) => {
                self.uid == Some(*uid) && self.login.as_ref() == Some(login)
            }
            Owner::Uid(uid) => {
                let name_shows_nothing = self.by == By::Uid || spec.names == Names::Typed;
                self.uid == Some(*uid) && (name_shows_nothing || by_account != Some(false))
            }
            Owner::ByName(holders) if holders.is_empty() => {
                by_account == Some(true) || is_named(entry, &self.who)
            }
            Owner::ByName(_) => self.login.is_some() && entry.owner.login() == self.login.as_ref(),
        }
    }

    /// Whether it is an account, or has an entry.
    pub fn is_known(&self, games: &[Tables]) -> bool {
        let has_entry = |it: &Tables| it.shared.iter().any(|entry| self.owns(entry, it.spec));
        self.account.is_some() || games.iter().any(has_entry)
    }

    pub fn not_found(&self) -> String {
        format!("no player has the login, uid or name '{}'", self.who)
    }
}

/// The name may be given as it is stored, or as the listing shows it.
fn is_named(entry: &Entry, name: &str) -> bool {
    entry.name.bytes() == name.as_bytes() || entry.name.to_string() == name
}

fn only(who: &str, mut people: Vec<Person>) -> Result<Option<Person>> {
    if people.len() <= 1 {
        return Ok(people.pop());
    }
    let people: Vec<_> = people.iter().map(Person::to_string).collect();
    Err(Failure::new(format!(
        "'{who}' means several players: {}; give one's login or uid",
        people.join(", ")
    )))
}
