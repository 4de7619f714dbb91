//! The well and the blocks in it.

use crate::games::tetris::art::{self, Blocks, Faces};
use crate::games::tetris::rules::{COLUMNS, Cell, DEADLY_ROW, ROWS, Tetris};
use crate::gfx::{Paint, Pattern, Point, Rect, Scene};

#[derive(Clone, Copy)]
pub struct Well<'a> {
    pub area: Rect,
    pub blocks: Blocks<'a>,
}

impl Well<'_> {
    /// The well's floor is the field's, however many rows are on show.
    pub fn corner(self, cell: Cell) -> Point {
        let floor = Point::new(self.area.x, self.area.bottom());
        floor + art::cell_corner(self.blocks.size, cell + Cell::new(0, -ROWS))
    }

    /// The grid, and a line under the row that ends the game.
    pub fn draw_markings(self, scene: &mut Scene) {
        let (area, cell, skin) = (self.area, self.blocks.size, self.blocks.skin);
        let ink = match skin.faces {
            Faces::Mono => skin.contrast(),
            Faces::Workbench | Faces::Colour => skin.well.mix(skin.contrast(), 35),
        };
        let corners = Rect::new(1, 1, i32::from(COLUMNS) - 1, area.height / cell.height - 1);
        let faint = skin.well.mix(ink, 45);
        for Point { x, y } in corners.points() {
            let at = area.corner() + Point::new(x * cell.width, y * cell.height);
            scene.dot(
                at,
                if skin.faces == Faces::Colour {
                    faint
                } else {
                    ink
                },
            );
        }
        let y = self.corner(Cell::new(0, DEADLY_ROW + 1)).y;
        let line = Rect::new(area.x, y, area.width, 1);
        scene.fill(line, Paint::Stipple(Pattern::chequer(), ink));
    }

    pub fn draw_game(self, scene: &mut Scene, game: &Tetris) {
        for (cell, kind) in game.field().blocks() {
            self.blocks.draw(scene, self.corner(cell), kind);
        }
        if let Some(shadow) = game.shadow() {
            for cell in shadow.cells() {
                (self.blocks).draw_shadow(scene, self.corner(cell), shadow.kind);
            }
        }
        if let Some(piece) = game.piece() {
            for cell in piece.cells() {
                self.blocks.draw(scene, self.corner(cell), piece.kind);
            }
        }
    }
}
