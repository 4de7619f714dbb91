//! A temporary host for unit tests, with players and a clock that they choose.

use std::path::PathBuf;
use std::{fs, io};

use tempfile::TempDir;

use super::commands::Report;
use super::locations::{Locations, Origin};
use super::player::Player;
use super::{Category, Clock, Commands, Naming, Score, Spec, Store, Table};
use crate::base::Result;

/// 1996-07-21 23:00 UTC.
pub const NOW: i64 = 837_990_000;

pub struct TestHost {
    root: TempDir,
    spec: &'static Spec,
}

/// One player at a [`TestHost`].
#[derive(Clone)]
pub struct Account(pub(super) Locations);

impl TestHost {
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
    pub fn account(&self, uid: u32, login: &str, gecos: &[u8]) -> Account {
        let home = self.root.path().join(login);
        fs::create_dir_all(&home).unwrap();
        let mut player = Player::new(uid, login.as_bytes(), gecos);
        player.home = Some(home.clone());
        Account(Locations {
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

impl Account {
    /// A file in the home directory. The data folder is `data`.
    pub fn home(&self, name: &str) -> PathBuf {
        self.0.data.with_file_name(name)
    }

    pub fn named_by_login(mut self) -> Self {
        self.0.player = self.0.player.named(Naming::Login);
        self
    }

    pub fn with_clock(mut self, clock: fn() -> Clock) -> Self {
        self.0.clock = clock;
        self
    }

    /// A store that has read the tables.
    pub fn store(&self) -> Store {
        let locations = self.0.clone();
        let mut store = Store::start(
            locations.spec,
            locations.clock,
            move || locations.clone(),
            || (),
        );
        finish(&mut store);
        store
    }

    pub fn play(&self, score: Score) {
        let mut store = self.store();
        store.submit(score);
        finish(&mut store);
    }

    /// The text of each entry's recording in a table of the main category; empty if it has none.
    pub fn recordings(&self, table: Table) -> Vec<String> {
        let store = self.store();
        let entries = store.tables().table(&Category::MAIN, table).into_iter();
        let paths = entries.map(|entry| store.tables().recording(entry));
        let read = |path| fs::read_to_string(path).unwrap();
        paths.map(|it| it.map(read).unwrap_or_default()).collect()
    }

    /// The text of every file in the recordings folder, sorted.
    pub fn kept_recordings(&self) -> Vec<String> {
        let items = fs::read_dir(self.0.recordings()).unwrap().flatten();
        let mut texts: Vec<_> = items.flat_map(|it| fs::read_to_string(it.path())).collect();
        texts.sort();
        texts
    }

    /// The same player, run with `-dir`.
    pub fn with_directory(&self, directory: PathBuf) -> Self {
        Self(Locations {
            directory,
            ..self.0.clone()
        })
    }

    /// What the commands print: on stdout, and on stderr.
    pub fn run(&self, commands: &Commands) -> Result<(String, String)> {
        let mut output = Report::default();
        commands.execute(&self.0, &mut output)?;
        Ok((output.stdout, output.stderr.join("\n")))
    }

    pub fn listing(&self) -> String {
        self.run(&Commands::default()).unwrap().0
    }
}

/// Waits for the worker with no timeout, since the machine may be loaded.
pub fn finish(store: &mut Store) {
    while !store.is_idle() {
        store.wait();
    }
}
