//! What lies over the garden when play stands still, and the buttons that go with each screen.

use std::num::NonZeroU16;

use super::{App, Midend};
use crate::games::mris::keys::{HOW_TO_PLAY, OPTIONS, THROW};
use crate::games::mris::view::layout::FOOT;
use crate::games::mris::view::{Buttons, Plate, draw_game, draw_notes, guest_note};
use crate::games::mris::words;
use crate::gfx::Scene;
use crate::host::midend::{Command, Game as _, Handled, Phase};
use crate::input::{Button, Input, Key};

/// How far the hedge fades into the ground while a plate is up.
const DIMMING_PERCENT: u8 = 60;

impl App {
    pub(super) fn draw_game(&self, scene: &mut Scene, midend: &Midend) {
        let (renderer, game, phase) = (self.renderer(), midend.rules(), midend.phase());
        let (plate, mut hedge) = (self.plate(midend), self.fade.colours);
        if plate.is_some() && self.fades {
            hedge = hedge.map(|it| it.mix(renderer.paper(), DIMMING_PERCENT));
        }
        let is_still = matches!(phase, Phase::Ready | Phase::Paused);
        draw_game(
            renderer,
            scene,
            game,
            hedge,
            is_still.then_some(self.paused_for),
        );
        if phase == Phase::Playing {
            let is_practice = game.setup().first_garden > NonZeroU16::MIN;
            let standing = match is_practice {
                true => Some(words::PRACTICE.text()),
                false => self.best.as_deref(),
            };
            let guest = guest_note(&self.guest);
            let notes = Vec::from_iter(guest.as_deref().into_iter().chain(standing));
            draw_notes(renderer, scene, &notes, game.lives());
        }
        plate.inspect(|plate| plate.draw(renderer, scene));
    }

    fn plate(&self, midend: &Midend) -> Option<Plate> {
        let (game, guest) = (midend.rules(), guest_note(&self.guest));
        match midend.phase() {
            Phase::Paused if !midend.is_offering() => {
                Some(Plate::with_buttons(words::PAUSED, guest, game))
            }
            Phase::Paused if guest.is_some() => Some(Plate::new(words::SAVED_GAME, guest, game)),
            Phase::Over => Some(Plate::new(words::GAME_OVER, guest, game)),
            _ => None,
        }
    }

    pub(super) fn buttons(&self, midend: &Midend) -> Buttons {
        let (renderer, keys) = (self.renderer(), midend.keymap());
        match (midend.phase(), self.plate(midend)) {
            _ if self.shows_help => Buttons::default(),
            _ if self.shows_demo(midend) => self.demo.buttons(renderer, keys),
            (Phase::Paused, Some(plate)) if !midend.is_offering() => {
                let quit = if self.is_autoplay() {
                    words::BUTTON_QUIT
                } else {
                    words::BUTTON_GIVE_UP
                };
                let foot = [(THROW, words::BUTTON_GO_ON), (Command::Quit, quit)];
                let pages = [(HOW_TO_PLAY, words::HOW_TO_PLAY), (OPTIONS, words::OPTIONS)];
                Buttons::row(renderer, keys, FOOT, &foot).and(Buttons::row(
                    renderer,
                    keys,
                    plate.button_area(),
                    &pages,
                ))
            }
            _ => Buttons::default(),
        }
    }

    /// `input` is in the field's units. Between games, a click on no button starts one.
    pub(super) fn click(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        let Input::ButtonDown(click) = input else {
            return Handled::No;
        };
        let arrow = self
            .demo
            .arrow_at(click.at)
            .filter(|_| self.shows_demo(midend));
        match (self.buttons(midend).at(click.at), midend.phase()) {
            _ if click.button != Button::Left || self.demo.is_rebinding() => return Handled::No,
            _ if self.shows_help => self.shows_help = false,
            _ if arrow.is_some() => self.change_demo(midend, |demo, content| {
                arrow.into_iter().for_each(|way| demo.steer(way, content))
            }),
            (Some(THROW), Phase::Paused) | (_, Phase::Ready) => midend.go_on(),
            (Some(THROW) | None, _) if self.shows_demo(midend) => self.throw_between_games(midend),
            (Some(command), _) => midend.run(command),
            (None, Phase::Over) => self.show_result(midend),
            (None, _) => return Handled::No,
        }
        Handled::Yes
    }

    /// Any key closes "How to play". Those that work in every window still do.
    pub(super) fn leave_help(&mut self, key: &Key, midend: &Midend) -> Handled {
        match midend.command_of(key) {
            Some(Command::FullScreen | Command::Zoom(_) | Command::KeyHelp) => return Handled::No,
            Some(Command::Sound | Command::Volume(_)) => return Handled::No,
            Some(Command::Quit) if key.modifiers.control => return Handled::No,
            _ if key.repeat || key.symbol().is_modifier() => {}
            _ => self.shows_help = false,
        }
        Handled::Yes
    }
}
