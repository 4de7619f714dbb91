//! A whole game: its phases, lives and playing time.

use std::sync::Arc;
use std::time::Duration;

use super::controls::Controls;
use super::field::Field;
use super::geometry::{Directions, Position, STEP};
use super::history::{Ending, History, Record};
use super::interlude::Interlude;
use super::prize::Prize;
use super::score::FULL_SPEED;
use super::setup::Setup;
use super::{Action, Event, trace, v1};
use crate::base::{Rng, Rules};
use crate::games::mris::garden::{Fill, Scheme};

/// 27 frames a second.
pub const FRAME_PERIOD: Duration = Duration::from_micros(37_037);
/// 108 steps a second.
pub const REVEAL_PERIOD: Duration = Duration::from_micros(9_259);
pub const REVEAL_STEPS: u32 = 59;
const FIRST_LIVES: u32 = 3;
pub(super) const MIN_WIND_DOWN: u32 = 54;
/// A ball still flying this long into a wind-down bursts.
pub(super) const MAX_WIND_DOWN_FLIGHT: u32 = 28;
const FRAMES_PER_SPIN_STEP: u32 = 5;
const SPIN_STEPS: u32 = 16;
pub(super) const SPIN_FRAMES: u32 = 85;
const GARDENS_PER_HISTORY: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The garden shows inside [`revealed`].
    Reveal,
    Play,
    /// Play has stopped, and the apples and the ball come to rest.
    WindDown,
    /// The gnome shows [`spin_picture`].
    Spin,
    /// The hedge is blank, and the field does not show.
    Interlude(Interlude),
    Over,
}

/// The top left and bottom right corners of what shows on a step of the reveal.
pub fn revealed(step: u32) -> (Position, Position) {
    let middle = Position::new(217, 268);
    let grown = STEP * step.min(REVEAL_STEPS) as i32;
    let corner = Position::new(grown, grown);
    (middle - corner, middle + corner)
}

/// Which of the death spin's eight pictures shows on a step of it.
pub fn spin_picture(step: u32) -> usize {
    ((step / FRAMES_PER_SPIN_STEP).min(SPIN_STEPS - 1) % 8) as usize
}

/// A pause is no part of the rules: a paused game is one that is sent no frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Arc<Setup>,
    pub(super) field: Field,
    pub(super) controls: Controls,
    pub(super) phase: Phase,
    pub(super) step: u32,
    pub(super) lives: u32,
    quit: bool,
    history: History,
    time: Duration,
    garden_began: Duration,
    /// Present in a game that is played under version 1 of the rules.
    pub(super) v1: Option<v1::State>,
}

impl Game {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The direction keys that it was last told of.
    pub fn keys(&self) -> Directions {
        self.controls.keys
    }

    pub fn is_throw_held(&self) -> bool {
        self.controls.throw_held
    }

    pub fn is_given_up(&self) -> bool {
        self.quit
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many steps of this phase have passed.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// The time from one [`Action::Frame`] to the next in this phase.
    pub fn period(&self) -> Duration {
        match self.phase {
            Phase::Reveal => REVEAL_PERIOD,
            _ => FRAME_PERIOD,
        }
    }

    pub fn score(&self) -> u32 {
        self.field.score.points
    }

    /// The last [`Action::Ratio`], which scales the awards.
    pub fn ratio(&self) -> u32 {
        self.field.score.ratio
    }

    /// Counting the one in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn fill(&self) -> Fill {
        self.setup.garden(self.field.number).fill()
    }

    pub fn scheme(&self) -> Scheme {
        self.setup.scheme(self.field.number)
    }

    /// Up to 11 gardens, newest first.
    pub fn history(&self) -> &[Record] {
        self.history.records()
    }

    /// The frames of play so far, each as long as the frame ratio says that it was.
    pub fn playing_time(&self) -> Duration {
        self.time
    }

