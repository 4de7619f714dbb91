//! A game on its midend, as the frame loop sees the two.

use std::time::{Duration, Instant};

use super::viewer::Viewer;
use super::{After, Game, Midend, OnReturn, Origin, Phase, PromptArea, Timing};
use crate::base::Result;
use crate::gfx::{Layout, Picture, Rect, Scene, Size};
use crate::host::{App, Context, Cursor, Dialog, Launch, Pace, Request, Tick, WantedColour};
use crate::input::Input;
use crate::settings::Offset;

/// Room for the offer to resume, and for a notice.
const MIN_WINDOW: Size = Size::new(300, 200);
/// A tick makes a save that is due this soon, so that the loop need not wake again for it.
const EARLY_SAVE: Duration = Duration::from_millis(100);

/// For [`Program::start`](crate::host::Program::start).
pub fn start<G: Game>(launch: Launch) -> Result<Box<dyn App>> {
    Ok(Box::new(Driver::<G>::new(launch)?))
}

pub struct Driver<G: Game> {
    pub game: G,
    pub midend: Midend<G>,
}

impl<G: Game> Driver<G> {
    pub fn new(launch: Launch) -> Result<Self> {
        let now = launch.now;
        let game = G::new(&launch)?;
        let midend = Midend::new(&game, launch)?;
        let mut driver = Self { game, midend };
        driver.midend.later(G::started);
        driver.call(&mut Context::at(now), |_, _| {});
        Ok(driver)
    }

    /// Every call from the frame loop goes through here.
    pub fn call(&mut self, context: &mut Context, call: impl FnOnce(&mut G, &mut Midend<G>)) {
        let Self { game, midend, .. } = self;
        std::mem::swap(&mut midend.context, context);
        call(game, midend);
        midend.follow_up(game);
        midend.origin = Origin::Other;
        midend.storage.save_preferences(&mut midend.preferences);
        midend.viewer.iter_mut().for_each(Viewer::update_controls);
        (midend.context.requests).extend(midend.tune.take().map(Request::Play));
        std::mem::swap(&mut midend.context, context);
    }

    /// Places the parts that depend on the window, or that have been made since it last changed.
    fn lay_out(&mut self) {
        let midend = &mut self.midend;
        let (size, layout) = (midend.placement.size(), self.game.layout(midend));
        let mut bar = midend.menu_bar_size().rect();
        // Menus that share their row with taller controls keep to its middle.
        let spare = layout.top - bar.height;
        if (0..bar.height).contains(&spare) {
            bar.y = spare / 2;
        }
        midend.menus.iter_mut().for_each(|it| it.place(bar, size));
        midend.viewer.iter_mut().for_each(|it| it.place(size));
        let above_controls = Size::new(size.width, midend.window().height - layout.bottom);
        midend
            .offer
            .iter_mut()
            .for_each(|it| it.place(above_controls));
    }

    fn follow_size(&mut self, context: &mut Context) {
        self.lay_out();
        let resized = Input::Resized(self.midend.placement);
        self.call(context, |game, midend| {
            game.input(&resized, midend);
        });
    }

    fn draw_prompt(&self, scene: &mut Scene) {
        let Self { game, midend } = self;
        let Some(prompt) = midend.prompt(game) else {
            return;
        };
        match game.prompt_area(midend) {
            Some(PromptArea::Field(area)) => scene.field(|it| prompt.draw(it, &midend.theme, area)),
            Some(PromptArea::Controls(area)) => prompt.draw(scene, &midend.theme, area),
            None => {}
        }
    }
}

impl<G: Game> Midend<G> {
    /// Runs the queued tasks, and tells the game of each change of state, until none is left.
    fn follow_up(&mut self, game: &mut G) {
        loop {
            if let Some(task) = self.tasks.pop_front() {
                task(game, self);
            } else if !self.detect_game_over() && !self.follow_running(game) {
                game.update(self);
                if self.tasks.is_empty() && !self.detect_game_over() && !self.follow_running(game) {
                    return;
                }
            }
        }
    }

    /// Tells the game if its clock has started or stopped. True if it has.
    pub(super) fn follow_running(&mut self, game: &mut G) -> bool {
        let is_running = self.is_running();
        let stays_paused = G::TIMING == Timing::RealTime(OnReturn::StaysPaused);
        if stays_paused
            && !is_running
            && self.phase() == Phase::Playing
            && !self.options.is_autoplay
        {
            self.pause();
        }
        let has_changed = std::mem::replace(&mut self.was_running, is_running) != is_running;
        if has_changed {
            game.running_changed(self);
        }
        has_changed
    }

    fn take_notices(&mut self) {
        for notice in self.storage.take_notices(|it| self.notices.is_new(it)) {
            self.notices.add_again(notice, self.context.now);
        }
    }

    fn save_if_due_within(&mut self, margin: Duration, now: Instant) {
        if (self.storage.save_due()).is_some_and(|due| due <= now + margin) {
            match self.needs_save() {
                true => self.storage.autosave(&self.session, now),
                false => self.storage.remove_save(),
            }
        }
    }

