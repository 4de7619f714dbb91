//! The editor on the frame loop: where each input goes, and keeping unsaved work safe.

mod actions;
mod dialogs;
mod files;
mod key_list;
mod keyboard;
mod pointer;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use super::commands::Command;
use super::model::{Document, Item, Stroke, blank_plan};
use super::recovery::{Recovery, Work};
use super::settings::{DRAG_DISTANCE, FILE, FILL, SCHEME, warn_of_unused};
use super::source::Source;
use super::state::State;
use super::trial::Outcome;
use super::view::{Id, Window};
use super::{captions, words};
use crate::base::{Failure, Phrase, Result, report};
use crate::games::mris::garden::{Fill, Plan, Scheme};
use crate::games::mris::keys::{COMMANDS, Keymap};
use crate::games::mris::rules::Event;
use crate::games::mris::{settings as game, sounds};
use crate::gfx::{Layout, Scene, Size};
use crate::host::{App, Context, Dialog, Launch, Pace, Request, Tick, Volume, Waker, WantedColour};
use crate::input::{Input, syms};
use crate::settings::standard::{SOUND, VOLUME};
use crate::settings::{Origin, Settings};
use crate::ui;
use dialogs::Modal;
use pointer::{Drag, Hover};

/// The most work that `kill -9` can cost.
const KEEP_DELAY: Duration = Duration::from_millis(250);

pub struct Editor {
    state: State,
    window: Window,
    modal: Option<Modal>,
    /// What the player was last told. It stays until the next key or click.
    message: Option<String>,
    hover: Hover,
    drag: Option<Drag>,
    /// The one that the keys are making.
    key_stroke: Option<Stroke>,
    recovery: Recovery,
    /// The revision of the unsaved work that has been handed to `recovery`, if any.
    kept: Option<u64>,
    keep_due: Option<Instant>,
    /// The player has said that the unsaved work may go.
    is_discarded: bool,
    /// Those of Mr Is: its keys, and where it looks for gardens.
    game_settings: Settings,
    /// Made for the first trial.
    game_keys: Option<Keymap>,
    /// Of a trial, if it has sound.
    volume: Option<Volume>,
    blank: Plan,
    drag_distance: i32,
    dialog_room: Size,
    waker: Waker,
}

impl Editor {
    pub fn new(launch: Launch) -> Result<Self> {
        let dialog_room = launch.dialog_room();
        let Launch {
            settings,
            look,
            waker,
            ..
        } = launch;
        warn_of_unused(&settings);
        let blank = blank_plan(
            Fill::ALL[settings.get(&FILL)],
            Scheme::ALL[settings.get(&SCHEME)],
        );
        let document = Document::new(vec![Item::garden(blank.clone())]);
        let state = State::new(&settings, Source::untitled(), document);
        let (window, file) = (Window::new(&settings, &look), settings.get(&FILE));
        let sound = (settings.origin(&SOUND) != Origin::Default).then(|| settings.get(&SOUND));
        let volume = (settings.origin(&VOLUME) != Origin::Default).then(|| settings.get(&VOLUME));
        let drag_distance = settings.get(&DRAG_DISTANCE);
        let game_settings = settings.into_those_of(&game::TABLE);
        let has_sound = sound.unwrap_or_else(|| game_settings.get(&SOUND));
        let volume = volume.unwrap_or_else(|| game_settings.get(&VOLUME));
        let mut editor = Self {
            state,
            window,
            modal: None,
            message: None,
            hover: Hover::Garden,
            drag: None,
            key_stroke: None,
            recovery: Recovery::new(game_settings.environment(), waker.clone()),
            kept: None,
            keep_due: None,
            is_discarded: false,
            volume: has_sound.then(|| Volume::new(volume)),
            game_settings,
            game_keys: None,
            blank,
            drag_distance,
            dialog_room,
            waker,
        };
        if let Some(name) = file {
            editor.open_named(&name)?;
        }
        editor.offer_waiting_work();
        editor.window.follow(&editor.state);
        Ok(editor)
    }

