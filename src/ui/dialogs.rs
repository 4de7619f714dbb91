//! The dialogs that several games need.

use super::widget::{self as ui, Widget};
use super::{Form, Theme, words};

const MIN_WIDTH: i32 = 280;

fn framed<Id: Copy + PartialEq>(
    theme: &Theme,
    title: &str,
    body: Widget<Id>,
    buttons: impl IntoIterator<Item = Widget<Id>>,
) -> Form<Id> {
    Form::dialog(
        theme,
        title,
        ui::column([body, ui::buttons(buttons)]).min_width(MIN_WIDTH),
    )
}

/// Some text and an OK button. It ends with `Event::Closed`.
pub fn message<Id: Copy + PartialEq>(theme: &Theme, title: &str, text: &str) -> Form<Id> {
    framed(
        theme,
        title,
        ui::text(text),
        [ui::close_button(words::OK.text())],
    )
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

/// A [`question`] whose yes loses work, so Return says no.
pub fn risky_question<Id: Copy + PartialEq>(
    theme: &Theme,
    title: &str,
    text: &str,
    (yes, yes_caption): (Id, &str),
    no_caption: &str,
) -> Form<Id> {
    let buttons = [ui::button(yes, yes_caption), ui::close_button(no_caption)];
    let mut form = framed(theme, title, ui::text(text), buttons);
    form.move_focus(true);
    form
}
