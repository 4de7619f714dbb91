//! The running game: input becomes actions, and events become sound and best times.

mod keys;
mod pointer;
mod status;
mod stopwatch;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use super::art::Art;
use super::dialogs::{self, Command, Id};
use super::rules::{Action, Cell, Ending, Event, Field, Hint, Minefield, Setup, Stage, Variant};
use super::settings::Options;
use super::view::{self, LEAST_FIELD, Overlay, View, Viewport};
use super::{scores, sounds};
use crate::base::Result;
use crate::gfx::{Look, Point, Rect, Scene, Size};
use crate::host::{Dialog, Game, Host, KeyHelp, Launch, Pace, Session, Tick};
use crate::input::{Bindings, Input};
use crate::scores::{Placing, Store};
use crate::ui::{self, Form, Theme};
use pointer::Gesture;
use stopwatch::Stopwatch;

/// A recording says only in which second a move was made. This is the pace within a second.
const REPLAY_STEP: Duration = Duration::from_millis(120);

type OpenStore = Box<dyn FnOnce() -> Store>;

pub fn start(launch: Launch) -> Result<Box<dyn Game>> {
    let options = Options::new(&launch.settings)?;
    let session = Session::start(&launch.session, options.setup)?;
    let (place, waker) = (crate::scores::Options::new(&launch.settings), launch.waker);
    let open_store = move || Store::open(&scores::SPEC, &place, move || waker.wake());
    Ok(Box::new(App::new(
        session,
        &launch.look,
        options.sound,
        Box::new(open_store),
    )))
}

struct App {
    session: Session<Minefield>,
    /// Opened once a game is under way, which keeps it out of start-up.
    store: LazyCell<Store, OpenStore>,
    view: View,
    controls: Form<Id>,
    dialog: Option<Form<Id>>,
    bindings: Bindings<keys::Function>,
    window: Size,
    has_sound: bool,
    stopwatch: Stopwatch,
    is_paused: bool,
    gesture: Option<Gesture>,
    cursor: Cell,
    shows_cursor: bool,
    /// What Hint last said, until the next move.
    answer: Option<Option<Hint>>,
    may_need_guess: bool,
    /// This game has been entered in the tables.
    has_scored: bool,
    cheat_pressed: Option<Instant>,
    last_replayed: Instant,
}

