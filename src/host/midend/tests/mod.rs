//! What a toy game gets from the midend alone.

mod keys;
mod languages;
mod notices;
mod recordings;
mod resuming;
mod sound;
mod toy;
mod undoing;
mod verifying;
mod watching;

use std::path::Path;

use super::testing::{self, Home};
use super::{Phase, Recording, replay, words};
use crate::base::Rules;
use crate::scores::{Category, Table};
use toy::{Dice, TABLE, Toy};

type Rig = testing::Rig<Toy>;

const SAVE: &str = ".local/share/xarcade/saves/dice/1.rec";

fn start(home: &Home, options: &[&str]) -> Rig {
    home.launch(&TABLE, options).unwrap()
}

impl Rig {
    fn roll(&mut self, times: usize) {
        (0..times).for_each(|_| self.keys("period"));
    }

    fn totals(&mut self) -> Vec<u64> {
        self.scores(&Category::MAIN, Table::Personal)
    }
}

/// How a recording ends when it is played, which must be as it says.
fn outcome_of(file: &Path) -> String {
    let outcomes = replay::<Dice>(&Recording::read(file).unwrap()).unwrap();
    assert_eq!(outcomes.played, outcomes.recorded);
    outcomes.played
}
