//! Robots on the midend: input becomes orders, and events become sounds and bubbles.

mod controls;
mod play;
#[cfg(test)]
mod tests;
mod title;

use std::time::Duration;

use controls::{BUTTONS, Controls};
use play::{Order, Orders, cancels_orders, takes_orders};

use super::art::Art;
use super::data_files::{Collection, Content};
use super::dialogs::{self, PreferencesDialog};
use super::game_types::{self, GameType};
use super::keys::{self, COMMANDS, Keymap, Own};
use super::rules::{Action, Direction, Event, Robots, RuleSet, Setup};
use super::scores;
use super::settings::Config;
use super::sounds::Sound;
use super::view::{self, ARENA, Effects};
use super::words;
use crate::base::{Phrase, Result, Rules as _};
use crate::gfx::{Layout, Point, Rect, Scene};
use crate::host::midend::{self, Command, CommandTable, Game, Handled, Phase, PromptArea};
use crate::host::{Cursor, Launch, Pace, Tick};
use crate::input::{Button, Click, Input, Key, syms};
use crate::scores::{Category, Placing, Score, Spec};
use crate::settings::Settings;
use crate::ui::{self, Theme};

pub const TICK: Duration = Duration::from_millis(100);
/// A recording leaves out the time spent thinking. A replay allows this much for each move.
const WATCH_TIME_OF_MOVE: Duration = Duration::from_millis(200);

pub type Midend = midend::Midend<App>;

pub struct App {
    config: Config,
    title_games: Vec<GameType>,
    art: Art,
    controls: Controls,
    orders: Orders,
    effects: Effects,
    /// Where the pointer was last seen, from the arena's corner.
    pointer: Option<Point>,
    /// Drives the animations.
    ticks: u32,
}

impl App {
    /// Graphics and keys change at once. A game in progress keeps its rules.
    pub fn adopt(&mut self, config: Config, midend: &mut Midend) {
        let before = std::mem::replace(&mut self.config, config);
        self.config.remember(&before, midend.preferences());
        if self.config.theme != before.theme {
            self.art = Art::new(&self.config.theme.content, &midend.look);
        }
        let setup = self.setup();
        if setup == before.setup() || setup == *midend.rules().setup() {
            return;
        }
        if midend.is_in_progress() {
            let question = dialogs::new_rules(&midend.theme);
            midend.ask(question, |_, midend| midend.new_game(setup));
        } else {
            midend.show_title(setup);
        }
    }

    fn click(&mut self, click: &Click, midend: &mut Midend) {
        let direction = midend.pointer().and_then(|at| direction_to(at, midend));
        let Some(direction) = direction.filter(|_| click.button == Button::Left) else {
            return;
        };
        match (midend.phase(), click.modifiers.shift) {
            (Phase::Title, _) => self.click_on_title(midend),
            (Phase::Over, _) => midend.run(Command::NewGame),
            (_, true) => self.order(Order::Run(direction), midend),
            (_, false) => self.order(Order::Once(Action::Step(direction)), midend),
        }
    }
}

/// `None` outside the arena.
fn direction_to(point: Point, midend: &Midend) -> Option<Direction> {
    let direction = view::arena::direction_to(point, midend.rules().arena().player());
    ARENA.rect().contains(point).then_some(direction)
}

/// Reads every file of a kind, and reports their faults.
fn gather<T: Content>(midend: &mut Midend) -> Collection<T> {
    let found = Collection::gather(midend.settings.environment());
    found.faults.iter().for_each(|fault| midend.warn(fault));
    found
}

impl Game for App {
    type Rules = Robots;
    type Command = Own;

    const COMMANDS: &'static CommandTable<Own> = &COMMANDS;
    const SCORES: Option<&'static Spec> = Some(&scores::SPEC);
    const HAS_TITLE: bool = true;

    fn new(Launch { settings, look, .. }: &Launch) -> Result<Self> {
        let config = Config::new(settings)?;
        Ok(Self {
            art: Art::new(&config.theme.content, look),
            controls: Controls::new(&Theme::new(look)),
            orders: Orders::default(),
            effects: Effects::default(),
            pointer: None,
            ticks: 0,
            title_games: game_types::stock_games().collect(),
            config,
        })
    }

    fn keymap(settings: &Settings) -> Keymap {
        keys::keymap(settings)
    }

