//! Where things go in the field: the well, the previews and the figures.

use super::figures;
use crate::games::tetris::art::{self, Faces};
use crate::games::tetris::rules::{COLUMNS, Cell, ROWS, SIDE, SKYLINE, Style};
use crate::gfx::{Point, Rect, Size};

/// The thickness of a panel's edge.
pub const RIM: i32 = 2;
/// The room for a box's title.
pub const TITLE: i32 = 16;
const MARGIN: i32 = 7;
const MIN_LACE_SCREEN: i32 = 400;

/// The original's two windows: the tall one, and the flat one for low screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Height {
    Lace,
    Nolace,
}

impl Height {
    pub fn choose(use_lace: Option<bool>, screen: Size) -> Self {
        match use_lace.unwrap_or(screen.height >= MIN_LACE_SCREEN) {
            true => Self::Lace,
            false => Self::Nolace,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Lace => "lace",
            Self::Nolace => "nolace",
        }
    }

    /// The guideline's cells are square, and as large as its twenty rows allow.
    fn cell(self, faces: Faces, style: Style) -> Size {
        match (self, style.is_guideline(), faces) {
            (Self::Lace, true, _) => Size::new(18, 18),
            (Self::Nolace, true, _) => Size::new(9, 9),
            (Self::Lace, false, Faces::Colour) => Size::new(16, 16),
            (Self::Nolace, false, Faces::Colour) => art::SMALL,
            (Self::Lace, false, _) => art::LACE,
            (Self::Nolace, false, _) => art::NOLACE,
        }
    }

    /// The original's window.
    pub fn original(self) -> Size {
        match self {
            Self::Lace => Size::new(337, 387),
            Self::Nolace => Size::new(447, 203),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    pub cell: Size,
    /// The cells alone, without the rim.
    pub well: Rect,
    pub hold: Option<Rect>,
    pub next: Rect,
    pub figures: Vec<Rect>,
    pub logo: Option<Rect>,
    /// For the name of a clear, or a new level.
    pub callout: Rect,
    pub prompt: Rect,
}

impl Layout {
    pub fn new(height: Height, faces: Faces, style: Style) -> Self {
        let cell = height.cell(faces, style);
        let (rows, piece_rows, floor) = match style.is_guideline() {
            true => (ROWS - SKYLINE, 2, MARGIN),
            false => (ROWS, SIDE, MARGIN + 3),
        };
        let well = art::cell_corner(cell, Cell::new(COLUMNS, rows));
        let piece = art::cell_corner(cell, Cell::new(SIDE, piece_rows));
        let size = height.original();
        let box_for = |pieces: usize| {
            let height = TITLE + pieces as i32 * (piece.y + MARGIN) + RIM;
            Rect::new(0, 0, piece.x + 2 * MARGIN, height)
        };
        let parts = Self {
            size,
            cell,
            well: Rect::new(0, size.height - floor - well.y, well.x, well.y),
            hold: (style != Style::Original).then(|| box_for(1)),
            next: box_for(style.previews()),
            ..Self::default()
        };
        match faces {
            Faces::Colour => parts.centred(height, figures::count(style)),
            Faces::Workbench | Faces::Mono => parts.workbench(height, figures::count(style)),
        }
    }

    /// As in the original, with the well on the right. A longer queue has a further column.
    fn workbench(self, height: Height, figures: i32) -> Self {
        let (x, corner, figure, logo) = match height {
            Height::Lace => (
                223,
                Rect::new(MARGIN, MARGIN, 207, 84),
                Rect::new(MARGIN, 99, 207, 22),
                Rect::new(MARGIN, 108 + 22 * figures, 207, 272 - 22 * figures),
            ),
            Height::Nolace => (
                278,
                Rect::new(MARGIN, MARGIN, 108, 56),
                Rect::new(122, MARGIN, 147, 20),
                Rect::new(MARGIN, 134, 262, 62),
            ),
        };
        let well = Rect { x, ..self.well };
        let beside = Point::new(well.right() + RIM + MARGIN, well.y - RIM);
        let queue = self.next.shifted(beside);
        let (next, width) = match self.hold {
            None => (corner, beside.x),
            Some(_) => (queue, queue.right() + MARGIN),
        };
        Self {
            size: Size::new(width, self.size.height),
            well,
            hold: self.hold.and(Some(corner)),
            next,
            figures: stacked(figure, figures).collect(),
            logo: Some(logo),
            callout: logo,
            prompt: logo,
            ..self
        }
    }

    /// The well in the middle, with the previews at its top corners and the figures at its foot.
    fn centred(self, height: Height, figures: i32) -> Self {
        const WIDTH: i32 = 424;
        const GAP: i32 = 12;
        const COLUMN: i32 = 96;
        const FIGURE: i32 = 36;
        let x = (WIDTH - self.well.width) / 2;
        let well = Rect { x, ..self.well };
        let top = well.y - RIM;
        let hold = (self.hold).map(|it| it.shifted(Point::new(x - GAP - it.width, top)));
        // A low window has no room under the previews, so the words go further out.
        let (indent, callout_top) = match height {
            Height::Lace => (GAP, hold.map_or(top, |it| it.bottom() + GAP)),
            Height::Nolace => (GAP + self.next.width + GAP, 0),
        };
        let foot = well.bottom() + RIM - figures / 2 * FIGURE;
        let columns = [x - indent - COLUMN, well.right() + indent];
        let column = |x| stacked(Rect::new(x, foot, COLUMN, FIGURE), figures / 2);
        let prompt = well.centred(Size::new(well.width.max(160) - 8, 92));
        Self {
            size: Size::new(WIDTH, self.size.height),
            well,
            hold,
            next: self.next.shifted(Point::new(well.right() + GAP, top)),
            figures: columns.into_iter().flat_map(column).collect(),
            callout: Rect::new(columns[0], callout_top, COLUMN, foot - callout_top),
            prompt: Rect {
                y: well.bottom() - prompt.height - well.height / 16,
                ..prompt
            },
            ..self
        }
    }
}

/// `first` and those like it below.
pub fn stacked(first: Rect, count: i32) -> impl Iterator<Item = Rect> {
    (0..count).map(move |index| first.shifted(Point::new(0, index * first.height)))
}
