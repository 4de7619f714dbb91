//! What the player can ask for, and what comes of the dialogs.

use super::turns::{Findings, REST};
use super::{App, Midend};
use crate::games::connect::dialogs::{self, Chosen, Id, Page};
use crate::games::connect::rules::{Action, Mode};
use crate::games::connect::settings::{Config, WELCOME};
use crate::games::connect::sounds::Sound;
use crate::games::connect::words;
use crate::host::midend::{After, Command, Game as _, Phase};
use crate::ui::Event;

pub fn is_persons_turn(midend: &Midend) -> bool {
    midend.phase() == Phase::Playing && midend.rules().mode_to_move() == Some(Mode::Human)
}

impl App {
    pub(super) fn aim(&mut self, column: usize) {
        self.marker = column.min(self.controls.layout.geometry.width() - 1);
    }

    /// Where two computers play, this pauses them or lets them go on.
    pub(super) fn drop_into(&mut self, column: usize, midend: &mut Midend) {
        match midend.phase() {
            Phase::Watching => {}
            Phase::Paused => midend.go_on(),
            Phase::Playing if !midend.rules().has_person() => midend.pause(),
            _ if is_persons_turn(midend) && midend.rules().board().landing(column).is_some() => {
                self.aim(column);
                self.perform(Action::Drop(column), midend);
            }
            _ => midend.play(Sound::Refused.tune()),
        }
    }

    pub(super) fn go_back(&mut self, midend: &mut Midend) {
        self.perform(Action::Back, midend);
        // Or the stone would be played again at once.
        if !midend.rules().has_person() {
            midend.pause();
        }
    }

    /// The next game of the match, so the tally goes on.
    pub(super) fn next_game(&mut self, midend: &mut Midend) {
        midend.end_for_good();
        self.perform(Action::NewGame, midend);
        midend.go_on();
    }

    pub(super) fn open_welcome(midend: &mut Midend) {
        let run = midend.rules().setup().board.run();
        let form = dialogs::welcome(&midend.theme, &midend.catalog, run);
        midend.open_form(form, |form, event, _, midend| {
            if event != Event::Closed {
                return After::Stay;
            }
            if form.is_on(Id::NotAgain) {
                midend.preferences().set(&WELCOME, false);
            }
            After::Close
        });
    }

    /// Opens on the page that explains the window under it.
    pub(super) fn open_manual(midend: &mut Midend) {
        let is_open =
            |title| midend.dialog_title() == Some(&words::plain(midend.catalog.text(title)));
        let page = match is_open(words::PREFERENCES) {
            _ if is_open(words::MANUAL) => return,
            true => Page::Preferences,
            false => Page::Rules,
        };
        let form = dialogs::manual(&midend.theme, &midend.catalog, midend.keymap(), page);
        midend.open_form(form, |_, event, _, midend| match event {
            Event::Closed => After::Close,
            Event::Pressed(_) => {
                midend.run(Command::KeyPage);
                After::Close
            }
            Event::Changed(_) | Event::Handled => After::Stay,
        });
    }

    pub(super) fn open_preferences(&self, midend: &mut Midend) {
        let game = midend.rules();
        let before = Config {
            setup: game.setup().clone(),
            ..self.config.clone()
        };
        let form = dialogs::preferences(
            &midend.theme,
            &midend.catalog,
            &before,
            !game.board().is_empty(),
        );
        midend.open_form(form, move |form, event, app, midend| {
            match dialogs::preferences_event(form, event, &before, &midend.catalog) {
                Some(chosen) => app.adopt(chosen, midend),
                None if event != Event::Closed => return After::Stay,
                None => {}
            }
            After::Close
        });
    }

    fn adopt(&mut self, chosen: Chosen, midend: &mut Midend) {
        self.config = chosen.config;
        if chosen.begins_anew {
            midend.end_for_good();
        }
        if self.config.setup != *midend.rules().setup() {
            self.perform(Action::Configure(self.config.setup.clone()), midend);
        }
        if chosen.begins_anew && !midend.rules().board().is_empty() {
            self.perform(Action::NewGame, midend);
        }
        // The depth, or whose turn it is, may have changed.
        (self.findings, self.rest_until) = (Findings::default(), midend.now() + REST);
        if chosen.begins_anew || midend.rules().has_person() {
            midend.go_on();
        }
        if chosen.is_to_be_saved {
            let catalog = midend.catalog.clone();
            self.config.remember(midend.preferences(), &catalog);
        }
    }
}
