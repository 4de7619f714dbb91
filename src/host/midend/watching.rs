//! Puts a replay in front of the live game, and takes it away again.

use std::path::Path;

use super::lifecycle::first_phase;
use super::recording::Recording;
use super::session::Source;
use super::timeline::Timeline;
use super::viewer::Viewer;
use super::{Game, Midend, Timing, words};
use crate::base::Result;

impl<G: Game> Midend<G> {
    /// Shows a recording in the viewer.
    pub(super) fn watch(&mut self, file: &Path) -> Result<()> {
        self.open_viewer(Timeline::new(Recording::read(file)?.load()?));
        Ok(())
    }

    pub(super) fn open_viewer(&mut self, timeline: Timeline<G>) {
        if G::TIMING != Timing::Turns && self.is_in_progress() {
            self.pause();
        }
        self.viewer = Some(Viewer::new(timeline, &self.theme, self.now()));
        self.announce_position();
    }

    /// Goes back to the live game, or quits a run that was started only to watch.
    pub(super) fn close_viewer(&mut self) {
        if self.options.replay.is_some() {
            return self.quit();
        }
        self.viewer = None;
        self.announce_position();
    }

    /// Makes the replay's position the game. The live game stays saved for a later run.
    pub(super) fn play_on(&mut self) {
        let source = match self.options.source {
            Source::Live | Source::Practice => Source::Practice,
            Source::Automatic => Source::Automatic,
        };
        if let Some(viewer) = self.viewer.take() {
            let mut notice = words::PLAYING_ON.text().to_owned();
            if self.is_in_progress() && self.session.source() == Source::Live {
                notice = format!("{notice} {}", words::OWN_GAME_WAITS.text());
            }
            self.notices.add_again(notice, self.now());
            self.leave();
            self.install_session(
                viewer.timeline.branch(source),
                first_phase::<G>(&self.options),
            );
            self.guard.game_started(self.now());
        }
    }
}
