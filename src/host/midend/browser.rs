//! The score browser: a game's tables and the player's recent games, any of which can be watched.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::copy_form::CopyForm;
use super::outcome::OutcomeForms;
use super::recent::RecentGames;
use super::recording::Recording;
use super::verifier::Verifier;
use super::verify::Verdict;
use super::words;
use crate::base::Message;
use crate::base::report;
use crate::input::{Button, Input, syms};
use crate::scores::{Category, Clock, Entry, Table, Tables};
use crate::settings;
use crate::ui::{self, Column, Dialog, Event, Form, Theme, Widget};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const MAX_ROWS_SHOWN: usize = 11;
/// The dialog's parts besides its rows take about as much room as this many controls.
const OTHER_CONTROLS: i32 = 8;
const MIN_LETTERS: i32 = 58;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Table(Table),
    Recent,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Category,
    Pages,
    Rows(Page),
    Watch,
    Close,
    Copy,
}

/// What the browser is opened with.
pub struct BrowserOptions<'a> {
    pub theme: &'a Theme,
    /// The game's.
    pub table: &'static settings::Table,
    pub recent: &'a RecentGames,
    /// Where a copy goes unless the player says.
    pub home: Option<&'a Path>,
    /// The most that the dialog may take up.
    pub height: i32,
    /// The table to open on, and then the others, each with its title.
    pub categories: Vec<(Category, String)>,
    pub latest: Latest,
    /// Without one, only the player's own games can be watched.
    pub verifier: Option<Verifier>,
}

/// What the tables' latest entry is to the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Unmarked,
    Finished,
    /// The game in progress, in the place that it would take.
    InProgress,
}

/// How the browser closes.
pub enum Choice {
    Close,
    Watch(Replay),
}

/// The recording behind a row.
#[derive(Clone)]
pub enum Replay {
    Own(PathBuf),
    /// Another player's, which has been played through within the limits.
    Shared(Arc<[u8]>),
}

pub struct ScoreBrowser {
    form: Form<Id>,
    /// Asks for the copy's name, in front of the tables.
    copy_form: Option<CopyForm>,
    theme: Theme,
    game: &'static str,
    home: PathBuf,
    categories: Vec<Category>,
    latest: Latest,
    /// Each page, with the recording behind each of its rows.
    pages: Vec<(Page, Vec<Option<Replay>>)>,
    verifier: Option<Verifier>,
    last_click: Option<(Option<usize>, Instant)>,
}

/// `first` and then every other category that has entries, each with its heading or else the
/// game's name. `first_label` names a table that may have no entry to take a name from.
pub fn categories(
    tables: &Tables,
    first: Category,
    first_label: Option<String>,
    game: &str,
) -> Vec<(Category, String)> {
    let title = |category: &Category| {
        let given = first_label.clone().filter(|_| *category == first);
        match tables.label_in_window(category, given) {
            label if label.is_empty() => game.to_owned(),
            label => label,
        }
    };
    let others = tables.categories().into_iter().filter(|it| **it != first);
    let all = [&first].into_iter().chain(others);
    all.map(|it| (it.clone(), title(it))).collect()
}

impl ScoreBrowser {
    /// A game that keeps no scores has only its recent games.
    pub fn new(tables: Option<&Tables>, options: BrowserOptions) -> Self {
        let BrowserOptions { theme, .. } = options;
        let room = options.height - OTHER_CONTROLS * theme.control_height();
        let shown = (room / theme.row_height()).clamp(1, MAX_ROWS_SHOWN as i32) as usize;
        let (mut pages, mut widgets) = (Vec::new(), Vec::new());
        for &table in tables.iter().flat_map(|it| it.spec().tables) {
            let list = ui::list([], Vec::new(), shown);
            widgets.push((
                caption(table).text(),
                list.selectable(Id::Rows(Page::Table(table))),
            ));
            pages.push((Page::Table(table), Vec::new()));
        }
        let (rows, files) = recent_rows(options.recent, &OutcomeForms::of(options.table));
        let columns = [words::DATE_COLUMN, words::OUTCOME_COLUMN].map(|it| Column::left(it.text()));
        let list = ui::list(columns, rows, shown).selectable(Id::Rows(Page::Recent));
        widgets.push((words::RECENT.text(), list));
        pages.push((Page::Recent, files));

        let (categories, titles): (Vec<_>, Vec<_>) = options.categories.into_iter().unzip();
        let selector = ui::fields([(words::TABLE.text(), ui::choice(Id::Category, titles, 0))]);
        let buttons = ui::buttons([
            ui::button(Id::Watch, words::WATCH.text()),
            ui::button(Id::Copy, words::SAVE_COPY.text()),
            ui::default_button(Id::Close, words::OK.text()),
        ]);
        let parts = [ui::tabs(Id::Pages, widgets), buttons];
        let content: Widget<Id> = ui::column(tables.map(|_| selector).into_iter().chain(parts));
        let title = tables.map_or(words::RECENT_TITLE, |_| words::SCORES).text();
        let content = content.min_width(MIN_LETTERS * theme.font.width("0"));
        let mut browser = Self {
            form: Form::dialog(theme, title, content).closed_by_any_key(),
            copy_form: None,
            theme: theme.clone(),
            game: options.table.name,
            home: options.home.unwrap_or(Path::new("")).to_owned(),
            categories,
            latest: options.latest,
            pages,
            verifier: options.verifier,
            last_click: None,
        };
        if let Some(tables) = tables {
            browser.fill(tables);
        }
        browser.show_latest();
        browser
    }

