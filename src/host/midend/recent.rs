//! The recordings of a player's latest games, whether or not they entered a table.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use crate::base::files;
use crate::settings::Settings;

const KEPT: usize = 20;

#[derive(Clone)]
pub struct RecentGames {
    /// `None` for a player with no home, who keeps none.
    folder: Option<PathBuf>,
}

impl RecentGames {
    pub fn new(settings: &Settings) -> Self {
        let data = settings.environment().data_home();
        let games = data.map(|data| data.join("xarcade/recordings").join(settings.game()));
        Self {
            folder: games.map(|games| games.join("recent")),
        }
    }

    /// Each recording and when it was written, newest first.
    pub fn list(&self) -> Vec<(PathBuf, SystemTime)> {
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let dated =
            entries.filter_map(|it| Some((it.path(), it.metadata().ok()?.modified().ok()?)));
        let is_recording = |path: &PathBuf| path.extension().is_some_and(|it| it == "rec");
        let mut games: Vec<_> = dated.filter(|(path, _)| is_recording(path)).collect();
        games.sort_by_key(|(_, time)| Reverse(*time));
        games
    }

    /// Writes another player's recording where `-replay` can take it, in place of the last one.
    pub fn keep_watched(&self, recording: &[u8]) -> io::Result<PathBuf> {
        let folder = self.folder.as_ref();
        let file = folder.map(|it| it.with_file_name("watched.rec"));
        let file = file.ok_or_else(|| io::Error::other("there is no home directory"))?;
        files::replace(&file, recording).map(|()| file)
    }

    /// Replaces any earlier recording of the same game, and drops the oldest.
    pub fn keep(&self, game: u64, recording: &[u8]) -> io::Result<()> {
        let Some(folder) = &self.folder else {
            return Ok(());
        };
        let file = folder.join(format!("{game:016x}.rec"));
        files::replace(&file, recording)?;
        let others = self.list().into_iter().filter(|(path, _)| *path != file);
        for (path, _) in others.skip(KEPT - 1) {
            // Another copy may have removed it already.
            let _ = fs::remove_file(path);
        }
        Ok(())
    }
}
