//! One line of text to edit.

use std::ops::Range;

use super::{Context, Control, Focus, PADDING, Reply, Step, Stroke, Value};
use crate::gfx::{Font, Point, Rect, Scene, Size};
use crate::input::{Key, Keysym, syms};
use crate::ui::Theme;

/// A field that holds more letters than this scrolls.
const MAX_LETTERS_SHOWN: usize = 26;

pub struct TextField {
    pub(super) letters: Vec<char>,
    capacity: usize,
    /// The selection lies between these two.
    pub(super) caret: usize,
    anchor: usize,
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

/// A run of letters, and what is to take its place.
struct Edit {
    range: Range<usize>,
    letters: Vec<char>,
}

impl TextField {
    pub fn new(text: &str, capacity: usize) -> Self {
        let mut field = Self {
            letters: Vec::new(),
            capacity,
            caret: 0,
            anchor: 0,
            done: Vec::new(),
            undone: Vec::new(),
        };
        field.set(Value::Text(text.to_owned()));
        field
    }

    pub(super) fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    fn width_before(&self, place: usize, font: &Font) -> i32 {
        font.width(&String::from_iter(&self.letters[..place]))
    }

    /// Where the text begins: further left than the field, if that keeps the caret in view.
    fn origin(&self, context: Context) -> Point {
        let (inside, font) = (context.inside(), &context.theme.font);
        let caret = if context.has_focus {
            self.width_before(self.caret, font)
        } else {
            0
        };
        Point::new(
            inside.x - (caret - inside.width).max(0),
            inside.y + (inside.height - font.height()) / 2,
        )
    }

    pub(super) fn move_caret(&mut self, to: usize, extends_selection: bool) -> Reply {
        self.caret = to.min(self.letters.len());
        if !extends_selection {
            self.anchor = self.caret;
        }
        Reply::Handled
    }

    /// Deletes the selection, or if there is none the text between the caret and `to`.
    fn delete(&mut self, to: usize) -> Reply {
        if self.selection().is_empty() {
            self.move_caret(to, true);
        }
        self.replace_selection(Vec::new())
    }

    /// As many as fit take the place of the selection.
    pub(super) fn insert(&mut self, letters: impl IntoIterator<Item = char>) -> Reply {
        let room = (self.capacity + self.selection().len()).saturating_sub(self.letters.len());
        match Vec::from_iter(letters.into_iter().take(room)) {
            letters if letters.is_empty() => Reply::Handled,
            letters => self.replace_selection(letters),
        }
    }

    /// The letters of a word are undone together.
    fn replace_selection(&mut self, letters: Vec<char>) -> Reply {
        let range = self.selection();
        if range.is_empty() && letters.is_empty() {
            return Reply::Handled;
        }
        let extends_word = range.is_empty() && matches!(letters[..], [it] if !it.is_whitespace());
        let reverse = self.apply(Edit { range, letters });
        let leads_here =
            |it: &&mut Edit| !it.range.is_empty() && it.range.end == reverse.range.start;
        match self.done.last_mut().filter(leads_here) {
            Some(last) if extends_word => last.range.end = reverse.range.end,
            _ => self.done.push(reverse),
        }
        self.undone.clear();
        Reply::Changed
    }

    /// Gives the edit that reverses it.
    fn apply(&mut self, Edit { range, letters }: Edit) -> Edit {
        let inserted = range.start..range.start + letters.len();
        let removed = self.letters.splice(range, letters).collect();
        self.move_caret(inserted.end, false);
        Edit {
            range: inserted,
            letters: removed,
        }
    }

    fn undo(&mut self) -> Reply {
        let Some(edit) = self.done.pop() else {
            return Reply::Handled;
        };
        let reverse = self.apply(edit);
        self.undone.push(reverse);
        Reply::Changed
    }

    fn redo(&mut self) -> Reply {
        let Some(edit) = self.undone.pop() else {
            return Reply::Handled;
        };
        let reverse = self.apply(edit);
        self.done.push(reverse);
        Reply::Changed
    }

