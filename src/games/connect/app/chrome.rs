//! The status line and the buttons, and the room that they leave for the stage.

use crate::games::connect::engine::Geometry;
use crate::games::connect::keys::Command;
use crate::games::connect::view::Layout;
use crate::games::connect::words;
use crate::gfx::{Rect, Scene, Size};
use crate::input::Input;
use crate::settings::{Catalog, Message};
use crate::ui::{self, Event, Form, Theme};

const MARGIN: i32 = 8;
const STATUS_LETTERS: usize = 52;
const PROGRESS_HEIGHT: i32 = 2;
const BUTTONS: [(Command, Message); 5] = [
    (Command::NewGame, words::NEW_GAME),
    (Command::Back, words::BACK),
    (Command::Help, words::HELP),
    (Command::Swap, words::SWAP),
    (Command::Preferences, words::PREFERENCES),
];

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Status,
    Control(Command),
}

pub enum Taken {
    No,
    Yes(Option<Command>),
}

pub struct Chrome {
    pub theme: Theme,
    pub layout: Layout,
    form: Form<Id>,
    /// The most that the window may take up.
    room: Size,
    /// How much of a search's time has gone, in percent.
    progress: u8,
}

impl Chrome {
    pub fn new(theme: Theme, catalog: &Catalog, geometry: Geometry, room: Size) -> Self {
        let buttons = BUTTONS.map(|(command, caption)| {
            ui::button(Id::Control(command), catalog.text(caption)).stretch()
        });
        let content = ui::column([
            ui::row([
                ui::readout(Id::Status, "", STATUS_LETTERS).stretch(),
                ui::toggle(
                    Id::Control(Command::Analysis),
                    catalog.text(words::ANALYSIS),
                    false,
                ),
            ]),
            ui::row(buttons),
        ]);
        let mut form = Form::strip(&theme, content.padded(MARGIN));
        Self {
            layout: arrange(&mut form, geometry, room),
            theme,
            form,
            room,
            progress: 0,
        }
    }

    pub fn fit(&mut self, geometry: Geometry) {
        if geometry != self.layout.geometry {
            self.layout = arrange(&mut self.form, geometry, self.room);
        }
    }

    pub fn size(&self) -> Size {
        window_size(self.layout)
    }

    pub fn show_status(&mut self, status: &str, progress: u8) {
        self.form.set_text(Id::Status, status);
        self.progress = progress;
    }

    pub fn show_controls(&mut self, is_analysing: bool, is_allowed: [bool; BUTTONS.len()]) {
        self.form
            .set_on(Id::Control(Command::Analysis), is_analysing);
        for (command, is_allowed) in Self::buttons().into_iter().zip(is_allowed) {
            self.form.set_enabled(Id::Control(command), is_allowed);
        }
    }

    pub fn buttons() -> [Command; BUTTONS.len()] {
        BUTTONS.map(|(command, _)| command)
    }

    pub fn input(&mut self, input: &Input) -> Taken {
        match self.form.input(input) {
            None => Taken::No,
            Some(Event::Pressed(Id::Control(command)) | Event::Changed(Id::Control(command))) => {
                Taken::Yes(Some(command))
            }
            Some(_) => Taken::Yes(None),
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.form.draw(scene);
        let line = self.form.area(Id::Status).inset(2);
        let width = line.width * i32::from(self.progress) / 100;
        let bar = Rect::new(
            line.x,
            line.bottom() - PROGRESS_HEIGHT,
            width,
            PROGRESS_HEIGHT,
        );
        scene.fill(bar, self.theme.accent);
    }
}

fn arrange(form: &mut Form<Id>, geometry: Geometry, room: Size) -> Layout {
    let Size { width, height } = form.natural_size();
    let stage = Rect::new(
        MARGIN,
        height,
        room.width - 2 * MARGIN,
        room.height - height - MARGIN,
    );
    let layout = Layout::new(geometry, stage, width - 2 * MARGIN);
    let window = window_size(layout);
    form.place(Rect::new(0, 0, window.width, height), window);
    layout
}

fn window_size(layout: Layout) -> Size {
    Size::new(
        layout.stage.right() + MARGIN,
        layout.stage.bottom() + MARGIN,
    )
}
