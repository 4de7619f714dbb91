//! The rules of minesweeper, original, standard and modern.

#[cfg(test)]
mod counting_tests;
mod field;
mod generate;
mod hint;
mod laying;
mod layout;
#[cfg(test)]
mod reasoning_tests;
mod search;
mod setup;
mod solver;
mod tally;
#[cfg(test)]
mod tests;

pub use field::{Cell, Field, FieldError, SIDES};
pub use hint::{Hint, Verdict};
pub use search::frontier;
pub use setup::{Repeat, Setup, Variant};
pub use solver::{Knowledge, Solver};
pub use tally::Tally;

use crate::base::{Rng, Rules};
use laying::Prepared;
use layout::Layout;
use serde::{Deserialize, Serialize};

/// The clock has five digits.
const MAX_SECONDS: u32 = 99_999;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Opens a cell, or on a number does a fast expose.
    Expose(Cell),
    /// Opens the unmarked neighbours of a number that has exactly its count of marks.
    FastExpose(Cell),
    Mark(Cell),
    Question(Cell),
    Cheat,
    Hint,
    /// A second has passed.
    Tick,
    /// The clock has got this many tenths into the present second. Since version 2.
    Tenths(u8),
    /// Makes the first click of a repeated field, without starting the clock. Since version 3.
    Open,
    /// See [`Minefield::slow_work`]. Since version 3.
    Prepare(Box<Prepared>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Refused,
    /// The move was allowed, but there was nothing for it to expose.
    NoEffect,
    /// The generator gave up on this field.
    MayNeedGuess,
    /// The game now counts as helped. The caller runs [`Minefield::hint`] if it shows the hint, so
    /// that checking a recording need not.
    Hinted,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Exploded,
    /// Some mark was on a safe cell.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Playing,
    Over(Ending),
}

/// What the player sees in a cell. The last three appear only when the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Covered,
    Questioned,
    Marked,
    Number(u8),
    WrongMark,
    Mine,
    HitMine,
}

impl Face {
    pub fn can_be_exposed(self) -> bool {
        matches!(self, Self::Covered | Self::Questioned)
    }
}

#[derive(Clone, Debug)]
pub struct Minefield {
    setup: Setup,
    layout: Layout,
    /// The seed that the mines are laid from.
    seed: u64,
    /// The cell that they were laid around.
    start: Option<Cell>,
    prepared: Option<Prepared>,
    may_need_guess: bool,
    faces: Vec<Face>,
    stage: Stage,
    marks: usize,
    exposed: usize,
    clicks: usize,
    /// Made at the end, before the field is uncovered.
    tally: Option<Tally>,
    has_hit_mine: bool,
    seconds: u32,
    /// Of the present second. `None` under version 1, which counts whole seconds.
    tenths: Option<u8>,
    /// A hint or the cheat was used.
    is_assisted: bool,
    /// How many cells the cheat has passed since the last move, so that repeating it is cheap.
    cheat_progress: usize,
}

