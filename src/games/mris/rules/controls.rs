//! The keys, as a frame finds them.

use super::geometry::Directions;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Controls {
    pub keys: Directions,
    pub throw_held: bool,
    /// A press of the throw key that no frame has seen, however short it was.
    throw_pressed: bool,
    /// A press that found no room for the ball, and is still held.
    throw_waiting: bool,
}

impl Controls {
    pub fn set_throw(&mut self, held: bool) {
        self.throw_pressed |= held && !self.throw_held;
        self.throw_waiting &= held;
        self.throw_held = held;
    }

    /// Uses up a new press of the throw key. Says whether there was one.
    pub fn take_press(&mut self) -> bool {
        self.throw_waiting = false;
        std::mem::take(&mut self.throw_pressed)
    }

    /// Uses up a new press, or one that has been waiting for room.
    pub fn take_throw(&mut self) -> bool {
        let waiting = self.throw_waiting;
        self.take_press() || waiting
    }

    /// Keeps the throw for the next frame, for as long as its key is held.
    pub fn postpone_throw(&mut self) {
        self.throw_waiting = self.throw_held;
    }
}
