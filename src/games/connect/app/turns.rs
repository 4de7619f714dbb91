//! What happens by itself: stones land, searches answer, and the computer moves.

use std::time::Duration;

use super::motion::Blink;
use super::{App, Midend};
use crate::games::connect::engine::{Advice, Verdict};
use crate::games::connect::rules::{Action, Mode};
use crate::games::connect::searcher::{Answer, Columns, Purpose, Question};
use crate::games::connect::sounds::Sound;
use crate::games::connect::words;
use crate::host::midend::Game as _;

/// Before a move that no person makes, so that the eye can follow.
pub const REST: Duration = Duration::from_millis(150);

/// What is asked and known about the position on show. Any change to it starts afresh.
#[derive(Default)]
pub struct Findings {
    pub wants_help: bool,
    pub hint: Option<Blink>,
    pub analysis: Columns,
    /// The computer's move, until it is time to play it.
    pub reply: Option<Advice>,
}

/// What is proved to await the person who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Win,
    Loss,
}

impl Forecast {
    /// For the side that the verdict is about, and for its opponent.
    fn of(verdict: Verdict) -> Option<(Self, Self)> {
        match verdict {
            Verdict::Win(_) => Some((Self::Win, Self::Loss)),
            Verdict::Loss(_) => Some((Self::Loss, Self::Win)),
            Verdict::Draw | Verdict::Unknown => None,
        }
    }
}

impl App {
    /// Does all that is due.
    pub(super) fn advance(&mut self, midend: &mut Midend) {
        let now = midend.now();
        if let Some(fall) = self.fall.take_if(|fall| fall.height(now).is_none()) {
            midend.play(Sound::of_landing(midend.rules(), fall.row).tune());
            self.rest_until = now + REST;
        }
        // A question that no longer stands goes first, and its answer with it.
        self.searcher.set_question(self.question(midend));
        while let Some(answer) = self.searcher.take_answer() {
            self.take_answer(answer, midend);
        }
        self.show_last_mistake(midend);
        self.copied_until.take_if(|until| *until <= now);
        if self.has_move_waiting(midend) && now >= self.rest_until {
            self.make_waiting_move(midend);
        }
        if self.fall.is_none()
            && !midend.has_dialog()
            && let Some(forecast) = self.announcement.take()
        {
            self.announce(forecast, midend);
        }
        self.searcher.set_question(self.question(midend));
    }

    fn question(&self, midend: &Midend) -> Option<Question> {
        if midend.has_dialog() {
            return None;
        }
        let position = self.shown(midend).board().position();
        let of_review = || self.review.as_ref()?.question();
        let (purpose, position) = self.purpose(midend).zip(position).or_else(of_review)?;
        Some(Question {
            purpose,
            position,
            level: self.config.level,
            seed: midend.rules().search_seed(),
        })
    }

    /// Why the position on show needs a search, if it does.
    fn purpose(&self, midend: &Midend) -> Option<Purpose> {
        let (findings, is_live) = (
            &self.findings,
            midend.is_running() && self.looked_at.is_none(),
        );
        if is_live && midend.rules().mode_to_move() == Some(Mode::Computer) {
            findings.reply.is_none().then_some(Purpose::Move)
        } else if findings.wants_help {
            Some(Purpose::Help)
        } else {
            let is_wanted = self.is_analysing && self.may_be_helped(midend);
            (is_wanted && !findings.analysis.is_final).then_some(Purpose::Analysis)
        }
    }

    fn take_answer(&mut self, answer: Answer, midend: &Midend) {
        match answer {
            Answer::Move(advice) => self.findings.reply = Some(advice),
            Answer::Column(column) => self.findings.analysis.update(column),
            Answer::Analysis(columns) => self.findings.analysis = Columns::complete(columns),
            Answer::Alternative(column) => {
                self.review.iter_mut().for_each(|it| it.take_column(column));
            }
            Answer::Value(bounds) => self.review.iter_mut().for_each(|it| it.take_value(bounds)),
            Answer::Alternatives(columns) => {
                if let Some(review) = &mut self.review {
                    review.take_columns(columns);
                }
            }
            Answer::Help(Advice { column, verdict }) => {
                let (forecast, started) = (Forecast::of(verdict).map(|(own, _)| own), midend.now());
                self.findings.wants_help = false;
                self.findings.hint = Some(Blink { column, started });
                self.announcement = forecast.or(self.announcement);
                self.aim(column);
            }
        }
    }

    /// The field blinks afresh once nothing is in the way.
    pub(super) fn restart_hint(&mut self, midend: &Midend) {
        if let Some(hint) = &mut self.findings.hint {
            hint.started = midend.now();
        }
    }

    pub(super) fn hint(&self, midend: &Midend) -> Option<Blink> {
        (self.findings.hint).filter(|_| !midend.has_dialog() && !self.is_telling())
    }

    pub(super) fn has_move_waiting(&self, midend: &Midend) -> bool {
        midend.is_running() && self.fall.is_none() && self.findings.reply.is_some()
    }

    fn make_waiting_move(&mut self, midend: &mut Midend) {
        if let Some(Advice { column, verdict }) = self.findings.reply.take() {
            self.perform(Action::Drop(column), midend);
            let forecast = Forecast::of(verdict).map(|(_, opponents)| opponents);
            if self.config.messages && self.is_persons_turn(midend) && forecast != self.announced {
                self.announcement = forecast;
            }
        }
    }

    fn announce(&mut self, forecast: Forecast, midend: &Midend) {
        let game = self.shown(midend);
        let Some(hue) = game.turn().filter(|_| self.is_persons_turn(midend)) else {
            return;
        };
        let message = match forecast {
            Forecast::Win => words::WILL_WIN,
            Forecast::Loss => words::WILL_LOSE,
        };
        self.tell(words::about(message, game, hue), midend);
        self.announced = Some(forecast);
    }
}
