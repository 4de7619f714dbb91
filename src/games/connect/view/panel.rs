//! The panel beside the board: the move list, and under it a review's graph and a note.

use super::View;
use super::analysis::LOSS;
use super::frame::RADIUS;
use super::layout::Layout;
use crate::games::connect::art::Piece;
use crate::games::connect::engine::Outcome;
use crate::games::connect::rules::Match;
use crate::gfx::{Point, Rect, Scene, Size};
use crate::ui::Theme;

const PADDING: i32 = 10;
const GRAPH_HEIGHT: i32 = 96;
/// A shorter game leaves the right of the graph empty, and has no wider bars.
const MIN_STRIPS: usize = 16;
/// For the graph and the note together.
const LOWER_HEIGHT: i32 = 228;
/// The list has two blocks side by side. A row of one has its number and a move of each player.
const BLOCKS: usize = 2;
const NUMBER_WIDTH: i32 = 30;

/// A few words on the position.
pub struct Note {
    pub heading: String,
    pub text: String,
}

/// Where the parts of the panel lie, for the position on show.
pub struct Panel {
    list: Rect,
    lower: Rect,
    row_height: i32,
    /// Of each block.
    rows: usize,
    /// The place in the line of the first move listed.
    first: usize,
    moves: usize,
}

impl Panel {
    pub fn new(layout: Layout, theme: &Theme, game: &Match) -> Self {
        let (inside, row_height) = (layout.panel().inset(PADDING), theme.row_height() - 1);
        let list = Rect {
            y: inside.y + row_height,
            height: inside.height - row_height - LOWER_HEIGHT,
            ..inside
        };
        let rows = (list.height / row_height).max(1) as usize;
        let block_of_last_stone = game.stones().saturating_sub(1) / (2 * rows);
        Self {
            list,
            lower: Rect::new(inside.x, list.bottom(), inside.width, LOWER_HEIGHT),
            row_height,
            rows,
            first: block_of_last_stone.saturating_sub(BLOCKS - 1) * 2 * rows,
            moves: game.line().len(),
        }
    }

    fn places(&self) -> std::ops::Range<usize> {
        self.first..self.first + BLOCKS * 2 * self.rows
    }

    fn entry(&self, place: usize) -> Rect {
        let row = (place - self.first) / 2;
        let (block, row) = ((row / self.rows) as i32, (row % self.rows) as i32);
        let block_width = self.list.width / BLOCKS as i32;
        let width = (block_width - NUMBER_WIDTH) / 2;
        let x = self.list.x + block * block_width + NUMBER_WIDTH + (place % 2) as i32 * width;
        Rect::new(
            x,
            self.list.y + row * self.row_height,
            width,
            self.row_height,
        )
    }

    /// The place in the line of the move that is listed at a point.
    pub fn move_at(&self, point: Point) -> Option<usize> {
        (self.places()).find(|&place| place < self.moves && self.entry(place).contains(point))
    }

    pub fn graph(&self) -> Rect {
        Rect {
            y: self.lower.y + PADDING / 2,
            height: GRAPH_HEIGHT,
            ..self.lower
        }
    }

    /// The graph's strip for the position with so many stones.
    pub(super) fn bar(&self, stones: usize) -> Rect {
        let graph = self.graph().inset(3);
        let strips = (self.moves + 1).max(MIN_STRIPS);
        let edge = |it: usize| graph.x + graph.width * it as i32 / strips as i32;
        Rect {
            x: edge(stones),
            width: (edge(stones + 1) - edge(stones)).max(1),
            ..graph
        }
    }

    /// The stones of the position whose strip is at `x`, or is the nearest.
    pub fn stones_at(&self, x: i32) -> usize {
        (0..self.moves)
            .find(|&it| x < self.bar(it).right())
            .unwrap_or(self.moves)
    }
}

impl View<'_> {
    pub(super) fn draw_panel(&self, scene: &mut Scene) {
        let (art, area) = (self.art, self.layout.panel());
        let panel = Panel::new(self.layout, self.theme, self.game);
        scene.rounded(area, 2 * RADIUS, art.panel());
        if art.is_mono {
            scene.ring(area, 2 * RADIUS, 1, art.ink);
        }
        scene.clipped(area, |scene| {
            self.draw_move_list(scene, &panel);
            let mut top = panel.lower.y + PADDING;
            if let Some(review) = self.review {
                self.draw_graph(scene, &panel, review);
                top = panel.graph().bottom() + PADDING / 2;
            }
            if let Some(note) = &self.note {
                self.draw_note(
                    scene,
                    note,
                    Rect {
                        y: top,
                        ..panel.lower
                    },
                );
            }
        });
    }

    fn draw_move_list(&self, scene: &mut Scene, panel: &Panel) {
        let (art, font) = (self.art, &self.theme.small);
        let cells = self.layout.geometry.cells();
        for place in panel.places().take_while(|&place| place < cells) {
            let entry = panel.entry(place);
            if entry.y == panel.list.y {
                let above = entry.shifted(Point::new(0, -entry.height - 2));
                let token = above.centred(Size::new(entry.height, entry.height));
                self.put_over(scene, Piece::Stone(self.game.owner(place)), token);
            }
            if place % 2 == 0 {
                let number = (place / 2 + 1).to_string();
                let x = entry.x - font.width(&number) - PADDING / 2;
                let y = entry.centred(font.size(&number)).y;
                scene.text(&number, Point::new(x, y), font, art.muted());
            }
            if let Some(&column) = self.game.line().get(place) {
                self.draw_move(scene, place, column, entry.inset(1));
            }
        }
    }

    /// A mistake has `?`, or `??` if it loses. The one that the note explains has a frame, or
    /// else the last stone on the board.
    fn draw_move(&self, scene: &mut Scene, place: usize, column: usize, area: Rect) {
        let (art, theme) = (self.art, self.theme);
        let mistake = self.review.and_then(|review| review.mistake(place));
        let is_last = place + 1 == self.game.stones();
        let (face, mark) = match mistake.map(|it| it.left) {
            Some(Outcome::Loss) => (art.tint(LOSS), "??"),
            Some(_) => (art.tint(LOSS), "?"),
            None if is_last && !art.is_mono => (art.board, ""),
            None => (art.panel(), ""),
        };
        if face != art.panel() {
            scene.rounded(area, RADIUS, face);
        }
        if self.mistake.map_or(is_last, |it| it.place == place) {
            let width = if mistake.is_some() { 2 } else { 1 };
            scene.ring(area.inset(-width), RADIUS + width, width, art.ink);
        }
        let (font, ink) = match place < self.game.stones() || mistake.is_some() {
            true => (&theme.bold, self.ink_on(face)),
            false => (&theme.font, art.muted()),
        };
        scene.centred_text(&format!("{}{mark}", column + 1), area, font, ink);
    }

    fn draw_note(&self, scene: &mut Scene, note: &Note, area: Rect) {
        let mut corner = area.corner();
        for (text, font) in [
            (&note.heading, &self.theme.bold),
            (&note.text, &self.theme.font),
        ] {
            for line in font
                .wrap(text, area.width)
                .iter()
                .filter(|it| !it.is_empty())
            {
                scene.text(line, corner, font, self.art.ink);
                corner.y += font.height();
            }
        }
    }
}
