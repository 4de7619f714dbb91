//! The running program: keys and buttons in, actions and pictures out.

mod play;
#[cfg(test)]
mod tests;
mod windows;

use std::time::{Duration, Instant};

use super::rules::{Event, Kind, PerKind, Setup, TICK, Tetris, TileSet};
use super::settings::{Command, Config, Function};
use super::view::{Curtain, Picture, View};
use super::{scores, sounds};
use crate::base::{Result, report};
use crate::gfx::{Scene, Size};
use crate::host::{Context, Game, KeyHelp, Launch, Pace, Session, Tick};
use crate::input::{Input, Key};
use crate::scores::Store;
use crate::settings::standard::{FRAMES, SCREENSHOT};
use crate::settings::{Offset, Preferences};
use crate::ui::{self, Dialog};
use play::{Play, Timing};
use windows::{Purpose, Window};

/// The wait between the last piece and the first window, in which late keys answer nothing.
const LAST_LOOK: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The field is empty, and play starts when the last window closes.
    Waiting,
    Playing,
    Paused,
    /// The game is lost, and its windows open at this time.
    Lost(Instant),
    Finished,
}

pub struct App {
    config: Config,
    preferences: Preferences,
    tiles: TileSet,
    play: Play,
    view: View,
    store: Store,
    stage: Stage,
    has_focus: bool,
    /// The last is on show, and the others follow as it closes.
    windows: Vec<Window>,
    /// Whether the table has yet to get this game's score, should it end now.
    owes_score: bool,
    /// The best score of this sitting's earlier games, and the best in the table, under these rules.
    hiscore: u64,
    /// The pieces of this sitting's earlier games.
    picked_before: PerKind<u32>,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        let Launch { settings, look, .. } = &launch;
        let config = Config::new(settings);
        let tiles = super::settings::tile_set(settings)?;
        let setup = config.options.applied_to(Setup {
            tiles,
            ..Setup::default()
        });
        let session = Session::<Tetris>::start(&launch.session, setup)?;
        let view = View::new(look, &config, launch.screen, session.setup().style)?;
        let mut store = launch.open_store(&scores::SPEC);
        let is_counted = settings.get(&FRAMES).is_some() || settings.get(&SCREENSHOT).is_some();
        if is_counted {
            store.wait();
        }
        let timing = if is_counted {
            Timing::Counted
        } else {
            Timing::Sparse
        };
        let mut app = Self {
            hiscore: scores::top_score(store.tables(), session.setup()),
            owes_score: session.may_score(),
            play: Play::new(session, timing, config.repeat),
            preferences: settings.preferences(),
            stage: Stage::Playing,
            has_focus: true,
            windows: Vec::new(),
            picked_before: PerKind::default(),
            config,
            tiles,
            view,
            store,
        };
        if !app.play.session().is_replay() {
            app.await_start();
        }
        app.settle();
        Ok(app)
    }

    fn is_running(&self) -> bool {
        self.stage == Stage::Playing && self.has_focus && self.windows.is_empty()
    }

    /// The buttons are ghosted to match.
    fn allows(&self, command: Command) -> bool {
        match (command, self.stage) {
            (_, Stage::Lost(_)) => false,
            (Command::Pause, stage) => stage != Stage::Finished,
            (Command::Statistic, stage) => matches!(stage, Stage::Paused | Stage::Finished),
            (Command::Options | Command::NewGame, stage) => stage != Stage::Paused,
            (Command::Hiscore, _) => true,
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            _ if !self.allows(command) => {}
            Command::Pause if self.stage == Stage::Paused => self.stage = Stage::Playing,
            Command::Pause => self.stage = Stage::Paused,
            Command::Statistic => self.open(Purpose::Statistic),
            Command::Options => self.open(Purpose::Options),
            Command::NewGame => {
                self.clear_field();
                self.await_start();
                self.open(Purpose::Hiscore);
            }
            Command::Hiscore => self.open(Purpose::Hiscore),
        }
    }

    /// Enters this game's score, and sets up a new game under the options in force.
    fn clear_field(&mut self) {
        self.submit_score(&self.name_so_far());
        let mut setup = self.config.options.applied_to(Setup {
            tiles: self.tiles,
            ..Setup::default()
        });
        let is_live = !self.play.session().is_replay();
        if is_live {
            setup.turns = self.play.rules().turns();
        }
        // Nobody has seen the pieces of a game that never began.
        if is_live && self.stage != Stage::Waiting {
            self.picked_before = self.picked();
        }
        self.hiscore = if is_live && scores::category(&setup) == scores::category(self.play.setup())
        {
            self.shown_hiscore()
        } else {
            scores::top_score(self.store.tables(), &setup)
        };
        self.play.restart(setup);
        self.owes_score = self.play.session().may_score();
        self.stage = Stage::Waiting;
    }

    fn await_start(&mut self) {
        self.stage = Stage::Waiting;
        if !self.config.options.lock_name {
            self.open(Purpose::Options);
        }
    }

    fn picked(&self) -> PerKind<u32> {
        let now = self.play.rules().picked();
        PerKind(Kind::ALL.map(|kind| self.picked_before[kind] + now[kind]))
    }

    fn shown_hiscore(&self) -> u64 {
        self.hiscore.max(self.play.rules().tally().score.into())
    }

    fn submit_score(&mut self, name: &str) {
        if std::mem::take(&mut self.owes_score) {
            self.store.submit(scores::score(
                self.play.setup(),
                self.play.rules().tally(),
                name,
            ));
        }
    }

    fn main_window_input(&mut self, input: &Input, now: Instant) {
        match input {
            Input::KeyDown(key) if key.repeat => {}
            Input::KeyDown(key) => match self.config.function(key) {
                Some(Function::Quit) if !matches!(self.stage, Stage::Lost(_)) => {
                    self.open(Purpose::ReallyQuit)
                }
                Some(Function::Press(command)) => self.obey(command),
                Some(function) if self.is_running() => self.play.press(function, key.code, now),
                _ => {}
            },
            Input::KeyUp(key) if self.is_running() => {
                self.play
                    .release(self.config.keys.function(key), key.code, now)
            }
            // No key press gets here, so the buttons never take the focus from the game.
            _ => {
                if let Some(ui::Event::Pressed(command)) = self.view.buttons.input(input) {
                    self.obey(command);
                }
            }
        }
    }

    /// Plays the sounds of what has just happened, and notices the end of the game.
    fn react(&mut self, host: &mut Context) {
        let events = self.play.take_events();
        if self.config.sound
            && let Some(tune) = sounds::tune(&events)
        {
            host.play(tune);
        }
        if self.play.session().is_replay() && self.play.is_finished() {
            self.stage = Stage::Finished;
        } else if events.contains(&Event::GameOver) {
            self.stage = Stage::Lost(host.now + LAST_LOOK);
            self.play.session().save().unwrap_or_else(report::warn);
            let name = self.config.options.name.clone();
            if !name.is_empty() {
                self.submit_score(&name);
            }
        }
    }

    /// Brings the clock and the buttons into line with the stage.
    fn settle(&mut self) {
        if self.stage == Stage::Waiting && self.windows.is_empty() {
            self.stage = Stage::Playing;
        }
        if !self.is_running() {
            self.play.stop();
        }
        let allowed = Command::ALL.map(|command| (command, self.allows(command)));
        self.view.set_buttons(self.stage == Stage::Paused, allowed);
    }

    fn curtain(&self) -> Curtain {
        match self.stage {
            Stage::Waiting => Curtain::Empty,
            Stage::Lost(_) | Stage::Finished if self.play.rules().is_over() => Curtain::GameOver,
            Stage::Lost(_) | Stage::Finished => Curtain::EndOfRecording,
            Stage::Playing if self.is_running() => Curtain::Open,
            Stage::Playing | Stage::Paused => Curtain::Pause,
        }
    }
}

