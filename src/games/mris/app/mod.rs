//! The running program: keys and ticks go to the game in progress, or else to the demonstration.

mod hands;
mod lobby;
mod meter;
mod play;
#[cfg(test)]
mod tests;

use std::num::NonZeroU16;

use super::art::{Art, Gender, Role};
use super::autoplay::Autoplayer;
use super::demo::Demo;
use super::keys::{Function, Keys};
use super::rules::{Event, FRAME_PERIOD, Phase, Setup};
use super::settings::Config;
use super::view::layout::WINDOW;
use super::view::{Foot, Stage, draw_game};
use super::{garden, scores, sounds};
use crate::base::{Failure, Result, Rng, report};
use crate::gfx::{Picture, Scene, Size};
use crate::host::{Context, Cursor, Game, KeyHelp, Launch, Pace, Session, Tick, WantedColour};
use crate::input::{Bindings, Input, Key};
use lobby::Lobby;
use meter::Meter;
use play::{Play, Player};

/// Little moves in a pause, so once the load line has gone, this many frames pass at each tick.
const PAUSED_FRAMES_PER_TICK: u32 = 6;

pub struct App {
    stage: Stage,
    keys: Keys,
    bindings: Bindings<Function>,
    sound: bool,
    meter: Meter,
    play: Play,
    /// There is none under `-autoplay` or `-replay`, which are only watched.
    lobby: Option<Lobby>,
    is_playing: bool,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        let Launch {
            settings,
            look,
            session,
            ..
        } = &launch;
        let config = Config::new(settings);
        if config.autoplay && session.replay.is_some() {
            return Err(Failure::usage("-autoplay cannot be used with -replay"));
        }
        let gardens = config.gardens.map_or_else(garden::default_gardens, |name| {
            garden::load(&name, settings)
        });
        let mut setup = Setup::new(gardens).ok_or_else(|| Failure::new("No gardens found"))?;
        setup.random_apples = config.random_apples;
        let stage = Stage::new(Art::new(config.variant, config.palette, look.mono), look);
        let seed = session.seed.unwrap_or_else(Rng::fresh_seed);
        let player = match session.replay {
            Some(_) => Player::Recording,
            None if config.autoplay => Player::Computer(Autoplayer::new(seed)),
            None => Player::person(),
        };
        let session = Session::start(session, setup.clone())?;
        let play = Play::new(session, player, &stage, look.fades && !look.mono);
        let lobby = play.is_by_person().then(|| {
            let store = launch.open_store(&scores::SPEC);
            Lobby::new(Demo::new(&stage, seed, config.sprite_sheet), store, setup)
        });
        Ok(Self {
            stage,
            keys: config.keys,
            bindings: config.keys.bindings(),
            sound: config.sound,
            meter: Meter::new(),
            play,
            is_playing: lobby.is_none(),
            lobby,
        })
    }

    /// The demonstration, if that is what shows.
    fn demo(&self) -> Option<&Demo> {
        self.lobby
            .as_ref()
            .filter(|_| !self.is_playing)
            .map(|lobby| &lobby.demo)
    }

    fn press_in_lobby(&mut self, key: &Key, host: &mut Context) {
        let (Some(lobby), stage) = (&mut self.lobby, &self.stage) else {
            return;
        };
        let function = self.bindings.function(key);
        if lobby.demo.is_rebinding() {
            if !key.repeat
                && let Some(keys) = lobby.direct(stage, |demo, props| demo.offer_key(key, props))
            {
                (self.keys, self.bindings) = (keys, keys.bindings());
            }
        } else if let Some(way) = function.and_then(Function::direction) {
            lobby.direct(stage, |demo, props| demo.steer(way, props));
            if !key.repeat {
                // It may still be held when a game starts.
                self.play.steer(key.code, way);
            }
        } else {
            match function.filter(|_| !key.repeat) {
                Some(Function::Throw) => {
                    if let Some(first_garden) = lobby.demo.throw() {
                        self.start_game(first_garden);
                    }
                }
                Some(Function::Pause) => lobby.direct(stage, Demo::next_screen),
                Some(Function::Keyboard) => lobby.demo.start_rebinding(self.keys),
                Some(Function::Iconize) => host.iconify(),
                Some(Function::Quit) => host.quit(),
                _ => {}
            }
        }
    }

    fn press_in_game(&mut self, key: &Key, host: &mut Context) {
        let Some(function) = self.bindings.function(key).filter(|_| !key.repeat) else {
            return;
        };
        if let Some(way) = function.direction() {
            return self.play.steer(key.code, way);
        }
        let is_paused = self.play.paused_for.is_some();
        match function {
            Function::Throw if is_paused => self.play.resume(),
            Function::Throw => self.play.throw(key.code),
            Function::Pause => self.pause(),
            Function::Iconize => {
                self.pause();
                host.iconify();
            }
            Function::Quit if !self.play.is_by_person() => host.quit(),
            Function::Quit if is_paused => {
                let events = self.play.give_up();
                self.react(&events, host);
            }
            _ => {}
        }
    }

    fn start_game(&mut self, first_garden: NonZeroU16) {
        let mut setup = self.play.session.setup().clone();
        setup.first_garden = first_garden;
        self.play.restart(setup, &self.stage);
        self.is_playing = true;
    }

    fn pause(&mut self) {
        self.meter.interrupt();
        self.play.pause();
    }

    fn play_frame(&mut self, tick: Tick, host: &mut Context) {
        match self.play.game().phase() {
            Phase::Play => self.meter.measure(tick, host.now),
            _ => self.meter.interrupt(),
        }
        if self.play.game().phase() == Phase::Reveal {
            self.meter.clear_load();
        }
        let events = self.play.frame(self.meter.ratio(), &self.stage);
        self.react(&events, host);
    }

    fn demo_step(&mut self, tick: Tick, host: &Context) {
        let Some(lobby) = &mut self.lobby else {
            return;
        };
        if lobby.demo.is_measurable() {
            self.meter.measure(tick, host.now);
        } else {
            self.meter.interrupt();
            self.meter.clear_load();
        }
        lobby.direct(&self.stage, Demo::step);
    }

    fn react(&mut self, events: &[Event], host: &mut Context) {
        if self.sound
            && let Some(tune) = sounds::tune_for(events)
        {
            host.play(tune);
        }
        if !events.contains(&Event::GameOver) {
            return;
        }
        if self.play.is_by_person() {
            self.end_game().unwrap_or_else(report::warn);
        } else if !self.play.session.is_replay() {
            self.start_game(NonZeroU16::MIN);
        }
    }

    /// Keeps the score and the recording. A person is then back in the lobby, so this happens
    /// only once for each game.
    fn end_game(&mut self) -> Result<()> {
        if let Some(lobby) = &mut self.lobby {
            let game = self.play.game();
            if self.play.session.may_score() {
                lobby.submit(game);
            }
            lobby.direct(&self.stage, |demo, props| {
                demo.show_result(game.score(), game.field().number, props);
            });
            self.meter.clear_load();
            self.is_playing = false;
        }
        self.play.session.save()
    }

    fn paused_frames_per_tick(&self) -> u32 {
        if self.meter.load_line() > 0 {
            1
        } else {
            PAUSED_FRAMES_PER_TICK
        }
    }

    /// A replay shows the ratio that scales its points, and not the watcher's.
    fn ratio_line(&self) -> i32 {
        meter::ratio_line(if self.play.session.is_replay() {
            self.play.game().ratio()
        } else {
            self.meter.ratio()
        })
    }

    fn foot(&self) -> Foot {
        let name = |function| self.keys.name(function);
        let (line, frames) = match self.play.paused_for {
            _ if self.play.is_spent_recording() => ("End of the recording".to_owned(), 0),
            Some(frames) => (format!("{} to continue", name(Function::Throw)), frames),
            None => return Foot::Lives,
        };
        let line = format!("{line}, {} to quit", name(Function::Quit));
        Foot::Paused { line, frames }
    }
}

