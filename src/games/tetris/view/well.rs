//! The well and the blocks in it.

use super::effects::{self, FADE_STEP, FADE_STEPS, FALL, FLASH};
use crate::games::tetris::art::{self, Blocks, Faces};
use crate::games::tetris::rules::{COLUMNS, Cell, DEADLY_ROW, Landing, Piece, ROWS, Style, Tetris};
use crate::gfx::{Colour, Paint, Pattern, Point, Rect, Scene, Size};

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

    /// The grid, and in a classic game a line under the row that ends the game.
    pub fn draw_markings(self, scene: &mut Scene, style: Style) {
        let (area, cell, skin) = (self.area, self.blocks.size, self.blocks.skin);
        let ink = match skin.faces {
            Faces::Mono => skin.contrast(),
            Faces::Workbench | Faces::Colour => skin.well.mix(skin.contrast(), 35),
        };
        let inner = Rect::new(1, 1, i32::from(COLUMNS) - 1, area.height / cell.height - 1);
        let crossing = |x, y| area.corner() + Point::new(x * cell.width, y * cell.height);
        if skin.faces == Faces::Colour {
            let faint = skin.well.mix(ink, 18);
            for x in inner.x..inner.right() {
                scene.fill(Size::new(1, area.height).at(crossing(x, 0)), faint);
            }
            for y in inner.y..inner.bottom() {
                scene.fill(Size::new(area.width, 1).at(crossing(0, y)), faint);
            }
        } else {
            for Point { x, y } in inner.points() {
                scene.dot(crossing(x, y), ink);
            }
        }
        if !style.is_guideline() {
            let line = Rect {
                height: 1,
                ..self.row(DEADLY_ROW + 1)
            };
            scene.fill(line, Paint::Stipple(Pattern::chequer(), ink));
        }
    }

    fn row(self, row: i8) -> Rect {
        Size::new(self.area.width, self.blocks.size.height).at(self.corner(Cell::new(0, row)))
    }

    pub fn draw_game(self, scene: &mut Scene, game: &Tetris) {
        let recent = effects::recent_landing(game);
        if let Some((landing, age)) = recent {
            self.draw_trace(scene, landing, age);
        }
        for (cell, kind) in game.field().blocks() {
            let lift = recent.map_or(0, |(it, age)| self.lift(cell.row, &it.cleared, age));
            (self.blocks).draw(scene, self.corner(cell) - Point::new(0, lift), kind);
        }
        match recent {
            Some((landing, age)) if landing.cleared.is_empty() => {
                self.draw_glint(scene, landing.piece, age);
            }
            Some((landing, age)) => self.draw_flash(scene, &landing.cleared, age),
            None => {}
        }
        // In front of any rows that have yet to fall past it.
        if let Some(shadow) = game.shadow() {
            self.draw_piece(scene, self.blocks.shadows(), shadow);
        }
        if let Some(piece) = game.piece() {
            self.draw_piece(scene, self.blocks, piece);
        }
    }

    fn draw_piece(self, scene: &mut Scene, blocks: Blocks, piece: Piece) {
        blocks.draw_shape(scene, self.corner(piece.corner), piece.kind, piece.shape);
    }

    /// How far above its row a block is drawn, while the rows cleared under it flash and it falls.
    fn lift(self, row: i8, cleared: &[i8], age: u32) -> i32 {
        let before = (cleared.iter().rev()).fold(row, |row, &gone| row - i8::from(row <= gone));
        let height = i32::from(row - before) * self.blocks.size.height;
        let (fallen, whole) = ((age + 1).saturating_sub(FLASH) as i32, FALL as i32 + 1);
        height - height * fallen * fallen / (whole * whole)
    }

    /// Each cleared row is a bright bar, which closes like an eye.
    fn draw_flash(self, scene: &mut Scene, cleared: &[i8], age: u32) {
        let skin = self.blocks.skin;
        let bright = match skin.faces {
            Faces::Workbench if Colour::WHITE.contrast_ratio(skin.well) > 2.0 => Colour::WHITE,
            _ => skin.contrast(),
        };
        let open = FLASH.saturating_sub(age).min(FLASH / 2) as i32;
        for row in cleared.iter().map(|&row| self.row(row)) {
            let height = row.height * open / (FLASH / 2) as i32;
            scene.fill(row.centred(Size::new(row.width, height)), bright);
        }
    }

    /// A piece that has just locked.
    fn draw_glint(self, scene: &mut Scene, piece: Piece, age: u32) {
        let (skin, strength) = (self.blocks.skin, strength(age));
        let paint = match skin.faces {
            Faces::Colour => art::colour(piece.kind)
                .mix(Colour::WHITE, 17 * strength)
                .into(),
            Faces::Workbench => Paint::Stipple(Pattern::chequer(), Colour::WHITE),
            Faces::Mono => Paint::Stipple(Pattern::chequer(), skin.well),
        };
        for cell in piece.cells() {
            scene.fill(self.blocks.size.at(self.corner(cell)), paint.clone());
        }
    }

    /// A streak above each column of a dropped piece, which fades upwards and shrinks.
    fn draw_trace(self, scene: &mut Scene, landing: &Landing, age: u32) {
        let Landing { piece, dropped, .. } = *landing;
        let (skin, cell) = (self.blocks.skin, self.blocks.size);
        let length = i32::from(dropped) * cell.height / FADE_STEPS as i32;
        let is_top = |it: &Cell| !(piece.cells()).any(|o| o.column == it.column && o.row < it.row);
        for foot in piece.cells().filter(is_top).map(|it| self.corner(it)) {
            for (part, strength) in (1..).zip((1..=strength(age)).rev()) {
                let area = Rect::new(foot.x, foot.y - part * length, cell.width, length);
                let (width, paint) = match skin.faces {
                    Faces::Colour => {
                        let colour = skin.well.mix(art::colour(piece.kind), 8 * strength);
                        (cell.width, colour.into())
                    }
                    Faces::Workbench | Faces::Mono => (
                        cell.width * i32::from(strength) / 8,
                        Paint::Stipple(Pattern::chequer(), skin.contrast()),
                    ),
                };
                let streak = area.centred(Size::new(width, length));
                scene.fill(streak.intersection(self.area).unwrap_or_default(), paint);
            }
        }
    }
}

/// From [`FADE_STEPS`] down to nothing.
fn strength(age: u32) -> u8 {
    FADE_STEPS.saturating_sub(age / FADE_STEP) as u8
}
