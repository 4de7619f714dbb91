//! The list of keys, which monsters uncover, and the same list while its keys are being changed.

use super::rebinding::Rebinding;
use crate::base::Rng;
use crate::games::mris::art::{Breed, Figure, Weight};
use crate::games::mris::garden::{Fill, Scheme};
use crate::games::mris::keys::{Keymap, LISTED, THROW};
use crate::games::mris::rules::{Facing, GAP, PITCH, SIZE, STEP};
use crate::games::mris::view::layout::{HEDGE, WINDOW, cells};
use crate::games::mris::view::{Renderer, gnome_walking, walker};
use crate::games::mris::words;
use crate::gfx::{Point, Rect, Scene};
use crate::host::midend::Command;
use crate::input::Chord;

const HOLD: u32 = 108;
/// Open at both sides, for the monsters to come and go by.
const PANEL: Rect = Rect::new(-2 * GAP, 104, WINDOW.width + 4 * GAP, 384);
const LINE_HEIGHT: i32 = 26;
/// The version, the keys, the start prompt and two lines of credits.
const LINES: usize = 1 + LISTED.len() + 3;
/// The lines that have a little more room above them.
const PARAGRAPHS: [usize; 3] = [1, LINES - 3, LINES - 2];
const PARAGRAPH_GAP: i32 = 10;
const CROSSING: u32 = ((WINDOW.width + SIZE) / STEP + 1) as u32;
const FRAMES_BETWEEN_LINES: u32 = 9;
const FLIGHT: u32 = 64;

pub struct KeyList {
    /// Who crosses each line: a monster, or else the gnome.
    crossers: [Option<Breed>; LINES],
    /// Which title letter is late, and the step that it flies by.
    latecomer: (usize, Point),
    frame: u32,
}

impl KeyList {
    pub fn new(rng: &mut Rng) -> Self {
        let mut crossers = [(); LINES].map(|()| rng.pick(&Breed::ALL).copied());
        if let Some(crosser) = crossers.get_mut(rng.below(LINES + LINES / 3)) {
            *crosser = None;
        }
        let sideways = if rng.chance(1, 2) { STEP } else { -STEP };
        Self {
            crossers,
            latecomer: (
                rng.below(4),
                Point::new(sideways, -STEP * rng.below(2) as i32),
            ),
            frame: 0,
        }
    }

    /// Says whether the screen is over.
    pub fn step(&mut self) -> bool {
        self.frame += 1;
        self.frame >= FRAMES_BETWEEN_LINES * (LINES as u32 - 1) + CROSSING + HOLD
    }

    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene, keys: &Keymap) {
        let walked = |line: usize| {
            self.frame
                .saturating_sub(FRAMES_BETWEEN_LINES * line as u32)
        };
        let places: [_; LINES] = std::array::from_fn(|line| crossing(line, walked(line)));
        for (line, (_, _, uncovered)) in places.into_iter().enumerate() {
            scene.clipped(uncovered, |scene| draw_line(renderer, scene, line, keys));
        }
        for (line, (corner, facing, _)) in places.into_iter().enumerate() {
            let figure = match self.crossers[line] {
                Some(kind) => walker(kind, facing, walked(line)),
                None => gnome_walking(facing, walked(line)),
            };
            renderer.figure(scene, figure, corner);
        }
        let (late, stride) = self.latecomer;
        let behind = stride * -(FLIGHT.saturating_sub(self.frame) as i32);
        draw_board(renderer, scene, |index| {
            if index == late { behind } else { Point::ORIGIN }
        });
    }
}

/// Where a line's crosser is, which way it faces, and the part of the line behind it.
fn crossing(line: usize, walked: u32) -> (Point, Facing, Rect) {
    let (area, gone) = (line_area(line), STEP * walked.min(CROSSING) as i32);
    let (y, behind) = (area.centre().y - SIZE / 2, gone - SIZE / 2);
    if line.is_multiple_of(2) {
        (
            Point::new(gone - SIZE, y),
            Facing::Right,
            Rect::new(0, y, behind, SIZE),
        )
    } else {
        let uncovered = Rect::new(WINDOW.width - behind, y, behind, SIZE);
        (Point::new(WINDOW.width - gone, y), Facing::Left, uncovered)
    }
}

