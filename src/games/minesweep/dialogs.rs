//! The dialogs.

use super::game_id::{self, GameId};
use super::rules::{Field, FieldError, SIDES, Setup, Variant};
use super::statistics::Record;
use super::{art, scores, words};
use crate::base::Message;
use crate::gfx::Sprite;
use crate::settings::Value;
use crate::ui::{self, Column, Form, Theme};

/// Room for the count of the largest field.
pub const COUNT_DIGITS: usize = 5;
const SIDE_DIGITS: usize = 3;
const MAX_STATISTICS_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Count,
    Columns,
    Rows,
    Problem,
    Play,
    OtherField,
    Copy,
}

pub fn refusal(error: FieldError) -> String {
    let phrase = match error {
        FieldError::Size => {
            (words::BAD_SIZE.with("least", SIDES.start())).with("most", SIDES.end())
        }
        FieldError::Count(field) => (words::BAD_COUNT.with("columns", field.columns()))
            .with("rows", field.rows())
            .with("most", field.most_mines()),
    };
    phrase.text()
}

pub fn rules_name(variant: Variant) -> Message {
    match variant {
        Variant::Original => words::ORIGINAL_RULES,
        Variant::Standard => words::STANDARD_RULES,
        Variant::Modern => words::MODERN_RULES,
    }
}

pub fn aim(variant: Variant) -> Message {
    match variant {
        Variant::Original => words::ORIGINAL_AIM,
        Variant::Standard => words::STANDARD_AIM,
        Variant::Modern => words::MODERN_AIM,
    }
}

/// A dash if there is no whole.
pub fn percent(part: u64, whole: u64) -> String {
    let rounded = (100 * part + whole / 2).checked_div(whole);
    rounded.map_or_else(|| "-".to_owned(), |it| format!("{it}%"))
}

pub fn custom_field(theme: &Theme, field: Field) -> Form<Id> {
    let number = |id, value: usize, digits| ui::text_field(id, &value.to_string(), digits);
    let content = ui::column([
        ui::fields([
            (
                words::WIDTH.text(),
                number(Id::Columns, field.columns(), SIDE_DIGITS),
            ),
            (
                words::HEIGHT.text(),
                number(Id::Rows, field.rows(), SIDE_DIGITS),
            ),
            (
                words::MINES.text(),
                number(Id::Count, field.mines(), COUNT_DIGITS),
            ),
        ]),
        ui::text(words::MOST_MINES.text()).id(Id::Problem),
        ui::buttons([
            ui::default_button(Id::Play, words::PLAY.text()),
            ui::close_button(words::CANCEL.text()),
        ]),
    ]);
    Form::dialog(theme, words::CUSTOM_FIELD.text(), content)
}

/// The field that the dialog describes. If there is none, the dialog says why and selects the
/// number at fault.
pub fn chosen_field(form: &mut Form<Id>) -> Option<Field> {
    let [columns, rows] =
        [Id::Columns, Id::Rows].map(|id| form.text(id).trim().parse().unwrap_or(0));
    let field =
        Field::sized(columns, rows).and_then(|field| field.with_count(&form.text(Id::Count)));
    if let Err(error) = field {
        form.set_text(Id::Problem, &refusal(error));
        form.focus_on(match (SIDES.contains(&columns), SIDES.contains(&rows)) {
            (false, _) => Id::Columns,
            (_, false) => Id::Rows,
            _ => Id::Count,
        });
    }
    field.ok()
}

pub fn game_id(theme: &Theme, own: Option<GameId>) -> Form<Id> {
    let shown = own.map_or_else(
        || ui::hint(words::NO_ID_YET.text()),
        |it| ui::heading(&it.to_string()),
    );
    let copy = ui::button(Id::Copy, words::COPY.text()).enabled(own.is_some());
    let content = ui::column([
        ui::text(words::ID_PURPOSE.text()).id(Id::Problem),
        ui::fields([
            (words::THIS_FIELD.text(), ui::row([shown.stretch(), copy])),
            (
                words::OTHER_FIELD.text(),
                ui::text_field(Id::OtherField, "", game_id::MAX_LETTERS),
            ),
        ]),
        ui::buttons([
            ui::default_button(Id::Play, words::PLAY.text()),
            ui::close_button(words::CLOSE.text()),
        ]),
    ]);
    let mut form = Form::dialog(theme, words::GAME_ID.text(), content);
    form.focus_on(Id::OtherField);
    form
}

/// The ID in the dialog. If it is none, the dialog says so.
pub fn chosen_id(form: &mut Form<Id>) -> Option<GameId> {
    let id = GameId::parse(&form.text(Id::OtherField));
    if id.is_none() {
        form.set_text(Id::Problem, words::NOT_AN_ID.text());
        form.focus_on(Id::OtherField);
    }
    id
}

/// With the row of `present` picked out.
pub fn statistics(theme: &Theme, records: &[(Setup, Record)], present: Setup) -> Form<()> {
    let names = [words::FIELD_COLUMN, words::RULES_COLUMN].map(|it| Column::left(it.text()));
    let figures = [
        words::GAMES_COLUMN,
        words::WINS_COLUMN,
        words::WIN_RATE_COLUMN,
        words::STREAK_COLUMN,
        words::BEST_STREAK_COLUMN,
    ];
    let columns = names
        .into_iter()
        .chain(figures.map(|it| Column::right(it.text())));
    let row = |(setup, record): &(Setup, Record)| {
        vec![
            scores::field_title(setup.field),
            rules_name(setup.variant).text().to_owned(),
            record.games.to_string(),
            record.wins.to_string(),
            percent(record.wins.into(), record.games.into()),
            record.streak.to_string(),
            record.best_streak.to_string(),
        ]
    };
    let shown = records.len().min(MAX_STATISTICS_ROWS);
    let list = ui::list(columns, records.iter().map(row).collect(), shown);
    let content = ui::column([
        list.selected(records.iter().position(|it| it.0 == present)),
        ui::hint(words::WHAT_COUNTS.text()),
        ui::buttons([ui::close_button(words::CLOSE.text())]),
    ]);
    Form::dialog(theme, words::STATISTICS.text(), content)
}

pub fn about(theme: &Theme) -> Form<()> {
    let icon = art::icon(theme.is_mono());
    let heading = words::ABOUT_HEADING.with("version", env!("CARGO_PKG_VERSION"));
    let text = ui::column([ui::heading(&heading.text()), ui::text(words::ABOUT.text())]);
    let body = ui::row([
        ui::picture(Sprite::new(&icon.resized(icon.size() * 2))),
        text,
    ])
    .gap(20);
    Form::dialog(
        theme,
        words::ABOUT_TITLE.text(),
        ui::column([body, ui::buttons([ui::close_button(words::OK.text())])]),
    )
}