impl Rules for Minefield {
    const GAME: &'static str = "xminesweep";
    const VERSION: u32 = 3;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let seed = setup.repeat.map_or(seed, |repeat| repeat.seed);
        let layout = match setup.variant {
            Variant::Original => Layout::random(setup.field, &[], &mut Rng::new(seed)),
            Variant::Standard | Variant::Modern => Layout::empty(setup.field),
        };
        Self::covered(*setup, layout, seed)
    }

    fn at_version(version: u32, setup: &Setup, seed: u64) -> Option<Self> {
        let tenths = match version {
            1 => None,
            2..=Self::VERSION => Some(0),
            _ => return None,
        };
        Some(Self {
            tenths,
            ..Self::new(setup, seed)
        })
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        let mut events = Vec::new();
        match (action, self.stage) {
            (Action::Mark(_), Stage::Over(_)) => events.push(Event::Refused),
            (_, Stage::Over(_)) | (Action::Tick | Action::Tenths(_), Stage::Ready) => {}
            (Action::Tick, Stage::Playing) => {
                self.seconds = MAX_SECONDS.min(self.seconds + 1);
                self.tenths = self.tenths.map(|_| 0);
            }
            (&Action::Tenths(tenths), Stage::Playing) => {
                self.tenths = self.tenths.map(|before| tenths.clamp(before, 9));
            }
            (Action::Hint, _) => {
                self.is_assisted = true;
                events.push(Event::Hinted);
            }
            (Action::Prepare(prepared), _) => self.prepare(prepared),
            (Action::Open, _) => {
                if let Some(index) = self.due_opening().and_then(|it| self.setup.field.index(it)) {
                    self.clicks += 1;
                    self.open(index, &mut events);
                }
            }
            (Action::Cheat, _) => self.cheat(&mut events),
            (&Action::Expose(cell), _) => self.play(cell, Self::expose_or_fast_expose, &mut events),
            (&Action::FastExpose(cell), _) => self.play(cell, Self::fast_expose, &mut events),
            (&Action::Mark(cell), _) => self.play(cell, Self::mark, &mut events),
            (&Action::Question(cell), _) => self.play(cell, Self::question, &mut events),
        }
        events
    }

    fn is_move(&self, action: &Action) -> bool {
        use Action::{Open, Prepare, Tenths, Tick};
        !self.is_over() && !matches!(action, Tick | Tenths(_) | Open | Prepare(_))
    }

    fn is_refused(events: &[Event]) -> bool {
        matches!(events, [Event::Refused | Event::NoEffect | Event::Hinted])
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    fn outcome(&self) -> String {
        let stage = match self.stage {
            Stage::Ready => "not begun",
            Stage::Playing => "unfinished",
            Stage::Over(Ending::Won) => "won",
            Stage::Over(Ending::Exploded) => "exploded",
            Stage::Over(Ending::Missed) => "missed some",
        };
        let help = match self.setup.repeat {
            _ if self.is_assisted => ", with help",
            Some(_) => ", a repeated field",
            None => "",
        };
        let Self {
            seconds,
            exposed,
            marks,
            ..
        } = self;
        let field = self.setup.field;
        format!("{stage} after {seconds} s on {field}: {exposed} exposed, {marks} marked{help}")
    }
}

