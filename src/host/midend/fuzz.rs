//! What the fuzz targets check of recordings and of the rules that play them.

use std::iter;
use std::path::Path;

use super::Recording;
use super::session::{Session, Source};
use crate::base::{Rng, Rules, files};

/// Enough to end a game, and few enough for hundreds of inputs a second.
const MAX_STEPS: usize = 3000;
const RANDOM_STEPS: usize = 400;

/// The input as [`files::read_text`] would give it.
pub fn text(bytes: &[u8]) -> String {
    files::unix_lines(&files::decode(bytes))
}

/// A recording that is accepted can be played, and so can its actions in any other order. Written
/// out and resumed as a saved game, it ends the same.
pub fn recording<R: Rules>(bytes: &[u8]) {
    let read = |text| Recording::parse(Path::new("input"), text)?.load::<R>();
    let Ok(first) = read(text(bytes)) else {
        return;
    };
    let written = (first.log.to_bytes(first.outcome.clone())).expect("a log can be written");
    let again = read(text(&written)).expect("what was written can be read");
    assert!(again.log.actions == first.log.actions);
    let resumed = Session::restore(again.start, &again.log, MAX_STEPS, Source::Live);
    let outcome = play(first.start, first.log.iter().take(MAX_STEPS));
    assert_eq!(resumed.rules().outcome(), outcome);
    let actions: Vec<_> = first.log.actions.into_iter().map(|(_, it)| it).collect();
    play_at_random::<R>(&first.log.setup, first.log.seed, &actions);
}

/// Plays a game whose every step is drawn from `actions`.
pub fn play_at_random<R: Rules>(setup: &R::Setup, seed: u64, actions: &[R::Action]) {
    let mut rng = Rng::new(seed);
    let drawn = iter::from_fn(|| rng.pick(actions));
    play(R::new(setup, seed), drawn.take(RANDOM_STEPS));
}

fn play<'a, R: Rules<Action: 'a>>(
    mut game: R,
    actions: impl Iterator<Item = &'a R::Action>,
) -> String {
    for action in actions {
        game.apply(action);
    }
    game.outcome()
}