fn line_area(line: usize) -> Rect {
    let gaps = PARAGRAPHS.iter().filter(|&&first| first <= line).count() as i32;
    let y = PANEL.y + 2 * GAP + LINE_HEIGHT * line as i32 + PARAGRAPH_GAP * gaps;
    Rect::new(0, y, WINDOW.width, LINE_HEIGHT)
}

/// The hedge and the title letters, each of which is `adrift` from its outline.
fn draw_board(renderer: &Renderer, scene: &mut Scene, adrift: impl Fn(usize) -> Point) {
    let title = cells(4, 7, 0).shifted(Point::new(0, SIZE / 2));
    let dug = vec![PANEL, title.inset(-2 * GAP)];
    renderer.hedge(
        scene,
        Fill::Stripes,
        renderer.hedge_colours(Scheme::Blue),
        dug,
    );
    renderer.title_outlines(scene, title.corner());
    scene.clipped(HEDGE, |scene| {
        for (index, letter) in renderer.title_letters().into_iter().enumerate() {
            let home = title.corner() + Point::new(PITCH * index as i32, 0);
            renderer.figure(
                scene,
                Figure::Title(letter, Weight::Bold),
                home + adrift(index),
            );
        }
    });
}

fn draw_line(renderer: &Renderer, scene: &mut Scene, line: usize, keys: &Keymap) {
    let version = concat!("xarcade ", env!("CARGO_PKG_VERSION"));
    let (text, font) = match LINES - line {
        LINES => match keys.cap(Command::KeyHelp).as_str() {
            "" => (version.to_owned(), &renderer.small_font),
            help => {
                let phrase = words::VERSION_AND_HELP.with("version", version);
                (phrase.with("key", help).text(), &renderer.small_font)
            }
        },
        3 => (
            words::PRESS_TO_START.with("key", keys.cap(THROW)).text(),
            &renderer.font,
        ),
        2 => (words::AUTHOR_CREDIT.text().to_owned(), &renderer.small_font),
        1 => (words::ARTIST_CREDIT.text().to_owned(), &renderer.small_font),
        _ => return draw_keys(renderer, scene, line - 1, keys),
    };
    renderer.centred(scene, &text, line_area(line), font);
}

/// One line of [`LISTED`], with its spare keys.
fn draw_keys(renderer: &Renderer, scene: &mut Scene, index: usize, keys: &Keymap) {
    let ((command, name), line) = (LISTED[index], line_area(index + 1));
    let either = |key, other| {
        words::EITHER_KEY
            .with("key", key)
            .with("other", other)
            .text()
    };
    let caps = keys
        .keys(command)
        .map(Chord::cap)
        .reduce(either)
        .unwrap_or_default();
    let width = line.width / 2 - renderer.font.width("0");
    let [left, right] = [line.x, line.right() - width].map(|x| Rect { x, width, ..line });
    renderer.text_at_right(scene, name.text(), left, &renderer.font);
    renderer.text_at_left(scene, &caps, right, &renderer.font);
}

pub fn draw_rebinding(
    renderer: &Renderer,
    scene: &mut Scene,
    rebinding: &Rebinding,
    keys: &Keymap,
) {
    draw_board(renderer, scene, |_| Point::ORIGIN);
    renderer.centred(
        scene,
        words::CHOOSE_KEYS.text(),
        line_area(0),
        &renderer.font,
    );
    let keys = rebinding.applied_to(keys.clone());
    for index in 0..LISTED.len() {
        draw_keys(renderer, scene, index, &keys);
    }
    let Some(asking) = rebinding.asking() else {
        return;
    };
    let line = line_area(asking + 1);
    let pointer = Point::new(PITCH, line.centre().y - SIZE / 2);
    renderer.figure(scene, gnome_walking(Facing::Right, 0), pointer);
    scene.outline(
        Rect::new(2 * PITCH, line.y, line.width - 4 * PITCH, line.height),
        renderer.ink(),
    );
    let request = words::PRESS_KEY_FOR.with("command", LISTED[asking].1.text());
    renderer.centred(scene, &request.text(), line_area(LINES - 3), &renderer.font);
    if let Some((key, holder)) = rebinding.clash {
        let complaint = words::KEY_IS_TAKEN.with("key", key.cap());
        let complaint = complaint.with("command", LISTED[holder].1.text()).text();
        renderer.centred(scene, &complaint, line_area(LINES - 2), &renderer.font);
    }
}