    fn say(&mut self, message: impl Into<Phrase>) {
        self.message = Some(report::printable(&message.into().text()));
    }

    fn status(&self) -> String {
        let state = &self.state;
        match (&state.trial, &self.message, self.hover) {
            (Some(trial), ..) if trial.is_paused => words::TRIAL_PAUSED.text().to_owned(),
            (Some(_), ..) => words::TRIAL_PLAYING.text().to_owned(),
            (_, Some(message), _) => message.clone(),
            (.., Hover::List) => words::LIST_ADVICE.text().to_owned(),
            (.., Hover::Part(Command::Tool(tool))) => {
                captions::binding_advice(state.buttons_of(tool))
            }
            (.., Hover::Part(command)) => captions::advice(command),
            (.., Hover::Garden) => {
                let findings = state.document.plan().map(|it| it.repaired().1);
                let here = findings
                    .iter()
                    .flatten()
                    .filter(|it| it.cell == Some(state.cursor.coord));
                let faults: Vec<_> = here.map(|it| it.flaw.words().text()).collect();
                match findings.and(state.tool()) {
                    Some(tool) if faults.is_empty() => {
                        captions::tool_advice(tool).text().to_owned()
                    }
                    _ => faults.join(". "),
                }
            }
        }
    }

    fn route(&mut self, input: &Input, context: &mut Context) {
        if let Input::Resized(placement) = input {
            self.window.place(*placement);
            return self.window.list.show_selected(&self.state.document);
        }
        if let Some(modal) = self.modal.take() {
            return self.modal_input(modal, input, context);
        }
        if matches!(input, Input::KeyDown(_) | Input::ButtonDown(_)) {
            self.message = None;
        }
        if self.drag.is_some() {
            return self.drag_input(input, context);
        }
        if self.trial_input(input, context) {
            return;
        }
        if matches!(input, Input::ButtonDown(_)) {
            self.end_step();
        }
        match self.window.form.input(input) {
            Some(ui::Event::Pressed(Id::Do(command))) => self.run(command, context),
            Some(ui::Event::Changed(Id::AppleCount)) => {
                let count = self.window.form.number(Id::AppleCount) as usize;
                self.state.document.change_plan(|plan| plan.apples = count);
            }
            Some(_) => {}
            None => match input {
                Input::KeyDown(key) => self.key_down(key, context),
                Input::KeyUp(key) if key.symbol().is_modifier() => self.end_step(),
                Input::Paste(text) => self.paste(text),
                _ => self.pointer_input(input, context),
            },
        }
    }

    /// Whatever is done next is undone separately.
    fn end_step(&mut self) {
        self.key_stroke = None;
        self.state.document.end_step();
    }

