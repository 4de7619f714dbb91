//! Where each input goes, and what the standard commands do.

use super::commands::Command;
use super::dialogs::After;
use super::key_page::KeyPage;
use super::overlay::Answer;
use super::session::{Session, Source};
use super::viewer::Reply;
use super::{Game, Handled, Midend, Origin, Phase, Timing};
use crate::input::{Input, Key, syms};
use crate::settings::standard::FULL_SCREEN;
use crate::ui::Event;

impl<G: Game> Midend<G> {
    pub(super) fn route(&mut self, game: &mut G, input: &Input) {
        if !self.guard.admits(input, self.now()) {
            return;
        }
        match input {
            Input::KeyUp(_) if self.is_binding_keys() => {
                self.window_input(game, input);
                self.dialog_input(game, input);
            }
            Input::KeyUp(_) | Input::FocusLost | Input::FocusGained | Input::Hidden => {
                self.window_input(game, input);
            }
            _ if self.has_dialog() => self.dialog_input(game, input),
            _ if self.is_menu_open() => {
                self.menu_input(game, input);
            }
            Input::KeyDown(key) => self.key_down(game, key, input),
            _ => self.pointer_input(game, input),
        }
    }

    /// Input that matters whatever is in front.
    fn window_input(&mut self, game: &mut G, input: &Input) {
        let runs_on_a_clock =
            G::TIMING != Timing::Turns && self.phase == Phase::Playing && self.session.has_begun();
        match input {
            Input::FocusLost | Input::FocusGained => self.has_focus = *input == Input::FocusGained,
            Input::Hidden if runs_on_a_clock && !self.options.is_autoplay => self.pause(),
            _ => {}
        }
        // No alarm comes while the window is hidden.
        if *input == Input::Hidden && self.storage.save_due().is_some() && self.needs_save() {
            self.storage.save(&self.session);
        }
        if let Some(menus) = &mut self.menus {
            menus.input(input);
        }
        if self.viewer.is_none() {
            game.input(input, self);
        }
    }

    fn is_binding_keys(&self) -> bool {
        self.dialogs.last().is_some_and(|it| it.binds_keys())
    }

    fn dialog_input(&mut self, game: &mut G, input: &Input) {
        if let Input::KeyDown(key) = input
            && is_shortcut(key)
            && !self.is_binding_keys()
        {
            match self.keymap.command(key) {
                Some(Command::Quit) => return self.quit(),
                Some(Command::FullScreen) => return self.toggle_full_screen(),
                Some(Command::Sound) => return self.toggle_sound(),
                Some(Command::Volume(change)) => return self.change_volume(change),
                // A game may have help for its dialogs.
                Some(help @ Command::KeyHelp)
                    if self.viewer.is_none()
                        && game.standard_command(help, Some(key), self) == Handled::Yes =>
                {
                    return;
                }
                _ => {}
            }
        }
        if let Some(mut dialog) = self.dialogs.pop() {
            let depth = self.dialogs.len();
            if dialog.input(input, game, self) == After::Stay {
                self.dialogs.insert(depth, dialog);
            }
        }
        let now = self.now();
        self.viewer.iter_mut().for_each(|viewer| viewer.hold(now));
    }

    fn menu_input(&mut self, game: &mut G, input: &Input) -> Handled {
        let Some(mut menus) = self.menus.take() else {
            return Handled::No;
        };
        if matches!(input, Input::KeyDown(_) | Input::ButtonDown(_)) {
            for entry in G::COMMANDS.entries.iter().filter(|it| it.item.is_some()) {
                let is_ticked = match entry.command {
                    Command::Own(command) => game.is_ticked(command, self),
                    Command::Sound => self.has_sound,
                    Command::Pause => self.phase() == Phase::Paused,
                    _ => false,
                };
                menus.set_on(entry.command, is_ticked);
                menus.set_enabled(entry.command, self.is_possible(game, entry.command));
            }
        }
        let event = menus.input(input);
        self.menus = Some(menus);
        if let Some(Event::Pressed(command)) = event {
            self.run_command(game, command, None);
        }
        event.map_or(Handled::No, |_| Handled::Yes)
    }

    fn viewer_input(&mut self, input: &Input) -> Handled {
        let now = self.now();
        let reply = self.viewer.as_mut().and_then(|it| it.input(input, now));
        reply.inspect(|&reply| self.follow_viewer(reply));
        reply.map_or(Handled::No, |_| Handled::Yes)
    }

    fn follow_viewer(&mut self, reply: Reply) {
        match reply {
            Reply::Handled => {}
            Reply::Jumped => self.announce_position(),
            // Only a live game is saved.
            Reply::PlayOn if self.session.source() == Source::Live => self.play_on(),
            Reply::PlayOn => self.after_confirming(|_, midend| midend.play_on()),
            Reply::Close => self.close_viewer(),
        }
    }

