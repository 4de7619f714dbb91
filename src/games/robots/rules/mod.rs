//! The rules of robots: a seed and actions in, a state and events out.

mod arena;
mod grid;
#[cfg(test)]
mod property_tests;
mod rule_set;
mod tally;
#[cfg(test)]
mod tests;

use std::iter;

use serde::{Deserialize, Serialize};

pub use arena::{Arena, Robot, Thing};
use arena::{Movers, Step};
use grid::CELLS;
pub use grid::{COLUMNS, Cell, Direction, ROWS};
use rule_set::MAX_ROBOTS;
pub use rule_set::{Breed, Figures, RuleSet};
use tally::{Kill, Tally};

use crate::base::{Rng, Rules};

/// The two seconds after a cleared level, and after death.
const PAUSE_TICKS: u8 = 20;

/// Which fatal steps are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Safety {
    Off,
    /// Those that the player could have avoided without a teleport.
    Safe,
    /// All of them.
    SuperSafe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The game type's name, which only labels the rules.
    pub name: String,
    pub rules: RuleSet,
    pub safety: Safety,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// A tenth of a second.
    Tick,
    Step(Direction),
    /// Safe while there is one in stock, else random.
    Teleport,
    RandomTeleport,
    Wait,
    /// Ends the game at once, keeping the score.
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    /// The step is fatal, and another is not.
    Unsafe,
    NoSafeMove,
    NoSafeLanding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing changed, and no turn was spent.
    Refused(Refusal),
    Stepped,
    Teleported,
    BeganWaiting,
    Killed(Robot, Kill),
    Splatted(Cell),
    Died,
    Cleared,
    /// The next level would fill more than half of the arena, so level 1 comes again.
    Conquered,
    LevelBegan,
    Over,
}

/// Whether the robots' moves follow one another with no say for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Turns,
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    PlayersTurn,
    /// These robots move at the next tick.
    Chasing(Movers, Pace),
    Cleared {
        ticks_left: u8,
    },
    Dead {
        ticks_left: u8,
    },
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Robots {
    setup: Setup,
    rng: Rng,
    arena: Arena,
    phase: Phase,
    level: u32,
    tally: Tally,
}

impl Rules for Robots {
    const GAME: &'static str = "gnobots2";
    const VERSION: u32 = 1;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Self {
        let mut game = Self {
            setup: setup.clone(),
            rng: Rng::new(seed),
            arena: Arena::empty(Cell::START),
            phase: Phase::PlayersTurn,
            level: 1,
            tally: Tally::new(setup.rules.figures()),
        };
        game.begin_level();
        game
    }

    fn apply(&mut self, action: &Action) -> Vec<Event> {
        let mut events = Vec::new();
        match (*action, self.phase) {
            (_, Phase::Over) => {}
            (Action::Resign, _) => self.end(&mut events),
            (Action::Tick, _) => self.tick(&mut events),
            (action, Phase::PlayersTurn) => match self.move_player(action, &mut events) {
                Ok(pace) => self.chase(Movers::All, pace, &mut events),
                Err(refusal) => events.push(Event::Refused(refusal)),
            },
            _ => {}
        }
        events
    }

    fn is_move(&self, action: &Action) -> bool {
        !matches!(action, Action::Tick | Action::Resign)
    }

    fn is_refused(events: &[Event]) -> bool {
        matches!(events, [] | [Event::Refused(_)])
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn outcome(&self) -> String {
        let standing = match self.phase {
            _ if self.arena.is_player_caught() => "caught",
            Phase::Over => "resigned",
            _ => "playing",
        };
        let [slow, fast] = Robot::ALL.map(|robot| self.arena.count(robot));
        format!(
            "{standing} on level {} with score {}, safe teleports {}, robots left {slow}+{fast}",
            self.level, self.tally.score, self.tally.safe_teleports
        )
    }
}

impl Robots {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn figures(&self) -> &Figures {
        self.setup.rules.figures()
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn score(&self) -> u64 {
        self.tally.score
    }

    pub fn safe_teleports(&self) -> u32 {
        self.tally.safe_teleports
    }

    /// Whether the step can be taken, and the player would live through the turn.
    pub fn is_safe(&self, direction: Direction) -> bool {
        let mut trial = self.arena.clone();
        let step = trial.step(direction, self.figures().moveable_heaps);
        step.is_some() && trial.survives_turn()
    }

    /// Whether the edge or a heap is in the way of the step.
    pub fn is_blocked(&self, direction: Direction) -> bool {
        let heaps_move = self.figures().moveable_heaps;
        self.arena.clone().step(direction, heaps_move).is_none()
    }

