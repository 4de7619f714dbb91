//! What the frame loop asks of a game, and what a game may ask of it.

use std::time::{Duration, Instant};

use super::Tune;
use crate::base::Result;
use crate::gfx::{Picture, Point, Scene, Size};
use crate::input::{Input, Key};
use crate::settings::Offset;
use crate::ui::Dialog;
use crate::x11::{Cursor, WantedColour};

/// A running game. After any call that takes `&mut self`, the loop redraws at once.
pub trait Game {
    /// The whole picture at scale 1. The window follows when this changes.
    fn size(&self) -> Size;

    /// The least that a game which scrolls can work in. It is then sent [`Input::Resized`].
    fn least_size(&self) -> Size {
        self.size()
    }

    /// Where the window opens, across and down, unless `-geometry` says.
    fn position(&self) -> [Option<Offset>; 2] {
        [None; 2]
    }

    fn draw(&self, scene: &mut Scene);

    /// A title and icon for the window, in place of the program's.
    fn badge(&self) -> Option<(String, Picture)> {
        None
    }

    /// The colours to allocate by name before the first paint, in the order that settles ties.
    /// Any other colour is allocated when it is first drawn.
    fn named_colours(&self) -> Vec<WantedColour> {
        Vec::new()
    }

    /// The dialog that is open, if any. It gets a window of its own and all input.
    fn dialog(&self) -> Option<&dyn Dialog> {
        None
    }

    fn input(&mut self, input: &Input, host: &mut Context);

    /// When the game next needs [`Game::tick`].
    fn pace(&self) -> Pace;

    fn tick(&mut self, tick: Tick, host: &mut Context);

    /// The time that `-frames` counts as one tick while the pace is not [`Pace::Every`].
    fn clock_unit(&self) -> Duration {
        Duration::from_millis(100)
    }

    /// Another thread has used the [`Waker`](super::Waker).
    fn woken(&mut self, _host: &mut Context) {}

    /// The bindings in force, for the key help.
    fn key_help(&self) -> Vec<KeyHelp>;

    /// Whether the game wants a key that the loop would otherwise take: F1 for the key help, or
    /// F11 for full screen.
    fn claims(&self, _key: &Key) -> bool {
        false
    }

    fn cursor(&self) -> Cursor {
        Cursor::Arrow
    }

    /// Whether [`Input::Motion`] is wanted with no button held. It costs a wake-up each time.
    fn follows_pointer(&self) -> bool {
        false
    }

    /// Called once, however the program ends: by quitting, closing, a signal or a lost display.
    /// This is where a game in progress saves its score and recording.
    fn finish(&mut self) -> Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Sleep until there is input.
    Idle,
    /// Tick on a steady beat, which starts afresh whenever the pace changes.
    Every(Duration),
    /// Tick once this time has come.
    At(Instant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    OnTime,
    /// The beat was missed. It is not made up.
    Late,
}

/// One line of the key help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHelp {
    pub keys: String,
    pub function: String,
}

impl KeyHelp {
    pub fn new(keys: impl Into<String>, function: impl Into<String>) -> Self {
        Self {
            keys: keys.into(),
            function: function.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Iconify,
    Withdraw,
    Reappear,
    Bell,
    Play(Tune),
    ShowKeyHelp,
}

/// A game's way to the world during one call. A test makes one and reads what was asked.
#[derive(Debug)]
pub struct Context {
    /// The time of the input or tick being handled.
    pub now: Instant,
    /// Where the pointer was in the picture when a key last went down in the main window.
    pub pointer_at_key: Option<Point>,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn at(now: Instant) -> Self {
        Self {
            now,
            pointer_at_key: None,
            requests: Vec::new(),
        }
    }

    pub fn quit(&mut self) {
        self.requests.push(Request::Quit);
    }

    /// With no window manager nothing happens, so a game pauses without waiting to be hidden.
    pub fn iconify(&mut self) {
        self.requests.push(Request::Iconify);
    }

    /// Takes the window away altogether, until [`Context::reappear`].
    pub fn withdraw(&mut self) {
        self.requests.push(Request::Withdraw);
    }

    pub fn reappear(&mut self) {
        self.requests.push(Request::Reappear);
    }

    pub fn bell(&mut self) {
        self.requests.push(Request::Bell);
    }

    /// Plays a tune without waiting for it. Whether sound is on is for the game to check.
    pub fn play(&mut self, tune: Tune) {
        self.requests.push(Request::Play(tune));
    }

    pub fn show_key_help(&mut self) {
        self.requests.push(Request::ShowKeyHelp);
    }
}
