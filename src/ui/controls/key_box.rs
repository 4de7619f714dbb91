//! A box that is chosen, and then takes the next key.

use super::{Control, Focus, PADDING, Reply, Site, Value, change, is_modifier};
use crate::gfx::{Scene, Size};
use crate::input::{Key, Keysym, key_name, syms};
use crate::ui::Theme;

const INVITATION: &str = "Press a key";

pub struct KeyBox {
    pub symbol: Keysym,
    pub is_waiting: bool,
}

impl Control for KeyBox {
    fn size(&self, theme: &Theme) -> Size {
        Size::new(
            theme.font.width(INVITATION) + 2 * PADDING,
            theme.control_height(),
        )
    }

    fn draw(&self, scene: &mut Scene, site: Site) {
        let Site { theme, area, .. } = site;
        let (text, ink, fill) = if self.is_waiting {
            (INVITATION.to_owned(), theme.on_accent, theme.accent)
        } else {
            (key_name(self.symbol), theme.text, theme.well)
        };
        theme.sunken(scene, area, fill);
        scene.clipped(area.inset(2), |scene| {
            scene.centred_text(&text, area, &theme.font, ink)
        });
        site.draw_focus(scene, area);
    }

    fn focus(&self) -> Focus {
        Focus::Needed
    }

    fn reset(&mut self) {
        self.is_waiting = false;
    }

    fn activate(&mut self) -> Reply {
        self.is_waiting = true;
        Reply::Handled
    }

    fn key(&mut self, key: &Key) -> Reply {
        if !self.is_waiting || key.is(syms::Tab) {
            return Reply::Ignored;
        }
        // The Space that chose the box may still be repeating.
        if key.repeat || is_modifier(key) {
            return Reply::Handled;
        }
        self.is_waiting = false;
        if key.is(syms::Escape) {
            Reply::Handled
        } else {
            change(&mut self.symbol, key.symbol())
        }
    }

    fn value(&self) -> Option<Value> {
        Some(Value::Key(self.symbol))
    }

    fn set(&mut self, value: Value) {
        if let Value::Key(symbol) = value {
            self.symbol = symbol;
        }
    }
}
