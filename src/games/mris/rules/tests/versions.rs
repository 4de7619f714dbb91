//! Each version of the rules goes on giving the outcomes that it gave.

use super::random_play::{random_action, random_garden};
use super::*;

fn random_games(version: u32) -> [String; 3] {
    [1, 2, 3].map(|seed| {
        let mut rng = Rng::new(seed);
        let setup = Setup::new(vec![random_garden(&mut rng)]).unwrap();
        let mut game = Game::at_version(version, &setup, seed).unwrap();
        while game.phase() != Phase::Over {
            for action in random_action(&mut rng).into_iter().chain([Action::Frame]) {
                game.apply(&action);
            }
        }
        game.outcome()
    })
}

#[test]
fn version_1_keeps_its_outcomes() {
    let recorded = [
        "score 650, garden 1, 0'37\", game over",
        "score 3200, garden 1, 0'47\", game over",
        "score 750, garden 1, 0'41\", game over",
    ];
    assert_eq!(random_games(1), recorded);
}

/// No stored recording wins an extra life.
#[test]
fn version_1_keeps_the_lengths_of_its_interludes() {
    let setup = Setup::new(vec![bare_garden()]).unwrap();
    let lengths = [Interlude::Diamond, Interlude::ExtraLife, Interlude::History].map(|interlude| {
        let mut scene = Scene::new();
        scene.game = Game::at_version(1, &setup, 0).unwrap();
        scene.phase = Phase::Interlude(interlude);
        scene.until_phase(Phase::Reveal)
    });
    assert_eq!(lengths, [111, 147, 216]);
}

/// If this changes, recordings no longer replay: raise `Game::VERSION`.
#[test]
fn version_2_keeps_its_outcomes() {
    let recorded = [
        "score 2250, garden 1, 0'42\", game over",
        "score 4200, garden 1, 0'49\", game over",
        "score 800, garden 1, 0'30\", game over",
    ];
    assert_eq!(random_games(2), recorded);
}

#[test]
fn there_is_no_other_version() {
    let setup = Setup::new(vec![bare_garden()]).unwrap();
    let exists = |version| Game::at_version(version, &setup, 0).is_some();
    assert_eq!([0, 1, 2, 3].map(exists), [false, true, true, false]);
}
