//! Minesweeper on the midend: input becomes actions, and events become sounds and hints.

mod controls;
mod cursor;
mod pointer;
mod status;
mod stopwatch;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use super::art::Art;
use super::commands::{COMMANDS, Own};
use super::rules::{Action, Cell, Ending, Event, Field, Hint, Minefield, Setup, Stage, Variant};
use super::settings::{self, Preset};
use super::view::{self, Overlay, View, Viewport};
use super::{dialogs, scores, sounds};
use crate::base::{Result, Rules};
use crate::gfx::{Layout, Point, Rect, Scene, Size};
use crate::host::midend::{
    self, After, Command, CommandTable, Game, Handled, Phase, PromptArea, Timing,
};
use crate::host::{Launch, Pace, Tick};
use crate::input::{Input, Key};
use crate::scores::{Category, Score, Spec};
use crate::settings::{Catalog, Settings};
use crate::ui::{self, Form, Theme};
use controls::Id;
use pointer::Gesture;
use stopwatch::Stopwatch;

const TENTH: Duration = Duration::from_millis(100);
/// A replay allows this for a move whose time the recording does not give.
const UNTIMED_MOVE: Duration = Duration::from_millis(120);
/// How far the cursor goes with Shift.
const STRIDE: isize = 5;

type Midend = midend::Midend<App>;

pub struct App {
    /// As the options or the player last chose.
    setup: Setup,
    view: View,
    controls: Form<Id>,
    stopwatch: Stopwatch,
    gesture: Option<Gesture>,
    /// What Hint last said, until the next move.
    answer: Option<Answer>,
    may_need_guess: bool,
    cursor: Cell,
    shows_cursor: bool,
    cheat_pressed: Option<Instant>,
}

enum Answer {
    Proved(Hint),
    NothingProved,
}

impl App {
    fn lay_out(&mut self, midend: &Midend) {
        let (window, height) = (midend.window(), self.controls.natural_size().height);
        self.controls
            .place(Rect { height, ..window }, window.size());
        let (room, offset) = (midend.placement().visible, self.view.viewport.offset());
        self.view.viewport = Viewport::new(midend.rules().setup().field, room.rect(), offset);
    }

    fn show_count(&mut self, field: Field) {
        self.controls
            .set_text(Id::Count, &field.mines().to_string());
    }

    /// Starts a game that differs from this one as `change` says, and remembers the choice.
    fn choose(midend: &mut Midend, change: impl FnOnce(&mut Setup)) {
        let mut setup = midend.rules().setup();
        change(&mut setup);
        midend.after_confirming(move |app, midend| {
            settings::remember(
                setup,
                std::mem::replace(&mut app.setup, setup),
                midend.preferences(),
            );
            midend.new_game(setup);
        });
    }

    /// Return in the mine-count box.
    fn apply_count(&mut self, midend: &mut Midend) {
        let field = midend.rules().setup().field;
        match field.with_count(&self.controls.text(Id::Count)) {
            Ok(same) if same == field => {}
            Ok(other) => Self::choose(midend, |setup| setup.field = other),
            Err(refusal) => {
                let text = dialogs::sentence(&refusal);
                midend.show(ui::message(&midend.theme, "Number of Mines", &text));
            }
        }
        self.show_count(field);
    }

    fn open_custom_field(midend: &mut Midend) {
        let form = dialogs::custom_field(&midend.theme, midend.rules().setup().field);
        midend.open_form(form, |form, event, _, midend| match event {
            ui::Event::Closed => After::Close,
            ui::Event::Pressed(_) => dialogs::chosen_field(form).map_or(After::Stay, |field| {
                Self::choose(midend, |setup| setup.field = field);
                After::Close
            }),
            ui::Event::Changed(_) | ui::Event::Handled => After::Stay,
        });
    }

    fn make_move(&mut self, action: Action, midend: &mut Midend) {
        self.record_time(midend);
        let had_mines = midend.rules().has_mines();
        self.perform(action, midend);
        if !had_mines && midend.rules().has_mines() {
            // Laying a dense field can take a second, which is not the player's.
            self.stopwatch.hold(midend.now());
        }
    }

    fn count_seconds(&mut self, midend: &mut Midend) {
        let now = midend.now();
        while self.stopwatch.next_tick().is_some_and(|due| due <= now) {
            if self.stopwatch.tick(now) {
                midend.act(&Action::Tick);
            }
        }
    }

    /// Tells the rules the time to a tenth, so that the recording holds what the table shows.
    fn record_time(&mut self, midend: &mut Midend) {
        self.count_seconds(midend);
        let tenths = (self.stopwatch.part(midend.now()).as_millis() / TENTH.as_millis()) as u8;
        let game = midend.rules();
        if game.stage() == Stage::Playing && game.tenths().is_some_and(|it| it < tenths) {
            midend.act(&Action::Tenths(tenths));
        }
    }
}