    fn offer_input(&mut self, game: &G, input: &Input) -> Handled {
        let Some(offer) = self.offer.as_mut().filter(|_| self.viewer.is_none()) else {
            return Handled::No;
        };
        // Escape would only take the focus from the buttons.
        let is_escape = matches!(input, Input::KeyDown(key) if key.is(syms::Escape));
        let event = offer.form.input(input).filter(|_| !is_escape);
        if !offer.form.has_keyboard() {
            offer.form.focus_on(Answer::Continue);
        }
        match event {
            Some(Event::Pressed(Answer::Continue)) => {
                self.go_on();
                self.guard.game_started(self.now());
            }
            Some(Event::Pressed(Answer::NewGame)) => self.new_game(game.setup()),
            Some(_) => {}
            None => return Handled::No,
        }
        Handled::Yes
    }

    fn pointer_input(&mut self, game: &mut G, input: &Input) {
        if let Input::ButtonDown(click) = input
            && let Some((area, _)) = self.notices.layout(&self.theme, self.window())
            && area.contains(click.at)
        {
            return self.notices.dismiss(self.now());
        }
        let is_taken = self.menu_input(game, input) == Handled::Yes
            || self.viewer_input(input) == Handled::Yes
            || self.offer_input(game, input) == Handled::Yes;
        if !is_taken {
            if !matches!(input, Input::Paste(_)) {
                self.origin = Origin::Pointer;
            }
            game.input(input, self);
        }
    }

    fn key_down(&mut self, game: &mut G, key: &Key, input: &Input) {
        if self.viewer_input(input) == Handled::Yes || self.offer_input(game, input) == Handled::Yes
        {
            return;
        }
        let is_live = self.viewer.is_none();
        let goes_first = is_live && (game.has_keyboard() || self.phase == Phase::Ready);
        if goes_first && game.input(input, self) == Handled::Yes {
            return;
        }
        let command = self.command_of(key);
        let entry = command.and_then(|command| self.keymap.entry(command));
        let starts = entry.map_or(!key.symbol().is_modifier(), |entry| entry.is_move);
        if self.phase() == Phase::Ready && starts && !key.repeat {
            self.go_on();
            self.follow_running(game);
        }
        match entry {
            Some(entry) if self.is_running() || !entry.is_move => {
                self.origin = Origin::Key;
                if entry.repeats || !key.repeat {
                    self.run_command(game, entry.command, Some(key));
                }
            }
            None if self.menu_input(game, input) == Handled::Yes => {}
            _ if is_live && !goes_first => {
                game.input(input, self);
            }
            _ => {}
        }
    }

    fn toggle_full_screen(&mut self) {
        let is_wanted = !self.context.is_full_screen;
        self.preferences.set(&FULL_SCREEN, is_wanted);
        self.context.toggle_full_screen();
    }

    pub fn command_of(&self, key: &Key) -> Option<Command<G::Command>> {
        match G::TIMING {
            Timing::RealTime(_) => self.keymap.command_ignoring_modifiers(key),
            Timing::Turns | Timing::Stopwatch => self.keymap.command(key),
        }
    }

    /// Whether the phase allows a command.
    pub(super) fn allows(&self, command: Command<G::Command>) -> bool {
        let is_move = self.keymap.entry(command).is_some_and(|it| it.is_move);
        match (command, self.phase()) {
            (Command::Own(_), Phase::Watching) => false,
            (Command::Pause, Phase::Title | Phase::Over) => false,
            (Command::Undo, Phase::Playing | Phase::Over) => self.session.has_move(),
            (Command::Redo, Phase::Playing) => self.session.can_redo(),
            (Command::Undo | Command::Redo, _) => false,
            (_, phase) => phase == Phase::Playing || !is_move,
        }
    }

    /// Whether both the phase and the game allow it.
    pub fn is_possible(&self, game: &G, command: Command<G::Command>) -> bool {
        self.allows(command) && (self.viewer.is_some() || game.allows(command, self))
    }

    pub(super) fn run_command(
        &mut self,
        game: &mut G,
        command: Command<G::Command>,
        key: Option<&Key>,
    ) {
        let is_own = matches!(command, Command::Own(_));
        if !is_own
            && self.viewer.is_none()
            && game.standard_command(command, key, self) == Handled::Yes
        {
            return;
        }
        let now = self.now();
        match command {
            _ if !self.is_possible(game, command) => {}
            Command::Own(command) => game.command(command, key, self),
            Command::NewGame => self.after_confirming(|game, midend| midend.new_game(game.setup())),
            Command::Pause => match (&mut self.viewer, self.phase) {
                (Some(viewer), _) => {
                    let reply = viewer.toggle_pause(now);
                    self.follow_viewer(reply);
                }
                (None, Phase::Paused) => self.go_on(),
                (None, _) => self.pause(),
            },
            Command::Undo => self.step_history(Session::undo),
            Command::Redo => self.step_history(Session::redo),
            Command::Scores => self.open_scores(),
            Command::Sound => self.toggle_sound(),
            Command::Volume(change) => self.change_volume(change),
            Command::KeyHelp => self.open_key_help(),
            Command::KeyPage => self.open(KeyPage::new(self)),
            Command::FullScreen => self.toggle_full_screen(),
            Command::Zoom(change) => self.context.zoom(change),
            Command::Quit => self.quit(),
        }
    }
}

/// A key that no dialog has a use for.
fn is_shortcut(key: &Key) -> bool {
    let is_function_key = (syms::F1.0..=syms::F35.0).contains(&key.symbol().0);
    !key.repeat && (key.modifiers.control || is_function_key)
}
