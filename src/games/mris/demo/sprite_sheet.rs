//! Every sprite at once, for people who are choosing colours.

use std::time::Duration;

use crate::games::mris::art::{Breed, Figure};
use crate::games::mris::garden::{COLUMNS, Fill, Scheme};
use crate::games::mris::rules::{Direction, FRAMES_PER_PICTURE, Facing, GAP, SIZE};
use crate::games::mris::view::layout::{cell, cells};
use crate::games::mris::view::{Renderer, gnome_walking, walker};
use crate::gfx::{Point, Rect, Scene};

/// 13.5 steps a second.
pub const PERIOD: Duration = Duration::from_micros(74_074);
const SHEET: Rect = Rect::new(11, 44, 412, 348);
const ROW_PITCH: i32 = 42;
const PARADE_ROW: usize = 11;

pub struct SpriteSheet {
    facing: Facing,
    /// How many times the hedge has been changed.
    hedge: usize,
    frames: u32,
}

impl SpriteSheet {
    pub fn new() -> Self {
        Self {
            facing: Facing::Right,
            hedge: 0,
            frames: 0,
        }
    }

    pub fn step(&mut self) {
        self.frames = (self.frames + 2) % (2 * FRAMES_PER_PICTURE);
    }

    pub fn face(&mut self, way: Direction) {
        self.facing = self.facing.turned(way);
    }

    pub fn next_hedge(&mut self) {
        self.hedge += 1;
    }

    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene) {
        let schemes = Scheme::ALL.map(|scheme| renderer.hedge_colours(scheme));
        let colours: Vec<_> = schemes
            .into_iter()
            .chain(renderer.drone_colours())
            .collect();
        let fill = Fill::ALL[self.hedge % Fill::ALL.len()];
        let dug = vec![SHEET, cells(2, 9, PARADE_ROW)];
        renderer.hedge(scene, fill, colours[self.hedge % colours.len()], dug);
        scene.backdrop(|scene| draw_sheet(renderer, scene));

        let monsters = Breed::ALL.map(|kind| walker(kind, self.facing, self.frames));
        let parade = [gnome_walking(self.facing, self.frames)]
            .into_iter()
            .chain(monsters);
        for (index, figure) in parade.enumerate() {
            let corner = cell(2 + 2 * index, PARADE_ROW).corner() + Point::new(SIZE / 2, 0);
            renderer.figure(scene, figure, corner);
        }
        for column in [0, COLUMNS - 1] {
            renderer.figure(scene, Figure::Cherries, cell(column, PARADE_ROW).corner());
        }
    }
}

/// In rows, like words on a page.
fn draw_sheet(renderer: &Renderer, scene: &mut Scene) {
    let page = SHEET.inset(2 * GAP);
    let mut pen = page.corner();
    for figure in Figure::all(Facing::Right) {
        let sprite = renderer.art.sprite(figure);
        if pen.x + sprite.size().width > page.right() {
            pen = Point::new(page.x, pen.y + ROW_PITCH);
        }
        scene.sprite(&sprite, pen + Point::new(0, SIZE - sprite.size().height));
        pen.x += sprite.size().width + GAP;
    }
}
