//! The offer to resume.

use super::{MARGIN, PADDING};
use crate::gfx::{Rect, Scene, Size};
use crate::host::midend::words;
use crate::ui::{self, Form, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Continue,
    NewGame,
}

/// Asks whether to go on with the saved game, which is on show behind it.
pub struct Offer {
    pub form: Form<Answer>,
    area: Rect,
}

impl Offer {
    pub fn new(theme: &Theme) -> Self {
        let content = ui::column([
            ui::heading(words::OFFER.text()),
            ui::even_row([
                ui::default_button(Answer::Continue, words::CONTINUE.text()),
                ui::button(Answer::NewGame, words::NEW_GAME.text()),
            ]),
        ]);
        let mut form = Form::strip(theme, content.gap(MARGIN).padded(PADDING.width));
        form.focus_on(Answer::Continue);
        Self {
            form,
            area: Rect::default(),
        }
    }

    /// Low in the picture, where it hides least.
    pub fn place(&mut self, picture: Size) {
        let size = self.form.natural_size();
        let y = (picture.height - size.height - 2 * MARGIN).max(0);
        self.area = Rect {
            y,
            ..picture.rect().centred(size)
        };
        self.form.place(self.area, picture);
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        theme.card(scene, self.area, theme.face);
        self.form.draw(scene);
    }
}
