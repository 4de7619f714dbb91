//! Between games: the demonstration, and the score tables that it shows.

use std::num::NonZeroU16;

use super::{App, Midend, gardens_category, is_return, is_unbound};
use crate::games::mris::demo::{Content, Demo};
use crate::games::mris::keys::{Own, THROW};
use crate::games::mris::rules::Setup;
use crate::games::mris::scores::SCORE;
use crate::games::mris::settings::tidy_name;
use crate::games::mris::words;
use crate::host::Tick;
use crate::host::midend::{Command, Handled, Phase};
use crate::input::{Key, syms};

impl App {
    /// Whether the demonstration is on show, and not a game or its final position.
    pub(super) fn shows_demo(&self, midend: &Midend) -> bool {
        match midend.phase() {
            Phase::Title => true,
            Phase::Over => self.demo.follows_game(),
            Phase::Ready | Phase::Playing | Phase::Paused | Phase::Watching => false,
        }
    }

    /// Changes the demonstration, and has the tables read afresh if that brings them up.
    pub(super) fn change_demo(
        &mut self,
        midend: &mut Midend,
        change: impl FnOnce(&mut Demo, &Content),
    ) {
        let (showed_scores, followed_game) = (self.demo.shows_scores(), self.demo.follows_game());
        if let Some(tables) = midend.tables() {
            let content = Content {
                renderer: &self.renderer,
                setup: &self.setup,
                tables,
                category: &self.category,
                guest: &self.guest,
                marks_latest: midend.phase() != Phase::Over || midend.has_scored(),
            };
            change(&mut self.demo, &content);
        }
        if self.demo.shows_scores() && !showed_scores {
            midend.reload_tables();
        }
        if followed_game && !self.demo.follows_game() && midend.phase() == Phase::Over {
            midend.show_title(self.setup.clone());
        }
    }

    /// Goes from a game's final position to the scores.
    pub(super) fn show_result(&mut self, midend: &mut Midend) {
        let (score, garden) = (midend.rules().score(), midend.rules().field().number);
        self.meter.clear_load();
        self.change_demo(midend, |demo, content| {
            demo.show_result(score, garden, content)
        });
    }

    pub(super) fn demo_step(&mut self, tick: Tick, midend: &mut Midend) {
        if self.demo.is_measurable() {
            self.meter.measure(tick, midend.now());
        } else {
            self.meter.interrupt();
            self.meter.clear_load();
        }
        self.change_demo(midend, Demo::step);
    }

    pub(super) fn demo_key(&mut self, key: &Key, midend: &mut Midend) -> Handled {
        match midend.command_of(key) {
            _ if self.demo.is_rebinding() => self.rebind(key, midend),
            Some(Command::Own(Own::Steer(way))) if self.shows_demo(midend) => {
                self.change_demo(midend, |demo, content| demo.steer(way, content));
            }
            Some(THROW) if !key.repeat => self.throw_between_games(midend),
            _ if is_return(key, midend) => self.throw_between_games(midend),
            _ if is_unbound(syms::Escape, key, midend) => match self.shows_demo(midend) {
                true => midend.quit(),
                false => self.show_result(midend),
            },
            _ => return Handled::No,
        }
        Handled::Yes
    }

    pub(super) fn throw_between_games(&mut self, midend: &mut Midend) {
        let garden = match self.shows_demo(midend) {
            true => self.demo.throw(),
            false => Some(NonZeroU16::MIN),
        };
        garden.inspect(|&garden| self.start_game(garden, midend));
    }

    /// Takes up the tables of the game on show, or between games those of the next.
    pub(super) fn follow_category(&mut self, midend: &Midend) {
        let setup = match midend.phase() {
            Phase::Watching => return,
            Phase::Title => &self.setup,
            _ => midend.rules().setup(),
        };
        (self.category, self.guest) = (gardens_category(setup), tidy_name(&setup.guest));
        self.follow_best(midend);
    }

    pub(super) fn follow_best(&mut self, midend: &Midend) {
        let category = self.category.for_guest(&self.guest);
        let best = midend.tables().and_then(|it| it.best(&category));
        self.best = best.map(|entry| words::BEST.with("score", entry.value(SCORE)).text());
    }

    /// As the manual says, these keys last until the program ends.
    fn rebind(&mut self, key: &Key, midend: &mut Midend) {
        let mut done = None;
        if !key.repeat {
            self.change_demo(midend, |demo, content| done = demo.offer_key(key, content));
        }
        if let Some(rebinding) = done {
            midend.set_keymap(rebinding.applied_to(midend.keymap().clone()));
        }
    }

    pub(super) fn start_game(&self, first_garden: NonZeroU16, midend: &mut Midend) {
        let mut setup: Setup = self.setup.clone();
        setup.first_garden = first_garden;
        midend.new_game(setup);
        midend.go_on();
    }
}
