//! The running game: input becomes actions, and events become sound and best times.

mod chrome;
mod commands;
mod keys;
mod pointer;
mod status;
mod stopwatch;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use super::art::Art;
use super::rules::{Action, Cell, Ending, Event, Field, Hint, Minefield, Setup, Stage, Variant};
use super::settings::Config;
use super::view::{self, MIN_FIELD, Overlay, View, Viewport};
use super::{dialogs, scores, sounds};
use crate::base::Result;
use crate::gfx::{Look, Point, Rect, Scene, Size};
use crate::host::{Context, Dialog, Game, KeyHelp, Launch, Pace, Session, Tick};
use crate::input::{Bindings, Input, Key, syms};
use crate::scores::Store;
use crate::ui::{self, Form, Theme};
use chrome::{Command, Id};
use pointer::Gesture;
use stopwatch::Stopwatch;

/// A recording says only in which second a move was made. This is the pace within a second.
const REPLAY_STEP: Duration = Duration::from_millis(120);

type OpenStore = Box<dyn FnOnce() -> Store>;

pub struct App {
    session: Session<Minefield>,
    /// Opened at the first win or look at the tables, which keeps its thread and code out of play.
    store: LazyCell<Store, OpenStore>,
    view: View,
    controls: Form<Id>,
    dialog: Option<Form<dialogs::Id>>,
    bindings: Bindings<keys::Function>,
    window: Size,
    has_sound: bool,
    shows_key_help: bool,
    round: Round,
    cursor: Cell,
    shows_cursor: bool,
    cheat_pressed: Option<Instant>,
    last_replayed: Instant,
}

/// What a restart forgets, besides the state of the rules.
#[derive(Default)]
struct Round {
    stopwatch: Stopwatch,
    is_paused: bool,
    gesture: Option<Gesture>,
    /// What Hint last said, until the next move.
    answer: Option<Answer>,
    may_need_guess: bool,
    entry: Entry,
}

/// How far this game has got into the tables.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Entry {
    #[default]
    None,
    Submitted,
    Ranked,
}

enum Answer {
    Proved(Hint),
    NothingProved,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        let config = Config::new(&launch.settings)?;
        let (session, look) = (
            Session::start(&launch.session, config.setup)?,
            launch.look.clone(),
        );
        let open_store = Box::new(move || launch.open_store(&scores::SPEC));
        Ok(Self::with(session, &look, config.sound, open_store))
    }

    fn with(
        session: Session<Minefield>,
        look: &Look,
        has_sound: bool,
        open_store: OpenStore,
    ) -> Self {
        let (theme, field) = (Theme::new(look), session.setup().field);
        let viewport = Viewport::new(field, Rect::default(), Point::ORIGIN);
        let mut app = Self {
            session,
            store: LazyCell::new(open_store),
            controls: chrome::main_window(&theme),
            view: View {
                art: Art::new(look, &theme),
                theme,
                viewport,
            },
            dialog: None,
            bindings: keys::bindings(),
            window: Size::default(),
            has_sound,
            shows_key_help: false,
            round: Round::default(),
            cursor: field.centre(),
            shows_cursor: false,
            cheat_pressed: None,
            last_replayed: Instant::now(),
        };
        app.show_count();
        app.update_controls();
        app.lay_out(app.size());
        app
    }

    fn is_modern(&self) -> bool {
        self.session.setup().variant == Variant::Modern
    }

    fn is_over(&self) -> bool {
        matches!(self.session.rules().stage(), Stage::Over(_))
    }

    /// A dialog or the key help stops the clock as a pause does.
    fn is_halted(&self) -> bool {
        let is_covered = self.dialog.is_some() || self.shows_key_help;
        self.round.is_paused || (is_covered && self.session.rules().stage() == Stage::Playing)
    }

    fn lay_out(&mut self, window: Size) {
        self.window = window;
        self.controls.place(window.rect(), window);
        let (room, offset) = (self.controls.area(Id::Field), self.view.viewport.offset());
        self.view.viewport = Viewport::new(self.session.setup().field, room, offset);
    }

    fn show_count(&mut self) {
        self.controls
            .set_text(Id::Count, &self.session.setup().field.mines().to_string());
    }

    fn restart(&mut self, setup: Setup) {
        if setup.field.index(self.cursor).is_none() {
            self.cursor = setup.field.centre();
        }
        self.session.restart(setup);
        self.round = Round::default();
        self.show_count();
        self.lay_out(self.window);
    }

    fn change_field(&mut self, field: Field) {
        self.restart(Setup {
            field,
            ..*self.session.setup()
        });
    }

    fn act(&mut self, action: Action, host: &mut Context) {
        if self.session.is_replay() {
            return;
        }
        let had_mines = self.session.rules().has_mines();
        let events = self.session.act(action);
        if !had_mines && self.session.rules().has_mines() {
            // Laying a dense field can take a second, which is not the player's.
            self.round.stopwatch.hold(host.now);
        }
        self.react(action, events, host);
    }

    fn react(&mut self, action: Action, events: Vec<Event>, host: &mut Context) {
        if action != Action::Tick {
            self.round.answer = None;
        }
        for event in events {
            match event {
                Event::Refused => host.bell(),
                Event::MayNeedGuess => self.round.may_need_guess = true,
                Event::Hinted => {
                    let hint = self.session.rules().hint();
                    hint.iter().for_each(|hint| self.put_cursor(hint.cell));
                    self.round.answer = Some(hint.map_or(Answer::NothingProved, Answer::Proved));
                }
                Event::Ended(ending) => self.end(ending, host),
            }
        }
    }

    fn end(&mut self, ending: Ending, host: &mut Context) {
        if self.has_sound {
            host.play(sounds::ending(ending));
        }
        let game = self.session.rules();
        if ending == Ending::Won && self.session.may_score() && !game.is_assisted() {
            let time =
                Duration::from_secs(game.seconds().into()) + self.round.stopwatch.part(host.now);
            self.round.entry = Entry::Submitted;
            self.store.submit(scores::score(game.setup(), time));
        }
    }

    /// Only the files can tell whether a win is a record, so this waits for the store's answer.
    fn show_if_record(&mut self, host: &mut Context) {
        if self.round.entry == Entry::Submitted && self.store.is_idle() {
            self.round.entry = Entry::Ranked;
            if self.store.tables().placing().personal == Some(0) && self.dialog.is_none() {
                self.command(Command::BestTimes, host);
            }
        }
    }

    fn window_input(&mut self, input: &Input, host: &mut Context) {
        match (self.controls.input(input), input) {
            (Some(ui::Event::Pressed(Id::Do(command))), _) => self.command(command, host),
            (Some(ui::Event::Pressed(Id::Count)), _) => self.apply_count(),
            (Some(_), _) => self.round.gesture = None,
            (None, Input::KeyDown(key)) => self.key(key, host),
            (None, Input::ButtonDown(click)) => self.button_down(click, host),
            (None, Input::ButtonUp(click)) => self.button_up(click, host),
            (None, Input::Motion(at)) => self.motion(*at),
            (None, Input::Scroll(scroll, _)) => self.wheel(*scroll),
            (None, _) => {}
        }
    }

    fn replay_next(&mut self, host: &mut Context) {
        if let Some((action, events)) = self.session.step() {
            match action {
                Action::Expose(cell)
                | Action::FastExpose(cell)
                | Action::Mark(cell)
                | Action::Question(cell) => {
                    if self.session.setup().field.index(cell).is_some() {
                        self.put_cursor(cell);
                        self.shows_cursor = true;
                    }
                }
                Action::Tick => self.round.stopwatch = Stopwatch::ZERO,
                Action::Cheat | Action::Hint => {}
            }
            self.last_replayed = host.now;
            self.react(action, events, host);
        }
    }

    /// Follows every input and tick.
    fn settle(&mut self, now: Instant) {
        if self.is_halted() {
            self.round.gesture = None;
        }
        self.round.stopwatch.run(
            self.session.rules().stage() == Stage::Playing && !self.is_halted(),
            now,
        );
        self.update_controls();
    }
}