impl Game for App {
    fn size(&self) -> Size {
        WINDOW
    }

    fn draw(&self, scene: &mut Scene) {
        let stage = &self.stage;
        match self.demo() {
            Some(demo) => demo.draw(stage, scene, &self.keys),
            None => draw_game(
                stage,
                scene,
                self.play.game(),
                self.play.hedge_colours(),
                &self.foot(),
            ),
        }
        stage.load_lines(scene, self.ratio_line(), self.meter.load_line());
    }

    fn badge(&self) -> Option<(String, Picture)> {
        let title = match self.stage.art.variant().gender {
            Gender::Mris => super::PROGRAM.title,
            Gender::Msit => "Ms It",
        };
        Some((title.to_owned(), self.stage.art.icon()))
    }

    fn named_colours(&self) -> Vec<WantedColour> {
        let art = &self.stage.art;
        let used = Role::ALL
            .into_iter()
            .filter(|role| role.default_in(art.variant()).is_some());
        used.filter(|role| !is_only_faded_to(*role))
            .map(|role| WantedColour {
                name: role.class(),
                colour: art.colour(role),
                fades: is_hedge(role),
            })
            .collect()
    }

    fn input(&mut self, input: &Input, host: &mut Context) {
        match input {
            Input::KeyDown(key) if self.is_playing => self.press_in_game(key, host),
            Input::KeyDown(key) => self.press_in_lobby(key, host),
            Input::KeyUp(key) => self.play.release(key.code),
            // A game that is only being watched goes on while its watcher works elsewhere.
            Input::FocusLost | Input::Hidden if self.play.is_by_person() => self.pause(),
            Input::Hidden => self.meter.interrupt(),
            _ => {}
        }
    }

