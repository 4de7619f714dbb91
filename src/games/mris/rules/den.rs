//! The dens, which let the normal monsters out and then show the prize.

use super::Event;
use super::field::Field;
use super::monster::Kind;
use super::prize::Prize;
use super::walker::Walker;
use crate::games::mris::garden::Coord;

const CHANCE_OF_RELEASE: u32 = 8;
const RELEASE_FRAMES: u32 = 48;
const FLASH_FRAMES: u32 = 8;

/// What a den's cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DenPicture {
    Den,
    /// A normal monster facing right, in turn with the den while one is coming out.
    Monster,
    Prize(Prize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Den {
    pub coords: Vec<Coord>,
    waiting: usize,
    /// Where a monster is coming out, and for how many frames it has been.
    release: Option<(Coord, u32)>,
    pub shows_prize: bool,
}

impl Den {
    pub fn new(coords: Vec<Coord>, waiting: usize) -> Self {
        Self {
            coords,
            waiting,
            release: None,
            shows_prize: false,
        }
    }

    /// The monsters still inside, counting one that is coming out.
    pub fn waiting(&self) -> usize {
        self.waiting
    }
}

/// How many normal monsters garden `number` has.
pub(super) fn population(number: u32) -> usize {
    match number {
        0..=2 => 6,
        _ => 8 + 2 * (number as usize / 10).min(4),
    }
}

impl Field {
    /// The den cells that show something.
    pub fn dens(&self) -> impl Iterator<Item = (Coord, DenPicture)> {
        let den = &self.den;
        den.coords.iter().filter_map(move |&coord| {
            let picture = match den.release {
                Some((from, age)) if from == coord && age / FLASH_FRAMES % 2 == 1 => {
                    DenPicture::Monster
                }
                _ if den.waiting > 0 => DenPicture::Den,
                _ if den.shows_prize => DenPicture::Prize(Prize::of_garden(self.number)),
                _ => return None,
            };
            Some((coord, picture))
        })
    }

    pub(super) fn run_den(&mut self) {
        let release = self.den.release;
        self.den.release = match release {
            Some((coord, age)) if age + 1 < RELEASE_FRAMES => Some((coord, age + 1)),
            Some((coord, _)) => {
                self.add_monster(Kind::Normal, Walker::at(coord));
                self.den.waiting -= 1;
                self.den.shows_prize = self.den.waiting == 0;
                self.events.push(Event::MonsterReleased);
                None
            }
            None if self.den.waiting > 0 && self.roll(CHANCE_OF_RELEASE) => {
                self.rng.pick(&self.den.coords).map(|&coord| (coord, 0))
            }
            None => None,
        };
    }
}
