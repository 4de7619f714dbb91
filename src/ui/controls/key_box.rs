//! The controls that show keys.

use super::{Context, Control, Focus, PADDING, Reply, Value, change, is_modifier};
use crate::gfx::{Point, Scene, Size};
use crate::input::{Chord, Key, Keysym, syms};
use crate::ui::Theme;
use crate::ui::words;

const CAP_PADDING: Size = Size::new(7, 2);
const CAP_GAP: i32 = 4;

pub struct KeyCaps(pub Vec<String>);

fn cap_size(theme: &Theme, legend: &str) -> Size {
    let Size { width, height } = theme.font.size(legend);
    Size::new(
        (width + 2 * CAP_PADDING.width).max(height + 3 * CAP_PADDING.height),
        height + 2 * CAP_PADDING.height,
    )
}

impl Control for KeyCaps {
    fn size(&self, theme: &Theme) -> Size {
        let widths = self.0.iter().map(|it| cap_size(theme, it).width + CAP_GAP);
        Size::new(widths.sum(), cap_size(theme, "").height)
    }

    fn draw(&self, scene: &mut Scene, Context { theme, area, .. }: Context) {
        let mut left = area.x;
        for legend in &self.0 {
            let cap = cap_size(theme, legend).at(Point::new(left, area.y));
            theme.raised(scene, cap);
            scene.centred_text(legend, cap, &theme.font, theme.text);
            left = cap.right() + CAP_GAP;
        }
    }

    fn focus(&self) -> Focus {
        Focus::Never
    }
}

/// A box that takes the next key. With the focus alone, it leaves a form's own keys to the form.
pub struct KeyBox {
    pub chord: Option<Chord>,
    pub is_waiting: bool,
    /// A modifier that has gone down while it waits. It is taken if it comes up again alone.
    pub modifier: Option<Keysym>,
}

fn is_for_form(key: &Key) -> bool {
    let symbols = [
        syms::space,
        syms::Escape,
        syms::Left,
        syms::Right,
        syms::Up,
        syms::Down,
    ];
    let has_modifier = key.modifiers.alt || key.modifiers.control;
    has_modifier || key.is_return() || symbols.into_iter().any(|it| key.is(it))
}

impl Control for KeyBox {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            theme.font.width(words::PRESS_A_KEY.text()) + 2 * PADDING,
            theme.control_height(),
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let Context { theme, area, .. } = context;
        let (text, ink, fill) = if self.is_waiting {
            (
                words::PRESS_A_KEY.text().to_owned(),
                theme.on_accent,
                theme.accent,
            )
        } else {
            let legend = self.chord.map(Chord::cap).unwrap_or_default();
            (legend, theme.text, theme.well)
        };
        theme.sunken(scene, area, fill);
        let font = theme.font.fitting([&*text], area.width - 4);
        scene.clipped(area.inset(2), |scene| {
            scene.centred_text(&text, area, &font, ink)
        });
        context.draw_focus(scene, area);
    }

    fn focus(&self) -> Focus {
        Focus::Needed
    }

    fn reset(&mut self) {
        self.is_waiting = false;
    }

    fn activate(&mut self) -> Reply {
        (self.is_waiting, self.modifier) = (true, None);
        Reply::Handled
    }

    fn key(&mut self, key: &Key) -> Reply {
        if key.is(syms::Delete) || (!self.is_waiting && key.is(syms::BackSpace)) {
            self.is_waiting = false;
            return change(&mut self.chord, None);
        }
        if key.is(syms::Tab) || (!self.is_waiting && is_for_form(key)) {
            return Reply::Ignored;
        }
        // The Space that chose the box may still be repeating.
        if key.repeat {
            return Reply::Handled;
        }
        if is_modifier(key) {
            self.modifier = Some(key.symbol());
            return Reply::Handled;
        }
        self.is_waiting = false;
        if key.is(syms::Escape) {
            Reply::Handled
        } else {
            change(&mut self.chord, Some(Chord::of(key)))
        }
    }

    fn key_up(&mut self, key: &Key) -> Reply {
        if !self.is_waiting || self.modifier != Some(key.symbol()) {
            return Reply::Ignored;
        }
        self.is_waiting = false;
        change(&mut self.chord, Some(Chord::plain(key.symbol())))
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Key(self.chord))
    }

    fn set(&mut self, value: Value) {
        if let Value::Key(chord) = value {
            self.chord = chord;
        }
    }
}
