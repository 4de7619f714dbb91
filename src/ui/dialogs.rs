//! The dialogs that several games need.

use super::widget::{self as ui, Widget};
use super::{Form, Theme, words};

const MIN_WIDTH: i32 = 280;

fn text_and_buttons<Id: Copy + PartialEq>(
    theme: &Theme,
    title: &str,
    text: &str,
    buttons: impl IntoIterator<Item = Widget<Id>>,
) -> Form<Id> {
    Form::dialog(
        theme,
        title,
        ui::column([ui::text(text), ui::buttons(buttons)]).min_width(MIN_WIDTH),
    )
}

/// Some text and an OK button. It ends with `Event::Closed`.
pub fn message<Id: Copy + PartialEq>(theme: &Theme, title: &str, text: &str) -> Form<Id> {
    text_and_buttons(theme, title, text, [ui::close_button(words::OK.text())])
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
    text_and_buttons(theme, title, text, buttons)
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
    let mut form = text_and_buttons(theme, title, text, buttons);
    // From the first button to the second.
    form.move_focus(true);
    form
}
