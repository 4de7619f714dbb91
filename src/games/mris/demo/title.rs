//! The title, which the gnome digs word by word along a trail of cherries, above the cast.

use std::time::Duration;

use super::Notes;
use super::trail::Trail;
use crate::games::mris::art::{AppleLook, Breed, Figure, Stance, Step, Weight};
use crate::games::mris::garden::{Fill, Scheme};
use crate::games::mris::rules::{
    BURST_FRAMES, Facing, Fragments, GAP, GATHER_FRAMES, Letter, Position, REVEAL_PERIOD,
    REVEAL_STEPS, SIZE,
};
use crate::games::mris::view::layout::{BOX, EXTRA_BOX, WINDOW};
use crate::games::mris::view::{Renderer, gnome_walking, guest_note};
use crate::games::mris::words;
use crate::gfx::{Point, Rect, Scene};

/// 54 steps a second.
const PERIOD: Duration = Duration::from_micros(18_518);
const HOLD: u32 = 216;
const WORD_TOPS: [i32; 3] = [48, 176, 304];
const LETTER_GAP: i32 = 16;
/// Open at both sides.
const CAST_PANEL: Rect = Rect::new(-2 * GAP, 432, WINDOW.width + 4 * GAP, 60);
/// On either side of the short middle word.
const APPLES: [Point; 2] = [Point::new(17, 216), Point::new(385, 216)];
const STEPS_PER_PICTURE: u32 = 16;

/// The corners of a letter's stroke, for a pen as large as the gnome.
fn stroke(letter: char) -> &'static [(i32, i32)] {
    match letter {
        'A' => &[
            (0, 80),
            (0, 0),
            (48, 0),
            (48, 40),
            (0, 40),
            (48, 40),
            (48, 80),
        ],
        'E' => &[
            (48, 80),
            (0, 80),
            (0, 40),
            (32, 40),
            (0, 40),
            (0, 0),
            (48, 0),
        ],
        'G' => &[(56, 0), (0, 0), (0, 80), (56, 80), (56, 40), (44, 40)],
        'H' => &[(0, 80), (0, 0), (0, 40), (56, 40), (56, 0), (56, 80)],
        'M' => &[
            (0, 80),
            (0, 0),
            (44, 0),
            (44, 40),
            (44, 0),
            (88, 0),
            (88, 80),
        ],
        'R' => &[
            (0, 80),
            (0, 0),
            (60, 0),
            (60, 40),
            (0, 40),
            (44, 40),
            (44, 80),
            (64, 80),
        ],
        'S' => &[(0, 80), (56, 80), (56, 40), (0, 40), (0, 0), (56, 0)],
        'T' => &[(0, 0), (72, 0), (36, 0), (36, 80)],
        _ => &[(0, 80), (0, 0)],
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

struct Word {
    trail: Trail,
    cherries: Vec<Rect>,
}

impl Word {
    fn new(text: &str, top: i32) -> Self {
        let trail = trail(text, top);
        let tunnels = || trail.dug(trail.steps());
        let ends = |it: Rect| {
            [
                it.corner(),
                Point::new(it.right() - SIZE, it.bottom() - SIZE),
            ]
            .map(|at| BOX.at(at))
        };
        let mut cherries: Vec<Rect> = Vec::new();
        // The ends come first, as they give a letter its shape.
        for place in tunnels()
            .flat_map(ends)
            .chain(tunnels().map(|it| it.centred(BOX)))
        {
            if cherries.iter().all(|it| it.intersection(place).is_none()) {
                cherries.push(place);
            }
        }
        Self { trail, cherries }
    }

    /// The ball gathers into the gnome, he digs, and he bursts.
    fn duration(&self) -> u32 {
        GATHER_FRAMES + self.trail.steps() + BURST_FRAMES
    }
}

pub struct Title {
    words: [Word; 3],
    step: u32,
}

impl Title {
    pub fn new(renderer: &Renderer) -> Self {
        let name = renderer.art.variant().gender.name().to_uppercase();
        let words = [&name, "THE", "GAME"];
        Self {
            words: std::array::from_fn(|line| Word::new(words[line], WORD_TOPS[line])),
            step: 0,
        }
    }

    /// From where the gnome starts on the second word, so that the first picture has the name.
    pub fn with_name_dug(renderer: &Renderer) -> Self {
        let mut title = Self::new(renderer);
        title.step = REVEAL_STEPS + title.words[0].duration() + GATHER_FRAMES;
        title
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
        self.step >= REVEAL_STEPS + self.words.iter().map(Word::duration).sum::<u32>() + HOLD
    }

    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene, notes: &Notes) {
        let (mut dug, mut cherries) = (vec![CAST_PANEL], Vec::new());
        let mut elapsed = self.step.checked_sub(REVEAL_STEPS);
        for word in &self.words {
            let walked = elapsed.and_then(|step| step.checked_sub(GATHER_FRAMES));
            let tunnels: Vec<_> = walked.iter().flat_map(|&it| word.trail.dug(it)).collect();
            let is_left = |cherry: &&Rect| !tunnels.iter().any(|it| it.contains(cherry.centre()));
            cherries.extend(word.cherries.iter().filter(is_left).map(|it| it.corner()));
            dug.extend(tunnels);
            elapsed.inspect(|&step| draw_digger(renderer, scene, &word.trail, step));
            elapsed = elapsed.and_then(|step| step.checked_sub(word.duration()));
        }
        renderer.hedge(
            scene,
            Fill::Brick,
            renderer.hedge_colours(Scheme::Green),
            dug,
        );
        scene.backdrop(|scene| {
            for place in cherries {
                renderer.figure(scene, Figure::Cherries, place);
            }
            for place in APPLES {
                renderer.figure(scene, Figure::Apple(AppleLook::Whole), place);
            }
        });
        draw_cast(renderer, scene, Step::nth(self.step / STEPS_PER_PICTURE));
        draw_header(renderer, scene, notes);
        renderer.cover_unrevealed(scene, self.step);
    }
}

