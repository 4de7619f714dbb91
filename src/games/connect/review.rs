//! What a finished game was worth after each stone, and which moves threw that away.
//!
//! It asks about one position at a time, from the end backwards: the late ones are quick, and what
//! the solver learns from them helps with the early ones.

use super::engine::{Bounds, Candidate, Outcome, Position, Verdict};
use super::rules::{Ending, Match};
use super::searcher::{Columns, Purpose};

/// A move that is proved to have worsened its player's outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// In the line, which is also the number of stones before it.
    pub place: usize,
    /// The least that the player had, and the most that was left.
    pub had: Outcome,
    pub left: Outcome,
}

pub struct Review {
    game: Match,
    /// For the side to move, by the number of stones. Each is `None` until it has been searched.
    values: Vec<Option<Bounds>>,
    /// Of every move, for the positions where that has been asked.
    columns: Vec<Columns>,
    /// The solver has run out of time once, so it would on every earlier position too.
    is_out_of_reach: bool,
}

impl Review {
    /// `None` unless the game is over.
    pub fn new(game: &Match) -> Option<Self> {
        let stones = game.stones();
        let mut values = vec![None; stones + 1];
        let empty = (game.board().geometry().cells() - stones) as i32;
        values[stones] = Some(match game.ending()? {
            Ending::Won(_) => Bounds::exactly(-Bounds::widest(empty + 1).upper),
            Ending::Drawn => Bounds::exactly(0),
        });
        Some(Self {
            game: game.clone(),
            values,
            columns: vec![Columns::default(); stones],
            is_out_of_reach: false,
        })
    }

    /// The next thing to find out, until there is none.
    pub fn question(&self) -> Option<(Purpose, Position)> {
        let place = self.next_place()?;
        let line = self.game.line()[..place].iter().copied();
        let position = Position::new(self.game.board().geometry(), line).ok()?;
        let purpose = match self.values[place] {
            Some(_) => Purpose::Alternatives,
            None if self.is_out_of_reach || !position.is_solvable() => Purpose::Lookahead,
            None => Purpose::Value,
        };
        Some((purpose, position))
    }

    fn next_place(&self) -> Option<usize> {
        (0..self.columns.len()).rfind(|&place| {
            self.values[place].is_none()
                || (!self.columns[place].is_final && self.mistake(place).is_some())
        })
    }

    /// Answers the present question, if that was for a value.
    pub fn take_value(&mut self, bounds: Bounds) {
        self.is_out_of_reach |= bounds.exact().is_none();
        if let Some(place) = self.next_place() {
            self.learn(place, bounds);
        }
    }

    /// A part of the answer to the present question.
    pub fn take_column(&mut self, candidate: Candidate) {
        if let Some(place) = self.next_place() {
            self.columns[place].update(candidate);
        }
    }

    /// Answers the present question, if that was for every column.
    pub fn take_columns(&mut self, columns: Vec<Candidate>) {
        let Some(place) = self.next_place() else {
            return;
        };
        let all = columns.iter().map(|it| it.bounds);
        let best = all.reduce(|one, other| Bounds {
            lower: one.lower.max(other.lower),
            upper: one.upper.max(other.upper),
        });
        self.learn(place, best.unwrap_or(Bounds::widest(self.empty(place))));
        self.columns[place] = Columns::complete(columns);
    }

    /// A position is worth at least as much as the move that was played in it.
    fn learn(&mut self, place: usize, mut bounds: Bounds) {
        if let Some(reply) = self.values[place + 1] {
            bounds.lower = bounds.lower.max(-reply.upper);
        }
        self.values[place] = Some(self.values[place].map_or(bounds, |known| known.and(bounds)));
    }

    fn empty(&self, stones: usize) -> i32 {
        (self.game.board().geometry().cells() - stones) as i32
    }

    /// For the side to move. `None` until it has been searched.
    pub fn value(&self, stones: usize) -> Option<Bounds> {
        *self.values.get(stones)?
    }

    pub fn verdict(&self, stones: usize) -> Option<Verdict> {
        Some(self.value(stones)?.verdict(self.empty(stones)))
    }

    /// How much has been searched, in percent. `None` once all of it has.
    pub fn progress(&self) -> Option<u8> {
        let (left, all) = (self.next_place()? + 1, self.columns.len());
        Some((100 * (all - left) / all) as u8)
    }

    /// The positions that have been searched without a proof of their outcome.
    pub fn unproved(&self) -> usize {
        let is_unproved = |&stones: &usize| self.verdict(stones) == Some(Verdict::Unknown);
        (0..self.columns.len()).filter(is_unproved).count()
    }

