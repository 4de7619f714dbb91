//! Lays the mines around the first click, at once or from work that was done beforehand.

use serde::{Deserialize, Serialize};

use super::generate::{self, Generated};
use super::layout::Layout;
use super::{Action, Cell, Event, Minefield, Repeat, Setup, Variant};
use crate::base::Rng;

/// The generator's result for one first click. With it in the log, neither resuming, undoing nor
/// watching has to do that work again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepared {
    start: Cell,
    /// As [`Layout::to_hex`] writes them.
    mines: String,
    may_need_guess: bool,
}

impl Minefield {
    /// False until the first cell of a standard or modern game is exposed.
    pub fn has_mines(&self) -> bool {
        self.setup.variant == Variant::Original || self.start.is_some()
    }

    /// The cell that the mines were laid around.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Whether the generator gave up on this field.
    pub fn may_need_guess(&self) -> bool {
        self.may_need_guess
    }

    /// The setup of a game with these very mines.
    pub fn again(&self) -> Option<Setup> {
        let (seed, start) = (self.seed, self.start);
        self.has_mines().then_some(Setup {
            repeat: Some(Repeat { seed, start }),
            ..self.setup
        })
    }

    /// The first click of the game that this one repeats, until [`Action::Open`] has made it.
    pub fn due_opening(&self) -> Option<Cell> {
        let start = self.setup.repeat?.start?;
        (!self.has_mines() && self.setup.field.index(start).is_some()).then_some(start)
    }

    /// If `action` would keep the generator busy for more than a moment, gives that work to do on
    /// another thread. Its result is to be applied just before `action`.
    pub fn slow_work(&self, action: &Action) -> Option<impl FnOnce() -> Action + Send + use<>> {
        let (field, seed) = (self.setup.field, self.seed);
        if self.has_mines() || self.setup.variant != Variant::Modern {
            return None;
        }
        let start = match *action {
            Action::Expose(cell) if self.face(cell).can_be_exposed() => cell,
            Action::Cheat => field.cell(self.next_blank()?.1),
            Action::Open => self.due_opening()?,
            _ => return None,
        };
        let index = field.index(start)?;
        let is_prepared = self.prepared.as_ref().is_some_and(|it| it.start == start);
        let work = move || {
            let generated = generate::without_guesses(field, index, &mut Rng::new(seed));
            Action::Prepare(Box::new(Prepared {
                start,
                mines: generated.layout.to_hex(),
                may_need_guess: generated.may_need_guess,
            }))
        };
        (!is_prepared && !generate::is_quick(field, index, &mut Rng::new(seed))).then_some(work)
    }

    pub(super) fn prepare(&mut self, prepared: &Prepared) {
        let is_new = (self.prepared.as_ref()).is_none_or(|it| it.start != prepared.start);
        if is_new && !self.has_mines() && self.setup.variant == Variant::Modern {
            self.prepared = Some(prepared.clone());
        }
    }

    /// Does nothing once there are mines.
    pub(super) fn lay_mines_around(&mut self, clicked: usize) -> Option<Event> {
        if self.has_mines() {
            return None;
        }
        let (field, rng) = (self.setup.field, &mut Rng::new(self.seed));
        let start = self.due_opening().unwrap_or(field.cell(clicked));
        let index = field.index(start)?;
        let prepared = self.prepared.take().filter(|it| it.start == start);
        let generated = prepared.and_then(|prepared| {
            Some(Generated {
                layout: Layout::from_hex(field, &prepared.mines)?,
                may_need_guess: prepared.may_need_guess,
            })
        });
        let generated = generated.unwrap_or_else(|| match self.setup.variant {
            Variant::Modern => generate::without_guesses(field, index, rng),
            Variant::Original | Variant::Standard => generate::at_random(field, index, rng),
        });
        (self.layout, self.may_need_guess) = (generated.layout, generated.may_need_guess);
        self.start = Some(start);
        self.may_need_guess.then_some(Event::MayNeedGuess)
    }
}
