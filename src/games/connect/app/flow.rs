//! What happens by itself: stones land, searches answer, and the computer or a replay moves.

use std::time::Duration;

use super::App;
use super::chrome::Chrome;
use super::motion::{Blink, Fall};
use crate::games::connect::engine::{Advice, Verdict};
use crate::games::connect::rules::{Action, Ending, Event, Mode};
use crate::games::connect::sounds::Sound;
use crate::games::connect::thinker::{Answer, Purpose, Question};
use crate::games::connect::words;
use crate::host::Context;

/// Before a move that no person makes, so that the eye can follow.
pub const REST: Duration = Duration::from_millis(150);
/// A replay lingers on each move, and longer on the end of a game.
const REPLAY_REST: Duration = Duration::from_millis(350);
const REPLAY_ENDING_REST: Duration = Duration::from_millis(1500);
/// A quicker search shows no progress, which would only flicker.
const MIN_PERCENT_SHOWN: u8 = 5;

/// What is asked and known about the position on the board. Any change to it starts afresh.
#[derive(Default)]
pub struct Insight {
    pub wants_help: bool,
    pub hint: Option<Blink>,
    pub analysis: Option<Vec<Option<Verdict>>>,
    /// The computer's move, until it is time to play it.
    pub reply: Option<Advice>,
}

/// What is proved to await the person who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Win,
    Loss,
}

impl Fate {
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
    pub(super) fn act(&mut self, action: Action, host: &mut Context) {
        for event in self.session.act(action) {
            self.react(event, host);
        }
    }

    pub(super) fn react(&mut self, event: Event, host: &mut Context) {
        (self.insight, self.announcement, self.fall) = (Insight::default(), None, None);
        self.rest();
        let board = self.game().board().geometry();
        match event {
            Event::Dropped(cell) => self.fall = Some(Fall::new(cell.row, board.height(), self.now)),
            Event::TakenBack => {
                self.announced = None;
                self.play(Sound::Back, host);
            }
            Event::Swapped => self.announced = None,
            Event::Began => {
                (self.announced, self.is_paused) = (None, false);
                self.chrome.fit(board);
                self.aim(self.marker);
            }
        }
    }

    fn rest(&mut self) {
        self.rest_until = self.now
            + match (self.session.is_replay(), self.game().ending()) {
                (false, _) => REST,
                (true, None) => REPLAY_REST,
                (true, Some(_)) => REPLAY_ENDING_REST,
            };
    }

    pub(super) fn play(&self, sound: Sound, host: &mut Context) {
        if self.has_sound {
            host.play(sound.tune());
        }
    }

    /// Does all that is due. Every call from the loop ends here.
    pub(super) fn advance(&mut self, host: &mut Context) {
        self.now = host.now;
        if let Some(fall) = self.fall.take_if(|fall| fall.height(host.now).is_none()) {
            self.play(Sound::of_landing(self.game(), fall.row), host);
            self.rest();
        }
        // A question that no longer stands goes first, and its answer with it.
        self.thinker.pursue(self.question());
        if let Some(answer) = self.thinker.take_answer() {
            self.hear(answer);
        }
        if self.has_move_waiting() && self.now >= self.rest_until {
            self.make_waiting_move(host);
        }
        if self.fall.is_none()
            && self.dialogs.is_empty()
            && let Some(fate) = self.announcement.take()
        {
            self.tell_fate(fate);
        }
        self.settle();
    }

    /// Brings the search, the status line and the buttons into line with the game.
    pub(super) fn settle(&mut self) {
        self.thinker.pursue(self.question());
        let is_allowed = Chrome::buttons().map(|command| self.allows(command));
        self.chrome.show_controls(self.is_analysing, is_allowed);
        if self.fall.is_none() || self.game().ending().is_none() {
            let (status, progress) = self.status();
            self.chrome.show_status(&status, progress);
        }
    }

    fn question(&self) -> Option<Question> {
        let is_computers_turn =
            self.game().mode_to_move()? == Mode::Computer && !self.session.is_replay();
        if !self.dialogs.is_empty() {
            return None;
        }
        let purpose = if is_computers_turn && !self.is_paused {
            self.insight.reply.is_none().then_some(Purpose::Move)?
        } else if self.insight.wants_help {
            Purpose::Help
        } else {
            (self.is_analysing && self.insight.analysis.is_none()).then_some(Purpose::Analysis)?
        };
        Some(Question {
            purpose,
            position: self.game().board().position()?,
            level: self.config.level,
            seed: self.game().search_seed(),
        })
    }

    fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Move(advice) => self.insight.reply = Some(advice),
            Answer::Analysis(verdicts) => self.insight.analysis = Some(verdicts),
            Answer::Help(Advice { column, verdict }) => {
                let (fate, started) = (Fate::of(verdict).map(|(own, _)| own), self.now);
                self.insight.wants_help = false;
                self.insight.hint = Some(Blink { column, started });
                self.announcement = fate.or(self.announcement);
                self.aim(column);
            }
        }
    }

    pub(super) fn has_move_waiting(&self) -> bool {
        let is_held = self.is_paused || self.fall.is_some() || !self.dialogs.is_empty();
        !is_held && (self.insight.reply.is_some() || self.session.next_recorded().is_some())
    }

    fn make_waiting_move(&mut self, host: &mut Context) {
        if let Some((_, events)) = self.session.step() {
            self.rest();
            events.into_iter().for_each(|event| self.react(event, host));
        } else if let Some(Advice { column, verdict }) = self.insight.reply.take() {
            self.act(Action::Drop(column), host);
            let fate = Fate::of(verdict).map(|(_, opponents)| opponents);
            if self.config.messages && self.is_persons_turn() && fate != self.announced {
                self.announcement = fate;
            }
        }
    }

    fn tell_fate(&mut self, fate: Fate) {
        let Some(hue) = self.game().turn().filter(|_| self.is_persons_turn()) else {
            return;
        };
        self.announced = Some(fate);
        let message = match fate {
            Fate::Win => words::WILL_WIN,
            Fate::Loss => words::WILL_LOSE,
        };
        let name = words::name(&self.catalog, self.game(), hue);
        self.tell(&self.catalog.format(message, &[("name", &name)]));
    }

    /// The status line, and how much of a search's time has gone.
    fn status(&self) -> (String, u8) {
        let (game, catalog) = (self.game(), &self.catalog);
        let about =
            |message, hue| catalog.format(message, &[("name", &words::name(catalog, game, hue))]);
        let mover = game.owner(game.board().stones().len());
        let search = self.thinker.progress();
        let mut status = match (game.ending(), search) {
            _ if self.is_paused => catalog.text(words::PAUSED).to_owned(),
            (Some(Ending::Won(hue)), _) => about(words::WINS, hue),
            (Some(Ending::Drawn), _) => catalog.text(words::DRAWN).to_owned(),
            (_, Some((Purpose::Help, _))) => catalog.text(words::SEEKING).to_owned(),
            _ if self.is_persons_turn() || self.session.is_replay() => about(words::TO_MOVE, mover),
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
        if self.session.is_replay() {
            status = catalog.format(words::REPLAY, &[("status", &status)]);
        }
        (status, progress.map_or(0, |progress| progress.percent))
    }
}
