//! How games begin, end and are left, and what is kept of each.

use std::collections::VecDeque;

use super::guard::Guard;
use super::options::{Options, Resume};
use super::overlay::{Notices, Offer};
use super::saves::Saves;
use super::scoring::Scoring;
use super::session::{Session, Source};
use super::storage::Storage;
use super::{Game, Midend, Origin, Phase, Setup, Task, Timing, menus};
use crate::base::{Result, Rng, Rules};
use crate::host::{Context, Launch, Volume};
use crate::scores::Store;
use crate::settings::standard::{SOUND, VOLUME};

impl<G: Game> Midend<G> {
    pub(super) fn new(game: &G, launch: Launch) -> Result<Self> {
        let dialog_room = launch.dialog_room();
        let settings = &launch.settings;
        let options = Options::new(settings, game.is_autoplay())?;
        let mut saves = Saves::new(settings);
        let suits = |saved: &Session<G::Rules>| {
            options.resume == Resume::AtOnce || !game.is_other_kind(saved.rules(), settings)
        };
        let saved = match options.resume {
            Resume::Never => None,
            _ => saves.resume(options.source, suits, |it| settings.report_fault(it)),
        };
        let theme = G::theme(&launch.look);
        let is_offered = saved.is_some() && options.resume == Resume::Offer;
        let keymap = G::keymap(settings);
        let mut midend = Self {
            context: Context::at(launch.now),
            tasks: VecDeque::new(),
            phase: match saved {
                Some(_) if is_offered => Phase::Paused,
                None if G::HAS_TITLE && !options.is_autoplay => Phase::Title,
                _ => first_phase::<G>(&options),
            },
            session: saved.unwrap_or_else(|| {
                let seed = options.seed.unwrap_or_else(fresh_seed::<G>);
                Session::new(game.setup(), seed, options.source)
            }),
            viewer: None,
            has_focus: true,
            was_running: false,
            storage: Storage::new(&launch, G::SCORES, saves, options.record.clone()),
            preferences: settings.preferences(),
            scoring: Scoring::None,
            player_name: String::new(),
            menus: menus::menu_bar(&theme, &keymap),
            keymap,
            guard: Guard::default(),
            origin: Origin::Other,
            dialogs: Vec::new(),
            offer: is_offered.then(|| Offer::new(&theme)),
            notices: Notices::default(),
            has_sound: settings.get(&SOUND),
            volume: Volume::new(settings.get(&VOLUME)),
            tune: None,
            theme,
            options,
            title: launch.title,
            dialog_room,
            placement: Default::default(),
            look: launch.look,
            settings: launch.settings,
        };
        midend.show_faults();
        if midend.options.source == Source::Automatic {
            // A screenshot must not depend on how soon the tables are read.
            midend.storage.store.iter_mut().for_each(Store::wait);
        }
        match midend.options.replay.clone() {
            Some(file) => midend.watch(&file)?,
            None => midend.announce_position(),
        }
        Ok(midend)
    }

    /// Whether nobody is there to answer a dialog that opens by itself.
    pub fn is_unattended(&self) -> bool {
        self.options.starts_at_once || self.options.replay.is_some()
    }

    pub(super) fn announce_position(&mut self) {
        self.was_running = false;
        self.tasks.push_front(Box::new(G::position_changed));
    }

    /// Ends the live game for good, and starts another.
    pub fn new_game(&mut self, setup: Setup<G>) {
        self.replace_game(setup, first_phase::<G>(&self.options));
        self.guard.game_started(self.now());
    }

    /// Ends the live game for good, and goes back to the title, with `setup` ready.
    pub fn show_title(&mut self, setup: Setup<G>) {
        self.replace_game(setup, Phase::Title);
    }

    fn replace_game(&mut self, setup: Setup<G>, phase: Phase) {
        self.end_for_good();
        // Under -seed, a game that was played gives the next its seed.
        let seed = match (self.options.seed, self.session.log().seed) {
            (Some(_), last) if self.session.has_begun() => Rng::new(last).next_u64(),
            (Some(_), unused) => unused,
            (None, _) => fresh_seed::<G>(),
        };
        self.install_session(Session::new(setup, seed, self.options.source), phase);
    }

    pub(super) fn install_session(&mut self, session: Session<G::Rules>, phase: Phase) {
        (self.session, self.phase, self.scoring) = (session, phase, Scoring::None);
        (self.viewer, self.offer, self.options.replay) = (None, None, None);
        self.announce_position();
    }

    /// Keeps the live game's score and recording, and drops its save. The midend calls this when
    /// the rules say that the game is over; a game whose rules run on into the next calls it too.
    pub fn end_for_good(&mut self) {
        if self.phase == Phase::Over || !self.session.has_begun() {
            return;
        }
        self.enter_score();
        self.storage.keep_recent(&self.session);
        self.storage.record(&self.session);
        if self.session.source() == Source::Live {
            self.storage.remove_save();
        }
        self.tasks.extend(self.game_ended_task());
    }

    /// Calls [`Game::game_ended`] with the live game as it is now, if that may score.
    pub(super) fn game_ended_task(&self) -> Option<Task<G>> {
        let rules = self.may_score().then(|| self.session.rules().clone())?;
        Some(Box::new(move |game, midend| {
            game.game_ended(&rules, midend)
        }))
    }

    /// Leaves the live game so that a later run can resume it, with its score so far entered.
    pub(super) fn leave(&mut self) {
        if !self.is_in_progress() || self.session.source() != Source::Live {
            return self.end_for_good();
        }
        if self.session.is_changed() {
            self.storage.save(&self.session);
            self.enter_score();
            self.storage.keep_recent(&self.session);
            self.storage.record(&self.session);
        }
        self.storage.release_save();
    }

    /// A game that is lost but not yet over still needs its save, for the score in it.
    pub(super) fn needs_save(&self) -> bool {
        G::is_worth_saving(self.session.rules()) || self.score().is_some()
    }

    /// True if the rules have just ended the game.
    pub(super) fn detect_game_over(&mut self) -> bool {
        let has_ended =
            !matches!(self.phase, Phase::Title | Phase::Over) && self.session.rules().is_over();
        if has_ended {
            self.end_for_good();
            (self.phase, self.offer) = (Phase::Over, None);
            self.guard.game_ended(self.now());
            if self.score().is_some() {
                self.scoring = Scoring::Submitted(self.now());
            }
        }
        has_ended
    }
}

fn fresh_seed<G: Game>() -> u64 {
    Rng::fresh_seed() >> (u64::BITS - G::SEED_BITS)
}

pub(super) fn first_phase<G: Game>(options: &Options) -> Phase {
    match G::TIMING {
        Timing::RealTime(_) if !options.starts_at_once => Phase::Ready,
        _ => Phase::Playing,
    }
}
