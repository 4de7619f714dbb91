//! The status line and the buttons above the stage, and the position under it.

use crate::games::connect::engine::Geometry;
use crate::games::connect::keys::{self, Own};
use crate::games::connect::view::Layout;
use crate::games::connect::words;
use crate::gfx::{self, Point, Rect, Scene, Size};
use crate::host::midend::Command;
use crate::ui::{self, Form, Theme};

const MARGIN: i32 = 8;
const STATUS_LETTERS: usize = 52;
const PROGRESS_HEIGHT: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Status,
    Position,
    Top,
    Bottom,
    Control(Command<Own>),
}

impl From<Own> for Id {
    fn from(own: Own) -> Self {
        Self::Control(Command::Own(own))
    }
}

pub struct Controls {
    pub layout: Layout,
    /// One form over the whole window, so that Tab runs through both of its parts.
    pub form: Form<Id>,
    /// The most that the stage may take up.
    room: Size,
    /// How far a search has got, in percent.
    progress: u8,
    position: String,
}

impl Controls {
    pub fn new(theme: &Theme, geometry: Geometry, room: Size) -> Self {
        let caption = |own| keys::caption(Command::Own(own));
        let button = |own: Own| ui::button(own.into(), &caption(own));
        let tick = |own: Own| ui::toggle(own.into(), &caption(own), false);
        let new_game = keys::caption(Command::NewGame);
        let buttons = [
            ui::button(Id::Control(Command::NewGame), &new_game),
            button(Own::Back),
            button(Own::Forward),
            button(Own::Help),
            button(Own::Swap),
            button(Own::TwoDisplays),
            button(Own::Preferences),
        ];
        let top = ui::column([
            ui::row([
                ui::readout(Id::Status, "", STATUS_LETTERS).stretch(),
                tick(Own::Analysis),
                tick(Own::Review),
            ]),
            ui::row(buttons.map(ui::Widget::stretch)),
        ]);
        let bottom = ui::row([
            ui::label(words::POSITION.text()),
            // This only reserves the space, and `draw` writes the moves. A read-out would look like
            // a text field, and a label would widen the window.
            ui::heading("").id(Id::Position).stretch(),
            button(Own::Copy),
            button(Own::Paste),
        ]);
        let content = ui::column([
            top.padded(MARGIN).id(Id::Top),
            ui::spring(),
            bottom.padded(MARGIN).id(Id::Bottom),
        ]);
        Self {
            layout: Layout::new(geometry, room),
            form: Form::strip(theme, content.gap(0)),
            room,
            progress: 0,
            position: String::new(),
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
            top: self.form.area(Id::Top).height,
            bottom: self.form.area(Id::Bottom).height,
            min_size: Size::new(controls.width, 3 * controls.height),
            ..gfx::Layout::picture(self.layout.stage.size())
        }
    }

    pub fn place(&mut self, window: Rect) {
        let height = window.height.max(self.form.natural_size().height);
        self.form.place(Rect { height, ..window }, window.size());
    }

    pub fn show_status(&mut self, status: &str, progress: u8) {
        self.form.set_text(Id::Status, status);
        self.progress = progress;
    }

    /// A string that is too long loses its beginning.
    pub fn show_position(&mut self, moves: &str, theme: &Theme) {
        let room = self.form.area(Id::Position).width - 2 * MARGIN;
        self.position = match theme.bold.width(moves) <= room {
            true => moves.to_owned(),
            false => {
                let letters = (room / theme.bold.width("d") - 2).max(0) as usize;
                format!("...{}", &moves[moves.len().saturating_sub(letters)..])
            }
        };
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        self.form.draw(scene);
        let room = self.form.area(Id::Position);
        let corner = Point::new(room.x, room.centre().y - theme.bold.height() / 2);
        scene.text(&self.position, corner, &theme.bold, theme.text);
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
