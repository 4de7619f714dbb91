//! The running program: input becomes orders, and events become sounds, scores and dialogs.

mod chrome;
mod commands;
#[cfg(test)]
mod tests;

use std::time::Duration;

use chrome::{Chrome, Command, Taken};

use super::art::Art;
use super::dialogs::Open;
use super::keys::{self, CONTROLS, Order};
use super::play::Play;
use super::rules::{Action, Direction, RuleSet};
use super::settings::Config;
use super::shelf::Shelf;
use super::{scores, view};
use crate::base::{Failure, Result};
use crate::gfx::{Look, Point, Scene, Size};
use crate::host::{Context, Cursor, Dialog, Game, KeyHelp, Launch, Pace, Session, Tick};
use crate::input::{Button, Click, Input, Key, syms};
use crate::scores::Store;
use crate::settings::{Environment, Preferences};
use crate::ui::Theme;

const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The idle scene, with the figures that the next game will start from.
    Welcome,
    Playing,
    /// The idle scene, with the last game's figures.
    AfterGame,
}

pub struct App {
    stage: Stage,
    play: Play,
    config: Config,
    preferences: Preferences,
    environment: Environment,
    store: Store,
    look: Look,
    art: Art,
    chrome: Chrome,
    dialog: Option<Open>,
    /// Where the pointer was last seen.
    pointer: Option<Point>,
    /// Drives the animations.
    ticks: u32,
    /// The faulty data files that have been reported.
    reported: Vec<Failure>,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        let settings = &launch.settings;
        let config = Config::new(settings)?;
        let session = Session::start(&launch.session, config.setup())?;
        let mut app = Self {
            stage: if session.is_replay() {
                Stage::Playing
            } else {
                Stage::Welcome
            },
            play: Play::new(session),
            preferences: settings.preferences(),
            environment: settings.environment().clone(),
            store: launch.open_store(&scores::SPEC),
            art: Art::new(&config.theme.content, &launch.look),
            chrome: Chrome::new(Theme::new(&launch.look), &config.keys),
            config,
            look: launch.look,
            dialog: None,
            pointer: None,
            ticks: 0,
            reported: Vec::new(),
        };
        // A faulty game is reported now. Sheets cost more to read, and wait for the preferences.
        let _: Shelf<RuleSet> = app.gather();
        app.refresh_chrome();
        Ok(app)
    }

    fn takes_orders(&self) -> bool {
        self.stage == Stage::Playing && self.play.takes_orders()
    }

    fn refresh_chrome(&mut self) {
        let (game, stage, takes_orders) = (self.play.game(), self.stage, self.takes_orders());
        self.chrome.show_status(game);
        self.chrome.enable(|command| match command {
            Command::SafeTeleport => takes_orders && game.safe_teleports() > 0,
            Command::Move(_) => takes_orders,
            _ => stage == Stage::Playing,
        });
    }

    fn window_input(&mut self, input: &Input, host: &mut Context) {
        // The player's own keys come before the one that opens the menus.
        let taken = match input {
            Input::KeyDown(key) if !self.chrome.is_menu_open() && self.claims(key) => Taken::No,
            _ => self.chrome.input(input),
        };
        match (taken, input) {
            (Taken::Yes(command), _) => {
                self.play.halt();
                command
                    .into_iter()
                    .for_each(|command| self.command(command, host));
            }
            (Taken::No, Input::KeyDown(key)) => self.key(key, host),
            (Taken::No, Input::ButtonDown(click)) => self.click(click, host),
            (Taken::No, Input::FocusLost | Input::Hidden) => self.play.halt(),
            _ => {}
        }
        match input {
            Input::Motion(at) | Input::ButtonDown(Click { at, .. }) => self.pointer = Some(*at),
            Input::PointerLeft => self.pointer = None,
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, host: &mut Context) {
        if let Some(command) = chrome::shortcut(key) {
            self.command(command, host);
        } else if self.stage != Stage::Playing {
            if !key.repeat
                && [syms::space, syms::Return, syms::KP_Enter]
                    .iter()
                    .any(|&it| key.is(it))
            {
                self.new_game();
            }
        } else if let Some(order) = self.config.keys.order(key) {
            let events = if key.repeat {
                self.play.repeat(order)
            } else {
                self.play.order(order)
            };
            self.react(&events, host);
        }
    }

    fn click(&mut self, click: &Click, host: &mut Context) {
        let Some(direction) = self
            .direction_to(click.at)
            .filter(|_| click.button == Button::Left)
        else {
            return;
        };
        match (self.stage, click.modifiers.shift) {
            (Stage::Playing, true) => self.order(Order::Run(direction), host),
            (Stage::Playing, false) => self.order(Order::Once(Action::Step(direction)), host),
            (Stage::Welcome | Stage::AfterGame, _) => self.new_game(),
        }
    }

    /// `None` outside the arena.
    fn direction_to(&self, point: Point) -> Option<Direction> {
        let (arena, player) = (self.chrome.arena(), self.play.game().arena().player());
        let direction = view::arena::direction_to(point - arena.corner(), player);
        arena.contains(point).then_some(direction)
    }
}

