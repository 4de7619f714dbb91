//! The midend does once what every game needs: the log of actions, saving and resuming, pausing,
//! replays, scores, dialogs, keys, preferences and sound. `docs/architecture.md` describes it.
//!
//! A game implements [`Game`], and is handed the [`Midend`] in every call.

mod browser;
mod commands;
mod copy_form;
mod dialogs;
mod disk;
mod driver;
#[cfg(feature = "internals")]
pub mod fuzz;
mod game;
mod guard;
mod key_help;
mod key_page;
mod keymap;
mod lifecycle;
mod menus;
mod options;
mod outcome;
mod overlay;
mod recent;
mod recording;
mod routing;
mod saves;
mod scores_dialog;
mod scoring;
mod session;
mod sound;
mod storage;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;
mod verifier;
mod verify;
mod viewer;
mod watching;
pub mod words;

pub use browser::{BrowserOptions, Choice, Latest, Replay, ScoreBrowser, categories};
pub use commands::{Command, CommandTable, Entry, KeySetting, shared_labels};
pub use dialogs::{After, Modal};
pub use disk::Disk;
pub use driver::start;
pub use game::{Action, Event, Game, Handled, OnReturn, PromptArea, Setup, Timing};
pub use key_help::{KeyHelp, KeyHelpId, key_help_form, key_list};
pub use keymap::Keymap;
pub use recent::RecentGames;
pub use recording::{Outcomes, Recording, Trace, replay, trace};
pub use saves::{Saves, Slot};
pub use scoring::MAX_NAME_LETTERS;
pub use verifier::Verifier;
pub use verify::{Verdict, Verify, verify};

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Instant;

use super::{Context, Request, Tune, Volume};
use crate::base::{Phrase, Result, Rules, report};
use crate::gfx::{Look, Placement, Point, Rect, Size};
use crate::input::{Input, Selection};
use crate::scores::{Store, Tables};
use crate::settings::standard::DISPLAY;
use crate::settings::{Preferences, Settings};
use crate::ui::Theme;
use crate::x11::Display as XDisplay;
use guard::Guard;

use menus::Menus;
use options::Options;
use overlay::{Notices, Offer};
use scoring::Scoring;
use session::{Session, Source};
use storage::Storage;
use viewer::Viewer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No game is on show.
    Title,
    /// A real-time game waits for the player's first key.
    Ready,
    Playing,
    Paused,
    /// The final position is on show.
    Over,
    /// A replay is on show, and the live game waits behind it.
    Watching,
}

/// What the present call stems from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// In the game's own picture.
    Pointer,
    /// A key that is bound to a command.
    Key,
    /// A menu, a dialog or the clock.
    Other,
}

/// Work that needs the game, which the midend cannot reach while the game is calling it.
type Task<G> = Box<dyn FnOnce(&mut G, &mut Midend<G>)>;

pub struct Midend<G: Game> {
    pub theme: Theme,
    pub settings: Settings,
    pub look: Look,
    title: &'static str,
    dialog_room: Size,
    placement: Placement,
    options: Options,
    /// Of the present call from the frame loop.
    context: Context,
    tasks: VecDeque<Task<G>>,

    session: Session<G::Rules>,
    /// Of the live game, so never [`Phase::Watching`].
    phase: Phase,
    viewer: Option<Viewer<G>>,
    has_focus: bool,
    /// [`Self::is_running`] as the game last heard it.
    was_running: bool,

    storage: Storage,
    preferences: Preferences,
    scoring: Scoring,
    /// For a game whose entries have typed names. Empty until there is one.
    player_name: String,

    keymap: Keymap<G::Command>,
    menus: Option<Menus<G::Command>>,
    guard: Guard,
    origin: Origin,
    dialogs: Vec<Box<dyn Modal<G>>>,
    offer: Option<Offer>,
    notices: Notices,

    has_sound: bool,
    volume: Volume,
    /// The last tune asked for in this call, which is the only one played.
    tune: Option<Tune>,
}

