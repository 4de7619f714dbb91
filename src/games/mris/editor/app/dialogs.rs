//! The dialogs, and what their answers lead to.

use std::path::PathBuf;

use super::Editor;
use super::files::{Next, Purpose};
use crate::base::{Failure, report};
use crate::games::mris::editor::commands::Command;
use crate::games::mris::editor::model::{Item, Reading, Tool};
use crate::games::mris::editor::recovery::Waiting;
use crate::games::mris::editor::words;
use crate::games::mris::garden::{APPLE_SETS, MAX_BYTES};
use crate::host::midend::{KeyHelp, KeyHelpId, key_help_form};
use crate::host::{Context, Dialog};
use crate::input::{Input, syms};
use crate::ui::{self, Column, Event, FileChooser, Form, Widget};

const MIN_WIDTH: i32 = 340;
/// Any text that a file holds can be edited without being cut.
const MAX_LETTERS: usize = MAX_BYTES as usize;
const COMMENT_LINES: usize = 8;
/// Those of a whole garden.
const GARDEN_LINES: usize = 18;
const FAULTS_SHOWN: usize = 8;
const MAX_FAULTS_LISTED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Yes,
    Discard,
    SaveAs,
    Salvage,
    Text,
}

/// What a form is about.
pub enum Topic {
    Notice,
    Unsaved(Next),
    /// A file that is in the way.
    Replace(PathBuf, Option<Next>),
    /// A file that could not be written.
    Retry(PathBuf, Option<Next>),
    Recovery(Box<Offer>),
    /// The selected item, as it was before any typing.
    Text(Item),
}

/// One piece of waiting work.
pub struct Offer {
    waiting: Waiting,
    /// What is offered next, from the end.
    others: Vec<Waiting>,
    put_off: Option<Modal>,
}

pub enum Modal {
    Form(Box<Form<Id>>, Topic),
    Chooser(Box<FileChooser>, Purpose),
    Keys(Box<Form<KeyHelpId>>),
}

impl Modal {
    pub fn window(&self) -> &dyn Dialog {
        match self {
            Self::Form(form, _) => form.as_ref(),
            Self::Chooser(chooser, _) => chooser.window(),
            Self::Keys(form) => form.as_ref(),
        }
    }
}

impl Editor {
    fn open_form(&mut self, title: &str, body: Widget<Id>, buttons: Vec<Widget<Id>>, topic: Topic) {
        let content = ui::column([body, ui::buttons(buttons)]).min_width(MIN_WIDTH);
        let form = Form::dialog(self.window.theme(), title, content);
        self.modal = Some(Modal::Form(form.into(), topic));
        (self.drag, self.state.drop_before) = (None, None);
    }

    pub(super) fn show_failure(&mut self, failure: &Failure) {
        let text = ui::text(&report::printable(&failure.to_string()));
        let buttons = vec![ui::close_button(words::OK)];
        self.open_form(words::FAILURE_TITLE, text, buttons, Topic::Notice);
    }

    pub(super) fn show_faults(&mut self, faults: &[(usize, String)]) {
        if faults.is_empty() {
            return;
        }
        let mut rows: Vec<_> = faults
            .iter()
            .take(MAX_FAULTS_LISTED)
            .map(|it| vec![words::fault_at(it)])
            .collect();
        let unlisted = faults.len() - rows.len();
        rows.extend((unlisted > 0).then(|| vec![words::and_more(unlisted)]));
        let list = ui::list([Column::left("")], rows, faults.len().min(FAULTS_SHOWN));
        let body = ui::column([list, ui::hint(words::FAULTS_ADVICE)]);
        self.open_form(
            words::FAULTS_TITLE,
            body,
            vec![ui::close_button(words::OK)],
            Topic::Notice,
        );
    }

    pub(super) fn ask_to_save(&mut self, next: Next) {
        self.end_step();
        let buttons = vec![
            ui::default_button(Id::Yes, words::SAVE),
            ui::button(Id::Discard, words::DISCARD),
            ui::close_button(words::CANCEL),
        ];
        let text = ui::text(&words::ask_to_save(&self.state.source.name));
        self.open_form(words::UNSAVED_TITLE, text, buttons, Topic::Unsaved(next));
    }

