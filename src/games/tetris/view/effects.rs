//! When each effect is on show. All follow from the rules' recent events and count of ticks, so
//! they cannot change the rules' timing, and they stop in a pause and show in a replay.

use super::figures;
use crate::base::Rules;
use crate::games::tetris::rules::{Clear, DEADLY_ROW, Landing, SKYLINE, Tetris};

/// In ticks from the lock. Cleared rows flash, and then those above them fall.
pub const FLASH: u32 = 6;
pub const FALL: u32 = 5;
/// The trace of a drop, and the glint of the piece, fade in so many steps.
pub const FADE_STEPS: u32 = 4;
pub const FADE_STEP: u32 = 2;
const CALLOUT: u32 = 75;
/// A stack with no more free rows than this is in danger.
const SAFE_ROWS: i8 = 4;

/// The ticks since then, if fewer than `length`. Nothing moves once the game is over.
fn age(game: &Tetris, tick: u32, length: u32) -> Option<u32> {
    Some(game.ticks() - tick).filter(|&age| age < length && !game.is_over())
}

/// With its age.
pub fn recent_landing(game: &Tetris) -> Option<(&Landing, u32)> {
    let (tick, landing) = game.recent().landing.as_ref()?;
    let length = match landing.cleared.is_empty() {
        true => FADE_STEPS * FADE_STEP,
        false => FLASH + FALL,
    };
    Some((landing, age(game, *tick, length)?))
}

pub fn recent_clear(game: &Tetris) -> Option<Clear> {
    let (tick, clear) = game.recent().clear?;
    age(game, tick, CALLOUT).and(Some(clear))
}

pub fn is_level_new(game: &Tetris) -> bool {
    (game.recent().level_up).is_some_and(|tick| age(game, tick, CALLOUT).is_some())
}

pub fn is_nearly_full(game: &Tetris) -> bool {
    let first_row = match game.style().is_guideline() {
        true => SKYLINE,
        false => DEADLY_ROW + 1,
    };
    let top = game.field().blocks().next();
    top.is_some_and(|(cell, _)| cell.row - first_row <= SAFE_ROWS)
}

/// The number of the tick, counting the next as 1, on which an effect or the clock will next
/// change the picture.
pub fn ticks_to_frame(game: &Tetris) -> Option<u32> {
    let recent = game.recent();
    let landing = recent_landing(game).map(|(landing, age)| match landing.cleared.is_empty() {
        true => FADE_STEP - age % FADE_STEP,
        false => 1,
    });
    let callouts = [recent.clear.map(|it| it.0), recent.level_up];
    let callouts = callouts.map(|tick| Some(CALLOUT - age(game, tick?, CALLOUT)?));
    let clock = figures::clock_step(game.style()).map(|step| step - game.ticks() % step);
    [landing, clock].into_iter().chain(callouts).flatten().min()
}
