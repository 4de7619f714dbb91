//! Moving along the game's line: Back, Forward, looking, the review, and setting up a position.
//!
//! Back and Forward change a game in progress. Anything else only looks: it shows a copy of the
//! match, and the match itself follows when a stone is played from there.

use std::cmp::Ordering;

use super::{App, Midend};
use crate::base::Rules;
use crate::games::connect::remote::protocol::Request;
use crate::games::connect::review::{Mistake, Review};
use crate::games::connect::rules::{Action, Match, notation};
use crate::games::connect::sounds::Sound;
use crate::games::connect::words;
use crate::host::midend::Game as _;

impl App {
    pub(super) fn shown<'a>(&'a self, midend: &'a Midend) -> &'a Match {
        self.looked_at.as_ref().unwrap_or(midend.rules())
    }

    pub(super) fn moves_shown(&self, midend: &Midend) -> String {
        let game = self.shown(midend);
        notation::write(&game.line()[..game.stones()])
    }

    /// Between two displays, stones that both have agreed to take off stay off.
    fn max_stones_shown(&self, midend: &Midend) -> usize {
        match self.remote {
            Some(_) => midend.rules().stones(),
            None => midend.rules().line().len(),
        }
    }

    /// Shows the position with so many stones of the line, or with as many as it can.
    pub(super) fn look_at(&mut self, stones: usize, midend: &Midend) {
        let (game, stones) = (midend.rules(), stones.min(self.max_stones_shown(midend)));
        self.awaits_last_mistake = false;
        if stones != self.shown(midend).stones() {
            self.looked_at = (stones != game.stones()).then(|| game.at(stones));
            self.forget_findings(midend);
        }
    }

    /// Makes the position on show the game's.
    pub(super) fn go_on_from_here(&mut self, midend: &mut Midend) {
        if let Some(stones) = self.looked_at.as_ref().map(Match::stones) {
            self.perform(Action::GoTo(stones), midend);
            midend.go_on();
        }
    }

    pub(super) fn only_looks(&self, midend: &Midend) -> bool {
        self.looked_at.is_some() || midend.rules().is_over()
    }

    /// A review stops at every stone.
    pub(super) fn stones_after_back(&self, midend: &Midend) -> Option<usize> {
        let game = self.shown(midend);
        match self.review {
            Some(_) => game.stones().checked_sub(1),
            None => game.stones_after_back(),
        }
    }

    pub(super) fn stones_after_forward(&self, midend: &Midend) -> Option<usize> {
        let (game, live) = (self.shown(midend), midend.rules().stones());
        let has_more = game.stones() < self.max_stones_shown(midend);
        let next = game.stones_after_forward().filter(|_| has_more)?;
        Some(match self.review {
            Some(_) => game.stones() + 1,
            None if game.stones() < live => next.min(live),
            None => next,
        })
    }

    pub(super) fn go_back(&mut self, midend: &mut Midend) {
        match self.stones_after_back(midend) {
            None => {}
            Some(stones) if self.only_looks(midend) => self.look_at(stones, midend),
            Some(stones) if self.remote.is_some() => self.request(Request::GoTo(stones), midend),
            Some(_) => self.step(Action::Back, midend),
        }
    }

    pub(super) fn go_forward(&mut self, midend: &mut Midend) {
        match self.stones_after_forward(midend) {
            None => {}
            Some(stones) if self.only_looks(midend) => self.look_at(stones, midend),
            Some(stones) => self.step(Action::GoTo(stones), midend),
        }
    }

    fn step(&mut self, action: Action, midend: &mut Midend) {
        self.perform(action, midend);
        // Without the pause, two computers would play on at once.
        if !midend.rules().has_person() {
            midend.pause();
        }
    }

    pub(super) fn toggle_review(&mut self, midend: &Midend) {
        self.review = match self.review {
            Some(_) => None,
            None => Review::new(midend.rules()),
        };
        self.awaits_last_mistake = self.looked_at.is_none();
    }

    /// The last mistake decided the game. It is shown once it is proved, unless the player has
    /// begun to look around.
    pub(super) fn show_last_mistake(&mut self, midend: &Midend) {
        let review = self.review.as_ref().filter(|_| self.awaits_last_mistake);
        if let Some(mistake) = review.and_then(|it| it.mistakes().next_back()) {
            self.look_at(mistake.place, midend);
        }
    }

    /// The move that comes next, or else the one just played, if it is a mistake.
    pub(super) fn mistake_shown(&self, midend: &Midend) -> Option<Mistake> {
        let (review, stones) = (self.review.as_ref()?, self.shown(midend).stones());
        (review.mistake(stones)).or_else(|| review.mistake(stones.checked_sub(1)?))
    }

    /// Shows the nearest mistake that lies to this side of the position on show.
    pub(super) fn go_to_mistake(&mut self, side: Ordering, midend: &mut Midend) {
        let stones = self.shown(midend).stones();
        let mistakes = self.review.iter().flat_map(Review::mistakes);
        let places = mistakes
            .map(|it| it.place)
            .filter(|it| it.cmp(&stones) == side);
        match places.min_by_key(|it| it.abs_diff(stones)) {
            Some(place) => self.look_at(place, midend),
            None => midend.play(Sound::Refused.tune()),
        }
    }

    pub(super) fn set_up(&mut self, columns: &[usize], midend: &mut Midend) {
        for &column in columns {
            self.perform(Action::Place(column), midend);
        }
    }

    /// Begins the next game of the match from a move string.
    pub(super) fn paste(&mut self, text: &str, midend: &mut Midend) {
        let cause = match notation::read(midend.rules().setup().board, text) {
            Ok(columns) if columns.is_empty() => words::NO_MOVES.text().to_owned(),
            Ok(columns) => {
                return midend.after_confirming(move |app, midend| {
                    app.next_game(midend);
                    app.set_up(&columns, midend);
                });
            }
            Err(bad) => words::bad_move(bad).text(),
        };
        self.tell(words::NOT_PASTED.with("cause", cause).text(), midend);
    }
}
