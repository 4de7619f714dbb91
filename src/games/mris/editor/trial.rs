//! A game on the garden that is being edited. It is played in the editor's own window, and is
//! neither scored nor saved.

use crate::base::Rules;
use crate::games::mris::app::HeldKeys;
use crate::games::mris::garden::Plan;
use crate::games::mris::keys::{Keymap, Own};
use crate::games::mris::rules::{Action, Event, Game, Phase, Setup};
use crate::host::Pace;
use crate::host::midend::Command;
use crate::input::{Input, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    GivenUp,
}

pub struct Trial {
    pub game: Game,
    pub is_paused: bool,
    keys: HeldKeys,
    outcome: Option<Outcome>,
}

/// A game of this one garden, with the repairs that the game would make.
pub fn setup(plan: &Plan) -> Setup {
    Setup::new(vec![plan.repaired().0]).expect("there is a garden")
}

impl Trial {
    pub fn new(plan: &Plan, seed: u64) -> Self {
        Self {
            game: Game::new(&setup(plan), seed),
            is_paused: false,
            keys: HeldKeys::default(),
            outcome: None,
        }
    }

    pub fn pace(&self) -> Pace {
        match self.is_paused {
            true => Pace::Idle,
            false => Pace::Every(self.game.period()),
        }
    }

    /// `None` until there is nothing more to watch.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.outcome, self.game.phase()) {
            (Some(Outcome::Won), Phase::WindDown) => None,
            (None, Phase::Over) => Some(Outcome::Lost),
            (outcome, _) => outcome,
        }
    }

    pub fn input(&mut self, input: &Input, keymap: &Keymap) -> Vec<Event> {
        match input {
            Input::KeyDown(key) if !key.repeat => return self.key_down(key, keymap),
            Input::KeyUp(key) => self.keys.release(key.code),
            Input::FocusLost | Input::Hidden => self.is_paused = true,
            _ => {}
        }
        Vec::new()
    }

    fn key_down(&mut self, key: &Key, keymap: &Keymap) -> Vec<Event> {
        match keymap.command(key) {
            Some(Command::Own(Own::Steer(way))) => self.keys.steer(key.code, way),
            Some(Command::Own(Own::Throw)) if self.is_paused => self.is_paused = false,
            Some(Command::Own(Own::Throw)) => {
                self.keys.throwing = Some(key.code);
                return self.perform([false, true].map(Action::Throw));
            }
            Some(Command::Pause) => self.is_paused ^= true,
            Some(Command::Quit) => self.outcome = self.outcome.or(Some(Outcome::GivenUp)),
            _ => {}
        }
        Vec::new()
    }

    pub fn play_frame(&mut self) -> Vec<Event> {
        let release = self.keys.throwing.is_none().then_some(Action::Throw(false));
        let steering = Action::Keys(self.keys.take_directions());
        self.perform(release.into_iter().chain([steering, Action::Frame]))
    }

    fn perform(&mut self, actions: impl IntoIterator<Item = Action>) -> Vec<Event> {
        let events: Vec<_> = actions
            .into_iter()
            .flat_map(|it| self.game.apply(&it))
            .collect();
        if events.iter().any(|it| matches!(it, Event::GardenWon(_))) {
            self.outcome = Some(Outcome::Won);
        }
        events
    }
}
