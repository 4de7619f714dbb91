//! The screens that take turns while nobody is playing.

mod garden;
mod key_list;
mod rebinding;
mod score_table;
mod sprite_sheet;
mod title;
mod trail;

use std::num::NonZeroU16;
use std::time::Duration;

use super::art::Step;
use super::keys::{HOW_TO_PLAY, Keymap, OPTIONS, THROW};
use super::rules::{Direction, Extra, FRAME_PERIOD, Setup};
use super::view::layout::FOOT;
use super::view::{Buttons, Header, Renderer};
use super::words;
use crate::base::Rng;
use crate::gfx::{Point, Scene};
use crate::host::midend::Command;
use crate::input::{Chord, Key, syms};
use crate::scores::{Category, Entry, Table, Tables};
use garden::GardenShow;
use key_list::KeyList;
use rebinding::Rebinding;
use score_table::ScoreTable;
use sprite_sheet::SpriteSheet;
use title::Title;

/// What the screens show.
pub struct Content<'a> {
    pub renderer: &'a Renderer,
    pub setup: &'a Setup,
    pub tables: &'a Tables,
    /// Of the gardens, whoever plays them.
    pub category: &'a Category,
    /// Empty while the account's owner plays.
    pub guest: &'a str,
    /// False after a game with no score, which an earlier game's line must not be taken for.
    pub marks_latest: bool,
}

impl Content<'_> {
    /// A guest sees the shared tables as anybody does.
    fn category_of(&self, table: Table) -> Category {
        match table {
            Table::Personal => self.category.for_guest(self.guest),
            Table::AllTime | Table::Today => self.category.clone(),
        }
    }

    fn entries(&self, table: Table) -> Vec<&Entry> {
        self.tables.table(&self.category_of(table), table)
    }
}

/// What the screens say of the player and the last game.
pub struct Notes<'a> {
    /// Empty while the account's owner plays.
    pub guest: &'a str,
    /// The player's best score, in words.
    pub best: Option<&'a str>,
    /// Where the game that has just ended stands, in words.
    pub placing: Option<String>,
}

enum Screen {
    Title(Title),
    KeyList(KeyList),
    SpriteSheet(SpriteSheet),
    Garden(Box<GardenShow>),
    Scores(ScoreTable),
    Rebinding(Box<Rebinding>),
}

pub struct Demo {
    screen: Screen,
    /// The screens' own generator, so that they never touch a game's.
    rng: Rng,
    has_sprite_sheet: bool,
    /// Where the rotation of score tables stands.
    last_table: Option<Table>,
    /// The last game's score and garden, which stay above the screens.
    result: (u32, u32),
    /// This screen is the first since a game ended.
    follows_game: bool,
}

impl Demo {
    pub fn new(renderer: &Renderer, seed: u64, has_sprite_sheet: bool) -> Self {
        Self {
            screen: Screen::Title(Title::with_name_dug(renderer)),
            rng: Rng::new(seed),
            has_sprite_sheet,
            last_table: None,
            result: (0, 1),
            follows_game: false,
        }
    }

