//! The list of keys that F1 opens.

use crate::ui::{self, Dialog, Form, Theme, Widget};

const MAX_COLUMNS: usize = 3;
/// Spare keys beyond these would crowd the list.
const MAX_CAPS: usize = 4;
const ROW_GAP: i32 = 6;
const CAPS_GAP: i32 = 16;
const COLUMN_GAP: i32 = 32;
/// A longer list is easier to take in as two columns.
const MAX_LINES: usize = 16;

/// One line of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHelp {
    pub caps: Vec<String>,
    pub function: String,
}

impl KeyHelp {
    /// `caps` has `, ` between them.
    pub fn new(caps: &str, function: &str) -> Self {
        Self {
            caps: caps.split(", ").map(str::to_owned).collect(),
            function: function.to_owned(),
        }
    }
}

/// The lines that have a key, in so many columns.
pub fn key_list<Id>(lines: &[KeyHelp], columns: usize) -> Widget<Id> {
    let lines: Vec<_> = lines.iter().filter(|it| !it.caps.is_empty()).collect();
    let column = |lines: &[&KeyHelp]| {
        let cells = lines.iter().flat_map(|line| {
            let caps = line.caps.iter().take(MAX_CAPS).cloned();
            [ui::text(&line.function), ui::key_caps(caps.collect())]
        });
        ui::column([ui::grid(2, cells).gaps(CAPS_GAP, ROW_GAP), ui::spring()]).gap(0)
    };
    let length = lines.len().div_ceil(columns).max(1);
    ui::row(lines.chunks(length).map(column)).gap(COLUMN_GAP)
}

/// A dialog that any key closes, with as few columns as let it fit in `height`.
pub fn key_help_form<Id: Copy + PartialEq>(
    theme: &Theme,
    title: &str,
    lines: &[KeyHelp],
    buttons: impl Fn() -> Widget<Id>,
    height: i32,
) -> Form<Id> {
    let form = |columns| {
        let content = ui::column([key_list(lines, columns), buttons()]);
        Form::dialog(theme, title, content).closed_by_any_key()
    };
    // No monitor is much narrower than it is high.
    let has_two = lines.len() > MAX_LINES && form(2).size().width <= height;
    let mut forms = (1 + usize::from(has_two)..=MAX_COLUMNS).map(form);
    (forms.find(|form| form.size().height <= height)).unwrap_or_else(|| form(MAX_COLUMNS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Look, Scene};

    #[test]
    fn a_low_screen_gets_columns_that_hold_every_line() {
        let (lines, theme) = (
            vec![KeyHelp::new("A, B", "Act"); 15],
            Theme::new(&Look::plain()),
        );
        let help = key_help_form::<()>(&theme, "Keys", &lines, || ui::close_button("OK"), 256);
        let mut scene = Scene::new(help.size());
        help.draw(&mut scene);
        assert!(help.size().height <= 256);
        assert_eq!(scene.texts().iter().filter(|it| **it == "Act").count(), 15);
    }
}