    fn show_latest(&mut self) {
        self.turn_to_latest();
        self.follow_selection();
        // An empty list cannot take the focus.
        self.form.focus_on(Id::Close);
        self.form.focus_on(Id::Rows(self.page().0));
    }

    /// Takes in tables that have changed. A first entry may come just after the browser opens.
    pub fn refresh(&mut self, tables: &Tables) {
        let was_empty = self.page().1.is_empty();
        self.fill(tables);
        if was_empty && !self.page().1.is_empty() {
            self.show_latest();
        }
    }

    /// Takes in what the verifier has found.
    pub fn poll(&mut self, tables: &Tables) {
        if self.verifier.as_mut().is_some_and(Verifier::poll) {
            self.fill(tables);
        }
    }

    /// The first page that has the latest game, or else the first that has any.
    fn turn_to_latest(&mut self) {
        let tables = &self.pages[..self.pages.len() - 1];
        let marked = tables
            .iter()
            .position(|it| self.form.row(Id::Rows(it.0)).is_some());
        let filled = tables.iter().position(|(_, rows)| !rows.is_empty());
        (self.form).set_selected(Id::Pages, marked.or(filled).unwrap_or(0));
    }

    fn fill(&mut self, tables: &Tables) {
        let index = self.form.selected(Id::Category);
        let Some(category) = self.categories.get(index) else {
            return;
        };
        if let Some(verifier) = &mut self.verifier {
            let shared = (tables.spec().tables.iter()).filter(|&&it| it != Table::Personal);
            let entries = shared.flat_map(|&table| tables.table(category, table));
            verifier.want(entries.map(|it| tables.shared_recording(it)).collect());
        }
        for (page, replays) in &mut self.pages {
            let (Page::Table(table), id) = (*page, Id::Rows(*page)) else {
                continue;
            };
            let latest = tables.placing().within(table);
            let latest = latest.filter(|_| index == 0 && self.latest != Latest::Unmarked);
            let playing = latest.filter(|_| self.latest == Latest::InProgress);
            let verifier = self.verifier.as_ref().filter(|_| table != Table::Personal);
            let mut rows = tables.rows(category, table);
            let entries = tables.table(category, table).into_iter().zip(&mut rows);
            replays.clear();
            for (place, (entry, row)) in entries.enumerate() {
                let (replay, mark) = match Some(place) == playing {
                    true => (None, Some(words::THIS_GAME)),
                    false => replay_and_mark(tables, entry, verifier),
                };
                row.push(mark.map_or("", |it| it.text()).to_owned());
                replays.push(replay);
            }
            let selected = self.form.row(id).or(latest).filter(|&row| row < rows.len());
            (self.form).set_columns(id, columns(tables, category));
            self.form.set_rows(id, rows);
            selected.inspect(|&row| self.form.set_selected(id, row));
        }
        self.follow_selection();
    }

    fn page(&self) -> &(Page, Vec<Option<Replay>>) {
        &self.pages[self.form.selected(Id::Pages)]
    }

    fn selected_replay(&self) -> Option<Replay> {
        let (page, replays) = self.page();
        replays.get(self.form.row(Id::Rows(*page))?)?.clone()
    }

    fn follow_selection(&mut self) {
        let has_replay = self.selected_replay().is_some();
        self.form.set_enabled(Id::Watch, has_replay);
        self.form.set_enabled(Id::Copy, has_replay);
        (self.form).set_enabled(Id::Category, self.page().0 != Page::Recent);
    }

