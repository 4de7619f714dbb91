//! What the menus and dialogs do, and what follows from the game's events.

use super::chrome::{Chrome, Command};
use super::{App, Stage};
use crate::base::report;
use crate::games::robots::art::Art;
use crate::games::robots::dialogs::{Answer, Open, PreferencesDialog, ScoresDialog};
use crate::games::robots::keys::Order;
use crate::games::robots::rules::{Action, Event, RuleSet};
use crate::games::robots::scores;
use crate::games::robots::settings::Config;
use crate::games::robots::shelf::{Content, Shelf};
use crate::games::robots::sounds::Sound;
use crate::host::Context;
use crate::scores::Placing;

impl App {
    pub(super) fn command(&mut self, command: Command, host: &mut Context) {
        let theme = &self.chrome.theme;
        match command {
            Command::NewGame if self.has_live_game() && self.play.game().score() > 0 => {
                self.open(Open::new_game(theme));
            }
            Command::NewGame => self.new_game(),
            Command::EndGame if self.stage == Stage::Playing => {
                self.play.resign();
                self.game_over(host);
            }
            Command::EndGame => {}
            Command::Scores => self.open_scores(false),
            Command::Preferences => {
                let (games, themes) = (self.gather(), self.gather());
                let dialog = PreferencesDialog::new(&self.look, &self.config, games, themes);
                self.open(Open::Preferences(dialog.into()));
            }
            Command::Quit => host.quit(),
            Command::Move(action) => self.order(Order::Once(action), host),
            Command::SafeTeleport => self.order(Order::Once(Action::Teleport), host),
            Command::KeyHelp => host.show_key_help(),
            Command::HowToPlay => self.open(Open::how_to_play(theme)),
            Command::About => self.open(Open::about(theme)),
        }
    }

    /// Whether starting another game would cut one short.
    fn has_live_game(&self) -> bool {
        self.stage == Stage::Playing
            && !self.play.session().is_replay()
            && !self.play.game().arena().is_player_caught()
    }

    pub(super) fn order(&mut self, order: Order, host: &mut Context) {
        let events = self.play.order(order);
        self.react(&events, host);
    }

    pub(super) fn react(&mut self, events: &[Event], host: &mut Context) {
        // One sound at a time, and the last has the last word: a fatal teleport is a death.
        let splats = self.config.splats;
        if let Some(sound) = events
            .iter()
            .rev()
            .find_map(|&event| Sound::of(event, splats))
        {
            self.sound(sound, host);
        }
        if events.contains(&Event::Over) {
            self.game_over(host);
        }
    }

    fn sound(&self, sound: Sound, host: &mut Context) {
        if self.config.sound {
            host.play(sound.tune());
        }
    }

    pub(super) fn new_game(&mut self) {
        self.conclude();
        self.play.restart(self.config.setup());
        self.stage = Stage::Playing;
    }

    fn game_over(&mut self, host: &mut Context) {
        if self.conclude() != Placing::default() {
            self.sound(Sound::Victory, host);
            self.open_scores(true);
        }
        self.play.session().save().unwrap_or_else(report::warn);
    }

    /// Enters the score of the game in progress, however it ends.
    pub(super) fn conclude(&mut self) -> Placing {
        if self.stage != Stage::Playing {
            return Placing::default();
        }
        self.stage = Stage::AfterGame;
        if self.play.session().may_score() && self.play.game().score() > 0 {
            self.store.submit(scores::score(self.play.game()))
        } else {
            Placing::default()
        }
    }

    fn open(&mut self, dialog: Open) {
        self.play.halt();
        self.dialog = Some(dialog);
    }

    fn open_scores(&mut self, has_news: bool) {
        let mut games = self.gather::<RuleSet>().items;
        games.insert(0, self.config.game.clone());
        self.store.reload();
        let board = self.store.tables();
        let tables = scores::tables(board, self.play.game().setup(), &games);
        let dialog = ScoresDialog::new(&self.chrome.theme, board, tables, has_news);
        self.open(Open::Scores(dialog));
    }

    pub(super) fn close_dialog(&mut self, answer: Answer) {
        self.dialog = None;
        match answer {
            Answer::Dismissed => {}
            Answer::NewGame => self.new_game(),
            Answer::Chosen(config) => self.adopt(*config),
        }
    }

    /// Graphics, keys and sound change at once. A game in progress keeps its rules.
    fn adopt(&mut self, config: Config) {
        let before = std::mem::replace(&mut self.config, config);
        let saved = self.config.save(&before, &mut self.preferences);
        saved.unwrap_or_else(report::warn);
        self.art = Art::new(&self.config.theme.content, &self.look);
        self.chrome = Chrome::new(self.chrome.theme.clone(), &self.config.keys);
        let setup = self.config.setup();
        if setup == before.setup() || setup == *self.play.game().setup() {
            return;
        }
        if self.has_live_game() {
            self.open(Open::new_rules(&self.chrome.theme));
        } else if self.stage != Stage::Playing {
            self.play.restart(setup);
            self.stage = Stage::Welcome;
        }
    }

    /// Reads every file of a kind, and reports each fault once.
    pub(super) fn gather<T: Content>(&mut self) -> Shelf<T> {
        let shelf = Shelf::gather(&self.environment);
        for fault in &shelf.faults {
            if !self.reported.contains(fault) {
                report::warn(fault);
                self.reported.push(fault.clone());
            }
        }
        shelf
    }
}
