//! WBTRIS on the midend: keys and buttons in, actions and pictures out.

mod clock;
mod options;
#[cfg(test)]
mod tests;
mod tile_editor;

use std::time::Duration;

use super::commands::{self, COMMANDS, Own};
use super::rules::{Action, Event, Kind, PerKind, Setup, Style, TICK, Tetris};
use super::settings::{self, Config, Options};
use super::view::{self, BUTTONS, FieldView, Height, Picture, Variant, View};
use super::{dialogs, scores, sounds, words};
use crate::base::{Result, report};
use crate::gfx::{Layout, Scene};
use crate::host::midend::{
    self, Command, CommandTable, Game, Handled, Keymap, OnReturn, Phase, PromptArea, Timing,
};
use crate::host::{Launch, Pace, Tick};
use crate::input::{Input, Key, syms};
use crate::scores::{Category, Score, Spec};
use crate::settings::{Offset, Settings};
use clock::Clock;
use options::OptionsDialog;

type Midend = midend::Midend<App>;

pub struct App {
    config: Config,
    clock: Clock,
    /// The code of the key that began the latest pull-down.
    pull_down_key: Option<u8>,
    view: View,
    /// The best result in the table of the game on show, or of this run's games for that table.
    best: Option<u64>,
    /// The table and the best result of this run's latest games, which need not have entered it.
    best_of_run: (Category, Option<u64>),
    /// The pieces of this run's earlier games.
    picked_before: PerKind<u32>,
    /// The prompt says so, since a notice would hide the piece in play.
    has_unused_tiles: bool,
}

impl App {
    /// Starts a game under the options in force.
    fn restart(&mut self, midend: &mut Midend) {
        self.start(self.setup(), midend);
    }

    fn start(&mut self, setup: Setup, midend: &mut Midend) {
        let game = midend.rules();
        // Nobody has seen the pieces of a game that never began.
        if midend.has_begun() {
            self.picked_before = self.picked(game);
        }
        self.best_of_run = (Self::category(game), self.shown_best(game));
        let turns = game.turns();
        midend.new_game(Setup { turns, ..setup });
    }

    fn picked(&self, game: &Tetris) -> PerKind<u32> {
        PerKind(Kind::ALL.map(|kind| self.picked_before[kind] + game.picked()[kind]))
    }

    /// The same rules again. Only a marathon is long enough to be worth a question.
    fn start_again(&mut self, midend: &mut Midend) {
        let setup = *midend.rules().setup();
        match setup.style {
            Style::Marathon => midend.after_confirming(move |app, it| app.start(setup, it)),
            _ => self.start(setup, midend),
        }
    }

    fn shown_best(&self, game: &Tetris) -> Option<u64> {
        scores::best(game.style(), [self.best, scores::result(game)])
    }

    /// Under NOLOCKNAME, Options opens before each game.
    fn ask_for_name(&self, midend: &mut Midend) {
        if !self.config.options.lock_name {
            self.open_options(midend);
        }
    }

    fn open_options(&self, midend: &mut Midend) {
        let (options, height) = (self.config.options.clone(), self.view.variant.height);
        let dialog = OptionsDialog::new(options, height, midend);
        midend.open(dialog);
    }

    /// A game in progress goes on unless a rule has changed.
    fn adopt(&mut self, options: Options, midend: &mut Midend) {
        let before = self.setup();
        self.remember(options, midend);
        self.follow_rules(midend);
        if self.setup() != before || midend.phase() == Phase::Over {
            midend.after_confirming(Self::restart);
        }
    }

    fn remember(&mut self, options: Options, midend: &mut Midend) {
        options.remember(&self.config.options, midend.preferences());
        midend.set_player_name(&options.name);
        self.config.options = options;
    }

    fn open_statistic(&self, midend: &mut Midend) {
        let game = midend.rules();
        let (skin, block) = (self.view.skin(), self.view.miniature_block());
        let picture = |kind| dialogs::miniature(skin, block, kind, game.unturned(kind));
        midend.show(dialogs::statistic(
            &midend.theme,
            self.picked(game),
            picture,
        ));
    }

    /// The look and the keys follow the game on show, which may be a saved one or a replay.
    fn follow_rules(&mut self, midend: &mut Midend) {
        let style = midend.rules().style();
        midend.set_keymap(commands::for_style(midend.keymap(), style));
        self.clock.repeat = self.config.options.repeat(style);
        let variant = Variant {
            faces: self.config.options.blocks.faces(&midend.look, style),
            style,
            ..self.view.variant
        };
        if variant != self.view.variant {
            self.view = View::new(&midend.look, variant);
            self.view.place(midend.placement(), midend.window());
            midend.set_theme(self.view.theme());
        }
    }