fn draw_header(renderer: &Renderer, scene: &mut Scene, notes: &Notes) {
    let name = renderer.art.variant().gender.title();
    let sides = [0, EXTRA_BOX.right()].map(|x| Rect::new(x, 0, EXTRA_BOX.x, SIZE));
    let guest = guest_note(notes.guest);
    let note = guest
        .as_deref()
        .or(notes.best)
        .unwrap_or(words::THE_GAME.text());

    scene.backdrop(|scene| {
        renderer.centred(scene, name, sides[0], &renderer.font);
        renderer.centred(scene, note, sides[1].inset(GAP), &renderer.font);
        for letter in Letter::ALL {
            renderer.figure(scene, Figure::Extra(letter, Weight::Bold), letter.slot());
        }
    });
}

/// The monsters in pursuit of the gnome, each above its name.
fn draw_cast(renderer: &Renderer, scene: &mut Scene, step: Step) {
    let monster = |breed| Figure::Monster(breed, Facing::Right, step);
    let (stance, ball) = (Stance::Walk(Facing::Right), true);
    let cast = [
        (Figure::LetterMonster(step), words::LETTER.text()),
        (monster(Breed::Drone), words::DRONE.text()),
        (monster(Breed::Muncher), words::MUNCHER.text()),
        (monster(Breed::Normal), words::MONSTER.text()),
        (
            Figure::Gnome { stance, step, ball },
            renderer.art.variant().gender.title(),
        ),
    ];
    let width = WINDOW.width / cast.len() as i32;
    for (index, (figure, name)) in (0..).zip(cast) {
        let place = Rect::new(index * width, CAST_PANEL.y + GAP, width, SIZE);
        let corner = place.centred(BOX).corner();
        renderer.figure(scene, figure, corner);
        if matches!(figure, Figure::LetterMonster(_)) {
            renderer.figure(scene, Figure::Extra(Letter::ALL[0], Weight::Bold), corner);
        }
        let caption = Rect::new(
            place.x,
            place.bottom(),
            width,
            CAST_PANEL.bottom() - place.bottom(),
        );
        scene.backdrop(|scene| renderer.centred(scene, name, caption, &renderer.small_font));
    }
}

fn draw_digger(renderer: &Renderer, scene: &mut Scene, word: &Trail, step: u32) {
    let walked = step.saturating_sub(GATHER_FRAMES);
    let (position, facing) = word.gnome(walked);
    let spread = match walked.checked_sub(word.steps()) {
        _ if step < GATHER_FRAMES => GATHER_FRAMES - step,
        None => return renderer.figure(scene, gnome_walking(facing, walked), position),
        Some(burst) if burst < BURST_FRAMES => burst + 1,
        Some(_) => return,
    };
    let centre = position.centre();
    renderer.fragments(scene, Fragments { centre, spread });
}
