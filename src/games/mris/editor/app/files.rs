//! Opening and saving, and the questions that keep either from losing anything.

use std::path::{Path, PathBuf};

use super::Editor;
use super::dialogs::Modal;
use crate::base::Result;
use crate::games::mris::editor::model::{Document, Item, Reading};
use crate::games::mris::editor::recovery::Waiting;
use crate::games::mris::editor::source::Source;
use crate::games::mris::editor::words;
use crate::games::mris::garden::{self, STOCK, SUFFIX};
use crate::host::Context;
use crate::host::midend::words::SAVE;
use crate::ui::{Chosen, FileChooser, FileChooserOptions};

/// What the player was about to do when the matter of saving came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    NewFile,
    Open,
    Restore,
    Quit,
}

/// Of choosing a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Insert,
    Save(Option<Next>),
}

impl Editor {
    fn own_folder(&self) -> Option<PathBuf> {
        garden::own_folder(self.game_settings.environment())
    }

    pub(super) fn open_named(&mut self, name: &Path) -> Result<()> {
        let folders = garden::search_path(&self.game_settings);
        match Source::find(name, &folders, self.own_folder().as_deref())? {
            (source, Some(text)) => self.open(source, Reading::of(&text)),
            (source, None) => {
                self.say(words::NO_FILE_YET.with("name", &source.name));
                self.state.source = source;
            }
        }
        Ok(())
    }

    fn open(&mut self, source: Source, Reading { items, faults }: Reading) {
        self.set_document(source, Document::new(items));
        self.show_faults(&faults);
    }

    fn set_document(&mut self, source: Source, document: Document) {
        (self.state.source, self.state.document) = (source, document);
        self.state.computer = None;
        self.window.list.show_selected(&self.state.document);
    }

    pub(super) fn offer_waiting_work(&mut self) {
        match self.recovery.waiting(self.state.source.path.as_deref()) {
            Ok(waiting) => self.offer(waiting),
            Err(failure) => self.show_failure(&failure),
        }
    }

    pub(super) fn restore(&mut self, waiting: Waiting) {
        let work = self.recovery.restore(waiting);
        let mut document = Document::unsaved(Reading::of(&work.text).items);
        document.select(work.selected);
        self.set_document(work.source, document);
        self.kept = self.unsaved_revision();
        self.say(words::RESTORED);
    }

    pub(super) fn go_on_once_saved(&mut self, next: Next, context: &mut Context) {
        match self.state.document.is_modified() {
            true => self.ask_to_save(next),
            false => self.go_on(next, context),
        }
    }

    /// Work that is to be discarded stays until something takes its place.
    pub(super) fn go_on(&mut self, next: Next, context: &mut Context) {
        match next {
            Next::NewFile => {
                let document = Document::new(vec![Item::garden(self.blank.clone())]);
                self.set_document(Source::untitled(), document);
            }
            Next::Open => self.choose_file(Purpose::Open),
            Next::Restore => {
                self.offer_waiting_work();
                if self.modal.is_none() {
                    self.say(words::NOTHING_TO_RESTORE);
                }
            }
            Next::Quit => {
                self.is_discarded = true;
                context.quit();
            }
        }
    }

    pub(super) fn choose_file(&mut self, purpose: Purpose) {
        let (title, action) = match purpose {
            Purpose::Open => (words::OPEN_TITLE, words::OPEN),
            Purpose::Insert => (words::INSERT_TITLE, words::INSERT),
            Purpose::Save(_) => (words::SAVE_TITLE, SAVE),
        };
        let is_saving = matches!(purpose, Purpose::Save(_));
        let folder = self.own_folder().or_else(|| std::env::current_dir().ok());
        let options = FileChooserOptions {
            title: title.text(),
            action: action.text(),
            advice: words::CHOOSER_ADVICE.text(),
            folder: folder.unwrap_or_default(),
            home: self.game_settings.environment().home().map(PathBuf::from),
            extension: SUFFIX,
            new_name: is_saving.then(|| self.state.source.name.clone()),
            built_in: (STOCK.iter().filter(|_| !is_saving))
                .map(|it| it.0)
                .collect(),
        };
        let chooser = FileChooser::new(self.window.theme(), options);
        self.modal = Some(Modal::Chooser(chooser.into(), purpose));
    }

    pub(super) fn use_file(&mut self, chosen: Chosen, purpose: Purpose, context: &mut Context) {
        let read = match (chosen, purpose) {
            (Chosen::Nothing, _) => return,
            (Chosen::File(path), Purpose::Save(next)) => return self.save_as(path, next, context),
            (Chosen::File(path), _) => Source::read(&path),
            (Chosen::BuiltIn(index), _) => {
                let (name, text) = STOCK[index];
                Ok((Source::copy_of(name), text.to_owned()))
            }
        };
        match read {
            Ok((source, text)) if purpose == Purpose::Open => self.open(source, Reading::of(&text)),
            Ok((_, text)) => self.insert(Reading::of(&text)),
            Err(failure) => self.show_failure(&failure),
        }
    }

    pub(super) fn save(&mut self, next: Option<Next>, context: &mut Context) {
        match self.state.source.path.clone() {
            Some(path) => self.save_as(path, next, context),
            None => self.choose_file(Purpose::Save(next)),
        }
    }

    pub(super) fn save_as(&mut self, path: PathBuf, next: Option<Next>, context: &mut Context) {
        let (source, other) = (&self.state.source, Source::at(&path));
        if source.path != other.path && other.has_changed() {
            self.ask_to_replace(words::FILE_EXISTS.with("name", &other.name), path, next);
        } else if source.path == other.path && source.has_changed() {
            self.ask_to_replace(
                words::CHANGED_ELSEWHERE.with("name", &source.name),
                path,
                next,
            );
        } else {
            self.write(path, next, context);
        }
    }

    pub(super) fn write(&mut self, path: PathBuf, next: Option<Next>, context: &mut Context) {
        match Source::write(&path, &self.state.document.text()) {
            Ok(source) => self.state.source = source,
            Err(failure) => return self.ask_to_retry(&failure, path, next),
        }
        self.state.document.mark_saved();
        let is_found_by_name = path.parent() == self.own_folder().as_deref()
            && path.extension().is_some_and(|it| it == SUFFIX);
        let name = path.file_stem().filter(|_| is_found_by_name);
        self.say(words::SAVED.with("name", name.unwrap_or(path.as_os_str()).display()));
        if let Some(next) = next {
            self.go_on(next, context);
        }
    }
}
