//! The stack of dialogs, and those that the midend opens itself.

use super::commands::Command;
use super::key_help::{KeyHelp, KeyHelpId, key_help_form};
use super::viewer::Viewer;
use super::{Game, Midend, Origin, words};
use crate::host::Pace;
use crate::input::Input;
use crate::ui::{self, Dialog, Event, Form};

/// What becomes of a dialog after an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Stay,
    Close,
}

/// A dialog on the stack. The one on top has all input, and the game's clock stands meanwhile.
pub trait Modal<G: Game> {
    fn window(&self) -> &dyn Dialog;

    /// Dialogs that this opens go on top of it.
    fn input(&mut self, input: &Input, game: &mut G, midend: &mut Midend<G>) -> After;

    /// Whether it binds keys, and so needs those that otherwise work in every window.
    fn binds_keys(&self) -> bool {
        false
    }

    /// For a dialog that is animated.
    fn pace(&self) -> Pace {
        Pace::Idle
    }

    fn tick(&mut self) {}

    /// The score tables have been read again.
    fn tables_changed(&mut self, _midend: &Midend<G>) {}

    /// Another thread may have news for it. Only the dialog on top is told.
    fn woken(&mut self, _midend: &mut Midend<G>) -> After {
        After::Stay
    }
}

struct FormDialog<Id, React> {
    form: Form<Id>,
    react: React,
}

impl<G, Id, React> Modal<G> for FormDialog<Id, React>
where
    G: Game,
    Id: Copy + PartialEq,
    React: FnMut(&mut Form<Id>, Event<Id>, &mut G, &mut Midend<G>) -> After,
{
    fn window(&self) -> &dyn Dialog {
        &self.form
    }

    fn input(&mut self, input: &Input, game: &mut G, midend: &mut Midend<G>) -> After {
        match self.form.input(input) {
            None | Some(Event::Handled) => After::Stay,
            Some(event) => (self.react)(&mut self.form, event, game, midend),
        }
    }
}

impl<G: Game> Midend<G> {
    pub fn open(&mut self, dialog: impl Modal<G> + 'static) {
        self.dialogs.push(Box::new(dialog));
    }

    /// Opens a form whose events go to `react`, [`Event::Closed`] among them.
    pub fn open_form<Id: Copy + PartialEq + 'static>(
        &mut self,
        form: Form<Id>,
        react: impl FnMut(&mut Form<Id>, Event<Id>, &mut G, &mut Self) -> After + 'static,
    ) {
        self.open(FormDialog { form, react });
    }

    /// Opens a form that is only read.
    pub fn show(&mut self, form: Form<()>) {
        self.open_form(form, |_, event, _, _| match event {
            Event::Closed => After::Close,
            _ => After::Stay,
        });
    }

    /// Opens a [`ui::question`], and calls `then` if the answer is yes.
    pub fn ask(&mut self, question: Form<()>, then: impl FnOnce(&mut G, &mut Self) + 'static) {
        let mut then = Some(then);
        self.open_form(question, move |_, event, game, midend| {
            if let Some(then) = then.take().filter(|_| event == Event::Pressed(())) {
                then(game, midend);
            }
            After::Close
        });
    }

    /// Does something that ends the game in progress. A key or a menu asks first; a button in the
    /// window does what its manual says at once.
    pub fn after_confirming(&mut self, then: impl FnOnce(&mut G, &mut Self) + 'static) {
        if !self.is_in_progress() || self.origin == Origin::Pointer {
            return self.later(then);
        }
        let cause = match self.score() {
            Some(_) => words::DISCARD_SCORED,
            None => words::DISCARD,
        };
        let warning = G::discard_warning(self.rules()).filter(|_| self.may_score());
        let (title, yes) = (words::DISCARD_TITLE.text(), ((), words::END_GAME.text()));
        let question = ui::question(
            &self.theme,
            title,
            warning.unwrap_or(cause).text(),
            yes,
            words::KEEP_PLAYING.text(),
        );
        self.ask(question, then);
        if self.origin == Origin::Key {
            self.guard.question_asked(self.now());
        }
    }

    pub fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    pub fn dialog_title(&self) -> Option<&str> {
        Some(self.dialogs.last()?.window().title())
    }

    /// The most that a dialog may take up, leaving room for its title bar.
    pub fn dialog_height(&self) -> i32 {
        self.dialog_room.height
    }

    /// The keys in force.
    pub fn key_help(&self) -> Vec<KeyHelp> {
        let (keymap, table) = (&self.keymap, self.keymap.table());
        let commands = table.entries.iter().map(|entry| entry.command);
        if self.viewer.is_some() {
            let commands = commands.filter(|&it| self.allows(it) && it != Command::Pause);
            let mut lines = Viewer::<G>::key_help();
            lines.extend(commands.map(|command| keymap.help_line(command)));
            return lines;
        }
        let gestures = table
            .gestures
            .iter()
            .map(|(how, what)| KeyHelp::new(how.text(), what.text()));
        commands
            .map(|command| keymap.help_line(command))
            .chain(gestures)
            .collect()
    }

    pub(super) fn open_key_help(&mut self) {
        let title = words::KEY_HELP.with("game", self.title).text();
        let buttons = || {
            ui::buttons([
                ui::button(KeyHelpId::ChangeKeys, words::CHANGE_KEYS.text()),
                ui::default_button(KeyHelpId::Close, words::OK.text()),
            ])
        };
        let form = key_help_form(
            &self.theme,
            &title,
            &self.key_help(),
            buttons,
            self.dialog_room,
        );
        self.open_form(form, |_, event, _, midend| {
            match event {
                Event::Changed(KeyHelpId::Pages) => return After::Stay,
                Event::Pressed(KeyHelpId::ChangeKeys) => midend.run(Command::KeyPage),
                _ => {}
            }
            After::Close
        });
    }
}
