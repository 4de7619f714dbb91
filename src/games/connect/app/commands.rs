//! What the player can ask for, and what comes of the dialogs.

use super::App;
use super::flow::{Insight, REST};
use crate::base::{Result, report};
use crate::games::connect::dialogs::{Chosen, Kind, Open, Page, Reply};
use crate::games::connect::keys::Command;
use crate::games::connect::rules::{Action, Event, Mode};
use crate::games::connect::settings::{Config, WELCOME};
use crate::games::connect::sounds::Sound;
use crate::host::Context;

impl App {
    pub(super) fn is_persons_turn(&self) -> bool {
        self.game().mode_to_move() == Some(Mode::Human) && !self.session.is_replay()
    }

    /// The moves are all made by the program, and the player only watches.
    pub(super) fn is_watching(&self) -> bool {
        self.session.is_replay() || !self.game().has_person()
    }

    pub(super) fn allows(&self, command: Command) -> bool {
        let is_live = !self.session.is_replay();
        match command {
            Command::Back => is_live && self.game().can_go_back(),
            Command::Help => self.is_persons_turn(),
            Command::Swap | Command::Preferences => is_live,
            _ => true,
        }
    }

    pub(super) fn command(&mut self, command: Command, host: &mut Context) {
        match command {
            _ if !self.allows(command) => self.play(Sound::Refused, host),
            Command::Aim(step) => self.aim(self.marker.saturating_add_signed(step)),
            Command::DropAtMarker => self.drop_into(self.marker, host),
            Command::DropInto(column) => self.drop_into(column, host),
            Command::NewGame if self.session.is_replay() => {
                self.session.restart(self.config.setup.clone());
                self.react(Event::Began, host);
            }
            Command::NewGame => self.act(Action::NewGame, host),
            Command::Back => {
                self.act(Action::Back, host);
                // Or the stone would be played again at once.
                self.is_paused = self.is_watching();
            }
            Command::Help => (self.insight.wants_help, self.insight.hint) = (true, None),
            Command::Swap => self.act(Action::Swap, host),
            Command::Preferences => self.open_preferences(),
            Command::Analysis => self.is_analysing = !self.is_analysing,
            Command::Manual => self.open_manual(),
            Command::Quit => host.quit(),
        }
    }

    pub(super) fn aim(&mut self, column: usize) {
        self.marker = column.min(self.game().board().geometry().width() - 1);
    }

    fn drop_into(&mut self, column: usize, host: &mut Context) {
        let has_more_to_watch = match self.session.is_replay() {
            true => self.session.next_recorded().is_some(),
            false => self.is_watching() && self.game().ending().is_none(),
        };
        if has_more_to_watch {
            self.is_paused = !self.is_paused;
        } else if self.is_persons_turn() && self.game().board().landing(column).is_some() {
            self.aim(column);
            self.act(Action::Drop(column), host);
        } else {
            self.play(Sound::Refused, host);
        }
    }

    fn open_preferences(&mut self) {
        let config = Config {
            setup: self.game().setup().clone(),
            ..self.config.clone()
        };
        let (theme, has_stones) = (&self.chrome.theme, !self.game().board().is_empty());
        self.dialogs
            .push(Open::preferences(theme, &self.catalog, config, has_stones));
    }

    fn open_manual(&mut self) {
        let page = match self.dialogs.last().map(|dialog| &dialog.kind) {
            Some(Kind::Manual) => return,
            Some(Kind::Preferences(_)) => Page::Preferences,
            Some(Kind::Welcome | Kind::Requester) | None => Page::Rules,
        };
        self.dialogs
            .push(Open::manual(&self.chrome.theme, &self.catalog, page));
    }

    pub(super) fn tell(&mut self, text: &str) {
        self.dialogs
            .push(Open::requester(&self.chrome.theme, &self.catalog, text));
    }

    pub(super) fn close_dialog(&mut self, reply: Reply, host: &mut Context) {
        self.dialogs.pop();
        self.rest_until = self.now + REST;
        if let Some(hint) = &mut self.insight.hint {
            hint.started = self.now;
        }
        let saved = match reply {
            Reply::Nothing => Ok(()),
            Reply::NoMoreWelcome => {
                self.preferences.set(&WELCOME, false);
                self.preferences.save()
            }
            Reply::Chosen(chosen) => self.adopt(chosen, host),
        };
        if let Err(failure) = saved {
            self.tell(&report::printable(&failure.to_string()));
            report::warn(failure);
        }
    }

    fn adopt(&mut self, chosen: Chosen, host: &mut Context) -> Result<()> {
        self.config = chosen.config;
        if self.config.setup != *self.game().setup() {
            self.act(Action::Configure(self.config.setup.clone()), host);
        }
        if chosen.begins_anew && !self.game().board().is_empty() {
            self.act(Action::NewGame, host);
        }
        // The depth, or whose turn it is, may have changed.
        self.insight = Insight::default();
        self.is_paused &= self.is_watching();
        if chosen.is_to_be_saved {
            self.config.save(&mut self.preferences, &self.catalog)?;
        }
        Ok(())
    }
}
