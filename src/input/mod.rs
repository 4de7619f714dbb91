//! Keys and the pointer, as games and widgets see them.

mod chord;
mod keys;

pub use chord::{Chord, Keys, keysym_named};
pub use kbvm::{Keysym, syms};
pub use keys::{Key, Modifiers, key_name};

use crate::gfx::{Point, Size};

/// While a dialog is open, keys and the pointer are the dialog's, in its own coordinates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    KeyDown(Key),
    /// Follows every `KeyDown` that is not a repeat, even if the focus goes while the key is held.
    KeyUp(Key),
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
    /// The window was iconified. No ticks come until it is shown again.
    Hidden,
    /// The part of a scrolling picture that the window now has room for. Comes before the first paint.
    Resized(Size),
    /// The window manager asks to close the open dialog.
    CloseDialog,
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
