//! A grid whose first cell is the banner and whose others are the cards. Pictures and gaps zoom as a
//! game's field does, and the words under them follow the screen's resolution as its controls do.

use crate::games;
use crate::gfx::{Layout, Placement, Point, Rect, Size, Zoom};
use crate::host::Card;

const COLUMNS: i32 = 3;
/// In a tall window, such as half a screen.
const TALL_COLUMNS: i32 = 2;
/// With it, the window fits a screen of 800 x 600.
const GAP: i32 = 12;

/// Beside a card's text.
pub const PADDING: i32 = 12;
pub const SUMMARY_LINES: usize = 2;
pub const LINE: i32 = 14;
pub const CONTROL_PITCH: i32 = 19;

// From the foot of a card's picture.
pub const TITLE_TOP: i32 = 7;
pub const SUMMARY_TOP: i32 = TITLE_TOP + 19;
pub const CONTROLS_TOP: i32 = SUMMARY_TOP + SUMMARY_LINES as i32 * LINE + 4;
const FOOT_TOP: i32 = CONTROLS_TOP + 3 * CONTROL_PITCH + 3;
const WORDS_HEIGHT: i32 = 142;

fn rows(columns: i32) -> i32 {
    (games::count() as i32 + columns) / columns
}

/// The pictures and gaps alone.
fn field(columns: i32) -> Size {
    Size::new(
        columns * (Card::PICTURE.width + GAP) + GAP,
        rows(columns) * (Card::PICTURE.height + GAP) + GAP,
    )
}

/// The words count as controls, although they lie between the pictures.
pub fn window() -> Layout {
    let (field, words) = (field(COLUMNS), rows(COLUMNS) * WORDS_HEIGHT);
    Layout {
        bottom: words,
        min_size: Size::new(field.width, field.height + words),
        ..Layout::picture(field)
    }
}

/// Where everything lies in a window, in the controls' units.
#[derive(Clone, Copy, Default)]
pub struct Grid {
    /// All the cells, with a gap around them.
    pub area: Rect,
    /// Of the pictures.
    pub zoom: Zoom,
    columns: i32,
    picture: Size,
}

/// The parts of one card.
#[derive(Clone, Copy)]
pub struct CardAreas {
    pub whole: Rect,
    pub picture: Rect,
    pub text: Rect,
    /// The strip with the player's best, which leads to the scores.
    pub foot: Rect,
}

impl Grid {
    /// Where the window's width holds the pictures back, fewer columns may make them larger.
    pub fn new(placement: Placement, can_zoom_freely: bool) -> Self {
        let (window, controls) = (placement.window, placement.controls.zoom);
        let usual = placement.field.zoom.max(controls);
        let height = window.height - controls.of(rows(TALL_COLUMNS) * WORDS_HEIGHT);
        let tall = Zoom::fitting(field(TALL_COLUMNS), Size { height, ..window });
        let spans = usual.of(field(COLUMNS).width) >= window.width;
        let (columns, zoom) = match can_zoom_freely && spans && tall > usual {
            true => (TALL_COLUMNS, tall),
            false => (COLUMNS, usual),
        };
        let in_units = |size| controls.units_in(zoom.size(size));
        let mut size = in_units(field(columns));
        size.height += rows(columns) * WORDS_HEIGHT;
        Self {
            area: placement.size().rect().centred(size),
            zoom,
            columns,
            picture: in_units(Card::PICTURE),
        }
    }

    pub fn columns(&self) -> usize {
        self.columns as usize
    }

    fn cell(&self, index: usize) -> Rect {
        let size = Size::new(self.picture.width, self.picture.height + WORDS_HEIGHT);
        // The gaps share what the cells leave.
        let start = |place: i32, count: i32, cell: i32, all: i32| {
            place * cell + (place + 1) * (all - count * cell) / (count + 1)
        };
        let (index, columns) = (index as i32, self.columns.max(1));
        let x = start(index % columns, columns, size.width, self.area.width);
        let y = start(
            index / columns,
            rows(columns),
            size.height,
            self.area.height,
        );
        size.at(self.area.corner() + Point::new(x, y))
    }

    pub fn banner(&self) -> Rect {
        self.cell(0)
    }

    pub fn card(&self, index: usize) -> CardAreas {
        let whole = self.cell(index + 1);
        let picture = self.picture.at(whole.corner());
        let (Rect { x, width, .. }, top) = (whole, picture.bottom());
        CardAreas {
            whole,
            picture,
            text: Rect::new(x + PADDING, top, width - 2 * PADDING, WORDS_HEIGHT),
            foot: Rect::new(x, top + FOOT_TOP, width, WORDS_HEIGHT - FOOT_TOP),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Transform;

    fn grid(window: Size, controls: Zoom) -> Grid {
        let height = window.height - controls.of(super::window().bottom);
        let zoom = Zoom::fitting(field(COLUMNS), Size { height, ..window });
        let [controls, field] = [controls, zoom].map(|zoom| Transform {
            zoom,
            ..Transform::default()
        });
        Grid::new(
            Placement {
                controls,
                field,
                ..Placement::plain(window)
            },
            true,
        )
    }

    #[test]
    fn pictures_follow_the_window_and_words_the_resolution() {
        let window = Size::new(2376, 1600);
        for dots in [1, 2] {
            let card = grid(window, Zoom::new(dots, 1)).card(0);
            assert_eq!(card.picture.width * dots, 3 * Card::PICTURE.width);
            assert_eq!(card.text.height, WORDS_HEIGHT);
        }
    }

    #[test]
    fn a_tall_window_has_two_columns_and_every_card_fits() {
        for (width, height, columns) in [(960, 1060, 2), (1920, 1060, 3), (792, 600, 3)] {
            let window = Size::new(width, height);
            let grid = grid(window, Zoom::ONE);
            assert_eq!(grid.columns(), columns);
            for card in (0..games::count()).map(|index| grid.card(index).whole) {
                assert_eq!(card.intersection(window.rect()), Some(card));
            }
        }
    }
}
