//! Opens the welcome, the online help and the preferences, and puts their choices into force.

use super::{App, Midend};
use crate::base::Message;
use crate::games::connect::dialogs::{self, Chosen, Id, Page};
use crate::games::connect::rules::Action;
use crate::games::connect::settings::{Config, WELCOME};
use crate::games::connect::words;
use crate::host::midend::{After, Command, Game as _};
use crate::ui::Event;

impl App {
    pub(super) fn open_welcome(midend: &mut Midend) {
        let run = midend.rules().setup().board.run();
        let form = dialogs::welcome(&midend.theme, run);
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
        let is_open = |title: Message| midend.dialog_title() == Some(&title.plain());
        let page = match is_open(words::PREFERENCES) {
            _ if is_open(words::MANUAL) => return,
            true => Page::Preferences,
            false => Page::Rules,
        };
        let form = dialogs::manual(&midend.theme, midend.keymap(), page);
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
        let form = dialogs::preferences(&midend.theme, &before, !game.board().is_empty());
        midend.open_form(form, move |form, event, app, midend| {
            match dialogs::preferences_event(form, event, &before) {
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
            self.perform(Action::Configure(self.config.setup.clone().into()), midend);
        }
        if chosen.begins_anew && !midend.rules().board().is_empty() {
            self.perform(Action::NewGame, midend);
        }
        // The depth, the names, or whose turn it is may have changed.
        self.looked_at = (self.looked_at.take()).map(|it| midend.rules().at(it.stones()));
        self.forget_findings(midend);
        if chosen.begins_anew || midend.rules().has_person() {
            midend.go_on();
        }
        if chosen.is_to_be_saved {
            self.config.remember(midend.preferences());
        }
    }
}
