//! What the buttons, the menus and the dialogs do.

use super::chrome::{Command, Id};
use super::{App, Entry};
use crate::games::minesweep::dialogs;
use crate::games::minesweep::rules::{Action, Setup, Variant};
use crate::host::Context;
use crate::input::Input;
use crate::scores::Placing;
use crate::ui::{self, Form};

impl App {
    pub(super) fn command(&mut self, command: Command, host: &mut Context) {
        let (setup, theme) = (*self.session.setup(), &self.view.theme);
        match command {
            Command::Quit => host.quit(),
            Command::Restart => self.restart(setup),
            Command::Pause => self.round.is_paused = !self.round.is_paused && !self.is_over(),
            Command::Hint if self.round.is_paused => {}
            Command::Hint => self.act(Action::Hint, host),
            Command::BestTimes => {
                self.store.reload();
                self.dialog = Some(dialogs::best_times(theme, self.store.tables(), setup));
                self.show_times();
            }
            Command::Preset(preset) => self.change_field(preset.field()),
            Command::CustomField => self.dialog = Some(dialogs::custom_field(theme, setup.field)),
            Command::Modern => {
                let variant = if self.is_modern() {
                    Variant::Original
                } else {
                    Variant::Modern
                };
                self.restart(Setup { variant, ..setup });
            }
            Command::Sound => self.has_sound = !self.has_sound,
            Command::Keys => {
                self.shows_key_help = true;
                host.show_key_help();
            }
            Command::About => self.dialog = Some(dialogs::about(theme)),
        }
    }

    pub(super) fn show_times(&mut self) {
        if let Some(dialog) = &mut self.dialog {
            let board = self.store.tables();
            let placing = if self.round.entry != Entry::None {
                board.placing()
            } else {
                Placing::default()
            };
            dialogs::show_times(dialog, board, *self.session.setup(), placing);
        }
    }

    /// Return in the mine-count box.
    pub(super) fn apply_count(&mut self) {
        let field = self.session.setup().field;
        match field.with_count(&self.controls.text(Id::Count)) {
            Ok(same) if same == field => {}
            Ok(other) => self.change_field(other),
            Err(refusal) => {
                self.dialog = Some(ui::message(
                    &self.view.theme,
                    "Number of Mines",
                    &dialogs::sentence(&refusal),
                ));
            }
        }
        self.show_count();
    }

    pub(super) fn dialog_input(&mut self, mut dialog: Form<dialogs::Id>, input: &Input) {
        match dialog.input(input) {
            Some(ui::Event::Closed) => return,
            Some(ui::Event::Pressed(dialogs::Id::Play)) => {
                if let Some(field) = dialogs::chosen_field(&mut dialog) {
                    return self.change_field(field);
                }
            }
            _ => {}
        }
        self.dialog = Some(dialog);
    }
}
