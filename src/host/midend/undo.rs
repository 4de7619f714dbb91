//! Undo and redo, for games that list them among their commands.

use super::scoring::Scoring;
use super::session::{Session, Source};
use super::{Game, Midend, Phase, words};

impl<G: Game> Midend<G> {
    /// Takes the live game back or forward by `step`, which says whether it could.
    pub(super) fn step_history(&mut self, step: fn(&mut Session<G::Rules>) -> bool) {
        let was_scoring = self.may_score();
        // A game that is lost but not yet over has earned its entry. One in progress has not.
        if was_scoring && !G::is_worth_saving(self.session.rules()) {
            self.end_for_good();
        }
        let given_up = self.game_ended_task().filter(|_| self.is_in_progress());
        if !step(&mut self.session) {
            return;
        }
        self.tasks.extend(given_up);
        if was_scoring && G::SCORES.is_some() && !G::SHOWS_PRACTICE {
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
