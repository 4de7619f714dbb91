//! The controls that are a caption to click on.

use super::{Context, Control, Focus, PADDING, Reply, Stroke, Value};
use crate::gfx::{Point, Rect, Scene, Size, Symbol};
use crate::input::Key;
use crate::ui::caption::Caption;
use crate::ui::theme::{Emphasis, TICK, Theme};

const BUTTON_PADDING: i32 = 10;
const BOX_SIDE: i32 = 16;

pub struct Button {
    pub caption: Caption,
    pub is_default: bool,
}

impl Control for Button {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            theme.bold.width(self.caption.text()) + 2 * BUTTON_PADDING,
            theme.control_height(),
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let Context { theme, area, .. } = context;
        let (emphasis, font) = match self.is_default {
            true => (Emphasis::Strong, &theme.bold),
            false => (Emphasis::Plain, &theme.font),
        };
        let ink = theme.button(scene, area, emphasis, context.is_down);
        let sink = Point::new(1, 1) * i32::from(context.is_down && !theme.is_flat());
        self.caption
            .draw_centred(scene, area.shifted(sink), font, ink);
        context.draw_focus(scene, area);
    }

    fn activate(&mut self) -> Reply {
        Reply::Pressed
    }

    fn key(&mut self, key: &Key) -> Reply {
        pressed_by_return(key)
    }

    fn mnemonic(&mut self, key: &Key) -> Reply {
        if self.caption.answers_to(key) {
            Reply::Pressed
        } else {
            Reply::Ignored
        }
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Text(self.caption.marked()))
    }

    fn set(&mut self, value: Value) {
        if let Value::Text(text) = value {
            self.caption = Caption::new(&text);
        }
    }
}

/// A square button that has a symbol and no words.
pub struct SymbolButton(pub Symbol);

impl Control for SymbolButton {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(theme.control_height(), theme.control_height())
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let Context { theme, area, .. } = context;
        let ink = theme.button(scene, area, Emphasis::Plain, context.is_down);
        scene.symbol(self.0, area, ink);
        context.draw_focus(scene, area);
    }

    fn activate(&mut self) -> Reply {
        Reply::Pressed
    }

    fn key(&mut self, key: &Key) -> Reply {
        pressed_by_return(key)
    }
}

fn pressed_by_return(key: &Key) -> Reply {
    if key.is_return() && !key.repeat {
        Reply::Pressed
    } else {
        Reply::Ignored
    }
}

pub struct Toggle {
    pub caption: Caption,
    pub is_on: bool,
}

impl Control for Toggle {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            BOX_SIDE + PADDING + theme.font.width(self.caption.text()),
            theme.row_height().max(BOX_SIDE),
        )
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        let Context { theme, area, .. } = context;
        let square = Rect {
            width: BOX_SIDE,
            ..area
        }
        .centred(Size::new(BOX_SIDE, BOX_SIDE));
        let emphasis = match self.is_on {
            true => Emphasis::Strong,
            false => Emphasis::Plain,
        };
        let ink = theme.button(scene, square, emphasis, context.is_down);
        if self.is_on {
            scene.symbol(TICK, square, ink);
        }
        let words = area.shifted(Point::new(BOX_SIDE + PADDING, 0));
        self.caption.draw(scene, words, &theme.font, theme.text);
        context.draw_focus(scene, square);
    }

    fn activate(&mut self) -> Reply {
        self.is_on = !self.is_on;
        Reply::Changed
    }

    fn mnemonic(&mut self, key: &Key) -> Reply {
        if self.caption.answers_to(key) {
            self.activate()
        } else {
            Reply::Ignored
        }
    }

    fn value(&self) -> Option<Value> {
        Some(Value::On(self.is_on))
    }

    fn set(&mut self, value: Value) {
        if let Value::On(is_on) = value {
            self.is_on = is_on;
        }
    }
}

/// A menu's name in the bar. Its entries are its children in the form.
pub struct MenuTitle(pub Caption);

impl Control for MenuTitle {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            theme.font.width(self.0.text()) + 2 * BUTTON_PADDING,
            theme.control_height() - 2,
        )
    }

    fn draw(
        &self,
        scene: &mut Scene,
        Context {
            theme,
            area,
            is_down,
            ..
        }: Context,
    ) {
        if is_down {
            theme.highlight(scene, area);
        }
        let ink = if is_down { theme.on_accent } else { theme.text };
        self.0.draw_centred(scene, area, &theme.font, ink);
    }

    fn focus(&self) -> Focus {
        Focus::Never
    }

    fn stroke(&mut self, _: Stroke, _: Point, _: Context) -> Reply {
        Reply::OpenPopup
    }

    fn mnemonic(&mut self, key: &Key) -> Reply {
        if self.0.answers_to(key) {
            Reply::OpenPopup
        } else {
            Reply::Ignored
        }
    }
}
