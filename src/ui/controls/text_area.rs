//! Several lines of text to edit. Lines are not wrapped: the text scrolls to follow the caret.

use std::ops::Range;

use super::{Context, Control, Focus, PADDING, Reply, Step, Stroke, TextField, Value};
use crate::gfx::{Face, Font, Point, Rect, Scene, Size};
use crate::input::Key;
use crate::ui::Theme;

const LETTERS_SHOWN: i32 = 64;
const LINES_PER_NOTCH: i32 = 3;

pub struct TextArea {
    /// Does all the editing that knows nothing of lines.
    field: TextField,
    shown: usize,
    first: usize,
    /// In place of the theme's.
    font: Option<Font>,
}

impl TextArea {
    pub fn new(text: &str, capacity: usize, shown: usize) -> Self {
        let mut area = Self {
            field: TextField::new(text, capacity),
            shown,
            first: 0,
            font: None,
        };
        area.field.move_caret(usize::MAX, false);
        area.show_caret();
        area
    }

    /// In letters of one width, with the caret at the start of this line, from 0.
    pub fn into_fixed_width(mut self, caret_line: usize) -> Self {
        let start = self.lines().get(caret_line).map_or(0, |it| it.start);
        self.font = Some(Font::pixel(Face::Large));
        self.field.move_caret(start, false);
        self.show_caret();
        self
    }

    fn font<'a>(&'a self, theme: &'a Theme) -> &'a Font {
        self.font.as_ref().unwrap_or(&theme.font)
    }

    /// The places of each line's letters, without its end. There is always one line.
    fn lines(&self) -> Vec<Range<usize>> {
        let lines = self.field.letters.split(|&letter| letter == '\n');
        let ranges = lines.scan(0, |start, line| {
            let range = *start..*start + line.len();
            *start = range.end + 1;
            Some(range)
        });
        ranges.collect()
    }

    fn caret_line(&self, lines: &[Range<usize>]) -> usize {
        lines.partition_point(|line| line.end < self.field.caret)
    }

    fn text(&self, range: Range<usize>) -> String {
        String::from_iter(&self.field.letters[range]).replace('\t', " ")
    }

    fn width(&self, range: Range<usize>, font: &Font) -> i32 {
        font.width(&self.text(range))
    }

    fn show_caret(&mut self) {
        let line = self.caret_line(&self.lines());
        self.first = (self.first).clamp((line + 1).saturating_sub(self.shown), line);
    }

    /// Where the first line on show begins.
    fn origin(&self, lines: &[Range<usize>], context: Context) -> Point {
        let (inside, start) = (context.inside(), lines[self.caret_line(lines)].start);
        let caret = self.width(start..self.field.caret, self.font(context.theme));
        let hidden = (caret - inside.width).max(0) * i32::from(context.has_focus);
        Point::new(inside.x - hidden, inside.y + PADDING / 2)
    }

    /// Where a key that moves among lines takes the caret.
    fn destination(&self, key: &Key) -> Option<usize> {
        let lines = self.lines();
        let (now, page) = (self.caret_line(&lines), self.shown as isize);
        let distance = match Step::of(key)? {
            Step::Home if key.modifiers.control => return Some(0),
            Step::End if key.modifiers.control => return Some(usize::MAX),
            Step::Home => return Some(lines[now].start),
            Step::End => return Some(lines[now].end),
            Step::Left | Step::Right => return None,
            Step::Up => -1,
            Step::Down => 1,
            Step::PageUp => -page,
            Step::PageDown => page,
        };
        let line = &lines[now.saturating_add_signed(distance).min(lines.len() - 1)];
        Some((line.start + self.field.caret - lines[now].start).min(line.end))
    }

    fn draw_selection(&self, scene: &mut Scene, line: &Range<usize>, at: Point, theme: &Theme) {
        let (font, selection) = (self.font(theme), self.field.selection());
        let part = selection.start.max(line.start)..selection.end.min(line.end);
        if part.start > part.end {
            return;
        }
        let left = at.x + self.width(line.start..part.start, font);
        let area = Rect::new(
            left - 1,
            at.y,
            self.width(part.clone(), font) + 1,
            font.height(),
        );
        let is_caret = selection.is_empty();
        scene.fill(area, if is_caret { theme.text } else { theme.accent });
        scene.text(
            &self.text(part),
            Point::new(left, at.y),
            font,
            theme.on_accent,
        );
    }
}

impl Control for TextArea {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            LETTERS_SHOWN * self.font(theme).width("0") + 2 * PADDING,
            self.shown as i32 * self.font(theme).height() + PADDING,
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let (Context { theme, area, .. }, lines) = (context, self.lines());
        let mut at = self.origin(&lines, context);
        theme.sunken(scene, area, theme.well);
        scene.clipped(area.inset(2), |scene| {
            for line in lines.iter().skip(self.first).take(self.shown) {
                scene.text(&self.text(line.clone()), at, self.font(theme), theme.text);
                if context.has_focus {
                    self.draw_selection(scene, line, at, theme);
                }
                at.y += self.font(theme).height();
            }
        });
        context.draw_focus(scene, area);
    }

    fn focus(&self) -> Focus {
        Focus::Needed
    }

    fn stroke(&mut self, stroke: Stroke, at: Point, context: Context) -> Reply {
        if stroke != Stroke::Release {
            let (lines, font) = (self.lines(), self.font(context.theme));
            let offset = at - self.origin(&lines, context);
            let down = offset.y.div_euclid(font.height()) as isize;
            let line = &lines[self.first.saturating_add_signed(down).min(lines.len() - 1)];
            let places: Vec<_> = line.clone().collect();
            let middle =
                |it| (self.width(line.start..it, font) + self.width(line.start..it + 1, font)) / 2;
            let place = line.start + places.partition_point(|&it| middle(it) < offset.x);
            self.field.move_caret(place, stroke == Stroke::Drag);
            self.show_caret();
        }
        Reply::Handled
    }

    fn key(&mut self, key: &Key) -> Reply {
        let reply = match self.destination(key).filter(|_| key.text.is_none()) {
            Some(place) => self.field.move_caret(place, key.modifiers.shift),
            None if key.is_return() && !key.modifiers.control => self.field.insert(['\n']),
            None => self.field.key(key),
        };
        self.show_caret();
        reply
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str) -> Reply {
        let letters = text.chars().filter(|&it| it == '\n' || !it.is_control());
        let reply = self.field.insert(letters);
        self.show_caret();
        reply
    }

    fn scroll(&mut self, notches: i32) -> Reply {
        let first = (self.first).saturating_add_signed((notches * LINES_PER_NOTCH) as isize);
        self.first = first.min(self.lines().len().saturating_sub(self.shown));
        Reply::Handled
    }

    fn value(&self) -> Option<Value> {
        self.field.value()
    }

    fn set(&mut self, value: Value) {
        self.field.set(value);
        self.show_caret();
    }
}
