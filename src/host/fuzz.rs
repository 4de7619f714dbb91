//! What the fuzz targets check of recordings and of the rules that play them.

use std::iter;
use std::path::Path;

use super::Recording;
use crate::base::{Rng, Rules, files};

/// Enough to end a game, and few enough for hundreds of inputs a second.
const MAX_STEPS: usize = 3000;
const RANDOM_STEPS: usize = 400;

/// The input as [`files::read_text`] would give it.
pub fn text(bytes: &[u8]) -> String {
    files::unix_lines(&files::decode(bytes))
}

/// A recording that is accepted can be played, and so can its actions in any other order. Written
/// out and read again, it ends the same.
pub fn recording<R: Rules>(bytes: &[u8]) {
    let read = |text| Recording::parse(Path::new("input"), text)?.log::<R>();
    let Ok((log, outcome)) = read(text(bytes)) else {
        return;
    };
    let written = log.to_text(outcome).expect("a log can be written");
    let (again, _) = read(written).expect("what was written can be read");
    assert!(again.actions == log.actions);
    let [first, second] = [&log, &again].map(|log| {
        let runs = log.actions.iter();
        let actions = runs.flat_map(|(times, action)| iter::repeat_n(action, *times as usize));
        play::<R>(&log.setup, log.seed, actions.take(MAX_STEPS))
    });
    assert_eq!(first, second);
    let actions: Vec<_> = log.actions.into_iter().map(|(_, it)| it).collect();
    play_at_random::<R>(&log.setup, log.seed, &actions);
}

/// Plays a game whose every step is drawn from `actions`.
pub fn play_at_random<R: Rules>(setup: &R::Setup, seed: u64, actions: &[R::Action]) {
    let mut rng = Rng::new(seed);
    let drawn = iter::from_fn(|| rng.pick(actions));
    play::<R>(setup, seed, drawn.take(RANDOM_STEPS));
}

fn play<'a, R: Rules<Action: 'a>>(
    setup: &R::Setup,
    seed: u64,
    actions: impl Iterator<Item = &'a R::Action>,
) -> String {
    let mut game = R::new(setup, seed);
    for action in actions {
        game.apply(action);
    }
    game.outcome()
}
