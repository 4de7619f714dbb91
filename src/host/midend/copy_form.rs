//! Save a Copy, in front of the score browser.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::browser::Replay;
use super::{recording, words};
use crate::base::files;
use crate::input::Input;
use crate::scores::Clock;
use crate::ui::{self, Dialog, Event, Form, Theme};

const MAX_PATH_LETTERS: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    File,
    Remark,
    Save,
}

pub struct CopyForm {
    form: Form<Id>,
    replay: Replay,
    /// What `~` stands for.
    home: PathBuf,
}

impl CopyForm {
    pub fn new(replay: Replay, game: &str, home: &Path, theme: &Theme) -> Self {
        let clock = Clock::system();
        let time = clock.local(clock.now).format("%Y-%m-%d-%H%M%S");
        let name = format!("~/{game}-{time}.rec");
        let advice = words::COPY_ADVICE.with("game", game).text();
        let content = ui::column([
            ui::fields([(
                words::COPY_FILE.text(),
                ui::text_field(Id::File, &name, MAX_PATH_LETTERS),
            )]),
            ui::text(&advice).id(Id::Remark),
            ui::buttons([
                ui::default_button(Id::Save, words::SAVE.text()),
                ui::close_button(words::CANCEL.text()),
            ]),
        ]);
        Self {
            form: Form::dialog(theme, words::COPY_TITLE.text(), content),
            replay,
            home: home.to_owned(),
        }
    }

    pub fn window(&self) -> &dyn Dialog {
        &self.form
    }

    /// `None` once it is closed.
    pub fn input(mut self, input: &Input, theme: &Theme) -> Option<Self> {
        match self.form.input(input) {
            Some(Event::Closed) => return None,
            Some(Event::Pressed(_)) => {}
            _ => return Some(self),
        }
        let name = self.form.text(Id::File);
        let target = files::expand_tilde(name.trim().as_ref(), Some(&self.home));
        match copy(&self.replay, &target) {
            Ok(()) => {
                let said = words::COPY_SAVED.with("file", target.display()).text();
                self.form = ui::message(theme, words::COPY_TITLE.text(), &said);
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                (self.form).set_text(Id::Remark, words::COPY_EXISTS.text());
            }
            Err(error) => {
                (self.form).set_text(Id::Remark, &format!("{}: {error}", target.display()));
            }
        }
        Some(self)
    }
}

/// Never overwrites, and leaves no half copy.
fn copy(replay: &Replay, target: &Path) -> io::Result<()> {
    let bytes = match replay {
        Replay::Own(file) => files::read_bytes(file, recording::MAX_BYTES)?,
        Replay::Shared(bytes) => bytes.to_vec(),
    };
    let written = File::create_new(target)?.write_all(&bytes);
    written.inspect_err(|_| drop(fs::remove_file(target)))
}