    /// A copy to try moves on. It is reseeded, so it does not reveal the game's random future.
    pub fn with_seed(&self, seed: u64) -> Self {
        let mut copy = self.clone();
        copy.field.rng = Rng::new(seed);
        copy
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.step = 0;
        let event = match phase {
            Phase::Reveal => Event::GardenBegins,
            Phase::Spin => Event::Spin,
            Phase::Interlude(interlude) => Event::Interlude(interlude),
            Phase::Over => Event::GameOver,
            Phase::Play | Phase::WindDown => return,
        };
        self.field.events.push(event);
    }

    fn frame(&mut self) {
        self.step = self.step.saturating_add(1);
        self.controls.begin_frame();
        match self.phase {
            Phase::Reveal => {
                if self.is_skipped_or_past(REVEAL_STEPS) {
                    self.enter(Phase::Play);
                }
            }
            Phase::Play => {
                self.run_clock();
                self.field.play(&mut self.controls);
                self.stop_play_if_due();
            }
            Phase::WindDown => self.wind_down(),
            Phase::Spin => {
                let ends_a_step = self.step.is_multiple_of(FRAMES_PER_SPIN_STEP);
                if ends_a_step && self.is_skipped_or_past(SPIN_FRAMES) {
                    self.lose_life();
                }
            }
            Phase::Interlude(interlude) => {
                if self.is_skipped_or_past(interlude.steps(self.history())) {
                    self.leave(interlude);
                }
            }
            Phase::Over => {}
        }
    }

    fn is_skipped_or_past(&mut self, steps: u32) -> bool {
        self.controls.take_throw() || self.step >= steps
    }

    pub(super) fn run_clock(&mut self) {
        let took = self.period() * self.field.score.ratio / FULL_SPEED;
        self.time = self.time.saturating_add(took);
    }

    pub(super) fn stop_play_if_due(&mut self) {
        if self.field.in_play {
            return;
        }
        if let Some(ending) = self.field.ending().filter(|_| self.field.gnome.is_alive()) {
            self.field.events.push(Event::GardenWon(ending));
        }
        self.enter(Phase::WindDown);
    }

    /// A press of the throw key stays pending until all has settled.
    fn wind_down(&mut self) {
        let is_settled = self.field.wind_down();
        let is_hurried = self.controls.is_throw_pending();
        if is_settled && (is_hurried || self.step >= MIN_WIND_DOWN) {
            // After a death the same press goes on to skip the spin.
            if self.field.gnome.is_alive() {
                self.controls.take_throw();
            }
            return self.end_wind_down();
        }
        if is_hurried || self.step >= MAX_WIND_DOWN_FLIGHT {
            self.field.burst_ball();
        }
        self.field.ball.hurry();
    }

    pub(super) fn end_wind_down(&mut self) {
        match self.field.ending() {
            Some(ending) if self.field.gnome.is_alive() => self.celebrate(ending),
            _ => self.enter(Phase::Spin),
        }
    }

    pub(super) fn lose_life(&mut self) {
        self.lives = if self.quit { 0 } else { self.lives - 1 };
        if self.lives > 0 {
            self.field.enter_next_life();
            return self.enter(Phase::Play);
        }
        match self.field.ending() {
            Some(ending @ (Ending::Diamond | Ending::Extra)) if !self.quit => {
                self.celebrate(ending)
            }
            _ => self.enter(Phase::Over),
        }
    }

    fn celebrate(&mut self, ending: Ending) {
        let garden = self.field.number;
        self.history.add(Record {
            garden,
            ending,
            prize: self.field.prize_taken.then(|| Prize::of_garden(garden)),
            seconds: u32::try_from((self.time - self.garden_began).as_secs()).unwrap_or(u32::MAX),
        });
        match ending {
            Ending::Diamond => self.enter(Phase::Interlude(Interlude::Diamond)),
            Ending::Extra => self.enter(Phase::Interlude(Interlude::ExtraLife)),
            Ending::Monsters | Ending::Cherries => self.close_garden(),
        }
    }

