//! The computer player. It sees what a person sees and presses the same keys.
//!
//! It follows the cheapest route to a cherry or a prize. When a monster or an apple is near, it
//! first tries the route on a copy of the game, and takes another if that one ends badly.

mod route;
#[cfg(test)]
mod tests;

use super::rules::{Action, Direction, Directions, Field, Game, PITCH, Phase, Position, STEP};
use crate::base::{Rng, Rules};
use route::Route;

/// How many cells ahead a move is tried.
const LOOKAHEAD_CELLS: u32 = 3;
/// The most frames that one decision may try out, which bounds its cost.
const BUDGET: u32 = 250;
/// The frames that a cell takes, with one to turn round in.
const FRAMES_PER_LEG: u32 = 10;
/// Between centres it thinks again after this many frames.
const DECISION_INTERVAL: u32 = 5;
const MONSTER_DANGER_RANGE: i32 = 5 * PITCH;
const APPLE_DANGER_RANGE: i32 = 3 * PITCH;
/// It throws at a monster in a straight tunnel no further off than this.
const THROW_RANGE: i32 = 3 * PITCH;

#[derive(Clone, Debug)]
pub struct Autoplayer {
    rng: Rng,
    keys: Directions,
    frames_since_decision: u32,
}

impl Autoplayer {
    /// Its random numbers are its own, so the seed need not be the game's.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(!seed),
            keys: Directions::NONE,
            frames_since_decision: 0,
        }
    }

    /// The key changes to apply before the game's next [`Action::Frame`].
    pub fn actions(&mut self, game: &Game) -> Vec<Action> {
        let mut actions = Vec::new();
        if game.phase() != Phase::Play {
            return actions;
        }
        self.frames_since_decision += 1;
        if game.field().gnome.walker.is_centred() || self.frames_since_decision >= DECISION_INTERVAL
        {
            self.frames_since_decision = 0;
            let keys = self.decide(game);
            if std::mem::replace(&mut self.keys, keys) != keys {
                actions.push(Action::Keys(keys));
            }
        }
        if has_a_shot(game.field(), self.keys) {
            actions.extend(TAP_THROW);
        }
        actions
    }

    fn decide(&mut self, game: &Game) -> Directions {
        let field = game.field();
        let walker = field.gnome.walker;
        let in_danger = is_in_danger(field);
        if !in_danger && !walker.is_centred() {
            return walker.heading().into();
        }
        let mut lookahead = Lookahead {
            route: Route::plan(field),
            budget: BUDGET,
        };
        if in_danger {
            let game = game.with_seed(self.rng.next_u64());
            lookahead.best(&game, LOOKAHEAD_CELLS).0
        } else {
            let ways = lookahead.route.ways(&walker);
            ways.into_iter().take(1).collect()
        }
    }
}

const TAP_THROW: [Action; 2] = [Action::Throw(true), Action::Throw(false)];

/// A search for keys that the gnome survives, the most useful first.
struct Lookahead {
    route: Route,
    budget: u32,
}

impl Lookahead {
    /// The keys to hold next, and how many of the next `legs` legs he lives through.
    fn best(&mut self, game: &Game, legs: u32) -> (Directions, u32) {
        let ways = self.route.ways(&game.field().gnome.walker);
        let choices = ways.into_iter().map(Directions::from);
        let mut best = None;
        for keys in choices.chain([Directions::NONE]) {
            let Some(survived) = self.try_leg(game.clone(), keys, legs) else {
                continue;
            };
            if best.is_none_or(|(_, most)| survived > most) {
                best = Some((keys, survived));
            }
            if survived == legs || self.budget == 0 {
                break;
            }
        }
        best.unwrap_or((Directions::NONE, 0))
    }

    /// Holds `keys` as far as the next centre, and then does its best. `None` if he is blocked.
    fn try_leg(&mut self, mut game: Game, keys: Directions, legs: u32) -> Option<u32> {
        let start = game.field().gnome.position();
        game.apply(&Action::Keys(keys));
        for _ in 0..FRAMES_PER_LEG {
            if has_a_shot(game.field(), keys) {
                TAP_THROW.iter().for_each(|tap| drop(game.apply(tap)));
            }
            game.apply(&Action::Frame);
            self.budget = self.budget.saturating_sub(1);
            let gnome = &game.field().gnome;
            if game.phase() != Phase::Play {
                return Some(if gnome.is_alive() { legs } else { 0 });
            }
            if gnome.walker.is_centred() && gnome.position() != start {
                break;
            }
        }
        if !keys.is_empty() && game.field().gnome.position() == start {
            return None;
        }
        let goes_on = legs > 1 && self.budget > 0;
        Some(
            1 + if goes_on {
                self.best(&game, legs - 1).1
            } else {
                0
            },
        )
    }
}

fn is_in_danger(field: &Field) -> bool {
    let near = |it: Position, range| (it - field.gnome.position()).length() <= range;
    (field.monsters.iter()).any(|monster| near(monster.position(), MONSTER_DANGER_RANGE))
        || (field.apples.iter()).any(|apple| near(apple.position, APPLE_DANGER_RANGE))
}

/// Whether he holds the ball and will be facing a monster along a clear, straight tunnel.
fn has_a_shot(field: &Field, keys: Directions) -> bool {
    let gnome = field.gnome.position();
    let way: Direction = keys.first().unwrap_or(field.gnome.walker.heading());
    field.ball.is_held()
        && field.monsters.iter().any(|monster| {
            let offset = monster.position() - gnome;
            let ahead = offset.along(way);
            let clear = |distance| field.ground.is_dug(gnome.centre().moved(way, distance));
            (1..=THROW_RANGE).contains(&ahead)
                && offset.length() - ahead <= PITCH / 2
                && (0..ahead).step_by(STEP as usize).all(clear)
        })
}
