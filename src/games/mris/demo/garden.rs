//! A garden on show, in which the title letters find their way to the gate.

use std::num::NonZeroU16;
use std::time::Duration;

use crate::base::{Rng, Rules};
use crate::games::mris::art::{Figure, Step, Weight};
use crate::games::mris::garden::{Coord, Fill, Scheme};
use crate::games::mris::rules::{
    Ball, Direction, Distances, FRAME_PERIOD, FRAMES_PER_PICTURE, Field, Flight, Gait, Game,
    Letter, REVEAL_PERIOD, REVEAL_STEPS, Setup, Walker,
};
use crate::games::mris::view::{Header, Stage, draw_field};
use crate::gfx::Scene;

const FIRST_GATE_COLUMN: usize = 4;
/// The letters start no more links than this from the gate, so that no garden's show drags.
const FARTHEST_START: u8 = 14;
const ROAMING: u32 = 108;
const HOLD: u32 = 108;
const FRAMES_PER_THROW: usize = 1024;
const CHANCE_OF_BURST: (usize, usize) = (1, 128);

pub struct GardenShow {
    field: Field,
    fill: Fill,
    scheme: Scheme,
    number: NonZeroU16,
    /// The player has picked this garden, and it did not just come up.
    is_chosen: bool,
    letters: [Walker; 4],
    /// How many letters are in their places.
    home: usize,
    revealed: u32,
    held: u32,
}

impl GardenShow {
    pub fn any(setup: &Setup, rng: &mut Rng) -> Self {
        let number = NonZeroU16::MIN.saturating_add(rng.below(setup.gardens().len()) as u16);
        Self::new(number, setup, rng)
    }

    /// Right and left go by ones, up and down by tens, wrapping within the gardens loaded.
    pub fn neighbour(&self, way: Direction, setup: &Setup, rng: &mut Rng) -> Self {
        let change = match way {
            Direction::Up => 10,
            Direction::Down => -10,
            Direction::Left => -1,
            Direction::Right => 1,
        };
        let index = i32::from(self.number.get()) - 1 + change;
        let index = index.rem_euclid(setup.gardens().len() as i32);
        Self {
            is_chosen: true,
            revealed: REVEAL_STEPS,
            ..Self::new(NonZeroU16::MIN.saturating_add(index as u16), setup, rng)
        }
    }

    fn new(number: NonZeroU16, setup: &Setup, rng: &mut Rng) -> Self {
        let mut setup = setup.clone();
        setup.first_garden = number;
        let game = Game::new(&setup, rng.next_u64());
        let mut field = game.field().clone();
        for letter in Letter::ALL.into_iter().filter(|_| rng.chance(1, 2)) {
            field.extra.win(letter);
        }
        let distances = Distances::to(&field.ground, [place(0)]);
        let near = |&site: &Coord| {
            distances
                .from(site)
                .is_some_and(|links| links <= FARTHEST_START)
        };
        let starts: Vec<_> = Coord::all().filter(near).collect();
        Self {
            letters: [0, 1, 2, 3]
                .map(|index| Walker::at(*rng.pick(&starts).unwrap_or(&place(index)))),
            field,
            fill: game.fill(),
            scheme: game.scheme(),
            number,
            is_chosen: false,
            home: 0,
            revealed: 0,
            held: 0,
        }
    }

    pub fn chosen(&self) -> Option<NonZeroU16> {
        self.is_chosen.then_some(self.number)
    }

    pub fn period(&self) -> Duration {
        if self.revealed < REVEAL_STEPS {
            REVEAL_PERIOD
        } else {
            FRAME_PERIOD
        }
    }

    /// Says whether the screen is over.
    pub fn step(&mut self, rng: &mut Rng) -> bool {
        if self.revealed < REVEAL_STEPS {
            self.revealed += 1;
            return false;
        }
        self.field.frame += 1;
        self.field.extra.shuttle();
        self.move_letters(rng);
        self.move_ball(rng);
        self.held += u32::from(self.home == self.letters.len());
        self.held >= HOLD
    }

    fn move_letters(&mut self, rng: &mut Rng) {
        let (ground, called) = (&self.field.ground, self.home);
        for (index, letter) in self.letters.iter_mut().enumerate().skip(called) {
            let is_due = index == called && self.field.frame > ROAMING;
            if is_due && letter.is_centred() && letter.cell == place(index) {
                self.home += 1;
                continue;
            }
            let liked = if is_due {
                Distances::to(ground, [place(index)]).shortening(ground, letter)
            } else {
                letter.onward()
            };
            if let Some(way) = letter.exits(ground).preferring(liked).pick(rng) {
                letter.walk(ground, way, Gait::Normal);
            }
        }
    }

    fn move_ball(&mut self, rng: &mut Rng) {
        let Field {
            ball,
            gnome,
            ground,
            apples,
            ..
        } = &mut self.field;
        match ball {
            Ball::Held if rng.chance(1, FRAMES_PER_THROW) => {
                *ball = Flight::launch(&gnome.walker, ground).map_or(Ball::Held, Ball::Flying);
            }
            Ball::Flying(flight) => {
                let (times, out_of) = CHANCE_OF_BURST;
                if !flight.fly(ground, apples, rng) || rng.chance(times, out_of) {
                    ball.burst(0);
                }
            }
            _ => _ = ball.recover(),
        }
    }

    pub fn prompt(&self, throw: &str) -> String {
        match self.chosen().map(NonZeroU16::get) {
            None => format!("{throw} to play, or steer to pick a garden"),
            Some(1) => format!("{throw} to play"),
            Some(_) => format!("{throw} to practise here, for no score"),
        }
    }

    pub fn draw(&self, stage: &Stage, scene: &mut Scene, score: u32) {
        let header = Header {
            score,
            garden: self.field.number,
            extra: &self.field.extra,
            step: Step::nth(self.field.frame / FRAMES_PER_PICTURE),
        };
        stage.header(scene, &header);
        draw_field(
            stage,
            scene,
            &self.field,
            self.fill,
            stage.hedge_colours(self.scheme),
        );
        let letters = stage.title_letters();
        stage.title_outlines(scene, place(0).position().into());
        for (letter, walker) in letters.into_iter().zip(&self.letters) {
            stage.figure(
                scene,
                Figure::Title(letter, Weight::Bold),
                walker.position(),
            );
        }
        stage.cover_unrevealed(scene, self.revealed);
    }
}

/// Where a title letter belongs.
fn place(index: usize) -> Coord {
    Coord::new(FIRST_GATE_COLUMN + index, 0)
}