impl App {
    fn new(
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
            controls: dialogs::main_window(&theme),
            view: View {
                art: Art::new(look, &theme),
                theme,
                viewport,
            },
            dialog: None,
            bindings: keys::bindings(),
            window: Size::default(),
            has_sound,
            stopwatch: Stopwatch::ZERO,
            is_paused: false,
            gesture: None,
            cursor: field.centre(),
            shows_cursor: false,
            answer: None,
            may_need_guess: false,
            has_scored: false,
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

    /// A dialog stops the clock as a pause does.
    fn is_halted(&self) -> bool {
        self.is_paused || (self.dialog.is_some() && self.session.rules().stage() == Stage::Playing)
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
        (self.stopwatch, self.is_paused, self.may_need_guess) = (Stopwatch::ZERO, false, false);
        (self.gesture, self.answer, self.has_scored) = (None, None, false);
        self.show_count();
        self.lay_out(self.window);
    }

    fn change_field(&mut self, field: Field) {
        self.restart(Setup {
            field,
            ..*self.session.setup()
        });
    }

    fn act(&mut self, action: Action, host: &mut Host) {
        if !self.session.is_replay() {
            let events = self.session.act(action);
            self.react(action, events, host);
        }
    }

    fn react(&mut self, action: Action, events: Vec<Event>, host: &mut Host) {
        if action != Action::Tick {
            self.answer = None;
        }
        for event in events {
            match event {
                Event::Refused => host.bell(),
                Event::MayNeedGuess => self.may_need_guess = true,
                Event::Hinted => {
                    let hint = self.session.rules().hint();
                    hint.iter().for_each(|hint| self.put_cursor(hint.cell));
                    self.answer = Some(hint);
                }
                Event::Ended(ending) => self.end(ending, host),
            }
        }
    }

    fn end(&mut self, ending: Ending, host: &mut Host) {
        if self.has_sound {
            host.play(sounds::ending(ending));
        }
        let game = self.session.rules();
        if ending == Ending::Won && self.session.may_score() && !game.is_assisted() {
            let time = Duration::from_secs(game.seconds().into()) + self.stopwatch.part(host.now);
            self.has_scored = true;
            if self
                .store
                .submit(scores::score(game.setup(), time))
                .personal
                == Some(0)
            {
                self.command(Command::BestTimes, host);
            }
        }
    }

    fn command(&mut self, command: Command, host: &mut Host) {
        let (setup, theme) = (*self.session.setup(), &self.view.theme);
        match command {
            Command::Quit => host.quit(),
            Command::Restart => self.restart(setup),
            Command::Pause => self.is_paused = !self.is_paused && !self.is_over(),
            Command::Hint if self.is_paused => {}
            Command::Hint => self.act(Action::Hint, host),
            Command::BestTimes => {
                self.store.reload();
                self.dialog = Some(dialogs::best_times(theme, self.store.board(), setup));
                self.show_times();
            }
            Command::Preset(preset) => self.change_field(preset.field()),
            Command::CustomField => self.dialog = Some(dialogs::custom_field(theme, setup.field)),
            Command::Modern => {
                let variant = if self.is_modern() {
                    Variant::Original
                } else {
                    Variant::Modern
                };
                self.restart(Setup { variant, ..setup });
            }
            Command::Sound => self.has_sound = !self.has_sound,
            Command::Keys => host.show_key_help(),
            Command::About => self.dialog = Some(dialogs::about(theme)),
        }
    }

    fn show_times(&mut self) {
        if let Some(dialog) = &mut self.dialog {
            let board = self.store.board();
            let placing = if self.has_scored {
                board.placing()
            } else {
                Placing::default()
            };
            dialogs::show_times(dialog, board, *self.session.setup(), placing);
        }
    }

    /// Return in the mine-count box.
    fn apply_count(&mut self) {
        let field = self.session.setup().field;
        match field.with_count(&self.controls.text(Id::Count)) {
            Ok(same) if same == field => {}
            Ok(other) => self.change_field(other),
            Err(refusal) => {
                self.dialog = Some(ui::message(
                    &self.view.theme,
                    "Number of Mines",
                    &dialogs::sentence(&refusal),
                ));
            }
        }
        self.show_count();
    }

    fn dialog_input(&mut self, mut dialog: Form<Id>, input: &Input) {
        match dialog.input(input) {
            Some(ui::Event::Closed) => return,
            Some(ui::Event::Pressed(Id::Play)) => {
                if let Some(field) = dialogs::chosen_field(&mut dialog) {
                    return self.change_field(field);
                }
            }
            _ => {}
        }
        self.dialog = Some(dialog);
    }

    fn window_input(&mut self, input: &Input, host: &mut Host) {
        match (self.controls.input(input), input) {
            (Some(ui::Event::Pressed(Id::Do(command))), _) => self.command(command, host),
            (Some(ui::Event::Pressed(Id::Count)), _) => self.apply_count(),
            (Some(_), _) => self.gesture = None,
            (None, Input::KeyDown(key)) => self.key(key, host),
            (None, Input::ButtonDown(click)) => self.button_down(click, host),
            (None, Input::ButtonUp(click)) => self.button_up(click, host),
            (None, Input::Motion(at)) => self.motion(*at),
            (None, Input::Scroll(scroll, _)) => self.wheel(*scroll),
            (None, _) => {}
        }
    }

    fn replay_next(&mut self, host: &mut Host) {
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
                Action::Tick => self.stopwatch = Stopwatch::ZERO,
                Action::Cheat | Action::Hint => {}
            }
            self.last_replayed = host.now;
            self.react(action, events, host);
        }
    }

    /// Follows every input and tick.
    fn settle(&mut self, now: Instant) {
        if self.is_halted() {
            self.gesture = None;
        }
        self.stopwatch.run(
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
        let around = Size::new(2 * view::MARGIN, least.height - LEAST_FIELD.height);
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
            let advice = if self.is_paused {
                "Click or press P"
            } else {
                "The clock is stopped"
            };
            self.view.draw_pause(scene, advice);
        } else {
            let overlay = Overlay {
                pressed: self.pressed_cells(),
                hint: self.answer.as_ref().and_then(Option::as_ref),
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

    fn input(&mut self, input: &Input, host: &mut Host) {
        match input {
            Input::Resized(window) => self.lay_out(*window),
            Input::Hidden => self.is_paused |= self.session.rules().stage() == Stage::Playing,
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
            None => self.stopwatch.next_second(),
            Some(Action::Tick) => self.stopwatch.next_second().or(Some(self.last_replayed)),
            Some(_) => Some(self.last_replayed + REPLAY_STEP),
        };
        due.map_or(Pace::Idle, Pace::At)
    }

    fn tick(&mut self, _: Tick, host: &mut Host) {
        if self.session.is_replay() {
            self.replay_next(host);
        } else {
            self.stopwatch.count_second();
            self.act(Action::Tick, host);
        }
        if self.session.may_score() {
            // The tables must have been read by the time of a win, to tell whether it is a record.
            LazyCell::force(&self.store);
        }
        self.settle(host.now);
    }

    fn woken(&mut self, _: &mut Host) {
        if LazyCell::get_mut(&mut self.store).is_some_and(Store::poll) {
            self.show_times();
        }
    }

    fn key_help(&self) -> Vec<KeyHelp> {
        self.keys_and_buttons()
    }

    fn follows_pointer(&self) -> bool {
        self.controls.follows_pointer()
    }

    fn finish(&mut self) -> Result<()> {
        self.session.save()
    }
}
