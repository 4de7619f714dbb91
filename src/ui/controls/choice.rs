//! One of several options.

use super::{Context, Control, PADDING, Reply, Step, Stroke, Value, change};
use crate::gfx::{Point, Rect, Scene, Size};
use crate::input::Key;
use crate::ui::caption::Caption;
use crate::ui::popup::Entry;
use crate::ui::theme::{self, Theme};

const SYMBOL_WIDTH: i32 = 22;

#[rustfmt::skip]
const ARROW: &[&str] = &[
    "#######",
    " ##### ",
    "  ###  ",
    "   #   ",
];

#[rustfmt::skip]
const LOOP: &[&str] = &[
    " #######   ",
    "##     ##  ",
    "##   ######",
    "##    #### ",
    "##     ##  ",
    "##         ",
    "##         ",
    "##     ##  ",
    " #######   ",
];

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
        let ink = theme.button(scene, area, context.is_down);
        let option = Caption::plain(self.options.get(self.selected).map_or("", String::as_str));
        let (symbol, symbol_x, divider_x, text_x) = match self.style {
            ChoiceStyle::DropDown => (
                ARROW,
                area.right() - SYMBOL_WIDTH,
                area.right() - SYMBOL_WIDTH,
                area.x,
            ),
            ChoiceStyle::Cycle => (
                LOOP,
                area.x + 1,
                area.x + SYMBOL_WIDTH - 1,
                area.x + SYMBOL_WIDTH,
            ),
        };
        theme::symbol(
            scene,
            symbol,
            Rect {
                x: symbol_x,
                width: SYMBOL_WIDTH - 1,
                ..area
            },
            ink,
        );
        scene.fill(
            Rect::new(divider_x, area.y + 4, 1, area.height - 8),
            theme.shadow,
        );
        option.draw(
            scene,
            Rect {
                x: text_x + PADDING,
                ..area
            },
            &theme.font,
            ink,
        );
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