impl Game for App {
    fn size(&self) -> Size {
        self.view.size(self.play.setup().style)
    }

    fn position(&self) -> [Option<Offset>; 2] {
        self.config.position.map(|edge| edge.map(Offset::Near))
    }

    fn draw(&self, scene: &mut Scene) {
        let picture = Picture {
            game: self.play.rules(),
            hiscore: self.shown_hiscore(),
            show_next: self.config.options.show_next,
            curtain: self.curtain(),
        };
        self.view.draw(scene, &picture);
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        Some(&self.windows.last()?.form)
    }

    fn input(&mut self, input: &Input, host: &mut Context) {
        // The first of these comes before the window shows, which is too early to start the clock.
        if matches!(input, Input::Resized(_)) {
            return;
        }
        if self.is_running() {
            self.play.catch_up(host.now);
            self.react(host);
        }
        match input {
            Input::FocusLost | Input::FocusGained => self.has_focus = *input == Input::FocusGained,
            Input::Hidden if self.stage == Stage::Playing && self.windows.is_empty() => {
                self.stage = Stage::Paused
            }
            _ => {}
        }
        if self.windows.is_empty() {
            self.main_window_input(input, host.now);
        } else {
            self.window_input(input, host);
        }
        self.react(host);
        self.settle();
    }

    fn pace(&self) -> Pace {
        match self.stage {
            Stage::Lost(until) => Pace::At(until),
            _ if self.is_running() => self.play.pace(),
            _ => Pace::Idle,
        }
    }

    fn tick(&mut self, _: Tick, host: &mut Context) {
        if let Stage::Lost(_) = self.stage {
            self.stage = Stage::Finished;
            self.open(Purpose::PlayAgain);
            self.open(if self.owes_score {
                Purpose::Name
            } else {
                Purpose::Hiscore
            });
        } else if self.is_running() {
            self.play.wake(host.now);
            self.react(host);
            self.view.prepare_pause(self.play.setup().style);
        }
        self.settle();
    }

    fn clock_unit(&self) -> Duration {
        TICK
    }

    fn woken(&mut self, _: &mut Context) {
        if self.store.poll() {
            self.hiscore = self
                .hiscore
                .max(scores::top_score(self.store.tables(), self.play.setup()));
            self.refresh_hiscore_window();
        }
    }

    fn key_help(&self) -> Vec<KeyHelp> {
        (Function::HELP.into_iter())
            .filter(|(function, _)| *function != Function::Hold || self.play.rules().is_modern())
            .map(|(function, text)| KeyHelp::new(self.config.keys.describe(function), text))
            .filter(|help| !help.keys.is_empty())
            .collect()
    }

    fn claims(&self, key: &Key) -> bool {
        self.config.keys.function(key).is_some()
    }

    fn finish(&mut self) -> Result<()> {
        // A run that `-frames` or `-screenshot` cuts short is no game of the player's.
        if self.play.rules().is_over() || self.play.timing() == Timing::Sparse {
            self.submit_score(&self.name_so_far());
        }
        self.play.session().save()
    }
}
