//! The rules of WBTRIS: what all five styles share. Time passes only through [`Action::Tick`].

mod classic;
mod field;
mod guideline;
#[cfg(test)]
pub mod player;
#[cfg(test)]
mod property_tests;
mod randomizer;
mod recent;
mod setup;
mod shape;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::base::Rules;
pub use field::{COLUMNS, DEADLY_ROW, Field, Piece, ROWS, SKYLINE};
pub use guideline::{Clear, Spin};
use guideline::{Motion, Streaks};
use randomizer::Randomizer;
pub use recent::{Landing, RecentEvents};
pub use setup::{Setup, SliderValue, Style, TICK, TICKS_PER_SECOND};
pub use shape::{Cell, KINDS, Kind, PerKind, SIDE, Shape, Side, TileSet};

/// The ticks for which a piece may rest before it locks, except in the original.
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
    /// In a classic game, the ticks until its next step down.
    step_in: u32,
    /// In a guideline game.
    motion: Motion,
    /// The ticks for which it has rested, towards [`LOCK_DELAY`].
    rested: u32,
    lock_resets: u32,
    lowest_row: i8,
    /// The row that its matrix was in when it was dropped.
    dropped_from: Option<i8>,
    may_hold: bool,
}

impl Falling {
    fn new(piece: Piece) -> Self {
        Self {
            piece,
            descent: Descent::Free,
            step_in: 1,
            motion: Motion::default(),
            rested: 0,
            lock_resets: 0,
            lowest_row: piece.corner.row,
            dropped_from: None,
            may_hold: true,
        }
    }

    /// A piece that is lower than ever gets a fresh lock delay.
    fn note_depth(&mut self) {
        if self.piece.corner.row > self.lowest_row {
            self.lowest_row = self.piece.corner.row;
            (self.rested, self.lock_resets) = (0, 0);
        }
    }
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
    ticks: u32,
    /// How many have locked.
    pieces: u32,
    streaks: Streaks,
    recent: RecentEvents,
}

impl Rules for Tetris {
    const GAME: &'static str = "wbtris";
    const VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let mut game = Self {
            setup: setup.essential(),
            field: match setup.style.is_guideline() {
                true => Field::with_headroom(),
                false => Field::default(),
            },
            randomizer: Randomizer::new(setup.style, seed),
            falling: None,
            held: None,
            turns: match setup.style {
                Style::Original => setup.turns,
                _ => PerKind::default(),
            },
            tally: Tally {
                level: setup.level(0),
                ..Tally::default()
            },
            ticks: 0,
            pieces: 0,
            streaks: Streaks::default(),
            recent: RecentEvents::default(),
        };
        let first = game.randomizer.next_piece();
        game.falling = game.spawned(first, Descent::Free);
        game
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        let Some(mut falling) = self.falling else {
            return Vec::new();
        };
        match action {
            Action::Tick => self.ticks = self.ticks.saturating_add(1),
            Action::Drop => _ = falling.dropped_from.get_or_insert(falling.piece.corner.row),
            _ => {}
        }
        let mut events = Vec::new();
        self.falling = match self.style().is_guideline() {
            true => self.apply_guideline(*action, falling, &mut events),
            false => self.apply_classic(*action, falling, &mut events),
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
        self.unturned(kind).turned(self.turns[kind])
    }

    pub fn unturned(&self, kind: Kind) -> Shape {
        match self.style().is_guideline() {
            true => Shape::GUIDELINE[kind],
            false => self.setup.tiles[kind],
        }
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

    /// Whether it has a shadow, hold and lock delay, as all styles but the original do.
    pub fn is_modern(&self) -> bool {
        self.setup.style != Style::Original
    }

    pub fn is_pulled(&self) -> bool {
        self.falling.is_some_and(|it| it.descent == Descent::Pulled)
    }

    pub fn can_hold(&self) -> bool {
        self.is_modern() && self.falling.is_some_and(|it| it.may_hold)
    }

    pub fn can_shift(&self, side: Side) -> bool {
        (self.piece()).is_some_and(|piece| self.shifted(piece, side).is_some())
    }

    /// The time played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    pub fn recent(&self) -> &RecentEvents {
        &self.recent
    }

    /// Whether the mode's lines have been cleared, or its time has run out.
    pub fn is_complete(&self) -> bool {
        let style = self.style();
        style.goal().is_some_and(|lines| self.tally.lines >= lines)
            || style.time_limit().is_some_and(|limit| self.ticks >= limit)
    }

    /// The number of the tick, counting the next as 1, on which something will move or lock if no
    /// key comes first. The game can sleep until then.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let (falling, style) = (self.falling?, self.style());
        let ticks = match style.is_guideline() {
            _ if self.is_resting(falling.piece) => LOCK_DELAY.saturating_sub(falling.rested).max(1),
            true => self.ticks_to_fall(falling),
            false => falling.step_in,
        };
        Some((style.time_limit()).map_or(ticks, |limit| ticks.min(limit - self.ticks)))
    }
}

/// The steps that all styles take alike.
impl Tetris {
    /// `None` if there is no room for it. `descent` is that of the piece before.
    fn spawned(&self, kind: Kind, descent: Descent) -> Option<Falling> {
        match self.style().is_guideline() {
            true => self.spawned_above(kind, descent),
            false => self.spawned_at_top(kind),
        }
    }

    /// Whether the lock delay is running.
    fn is_resting(&self, piece: Piece) -> bool {
        self.is_modern() && self.field.lowered(piece).is_none()
    }

    fn shifted(&self, piece: Piece, side: Side) -> Option<Piece> {
        Some(piece.moved(Cell::new(side.sign(), 0))).filter(|&it| self.field.fits(it))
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

    fn hold(&mut self, falling: Falling, events: &mut Vec<Event>) -> Falling {
        let kind = self.held.or_else(|| self.randomizer.coming().next());
        let kind = kind.filter(|_| self.can_hold());
        // A hold that has no room is refused: it should not lose the game.
        let Some(other) = kind.and_then(|kind| self.spawned(kind, falling.descent)) else {
            return falling;
        };
        if self.held.replace(falling.piece.kind).is_none() {
            self.randomizer.next_piece();
        }
        events.push(Event::Held);
        Falling {
            may_hold: false,
            ..other
        }
    }

    /// Adds the piece to the field, and counts the rows that it clears and the level.
    fn settle(&mut self, falling: Falling, events: &mut Vec<Event>) -> u32 {
        let piece = falling.piece;
        self.field.place(piece);
        let cleared = self.field.clear_full_rows();
        let rows = cleared.len() as u32;
        let dropped = (falling.dropped_from).map_or(0, |from| piece.corner.row - from);
        let landing = Landing {
            piece,
            dropped,
            cleared,
        };
        self.recent.landing = Some((self.ticks, landing));
        self.pieces = self.pieces.saturating_add(1);
        self.tally.lines += rows;
        events.push(Event::Locked { rows });
        let level = self.setup.level(self.tally.lines);
        if std::mem::replace(&mut self.tally.level, level) < level {
            self.recent.level_up = Some(self.ticks);
            events.push(Event::LevelUp);
        }
        rows
    }

    fn award(&mut self, points: u32) {
        self.tally.score = self.tally.score.saturating_add(points);
    }
}
