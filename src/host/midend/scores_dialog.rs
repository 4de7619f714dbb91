//! The score browser on a game's stack of dialogs.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::browser::{self, BrowserOptions, Choice, Latest, Replay, ScoreBrowser};
use super::timeline::Timeline;
use super::verify::{self, verify};
use super::{After, Game, Midend, Modal, Phase, Verifier};
use crate::base::{Failure, Result};
use crate::host::Waker;
use crate::input::Input;
use crate::scores::Tables;
use crate::ui::Dialog;

struct ScoresDialog<G: Game> {
    browser: ScoreBrowser,
    tables: Option<Tables>,
    /// Another player's game, which a thread is making ready to watch.
    loading: Option<Receiver<Result<Timeline<G>>>>,
}

impl<G: Game> Modal<G> for ScoresDialog<G> {
    fn window(&self) -> &dyn Dialog {
        self.browser.window()
    }

    fn input(&mut self, input: &Input, _: &mut G, midend: &mut Midend<G>) -> After {
        let choice = (self.browser).input(input, self.tables.as_ref(), midend.now());
        let watched = match choice {
            None => return After::Stay,
            Some(Choice::Close) => Ok(()),
            Some(Choice::Watch(Replay::Own(file))) => midend.watch(&file),
            Some(Choice::Watch(Replay::Shared(_))) if self.loading.is_some() => return After::Stay,
            Some(Choice::Watch(Replay::Shared(bytes))) => {
                match load(bytes, &midend.storage.waker) {
                    Ok(loading) => {
                        self.loading = Some(loading);
                        return After::Stay;
                    }
                    Err(failure) => Err(failure),
                }
            }
        };
        watched.unwrap_or_else(|it| midend.warn(it));
        After::Close
    }

    fn tables_changed(&mut self, midend: &Midend<G>) {
        self.tables = midend.browsed_tables().0;
        self.tables.iter().for_each(|it| self.browser.refresh(it));
    }

    fn woken(&mut self, midend: &mut Midend<G>) -> After {
        self.tables.iter().for_each(|it| self.browser.poll(it));
        match self.loading.as_ref().and_then(|it| it.try_recv().ok()) {
            None => return After::Stay,
            Some(Ok(timeline)) => midend.open_viewer(timeline),
            Some(Err(failure)) => midend.warn(failure),
        }
        After::Close
    }
}

fn load<G: Game>(bytes: Arc<[u8]>, waker: &Waker) -> Result<Receiver<Result<Timeline<G>>>> {
    let work = move || {
        verify::load(&bytes)
            .map(Timeline::new)
            .map_err(Failure::from)
    };
    let started = waker.spawn("replay", work);
    started.map_err(|it| Failure::new(format!("cannot load the recording: {it}")))
}

impl<G: Game> Midend<G> {
    /// The tables, with a game in progress in the place that it would take.
    fn browsed_tables(&self) -> (Option<Tables>, Latest) {
        let tables = self.storage.store.as_ref().map(|store| store.tables());
        match self.score().filter(|_| self.is_in_progress()) {
            Some(score) => {
                let score = score.recorded(self.session.id(), Vec::new());
                (tables.map(|it| it.with(score)), Latest::InProgress)
            }
            None if self.phase() == Phase::Over && self.score().is_some() => {
                (tables.cloned(), Latest::Finished)
            }
            None => (tables.cloned(), Latest::Unmarked),
        }
    }

    pub(super) fn open_scores(&mut self) {
        self.reload_tables();
        let (tables, latest) = self.browsed_tables();
        let categories = tables.as_ref().map(|tables| {
            let (category, label) = (G::category(self.rules()), G::own_label(self.rules()));
            browser::categories(tables, category, label, self.title)
        });
        let options = BrowserOptions {
            theme: &self.theme,
            table: self.settings.table,
            recent: &self.storage.recent,
            home: self.settings.environment().home(),
            height: self.dialog_height(),
            categories: categories.unwrap_or_default(),
            latest,
            verifier: G::SCORES.map(|_| Verifier::new(verify::<G>, self.storage.waker.clone())),
        };
        let browser = ScoreBrowser::new(tables.as_ref(), options);
        self.open(ScoresDialog {
            browser,
            tables,
            loading: None,
        });
    }
}
