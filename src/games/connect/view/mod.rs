//! The stage: the board, its stones and marks, the scoreboard, and the panel beside them.

mod analysis;
mod frame;
mod graph;
mod layout;
mod panel;
mod scoreboard;

pub use analysis::Analysis;
pub use layout::Layout;
pub use panel::{Note, Panel};

use super::art::{Art, Piece};
use super::review::{Mistake, Review};
use super::rules::{Cell, Ending, Match};
use crate::gfx::{Point, Rect, Scene, Size};
use crate::ui::Theme;

/// In pixels. A larger piece is stretched from this size.
const MAX_PIECE_SIDE: i32 = 320;

/// All that one frame shows.
pub struct View<'a> {
    pub game: &'a Match,
    pub layout: Layout,
    pub art: &'a Art,
    pub theme: &'a Theme,
    /// The legend over each column.
    pub column_caps: &'a [String],
    /// While the last stone falls, how many cells above its place it is.
    pub height: Option<f32>,
    /// The column that a person is aiming at.
    pub marker: Option<usize>,
    /// The column that Help found, while its field is lit.
    pub hint: Option<usize>,
    pub analysis: Option<Analysis<'a>>,
    pub review: Option<&'a Review>,
    /// The mistake that the board and the note explain.
    pub mistake: Option<Mistake>,
    pub note: Option<Note>,
}

impl View<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        // A dark stage reaches to the window's edges.
        if !self.art.ground.is_light() {
            scene.set_background(self.art.ground);
        }
        scene.backdrop(|scene| {
            scene.fill(self.layout.stage, self.art.ground);
            self.draw_frame(scene);
            (0..self.layout.geometry.width()).for_each(|column| self.draw_plates(scene, column));
        });
        self.draw_stones(scene);
        self.draw_marks(scene);
        self.draw_mistake(scene);
        self.draw_rail(scene);
        self.draw_analysis(scene);
        self.draw_scoreboard(scene);
        self.draw_panel(scene);
        if let Some(ending) = self.shown_ending() {
            self.draw_banner(scene, ending);
        }
    }

    /// A game does not look over until its last stone has landed.
    fn shown_ending(&self) -> Option<Ending> {
        self.game.ending().filter(|_| self.height.is_none())
    }

    fn put(&self, scene: &mut Scene, piece: Piece, cell: Cell) {
        self.put_at(scene, piece, self.layout.cell(cell).corner());
    }

    fn put_at(&self, scene: &mut Scene, piece: Piece, corner: Point) {
        let side = self.layout.side;
        self.put_over(scene, piece, Size::new(side, side).at(corner));
    }

    /// The pieces are round, so they are made at the screen's own resolution.
    fn put_over(&self, scene: &mut Scene, piece: Piece, area: Rect) {
        let side = scene.zoom().covering(area.size()).width.min(MAX_PIECE_SIDE);
        scene.sprite_over(&self.art.sprite(piece, side), area);
    }

    fn draw_plates(&self, scene: &mut Scene, column: usize) {
        for row in 0..self.layout.geometry.height() {
            self.put(scene, Piece::Plate, Cell { column, row });
        }
    }

    fn draw_stones(&self, scene: &mut Scene) {
        let stones = self.game.board().stones();
        let winners =
            (self.shown_ending()).map_or_else(Vec::new, |_| self.game.board().winning_stones());
        let resting = stones.len().saturating_sub(self.height.is_some().into());
        if let Some((&cell, height)) = stones.get(resting).zip(self.height) {
            self.draw_falling(scene, Piece::Stone(self.game.owner(resting)), cell, height);
        }
        for (place, &cell) in stones[..resting].iter().enumerate() {
            let hue = self.game.owner(place);
            let is_bright = winners.is_empty() || winners.contains(&cell);
            let piece = if is_bright {
                Piece::Stone(hue)
            } else {
                Piece::Dimmed(hue)
            };
            self.put(scene, piece, cell);
        }
        for cell in winners {
            self.put(scene, Piece::Halo, cell);
        }
        if let (Some(&last), None) = (stones.last(), self.height) {
            self.put(scene, Piece::Dot, last);
        }
    }

    /// It shows above the board, and through the holes.
    fn draw_falling(&self, scene: &mut Scene, stone: Piece, cell: Cell, height: f32) {
        let Layout {
            side, stage, grid, ..
        } = self.layout;
        let rest = self.layout.cell(cell).corner();
        let top = (rest.y - (height * side as f32) as i32).max(self.layout.lane(cell.column).y);
        let lane = Rect {
            height: self.layout.board().y - stage.y,
            ..stage
        };
        for area in [lane, grid] {
            scene.clipped(area, |scene| {
                self.put_at(scene, stone, Point::new(rest.x, top))
            });
        }
        self.draw_plates(scene, cell.column);
    }

    fn draw_marks(&self, scene: &mut Scene) {
        let Some(hue) = self.game.turn().filter(|_| self.height.is_none()) else {
            return;
        };
        let landing = |column: Option<usize>| self.game.board().landing(column?);
        if let Some(column) = self.marker {
            let is_open = landing(self.marker).is_some();
            let piece = if is_open {
                Piece::Stone(hue)
            } else {
                Piece::Dimmed(hue)
            };
            self.put_at(scene, piece, self.layout.lane(column));
        }
        if let Some(cell) = landing(self.marker) {
            self.put(scene, Piece::Target(hue), cell);
        }
        if let Some(cell) = landing(self.hint) {
            self.put(scene, Piece::Dimmed(hue), cell);
            self.put(scene, Piece::Halo, cell);
        }
    }

    /// A cross on the move that was played, and a halo on each that was better.
    fn draw_mistake(&self, scene: &mut Scene) {
        let Some((review, mistake)) = self.review.zip(self.mistake) else {
            return;
        };
        let (before, hue) = (self.game.at(mistake.place), self.game.owner(mistake.place));
        let better = review
            .better_columns(mistake)
            .into_iter()
            .map(|it| (it, Piece::Halo));
        for (column, mark) in better.chain([(self.game.line()[mistake.place], Piece::Cross)]) {
            if let Some(cell) = before.board().landing(column) {
                if !self.game.board().stones().contains(&cell) {
                    self.put(scene, Piece::Dimmed(hue), cell);
                }
                self.put(scene, mark, cell);
            }
        }
    }
}
