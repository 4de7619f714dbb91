//! The dialogs and menu items that choose the next game, or tell of past ones.

use super::{Answer, App, Id, Midend};
use crate::games::minesweep::game_id::GameId;
use crate::games::minesweep::rules::Setup;
use crate::games::minesweep::statistics::{self, Statistics};
use crate::games::minesweep::{dialogs, settings, words};
use crate::host::midend::After;
use crate::ui::{self, Event};

impl App {
    /// Starts a game that differs from this one as `change` says, and remembers the choice.
    pub(super) fn choose(midend: &mut Midend, change: impl FnOnce(&mut Setup)) {
        let mut setup = midend.rules().setup().with_new_mines();
        change(&mut setup);
        midend.after_confirming(move |app, midend| {
            let before = std::mem::replace(&mut app.setup, setup);
            settings::remember(setup, before, midend.preferences());
            midend.new_game(setup);
        });
    }

    pub(super) fn start(setup: Setup, midend: &mut Midend) {
        midend.after_confirming(move |_, midend| midend.new_game(setup));
    }

    /// Return in the mine-count box.
    pub(super) fn apply_count(&mut self, midend: &mut Midend) {
        let field = midend.rules().setup().field;
        match field.with_count(&self.controls.form.text(Id::Count)) {
            Ok(same) if same == field => {}
            Ok(other) => Self::choose(midend, |setup| setup.field = other),
            Err(error) => {
                let (title, text) = (words::NUMBER_OF_MINES.plain(), dialogs::refusal(error));
                midend.show(ui::message(&midend.theme, &title, &text));
            }
        }
        self.show_count(field);
    }

    pub(super) fn open_custom_field(midend: &mut Midend) {
        let form = dialogs::custom_field(&midend.theme, midend.rules().setup().field);
        midend.open_form(form, |form, event, _, midend| match event {
            Event::Closed => After::Close,
            Event::Pressed(_) => dialogs::chosen_field(form).map_or(After::Stay, |field| {
                Self::choose(midend, |setup| setup.field = field);
                After::Close
            }),
            Event::Changed(_) | Event::Handled => After::Stay,
        });
    }

    pub(super) fn copy_id(&mut self, midend: &mut Midend) {
        if let Some(id) = GameId::of(midend.rules()) {
            midend.copy(id.to_string());
            self.answer = Some(Answer::Copied(id));
        }
    }

    pub(super) fn open_game_id(midend: &mut Midend) {
        let form = dialogs::game_id(&midend.theme, GameId::of(midend.rules()));
        midend.open_form(form, |form, event, app, midend| {
            match event {
                Event::Closed => {}
                Event::Pressed(dialogs::Id::Copy) => app.copy_id(midend),
                Event::Pressed(_) => match dialogs::chosen_id(form) {
                    Some(id) => Self::start(id.setup(), midend),
                    None => return After::Stay,
                },
                Event::Changed(_) | Event::Handled => return After::Stay,
            }
            After::Close
        });
    }

    pub(super) fn open_statistics(midend: &mut Midend) {
        let file = statistics::file(&midend.settings);
        match file.map_or(Ok(Statistics::default()), |it| Statistics::read(&it)) {
            Ok(statistics) => {
                let present = midend.rules().setup().with_new_mines();
                let (theme, records) = (&midend.theme, statistics.records(present));
                midend.show(dialogs::statistics(theme, &records, present));
            }
            Err(failure) => midend.warn(failure),
        }
    }
}
