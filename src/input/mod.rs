//! Keys and the pointer, as games and widgets see them.

mod chord;
mod keys;
pub mod words;

pub use chord::{Chord, Keys, keysym_named};
pub use kbvm::{Keysym, syms};
pub use keys::{Key, Modifiers, key_name};

use crate::gfx::{Placement, Point};

/// Points are in the controls' units. While a dialog is open, keys and the pointer are the dialog's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    KeyDown(Key),
    /// Follows every `KeyDown` that is not a repeat, even if the focus goes while the key is held.
    KeyUp(Key),
    /// The text that a [`Input::selection_to_paste`] asked for.
    Paste(String),
    ButtonDown(Click),
    ButtonUp(Click),
    /// The wheel turned one notch.
    Scroll(Scroll, Point),
    /// The pointer moved. It may be outside the picture.
    Motion(Point),
    PointerLeft,
    /// The keyboard went to another program. A dialog of ours does not count.
    FocusLost,
    FocusGained,
    /// The window has gone out of sight. No ticks come until it is shown again.
    Hidden,
    /// The window or its parts have another size. Comes before the first paint.
    Resized(Placement),
    /// The window manager asks to close the open dialog.
    CloseDialog,
}

impl Input {
    /// Where the pointer is, for input that says.
    pub fn point_mut(&mut self) -> Option<&mut Point> {
        match self {
            Self::ButtonDown(Click { at, .. })
            | Self::ButtonUp(Click { at, .. })
            | Self::Scroll(_, at)
            | Self::Motion(at) => Some(at),
            _ => None,
        }
    }

    /// What this would paste into a text field.
    pub fn selection_to_paste(&self) -> Option<Selection> {
        match self {
            Self::ButtonDown(click) if click.button == Button::Middle => Some(Selection::Primary),
            Self::KeyDown(key) if key.is_paste() => Some(Selection::Clipboard),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// What was last highlighted.
    Primary,
    /// What was last copied.
    Clipboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub button: Button,
    pub at: Point,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Up,
    Down,
    Left,
    Right,
}
