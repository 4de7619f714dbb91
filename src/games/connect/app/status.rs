//! What the window says of the position: the status line, and the note beside the board.

use super::{App, Midend};
use crate::base::Message;
use crate::base::Rules;
use crate::games::connect::engine::{Outcome, Verdict};
use crate::games::connect::keys::Own;
use crate::games::connect::review::{Mistake, Review};
use crate::games::connect::rules::{Ending, Mode};
use crate::games::connect::searcher::Purpose;
use crate::games::connect::view::{Analysis, Note};
use crate::games::connect::words;
use crate::host::midend::{self, Command, Phase};

/// A quicker search shows no progress, which would only flicker.
const MIN_PERCENT_SHOWN: u8 = 5;

impl App {
    /// The status line, and how far a search has got.
    pub(super) fn status(&self, midend: &Midend) -> (String, u8) {
        let game = self.shown(midend);
        let text = |message: Message| message.text().to_owned();
        let about = |message, hue| words::about(message, game, hue);
        if let Some(percent) = self.review.as_ref().and_then(Review::progress) {
            return (text(words::REVIEWING), percent);
        }
        let mover = game.owner(game.stones());
        let is_computers_turn = game.mode_to_move() == Some(Mode::Computer);
        let search =
            (self.searcher.progress()).filter(|it| matches!(it.0, Purpose::Move | Purpose::Help));
        let mut status = match (game.ending(), search, self.absence()) {
            _ if self.copied_until.is_some() => text(words::COPIED),
            _ if self.looked_at.is_some() && is_computers_turn => {
                about(words::COMPUTER_WAITS, mover)
            }
            _ if self.looked_at.is_none() && midend.phase() == Phase::Paused => text(words::PAUSED),
            (.., Some(absence)) => absence,
            (Some(Ending::Won(hue)), ..) => about(words::WINS, hue),
            (Some(Ending::Drawn), ..) => text(words::DRAWN),
            (_, Some((Purpose::Help, _)), _) => text(words::SEEKING),
            _ if is_computers_turn && midend.phase() != Phase::Watching => {
                about(words::THINKING, mover)
            }
            _ => about(words::TO_MOVE, mover),
        };
        let progress = search
            .map(|(_, progress)| progress)
            .filter(|it| it.percent >= MIN_PERCENT_SHOWN);
        if let Some(progress) = progress {
            status = words::AT_DEPTH
                .with("status", status)
                .with("depth", progress.depth)
                .text();
        }
        if midend.phase() == Phase::Watching {
            status = words::REPLAY.with("status", status).text();
        }
        (status, progress.map_or(0, |progress| progress.percent))
    }

    /// Why the player at the other display is not there.
    fn absence(&self) -> Option<String> {
        let peer = self.peer().filter(|it| !it.is_present())?;
        let message = match peer.is_inviting() {
            true => words::AWAITING_GUEST,
            false => words::AWAITING_HOST,
        };
        Some(message.with("name", &peer.other.login).text())
    }

