//! The part of the field that the window shows, and how it scrolls.

use crate::games::minesweep::art::CELL;
use crate::games::minesweep::rules::{Cell, Field};
use crate::gfx::{Layout, Point, Rect, Size};
use crate::ui::{Axis, ScrollBar};

/// Around a field that scrolls. The scroll bars lie in it.
const MARGIN: i32 = 10;
const BAR: i32 = MARGIN - 1;
/// The frame around the cells.
pub(super) const RIM: i32 = 2;
/// The least part of a field that is worth showing.
const MIN_PART: Size = Size::new(5 * CELL + 2 * MARGIN, 5 * CELL + 2 * MARGIN);
/// A field with more cells than this along a side is likely to scroll.
const LARGE_SIDE: i32 = 40;

/// The whole field, without the last grid line on each side.
fn extent(field: Field) -> Size {
    Size::new(
        field.columns() as i32 * CELL - 1,
        field.rows() as i32 * CELL - 1,
    )
}

/// The room in which the field needs no scrolling.
fn framed_size(field: Field) -> Size {
    extent(field).rect().inset(-RIM).size()
}

/// The field's part of the window.
pub fn layout(field: Field) -> Layout {
    let mut size = framed_size(field);
    if size.width.max(size.height) > LARGE_SIDE * CELL {
        size = size.rect().inset(-MARGIN).size();
    }
    Layout {
        min_part: Some(MIN_PART.min(size)),
        cell: Some(CELL),
        ..Layout::picture(size)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    field: Field,
    /// Where cells show.
    pub(super) area: Rect,
    /// The pixel of the field at the top left of that.
    offset: Point,
}

impl Viewport {
    /// Centred in `room`, if it is smaller.
    pub fn new(field: Field, room: Rect, offset: Point) -> Self {
        let fits = framed_size(field).max(room.size()) == room.size();
        let inside = room.inset(if fits { RIM } else { RIM + MARGIN });
        let area = inside.centred(extent(field).min(inside.size()));
        let mut viewport = Self {
            field,
            area,
            offset,
        };
        viewport.scroll_by(Point::ORIGIN);
        viewport
    }

    pub fn field(&self) -> Field {
        self.field
    }

    /// For another field or room. A change of zoom or size puts `focus` in the middle, if that was
    /// on show.
    pub fn changed(self, field: Field, room: Rect, focus: Option<Cell>) -> Self {
        let mut viewport = Self::new(field, room, self.offset);
        let was_on_show = |&cell: &Cell| self.contains(self.area_of(cell).centre());
        if let Some(cell) = focus.filter(was_on_show)
            && viewport.area != self.area
        {
            viewport.scroll_by(viewport.area_of(cell).centre() - viewport.area.centre());
        }
        viewport
    }

    #[cfg(test)]
    pub fn offset(&self) -> Point {
        self.offset
    }

    pub fn contains(&self, at: Point) -> bool {
        self.area.contains(at)
    }

    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        self.contains(at).then(|| self.nearest_cell(at))
    }

    fn nearest_cell(&self, at: Point) -> Cell {
        let Point { x, y } = at - self.area.corner() + self.offset;
        Cell {
            column: (x / CELL).max(0) as usize,
            row: (y / CELL).max(0) as usize,
        }
    }

    pub fn middle_cell(&self) -> Cell {
        self.nearest_cell(self.area.centre())
    }

    pub fn rows_shown(&self) -> usize {
        ((self.area.height + 1) / CELL) as usize
    }

    /// A cell in the window, without its grid lines.
    pub fn area_of(&self, cell: Cell) -> Rect {
        let corner = Point::new(cell.column as i32, cell.row as i32) * CELL;
        Size::new(CELL - 1, CELL - 1).at(corner + self.area.corner() - self.offset)
    }

    pub fn scroll_by(&mut self, by: Point) {
        let (whole, Point { x, y }) = (extent(self.field), self.offset + by);
        self.offset = Point::new(
            x.min(whole.width - self.area.width).max(0),
            y.min(whole.height - self.area.height).max(0),
        );
    }

    /// Scrolls no further than it takes to show a cell and its neighbours.
    pub fn reveal(&mut self, cell: Cell) {
        let (wanted, area) = (self.area_of(cell).inset(-CELL), self.area);
        let before = Point::new((wanted.x - area.x).min(0), (wanted.y - area.y).min(0));
        let after = Point::new(
            (wanted.right() - area.right()).max(0),
            (wanted.bottom() - area.bottom()).max(0),
        );
        self.scroll_by(before + after);
    }

    /// Nothing if the field fits that way.
    pub fn scroll_bar(&self, axis: Axis) -> Option<ScrollBar> {
        let (frame, whole) = (self.area.inset(-RIM), extent(self.field));
        let (area, whole, shown, offset) = match axis {
            Axis::Across => (
                Rect {
                    y: frame.bottom(),
                    height: BAR,
                    ..frame
                },
                whole.width,
                self.area.width,
                self.offset.x,
            ),
            Axis::Down => (
                Rect {
                    x: frame.right(),
                    width: BAR,
                    ..frame
                },
                whole.height,
                self.area.height,
                self.offset.y,
            ),
        };
        (whole > shown).then_some(ScrollBar {
            area,
            axis,
            whole,
            shown,
            offset,
        })
    }

    pub fn scroll_bars(&self) -> impl Iterator<Item = ScrollBar> {
        [Axis::Across, Axis::Down]
            .into_iter()
            .filter_map(|axis| self.scroll_bar(axis))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let first = self.nearest_cell(self.area.corner());
        let last = self.nearest_cell(Point::new(self.area.right() - 1, self.area.bottom() - 1));
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Cell { column, row })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_field_is_419_pixels_square_in_cells_of_21() {
        let viewport = Viewport::new(
            Field::ORIGINAL,
            framed_size(Field::ORIGINAL).rect(),
            Point::ORIGIN,
        );
        assert_eq!(viewport.area.size(), Size::new(419, 419));
        let at = |x, y| viewport.cell_at(viewport.area.corner() + Point::new(x, y));
        assert_eq!(at(20, 21), Some(Cell { column: 0, row: 1 }));
        assert_eq!(
            at(418, 418),
            Some(Cell {
                column: 19,
                row: 19
            })
        );
        assert_eq!((at(419, 0), viewport.scroll_bars().count()), (None, 0));
    }

    #[test]
    fn zooming_in_from_the_whole_field_goes_to_the_last_move() {
        let (field, cell) = (Field::sized(200, 150).unwrap(), Cell::from((120, 90)));
        let whole = Viewport::new(field, framed_size(field).rect(), Point::ORIGIN);
        let near = whole.changed(field, Rect::new(0, 0, 300, 200), Some(cell));
        assert_eq!(near.middle_cell(), cell);
    }

    #[test]
    fn any_cell_of_a_large_field_can_be_brought_into_view() {
        let mut viewport = Viewport::new(
            Field::sized(200, 150).unwrap(),
            Rect::new(9, 9, 300, 200),
            Point::ORIGIN,
        );
        for cell in [(199, 149), (50, 3), (0, 0)].map(Cell::from) {
            viewport.reveal(cell);
            let area = viewport.area_of(cell);
            assert_eq!(area.intersection(viewport.area), Some(area));
            assert_eq!(viewport.cell_at(area.centre()), Some(cell));
        }
    }
}
