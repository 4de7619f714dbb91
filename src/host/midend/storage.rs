//! All that is written of a game: its save, its score and its recordings.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::disk::Disk;
use super::recent::RecentGames;
use super::saves::Saves;
use super::session::{Session, Source};
use super::words;
use crate::base::{Failure, Phrase, Result, Rules, files, report};
use crate::host::{Launch, Waker};
use crate::scores::{self, Score, Spec, Store};
use crate::settings::Preferences;

/// How long a change may go unsaved. With the write itself, a crash loses under five seconds.
const SAVE_DELAY: Duration = Duration::from_secs(3);

/// What is to become of the saved game's file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveState {
    Current,
    WriteAt(Instant),
    /// The game has ended. Its save stays until its score is safe, so that a crash loses neither.
    RemoveOnceScored,
}

pub struct Storage {
    pub store: Option<Store>,
    pub recent: RecentGames,
    pub disk: Disk<Phrase>,
    pub waker: Waker,
    /// Used by the disk's thread.
    saves: Arc<Mutex<Saves>>,
    save_state: SaveState,
    /// `-record`.
    record: Option<PathBuf>,
}

impl Storage {
    pub fn new(
        launch: &Launch,
        spec: Option<&'static Spec>,
        saves: Saves,
        record: Option<PathBuf>,
    ) -> Self {
        let open = |spec| {
            let waker = launch.waker.clone();
            Store::open(spec, &scores::Options::new(&launch.settings), move || {
                waker.wake()
            })
        };
        Self {
            store: spec.map(open),
            recent: RecentGames::new(&launch.settings),
            waker: launch.waker.clone(),
            disk: Disk::new(launch.waker.clone()),
            saves: Arc::new(Mutex::new(saves)),
            save_state: SaveState::Current,
            record,
        }
    }

    pub fn save_preferences(&mut self, preferences: &mut Preferences) {
        if let Some(changes) = preferences.take_changes() {
            self.disk.run(move || changes.save().map_err(words::quoted));
        }
    }

    /// The live game has changed.
    pub fn note_change(&mut self, now: Instant) {
        if self.save_due().is_none() {
            self.save_state = SaveState::WriteAt(now + SAVE_DELAY);
        }
    }

    pub fn save_due(&self) -> Option<Instant> {
        match self.save_state {
            SaveState::WriteAt(time) => Some(time),
            SaveState::Current | SaveState::RemoveOnceScored => None,
        }
    }

    /// Saves the game, unless the last save is still being written.
    pub fn autosave<R: Rules>(&mut self, session: &Session<R>, now: Instant) {
        if self.disk.is_idle() {
            self.save(session);
        } else {
            self.save_state = SaveState::WriteAt(now + SAVE_DELAY / 4);
        }
    }

    pub fn save<R: Rules>(&mut self, session: &Session<R>) {
        let (saves, recorder) = (self.saves.clone(), session.recorder());
        self.save_state = SaveState::Current;
        self.disk.run(move || {
            let mut saves = lock(&saves);
            let written = recorder().and_then(|recording| saves.write(&recording));
            written.map_err(|error| {
                let folder = saves.folder().display();
                words::CANNOT_SAVE
                    .with("folder", folder)
                    .with("cause", error)
            })
        });
    }

    /// Leaves the saved game to wait for a later run.
    pub fn release_save(&mut self) {
        let saves = self.saves.clone();
        self.disk.run(move || {
            lock(&saves).release();
            Ok(())
        });
    }

    pub fn remove_save(&mut self) {
        self.save_state = SaveState::RemoveOnceScored;
        self.remove_save_if_scored();
    }

    pub fn remove_save_if_scored(&mut self) {
        let is_scored = self.store.as_ref().is_none_or(Store::is_idle);
        if self.save_state == SaveState::RemoveOnceScored && is_scored {
            let saves = self.saves.clone();
            self.save_state = SaveState::Current;
            self.disk.run(move || {
                let removed = lock(&saves).remove();
                removed.map_err(|it| words::CANNOT_REMOVE.with("cause", it))
            });
        }
    }

    /// Replaces any entry that this game has made before.
    pub fn enter<R: Rules>(&mut self, session: &Session<R>, score: Score) {
        if let Some(store) = &mut self.store {
            let recording = session.recorder()().unwrap_or_default();
            store.submit(score.recorded(session.id(), recording));
        }
    }

    /// Keeps the game among the recent ones.
    pub fn keep_recent<R: Rules>(&mut self, session: &Session<R>) {
        if session.has_move() && session.source() != Source::Automatic {
            let (recent, id, recorder) = (self.recent.clone(), session.id(), session.recorder());
            self.disk.run(move || {
                let kept = recorder().and_then(|recording| recent.keep(id, &recording));
                kept.map_err(|it| words::CANNOT_KEEP.with("cause", it))
            });
        }
    }

    /// Writes the file of `-record`.
    pub fn record<R: Rules>(&mut self, session: &Session<R>) {
        if let Some(job) = self.record_job(session) {
            self.disk.run(|| job().map_err(words::quoted));
        }
    }

    fn record_job<R: Rules>(
        &self,
        session: &Session<R>,
    ) -> Option<impl FnOnce() -> Result<()> + Send + use<R>> {
        let path = self.record.clone().filter(|_| session.is_changed())?;
        let (has_move, recorder) = (session.has_move(), session.recorder());
        Some(move || {
            if !has_move && path.exists() {
                return Ok(());
            }
            let written = recorder().and_then(|recording| files::replace(&path, &recording));
            written.map_err(|error| Failure::in_file(&path, error))
        })
    }

    /// What has gone wrong since the last call. It has been said on stderr. The disk's failures are
    /// left out unless `is_new`; the score store decides for itself what to repeat.
    pub fn take_notices(&mut self, is_new: impl Fn(&str) -> bool) -> Vec<String> {
        let mut failures = self.disk.take_failures();
        failures.retain(|failure| is_new(&failure.text()));
        failures.dedup();
        failures.iter().for_each(|it| report::warn(it.english()));
        let mut notices: Vec<_> = failures.iter().map(Phrase::text).collect();
        notices.extend(self.store.iter_mut().flat_map(Store::take_notices));
        notices
    }

    /// Blocks until all is written, or has been given up.
    pub fn wait(&mut self) {
        self.store.iter_mut().for_each(Store::wait);
        self.remove_save_if_scored();
        self.disk.wait();
    }

    /// As [`Self::record`], but at once, so that a failure can decide the exit status.
    pub fn record_now<R: Rules>(&self, session: &Session<R>) -> Result<()> {
        self.record_job(session).map_or(Ok(()), |job| job())
    }
}

fn lock(saves: &Mutex<Saves>) -> MutexGuard<'_, Saves> {
    saves.lock().unwrap_or_else(PoisonError::into_inner)
}
