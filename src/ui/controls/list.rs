//! Rows of text in columns.

use super::{Context, Control, Focus, PADDING, Reply, Step, Stroke, Value, change};
use crate::gfx::{Colour, Font, Point, Rect, Scene, Size};
use crate::input::Key;
use crate::ui::caption::Caption;
use crate::ui::words;
use crate::ui::{ScrollBar, Theme};

const RIM: i32 = 3;
const ROWS_PER_NOTCH: i32 = 3;
/// A longer cell is cut, so that no name can make a dialog wider than the screen.
const MAX_LETTERS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Right,
}

/// A list has no heading if all its titles are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    title: String,
    align: Align,
}

impl Column {
    pub fn left(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            align: Align::Left,
        }
    }

    pub fn right(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            align: Align::Right,
        }
    }
}

pub struct List {
    columns: Vec<Column>,
    rows: Vec<Vec<String>>,
    shown: usize,
    first: usize,
    highlighted: Option<usize>,
    is_selectable: bool,
    /// Where the pointer holds the scroll bar's thumb.
    grip: Option<i32>,
}

impl List {
    pub fn new(columns: Vec<Column>, rows: Vec<Vec<String>>, shown: usize) -> Self {
        let mut list = Self {
            columns,
            rows: Vec::new(),
            shown,
            first: 0,
            highlighted: None,
            is_selectable: false,
            grip: None,
        };
        list.set(Value::Rows(rows));
        list
    }

    fn heading_height(&self, theme: &Theme) -> i32 {
        let has_heading = self.columns.iter().any(|column| !column.title.is_empty());
        if has_heading {
            theme.row_height() + RIM
        } else {
            0
        }
    }

    fn natural_widths(&self, theme: &Theme) -> Vec<i32> {
        let width = |(index, column): (usize, &Column)| {
            let cells = self.rows.iter().filter_map(|row| row.get(index));
            let widest = theme.font.widest(cells);
            widest.max(theme.bold.width(&column.title)) + 2 * PADDING
        };
        self.columns.iter().enumerate().map(width).collect()
    }

    /// Spare room goes to the first column that is aligned left.
    fn widths(&self, theme: &Theme, room: i32) -> Vec<i32> {
        let mut widths = self.natural_widths(theme);
        let spare = room - widths.iter().sum::<i32>();
        let taker = self
            .columns
            .iter()
            .position(|column| column.align == Align::Left);
        if let Some(width) = widths.get_mut(taker.unwrap_or(0)) {
            *width += spare;
        }
        widths
    }

    fn body(&self, context: Context) -> Rect {
        let (inside, heading) = (context.area.inset(RIM), self.heading_height(context.theme));
        Rect {
            y: inside.y + heading,
            height: inside.height - heading,
            ..inside
        }
    }

    fn scroll_bar(&self, context: Context) -> Option<ScrollBar> {
        ScrollBar::beside(self.body(context), self.rows.len(), self.shown, self.first)
    }

    fn scroll_to(&mut self, first: usize) -> Reply {
        self.first = first.min(self.rows.len().saturating_sub(self.shown));
        Reply::Handled
    }

    /// Selects the nearest row that exists, and scrolls no further than it takes to show it.
    fn select(&mut self, row: usize) -> Reply {
        let row = row.min(self.rows.len().saturating_sub(1));
        self.scroll_to(self.first.clamp((row + 1).saturating_sub(self.shown), row));
        change(&mut self.highlighted, Some(row))
    }

    fn can_select(&self) -> bool {
        self.is_selectable && !self.rows.is_empty()
    }

    fn draw_row(
        &self,
        scene: &mut Scene,
        cells: &[String],
        line: Rect,
        widths: &[i32],
        font: &Font,
        ink: Colour,
    ) {
        let mut left = line.x;
        for ((cell, column), width) in cells.iter().zip(&self.columns).zip(widths) {
            let x = match column.align {
                Align::Left => left + PADDING,
                Align::Right => left + width - PADDING - font.width(cell),
            };
            Caption::plain(cell).draw(scene, Rect { x, ..line }, font, ink);
            left += width;
        }
    }
}

