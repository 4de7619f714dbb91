//! Minesweeper on the midend: input becomes actions, and events become sounds and hints.

mod choices;
mod controls;
mod cursor;
mod moves;
mod pointer;
mod status;
mod stopwatch;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use super::art::{Art, NumberColours};
use super::commands::{COMMANDS, Own};
use super::game_id::{self, GameId};
use super::guess::{self, Guess};
use super::presets::Preset;
use super::rules::{Action, Cell, Ending, Event, Field, Hint, Minefield, Setup, Stage, Verdict};
use super::settings;
use super::view::{self, Overlay, View, Viewport};
use super::{dialogs, scores, sounds, statistics, words};
use crate::base::{Message, Result, Rules};
use crate::gfx::{Layout, Point, Rect, Scene};
use crate::host::midend::{
    self, Command, CommandTable, Game, Handled, Keymap, Phase, PromptArea, Timing,
};
use crate::host::{Launch, Pace, Tick, Waker};
use crate::input::{Input, Key};
use crate::scores::{Category, Score, Spec};
use crate::settings::Settings;
use crate::ui::{self, Theme};
use controls::{Controls, Id};
use moves::Laying;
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
    controls: Controls,
    stopwatch: Stopwatch,
    gesture: Option<Gesture>,
    /// What the player last asked for, until the next move.
    answer: Option<Answer>,
    laying: Option<Laying>,
    waker: Waker,
    cursor: Cell,
    shows_cursor: bool,
    cheat_pressed: Option<Instant>,
}

enum Answer {
    Proved(Hint),
    Guess(Guess),
    TooTangled,
    Copied(GameId),
}

/// Whether the game on show is a live one that enters no table.
fn is_practice(midend: &Midend) -> bool {
    midend.phase() != Phase::Watching && (midend.rules().is_practice() || midend.is_practice())
}

/// Whether the statistics take note of a live game that ends here.
fn is_counted(game: &Minefield) -> bool {
    game.stage() != Stage::Ready && !game.is_practice()
}

fn advice_after_loss(keymap: &Keymap<Own>) -> Option<String> {
    let [undo, new] = [Command::Undo, Command::NewGame].map(|it| keymap.cap(it));
    let advice = words::AFTER_LOSS.with("undo", &undo).with("new", &new);
    (!undo.is_empty() && !new.is_empty()).then(|| advice.text())
}

impl App {
    fn lay_out(&mut self, midend: &Midend) {
        let window = midend.window();
        self.controls.form.place(window, window.size());
        let (field, room) = (midend.rules().setup().field, midend.placement().visible);
        let focus = midend.has_begun().then_some(self.cursor);
        self.view.viewport = self.view.viewport.changed(field, room.rect(), focus);
    }

    fn show_count(&mut self, field: Field) {
        let count = field.mines().to_string();
        self.controls.form.set_text(Id::Count, &count);
    }

    /// Asking again after being shown a mine gives the chances, so that nobody has to use marks.
    fn answer_hint(&mut self, game: &Minefield, last: Option<&Answer>) {
        let showed_mine = matches!(last, Some(Answer::Proved(it)) if it.verdict == Verdict::Mine);
        let hint = (!showed_mine || game.is_cleared()).then(|| game.hint());
        let proved = hint.flatten().map(|it| (it.cell, Answer::Proved(it)));
        let found = proved.or_else(|| guess::find(game).map(|it| (it.cell, Answer::Guess(it))));
        found.iter().for_each(|(cell, _)| self.put_cursor(*cell));
        self.answer = Some(found.map_or(Answer::TooTangled, |(_, answer)| answer));
    }
}

impl Game for App {
    type Rules = Minefield;
    type Command = Own;

    const COMMANDS: &'static CommandTable<Own> = &COMMANDS;
    const SCORES: Option<&'static Spec> = Some(&scores::SPEC);
    const TIMING: Timing = Timing::Stopwatch;
    const SEED_BITS: u32 = game_id::SEED_BITS;
    const SHOWS_PRACTICE: bool = true;