    fn begin_level(&mut self) {
        let figures = self.setup.rules.figures();
        let robots = Robot::ALL
            .into_iter()
            .flat_map(|robot| iter::repeat_n(robot, figures.robots_on(self.level, robot) as usize));
        self.arena = Arena::scattered(robots, &mut self.rng);
        let gift = figures.free_safe_teleports;
        self.tally.grant(gift.into(), figures);
        self.phase = Phase::PlayersTurn;
    }

    fn next_level(&mut self, events: &mut Vec<Event>) {
        self.level = self.level.saturating_add(1);
        if self.figures().total_on(self.level) > MAX_ROBOTS {
            self.level = 1;
            events.push(Event::Conquered);
        }
        self.begin_level();
        events.push(Event::LevelBegan);
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Over;
        events.push(Event::Over);
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::PlayersTurn | Phase::Over => {}
            &mut Phase::Chasing(movers, pace) => self.chase(movers, pace, events),
            Phase::Cleared { ticks_left: 1 } => self.next_level(events),
            Phase::Dead { ticks_left: 1 } => self.end(events),
            Phase::Cleared { ticks_left } | Phase::Dead { ticks_left } => *ticks_left -= 1,
        }
    }

    fn move_player(&mut self, action: Action, events: &mut Vec<Event>) -> Result<Pace, Refusal> {
        match action {
            Action::Step(direction) => self.step(direction, events)?,
            Action::Teleport if self.tally.safe_teleports > 0 => {
                self.teleport(Arena::is_safe_to_land_on, events)?;
                self.tally.safe_teleports -= 1;
            }
            Action::Teleport | Action::RandomTeleport => self.teleport(|_, _| true, events)?,
            Action::Wait => {
                events.push(Event::BeganWaiting);
                return Ok(Pace::Waiting);
            }
            Action::Tick | Action::Resign => {}
        }
        Ok(Pace::Turns)
    }

    fn step(&mut self, direction: Direction, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut after = self.arena.clone();
        let step = after.step(direction, self.figures().moveable_heaps);
        let step = step.ok_or(Refusal::Blocked)?;
        if self.setup.safety != Safety::Off && !self.is_safe(direction) {
            if Direction::ALL.into_iter().any(|other| self.is_safe(other)) {
                return Err(Refusal::Unsafe);
            } else if self.setup.safety == Safety::SuperSafe {
                return Err(Refusal::NoSafeMove);
            }
        }
        self.arena = after;
        events.push(Event::Stepped);
        if let Step::Splat(robot, cell) = step {
            self.kill(robot, Kill::Splat, events);
            events.push(Event::Splatted(cell));
        }
        Ok(())
    }

    /// Lands on the first empty cell that `suits`, in reading order from a random one.
    fn teleport(
        &mut self,
        suits: impl Fn(&Arena, Cell) -> bool,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let mut rng = self.rng.clone();
        let landing = Cell::all_from(rng.below(CELLS))
            .find(|&cell| self.arena.at(cell).is_none() && suits(&self.arena, cell))
            .ok_or(Refusal::NoSafeLanding)?;
        self.rng = rng;
        self.arena.place_player(landing);
        events.push(Event::Teleported);
        Ok(())
    }

    fn chase(&mut self, movers: Movers, pace: Pace, events: &mut Vec<Event>) {
        let kill = match pace {
            Pace::Turns => Kill::Crash,
            Pace::Waiting => Kill::CrashWhileWaiting,
        };
        for robot in self.arena.chase(movers) {
            self.kill(robot, kill, events);
        }
        let [slow, fast] = Robot::ALL.map(|robot| self.arena.count(robot));
        let ticks_left = PAUSE_TICKS;
        self.phase = if self.arena.is_player_caught() {
            events.push(Event::Died);
            Phase::Dead { ticks_left }
        } else if slow + fast == 0 {
            events.push(Event::Cleared);
            Phase::Cleared { ticks_left }
        } else if movers == Movers::All && fast > 0 {
            Phase::Chasing(Movers::Fast, pace)
        } else if pace == Pace::Waiting {
            Phase::Chasing(Movers::All, pace)
        } else {
            Phase::PlayersTurn
        };
    }

    fn kill(&mut self, robot: Robot, kill: Kill, events: &mut Vec<Event>) {
        self.tally.pay(robot, kill, self.setup.rules.figures());
        events.push(Event::Killed(robot, kill));
    }
}