impl Game for App {
    type Rules = Minefield;
    type Command = Own;

    const COMMANDS: &'static CommandTable<Own> = &COMMANDS;
    const SCORES: Option<&'static Spec> = Some(&scores::SPEC);
    const TIMING: Timing = Timing::Stopwatch;

    fn new(Launch { settings, look, .. }: &Launch, _: &Catalog) -> Result<Self> {
        let (setup, theme) = (settings::setup(settings)?, Theme::new(look));
        Ok(Self {
            setup,
            controls: controls::main_window(&theme),
            view: View {
                art: Art::new(look, &theme),
                viewport: Viewport::new(setup.field, Rect::default(), Point::ORIGIN),
                theme,
            },
            stopwatch: Stopwatch::Stopped(Duration::ZERO),
            gesture: None,
            answer: None,
            may_need_guess: false,
            cursor: setup.field.centre(),
            shows_cursor: false,
            cheat_pressed: None,
        })
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn is_other_kind(&self, saved: &Minefield, settings: &Settings) -> bool {
        settings::asks_for_other_than(settings, saved.setup())
    }

    fn watch_time(game: &Minefield, action: &Action) -> Duration {
        let until = |tenths: u8| TENTH * tenths.saturating_sub(game.tenths().unwrap_or(0)).into();
        match *action {
            Action::Tick => until(10),
            Action::Tenths(tenths) => until(tenths.min(9)),
            _ if game.stage() == Stage::Playing && game.tenths().is_some() => Duration::ZERO,
            _ => UNTIMED_MOVE,
        }
    }

    fn is_visible(game: &Minefield, action: &Action) -> bool {
        game.is_move(action)
    }

    fn category(game: &Minefield) -> Category {
        scores::category(game.setup())
    }

    fn score(game: &Minefield) -> Option<Score> {
        let is_won = game.stage() == Stage::Over(Ending::Won);
        (is_won && !game.is_assisted()).then(|| scores::score(game))
    }

    fn layout(&self, midend: &Midend) -> Layout {
        let controls = self.controls.natural_size();
        Layout {
            top: controls.height,
            min_size: Size::new(controls.width, 2 * controls.height),
            ..view::layout(midend.rules().setup().field)
        }
    }

    fn draw(&self, scene: &mut Scene, midend: &Midend) {
        let game = midend.rules();
        if midend.is_suspended() {
            self.view.draw_pause(scene);
        } else {
            let overlay = Overlay {
                pressed: self.pressed_cells(game),
                hint: match &self.answer {
                    Some(Answer::Proved(hint)) => Some(hint),
                    _ => None,
                },
                cursor: (self.shows_cursor && !self.has_keyboard() && !game.is_over())
                    .then_some(self.cursor),
            };
            self.view.draw_field(scene, game, &overlay);
        }
    }

    fn draw_controls(&self, scene: &mut Scene, midend: &Midend) {
        let menus = self.controls.area(Id::MenuRow);
        midend.theme.rule(
            scene,
            Rect {
                y: menus.bottom() - 2,
                ..menus
            },
        );
        self.controls.draw(scene);
    }

    fn prompt_area(&self, midend: &Midend) -> Option<PromptArea> {
        let (row, menus) = (self.controls.area(Id::MenuRow), midend.menu_bar_size());
        let placement = midend.placement();
        Some(PromptArea::Controls(match midend.phase() {
            Phase::Over | Phase::Watching => {
                Rect::new(menus.width, 0, row.width - menus.width, menus.height).inset(1)
            }
            _ => placement.over_field(placement.visible.rect()),
        }))
    }

    fn result(&self, midend: &Midend) -> Option<String> {
        let game = midend.rules();
        let time = scores::SPEC.columns[0].text(game.time());
        (game.stage() == Stage::Over(Ending::Won)).then(|| format!("Time {time}."))
    }

    fn is_ticked(&self, command: Own, midend: &Midend) -> bool {
        let Setup { field, variant } = midend.rules().setup();
        match command {
            Own::Preset(preset) => preset.field() == field,
            Own::CustomField => Preset::ALL.iter().all(|preset| preset.field() != field),
            Own::Modern => variant == Variant::Modern,
            _ => false,
        }
    }

    fn command(&mut self, command: Own, key: Option<&Key>, midend: &mut Midend) {
        let is_shifted = key.is_some_and(|key| key.modifiers.shift);
        let (stride, viewport) = (if is_shifted { STRIDE } else { 1 }, self.view.viewport);
        match command {
            Own::Step(across, down) => self.move_cursor(across * stride, down * stride),
            Own::Page(down) => self.move_cursor(0, down * viewport.rows_shown() as isize),
            Own::Edge(across) => self.move_cursor(across * viewport.field().columns() as isize, 0),
            Own::Expose => self.act_at_cursor(Action::Expose, midend),
            Own::Mark => self.act_at_cursor(Action::Mark, midend),
            Own::Question => self.act_at_cursor(Action::Question, midend),
            Own::HideCursor => (self.shows_cursor, self.answer) = (false, None),
            Own::Hint => self.make_move(Action::Hint, midend),
            Own::Cheat => self.press_cheat(midend),
            Own::Preset(preset) => Self::choose(midend, |setup| setup.field = preset.field()),
            Own::CustomField => Self::open_custom_field(midend),
            Own::Modern => Self::choose(midend, |setup| {
                setup.variant = match setup.variant {
                    Variant::Original => Variant::Modern,
                    Variant::Modern => Variant::Original,
                }
            }),
            Own::About => midend.show(dialogs::about(&midend.theme)),
        }
    }

    /// Restart keeps the field of the game that it ends, even of one that was resumed.
    fn standard_command(
        &mut self,
        command: Command<Own>,
        _: Option<&Key>,
        midend: &mut Midend,
    ) -> Handled {
        if command != Command::NewGame || midend.is_offering() {
            return Handled::No;
        }
        midend.after_confirming(|_, midend| midend.new_game(midend.rules().setup()));
        Handled::Yes
    }

    fn has_keyboard(&self) -> bool {
        self.controls.has_keyboard()
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        match (self.controls.input(input), &midend.in_field(input)) {
            (Some(ui::Event::Pressed(Id::Do(command))), _) => midend.run(command),
            (Some(ui::Event::Pressed(Id::Count)), _) => self.apply_count(midend),
            (Some(_), _) => self.gesture = None,
            (None, Input::Resized(_)) => self.lay_out(midend),
            (None, Input::KeyDown(key))
                if midend.phase() == Phase::Paused
                    && midend.command_of(key) == Some(Command::Own(Own::Expose))
                    && !key.repeat =>
            {
                midend.go_on();
            }
            (None, Input::ButtonDown(click)) => self.button_down(click, midend),
            (None, Input::ButtonUp(click)) => self.button_up(click, midend),
            (None, Input::Motion(at)) => self.motion(*at),
            (None, Input::Scroll(scroll, _)) => self.wheel(*scroll),
            (None, _) => return Handled::No,
        }
        Handled::Yes
    }

    fn pace(&self, _: &Midend) -> Pace {
        self.stopwatch.next_tick().map_or(Pace::Idle, Pace::At)
    }

    fn tick(&mut self, _: Tick, midend: &mut Midend) {
        self.count_seconds(midend);
    }

    fn react(&mut self, action: &Action, events: &[Event], midend: &mut Midend) {
        if midend.rules().is_move(action) {
            self.answer = None;
        }
        if let Action::Expose(cell)
        | Action::FastExpose(cell)
        | Action::Mark(cell)
        | Action::Question(cell) = *action
            && midend.phase() == Phase::Watching
            && self.view.viewport.field().index(cell).is_some()
        {
            self.put_cursor(cell);
            self.shows_cursor = true;
        }
        for event in events {
            match *event {
                Event::Refused => midend.bell(),
                Event::MayNeedGuess => self.may_need_guess = true,
                Event::Hinted => {
                    let hint = midend.rules().hint();
                    hint.iter().for_each(|hint| self.put_cursor(hint.cell));
                    self.answer = Some(hint.map_or(Answer::NothingProved, Answer::Proved));
                }
                Event::Ended(ending) => midend.play(sounds::ending(ending)),
            }
        }
    }

    fn position_changed(&mut self, midend: &mut Midend) {
        let (game, field) = (midend.rules(), midend.rules().setup().field);
        if field.index(self.cursor).is_none() {
            self.cursor = field.centre();
        }
        self.stopwatch = Stopwatch::Stopped(TENTH * game.tenths().unwrap_or(0).into());
        (self.gesture, self.answer, self.may_need_guess) = (None, None, false);
        self.show_count(field);
        self.lay_out(midend);
    }

    fn running_changed(&mut self, midend: &mut Midend) {
        self.gesture = None;
        if midend.is_suspended() {
            self.record_time(midend);
        }
    }

    fn update(&mut self, midend: &mut Midend) {
        let runs = midend.is_running() && midend.rules().stage() == Stage::Playing;
        self.stopwatch.run(runs, midend.now());
        self.update_controls(midend);
    }
}
