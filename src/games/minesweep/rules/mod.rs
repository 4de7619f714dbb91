//! The rules of minesweeper, original and modern.

mod field;
mod generate;
mod hint;
mod layout;
#[cfg(test)]
mod reasoning_tests;
mod search;
mod solver;
#[cfg(test)]
mod tests;

pub use field::{Cell, Field, SIDES};
pub use hint::{Hint, Verdict};

use crate::base::{Rng, Rules};
use layout::Layout;
use serde::{Deserialize, Serialize};

/// The clock has five digits.
const MAX_SECONDS: u32 = 99_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Mines are laid before the first click, and the last mark ends the game.
    Original,
    /// Mines are laid after the first click so as to need no guess, and clearing the rest wins.
    Modern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub field: Field,
    pub variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Refused,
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
    /// Kept until the mines are laid, which the modern game puts off.
    rng: Option<Rng>,
    faces: Vec<Face>,
    stage: Stage,
    marks: usize,
    exposed: usize,
    has_hit_mine: bool,
    seconds: u32,
    /// Of the present second. `None` under version 1, which counts whole seconds.
    tenths: Option<u8>,
    is_assisted: bool,
    /// How many cells the cheat has passed since the last move, so that repeating it is cheap.
    cheat_progress: usize,
}

impl Rules for Minefield {
    const GAME: &'static str = "xminesweep";
    const VERSION: u32 = 2;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        match setup.variant {
            Variant::Original => Self::laid(*setup, Layout::random(setup.field, &[], &mut rng)),
            Variant::Modern => Self {
                rng: Some(rng),
                ..Self::laid(*setup, Layout::empty(setup.field))
            },
        }
    }

    fn at_version(version: u32, setup: &Setup, seed: u64) -> Option<Self> {
        let tenths = match version {
            1 => None,
            Self::VERSION => Some(0),
            _ => return None,
        };
        Some(Self {
            tenths,
            ..Self::new(setup, seed)
        })
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        let mut events = Vec::new();
        match (*action, self.stage) {
            (Action::Mark(_), Stage::Over(_)) => events.push(Event::Refused),
            (_, Stage::Over(_)) | (Action::Tick | Action::Tenths(_), Stage::Ready) => {}
            (Action::Tick, Stage::Playing) => {
                self.seconds = MAX_SECONDS.min(self.seconds + 1);
                self.tenths = self.tenths.map(|_| 0);
            }
            (Action::Tenths(tenths), Stage::Playing) => {
                self.tenths = self.tenths.map(|before| tenths.clamp(before, 9));
            }
            (Action::Hint, _) => {
                self.is_assisted = true;
                events.push(Event::Hinted);
            }
            (Action::Cheat, _) => self.cheat(&mut events),
            (Action::Expose(cell), _) => self.play(cell, Self::expose_or_fast_expose, &mut events),
            (Action::FastExpose(cell), _) => self.play(cell, Self::fast_expose, &mut events),
            (Action::Mark(cell), _) => self.play(cell, Self::mark, &mut events),
            (Action::Question(cell), _) => self.play(cell, Self::question, &mut events),
        }
        events
    }

    fn is_move(&self, action: &Action) -> bool {
        !matches!(action, Action::Tick | Action::Tenths(_))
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
        let help = if self.is_assisted { ", with help" } else { "" };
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
    fn laid(setup: Setup, layout: Layout) -> Self {
        Self {
            setup,
            layout,
            rng: None,
            faces: vec![Face::Covered; setup.field.area()],
            stage: Stage::Ready,
            marks: 0,
            exposed: 0,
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

    /// Below zero when a modern game has more marks than mines.
    pub fn mines_left(&self) -> isize {
        self.setup.field.mines() as isize - self.marks as isize
    }

    /// False until the first cell of a modern game is exposed.
    pub fn has_mines(&self) -> bool {
        self.rng.is_none()
    }

    /// Whether a hint or the cheat was used.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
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

    fn lay_mines_around(&mut self, start: usize) -> Option<Event> {
        let generated = generate::without_guesses(self.setup.field, start, &mut self.rng.take()?);
        self.layout = generated.layout;
        generated.may_need_guess.then_some(Event::MayNeedGuess)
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
        for other in field.neighbours(index) {
            if self.faces[other].can_be_exposed() {
                self.expose(other);
            }
        }
        None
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

    /// Opens the first covered zero, going down each column from the left.
    fn cheat(&mut self, events: &mut Vec<Event>) {
        self.is_assisted = true;
        let field = self.setup.field;
        while self.cheat_progress < field.area() {
            let (column, row) = (
                self.cheat_progress / field.rows(),
                self.cheat_progress % field.rows(),
            );
            let index = row * field.columns() + column;
            self.cheat_progress += 1;
            let is_blank = !self.layout.is_mine(index) && self.layout.number(index) == 0;
            if is_blank && self.faces[index] == Face::Covered {
                events.extend(self.expose_or_fast_expose(index));
                return events.extend(self.end_if_decided());
            }
        }
    }

    /// Nothing if no cell can be proved.
    pub fn hint(&self) -> Option<Hint> {
        if !self.has_mines() {
            // The modern rules promise that the first cell is safe, whichever it is.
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

    fn end_if_decided(&mut self) -> Option<Event> {
        let Setup { field, variant } = self.setup;
        let is_wrong = |index| self.faces[index] == Face::Marked && !self.layout.is_mine(index);
        let ending = match variant {
            Variant::Modern if self.has_hit_mine => Ending::Exploded,
            Variant::Modern if self.exposed + field.mines() == field.area() => Ending::Won,
            Variant::Modern => return None,
            Variant::Original if !self.has_hit_mine && self.marks < field.mines() => return None,
            Variant::Original if (0..field.area()).any(is_wrong) => Ending::Missed,
            Variant::Original if self.has_hit_mine => Ending::Exploded,
            Variant::Original => Ending::Won,
        };
        self.stage = Stage::Over(ending);
        self.show_everything(ending);
        Some(Event::Ended(ending))
    }

    fn show_everything(&mut self, ending: Ending) {
        for (index, face) in self.faces.iter_mut().enumerate() {
            *face = match (*face, self.layout.is_mine(index)) {
                (Face::Marked, false) => Face::WrongMark,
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
