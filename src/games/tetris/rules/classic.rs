//! WBTRIS's own rules, original and modern.
//!
//! Each step takes the piece in play and gives what is in play afterwards.

use super::{
    Action, Descent, Event, Falling, Kind, LOCK_DELAY, MAX_LOCK_RESETS, Piece, Side, Tetris, setup,
};

impl Tetris {
    pub(super) fn apply_classic(
        &mut self,
        action: Action,
        falling: Falling,
        events: &mut Vec<Event>,
    ) -> Option<Falling> {
        match action {
            Action::Tick => self.tick(falling, events),
            Action::Shift(side) => {
                let moved = self.shifted(falling.piece, side);
                Some(moved.map_or(falling, |to| self.steered(falling, to)))
            }
            Action::Turn(side) => Some(self.turn(falling, side, events)),
            Action::PullDown => self.speed_up(falling, Descent::Pulled, events),
            Action::LetGo => Some(self.let_go(falling)),
            Action::Drop if self.is_modern() => {
                let piece = self.field.landing(falling.piece);
                self.lock(Falling { piece, ..falling }, events)
            }
            Action::Drop => self.speed_up(falling, Descent::Dropped, events),
            Action::Hold => Some(self.hold(falling, events)),
        }
    }

    pub(super) fn spawned_at_top(&self, kind: Kind) -> Option<Falling> {
        let mut falling = Falling::new(Piece::spawned(kind, self.shape_of(kind)));
        if self.is_modern() {
            falling.step_in = self.delay(Descent::Free);
        }
        self.field.fits(falling.piece).then_some(falling)
    }

    /// The ticks between steps. Where the original does not wait at all, we wait one.
    fn delay(&self, descent: Descent) -> u32 {
        let ticks = match descent {
            Descent::Free => setup::fall_delay(self.tally.level),
            Descent::Pulled => self.setup.pull_down_delay(),
            Descent::Dropped => 0,
        };
        ticks.max(1)
    }

    fn tick(&mut self, mut falling: Falling, events: &mut Vec<Event>) -> Option<Falling> {
        if self.is_resting(falling.piece) {
            falling.rested += 1;
            if falling.rested == LOCK_DELAY {
                return self.lock(falling, events);
            }
        } else {
            falling.step_in -= 1;
            if falling.step_in == 0 {
                return self.step(falling, events);
            }
        }
        Some(falling)
    }

    fn step(&mut self, mut falling: Falling, events: &mut Vec<Event>) -> Option<Falling> {
        falling.step_in = self.delay(falling.descent);
        match self.field.lowered(falling.piece) {
            Some(lower) => falling.piece = lower,
            None if self.is_modern() => {}
            None => return self.lock(falling, events),
        }
        falling.note_depth();
        Some(falling)
    }

    /// Starts a pull-down or a drop with a step, so that the key shows at once.
    fn speed_up(
        &mut self,
        falling: Falling,
        descent: Descent,
        events: &mut Vec<Event>,
    ) -> Option<Falling> {
        if falling.descent == descent || falling.descent == Descent::Dropped {
            return Some(falling);
        }
        self.step(Falling { descent, ..falling }, events)
    }

    fn let_go(&self, mut falling: Falling) -> Falling {
        if falling.descent == Descent::Pulled {
            // The time since the last step counts, so that tapping cannot keep a piece up.
            let waited = self.delay(Descent::Pulled).saturating_sub(falling.step_in);
            falling.descent = Descent::Free;
            falling.step_in = self.delay(Descent::Free).saturating_sub(waited).max(1);
        }
        falling
    }

    fn turn(&mut self, falling: Falling, side: Side, events: &mut Vec<Event>) -> Falling {
        let turned = falling.piece.turned(side);
        let place = if self.is_modern() {
            // Without this limit a piece could climb for ever.
            let may_rise = falling.lock_resets < MAX_LOCK_RESETS;
            (turned.kicks(side))
                .filter(|it| may_rise || it.corner.row >= turned.corner.row)
                .find(|&it| self.field.fits(it))
        } else {
            Some(turned).filter(|&it| self.field.fits(it))
        };
        let Some(place) = place else {
            return falling;
        };
        if !self.is_modern() {
            let turns = &mut self.turns[place.kind];
            *turns = turns.wrapping_add_signed(side.sign()) % 4;
        }
        events.push(Event::Turned);
        self.steered(falling, place)
    }

    fn lock(&mut self, falling: Falling, events: &mut Vec<Event>) -> Option<Falling> {
        self.award(self.tally.level);
        let rows = self.settle(falling, events);
        self.award(setup::points_for_rows(rows, self.tally.level));
        if self.field.is_topped_out() {
            return None;
        }
        let next = self.randomizer.next_piece();
        self.spawned_at_top(next)
    }
}
