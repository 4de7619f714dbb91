//! The title, which the gnome digs out of a blank hedge word by word.

use std::time::Duration;

use super::trail::Trail;
use crate::games::mris::garden::{Fill, Scheme};
use crate::games::mris::rules::{
    BURST_FRAMES, Fragments, GATHER_FRAMES, Position, REVEAL_PERIOD, REVEAL_STEPS, SIZE,
};
use crate::games::mris::view::layout::WINDOW;
use crate::games::mris::view::{Stage, gnome_walking};
use crate::gfx::Scene;

/// 54 steps a second.
const PERIOD: Duration = Duration::from_micros(18_518);
const HOLD: u32 = 216;
const WORD_TOPS: [i32; 3] = [64, 208, 352];
const LETTER_GAP: i32 = 16;

/// The corners of a letter's stroke, for a pen as large as the gnome.
fn stroke(letter: char) -> &'static [(i32, i32)] {
    match letter {
        'A' => &[
            (0, 88),
            (0, 0),
            (48, 0),
            (48, 44),
            (0, 44),
            (48, 44),
            (48, 88),
        ],
        'E' => &[
            (48, 88),
            (0, 88),
            (0, 44),
            (32, 44),
            (0, 44),
            (0, 0),
            (48, 0),
        ],
        'G' => &[(56, 0), (0, 0), (0, 88), (56, 88), (56, 44), (44, 44)],
        'H' => &[(0, 88), (0, 0), (0, 44), (56, 44), (56, 0), (56, 88)],
        'M' => &[
            (0, 88),
            (0, 0),
            (44, 0),
            (44, 60),
            (44, 0),
            (88, 0),
            (88, 88),
        ],
        'R' => &[
            (0, 88),
            (0, 0),
            (60, 0),
            (60, 44),
            (0, 44),
            (44, 44),
            (44, 88),
            (64, 88),
        ],
        'S' => &[(0, 88), (56, 88), (56, 44), (0, 44), (0, 0), (56, 0)],
        'T' => &[(0, 0), (72, 0), (36, 0), (36, 88)],
        _ => &[(0, 88), (0, 0)],
    }
}

fn width(letter: char) -> i32 {
    SIZE + stroke(letter).iter().map(|&(x, _)| x).max().unwrap_or(0)
}

/// The word, centred.
fn trail(word: &str, top: i32) -> Trail {
    let span: i32 = word.chars().map(|letter| width(letter) + LETTER_GAP).sum();
    let mut left = (WINDOW.width - span + LETTER_GAP) / 2;
    let mut trail = None;
    for letter in word.chars() {
        for (index, &(x, y)) in stroke(letter).iter().enumerate() {
            let corner = Position::new(left + x, top + y);
            match trail.get_or_insert_with(|| Trail::from(corner)) {
                trail if index == 0 => trail.climb_to(corner),
                trail => trail.dig_to(corner),
            }
        }
        left += width(letter) + LETTER_GAP;
    }
    trail.unwrap_or_else(|| Trail::from(Position::new(left, top)))
}

/// The ball gathers into the gnome, he digs, and he bursts.
fn duration(word: &Trail) -> u32 {
    GATHER_FRAMES + word.steps() + BURST_FRAMES
}

pub struct Title {
    words: [Trail; 3],
    step: u32,
}

impl Title {
    pub fn new(stage: &Stage) -> Self {
        let name = stage.art.variant().gender.name().to_uppercase();
        let words = [&name, "THE", "GAME"];
        Self {
            words: std::array::from_fn(|line| trail(words[line], WORD_TOPS[line])),
            step: 0,
        }
    }

    pub fn period(&self) -> Duration {
        if self.step < REVEAL_STEPS {
            REVEAL_PERIOD
        } else {
            PERIOD
        }
    }

    /// Says whether the screen is over.
    pub fn step(&mut self) -> bool {
        self.step += 1;
        self.step >= REVEAL_STEPS + self.words.iter().map(duration).sum::<u32>() + HOLD
    }

    pub fn draw(&self, stage: &Stage, scene: &mut Scene) {
        let mut dug = Vec::new();
        let mut elapsed = self.step.checked_sub(REVEAL_STEPS);
        for word in &self.words {
            let Some(step) = elapsed else { break };
            if let Some(walked) = step.checked_sub(GATHER_FRAMES) {
                dug.extend(word.dug(walked));
            }
            draw_digger(stage, scene, word, step);
            elapsed = step.checked_sub(duration(word));
        }
        stage.hedge(scene, Fill::Brick, stage.hedge_colours(Scheme::Green), dug);
        stage.veil(scene, self.step);
    }
}

fn draw_digger(stage: &Stage, scene: &mut Scene, word: &Trail, step: u32) {
    let walked = step.saturating_sub(GATHER_FRAMES);
    let (position, facing) = word.gnome(walked);
    let spread = match walked.checked_sub(word.steps()) {
        _ if step < GATHER_FRAMES => GATHER_FRAMES - step,
        None => return stage.figure(scene, gnome_walking(facing, walked), position),
        Some(burst) if burst < BURST_FRAMES => burst + 1,
        Some(_) => return,
    };
    let centre = position.centre();
    stage.fragments(scene, Fragments { centre, spread });
}
