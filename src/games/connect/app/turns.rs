//! What happens by itself: stones land, searches answer, and the computer moves.

use std::time::Duration;

use super::commands::is_persons_turn;
use super::motion::Blink;
use super::{App, Midend};
use crate::games::connect::engine::{Advice, Verdict};
use crate::games::connect::rules::{Action, Ending, Mode};
use crate::games::connect::sounds::Sound;
use crate::games::connect::thinker::{Answer, Purpose, Question};
use crate::games::connect::{dialogs, words};
use crate::host::midend::{Game as _, Phase};

/// Before a move that no person makes, so that the eye can follow.
pub const REST: Duration = Duration::from_millis(150);
/// A quicker search shows no progress, which would only flicker.
const MIN_PERCENT_SHOWN: u8 = 5;

/// What is asked and known about the position on the board. Any change to it starts afresh.
#[derive(Default)]
pub struct Findings {
    pub wants_help: bool,
    pub hint: Option<Blink>,
    pub analysis: Option<Vec<Option<Verdict>>>,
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
        self.thinker.pursue(self.question(midend));
        if let Some(answer) = self.thinker.take_answer() {
            self.take_answer(answer, midend);
        }
        if self.has_move_waiting(midend) && now >= self.rest_until {
            self.make_waiting_move(midend);
        }
        if self.fall.is_none()
            && !midend.has_dialog()
            && let Some(forecast) = self.announcement.take()
        {
            self.announce(forecast, midend);
        }
        self.thinker.pursue(self.question(midend));
    }

    fn question(&self, midend: &Midend) -> Option<Question> {
        let (game, findings) = (midend.rules(), &self.findings);
        let is_computers_turn = game.mode_to_move()? == Mode::Computer && midend.is_running();
        let purpose = if midend.has_dialog() {
            return None;
        } else if is_computers_turn {
            findings.reply.is_none().then_some(Purpose::Move)?
        } else if findings.wants_help {
            Purpose::Help
        } else {
            (self.is_analysing && findings.analysis.is_none()).then_some(Purpose::Analysis)?
        };
        Some(Question {
            purpose,
            position: game.board().position()?,
            level: self.config.level,
            seed: game.search_seed(),
        })
    }

    fn take_answer(&mut self, answer: Answer, midend: &Midend) {
        match answer {
            Answer::Move(advice) => self.findings.reply = Some(advice),
            Answer::Analysis(verdicts) => self.findings.analysis = Some(verdicts),
            Answer::Help(Advice { column, verdict }) => {
                let (forecast, started) = (Forecast::of(verdict).map(|(own, _)| own), midend.now());
                self.findings.wants_help = false;
                self.findings.hint = Some(Blink { column, started });
                self.announcement = forecast.or(self.announcement);
                self.aim(column);
            }
        }
    }

    pub(super) fn has_move_waiting(&self, midend: &Midend) -> bool {
        midend.is_running() && self.fall.is_none() && self.findings.reply.is_some()
    }

    fn make_waiting_move(&mut self, midend: &mut Midend) {
        if let Some(Advice { column, verdict }) = self.findings.reply.take() {
            self.perform(Action::Drop(column), midend);
            let forecast = Forecast::of(verdict).map(|(_, opponents)| opponents);
            if self.config.messages && is_persons_turn(midend) && forecast != self.announced {
                self.announcement = forecast;
            }
        }
    }

    fn announce(&mut self, forecast: Forecast, midend: &mut Midend) {
        let (game, catalog) = (midend.rules(), &midend.catalog);
        let Some(hue) = game.turn().filter(|_| is_persons_turn(midend)) else {
            return;
        };
        self.announced = Some(forecast);
        let message = match forecast {
            Forecast::Win => words::WILL_WIN,
            Forecast::Loss => words::WILL_LOSE,
        };
        let text = catalog.format(message, &[("name", &words::name(catalog, game, hue))]);
        midend.show(dialogs::requester(&midend.theme, catalog, &text));
    }

    /// The status line, and how much of a search's time has gone.
    pub(super) fn status(&self, midend: &Midend) -> (String, u8) {
        let (game, catalog) = (midend.rules(), &midend.catalog);
        let about =
            |message, hue| catalog.format(message, &[("name", &words::name(catalog, game, hue))]);
        let mover = game.owner(game.board().stones().len());
        let search = self.thinker.progress();
        let mut status = match (game.ending(), search) {
            _ if midend.phase() == Phase::Paused => catalog.text(words::PAUSED).to_owned(),
            (Some(Ending::Won(hue)), _) => about(words::WINS, hue),
            (Some(Ending::Drawn), _) => catalog.text(words::DRAWN).to_owned(),
            (_, Some((Purpose::Help, _))) => catalog.text(words::SEEKING).to_owned(),
            _ if is_persons_turn(midend) || midend.phase() == Phase::Watching => {
                about(words::TO_MOVE, mover)
            }
            _ => about(words::THINKING, mover),
        };
        let progress = search
            .map(|(_, progress)| progress)
            .filter(|it| it.percent >= MIN_PERCENT_SHOWN);
        if let Some(progress) = progress {
            status = catalog.format(
                words::AT_DEPTH,
                &[("status", &status), ("depth", &progress.depth)],
            );
        }
        if midend.phase() == Phase::Watching {
            status = catalog.format(words::REPLAY, &[("status", &status)]);
        }
        (status, progress.map_or(0, |progress| progress.percent))
    }
}
