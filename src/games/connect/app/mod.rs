//! X-Wins on the midend: input becomes commands, and the clock and the search move the game on.

mod commands;
mod controls;
mod motion;
#[cfg(test)]
mod tests;
mod turns;

use std::time::{Duration, Instant};

use commands::is_persons_turn;
use controls::{Controls, Id};
use motion::Fall;
use turns::{Findings, Forecast, REST};

use super::art::Art;
use super::keys::{self, COMMANDS, CONTROLS, Keymap, Own};
use super::rules::{Action, Event, Match, Mode, Setup};
use super::settings::{self, ANALYSIS, Config, WELCOME};
use super::sounds::Sound;
use super::thinker::Thinker;
use super::view::View;
use super::words;
use crate::base::{Result, Rules};
use crate::gfx::{Layout, Scene, Size};
use crate::host::midend::{self, Command, CommandTable, Game, Handled, PromptArea};
use crate::host::{Launch, Pace};
use crate::input::{Button, Input, Key};
use crate::scores::{Score, Spec};
use crate::settings::{Catalog, Scale, Settings, standard};
use crate::ui::{self, Theme};

const FRAME: Duration = Duration::from_millis(16);
const PROGRESS_STEP: Duration = Duration::from_millis(100);
/// A replay leaves time for each stone to fall, and lingers on the end of a game.
const WATCH_TIME_OF_MOVE: Duration = Duration::from_millis(800);
const WATCH_TIME_OF_ENDING: Duration = Duration::from_millis(2000);

type Midend = midend::Midend<App>;

pub struct App {
    /// Its setup is the one last chosen. The rules have the one in force.
    config: Config,
    art: Art,
    controls: Controls,
    thinker: Thinker,
    findings: Findings,
    /// What the player was last told in this game, which the computer does not repeat.
    announced: Option<Forecast>,
    /// Waits for a stone to land, or a dialog to close.
    announcement: Option<Forecast>,
    fall: Option<Fall>,
    marker: usize,
    is_analysing: bool,
    /// The computer makes no move before this.
    rest_until: Instant,
    /// The time that the picture shows.
    now: Instant,
}

impl App {
    /// Drops all that was about the position before.
    fn forget_position(&mut self, midend: &Midend) {
        (self.findings, self.announcement, self.fall) = (Findings::default(), None, None);
        self.rest_until = midend.now() + REST;
        self.controls.fit(midend.rules().board().geometry());
        self.aim(self.marker);
    }
}

/// The most that the stage may take up before it is zoomed. Under `-scale` the cells shrink to fit
/// the screen, beside a title bar, a panel and the controls.
fn room(screen: Size, scale: Scale) -> Size {
    const USUAL: Size = Size::new(1200, 720);
    const CONTROLS: i32 = 80;
    match scale {
        Scale::Auto => USUAL,
        Scale::Fixed(zoom) => {
            let Size { width, height } = zoom.units_in(screen);
            Size::new(width * 9 / 10, height * 9 / 10 - CONTROLS)
        }
    }
}

impl Game for App {
    type Rules = Match;
    type Command = Own;

    const COMMANDS: &'static CommandTable<Own> = &COMMANDS;
    const SCORES: Option<&'static Spec> = None;

    fn catalog(settings: &Settings) -> Catalog {
        words::load(settings)
    }

    fn keymap(settings: &Settings, catalog: &Catalog) -> Keymap {
        keys::keymap(settings, catalog)
    }

    fn new(launch: &Launch, catalog: &Catalog) -> Result<Self> {
        let Launch { settings, look, .. } = launch;
        let config = Config::new(settings, catalog)?;
        let (board, room) = (
            config.setup.board,
            room(launch.screen, settings.get(&standard::SCALE)),
        );
        Ok(Self {
            controls: Controls::new(&Theme::new(look), catalog, board, room),
            art: Art::new(look),
            thinker: Thinker::new(settings::engine_options(settings), launch.waker.clone()),
            findings: Findings::default(),
            announced: None,
            announcement: None,
            fall: None,
            marker: board.width() / 2,
            is_analysing: settings.get(&ANALYSIS),
            rest_until: launch.now,
            now: launch.now,
            config,
        })
    }

    fn setup(&self) -> Setup {
        self.config.setup.clone()
    }

    fn is_other_kind(&self, saved: &Match, settings: &Settings) -> bool {
        settings::asks_for_other_than(settings, saved.setup())
    }

    fn started(&mut self, midend: &mut Midend) {
        if midend.settings.get(&WELCOME) && !midend.is_unattended() && !midend.has_begun() {
            Self::open_welcome(midend);
        }
    }

    /// Only once a person has a stone on the board.
    fn is_worth_saving(game: &Match) -> bool {
        let mut places = 0..game.board().stones().len();
        places.any(|place| game.player(game.owner(place)).mode == Mode::Human)
    }

    fn watch_time(game: &Match, _: &Action) -> Duration {
        match game.is_over() {
            true => WATCH_TIME_OF_ENDING,
            false => WATCH_TIME_OF_MOVE,
        }
    }

    fn score(_: &Match) -> Option<Score> {
        None
    }

    fn layout(&self, _: &Midend) -> Layout {
        self.controls.window_layout()
    }