    fn release(&mut self, key: &Key, midend: &mut Midend) {
        self.clock.catch_up(midend);
        self.clock.release(key.code, midend.now());
        // In the original, letting go of any key ends a pull-down.
        if self.pull_down_key == Some(key.code) || !midend.rules().is_modern() {
            self.let_go(midend);
        }
    }

    fn let_go(&mut self, midend: &mut Midend) {
        if midend.rules().is_pulled() {
            self.perform(Action::LetGo, midend);
        }
    }
}

/// Control, or a modifier that joins Control or Alt.
fn may_begin_shortcut(key: &Key) -> bool {
    let joins = key.symbol().is_modifier() && (key.modifiers.control || key.modifiers.alt);
    joins || key.is(syms::Control_L) || key.is(syms::Control_R)
}

fn play_sound(events: &[Event], midend: &mut Midend) {
    if let Some(tune) = sounds::tune(events, midend.rules()) {
        midend.play(tune);
    }
}

impl Game for App {
    type Rules = Tetris;
    type Command = Own;

    const COMMANDS: &'static CommandTable<Own> = &COMMANDS;
    const SCORES: Option<&'static Spec> = Some(&scores::SPEC);
    const TIMING: Timing = Timing::RealTime(OnReturn::GoesOn);

    fn new(launch: &Launch) -> Result<Self> {
        let mut config = Config::new(&launch.settings);
        config.options.read_tiles(&launch.settings)?;
        let has_unused_tiles = config.options.has_unused_tiles(&launch.settings);
        if has_unused_tiles {
            report::warn(words::STANDARD_ONLY.english);
        }
        let style = config.options.style;
        let variant = Variant {
            height: Height::choose(config.use_lace, launch.screen),
            faces: config.options.blocks.faces(&launch.look, style),
            style,
        };
        view::check_screen(variant.height, launch.screen)?;
        Ok(Self {
            clock: Clock::default(),
            pull_down_key: None,
            view: View::new(&launch.look, variant),
            best: None,
            best_of_run: (Category::MAIN, None),
            picked_before: PerKind::default(),
            has_unused_tiles,
            config,
        })
    }

    fn keymap(settings: &Settings) -> Keymap<Own> {
        commands::keymap(settings, settings::style(settings))
    }

    fn setup(&self) -> Setup {
        self.config.options.setup()
    }

    fn is_other_kind(&self, saved: &Tetris, settings: &Settings) -> bool {
        settings::asks_for_other_than(settings, saved.setup(), &self.config.options)
    }

    fn started(&mut self, midend: &mut Midend) {
        midend.set_theme(self.view.theme());
        midend.set_player_name(&self.config.options.name);
        if !midend.has_begun() && midend.phase() != Phase::Watching {
            self.ask_for_name(midend);
        }
    }

    fn watch_time(_: &Tetris, action: &Action) -> Duration {
        match action {
            Action::Tick => TICK,
            _ => Duration::ZERO,
        }
    }

    fn is_visible(game: &Tetris, action: &Action) -> bool {
        match action {
            Action::Tick => game.ticks_to_change() == Some(1),
            action => *action != Action::LetGo,
        }
    }

    fn tick_length(_: &Tetris) -> Duration {
        TICK
    }

    fn category(game: &Tetris) -> Category {
        scores::category(game.setup())
    }

    fn score(game: &Tetris) -> Option<Score> {
        scores::score(game)
    }

    fn layout(&self, _: &Midend) -> Layout {
        self.view.layout()
    }

    fn position(&self) -> [Option<Offset>; 2] {
        self.config.position.map(|edge| edge.map(Offset::Near))
    }

    fn draw(&self, scene: &mut Scene, midend: &Midend) {
        let game = midend.rules();
        let picture = Picture {
            game,
            best: self.shown_best(game),
            show_next: self.config.options.show_next,
            field: match midend.phase() {
                _ if midend.is_suspended() => FieldView::Pause,
                // The modes are played for speed, so their first pieces are on show.
                Phase::Ready if !midend.has_begun() && !game.style().is_guideline() => {
                    FieldView::Empty
                }
                _ => FieldView::Blocks,
            },
            has_prompt: midend.prompt(self).is_some(),
        };
        self.view.draw(scene, &picture);
    }

    fn draw_controls(&self, scene: &mut Scene, _: &Midend) {
        self.view.buttons.draw(scene);
    }

    fn prompt_area(&self, midend: &Midend) -> Option<PromptArea> {
        let area = midend.placement().over_field(self.view.prompt_area());
        Some(PromptArea::Controls(area))
    }

    fn result(&self, midend: &Midend) -> Option<String> {
        let game = midend.rules();
        Some(match (game.is_complete(), game.style().goal()) {
            (false, _) => words::GAME_OVER.text().to_owned(),
            (true, None) => words::TIME_UP.text().to_owned(),
            (true, Some(lines)) => {
                let time = scores::TIME.text(scores::hundredths(game));
                words::LINES_DONE
                    .with("lines", lines)
                    .with("time", time)
                    .text()
            }
        })
    }

