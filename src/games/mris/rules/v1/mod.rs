//! Version 1 of the rules, under which its recordings and saved games are still played.
//!
//! It has its own order of a frame, and its own form of each procedure that version 2 changed. For
//! the rest it calls the current rules, on the same [`Game`]. Nothing here may change in effect.

mod apple;
mod ball;
mod eater;
mod gnome;
mod normal;
mod pushing;
mod walker;

use super::controls::Controls;
use super::diamond::DiamondState;
use super::field::Field;
use super::game::{Game, MAX_WIND_DOWN_FLIGHT, MIN_WIND_DOWN, Phase, REVEAL_STEPS, SPIN_FRAMES};
use super::interlude::Interlude;
use super::monster::Kind;

const POP_UP_FRAMES: u32 = 54;

/// What only version 1 needs to remember.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct State {
    steering: gnome::Steering,
    /// A press of the throw key that found no room. It is tried for as long as the key is held.
    throw_waiting: bool,
    /// For each apple, in their order.
    falls: Vec<apple::Fall>,
}

pub(super) fn frame(game: &mut Game) {
    let mut state = game.v1.take().unwrap_or_default();
    game.step = game.step.saturating_add(1);
    // The clock runs in every phase.
    game.run_clock();
    if game.phase == Phase::Play {
        state.play(&mut game.field, &mut game.controls);
        game.stop_play_if_due();
    } else {
        state.steering = gnome::Steering::default();
        state.throw_waiting = false;
        state.frame_between_play(game);
    }
    game.v1 = Some(state);
}

impl State {
    fn play(&mut self, field: &mut Field, controls: &mut Controls) {
        let was_held = field.ball.is_held();
        begin_frame(field);
        self.steering.move_gnome(field, controls.keys);
        let throws = controls.take_press() || self.throw_waiting && controls.throw_held;
        self.throw_waiting = throws && was_held && !ball::throw(field) && controls.throw_held;
        field.find_paths();
        eater::remove_shot_monsters(field);
        field.give_turns(move_monster);
        self.move_things(field);
        field.end_play_frame(was_held);
    }

    /// Says whether every apple has stayed at rest where it was.
    fn move_things(&mut self, field: &mut Field) -> bool {
        ball::move_ball(field);
        apple::update_cells(field);
        field.move_diamond();
        apple::move_apples(field, &mut self.falls)
    }

    /// A press of the throw key counts only in the frame that sees it.
    fn frame_between_play(&mut self, game: &mut Game) {
        let skip = game.controls.take_press();
        let step = game.step;
        let is_done = |steps| skip || step >= steps;
        match game.phase {
            Phase::Reveal if is_done(REVEAL_STEPS) => game.enter(Phase::Play),
            Phase::WindDown => {
                let is_settled = self.wind_down(&mut game.field, is_done(MAX_WIND_DOWN_FLIGHT));
                if is_settled && is_done(MIN_WIND_DOWN) {
                    game.end_wind_down();
                }
            }
            Phase::Spin if is_done(SPIN_FRAMES) => game.lose_life(),
            Phase::Interlude(interlude) if is_done(steps_of(interlude)) => game.leave(interlude),
            _ => {}
        }
    }

    /// Says whether all has settled.
    fn wind_down(&mut self, field: &mut Field, bursts_ball: bool) -> bool {
        begin_frame(field);
        eater::remove_shot_monsters(field);
        let apples_are_still = self.move_things(field);
        field.ball.hurry();
        if bursts_ball {
            field.burst_ball();
        }
        apples_are_still
            && field.pop_ups.is_empty()
            && field.ball.is_held()
            && field.diamond_state != DiamondState::Touched
    }
}

fn begin_frame(field: &mut Field) {
    field.begin_frame();
    field.pop_ups.retain(|pop_up| pop_up.age < POP_UP_FRAMES);
    // No call for the letter monster outlives the frame of its points.
    field.take_call();
}

fn move_monster(field: &mut Field, index: usize) {
    match field.monsters[index].kind {
        _ if field.monsters[index].is_eating() => eater::chew(field, index),
        Kind::Normal => normal::move_normal(field, index),
        Kind::Muncher => normal::move_muncher(field, index),
        Kind::Letter(letter) => eater::move_letter_monster(field, index, letter),
        Kind::Drone => eater::move_drone(field, index),
    }
}

fn steps_of(interlude: Interlude) -> u32 {
    match interlude {
        Interlude::Diamond => interlude.steps(&[]),
        Interlude::ExtraLife => 147,
        Interlude::History => 216,
    }
}