    /// Does whatever the time or another thread has brought about.
    fn wake(&mut self, game: &mut G) {
        let now = self.now();
        let is_due = |time: Option<Instant>| time.is_some_and(|time| time <= now);
        self.poll_scores(game);
        if let Some(mut dialog) = self.dialogs.pop()
            && dialog.woken(self) == After::Stay
        {
            self.dialogs.push(dialog);
        }
        self.take_notices();
        if is_due(self.notices.expiry()) {
            self.notices.dismiss(now);
        }
        self.save_if_due_within(Duration::ZERO, now);
        self.open_name_prompt_if_due();
        while !self.has_dialog()
            && let Some((action, events)) = self.viewer.as_mut().and_then(|it| it.advance(now))
        {
            game.react(&action, &events, self);
        }
    }
}

impl<G: Game> App for Driver<G> {
    fn layout(&self) -> Layout {
        let (layout, bar) = (self.game.layout(&self.midend), self.midend.viewer_size());
        let Size { width, height } = layout.min_size.max(MIN_WINDOW);
        Layout {
            bottom: layout.bottom + bar.height,
            min_size: Size::new(width.max(bar.width), height + bar.height),
            ..layout
        }
    }

    fn takes_text(&self) -> bool {
        self.midend.has_dialog() || self.game.has_keyboard()
    }

    fn position(&self) -> [Option<Offset>; 2] {
        self.game.position()
    }

    fn draw(&self, scene: &mut Scene) {
        let Self { game, midend, .. } = self;
        let (window, Layout { top, bottom, .. }) = (midend.window(), game.layout(midend));
        scene.set_background(midend.look.surround());
        scene.field(|scene| game.draw(scene, midend));
        for (y, height) in [(0, top), (window.bottom() - bottom, bottom)] {
            scene.fill(Rect::new(0, y, window.width, height), midend.theme.face);
        }
        game.draw_controls(scene, midend);
        self.draw_prompt(scene);
        midend.notices.draw(scene, &midend.theme, window);
        match (&midend.viewer, &midend.offer) {
            (Some(viewer), _) => viewer.draw(scene),
            (None, Some(offer)) => offer.draw(scene, &midend.theme),
            (None, None) => {}
        }
        midend.menus.iter().for_each(|menus| menus.draw(scene));
    }

    fn icon(&self) -> Option<Picture> {
        self.game.icon()
    }

    fn current_title(&self) -> Option<String> {
        self.game.current_title()
    }

    fn named_colours(&self) -> Vec<WantedColour> {
        self.game.named_colours()
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        Some(self.midend.dialogs.last()?.window())
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        let (had_dialog, bar) = (self.midend.has_dialog(), self.midend.viewer_size());
        match input {
            Input::Resized(placement) => self.midend.placement = *placement,
            _ => self.call(context, |game, midend| midend.route(game, input)),
        }
        // A dialog may have made new menus, and the viewer's bar may have come or gone.
        if matches!(input, Input::Resized(_)) || had_dialog || bar != self.midend.viewer_size() {
            self.follow_size(context);
        }
    }

    fn pace(&self) -> Pace {
        match self.midend.dialogs.last().map(|dialog| dialog.pace()) {
            None | Some(Pace::Idle) => self.game.pace(&self.midend),
            Some(pace) => pace,
        }
    }

    fn tick(&mut self, tick: Tick, context: &mut Context) {
        self.call(context, |game, midend| match midend.dialogs.last_mut() {
            Some(dialog) if dialog.pace() != Pace::Idle => dialog.tick(),
            _ => game.tick(tick, midend),
        });
        self.midend.save_if_due_within(EARLY_SAVE, context.now);
    }

    fn tick_length(&self) -> Duration {
        G::tick_length(self.midend.rules())
    }

    fn alarm(&self) -> Option<Instant> {
        let midend = &self.midend;
        let viewer = midend.viewer.as_ref().filter(|_| !midend.has_dialog());
        let times = [
            viewer.and_then(Viewer::alarm),
            midend.storage.save_due(),
            midend.notices.expiry(),
            midend.name_prompt_due(),
        ];
        times.into_iter().flatten().min()
    }

    fn woken(&mut self, context: &mut Context) {
        let had_dialog = self.midend.has_dialog();
        self.call(context, |game, midend| midend.wake(game));
        // The score browser has given way to the viewer.
        if had_dialog && !self.midend.has_dialog() {
            self.follow_size(context);
        }
    }

    fn cursor(&self) -> Cursor {
        let midend = &self.midend;
        if midend.viewer.is_some() || midend.offer.is_some() || midend.is_menu_open() {
            return Cursor::Arrow;
        }
        self.game.cursor(midend)
    }

    fn follows_pointer(&self) -> bool {
        let midend = &self.midend;
        midend.is_menu_open()
            || match &midend.viewer {
                Some(viewer) => viewer.has_popup(),
                None => self.game.follows_pointer(midend),
            }
    }

    fn finish(&mut self, context: &mut Context) -> Result<()> {
        // Stopping the clock lets a game that sleeps through ticks apply the last of them.
        self.call(context, |_, midend| midend.pause());
        let midend = &mut self.midend;
        midend.leave();
        midend.storage.wait();
        let recorded = midend.storage.record_now(&midend.session);
        if let Err(failure) = &recorded {
            // The caller reports it. This keeps the same failure of an earlier write off stderr.
            midend.notices.add(failure.to_string(), context.now);
        }
        midend.take_notices();
        recorded
    }
}
