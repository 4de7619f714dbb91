//! A whole number within a range.

use super::{Context, Control, PADDING, Reply, Step, Stroke, Value, change};
use crate::gfx::{Point, Rect, Scene, Size};
use crate::input::Key;
use crate::ui::Theme;
use crate::ui::caption::Caption;

const TRACK_LENGTH: i32 = 140;
const KNOB: Size = Theme::KNOB;
const PAGE: i32 = 5;
/// Sliders whose values have up to this many letters line up with each other.
const MIN_VALUE_LETTERS: i32 = 2;

pub struct Slider {
    pub least: i32,
    pub most: i32,
    pub value: i32,
    pub describe: Box<dyn Fn(i32) -> String>,
}

impl Slider {
    fn move_to(&mut self, value: i32) -> Reply {
        change(&mut self.value, value.min(self.most).max(self.least))
    }

    fn value_width(&self, theme: &Theme) -> i32 {
        let widths =
            (self.least..=self.most).map(|value| theme.bold.width(&(self.describe)(value)));
        widths.fold(MIN_VALUE_LETTERS * theme.bold.width("0"), i32::max)
    }

    fn track(&self, context: Context) -> Rect {
        Rect {
            width: context.area.width - self.value_width(context.theme) - PADDING,
            ..context.area
        }
    }

    fn span(&self) -> i32 {
        (self.most - self.least).max(1)
    }
}

impl Control for Slider {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            TRACK_LENGTH + PADDING + self.value_width(theme),
            theme.control_height(),
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let (theme, track) = (context.theme, self.track(context));
        let along = (track.width - KNOB.width) * (self.value - self.least) / self.span();
        theme.slider(scene, track, along, context.has_focus);
        let words = Rect {
            x: track.right() + PADDING,
            ..context.area
        };
        Caption::plain(&(self.describe)(self.value)).draw(scene, words, &theme.bold, theme.text);
    }

    fn stroke(&mut self, _: Stroke, at: Point, context: Context) -> Reply {
        let track = self.track(context);
        let travel = (track.width - KNOB.width).max(1);
        let along = (at.x - track.x - KNOB.width / 2).clamp(0, travel);
        self.move_to(self.least + (along * self.span() + travel / 2) / travel)
    }

    fn key(&mut self, key: &Key) -> Reply {
        self.move_to(match Step::of(key) {
            Some(Step::Left) => self.value - 1,
            Some(Step::Right) => self.value + 1,
            Some(Step::PageDown) => self.value - PAGE,
            Some(Step::PageUp) => self.value + PAGE,
            Some(Step::Home) => self.least,
            Some(Step::End) => self.most,
            Some(Step::Up | Step::Down) | None => return Reply::Ignored,
        })
    }

    fn scroll(&mut self, notches: i32) -> Reply {
        self.move_to(self.value - notches)
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Number(self.value))
    }

    fn set(&mut self, value: Value) {
        match value {
            Value::Number(number) => self.value = number,
            Value::Range(range) => (self.least, self.most) = range.into_inner(),
            _ => {}
        }
        self.move_to(self.value);
    }
}
