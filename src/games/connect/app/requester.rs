//! A requester lies over the panel, so the stones that it speaks of stay in sight. It takes no keys
//! but its own, since it may come while the player is typing a move.

use super::Midend;
use crate::base::Message;
use crate::games::connect::remote::Consent;
use crate::games::connect::view::Layout;
use crate::games::connect::words;
use crate::gfx::{Point, Rect, Scene, Size};
use crate::input::{Input, syms};
use crate::ui::{self, Event, Form, Theme};

const PADDING: i32 = 12;
const MIN_WIDTH: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Agree,
    /// OK, Refuse, Cancel or Escape.
    Close,
}

pub struct Requester {
    /// The request that it stands for. With none, it only tells the player something.
    pub consent: Option<Consent>,
    text: String,
    form: Form<Reply>,
    area: Rect,
}

impl Requester {
    pub fn new(text: String, consent: Option<Consent>, layout: Layout, midend: &Midend) -> Self {
        let (theme, window) = (&midend.theme, midend.window());
        let panel = midend.placement().over_field(layout.panel());
        let width = panel.width.max(MIN_WIDTH);
        let lines = theme.font.wrap(&text, width - 2 * PADDING);
        let buttons = buttons(consent).iter().map(|&(reply, caption)| {
            let button = if consent.is_none() {
                ui::default_button
            } else {
                ui::button
            };
            button(reply, caption.text())
        });
        let content = ui::column([ui::text(&lines.join("\n")), ui::even_row(buttons)]);
        let mut form = Form::strip(theme, content.gap(PADDING).padded(PADDING));
        let size = form.natural_size().max(Size::new(width, 0));
        let x = panel.x.min(window.right() - size.width);
        let area = size.at(Point::new(x, (panel.bottom() - size.height).max(0)));
        form.place(area, window.size());
        Self {
            consent,
            text,
            form,
            area,
        }
    }

    /// The same one, for a window of another size.
    pub fn moved(self, layout: Layout, midend: &Midend) -> Self {
        Self::new(self.text, self.consent, layout, midend)
    }

    pub fn has_keyboard(&self) -> bool {
        self.form.has_keyboard()
    }

    pub fn take_keyboard(&mut self) {
        self.form.focus_on(buttons(self.consent)[0].0);
    }

    /// `None` if the input was not for it.
    pub fn input(&mut self, input: &Input) -> Option<Event<Reply>> {
        match input {
            Input::KeyDown(key) if key.is(syms::Escape) => Some(Event::Pressed(Reply::Close)),
            Input::KeyDown(key) if !key.repeat && key.text.is_some() => {
                let typed = key.text.and_then(|it| it.to_lowercase().next());
                let has_letter = |it: Message| it.mnemonic() == typed;
                match buttons(self.consent).iter().find(|it| has_letter(it.1)) {
                    Some(&(reply, _)) => Some(Event::Pressed(reply)),
                    None => self.form.input(input),
                }
            }
            Input::ButtonDown(click) if self.area.contains(click.at) => {
                self.form.input(input).or(Some(Event::Handled))
            }
            _ => self.form.input(input),
        }
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        theme.card(scene, self.area, theme.face);
        self.form.draw(scene);
    }

    #[cfg(test)]
    pub fn area(&self) -> Rect {
        self.area
    }
}

fn buttons(consent: Option<Consent>) -> &'static [(Reply, Message)] {
    match consent {
        None => &[(Reply::Close, words::OK)],
        Some(Consent::Awaited(_)) => &[(Reply::Close, words::CANCEL)],
        Some(Consent::Wanted(_)) => &[(Reply::Agree, words::AGREE), (Reply::Close, words::REFUSE)],
    }
}