    fn advice(&self, midend: &Midend) -> Option<String> {
        let style = midend.rules().style();
        let key = midend.keymap().cap(Command::Own(Own::Restart));
        match midend.phase() {
            Phase::Ready if style != Style::Original => {
                let rules = match self.has_unused_tiles && style.is_guideline() {
                    true => words::STANDARD_ONLY,
                    false => words::title(style),
                };
                Some(
                    [rules, words::ANY_KEY_STARTS]
                        .map(|it| it.text())
                        .join("\n"),
                )
            }
            Phase::Over if !key.is_empty() => Some(words::KEY_PLAYS_AGAIN.with("key", key).text()),
            _ => None,
        }
    }

    fn allows(&self, command: Command<Own>, midend: &Midend) -> bool {
        command != Command::Own(Own::Statistic)
            || matches!(midend.phase(), Phase::Paused | Phase::Over)
    }

    fn command(&mut self, command: Own, key: Option<&Key>, midend: &mut Midend) {
        let action = match command {
            Own::Statistic => return self.open_statistic(midend),
            Own::Options => return self.open_options(midend),
            Own::Restart => return self.start_again(midend),
            Own::Shift(side) => Action::Shift(side),
            Own::Classic(action) | Own::Guideline(action) => action,
        };
        self.clock.catch_up(midend);
        match (action, key) {
            (Action::Shift(side), Some(key)) => self.clock.hold(key.code, side, midend.now()),
            (Action::PullDown, Some(key)) => self.pull_down_key = Some(key.code),
            _ => {}
        }
        self.perform(action, midend);
        // A key that is held to the wall takes a new or turned piece there at once.
        self.clock.catch_up(midend);
    }

    fn standard_command(
        &mut self,
        command: Command<Own>,
        key: Option<&Key>,
        midend: &mut Midend,
    ) -> Handled {
        match command {
            Command::NewGame => midend.after_confirming(|app, midend| {
                app.restart(midend);
                app.ask_for_name(midend);
                if !midend.rules().style().is_guideline() {
                    midend.run(Command::Scores);
                }
            }),
            // Ctrl+Q quits at once in every game.
            Command::Quit if key.is_some_and(|key| key.modifiers.control) => return Handled::No,
            Command::Quit => {
                let question = dialogs::really_quit(&midend.theme);
                midend.ask(question, |_, midend| midend.quit());
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        match input {
            Input::KeyUp(key) if midend.is_running() => self.release(key, midend),
            // Control and Shift are moves in the modes, but a shortcut should not start the clock.
            Input::KeyDown(key) if may_begin_shortcut(key) => {
                if midend.rules().style().is_guideline() {
                    return Handled::Yes;
                }
            }
            // The buttons get no keys, so they never take the focus from the game.
            Input::KeyDown(_) => {}
            Input::Resized(placement) => self.view.place(*placement, midend.window()),
            _ => {
                if let Some(command) = self.view.buttons.input(input) {
                    midend.run(command);
                }
            }
        }
        Handled::No
    }

    fn pace(&self, midend: &Midend) -> Pace {
        (self.clock.next_change(midend.rules())).map_or(Pace::Idle, Pace::At)
    }

    fn tick(&mut self, _: Tick, midend: &mut Midend) {
        self.clock.catch_up(midend);
        self.view.prepare_pause();
    }

    fn react(&mut self, _: &Action, events: &[Event], midend: &mut Midend) {
        play_sound(events, midend);
    }

    fn position_changed(&mut self, midend: &mut Midend) {
        self.clock.stop();
        self.follow_rules(midend);
        self.tables_changed(midend);
    }

    fn running_changed(&mut self, midend: &mut Midend) {
        if midend.is_running() {
            self.clock.start(midend.now());
        } else {
            self.clock.catch_up(midend);
            self.clock.stop();
        }
        self.let_go(midend);
    }

    fn tables_changed(&mut self, midend: &mut Midend) {
        let (game, (category, best)) = (midend.rules(), &self.best_of_run);
        let top = (midend.tables()).and_then(|tables| scores::top_result(tables, game.setup()));
        let of_run = best.filter(|_| *category == Self::category(game));
        self.best = scores::best(game.style(), [top, of_run]);
    }

    fn name_typed(&mut self, name: &str, midend: &mut Midend) {
        let name = settings::tidy_name(name);
        self.remember(
            Options {
                name,
                ..self.config.options.clone()
            },
            midend,
        );
    }

    fn update(&mut self, midend: &mut Midend) {
        let allowed = BUTTONS.map(|(it, _)| (it, midend.is_possible(self, it)));
        let is_paused = midend.phase() == Phase::Paused;
        let allows = |command| allowed.contains(&(command, true));
        self.view.buttons.update(is_paused, allows);
    }
}