    fn pace(&self) -> Pace {
        match (self.demo(), self.play.paused_for) {
            (Some(demo), _) => demo.period().map_or(Pace::Idle, Pace::Every),
            _ if self.play.is_spent_recording() => Pace::Idle,
            (None, Some(_)) => Pace::Every(FRAME_PERIOD * self.paused_frames_per_tick()),
            (None, None) => Pace::Every(self.play.game().period()),
        }
    }

    fn tick(&mut self, tick: Tick, host: &mut Context) {
        let frames = self.paused_frames_per_tick();
        self.meter.note_load(tick);
        match &mut self.play.paused_for {
            _ if !self.is_playing => self.demo_step(tick, host),
            Some(paused_for) => *paused_for = paused_for.saturating_add(frames),
            None => self.play_frame(tick, host),
        }
    }

    fn woken(&mut self, _host: &mut Context) {
        if let Some(lobby) = &mut self.lobby
            && lobby.store.poll()
        {
            lobby.direct(&self.stage, Demo::scores_changed);
        }
    }

    fn key_help(&self) -> Vec<KeyHelp> {
        let line =
            |function: Function| KeyHelp::new(self.bindings.describe(function), function.help());
        Function::ALL.map(line).into()
    }

    fn claims(&self, key: &Key) -> bool {
        self.bindings.function(key).is_some() || self.demo().is_some_and(Demo::is_rebinding)
    }

    fn cursor(&self) -> Cursor {
        Cursor::Invisible
    }

    fn finish(&mut self) -> Result<()> {
        if self.is_playing {
            self.end_game()
        } else {
            Ok(())
        }
    }
}

fn is_only_faded_to(role: Role) -> bool {
    matches!(role, Role::DroneBack | Role::DroneFore)
}

fn is_hedge(role: Role) -> bool {
    use Role::{BlueBack, BlueFore, GreenBack, GreenFore, RedBack, RedFore};
    matches!(
        role,
        GreenBack | GreenFore | RedBack | RedFore | BlueBack | BlueFore
    )
}
