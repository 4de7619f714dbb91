//! X-Wins on the midend: input becomes commands, and the clock and the search move the game on.

mod choices;
mod commands;
mod controls;
mod history;
mod motion;
mod pointer;
mod requester;
mod status;
#[cfg(test)]
mod tests;
mod turns;
mod two_displays;

use std::time::{Duration, Instant};

use controls::{Controls, Id};
use motion::Fall;
use pointer::Pointer;
use requester::Requester;
use turns::{Findings, Forecast, REST};
use two_displays::Remote;

use super::art::Art;
use super::keys::{self, COMMANDS, CONTROLS, Keymap, Own};
use super::remote::protocol::Request;
use super::remote::{Account, Role};
use super::review::Review;
use super::rules::{Action, Event, Match, Mode, Setup};
use super::searcher::Searcher;
use super::settings::{self, ANALYSIS, Config, Start, WELCOME};
use super::sounds::Sound;
use super::view::View;
use crate::base::{Result, Rules};
use crate::gfx::{Layout, Scene, Size};
use crate::host::midend::{self, Command, CommandTable, Game, Handled, Phase, PromptArea};
use crate::host::{Launch, Pace, Waker};
use crate::input::{Input, Key};
use crate::scores::{Score, Spec};
use crate::settings::{Scale, Settings, standard};
use crate::ui::{self, Theme};

const FRAME: Duration = Duration::from_millis(16);
const PROGRESS_STEP: Duration = Duration::from_millis(100);
/// A replay leaves time for each stone to fall, and lingers on the end of a game.
const WATCH_TIME_OF_MOVE: Duration = Duration::from_millis(800);
const WATCH_TIME_OF_PLACING: Duration = Duration::from_millis(80);
const WATCH_TIME_OF_ENDING: Duration = Duration::from_millis(2000);

type Midend = midend::Midend<App>;

pub struct App {
    /// Its setup is the one last chosen. The rules have the one in force.
    config: Config,
    start: Start,
    art: Art,
    controls: Controls,
    searcher: Searcher,
    waker: Waker,
    /// On show in the match's place, while the player looks at another position of its line.
    looked_at: Option<Match>,
    review: Option<Review>,
    /// The review is yet to show the mistake that decided the game.
    awaits_last_mistake: bool,
    /// The other display, in a match between two.
    remote: Option<Remote>,
    requester: Option<Requester>,
    pointer: Pointer,
    copied_until: Option<Instant>,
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
    /// Drops all that was about the position on show before.
    fn forget_findings(&mut self, midend: &Midend) {
        (self.findings, self.announcement, self.fall) = (Findings::default(), None, None);
        self.requester.take_if(|it| it.consent.is_none());
        (self.rest_until, self.copied_until) = (midend.now() + REST, None);
    }

    /// The match has changed, and is on show again.
    fn forget_position(&mut self, midend: &Midend) {
        (self.looked_at, self.review) = (None, None);
        self.forget_findings(midend);
        self.controls.fit(midend.rules().board().geometry());
        self.aim(self.marker);
    }
}

