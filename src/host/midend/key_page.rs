//! The dialog in which a player changes the keys.

use super::commands::Command;
use super::dialogs::{After, Modal};
use super::keymap::Keymap;
use super::{Game, Midend, words};
use crate::input::{Input, Keys};
use crate::ui::{self, Dialog, Event, Form};

/// The page's parts besides its rows take about as much room as this many rows.
const OTHER_ROWS: i32 = 6;
/// A longer page is split, even on a tall screen.
const MAX_ROWS: i32 = 16;
const MIN_ROWS: i32 = 4;
const ROW_GAP: i32 = 4;
const COLUMN_GAP: i32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Id<Own> {
    Pages,
    /// One of a command's keys.
    Key(Command<Own>, usize),
    Defaults,
    Ok,
}

/// Nothing changes until OK.
pub struct KeyPage<Own: 'static> {
    form: Form<Id<Own>>,
    draft: Keymap<Own>,
    /// The boxes in each row.
    places: usize,
}

impl<Own: Copy + PartialEq> KeyPage<Own> {
    pub fn new<G: Game<Command = Own>>(midend: &Midend<G>) -> Self {
        let draft = midend.keymap().clone();
        let counts = draft
            .labelled()
            .map(|(it, _)| draft.own_keys(it.command).iter().count());
        // Each command has room for one more key.
        let places = (counts.fold(1, usize::max) + 1).min(Keys::MAX);
        let row_height = midend.theme.control_height() + ROW_GAP;
        let rows = (midend.dialog_height() / row_height - OTHER_ROWS).clamp(MIN_ROWS, MAX_ROWS);
        let mut pages = Vec::new();
        for (are_moves, title) in [(true, words::MOVES), (false, words::COMMANDS)] {
            let entries: Vec<_> = draft
                .labelled()
                .filter(|it| it.0.is_move == are_moves)
                .collect();
            for (number, entries) in (1..).zip(entries.chunks(rows as usize)) {
                let cells = entries.iter().flat_map(|(entry, label)| {
                    let boxes = (0..places).map(|at| ui::key_box(Id::Key(entry.command, at), None));
                    [ui::text(label).stretch()].into_iter().chain(boxes)
                });
                let page = ui::column([
                    ui::grid(1 + places, cells).gaps(COLUMN_GAP, ROW_GAP),
                    ui::spring(),
                ]);
                let caption = match number {
                    1 => title.text().to_owned(),
                    // A low screen has many pages, whose tabs must fit in one row.
                    _ => number.to_string(),
                };
                pages.push((caption, page.gap(0)));
            }
        }
        let content = ui::column([
            ui::tabs(Id::Pages, pages),
            ui::hint(words::HOW_TO_BIND.text()),
            ui::buttons([
                ui::button(Id::Defaults, words::DEFAULTS.text()),
                ui::default_button(Id::Ok, words::OK.text()),
                ui::close_button(words::CANCEL.text()),
            ]),
        ]);
        let form = Form::dialog(&midend.theme, words::KEY_PAGE.text(), content);
        let mut page = Self {
            form,
            draft,
            places,
        };
        page.show_keys();
        page
    }

    fn commands(&self) -> Vec<Command<Own>> {
        self.draft.labelled().map(|(it, _)| it.command).collect()
    }

    fn show_keys(&mut self) {
        for command in self.commands() {
            let mut keys = self.draft.own_keys(command).iter();
            for place in 0..self.places {
                self.form.set_key(Id::Key(command, place), keys.next());
            }
        }
    }
}

impl<G: Game> Modal<G> for KeyPage<G::Command> {
    fn window(&self) -> &dyn Dialog {
        &self.form
    }

    fn binds_keys(&self) -> bool {
        true
    }

    fn input(&mut self, input: &Input, _: &mut G, midend: &mut Midend<G>) -> After {
        match self.form.input(input) {
            Some(Event::Closed) => return After::Close,
            Some(Event::Pressed(Id::Ok)) => {
                midend.remember_keys(self.draft.clone());
                return After::Close;
            }
            Some(Event::Pressed(Id::Defaults)) => {
                for command in self.commands() {
                    self.draft.choose(command, None);
                }
            }
            Some(Event::Changed(id @ Id::Key(command, place))) => {
                self.draft.bind(command, place, self.form.key(id));
            }
            _ => return After::Stay,
        }
        self.show_keys();
        After::Stay
    }
}
