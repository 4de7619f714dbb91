//! A theme's figures, for the preferences dialog.

use crate::games::robots::art::{Art, Square};
use crate::games::robots::sheet::{CELL, Frame};
use crate::gfx::{Colour, Point, Rect, Scene, Size};

pub const SIZE: Size = Size::new(25 * CELL, 20 * CELL);
const ZOOM: i32 = 3;

/// A level at its true size, in the marks of [`Frame::of_mark`].
const LEVEL: [&str; 12] = [
    "    1               1    ",
    "           2             ",
    " 1                     2 ",
    "       #         1       ",
    "                         ",
    "   2       #             ",
    "            @  #     1   ",
    "     1                   ",
    "              #          ",
    " 1       1         2     ",
    "                      1  ",
    "     2        1          ",
];

pub struct Preview {
    pub art: Art,
    pub ticks: u32,
}

impl Preview {
    pub fn draw(&self, scene: &mut Scene, area: Rect) {
        let figure = |mark| Frame::of_mark(mark, self.ticks);
        let corner = area.centred(SIZE).corner();
        scene.fill(area, self.art.floor(corner));
        for (index, frame) in (0..).zip("@12#".chars().filter_map(figure)) {
            let cell = Point::new(2 + index * 2 * ZOOM, 2);
            scene.sprite(&self.art.enlarged(frame, ZOOM), corner + cell * CELL);
        }
        for (y, row) in (ZOOM + 4..).zip(LEVEL) {
            for (x, mark) in (0..).zip(row.chars()) {
                let sprite = match (mark, figure(mark)) {
                    ('@', Some(frame)) => self.art.player(frame, Square::at(x, y)),
                    (_, Some(frame)) => self.art.on_floor(frame, Square::at(x, y)),
                    (_, None) => continue,
                };
                scene.sprite(&sprite, corner + Point::new(x, y) * CELL);
            }
        }
        scene.outline(area, Colour::BLACK);
    }
}
