//! The status line and the buttons, and the room that they leave for the stage.

use crate::games::connect::engine::Geometry;
use crate::games::connect::keys::{CONTROLS, Own};
use crate::games::connect::view::Layout;
use crate::gfx::{self, Rect, Scene, Size};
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
    /// The most that the stage may take up.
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
        let form = Form::strip(theme, content.padded(MARGIN));
        Self {
            layout: Layout::new(geometry, room),
            form,
            room,
            progress: 0,
        }
    }

    pub fn fit(&mut self, geometry: Geometry) {
        if geometry != self.layout.geometry {
            self.layout = Layout::new(geometry, self.room);
        }
    }

    pub fn window_layout(&self) -> gfx::Layout {
        let controls = self.form.natural_size();
        gfx::Layout {
            cell: Some(self.layout.side),
            top: controls.height,
            min_size: Size::new(controls.width, 3 * controls.height),
            ..gfx::Layout::picture(self.layout.stage.size())
        }
    }

    pub fn place(&mut self, window: Rect) {
        let height = self.form.natural_size().height;
        self.form.place(Rect { height, ..window }, window.size());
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