    pub fn window(&self) -> &dyn Dialog {
        (self.copy_form.as_ref()).map_or(&self.form, CopyForm::window)
    }

    /// `None` while it stays open.
    pub fn input(
        &mut self,
        input: &Input,
        tables: Option<&Tables>,
        now: Instant,
    ) -> Option<Choice> {
        if let Some(form) = self.copy_form.take() {
            self.copy_form = form.input(input, &self.theme);
            return None;
        }
        let mut event = self.form.input(input)?;
        // From the tabs or a button, these arrows would close the browser as any other key does.
        let is_for_rows =
            matches!(input, Input::KeyDown(key) if key.is(syms::Up) || key.is(syms::Down));
        if event == Event::Closed && is_for_rows && !self.page().1.is_empty() {
            self.form.focus_on(Id::Rows(self.page().0));
            event = self.form.input(input)?;
        }
        if self.is_double_click(input, now) {
            return self.selected_replay().map(Choice::Watch);
        }
        match (event, tables) {
            (Event::Closed | Event::Pressed(Id::Close), _) => return Some(Choice::Close),
            (Event::Pressed(Id::Copy), _) => {
                let theme = &self.theme;
                let form = |replay| CopyForm::new(replay, self.game, &self.home, theme);
                self.copy_form = self.selected_replay().map(form);
            }
            (Event::Pressed(_), _) => {
                return Some(self.selected_replay().map_or(Choice::Close, Choice::Watch));
            }
            (Event::Changed(Id::Category), Some(tables)) => {
                for &(page, _) in self.pages.iter().filter(|it| it.0 != Page::Recent) {
                    self.form.set_rows(Id::Rows(page), Vec::new());
                }
                self.fill(tables);
                self.turn_to_latest();
            }
            // A mnemonic turns the page, and the arrows should then work on its rows.
            (Event::Changed(Id::Pages), _) if matches!(input, Input::KeyDown(key) if key.text.is_some()) =>
            {
                self.form.focus_on(Id::Rows(self.page().0));
            }
            _ => {}
        }
        self.follow_selection();
        None
    }

    fn is_double_click(&mut self, input: &Input, now: Instant) -> bool {
        let list = Id::Rows(self.page().0);
        match input {
            Input::ButtonDown(click)
                if click.button == Button::Left && self.form.area(list).contains(click.at) =>
            {
                let row = self.form.row(list);
                let before = self.last_click.replace((row, now));
                before.is_some_and(|(same, time)| same == row && now - time < DOUBLE_CLICK)
            }
            _ => false,
        }
    }
}

/// An entry's recording, and what its last column says of that.
fn replay_and_mark(
    tables: &Tables,
    entry: &Entry,
    verifier: Option<&Verifier>,
) -> (Option<Replay>, Option<Message>) {
    let found = verifier.and_then(|it| it.get(&tables.shared_recording(entry)));
    let own = tables.recording(entry).map(|it| Replay::Own(it.to_owned()));
    let replay = own.or_else(|| found?.recording.clone().map(Replay::Shared));
    let mark = match found.map(|it| &it.verdict) {
        Some(Verdict::Verified) => Some(words::VERIFIED),
        Some(Verdict::Disagrees(_)) => Some(words::DISAGREES),
        _ => replay.as_ref().map(|_| words::HAS_REPLAY),
    };
    (replay, mark)
}

fn caption(table: Table) -> Message {
    match table {
        Table::AllTime => words::ALL_TIME,
        Table::Today => words::TODAY,
        Table::Personal => words::PERSONAL,
    }
}

fn columns(tables: &Tables, category: &Category) -> Vec<Column> {
    let mut columns = vec![Column::right(""), Column::left(words::NAME_COLUMN.text())];
    columns.extend(
        tables
            .spec()
            .columns_of(category)
            .iter()
            .map(|it| Column::right(it.heading.text())),
    );
    columns.extend([words::DATE_COLUMN, words::REPLAY].map(|it| Column::right(it.text())));
    columns
}

fn recent_rows(
    recent: &RecentGames,
    forms: &OutcomeForms,
) -> (Vec<Vec<String>>, Vec<Option<Replay>>) {
    let row = |(file, time): (PathBuf, _)| {
        let outcome = Recording::read(&file).ok()?.outcome()?;
        let outcome = report::printable(&forms.translate(&outcome));
        let date = Clock::system()
            .local(Clock::stamp(time))
            .format("%Y-%m-%d %H:%M");
        Some((vec![date.to_string(), outcome], Some(Replay::Own(file))))
    };
    recent.list().into_iter().filter_map(row).unzip()
}
