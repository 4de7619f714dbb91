//! The strips of controls above the field, and the dialogs.

use super::art;
use super::rules::{Field, SIDES, Setup};
use super::scores::{self, SPEC};
use super::settings::Preset;
use super::view::{LEAST_FIELD, MARGIN};
use crate::gfx::Sprite;
use crate::scores::{Board, Placing, Table};
use crate::ui::{self, Column, Form, Theme, Widget};

/// Room for the count of the largest field.
const COUNT_DIGITS: usize = 5;
const SIDE_DIGITS: usize = 3;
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
    Columns,
    Rows,
    Problem,
    Play,
    Tables,
    Times(Table),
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
    let body = ui::column([
        first,
        second,
        ui::space(LEAST_FIELD).id(Id::Field).stretch(),
    ]);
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

/// A refusal from the rules, as a sentence.
pub fn sentence(refusal: &str) -> String {
    let mut letters = refusal.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).chain(['.']).collect()
}

pub fn custom_field(theme: &Theme, field: Field) -> Form<Id> {
    let number = |id, value: usize, digits| ui::text_field(id, &value.to_string(), digits);
    let content = ui::column([
        ui::fields([
            ("_Width", number(Id::Columns, field.columns(), SIDE_DIGITS)),
            ("_Height", number(Id::Rows, field.rows(), SIDE_DIGITS)),
            ("_Mines", number(Id::Count, field.mines(), COUNT_DIGITS)),
        ]),
        ui::text("Up to a third of the cells may be mines.").id(Id::Problem),
        ui::buttons([
            ui::default_button(Id::Play, "_Play"),
            ui::close_button("_Cancel"),
        ]),
    ]);
    Form::dialog(theme, "Custom field", content)
}

/// The field that the dialog describes. If there is none, the dialog says why and selects the
/// number at fault.
pub fn chosen_field(form: &mut Form<Id>) -> Option<Field> {
    let [columns, rows] =
        [Id::Columns, Id::Rows].map(|id| form.text(id).trim().parse().unwrap_or(0));
    let field =
        Field::sized(columns, rows).and_then(|field| field.with_count(&form.text(Id::Count)));
    if let Err(refusal) = &field {
        form.set_text(Id::Problem, &sentence(refusal));
        form.focus_on(match (SIDES.contains(&columns), SIDES.contains(&rows)) {
            (false, _) => Id::Columns,
            (_, false) => Id::Rows,
            _ => Id::Count,
        });
    }
    field.ok()
}

/// The lists are empty until [`show_times`].
pub fn best_times(theme: &Theme, board: &Board, setup: Setup) -> Form<Id> {
    let page = |table| {
        let columns = [
            Column::right("No."),
            Column::left("Name"),
            Column::right("Time"),
            Column::right("Date"),
        ];
        ui::list(columns, Vec::new(), SPEC.length)
            .id(Id::Times(table))
            .least_width(40 * theme.font.width("0"))
    };
    let content = ui::column([
        ui::heading(&board.title(&scores::category(setup))),
        ui::tabs(
            Id::Tables,
            [
                ("_Everyone", page(Table::AllTime)),
                ("_Yours", page(Table::Personal)),
            ],
        ),
        ui::buttons([ui::close_button("_OK")]),
    ]);
    Form::dialog(theme, "Best times", content)
}

/// Fills in the best times, and picks out those at `placing`. Any other dialog stays as it is.
pub fn show_times(form: &mut Form<Id>, board: &Board, setup: Setup, placing: Placing) {
    let category = scores::category(setup);
    for table in [Table::AllTime, Table::Personal] {
        form.set_rows(Id::Times(table), board.rows(&category, table));
        if let Some(place) = placing.within(table) {
            form.set_selected(Id::Times(table), place);
        }
    }
}

pub fn about(theme: &Theme) -> Form<Id> {
    let icon = art::icon(theme.is_mono());
    let words = ui::column([
        ui::heading(concat!(
            "XMinesweep, from xarcade ",
            env!("CARGO_PKG_VERSION")
        )),
        ui::text(
            "After the game by Ashley Roll.\n\nA number tells how many of the eight cells around it hold a mine. \
             Mark every mine to win; under modern rules, expose every other cell.",
        ),
    ]);
    let body = ui::row([
        ui::picture(Sprite::new(&icon.resized(icon.size() * 2))),
        words,
    ])
    .gap(2 * MARGIN);
    Form::dialog(
        theme,
        "About XMinesweep",
        ui::column([body, ui::buttons([ui::close_button("_OK")])]),
    )
}