    /// Whether a game in progress has taken the input. The menus still work, and end the game.
    fn trial_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let Some(trial) = &mut self.state.trial else {
            return false;
        };
        match input {
            Input::ButtonDown(_) | Input::ButtonUp(_) | Input::Motion(_) => {
                trial.is_paused |= matches!(input, Input::ButtonDown(_));
                if let Some(ui::Event::Pressed(Id::Do(command))) = self.window.form.input(input) {
                    self.run(command, context);
                }
                return true;
            }
            Input::KeyDown(_) if self.window.form.has_popup() => return false,
            Input::KeyDown(key) if key.is(syms::Escape) => self.end_trial(Outcome::GivenUp),
            Input::KeyDown(key)
                if !key.repeat
                    && let Some(
                        command @ (Command::Try
                        | Command::FullScreen
                        | Command::Zoom(_)
                        | Command::Save
                        | Command::Quit),
                    ) = Command::of_key(key) =>
            {
                self.run(command, context)
            }
            _ => {
                let keys = (self.game_keys)
                    .get_or_insert_with(|| Keymap::new(&COMMANDS, &self.game_settings));
                let events = trial.input(input, keys);
                self.follow_trial(&events, context);
            }
        }
        true
    }

    fn follow_trial(&mut self, events: &[Event], context: &mut Context) {
        if let Some((volume, tune)) = self.volume.zip(sounds::tune_for(events)) {
            (context.requests).extend([Request::SetVolume(volume), Request::Play(tune)]);
        }
        if let Some(outcome) = self.state.trial.as_ref().and_then(|it| it.outcome()) {
            self.end_trial(outcome);
        }
    }

    fn end_trial(&mut self, outcome: Outcome) {
        if self.state.trial.take().is_some() {
            self.say(captions::trial_ended(outcome));
            self.window.follow(&self.state);
        }
    }

    /// The revision that ought to be kept, if any.
    fn unsaved_revision(&self) -> Option<u64> {
        let document = &self.state.document;
        (document.is_modified() && !self.is_discarded).then(|| document.revision())
    }

    fn keep_work(&mut self) -> Result<()> {
        let (document, source) = (&self.state.document, &self.state.source);
        let revision = self.unsaved_revision();
        self.keep_due = None;
        if std::mem::replace(&mut self.kept, revision) == revision {
            return Ok(());
        }
        let work =
            revision.map(|_| Work::new(source.clone(), document.selected(), document.text()));
        self.recovery.keep(work)
    }

    fn keep_work_or_warn(&mut self) {
        if let Err(cause) = self.keep_work().and(self.recovery.check()) {
            self.say(words::NOT_KEPT.with("cause", cause));
        }
    }
}

impl App for Editor {
    fn layout(&self) -> Layout {
        self.window.layout
    }

    fn draw(&self, scene: &mut Scene) {
        self.window.draw(scene, &self.state, &self.status());
    }

    fn current_title(&self) -> Option<String> {
        let State {
            source, document, ..
        } = &self.state;
        let file = captions::file_label(&source.name, document.is_modified());
        Some(words::WINDOW_TITLE.with("file", file).text())
    }

    fn named_colours(&self) -> Vec<WantedColour> {
        self.window.renderer().named_colours()
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        self.modal.as_ref().map(Modal::window)
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        self.route(input, context);
        self.window.follow(&self.state);
        match (self.unsaved_revision(), input) {
            (revision, _) if revision == self.kept => {}
            // No alarm comes to a hidden window.
            (None, _) | (_, Input::Hidden) => self.keep_work_or_warn(),
            (Some(_), _) => _ = self.keep_due.get_or_insert(context.now + KEEP_DELAY),
        }
    }

    fn pace(&self) -> Pace {
        self.state.trial.as_ref().map_or(Pace::Idle, |it| it.pace())
    }

    fn tick(&mut self, _: Tick, context: &mut Context) {
        if let Some(events) = self.state.trial.as_mut().map(|it| it.play_frame()) {
            self.follow_trial(&events, context);
        }
    }

    fn alarm(&self) -> Option<Instant> {
        self.keep_due
    }

    fn woken(&mut self, _: &mut Context) {
        if let Some(computer) = &mut self.state.computer
            && computer.collect()
        {
            let figures = self.state.computer_trial().map(captions::computer_figures);
            self.message = figures.map(|it| it.text());
        }
        self.keep_work_or_warn();
    }

    fn follows_pointer(&self) -> bool {
        self.state.trial.is_none() || self.window.form.has_popup()
    }

    fn may_close(&mut self) -> bool {
        let is_modified = self.state.document.is_modified();
        if is_modified {
            self.end_trial(Outcome::GivenUp);
            self.ask_to_save(files::Next::Quit);
        }
        !is_modified
    }

    fn finish(&mut self, _: &mut Context) -> Result<()> {
        let kept = self.keep_work().and(self.recovery.finish());
        kept.map_err(|cause| Failure::new(words::NOT_KEPT.with("cause", cause).english()))
    }
}
