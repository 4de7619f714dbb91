//! The row of tabs above a set of pages.

use super::{Context, Control, Reply, Step, Stroke, Value, change};
use crate::gfx::{Point, Rect, Scene, Size};
use crate::input::{Key, syms};
use crate::ui::Theme;
use crate::ui::caption::Caption;

const TAB_PADDING: i32 = 12;
/// How much taller the chosen tab is, and how far it reaches into its page to join it.
const RISE: i32 = 2;

pub struct Tabs {
    pub captions: Vec<Caption>,
    pub selected: usize,
}

impl Tabs {
    fn areas(&self, theme: &Theme, area: Rect) -> impl Iterator<Item = Rect> {
        self.captions.iter().scan(area.x, move |x, caption| {
            let width = theme.bold.width(caption.text()) + 2 * TAB_PADDING;
            let tab = Rect {
                x: *x,
                width,
                ..area
            };
            *x += width - 1;
            Some(tab)
        })
    }

    fn turn(&mut self, forwards: bool) -> Reply {
        let count = self.captions.len();
        let next = (self.selected + if forwards { 1 } else { count - 1 }) % count;
        change(&mut self.selected, next)
    }

    fn select(&mut self, index: Option<usize>) -> Reply {
        index.map_or(Reply::Ignored, |index| change(&mut self.selected, index))
    }
}

fn draw_tab(scene: &mut Scene, theme: &Theme, tab: Rect, is_chosen: bool) {
    if !theme.is_flat() {
        // Each tab is the top of a taller panel.
        let (drop, reach) = if is_chosen { (0, RISE) } else { (RISE, 0) };
        let shown = Rect::new(tab.x, tab.y, tab.width, tab.height + reach);
        let panel = Rect::new(tab.x, tab.y + drop, tab.width, 2 * tab.height);
        scene.clipped(shown, |scene| theme.raised(scene, panel));
    } else if is_chosen {
        let line = Rect::new(tab.x, tab.bottom() - RISE, tab.width, RISE + 1);
        scene.fill(line, theme.accent);
    }
}

impl Control for Tabs {
    fn size(&self, theme: &Theme) -> Size {
        let width = self
            .areas(theme, Rect::default())
            .last()
            .map_or(0, Rect::right);
        Size::new(width + TAB_PADDING, theme.control_height() + 2 * RISE)
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let theme = context.theme;
        let tabs = self.areas(theme, context.area).zip(&self.captions);
        for (index, (tab, caption)) in tabs.enumerate() {
            let is_chosen = index == self.selected;
            draw_tab(scene, theme, tab, is_chosen);
            if is_chosen {
                caption.draw_centred(scene, tab, &theme.bold, theme.text);
                context.draw_focus(scene, tab.inset(6));
            } else {
                caption.draw_centred(scene, tab, &theme.font, theme.text);
            }
        }
    }

    fn stroke(&mut self, stroke: Stroke, at: Point, context: Context) -> Reply {
        let under = self
            .areas(context.theme, context.area)
            .position(|tab| tab.contains(at));
        if stroke == Stroke::Press {
            self.select(under)
        } else {
            Reply::Handled
        }
    }

    fn key(&mut self, key: &Key) -> Reply {
        match Step::of(key) {
            Some(step @ (Step::Left | Step::Right)) => self.turn(step == Step::Right),
            _ => Reply::Ignored,
        }
    }

    fn mnemonic(&mut self, key: &Key) -> Reply {
        match Step::of(key) {
            _ if key.is(syms::Tab) => self.turn(!key.modifiers.shift),
            Some(step @ (Step::PageUp | Step::PageDown)) => self.turn(step == Step::PageDown),
            _ => self.select(
                self.captions
                    .iter()
                    .position(|caption| caption.answers_to(key)),
            ),
        }
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Index(self.selected))
    }

    fn set(&mut self, value: Value) {
        if let Value::Index(index) = value {
            self.select(Some(index).filter(|&index| index < self.captions.len()));
        }
    }
}