impl<G: Game> Midend<G> {
    /// The game on show, live or replayed.
    pub fn rules(&self) -> &G::Rules {
        match &self.viewer {
            Some(viewer) => viewer.timeline.rules(),
            None => self.session.rules(),
        }
    }

    pub fn phase(&self) -> Phase {
        match self.viewer {
            Some(_) => Phase::Watching,
            None => self.phase,
        }
    }

    /// Whether the live game's clock runs, and it takes moves.
    pub fn is_running(&self) -> bool {
        let needs_focus = matches!(G::TIMING, Timing::RealTime(_)) && !self.options.is_autoplay;
        self.phase() == Phase::Playing && !self.has_dialog() && (self.has_focus || !needs_focus)
    }

    /// Whether a game on a clock is stopped in mid play, by a pause, a dialog or the focus.
    pub fn is_suspended(&self) -> bool {
        match self.phase() {
            Phase::Paused => true,
            Phase::Playing => {
                G::TIMING != Timing::Turns && !self.is_running() && self.session.has_begun()
            }
            Phase::Title | Phase::Ready | Phase::Over | Phase::Watching => false,
        }
    }

    /// Whether anything has happened in the live game.
    pub fn has_begun(&self) -> bool {
        self.session.has_begun()
    }

    /// All that has happened in the live game.
    pub fn actions(&self) -> impl Iterator<Item = &Action<G>> {
        self.session.log().iter()
    }

