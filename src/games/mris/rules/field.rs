//! Everything that a frame of play touches, and the order in which it does so.

use super::Event;
use super::apple::{self, Apple, Stage};
use super::ball::{Ball, Danger, Fragments};
use super::controls::Controls;
use super::den::{self, Den};
use super::diamond::{Diamond, DiamondState};
use super::extra::Extra;
use super::geometry::Directions;
use super::gnome::{Gnome, Pose};
use super::ground::Ground;
use super::history::Ending;
use super::monster::{Monster, State};
use super::paths::Distances;
use super::prize::Freeze;
use super::score::{PopUp, Score};
use super::walker::Gait;
use crate::base::Rng;
use crate::games::mris::garden::{Coord, Garden};

/// One garden in play. The public fields are what there is to see, from back to front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub ground: Ground,
    pub diamond: Option<Diamond>,
    pub apples: Vec<Apple>,
    /// The letter monster if it is out, the drones newest first, and then the rest oldest first.
    pub monsters: Vec<Monster>,
    pub gnome: Gnome,
    pub ball: Ball,
    pub pop_ups: Vec<PopUp>,
    pub extra: Extra,
    /// The garden's number, from 1.
    pub number: u32,
    /// Frames of play and wind-down in this garden, for things that only animate.
    pub frame: u32,

    pub(super) den: Den,
    pub(super) start: Coord,
    pub(super) in_play: bool,
    pub(super) difficulty: u32,
    pub(super) prize_taken: bool,
    pub(super) freeze: Option<Freeze>,
    /// The gait that monsters take up at their next cell centre.
    pub(super) gait: Gait,
    /// The kills of this life that lengthen the ball's wait.
    pub(super) kills: usize,
    pub(super) monsters_born: u32,

    /// Distances to the gnome, and the cell and number of links that they were worked out for.
    pub(super) paths: Distances,
    paths_basis: (Coord, u32),
    pub(super) danger: Danger,
    /// Whether the ball left or regained the gnome's hand on the last frame.
    pub(super) ball_changed_hands: bool,
    /// This frame's shoves: an apple's index and a monster's id.
    pub(super) shoves: Vec<(usize, u32)>,

    // With `extra`, these pass from one garden to the next.
    pub(super) score: Score,
    pub(super) diamond_state: DiamondState,
    pub(super) rng: Rng,
    pub(super) events: Vec<Event>,
}

impl Field {
    /// The first garden of a game.
    pub(super) fn new(garden: &Garden, number: u32, random_apples: bool, mut rng: Rng) -> Self {
        let ground = Ground::of(garden);
        let start = garden.player();
        Self {
            diamond: None,
            apples: apple::plant(garden, random_apples, &mut rng),
            monsters: Vec::new(),
            gnome: Gnome::at(start),
            ball: Ball::Held,
            pop_ups: Vec::new(),
            extra: Extra::default(),
            number,
            frame: 0,
            den: Den::new(garden.dens().collect(), den::population(number)),
            start,
            in_play: true,
            difficulty: number + 2,
            prize_taken: false,
            freeze: None,
            gait: Gait::Normal,
            kills: 0,
            monsters_born: 0,
            paths: Distances::to(&ground, [start]),
            paths_basis: (start, ground.links_made()),
            danger: Danger::none(),
            ball_changed_hands: false,
            shoves: Vec::new(),
            score: Score::new(number == 1),
            diamond_state: DiamondState::NotFound,
            rng,
            events: Vec::new(),
            ground,
        }
    }

    pub(super) fn enter_next_garden(&mut self, garden: &Garden, random_apples: bool) {
        self.reset_for_new_life();
        *self = Self {
            extra: self.extra.clone(),
            score: self.score.clone(),
            diamond_state: self.diamond_state,
            events: std::mem::take(&mut self.events),
            ..Self::new(garden, self.number + 1, random_apples, self.rng.clone())
        };
    }

