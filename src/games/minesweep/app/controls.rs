//! The strips of controls above the field.

use crate::games::minesweep::commands::Own;
use crate::games::minesweep::dialogs::COUNT_DIGITS;
use crate::gfx::Size;
use crate::host::midend::Command;
use crate::ui::{self, Form, Theme};

const MARGIN: i32 = 8;
/// The longest status fits.
const STATUS_LETTERS: usize = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Do(Command<Own>),
    /// Left free for the midend's menus and prompt.
    MenuRow,
    Clock,
    Status,
    MinesLeft,
    Count,
}

pub fn main_window(theme: &Theme) -> Form<Id> {
    let first = ui::row([
        ui::button(Id::Do(Command::Quit), "_Quit"),
        ui::button(Id::Do(Command::NewGame), "_Restart"),
        ui::readout(Id::Clock, "", "Time: 00000".len()),
        ui::readout(Id::Status, "", STATUS_LETTERS).stretch(),
    ]);
    let second = ui::row([
        ui::readout(Id::MinesLeft, "", "Mines Left: 00000".len()),
        ui::label("_Number of Mines"),
        ui::text_field(Id::Count, "", COUNT_DIGITS),
        ui::spring(),
        ui::even_row([
            ui::button(Id::Do(Command::Pause), "_Pause"),
            ui::button(Id::Do(Command::Own(Own::Hint)), "H_int"),
        ]),
    ]);
    let menus = ui::space(Size::new(0, theme.control_height())).id(Id::MenuRow);
    let body = ui::column([first, second]).padded(MARGIN);
    Form::strip(theme, ui::column([menus, body]).gap(0))
}
