//! Events, ticks, drawing and sleep, for every game.

use std::time::Instant;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, ppoll};

use super::clock::{Clock, Timer};
use super::key_help::KeyHelpScreen;
use super::signals::Signals;
use super::sound::Speaker;
use super::windows::Windows;
use super::{Context, Dialog, Game, Pace, Request, Waker};
use crate::base::{Failure, Result, report};
use crate::gfx::{Look, Point, Size};
use crate::input::{Input, Key, syms};
use crate::x11::{Backpressure, Display, Event, Events, WindowId};

pub struct LoopOptions {
    pub look: Look,
    pub timer: Timer,
    pub synchronous: bool,
    /// End after this many ticks.
    pub frames: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The game quit, or `-frames` ran out.
    Finished,
    /// By the window manager or a signal.
    Closed,
}

pub struct FrameLoop<'a> {
    display: &'a Display,
    windows: &'a mut Windows,
    game: &'a mut dyn Game,
    options: LoopOptions,
    waker: Waker,
    signals: Signals,
    events: Events,
    backpressure: Backpressure,
    speaker: Speaker,
    clock: Clock,
    /// Stands in for the game's clock when `-frames` is counting and the game has no beat.
    stand_in: Clock,
    key_help: Option<KeyHelpScreen>,
    is_mapped: bool,
    /// As the game last heard it. With no window manager no focus event ever comes.
    has_focus: bool,
    room: Option<Size>,
    pointer_at_key: Option<Point>,
    needs_drawing: bool,
    ending: Option<Ending>,
}

impl<'a> FrameLoop<'a> {
    pub fn new(
        display: &'a Display,
        windows: &'a mut Windows,
        game: &'a mut dyn Game,
        options: LoopOptions,
        waker: Waker,
        signals: Signals,
    ) -> Self {
        Self {
            display,
            windows,
            game,
            options,
            speaker: Speaker::new(waker.clone()),
            waker,
            signals,
            events: Events::default(),
            backpressure: Backpressure::new(display),
            clock: Clock::new(),
            stand_in: Clock::new(),
            key_help: None,
            is_mapped: false,
            has_focus: true,
            room: None,
            pointer_at_key: None,
            needs_drawing: true,
            ending: None,
        }
    }

    pub fn run(mut self) -> Result<Ending> {
        // The first picture is composed while the window is still on its way to the screen.
        self.draw()?;
        loop {
            self.tick()?;
            let is_out_of_frames = self.options.frames == Some(0) && self.is_showing();
            if self.needs_drawing
                && self.is_mapped
                && (is_out_of_frames || !self.backpressure.is_behind(Instant::now()))
            {
                self.draw()?;
            }
            if let Some(ending) = self.ending.or(is_out_of_frames.then_some(Ending::Finished)) {
                return Ok(ending);
            }
            self.display.flush()?;
            let had_events = self.display.may_hold_events() && self.handle_events()?;
            if !had_events && self.sleep()? {
                self.handle_events()?;
            }
        }
    }

    fn is_showing(&self) -> bool {
        self.is_mapped && self.windows.main.surface.has_been_exposed()
    }

    fn tick(&mut self) -> Result<()> {
        let now = Instant::now();
        self.set_pace(now);
        if self.options.frames == Some(0) {
            return Ok(());
        }
        let tick = self.clock.tick(now);
        let is_counted =
            self.stand_in.tick(now).is_some() || tick.is_some() && self.clock.has_beat();
        if let Some(frames) = self.options.frames.as_mut().filter(|_| is_counted) {
            *frames -= 1;
        }
        match tick {
            Some(tick) => self.call(|game, host| game.tick(tick, host)),
            None => Ok(()),
        }
    }

