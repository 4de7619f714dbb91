//! The running program: input becomes commands, and the clock and the search move the game on.

mod chrome;
mod commands;
mod flow;
mod motion;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use chrome::{Chrome, Taken};
use flow::{Fate, Insight};
use motion::Fall;

use super::art::Art;
use super::dialogs::Open;
use super::keys::{self, Command};
use super::rules::Match;
use super::settings::{self, Config};
use super::thinker::Thinker;
use super::view::View;
use super::words;
use crate::base::Result;
use crate::gfx::{Scene, Size};
use crate::host::{Context, Dialog, Game, KeyHelp, Launch, Pace, Session, Tick};
use crate::input::{Button, Input, Key, syms};
use crate::settings::{Catalog, Common, Preferences, Scale};
use crate::ui::Theme;

const FRAME: Duration = Duration::from_millis(16);
const PROGRESS_STEP: Duration = Duration::from_millis(100);

pub struct App {
    session: Session<Match>,
    /// Its setup is the one last chosen. The session has the one in force.
    config: Config,
    preferences: Preferences,
    catalog: Catalog,
    art: Art,
    chrome: Chrome,
    /// The last is on show. Help and requesters can cover another.
    dialogs: Vec<Open>,
    thinker: Thinker,
    insight: Insight,
    /// What the player was last told in this game, which the computer does not repeat.
    announced: Option<Fate>,
    /// Waits for a stone to land, or a dialog to close.
    announcement: Option<Fate>,
    fall: Option<Fall>,
    marker: usize,
    is_analysing: bool,
    has_sound: bool,
    /// Only a game with no person in it, or a replay, can be paused.
    is_paused: bool,
    /// No move is made for anybody before this.
    rest_until: Instant,
    now: Instant,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        let Launch { settings, look, .. } = &launch;
        let (catalog, common) = (words::load(settings), Common::new(settings)?);
        let config = Config::new(settings, &catalog)?;
        let session = Session::<Match>::start(&launch.session, config.setup.clone())?;
        let (board, theme, now) = (session.setup().board, Theme::new(look), Instant::now());
        // It would hold up a run that nobody is there to click on.
        let is_unattended = session.is_replay() || common.frames.is_some();
        let welcome = (settings.get(&settings::WELCOME) && !is_unattended)
            .then(|| Open::welcome(&theme, &catalog, board.run()));
        let mut app = Self {
            chrome: Chrome::new(theme, &catalog, board, room(launch.screen, common.scale)),
            art: Art::new(look),
            preferences: settings.preferences(),
            dialogs: Vec::from_iter(welcome),
            thinker: Thinker::new(settings::engine_options(settings), launch.waker.clone()),
            insight: Insight::default(),
            announced: None,
            announcement: None,
            fall: None,
            marker: board.width() / 2,
            is_analysing: settings.get(&settings::ANALYSIS),
            has_sound: common.sound,
            is_paused: false,
            rest_until: now + flow::REST,
            now,
            session,
            config,
            catalog,
        };
        app.settle();
        Ok(app)
    }

    fn game(&self) -> &Match {
        self.session.rules()
    }

    /// `keyed` is what the input asks for if it is a key that no control takes.
    fn window_input(&mut self, input: &Input, keyed: Option<Command>, host: &mut Context) {
        let layout = self.chrome.layout;
        let command = match (self.chrome.input(input), input) {
            (Taken::Yes(command), _) => command,
            (Taken::No, Input::KeyDown(_)) => keyed,
            (Taken::No, Input::ButtonDown(click)) if click.button == Button::Left => {
                layout.column_at(click.at).map(Command::DropInto)
            }
            (Taken::No, Input::Motion(at)) => {
                self.marker = layout.column_at(*at).unwrap_or(self.marker);
                None
            }
            _ => None,
        };
        if let Some(command) = command {
            self.command(command, host);
        }
    }
}

/// The most that the window may take up before it is zoomed, leaving room for a title bar and a
/// panel. An automatic zoom shrinks until the window fits.
fn room(screen: Size, scale: Scale) -> Size {
    let zoom = match scale {
        Scale::Auto => 1,
        Scale::Fixed(zoom) => i32::from(zoom),
    };
    Size::new(screen.width * 19 / 20 / zoom, screen.height * 9 / 10 / zoom)
}

impl Game for App {
    fn size(&self) -> Size {
        self.chrome.size()
    }

    fn draw(&self, scene: &mut Scene) {
        let hint = self.insight.hint.filter(|hint| hint.is_lit(self.now));
        let analysis = self
            .insight
            .analysis
            .as_deref()
            .filter(|_| self.fall.is_none());
        let view = View {
            game: self.game(),
            layout: self.chrome.layout,
            art: &self.art,
            theme: &self.chrome.theme,
            catalog: &self.catalog,
            height: self.fall.and_then(|fall| fall.height(self.now)),
            marker: self.is_persons_turn().then_some(self.marker),
            hint: hint
                .filter(|_| self.dialogs.is_empty())
                .map(|hint| hint.column),
            analysis: analysis.filter(|_| self.is_analysing),
        };
        scene.set_background(self.chrome.theme.face);
        view.draw(scene);
        self.chrome.draw(scene);
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        Some(&self.dialogs.last()?.form)
    }

    fn input(&mut self, input: &Input, host: &mut Context) {
        self.now = host.now;
        let command = match input {
            Input::KeyDown(key) => keys::command(key, &self.catalog),
            _ => None,
        };
        match (self.dialogs.last_mut(), command) {
            // These two work in every window.
            (_, Some(command @ (Command::Manual | Command::Quit))) => self.command(command, host),
            (None, _) => self.window_input(input, command, host),
            (Some(dialog), _) => {
                if let Some(reply) = dialog.input(input, &self.catalog) {
                    self.close_dialog(reply, host);
                }
            }
        }
        self.advance(host);
    }

    fn pace(&self) -> Pace {
        let is_awake = self.dialogs.is_empty();
        let times = [
            self.fall.map(|_| self.now + FRAME),
            self.thinker.progress().map(|_| self.now + PROGRESS_STEP),
            (self.insight.hint.filter(|_| is_awake)).and_then(|hint| hint.next_change(self.now)),
            self.has_move_waiting().then_some(self.rest_until),
        ];
        times
            .into_iter()
            .flatten()
            .min()
            .map_or(Pace::Idle, Pace::At)
    }

    fn tick(&mut self, _: Tick, host: &mut Context) {
        self.advance(host);
    }

    fn woken(&mut self, host: &mut Context) {
        self.advance(host);
    }

    fn key_help(&self) -> Vec<KeyHelp> {
        keys::help(&self.catalog)
    }

    fn claims(&self, key: &Key) -> bool {
        key.is(syms::F1)
    }

    fn follows_pointer(&self) -> bool {
        self.dialogs.is_empty() && self.game().has_person()
    }

    fn finish(&mut self) -> Result<()> {
        self.thinker.pursue(None);
        self.session.save()
    }
}