    fn new(launch: &Launch) -> Result<Self> {
        let Launch { settings, look, .. } = launch;
        let (setup, theme) = (settings::setup(settings)?, Theme::new(look));
        let advice = advice_after_loss(&Self::keymap(settings));
        Ok(Self {
            setup,
            controls: Controls::new(&theme, &advice.unwrap_or_default()),
            view: View {
                art: Art::new(look, &theme, NumberColours::new(settings, setup.variant)),
                viewport: Viewport::new(setup.field, Rect::default(), Point::ORIGIN),
                theme,
            },
            stopwatch: Stopwatch::Stopped(Duration::ZERO),
            gesture: None,
            answer: None,
            laying: None,
            waker: launch.waker.clone(),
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

    /// A repeated field with no move after its automatic first click is not worth saving.
    fn is_worth_saving(game: &Minefield) -> bool {
        game.setup().repeat.is_none() || game.stage() != Stage::Ready
    }

    fn discard_warning(game: &Minefield) -> Option<Message> {
        is_counted(game).then_some(words::DISCARD_LOST)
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
        game.is_move(action) || *action == Action::Open
    }

    fn category(game: &Minefield) -> Category {
        scores::category(game.setup())
    }

    fn score(game: &Minefield) -> Option<Score> {
        let is_won = game.stage() == Stage::Over(Ending::Won);
        (is_won && !game.is_practice()).then(|| scores::score(game))
    }

    fn layout(&self, midend: &Midend) -> Layout {
        let [top, bottom] = self.controls.heights;
        Layout {
            top,
            bottom,
            min_size: self.controls.min_size(midend.menu_bar_size()),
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
                guess: match &self.answer {
                    Some(Answer::Guess(guess)) => Some(guess),
                    _ => None,
                },
                cursor: (self.shows_cursor && !self.has_keyboard() && !game.is_over())
                    .then_some(self.cursor),
            };
            self.view.draw_field(scene, game, &overlay);
        }
    }

    fn draw_controls(&self, scene: &mut Scene, midend: &Midend) {
        let status = self.status(midend);
        (self.controls).draw(scene, &midend.theme, &status);
    }

    fn prompt_area(&self, midend: &Midend) -> Option<PromptArea> {
        let rules = dialogs::rules_name(midend.rules().setup().variant);
        let (rules, placement) = (rules.text(), midend.placement());
        Some(PromptArea::Controls(match midend.phase() {
            Phase::Over => {
                (self.controls).prompt_area(&midend.theme, midend.menu_bar_size(), rules)
            }
            _ => placement.over_field(placement.visible.rect()),
        }))
    }

    /// The status line has the result. This says why a win has no place.
    fn result(&self, midend: &Midend) -> Option<String> {
        let is_won = midend.rules().stage() == Stage::Over(Ending::Won);
        (is_won && is_practice(midend)).then(|| words::PRACTICE_WIN.text().to_owned())
    }

    fn advice(&self, midend: &Midend) -> Option<String> {
        let is_lost = matches!(midend.rules().stage(), Stage::Over(it) if it != Ending::Won);
        is_lost.then(|| advice_after_loss(midend.keymap()))?
    }

    fn allows(&self, command: Command<Own>, midend: &Midend) -> bool {
        !matches!(command, Command::Own(Own::Again | Own::CopyId)) || midend.rules().has_mines()
    }

    fn is_ticked(&self, command: Own, midend: &Midend) -> bool {
        let Setup { field, variant, .. } = midend.rules().setup();
        match command {
            Own::Preset(preset) => preset.field() == field,
            Own::CustomField => Preset::ALL.iter().all(|preset| preset.field() != field),
            Own::Rules(rules) => rules == variant,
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
            Own::Rules(variant) => Self::choose(midend, |setup| setup.variant = variant),
            Own::Again => {
                (midend.rules().again().into_iter()).for_each(|it| Self::start(it, midend))
            }
            Own::CopyId => self.copy_id(midend),
            Own::GameId => Self::open_game_id(midend),
            Own::Statistics => Self::open_statistics(midend),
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
        Self::start(midend.rules().setup().with_new_mines(), midend);
        Handled::Yes
    }

    fn has_keyboard(&self) -> bool {
        self.controls.form.has_keyboard()
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        match (self.controls.form.input(input), &midend.in_field(input)) {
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
            (None, Input::Motion(at)) => self.motion(*at, midend),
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
        let is_time = matches!(action, Action::Tick | Action::Tenths(_));
        let last_answer = self.answer.take_if(|_| !is_time);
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
        if let (Action::Open, Some(start)) = (action, midend.rules().start()) {
            self.put_cursor(start);
        }
        for event in events {
            match *event {
                Event::Refused => midend.bell(),
                Event::NoEffect | Event::MayNeedGuess => {}
                Event::Hinted => self.answer_hint(midend.rules(), last_answer.as_ref()),
                Event::Ended(ending) => midend.play(sounds::ending(ending)),
            }
        }
    }

    fn game_ended(&mut self, game: &Minefield, midend: &mut Midend) {
        if let Some(file) = statistics::file(&midend.settings).filter(|_| is_counted(game)) {
            let (setup, is_won) = (game.setup(), game.stage() == Stage::Over(Ending::Won));
            midend.write_later(move || statistics::count_game(&file, setup, is_won));
        }
    }

    fn position_changed(&mut self, midend: &mut Midend) {
        let (game, Setup { field, variant, .. }) = (midend.rules(), midend.rules().setup());
        // `-game` names the first game only.
        self.setup = self.setup.with_new_mines();
        (self.view.art).set_numbers(NumberColours::new(&midend.settings, variant));
        if field.index(self.cursor).is_none() {
            self.cursor = field.centre();
        }
        self.stopwatch = Stopwatch::Stopped(TENTH * game.tenths().unwrap_or(0).into());
        (self.gesture, self.answer, self.laying) = (None, None, None);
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
        self.make_due_move(midend);
        // The generator's time is not the player's.
        let is_playing = midend.rules().stage() == Stage::Playing && self.laying.is_none();
        let runs = midend.is_running() && is_playing;
        self.stopwatch.run(runs, midend.now());
        self.update_controls(midend);
    }
}