    fn set_pace(&mut self, now: Instant) {
        self.clock.set_pace(
            if self.is_showing() {
                self.game.pace()
            } else {
                Pace::Idle
            },
            now,
        );
        let stands_in =
            self.options.frames.is_some() && self.is_showing() && !self.clock.has_beat();
        self.stand_in.set_pace(
            if stands_in {
                Pace::Every(self.game.clock_unit())
            } else {
                Pace::Idle
            },
            now,
        );
    }

    fn draw(&mut self) -> Result<()> {
        self.windows.follow(self.display, self.game)?;
        let room = self.windows.main.placement().size;
        if self.room.replace(room) != Some(room) {
            self.send(&Input::Resized(room))?;
        }
        let dialog = self
            .key_help
            .as_ref()
            .map(|help| help as &dyn Dialog)
            .or(self.game.dialog());
        // A transient window must not reach the window manager before its parent.
        self.windows
            .follow_dialog(self.display, dialog.filter(|_| self.is_mapped))?;
        if self.windows.draw(self.game, dialog)? {
            self.backpressure
                .frame_sent(&self.windows.main.surface.window, Instant::now())?;
        }
        self.needs_drawing = false;
        if self.options.synchronous {
            self.display.sync()?;
        }
        Ok(())
    }

    /// Waits for the next deadline, event or wake-up. True if the server has something for us.
    fn sleep(&mut self) -> Result<bool> {
        let before = Instant::now();
        self.set_pace(before);
        let deadline = self
            .clock
            .deadline()
            .into_iter()
            .chain(self.stand_in.deadline())
            .min();
        let timeout = deadline.map(|deadline| self.options.timer.sleep_for(deadline - before));
        let mut watched =
            [self.display.fd(), self.waker.fd()].map(|fd| PollFd::new(fd, PollFlags::POLLIN));
        let outcome = ppoll(&mut watched, timeout.map(Into::into), None);
        let [has_events, is_woken] = watched.map(|fd| fd.any() != Some(false));
        match (outcome, timeout) {
            (Ok(0), Some(asked)) if self.options.timer.slept(asked, before.elapsed()) => {
                report::warn("Timing too quick, using partial busywait.");
            }
            (Ok(_) | Err(Errno::EINTR), _) => {}
            (Err(error), _) => {
                return Err(Failure::new(format!("cannot wait for events: {error}")));
            }
        }
        if is_woken {
            self.waker.clear();
            if self.speaker.take_bell() {
                self.display.bell()?;
            }
            self.call(|game, host| game.woken(host))?;
        }
        if self.signals.ask_to_end() {
            self.ending = Some(Ending::Closed);
        }
        Ok(has_events)
    }

    /// Says whether there were any.
    fn handle_events(&mut self) -> Result<bool> {
        let mut any = false;
        while self.ending.is_none()
            && let Some(event) = self
                .events
                .next(self.display, &self.windows.main.surface.window)?
        {
            any = true;
            self.handle(event)?;
        }
        Ok(any)
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        let main = self.windows.main.id();
        match event {
            Event::Key(Input::KeyDown(key)) => self.key_down(key)?,
            Event::Key(input) => self.send(&input)?,
            Event::PointerAtKey(window, at) => {
                self.pointer_at_key = (window == main).then(|| self.windows.main.to_picture(at))
            }
            Event::Pointer(window, input) => self.pointer(window, input)?,
            Event::PointerEntered => self.windows.palette.install()?,
            Event::Exposed(window, area) => {
                self.windows
                    .pane(window)
                    .into_iter()
                    .for_each(|pane| pane.surface.expose(area));
                self.needs_drawing = true;
            }
            Event::Configured(window, area) => {
                self.windows
                    .pane(window)
                    .into_iter()
                    .for_each(|pane| pane.area = area);
                self.needs_drawing = true;
            }
            Event::Mapped(window) if window == main => {
                (self.is_mapped, self.needs_drawing) = (true, true)
            }
            Event::Unmapped(window) if window == main => {
                self.is_mapped = false;
                self.send(&Input::Hidden)?;
            }
            Event::Focused if self.key_help.is_none() => self.set_focus(true)?,
            Event::Unfocused(window) if window == main && self.windows.dialog.is_none() => {
                self.set_focus(false)?
            }
            Event::CloseRequested(window) if window == main => {
                self.ending = Some(Ending::Closed);
            }
            Event::CloseRequested(window) if window == self.windows.front().id() => {
                self.close_dialog()?
            }
            Event::Destroyed(window) => {
                if let Some(pane) = self.windows.pane(window) {
                    pane.surface.window.forget();
                    self.ending = Some(Ending::Closed);
                }
            }
            Event::Echo => self.backpressure.answered(),
            Event::Mapped(_)
            | Event::Unmapped(_)
            | Event::Focused
            | Event::Unfocused(_)
            | Event::CloseRequested(_) => {}
        }
        Ok(())
    }

