//! Whether a game may score, how its score gets into the tables, and the name prompt.

use std::time::{Duration, Instant};

use super::session::Source;
use super::{After, Game, Midend, words};
use crate::scores::{Names, Placing, Score, Store};
use crate::ui::{self, Event, Form};

/// The letters of a name that is typed for a score table.
pub const MAX_NAME_LETTERS: usize = 25;
/// The name prompt waits this long after the game, so that late keys are not typed into it.
const NAME_PROMPT_DELAY: Duration = Duration::from_millis(700);

/// How far the finished game has got into the tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    None,
    /// When it was submitted. Its place is not known until the store has read the files.
    Submitted(Instant),
    Placed {
        placing: Placing,
        name_prompt: Option<Instant>,
    },
}

impl<G: Game> Midend<G> {
    /// Whether the live game is one that a person plays and that can enter no table.
    pub fn is_practice(&self) -> bool {
        self.session.source() == Source::Practice || self.session.log().has_undone
    }

    /// Whether the live game is a person's own, with no move taken back.
    pub fn may_score(&self) -> bool {
        self.session.source() == Source::Live && !self.is_practice()
    }

    /// The live game's score so far, if it is one that may enter a table.
    pub(super) fn score(&self) -> Option<Score> {
        let counts = self.may_score() && self.session.has_begun();
        let score = counts.then(|| G::score(self.session.rules()))??;
        Some(score.by(&self.player_name))
    }

    pub(super) fn enter_score(&mut self) {
        if let Some(score) = self.score() {
            self.storage.enter(&self.session, score);
        }
    }

    /// Whether the live game has ended with a score for the tables.
    pub fn has_scored(&self) -> bool {
        self.scoring != Scoring::None
    }

    /// Where the finished game stands in the tables, once that is known.
    pub fn placing(&self) -> Option<Placing> {
        match self.scoring {
            Scoring::Placed { placing, .. } => Some(placing),
            Scoring::None | Scoring::Submitted(_) => None,
        }
    }

    /// Takes in what the score store has done.
    pub(super) fn poll_scores(&mut self, game: &mut G) {
        if self.storage.store.as_mut().is_some_and(Store::poll) {
            let mut dialogs = std::mem::take(&mut self.dialogs);
            dialogs.iter_mut().for_each(|it| it.tables_changed(self));
            self.dialogs = dialogs;
            game.tables_changed(self);
        }
        self.storage.remove_save_if_scored();
        if let Scoring::Submitted(time) = self.scoring
            && let Some(store) = self.storage.store.as_ref().filter(|store| store.is_idle())
        {
            let (placing, names) = (store.tables().placing(), store.tables().spec().names);
            let needs_name = names == Names::Typed && self.player_name.is_empty();
            let is_asked = needs_name && placing != Placing::default();
            self.scoring = Scoring::Placed {
                placing,
                name_prompt: is_asked.then_some(time + NAME_PROMPT_DELAY),
            };
            game.placed(placing, self);
        }
    }

    pub(super) fn name_prompt_due(&self) -> Option<Instant> {
        match self.scoring {
            Scoring::Placed { name_prompt, .. } if !self.has_dialog() => name_prompt,
            _ => None,
        }
    }

    pub(super) fn open_name_prompt_if_due(&mut self) {
        if self.name_prompt_due().is_some_and(|due| due <= self.now())
            && let Scoring::Placed { name_prompt, .. } = &mut self.scoring
        {
            *name_prompt = None;
            self.open_name_prompt();
        }
    }

    /// The score is in the tables already, under the account's name, so closing this loses nothing.
    fn open_name_prompt(&mut self) {
        #[derive(Clone, Copy, PartialEq)]
        enum Id {
            Name,
            Ok,
        }
        let account = self.tables().map(|it| it.player_name().to_string());
        let content = ui::column([
            ui::text(words::NAME_PROMPT.text()),
            ui::text_field(Id::Name, &account.unwrap_or_default(), MAX_NAME_LETTERS),
            ui::buttons([ui::default_button(Id::Ok, words::OK.text())]),
        ]);
        let form = Form::dialog(&self.theme, words::NAME_TITLE.text(), content);
        self.open_form(form, |form, event, game, midend| {
            let name = form.text(Id::Name).trim().to_owned();
            match event {
                Event::Pressed(_) => {
                    game.name_typed(&name, midend);
                    midend.set_player_name(&name);
                    midend.enter_score();
                }
                Event::Closed => {}
                Event::Changed(_) | Event::Handled => {
                    form.set_enabled(Id::Ok, !name.is_empty());
                    return After::Stay;
                }
            }
            After::Close
        });
    }
}
