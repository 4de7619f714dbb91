//! The dialogs.

use super::art;
use super::rules::{Field, SIDES};
use crate::gfx::Sprite;
use crate::ui::{self, Form, Theme};

/// Room for the count of the largest field.
pub const COUNT_DIGITS: usize = 5;
const SIDE_DIGITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Count,
    Columns,
    Rows,
    Problem,
    Play,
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

pub fn about(theme: &Theme) -> Form<()> {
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
    .gap(20);
    Form::dialog(
        theme,
        "About XMinesweep",
        ui::column([body, ui::buttons([ui::close_button("_OK")])]),
    )
}
