//! Events, ticks, drawing and sleep, for every program.

use std::time::Instant;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags};

use super::clock::{Clock, Timer};
use super::signals::Signals;
use super::sound::Speaker;
use super::windows::Windows;
use super::{App, Context, Pace, Request, Volume, Waker};
use crate::base::{Failure, Result, os, report};
use crate::gfx::{Placement, Point};
use crate::input::Input;
use crate::x11::{Backpressure, Display, Event, Events, Extent, Visibility, WindowId};

/// More than a line of text holds. The rest of a longer selection is dropped.
const MAX_TYPED_PASTE_BYTES: usize = 4096;

pub struct LoopOptions {
    pub timer: Timer,
    pub synchronous: bool,
    pub frames: Option<Frames>,
    pub volume: Volume,
}

/// `-frames`. The program's time then passes only by whole ticks, so that a run can be repeated.
#[derive(Clone, Copy, Debug)]
pub struct Frames {
    pub left: u64,
    pub now: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The app quit, or `-frames` ran out.
    Finished,
    /// By the window manager or a signal.
    Closed,
}

pub struct FrameLoop<'a> {
    display: &'a Display,
    windows: &'a mut Windows,
    app: &'a mut dyn App,
    options: LoopOptions,
    waker: Waker,
    signals: Signals,
    events: Events,
    backpressure: Backpressure,
    speaker: Speaker,
    clock: Clock,
    is_mapped: bool,
    visibility: Visibility,
    /// As the app last heard it. With no window manager no focus event ever comes.
    has_focus: bool,
    /// As the app last heard it.
    placement: Option<Placement>,
    pointer: Option<Point>,
    needs_drawing: bool,
    ending: Option<Ending>,
}

impl<'a> FrameLoop<'a> {
    pub fn new(
        display: &'a Display,
        windows: &'a mut Windows,
        app: &'a mut dyn App,
        options: LoopOptions,
        waker: Waker,
        signals: Signals,
    ) -> Self {
        Self {
            display,
            windows,
            app,
            speaker: Speaker::new(options.volume, waker.clone()),
            options,
            waker,
            signals,
            events: Events::default(),
            backpressure: Backpressure::new(display),
            clock: Clock::new(),
            is_mapped: false,
            visibility: Visibility::Showing,
            has_focus: true,
            placement: None,
            pointer: None,
            needs_drawing: true,
            ending: None,
        }
    }

