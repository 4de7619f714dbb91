//! A match: game after game between two players, with Back, Forward, Swap and the tally.
//!
//! A [`Hue`] identifies a player for the whole match. A swap changes which of them is player 1,
//! and so who owns the stones on the board.

mod board;
pub mod notation;
mod setup;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

pub use board::{Board, Cell};
pub use setup::{Beginner, Mode, Name, Player, Remote, Setup, stored_geometry};

use crate::base::{Rng, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// A stone of a position that is set up. A game that it ends is not counted.
    Place(usize),
    Back,
    /// To the position with so many stones of [`Match::line`]. The tally stays as it is.
    GoTo(usize),
    Swap,
    NewGame,
    /// New preferences. Another board begins a new game. Boxed, or a long log would be huge.
    Configure(Box<Setup>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Dropped(Cell),
    Placed,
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
    /// The columns of the stones on the board, then of those that were taken back.
    line: Vec<usize>,
    player_1: Hue,
    /// The owner of the first stone.
    opener: Hue,
    ending: Option<Ending>,
    /// How this game stands in the tally: by the last ending that was played in it.
    counted: Option<Ending>,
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

    /// The columns of the stones on the board, then of those that Forward would bring back.
    pub fn line(&self) -> &[usize] {
        &self.line
    }

    /// How many stones of the line are on the board.
    pub fn stones(&self) -> usize {
        self.board.stones().len()
    }

    /// The match as it looks with so many stones of its line.
    pub fn at(&self, stones: usize) -> Self {
        let mut other = self.clone();
        other.go_to(stones);
        other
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
        (self.ending.is_none()).then(|| self.owner(self.stones()))
    }

    pub fn mode_to_move(&self) -> Option<Mode> {
        Some(self.player(self.turn()?).mode)
    }

    pub fn has_person(&self) -> bool {
        self.setup.players.iter().any(|it| it.mode == Mode::Human)
    }

    /// The player at another display, if there is one.
    pub fn remote(&self) -> Option<&Remote> {
        self.setup.remote.as_ref()
    }

    /// Whether a person at this window plays the stone at this place in the line.
    pub fn is_played_here(&self, place: usize) -> bool {
        let hue = self.owner(place);
        self.player(hue).mode == Mode::Human && self.remote().is_none_or(|it| it.hue != hue)
    }

    /// Back and Forward stop at a person's turn, or at every stone where no person plays.
    fn is_stop(&self, stones: usize) -> bool {
        self.is_played_here(stones) || !self.has_person()
    }

    pub fn stones_after_back(&self) -> Option<usize> {
        (0..self.stones()).rfind(|&stones| self.is_stop(stones))
    }

    pub fn stones_after_forward(&self) -> Option<usize> {
        let end = self.line.len();
        (self.stones() + 1..=end).find(|&stones| stones == end || self.is_stop(stones))
    }

    /// The rest of the line stays only if this is its next stone.
    fn place(&mut self, column: usize) -> Option<Cell> {
        let place = self.turn().map(|_| self.stones())?;
        let cell = self.board.drop_into(column)?;
        if self.line.get(place) != Some(&column) {
            self.line.truncate(place);
            self.line.push(column);
        }
        self.search_seed = Rng::new(self.search_seed).next_u64();
        self.ending = self.ending_on_board();
        Some(cell)
    }

    fn ending_on_board(&self) -> Option<Ending> {
        if self.board.winning_stones().is_empty() {
            self.board.is_full().then_some(Ending::Drawn)
        } else {
            Some(Ending::Won(self.owner(self.stones() - 1)))
        }
    }

    fn count_as(&mut self, ending: Option<Ending>) {
        if let Some(old) = std::mem::replace(&mut self.counted, ending) {
            *self.tally.entry(old) -= 1;
        }
        if let Some(new) = ending {
            *self.tally.entry(new) += 1;
        }
    }

    fn drop_into(&mut self, column: usize) -> Option<Event> {
        let cell = self.place(column)?;
        self.count_as(self.ending.or(self.counted));
        Some(Event::Dropped(cell))
    }

    fn go_back(&mut self) -> Option<Event> {
        let kept = self.stones_after_back()?;
        // Only a version 1 recording has this: now a finished game is left by `GoTo`.
        if self.ending.is_some() {
            self.count_as(None);
        }
        self.go_to(kept)
    }

    fn go_to(&mut self, stones: usize) -> Option<Event> {
        let event = match stones.cmp(&self.stones()) {
            Ordering::Less => Event::TakenBack,
            Ordering::Greater if stones <= self.line.len() => Event::Placed,
            Ordering::Greater | Ordering::Equal => return None,
        };
        while self.stones() > stones {
            self.board.lift_last();
        }
        while self.stones() < stones {
            self.board.drop_into(self.line[self.stones()])?;
        }
        self.ending = self.ending_on_board();
        Some(event)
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
        let ending = self.counted.take();
        if !self.board.is_empty() || ending.is_some() {
            let opener = self.opener;
            self.previous = Some(Previous { opener, ending });
        }
        (self.board, self.ending) = (Board::new(self.setup.board), None);
        self.line.clear();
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
    /// Version 2 added `Place`, `GoTo` and the remote player.
    const VERSION: u32 = 2;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let mut new = Self {
            setup: setup.clone(),
            board: Board::new(setup.board),
            line: Vec::new(),
            player_1: Hue::Red,
            opener: Hue::Red,
            ending: None,
            counted: None,
            previous: None,
            tally: Tally::default(),
            search_seed: seed,
        };
        new.opener = new.next_opener();
        new
    }

    fn at_version(version: u32, setup: &Setup, seed: u64) -> Option<Self> {
        (version >= 1).then(|| Self::new(setup, seed))
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        Vec::from_iter(match action {
            Action::Drop(column) => self.drop_into(*column),
            Action::Place(column) => self.place(*column).map(|_| Event::Placed),
            Action::Back => self.go_back(),
            Action::GoTo(stones) => self.go_to(*stones),
            Action::Swap => Some(self.swap()),
            Action::NewGame => Some(self.begin()),
            Action::Configure(setup) => self.configure(setup),
        })
    }

    /// A computer's stone counts as a move only where no person plays.
    fn is_move(&self, action: &Action) -> bool {
        matches!(action, Action::Drop(_))
            && (self.mode_to_move() == Some(Mode::Human) || !self.has_person())
    }

    /// The match can go on, by Back or with a new game.
    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn outcome(&self) -> String {
        let stones = self.stones();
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
