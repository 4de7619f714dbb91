//! WBTRIS on the midend: keys and buttons in, actions and pictures out.

mod clock;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::commands::{COMMANDS, Own};
use super::dialogs::{self, Id};
use super::rules::{Action, Event, Kind, PerKind, Setup, TICK, Tetris, TileSet};
use super::settings::{self, Config, Options};
use super::view::{self, BUTTONS, FieldView, Height, Picture, Variant, View};
use super::{scores, sounds, words};
use crate::base::Result;
use crate::gfx::{Layout, Scene};
use crate::host::midend::{
    self, After, Command, CommandTable, Game, Handled, OnReturn, Phase, PromptArea, Timing,
};
use crate::host::{Launch, Pace, Tick};
use crate::input::{Input, Key};
use crate::scores::{Category, Score, Spec};
use crate::settings::{Catalog, Offset, Settings};
use crate::ui;
use clock::Clock;

type Midend = midend::Midend<App>;

pub struct App {
    config: Config,
    tiles: TileSet,
    clock: Clock,
    view: View,
    /// The best score in the table of the game on show, or of this run's games for that table.
    hiscore: u64,
    /// The table and the best score of this run's latest games, which need not have entered it.
    best_of_run: (Category, u64),
    /// The pieces of this run's earlier games.
    picked_before: PerKind<u32>,
}

impl App {
    /// Starts a game under the options in force.
    fn restart(&mut self, midend: &mut Midend) {
        let game = midend.rules();
        // Nobody has seen the pieces of a game that never began.
        if midend.has_begun() {
            self.picked_before = self.picked(game);
        }
        self.best_of_run = (Self::category(game), self.shown_hiscore(game));
        let turns = game.turns();
        midend.new_game(Setup {
            turns,
            ..self.setup()
        });
    }

    fn picked(&self, game: &Tetris) -> PerKind<u32> {
        PerKind(Kind::ALL.map(|kind| self.picked_before[kind] + game.picked()[kind]))
    }

    fn shown_hiscore(&self, game: &Tetris) -> u64 {
        self.hiscore.max(game.tally().score.into())
    }

    /// Under NOLOCKNAME, Options opens before each game.
    fn ask_for_name(&self, midend: &mut Midend) {
        if !self.config.options.lock_name {
            self.open_options(midend);
        }
    }

    fn open_options(&self, midend: &mut Midend) {
        let form = dialogs::options(&midend.theme, &self.config.options);
        midend.open_form(form, |form, event, app, midend| match event {
            ui::Event::Pressed(Id::Info) => {
                let skin = app.view.skin();
                midend.show(dialogs::info(&midend.theme, skin));
                After::Stay
            }
            ui::Event::Pressed(_) | ui::Event::Closed => {
                app.adopt(dialogs::chosen_options(form), midend);
                After::Close
            }
            ui::Event::Changed(_) | ui::Event::Handled => After::Stay,
        });
    }

    /// A game in progress goes on unless a rule has changed.
    fn adopt(&mut self, options: Options, midend: &mut Midend) {
        let before = self.setup();
        self.remember(options, midend);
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
        let picture = |kind| dialogs::miniature(skin, block, kind, game.setup().tiles[kind]);
        midend.show(dialogs::statistic(
            &midend.theme,
            self.picked(game),
            picture,
        ));
    }

    /// The look follows the game on show, which may be a saved one or a replay.
    fn follow_look(&mut self, midend: &mut Midend) {
        let style = midend.rules().style();
        let variant = Variant {
            faces: self.config.blocks.faces(&midend.look, style),
            style,
            ..self.view.variant
        };
        if variant != self.view.variant {
            self.view = View::new(&midend.look, &midend.catalog, variant);
            self.view.place(midend.placement(), midend.window());
            midend.set_theme(self.view.theme());
        }
    }

    fn release(&mut self, key: &Key, midend: &mut Midend) {
        self.clock.catch_up(midend);
        self.clock.release(key.code, midend.now());
        // In the original, letting go of any key ends a pull-down.
        let is_its_key = midend.command_of(key) == Some(Command::Own(Own::PullDown));
        if is_its_key || !midend.rules().is_modern() {
            self.let_go(midend);
        }
    }

