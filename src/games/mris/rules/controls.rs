//! The keys, as a frame finds them.

use super::geometry::Directions;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Controls {
    pub keys: Directions,
    pub throw_held: bool,
    /// A press of the throw key that no frame has seen, however short it was.
    throw_pressed: bool,
    /// Whether the throw key is down in this frame. A tap lasts for one.
    throw_down: bool,
    /// A press that has yet to throw the ball or skip a scene.
    throw_pending: bool,
}

impl Controls {
    pub fn set_throw(&mut self, held: bool) {
        self.throw_pressed |= held && !self.throw_held;
        self.throw_held = held;
    }

    /// Says whether the throw key has gone down since this was last asked.
    pub fn take_press(&mut self) -> bool {
        std::mem::take(&mut self.throw_pressed)
    }

    pub fn begin_frame(&mut self) {
        let pressed = self.take_press();
        self.throw_down = pressed || self.throw_held;
        self.throw_pending |= pressed;
    }

    pub fn is_throw_pending(&self) -> bool {
        self.throw_pending
    }

    /// Uses up a pending press. Says whether there was one.
    pub fn take_throw(&mut self) -> bool {
        std::mem::take(&mut self.throw_pending)
    }

    /// A press that leaves the ball in hand is tried again, up to the first frame with the key up.
    pub fn end_ball_stage(&mut self, ball_in_hand: bool) {
        self.throw_pending &= ball_in_hand && self.throw_down;
    }
}