    /// Return takes the way that loses nothing.
    pub(super) fn ask_to_replace(&mut self, question: &str, path: PathBuf, next: Option<Next>) {
        let buttons = vec![
            ui::default_button(Id::SaveAs, words::caption(Command::SaveAs)),
            ui::button(Id::Yes, words::REPLACE),
            ui::close_button(words::CANCEL),
        ];
        self.open_form(
            words::REPLACE_TITLE,
            ui::text(question),
            buttons,
            Topic::Replace(path, next),
        );
    }

    pub(super) fn ask_to_retry(&mut self, failure: &Failure, path: PathBuf, next: Option<Next>) {
        let buttons = vec![
            ui::default_button(Id::SaveAs, words::caption(Command::SaveAs)),
            ui::button(Id::Yes, words::RETRY),
            ui::close_button(words::CANCEL),
        ];
        let cause = ui::text(&report::printable(&failure.to_string()));
        let text = ui::column([ui::text(words::NOT_SAVED), cause]);
        self.open_form(
            words::NOT_SAVED_TITLE,
            text,
            buttons,
            Topic::Retry(path, next),
        );
    }

    /// Each in turn, from the last, until one is restored.
    pub(super) fn offer(&mut self, mut others: Vec<Waiting>) {
        let Some(waiting) = others.pop() else {
            return;
        };
        let buttons = vec![
            ui::default_button(Id::Yes, words::RESTORE),
            ui::button(Id::Discard, words::DISCARD_WORK),
            ui::close_button(words::LATER),
        ];
        let source = &waiting.work.source;
        let question = ui::text(&report::printable(&words::offer_work(&source.name)));
        let details = words::work_details(source.path.as_deref(), waiting.written);
        let body = ui::column([question, ui::text(&report::printable(&details))]);
        let put_off = self.modal.take();
        let topic = Topic::Recovery(Box::new(Offer {
            waiting,
            others,
            put_off,
        }));
        self.open_form(words::RECOVERY_TITLE, body, buttons, topic);
    }

    pub(super) fn edit_text(&mut self) {
        let Some(item) = self.state.document.item().cloned() else {
            return;
        };
        let text = item.text();
        let mut buttons = vec![
            ui::default_button(Id::Yes, words::OK),
            ui::close_button(words::CANCEL),
        ];
        let (title, body) = match &item {
            Item::Garden(..) | Item::Comment(_) => (
                words::COMMENT,
                [
                    ui::text_area(Id::Text, &text, MAX_LETTERS, COMMENT_LINES),
                    ui::hint(words::TEXT_ADVICE),
                ],
            ),
            Item::Include(_) => {
                let name = ui::text_field(Id::Text, &text, MAX_LETTERS);
                (
                    words::INCLUDE,
                    [
                        ui::fields([(words::FILE_NAME, name)]),
                        ui::hint(words::INCLUDE_ADVICE),
                    ],
                )
            }
            Item::Unreadable(it) => {
                buttons.extend(
                    it.salvaged()
                        .map(|_| ui::button(Id::Salvage, words::SALVAGE)),
                );
                let line = it.faulty_line - it.first_line;
                let area = ui::fixed_width_area(Id::Text, &text, MAX_LETTERS, GARDEN_LINES, line);
                (words::UNREADABLE, [area, ui::hint(&it.cause)])
            }
        };
        self.open_form(title, ui::column(body), buttons, Topic::Text(item));
    }

    pub(super) fn show_keys(&mut self) {
        use Command::{
            AddGarden, EditText, FillSets, LetComputerTry, NextFault, NextView, Previous, Redo,
            Save, Set, Try, Undo,
        };
        let line = |function: &str, commands: &[Command]| KeyHelp {
            caps: commands.iter().map(|it| it.cap()).collect(),
            function: function.trim_end_matches('.').to_owned(),
        };
        let tools = Tool::ALL.map(|it| line(words::tool_title(it), &[Command::Tool(it)]));
        let sets: Vec<_> = (0..APPLE_SETS).map(Set).collect();
        let listed = [
            NextView,
            FillSets,
            Try,
            LetComputerTry,
            NextFault,
            EditText,
            AddGarden,
            Previous,
            Command::Next,
            Undo,
            Redo,
            Save,
        ];
        let mut lines = Vec::from(words::DRAWING_KEYS.map(|(caps, it)| KeyHelp::new(caps, it)));
        lines.extend(tools.into_iter().chain([line(words::CHOOSE_SET, &sets)]));
        lines.extend(listed.map(|it| line(&words::name(it), &[it])));
        lines.push(KeyHelp::new(words::MENUS_KEY.0, words::MENUS_KEY.1));
        let button = || ui::buttons([ui::default_button(KeyHelpId::Close, words::OK)]);
        let form = key_help_form(
            self.window.theme(),
            words::KEYS_TITLE,
            &lines,
            button,
            self.dialog_room,
        );
        self.modal = Some(Modal::Keys(form.into()));
    }

