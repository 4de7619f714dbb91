//! Who is playing, and which entries are theirs.

use std::env;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use nix::unistd::{User, getuid};

use super::{Entry, Name, Naming, Options};

/// In bytes. Every format that stores account names has room for this much.
const MAX_ACCOUNT_NAME_BYTES: usize = 32;

#[derive(Clone, Debug)]
pub struct Player {
    pub uid: u32,
    pub login: Name,
    /// The name on this player's entries.
    pub name: Name,
    /// An entry with no owner is this player's if it has one of these names.
    pub aliases: Vec<Name>,
    pub home: Option<PathBuf>,
}

impl Player {
    /// In a set-id run, a login that comes from the environment owns no entry by name.
    pub fn current(options: &Options, is_set_id: bool) -> Self {
        let uid = getuid();
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let mut player = match User::from_uid(uid) {
            Ok(Some(user)) => Self::from_account(&user),
            _ => {
                let login = variable("LOGNAME").or_else(|| variable("USER"));
                let login = login.map_or(b"Unknown".into(), OsStringExt::into_vec);
                let mut player = Self::new(uid.as_raw(), &login, b"");
                player.aliases.retain(|_| !is_set_id);
                player
            }
        };
        player.home = options.home.clone();
        player.named(options.naming)
    }

    pub fn named(mut self, naming: Naming) -> Self {
        if naming == Naming::Login {
            self.name = self.login.cut(MAX_ACCOUNT_NAME_BYTES);
        }
        self
    }

    pub fn with_login(login: &str) -> Option<Self> {
        Some(Self::from_account(&User::from_name(login).ok()??))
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
        let mut aliases = [&real_name(gecos), login, gecos]
            .map(|name| Name::tidied(name).cut(MAX_ACCOUNT_NAME_BYTES))
            .to_vec();
        aliases.retain(|name| name.bytes().iter().any(|&byte| byte != b','));
        Self {
            uid,
            login: Name::tidied(login),
            name: aliases.first().cloned().unwrap_or_default(),
            aliases,
            home: None,
        }
    }

    pub fn owns(&self, entry: &Entry) -> bool {
        match entry.owner {
            Some(owner) => owner == self.uid,
            None => self.aliases.contains(&entry.name),
        }
    }
}

/// The GECOS field up to its first comma; but `Smith,John,room 4` is John Smith.
fn real_name(gecos: &[u8]) -> Vec<u8> {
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
    fn the_real_name_comes_from_gecos_or_else_the_login() {
        let cases: [(&[u8], &str); 7] = [
            (b"John Smith,room 4,,", "John Smith"),
            (b"Smith,John,room 4", "John Smith"),
            (b"Smith, John", "John Smith"),
            (b"Smith,,,", "Smith"),
            (b"J\xf6rg", "Jörg"),
            (b",,,", "js"),
            (b"", "js"),
        ];
        for (gecos, name) in cases {
            assert_eq!(Player::new(1, b"js", gecos).name.to_string(), name);
        }
    }
}
