//! A scratch host for unit tests, with players and a clock that they choose.

use std::path::PathBuf;
use std::{fs, io};

use tempfile::TempDir;

use super::commands::Report;
use super::player::Player;
use super::site::{Origin, Site};
use super::{Clock, Commands, Naming, Score, Spec, Store};
use crate::base::Result;

/// 1996-07-21 23:00 UTC.
pub const NOW: i64 = 837_990_000;

pub struct Scratch {
    root: TempDir,
    spec: &'static Spec,
}

/// One player at a [`Scratch`].
#[derive(Clone)]
pub struct Seat(pub(super) Site);

impl Scratch {
    pub fn new(spec: &'static Spec) -> io::Result<Self> {
        let root = tempfile::tempdir()?;
        fs::create_dir(root.path().join("dir"))?;
        Ok(Self { root, spec })
    }

    /// A file in the score directory.
    pub fn shared(&self, name: &str) -> PathBuf {
        self.root.path().join("dir").join(name)
    }

    /// Uid 0 is the owner.
    pub fn seat(&self, uid: u32, login: &str, gecos: &[u8]) -> Seat {
        let home = self.root.path().join(login);
        fs::create_dir_all(&home).unwrap();
        let mut player = Player::new(uid, login.as_bytes(), gecos);
        player.home = Some(home.clone());
        Seat(Site {
            spec: self.spec,
            player,
            clock: || Clock {
                now: NOW,
                zone: |_| 0,
            },
            directory: self.root.path().join("dir"),
            origin: Origin::Named,
            data: home.join("data"),
            named: None,
        })
    }
}

impl Seat {
    /// A file in the home directory. The data folder is `data`.
    pub fn home(&self, name: &str) -> PathBuf {
        self.0.data.with_file_name(name)
    }

    pub fn named_by_login(mut self) -> Self {
        self.0.player = self.0.player.named(Naming::Login);
        self
    }

    /// A store that has read the tables.
    pub fn store(&self) -> Store {
        let site = self.0.clone();
        let mut store = Store::at(site.spec, move || site.clone(), || ());
        finish(&mut store);
        store
    }

    pub fn play(&self, score: Score) {
        let mut store = self.store();
        store.submit(score);
        finish(&mut store);
    }

    /// What the commands print: on stdout, and on stderr.
    pub fn run(&self, commands: &Commands) -> Result<(String, String)> {
        let mut said = Report::default();
        commands.carry_out(&self.0, &mut said)?;
        Ok((said.text, said.notes.join("\n")))
    }

    pub fn listing(&self) -> String {
        self.run(&Commands::default()).unwrap().0
    }
}

/// However loaded the machine is.
pub fn finish(store: &mut Store) {
    while !store.is_idle() {
        store.wait();
    }
}