    /// `None` while nothing moves.
    pub fn period(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Title(title) => Some(title.period()),
            Screen::KeyList(_) => Some(FRAME_PERIOD),
            Screen::SpriteSheet(_) => Some(sprite_sheet::PERIOD),
            Screen::Garden(show) => Some(show.period()),
            Screen::Scores(table) => Some(table.period()),
            Screen::Rebinding(_) => None,
        }
    }

    /// Whether the screen runs at the pace of play, and so tells how fast play would be.
    pub fn is_measurable(&self) -> bool {
        matches!(self.screen, Screen::KeyList(_) | Screen::Garden(_))
            && self.period() == Some(FRAME_PERIOD)
    }

    pub fn step(&mut self, content: &Content) {
        let is_over = match &mut self.screen {
            Screen::Title(title) => title.step(),
            Screen::KeyList(list) => list.step(),
            Screen::Garden(show) => show.step(&mut self.rng),
            Screen::Scores(table) => table.step(),
            Screen::SpriteSheet(sheet) => {
                sheet.step();
                false
            }
            Screen::Rebinding(_) => false,
        };
        if is_over {
            self.next_screen(content);
        }
    }

    pub fn next_screen(&mut self, content: &Content) {
        self.follows_game = false;
        self.screen = match &self.screen {
            Screen::Title(_) | Screen::Rebinding(_) => Screen::KeyList(KeyList::new(&mut self.rng)),
            Screen::KeyList(_) if self.has_sprite_sheet => Screen::SpriteSheet(SpriteSheet::new()),
            Screen::KeyList(_) | Screen::SpriteSheet(_) => {
                Screen::Garden(Box::new(GardenShow::any(content.setup, &mut self.rng)))
            }
            Screen::Garden(_) => match ScoreTable::after(self.last_table, content) {
                table if table.is_empty() => Screen::Title(Title::new(content.renderer)),
                table => Screen::Scores(table),
            },
            Screen::Scores(table) => {
                self.last_table = Some(table.table());
                Screen::Title(Title::new(content.renderer))
            }
        };
    }

    /// Goes to the scores, as a game ends.
    pub fn show_result(&mut self, score: u32, garden: u32, content: &Content) {
        self.result = (score, garden);
        self.follows_game = true;
        self.screen = Screen::Scores(ScoreTable::of_latest_game(self.last_table, content));
    }

    /// Whether this screen is the first since a game ended.
    pub fn follows_game(&self) -> bool {
        self.follows_game
    }

    /// Another game has begun.
    pub fn leave_result(&mut self) {
        self.follows_game = false;
    }

    pub fn shows_scores(&self) -> bool {
        matches!(self.screen, Screen::Scores(_))
    }

    pub fn scores_changed(&mut self, content: &Content) {
        if let Screen::Scores(table) = &mut self.screen {
            table.refresh(content);
        }
    }

    pub fn steer(&mut self, way: Direction, content: &Content) {
        match &mut self.screen {
            Screen::SpriteSheet(sheet) => sheet.face(way),
            Screen::Garden(show) => **show = show.neighbour(way, content.setup, &mut self.rng),
            Screen::Scores(table) => table.turn(way, content),
            Screen::Title(_) | Screen::KeyList(_) | Screen::Rebinding(_) => {}
        }
    }

    /// The direction key that a click here stands for.
    pub fn arrow_at(&self, point: Point) -> Option<Direction> {
        match &self.screen {
            Screen::Scores(table) => table.arrow_at(point),
            _ => None,
        }
    }

    /// The garden to start a game in, unless this screen has its own use for the throw key.
    pub fn throw(&mut self) -> Option<NonZeroU16> {
        match &mut self.screen {
            Screen::SpriteSheet(sheet) => {
                sheet.next_hedge();
                None
            }
            Screen::Garden(show) => Some(show.chosen().unwrap_or(NonZeroU16::MIN)),
            _ => Some(NonZeroU16::MIN),
        }
    }

    /// Goes back to the title, after a change to what the screens show.
    pub fn restart(&mut self, renderer: &Renderer) {
        self.follows_game = false;
        self.screen = Screen::Title(Title::with_name_dug(renderer));
    }

    pub fn start_rebinding(&mut self, keymap: &Keymap) {
        self.follows_game = false;
        self.screen = Screen::Rebinding(Box::new(Rebinding::new(keymap)));
    }

    pub fn is_rebinding(&self) -> bool {
        matches!(self.screen, Screen::Rebinding(_))
    }

    /// Answers the question on the screen. The last answer gives the new keys, and Escape none.
    pub fn offer_key(&mut self, key: &Key, content: &Content) -> Option<Rebinding> {
        let Screen::Rebinding(rebinding) = &mut self.screen else {
            return None;
        };
        if key.is(syms::Escape) {
            self.next_screen(content);
            return None;
        }
        rebinding.offer(key);
        let done = rebinding.asking().is_none().then(|| rebinding.clone())?;
        self.next_screen(content);
        Some(*done)
    }

    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene, keys: &Keymap, notes: &Notes) {
        let (score, garden) = self.result;
        match &self.screen {
            Screen::Title(title) => title.draw(renderer, scene, notes),
            Screen::KeyList(list) => list.draw(renderer, scene, keys),
            Screen::SpriteSheet(sheet) => sheet.draw(renderer, scene),
            Screen::Garden(show) => show.draw(renderer, scene, score),
            Screen::Scores(table) => {
                let scored = words::YOU_SCORED.with("score", score).text();
                let placing = notes.placing.as_deref().unwrap_or(&scored);
                match self.follows_game {
                    true => table.draw(renderer, scene, words::GAME_OVER.text(), placing),
                    false => table.draw(renderer, scene, words::HIGH_SCORES.text(), ""),
                }
            }
            Screen::Rebinding(rebinding) => {
                key_list::draw_rebinding(renderer, scene, rebinding, keys)
            }
        }
        // These two have headers of their own.
        if !matches!(self.screen, Screen::Title(_) | Screen::Garden(_)) {
            let header = Header {
                score,
                garden,
                extra: &Extra::default(),
                step: Step::First,
            };
            renderer.header(scene, &header);
        }
        if let Some(prompt) = self.prompt(keys) {
            renderer.foot_line(scene, &prompt);
        }
    }

    /// Those in the foot, unless the screen has a prompt there.
    pub fn buttons(&self, renderer: &Renderer, keys: &Keymap) -> Buttons {
        let commands: &[_] = match self.screen {
            Screen::Title(_) | Screen::KeyList(_) | Screen::Scores(_) => &[
                (THROW, words::BUTTON_PLAY),
                (HOW_TO_PLAY, words::HOW_TO_PLAY),
                (OPTIONS, words::OPTIONS),
                (Command::Pause, words::BUTTON_MORE),
            ],
            Screen::SpriteSheet(_) | Screen::Garden(_) | Screen::Rebinding(_) => &[],
        };
        Buttons::row(renderer, keys, FOOT, commands)
    }

    fn prompt(&self, keys: &Keymap) -> Option<String> {
        Some(match &self.screen {
            Screen::SpriteSheet(_) => {
                let [throw, pause] = [THROW, Command::Pause].map(|it| keys.cap(it));
                words::CHANGE_HEDGE
                    .with("key", throw)
                    .with("next", pause)
                    .text()
            }
            Screen::Garden(show) => show.prompt(&keys.cap(THROW)),
            Screen::Rebinding(rebinding) => {
                let keep = rebinding.throw_keys().iter().next().map(Chord::cap);
                words::KEEP_KEY.with("key", keep.unwrap_or_default()).text()
            }
            Screen::Title(_) | Screen::KeyList(_) | Screen::Scores(_) => return None,
        })
    }
}
