//! Mr Is on the midend: keys and ticks go to the game in progress, or else to the demonstration.

mod attract_mode;
mod editor_process;
mod held_keys;
mod meter;
mod options;
mod pages;
mod play;
#[cfg(test)]
mod tests;

use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use super::art::{Art, Gender, Palette, Variant};
use super::autoplay::Autoplayer;
use super::demo::{Demo, Notes};
use super::keys::{COMMANDS, Own, THROW};
use super::rules::{self, Action, Event, FRAME_PERIOD, Setup};
use super::settings::{Config, GARDENS, GUEST, Options, RANDOM};
use super::view::layout::{FOOT, WINDOW};
use super::view::{Fade, Renderer, draw_how_to_play};
use super::{garden, scores, sounds, words};
use crate::base::{Failure, Result, Rng};
use crate::gfx::{Colour, Layout, Look, Picture, Scene};
use crate::host::midend::{
    self, Command, CommandTable, Game, Handled, OnReturn, Phase, PromptArea, Timing,
};
use crate::host::{Child, Cursor, Launch, Pace, Tick, WantedColour};
use crate::input::{Input, Key, Keysym, syms};
use crate::scores::{Category, Score, Spec};
use crate::settings::{Scale, Settings, standard};

pub use held_keys::HeldKeys;
use meter::Meter;

/// Little moves in a pause, so once the load line has gone, this many frames pass at each tick.
const PAUSED_FRAMES_PER_TICK: u32 = 6;
/// How long the final position stays before the scores come up.
const FINAL_POSITION_TIME: Duration = Duration::from_secs(3);

type Midend = midend::Midend<App>;

pub struct App {
    renderer: Renderer,
    /// The other cast, while a replay shows it.
    replay_renderer: Option<Renderer>,
    options: Options,
    /// Of the next game.
    setup: Setup,
    /// Of the gardens of the game on show, or else of the next.
    category: Category,
    /// Who plays that game. Empty for the account's owner.
    guest: String,
    /// That player's best score on those gardens, in words.
    best: Option<String>,
    /// "How to play" is in front of everything else.
    shows_help: bool,
    editor: Child,
    demo: Demo,
    keys: HeldKeys,
    /// Under `-autoplay`.
    computer: Option<Autoplayer>,
    meter: Meter,
    fade: Fade,
    /// Whether the hedge may change colour within a garden.
    fades: bool,
    /// How many frames the pause has lasted.
    paused_for: u32,
    /// When the finished game gives way to the scores.
    scores_due: Instant,
}

impl App {
    fn renderer(&self) -> &Renderer {
        self.replay_renderer.as_ref().unwrap_or(&self.renderer)
    }

    fn paused_frames_per_tick(&self) -> u32 {
        if self.meter.load_line() > 0 {
            1
        } else {
            PAUSED_FRAMES_PER_TICK
        }
    }

    /// A replay shows the ratio that scales its points, and not the watcher's.
    fn ratio_line(&self, midend: &Midend) -> i32 {
        meter::ratio_line(match midend.phase() {
            Phase::Watching => midend.rules().ratio(),
            _ => self.meter.ratio(),
        })
    }

    /// A key that is no command now, because no game is running.
    fn idle_key(&mut self, key: &Key, midend: &mut Midend) -> Handled {
        let command = midend.command_of(key).filter(|_| !key.repeat);
        if let Some(Command::Own(Own::Steer(way))) = command
            && midend.phase() != Phase::Ready
        {
            // It may still be held when the game starts or goes on.
            self.keys.steer(key.code, way);
        }
        match midend.phase() {
            Phase::Playing if is_unbound(syms::Escape, key, midend) => {
                midend.pause();
                Handled::Yes
            }
            Phase::Title | Phase::Over => self.demo_key(key, midend),
            Phase::Ready | Phase::Paused if command == Some(THROW) || is_return(key, midend) => {
                midend.go_on();
                Handled::Yes
            }
            _ => Handled::No,
        }
    }
}

/// Whether this is a press of the key, and the player has not bound it.
fn is_unbound(symbol: Keysym, key: &Key, midend: &Midend) -> bool {
    key.is(symbol) && !key.repeat && midend.command_of(key).is_none()
}

fn is_return(key: &Key, midend: &Midend) -> bool {
    is_unbound(syms::Return, key, midend) || is_unbound(syms::KP_Enter, key, midend)
}

/// Under a whole `-scale` the picture is exact to the pixel, its letters too.
fn new_renderer(art: Art, look: &Look, settings: &Settings) -> Renderer {
    let is_exact =
        matches!(settings.get(&standard::SCALE), Scale::Fixed(it) if it == it.floor_for(1));
    let smooth = look.smooth && !is_exact;
    Renderer::new(
        art,
        &Look {
            smooth,
            ..look.clone()
        },
    )
}

impl Game for App {
    type Rules = rules::Game;
    type Command = Own;

