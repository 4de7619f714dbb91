//! Staged scenes, a file for each subject.

mod apples;
mod ball;
mod calls;
mod diamond;
mod endings;
mod fear;
mod gnome;
mod interludes;
mod letters;
mod monsters;
mod munchers;
mod planting;
mod pushing;
mod puzzles;
mod random_play;
mod scores;
mod steering;
mod trace;
mod versions;

use std::num::NonZeroU16;

use super::apple::plant;
use super::den::Den;
use super::gnome::Gnome;
use super::history::Record;
use super::monster::{Mode, Monster, State};
use super::*;
use crate::base::{Rng, Rules};
use crate::games::mris::garden::{Coord, Garden, default_gardens};
use Direction::{Down, Left, Right, Up};

/// The path under the gate, a den and a cherry in the top corners, and the gnome at (5, 12).
fn bare_garden() -> Garden {
    let mut rows = ["++++++++++++"; 13];
    rows[0] = "I+++CCCA+++@";
    rows[12] = "+++++M++++++";
    Garden::from_rows(0, &rows)
}

fn coord(column: usize, row: usize) -> Coord {
    Coord::new(column, row)
}

fn at(column: usize, row: usize) -> Position {
    coord(column, row).position()
}

/// A game in play in the bare garden. Its den is empty, and a monster that never moves, shut in
/// the top left corner, keeps the garden from being won.
struct Scene {
    game: Game,
    events: Vec<Event>,
}

impl Scene {
    fn new() -> Self {
        Self::in_garden(1, 0)
    }

    /// Scores count, whatever the garden.
    fn in_garden(number: u16, seed: u64) -> Self {
        let mut scene = Self::with_den(number, seed);
        scene.field.den = Den::new(vec![coord(0, 0)], 0);
        scene.field.difficulty = 0;
        scene.dummy(Kind::Normal, at(0, 0));
        scene
    }

    /// The den is full, and the monsters are left to themselves.
    fn with_den(number: u16, seed: u64) -> Self {
        let mut setup = Setup::new(vec![bare_garden()]).unwrap();
        setup.first_garden = NonZeroU16::new(number).unwrap();
        let mut game = Game::new(&setup, seed);
        game.phase = Phase::Play;
        game.field.score = score::Score::new(true);
        let events = Vec::new();
        Self { game, events }
    }

    /// On the first frame of play in a game of this garden.
    fn of(garden: Garden, seed: u64) -> Self {
        let mut game = Game::new(&Setup::new(vec![garden]).unwrap(), seed);
        game.phase = Phase::Play;
        let events = Vec::new();
        Self { game, events }
    }

    fn act(&mut self, action: Action) {
        self.events.extend(self.game.apply(&action));
    }

    fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.act(Action::Frame));
    }

    /// The number of frames until `done` holds.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        for frame in 1..5000 {
            self.run(1);
            if done(self) {
                return frame;
            }
        }
        panic!("it never happened");
    }

    #[track_caller]
    fn until_phase(&mut self, phase: Phase) -> u32 {
        self.until(|scene| scene.phase == phase)
    }

    /// What `look` sees after each of the next `N` frames.
    fn watch<T, const N: usize>(&mut self, look: impl Fn(&Self) -> T) -> [T; N] {
        std::array::from_fn(|_| {
            self.run(1);
            look(self)
        })
    }

    fn hold(&mut self, keys: &[Direction], frames: u32) {
        self.act(Action::Keys(keys.iter().copied().collect()));
        self.run(frames);
    }

    /// Presses and releases the throw key, and runs the frame that sees it.
    fn tap_throw(&mut self) {
        self.act(Action::Throw(true));
        self.act(Action::Throw(false));
        self.run(1);
    }

    fn tunnel(&mut self, mut from: Coord, way: Direction, links: usize) {
        for _ in 0..links {
            self.field.ground.link(from, way);
            from = from.neighbour(way).unwrap();
        }
    }

    fn place_gnome(&mut self, cell: Coord) {
        self.field.ground.open(cell);
        self.field.gnome = Gnome::at(cell);
    }

    fn gnome(&self) -> Position {
        self.field.gnome.position()
    }

    fn apple(&mut self, position: Position) {
        self.field.apples.push(Apple::at(position));
    }

    /// Adds a monster and gives its id.
    fn monster(&mut self, kind: Kind, position: Position, heading: Direction) -> u32 {
        let mut walker = Walker::at(Coord::nearest(position));
        walker.offset = position - walker.cell.position();
        walker.face(heading);
        if matches!(kind, Kind::Letter(_)) {
            self.field.extra.send_out();
        }
        let index = self.field.add_monster(kind, walker);
        self.field.monsters[index].id
    }

    /// A monster that stands still.
    fn dummy(&mut self, kind: Kind, position: Position) -> u32 {
        let id = self.monster(kind, position, Down);
        self.get_mut(id).pause = u32::MAX;
        id
    }

    fn find(&self, id: u32) -> Option<&Monster> {
        self.field.monsters.iter().find(|monster| monster.id == id)
    }

    fn get(&self, id: u32) -> &Monster {
        self.find(id).unwrap()
    }

    fn get_mut(&mut self, id: u32) -> &mut Monster {
        let mut monsters = self.field.monsters.iter_mut();
        monsters.find(|monster| monster.id == id).unwrap()
    }

    fn count(&self, kind: Kind) -> usize {
        let monsters = self.field.monsters.iter();
        monsters.filter(|monster| monster.kind == kind).count()
    }

    fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    /// Walks the gnome from (5, 12) on to a prize in the next cell.
    fn take_prize(&mut self) {
        self.field.den = Den::new(vec![coord(6, 12)], 0);
        self.field.den.shows_prize = true;
        self.hold(&[Right], 9);
        self.hold(&[], 0);
    }

    /// Shoots a standing monster next to the gnome. The hit is on the last frame that this runs.
    fn shoot(&mut self, kind: Kind) {
        let cell = self.field.gnome.walker.cell;
        self.tunnel(cell, Right, 2);
        self.dummy(kind, cell.position().moved(Right, 34));
        self.tap_throw();
    }

    /// Runs the one frame on which a monster catches the gnome.
    fn die(&mut self) {
        self.dummy(Kind::Drone, self.gnome());
        self.run(1);
    }

    /// Replaces the ground with the bare garden's, with cherries in these cells and no others.
    fn cherries(&mut self, coords: impl IntoIterator<Item = Coord>) {
        let mut rows = [[b'+'; 12]; 13];
        (rows[0][0], rows[12][5]) = (b'I', b'M');
        for coord in coords {
            rows[coord.row][coord.column] = b'@';
        }
        let rows = rows.each_ref().map(|row| str::from_utf8(row).unwrap());
        self.field.ground = Ground::of(&Garden::from_rows(0, &rows));
    }
}

impl std::ops::Deref for Scene {
    type Target = Game;
    fn deref(&self) -> &Game {
        &self.game
    }
}

impl std::ops::DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}

/// How many of 256 times something happens, judged from 1,024 seeds.
fn times_in_256(happens: impl Fn(u64) -> bool) -> usize {
    (0..1024).filter(|&seed| happens(seed)).count() / 4
}