    pub(super) fn leave(&mut self, interlude: Interlude) {
        match interlude {
            Interlude::Diamond if self.lives > 0 => self.close_garden(),
            Interlude::Diamond if self.field.extra.is_complete() => {
                self.enter(Phase::Interlude(Interlude::ExtraLife));
            }
            Interlude::Diamond => self.enter(Phase::Over),
            Interlude::ExtraLife => {
                self.lives += 1;
                self.field.extra.clear_letters();
                self.field.events.push(Event::ExtraLife);
                self.close_garden();
            }
            Interlude::History => self.open_next_garden(),
        }
    }

    fn close_garden(&mut self) {
        if self.field.number.is_multiple_of(GARDENS_PER_HISTORY) {
            self.enter(Phase::Interlude(Interlude::History));
        } else {
            self.open_next_garden();
        }
    }

    fn open_next_garden(&mut self) {
        let garden = self.setup.garden(self.field.number + 1);
        (self.field).enter_next_garden(garden, self.setup.random_apples);
        self.garden_began = self.time;
        self.enter(Phase::Reveal);
    }

    fn give_up(&mut self) {
        self.quit = true;
        self.field.in_play = false;
        match self.phase {
            Phase::Reveal | Phase::Play | Phase::WindDown => self.enter(Phase::Spin),
            Phase::Interlude(_) => self.enter(Phase::Over),
            Phase::Spin | Phase::Over => {}
        }
    }
}

impl Rules for Game {
    const GAME: &'static str = "xmris";
    const VERSION: u32 = 2;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let number = u32::from(setup.first_garden.get());
        let garden = setup.garden(number);
        Self {
            setup: Arc::new(setup.clone()),
            field: Field::new(garden, number, setup.random_apples, Rng::new(seed)),
            controls: Controls::default(),
            phase: Phase::Reveal,
            step: 0,
            lives: FIRST_LIVES,
            quit: false,
            history: History::default(),
            time: Duration::ZERO,
            garden_began: Duration::ZERO,
            v1: None,
        }
    }

    fn at_version(version: u32, setup: &Setup, seed: u64) -> Option<Self> {
        let v1 = match version {
            1 => Some(v1::State::default()),
            Self::VERSION => None,
            _ => return None,
        };
        let game = Self::new(setup, seed);
        Some(Self { v1, ..game })
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        match *action {
            Action::Frame if self.phase == Phase::Over => {}
            Action::Frame if self.v1.is_some() => v1::frame(self),
            Action::Frame => self.frame(),
            Action::Keys(keys) => self.controls.keys = keys,
            Action::Throw(held) => self.controls.set_throw(held),
            Action::Ratio(ratio) => self.field.score.ratio = ratio.max(FULL_SPEED),
            Action::Quit => self.give_up(),
        }
        std::mem::take(&mut self.field.events)
    }

    fn is_move(&self, action: &Action) -> bool {
        match *action {
            Action::Keys(keys) => keys != Directions::NONE,
            Action::Throw(held) => held,
            Action::Frame | Action::Ratio(_) | Action::Quit => false,
        }
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// The frames of play, and those of the wind-down, in which the apples and the ball still move.
    fn is_traced(&self, action: &Action) -> bool {
        *action == Action::Frame && matches!(self.phase, Phase::Play | Phase::WindDown)
    }

    fn trace(&self, _: &Action) -> String {
        trace::line(&self.field)
    }

    fn outcome(&self) -> String {
        let seconds = self.time.as_secs();
        let state = match (self.phase, self.lives) {
            (Phase::Over, _) => "game over".to_owned(),
            (_, 1) => "1 life left".to_owned(),
            (_, lives) => format!("{lives} lives left"),
        };
        format!(
            "score {}, garden {}, {}'{:02}\", {state}",
            self.score(),
            self.field.number,
            seconds / 60,
            seconds % 60,
        )
    }
}
