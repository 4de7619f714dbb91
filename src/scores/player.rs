//! Who is playing, and which entries are theirs.

use std::collections::BTreeSet;
use std::env;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use nix::unistd::{User, getuid};

use super::{Entry, Name, Naming, Options, Owner};

/// In bytes. Every format that stores account names has room for this much.
const MAX_ACCOUNT_NAME_BYTES: usize = 32;

#[derive(Clone, Debug)]
pub struct Player {
    pub uid: u32,
    pub login: Name,
    /// False if the login comes from the environment, where the player can choose it.
    pub has_account: bool,
    /// The name on this player's entries.
    pub name: Name,
    pub naming: Naming,
    /// The names that this player's entries may have from earlier releases, or from an original.
    pub aliases: Vec<Name>,
    /// The [`Entry::id`] of each game in the personal tables.
    pub games: BTreeSet<u64>,
    pub home: Option<PathBuf>,
}

impl Player {
    /// In a set-id run, a login that comes from the environment owns no entry by name.
    pub fn current(options: &Options, is_set_id: bool) -> Self {
        let uid = getuid().as_raw();
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let mut player = Self::with_uid(uid).unwrap_or_else(|| {
            let login = variable("LOGNAME").or_else(|| variable("USER"));
            let login = login.map_or(b"Unknown".into(), OsStringExt::into_vec);
            let mut player = Self::new(uid, &login, b"");
            player.has_account = false;
            player.aliases.retain(|_| !is_set_id);
            player
        });
        player.home = options.home.clone();
        player.named(options.naming)
    }

    pub fn named(mut self, naming: Naming) -> Self {
        if naming == Naming::Login {
            self.name = self.login.cut(MAX_ACCOUNT_NAME_BYTES);
        }
        Self { naming, ..self }
    }

    pub fn with_login(login: &str) -> Option<Self> {
        Some(Self::from_account(&User::from_name(login).ok()??))
    }

    pub fn with_uid(uid: u32) -> Option<Self> {
        Some(Self::from_account(&User::from_uid(uid.into()).ok()??))
    }

    fn from_account(user: &User) -> Self {
        let player = Self::new(
            user.uid.as_raw(),
            user.name.as_bytes(),
            user.gecos.as_bytes(),
        );
        let home = Some(user.dir.clone());
        Self { home, ..player }
    }

    pub fn new(uid: u32, login: &[u8], gecos: &[u8]) -> Self {
        let (real, original) = (real_name(gecos, login), original_real_name(gecos));
        let mut aliases = [&real, login, &original, gecos]
            .map(|name| Name::tidied(name).cut(MAX_ACCOUNT_NAME_BYTES))
            .to_vec();
        aliases.retain(|name| name.bytes().iter().any(|&byte| byte != b','));
        Self {
            uid,
            login: Name::tidied(login),
            has_account: !login.is_empty(),
            name: aliases.first().cloned().unwrap_or_default(),
            naming: Naming::Unstated,
            aliases,
            games: BTreeSet::new(),
            home: None,
        }
    }

    /// What the player's new entries record.
    pub fn owner(&self) -> Owner {
        match self.has_account {
            true => Owner::Account(self.uid, self.login.clone()),
            false => Owner::Uid(self.uid),
        }
    }

    pub fn owns(&self, entry: &Entry) -> bool {
        let has_name = || self.aliases.contains(&entry.name);
        match &entry.owner {
            Owner::Account(uid, login) => {
                self.has_account && (*uid, login) == (self.uid, &self.login)
            }
            // The uid may have been somebody else's then.
            Owner::Uid(uid) => {
                *uid == self.uid
                    && (!self.has_account || has_name() || self.games.contains(&entry.id()))
            }
            Owner::ByName(holders) => has_name() && holders.iter().all(|it| *it == self.login),
        }
    }
}

/// The first field of GECOS, in which `&` stands for the login with a capital.
fn real_name(gecos: &[u8], login: &[u8]) -> Vec<u8> {
    let mut capitalised = login.to_vec();
    if let Some(first) = capitalised.first_mut() {
        first.make_ascii_uppercase();
    }
    let field = gecos.split(|&byte| byte == b',').next().unwrap_or_default();
    let parts: Vec<_> = field.split(|&byte| byte == b'&').collect();
    parts.join(&capitalised[..])
}

/// As xmris 4 and our first release read GECOS: `Smith,John,room 4` is John Smith.
fn original_real_name(gecos: &[u8]) -> Vec<u8> {
    let mut parts = gecos.split(|&byte| byte == b',');
    match (parts.next().unwrap_or_default(), parts.next()) {
        (surname, Some(given)) if !surname.is_empty() && !surname.contains(&b' ') => {
            [given, surname].join(&b' ')
        }
        (whole, _) => whole.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_name_is_the_first_field_and_older_forms_are_still_known() {
        let cases: [(&[u8], &str, &str); 9] = [
            (b"John Smith,room 4,,", "John Smith", "John Smith,room 4,,"),
            (b"Alice,Room 4,,", "Alice", "Room 4 Alice"),
            (b"Smith, John", "Smith", "John Smith"),
            (b"Smith,,,", "Smith", "jo"),
            (b"& Smith,,,", "Jo Smith", "& Smith"),
            (b"&,Lab", "Jo", "Lab &"),
            (b"J\xf6rg", "Jörg", "jo"),
            (b",Room 4,,", "jo", "jo"),
            (b"", "jo", "jo"),
        ];
        for (gecos, name, older) in cases {
            let player = Player::new(1, b"jo", gecos);
            assert_eq!(player.name.to_string(), name);
            for owner in [Owner::default(), Owner::Uid(1)] {
                let name = Name::new(older);
                assert!(player.owns(&Entry {
                    name,
                    owner,
                    ..Entry::default()
                }));
            }
        }
    }
}
