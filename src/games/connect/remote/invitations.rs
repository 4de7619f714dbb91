//! How two programs find each other.
//!
//! An invitation is a listening socket named `xarcade-xwins/GUEST/HOST/TOKEN`, by the two uids and
//! a random number. Nobody can take the name first, since nobody can guess the token; the guest
//! reads it from the list of listeners. Anybody can make a name that lies, so only the uid that
//! the kernel gives for a connection counts.

use std::collections::BTreeSet;
use std::io;
use std::io::ErrorKind::{ConnectionAborted, WouldBlock};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;

use nix::unistd::getuid;

use super::Account;
use crate::base::{Rng, os};

/// The first part of the sockets' names.
#[derive(Clone, Debug)]
pub struct Namespace(String);

/// An invitation to this user, as its name describes it.
struct Listed {
    name: String,
    host: u32,
    token: u64,
}

impl Listed {
    fn connect(&self) -> Option<UnixStream> {
        let stream = os::connect(&self.name).ok()?;
        (os::peer_uid(&stream).ok()? == self.host).then_some(stream)
    }
}

impl Namespace {
    #[cfg(not(test))]
    pub fn new() -> Self {
        Self("xarcade-xwins".to_owned())
    }

    /// Each test has its own, and so meets no other test and no real player.
    #[cfg(test)]
    pub fn new() -> Self {
        thread_local!(static NUMBER: u64 = Rng::fresh_seed());
        Self(NUMBER.with(|number| format!("xarcade-test-{number:x}")))
    }

    pub(super) fn name(&self, guest: u32, host: u32, token: u64) -> String {
        format!("{}/{guest}/{host}/{token}", self.0)
    }

    pub fn invite(&self, guest: u32) -> io::Result<Invitation> {
        let token = Rng::fresh_seed();
        let listener = os::listen(&self.name(guest, getuid().as_raw(), token))?;
        listener.set_nonblocking(true)?;
        Ok(Invitation {
            listener,
            guest,
            token,
        })
    }

    fn listed(&self) -> io::Result<Vec<Listed>> {
        let guest = getuid().as_raw();
        let parse = |rest: &String| {
            let (host, token) = rest.split_once('/')?;
            let (host, token) = (host.parse().ok()?, token.parse().ok()?);
            let name = self.name(guest, host, token);
            Some(Listed { name, host, token })
        };
        let names = os::listening_under(&format!("{}/{guest}/", self.0))?;
        Ok(names.iter().filter_map(parse).collect())
    }

    /// Who has invited this user, and is waiting.
    pub fn hosts(&self) -> io::Result<BTreeSet<Account>> {
        let genuine = (self.listed()?.into_iter()).filter(|it| it.connect().is_some());
        let uids: BTreeSet<_> = genuine.map(|it| it.host).collect();
        Ok(uids.into_iter().map(Account::with_uid).collect())
    }

    /// Takes up an invitation from `host`. Of two who have invited each other only one must call,
    /// and that is the one whose `own` invitation has the greater token.
    pub fn call(&self, host: u32, own: Option<&Invitation>) -> io::Result<Option<UnixStream>> {
        let mut listed = self.listed()?;
        listed.retain(|it| it.host == host && own.is_none_or(|own| own.token > it.token));
        Ok(listed.iter().find_map(Listed::connect))
    }
}

/// It stands until it is dropped.
pub struct Invitation {
    listener: os::Listener,
    guest: u32,
    pub(super) token: u64,
}

impl Invitation {
    /// The next caller, if that is the guest. Any other connection is closed unread.
    pub fn admit(&self) -> io::Result<Option<UnixStream>> {
        match self.listener.accept() {
            Ok((stream, _)) => {
                let is_guest = os::peer_uid(&stream).is_ok_and(|uid| uid == self.guest);
                Ok(is_guest.then_some(stream))
            }
            // The BSDs report a caller who has already hung up.
            Err(error) if matches!(error.kind(), WouldBlock | ConnectionAborted) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl AsFd for Invitation {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }
}
