//! The menus and the strips of controls above the field.

use crate::games::minesweep::dialogs::COUNT_DIGITS;
use crate::games::minesweep::settings::Preset;
use crate::games::minesweep::view::{MARGIN, MIN_FIELD};
use crate::ui::{self, Form, Theme, Widget};

/// The longest status fits.
const STATUS_LETTERS: usize = 27;

/// What a button, a menu item or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Quit,
    Restart,
    Pause,
    Hint,
    BestTimes,
    Preset(Preset),
    CustomField,
    Modern,
    Sound,
    Keys,
    About,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Do(Command),
    Clock,
    Status,
    MinesLeft,
    Count,
    Field,
}

pub fn main_window(theme: &Theme) -> Form<Id> {
    let first = ui::row([
        ui::button(Id::Do(Command::Quit), "_Quit"),
        ui::button(Id::Do(Command::Restart), "_Restart"),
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
            ui::button(Id::Do(Command::Hint), "H_int"),
        ]),
    ]);
    let body = ui::column([first, second, ui::space(MIN_FIELD).id(Id::Field).stretch()]);
    Form::strip(
        theme,
        ui::column([menus(), body.stretch().padded(MARGIN)]).gap(0),
    )
}

fn menus() -> Widget<Id> {
    let item = |command, caption, shortcut| ui::item(Id::Do(command), caption, shortcut);
    let presets = Preset::ALL.map(|preset| {
        let caption = format!("_{}", preset.name());
        ui::item(
            Id::Do(Command::Preset(preset)),
            &caption,
            &preset.field().to_string(),
        )
    });
    let game = [
        item(Command::Restart, "_Restart", "F2"),
        item(Command::Pause, "_Pause", "P"),
        item(Command::Hint, "_Hint", "H"),
        item(Command::BestTimes, "_Best times...", "B"),
        ui::separator(),
        item(Command::Sound, "_Sound", ""),
        ui::separator(),
        item(Command::Quit, "_Quit", "Ctrl+Q"),
    ];
    let other_fields = [
        item(Command::CustomField, "_Custom...", ""),
        ui::separator(),
        item(Command::Modern, "_Modern rules", ""),
    ];
    ui::menu_bar([
        ui::menu("_Game", game),
        ui::menu("_Field", presets.into_iter().chain(other_fields)),
        ui::menu(
            "_Help",
            [
                item(Command::Keys, "_Keys and buttons", "F1"),
                item(Command::About, "_About...", ""),
            ],
        ),
    ])
}