    fn setup(&self) -> Setup {
        self.config.setup()
    }

    fn is_other_kind(&self, saved: &Robots, settings: &Settings) -> bool {
        self.config.asks_for_other_than(saved.setup(), settings)
    }

    /// A faulty game type is reported now. Sheets cost more to read, and wait for the preferences.
    fn started(&mut self, midend: &mut Midend) {
        // A file of the same name takes a stock game's place on the title, as it does for -game.
        for game in gather::<RuleSet>(midend).items {
            if let Some(row) = self.title_games.iter_mut().find(|it| it.name == game.name) {
                *row = game;
            }
        }
    }

    fn is_worth_saving(game: &Robots) -> bool {
        !game.arena().is_player_caught()
    }

    fn watch_time(_: &Robots, action: &Action) -> Duration {
        match action {
            Action::Tick => TICK,
            _ => WATCH_TIME_OF_MOVE,
        }
    }

    fn is_visible(game: &Robots, action: &Action) -> bool {
        use super::rules::Phase::{Cleared, Dead};
        match game.phase() {
            Cleared { ticks_left } | Dead { ticks_left } => ticks_left == 1,
            _ => *action != Action::Resign,
        }
    }

    fn category(game: &Robots) -> Category {
        scores::category(&game.setup().rules, game.setup().safety)
    }

    fn own_label(game: &Robots) -> Option<String> {
        let Setup { name, safety, .. } = game.setup();
        (!Self::category(game).is_stock()).then(|| scores::label(name, *safety, scores::OWN))
    }

    fn score(game: &Robots) -> Option<Score> {
        (game.score() > 0).then(|| scores::score(game))
    }

    fn layout(&self, midend: &Midend) -> Layout {
        self.controls.layout(midend.menu_bar_size().width)
    }

    fn draw(&self, scene: &mut Scene, midend: &Midend) {
        let (art, config) = (&self.art, &self.config);
        if midend.phase() == Phase::Title {
            scene.backdrop(|scene| scene.fill(ARENA.rect(), art.arena));
            view::title::draw(scene, art, config, midend.keymap(), self.ticks);
            view::game_list::draw(scene, art, &self.title_games, self.chosen_game());
        } else {
            scene.backdrop(|scene| scene.fill(ARENA.rect(), art.floor(Point::ORIGIN)));
            view::arena::draw(
                scene,
                midend.rules(),
                &self.effects,
                art,
                config,
                self.ticks,
            );
        }
    }

    fn draw_controls(&self, scene: &mut Scene, midend: &Midend) {
        self.controls.draw_status(scene, &midend.theme);
        // The result takes the place of the buttons.
        if !midend.rules().is_over() {
            self.controls.buttons.draw(scene);
        }
    }

    fn prompt_area(&self, midend: &Midend) -> Option<PromptArea> {
        let (menus, height) = (midend.menu_bar_size().width, self.layout(midend).top);
        let row = Rect::new(menus, 0, midend.window().width - menus, height);
        Some(PromptArea::Controls(row.inset(2)))
    }

    fn result(&self, midend: &Midend) -> Option<String> {
        let messages = [words::GAME_OVER_ONE, words::GAME_OVER];
        Some(Phrase::counted(midend.rules().score(), messages).text())
    }

    fn advice(&self, midend: &Midend) -> Option<String> {
        let advice = match midend.keymap().cap(Command::Own(Own::ChooseGame)) {
            key if key.is_empty() => words::PLAY_AGAIN.text().to_owned(),
            key => words::PLAY_AGAIN_OR_CHOOSE.with("key", key).text(),
        };
        (midend.phase() == Phase::Over).then_some(advice)
    }

    fn allows(&self, command: Command<Own>, midend: &Midend) -> bool {
        match command {
            Command::Own(Own::Move(_)) => takes_orders(midend),
            Command::Own(Own::SafeTeleport) => {
                takes_orders(midend) && midend.rules().safe_teleports() > 0
            }
            Command::Own(Own::EndGame) => matches!(midend.phase(), Phase::Playing | Phase::Paused),
            _ => true,
        }
    }

