//! What the frame loop asks of a program, and what a program may ask of it.

use std::time::{Duration, Instant};

use super::{Tune, Volume, ZoomChange};
use crate::base::Result;
use crate::gfx::{Layout, Picture, Point, Scene};
use crate::input::{Input, Selection};
use crate::settings::Offset;
use crate::ui::Dialog;
use crate::x11::{Cursor, WantedColour};

pub const DEFAULT_TICK: Duration = Duration::from_millis(100);

/// A running program: the midend with its game, or the launcher. After any call that takes
/// `&mut self`, the loop redraws at once.
pub trait App {
    /// The window follows when this changes.
    fn layout(&self) -> Layout;

    /// Where the window opens, across and down, unless `-geometry` says.
    fn position(&self) -> [Option<Offset>; 2] {
        [None; 2]
    }

    fn draw(&self, scene: &mut Scene);

    /// The icon that the window opens with, in place of the program's.
    fn icon(&self) -> Option<Picture> {
        None
    }

    /// In place of the program's. The window follows when this changes, unless there is a `-title`.
    fn current_title(&self) -> Option<String> {
        None
    }

    /// The colours to allocate by name before the first paint, the most important first.
    /// Any other colour is allocated when it is first drawn.
    fn named_colours(&self) -> Vec<WantedColour> {
        Vec::new()
    }

    /// The dialog that is open, if any. It gets a window of its own and all input.
    fn dialog(&self) -> Option<&dyn Dialog> {
        None
    }

    /// Whether a text field may have the keyboard. If not, nothing is composed, and only
    /// [`Context::paste`] pastes.
    fn takes_text(&self) -> bool {
        self.dialog().is_some()
    }

    fn input(&mut self, input: &Input, context: &mut Context);

    /// When it next needs [`App::tick`].
    fn pace(&self) -> Pace {
        Pace::Idle
    }

    /// Under `-frames` this also comes before a [`Pace::At`] is due.
    fn tick(&mut self, _tick: Tick, _context: &mut Context) {}

    /// The time that `-frames` counts as one tick while the pace is not [`Pace::Every`].
    fn tick_length(&self) -> Duration {
        DEFAULT_TICK
    }

    /// When it needs [`App::woken`], apart from its pace.
    fn alarm(&self) -> Option<Instant> {
        None
    }

    /// The alarm is due, or another thread has used the [`Waker`](super::Waker).
    fn woken(&mut self, context: &mut Context);

    fn cursor(&self) -> Cursor {
        Cursor::Arrow
    }

    /// Whether [`Input::Motion`] is wanted with no button held. It costs a wake-up each time.
    fn follows_pointer(&self) -> bool {
        false
    }

    /// The window manager asks to close the main window. False keeps it open.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Called once, however the program ends: by quitting, closing, a signal or a lost display.
    fn finish(&mut self, context: &mut Context) -> Result<()>;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Iconify,
    Withdraw,
    Reappear,
    SetIcon(Picture),
    Bell,
    Copy(String),
    Paste {
        selection: Selection,
        max_bytes: usize,
    },
    Play(Tune),
    SetVolume(Volume),
    ToggleFullScreen,
    Zoom(ZoomChange),
}

/// The circumstances of one call, and what the program asks for during it.
#[derive(Debug)]
pub struct Context {
    /// The time of the input or tick being handled.
    pub now: Instant,
    /// Where the pointer was at the latest key, click or motion, in the field's units. `None` if
    /// that was not in the main window.
    pub pointer: Option<Point>,
    pub is_full_screen: bool,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn at(now: Instant) -> Self {
        Self {
            now,
            pointer: None,
            is_full_screen: false,
            requests: Vec::new(),
        }
    }

    /// The input being handled, with its point in the field's units.
    pub fn in_field(&self, input: &Input) -> Input {
        let mut input = input.clone();
        if let Some((at, pointer)) = input.point_mut().zip(self.pointer) {
            *at = pointer;
        }
        input
    }

    pub fn zoom(&mut self, change: ZoomChange) {
        self.requests.push(Request::Zoom(change));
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

    /// Puts `text` on the clipboard, and in the primary selection.
    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// Asks for a selection's text, which comes as an [`Input::Paste`] if there is any.
    pub fn paste(&mut self, selection: Selection, max_bytes: usize) {
        self.requests.push(Request::Paste {
            selection,
            max_bytes,
        });
    }

    pub fn toggle_full_screen(&mut self) {
        self.requests.push(Request::ToggleFullScreen);
    }
}