    const COMMANDS: &'static CommandTable<Own> = &COMMANDS;
    const SCORES: Option<&'static Spec> = Some(&scores::SPEC);
    const TIMING: Timing = Timing::RealTime(OnReturn::StaysPaused);
    const HAS_TITLE: bool = true;

    fn new(
        Launch {
            settings,
            look,
            now,
            waker,
            ..
        }: &Launch,
    ) -> Result<Self> {
        let (config, options) = (Config::new(settings), Options::new(settings));
        let setup =
            options::setup(&options, settings).ok_or_else(|| Failure::new("No gardens found"))?;
        let art = Art::new(config.variant, config.palette, look.mono);
        let renderer = new_renderer(art, look, settings);
        let seed = settings
            .get(&standard::SEED)
            .unwrap_or_else(Rng::fresh_seed);
        Ok(Self {
            demo: Demo::new(&renderer, seed, config.sprite_sheet),
            category: Category::MAIN,
            guest: String::new(),
            best: None,
            shows_help: false,
            editor: Child::new(waker.clone()),
            keys: HeldKeys::default(),
            computer: config.autoplay.then(|| Autoplayer::new(seed)),
            meter: Meter::new(),
            fade: Fade::at([Colour::BLACK; 2]),
            fades: look.fades && !look.mono,
            paused_for: 0,
            scores_due: *now,
            replay_renderer: None,
            renderer,
            options,
            setup,
        })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn is_autoplay(&self) -> bool {
        self.computer.is_some()
    }

    fn is_other_kind(&self, saved: &rules::Game, settings: &Settings) -> bool {
        let saved = saved.setup();
        settings.asks_for_other_than(&RANDOM, saved.random_apples)
            || (settings.is_on_command_line(&GARDENS) && saved.gardens() != self.setup.gardens())
            || (settings.is_on_command_line(&GUEST)
                && saved.guest.to_lowercase() != self.setup.guest.to_lowercase())
    }

    fn is_worth_saving(game: &rules::Game) -> bool {
        !game.is_given_up()
    }

    fn watch_time(game: &rules::Game, action: &Action) -> Duration {
        match action {
            Action::Frame => game.period(),
            _ => Duration::ZERO,
        }
    }

    fn is_visible(_: &rules::Game, action: &Action) -> bool {
        *action == Action::Frame
    }

    fn tick_length(game: &rules::Game) -> Duration {
        game.period()
    }

    fn category(game: &rules::Game) -> Category {
        gardens_category(game.setup()).for_guest(&game.setup().guest)
    }

    fn score(game: &rules::Game) -> Option<Score> {
        let (points, garden) = (game.score().into(), game.field().number.into());
        let seconds = game.playing_time().as_secs();
        (points > 0).then(|| scores::score(Self::category(game), points, garden, seconds))
    }

    fn layout(&self, _: &Midend) -> Layout {
        Layout::picture(WINDOW)
    }

    fn draw(&self, scene: &mut Scene, midend: &Midend) {
        let renderer = self.renderer();
        renderer.clear(scene);
        if self.shows_help {
            draw_how_to_play(renderer, scene, midend.keymap());
        } else if self.shows_demo(midend) {
            let notes = Notes {
                guest: &self.guest,
                best: self.best.as_deref(),
                placing: midend.placing_text(),
            };
            self.demo.draw(renderer, scene, midend.keymap(), &notes);
        } else {
            self.draw_game(scene, midend);
        }
        self.buttons(midend).draw(renderer, scene);
        renderer.load_lines(scene, self.ratio_line(midend), self.meter.load_line());
    }

    /// A pause and the end of a live game have plates of their own.
    fn prompt_area(&self, midend: &Midend) -> Option<PromptArea> {
        matches!(midend.phase(), Phase::Ready | Phase::Watching)
            .then_some(PromptArea::Field(FOOT.inset(1)))
    }

    fn result(&self, _: &Midend) -> Option<String> {
        Some(words::RESULT.text().to_owned())
    }

    fn command(&mut self, command: Own, key: Option<&Key>, midend: &mut Midend) {
        let code = key.map_or(0, |key| key.code);
        match command {
            Own::Iconize => midend.iconify(),
            Own::Options => self.open_options(midend),
            // The offer would cover the page, and keep its keys.
            Own::HowToPlay if midend.is_offering() => {}
            Own::HowToPlay => {
                midend.pause();
                self.shows_help = true;
            }
            _ if self.is_autoplay() => {}
            Own::Steer(way) => self.keys.steer(code, way),
            Own::Throw => self.throw(code, midend),
            Own::Keyboard if matches!(midend.phase(), Phase::Title | Phase::Over) => {
                midend.show_title(self.setup());
                self.demo.start_rebinding(midend.keymap());
            }
            Own::Keyboard => {}
        }
    }

    fn standard_command(
        &mut self,
        command: Command<Own>,
        key: Option<&Key>,
        midend: &mut Midend,
    ) -> Handled {
        let is_ctrl_q = key.is_some_and(|key| key.modifiers.control && key.is(syms::q));
        let only_quits = is_ctrl_q || self.is_autoplay() || midend.is_offering();
        match (command, midend.phase()) {
            (Command::Pause, _) if self.shows_demo(midend) => {
                self.change_demo(midend, Demo::next_screen)
            }
            (Command::Pause, Phase::Over) => self.show_result(midend),
            // The pause key does not end a pause.
            (Command::Pause, _) => midend.pause(),
            (Command::Quit, Phase::Paused) if !only_quits => {
                midend.go_on();
                self.perform(Action::Quit, midend);
            }
            (Command::Quit, Phase::Playing) if !only_quits => {}
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn has_keyboard(&self) -> bool {
        self.demo.is_rebinding() || self.shows_help
    }

    fn input(&mut self, input: &Input, midend: &mut Midend) -> Handled {
        match input {
            Input::KeyDown(key) if self.shows_help => return self.leave_help(key, midend),
            Input::KeyDown(key) => return self.idle_key(key, midend),
            Input::ButtonDown(_) => return self.click(&midend.in_field(input), midend),
            Input::KeyUp(key) => self.keys.release(key.code),
            Input::Hidden => self.meter.interrupt(),
            _ => {}
        }
        Handled::No
    }

    fn pace(&self, midend: &Midend) -> Pace {
        match midend.phase() {
            _ if midend.has_dialog() || self.shows_help => Pace::Idle,
            _ if self.shows_demo(midend) => self.demo.period().map_or(Pace::Idle, Pace::Every),
            Phase::Playing => Pace::Every(midend.rules().period()),
            Phase::Paused => Pace::Every(FRAME_PERIOD * self.paused_frames_per_tick()),
            Phase::Over => Pace::At(self.scores_due),
            Phase::Title | Phase::Ready | Phase::Watching => Pace::Idle,
        }
    }

    fn tick(&mut self, tick: Tick, midend: &mut Midend) {
        let frames = self.paused_frames_per_tick();
        self.meter.note_load(tick);
        match midend.phase() {
            _ if self.shows_demo(midend) => self.demo_step(tick, midend),
            Phase::Playing => self.play_frame(tick, midend),
            Phase::Paused => self.paused_for = self.paused_for.saturating_add(frames),
            Phase::Over if midend.now() >= self.scores_due => self.show_result(midend),
            _ => {}
        }
    }

    fn react(&mut self, action: &Action, events: &[Event], midend: &mut Midend) {
        if *action == Action::Frame {
            self.fade_hedge(midend.rules());
        }
        if let Some(tune) = sounds::tune_for(events) {
            midend.play(tune);
        }
        if events.contains(&Event::GameOver) {
            self.scores_due = midend.now() + FINAL_POSITION_TIME;
        }
    }

    fn position_changed(&mut self, midend: &mut Midend) {
        let (game, own) = (midend.rules(), self.renderer.art.variant());
        let is_other = |cast: &Gender| *cast != own.gender && midend.phase() == Phase::Watching;
        self.replay_renderer = game.setup().cast.filter(is_other).map(|gender| {
            let (variant, look) = (Variant { gender, ..own }, &midend.look);
            let art = || Art::new(variant, Palette::defaults(variant), look.mono);
            (self.replay_renderer.take())
                .unwrap_or_else(|| new_renderer(art(), look, &midend.settings))
        });
        self.fade = Fade::at(self.hedge_target(game));
        if !matches!(midend.phase(), Phase::Title | Phase::Over | Phase::Watching) {
            self.demo.leave_result();
        }
        self.shows_help = false;
        self.follow_category(midend);
    }

    fn running_changed(&mut self, _: &mut Midend) {
        self.paused_for = 0;
        self.meter.interrupt();
        self.keys.forget_taps();
    }

    fn tables_changed(&mut self, midend: &mut Midend) {
        self.follow_best(midend);
        self.change_demo(midend, Demo::scores_changed);
    }

    fn update(&mut self, midend: &mut Midend) {
        if let Some(outcome) = self.editor.take_exit() {
            self.editor_ended(outcome, midend);
        }
        if self.is_autoplay() && midend.phase() == Phase::Over {
            self.start_game(NonZeroU16::MIN, midend);
        }
    }

    fn icon(&self) -> Option<Picture> {
        Some(self.renderer().art.icon())
    }

    fn current_title(&self) -> Option<String> {
        Some(self.renderer().art.variant().gender.title().to_owned())
    }

    fn named_colours(&self) -> Vec<WantedColour> {
        self.renderer().named_colours()
    }

    fn cursor(&self, midend: &Midend) -> Cursor {
        match midend.phase() {
            Phase::Playing => Cursor::Invisible,
            _ => Cursor::Arrow,
        }
    }
}

fn gardens_category(setup: &Setup) -> Category {
    if garden::is_stock(setup.gardens()) {
        Category::MAIN
    } else {
        Category::own("", garden::canonical(setup.gardens()))
    }
}