    fn command(&mut self, command: Own, key: Option<&Key>, midend: &mut Midend) {
        match command {
            Own::Move(action) => {
                // Or the Space that was meant to stand still would press a button.
                if key.is_some() {
                    self.controls.buttons.drop_focus();
                }
                let bound = midend.keymap().own_keys(Command::Own(command));
                let order = match (action, key) {
                    (Action::Step(way), Some(key)) if keys::asks_to_run(key, bound) => {
                        Order::Run(way)
                    }
                    _ => Order::Once(action),
                };
                match key.is_some_and(|key| key.repeat) {
                    true => self.repeat(order, midend),
                    false => self.order(order, midend),
                }
            }
            Own::SafeTeleport => self.order(Order::Once(Action::Teleport), midend),
            Own::ChooseGame => {
                midend.after_confirming(|app, midend| midend.show_title(app.setup()))
            }
            Own::EndGame => {
                midend.after_confirming(|app, midend| app.perform(Action::Resign, midend))
            }
            Own::Preferences => {
                let (games, themes) = (gather::<RuleSet>(midend), gather(midend));
                games
                    .warnings
                    .iter()
                    .for_each(|warning| midend.warn(warning));
                midend.open(PreferencesDialog::new(&self.config, games, themes, midend));
            }
            Own::HowToPlay => midend.show(dialogs::how_to_play(&midend.theme)),
            Own::About => midend.show(dialogs::about(&midend.theme)),
        }
    }

    fn has_keyboard(&self) -> bool {
        self.controls.buttons.has_keyboard()
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        match input {
            Input::Resized(_) => self.controls.place(midend.window()),
            Input::Motion(_) | Input::ButtonDown(_) => self.pointer = midend.pointer(),
            Input::PointerLeft => self.pointer = None,
            Input::FocusLost | Input::Hidden => self.orders = Orders::default(),
            _ => {}
        }
        let is_idle = matches!(midend.phase(), Phase::Title | Phase::Over);
        match (self.controls.buttons.input(input), input) {
            (Some(ui::Event::Pressed(command)), _) => midend.run(Command::Own(command)),
            (Some(_), _) => self.orders = Orders::default(),
            (None, Input::ButtonDown(click)) => self.click(click, midend),
            (None, Input::KeyDown(key))
                if is_idle && !key.repeat && (key.is(syms::space) || key.is_return()) =>
            {
                midend.run(Command::NewGame);
            }
            (None, Input::KeyDown(key)) if midend.phase() == Phase::Title => {
                return self.key_on_title(key, midend);
            }
            (None, _) => return Handled::No,
        }
        Handled::Yes
    }

    fn pace(&self, midend: &Midend) -> Pace {
        match midend.has_dialog() {
            true => Pace::Idle,
            false => Pace::Every(TICK),
        }
    }

    fn tick(&mut self, _: Tick, midend: &mut Midend) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.tick();
        if midend.is_running() {
            self.play_tick(midend);
        }
    }

    fn react(&mut self, _: &Action, events: &[Event], midend: &mut Midend) {
        self.effects.show(events, midend.rules().arena().player());
        if events.iter().any(cancels_orders) {
            self.orders = Orders::default();
        }
        // The last event's sound is the one heard: a fatal teleport is a death.
        let sounds = events
            .iter()
            .filter_map(|&it| Sound::of(it, self.config.splats));
        sounds.for_each(|sound| midend.play(sound.tune()));
    }

    fn position_changed(&mut self, midend: &mut Midend) {
        (self.orders, self.effects) = (Orders::default(), Effects::on_arrival());
        let arena = midend.rules().arena();
        if arena.is_player_caught() {
            self.effects.show(&[Event::Died], arena.player());
        }
    }

    fn placed(&mut self, placing: Placing, midend: &mut Midend) {
        if placing != Placing::default() {
            midend.play(Sound::Victory.tune());
        }
    }

    fn update(&mut self, midend: &mut Midend) {
        if midend.has_dialog() || midend.is_menu_open() {
            self.orders = Orders::default();
        }
        self.controls.show_status(midend);
        for (command, _) in BUTTONS {
            let is_possible = midend.is_possible(self, Command::Own(command));
            self.controls.buttons.set_enabled(command, is_possible);
        }
    }

    fn cursor(&self, midend: &Midend) -> Cursor {
        let pointer = self.pointer.filter(|_| takes_orders(midend));
        let direction = pointer.and_then(|at| direction_to(at, midend));
        direction.map_or(Cursor::Arrow, |direction| self.art.pointer(direction))
    }

    fn follows_pointer(&self, midend: &Midend) -> bool {
        midend.is_running()
    }
}
