//! A dialog in which a file is picked from a folder, or its name is typed.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::{self as ui, Column, Event, Form, Step, Theme};
use crate::base::files::expand_tilde;
use crate::base::report::printable;
use crate::input::{Button, Input};
use crate::ui::words;

const WIDTH: i32 = 440;
const ROWS_SHOWN: usize = 10;
const MAX_NAME_LETTERS: usize = 4096;
/// Of a folder's entries, no more are looked at. Any name can still be typed.
const MAX_ENTRIES: usize = 10_000;

pub struct FileChooserOptions {
    pub title: &'static str,
    /// The default button's caption.
    pub action: &'static str,
    /// A line under the name.
    pub advice: &'static str,
    /// It need not exist yet.
    pub folder: PathBuf,
    /// What `~` stands for.
    pub home: Option<PathBuf>,
    /// Of the files that are listed, without its dot. A name that is typed may leave it out.
    pub extension: &'static str,
    /// The name to suggest for a new file. With none, only a file that exists can be chosen.
    pub new_name: Option<String>,
    /// Listed after the files of any folder.
    pub built_in: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chosen {
    File(PathBuf),
    /// By its place in [`FileChooserOptions::built_in`].
    BuiltIn(usize),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Id {
    Folder,
    List,
    Name,
    Advice,
    Choose,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Entry {
    Parent,
    Folder(OsString),
    File(OsString),
    BuiltIn(usize),
}

pub struct FileChooser {
    form: Form<Id>,
    options: FileChooserOptions,
    entries: Vec<Entry>,
}

impl FileChooser {
    pub fn new(theme: &Theme, options: FileChooserOptions) -> Self {
        let columns = [Column::left(""), Column::right("")];
        let name = options.new_name.as_deref().unwrap_or_default();
        let content = ui::column([
            ui::heading("").id(Id::Folder),
            ui::list(columns, Vec::new(), ROWS_SHOWN).selectable(Id::List),
            ui::fields([(
                words::FILE_NAME.text(),
                ui::text_field(Id::Name, name, MAX_NAME_LETTERS),
            )]),
            ui::hint(options.advice).id(Id::Advice),
            ui::buttons([
                ui::default_button(Id::Choose, options.action),
                ui::close_button(words::CANCEL.text()),
            ]),
        ]);
        let mut chooser = Self {
            form: Form::dialog(theme, options.title, content.min_width(WIDTH)),
            entries: Vec::new(),
            options,
        };
        chooser.enter(chooser.options.folder.clone());
        chooser
    }

    pub fn window(&self) -> &dyn ui::Dialog {
        &self.form
    }

    /// `None` while the dialog stays open.
    pub fn input(&mut self, input: &Input) -> Option<Chosen> {
        let before = self.form.row(Id::List);
        if let Input::KeyDown(key) = input
            && let Some(step @ (Step::Up | Step::Down)) =
                Step::of(key).filter(|_| key.text.is_none())
        {
            let next =
                |row: usize| row.saturating_add_signed(if step == Step::Up { -1 } else { 1 });
            let row = before
                .map_or(0, next)
                .min(self.entries.len().checked_sub(1)?);
            self.form.set_selected(Id::List, row);
            self.show_selected_name();
            return None;
        }
        match self.form.input(input)? {
            Event::Closed => Some(Chosen::Nothing),
            Event::Pressed(_) => self.choose(),
            Event::Changed(Id::List) => {
                self.show_selected_name();
                None
            }
            Event::Handled if before.is_some() && self.is_click_on_row(input) => self.choose(),
            Event::Changed(_) | Event::Handled => None,
        }
    }

    /// A click on a row that changes nothing is the second on that row.
    fn is_click_on_row(&self, input: &Input) -> bool {
        let mut rows = self.form.area(Id::List).inset(ui::ScrollBar::THICKNESS / 4);
        rows.width -= ui::ScrollBar::THICKNESS;
        matches!(input, Input::ButtonDown(it) if it.button == Button::Left && rows.contains(it.at))
    }

    fn name(&self, entry: &Entry) -> String {
        match entry {
            Entry::Parent => "../".to_owned(),
            Entry::Folder(name) => printable(&name.to_string_lossy()) + "/",
            Entry::File(name) => printable(&name.to_string_lossy()),
            Entry::BuiltIn(index) => self.options.built_in[*index].to_owned(),
        }
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.form.row(Id::List)?)
    }

    fn show_selected_name(&mut self) {
        if let Some(entry) = self.selected() {
            self.form.set_text(Id::Name, &self.name(entry));
        }
    }

    fn choose(&mut self) -> Option<Chosen> {
        let (typed, options) = (self.form.text(Id::Name), &self.options);
        let is_typed = |entry: &&Entry| self.name(entry) == typed;
        let listed = (self.selected().filter(is_typed)).or(self.entries.iter().find(is_typed));
        let path = match listed {
            Some(Entry::BuiltIn(index)) => return Some(Chosen::BuiltIn(*index)),
            Some(Entry::Parent) => options.folder.parent()?.to_owned(),
            Some(Entry::Folder(name) | Entry::File(name)) => options.folder.join(name),
            None if typed.trim().is_empty() => return None,
            None => {
                let path = expand_tilde(typed.trim().as_ref(), options.home.as_deref());
                options.folder.join(path)
            }
        };
        if path.is_dir() || typed.ends_with('/') {
            let name = options.new_name.clone().unwrap_or_default();
            self.form.set_text(Id::Name, &name);
            self.enter(path.canonicalize().unwrap_or(path));
            return None;
        }
        let path = match path.exists() || self.has_extension(&path) {
            true => path,
            false => path.with_added_extension(options.extension),
        };
        if options.new_name.is_none() && !path.exists() {
            self.form.set_text(Id::Advice, words::NO_SUCH_FILE.text());
            return None;
        }
        Some(Chosen::File(path))
    }

    fn has_extension(&self, path: &Path) -> bool {
        (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(self.options.extension))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let entry = |found: std::fs::DirEntry| match (found.file_name(), found.path()) {
            (name, _) if name.as_encoded_bytes().starts_with(b".") => None,
            (name, path) if path.is_dir() => Some(Entry::Folder(name)),
            (name, path) => self.has_extension(&path).then_some(Entry::File(name)),
        };
        let found = folder.read_dir()?.take(MAX_ENTRIES).flatten();
        Ok(found.filter_map(entry).collect())
    }

    fn enter(&mut self, folder: PathBuf) {
        let listed = self.list(&folder);
        let advice = match &listed {
            Err(error) if error.kind() != io::ErrorKind::NotFound => error.to_string(),
            _ => self.options.advice.to_owned(),
        };
        self.entries = listed.unwrap_or_default();
        self.entries.extend(folder.parent().map(|_| Entry::Parent));
        (self.entries).extend((0..self.options.built_in.len()).map(Entry::BuiltIn));
        self.entries.sort();

        let font = self.form.theme.bold.clone();
        let row = |entry: &Entry| {
            let kind = match entry {
                Entry::Parent | Entry::Folder(_) => words::FOLDER.text(),
                Entry::File(_) => "",
                Entry::BuiltIn(_) => words::BUILT_IN.text(),
            };
            vec![
                font.shortened(&self.name(entry), WIDTH * 2 / 3),
                kind.to_owned(),
            ]
        };
        let rows = self.entries.iter().map(row).collect();
        let in_home = (self.options.home.as_ref()).and_then(|home| folder.strip_prefix(home).ok());
        let shown = in_home.map_or(folder.clone(), |rest| Path::new("~").join(rest));
        let shown = printable(&shown.to_string_lossy());
        self.form
            .set_text(Id::Folder, &font.shortened(&shown, WIDTH));
        self.form.set_rows(Id::List, rows);
        self.form.set_text(Id::Advice, &advice);
        self.form.focus_on(Id::Name);
        self.options.folder = folder;
    }
}
