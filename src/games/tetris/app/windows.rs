//! Which small window opens when, and what its answer does.

use super::{App, Stage};
use crate::base::report;
use crate::games::tetris::art;
use crate::games::tetris::dialogs::{self, Form, Id};
use crate::games::tetris::scores::{self, TenBest};
use crate::games::tetris::settings::Options;
use crate::host::Context;
use crate::input::Input;
use crate::ui::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Options,
    Info,
    Statistic,
    Hiscore,
    Name,
    PlayAgain,
    ReallyQuit,
}

pub struct Window {
    purpose: Purpose,
    pub form: Form,
}

impl App {
    /// Shows a window in front of any that is open.
    pub(super) fn open(&mut self, purpose: Purpose) {
        if purpose == Purpose::Hiscore {
            self.store.reload();
        }
        let form = self.form(purpose);
        self.windows.push(Window { purpose, form });
    }

    fn form(&self, purpose: Purpose) -> Form {
        let (theme, setup) = (&self.view.dialog_theme, self.play.setup());
        let skin = self.view.skin(setup.style);
        match purpose {
            Purpose::Options => dialogs::options(theme, &self.config.options),
            Purpose::Info => dialogs::info(theme, skin),
            Purpose::Statistic => dialogs::statistic(theme, self.picked(), |kind| {
                art::miniature(skin, self.view.miniature_brick(), kind, setup.tiles[kind])
            }),
            Purpose::Hiscore => dialogs::hiscore(theme, self.ten_best(), self.view.is_lace()),
            Purpose::Name => dialogs::name_prompt(theme),
            Purpose::PlayAgain => dialogs::play_again(theme),
            Purpose::ReallyQuit => dialogs::really_quit(theme),
        }
    }

    /// A game that is still running is shown in the place that it would take.
    fn ten_best(&self) -> TenBest {
        let (board, setup, game) = (self.store.tables(), self.play.setup(), self.play.rules());
        if game.is_over() || self.stage == Stage::Waiting {
            return TenBest::of(board, setup);
        }
        TenBest::of(
            &board.with(scores::score(
                setup,
                game.tally(),
                &self.config.options.name,
            )),
            setup,
        )
    }

    pub(super) fn refresh_hiscore_window(&mut self) {
        if let Some(Window { purpose, .. }) =
            self.windows.pop_if(|it| it.purpose == Purpose::Hiscore)
        {
            let form = self.form(purpose);
            self.windows.push(Window { purpose, form });
        }
    }

    /// The player's name, or as much of it as the prompt has. If empty, the account's stands in.
    pub(super) fn name_so_far(&self) -> String {
        match self.windows.last() {
            Some(Window {
                purpose: Purpose::Name,
                form,
            }) => dialogs::typed_name(form),
            _ => self.config.options.name.clone(),
        }
    }

    pub(super) fn window_input(&mut self, input: &Input, host: &mut Context) {
        let Some(Window { purpose, form }) = self.windows.last_mut() else {
            return;
        };
        match form.input(input) {
            Some(Event::Changed(Id::Name)) if *purpose == Purpose::Name => {
                form.set_enabled(Id::Ok, !dialogs::typed_name(form).is_empty());
            }
            Some(Event::Pressed(Id::Info)) => self.open(Purpose::Info),
            Some(Event::Pressed(_)) => self.close_window(Answer::Yes, host),
            Some(Event::Closed) => self.close_window(Answer::No, host),
            Some(Event::Changed(_) | Event::Handled) | None => {}
        }
    }

    fn close_window(&mut self, answer: Answer, host: &mut Context) {
        let Some(Window { purpose, form }) = self.windows.pop() else {
            return;
        };
        match (purpose, answer) {
            (Purpose::Options, _) => self.adopt(dialogs::chosen_options(&form)),
            (Purpose::Name, _) => {
                let name = dialogs::typed_name(&form);
                self.submit_score(&name);
                if answer == Answer::Yes {
                    self.remember(Options {
                        name,
                        ..self.config.options.clone()
                    });
                }
                self.open(Purpose::Hiscore);
            }
            (Purpose::PlayAgain, Answer::Yes) => {
                self.clear_field();
                self.await_start();
            }
            (Purpose::PlayAgain, Answer::No) | (Purpose::ReallyQuit, Answer::Yes) => host.quit(),
            (Purpose::ReallyQuit, Answer::No)
            | (Purpose::Info | Purpose::Statistic | Purpose::Hiscore, _) => {}
        }
    }

    /// A game in progress goes on unless a rule has changed.
    fn adopt(&mut self, options: Options) {
        let setup = *self.play.setup();
        let changes_rules = options.applied_to(setup) != self.config.options.applied_to(setup);
        self.remember(options);
        if changes_rules || self.stage == Stage::Finished {
            self.clear_field();
        }
    }

    fn remember(&mut self, options: Options) {
        options.remember(&self.config.options, &mut self.preferences);
        self.preferences.save().unwrap_or_else(report::warn);
        self.config.options = options;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Yes,
    /// Also Escape, and the window's close button.
    No,
}
