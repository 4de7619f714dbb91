use std::num::NonZeroU16;

use super::*;
use crate::games::mris::garden::{default_gardens, stock};
use crate::games::mris::rules::Setup;

/// Plays until `done` or for ten minutes, and gives the game and the actions.
fn play_from(setup: &Setup, seed: u64, done: impl Fn(&Game) -> bool) -> (Game, Vec<Action>) {
    let mut game = Game::new(setup, seed);
    let mut player = Autoplayer::new(seed);
    let mut log = Vec::new();
    for _ in 0..27 * 600 {
        if done(&game) || game.phase() == Phase::Over {
            break;
        }
        for action in player.actions(&game).into_iter().chain([Action::Frame]) {
            game.apply(&action);
            log.push(action);
        }
    }
    (game, log)
}

fn play(seed: u64, done: impl Fn(&Game) -> bool) -> (Game, Vec<Action>) {
    play_from(&Setup::new(default_gardens()).unwrap(), seed, done)
}

#[test]
fn it_clears_garden_1_on_most_seeds() {
    let cleared = |game: &Game| game.field().number == 2;
    let wins = (0..20).filter(|&seed| cleared(&play(seed, cleared).0));
    assert!(wins.count() >= 18);
}

#[test]
fn it_can_clear_every_stock_garden() {
    for name in ["digits", "alphabet", "puzzle"] {
        let mut setup = Setup::new(stock(name)).unwrap();
        for number in 1..=setup.gardens().len() as u16 {
            setup.first_garden = NonZeroU16::new(number).unwrap();
            let cleared = |game: &Game| game.field().number > number.into();
            assert!(
                (0..20).any(|seed| cleared(&play_from(&setup, seed, cleared).0)),
                "{name} {number}"
            );
        }
    }
}

#[test]
fn its_actions_alone_repeat_its_game() {
    let (game, log) = play(1, |game| game.field().number == 3);
    let mut replay = Game::new(&Setup::new(default_gardens()).unwrap(), 1);
    log.iter().for_each(|action| drop(replay.apply(action)));
    assert!(replay == game && game.score() > 0);
    assert!(log.contains(&Action::Throw(true)));
}

#[test]
fn it_does_not_skip_the_reveal() {
    let (_, log) = play(1, |game| game.phase() == Phase::Play);
    assert_eq!(log, [Action::Frame; 59]);
}
