//! The rules of WBTRIS, original and modern. Time passes only through [`Action::Tick`].

mod field;
#[cfg(test)]
mod property_tests;
mod randomizer;
mod setup;
mod shape;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::base::Rules;
pub use field::{COLUMNS, DEADLY_ROW, Field, Piece, ROWS};
use randomizer::Randomizer;
pub use setup::{Notch, Setup, Style, TICK};
pub use shape::{Cell, KINDS, Kind, PerKind, SIDE, Shape, Side, TileSet};

/// In a modern game, the ticks for which a piece may rest before it locks.
const LOCK_DELAY: u32 = 25;
/// How often moving or turning restarts the lock delay, until the piece reaches a lower row.
const MAX_LOCK_RESETS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Tick,
    Shift(Side),
    Turn(Side),
    PullDown,
    /// Ends a pull-down.
    LetGo,
    Drop,
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned,
    Held,
    /// A piece has landed and cleared this many rows.
    Locked {
        rows: u32,
    },
    LevelUp,
    GameOver,
}

/// How a game stands, in the figures that the score table keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    pub lines: u32,
    pub level: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Descent {
    Free,
    Pulled,
    Dropped,
}

/// The piece in play, with its timers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    descent: Descent,
    /// The ticks until its next step down.
    step_in: u32,
    /// The ticks for which it has rested, towards [`LOCK_DELAY`].
    rested: u32,
    lock_resets: u32,
    lowest_row: i8,
    may_hold: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    setup: Setup,
    field: Field,
    randomizer: Randomizer,
    /// `None` once the game is over.
    falling: Option<Falling>,
    held: Option<Kind>,
    turns: PerKind<u8>,
    tally: Tally,
}

impl Rules for Tetris {
    const GAME: &'static str = "wbtris";
    const VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let mut game = Self {
            setup: *setup,
            field: Field::default(),
            randomizer: Randomizer::new(setup.style, seed),
            falling: None,
            held: None,
            turns: match setup.style {
                Style::Original => setup.turns,
                Style::Modern => PerKind::default(),
            },
            tally: Tally {
                level: setup.level(0),
                ..Tally::default()
            },
        };
        let first = game.randomizer.next_piece();
        game.falling = game.spawned(first);
        game
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        let Some(falling) = self.falling else {
            return Vec::new();
        };
        let mut events = Vec::new();
        self.falling = match *action {
            Action::Tick => self.tick(falling, &mut events),
            Action::Shift(side) => Some(self.shift(falling, side)),
            Action::Turn(side) => Some(self.turn(falling, side, &mut events)),
            Action::PullDown => self.speed_up(falling, Descent::Pulled, &mut events),
            Action::LetGo => Some(self.let_go(falling)),
            Action::Drop if self.is_modern() => {
                self.lock(self.field.landing(falling.piece), &mut events)
            }
            Action::Drop => self.speed_up(falling, Descent::Dropped, &mut events),
            Action::Hold => self.hold(falling, &mut events),
        };
        if self.is_over() {
            events.push(Event::GameOver);
        }
        events
    }

    fn is_move(&self, action: &Action) -> bool {
        !matches!(action, Action::Tick | Action::LetGo)
    }

    fn is_over(&self) -> bool {
        self.falling.is_none()
    }

    fn outcome(&self) -> String {
        let Tally {
            score,
            lines,
            level,
        } = self.tally;
        let state = if self.is_over() {
            "game over"
        } else {
            "unfinished"
        };
        let blocks = self.field.blocks().count();
        format!("{state}: score {score}, lines {lines}, level {level}, blocks {blocks}")
    }
}

/// What the view and the score table read.
impl Tetris {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// Where the piece would land, in a modern game.
    pub fn shadow(&self) -> Option<Piece> {
        let piece = self.piece().filter(|_| self.is_modern())?;
        Some(self.field.landing(piece))
    }

    pub fn coming(&self) -> impl Iterator<Item = Kind> {
        self.randomizer.coming()
    }

    pub fn held(&self) -> Option<Kind> {
        self.held
    }

    /// A kind as it would appear now.
    pub fn shape_of(&self, kind: Kind) -> Shape {
        self.setup.tiles[kind].turned(self.turns[kind])
    }