impl Control for List {
    fn size(&self, theme: &Theme) -> Size {
        let bar = if self.rows.len() > self.shown {
            ScrollBar::THICKNESS
        } else {
            0
        };
        let width = self.natural_widths(theme).iter().sum::<i32>() + bar;
        let height = self.heading_height(theme) + self.shown as i32 * theme.row_height();
        Size::new(
            width.max(theme.font.width(words::EMPTY_LIST.text())) + 2 * RIM,
            height + 2 * RIM,
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let (theme, body, bar) = (context.theme, self.body(context), self.scroll_bar(context));
        let widths = self.widths(theme, body.width - bar.map_or(0, |bar| bar.area.width));
        theme.sunken(scene, context.area, theme.well);
        let heading = Rect {
            height: self.heading_height(theme),
            ..context.area.inset(RIM)
        };
        if !heading.is_empty() {
            let titles: Vec<String> = self
                .columns
                .iter()
                .map(|column| column.title.clone())
                .collect();
            let foot = heading.shifted(Point::new(0, heading.height - RIM));
            theme.rule(scene, foot);
            let line = Rect {
                height: theme.row_height(),
                ..heading
            };
            self.draw_row(scene, &titles, line, &widths, &theme.bold, theme.muted);
        }
        let stripe = theme.stripe();
        let mut line = Rect {
            width: body.width - bar.map_or(0, |bar| bar.area.width),
            height: theme.row_height(),
            ..body
        };
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .skip(self.first)
            .take(self.shown)
        {
            let mut ink = theme.text;
            if self.highlighted == Some(index) {
                theme.highlight(scene, line);
                ink = theme.on_accent;
            } else if index % 2 == 1 {
                scene.fill(line, stripe);
            }
            self.draw_row(scene, row, line, &widths, &theme.font, ink);
            line.y += line.height;
        }
        if self.rows.is_empty() {
            scene.centred_text(words::EMPTY_LIST.text(), body, &theme.font, theme.muted);
        }
        if let Some(bar) = bar {
            bar.draw(scene, theme);
        }
        context.draw_focus(scene, context.area);
    }

    fn focus(&self) -> Focus {
        if self.rows.len() > self.shown || self.can_select() {
            Focus::Optional
        } else {
            Focus::Never
        }
    }

    fn stroke(&mut self, stroke: Stroke, at: Point, context: Context) -> Reply {
        let (bar, body) = (self.scroll_bar(context), self.body(context));
        if stroke == Stroke::Press {
            self.grip = bar
                .filter(|bar| bar.area.contains(at))
                .map(|bar| bar.grip(at));
        }
        if let Some((bar, grip)) = bar.zip(self.grip) {
            return self.scroll_to(bar.dragged(grip, at) as usize);
        }
        if stroke == Stroke::Press && self.can_select() && body.contains(at) {
            let row = self.first + ((at.y - body.y) / context.theme.row_height()) as usize;
            return change(
                &mut self.highlighted,
                Some(row).filter(|&row| row < self.rows.len()),
            );
        }
        Reply::Handled
    }

    fn key(&mut self, key: &Key) -> Reply {
        if self.can_select() && self.highlighted.is_some() && key.is_return() && !key.repeat {
            return Reply::Pressed;
        }
        let distance = match Step::of(key) {
            Some(Step::Up) => -1,
            Some(Step::Down) => 1,
            Some(Step::PageUp) => -(self.shown as isize),
            Some(Step::PageDown) => self.shown as isize,
            Some(Step::Home) => isize::MIN,
            Some(Step::End) => isize::MAX,
            Some(Step::Left | Step::Right) | None => return Reply::Ignored,
        };
        match self.highlighted {
            _ if !self.can_select() => self.scroll_to(self.first.saturating_add_signed(distance)),
            Some(row) => self.select(row.saturating_add_signed(distance)),
            None => self.select(self.first),
        }
    }

    fn value(&self) -> Option<Value> {
        self.highlighted.map(Value::Index)
    }

    fn scroll(&mut self, notches: i32) -> Reply {
        self.scroll_to(
            self.first
                .saturating_add_signed((notches * ROWS_PER_NOTCH) as isize),
        )
    }

    fn set(&mut self, value: Value) {
        match value {
            Value::Rows(rows) => {
                let cut = |cell: String| match cell.char_indices().nth(MAX_LETTERS) {
                    Some((end, _)) => format!("{}...", &cell[..end]),
                    None => cell,
                };
                self.rows = rows
                    .into_iter()
                    .map(|row| row.into_iter().map(cut).collect())
                    .collect();
                (self.first, self.highlighted) = (0, None);
            }
            Value::Columns(columns) => self.columns = columns,
            Value::Index(index) => {
                self.highlighted = Some(index);
                self.scroll_to(index.saturating_sub(self.shown / 2));
            }
            Value::On(is_selectable) => self.is_selectable = is_selectable,
            _ => {}
        }
    }
}
