//! Undo and redo, for games that list them among their commands.

use super::lifecycle::Scoring;
use super::session::{Session, Source};
use super::{Game, Midend, Phase, words};

impl<G: Game> Midend<G> {
    /// Whether the live game is one that a person plays and that can enter no table.
    pub fn is_practice(&self) -> bool {
        self.session.source() == Source::Practice || self.session.log().has_undone
    }

    /// Whether the live game is a person's own, with no move taken back.
    pub fn may_score(&self) -> bool {
        self.session.source() == Source::Live && !self.is_practice()
    }

    /// Takes the live game back or forward by `step`, which says whether it could.
    pub(super) fn step_history(&mut self, step: fn(&mut Session<G::Rules>) -> bool) {
        let could_score = !self.is_practice() && G::SCORES.is_some();
        // A game that is lost but not yet over has earned its entry.
        if could_score && !G::is_worth_saving(self.session.rules()) {
            self.end_for_good();
        }
        let given_up = (self.may_score() && self.is_in_progress()).then(|| self.rules().clone());
        if !step(&mut self.session) {
            return;
        }
        if let Some(rules) = given_up {
            self.later(move |game, midend| game.game_ended(&rules, midend));
        }
        if could_score && !G::SHOWS_PRACTICE {
            let notice = words::UNDO_IS_PRACTICE.text().to_owned();
            self.notices.add_brief(notice, self.now());
        }
        (self.phase, self.scoring) = (Phase::Playing, Scoring::None);
        if self.session.source() == Source::Live {
            self.storage.note_change(self.now());
        }
        self.announce_position();
    }
}