    fn key_down(&mut self, key: Key) -> Result<()> {
        let is_ours = (key.is(syms::F1) || key.is(syms::F11)) && !self.game.claims(&key);
        if self.key_help.is_none() && !is_ours {
            self.send(&Input::KeyDown(key))
        } else if key.repeat || key.symbol().is_modifier() {
            Ok(())
        } else if key.is(syms::F11) {
            self.windows.main.surface.window.toggle_full_screen()
        } else if self.key_help.is_some() {
            self.close_dialog()
        } else {
            self.show_key_help()
        }
    }

    fn pointer(&mut self, window: WindowId, mut input: Input) -> Result<()> {
        let pane = self.windows.front();
        if self.key_help.is_some() {
            return if matches!(input, Input::ButtonDown(_)) {
                self.close_dialog()
            } else {
                Ok(())
            };
        }
        // A dialog that has only just opened or closed may not match its window yet.
        if window != pane.id() || self.windows.dialog.is_some() != self.game.dialog().is_some() {
            return Ok(());
        }
        match &mut input {
            Input::ButtonDown(click) | Input::ButtonUp(click) => {
                click.at = pane.to_picture(click.at)
            }
            Input::Motion(at) | Input::Scroll(_, at) => *at = pane.to_picture(*at),
            _ => {}
        }
        self.send(&input)
    }

    fn show_key_help(&mut self) -> Result<()> {
        self.key_help = Some(KeyHelpScreen::new(
            &self.windows.main.title,
            self.game.key_help(),
            &self.options.look,
            self.display.screen_size().height,
        ));
        self.needs_drawing = true;
        self.set_focus(false)
    }

    fn close_dialog(&mut self) -> Result<()> {
        match self.key_help.take() {
            Some(_) => self.set_focus(true),
            None => self.send(&Input::CloseDialog),
        }
    }

    fn set_focus(&mut self, has_focus: bool) -> Result<()> {
        match (std::mem::replace(&mut self.has_focus, has_focus), has_focus) {
            (false, true) => self.send(&Input::FocusGained),
            (true, false) => self.send(&Input::FocusLost),
            _ => Ok(()),
        }
    }

    fn send(&mut self, input: &Input) -> Result<()> {
        self.call(|game, host| game.input(input, host))
    }

    /// Calls the game, then does what it asked.
    fn call(&mut self, call: impl FnOnce(&mut dyn Game, &mut Context)) -> Result<()> {
        let mut host = Context::at(Instant::now());
        host.pointer_at_key = self.pointer_at_key;
        call(self.game, &mut host);
        self.needs_drawing = true;
        for request in host.requests {
            match request {
                Request::Quit => self.ending = Some(Ending::Finished),
                Request::Iconify => self.windows.main.surface.window.iconify()?,
                Request::Withdraw => self.windows.main.surface.window.withdraw()?,
                Request::Reappear => self.windows.main.surface.window.map()?,
                Request::Bell => self.display.bell()?,
                Request::Play(tune) => self.speaker.play(tune),
                Request::ShowKeyHelp => self.show_key_help()?,
            }
        }
        Ok(())
    }
}
