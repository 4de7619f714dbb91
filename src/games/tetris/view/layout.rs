//! Where things go in the field: the well, the previews and the figures.

use crate::games::tetris::art::{self, Faces};
use crate::games::tetris::rules::{COLUMNS, ROWS, SIDE, Style};
use crate::gfx::{Point, Rect, Size};

/// The thickness of a panel's edge.
pub const RIM: i32 = 2;
/// The room for a box's title.
pub const TITLE: i32 = 16;
const MARGIN: i32 = 7;
const MIN_LACE_SCREEN: i32 = 400;
const FIGURES: i32 = 4;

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
    pub prompt: Rect,
}

impl Layout {
    pub fn new(height: Height, faces: Faces, style: Style) -> Self {
        match faces {
            Faces::Colour => Self::centred(height, style),
            Faces::Workbench | Faces::Mono => Self::workbench(height, style),
        }
    }

    /// As in the original, with the well on the right. A longer queue has a further column.
    fn workbench(height: Height, style: Style) -> Self {
        let (cell, width, corner, figures, logo) = match height {
            Height::Lace => (
                art::LACE,
                412,
                Rect::new(MARGIN, MARGIN, 207, 84),
                Rect::new(MARGIN, 99, 207, 22),
                Rect::new(MARGIN, 240, 207, 140),
            ),
            Height::Nolace => (
                art::NOLACE,
                447,
                Rect::new(MARGIN, MARGIN, 112, 56),
                Rect::new(126, MARGIN, 143, 20),
                Rect::new(MARGIN, 134, 262, 62),
            ),
        };
        let well = well_size(cell);
        let well = well.at(Point::new(width - MARGIN - RIM - well.width, MARGIN + RIM));
        let queue = box_size(cell, style.previews()).at(Point::new(width, MARGIN));
        let (hold, next, width) = match style {
            Style::Original => (None, corner, width),
            Style::Modern => (Some(corner), queue, queue.right() + MARGIN),
        };
        Self {
            size: Size::new(width, height.original().height),
            cell,
            well,
            hold,
            next,
            figures: stacked(figures, FIGURES).collect(),
            logo: Some(logo),
            prompt: logo,
        }
    }

    /// The well in the middle, with the previews at its top corners and the figures at its foot.
    fn centred(height: Height, style: Style) -> Self {
        const WIDTH: i32 = 424;
        const GAP: i32 = 12;
        const COLUMN: i32 = 96;
        const FIGURE: i32 = 36;
        let size = Size::new(WIDTH, height.original().height);
        let cell = match height {
            Height::Lace => Size::new(16, 16),
            Height::Nolace => art::SMALL,
        };
        let well = size.rect().centred(well_size(cell));
        let [hold, next] = [1, style.previews()].map(|count| box_size(cell, count));
        // A low window has no room for the figures under the previews, so they go further out.
        let indent = match height {
            Height::Lace => GAP,
            Height::Nolace => GAP + next.width + GAP,
        };
        let top = well.bottom() + RIM - FIGURES / 2 * FIGURE;
        let columns = [well.x - indent - COLUMN, well.right() + indent];
        let column = |x| stacked(Rect::new(x, top, COLUMN, FIGURE), FIGURES / 2);
        let prompt = well.centred(Size::new(well.width.max(160) - 8, 92));
        Self {
            size,
            cell,
            well,
            hold: (style != Style::Original)
                .then(|| hold.at(Point::new(well.x - GAP - hold.width, well.y - RIM))),
            next: next.at(Point::new(well.right() + GAP, well.y - RIM)),
            figures: columns.into_iter().flat_map(column).collect(),
            logo: None,
            prompt: Rect {
                y: well.bottom() - prompt.height - well.height / 16,
                ..prompt
            },
        }
    }
}

fn well_size(cell: Size) -> Size {
    Size::new(
        cell.width * i32::from(COLUMNS),
        cell.height * i32::from(ROWS),
    )
}

/// A titled box for so many pieces.
fn box_size(cell: Size, pieces: usize) -> Size {
    let matrix = cell * i32::from(SIDE);
    let height = pieces as i32 * (matrix.height + MARGIN);
    Size::new(matrix.width + 2 * MARGIN, TITLE + height)
}

/// `first` and those like it below.
pub fn stacked(first: Rect, count: i32) -> impl Iterator<Item = Rect> {
    (0..count).map(move |index| first.shifted(Point::new(0, index * first.height)))
}
