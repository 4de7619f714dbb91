//! The sound switch and the volume, and the tunes that they let through.

use super::viewer::Viewer;
use super::{Command, Game, Midend, words};
use crate::host::{Note, Request, Tune, Volume, VolumeChange, Wave};
use crate::settings::standard::{SOUND, VOLUME};

impl<G: Game> Midend<G> {
    /// Plays a tune if sound is on.
    pub fn play(&mut self, tune: Tune) {
        if self.has_sound && self.viewer.as_ref().is_none_or(Viewer::is_audible) {
            self.tune = Some(tune);
        }
    }

    pub fn has_sound(&self) -> bool {
        self.has_sound
    }

    pub fn set_sound(&mut self, has_sound: bool) {
        self.preferences.set(&SOUND, has_sound);
        if std::mem::replace(&mut self.has_sound, has_sound) != has_sound {
            self.send_volume();
        }
    }

    pub(super) fn toggle_sound(&mut self) {
        self.set_sound(!self.has_sound);
        self.announce_sound();
    }

    /// A note lets the player hear the new volume.
    pub(super) fn change_volume(&mut self, change: VolumeChange) {
        self.volume = self.volume.changed(change);
        self.preferences.set(&VOLUME, self.volume.percent());
        self.send_volume();
        self.play(Tune::new([Note::tone(Wave::Triangle, 660, 100)]));
        self.announce_sound();
    }

    /// Switching sound off also silences the tunes that have begun.
    fn send_volume(&mut self) {
        let volume = if self.has_sound {
            self.volume
        } else {
            Volume::SILENT
        };
        self.context.requests.push(Request::SetVolume(volume));
    }

    fn announce_sound(&mut self) {
        let key = self.keymap.cap(Command::Sound);
        let message = match (self.has_sound, key.is_empty()) {
            (true, _) => words::SOUND_ON,
            (false, true) => words::SOUND_OFF,
            (false, false) => words::KEY_GIVES_SOUND,
        };
        let text = message
            .with("percent", self.volume.percent())
            .with("key", key)
            .text();
        self.notices.announce(text, self.now());
    }
}
