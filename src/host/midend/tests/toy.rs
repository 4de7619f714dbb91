//! A whole game in its rules, its view and its table of commands. It overrides nothing.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::messages;
use crate::base::{Result, Rng, Rules};
use crate::gfx::{Layout, Point, Rect, Scene, Size};
use crate::host::Launch;
use crate::host::VolumeChange;
use crate::host::midend::{CommandTable, Entry, Game, Midend, PromptArea};
use crate::input::Key;
use crate::scores::{Category, SCORES, Score, Spec};
use crate::settings::{COMMON, Domain, Group, Setting, TOOLKIT, Table};

/// Each roll of a die adds to the total, until the player stops. Version 1 counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    rng: Rng,
    sides: u8,
    lowest: usize,
    pub rolls: usize,
    pub total: usize,
    is_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Roll,
    Stop,
}

impl Rules for Dice {
    const GAME: &'static str = "dice";
    const VERSION: u32 = 2;
    type Setup = u8;
    type Action = Move;
    type Event = ();

    fn new(&sides: &u8, seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            sides,
            lowest: 1,
            rolls: 0,
            total: 0,
            is_stopped: false,
        }
    }

    fn at_version(version: u32, sides: &u8, seed: u64) -> Option<Self> {
        let lowest = (1..=2).position(|known| known == version)?;
        Some(Self {
            lowest,
            ..Self::new(sides, seed)
        })
    }

    fn apply(&mut self, action: &Move) -> Vec<()> {
        self.is_stopped |= *action == Move::Stop;
        if !self.is_stopped {
            self.rolls += 1;
            self.total += self.lowest + self.rng.below(self.sides.into());
        }
        Vec::new()
    }

    fn is_move(&self, action: &Move) -> bool {
        *action == Move::Roll
    }

    fn is_over(&self) -> bool {
        self.is_stopped
    }

    fn outcome(&self) -> String {
        format!("total {}", self.total)
    }
}

static COMMANDS: CommandTable<Move> = CommandTable {
    entries: &[
        Entry::game_move(Move::Roll, Setting::keys("rollKey", "period", "Roll."))
            .in_menu(GAME, ROLL),
        Entry::game_move(Move::Stop, Setting::keys("stopKey", "space", "Stop.")),
        Entry::new_game("n"),
        Entry::undo(),
        Entry::redo(),
        Entry::pause("p"),
        Entry::scores("s"),
        Entry::key_help(),
        Entry::key_page(),
        Entry::quit("q"),
        Entry::sound(),
        Entry::volume(VolumeChange::Down),
        Entry::volume(VolumeChange::Up),
    ],
    menus: &[GAME],
    gestures: &[],
};
messages! {
    GAME "game" = "_Game";
    ROLL "roll" = "_Roll";
}
static WORDS: Domain = Domain::new("dice", || [ALL, &COMMANDS.labels()].concat(), &[]);
static KEYS: Group = Group::new("Keys", &[]).after(&COMMANDS);
pub static TABLE: Table =
    Table::new("dice", "Dice", &[&KEYS, &SCORES, &COMMON, &TOOLKIT]).saying(&[&WORDS]);
static SPEC: Spec = Spec {
    name: "dice",
    ..Spec::USUAL
};

pub struct Toy;

impl Game for Toy {
    type Rules = Dice;
    type Command = Move;

    const COMMANDS: &'static CommandTable<Move> = &COMMANDS;
    const SCORES: Option<&'static Spec> = Some(&SPEC);

    fn new(_: &Launch) -> Result<Self> {
        Ok(Self)
    }

    fn setup(&self) -> u8 {
        6
    }

    fn layout(&self, _: &Midend<Self>) -> Layout {
        Layout::picture(Size::new(400, 300))
    }

    fn draw(&self, scene: &mut Scene, midend: &Midend<Self>) {
        let (text, theme) = (format!("{} rolls", midend.rules().rolls), &midend.theme);
        scene.text(&text, Point::new(10, 150), &theme.font, theme.text);
    }

    fn prompt_area(&self, _: &Midend<Self>) -> Option<PromptArea> {
        Some(PromptArea::Field(Rect::new(0, 170, 400, 50)))
    }

    fn command(&mut self, action: Move, _: Option<&Key>, midend: &mut Midend<Self>) {
        self.perform(action, midend);
    }

    fn watch_time(_: &Dice, _: &Move) -> Duration {
        Duration::from_secs(1)
    }

    fn score(dice: &Dice) -> Option<Score> {
        Some(Score::new(Category::MAIN, [dice.total as u64]))
    }
}