    /// Starts again after a death, keeping tunnels, cherries and apples.
    pub(super) fn enter_next_life(&mut self) {
        self.reset_for_new_life();
        self.den = Den::new(self.den.coords.clone(), self.den_monsters_left());
        self.monsters.clear();
        self.gnome = Gnome::at(self.start);
        self.ball = Ball::Held;
        self.diamond = None;
        self.freeze = None;
        self.gait = Gait::Normal;
        self.kills = 0;
        self.in_play = true;
    }

    fn reset_for_new_life(&mut self) {
        self.extra.go_home();
        if self.diamond_state != DiamondState::NotFound {
            self.diamond_state = DiamondState::Spent;
        }
    }

    /// The pieces of a burst ball, while they show.
    pub fn fragments(&self) -> Option<Fragments> {
        self.ball.fragments(self.gnome.position())
    }

    /// The normals and munchers still to be dealt with, in the den or out of it.
    pub fn den_monsters_left(&self) -> usize {
        self.den.waiting() + self.den_monsters_out()
    }

    /// True `times` times in 256.
    pub(super) fn roll(&mut self, times: u32) -> bool {
        self.rng.chance(times as usize, 256)
    }

    pub(super) fn play(&mut self, controls: &mut Controls) {
        let was_held = self.ball.is_held();
        self.begin_frame();
        self.move_gnome(controls.keys.and(Directions::ALL));
        self.find_paths();
        self.move_monsters();
        self.throw_or_move_ball(controls);
        self.move_diamond();
        self.move_apples();
        self.remove_the_gone();
        self.end_play_frame(was_held);
    }

    /// A frame in which only the apples and the ball act. Says whether all has settled.
    pub(super) fn wind_down(&mut self) -> bool {
        self.begin_frame();
        self.remove_shot_monsters();
        self.move_ball();
        self.move_diamond();
        self.move_apples();
        // Checked before the removal, so an apple that has gone in this frame is not at rest.
        let apples_rest = self.apples.iter().all(|it| it.stage == Stage::Resting);
        self.remove_the_gone();
        self.run_extra_timers();
        apples_rest && self.pop_ups.is_empty() && self.ball.is_held()
    }

    pub(super) fn begin_frame(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        self.age_pop_ups();
        if self.gnome.pose == Pose::Cheering {
            self.gnome.animate();
        }
    }

    pub(super) fn remove_the_gone(&mut self) {
        self.shoves.clear();
        self.apples.retain(|apple| apple.stage != Stage::Gone);
        self.monsters.retain(|monster| monster.state != State::Gone);
    }

    /// The den or the thaw, the gnome's collisions, the end of the garden, and the EXTRA box.
    pub(super) fn end_play_frame(&mut self, ball_was_held: bool) {
        match self.freeze {
            Some(freeze) => self.thaw_if_due(freeze),
            None => self.run_den(),
        }
        if self.gnome.is_alive() {
            self.touch_diamond();
        }
        self.catch_gnome();
        self.in_play = self.gnome.is_alive() && self.ending().is_none();
        if !self.in_play && self.gnome.is_alive() {
            self.gnome.pose = Pose::Cheering;
        }
        self.run_extra_timers();
        self.ball_changed_hands = ball_was_held != self.ball.is_held();
    }

    pub(super) fn find_paths(&mut self) {
        let basis = (self.gnome.walker.cell, self.ground.links_made());
        if self.paths_basis != basis {
            self.paths_basis = basis;
            self.paths = Distances::to(&self.ground, [basis.0]);
        }
    }

    /// How the garden has been won, if it has.
    pub(super) fn ending(&self) -> Option<Ending> {
        if self.diamond_state == DiamondState::Paid {
            Some(Ending::Diamond)
        } else if self.extra.is_complete() {
            Some(Ending::Extra)
        } else if self.den_monsters_left() == 0 {
            Some(Ending::Monsters)
        } else {
            (self.ground.cherries_left() == 0).then_some(Ending::Cherries)
        }
    }
}