    fn draw(&self, scene: &mut Scene, midend: &Midend) {
        let hint = self
            .findings
            .hint
            .filter(|hint| hint.is_lit(self.now) && !midend.has_dialog());
        let analysis = self.findings.analysis.as_deref();
        let view = View {
            game: midend.rules(),
            layout: self.controls.layout,
            art: &self.art,
            theme: &midend.theme,
            column_caps: &keys::column_caps(midend.keymap()),
            catalog: &midend.catalog,
            height: self.fall.and_then(|fall| fall.height(self.now)),
            marker: is_persons_turn(midend).then_some(self.marker),
            hint: hint.map(|hint| hint.column),
            analysis: analysis.filter(|_| self.is_analysing && self.fall.is_none()),
        };
        view.draw(scene);
    }

    fn draw_controls(&self, scene: &mut Scene, midend: &Midend) {
        self.controls.draw(scene, &midend.theme);
    }

    /// The status line says it all.
    fn prompt_area(&self, _: &Midend) -> Option<PromptArea> {
        None
    }

    fn allows(&self, command: Command<Own>, midend: &Midend) -> bool {
        match command {
            Command::Own(_) if midend.is_offering() => false,
            Command::Own(Own::Back) => midend.rules().can_go_back(),
            Command::Own(Own::Help) => is_persons_turn(midend),
            _ => true,
        }
    }

    fn command(&mut self, command: Own, _: Option<&Key>, midend: &mut Midend) {
        match command {
            Own::Aim(step) => self.aim(self.marker.saturating_add_signed(step)),
            Own::DropAtMarker => self.drop_into(self.marker, midend),
            Own::DropInto(column) => self.drop_into(column, midend),
            Own::Back => self.go_back(midend),
            Own::Help => (self.findings.wants_help, self.findings.hint) = (true, None),
            Own::Swap => self.perform(Action::Swap, midend),
            Own::Preferences => self.open_preferences(midend),
            Own::Analysis => {
                self.is_analysing = !self.is_analysing;
                midend.preferences().set(&ANALYSIS, self.is_analysing);
            }
        }
    }

    fn standard_command(
        &mut self,
        command: Command<Own>,
        _: Option<&Key>,
        midend: &mut Midend,
    ) -> Handled {
        match command {
            Command::NewGame if !midend.is_offering() => midend.after_confirming(Self::next_game),
            Command::KeyHelp => Self::open_manual(midend),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn has_keyboard(&self) -> bool {
        self.controls.form.has_keyboard()
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        let layout = self.controls.layout;
        match (self.controls.form.input(input), &midend.in_field(input)) {
            (
                Some(ui::Event::Pressed(Id::Control(it)) | ui::Event::Changed(Id::Control(it))),
                _,
            ) => midend.run(it),
            (Some(_), _) => {}
            (None, Input::KeyDown(key)) if !key.repeat && !midend.is_running() => {
                match midend.command_of(key) {
                    Some(Command::Own(Own::DropAtMarker | Own::DropInto(_))) => {
                        self.drop_into(self.marker, midend)
                    }
                    _ => return Handled::No,
                }
            }
            (None, Input::ButtonDown(click)) if click.button == Button::Left => {
                layout
                    .column_at(click.at)
                    .inspect(|&it| self.drop_into(it, midend));
            }
            (None, Input::Resized(_)) => self.controls.place(midend.window()),
            (None, Input::Motion(at)) => self.marker = layout.column_at(*at).unwrap_or(self.marker),
            (None, _) => return Handled::No,
        }
        Handled::Yes
    }

    fn pace(&self, midend: &Midend) -> Pace {
        let hint = self.findings.hint.filter(|_| !midend.has_dialog());
        let times = [
            self.fall.map(|_| self.now + FRAME),
            self.thinker.progress().map(|_| self.now + PROGRESS_STEP),
            hint.and_then(|hint| hint.next_change(self.now)),
            self.has_move_waiting(midend).then_some(self.rest_until),
        ];
        times
            .into_iter()
            .flatten()
            .min()
            .map_or(Pace::Idle, Pace::At)
    }

    fn react(&mut self, _: &Action, events: &[Event], midend: &mut Midend) {
        for event in events {
            self.forget_position(midend);
            let rows = midend.rules().board().geometry().height();
            match event {
                Event::Dropped(cell) => self.fall = Some(Fall::new(cell.row, rows, midend.now())),
                Event::TakenBack => {
                    self.announced = None;
                    midend.play(Sound::Back.tune());
                }
                Event::Swapped | Event::Began => self.announced = None,
            }
        }
    }

    fn position_changed(&mut self, midend: &mut Midend) {
        self.forget_position(midend);
        self.announced = None;
    }

    /// A dialog has closed, or a pause has ended.
    fn running_changed(&mut self, midend: &mut Midend) {
        self.rest_until = midend.now() + REST;
        if let Some(hint) = &mut self.findings.hint {
            hint.started = midend.now();
        }
    }

    fn update(&mut self, midend: &mut Midend) {
        self.now = midend.now();
        self.advance(midend);
        for (command, _) in CONTROLS {
            let is_possible = midend.is_possible(self, command);
            self.controls
                .form
                .set_enabled(Id::Control(command), is_possible);
        }
        let analysis = Id::Control(Command::Own(Own::Analysis));
        self.controls.form.set_on(analysis, self.is_analysing);
        // A game does not look over until its last stone has landed.
        if self.fall.is_none() || !midend.rules().is_over() {
            let (status, progress) = self.status(midend);
            self.controls.show_status(&status, progress);
        }
    }

    fn follows_pointer(&self, midend: &Midend) -> bool {
        !midend.has_dialog() && midend.rules().has_person()
    }
}
