//! The widgets that hold no others.

mod button;
mod choice;
mod key_box;
mod list;
mod passive;
mod slider;
mod tabs;
mod text_area;
mod text_field;

pub use button::{Button, MenuTitle, SymbolButton, Toggle};
pub use choice::{Choice, ChoiceStyle};
pub use key_box::{KeyBox, KeyCaps};
pub use list::{Column, List};
pub use passive::{Drawing, Label, LabelStyle, Picture, Readout, Space, Text};
pub use slider::Slider;
pub use tabs::Tabs;
pub use text_area::TextArea;
pub use text_field::TextField;

use std::ops::RangeInclusive;

use super::Theme;
use super::popup::Entry;
use crate::gfx::{Point, Rect, Scene, Size};
use crate::input::{Chord, Key, syms};

/// Between a control's side and its text.
pub const PADDING: i32 = 8;

/// A control's place and state in its form.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub theme: &'a Theme,
    pub area: Rect,
    pub has_focus: bool,
    /// The pointer is pressing it, or its menu is open.
    pub is_down: bool,
}

impl Context<'_> {
    fn draw_focus(&self, scene: &mut Scene, area: Rect) {
        if self.has_focus {
            self.theme.focus(scene, area);
        }
    }

    /// The area without its padding at the sides.
    fn inside(&self) -> Rect {
        Rect {
            x: self.area.x + PADDING,
            width: self.area.width - 2 * PADDING,
            ..self.area
        }
    }
}

/// What the left button is doing, from a press on the control until its release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press,
    Drag,
    Release,
}

/// What came of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Ignored,
    Handled,
    Pressed,
    Changed,
    OpenPopup,
    /// A label's mnemonic belongs to the control after it.
    FocusNext,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    On(bool),
    Index(usize),
    Number(i32),
    Range(RangeInclusive<i32>),
    Key(Option<Chord>),
    Rows(Vec<Vec<String>>),
    Columns(Vec<Column>),
}

/// How a control comes by the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Never,
    /// By Tab, or in a dialog by a click.
    Optional,
    /// It is no use without, so a click gives it the keyboard even in a main window.
    Needed,
}

pub trait Control {
    fn size(&self, theme: &Theme) -> Size;

    fn draw(&self, scene: &mut Scene, context: Context);

    /// Whether it takes the whole height of a row, and does not just sit in the middle.
    fn fills_height(&self) -> bool {
        false
    }

    fn focus(&self) -> Focus {
        Focus::Optional
    }

    /// It has gained or lost the focus.
    fn reset(&mut self) {}

    /// A click or Space.
    fn activate(&mut self) -> Reply {
        Reply::Ignored
    }

    fn stroke(&mut self, stroke: Stroke, at: Point, context: Context) -> Reply {
        if stroke == Stroke::Release && context.area.contains(at) {
            return self.activate();
        }
        Reply::Handled
    }

    /// A key, while it has the focus.
    fn key(&mut self, _key: &Key) -> Reply {
        Reply::Ignored
    }

    fn key_up(&mut self, _key: &Key) -> Reply {
        Reply::Ignored
    }

    /// Whether it has a use for [`Control::paste`].
    fn takes_text(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str) -> Reply {
        Reply::Ignored
    }

    /// A key that nothing else wanted, and which may be its mnemonic.
    fn mnemonic(&mut self, _key: &Key) -> Reply {
        Reply::Ignored
    }

    /// The wheel turned: 1 for down and -1 for up.
    fn scroll(&mut self, _notches: i32) -> Reply {
        Reply::Ignored
    }

    /// What its pop-up offers.
    fn entries(&self) -> Vec<Entry> {
        Vec::new()
    }

    fn value(&self) -> Option<Value> {
        None
    }

    /// A value of the wrong kind is passed over.
    fn set(&mut self, _value: Value) {}
}

/// The keys that move about, from the main block or the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Step {
    pub fn of(key: &Key) -> Option<Self> {
        let steps = [
            (syms::Left, syms::KP_Left, Self::Left),
            (syms::Right, syms::KP_Right, Self::Right),
            (syms::Up, syms::KP_Up, Self::Up),
            (syms::Down, syms::KP_Down, Self::Down),
            (syms::Prior, syms::KP_Prior, Self::PageUp),
            (syms::Next, syms::KP_Next, Self::PageDown),
            (syms::Home, syms::KP_Home, Self::Home),
            (syms::End, syms::KP_End, Self::End),
        ];
        let found = steps
            .into_iter()
            .find(|&(main, keypad, _)| key.is(main) || key.is(keypad));
        found.map(|(.., step)| step)
    }
}

/// Shift, Control and their like, which do nothing when pressed alone.
pub fn is_modifier(key: &Key) -> bool {
    key.symbol().is_modifier()
}

/// Stores `new`, and tells whether that changed anything.
fn change<T: PartialEq>(place: &mut T, new: T) -> Reply {
    let reply = if *place == new {
        Reply::Handled
    } else {
        Reply::Changed
    };
    *place = new;
    reply
}
