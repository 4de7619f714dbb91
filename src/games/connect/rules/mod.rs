//! A match: game after game between two players, with Back, Swap and the tally.
//!
//! A [`Hue`] identifies a player for the whole match. A swap changes which of them is player 1,
//! and so who owns the stones on the board.

mod board;
mod setup;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use board::{Board, Cell};
pub use setup::{Beginner, Mode, Name, Player, Setup};

use crate::base::{Rng, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Red,
    Yellow,
}

impl Hue {
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// By whoever is to move, person or computer. The leftmost column is 0.
    Drop(usize),
    Back,
    Swap,
    NewGame,
    /// New preferences. Another board begins a new game.
    Configure(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Dropped(Cell),
    TakenBack,
    Swapped,
    Began,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Hue),
    Drawn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u32; 3]);

impl Tally {
    pub fn count(mut self, ending: Ending) -> u32 {
        *self.entry(ending)
    }

    fn entry(&mut self, ending: Ending) -> &mut u32 {
        match ending {
            Ending::Won(hue) => &mut self.0[hue as usize],
            Ending::Drawn => &mut self.0[2],
        }
    }
}

/// The last game in which a stone fell, as far as it decides who begins.
#[derive(Clone, Copy, Debug)]
struct Previous {
    opener: Hue,
    ending: Option<Ending>,
}

#[derive(Clone, Debug)]
pub struct Match {
    setup: Setup,
    board: Board,
    player_1: Hue,
    /// The owner of the first stone.
    opener: Hue,
    ending: Option<Ending>,
    previous: Option<Previous>,
    tally: Tally,
    search_seed: u64,
}

impl Match {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Picks among the computer's equal moves. It depends on the seed and the actions alone.
    pub fn search_seed(&self) -> u64 {
        self.search_seed
    }

    /// Of player 1 and player 2.
    pub fn hues(&self) -> [Hue; 2] {
        [self.player_1, self.player_1.other()]
    }

    pub fn player(&self, hue: Hue) -> &Player {
        &self.setup.players[usize::from(hue != self.player_1)]
    }

    /// The owner of the stone at this place in [`Board::stones`].
    pub fn owner(&self, place: usize) -> Hue {
        [self.opener, self.opener.other()][place % 2]
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Hue> {
        (self.ending.is_none()).then(|| self.owner(self.board.stones().len()))
    }

    pub fn mode_to_move(&self) -> Option<Mode> {
        Some(self.player(self.turn()?).mode)
    }

    pub fn has_person(&self) -> bool {
        self.setup.players.iter().any(|it| it.mode == Mode::Human)
    }

    pub fn can_go_back(&self) -> bool {
        self.stones_kept_by_back().is_some()
    }

    /// Back returns to a person's last turn, or by one stone where no person plays.
    fn stones_kept_by_back(&self) -> Option<usize> {
        let is_persons = |place| self.player(self.owner(place)).mode == Mode::Human;
        (0..self.board.stones().len()).rfind(|&place| is_persons(place) || !self.has_person())
    }

    fn drop_into(&mut self, column: usize) -> Option<Event> {
        let hue = self.turn()?;
        let cell = self.board.drop_into(column)?;
        self.search_seed = Rng::new(self.search_seed).next_u64();
        self.ending = if self.board.winning_stones().is_empty() {
            self.board.is_full().then_some(Ending::Drawn)
        } else {
            Some(Ending::Won(hue))
        };
        if let Some(ending) = self.ending {
            *self.tally.entry(ending) += 1;
        }
        Some(Event::Dropped(cell))
    }

    fn go_back(&mut self) -> Option<Event> {
        let kept = self.stones_kept_by_back()?;
        if let Some(ending) = self.ending.take() {
            *self.tally.entry(ending) -= 1;
        }
        while self.board.stones().len() > kept {
            self.board.lift_last();
        }
        Some(Event::TakenBack)
    }

    fn swap(&mut self) -> Event {
        self.setup.players.swap(0, 1);
        self.player_1 = self.player_1.other();
        // A finished game stays as it was won: the swap is for the next.
        if self.ending.is_none() {
            self.opener = self.opener.other();
        }
        Event::Swapped
    }

    fn begin(&mut self) -> Event {
        let ending = self.ending.take();
        if !self.board.is_empty() {
            let opener = self.opener;
            self.previous = Some(Previous { opener, ending });
        }
        self.board = Board::new(self.setup.board);
        self.opener = self.next_opener();
        Event::Began
    }

    fn next_opener(&self) -> Hue {
        let winner = match self.previous.and_then(|previous| previous.ending) {
            Some(Ending::Won(hue)) => Some(hue),
            Some(Ending::Drawn) | None => None,
        };
        let in_turn = (self.previous).map_or(self.player_1, |previous| previous.opener.other());
        match self.setup.beginner {
            Beginner::Player1 => self.player_1,
            Beginner::Player2 => self.player_1.other(),
            Beginner::Winner => winner.unwrap_or(in_turn),
            Beginner::Loser => winner.map_or(in_turn, Hue::other),
            Beginner::Alternate => in_turn,
        }
    }

    fn configure(&mut self, setup: &Setup) -> Option<Event> {
        let has_new_opener = self.board.is_empty() && setup.beginner != self.setup.beginner;
        self.setup = setup.clone();
        (has_new_opener || setup.board != self.board.geometry()).then(|| self.begin())
    }
}

impl Rules for Match {
    const GAME: &'static str = "xwins";
    const VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let mut new = Self {
            setup: setup.clone(),
            board: Board::new(setup.board),
            player_1: Hue::Red,
            opener: Hue::Red,
            ending: None,
            previous: None,
            tally: Tally::default(),
            search_seed: seed,
        };
        new.opener = new.next_opener();
        new
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        Vec::from_iter(match action {
            Action::Drop(column) => self.drop_into(*column),
            Action::Back => self.go_back(),
            Action::Swap => Some(self.swap()),
            Action::NewGame => Some(self.begin()),
            Action::Configure(setup) => self.configure(setup),
        })
    }

    /// Where two computers play, their stones are all the moves that there are.
    fn is_move(&self, action: &Action) -> bool {
        matches!(action, Action::Drop(_))
            && (self.mode_to_move() == Some(Mode::Human) || !self.has_person())
    }

    /// The match can go on, by Back or with a new game.
    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn outcome(&self) -> String {
        let stones = self.board.stones().len();
        let name = |hue| match hue {
            Hue::Red => "red",
            Hue::Yellow => "yellow",
        };
        let state = match self.ending {
            Some(Ending::Won(hue)) => format!("{} won", name(hue)),
            Some(Ending::Drawn) => "drawn".to_owned(),
            None => format!("{} to move", name(self.owner(stones))),
        };
        let [red, yellow, drawn] = self.tally.0;
        format!("{state}, stones {stones}; tally: red {red}, yellow {yellow}, drawn {drawn}")
    }
}
