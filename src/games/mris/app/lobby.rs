//! Where a person is between games: the demonstration, and the score tables that it shows.

use crate::games::mris::demo::{Demo, Props};
use crate::games::mris::garden;
use crate::games::mris::rules::{Game, Setup};
use crate::games::mris::scores;
use crate::games::mris::view::Stage;
use crate::scores::{Category, Store};

pub struct Lobby {
    pub demo: Demo,
    pub store: Store,
    pub setup: Setup,
    category: Category,
}

impl Lobby {
    pub fn new(demo: Demo, store: Store, setup: Setup) -> Self {
        let category = if garden::is_stock(setup.gardens()) {
            Category::MAIN
        } else {
            Category::own("", garden::canonical(setup.gardens()))
        };
        Self {
            demo,
            store,
            setup,
            category,
        }
    }

    /// Works on the demonstration, and has the tables read afresh if that brings them up.
    pub fn direct<T>(&mut self, stage: &Stage, change: impl FnOnce(&mut Demo, &Props) -> T) -> T {
        let showed_scores = self.demo.shows_scores();
        let props = Props {
            stage,
            setup: &self.setup,
            board: self.store.tables(),
            category: &self.category,
        };
        let result = change(&mut self.demo, &props);
        if self.demo.shows_scores() && !showed_scores {
            self.store.reload();
        }
        result
    }

    pub fn submit(&mut self, game: &Game) {
        let (points, garden) = (game.score().into(), game.field().number.into());
        let seconds = game.playing_time().as_secs();
        self.store.submit(scores::score(
            self.category.clone(),
            points,
            garden,
            seconds,
        ));
    }
}