impl Game for App {
    fn size(&self) -> Size {
        let (least, field) = (
            self.least_size(),
            view::framed_size(self.session.setup().field),
        );
        let around = Size::new(2 * view::MARGIN, least.height - MIN_FIELD.height);
        least.max(Size::new(
            field.width + around.width,
            field.height + around.height,
        ))
    }

    fn least_size(&self) -> Size {
        self.controls.natural_size()
    }

    fn draw(&self, scene: &mut Scene) {
        scene.set_background(self.view.theme.face);
        if self.is_halted() {
            let advice = if self.round.is_paused {
                "Click or press P"
            } else {
                "The clock is stopped"
            };
            self.view.draw_pause(scene, advice);
        } else {
            let overlay = Overlay {
                pressed: self.pressed_cells(),
                hint: match &self.round.answer {
                    Some(Answer::Proved(hint)) => Some(hint),
                    _ => None,
                },
                cursor: (self.shows_cursor && !self.controls.has_keyboard() && !self.is_over())
                    .then_some(self.cursor),
            };
            self.view.draw_field(scene, self.session.rules(), &overlay);
        }
        self.controls.draw(scene);
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        self.dialog.as_ref().map(|form| form as &dyn Dialog)
    }

    fn input(&mut self, input: &Input, host: &mut Context) {
        match input {
            Input::Resized(window) => self.lay_out(*window),
            Input::Hidden => self.round.is_paused |= self.session.rules().stage() == Stage::Playing,
            // The host gives the focus back when its key help closes.
            Input::FocusGained => self.shows_key_help = false,
            _ => {}
        }
        match self.dialog.take() {
            Some(dialog) => self.dialog_input(dialog, input),
            None => self.window_input(input, host),
        }
        self.settle(host.now);
    }

    fn pace(&self) -> Pace {
        let due = match self.session.next_recorded() {
            None if self.session.is_replay() => None,
            Some(_) if self.is_halted() => None,
            None => self.round.stopwatch.next_tick(),
            Some(Action::Tick) => self
                .round
                .stopwatch
                .next_tick()
                .or(Some(self.last_replayed)),
            Some(_) => Some(self.last_replayed + REPLAY_STEP),
        };
        due.map_or(Pace::Idle, Pace::At)
    }

    fn tick(&mut self, _: Tick, host: &mut Context) {
        if self.session.is_replay() {
            self.replay_next(host);
        } else if self.round.stopwatch.tick(host.now) {
            self.act(Action::Tick, host);
        }

        self.settle(host.now);
    }

    fn woken(&mut self, host: &mut Context) {
        if LazyCell::get_mut(&mut self.store).is_some_and(Store::poll) {
            self.show_times();
        }
        self.show_if_record(host);
    }

    fn key_help(&self) -> Vec<KeyHelp> {
        self.keys_and_buttons()
    }

    /// F1 comes through [`Command::Keys`], so that the clock stops for it.
    fn claims(&self, key: &Key) -> bool {
        key.is(syms::F1) && self.dialog.is_none() && !self.controls.follows_pointer()
    }

    fn follows_pointer(&self) -> bool {
        self.controls.follows_pointer()
    }

    fn finish(&mut self) -> Result<()> {
        self.session.save()
    }
}