    fn let_go(&mut self, midend: &mut Midend) {
        if midend.rules().is_pulled() {
            self.perform(Action::LetGo, midend);
        }
    }
}

fn play_sound(events: &[Event], midend: &mut Midend) {
    if let Some(tune) = sounds::tune(events) {
        midend.play(tune);
    }
}

impl Game for App {
    type Rules = Tetris;
    type Command = Own;

    const COMMANDS: &'static CommandTable<Own> = &COMMANDS;
    const SCORES: Option<&'static Spec> = Some(&scores::SPEC);
    const TIMING: Timing = Timing::RealTime(OnReturn::GoesOn);

    fn new(launch: &Launch, catalog: &Catalog) -> Result<Self> {
        let config = Config::new(&launch.settings);
        let style = config.options.style;
        let variant = Variant {
            height: Height::choose(config.use_lace, launch.screen),
            faces: config.blocks.faces(&launch.look, style),
            style,
        };
        view::check_screen(variant.height, launch.screen)?;
        Ok(Self {
            tiles: settings::tile_set(&launch.settings)?,
            clock: Clock::new(config.repeat),
            view: View::new(&launch.look, catalog, variant),
            hiscore: 0,
            best_of_run: (Category::MAIN, 0),
            picked_before: PerKind::default(),
            config,
        })
    }

    fn setup(&self) -> Setup {
        self.config.options.applied_to(Setup {
            tiles: self.tiles,
            ..Setup::default()
        })
    }

    fn is_other_kind(&self, saved: &Tetris, settings: &Settings) -> bool {
        settings::asks_for_other_than(settings, saved.setup(), &self.tiles)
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
        (game.tally().score > 0).then(|| scores::score(game.setup(), game.tally()))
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
            catalog: &midend.catalog,
            hiscore: self.shown_hiscore(game),
            show_next: self.config.options.show_next,
            field: match midend.phase() {
                _ if midend.is_suspended() => FieldView::Pause,
                Phase::Ready if !midend.has_begun() => FieldView::Empty,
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
        Some(midend.catalog.text(words::GAME_OVER).to_owned())
    }

    fn allows(&self, command: Command<Own>, midend: &Midend) -> bool {
        let is_paused = midend.phase() == Phase::Paused;
        match command {
            Command::Own(Own::Statistic) => is_paused || midend.phase() == Phase::Over,
            Command::Own(Own::Options) | Command::NewGame => !is_paused || midend.is_offering(),
            _ => true,
        }
    }

    fn command(&mut self, command: Own, key: Option<&Key>, midend: &mut Midend) {
        let action = match command {
            Own::Statistic => return self.open_statistic(midend),
            Own::Options => return self.open_options(midend),
            Own::Shift(side) => Action::Shift(side),
            Own::Turn(side) => Action::Turn(side),
            Own::PullDown => Action::PullDown,
            Own::Drop => Action::Drop,
            Own::Hold => Action::Hold,
        };
        self.clock.catch_up(midend);
        if let (Action::Shift(side), Some(key)) = (action, key) {
            self.clock.hold(key.code, side, midend.now());
        }
        self.perform(action, midend);
    }

    fn standard_command(
        &mut self,
        command: Command<Own>,
        key: Option<&Key>,
        midend: &mut Midend,
    ) -> Handled {
        match command {
            Command::NewGame if self.allows(command, midend) => {
                midend.after_confirming(|app, midend| {
                    app.restart(midend);
                    app.ask_for_name(midend);
                    midend.run(Command::Scores);
                })
            }
            // Ctrl+Q quits at once in every game.
            Command::Quit if key.is_some_and(|key| key.modifiers.control) => return Handled::No,
            Command::Quit => midend.ask(dialogs::really_quit(&midend.theme), |_, midend| {
                midend.quit()
            }),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        match input {
            Input::KeyUp(key) if midend.is_running() => self.release(key, midend),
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
        self.follow_look(midend);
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
        let top = (midend.tables()).map(|tables| scores::top_score(tables, game.setup()));
        let of_run = (*category == Self::category(game)).then_some(*best);
        self.hiscore = top.max(of_run).unwrap_or(0);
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
        self.view.buttons.update(&midend.catalog, is_paused, allows);
    }
}
