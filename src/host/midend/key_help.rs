//! The list of keys that F1 opens.

use crate::gfx::Size;
use crate::ui::{self, Dialog, Form, Theme, Widget};

const MAX_COLUMNS: usize = 3;
const MAX_PAGES: usize = 6;
/// Spare keys beyond these would crowd the list.
const MAX_CAPS: usize = 4;
const ROW_GAP: i32 = 6;
const CAPS_GAP: i32 = 16;
const COLUMN_GAP: i32 = 32;
/// A longer list is easier to take in as two columns.
const MAX_LINES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyHelpId {
    Pages,
    ChangeKeys,
    Close,
}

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

/// A dialog that any key closes, with as few columns as let it fit in `room`. A list that no
/// number of columns can fit is cut into pages.
pub fn key_help_form(
    theme: &Theme,
    title: &str,
    lines: &[KeyHelp],
    buttons: impl Fn() -> Widget<KeyHelpId>,
    room: Size,
) -> Form<KeyHelpId> {
    let form = |list, focus| {
        let mut form = Form::dialog(theme, title, ui::column([list, buttons()]));
        form.focus_on(focus);
        form.closed_by_any_key()
    };
    let lines: Vec<_> = lines
        .iter()
        .filter(|it| !it.caps.is_empty())
        .cloned()
        .collect();
    let in_columns = |count| form(key_list(&lines, count), KeyHelpId::Close);
    let in_pages = |count: usize| {
        let pages = (1..).zip(lines.chunks(lines.len().div_ceil(count).max(1)));
        let pages = pages.map(|(number, page)| (format!("_{number}"), key_list(page, 1)));
        form(ui::tabs(KeyHelpId::Pages, pages), KeyHelpId::Pages)
    };
    // A long list gets two columns even if one would fit, unless the dialog would then be wider
    // than the screen is high.
    let has_two = lines.len() > MAX_LINES && in_columns(2).size().width <= room.height;
    let columns = (1 + usize::from(has_two)..=MAX_COLUMNS).map(in_columns);
    let mut forms = columns.chain((2..MAX_PAGES).map(in_pages));
    (forms.find(|form| form.size().max(room) == room)).unwrap_or_else(|| in_pages(MAX_PAGES))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Look, Scene};
    use crate::input::{Input, Key, syms};

    fn help(function: &str, count: usize, height: i32) -> Form<KeyHelpId> {
        let lines = vec![KeyHelp::new("A, B", function); count];
        let button = || ui::default_button(KeyHelpId::Close, "OK");
        key_help_form(
            &Theme::new(&Look::plain()),
            "Keys",
            &lines,
            button,
            Size::new(height * 4 / 3, height),
        )
    }

    fn shown(help: &Form<KeyHelpId>, function: &str) -> usize {
        let mut scene = Scene::new(help.size());
        help.draw(&mut scene);
        scene.texts().iter().filter(|it| **it == function).count()
    }

    #[test]
    fn a_low_screen_gets_columns_that_hold_every_line() {
        let help = help("Act", 15, 320);
        assert!(help.size().height <= 320);
        assert_eq!(shown(&help, "Act"), 15);
    }

    #[test]
    fn a_small_screen_gets_pages_that_hold_every_line() {
        let function = "Open every cell around a number whose mines are marked";
        let mut help = help(function, 30, 440);
        assert!(help.size().width <= 624 && help.size().height <= 440);
        for _ in 0..3 {
            assert_eq!(shown(&help, function), 10);
            let event = help.input(&Input::KeyDown(Key::of(syms::Right)));
            assert_eq!(event, Some(ui::Event::Changed(KeyHelpId::Pages)));
        }
    }
}
