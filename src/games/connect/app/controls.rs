//! The status line and the buttons, and the room that they leave for the stage.

use crate::games::connect::engine::Geometry;
use crate::games::connect::keys::{CONTROLS, Own};
use crate::games::connect::view::Layout;
use crate::gfx::{Rect, Scene, Size};
use crate::host::midend::Command;
use crate::settings::Catalog;
use crate::ui::{self, Form, Theme};

const MARGIN: i32 = 8;
const STATUS_LETTERS: usize = 52;
const PROGRESS_HEIGHT: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Status,
    Control(Command<Own>),
}

pub struct Controls {
    pub layout: Layout,
    pub form: Form<Id>,
    /// The most that the window may take up.
    room: Size,
    /// How much of a search's time has gone, in percent.
    progress: u8,
}

impl Controls {
    pub fn new(theme: &Theme, catalog: &Catalog, geometry: Geometry, room: Size) -> Self {
        let [buttons @ .., (analysis, caption)] = CONTROLS;
        let buttons = buttons.map(|(command, caption)| {
            ui::button(Id::Control(command), catalog.text(caption)).stretch()
        });
        let content = ui::column([
            ui::row([
                ui::readout(Id::Status, "", STATUS_LETTERS).stretch(),
                ui::toggle(Id::Control(analysis), catalog.text(caption), false),
            ]),
            ui::row(buttons),
        ]);
        let mut form = Form::strip(theme, content.padded(MARGIN));
        Self {
            layout: arrange(&mut form, geometry, room),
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

    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        self.form.draw(scene);
        let line = self.form.area(Id::Status).inset(2);
        let width = line.width * i32::from(self.progress) / 100;
        let bar = Rect::new(
            line.x,
            line.bottom() - PROGRESS_HEIGHT,
            width,
            PROGRESS_HEIGHT,
        );
        scene.fill(bar, theme.accent);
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