    pub(super) fn modal_input(&mut self, mut modal: Modal, input: &Input, context: &mut Context) {
        let input = match input {
            Input::KeyDown(key) if key.modifiers.control && key.is(syms::g) && !key.repeat => {
                &Input::CloseDialog
            }
            _ => input,
        };
        if matches!(input, Input::KeyDown(key) if Command::of_key(key) == Some(Command::Save))
            && matches!(modal, Modal::Form(_, Topic::Text(_)))
        {
            self.read_again(Id::Yes);
            return self.run(Command::Save, context);
        }
        let answer = match &mut modal {
            Modal::Chooser(chooser, purpose) => match chooser.input(input) {
                Some(chosen) => return self.use_file(chosen, *purpose, context),
                None => None,
            },
            Modal::Keys(form) => match form.input(input) {
                Some(Event::Closed | Event::Pressed(_)) => return,
                _ => None,
            },
            Modal::Form(form, topic) => match (form.input(input), topic) {
                // Typing reaches the document at once, so that a crash cannot lose it.
                (Some(Event::Changed(Id::Text)), Topic::Text(item)) => {
                    self.state
                        .document
                        .replace(vec![item.with_text(&form.text(Id::Text))]);
                    None
                }
                (Some(Event::Pressed(id)), _) => Some(Some(id)),
                (Some(Event::Closed), _) => Some(None),
                _ => None,
            },
        };
        match (answer, modal) {
            (Some(button), Modal::Form(_, topic)) => self.answer(topic, button, context),
            (_, modal) => self.modal = Some(modal),
        }
    }

    /// `button` is `None` if the dialog was cancelled.
    fn answer(&mut self, topic: Topic, button: Option<Id>, context: &mut Context) {
        match (topic, button) {
            (Topic::Unsaved(next), Some(Id::Yes)) => self.save(Some(next), context),
            (Topic::Unsaved(next), Some(_)) => self.go_on(next, context),
            (Topic::Replace(path, next), Some(Id::Yes)) => self.write(path, next, context),
            (Topic::Retry(path, next), Some(Id::Yes)) => self.save_as(path, next, context),
            (Topic::Replace(_, next) | Topic::Retry(_, next), Some(_)) => {
                self.choose_file(Purpose::Save(next))
            }
            (Topic::Recovery(offer), Some(Id::Yes)) => self.restore(offer.waiting),
            (Topic::Recovery(offer), button) => {
                let Offer {
                    waiting,
                    others,
                    put_off,
                } = *offer;
                self.modal = put_off;
                self.offer(others);
                match button.map(|_| self.recovery.discard(waiting)) {
                    Some(Ok(())) => {}
                    Some(Err(failure)) => self.show_failure(&failure),
                    None => self.say(words::WORK_WAITS),
                }
            }
            (Topic::Text(before), None) if self.state.document.item() == Some(&before) => {
                self.state.document.cancel_step()
            }
            (Topic::Text(_), None) => {
                self.read_again(Id::Yes);
                self.state.document.undo_open_step();
                self.say(words::TYPING_CANCELLED);
            }
            (Topic::Text(_), Some(button)) => self.read_again(button),
            (Topic::Notice, _) | (_, None) => {}
        }
        self.end_step();
    }

    /// Unreadable text that has been edited may now be gardens.
    fn read_again(&mut self, button: Id) {
        let document = &mut self.state.document;
        if let Some(Item::Unreadable(it)) = document.item() {
            let mut items = match it.salvaged().filter(|_| button == Id::Salvage) {
                Some(plan) => vec![Item::garden(plan)],
                None => Reading::from_line(it.first_line, &it.text).items,
            };
            let before = document.items()[..document.selected()].last();
            let pair = items.first_mut().zip(before);
            let has_adopted = pair.is_some_and(|(first, before)| first.adopt_comment(before));
            document.replace_from(document.selected() - usize::from(has_adopted), items);
        }
    }
}