    pub fn run(mut self) -> Result<Ending> {
        // The first picture is composed while the window is still on its way to the screen.
        self.draw()?;
        loop {
            self.tick()?;
            let is_out_of_frames = self.has_no_frames_left() && self.is_showing();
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
        let is_covered = self.visibility == Visibility::Covered || self.windows.state.is_hidden;
        let has_been_exposed = self.windows.main.surface.has_been_exposed();
        match self.options.frames {
            // A script's run goes on whatever lies over it.
            Some(_) => self.is_mapped && (has_been_exposed || is_covered),
            None => self.is_mapped && has_been_exposed && !is_covered,
        }
    }

    fn has_no_frames_left(&self) -> bool {
        self.options.frames.is_some_and(|frames| frames.left == 0)
    }

    /// The time as the program sees it.
    fn now(&self) -> Instant {
        (self.options.frames).map_or_else(Instant::now, |frames| frames.now)
    }

    fn alarm(&self) -> Option<Instant> {
        self.app.alarm().filter(|_| self.is_showing())
    }

    fn tick(&mut self) -> Result<()> {
        if self.has_no_frames_left() {
            return Ok(());
        }
        let now = Instant::now();
        self.set_pace(now);
        if let Some(tick) = self.clock.tick(now) {
            if let Some((frames, period)) = self.options.frames.as_mut().zip(self.clock.period()) {
                (frames.left, frames.now) = (frames.left - 1, frames.now + period);
            }
            if self.app.pace() != Pace::Idle {
                self.call(|app, context| app.tick(tick, context))?;
            }
        }
        if self.alarm().is_some_and(|alarm| alarm <= self.now()) {
            self.call(|app, context| app.woken(context))?;
        }
        Ok(())
    }

    fn set_pace(&mut self, now: Instant) {
        let pace = match self.app.pace() {
            _ if !self.is_showing() => Pace::Idle,
            Pace::Idle | Pace::At(_) if self.options.frames.is_some() => {
                Pace::Every(self.app.tick_length())
            }
            pace => pace,
        };
        self.clock.set_pace(pace, now);
    }

    fn draw(&mut self) -> Result<()> {
        let placement = self.windows.follow(self.app)?;
        if self.placement.replace(placement) != Some(placement) {
            self.send(&Input::Resized(placement))?;
        }
        let dialog = self.app.dialog();
        // A transient window must not reach the window manager before its parent.
        self.windows
            .follow_dialog(self.display, dialog.filter(|_| self.is_mapped))?;
        if self.windows.draw(self.app, placement, dialog)? {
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
        let alarm = self.alarm().filter(|_| self.options.frames.is_none());
        let deadline = self.clock.deadline().into_iter().chain(alarm).min();
        let timeout = deadline.map(|deadline| self.options.timer.sleep_for(deadline - before));
        let mut watched =
            [self.display.fd(), self.waker.fd()].map(|fd| PollFd::new(fd, PollFlags::POLLIN));
        let outcome = os::poll(&mut watched, timeout);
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
            self.call(|app, context| app.woken(context))?;
        }
        if self.signals.is_caught() {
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
            let was_showing = self.is_showing();
            self.handle(event)?;
            if was_showing && !self.is_showing() {
                self.send(&Input::Hidden)?;
            }
        }
        Ok(any)
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        let main = self.windows.main.id();
        match event {
            Event::Key(input) => self.send(&input)?,
            Event::PointerAtKey(window, at) => self.note_pointer(window, at),
            Event::Pointer(window, input) => self.pointer(window, input)?,
            Event::PointerEntered => self.windows.palette.install()?,
            Event::Exposed(window, area) => {
                self.windows
                    .pane(window)
                    .into_iter()
                    .for_each(|pane| pane.surface.expose(area));
                self.needs_drawing = true;
            }
            Event::Configured(window, size, corner) => {
                self.windows.configured(window, size, corner);
                self.needs_drawing = true;
            }
            Event::MonitorsChanged => {
                self.windows.monitors_changed(self.display)?;
                self.needs_drawing = true;
            }
            Event::StateChanged(state) => (self.windows.state, self.needs_drawing) = (state, true),
            // A dialog of our own may cover a small window.
            Event::VisibilityChanged(_, Visibility::Covered) if self.windows.dialog.is_some() => {}
            Event::VisibilityChanged(window, visibility) if window == main => {
                self.visibility = visibility;
            }
            Event::OutOfMemory => {
                let size = self.windows.main.area.size();
                return Err(Failure::new(format!(
                    "the X server has too little memory for a window of {} x {}; try a smaller -scale",
                    size.width, size.height
                )));
            }
            Event::Mapped(window) if window == main => {
                (self.is_mapped, self.needs_drawing) = (true, true)
            }
            Event::Unmapped(window) if window == main => self.is_mapped = false,
            Event::Focused => self.set_focus(true)?,
            Event::Unfocused(window) if window == main && self.windows.dialog.is_none() => {
                self.set_focus(false)?
            }
            Event::CloseRequested(window) if window == main => {
                self.ending = self.app.may_close().then_some(Ending::Closed);
                self.needs_drawing = true;
                self.display.set_composing(self.app.takes_text());
            }
            Event::CloseRequested(window) if window == self.windows.front().0 => {
                self.send(&Input::CloseDialog)?
            }
            Event::Destroyed(window) if window == main => {
                self.windows.main.surface.window.forget();
                self.ending = Some(Ending::Closed);
            }
            Event::Destroyed(window) => {
                if let Some(mut dialog) = self.windows.dialog.take_if(|it| it.pane.id() == window) {
                    dialog.pane.surface.window.forget();
                    self.send(&Input::CloseDialog)?;
                }
            }
            Event::Echo => self.backpressure.answered(),
            Event::Mapped(_)
            | Event::Unmapped(_)
            | Event::Unfocused(_)
            | Event::VisibilityChanged(..)
            | Event::CloseRequested(_) => {}
        }
        Ok(())
    }

    fn note_pointer(&mut self, window: WindowId, at: Point) {
        let is_main = window == self.windows.main.id();
        self.pointer = is_main.then(|| self.windows.placement().field.unit_at(at));
    }

    fn pointer(&mut self, window: WindowId, mut input: Input) -> Result<()> {
        let (front, placement) = self.windows.front();
        // A dialog that has only just opened or closed may not match its window yet.
        if window != front || self.windows.dialog.is_some() != self.app.dialog().is_some() {
            return Ok(());
        }
        if let Some(at) = input.point_mut() {
            self.note_pointer(window, *at);
            *at = placement.controls.unit_at(*at);
        }
        self.send(&input)
    }

    fn set_focus(&mut self, has_focus: bool) -> Result<()> {
        match (std::mem::replace(&mut self.has_focus, has_focus), has_focus) {
            (false, true) => self.send(&Input::FocusGained),
            (true, false) => self.send(&Input::FocusLost),
            _ => Ok(()),
        }
    }

    fn send(&mut self, input: &Input) -> Result<()> {
        self.call(|app, context| app.input(input, context))?;
        match input.selection_to_paste() {
            Some(selection) if self.app.takes_text() => {
                self.events
                    .ask_for(self.display, selection, MAX_TYPED_PASTE_BYTES)
            }
            _ => Ok(()),
        }
    }

    /// Calls the app, then does what it asked.
    fn call(&mut self, call: impl FnOnce(&mut dyn App, &mut Context)) -> Result<()> {
        let mut context = Context::at(self.now());
        context.is_full_screen = self.windows.state.extent == Extent::FullScreen;
        context.pointer = self.pointer;
        call(self.app, &mut context);
        self.needs_drawing = true;
        self.display.set_composing(self.app.takes_text());
        for request in context.requests {
            match request {
                Request::Quit => self.ending = Some(Ending::Finished),
                Request::Iconify => self.windows.main.surface.window.iconify()?,
                Request::Withdraw => self.windows.withdraw()?,
                Request::Reappear => self.windows.main.surface.window.reappear()?,
                Request::SetIcon(icon) => self.windows.main.surface.window.set_icon(&icon)?,
                Request::Zoom(change) => self.windows.zoom(change)?,
                Request::Bell => self.display.bell()?,
                Request::Copy(text) => {
                    self.events
                        .copy(self.display, self.windows.main.id(), text)?
                }
                Request::Paste {
                    selection,
                    max_bytes,
                } => self.events.ask_for(self.display, selection, max_bytes)?,
                Request::Play(tune) => self.speaker.play(tune),
                Request::SetVolume(volume) => self.speaker.set_volume(volume),
                Request::ToggleFullScreen => {
                    self.windows.main.surface.window.toggle_full_screen()?
                }
            }
        }
        Ok(())
    }
}
