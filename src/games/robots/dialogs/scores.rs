//! The score tables, any of which can be picked.

use super::Answer;
use crate::input::Input;
use crate::scores::{Category, Placing, Table, Tables};
use crate::ui::{self, Column, Event, Form, Theme};

const ROWS: usize = 10;
const WIDTH: i32 = 420;
const PAGES: [(Table, &str); 2] = [
    (Table::AllTime, "_All Players"),
    (Table::Personal, "_Yours"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Category,
    Pages,
    Rows(Table),
}

pub struct ScoresDialog {
    pub(super) form: Form<Id>,
    /// The one that the dialog opened on comes first.
    categories: Vec<Category>,
    /// Whether the first category has a score from the game just ended.
    has_news: bool,
}

impl ScoresDialog {
    /// Opens on the first of `tables`, each of which has its title.
    pub fn new(
        theme: &Theme,
        board: &Tables,
        tables: Vec<(Category, String)>,
        has_news: bool,
    ) -> Self {
        let (categories, titles): (Vec<_>, Vec<_>) = tables.into_iter().unzip();
        let pages = PAGES.map(|(table, caption)| {
            let columns = [
                Column::right(""),
                Column::left("Name"),
                Column::right("Score"),
                Column::right("Level"),
                Column::right("Date"),
            ];
            (
                caption,
                ui::list(columns, Vec::new(), ROWS).id(Id::Rows(table)),
            )
        });
        let content = ui::column([
            ui::fields([("_Game", ui::choice(Id::Category, titles, 0))]),
            ui::tabs(Id::Pages, pages),
            ui::buttons([ui::close_button("_OK")]),
        ]);
        let mut form = Form::dialog(theme, "Scores", content.least_width(WIDTH));
        let is_shared = categories.first().is_some_and(Category::is_stock);
        if !is_shared || (has_news && board.placing().all_time.is_none()) {
            form.set_selected(Id::Pages, 1);
        }
        let mut dialog = Self {
            form,
            categories,
            has_news,
        };
        dialog.refresh(board);
        dialog
    }

    pub fn refresh(&mut self, board: &Tables) {
        let index = self.form.selected(Id::Category);
        let placing = match index {
            0 if self.has_news => board.placing(),
            _ => Placing::default(),
        };
        for (table, _) in PAGES {
            let rows = board.rows(&self.categories[index], table);
            self.form.set_rows(Id::Rows(table), rows);
            if let Some(place) = placing.within(table) {
                self.form.set_selected(Id::Rows(table), place);
            }
        }
    }

    pub fn input(&mut self, input: &Input, board: &Tables) -> Option<Answer> {
        match self.form.input(input)? {
            Event::Closed => return Some(Answer::Dismissed),
            Event::Changed(Id::Category) => self.refresh(board),
            _ => {}
        }
        None
    }
}
