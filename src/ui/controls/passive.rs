//! The controls that only show something.

use super::{Context, Control, Focus, PADDING, Reply, Value};
use crate::gfx::{Colour, Font, Point, Rect, Scene, Size, Sprite};
use crate::input::Key;
use crate::ui::Theme;
use crate::ui::caption::Caption;

/// Running text is broken into lines of about so many letters.
const LINE_LENGTH: i32 = 46;
const LINE_SPACING: i32 = 2;

#[derive(Clone, Copy)]
pub enum LabelStyle {
    Heading,
    Plain,
    Hint,
}

pub struct Label {
    pub caption: Caption,
    pub style: LabelStyle,
}

impl Label {
    fn font_and_colour<'a>(&self, theme: &'a Theme) -> (&'a Font, Colour) {
        match self.style {
            LabelStyle::Heading => (&theme.bold, theme.text),
            LabelStyle::Plain => (&theme.font, theme.text),
            LabelStyle::Hint => (&theme.font, theme.muted),
        }
    }
}

impl Control for Label {
    fn size(&self, theme: &Theme) -> Size {
        self.font_and_colour(theme).0.size(self.caption.text())
    }

    fn draw(&self, scene: &mut Scene, Context { theme, area, .. }: Context) {
        let (font, colour) = self.font_and_colour(theme);
        scene.clipped(area.inset(-2), |scene| {
            self.caption.draw(scene, area, font, colour)
        });
    }

    fn focus(&self) -> Focus {
        Focus::Never
    }

    fn mnemonic(&mut self, key: &Key) -> Reply {
        if self.caption.answers_to(key) {
            Reply::FocusNext
        } else {
            Reply::Ignored
        }
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Text(self.caption.text().to_owned()))
    }

    fn set(&mut self, value: Value) {
        if let Value::Text(text) = value {
            self.caption = Caption::plain(&text);
        }
    }
}

pub struct Text(pub String);

impl Text {
    fn lines(&self, theme: &Theme) -> Vec<String> {
        theme
            .font
            .wrap(&self.0, LINE_LENGTH * theme.font.width("n"))
    }
}

impl Control for Text {
    fn size(&self, theme: &Theme) -> Size {
        let lines = self.lines(theme);
        let width = lines
            .iter()
            .map(|line| theme.font.width(line))
            .max()
            .unwrap_or(0);
        Size::new(
            width,
            lines.len() as i32 * (theme.font.height() + LINE_SPACING) - LINE_SPACING,
        )
    }

    fn draw(&self, scene: &mut Scene, Context { theme, area, .. }: Context) {
        for (row, line) in (0..).zip(self.lines(theme)) {
            let down = Point::new(0, row * (theme.font.height() + LINE_SPACING));
            scene.text(&line, area.corner() + down, &theme.font, theme.text);
        }
    }

    fn focus(&self) -> Focus {
        Focus::Never
    }

    fn set(&mut self, value: Value) {
        if let Value::Text(text) = value {
            self.0 = text;
        }
    }
}

/// Its size does not follow its text, so that nothing around it moves.
pub struct Readout {
    pub text: String,
    pub letters: i32,
}

impl Control for Readout {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            self.letters * theme.font.width("0") + 2 * PADDING,
            theme.control_height(),
        )
    }

    fn draw(&self, scene: &mut Scene, Context { theme, area, .. }: Context) {
        theme.sunken(scene, area, theme.well);
        scene.clipped(area.inset(2), |scene| {
            scene.centred_text(&self.text, area, &theme.font, theme.text);
        });
    }

    fn focus(&self) -> Focus {
        Focus::Never
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Text(self.text.clone()))
    }

    fn set(&mut self, value: Value) {
        if let Value::Text(text) = value {
            self.text = text;
        }
    }
}

pub struct Picture(pub Sprite);

impl Control for Picture {
    fn size(&self, _: &Theme) -> Size {
        self.0.size()
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        scene.sprite(&self.0, context.area.centred(self.0.size()).corner());
    }

    fn focus(&self) -> Focus {
        Focus::Never
    }
}

pub struct Drawing<Paint>(pub Size, pub Paint);

impl<Paint: Fn(&mut Scene, Rect)> Control for Drawing<Paint> {
    fn size(&self, _: &Theme) -> Size {
        self.0
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        scene.clipped(context.area, |scene| self.1(scene, context.area));
    }

    fn focus(&self) -> Focus {
        Focus::Never
    }
}

pub struct Space(pub Size, pub Focus);

impl Control for Space {
    fn size(&self, _: &Theme) -> Size {
        self.0
    }

    fn draw(&self, scene: &mut Scene, context: Context) {
        context.draw_focus(scene, context.area);
    }

    fn fills_height(&self) -> bool {
        true
    }

    fn focus(&self) -> Focus {
        self.1
    }
}