    /// What the next game's [`Setup`] inherits.
    pub fn turns(&self) -> PerKind<u8> {
        self.turns
    }

    pub fn picked(&self) -> PerKind<u32> {
        self.randomizer.picked()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn style(&self) -> Style {
        self.setup.style
    }

    pub fn is_modern(&self) -> bool {
        self.setup.style == Style::Modern
    }

    pub fn is_pulled(&self) -> bool {
        self.falling.is_some_and(|it| it.descent == Descent::Pulled)
    }

    /// The number of the tick, counting the next as 1, on which something will move or lock if no
    /// key comes first. The game can sleep until then.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let falling = self.falling?;
        Some(if self.is_resting(falling.piece) {
            LOCK_DELAY - falling.rested
        } else {
            falling.step_in
        })
    }
}

/// Each of these takes the piece in play and gives what is in play afterwards.
impl Tetris {
    /// `None` if there is no room for it.
    fn spawned(&self, kind: Kind) -> Option<Falling> {
        let piece = Piece::spawned(kind, self.shape_of(kind));
        self.field.fits(piece).then(|| Falling {
            piece,
            descent: Descent::Free,
            step_in: match self.setup.style {
                Style::Original => 1,
                Style::Modern => self.delay(Descent::Free),
            },
            rested: 0,
            lock_resets: 0,
            lowest_row: piece.corner.row,
            may_hold: self.is_modern(),
        })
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

    /// Whether the lock delay is running.
    fn is_resting(&self, piece: Piece) -> bool {
        self.is_modern() && self.field.lowered(piece).is_none()
    }

    fn tick(&mut self, mut falling: Falling, events: &mut Vec<Event>) -> Option<Falling> {
        if self.is_resting(falling.piece) {
            falling.rested += 1;
            if falling.rested == LOCK_DELAY {
                return self.lock(falling.piece, events);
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
            None => return self.lock(falling.piece, events),
        }
        if falling.piece.corner.row > falling.lowest_row {
            falling.lowest_row = falling.piece.corner.row;
            (falling.rested, falling.lock_resets) = (0, 0);
        }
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

    fn shift(&self, falling: Falling, side: Side) -> Falling {
        let moved = falling.piece.moved(Cell::new(side.sign(), 0));
        if self.field.fits(moved) {
            self.steered(falling, moved)
        } else {
            falling
        }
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

    fn steered(&self, mut falling: Falling, to: Piece) -> Falling {
        let is_delaying =
            self.is_resting(falling.piece) || to.corner.row < falling.piece.corner.row;
        if is_delaying && falling.lock_resets < MAX_LOCK_RESETS {
            falling.lock_resets += 1;
            falling.rested = 0;
        }
        Falling {
            piece: to,
            ..falling
        }
    }

    fn hold(&mut self, falling: Falling, events: &mut Vec<Event>) -> Option<Falling> {
        if !falling.may_hold {
            return Some(falling);
        }
        let kind = self.held.or_else(|| self.randomizer.coming().next());
        // A hold that has no room is refused: it should not lose the game.
        let Some(other) = kind.and_then(|kind| self.spawned(kind)) else {
            return Some(falling);
        };
        if self.held.replace(falling.piece.kind).is_none() {
            self.randomizer.next_piece();
        }
        events.push(Event::Held);
        Some(Falling {
            may_hold: false,
            ..other
        })
    }

    fn lock(&mut self, piece: Piece, events: &mut Vec<Event>) -> Option<Falling> {
        self.field.place(piece);
        let rows = self.field.clear_full_rows();
        let before = self.tally;
        let lines = before.lines + rows;
        let level = self.setup.level(lines);
        let points = before
            .level
            .saturating_add(setup::points_for_rows(rows, level));
        let score = before.score.saturating_add(points);
        self.tally = Tally {
            score,
            lines,
            level,
        };
        events.push(Event::Locked { rows });
        if level > before.level {
            events.push(Event::LevelUp);
        }
        if self.field.is_topped_out() {
            return None;
        }
        let next = self.randomizer.next_piece();
        self.spawned(next)
    }
}
