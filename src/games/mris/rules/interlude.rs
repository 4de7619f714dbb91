//! The three scenes between gardens: how long each lasts, and where its figures are on each step.

use super::ball::{BURST_FRAMES, Fragments, GATHER_FRAMES};
use super::geometry::{Direction, PITCH, Position, SIZE, STEP};
use super::gnome::{FRAMES_PER_PICTURE, Pose};
use super::history::Record;
use crate::games::mris::garden::{COLUMNS, Coord, ROWS};

/// The row that the gnome walks along.
const STAGE_ROW: usize = 6;
const DIAMOND_PUSH: u32 = 108;
const DIAMOND_HOLD: u32 = 3;

/// The steps of the extra life on which the gnome throws, the ball hits, the fragments turn back,
/// the new gnome is whole, and he reaches the spare lives.
const THROW: u32 = 27;
const HIT: u32 = 40;
const TURN: u32 = HIT + BURST_FRAMES;
const BIRTH: u32 = TURN + GATHER_FRAMES;
const ARRIVAL: u32 = BIRTH + 27;

const HISTORY_HOLD: u32 = 108;
/// A prize starts this far below the icon on its line.
const PRIZE_LAG: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interlude {
    /// See [`DiamondScene`].
    Diamond,
    /// See [`ExtraLifeScene`].
    ExtraLife,
    /// See [`HistoryLine`].
    History,
}

impl Interlude {
    pub(super) fn steps(self, history: &[Record]) -> u32 {
        match self {
            Self::Diamond => DIAMOND_PUSH + DIAMOND_HOLD,
            Self::ExtraLife => ARRIVAL,
            Self::History => {
                // The newest line has the furthest to go.
                let has_prize = history.first().is_some_and(|it| it.prize.is_some());
                let rise = HistoryLine::rise(0, history.len()) + PRIZE_LAG * i32::from(has_prize);
                (rise / STEP) as u32 + HISTORY_HOLD
            }
        }
    }
}

/// A figure in an interlude. Gnomes face right and the monster left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub position: Position,
    /// Which of two pictures shows.
    pub picture: usize,
}

impl Actor {
    fn walking(from: Position, way: Direction, steps: u32) -> Self {
        Self {
            position: from.moved(way, STEP * steps as i32),
            picture: (steps / FRAMES_PER_PICTURE % 2) as usize,
        }
    }
}

fn on_stage(column: usize) -> Position {
    Coord::new(column, STAGE_ROW).position()
}

/// Where spare life number `index` stands, from 0. Only twelve fit in the window.
pub fn spare_life_position(index: u32) -> Position {
    let column = (index as usize).min(COLUMNS - 1);
    let bottom_row = Coord::new(column, ROWS - 1).position();
    bottom_row.moved(Direction::Down, PITCH)
}

/// The gnome pushes the diamond off the right edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiamondScene {
    pub gnome: Actor,
    /// Walking or pushing.
    pub pose: Pose,
    pub diamond: Position,
}

impl DiamondScene {
    pub fn at(step: u32) -> Self {
        let gnome = Actor::walking(on_stage(1), Direction::Right, step.min(DIAMOND_PUSH));
        let pushed = gnome.position.moved(Direction::Right, SIZE);
        let (pose, diamond) = if pushed.x > on_stage(6).x {
            (Pose::Pushing, pushed)
        } else {
            (Pose::Walking, on_stage(6))
        };
        Self {
            gnome,
            pose,
            diamond,
        }
    }
}

/// The gnome shoots a monster, and the pieces of the ball gather into a new gnome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraLifeScene {
    /// For each title letter, its outline and the solid letter that drops into it.
    pub letters: [(Position, Position); 4],
    pub gnome: Actor,
    /// Walking, and then cheering the new gnome.
    pub pose: Pose,
    pub holds_ball: bool,
    /// He has just lost his last life.
    pub faded: bool,
    pub monster: Option<Actor>,
    /// The centre of the ball.
    pub ball: Option<Position>,
    pub fragments: Option<Fragments>,
    pub new_gnome: Option<Actor>,
}

impl ExtraLifeScene {
    /// `lives` is the number before the new one is added.
    pub fn at(step: u32, lives: u32) -> Self {
        let gnome = Actor::walking(on_stage(0), Direction::Right, step.min(THROW));
        let ball_on = |step: u32| {
            let flown = 18 + 2 * STEP * (step - THROW) as i32;
            gnome.position.centre().moved(Direction::Right, flown)
        };
        let home = spare_life_position(lives.saturating_sub(1));
        let birth_place = home.moved(Direction::Up, STEP * (ARRIVAL - BIRTH) as i32);
        let fragments = match step {
            HIT..TURN => Some((ball_on(HIT), step - HIT + 1)),
            TURN..BIRTH => Some((birth_place.centre(), BIRTH - step)),
            _ => None,
        };
        let still_to_drop = STEP * THROW.saturating_sub(step) as i32;
        Self {
            letters: [4, 5, 6, 7].map(|column| {
                let outline = Coord::new(column, 2).position();
                (outline, outline.moved(Direction::Up, still_to_drop))
            }),
            gnome: Actor {
                picture: ((step.min(THROW) + step.saturating_sub(BIRTH)) / FRAMES_PER_PICTURE % 2)
                    as usize,
                ..gnome
            },
            pose: if step < BIRTH {
                Pose::Walking
            } else {
                Pose::Cheering
            },
            holds_ball: step < THROW,
            faded: lives == 0,
            monster: (step <= HIT).then(|| Actor::walking(on_stage(11), Direction::Left, step)),
            ball: (THROW..HIT).contains(&step).then(|| ball_on(step)),
            fragments: fragments.map(|(centre, spread)| Fragments { centre, spread }),
            new_gnome: (step >= BIRTH)
                .then(|| Actor::walking(birth_place, Direction::Down, step.min(ARRIVAL) - BIRTH)),
        }
    }
}

/// The y of the two icons of a garden in the history, as they rise from below to their row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryLine {
    pub ending_y: i32,
    pub prize_y: i32,
}

impl HistoryLine {
    /// Line `line` of `lines`, from 0, belongs on row `line + 1`.
    pub fn at(step: u32, line: usize, lines: usize) -> Self {
        let place = Coord::new(0, line + 1).position().y;
        let to_go = Self::rise(line, lines) - STEP * step as i32;
        Self {
            ending_y: place + to_go.max(0),
            prize_y: place + (to_go + PRIZE_LAG).max(0),
        }
    }

    /// How far below its place the ending's icon starts.
    fn rise(line: usize, lines: usize) -> i32 {
        592 + 32 * lines as i32 - 68 * (line as i32 + 1)
    }
}
