//! The dialogs, and what their answers lead to.

use std::path::PathBuf;

use super::Editor;
use super::files::{Next, Purpose};
use super::key_list;
use crate::base::{Failure, Message, Phrase, report};
use crate::games::mris::editor::commands::Command;
use crate::games::mris::editor::model::{Item, Reading};
use crate::games::mris::editor::recovery::Waiting;
use crate::games::mris::editor::{captions, words};
use crate::games::mris::garden::{Fault, MAX_BYTES};
use crate::host::midend::{KeyHelpId, words::SAVE};
use crate::host::{Context, Dialog};
use crate::input::{Input, syms};
use crate::ui::words::{CANCEL, OK};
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
    fn open_form(
        &mut self,
        title: Message,
        body: Widget<Id>,
        buttons: Vec<Widget<Id>>,
        topic: Topic,
    ) {
        let content = ui::column([body, ui::buttons(buttons)]).min_width(MIN_WIDTH);
        let form = Form::dialog(self.window.theme(), title.text(), content);
        self.modal = Some(Modal::Form(form.into(), topic));
        (self.drag, self.state.drop_before) = (None, None);
    }

    pub(super) fn show_failure(&mut self, failure: &Failure) {
        let text = ui::text(&report::printable(&failure.to_string()));
        let buttons = vec![ui::close_button(OK.text())];
        self.open_form(words::FAILURE_TITLE, text, buttons, Topic::Notice);
    }

    pub(super) fn show_faults(&mut self, faults: &[(usize, Fault)]) {
        if faults.is_empty() {
            return;
        }
        let mut rows: Vec<_> = faults
            .iter()
            .take(MAX_FAULTS_LISTED)
            .map(|(line, fault)| {
                words::FAULT_AT
                    .with("number", line)
                    .with("cause", fault.text())
            })
            .map(|it| vec![it.text()])
            .collect();
        let unlisted = faults.len() - rows.len();
        rows.extend((unlisted > 0).then(|| vec![words::AND_MORE.with("count", unlisted).text()]));
        let list = ui::list([Column::left("")], rows, faults.len().min(FAULTS_SHOWN));
        let body = ui::column([list, ui::hint(words::FAULTS_ADVICE.text())]);
        self.open_form(
            words::FAULTS_TITLE,
            body,
            vec![ui::close_button(OK.text())],
            Topic::Notice,
        );
    }

    pub(super) fn ask_to_save(&mut self, next: Next) {
        self.end_step();
        let buttons = vec![
            ui::default_button(Id::Yes, SAVE.text()),
            ui::button(Id::Discard, words::DISCARD_CHANGES.text()),
            ui::close_button(CANCEL.text()),
        ];
        let text = ui::text(
            &words::ASK_TO_SAVE
                .with("name", &self.state.source.name)
                .text(),
        );
        self.open_form(words::UNSAVED_TITLE, text, buttons, Topic::Unsaved(next));
    }

    /// Return takes the way that loses nothing.
    pub(super) fn ask_to_replace(&mut self, question: Phrase, path: PathBuf, next: Option<Next>) {
        let buttons = vec![
            ui::default_button(Id::SaveAs, words::SAVE_AS.text()),
            ui::button(Id::Yes, words::REPLACE.text()),
            ui::close_button(CANCEL.text()),
        ];
        self.open_form(
            words::REPLACE_TITLE,
            ui::text(&question.text()),
            buttons,
            Topic::Replace(path, next),
        );
    }

    pub(super) fn ask_to_retry(&mut self, failure: &Failure, path: PathBuf, next: Option<Next>) {
        let buttons = vec![
            ui::default_button(Id::SaveAs, words::SAVE_AS.text()),
            ui::button(Id::Yes, words::RETRY.text()),
            ui::close_button(CANCEL.text()),
        ];
        let cause = ui::text(&report::printable(&failure.to_string()));
        let text = ui::column([ui::text(words::NOT_SAVED.text()), cause]);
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
            ui::default_button(Id::Yes, words::RESTORE.text()),
            ui::button(Id::Discard, words::DISCARD_WORK.text()),
            ui::close_button(words::LATER.text()),
        ];
        let source = &waiting.work.source;
        let question = words::OFFER_WORK.with("name", &source.name).text();
        let question = ui::text(&report::printable(&question));
        let details = captions::work_details(source.path.as_deref(), waiting.written);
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
            ui::default_button(Id::Yes, OK.text()),
            ui::close_button(CANCEL.text()),
        ];
        let (title, body) = match &item {
            Item::Garden(..) | Item::Comment(_) => (
                words::COMMENT,
                [
                    ui::text_area(Id::Text, &text, MAX_LETTERS, COMMENT_LINES),
                    ui::hint(words::TEXT_ADVICE.text()),
                ],
            ),
            Item::Include(_) => {
                let name = ui::text_field(Id::Text, &text, MAX_LETTERS);
                (
                    words::INCLUDE,
                    [
                        ui::fields([(words::INCLUDED_FILE.text(), name)]),
                        ui::hint(words::INCLUDE_ADVICE.text()),
                    ],
                )
            }
            Item::Unreadable(it) => {
                buttons.extend(
                    it.salvaged()
                        .map(|_| ui::button(Id::Salvage, words::SALVAGE.text())),
                );
                let line = it.faulty_line - it.first_line;
                let area = ui::fixed_width_area(Id::Text, &text, MAX_LETTERS, GARDEN_LINES, line);
                (words::UNREADABLE, [area, ui::hint(&it.cause.text())])
            }
        };
        self.open_form(title, ui::column(body), buttons, Topic::Text(item));
    }

    pub(super) fn show_keys(&mut self) {
        let form = key_list::form(self.window.theme(), self.dialog_room);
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