impl Minefield {
    fn covered(setup: Setup, layout: Layout, seed: u64) -> Self {
        Self {
            setup,
            layout,
            seed,
            start: None,
            prepared: None,
            may_need_guess: false,
            faces: vec![Face::Covered; setup.field.area()],
            stage: Stage::Ready,
            marks: 0,
            exposed: 0,
            clicks: 0,
            tally: None,
            has_hit_mine: false,
            seconds: 0,
            tenths: Some(0),
            is_assisted: false,
            cheat_progress: 0,
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    /// How far the clock is into the present second, if these rules count that.
    pub fn tenths(&self) -> Option<u8> {
        self.tenths
    }

    /// The whole time, in tenths of a second.
    pub fn time(&self) -> u64 {
        u64::from(self.seconds) * 10 + u64::from(self.tenths.unwrap_or(0))
    }

    /// Below zero when a standard or modern game has more marks than mines.
    pub fn mines_left(&self) -> isize {
        self.setup.field.mines() as isize - self.marks as isize
    }

    /// Whether the player had help, or may have seen these mines before.
    pub fn is_practice(&self) -> bool {
        self.is_assisted || self.setup.repeat.is_some()
    }

    /// Whether every safe cell is exposed.
    pub fn is_cleared(&self) -> bool {
        self.exposed + self.setup.field.mines() == self.setup.field.area()
    }

    /// Nothing until the game is over.
    pub fn tally(&self) -> Option<Tally> {
        self.tally
    }

    pub fn face(&self, cell: Cell) -> Face {
        self.setup
            .field
            .index(cell)
            .map_or(Face::Covered, |index| self.faces[index])
    }

    /// A move on a cell starts the clock even if it is refused.
    fn play(
        &mut self,
        cell: Cell,
        act: fn(&mut Self, usize) -> Option<Event>,
        events: &mut Vec<Event>,
    ) {
        if let Some(index) = self.setup.field.index(cell) {
            (self.stage, self.cheat_progress) = (Stage::Playing, 0);
            self.clicks += 1;
            events.extend(act(self, index));
            events.extend(self.end_if_decided());
        }
    }

    fn expose_or_fast_expose(&mut self, index: usize) -> Option<Event> {
        if !self.faces[index].can_be_exposed() {
            return self.fast_expose(index);
        }
        let warning = self.lay_mines_around(index);
        self.expose(index);
        warning
    }

    /// Exposes a cell for the player.
    fn open(&mut self, index: usize, events: &mut Vec<Event>) {
        events.extend(self.expose_or_fast_expose(index));
        events.extend(self.end_if_decided());
    }

    fn fast_expose(&mut self, index: usize) -> Option<Event> {
        let field = self.setup.field;
        let marks = field
            .neighbours(index)
            .filter(|&at| self.faces[at] == Face::Marked)
            .count();
        if self.faces[index] != Face::Number(marks as u8) {
            return Some(Event::Refused);
        }
        let mut event = Some(Event::NoEffect);
        for other in field.neighbours(index) {
            if self.faces[other].can_be_exposed() {
                self.expose(other);
                event = None;
            }
        }
        event
    }

    fn expose(&mut self, index: usize) {
        if self.layout.is_mine(index) {
            self.faces[index] = Face::HitMine;
            self.has_hit_mine = true;
            return;
        }
        let mut zeros = Vec::new();
        self.show_number(index, &mut zeros);
        while let Some(zero) = zeros.pop() {
            self.setup.field.neighbours(zero).for_each(|other| {
                if self.faces[other] == Face::Covered {
                    self.show_number(other, &mut zeros);
                }
            });
        }
    }

    fn show_number(&mut self, index: usize, zeros: &mut Vec<usize>) {
        let number = self.layout.number(index);
        self.faces[index] = Face::Number(number);
        self.exposed += 1;
        if number == 0 {
            zeros.push(index);
        }
    }

    fn mark(&mut self, index: usize) -> Option<Event> {
        (self.faces[index], self.marks) = match self.faces[index] {
            Face::Covered | Face::Questioned => (Face::Marked, self.marks + 1),
            Face::Marked => (Face::Covered, self.marks - 1),
            _ => return Some(Event::Refused),
        };
        None
    }

    fn question(&mut self, index: usize) -> Option<Event> {
        self.faces[index] = match self.faces[index] {
            Face::Covered => Face::Questioned,
            Face::Questioned => Face::Covered,
            _ => return Some(Event::Refused),
        };
        None
    }

    fn cheat(&mut self, events: &mut Vec<Event>) {
        self.is_assisted = true;
        let blank = self.next_blank();
        self.cheat_progress = blank.map_or(self.setup.field.area(), |(passed, _)| passed);
        match blank {
            Some((_, index)) => self.open(index, events),
            None => events.push(Event::NoEffect),
        }
    }

    /// The first covered zero, going down each column from the left: how many cells come before it
    /// that way, and its index.
    fn next_blank(&self) -> Option<(usize, usize)> {
        let field = self.setup.field;
        let index = |passed| passed % field.rows() * field.columns() + passed / field.rows();
        let mut cells = (self.cheat_progress..field.area()).map(|passed| (passed, index(passed)));
        cells.find(|&(_, index)| self.layout.is_blank(index) && self.faces[index] == Face::Covered)
    }

    /// Nothing if no cell can be proved.
    pub fn hint(&self) -> Option<Hint> {
        if !self.has_mines() {
            // These rules promise that the first cell is safe, whichever it is.
            let cell = self.setup.field.centre();
            return Some(Hint {
                cell,
                verdict: Verdict::Safe,
                numbers: Vec::new(),
                uses_mine_count: false,
            });
        }
        hint::find(self.setup.field, &self.faces)
    }

    /// A solver that knows the exposed numbers, and nothing else.
    pub fn solver(&self) -> Solver {
        Solver::seeing(self.setup.field, &self.faces)
    }

    fn end_if_decided(&mut self) -> Option<Event> {
        let Setup { field, variant, .. } = self.setup;
        let is_wrong = |index| self.faces[index] == Face::Marked && !self.layout.is_mine(index);
        let ending = match variant {
            Variant::Original if !self.has_hit_mine && self.marks < field.mines() => return None,
            Variant::Original if (0..field.area()).any(is_wrong) => Ending::Missed,
            Variant::Original if self.has_hit_mine => Ending::Exploded,
            Variant::Original => Ending::Won,
            _ if self.has_hit_mine => Ending::Exploded,
            _ if self.is_cleared() => Ending::Won,
            _ => return None,
        };
        self.stage = Stage::Over(ending);
        self.tally = Some(Tally::new(field, &self.layout, &self.faces, self.clicks));
        self.show_mines(ending);
        Some(Event::Ended(ending))
    }

    /// The original shows the numbers too. The others leave the position to be studied.
    fn show_mines(&mut self, ending: Ending) {
        for (index, face) in self.faces.iter_mut().enumerate() {
            *face = match (*face, self.layout.is_mine(index)) {
                (Face::Marked, false) => Face::WrongMark,
                (_, false) if self.setup.variant != Variant::Original => *face,
                (_, false) => Face::Number(self.layout.number(index)),
                (Face::Marked | Face::HitMine, true) => *face,
                (_, true) if ending == Ending::Won => Face::Marked,
                (_, true) => Face::Mine,
            };
        }
        if ending == Ending::Won {
            self.marks = self.setup.field.mines();
        }
    }
}