    /// Whether there is a live game that it would be a loss to discard.
    pub fn is_in_progress(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing | Phase::Paused)
            && self.session.has_begun()
            && G::is_worth_saving(self.session.rules())
    }

    /// Whether the game on show is a saved one that the player has yet to accept.
    pub fn is_offering(&self) -> bool {
        self.offer.is_some() && self.viewer.is_none()
    }

    /// Applies an action to the live game. A replay takes none.
    pub fn act(&mut self, action: &Action<G>) -> Vec<Event<G>> {
        if self.viewer.is_some() {
            return Vec::new();
        }
        let events = self.session.act(action);
        // A move has been taken back, or the rules have begun the next game of a match.
        if self.phase == Phase::Over && !self.session.rules().is_over() {
            (self.phase, self.scoring) = (Phase::Playing, Scoring::None);
        }
        if self.session.source() == Source::Live && self.phase != Phase::Over {
            self.storage.note_change(self.context.now);
        }
        events
    }

    pub fn pause(&mut self) {
        if matches!(self.phase, Phase::Ready | Phase::Playing) {
            self.phase = Phase::Paused;
        }
    }

    /// Starts a game that is ready, or goes on with a paused one.
    pub fn go_on(&mut self) {
        if matches!(self.phase, Phase::Ready | Phase::Paused) {
            (self.phase, self.offer) = (Phase::Playing, None);
        }
    }

    /// Carries out a command, as for a button, once the present call returns.
    pub fn run(&mut self, command: Command<G::Command>) {
        self.later(move |game, midend| midend.run_command(game, command, None));
    }

    fn later(&mut self, task: impl FnOnce(&mut G, &mut Self) + 'static) {
        self.tasks.push_back(Box::new(task));
    }

    /// The time of the input or tick being handled.
    pub fn now(&self) -> Instant {
        self.context.now
    }

    /// Where the pointer was at the latest key, click or motion, in the field's units.
    pub fn pointer(&self) -> Option<Point> {
        self.context.pointer
    }

    /// The input being handled, with its point in the field's units.
    pub fn in_field(&self, input: &Input) -> Input {
        self.context.in_field(input)
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The window less the viewer's bar, in the controls' units.
    pub fn window(&self) -> Rect {
        let Size { width, height } = self.placement.size();
        Rect::new(0, 0, width, height - self.viewer_size().height)
    }

    fn viewer_size(&self) -> Size {
        self.viewer.as_ref().map_or(Size::default(), Viewer::size)
    }

    pub fn quit(&mut self) {
        self.context.quit();
    }

    pub fn iconify(&mut self) {
        self.pause();
        self.context.iconify();
    }

    pub fn copy(&mut self, text: String) {
        self.context.copy(text);
    }

    /// Its text comes later to [`Game::input`], if its owner answers.
    pub fn paste(&mut self, selection: Selection, max_bytes: usize) {
        self.context.paste(selection, max_bytes);
    }

    /// Rings whether or not sound is on.
    pub fn bell(&mut self) {
        if self.viewer.is_none() {
            self.context.bell();
        }
    }

    /// What is set here is saved once the present call returns.
    pub fn preferences(&mut self) -> &mut Preferences {
        &mut self.preferences
    }

    /// Writes a file of the game's own on the disk's thread. A failure is told in the window.
    pub fn write_later(&mut self, job: impl FnOnce() -> Result<()> + Send + 'static) {
        self.storage.disk.run(|| job().map_err(words::quoted));
    }

    pub fn keymap(&self) -> &Keymap<G::Command> {
        &self.keymap
    }

    /// Changes the keys for this run alone.
    pub fn set_keymap(&mut self, keymap: Keymap<G::Command>) {
        self.menus = menus::menu_bar(&self.theme, &keymap);
        self.keymap = keymap;
    }

    /// Changes the keys for good.
    pub fn remember_keys(&mut self, keymap: Keymap<G::Command>) {
        keymap.remember(&self.keymap, &mut self.preferences);
        self.set_keymap(keymap);
    }

    /// For a game whose look follows the game on show. Dialogs that are open keep theirs.
    pub fn set_theme(&mut self, theme: Theme) {
        let now = self.now();
        self.menus = menus::menu_bar(&theme, &self.keymap);
        self.offer = self.offer.take().map(|_| Offer::new(&theme));
        self.viewer = (self.viewer.take()).map(|it| Viewer::new(it.timeline, &theme, now));
        self.theme = theme;
    }

    /// Brings the palette, and then the window's icon, into line with
    /// [`settings`](Self::settings) after a game has changed those.
    pub fn follow_variant(&mut self) {
        // Colours are seldom named, so a passing connection serves to look them up.
        let name = self.settings.get(&DISPLAY);
        let mut look_up = |names: &[&str]| XDisplay::open(name.as_deref())?.look_up_colours(names);
        for warning in self.settings.refill_palette(&mut look_up) {
            self.warn(warning);
        }
        self.later(|game, midend| {
            (midend.context.requests).extend(game.icon().map(Request::SetIcon));
        });
    }

    /// The room that the menus take at the top left of the picture.
    pub fn menu_bar_size(&self) -> Size {
        (self.menus.as_ref()).map_or(Size::default(), Menus::natural_size)
    }

    pub fn is_menu_open(&self) -> bool {
        self.menus.as_ref().is_some_and(Menus::has_popup)
    }

    /// `None` for a game that keeps no scores.
    pub fn tables(&self) -> Option<&Tables> {
        self.storage.store.as_ref().map(Store::tables)
    }

    /// Asks for the tables to be read again, as when they are about to be shown.
    pub fn reload_tables(&mut self) {
        self.storage.store.iter_mut().for_each(Store::reload);
    }

    /// The name for new entries. With none, the player is asked when a game enters a table.
    pub fn set_player_name(&mut self, name: &str) {
        name.clone_into(&mut self.player_name);
    }

    /// Shows in the window the faults that have been reported to the settings since the last call.
    pub fn show_faults(&mut self) {
        for fault in self.settings.take_faults() {
            self.notices
                .add(words::quoted(fault).text(), self.context.now);
        }
    }

    /// Tells the player of a fault, in the window and on stderr, unless it has been told before.
    pub fn warn_of(&mut self, fault: Phrase) {
        let text = fault.text();
        if self.notices.is_new(&text) {
            report::warn(fault.english());
            self.notices.add(text, self.context.now);
        }
    }

    /// The same for a fault that has only the terminal's wording, which the window quotes.
    pub fn warn(&mut self, fault: impl Display) {
        self.warn_of(words::quoted(fault));
    }
}
