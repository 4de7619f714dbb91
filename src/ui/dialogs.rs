//! The dialogs that several games need.

use super::widget::{self as ui, Widget};
use super::{Column, Form, Theme};

const LEAST_WIDTH: i32 = 220;
/// A longer table scrolls.
const TABLE_ROWS: usize = 10;

fn framed<Id: Copy + PartialEq>(
    theme: &Theme,
    title: &str,
    body: Widget<Id>,
    buttons: impl IntoIterator<Item = Widget<Id>>,
) -> Form<Id> {
    Form::dialog(
        theme,
        title,
        ui::column([body, ui::buttons(buttons)]).least_width(LEAST_WIDTH),
    )
}

/// Some text and an OK button. It ends with `Event::Closed`.
pub fn message<Id: Copy + PartialEq>(theme: &Theme, title: &str, text: &str) -> Form<Id> {
    framed(theme, title, ui::text(text), [ui::close_button("_OK")])
}

/// Return gives `Event::Pressed(yes)`. The other button, like Escape, gives `Event::Closed`.
pub fn question<Id: Copy + PartialEq>(
    theme: &Theme,
    title: &str,
    text: &str,
    (yes, yes_caption): (Id, &str),
    no_caption: &str,
) -> Form<Id> {
    let buttons = [
        ui::default_button(yes, yes_caption),
        ui::close_button(no_caption),
    ];
    framed(theme, title, ui::text(text), buttons)
}

/// A table under a heading, with the `latest` row picked out. It ends with `Event::Closed`.
pub fn score_table<Id: Copy + PartialEq>(
    theme: &Theme,
    title: &str,
    heading: &str,
    columns: impl IntoIterator<Item = Column>,
    rows: Vec<Vec<String>>,
    latest: Option<usize>,
) -> Form<Id> {
    let table = ui::list(columns, rows, TABLE_ROWS).selected(latest);
    framed(
        theme,
        title,
        ui::column([ui::heading(heading), table]),
        [ui::close_button("_OK")],
    )
}
