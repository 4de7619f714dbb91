//! One of several options.

use super::{Context, Control, PADDING, Reply, Step, Stroke, Value, change};
use crate::gfx::{Point, Rect, Scene, Size, Symbol};
use crate::input::Key;
use crate::ui::caption::Caption;
use crate::ui::popup::Entry;
use crate::ui::theme::{Emphasis, Theme};

const SYMBOL_WIDTH: i32 = 22;

const DOWN: Symbol = Symbol(&[(4, 6), (8, 10), (12, 6)]);
const ONWARD: Symbol = Symbol(&[(6, 4), (10, 8), (6, 12)]);
#[rustfmt::skip]
const LOOP: Symbol = Symbol(&[
    (11, 12), (10, 13), (4, 13), (3, 12), (3, 4), (4, 3), (10, 3), (11, 4),
    (11, 9), (9, 7), (13, 7), (11, 9),
]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChoiceStyle {
    DropDown,
    /// Each click takes the next option, as on the Amiga.
    Cycle,
}

pub struct Choice {
    pub options: Vec<String>,
    pub selected: usize,
    pub style: ChoiceStyle,
}

impl Choice {
    fn select(&mut self, index: usize) -> Reply {
        change(
            &mut self.selected,
            index.min(self.options.len().saturating_sub(1)),
        )
    }
}

impl Control for Choice {
    fn size(&self, theme: &Theme) -> Size {
        let widest = self
            .options
            .iter()
            .map(|option| theme.font.width(option))
            .max();
        Size::new(
            widest.unwrap_or(0) + 2 * PADDING + SYMBOL_WIDTH,
            theme.control_height(),
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let Context { theme, area, .. } = context;
        let ink = theme.button(scene, area, Emphasis::Plain, context.is_down);
        let option = Caption::plain(self.options.get(self.selected).map_or("", String::as_str));
        let mut words = context.inside();
        let mut place = Rect::new(
            area.right() - SYMBOL_WIDTH - 2,
            area.y,
            SYMBOL_WIDTH,
            area.height,
        );
        let symbol = match self.style {
            ChoiceStyle::DropDown => DOWN,
            ChoiceStyle::Cycle if theme.is_flat() => ONWARD,
            ChoiceStyle::Cycle => {
                (place.x, words.x) = (area.x + 2, words.x + SYMBOL_WIDTH);
                let divider = Rect::new(place.right(), area.y + 4, 1, area.height - 8);
                scene.fill(divider, theme.edge);
                LOOP
            }
        };
        scene.symbol(symbol, place, ink);
        option.draw(scene, words, &theme.font, ink);
        context.draw_focus(scene, area);
    }

    fn activate(&mut self) -> Reply {
        match self.style {
            ChoiceStyle::DropDown => Reply::OpenPopup,
            ChoiceStyle::Cycle => self.select((self.selected + 1) % self.options.len().max(1)),
        }
    }

    fn stroke(&mut self, stroke: Stroke, at: Point, context: Context) -> Reply {
        let acts_on = if self.style == ChoiceStyle::Cycle {
            Stroke::Release
        } else {
            Stroke::Press
        };
        if stroke == acts_on && context.area.contains(at) {
            self.activate()
        } else {
            Reply::Handled
        }
    }

    fn key(&mut self, key: &Key) -> Reply {
        match Step::of(key) {
            Some(Step::Left | Step::Up) => self.scroll(-1),
            Some(Step::Right | Step::Down) => self.scroll(1),
            Some(Step::Home | Step::PageUp) => self.select(0),
            Some(Step::End | Step::PageDown) => self.select(usize::MAX),
            None => Reply::Ignored,
        }
    }

    fn scroll(&mut self, notches: i32) -> Reply {
        self.select(self.selected.saturating_add_signed(notches as isize))
    }

    fn entries(&self) -> Vec<Entry> {
        self.options
            .iter()
            .map(|option| Entry::new(Caption::plain(option), ""))
            .collect()
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Index(self.selected))
    }

    fn set(&mut self, value: Value) {
        if let Value::Index(index) = value {
            self.select(index);
        }
    }
}