/// The most that the stage may take up before it is zoomed. Under `-scale` the cells shrink to fit
/// the screen, beside a title bar, a panel and the controls.
fn room(screen: Size, scale: Scale) -> Size {
    const USUAL: Size = Size::new(1300, 700);
    const CONTROLS: i32 = 124;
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

    fn keymap(settings: &Settings) -> Keymap {
        keys::keymap(settings)
    }

    fn new(launch: &Launch) -> Result<Self> {
        let Launch { settings, look, .. } = launch;
        let config = Config::new(settings)?;
        let (board, room) = (
            config.setup.board,
            room(launch.screen, settings.get(&standard::SCALE)),
        );
        Ok(Self {
            controls: Controls::new(&Theme::new(look), board, room),
            start: Start::new(settings, board)?,
            art: Art::new(look),
            searcher: Searcher::new(settings::engine_options(settings), launch.waker.clone()),
            waker: launch.waker.clone(),
            looked_at: None,
            review: None,
            awaits_last_mistake: false,
            remote: None,
            requester: None,
            pointer: Pointer::default(),
            copied_until: None,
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
        self.start.rules_out(saved.setup())
            || settings::asks_for_other_than(settings, saved.setup())
    }

    fn started(&mut self, midend: &mut Midend) {
        let saved = midend
            .rules()
            .remote()
            .filter(|_| midend.phase() != Phase::Watching);
        match (
            self.start.clone(),
            saved.and_then(|it| Account::named(&it.login)),
        ) {
            (Start::Position(columns), _) => self.set_up(&columns, midend),
            (Start::Remote(other, role), _) => {
                midend.go_on();
                self.meet(other, role, midend);
            }
            (Start::Usual, Some(other)) => self.meet(other, Role::Host, midend),
            (Start::Usual, None) => {
                if midend.settings.get(&WELCOME) && !midend.is_unattended() && !midend.has_begun() {
                    Self::open_welcome(midend);
                }
            }
        }
    }

    /// Only once a person has a stone on the board, or one that Forward would bring back.
    fn is_worth_saving(game: &Match) -> bool {
        let mut places = 0..game.line().len();
        places.any(|place| game.player(game.owner(place)).mode == Mode::Human)
    }

    fn watch_time(game: &Match, action: &Action) -> Duration {
        match action {
            _ if game.is_over() => WATCH_TIME_OF_ENDING,
            Action::Place(_) => WATCH_TIME_OF_PLACING,
            _ => WATCH_TIME_OF_MOVE,
        }
    }

    fn score(_: &Match) -> Option<Score> {
        None
    }

    fn layout(&self, _: &Midend) -> Layout {
        self.controls.window_layout()
    }

    fn draw(&self, scene: &mut Scene, midend: &Midend) {
        let hint = self.hint(midend).filter(|hint| hint.is_lit(self.now));
        let columns = self.controls.layout.geometry.width();
        let view = View {
            game: self.shown(midend),
            layout: self.controls.layout,
            art: &self.art,
            theme: &midend.theme,
            column_caps: &keys::column_caps(midend.keymap(), columns),
            height: self.fall.and_then(|fall| fall.height(self.now)),
            marker: self.is_persons_turn(midend).then_some(self.marker),
            hint: hint.map(|hint| hint.column),
            analysis: self.analysis(midend),
            review: self.review.as_ref(),
            mistake: self.mistake_shown(midend),
            note: self.note(midend).filter(|_| self.requester.is_none()),
        };
        view.draw(scene);
    }

    fn draw_controls(&self, scene: &mut Scene, midend: &Midend) {
        self.controls.draw(scene, &midend.theme);
        self.requester
            .iter()
            .for_each(|it| it.draw(scene, &midend.theme));
    }

    /// There is no prompt, since the status line and the banner give the result.
    fn prompt_area(&self, _: &Midend) -> Option<PromptArea> {
        None
    }

    fn allows(&self, command: Command<Own>, midend: &Midend) -> bool {
        let peer = self.peer().filter(|_| !midend.is_offering());
        match (command, peer) {
            (Command::Own(own), _) => self.is_allowed(own, midend),
            (Command::NewGame, Some(peer)) => peer.is_ready() && !midend.rules().line().is_empty(),
            // The match would miss the other player's moves behind a replay.
            (Command::Scores, Some(_)) => false,
            _ => true,
        }
    }

    fn command(&mut self, command: Own, _: Option<&Key>, midend: &mut Midend) {
        self.carry_out(command, midend);
    }

    fn standard_command(
        &mut self,
        command: Command<Own>,
        _: Option<&Key>,
        midend: &mut Midend,
    ) -> Handled {
        match command {
            Command::NewGame if self.remote.is_some() && !midend.is_offering() => {
                if self.allows(command, midend) {
                    self.request(Request::NewGame, midend);
                }
            }
            Command::NewGame if !midend.is_offering() => midend.after_confirming(Self::next_game),
            Command::KeyHelp => Self::open_manual(midend),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn has_keyboard(&self) -> bool {
        self.controls.form.has_keyboard() || self.requester.iter().any(Requester::has_keyboard)
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        if let Some(event) = self.requester.as_mut().and_then(|it| it.input(input)) {
            if let ui::Event::Pressed(reply) = event {
                self.reply(reply, midend);
            }
            return Handled::Yes;
        }
        match (self.controls.form.input(input), input) {
            (
                Some(ui::Event::Pressed(Id::Control(it)) | ui::Event::Changed(Id::Control(it))),
                _,
            ) => midend.run(it),
            (Some(_), _) => {}
            // The midend carries out moves only in a running game.
            (None, Input::KeyDown(key)) if !midend.is_running() => match midend.command_of(key) {
                Some(Command::Own(aim @ Own::Aim(_))) => self.carry_out(aim, midend),
                Some(Command::Own(drop @ (Own::DropAtMarker | Own::DropInto(_))))
                    if !key.repeat =>
                {
                    self.carry_out(drop, midend);
                }
                _ => return Handled::No,
            },
            (None, Input::Paste(text)) if midend.is_possible(self, Command::Own(Own::Paste)) => {
                self.paste(text, midend);
            }
            (None, Input::Resized(_)) => {
                self.controls.place(midend.window());
                self.requester =
                    (self.requester.take()).map(|it| it.moved(self.controls.layout, midend));
            }
            (None, _) => return self.pointer_input(&midend.in_field(input), midend),
        }
        Handled::Yes
    }

    fn pace(&self, midend: &Midend) -> Pace {
        let hint = self.hint(midend);
        let times = [
            self.fall.map(|_| self.now + FRAME),
            self.searcher.progress().map(|_| self.now + PROGRESS_STEP),
            hint.and_then(|hint| hint.next_change(self.now)),
            self.copied_until,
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
                Event::Placed | Event::Swapped | Event::Began => self.announced = None,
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
        self.restart_hint(midend);
    }

    fn update(&mut self, midend: &mut Midend) {
        self.now = midend.now();
        self.follow_remote(midend);
        self.advance(midend);
        for (command, _) in CONTROLS {
            let is_possible = midend.is_possible(self, command);
            self.controls
                .form
                .set_enabled(Id::Control(command), is_possible);
        }
        let is_analysing = self.is_analysing && self.may_be_helped(midend);
        self.controls
            .form
            .set_on(Own::Analysis.into(), is_analysing);
        (self.controls.form).set_on(Own::Review.into(), self.review.is_some());
        self.controls
            .show_position(&self.moves_shown(midend), &midend.theme);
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
