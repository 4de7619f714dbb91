//! The buttons along the foot of the window. They are controls, so they follow `Xft.dpi`.

use crate::base::Message;
use crate::games::tetris::commands::Own;
use crate::games::tetris::words;
use crate::gfx::{Colour, Rect, Scene, Size};
use crate::host::midend::Command;
use crate::input::Input;
use crate::ui::{self, Form, Theme};

const MARGIN: i32 = 5;
const GAP: i32 = 4;

pub const BUTTONS: [(Command<Own>, Message); 5] = [
    (Command::Pause, words::PAUSE),
    (Command::Own(Own::Statistic), words::STATISTIC),
    (Command::Own(Own::Options), words::OPTIONS),
    (Command::NewGame, words::NEW_GAME),
    (Command::Scores, words::SCORES),
];

pub struct Buttons {
    form: Form<Command<Own>>,
    ground: Colour,
    /// The least room that they need.
    size: Size,
    area: Rect,
}

impl Buttons {
    pub fn new(theme: &Theme) -> Self {
        let buttons = BUTTONS.map(|(command, caption)| {
            let button = ui::button(command, caption.text());
            button.stretch()
        });
        let mut form = Form::strip(theme, ui::row(buttons).gap(GAP).padded(MARGIN));
        let [paused, playing] = [words::GO_ON, words::PAUSE].map(|caption| {
            form.set_text(Command::Pause, caption.text());
            form.natural_size()
        });
        Self {
            size: paused.max(playing),
            form,
            ground: theme.face,
            area: Rect::default(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// At the foot of `window`, and `width` wide if they can be.
    pub fn place(&mut self, window: Rect, width: i32) {
        let Size { height, .. } = self.size;
        self.area = Rect::new(0, window.bottom() - height, window.width, height);
        let width = width.min(window.width).max(self.size.width);
        let row = self.area.centred(Size::new(width, height));
        self.form.place(row, window.size());
    }

    pub fn update(&mut self, is_paused: bool, allows: impl Fn(Command<Own>) -> bool) {
        let pause = if is_paused {
            words::GO_ON
        } else {
            words::PAUSE
        };
        self.form.set_text(Command::Pause, pause.text());
        for (command, _) in BUTTONS {
            self.form.set_enabled(command, allows(command));
        }
    }

    /// The command that this input has given, if any.
    pub fn input(&mut self, input: &Input) -> Option<Command<Own>> {
        match self.form.input(input)? {
            ui::Event::Pressed(command) => Some(command),
            _ => None,
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.fill(self.area, self.ground);
        self.form.draw(scene);
    }
}