    fn control_key(&mut self, key: &Key) -> Reply {
        // Under a Cyrillic or Greek layout, the Latin letter is not the key's first name.
        let is_latin = |name: &Keysym| name.char().is_some_and(|it| it.is_ascii_lowercase());
        match key
            .names
            .iter()
            .copied()
            .find(is_latin)
            .unwrap_or(syms::NoSymbol)
        {
            syms::a => {
                self.reset();
                Reply::Handled
            }
            syms::e => self.move_caret(usize::MAX, false),
            syms::h => self.delete(self.caret.saturating_sub(1)),
            syms::d => self.delete(self.caret + 1),
            syms::k => self.delete(usize::MAX),
            syms::z if !key.modifiers.shift => self.undo(),
            syms::y | syms::z => self.redo(),
            syms::u => {
                self.reset();
                self.delete(0)
            }
            _ => Reply::Ignored,
        }
    }
}

impl Control for TextField {
    fn size(&self, theme: &Theme) -> Size {
        let letters = self.capacity.min(MAX_LETTERS_SHOWN) as i32;
        Size::new(
            letters * theme.font.width("0") + 2 * PADDING,
            theme.control_height(),
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let Context { theme, area, .. } = context;
        let (font, origin) = (&theme.font, self.origin(context));
        let text = String::from_iter(&self.letters);
        theme.sunken(scene, area, theme.well);
        scene.clipped(area.inset(2), |scene| {
            scene.text(&text, origin, font, theme.text);
            if context.has_focus {
                let Range { start, end } = self.selection();
                let [left, right] =
                    [start, end].map(|place| origin.x + self.width_before(place, font));
                let selected =
                    Rect::new(left - 1, origin.y - 1, right - left + 1, font.height() + 2);
                scene.fill(
                    selected,
                    if start == end {
                        theme.text
                    } else {
                        theme.accent
                    },
                );
                let letters = String::from_iter(&self.letters[start..end]);
                scene.text(&letters, Point::new(left, origin.y), font, theme.on_accent);
            }
        });
        context.draw_focus(scene, area);
    }

    fn focus(&self) -> Focus {
        Focus::Needed
    }

    /// Selects everything, so that typing replaces it.
    fn reset(&mut self) {
        (self.anchor, self.caret) = (0, self.letters.len());
    }

    fn stroke(&mut self, stroke: Stroke, at: Point, context: Context) -> Reply {
        if stroke == Stroke::Release {
            return Reply::Handled;
        }
        let along = at.x - self.origin(context).x;
        let distance =
            |&place: &usize| (self.width_before(place, &context.theme.font) - along).abs();
        let nearest = (0..=self.letters.len()).min_by_key(distance).unwrap_or(0);
        self.move_caret(nearest, stroke == Stroke::Drag)
    }

    fn key(&mut self, key: &Key) -> Reply {
        if key.modifiers.alt || key.is_return() {
            return Reply::Ignored;
        }
        if key.modifiers.control {
            return self.control_key(key);
        }
        if let Some(letter) = key.text.filter(|letter| !letter.is_control()) {
            return self.insert([letter]);
        }
        let (before, after) = (self.caret.saturating_sub(1), self.caret + 1);
        let collapses = !key.modifiers.shift && !self.selection().is_empty();
        let to = match Step::of(key) {
            Some(Step::Left) if collapses => self.selection().start,
            Some(Step::Right) if collapses => self.selection().end,
            Some(Step::Left) => before,
            Some(Step::Right) => after,
            Some(Step::Home) => 0,
            Some(Step::End) => usize::MAX,
            _ if key.is(syms::BackSpace) => return self.delete(before),
            _ if key.is(syms::Delete) || key.is(syms::KP_Delete) => return self.delete(after),
            // A letter that typed nothing is part of a Compose sequence, and no mnemonic.
            _ if key.symbol().char().is_some_and(|it| !it.is_control()) => return Reply::Handled,
            _ => return Reply::Ignored,
        };
        self.move_caret(to, key.modifiers.shift)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str) -> Reply {
        self.insert(text.chars().filter(|letter| !letter.is_control()))
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Text(String::from_iter(&self.letters)))
    }

    /// Text that is already too long is kept whole.
    fn set(&mut self, value: Value) {
        if let Value::Text(text) = value {
            self.letters = text.chars().collect();
            self.done.clear();
            self.undone.clear();
            self.reset();
        }
    }
}
