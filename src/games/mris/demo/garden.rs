//! A garden on show, in which the title letters find their way to the gate.

use std::num::NonZeroU16;
use std::time::Duration;

use crate::base::{Rng, Rules};
use crate::games::mris::art::{Figure, Step, Weight};
use crate::games::mris::garden::{Coord, Fill, GATE, Scheme};
use crate::games::mris::rules::{
    Ball, Direction, Distances, FIRST_CATCH, FRAME_PERIOD, FRAMES_PER_PICTURE, Field, Flight, Gait,
    Game, Letter, REVEAL_PERIOD, REVEAL_STEPS, Setup, Walker,
};
use crate::games::mris::view::{Header, Renderer, draw_field};
use crate::games::mris::words;
use crate::gfx::Scene;

const HOLD: u32 = 108;
const FRAMES_BETWEEN_THROWS: u32 = 32;
const CHANCE_OF_THROW: (usize, usize) = (4, 256);

struct TitleLetter {
    /// Its place in the title.
    index: usize,
    walker: Walker,
    weight: Weight,
}

pub struct GardenShow {
    field: Field,
    fill: Fill,
    scheme: Scheme,
    number: NonZeroU16,
    /// The player has picked this garden, and it did not just come up.
    is_chosen: bool,
    /// In the order in which they go to their places.
    letters: [TitleLetter; 4],
    /// How many letters are in their places.
    home: usize,
    /// The frame of the last throw.
    thrown: u32,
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
        let starts: Vec<_> = Coord::all()
            .filter(|&it| distances.from(it).is_some())
            .collect();
        let mut letters = [0, 1, 2, 3].map(|index| TitleLetter {
            index,
            walker: Walker::at(*rng.pick(&starts).unwrap_or(&place(index))),
            weight: if rng.chance(1, 2) {
                Weight::Bold
            } else {
                Weight::Faint
            },
        });
        rng.shuffle(&mut letters);
        Self {
            letters,
            field,
            fill: game.fill(),
            scheme: game.scheme(),
            number,
            is_chosen: false,
            home: 0,
            thrown: 0,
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
        for (turn, letter) in self.letters.iter_mut().enumerate().skip(called) {
            let (walker, place) = (&mut letter.walker, place(letter.index));
            let mut ways = walker.exits(ground).preferring(walker.onward());
            if turn == called {
                if walker.is_centred() && walker.cell == place {
                    self.home += 1;
                    continue;
                }
                ways = ways.preferring(Distances::to(ground, [place]).shortening(ground, walker));
            }
            if let Some(way) = ways.pick(rng) {
                walker.walk(ground, way, Gait::Normal);
            }
        }
    }

    fn move_ball(&mut self, rng: &mut Rng) {
        let Field {
            ball,
            gnome,
            ground,
            apples,
            frame,
            ..
        } = &mut self.field;
        let (times, out_of) = CHANCE_OF_THROW;
        match ball {
            Ball::Held
                if frame.is_multiple_of(FRAMES_BETWEEN_THROWS) && rng.chance(times, out_of) =>
            {
                *ball = Flight::launch(&gnome.walker, ground).map_or(Ball::Held, Ball::Flying);
                self.thrown = *frame;
            }
            Ball::Flying(flight) => {
                let is_whole = flight.fly(ground, apples, rng);
                let is_hit = |it: &&mut TitleLetter| {
                    it.weight == Weight::Faint && flight.touches(it.walker.position())
                };
                if !is_whole {
                    ball.burst(0);
                } else if *frame - self.thrown >= FIRST_CATCH && flight.touches(gnome.position()) {
                    *ball = Ball::Held;
                } else if let Some(letter) = self.letters.iter_mut().find(is_hit) {
                    letter.weight = Weight::Bold;
                    ball.burst(0);
                }
            }
            _ => _ = ball.recover(),
        }
    }

    pub fn prompt(&self, throw: &str) -> String {
        let message = match self.chosen().map(NonZeroU16::get) {
            None => words::PICK_GARDEN,
            Some(1) => words::PLAY_GARDEN,
            Some(_) => words::PRACTISE_GARDEN,
        };
        message.with("key", throw).text()
    }

    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene, score: u32) {
        let header = Header {
            score,
            garden: self.field.number,
            extra: &self.field.extra,
            step: Step::nth(self.field.frame / FRAMES_PER_PICTURE),
        };
        renderer.header(scene, &header);
        draw_field(
            renderer,
            scene,
            &self.field,
            self.fill,
            renderer.hedge_colours(self.scheme),
        );
        let letters = renderer.title_letters();
        renderer.title_outlines(scene, place(0).position().into());
        for letter in &self.letters {
            let figure = Figure::Title(letters[letter.index], letter.weight);
            renderer.figure(scene, figure, letter.walker.position());
        }
        renderer.cover_unrevealed(scene, self.revealed);
    }
}

/// Where a title letter belongs.
fn place(index: usize) -> Coord {
    Coord::new(GATE.start() + index, 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mris::garden::default_gardens;

    fn setup() -> Setup {
        Setup::new(default_gardens()).unwrap()
    }

    #[test]
    fn the_letters_all_get_home_and_turn_back_only_at_dead_ends() {
        let (setup, mut orders) = (setup(), Vec::new());
        for seed in 0..20 {
            let mut rng = Rng::new(seed);
            let mut show = GardenShow::any(&setup, &mut rng);
            let mut before = show.letters.each_ref().map(|it| it.walker);
            while !show.step(&mut rng) {
                assert!(show.field.frame < 5000, "seed {seed}");
                let after = show.letters.each_ref().map(|it| it.walker);
                for (before, after) in before.iter().zip(after) {
                    let has_turned_back = after.heading() == before.heading().opposite();
                    assert!(!has_turned_back || before.exits(&show.field.ground).len() == 1);
                }
                before = after;
            }
            for letter in &show.letters {
                assert_eq!(letter.walker.position(), place(letter.index).position());
            }
            orders.push(show.letters.map(|it| it.index));
        }
        assert!(orders.iter().any(|order| *order != orders[0]));
    }

    #[test]
    fn a_ball_makes_an_outline_letter_solid() {
        let mut rng = Rng::new(1);
        let mut show = GardenShow::new(NonZeroU16::MIN, &setup(), &mut rng);
        let mut gnome = show.field.gnome.walker;
        gnome.face(Direction::Up);
        let letter = &mut show.letters[0];
        letter.walker = Walker::at(gnome.cell.neighbour(Direction::Up).unwrap());
        letter.weight = Weight::Faint;
        show.field.ball = Ball::Flying(Flight::launch(&gnome, &show.field.ground).unwrap());
        show.move_ball(&mut rng);
        assert!(show.letters[0].weight == Weight::Bold);
    }
}