    /// Of the position on show. A review has its own for each mistake.
    pub(super) fn analysis(&self, midend: &Midend) -> Option<Analysis<'_>> {
        let game = self.shown(midend);
        let of_review = (self.review.as_ref())
            .and_then(|review| Some(review.alternatives(review.mistake(game.stones())?)));
        let is_wanted = self.is_analysing && self.fall.is_none() && self.may_be_helped(midend);
        let columns = of_review.or(is_wanted.then_some(&self.findings.analysis))?;
        Some(Analysis {
            columns: &columns.candidates,
            empty: (game.board().geometry().cells() - game.stones()) as i32,
            is_final: columns.is_final,
        })
    }

    pub(super) fn note(&self, midend: &Midend) -> Option<Note> {
        let analysis = self.analysis(midend);
        let has_estimates = analysis.is_some_and(|it| it.has_estimates());
        if let Some(review) = &self.review {
            return Some(match self.mistake_shown(midend) {
                Some(mistake) => self.note_on_mistake(review, mistake, midend),
                None => self.note_on_review(review, has_estimates, midend),
            });
        }
        if let Some(note) = self.note_on_absence() {
            return Some(note);
        }
        let message = if has_estimates {
            words::ESTIMATES
        } else if analysis.is_some_and(|it| !it.is_final && !it.columns.is_empty()) {
            words::SOLVING
        } else if self.looked_at.is_some() {
            words::LOOKING_BACK
        } else {
            let has_ended = midend.phase() == Phase::Over && midend.rules().is_over();
            return (has_ended && self.fall.is_none()).then(|| note_on_ending(midend));
        };
        Some(Note {
            heading: String::new(),
            text: message.text().to_owned(),
        })
    }

    fn note_on_absence(&self) -> Option<Note> {
        let (heading, peer) = (self.absence()?, self.peer()?);
        let command = format!("xwins -join {}", peer.own.login);
        let text = match peer.is_inviting() {
            true => words::HOW_TO_JOIN
                .with("name", &peer.other.login)
                .with("command", command)
                .text(),
            false => String::new(),
        };
        Some(Note { heading, text })
    }

    fn note_on_mistake(&self, review: &Review, mistake: Mistake, midend: &Midend) -> Note {
        let game = self.shown(midend);
        let lost = if mistake.had == Outcome::Win {
            words::LOST_WIN
        } else {
            words::LOST_DRAW
        };
        let left = if mistake.left == Outcome::Loss {
            words::MOVE_LOSES
        } else {
            words::MOVE_DRAWS
        };
        let mut text = left.with("column", game.line()[mistake.place] + 1).text();
        if let Some(columns) = either(&review.better_columns(mistake)) {
            text = format!("{text}\n{}", words::BETTER.with("columns", columns).text());
        }
        let heading = words::about(lost, game, game.owner(mistake.place));
        Note { heading, text }
    }

    fn note_on_review(&self, review: &Review, has_estimates: bool, midend: &Midend) -> Note {
        let game = self.shown(midend);
        let text = |message: Message| message.text().to_owned();
        let (stones, has_ended) = (game.stones(), game.is_over());
        let winner = |place| {
            let message = if has_ended {
                words::WINS
            } else {
                words::CAN_WIN
            };
            words::about(message, game, game.owner(place))
        };
        let heading = match review.verdict(stones) {
            Some(Verdict::Win(_)) => winner(stones),
            Some(Verdict::Loss(_)) => winner(stones + 1),
            Some(Verdict::Draw) if has_ended => text(words::BANNER_DRAWN),
            Some(Verdict::Draw) => text(words::CAN_DRAW),
            Some(Verdict::Unknown) => text(words::NOT_PROVED),
            None => text(words::REVIEWING),
        };
        let cap = |own| midend.keymap().cap(Command::Own(own));
        let keys = format!("{} / {}", cap(Own::PreviousMistake), cap(Own::NextMistake));
        let text = match review.mistakes().count() {
            _ if has_estimates => text(words::ESTIMATES),
            _ if review.unproved() > 0 => text(words::UNPROVED),
            0 if review.progress().is_some() => String::new(),
            0 => text(words::NO_MISTAKES),
            count => words::MISTAKES
                .with("count", count)
                .with("keys", keys)
                .text(),
        };
        Note { heading, text }
    }
}

fn note_on_ending(midend: &Midend) -> Note {
    let line = |message: Message, command| match midend.keymap().cap(command) {
        key if key.is_empty() => key,
        key => message.with("key", key).text(),
    };
    Note {
        heading: line(words::KEY_REVIEWS, Command::Own(Own::Review)),
        text: line(midend::words::KEY_PLAYS_AGAIN, Command::NewGame),
    }
}

/// Such as `2, 3 or 5`.
fn either(columns: &[usize]) -> Option<String> {
    let mut numbers = Vec::from_iter(columns.iter().map(|it| (it + 1).to_string()));
    let last = numbers.pop()?;
    Some(match numbers.is_empty() {
        true => last,
        false => words::EITHER
            .with("one", numbers.join(", "))
            .with("other", last)
            .text(),
    })
}