impl Game for App {
    fn size(&self) -> Size {
        self.chrome.size()
    }

    fn draw(&self, scene: &mut Scene) {
        let (arena, art, config) = (self.chrome.arena(), &self.art, &self.config);
        scene.set_background(self.chrome.theme.face);
        scene.backdrop(|scene| {
            scene.outline(arena.inset(-1), self.chrome.theme.edge);
            match self.stage {
                Stage::Playing => scene.fill(arena, art.floor(arena.corner())),
                Stage::Welcome | Stage::AfterGame => scene.fill(arena, art.arena),
            }
        });
        let last_game = (self.stage == Stage::AfterGame).then(|| self.play.game());
        scene.clipped(arena, |scene| {
            scene.shifted(arena.corner(), |scene| match self.stage {
                Stage::Playing => view::arena::draw(scene, &self.play, art, config, self.ticks),
                _ => view::title::draw(scene, art, config, last_game, self.ticks),
            });
        });
        self.chrome.draw(scene);
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        self.dialog.as_ref().map(Open::window)
    }

    fn input(&mut self, input: &Input, host: &mut Context) {
        match &mut self.dialog {
            None => self.window_input(input, host),
            Some(dialog) => {
                if let Some(answer) = dialog.input(input, self.store.tables()) {
                    self.close_dialog(answer);
                }
            }
        }
        self.refresh_chrome();
    }

    /// A dialog stops the game's clock.
    fn pace(&self) -> Pace {
        match &self.dialog {
            Some(Open::Preferences(dialog)) if dialog.is_animated() => Pace::Every(TICK),
            Some(_) => Pace::Idle,
            None => Pace::Every(TICK),
        }
    }

    fn tick(&mut self, _: Tick, host: &mut Context) {
        match &mut self.dialog {
            Some(Open::Preferences(dialog)) => dialog.tick(),
            Some(_) => {}
            None => {
                self.ticks = self.ticks.wrapping_add(1);
                if self.stage == Stage::Playing {
                    let events = self.play.tick();
                    self.react(&events, host);
                    // Most ticks only animate, while the player thinks.
                    if !events.is_empty() {
                        self.refresh_chrome();
                    }
                }
            }
        }
    }

    fn woken(&mut self, _: &mut Context) {
        if let (true, Some(Open::Scores(dialog))) = (self.store.poll(), &mut self.dialog) {
            dialog.refresh(self.store.tables());
        }
    }

    fn key_help(&self) -> Vec<KeyHelp> {
        let bindings = self.config.keys.bindings();
        let moves = CONTROLS.map(|(action, name)| {
            let labels: Vec<_> = bindings.symbols(action).map(keys::label).collect();
            KeyHelp::new(labels.join(", "), name)
        });
        let others = [
            ("Click", "Step towards the pointer"),
            ("Shift with a step", "Run while that is safe"),
            ("Ctrl+N, Ctrl+E, Ctrl+Q", "New Game, End Game, Quit"),
            ("Ctrl+S, Ctrl+P", "Scores, Preferences"),
            ("F10", "Menus"),
        ];
        let others = others.map(|(keys, function)| KeyHelp::new(keys, function));
        moves.into_iter().chain(others).collect()
    }

    fn claims(&self, key: &Key) -> bool {
        self.config.keys.order(key).is_some()
    }

    fn cursor(&self) -> Cursor {
        let steers = self.takes_orders() && self.dialog.is_none() && !self.chrome.is_menu_open();
        let direction = self
            .pointer
            .filter(|_| steers)
            .and_then(|at| self.direction_to(at));
        direction.map_or(Cursor::Arrow, |direction| self.art.pointer(direction))
    }

    fn follows_pointer(&self) -> bool {
        match &self.dialog {
            Some(dialog) => dialog.follows_pointer(),
            None => self.stage == Stage::Playing || self.chrome.is_menu_open(),
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.conclude();
        self.play.session().save()
    }
}