    pub fn mistake(&self, place: usize) -> Option<Mistake> {
        let had = Outcome::of(self.value(place)?.lower);
        let left = Outcome::of(-self.value(place + 1)?.lower);
        (left < had).then_some(Mistake { place, had, left })
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = Mistake> {
        (0..self.columns.len()).filter_map(|place| self.mistake(place))
    }

    /// What each move was worth, where a mistake was made instead.
    pub fn alternatives(&self, mistake: Mistake) -> &Columns {
        &self.columns[mistake.place]
    }

    /// The columns that are proved to keep what the mistake threw away.
    pub fn better_columns(&self, mistake: Mistake) -> Vec<usize> {
        let all = self.alternatives(mistake).candidates.iter();
        let better = all.filter(|it| Outcome::of(it.bounds.lower) >= mistake.had);
        better.map(|it| it.column).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rng, Rules};
    use crate::games::connect::engine::{Control, Engine, Geometry, Options};
    use crate::games::connect::rules::{Action, Setup};
    use crate::games::connect::settings::{Config, TABLE};
    use crate::settings::Settings;

    fn random_game(board: Geometry, rng: &mut Rng) -> Match {
        let settings = Settings::from_options(&TABLE, &[]).unwrap();
        let setup = Config::new(&settings).unwrap().setup;
        let mut game = Match::new(&Setup { board, ..setup }, 0);
        while !game.is_over() {
            game.apply(&Action::Drop(rng.below(board.width())));
        }
        game
    }

    /// By trying everything, for the side that has just moved.
    fn outcome_of_move(game: &Match, column: usize) -> Option<Outcome> {
        let mut next = game.clone();
        next.apply(&Action::Drop(column)).first()?;
        let mut best_reply = match next.ending() {
            Some(Ending::Won(_)) => return Some(Outcome::Win),
            Some(Ending::Drawn) => return Some(Outcome::Draw),
            None => Outcome::Loss,
        };
        for reply in 0..next.board().geometry().width() {
            if best_reply < Outcome::Win {
                best_reply = best_reply.max(outcome_of_move(&next, reply).unwrap_or(Outcome::Loss));
            }
        }
        Some(Outcome::of(1 - best_reply as i32))
    }

    #[test]
    fn the_mistakes_and_the_better_columns_are_those_that_trying_everything_finds() {
        let mut engine = Engine::new(Options {
            threads: 1,
            table_bytes: 1 << 20,
            ..Options::default()
        });
        let (mut rng, mut found) = (Rng::new(3), 0);
        for (width, height) in [(4, 3), (3, 4), (3, 3)].repeat(3) {
            let game = random_game(Geometry::new(width, height, 3).unwrap(), &mut rng);
            let mut review = Review::new(&game).unwrap();
            while let Some((purpose, position)) = review.question() {
                let control = Control::new(None);
                match purpose {
                    Purpose::Value => review.take_value(engine.bounds(&position, &control, |_| ())),
                    _ => review.take_columns(engine.score_columns(&position, &control, |_| ())),
                }
            }
            for (place, &played) in game.line().iter().enumerate().skip(1) {
                let before = game.at(place);
                let outcomes = Vec::from_iter((0..width).map(|it| outcome_of_move(&before, it)));
                let best = outcomes.iter().max().unwrap();
                let better = Vec::from_iter((0..width).filter(|&it| outcomes[it] == *best));
                let marked = review.mistake(place);
                assert_eq!(
                    marked.map(|it| (Some(it.had), Some(it.left), review.better_columns(it))),
                    (outcomes[played] < *best).then_some((*best, outcomes[played], better)),
                );
                found += usize::from(marked.is_some());
            }
        }
        assert!(found > 5);
    }

    #[test]
    fn a_better_column_is_known_before_the_others_are_solved() {
        let mut game = random_game(Geometry::STANDARD, &mut Rng::new(1));
        game.apply(&Action::NewGame);
        for column in [0, 1, 0, 1, 0, 1, 6, 1] {
            game.apply(&Action::Drop(column));
        }
        let mut review = Review::new(&game).unwrap();
        let win = Bounds::exactly(18);
        review.take_value(win);
        review.take_value(win);
        let mistake = review.mistake(6).unwrap();
        let (mut engine, control) = (Engine::new(Options::default()), Control::new(None));
        let (_, position) = review.question().unwrap();
        engine.score_columns(&position, &control, |candidate| {
            review.take_column(candidate);
            control.cancel();
        });
        assert_eq!(review.better_columns(mistake).first(), Some(&0));
        assert_eq!(review.question(), Some((Purpose::Alternatives, position)));
    }

    #[test]
    fn with_no_proof_no_move_is_blamed_and_the_solver_is_not_tried_again() {
        let game = random_game(Geometry::STANDARD, &mut Rng::new(1));
        let mut review = Review::new(&game).unwrap();
        let (purpose, position) = review.question().unwrap();
        assert_eq!(purpose, Purpose::Value);
        review.take_value(Bounds::widest(position.empty()));
        while let Some((purpose, _)) = review.question() {
            assert_eq!(purpose, Purpose::Lookahead);
            review.take_columns(Vec::new());
        }
        assert_eq!(review.mistakes().count(), 0);
        assert_eq!(review.unproved(), game.stones() - 1);
    }
}
