//! The computer's games on one garden, played on another thread.

use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use super::trial;
use crate::base::Rules;
use crate::games::mris::autoplay::Autoplayer;
use crate::games::mris::garden::Plan;
use crate::games::mris::rules::{Action, Event, Game, Phase, Setup};
use crate::host::Waker;

pub const GAMES: usize = 20;
/// Five minutes. A game that lasts longer counts as lost.
const MAX_FRAMES: usize = 27 * 300;

/// Dropping it stops the thread after the game at hand.
pub struct ComputerTrial {
    pub plan: Plan,
    pub played: usize,
    pub won: usize,
    results: Receiver<bool>,
}

impl ComputerTrial {
    /// `waker` is used after each game.
    pub fn start(plan: &Plan, waker: Waker) -> io::Result<Self> {
        let (setup, (sender, results)) = (trial::setup(plan), mpsc::channel());
        let play = move || {
            for seed in 0..GAMES as u64 {
                if sender.send(wins(&setup, seed)).is_err() {
                    break;
                }
                waker.wake();
            }
        };
        thread::Builder::new().name("computer".into()).spawn(play)?;
        Ok(Self {
            plan: plan.clone(),
            played: 0,
            won: 0,
            results,
        })
    }

    /// Counts the games that have ended since the last call. True if they include the last.
    pub fn collect(&mut self) -> bool {
        let before = self.played;
        for has_won in self.results.try_iter() {
            self.played += 1;
            self.won += usize::from(has_won);
        }
        before < GAMES && self.played == GAMES
    }
}

/// Whether it clears the garden before its lives are gone.
fn wins(setup: &Setup, seed: u64) -> bool {
    let (mut game, mut player) = (Game::new(setup, seed), Autoplayer::new(seed));
    for _ in 0..MAX_FRAMES {
        for action in player.actions(&game).into_iter().chain([Action::Frame]) {
            if game
                .apply(&action)
                .iter()
                .any(|it| matches!(it, Event::GardenWon(_)))
            {
                return true;
            }
        }
        if game.phase() == Phase::Over {
            break;
        }
    }
    false
}
