//! The whole program, with no display.

mod demo;
mod guests;
mod languages;
mod options;
mod play;
mod replays;
mod screens;
mod tables;

use super::*;
use crate::games::mris::rules::{FadeTarget, Interlude, Phase as GamePhase, Position};
use crate::games::mris::settings::TABLE;
use crate::host::midend::testing::{self, Home};
use crate::host::{App as _, Request};
use crate::input::Keysym;
use crate::scores::Table;

const START: Position = Position::new(183, 468);

type Rig = testing::Rig<App>;

impl Rig {
    fn new(options: &[&str]) -> Self {
        Self::at(&Home::new(), options)
    }

    fn at(home: &Home, options: &[&str]) -> Self {
        home.launch(&TABLE, options).unwrap()
    }

    /// Starts a game and waits for its first frame of play.
    fn start(&mut self, throw: Keysym) {
        self.tap(&[throw]);
        self.run_until(|it| it.rules().phase() == GamePhase::Play);
        self.context.now += Duration::from_secs(1);
    }

    /// On the first frame of play.
    fn playing(options: &[&str]) -> Self {
        let mut rig = Self::new(options);
        rig.start(syms::space);
        rig
    }

    fn tap(&mut self, symbols: &[Keysym]) {
        for &symbol in symbols {
            self.hold(symbol, 0);
        }
    }

    fn hold(&mut self, symbol: Keysym, ticks: u32) {
        self.send(Input::KeyDown(Key::of(symbol)));
        self.run(ticks);
        self.send(Input::KeyUp(Key::of(symbol)));
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick(Tick::OnTime, 1);
        }
    }

    fn tick(&mut self, tick: Tick, periods: u32) {
        let Pace::Every(period) = self.pace() else {
            panic!("nothing is moving");
        };
        self.context.now += period * periods;
        self.driver.tick(tick, &mut self.context);
    }

    #[track_caller]
    fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..60_000 {
            if done(self) {
                return;
            }
            self.run(1);
        }
        panic!("it never happened");
    }

    /// Two cherries, on the way up from the bottom row of garden 1.
    fn score_100(&mut self) {
        self.hold(syms::x, 18);
        self.hold(syms::apostrophe, 18);
        assert_eq!(self.rules().score(), 100);
    }

    fn give_up(&mut self) {
        self.tap(&[syms::p, syms::q]);
        self.run_until(|it| it.phase() == Phase::Over);
        self.sync();
        self.wait(3000);
    }

    fn gnome(&self) -> Position {
        self.rules().field().gnome.position()
    }

    fn points(&mut self, table: Table) -> Vec<u64> {
        self.scores(&Category::MAIN, table)
    }
}
