//! A frame of play, and the colour of the hedge.

use super::{App, Midend};
use crate::games::mris::rules::{Action, FadeTarget, Game, Phase};
use crate::games::mris::view::{Fade, rainbow};
use crate::gfx::Colour;
use crate::host::Tick;
use crate::host::midend::Game as _;

impl App {
    pub(super) fn play_frame(&mut self, tick: Tick, midend: &mut Midend) {
        let game = midend.rules();
        match game.phase() {
            Phase::Play => self.meter.measure(tick, midend.now()),
            _ => self.meter.interrupt(),
        }
        if game.phase() == Phase::Reveal {
            self.meter.clear_load();
        }
        let actions = match &mut self.computer {
            // It plays the same game on any machine, so is told no ratio.
            Some(computer) => computer.actions(game),
            None => self.changes(game),
        };
        for action in actions.into_iter().chain([Action::Frame]) {
            self.perform(action, midend);
        }
    }

    /// What the rules have yet to be told of a person's keys and machine. A resumed game may
    /// believe that keys are still held.
    fn changes(&mut self, game: &Game) -> Vec<Action> {
        let (ratio, keys) = (self.meter.ratio(), self.keys.take_directions());
        let is_released = game.is_throw_held() && self.keys.throwing.is_none();
        let changes = [
            (ratio != game.ratio()).then_some(Action::Ratio(ratio)),
            (keys != game.keys()).then_some(Action::Keys(keys)),
            is_released.then_some(Action::Throw(false)),
        ];
        changes.into_iter().flatten().collect()
    }

    pub(super) fn throw(&mut self, code: u8, midend: &mut Midend) {
        if midend.rules().is_throw_held() {
            self.perform(Action::Throw(false), midend);
        }
        self.keys.throwing = Some(code);
        self.perform(Action::Throw(true), midend);
    }

    pub(super) fn fade_hedge(&mut self, game: &Game) {
        let target = self.hedge_target(game);
        match self.fades && game.phase() != Phase::Reveal {
            true => self.fade.towards(target),
            false => self.fade = Fade::at(target),
        }
    }

    /// The colours that the hedge is fading to.
    pub(super) fn hedge_target(&self, game: &Game) -> [Colour; 2] {
        let own = self.renderer().hedge_colours(game.scheme());
        match game.field().fade_target() {
            _ if !self.fades || game.phase() == Phase::Reveal => own,
            FadeTarget::Own => own,
            FadeTarget::Frozen => self.renderer().drone_colours().unwrap_or(own),
            FadeTarget::Rainbow(frame) => rainbow(frame),
        }
    }
}
